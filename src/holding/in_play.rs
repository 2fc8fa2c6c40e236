//! A hand on any street of any game, and the facts about it that keep to that game's rules.

use super::hand::{Holding, hole_cards_played};
use crate::cards::{CardSet, subsets};
use crate::eval::{Category, HAND_SIZE, HighValue, LowValue, high_value_in};
use crate::game::{GameRules, Making, Ranking};

#[derive(Clone, Copy, Debug)]
pub struct HandInPlay {
    pub holding: Holding,
    pub rules: GameRules,
    /// The deck, less the dead cards.
    pub live_cards: CardSet,
}

impl HandInPlay {
    /// The live cards that are neither in the hand nor on the board. Other players may hold them.
    pub fn unseen(self) -> CardSet {
        self.live_cards - self.holding.cards()
    }

    pub fn has_five_cards(self) -> bool {
        let Holding { hole, board } = self.holding;
        hole_cards_played(self.rules.making).unwrap_or(hole.len()) + board.len() >= HAND_SIZE
    }

    /// The best high hand. With fewer than five cards only equal ranks count, among as many hole
    /// cards as can play.
    pub fn high(self) -> HighValue {
        let Some(played) = hole_cards_played(self.rules.making) else {
            return self.holding.value(self.rules);
        };
        if !self.holding.board.is_empty() {
            let value = self.holding.value(self.rules);
            // The Omaha kernel gives quads no kicker, which a rating must have.
            if value.category() != Category::Quads {
                return value;
            }
        }
        self.best_by_trying(played)
    }

    /// Tries every choice of so many hole cards, with as many of the board as make five.
    fn best_by_trying(self, played: usize) -> HighValue {
        let Holding { hole, board } = self.holding;
        let mut values = Vec::new();
        for from_board in subsets(board, board.len().min(HAND_SIZE - played)) {
            for from_hole in subsets(hole, played) {
                values.push(high_value_in(
                    self.rules.high_order(),
                    from_hole | from_board,
                ));
            }
        }
        values
            .into_iter()
            .max()
            .expect("a hand has the cards that must play")
    }

    /// The best low: any in razz, and otherwise one of eight or better.
    pub fn low(self) -> LowValue {
        match (self.rules.ranking, self.rules.making) {
            (Ranking::AceToFive, _) => LowValue::of(self.holding.cards()),
            (Ranking::High(_), Making::AnyFive) => LowValue::qualified(self.holding.cards()),
            (Ranking::High(_), Making::TwoFromHole) => {
                LowValue::in_omaha(self.holding.hole, self.holding.board)
            }
            (Ranking::High(_), Making::ThreeFromHole) => {
                LowValue::in_omaha(self.holding.board, self.holding.hole)
            }
        }
    }

    /// Whether no unseen cards make a better high hand. The board must have a flop.
    pub fn is_nut_high(self) -> bool {
        self.holding
            .is_unbeaten(self.high(), self.rules, self.unseen())
    }

    /// The same among the hands of its own kind: the top straight, even where a flush is possible.
    pub fn is_best_of_its_kind(self) -> bool {
        let ours = self.high();
        let beats_it = |theirs: HighValue| theirs > ours && theirs.category() == ours.category();
        !self.holding.has_rival(self.rules, self.unseen(), beats_it)
    }

    /// Whether it has a low, and no unseen cards make a better one.
    pub fn is_nut_low(self) -> bool {
        let holding = Holding {
            hole: self.unseen(),
            ..self.holding
        };
        self.low().exists() && self.low() >= Self { holding, ..self }.low()
    }

    /// How many unseen cards make the test hold on the next street. The last street has none.
    pub fn outs(self, test: impl Fn(Self) -> bool) -> usize {
        let dealing = self.rules.dealing;
        if self.holding.cards().len() == dealing.hole_cards() + dealing.board_cards() {
            return 0;
        }
        let after = |card| {
            let mut holding = self.holding;
            let receiver = if dealing.board_cards() > 0 {
                &mut holding.board
            } else {
                &mut holding.hole
            };
            *receiver = receiver.with(card);
            Self { holding, ..self }
        };
        self.unseen()
            .iter()
            .filter(|&card| test(after(card)))
            .count()
    }

    /// The most cards that count towards a flush, in a suit that has the hole cards for one.
    pub fn flush_length(self) -> usize {
        let suits = self.holding.suits().filter(|suit| suit.hole_cards() > 0);
        suits
            .map(|suit| suit.playing_cards(self.rules.making))
            .fold(0, usize::max)
    }

    /// The fewest hole cards that make the best five, once there are five.
    pub fn hole_cards_needed(self) -> Option<usize> {
        if !self.has_five_cards() {
            return None;
        }
        let Holding { hole, board } = self.holding;
        let best = self.high();
        let is_enough = |part| high_value_in(self.rules.high_order(), part | board) == best;
        let fewest =
            || (0..=hole.len()).find(|&count| subsets(hole, count).into_iter().any(is_enough));
        hole_cards_played(self.rules.making).or_else(fewest)
    }
}
