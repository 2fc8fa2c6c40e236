//! What an OpenPPL file does with each hand in one scenario.
//!
//! Every hand is run through the street's rules, and the hands are grouped by the line that decides
//! them. A hand whose rules draw a random number is run many times, with the numbers spread evenly,
//! and counts in part for each decision. Under `WHEN Random < 25 RaiseMax FORCE`, a quarter of each
//! hand raises and the rest goes on to the next rule.
//!
//! Read `findings`, `cases`, `decisions`, `warnings`, `definitions`, `options` and `run`, in that
//! order.

mod cases;
mod decisions;
mod definitions;
mod findings;
mod options;
mod run;
mod warnings;

#[cfg(feature = "tui")]
pub use findings::ActionGroup;
pub use findings::{
    ActionRow, ActionShares, DecidedHands, DefinitionRow, FlopActions, RuleWarning, Rules,
    SeatOpening, Trace, TraceStep,
};
pub use options::{AskedTable, Boards, RulesOptions};
