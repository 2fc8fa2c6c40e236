//! A poker equity calculator for hold'em, Omaha, stud and their low games.
//!
//! Put a question in a [`Request`], give it to a [`Calculator`], and read the [`Report`].
//! Both are serde types, and as JSON they are a line of `flopwise batch` and its answer.
//!
//! ```
//! use flopwise::{Calculator, Command, Findings, Request};
//!
//! let mut request = Request::new(Command::Simulate, ["QQ+,AKs", "22+,A2s+,KTs+,QTs+,JTs,ATo+,KJo+"]);
//! request.board = "2c7d9h".to_owned();
//! let report = Calculator::new().run(&request)?;
//! if let Findings::Simulate(simulation) = report.findings {
//!     assert_eq!(simulation.trials, 3_771_900);
//!     assert!((simulation.players[0].equity - 0.762_743_312).abs() < 1e-9);
//! }
//! # Ok::<(), flopwise::Error>(())
//! ```
//!
//! The features `cli` and `tui` are the command line and the terminal app. Both are on by default.
//! With `default-features = false` there is only the library, and it needs no terminal crates.

// The lower layers keep what only a front end uses, rather than a condition on each such item.
#![cfg_attr(not(feature = "tui"), allow(dead_code, unused_imports))]

// Each layer uses only those above it.
mod limits;

mod text;
mod whole_file;

mod error;

mod input;

mod cards;

mod lanes;

mod game;

mod betting;

mod eval;

mod history;

mod holding;

mod hands;

mod ppl;

mod range;

mod engine;

mod pql;

mod analysis;

#[cfg(feature = "cli")]
mod report;

mod config;

#[cfg(feature = "tui")]
mod tui;

#[cfg(feature = "cli")]
mod cli;

pub use analysis::{
    Calculator, Command, Findings, HandOrder, Method, Opponents, Range, Report, Request, Versus,
};
pub use betting::Limit;
pub use cards::{Card, CardSet, Rank, Suit};
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main;
pub use engine::Cancel;
pub use error::{Error, ErrorKind, Field};
pub use game::{Game, Street};
pub use history::Site;
pub use range::{Syntax, TableSize};

/// The parts of each command's [`Findings`].
pub mod findings {
    pub use crate::analysis::{
        ActionRow, ActionShares, Breakdown, Bucket, ClassShare, Condition, CountRow, Counts,
        DefinitionRow, EquityBand, Estimate, FlopActions, FlopFigures, FlopRow, Flops, FlopsPlayer,
        Graph, GraphCurve, GraphExample, GraphReading, HandEquities, HandEquity, HandResult,
        HandRow, ListedHand, Listing, MadeHand, Match, MatchPlayer, NextCard, NextCards, OneHand,
        OrderingList, Player, PotOdds, PotResult, Queries, QueryResult, RangeBreakdown, RankRow,
        Ranks, Review, ReviewStep, ReviewTotal, ReviewedHand, ReviewedPlayer, Rollout, RuleResult,
        RuleWarning, Rules, SeatOpening, SeatResult, Simulation, SkippedHand, StreetResult,
        TextureRow, Trace, TraceStep, Unrolled, Verdict,
    };
    pub use crate::ppl::Action;
    pub use crate::pql::{Aggregator, Kind as QueryType, QueryValue, SelectorResult};
}
