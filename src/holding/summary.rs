//! The little that a class word sees of a hand.
//!
//! Ranks always matter, but suits seldom do. On `Ks9s7d` the word `#set` sees only ranks, and
//! `#nut-flush-draw` also sees how many spades a hand has, and whether they include the ace or the
//! queen. So the 211,876 Omaha hands on that flop come down to a few thousand summaries.

use super::class::HandClass;
use super::classify::Classifier;
use super::rank_set::RankSet;
use super::texture::{FLUSH_LENGTH, board_cards_needed};
use super::word::ClassTest;
use crate::cards::{CardSet, Suit};
use crate::game::{Dealing, Ranking, Street};

/// No game plays more hole cards of a suit than this, unless it plays any number.
const MAX_PLAYED: usize = 3;

/// Some of a hand's cards, as one word sees them. Two starts with the same summary fare alike in the
/// word's test, whatever further cards both are given.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct HoleSummary {
    /// How many cards there are of each rank, as a mask of ranks for each bit of that number.
    rank_counts: [u16; 3],
    /// The cards whose suit is of account.
    telling_cards: CardSet,
    /// The cards in each suit, where that is of account.
    suit_lengths: [u8; Suit::COUNT],
}

/// Makes the summaries for some words on one board.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct HoleSummariser {
    /// How many cards short of a flush a suit can be, and still matter to the word.
    reach: usize,
    sight: SuitSight,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum SuitSight {
    /// Suits mean nothing in the game.
    Blind,
    /// The board decides which suits matter.
    OnBoard {
        telling_cards: CardSet,
        counted_suits: CardSet,
    },
    /// A suit matters for as long as a stud hand of this many cards could get enough of it.
    InStud { cards: usize, nut_cards: CardSet },
}

impl HoleSummariser {
    /// For hands that have `cards` cards when they are tested.
    pub fn new(classifier: Classifier, tests: &[ClassTest], cards: usize) -> Self {
        let is_flop = classifier.board.len() == Street::Flop.board_cards();
        let can_be_held = |&class: &HandClass| is_flop || class != HandClass::BackdoorFlushDraw;
        let reach_of = |test: &ClassTest| match test {
            ClassTest::InAny(classes) => classes.iter().filter(can_be_held).map(suit_reach).max(),
            ClassTest::StraightOuts(_) | ClassTest::NutStraightOuts(_) => None,
        };
        let reach = tests.iter().filter_map(reach_of).max().unwrap_or(0);
        let sight = match (classifier.game.ranking(), classifier.game.dealing()) {
            (Ranking::AceToFive, _) => SuitSight::Blind,
            (Ranking::High(_), Dealing::Stud) => SuitSight::InStud {
                cards,
                nut_cards: nut_and_second_cards(classifier),
            },
            (Ranking::High(_), Dealing::Board { .. }) => sight_on_board(classifier, reach),
        };
        Self { reach, sight }
    }

    #[inline]
    pub fn summary(&self, hole: CardSet) -> HoleSummary {
        let length_of = |ranks: u16| RankSet::from_bits(ranks).len();
        let [c, d, h, s] = hole.suits();
        let mut summary = HoleSummary {
            rank_counts: [
                c ^ d ^ h ^ s,
                (c & d) ^ (h & s) ^ ((c ^ d) & (h ^ s)),
                c & d & h & s,
            ],
            telling_cards: CardSet::EMPTY,
            suit_lengths: [0; Suit::COUNT],
        };

        match self.sight {
            SuitSight::Blind => {}
            SuitSight::OnBoard {
                telling_cards,
                counted_suits,
            } => {
                summary.telling_cards = hole & telling_cards;
                let suits = (hole & counted_suits).suits();
                summary.suit_lengths = suits.map(|ranks| length_of(ranks).min(MAX_PLAYED) as u8);
            }
            SuitSight::InStud { cards, nut_cards } => {
                for suit in Suit::ALL {
                    let held = hole & CardSet::of_suit(suit);
                    let longest_possible = held.len() + cards - hole.len();
                    if longest_possible >= FLUSH_LENGTH {
                        summary.telling_cards |= held;
                    } else if longest_possible + self.reach >= FLUSH_LENGTH {
                        summary.suit_lengths[suit.index()] = held.len() as u8;
                        summary.telling_cards |= held & nut_cards;
                    }
                }
            }
        }
        summary
    }
}

fn sight_on_board(classifier: Classifier, reach: usize) -> SuitSight {
    let needed_on_board = board_cards_needed(classifier.game.making());

    let mut telling_cards = CardSet::EMPTY;
    let mut counted_suits = CardSet::EMPTY;
    for suit in Suit::ALL.map(CardSet::of_suit) {
        let on_board = classifier.board & suit;
        let shortfall = needed_on_board.saturating_sub(on_board.len());
        if shortfall == 0 {
            telling_cards |= suit;
        } else if shortfall <= reach {
            counted_suits |= suit;
        }
        if shortfall == 1 && reach >= 1 {
            telling_cards |= nut_and_second_cards(classifier) & suit;
        }
    }
    SuitSight::OnBoard {
        telling_cards,
        counted_suits,
    }
}

/// The two highest cards of each suit that a player can hold.
fn nut_and_second_cards(classifier: Classifier) -> CardSet {
    let unseen = !(classifier.board | classifier.dead);
    let best_two = |suit| {
        (unseen & CardSet::of_suit(suit))
            .descending()
            .into_iter()
            .take(2)
    };
    Suit::ALL.into_iter().flat_map(best_two).collect()
}

/// Every class sees a made flush, which rules the lesser classes out. These see further.
fn suit_reach(class: HandClass) -> usize {
    match class {
        HandClass::BackdoorFlushDraw => 2,
        HandClass::FlushDraw
        | HandClass::NutFlushDraw
        | HandClass::SecondNutFlushDraw
        | HandClass::NutFlushBlocker
        | HandClass::ComboDraw
        | HandClass::PairAndDraw
        | HandClass::Draw
        | HandClass::Redraw
        | HandClass::Air => 1,
        _ => 0,
    }
}
