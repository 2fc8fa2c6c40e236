//! What a board allows, and the kinds of flop that players speak of.

use super::low::LOW_RANKS;
use super::rank_set::RankSet;
use super::straight::{Straight, Straights};
use crate::cards::{CardSet, Rank};
use crate::game::{Game, GameRules, Making};

/// The cards in a flush.
pub(super) const FLUSH_LENGTH: usize = 5;
/// The board cards that a straight or a flush needs beside two hole cards.
pub(super) const NEEDED_ON_BOARD: usize = 3;

/// The same beside as many hole cards as play.
pub(super) fn board_cards_needed(making: Making) -> usize {
    match making {
        Making::AnyFive | Making::TwoFromHole => NEEDED_ON_BOARD,
        Making::ThreeFromHole => NEEDED_ON_BOARD - 1,
    }
}

/// How the ranks and suits of some cards fit together.
#[derive(Clone, Copy, Debug)]
pub struct Texture(CardSet);

/// The ranks that come more than once. Each set holds those after it.
struct RepeatedRanks {
    twice: RankSet,
    thrice: RankSet,
    four_times: RankSet,
}

impl Texture {
    pub const fn of(cards: CardSet) -> Self {
        Self(cards)
    }

    pub const fn cards(self) -> CardSet {
        self.0
    }

    pub const fn ranks(self) -> RankSet {
        RankSet::of(self.0)
    }

    /// The ranks that come twice or more.
    pub fn paired_ranks(self) -> RankSet {
        self.repeated_ranks().twice
    }

    /// Whether some rank comes twice or more.
    pub fn is_paired(self) -> bool {
        !self.paired_ranks().is_empty()
    }

    /// Whether two ranks come twice or more.
    pub fn has_two_pair(self) -> bool {
        self.paired_ranks().len() >= 2
    }

    /// Whether some rank comes three times or more.
    pub fn has_trips(self) -> bool {
        !self.repeated_ranks().thrice.is_empty()
    }

    pub fn has_full_house(self) -> bool {
        self.has_two_pair() && self.has_trips()
    }

    pub fn has_quads(self) -> bool {
        !self.repeated_ranks().four_times.is_empty()
    }

    fn repeated_ranks(self) -> RepeatedRanks {
        let mut seen = RankSet::EMPTY;
        let mut repeated = RepeatedRanks {
            twice: RankSet::EMPTY,
            thrice: RankSet::EMPTY,
            four_times: RankSet::EMPTY,
        };

        // Each suit moves its ranks up one step, from the top so that none moves twice.
        for suit in RankSet::by_suit(self.0) {
            repeated.four_times |= repeated.thrice & suit;
            repeated.thrice |= repeated.twice & suit;
            repeated.twice |= seen & suit;
            seen |= suit;
        }
        repeated
    }

    /// How many different suits there are.
    pub fn suit_count(self) -> usize {
        RankSet::by_suit(self.0)
            .into_iter()
            .filter(|suit| !suit.is_empty())
            .count()
    }

    /// The most cards that are of one suit.
    pub fn most_of_a_suit(self) -> usize {
        RankSet::by_suit(self.0)
            .into_iter()
            .map(RankSet::len)
            .fold(0, usize::max)
    }

    /// The most ranks that fit in one straight.
    pub fn most_of_a_straight(self) -> usize {
        Straights::STANDARD.most_in_one(self.ranks())
    }

    pub fn has_flush(self) -> bool {
        self.most_of_a_suit() >= FLUSH_LENGTH
    }

    pub fn has_straight(self) -> bool {
        self.ranks().has_in_a_row(Straight::LENGTH)
    }

    /// Whether two hole cards can make a flush on this board.
    pub fn allows_flush(self) -> bool {
        self.most_of_a_suit() >= NEEDED_ON_BOARD
    }

    /// Whether two hole cards can make a straight on this board.
    pub fn allows_straight(self) -> bool {
        self.most_of_a_straight() >= NEEDED_ON_BOARD
    }

    /// The same in a game with these rules.
    pub fn allows_straight_in(self, rules: GameRules) -> bool {
        let straights = Straights::of(rules.high_order());
        straights.most_in_one(self.ranks()) >= board_cards_needed(rules.making)
    }

    /// Whether two hole cards can make a straight flush on this board.
    pub fn allows_straight_flush(self) -> bool {
        RankSet::by_suit(self.0)
            .into_iter()
            .any(|suit| Straights::STANDARD.most_in_one(suit) >= NEEDED_ON_BOARD)
    }
}

/// In the order in which they are listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum FlopTexture {
    Rainbow,
    TwoTone,
    Monotone,
    Unpaired,
    Paired,
    Trips,
    /// By how many ranks the highest card is below the ace.
    Highest {
        below_ace: usize,
    },
    StraightPossible,
    NoStraightPossible,
    /// The different ranks of eight or lower, since a pair is one card to a low.
    LowCards(usize),
}

impl FlopTexture {
    /// The flop's texture in each group that the game has.
    pub fn all_of(flop: CardSet, game: Game) -> Vec<Self> {
        let texture = Texture::of(flop);
        let ranks = texture.ranks();

        let by_suits = match texture.suit_count() {
            1 => Self::Monotone,
            2 => Self::TwoTone,
            _ => Self::Rainbow,
        };
        let by_pairing = match ranks.len() {
            1 => Self::Trips,
            2 => Self::Paired,
            _ => Self::Unpaired,
        };
        let by_height = Self::Highest {
            below_ace: Rank::ACE.index() - ranks.highest().map_or(0, Rank::index),
        };
        let by_straights = if texture.allows_straight_in(game.rules()) {
            Self::StraightPossible
        } else {
            Self::NoStraightPossible
        };

        let mut textures = vec![by_suits, by_pairing, by_height, by_straights];
        if game.is_split() {
            textures.push(Self::LowCards((ranks & LOW_RANKS).len()));
        }
        textures
    }

    pub fn name(self) -> String {
        match self {
            Self::Rainbow => "rainbow".to_owned(),
            Self::TwoTone => "two-tone".to_owned(),
            Self::Monotone => "monotone".to_owned(),
            Self::Unpaired => "unpaired".to_owned(),
            Self::Paired => "paired".to_owned(),
            Self::Trips => "trips".to_owned(),
            Self::Highest { below_ace } => {
                format!("{}-high", Rank::at(Rank::ACE.index() - below_ace).name())
            }
            Self::StraightPossible => "straight possible".to_owned(),
            Self::NoStraightPossible => "no straight possible".to_owned(),
            Self::LowCards(1) => "1 low card".to_owned(),
            Self::LowCards(count) => format!("{count} low cards"),
        }
    }

    /// What the textures that exclude this one go by.
    pub fn group(self) -> &'static str {
        match self {
            Self::Rainbow | Self::TwoTone | Self::Monotone => "suits",
            Self::Unpaired | Self::Paired | Self::Trips => "pairing",
            Self::Highest { .. } => "highest card",
            Self::StraightPossible | Self::NoStraightPossible => "straights",
            Self::LowCards(_) => "low cards",
        }
    }
}
