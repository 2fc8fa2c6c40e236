//! The Rules tab: what an OpenPPL file does in one scenario.
//!
//! Read [`all_hands`] first. [`actions`], [`warnings`] and [`functions`] are three views of one run
//! over every hand, and [`trace`] runs a single hand.

mod actions;
mod all_hands;
mod functions;
mod trace;
mod warnings;

pub use actions::ActionsView;
pub use functions::FunctionsView;
pub use trace::TraceView;
pub use warnings::WarningsView;
