//! The classes that refine others on a board: which set it is, how good a kicker, how high a draw.

use super::class::HandClass;
use super::hand::{Holding, hole_cards_played};
use super::profile::HandClassSet;
use super::rank_set::RankSet;
use super::texture::{FLUSH_LENGTH, Texture};
use crate::eval::HighValue;
use crate::game::{GameRules, Making, Street};
use crate::{CardSet, Suit};

/// A good kicker has at most this many above it.
const ABOVE_A_GOOD_KICKER: usize = 2;

impl Holding {
    /// The finer class of a hand with this made class and this value, if it is in one. An Omaha
    /// hand with two sets goes by the better.
    pub(super) fn part_of_made_class(
        self,
        made: HandClass,
        value: HighValue,
        rules: GameRules,
        dead: CardSet,
    ) -> Option<HandClass> {
        let made_ranks = RankSet::from_bits(value.made());
        match made {
            HandClass::Flush => self.flush_class(rules, dead),
            HandClass::Straight => self
                .has_nut_straight(rules, RankSet::all_four_in(dead))
                .then_some(HandClass::NutStraight),
            HandClass::Set => Some(self.set_class(made_ranks)),
            HandClass::TwoPair => {
                let top_two: RankSet = self.board_ranks().iter().take(2).collect();
                (made_ranks == top_two).then_some(HandClass::TopTwo)
            }
            HandClass::TopPair => Some(self.kicker_class(RankSet::all_four_in(dead))),
            HandClass::WeakPair => {
                let is_underpair = self.has_underpair() && self.matched_ranks().is_empty();
                is_underpair.then_some(HandClass::Underpair)
            }
            _ => None,
        }
    }

    pub(super) fn flush_class(self, rules: GameRules, dead: CardSet) -> Option<HandClass> {
        let suit = self
            .suits_beside(dead)
            .find(|suit| suit.is_flush(rules.making))?;
        by_nut_card(suit, HandClass::NutFlush, HandClass::SecondNutFlush)
    }

    /// The finer classes of a hand that has a flush draw.
    pub(super) fn flush_draw_classes(
        self,
        rules: GameRules,
        dead: CardSet,
    ) -> impl Iterator<Item = HandClass> {
        let draws = self
            .suits_beside(dead)
            .filter(move |suit| suit.is_short_by(1, rules.making));
        draws.filter_map(|suit| {
            by_nut_card(suit, HandClass::NutFlushDraw, HandClass::SecondNutFlushDraw)
        })
    }

    fn set_class(self, set: RankSet) -> HandClass {
        if set.highest() == self.board_ranks().highest() {
            HandClass::TopSet
        } else if set.highest() == self.board_ranks().lowest() {
            HandClass::BottomSet
        } else {
            HandClass::MiddleSet
        }
    }

    /// A rank on the board would make two pair, so it is no kicker: on `AK2` the queen is the best.
    fn kicker_class(self, dead: RankSet) -> HandClass {
        let kicker = (self.hole_ranks() - self.board_ranks()).highest();
        match (RankSet::above(kicker) - self.board_ranks() - dead).len() {
            0 => HandClass::TopKicker,
            1..=ABOVE_A_GOOD_KICKER => HandClass::GoodKicker,
            _ => HandClass::WeakKicker,
        }
    }

