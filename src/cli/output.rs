//! What the program gives back: its output, its error stream and its exit status.

use std::io::{self, BufWriter, Write};

use crate::error::{Error, ErrorKind, Result};
use crate::report::{Block, Sheet};

/// How the program ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Done,
    SystemFailure,
    BadInput,
    Interrupted,
}

impl Exit {
    pub fn code(self) -> u8 {
        match self {
            Self::Done => 0,
            Self::SystemFailure => 1,
            Self::BadInput => 2,
            // As shells report it: 128 and the number of SIGINT.
            Self::Interrupted => 130,
        }
    }
}

impl From<ErrorKind> for Exit {
    fn from(kind: ErrorKind) -> Self {
        match kind {
            ErrorKind::Input => Self::BadInput,
            ErrorKind::System => Self::SystemFailure,
            ErrorKind::Interrupted => Self::Interrupted,
        }
    }
}

/// Writes a line to the error stream. If that is gone, there is nowhere to say so.
pub fn tell(line: &str) {
    let _ = writeln!(io::stderr(), "{line}");
}

pub fn tell_warnings(warnings: &[String]) {
    for warning in warnings {
        tell(&format!("warning: {warning}"));
    }
}

pub fn tell_note(note: &str) {
    tell(&format!("note: {note}"));
}

/// Lets `write` write to the standard output, through a buffer.
pub fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    let written = write(&mut out).and_then(|()| out.flush());
    ignore_closed_pipe(written)
}

pub fn print_sheet(sheet: Sheet) -> Result<()> {
    print(|out| writeln!(out, "{}", Block::Sheet(sheet)))
}

/// A closed pipe means that the reader has all it wants, as in `flopwise list '*' | head`.
pub fn ignore_closed_pipe(written: io::Result<()>) -> Result<()> {
    match written {
        Err(cause) if cause.kind() != io::ErrorKind::BrokenPipe => {
            Err(Error::system(format!("cannot write the output: {cause}")))
        }
        _ => Ok(()),
    }
}
