//! The table of games. Other code asks a game's row and never matches on its name.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::error::Error;
use crate::limits;

/// A poker variant.
///
/// ```
/// use flopwise::Game;
/// let game: Game = "PLO8".parse()?;
/// assert_eq!((game, game.hole_cards()), (Game::Omaha8, 4));
/// # Ok::<(), flopwise::Error>(())
/// ```
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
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
}

/// Which cards may make up a five-card hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Making {
    AnyFive,
    TwoFromHole,
    ThreeFromHole,
}

/// Which hands the pot goes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pot {
    High,
    Split,
    Low,
}

struct Row {
    game: Game,
    name: &'static str,
    title: &'static str,
    aliases: &'static str,
    hole: usize,
    board: usize,
    making: Making,
    pot: Pot,
}

#[rustfmt::skip]
const ROWS: [Row; 10] = {
    use {Making::*, Pot::*};
    [
        Row { game: Game::Holdem, name: "holdem", title: "hold'em", aliases: "nlhe nlh lhe he texas texasholdem", hole: 2, board: 5, making: AnyFive, pot: High },
        Row { game: Game::Omaha, name: "omaha", title: "Omaha", aliases: "plo plo4 omaha4 omahahi oh", hole: 4, board: 5, making: TwoFromHole, pot: High },
        Row { game: Game::Omaha5, name: "omaha5", title: "5-card Omaha", aliases: "plo5 oh5 5cardomaha", hole: 5, board: 5, making: TwoFromHole, pot: High },
        Row { game: Game::Omaha6, name: "omaha6", title: "6-card Omaha", aliases: "plo6 6cardomaha", hole: 6, board: 5, making: TwoFromHole, pot: High },
        Row { game: Game::Omaha8, name: "omaha8", title: "Omaha-8", aliases: "plo8 o8 omahahilo", hole: 4, board: 5, making: TwoFromHole, pot: Split },
        Row { game: Game::Omaha58, name: "omaha58", title: "5-card Omaha-8", aliases: "bigo plo58 omaha85 o85 5cardomaha8", hole: 5, board: 5, making: TwoFromHole, pot: Split },
        Row { game: Game::Stud, name: "stud", title: "stud", aliases: "7stud studhi 7cardstud", hole: 7, board: 0, making: AnyFive, pot: High },
        Row { game: Game::Stud8, name: "stud8", title: "stud-8", aliases: "studhilo 7stud8", hole: 7, board: 0, making: AnyFive, pot: Split },
        Row { game: Game::Razz, name: "razz", title: "razz", aliases: "studlow", hole: 7, board: 0, making: AnyFive, pot: Low },
        Row { game: Game::Holdem3, name: "holdem3", title: "3-card hold'em", aliases: "3cardholdem", hole: 3, board: 5, making: ThreeFromHole, pot: High },
    ]
};

impl Game {
    const fn row(self) -> &'static Row {
        &ROWS[self as usize]
    }

    /// Every game.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        ROWS.iter().map(|row| row.game)
    }

    /// The name on the command line and in JSON.
    pub const fn name(self) -> &'static str {
        self.row().name
    }

    /// The cards that a player holds at showdown.
    pub const fn hole_cards(self) -> usize {
        self.row().hole
    }

    /// The shared cards at showdown: five, or none in stud games.
    pub const fn board_cards(self) -> usize {
        self.row().board
    }

    /// The most players that the deck can serve.
    pub fn most_players(self) -> usize {
        ((52 - self.board_cards()) / self.hole_cards()).min(limits::PLAYERS)
    }

    pub(crate) const fn title(self) -> &'static str {
        self.row().title
    }

    pub(crate) const fn making(self) -> Making {
        self.row().making
    }

    pub(crate) const fn pot(self) -> Pot {
        self.row().pot
    }

    pub(crate) fn is_split(self) -> bool {
        self.pot() == Pot::Split
    }

    /// Whether players get their cards street by street, with no board.
    pub(crate) const fn is_stud(self) -> bool {
        self.board_cards() == 0
    }

    /// Whether a hand is two cards, and so a cell of the 13x13 grid.
    pub(crate) const fn has_grid(self) -> bool {
        self.hole_cards() == 2
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Game {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let word: String = text
            .to_lowercase()
            .chars()
            .filter(|c| c.is_alphanumeric())
            .collect();
        let named =
            |row: &&Row| row.name == word || row.aliases.split(' ').any(|alias| alias == word);
        ROWS.iter().find(named).map(|row| row.game).ok_or_else(|| {
            let names: Vec<&str> = Self::all().map(Self::name).collect();
            Error::input(format!(
                "unknown game `{}`; the games are {}",
                crate::text::shortened(text, 30),
                names.join(", ")
            ))
        })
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

/// A betting round of a game with a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Street {
    /// No board cards.
    Preflop,
    /// Three board cards.
    Flop,
    /// Four board cards.
    Turn,
    /// Five board cards.
    River,
}

impl Street {
    pub(crate) const ALL: [Self; 4] = [Self::Preflop, Self::Flop, Self::Turn, Self::River];

    /// The board cards dealt by this street.
    pub const fn board_cards(self) -> usize {
        [0, 3, 4, 5][self as usize]
    }

    /// The street that a board of this many cards is on.
    pub(crate) fn of_board(cards: usize) -> Self {
        Self::ALL
            .into_iter()
            .find(|street| street.board_cards() >= cards)
            .unwrap_or(Self::River)
    }

    pub(crate) fn next(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }

    pub(crate) const fn name(self) -> &'static str {
        ["preflop", "flop", "turn", "river"][self as usize]
    }
}

impl fmt::Display for Street {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