    /// Adds the backdoor draws and the blocker to the classes that hold the draws.
    pub(super) fn add_finer_draws(
        self,
        made: HandClass,
        rules: GameRules,
        dead: CardSet,
        classes: &mut HandClassSet,
    ) {
        let making = rules.making;
        let has_flush_draw = classes.contains(HandClass::FlushDraw);
        let is_flop = self.board.len() == Street::Flop.board_cards();
        let may_have_backdoor_flush =
            is_flop && !has_flush_draw && !made.is_at_least(HandClass::Flush, rules);

        for suit in self.suits_beside(dead) {
            let is_draw = self.has_cards_to_come() && suit.is_short_by(1, making);
            if may_have_backdoor_flush && suit.is_short_by(2, making) {
                classes.insert(HandClass::BackdoorFlushDraw);
            }

            let holds_nut_card = suit.board_cards() >= 2 && suit.better_cards() == Some(0);
            if holds_nut_card && !is_draw && !suit.is_flush(making) {
                classes.insert(HandClass::NutFlushBlocker);
            }
        }

        let straight_draws = [HandClass::Wrap, HandClass::OpenEnded, HandClass::Gutshot];
        let has_straight_draw = classes.overlaps(straight_draws.into_iter().collect());
        if is_flop && !has_straight_draw && !made.is_at_least(HandClass::Straight, rules) {
            let is_backdoor = self.is_two_short_of_a_straight(rules);
            classes.insert_if(is_backdoor, HandClass::BackdoorStraightDraw);
        }
    }
}

/// One of two classes, if our best card of the suit is the highest or the second that is not seen.
fn by_nut_card(suit: SuitHolding, nut: HandClass, second: HandClass) -> Option<HandClass> {
    match suit.better_cards()? {
        0 => Some(nut),
        1 => Some(second),
        _ => None,
    }
}

/// The cards of one suit, in the hole and on the board.
#[derive(Clone, Copy, Debug)]
pub struct SuitHolding {
    hole: RankSet,
    board: RankSet,
    /// Those that nobody can hold.
    dead: RankSet,
}

impl SuitHolding {
    /// Its cards in all.
    pub fn length(self) -> usize {
        (self.hole | self.board).len()
    }

    pub fn hole_cards(self) -> usize {
        self.hole.len()
    }

    /// How many unseen cards beat our best: 0 for the nut card, as the king is when the ace is on
    /// the board or dead. `None` if we hold no card of the suit.
    pub fn better_cards(self) -> Option<usize> {
        let best = self.hole.highest()?;
        Some((RankSet::above(Some(best)) - self.board - self.dead).len())
    }

    /// The same, where with no card of the suit every card off the board beats us.
    pub fn unknown_overcards(self) -> usize {
        (RankSet::above(self.hole.highest()) - self.board).len()
    }

    pub(super) fn board_cards(self) -> usize {
        self.board.len()
    }

    pub(super) fn is_flush(self, making: Making) -> bool {
        self.playing_cards(making) >= FLUSH_LENGTH
    }

    /// Whether just so many more cards of the suit would make a flush with a hole card in it.
    pub(super) fn is_short_by(self, cards: usize, making: Making) -> bool {
        !self.hole.is_empty() && self.playing_cards(making) + cards == FLUSH_LENGTH
    }

    /// The cards that count towards a flush. None do without the hole cards that it would need.
    pub(super) fn playing_cards(self, making: Making) -> usize {
        match hole_cards_played(making) {
            None => self.length(),
            Some(played) if self.hole.len() >= played => played + self.board.len(),
            Some(_) => 0,
        }
    }
}

impl Holding {
    /// Whether five cards are of one suit, whatever better hand there may be too.
    pub fn has_flush(self) -> bool {
        Texture::of(self.cards()).has_flush()
    }

    /// Whether some suit is one card short of a flush, whatever the hand has made in another.
    pub fn has_flush_draw(self, making: Making) -> bool {
        self.suits().any(|suit| suit.is_short_by(1, making))
    }

    /// The suit with the most cards. Among equals, it is the one with our highest card.
    pub fn longest_suit(self) -> SuitHolding {
        self.suits()
            .max_by_key(|suit| (suit.length(), suit.hole.highest()))
            .expect("there are four suits")
    }

    pub(super) fn suits(self) -> impl Iterator<Item = SuitHolding> {
        self.suits_beside(CardSet::EMPTY)
    }

    pub(super) fn suits_beside(self, dead: CardSet) -> impl Iterator<Item = SuitHolding> {
        let [hole, board, dead] = [self.hole, self.board, dead].map(RankSet::by_suit);
        (0..Suit::COUNT).map(move |suit| SuitHolding {
            hole: hole[suit],
            board: board[suit],
            dead: dead[suit],
        })
    }
}
