//! A question, in the words of the command line.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::engine::{Goal, Stop};
use crate::error::{Error, Field, Result};
use crate::game::{Game, Street};
use crate::range::{Syntax, TableSize};
use crate::{limits, text};

/// An analysis.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Command {
    /// All-in equity.
    #[default]
    Simulate,
    /// Equity on every street.
    Unroll,
    /// The number of hands in each range.
    Count,
    /// The hands of a range.
    List,
    /// How equity is spread after the next street.
    Graph,
    /// Ranks in the game's ordering.
    Rank,
    /// The game's ordering.
    Ordering,
    /// Estimates checked against real showdowns.
    Rollout,
    /// The actions that an OpenPPL file takes.
    Rules,
    /// Equity of each hand in a range.
    Hands,
    /// Equity after each next card.
    Next,
    /// Made hands and draws.
    Breakdown,
}

impl Command {
    pub(crate) const ALL: [Self; 12] = {
        use Command::*;
        [
            Simulate, Unroll, Count, List, Graph, Rank, Ordering, Rollout, Rules, Hands, Next,
            Breakdown,
        ]
    };

    /// The name on the command line and in JSON.
    pub fn name(self) -> &'static str {
        [
            "simulate",
            "unroll",
            "count",
            "list",
            "graph",
            "rank",
            "ordering",
            "rollout",
            "rules",
            "hands",
            "next",
            "breakdown",
        ][self as usize]
    }

    /// The fields of a request that this command reads.
    pub(crate) fn options(self) -> impl Iterator<Item = &'static str> {
        const SPOT: &str = "ranges game board dead street syntax ordering rules";
        const METHOD: &str = "exact trials precision auto seed";
        let groups: &[&str] = match self {
            Self::Simulate => &[SPOT, METHOD, "pot call"],
            Self::Unroll => &[SPOT, METHOD, "history"],
            Self::Count => &[SPOT, "seed"],
            Self::List => &[SPOT, "compact seed"],
            Self::Graph => &[SPOT, METHOD, "player versus"],
            Self::Rank => &[SPOT, "table seed"],
            Self::Ordering => &["game table ordering generate trials seed"],
            Self::Rollout => &["game players hands deals opponents rows hole board trials seed"],
            Self::Rules => &["file hand set game board dead street syntax ordering seed"],
            Self::Hands => &[SPOT, METHOD, "player above"],
            Self::Next => &[SPOT, METHOD, "player"],
            Self::Breakdown => &[SPOT, METHOD, "player keep"],
        };
        groups
            .iter()
            .flat_map(|group| group.split(' '))
            .chain(["threads"])
    }
}

/// What is known at each point of a graph.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Versus {
    /// Every player's hand.
    #[default]
    Hand,
    /// Only the player's own hand.
    Range,
}

/// How the opponents in a rollout's estimates pick their two board cards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Opponents {
    /// At random.
    Random,
    /// The best two.
    Best,
    /// Each model in turn.
    #[default]
    Both,
}

