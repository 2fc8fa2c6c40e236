//! Every method against a naive twin that tries each deal, and against each other.

mod brute_force;
mod contests;
mod exact;
mod sampled;
mod spots;
mod wide_spots;
