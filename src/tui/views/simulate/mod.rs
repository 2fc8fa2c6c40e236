//! The Simulate tab: the spot's equity, and why it is what it is. No view here uses another.

mod breakdown;
mod convergence;
mod flops;
mod hands;
mod next_card;
mod streets;

pub use breakdown::BreakdownView;
pub use convergence::{ConvergenceView, sample_request};
pub use flops::FlopsView;
pub use hands::HandsView;
pub use next_card::NextCardView;
pub use streets::StreetsView;
