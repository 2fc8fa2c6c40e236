//! The games. Each declares its deck, its dealing, its ranking of hands and its pot.
//!
//! The engine asks a game for its rules. Only code that is about particular games, such as the
//! orderings, hand histories and OpenPPL, names them or counts their hole cards.

mod declarations;
mod rules;
mod street;

use std::fmt;
use std::str::FromStr;

use declarations::Declaration;
pub use rules::{
    Dealing, Deck, FullDeal, GameRules, HighOrder, Making, Notation, PotRule, Ranking,
};
use serde::{Deserialize, Serialize};
pub use street::Street;
use strum::VariantArray;

use crate::error::Error;
use crate::{limits, text};

/// A poker variant.
///
/// ```
/// use flopwise::Game;
/// let game: Game = "PLO8".parse()?;
/// assert_eq!((game, game.hole_cards()), (Game::Omaha8, 4));
/// # Ok::<(), flopwise::Error>(())
/// ```
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    VariantArray,
)]
#[serde(into = "&'static str", try_from = "String")]
#[non_exhaustive]
pub enum Game {
    /// Texas hold'em.
    #[default]
    Holdem,
    /// Omaha high with four cards.
    Omaha,
    /// Omaha high with five cards.
    Omaha5,
    /// Omaha high with six cards.
    Omaha6,
    /// Omaha eight-or-better with four cards.
    Omaha8,
    /// Omaha eight-or-better with five cards.
    Omaha58,
    /// Seven-card stud.
    Stud,
    /// Seven-card stud eight-or-better.
    Stud8,
    /// Seven-card stud played for ace-to-five low.
    Razz,
    /// Three hole cards that all play, with two of five board cards.
    Holdem3,
    /// Hold'em with 36 cards, where a flush beats a full house and a straight beats trips.
    ShortDeck,
    /// The same, where trips beat a straight.
    ShortDeckTrips,
    /// Omaha eight-or-better with six cards.
    Omaha68,
}

impl Game {
    const fn declaration(self) -> &'static Declaration {
        match self {
            Self::Holdem => &declarations::HOLDEM,
            Self::Omaha => &declarations::OMAHA,
            Self::Omaha5 => &declarations::OMAHA5,
            Self::Omaha6 => &declarations::OMAHA6,
            Self::Omaha8 => &declarations::OMAHA8,
            Self::Omaha58 => &declarations::OMAHA58,
            Self::Stud => &declarations::STUD,
            Self::Stud8 => &declarations::STUD8,
            Self::Razz => &declarations::RAZZ,
            Self::Holdem3 => &declarations::HOLDEM3,
            Self::ShortDeck => &declarations::SHORT_DECK,
            Self::ShortDeckTrips => &declarations::SHORT_DECK_TRIPS,
            Self::Omaha68 => &declarations::OMAHA68,
        }
    }

    /// Every game.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Self::VARIANTS.iter().copied()
    }

    /// The name on the command line and in JSON.
    pub const fn name(self) -> &'static str {
        self.declaration().name
    }

    /// The cards that a player holds at showdown.
    pub const fn hole_cards(self) -> usize {
        self.dealing().hole_cards()
    }

    /// The shared cards at showdown: five, or none in stud games.
    pub const fn board_cards(self) -> usize {
        self.dealing().board_cards()
    }

    /// The most players that the deck can serve.
    pub fn most_players(self) -> usize {
        let cards = self.deck().size();
        let fits = |&players: &usize| {
            let deal = self.dealing().full_deal(players, cards);
            deal.cards_for(players) <= cards
        };
        (1..=limits::PLAYERS).take_while(fits).count()
    }

    /// Its other names, such as `plo`.
    pub(crate) const fn aliases(self) -> &'static [&'static str] {
        self.declaration().aliases
    }

    pub(crate) const fn title(self) -> &'static str {
        self.declaration().title
    }

    pub(crate) const fn rules(self) -> GameRules {
        self.declaration().rules
    }

    pub(crate) const fn deck(self) -> Deck {
        self.rules().deck
    }

    pub(crate) const fn dealing(self) -> Dealing {
        self.rules().dealing
    }

    pub(crate) const fn making(self) -> Making {
        self.rules().making
    }

    pub(crate) const fn ranking(self) -> Ranking {
        self.rules().ranking
    }

    /// Whether a qualifying low takes half of the pot.
    pub(crate) const fn is_split(self) -> bool {
        match self.rules().pot {
            PotRule::Whole => false,
            PotRule::SplitWithLow => true,
        }
    }

    /// Whether players get their cards street by street, with no board.
    pub(crate) const fn is_stud(self) -> bool {
        match self.dealing() {
            Dealing::Board { .. } => false,
            Dealing::Stud => true,
        }
    }

    /// Its betting rounds, earliest first.
    pub const fn streets(self) -> &'static [Street] {
        match self.dealing() {
            Dealing::Board { .. } => &Street::WITH_BOARD,
            Dealing::Stud => &Street::STUD,
        }
    }

    pub(crate) const fn first_street(self) -> Street {
        self.streets()[0]
    }

    pub(crate) const fn last_street(self) -> Street {
        self.streets()[self.streets().len() - 1]
    }

    /// The street on which this many cards are out: on the board, or in each stud hand.
    pub(crate) fn street_with(self, cards: usize) -> Option<Street> {
        self.streets()
            .iter()
            .copied()
            .find(|street| street.cards() == cards)
    }

    /// Those on which a hand has classes, and so a range can have a filter.
    pub(crate) fn streets_with_classes(self) -> impl Iterator<Item = Street> {
        self.streets()
            .iter()
            .copied()
            .filter(|street| street.cards() > 0)
    }

    /// Whether starting hands are cells of a grid, with shorthand such as `AKs`.
    pub(crate) const fn has_grid(self) -> bool {
        match self.declaration().notation {
            Notation::Grid => true,
            Notation::Patterns => false,
        }
    }

    /// Fails if OpenPPL's symbols, which know only hold'em and Omaha, would be wrong in this game.
    pub(crate) fn check_openppl_applies(self) -> Result<(), Error> {
        let other = match (self.dealing(), self.deck()) {
            (Dealing::Board { .. }, Deck::Standard) => return Ok(()),
            (Dealing::Board { .. }, Deck::Short) => "short deck",
            (Dealing::Stud, _) => "stud",
        };
        Err(Error::input(format!(
            "OpenPPL describes hold'em and Omaha hands, not {other}"
        )))
    }

    fn is_called(self, word: &str) -> bool {
        self.name().replace('-', "") == word || self.aliases().contains(&word)
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Game {
    type Err = Error;

    fn from_str(typed: &str) -> Result<Self, Error> {
        /// Characters of an unknown name that the error repeats.
        const QUOTED: usize = 30;

        // `Hold'em`, `PLO-8` and `Big O` all come down to a name or an alias.
        let mut word = typed.to_lowercase();
        word.retain(char::is_alphanumeric);
        if let Some(game) = Self::all().find(|game| game.is_called(&word)) {
            return Ok(game);
        }

        let names: Vec<&str> = Self::all().map(Self::name).collect();
        Err(Error::input(format!(
            "unknown game `{}`; the games are {}",
            text::shortened(typed, QUOTED),
            names.join(", ")
        )))
    }
}

impl From<Game> for &'static str {
    fn from(game: Game) -> Self {
        game.name()
    }
}

impl TryFrom<String> for Game {
    type Error = Error;

    fn try_from(text: String) -> Result<Self, Error> {
        text.parse()
    }
}
