//! The Review tab. All its views but the replay show one run, which reads every hand.

mod chosen;
mod played;
mod replay;
mod skipped;
mod winnings;

pub use played::PlayedView;
pub use replay::ReplayView;
pub use skipped::SkippedView;
pub use winnings::WinningsView;
