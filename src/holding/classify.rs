//! Which classes a hand is in.
//!
//! The made class starts from the best five cards, but pairs, trips and quads count only when a
//! hole card is part of them. On `KK7`, `A7` has two pair by the rules and is classed as middle
//! pair, and `AQ` has a pair by the rules and is classed as nothing.
//!
//! A draw counts only while there are cards to come, and only if it would improve on the made
//! class. So `9h8h` on `7h6h5c` is a straight and a flush draw, but no straight draw.

use super::class::HandClass;
use super::hand::Holding;
use super::profile::{HandClassSet, HandProfile};
use super::rank_set::RankSet;
use super::word::ClassTest;
use crate::cards::{CardSet, Rank};
use crate::error::Result;
use crate::eval::{Category, HighValue};
use crate::game::{Dealing, Game, Making, Ranking, Street};

/// Sorts hands into classes on one board.
#[derive(Clone, Copy, Debug)]
pub struct Classifier {
    pub game: Game,
    /// Three to five cards, or none in stud.
    pub board: CardSet,
    /// They are no outs, and nobody can beat a hand with them.
    pub dead: CardSet,
}

/// Looking for a better hand takes longer than all the other classes together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NutsSearch {
    Made,
    Skipped,
}

impl NutsSearch {
    /// It is made only if one of the tests asks for the nuts.
    pub fn for_tests(tests: &[ClassTest]) -> Self {
        let asks_for_nuts = |test: &ClassTest| match test {
            ClassTest::InAny(classes) => classes.contains(HandClass::Nuts),
            ClassTest::StraightOuts(_) | ClassTest::NutStraightOuts(_) => false,
        };
        if tests.iter().any(asks_for_nuts) {
            Self::Made
        } else {
            Self::Skipped
        }
    }
}

impl Game {
    /// The made hand and the draws that these hole cards have on this board, from the flop on.
    /// In stud games the hole cards are all of the player's cards so far, and the board is empty.
    pub fn classify(self, hole: CardSet, board: CardSet) -> Result<HandProfile> {
        self.check_holding(hole, board, Street::Third.cards())?;
        let (hole, board) = if self.is_stud() {
            (hole | board, CardSet::EMPTY)
        } else {
            (hole, board)
        };
        Ok(Classifier {
            game: self,
            board,
            dead: CardSet::EMPTY,
        }
        .profile(hole))
    }
}

impl Classifier {
    /// What these hole cards have. In stud they are all the player's cards so far.
    pub fn profile(self, hole: CardSet) -> HandProfile {
        self.profile_with(hole, NutsSearch::Made)
    }

    /// The same, but without the search no hand is in the class of the nuts.
    pub fn profile_with(self, hole: CardSet, search: NutsSearch) -> HandProfile {
        let holding = Holding {
            hole,
            board: self.board,
        };
        let unseen = self.game.deck().cards() - holding.cards() - self.dead;
        match self.game.dealing() {
            Dealing::Board { .. } => self.on_board(holding, unseen, search),
            Dealing::Stud => self.in_stud(holding, unseen),
        }
    }

    fn on_board(self, holding: Holding, unseen: CardSet, search: NutsSearch) -> HandProfile {
        let rules = self.game.rules();
        let value = holding.value(rules);
        let made = holding.made_class(value);

        let mut profile = self.with_draws(holding, made, unseen);
        let classes = &mut profile.classes;
        classes.extend(holding.part_of_made_class(made, value, rules, self.dead));
        if search == NutsSearch::Made {
            classes.insert_if(holding.is_unbeaten(value, rules, unseen), HandClass::Nuts);
        }
        holding.add_finer_draws(made, rules, self.dead, classes);
        if made == HandClass::Nothing {
            classes.insert_if(holding.overcards().len() >= 2, HandClass::Overcards);
        }
        if self.game.is_split() {
            classes.extend(holding.low_class(self.dead));
        }
        if rules.making == Making::TwoFromHole {
            holding.add_omaha_classes(made, rules, [unseen, self.dead], &mut profile);
        }
        profile
    }

    fn in_stud(self, holding: Holding, unseen: CardSet) -> HandProfile {
        let (mut profile, has_lows) = match self.game.ranking() {
            Ranking::High(_) => {
                let made = holding.stud_made_class();
                let mut profile = self.with_draws(holding, made, unseen);
                if made == HandClass::Flush {
                    profile
                        .classes
                        .extend(holding.flush_class(self.game.rules(), self.dead));
                }
                (profile, self.game.is_split())
            }
            Ranking::AceToFive => {
                let profile = HandProfile {
                    classes: HandClassSet::of(holding.class_by_repeats()),
                    ..HandProfile::default()
                };
                (profile, true)
            }
        };
        if has_lows {
            let lows = holding.stud_low_classes();
            profile
                .classes
                .extend(lows.filter(|class| class.exists_in(self.game)));
        }
        profile
    }

