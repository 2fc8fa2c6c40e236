//! The words in which a game states its rules.
//!
//! Code that depends on a rule matches on one of these enums, with no catch-all arm. A new deck,
//! ranking or pot then fails to compile in every place that has to learn about it.

use crate::cards::{CardSet, Rank, read_located};
use crate::error::{Error, Result};

/// Everything about a game that decides who wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameRules {
    pub deck: Deck,
    pub dealing: Dealing,
    pub making: Making,
    pub ranking: Ranking,
    pub pot: PotRule,
}

impl GameRules {
    /// The order of high hands. A game for low alone has the standard one, which nothing there uses.
    pub const fn high_order(self) -> HighOrder {
        match self.ranking {
            Ranking::High(order) => order,
            Ranking::AceToFive => HighOrder::Standard,
        }
    }
}

/// The cards that a game is played with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deck {
    /// Deuce to ace in four suits.
    Standard,
    /// Six to ace in four suits.
    Short,
}

impl Deck {
    pub const fn lowest_rank(self) -> Rank {
        match self {
            Self::Standard => Rank::TWO,
            Self::Short => Rank::SIX,
        }
    }

    pub const fn rank_count(self) -> usize {
        Rank::COUNT - self.lowest_rank().index()
    }

    pub const fn cards(self) -> CardSet {
        let missing_ranks = self.lowest_rank().bit() - 1;
        CardSet::of_ranks(Rank::FULL_MASK & !missing_ranks)
    }

    /// Fails if the deck has no cards of this rank.
    pub fn check_rank(self, rank: Rank) -> Result<()> {
        if rank >= self.lowest_rank() {
            return Ok(());
        }
        Err(Error::input(format!(
            "short deck has no {}: its lowest cards are the {}",
            rank.plural(),
            self.lowest_rank().plural()
        )))
    }

    /// Fails at the first card that the deck lacks, in a text of exact cards.
    pub fn check_written_cards(self, source: &str) -> Result<()> {
        for (card, span) in read_located(source).unwrap_or_default() {
            self.check_rank(card.rank())
                .map_err(|error| error.or_at(span))?;
        }
        Ok(())
    }

    pub const fn size(self) -> usize {
        self.cards().len()
    }
}

/// How the cards reach the players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dealing {
    /// Every player gets all their hole cards at once, and all share a flop, a turn and a river.
    Board { hole_cards: usize },
    /// Every player gets seven cards of their own, street by street, and there is no board.
    /// When the deck would run out, they share the seventh.
    Stud,
}

impl Dealing {
    /// The shared cards of a game with a board.
    pub const FULL_BOARD: usize = 5;
    /// The cards of a stud hand on seventh street.
    pub const FULL_STUD_HAND: usize = 7;

    pub const fn hole_cards(self) -> usize {
        match self {
            Self::Board { hole_cards } => hole_cards,
            Self::Stud => Self::FULL_STUD_HAND,
        }
    }

    pub const fn board_cards(self) -> usize {
        match self {
            Self::Board { .. } => Self::FULL_BOARD,
            Self::Stud => 0,
        }
    }
}

/// The cards that are dealt by the showdown at one table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FullDeal {
    /// To each player.
    pub hole_cards: usize,
    /// To each board.
    pub board_cards: usize,
}

impl Dealing {
    /// What so many players get from a deck with so many live cards.
    pub const fn full_deal(self, players: usize, live_cards: usize) -> FullDeal {
        match self {
            Self::Stud if players * Self::FULL_STUD_HAND > live_cards => FullDeal {
                hole_cards: Self::FULL_STUD_HAND - 1,
                board_cards: 1,
            },
            Self::Stud | Self::Board { .. } => FullDeal {
                hole_cards: self.hole_cards(),
                board_cards: self.board_cards(),
            },
        }
    }
}

impl FullDeal {
    /// The cards that so many players and one board take.
    pub const fn cards_for(self, players: usize) -> usize {
        players * self.hole_cards + self.board_cards
    }
}

/// Which cards may make up a five-card hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Making {
    /// Any five of the player's own cards and the board's.
    AnyFive,
    /// Exactly two hole cards with three board cards, as in Omaha.
    TwoFromHole,
    /// Exactly three hole cards with two board cards.
    ThreeFromHole,
}

/// The order of five-card hands. The best hand by it takes the pot, or its main half.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ranking {
    /// From a straight flush down to high card.
    High(HighOrder),
    /// The lowest hand wins. Aces are low, and straights and flushes do not count.
    AceToFive,
}

/// The order of the kinds of hand between two pair and quads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum HighOrder {
    /// Trips, straight, flush, full house.
    Standard,
    /// Trips, straight, full house, flush. The lowest straight is `A6789`.
    ShortDeck,
    /// Straight, trips, full house, flush. The lowest straight is `A6789`.
    ShortDeckTrips,
}

/// Who the pot goes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PotRule {
    /// All of it goes to the best hand by the game's [`Ranking`].
    Whole,
    /// Half of it goes to the best low of five different ranks up to eight, if anyone has one.
    SplitWithLow,
}

/// How players write and picture a game's starting hands. It has no bearing on who wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// As cells of a grid of ranks, with shorthand such as `AKs` and `77+`.
    Grid,
    /// As patterns of cards only, such as `AA**` and `AxKxyy`.
    Patterns,
}
