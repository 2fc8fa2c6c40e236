//! Spreading the trials of a group evenly over the deck, as a randomly shifted lattice.
//!
//! Thirteen independent rivers may bring three aces or none. Thirteen that are each four places
//! further through the sorted deck bring every rank about once, so far less is left to luck. Only the
//! first is random, and that is enough to make each of them as likely to be any card.
//!
//! Every card of a trial has a random start of its own, and moves on by its own number of
//! thirteenths of the deck: the first by one, the second by two and so on. As 13 is prime, each card
//! still visits every rank, and any two of them meet in a rank once. Each trial is a fair deal. The
//! trials of a group depend on each other, which the tally allows for in any case.

use std::ops::Range;

use super::deck::{BOTH_BYTES, LaneDeck, SIDE_BY_SIDE};
use crate::engine::tally::POT;
use crate::eval::Suits;
use crate::lanes::{LaneRandom, Lanes};

/// The sizes of group that spread well, which are the primes.
pub const GROUP_SIZES: [u64; 7] = [1, 2, 3, 5, 7, 11, LARGEST_GROUP];
/// The pots that a lane wins in a group must fit in its 16 bits.
pub const LARGEST_GROUP: u64 = 13;
const _: () = assert!(LARGEST_GROUP * POT as u64 <= u16::MAX as u64);

/// The cards whose paces no later card shares, since a board's cards meet those of every hand.
const BOARD_PACES: usize = 5;
const HAND_PACES: usize = LARGEST_GROUP as usize - 1 - BOARD_PACES;

const TOP_OF_BYTE: u16 = 0x80;

/// The cards of a group of trials in each lane.
///
/// They are all dealt before any is played. The steps of [one card](super::deck) must wait for each
/// other, and a whole group has enough of them side by side to keep the CPU busy.
pub struct Lattice<V> {
    cards: usize,
    deck_size: usize,
    trials: usize,
    /// By card and then by pair of trials, how far the pick is from its start, with a trial in each byte.
    offsets: Vec<u16>,
    /// The cards, in the same order.
    dealt: Vec<V>,
}

impl<V: Lanes> Lattice<V> {
    /// For trials that each take so many `cards` from a deck of this size.
    #[inline(always)]
    pub fn new(cards: usize, deck_size: usize) -> Self {
        Self {
            cards,
            deck_size,
            trials: 0,
            offsets: Vec::new(),
            dealt: Vec::new(),
        }
    }

    /// Deals a group of so many trials, and leaves the deck as it is.
    #[inline(always)]
    pub fn deal(&mut self, trials: usize, deck: &LaneDeck<V>, random: &mut LaneRandom) {
        if trials != self.trials {
            self.trials = trials;
            self.offsets = offsets(trials, self.cards, self.deck_size);
            self.dealt
                .resize(self.offsets.len().next_multiple_of(SIDE_BY_SIDE), V::zero());
        }
        let pairs = trials.div_ceil(2);
        let ones = std::hint::black_box(V::splat(BOTH_BYTES));

        // Until the picks have stepped past each other, each is one more, to test "at least" as "greater than".
        let by_card = self
            .dealt
            .chunks_exact_mut(pairs)
            .zip(self.offsets.chunks_exact(pairs));
        for (card, (picks, offsets)) in by_card.enumerate() {
            let cards_left = (self.deck_size - card) as u16;
            let start = random.below::<V>(cards_left.into()) * ones;
            let carries_at_the_end = V::splat((TOP_OF_BYTE - cards_left) * BOTH_BYTES);
            for (pick, &offset) in picks.iter_mut().zip(offsets) {
                let moved = start + V::splat(offset);
                let is_past_the_end = (moved + carries_at_the_end).shr(TOP_OF_BYTE.ilog2()) & ones;
                *pick = moved + ones - is_past_the_end * V::splat(cards_left);
            }
        }
        for card in (0..self.cards).rev() {
            let (picks, later) = self.dealt[card * pairs..self.cards * pairs].split_at_mut(pairs);
            for (pair, pick) in picks.iter().enumerate() {
                let pick = *pick - ones;
                for later in later.iter_mut().skip(pair).step_by(pairs) {
                    *later = later.bump_bytes_above(pick, ones);
                }
            }
        }
        for positions in self.dealt.as_chunks_mut().0 {
            for position in positions.iter_mut() {
                *position = *position - ones;
            }
            deck.cards_at(positions);
        }
    }

    /// The hand with some cards of one trial added.
    #[inline(always)]
    pub fn add_to(&self, mut hand: Suits<V>, trial: usize, cards: Range<usize>) -> Suits<V> {
        let pairs = self.trials.div_ceil(2);
        let byte = V::splat(if trial.is_multiple_of(2) {
            1 << u8::BITS
        } else {
            1
        });
        for card in cards {
            hand.add_card((self.dealt[card * pairs + trial / 2] * byte).shr(u8::BITS));
        }
        hand
    }
}

fn offsets(trials: usize, cards: usize, deck_size: usize) -> Vec<u16> {
    let mut offsets = Vec::new();
    for card in 0..cards {
        let turn = card
            .checked_sub(BOARD_PACES)
            .map_or(card, |later| BOARD_PACES + later % HAND_PACES);
        let pace = 1 + turn % (trials - 1).max(1);
        let offset = |trial: usize| (trial * pace % trials * (deck_size - card) / trials) as u8;
        offsets.extend(
            (0..trials)
                .step_by(2)
                .map(|trial| u16::from_le_bytes([offset(trial), offset(trial + 1)])),
        );
    }
    offsets
}