    /// The made class, the draws that would improve on it, and what follows from the two.
    fn with_draws(self, holding: Holding, made: HandClass, unseen: CardSet) -> HandProfile {
        let rules = self.game.rules();
        let has_cards_to_come = match self.game.dealing() {
            Dealing::Board { .. } => holding.has_cards_to_come(),
            Dealing::Stud => holding.hole.len() < Dealing::FULL_STUD_HAND,
        };
        let may_draw_to = |class| has_cards_to_come && !made.is_at_least(class, rules);

        let has_flush_draw = may_draw_to(HandClass::Flush) && holding.has_flush_draw(rules.making);
        let mut straight_draw = None;
        let mut straight_outs = 0;
        if may_draw_to(HandClass::Straight) {
            let ranks = holding.straight_outs(rules);
            straight_draw = self.straight_draw_class(ranks);
            let cards = (ranks | holding.outs_above_the_board(rules)).cards();
            straight_outs = (cards & unseen).len() as u8;
        }
        let has_draw = has_flush_draw || straight_draw.is_some();

        let mut classes = HandClassSet::of(made);
        classes.extend(straight_draw);
        if has_flush_draw {
            classes.insert(HandClass::FlushDraw);
            classes.extend(holding.flush_draw_classes(rules, self.dead));
        }
        classes.insert_if(
            has_flush_draw && straight_draw.is_some(),
            HandClass::ComboDraw,
        );
        classes.insert_if(has_draw, HandClass::Draw);
        if made.is_one_pair() {
            classes.insert(HandClass::Pair);
            classes.insert_if(has_draw, HandClass::PairAndDraw);
        }
        if made == HandClass::Nothing {
            classes.insert_if(holding.hole_ranks().contains(Rank::ACE), HandClass::AceHigh);
            classes.insert_if(!has_draw, HandClass::Air);
        }
        HandProfile {
            classes,
            straight_outs,
            nut_straight_outs: 0,
        }
    }

    fn straight_draw_class(self, outs: RankSet) -> Option<HandClass> {
        match outs.len() {
            0 => None,
            1 => Some(HandClass::Gutshot),
            3.. if HandClass::Wrap.exists_in(self.game) => Some(HandClass::Wrap),
            _ => Some(HandClass::OpenEnded),
        }
    }
}

impl Holding {
    fn made_class(self, value: HighValue) -> HandClass {
        let made_ranks = RankSet::from_bits(value.made());
        let is_ours = self.hole_ranks().contains_all(made_ranks);

        match value.category() {
            Category::StraightFlush => HandClass::StraightFlush,
            Category::Quads if is_ours => HandClass::Quads,
            Category::FullHouse => HandClass::FullHouse,
            Category::Flush => HandClass::Flush,
            Category::Straight => HandClass::Straight,
            Category::Trips if self.pocket_pairs().overlaps(made_ranks) => HandClass::Set,
            Category::Trips if is_ours => HandClass::Trips,
            Category::TwoPair if is_ours => HandClass::TwoPair,
            Category::Quads
            | Category::Trips
            | Category::TwoPair
            | Category::Pair
            | Category::HighCard => self.pair_class(),
        }
    }

    /// The class of the best single pair that has a hole card in it.
    fn pair_class(self) -> HandClass {
        if !self.has_pair() {
            HandClass::Nothing
        } else if self.has_overpair() {
            HandClass::Overpair
        } else if self.matches_board_rank(1) {
            HandClass::TopPair
        } else if self.has_middle_pair() {
            HandClass::MiddlePair
        } else {
            HandClass::WeakPair
        }
    }

    fn has_middle_pair(self) -> bool {
        let Some(second) = self.board_rank(2) else {
            return false;
        };
        self.hole_ranks().contains(second) || self.pocket_pair() > Some(second)
    }

    fn low_class(self, dead: CardSet) -> Option<HandClass> {
        if self.has_low() {
            Some(if self.is_nut_low(dead) {
                HandClass::NutLow
            } else {
                HandClass::OtherLow
            })
        } else if self.has_low_draw() {
            Some(if self.holds_best_low_cards(dead) {
                HandClass::NutLowDraw
            } else {
                HandClass::OtherLowDraw
            })
        } else {
            None
        }
    }
}
