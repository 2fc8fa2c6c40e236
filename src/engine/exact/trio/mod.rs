//! The trio: three hold'em ranges, at a cost that follows the sum of their sizes.
//!
//! As in the [sweep](super::sweep), go up through a board's levels and keep running totals. A hand
//! now needs the weight of the *pairs* of hands, one from each other range, that it beats and that
//! can all be dealt together. Leave out the hands that clash with it, and call what remains of the
//! two ranges `X` and `Y`. Then that weight is
//!
//! ```text
//! X * Y  -  the sum over the cards of (X with the card) * (Y with the card)
//!        +  the sum over the hands of (the hand in X) * (the hand in Y)
//! ```
//!
//! The first term counts every pair. The second takes off those that share a card, and so takes
//! off twice those that share both. The third puts them back once. Let `X` be `AsKs, AsQs` and `Y`
//! be `AsKs, JhTh`. There are 4 pairs. `As` takes off 2 * 1 and `Ks` takes off 1 * 1, and `AsKs` puts
//! back 1. That leaves 2, which are the pairs with `JhTh`.
//!
//! Only two ranges are asked in this way. The third, which is the widest if there is a choice, wins
//! alone in all the deals that are left.
//!
//! The modules, in the order to read them:

/// Running totals of two ranges, and the legal pairs of their hands.
mod rivals;

/// One board.
mod board;

use super::by_runouts;
use super::grades::{Pairs, card_indexes};
use super::method::Plan;
use super::runouts::RunoutPlan;
use crate::engine::table::{DrawId, Table};
use crate::game::{Dealing, GameRules, PotRule};
use board::{SEATS, Trio, TrioHand};

/// The weights within one band differ at most this many times. Products of two totals are
/// subtracted as floats, and this keeps their rounding error far below the lightest deal.
const BAND_RATIO: f64 = 256.0;

/// Nanoseconds to list the ranges and the pairs of cards.
const START: f64 = 150_000.0;
/// Nanoseconds to grade every pair on a board, and to clear the totals.
const PREPARE_BOARD: f64 = 15_000.0;
/// Nanoseconds on a board for each hand of the first, the second and the third range.
const PLAY_HAND: [f64; SEATS] = [130.0, 60.0, 15.0];

/// The totals are for hands of two cards, with one strength each.
fn handles(rules: GameRules) -> bool {
    rules.dealing == Dealing::Board { hole_cards: 2 } && rules.pot == PotRule::Whole
}

pub fn plan(table: &Table, keyed: &[DrawId]) -> Option<Plan> {
    if table.seats() != SEATS || !handles(table.game.rules()) {
        return None;
    }
    let runouts = RunoutPlan::new(table, keyed)?;

    // Only the first range can have rows, and each range costs less than the one before.
    let keyed_seat = runouts.keyed_seat.map(|keyed| keyed.seat);
    let mut seats: [usize; SEATS] = std::array::from_fn(|seat| seat);
    seats.sort_by_key(|&seat| (Some(seat) != keyed_seat, runouts.live_hands(seat)));

    let bands = seats.map(|seat| bands_of(&runouts, seat));
    let lineups: usize = bands.iter().map(Vec::len).product();
    let mut per_board = lineups as f64 * PREPARE_BOARD;
    for (order, &seat) in seats.iter().enumerate() {
        let lineups_per_hand = lineups / bands[order].len();
        per_board += runouts.live_hands(seat) as f64 * lineups_per_hand as f64 * PLAY_HAND[order];
    }

    Some(by_runouts::plan(
        runouts,
        START,
        per_board,
        move |runouts| {
            let mut trios = Vec::new();
            for first in &bands[0] {
                for second in &bands[1] {
                    for third in &bands[2] {
                        trios.push(Trio {
                            rules: runouts.setup.game.rules(),
                            seats,
                            ranges: [first.clone(), second.clone(), third.clone()],
                            bystanders: runouts.setup.bystanders,
                            pairs: Pairs::of(runouts.deck),
                        });
                    }
                }
            }
            trios
        },
    ))
}

/// A seat's live hands in bands of like weight. There is always at least one.
fn bands_of(runouts: &RunoutPlan, seat: usize) -> Vec<Vec<TrioHand>> {
    let range = runouts.range(seat);
    let live = runouts.list_live(range);

    let mut bands = Vec::new();
    for band in range.weight_bands(BAND_RATIO) {
        let weights: Vec<f64> = band.weights().collect();
        let mut hands = Vec::new();
        for (&(cards, weight), row) in live.iter().zip(0..) {
            if weights.contains(&weight) {
                hands.push(TrioHand {
                    cards: card_indexes(cards),
                    row,
                    level: 0,
                    weight,
                });
            }
        }
        bands.push(hands);
    }
    bands
}
