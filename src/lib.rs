//! Poker equities, ranges and hand evaluation for hold'em, Omaha, stud and their low games.
//!
//! Cards, boards and ranges are parsed once, into values. A [`Spot`] gathers them, and answers
//! questions: exactly wherever that is quick, and otherwise by sampling with a stated error.
//!
//! # Which hand wins?
//!
//! ```
//! use flopwise::{CardSet, Game};
//!
//! let board: CardSet = "Ks9s7d2c3s".parse()?;
//! let hero = Game::Omaha.evaluate("AsKdKc4h".parse()?, board)?;
//! let villain = Game::Omaha.evaluate("5s4sJdTd".parse()?, board)?;
//! assert!(villain > hero); // one spade is no flush in Omaha
//! assert_eq!(hero.to_string(), "three kings");
//! # Ok::<(), flopwise::Error>(())
//! ```
//!
//! # What does a hand have?
//!
//! ```
//! use flopwise::{Game, HandClass};
//!
//! let hand = Game::Holdem.classify("AsQs".parse()?, "Qd9s4s".parse()?)?;
//! assert!(hand.is(HandClass::TopPair) && hand.is(HandClass::NutFlushDraw));
//! # Ok::<(), flopwise::Error>(())
//! ```
//!
//! # A hand's equity against a range
//!
//! ```
//! use flopwise::{Accuracy, Board, CardSet, Game, Range, Seat, Spot};
//!
//! let hero: CardSet = "AhKd".parse()?;
//! let board: Board = "Ks9s7d".parse()?;
//! // These are the hands that villain goes on with, on whatever flop comes.
//! let villain = Range::parse("(22+,A2s+,KTs+):flop(#pair+,#draw)", Game::Holdem)?;
//!
//! let spot = Spot::new(Game::Holdem).board(board).player(hero).player(&villain);
//! let equities = spot.equity(Accuracy::default())?;
//! assert!(equities.is_exact() && equities.of(Seat(0)) > 0.7);
//! # Ok::<(), flopwise::Error>(())
//! ```
//!
//! # Should I call?
//!
//! ```
//! use flopwise::{Accuracy, CardSet, Game, Seat, Spot, Verdict};
//!
//! let cards = |text: &str| text.parse::<CardSet>();
//! let spot = Spot::new(Game::Holdem).board(cards("Ks9s2d7c")?).player(cards("As5s")?).player(cards("KdKh")?);
//! // Seven of the 44 rivers win, and a call of 50 into 150 needs 25%.
//! let odds = spot.pot_odds(Seat(0), 150.0, 50.0, Accuracy::default())?;
//! assert_eq!((odds.break_even, odds.verdict), (0.25, Some(Verdict::Fold)));
//! # Ok::<(), flopwise::Error>(())
//! ```
//!
//! # Each hand of a range, and each next card
//!
//! ```
//! use flopwise::{Accuracy, Board, Game, Range, Seat, Spot};
//!
//! let range = |text| Range::parse(text, Game::Holdem);
//! let spot = Spot::new(Game::Holdem).board("Ks9s7d".parse::<Board>()?).player(range("AK")?).player(range("TT+,99")?);
//!
//! let by_hand = spot.equity_by_hand(Seat(1), Accuracy::default())?;
//! assert_eq!(by_hand.at_least(0.5)?.to_text()?, "AA,KhKd,KhKc,KdKc,9h9d,9h9c,9d9c");
//!
//! for row in spot.equity_by_card(Seat(0), Accuracy::default())?.cards {
//!     println!("{}: {:.1}%", row.card, 100.0 * row.equities[0].mean);
//! }
//! # Ok::<(), flopwise::Error>(())
//! ```
//!
//! [`Spot::equity_by_class`], [`Spot::equity_by_flop`] and [`Spot::equity_by_street`] work in the same way.
//!
//! # A range from your own model, and a sample that repeats
//!
//! ```
//! use flopwise::{Accuracy, Game, Range, Run, Seat, Spot};
//!
//! let hands = [("AsAhKsKh".parse()?, 1.0), ("JdTd9c8c".parse()?, 0.25)];
//! let model = Range::from_hands(Game::Omaha, hands)?;
//! let spot = Spot::new(Game::Omaha).player(model).player(Range::any(Game::Omaha));
//!
//! let equity = spot.equity(Run::new(Accuracy::Within(0.002)).seed(1))?.estimate(Seat(0));
//! assert!(equity.mean > 0.6 && equity.margin() <= 0.002);
//! # Ok::<(), flopwise::Error>(())
//! ```
//!
//! # Side pots
//!
//! ```
//! use flopwise::{Accuracy, CardSet, Game, Seat, Spot};
//!
//! let cards = |text: &str| text.parse::<CardSet>();
//! let spot = Spot::new(Game::Holdem)
//!     .board(cards("Js7d2c3h4d")?)
//!     .player(cards("AhAd")?)
//!     .player(cards("KsKh")?)
//!     .player(cards("9c8c")?)
//!     .stacks([10.0, 100.0, 60.0]);
//! // The kings win the side pot of 100, and get back the 40 that nobody could call.
//! let chips = spot.equity(Accuracy::Exact)?.chips(Seat(1));
//! assert_eq!(chips.map(|chips| chips.mean.round()), Some(140.0));
//! # Ok::<(), flopwise::Error>(())
//! ```
//!
//! # Played hands
//!
//! ```
//! use flopwise::{Accuracy, Seat, Street, history};
//!
//! # let file = include_str!("../tests/data/histories/pokerstars.txt").as_bytes();
//! for hand in history::read(file) {
//!     let hand = hand?;
//!     let equity = hand.spot(Street::Flop)?.equity(Accuracy::default())?.of(Seat(0));
//!     println!("hand {}: {:.0}% on the flop", hand.id(), 100.0 * equity);
//!     assert_eq!(hand.hero().map(|hero| hero.net), Some(-40.0));
//! }
//! # Ok::<(), flopwise::Error>(())
//! ```
//!
//! # Any command, as text
//!
//! A [`Request`] has the words of the command line, and a [`Calculator`] answers it with a [`Report`].
//! Both are serde types, and as JSON they are a line of `flopwise batch` and its answer. Unlike
//! [`Range::parse`], a request may read any file that it names.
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
//! # Features
//!
//! The features `cli` and `tui` are the command line and the terminal app. Both are on by default.
//! With `default-features = false` there is only the library, and it needs no terminal crates.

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

