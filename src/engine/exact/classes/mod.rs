//! Hold'em and Omaha before the flop, by classes of boards.
//!
//! Two hold'em hands can meet 1,712,304 boards, but most of what tells boards apart does not
//! matter. Only a suit that a board holds three times or more can make a flush, and a board has at
//! most one such suit. So the result of a set of hands is a sum of five *terms*:
//!
//! - The *plain term* is their result over all boards as if flushes did not count. For that only a
//!   board's ranks matter, so the boards fall into 6,175 classes.
//! - The *suit term* of each suit is the change that its flushes make, on the boards that hold it
//!   three times or more: their true result, less the one that the plain term gave them.
//!
//! Take `AsAh` against `JdTd`. The plain term counts the class `K-9-7-4-2` as 4^5 = 1,024 wins for
//! the aces. The diamond term comes to the class "`Kd 9d 7d`, with a four and a deuce of other
//! suits", which holds 3 * 3 = 9 of those boards. It takes 9 wins from the aces and gives them to
//! the flush.
//!
//! The gain for ranges is that terms are shared. A plain term depends only on the hands' ranks, so
//! all 96 deals of `AA` against `JT` have the same one. A suit term depends also on which of those
//! ranks are in the suit, but not on the suit's name. Each term is worked out once, when a deal
//! first needs it, and a deal then costs five look-ups.
//!
//! The modules, in the order to read them:

/// The classes of boards, and how many real boards each holds.
mod boards;

/// One term, summed from those strengths.
mod term;

/// Which hands share their strengths, and which deals share their terms.
mod census;

/// The method: its plan, its stores of shared values and its steps.
mod method;
/// The same idea for one hand against a range on a flop.
pub mod one_hand;

pub use boards::BoardClasses;
pub use method::plan;
