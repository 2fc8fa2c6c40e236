//! Errors that name their cause and their place.
//!
//! An error gathers its place on the way up. The range parser knows only the bytes at fault, and
//! returns `Error::at(4..5, message)`. Its caller knows whose range that was, and adds
//! `.in_text(Field::Range(0), "AA,KX")`. The user then reads:
//!
//! ```text
//! range 1, column 5: message
//!   AA,KX
//!       ^
//! ```
//!
//! The first field to be named is kept. So a fault in the file of an `@FILE` range is placed in
//! that file, and not in the range that led to it.

use std::fmt;
use std::ops::Range;
use std::path::Path;

use crate::text::{self, Excerpt};

/// The result of anything that can meet bad input.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Whose fault an error is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The request, or a file it names, is wrong.
    Input,
    /// Something outside the input failed, such as a full disk.
    System,
    /// The run was cancelled before it had anything to report.
    Interrupted,
}

/// The part of a request that holds a fault.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Field {
    /// A player's range, counted from 0.
    Range(usize),
    /// The board.
    Board,
    /// The dead cards.
    Dead,
    /// Another option, by its name on the command line.
    Option(&'static str),
    /// A file, by its path.
    File(String),
}

impl Field {
    pub(crate) fn file(path: &Path) -> Self {
        Self::File(path.display().to_string())
    }
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Range(seat) => write!(f, "range {}", seat + 1),
            Self::Board => f.write_str("board"),
            Self::Dead => f.write_str("dead cards"),
            Self::Option(name) => f.write_str(name),
            Self::File(path) => f.write_str(&text::printable(path)),
        }
    }
}

/// Why a request could not be answered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Details>);

/// Boxed, so that a `Result` stays small on the paths that succeed.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    kind: ErrorKind,
    /// Safe to print.
    message: String,
    field: Option<Field>,
    span: Option<Range<usize>>,
    excerpt: Option<Excerpt>,
    /// Further errors that were found along with this one.
    others: Vec<Error>,
}

impl Error {
    fn new(kind: ErrorKind, message: &str) -> Self {
        Self(Box::new(Details {
            kind,
            message: text::printable(message),
            field: None,
            span: None,
            excerpt: None,
            others: Vec::new(),
        }))
    }

    /// An error of the kind [`ErrorKind::Input`], such as a [`Resolver`](crate::Resolver) may give.
    pub fn input(message: impl AsRef<str>) -> Self {
        Self::new(ErrorKind::Input, message.as_ref())
    }

    /// Bad input in the option that has this name on the command line.
    pub(crate) fn in_option(name: &'static str, message: impl AsRef<str>) -> Self {
        Self::input(message).in_field(Field::Option(name))
    }

    pub(crate) fn system(message: impl AsRef<str>) -> Self {
        Self::new(ErrorKind::System, message.as_ref())
    }

    pub(crate) fn interrupted() -> Self {
        Self::new(ErrorKind::Interrupted, "stopped before there was a result")
    }

    /// Bad input at these bytes of a text.
    pub(crate) fn at(span: Range<usize>, message: impl AsRef<str>) -> Self {
        Self::input(message).or_at(span)
    }

    /// Marks these bytes, unless the error already has a place.
    pub(crate) fn or_at(mut self, span: Range<usize>) -> Self {
        if self.0.field.is_none() {
            self.0.span.get_or_insert(span);
        }
        self
    }

    /// For a field whose text is these bytes of a larger one: the same fault, placed in that text.
    /// A fault in a file, or one that is not of the input, stays as it is.
    pub(crate) fn inside(self, bytes: Range<usize>) -> Self {
        if matches!(self.field(), Some(Field::File(_))) || self.kind() != ErrorKind::Input {
            return self;
        }
        let shifted = |offset: usize| (bytes.start + offset).min(bytes.end);
        let span = self
            .span()
            .map(|span| shifted(span.start)..shifted(span.end));
        Self::at(span.unwrap_or(bytes), self.message())
    }

    /// Names the field at fault, unless an inner one is named already.
    pub(crate) fn in_field(mut self, field: Field) -> Self {
        self.0.field.get_or_insert(field);
        self
    }

    /// Names the field at fault and quotes the marked part of its text.
    pub(crate) fn in_text(mut self, field: Field, source: &str) -> Self {
        if self.0.field.is_none() {
            self.0.excerpt = self.span().map(|span| Excerpt::new(source, span));
        }
        self.in_field(field)
    }

    /// The first of several errors, carrying the rest, or `Ok` if there are none.
    pub(crate) fn gather(mut errors: Vec<Self>) -> Result<()> {
        if errors.is_empty() {
            return Ok(());
        }
        let mut first = errors.remove(0);
        first.0.others = errors;
        Err(first)
    }

    /// Whose fault this is.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The cause, without its place.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// The part of the request at fault.
    pub fn field(&self) -> Option<&Field> {
        self.0.field.as_ref()
    }

    /// The bytes at fault in that part's text.
    pub fn span(&self) -> Option<Range<usize>> {
        self.0.span.clone()
    }

    /// The error over several lines: its cause, the text at fault marked, and any errors found with it.
    pub fn explain(&self) -> String {
        let mut lines = vec![self.to_string()];
        if let Some(excerpt) = &self.0.excerpt {
            lines.push(format!("  {}", excerpt.text));
            lines.push(format!("  {}", excerpt.marks));
        }
        for other in &self.0.others {
            lines.push(other.explain());
        }
        lines.join("\n")
    }

    /// Where the fault is: `board`, `range 2, column 4` or `open.txt:3:1`.
    fn place(&self) -> Option<String> {
        let field = self.field()?;
        let Some(Excerpt { line, column, .. }) = self.0.excerpt else {
            return Some(field.to_string());
        };
        Some(match field {
            Field::File(_) => format!("{field}:{line}:{column}"),
            _ if line > 1 => format!("{field}, line {line}, column {column}"),
            _ => format!("{field}, column {column}"),
        })
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(place) = self.place() {
            write!(f, "{place}: ")?;
        }
        f.write_str(self.message())
    }
}

impl std::error::Error for Error {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_explanation_marks_the_text_at_fault() {
        let error = Error::at(4..5, "message").in_text(Field::Range(0), "AA,KX");
        assert_eq!(
            error.explain(),
            "range 1, column 5: message\n  AA,KX\n      ^"
        );
    }

    #[test]
    fn the_innermost_place_is_kept() {
        let error = Error::at(3..4, "message")
            .in_text(Field::file(Path::new("open.txt")), "AA\nX")
            .or_at(0..9)
            .in_text(Field::Range(0), "@open.txt");
        assert_eq!(error.to_string(), "open.txt:2:1: message");
        assert_eq!(error.span(), Some(3..4));
    }
}
