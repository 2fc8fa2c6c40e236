//! Every player's equity on each flop, and on each texture of flop.
//!
//! Flops that the spot's suits do not tell apart share a row, which leaves 1,755 of the 22,100 for
//! ranges such as `$BTN`. A row's weight is its share of the deals, so the rows add up to the equity
//! before the flop. They are the cells of one run of the engine, counted or sampled. The exception is
//! ranges with class words on the flop: those are quickest to count flop by flop.
//!
//! Read `spot`, `counted`, `shares`, `thresholds` and `options`, in that order.

mod counted;
mod options;
mod shares;
mod spot;
mod thresholds;

pub use options::{EquityByFlop, FlopClasses, FlopFigures, FlopsOptions};
