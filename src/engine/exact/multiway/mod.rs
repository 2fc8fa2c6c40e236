//! Up to six hold'em ranges one board at a time, with the widest counted and the others walked.
//!
//! On a board, every combo is scored once and given a *level*: 0 for the weakest strength there,
//! 1 for the next, and so on. One range is then *counted*: for each level, we total the weight of
//! its combos below that level, over all of them and again over those that hold each card.
//!
//! The other ranges are *walked*, hand by hand. The weight that a walked hand beats is the total
//! below its level, less the totals for its two cards. That takes off the combo of those very two
//! cards twice, so it is added back once.
//!
//! On `Kd7c2h9s4d`, let the counted range be `AK` and `QQ`: 12 and 6 combos. The walked hand `AsAh`
//! is above all 18. Three of them hold `As`, three hold `Ah` and none holds both, so it beats
//! 18 - 3 - 3 + 0 = 12. That takes four look-ups however wide the counted range is. With several
//! walked hands, the best of them gives the level and all their cards are taken off.
//!
//! Taking a heavy combo off a total would wipe out the light ones beside it, as a float has only
//! 16 digits. So a counted range with weights of very different size is taken in bands of like weight.
//!
//! The cost is the product of the walked ranges. So for two or three wide ranges, the
//! [sweep](super::sweep) and the [trio](super::trio) are quicker.
//!
//! The modules, in the order to read them:

/// The counted range's totals on a board.
mod totals;

/// All the ranges on one board, and the walk over them.
mod board;

/// The method: its plan, its steps and its tallies.
mod method;

pub use method::plan;
