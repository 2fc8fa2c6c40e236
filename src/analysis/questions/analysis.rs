//! The two steps of every analysis.

use crate::analysis::context::Context;
use crate::analysis::prepared::PreparedRequest;
use crate::analysis::reporter::{Notes, Reporter};
use crate::error::Result;

/// The typed options of one question, which can answer it.
pub trait Analysis: Sized {
    /// What it finds, whole or so far.
    type Findings;

    /// Turns the request into options: checked, and with their defaults filled in.
    ///
    /// The order of the checks decides which of several faults the user hears of.
    fn read(prepared: &PreparedRequest, notes: &mut Notes) -> Result<Self>;

    /// Does the work. A long run offers its findings so far to the reporter, and once it is
    /// cancelled it returns what it has.
    fn run(
        self,
        context: &Context,
        reporter: &mut Reporter<Self::Findings>,
    ) -> Result<Self::Findings>;
}
