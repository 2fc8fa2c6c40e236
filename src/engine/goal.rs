//! What a run is asked for: every deal, or enough of a sample.

/// When sampling ends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stop {
    Trials(u64),
    /// Half the width of every seat's 95% interval, as a fraction.
    Precision(f64),
}

/// Whether to count or to sample.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goal {
    /// Exact when that is within the budget, and otherwise sampled.
    Auto(Stop),
    Exact,
    Sampled(Stop),
}
