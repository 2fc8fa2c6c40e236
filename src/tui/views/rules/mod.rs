//! The Rules tab: what an OpenPPL file does in one scenario, and in a match.
//!
//! Read [`all_hands`] first. [`actions`], [`warnings`] and [`functions`] are three views of one run
//! over every hand, and [`trace`] runs a single hand. [`openings`], [`flops`] and [`matches`] each
//! have a longer run of their own.

mod actions;
mod all_hands;
mod flops;
mod functions;
mod matches;
mod openings;
mod trace;
mod warnings;

pub use actions::ActionsView;
pub use flops::RuleFlopsView;
pub use functions::FunctionsView;
pub use matches::MatchView;
pub use openings::OpeningsView;
pub use trace::TraceView;
pub use warnings::WarningsView;
