//! What `ordering` prints, which `--ordering` reads back.

use std::io::{self, Write};

use crate::questions::ordering::OrderingList;

/// One class a line, best first.
pub fn write(ordering: &OrderingList, out: &mut dyn Write) -> io::Result<()> {
    for class in &ordering.classes {
        writeln!(out, "{class}")?;
    }
    Ok(())
}