impl Opponents {
    pub(crate) fn name(self) -> &'static str {
        ["random", "best", "both"][self as usize]
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

macro_rules! request {
    ($($(#[$doc:meta])* $field:ident: $kind:ty,)*) => {
        /// A question. Its fields are the command line's options and the keys of a batch line.
        ///
        /// A field that the command does not read must be left as it is.
        ///
        /// ```
        /// use flopwise::{Command, Game, Request};
        /// let mut request = Request::new(Command::Count, ["KK", "KsQdJc2h"]);
        /// request.game = Some(Game::Omaha);
        /// let line = r#"{"command":"count","ranges":["KK","KsQdJc2h"],"game":"plo"}"#;
        /// assert_eq!(serde_json::from_str::<Request>(line)?, request);
        /// # Ok::<(), serde_json::Error>(())
        /// ```
        #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
        #[serde(deny_unknown_fields)]
        #[non_exhaustive]
        pub struct Request {
            /// The analysis.
            pub command: Command,
            $($(#[$doc])* #[serde(default, skip_serializing_if = "is_default")] pub $field: $kind,)*
        }

        impl Request {
            fn fields_in_use(&self) -> impl Iterator<Item = &'static str> {
                [$((stringify!($field), is_default(&self.$field))),*].into_iter().filter(|field| !field.1).map(|field| field.0)
            }
        }
    };
}

request! {
    /// One range for each player, or `@FILE`.
    ranges: Vec<String>,
    /// Hold'em, unless the settings say otherwise.
    game: Option<Game>,
    /// Exact cards, a pattern or a `board$` expression.
    board: String,
    /// Cards that nobody can be dealt.
    dead: String,
    /// The cards that a `board$` expression sees, or the street of a rule file.
    street: Option<Street>,
    /// How terms such as `AKs` are read.
    syntax: Syntax,
    /// An ordering file in ProPokerTools' format.
    ordering: Option<PathBuf>,
    /// An OpenPPL file whose functions and lists the ranges may use.
    rules: Option<PathBuf>,
    /// Counts every deal.
    exact: bool,
    /// Samples this many trials.
    trials: Option<u64>,
    /// Samples until every 95% interval is within this many percentage points.
    precision: Option<f64>,
    /// With `trials` or `precision`, samples only when an exact run is too costly.
    auto: bool,
    /// Fresh, unless given.
    seed: Option<u64>,
    /// All cores, unless given.
    threads: Option<usize>,
    /// The player to study, counted from 1.
    player: Option<usize>,
    /// What a graph's points know.
    versus: Versus,
    /// The pot before calling, with the bet to be called in it.
    pot: Option<f64>,
    /// The cost of calling all-in.
    call: Option<f64>,
    /// A hand history to unroll, in place of the game, ranges and board.
    history: Option<PathBuf>,
    /// Lists a range as short text.
    compact: bool,
    /// Which ordering to use or print.
    table: TableSize,
    /// Evolves the ordering anew.
    generate: bool,
    /// Also writes the hands with at least this percent of equity as a range.
    above: Option<f64>,
    /// Also writes the hands in these classes as a range.
    keep: Vec<String>,
    /// Players at a rollout's table.
    players: Option<usize>,
    /// Hands in a rollout.
    hands: Option<u64>,
    /// The deals behind each of a rollout's estimates.
    deals: Vec<u64>,
    /// A rollout's opponent model.
    opponents: Opponents,
    /// Keeps a row for each hand of a rollout.
    rows: bool,
    /// Three hole cards, to estimate one hand on the `board`.
    hole: String,
    /// The OpenPPL file to analyse.
    file: Option<PathBuf>,
    /// The hands to run through the file; all, unless given.
    hand: String,
    /// Scenario values, as `Name=Value`.
    set: Vec<String>,
}

/// A value as other languages are apt to write it, in the form that its field has.
fn plain(name: &str, value: Value) -> Value {
    let whole = value
        .as_f64()
        .filter(|number| value.is_f64() && number.fract() == 0.0 && (0.0..9e15).contains(number));
    match (name, value, whole) {
        ("set", Value::Object(values), _) => values
            .iter()
            .map(|(name, value)| {
                format!(
                    "{name}={}",
                    value.as_str().map_or(value.to_string(), str::to_owned)
                )
            })
            .collect(),
        ("table", Value::String(seats), _) => {
            seats.parse::<u64>().map_or(seats.into(), Value::from)
        }
        ("deals", one @ Value::Number(_), _) => plain(name, Value::Array(vec![one])),
        (_, Value::Array(items), _) => items.into_iter().map(|item| plain("", item)).collect(),
        (.., Some(whole)) => (whole as u64).into(),
        (_, value, None) => value,
    }
}

/// A fault in one option.
pub(super) fn bad(option: &'static str, message: impl AsRef<str>) -> Error {
    Error::input(message).in_field(Field::Option(option))
}

/// The value, if it is from 1 to `most`.
pub(super) fn bounded(option: &'static str, value: u64, most: u64) -> Result<u64> {
    let outside = || {
        bad(
            option,
            format!(
                "must be from 1 to {}, and is {}",
                text::grouped(most),
                text::grouped(value)
            ),
        )
    };
    (1..=most)
        .contains(&value)
        .then_some(value)
        .ok_or_else(outside)
}

impl Request {
    /// A request for these ranges, with every option at its default.
    pub fn new(command: Command, ranges: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self {
            command,
            ranges: ranges.into_iter().map(Into::into).collect(),
            ..Self::default()
        }
    }

    /// Reads a JSON object, and names the field that holds a wrong value.
    pub(crate) fn from_json(fields: serde_json::Map<String, Value>) -> Result<Self> {
        let fields = fields
            .into_iter()
            .filter(|field| !field.1.is_null())
            .map(|(name, value)| {
                let value = plain(&name, value);
                (name, value)
            });
        serde_path_to_error::deserialize(Value::Object(fields.collect()))
            .map_err(|cause| Error::input(text::shortened(&cause.to_string(), 500)))
    }

    pub(crate) fn check(&self) -> Result<()> {
        if let Some(stray) = self
            .fields_in_use()
            .find(|&field| !self.command.options().any(|known| known == field))
        {
            return Err(bad(
                stray,
                format!("does not apply to {}", self.command.name()),
            ));
        }
        self.threads
            .map_or(Ok(0), |threads| {
                bounded("threads", threads as u64, limits::THREADS as u64)
            })
            .map(drop)
    }

    /// The method that was asked for, if any.
    pub(super) fn goal(&self) -> Result<Option<Goal>> {
        let stop = match (self.exact, self.trials, self.precision) {
            (false, None, None) => return Ok(None),
            (true, None, None) => return Ok(Some(Goal::Exact)),
            (false, Some(trials), None) => Stop::Trials(bounded("trials", trials, limits::TRIALS)?),
            (false, None, Some(points)) if (limits::PRECISION..=50.0).contains(&points) => {
                Stop::Precision(points / 100.0)
            }
            (false, None, Some(_)) => {
                return Err(bad(
                    "precision",
                    format!("must be from {} to 50 percentage points", limits::PRECISION),
                ));
            }
            _ => return Err(Error::input("give only one of exact, trials and precision")),
        };
        Ok(Some(if self.auto {
            Goal::Auto(stop)
        } else {
            Goal::Sampled(stop)
        }))
    }

    /// The seat of the player to study.
    pub(super) fn seat(&self, seats: usize) -> Result<usize> {
        Ok(bounded("player", self.player.unwrap_or(1) as u64, seats as u64)? as usize - 1)
    }
}