pub mod history;

mod holding;

mod hands;

mod ppl;

mod range;

mod engine;

mod pql;

mod spot;

mod questions;

mod request;

#[cfg(feature = "cli")]
mod report;

mod config;

#[cfg(feature = "tui")]
mod tui;

#[cfg(feature = "cli")]
mod cli;

pub use betting::{ActionKind, Limit};
pub use cards::{Card, CardSet, Rank, Suit};
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main;
pub use engine::{Cancel, Estimate};
pub use error::{Error, ErrorKind, Field};
pub use eval::{Category, HandStrength, HandValue, LowValue};
pub use game::{Game, Street};
pub use history::Site;
pub use holding::{ClassWord, HandClass, HandProfile};
pub use questions::bet::{BetSolution, Betting};
pub use questions::breakdown::{ClassEquity, EquityByClass};
pub use questions::equity::{Equities, PotEquities};
pub use questions::figures::Method;
pub use questions::flops::EquityByFlop;
pub use questions::graph::Versus;
pub use questions::hands::{ComboEquity, EquityByHand};
pub use questions::icm::Tournament;
pub use questions::next::{CardEquity, EquityByCard};
pub use questions::pot_odds::{PotOdds, Verdict};
pub use questions::review::{GroupBy, HandOrder};
pub use questions::rollout::Opponents;
pub use questions::shove::ShoveTable;
pub use range::{AllowFiles, Resolver, Syntax, TableSize};
pub use request::{Calculator, Command, Findings, Report, Request};
pub use spot::{Accuracy, Board, Range, RangeParser, Run, Seat, Spot};

/// The parts of each command's [`Findings`].
pub mod findings {
    pub use crate::ppl::Action;
    pub use crate::pql::{Aggregator, Kind as QueryType, QueryValue, SelectorResult};
    pub use crate::questions::bet::{
        Bet, BetClass, BetHand, BetPlayer, BlockerCard, RemovedClass, RemovedHands,
    };
    pub use crate::questions::count::{CountRow, Counts};
    pub use crate::questions::flops::FlopFigures;
    pub use crate::questions::graph::{
        EquityBand, EquityDistribution, Graph, GraphCurve, GraphExample, GraphReading,
    };
    pub use crate::questions::icm::{Icm, IcmPlayer};
    pub use crate::questions::list::{ListedHand, Listing};
    pub use crate::questions::matches::{Match, MatchPlayer, RuleResult, SeatResult};
    pub use crate::questions::ordering::OrderingList;
    pub use crate::questions::pot_odds::{PotOdds, Verdict};
    pub use crate::questions::query::{Queries, QueryResult};
    pub use crate::questions::rank::{RankRow, Ranks};
    pub use crate::questions::review::{
        CurvePoint, MomentText, PlayedRange, ReplayedBet, ReplayedTable, Review, ReviewGroup,
        ReviewStats, ReviewStep, ReviewTotal, ReviewedHand, ReviewedPlayer, SkippedHand,
    };
    pub use crate::questions::rollout::{
        Bucket, Condition, HandResult, HandRow, OneHand, Rollout, WinEstimate as Estimate,
    };
    pub use crate::questions::rules::{
        ActionRow, ActionShares, DefinitionRow, FlopActions, RuleWarning, Rules, SeatOpening,
        Trace, TraceStep,
    };
    pub use crate::questions::shove::{Shove, ShoveDecision, ShoveHand, ShoveSeat};
    pub use crate::request::{
        Breakdown, ClassShare, FlopRow, Flops, FlopsPlayer, HandEquities, HandEquity, MadeHand,
        NextCard, NextCards, Player, PotResult, RangeBreakdown, Simulation, StreetResult,
        TextureRow, Unrolled,
    };
}
