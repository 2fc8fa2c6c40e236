//! Three ranges as an exact method: when it applies, what it costs, and which range is which.

use super::board::{SEATS, Trio, TrioHand};
use crate::engine::exact::by_scenes;
use crate::engine::exact::method::Plan;
use crate::engine::exact::pairs::{Pairs, card_indexes};
use crate::engine::exact::scenes::ScenePlan;
use crate::engine::table::{DrawId, Table};
use crate::game::{Dealing, GameRules, Pot};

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
    rules.dealing == Dealing::Board { hole_cards: 2 } && rules.pot == Pot::Whole
}

pub fn plan(table: &Table, keyed: &[DrawId]) -> Option<Plan> {
    if table.seats() != SEATS || !handles(table.game.rules()) {
        return None;
    }
    let scenes = ScenePlan::new(table, keyed)?;

    // Only the first range can have rows, and each range costs less than the one before.
    let keyed_seat = scenes.keyed_seat.map(|keyed| keyed.seat);
    let mut seats: [usize; SEATS] = std::array::from_fn(|seat| seat);
    seats.sort_by_key(|&seat| (Some(seat) != keyed_seat, scenes.live_hands(seat)));

    let bands = seats.map(|seat| bands_of(&scenes, seat));
    let lineups: usize = bands.iter().map(Vec::len).product();
    let mut per_board = lineups as f64 * PREPARE_BOARD;
    for (order, &seat) in seats.iter().enumerate() {
        let lineups_per_hand = lineups / bands[order].len();
        per_board += scenes.live_hands(seat) as f64 * lineups_per_hand as f64 * PLAY_HAND[order];
    }

    Some(by_scenes::plan(scenes, START, per_board, move |scenes| {
        let mut trios = Vec::new();
        for first in &bands[0] {
            for second in &bands[1] {
                for third in &bands[2] {
                    trios.push(Trio {
                        rules: scenes.setup.game.rules(),
                        seats,
                        ranges: [first.clone(), second.clone(), third.clone()],
                        pairs: Pairs::of(scenes.deck),
                    });
                }
            }
        }
        trios
    }))
}

/// A seat's live hands in bands of like weight. There is always at least one.
fn bands_of(scenes: &ScenePlan, seat: usize) -> Vec<Vec<TrioHand>> {
    let range = scenes.range(seat);
    let live = scenes.list_live(range);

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
