//! Errors that name their cause and their place. Depends only on `text`.

use std::fmt;
use std::ops::Range;

use crate::text;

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

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.summary())
    }
}

impl std::error::Error for Error {}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    kind: ErrorKind,
    message: String,
    field: Option<Field>,
    span: Option<Range<usize>>,
    excerpt: Option<text::Excerpt>,
    others: Vec<Error>,
}

impl Error {
    fn new(kind: ErrorKind, message: &str) -> Self {
        let message = text::printable(message);
        Self(Box::new(Details {
            kind,
            message,
            field: None,
            span: None,
            excerpt: None,
            others: Vec::new(),
        }))
    }

    pub(crate) fn input(message: impl AsRef<str>) -> Self {
        Self::new(ErrorKind::Input, message.as_ref())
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

    /// Names the field at fault, unless an inner one is named already.
    pub(crate) fn in_field(mut self, field: Field) -> Self {
        self.0.field.get_or_insert(field);
        self
    }

    /// Names the field at fault and quotes the marked part of its text.
    pub(crate) fn in_text(mut self, field: Field, source: &str) -> Self {
        if self.0.field.is_none() {
            self.0.excerpt = self
                .0
                .span
                .clone()
                .map(|span| text::Excerpt::new(source, span));
        }
        self.in_field(field)
    }

    /// The first of several errors, carrying the rest.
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

    fn summary(&self) -> String {
        let Details {
            message,
            field,
            excerpt,
            ..
        } = &*self.0;
        match (field, excerpt) {
            (None, _) => message.clone(),
            (Some(field), None) => format!("{field}: {message}"),
            (Some(field @ Field::File(_)), Some(at)) => {
                format!("{field}:{}:{}: {message}", at.line, at.column)
            }
            (Some(field), Some(at)) if at.line > 1 => {
                format!("{field}, line {}, column {}: {message}", at.line, at.column)
            }
            (Some(field), Some(at)) => format!("{field}, column {}: {message}", at.column),
        }
    }

    /// The error over several lines: its cause, the text at fault marked, and any errors found with it.
    pub fn explain(&self) -> String {
        let mut lines = vec![self.summary()];
        lines.extend(
            self.0
                .excerpt
                .iter()
                .map(|at| format!("  {}\n  {}", at.text, at.marks)),
        );
        lines.extend(self.0.others.iter().map(Self::explain));
        lines.join("\n")
    }
}
