//! How often each deal is played out, so as to reach a given error soonest.
//!
//! Drawing hands from ranges can cost far more than dealing a board in lanes, so it pays to play
//! each deal out several times, as a *group* of trials. More of them do nothing for the part of the
//! error that comes from the hands. The time to a given error is in proportion to
//!
//! ```text
//! (work of a deal + work of its trials) * (variance from the hands + variance from the boards / trials)
//! ```
//!
//! If the boards give 4 times the variance of the hands, and a deal costs as much as 9 trials, that
//! is least with 6 trials.
//!
//! It also helps to run the board several times from one deck, without putting its cards back.
//! Each board is still as likely as any other, but luck evens out between them. Six hold'em hands
//! leave 40 cards, which make eight boards, and `AK` then gets each ace that is left exactly once.
//! The price is that cards are slower to deal when many are gone.

use crate::engine::cost;
use crate::engine::owner::Owner;
use crate::engine::setup::Setup;
use crate::engine::tally::POT;
use crate::lanes::WIDTH;

/// The most trials in a group. The pots that a lane wins in them must fit in its 16 bits.
const MOST_TRIALS: u64 = 12;
const _: () = assert!(MOST_TRIALS * POT as u64 <= u16::MAX as u64);

/// Nanoseconds to draw one card in all lanes from a full deck.
const DRAW_CARD: f64 = 16.0;
/// Nanoseconds more for each card that is gone from the deck.
const STEP_PAST_CARD: f64 = 0.4;

/// About what part of the boards' variance is gone when they use up the deck. It measures 0.3 to
/// 0.4 for ranges before the flop, and more with fewer cards to come.
const EVENED_OUT: f64 = 0.35;

/// How each deal is played out.
#[derive(Clone, Copy)]
pub struct Grouping {
    pub trials: u64,
    /// The trials that are dealt from one deck, before their cards go back.
    pub per_deck: u64,
}

impl Grouping {
    /// Each deal is played once.
    pub const SINGLE: Self = Self {
        trials: 1,
        per_deck: 1,
    };

    /// As many trials as there can be, each from a whole deck.
    pub const LARGEST: Self = Self {
        trials: MOST_TRIALS,
        per_deck: 1,
    };

    /// The quickest for a setup with cards to come, which give `variance_ratio` times as much of
    /// the variance as the hands do.
    pub fn best(setup: &Setup, deal_work: f64, variance_ratio: f64) -> Self {
        // Little evens out when hands are random too, as a card then helps whoever gets it.
        let for_boards: usize = Owner::BOARDS
            .iter()
            .map(|&board| setup.missing[board])
            .sum();
        let is_only_the_board = for_boards == missing_cards(setup);
        let most_per_deck = if is_only_the_board {
            (cards_left(setup) / missing_cards(setup)) as u64
        } else {
            1
        };

        let time = |grouping: &Self| {
            let trials = grouping.trials as f64;
            let work = deal_work + trials * grouping.trial_work(setup);
            work * (1.0 + variance_ratio * grouping.variance_left(setup) / trials)
        };
        let choices = (1..=MOST_TRIALS).flat_map(|trials| {
            (1..=most_per_deck.min(trials)).map(move |per_deck| Self { trials, per_deck })
        });
        choices
            .min_by(|a, b| time(a).total_cmp(&time(b)))
            .unwrap_or(Self::SINGLE)
    }

    /// Nanoseconds to deal the missing cards and score the seats, in one lane.
    pub fn trial_work(self, setup: &Setup) -> f64 {
        let cards = missing_cards(setup) as f64;
        let gone_at_first = (setup.game.deck().size() - cards_left(setup)) as f64;
        let gone_on_average = gone_at_first + cards * (self.earlier_from_deck() + 0.5);
        let dealing = cards * (DRAW_CARD + STEP_PAST_CARD * gone_on_average);
        let hands = setup.seats * setup.prizes.boards;
        let scoring = hands as f64 * cost::seat_in_lanes(setup.game);
        (dealing + scoring) / WIDTH as f64
    }

    /// The part of the boards' variance that does not even out.
    fn variance_left(self, setup: &Setup) -> f64 {
        let cards = missing_cards(setup);
        let other_cards = (cards_left(setup) - cards).max(1);
        let on_other_boards = 2.0 * self.earlier_from_deck() * cards as f64;
        1.0 - EVENED_OUT * on_other_boards / other_cards as f64
    }

    /// How many trials come before a trial from its deck, on average.
    fn earlier_from_deck(self) -> f64 {
        let earlier: u64 = (0..self.trials).map(|trial| trial % self.per_deck).sum();
        earlier as f64 / self.trials as f64
    }
}

/// The cards that one trial deals.
pub fn missing_cards(setup: &Setup) -> usize {
    setup.missing.values().sum()
}

/// The cards that a deal leaves in the deck.
fn cards_left(setup: &Setup) -> usize {
    setup.deck.len() - setup.drawn_cards()
}
