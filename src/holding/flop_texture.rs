//! The kinds of flop that players speak of. A flop is of one kind in each group.

use super::low::LOW_RANKS;
use super::texture::Texture;
use crate::cards::{CardSet, Rank};
use crate::game::Game;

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
