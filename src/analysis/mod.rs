//! The questions that flopwise answers. There is one way through: a [`Request`] goes to the
//! [`Calculator`], and a [`Report`] comes back.
//!
//! The modules are listed in the order in which to read them. Each uses only those before it.

// What is asked.
pub(crate) mod request;

// What a calculator holds.
mod defaults;

mod built_in;

mod file_cache;

mod reading_cache;

mod calculator;
mod named;

// What the analyses share.
mod context;

mod reporter;

mod engine_run;

mod spot;

mod history_file;

mod prepared;

// The analyses, each with its options, its run and its findings.
mod questions;

// The answer, and the ways to ask for one.
mod report;

mod dispatch;

mod range;

#[cfg(feature = "tui")]
pub(crate) use built_in::EXAMPLE_HANDS;
pub(crate) use built_in::EXAMPLE_RULES;
pub use calculator::Calculator;
pub(crate) use context::available_threads;
#[cfg(feature = "tui")]
pub(crate) use defaults::ROLLOUT_GAME;
pub(crate) use defaults::{
    DEFAULT_ROLLOUT_DEALS, DEFAULT_ROLLOUT_HANDS, DEFAULT_ROLLOUT_PLAYERS, DEFAULT_TRIALS,
    Defaults, OrderingFiles,
};
#[cfg(feature = "tui")]
pub(crate) use file_cache::FileWatch;
#[cfg(feature = "tui")]
pub(crate) use history_file::{moment_in_file, moment_of};
pub(crate) use named::{NamedRange, SavedRanges};
pub(crate) use prepared::PreparedRequest;
pub use questions::breakdown::{Breakdown, ClassShare, RangeBreakdown};
pub use questions::count::{CountRow, Counts};
pub use questions::figures::{MadeHand, Method};
pub use questions::flops::{FlopFigures, FlopRow, Flops, FlopsPlayer, TextureRow};
pub use questions::graph::{EquityBand, Graph, GraphCurve, GraphExample, GraphReading};
pub(crate) use questions::hands::EquityCut;
pub use questions::hands::{HandEquities, HandEquity};
pub use questions::list::{ListedHand, Listing};
pub use questions::matches::{Match, MatchPlayer, RuleResult, SeatResult};
pub use questions::next::{NextCard, NextCards};
pub use questions::ordering::OrderingList;
pub use questions::pot_odds::{PotOdds, Verdict};
pub use questions::pots::PotResult;
pub use questions::query::{Queries, QueryResult};
pub use questions::rank::{RankRow, Ranks};
#[cfg(feature = "cli")]
pub(crate) use questions::review::HandSelection;
pub use questions::review::{
    Review, ReviewStep, ReviewTotal, ReviewedHand, ReviewedPlayer, SkippedHand,
};
pub use questions::rollout::{Bucket, Condition, Estimate, HandResult, HandRow, OneHand, Rollout};
pub use questions::rules::{
    ActionRow, ActionShares, DefinitionRow, FlopActions, RuleWarning, Rules, SeatOpening, Trace,
    TraceStep,
};
pub use questions::simulate::{Player, Simulation};
pub use questions::unroll::{StreetResult, Unrolled};
pub use range::Range;
pub use report::{Findings, Report};
pub use request::{Command, HandOrder, Opponents, Request, Versus};
#[cfg(feature = "tui")]
pub(crate) use spot::AllIn;
pub(crate) use spot::Readings;
