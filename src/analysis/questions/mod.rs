//! One module for each question, with its typed options, its run and its findings.
//!
//! Read `analysis` for the trait that they all implement, `figures` and `table_options` for what some share,
//! and then `simulate`, which is the plainest. `unroll`, `hands` and `next` build on its findings,
//! and the others stand alone.
//!
//! To add an analysis:
//!
//! 1. Write a module here, with a struct of options that implements [`Analysis`](analysis::Analysis).
//! 2. Add a variant to `Command`, with the options that it takes, and one to `Findings`.
//! 3. Follow the compiler to each `match` on those two. The one in `dispatch` joins them.
//! 4. Export the types of its findings from `analysis` and from the crate's `findings` module.

pub mod analysis;
pub mod figures;
pub mod table_options;

pub mod breakdown;
pub mod count;
pub mod flops;
pub mod graph;
pub mod hands;
pub mod list;
pub mod matches;
pub mod next;
pub mod ordering;
pub mod pot_odds;
pub mod pots;
pub mod query;
pub mod rank;
pub mod review;
pub mod rollout;
pub mod rules;
pub mod simulate;
pub mod unroll;
