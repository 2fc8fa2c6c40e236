//! Every player's equity on each flop, and on each texture of flop.
//!
//! Flops that the spot's suits do not tell apart share a row, which leaves 1,755 of the 22,100 for
//! ranges such as `$BTN`. A row's weight is its share of the deals, so the rows add up to the equity
//! before the flop. There are three ways to fill them:
//!
//! - **One count.** Ranges without class words are the same on every flop, so the engine counts
//!   them once, with a cell for each row.
//! - **A count for each row.** Ranges with class words differ from flop to flop.
//! - **Sampling.** A range with class words is dealt from all the hands that it could hold, and
//!   each deal is then weighed by how much of that hand the range keeps on that flop.
//!
//! Read `findings`, `rows`, `spot`, `counted`, `sampled`, `shares` and `options`, in that order.

mod counted;
mod findings;
mod options;
mod rows;
mod sampled;
mod shares;
mod spot;

pub use findings::{FlopFigures, FlopRow, Flops, FlopsPlayer, TextureRow};
pub use options::FlopsOptions;
pub use rows::FlopClasses;
