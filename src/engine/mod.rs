//! Dealing, showdowns and tallies. The engine reads no text and touches no file.
//!
//! An analysis describes a spot as a [`Table`] and calls [`solve`], which counts every deal or
//! samples them, and returns an [`Outcome`]. To see the deals in more detail than their sum, the
//! analysis passes a [`Partition`], which sorts them into cells. One that wants every card is
//! shown the deals themselves, by `observed`.
//!
//! The modules are listed in the order to read them. Each uses only those before it.

// Running work on threads.
mod control;
mod pool;

// What is dealt.

mod prizes;

mod table;

mod setup;

// What comes of a deal.
mod estimate;
mod tally;

mod cells;

mod hand_totals;

mod showdown;

mod counter;

mod known;

// Answering a question.
mod cost;

mod goal;

mod exact;

mod sampled;

mod solve;

// Runs that do not come down to one tally.
mod evolve;
mod graph;
mod matchup;
mod observed;
mod rollout;

// From equities to decisions.
mod solver;

mod bet;
mod icm;
mod shove;

#[cfg(test)]
mod tests;

pub use bet::{Assessed, BETTOR, BetGame, CALLER, HandOutlook, Stakes};
pub use matchup::{Matchup, SuitClass};
pub use solver::{Choices, Plays, Solved, Solver};

pub use cells::{CellKey, Partition, Rows, Tallies};
pub use control::{Cancel, Control, gcd};
pub use cost::{EXACT_BUDGET, SECOND};
pub use estimate::{Estimate, LARGEST_ERROR, Moments, Z95};
pub use evolve::Evolution;
pub use goal::{Errors, FIRM_SAMPLES, Goal, Precision, RowError, Stop};
pub use graph::{Distribution, GraphRun, Lookahead};
pub use icm::{Payouts, chances_by_place, values_in_a_field};
pub use known::KnownHands;
pub use observed::{
    CountedDeals, DealBatch, EquitySource, Knowledge, Observe, SampledDeals, Showdowns, Sight,
    StreetAnswer, StreetEquities, WantedCards,
};
pub use prizes::{Contest, Prizes, SidePot};
pub use rollout::{BoardPick, DealtHand, Estimator, Experiment, RolloutHand, Showdown, TrueChance};
pub use sampled::{ShownDeal, variance_of_a_deal};
pub use shove::{
    Blinds, Decision, HANDS as STARTING_HANDS, Measured, Seats, ShoveGame, ShoveRules,
    starting_hands,
};
pub use solve::{Checkpoint, Outcome, exact_cost, solve, solve_with_preview};
pub use table::{DrawId, Owner, SeatFilter, Table};
pub use tally::{Stat, Tally};
