//! The sweep: two seats in any game, at a cost that follows the sum of their ranges and not the
//! product.
//!
//! On one board, each hand has a *level*: 0 for the weakest strength there, 1 for the next, and so
//! on. One range is *counted* and the other *asked*. Go up through the levels, and add each counted
//! hand to running totals: one for all hands, and one for each card, pair and triple that it holds.
//! On reaching an asked hand, the totals hold just the hands that it beats. Of those, the ones that
//! share no card with it are
//!
//! ```text
//! all  -  those with each of its cards  +  each pair  -  each triple  +  the hand itself
//! ```
//!
//! That is 16 look-ups for four cards, however wide the counted range is. It is right because a
//! counted hand is in the total of every subset of the cards that the two have in common. With no
//! card in common, that is the empty subset alone, and it counts once. With any, there are as many
//! even subsets as odd ones, and it cancels out.
//!
//! Say that `AsAhKsQd` beats `AsAhJcTc`, `KsJdTd9d` and `8c7c6d5d`. The total is 3. The cards `As`,
//! `Ah` and `Ks` have 1 each, and the pair `AsAh` has 1. So it beats 3 - 3 + 1 = 1 legal hand.
//!
//! Asking again once its own level has been added gives its ties, and again at the end its losses.
//!
//! - **Stud** is the same with no board. A player's "range" is every set of cards that can still
//!   come: 163,185 sets of four on third street, in place of 18 billion deals.
//! - **A split pot** is a sum of sweeps, each over hands whose lows compare in one way.
//! - **Weights** are totalled as whole numbers, so a hand that cancels out leaves no rounding error.
//!
//! The modules, in the order to read them:

/// The two ranges as lists.
mod sides;

/// The running totals.
mod totals;

/// One pass up the levels.
mod pass;

/// The levels of both ranges on a runout.
mod grader;

/// One runout: its levels, and then its passes.
mod on_runout;

/// A quicker way for hands of two cards.
mod two_cards;

/// That way, for every flop of a range with a filter.
mod filtered_flops;

/// When the sweep applies, and what it costs.
mod method;

pub use grader::{Grader, GraderScratch};
pub use method::{plan, plan_with_flop_filter};
pub use sides::{Even, GradedHand, IndexedHand, MAX_CARDS, Sides};
pub use totals::SubsetTotals;
