//! A second opinion on two Omaha ranges, which no peer can read. It is never timed.
//!
//! flopwise only lists each range's hands. A trial draws a hand from each list and the rest of the
//! board from the deck, and is dropped if any card comes twice. openpql judges the showdown.

use anyhow::Result;

use super::loops::{Deck, Tally, bits, cards, omaha_order, twelfths};
use crate::bench::Bench;
use crate::job::Job;
use crate::measure::Estimate;
use crate::spots::Spot;

const TRIALS: u64 = 2_000_000;
const BOARD_CARDS: usize = 5;

struct WeightedHand {
    cards: u64,
    /// From 0 to 1.
    weight: f64,
}

fn hands_of(bench: &Bench, range: &str) -> Result<Vec<WeightedHand>> {
    let listing = bench.report(&Job::new("list --game omaha").with(range))?;
    let mut hands = Vec::new();
    for entry in listing.result.list("hands")? {
        hands.push(WeightedHand {
            cards: bits(&cards(entry.text("/hand")?)),
            weight: entry.number("/weight")?,
        });
    }
    Ok(hands)
}

/// A hand, with a chance in proportion to its weight.
fn draw_hand(hands: &[WeightedHand], deck: &mut Deck) -> u64 {
    loop {
        let hand = &hands[deck.word() as usize % hands.len()];
        let fraction = deck.word() as f64 / u64::MAX as f64;
        if fraction < hand.weight {
            return hand.cards;
        }
    }
}

pub fn omaha(bench: &Bench, spot: &Spot) -> Result<Estimate> {
    let first_range = hands_of(bench, spot.ranges[0])?;
    let second_range = hands_of(bench, spot.ranges[1])?;
    let known_board = cards(spot.board);
    let dead = cards(spot.dead);
    let mut deck = Deck::without(&[&known_board, &dead]);

    let mut tally = Tally::default();
    let mut trials = 0;
    while trials < TRIALS {
        let first = draw_hand(&first_range, &mut deck);
        let second = draw_hand(&second_range, &mut deck);
        let drawn: [u8; BOARD_CARDS] = deck.draw(0);
        let board = bits(&known_board) | bits(&drawn[known_board.len()..]);

        let clashes = (first & second) | ((first | second) & (board | bits(&dead)));
        if clashes == 0 {
            tally.add(twelfths(omaha_order(first, second, board)));
            trials += 1;
        }
    }
    Ok(tally.estimate())
}
