//! What a function declares: its parameters, its type, the games that have it, and its meaning.

use std::hash::{Hash, Hasher};

use crate::cards::CardSet;
use crate::engine::{Stat, Table};
use crate::error::Result;
use crate::game::{Game, GameRules, Ranking, Street};
use crate::holding::{HandInPlay, Texture};
use crate::pql::operator::Comparison;
use crate::pql::value::Kind;
use crate::pql::value::Value;

/// Nanoseconds for a function that looks at a few cards, or scores one hand.
const USUAL_WORK: f64 = 15.0;

#[derive(Debug)]
pub struct Function {
    pub name: &'static str,
    pub parameters: &'static [Parameter],
    pub gives: Kind,
    pub meaning: Evaluation,
    pub needs: &'static [Need],
    /// Estimated nanoseconds for one hand.
    pub work: f64,
    /// Its line in the manual and in the app.
    #[cfg_attr(not(feature = "tui"), expect(dead_code))]
    pub about: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parameter {
    Player,
    Street,
    /// An expression of this type. Any number will do for another.
    Of(Kind),
    /// An expression of any type.
    Anything,
    /// A string that is written out, with its name in a signature.
    Written(&'static str),
    /// The name of another function, and then its arguments after the player.
    OtherFunction,
}

/// What a game or a call must have for the function to make sense.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    Board,
    Upcards,
    HighPot,
    LowPot,
    /// A street after the deal of the hole cards alone.
    Flop,
}

/// What is known when an equity is taken.
#[derive(Clone, Copy, Debug)]
pub enum EquityOf {
    AllHands,
    /// The others hold their ranges, or the one that the call gives.
    OwnHand,
}

/// How a function gets its value. One with no street among its parameters is about the last street.
#[derive(Clone, Copy, Debug)]
pub enum Evaluation {
    /// The player's part in the showdown, as a split game keeps it.
    Showdown(Stat),
    Equity(EquityOf),
    /// A fact of the player's own cards. With no street, those are the cards dealt face down first.
    Hole(fn(CardSet) -> Value),
    /// A fact of the player's hand on the board.
    Hand(fn(HandInPlay) -> Value),
    /// The same, given the call's last argument.
    HandWith(fn(HandInPlay, Value) -> Value),
    /// The same on the flop.
    HandOnFlop(fn(HandInPlay) -> Value),
    /// A fact of all the hands, given the seat of the player if there is one.
    Table(fn(&[HandInPlay], usize) -> Value),
    Board(fn(Texture, GameRules) -> Value),
    /// The last card that the board gets on this street.
    BoardCard(Street),
    UpCard,
    InRange,
    BoardInRange,
    HandRanking,
    HandsHaving,
    /// A fact of one value, or of two.
    Values(fn(&[Value]) -> Value),
    /// A constant, which its string spells.
    Spelled(fn(&str, Game) -> Result<Value>),
    Printed,
    /// Another function of all the arguments but the last, compared with that.
    Compared(&'static str, Comparison),
}

impl Evaluation {
    /// For a part in the showdown, where this game keeps it.
    pub fn showdown_stat(self, table: &Table) -> Option<Stat> {
        let Self::Showdown(stat) = self else {
            return None;
        };
        // With one prize, which in razz is for the low, and on two boards, to win is to scoop.
        Some(match stat {
            Stat::Scoops if table.prizes().boards() > 1 => Stat::Wins,
            _ if table.game.is_split() => stat,
            Stat::Wins | Stat::LowWins | Stat::Scoops => Stat::Wins,
            Stat::Ties | Stat::LowTies => Stat::Ties,
            Stat::Share => Stat::Share,
        })
    }
}

impl Function {
    pub const fn new(
        name: &'static str,
        parameters: &'static [Parameter],
        gives: Kind,
        meaning: Evaluation,
        about: &'static str,
    ) -> Self {
        Self {
            name,
            parameters,
            gives,
            meaning,
            needs: &[],
            work: USUAL_WORK,
            about,
        }
    }

    /// Whether the `other` function is at least the last argument.
    pub const fn at_least(
        name: &'static str,
        parameters: &'static [Parameter],
        other: &'static str,
        about: &'static str,
    ) -> Self {
        let meaning = Evaluation::Compared(other, Comparison::AtLeast);
        Self::new(name, parameters, Kind::Boolean, meaning, about)
    }

    /// Whether it equals the last argument.
    pub const fn exactly(
        name: &'static str,
        parameters: &'static [Parameter],
        other: &'static str,
        about: &'static str,
    ) -> Self {
        let meaning = Evaluation::Compared(other, Comparison::Equal);
        Self::new(name, parameters, Kind::Boolean, meaning, about)
    }

    pub const fn needing(self, needs: &'static [Need]) -> Self {
        Self { needs, ..self }
    }

    pub const fn costing(self, work: f64) -> Self {
        Self { work, ..self }
    }

    /// `minHandType(player, street, type)`.
    pub fn signature(&self) -> String {
        let names: Vec<&str> = self
            .parameters
            .iter()
            .map(|parameter| parameter.name())
            .collect();
        format!("{}({})", self.name, names.join(", "))
    }
}

impl Parameter {
    pub fn name(self) -> &'static str {
        match self {
            Self::Player => "player",
            Self::Street => "street",
            Self::Of(Kind::HandType) => "type",
            Self::Of(Kind::FlopCategory) => "category",
            Self::Of(Kind::HighRating | Kind::LowRating) => "rating",
            Self::Of(Kind::RankSet) => "ranks",
            Self::Of(kind) if kind.is_number() => "number",
            Self::Of(_) | Self::Anything => "value",
            Self::Written(name) => name,
            Self::OtherFunction => "function, ...",
        }
    }
}

impl Need {
    /// What the game lacks, if it does not meet the need.
    pub fn lack_in(self, game: Game) -> Option<&'static str> {
        let is_for_low = game.ranking() == Ranking::AceToFive;
        match self {
            Self::Board => game.is_stud().then_some("board"),
            Self::Upcards => (!game.is_stud()).then_some("upcards"),
            Self::HighPot => is_for_low.then_some("pot for the high hand"),
            Self::LowPot => (!is_for_low && !game.is_split()).then_some("low"),
            Self::Flop => None,
        }
    }
}

/// No two functions have one name.
impl PartialEq for Function {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Function {}

impl Hash for Function {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.name.hash(state);
    }
}
