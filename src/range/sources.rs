//! The texts that one range is read from: the user's own, and each named range and file in it.
//!
//! They are laid end to end, so that a plain span says both which text a character is from and where.
//! If `$value` is `QQ+,AK`:
//!
//! ```text
//!   text    JJ,$value QQ+,AK
//!   byte    0  3      10  14
//! ```
//!
//! So the span `14..16` is the `AK` in `$value`, and an error there is shown at `3..9`.

use std::fmt;
use std::sync::Arc;

use super::source_char::TextSpan;
use crate::error::{Error, ErrorKind, Field};
use crate::text;

/// Characters of a term that a notice repeats.
const QUOTED_CHARACTERS: usize = 40;

/// What a range refers to for more text.
#[derive(Clone, Debug, PartialEq)]
pub enum Reference {
    /// `$name`, without the `$`.
    Name(Arc<str>),
    /// `@FILE`, without the `@`.
    File(Arc<str>),
}

impl Reference {
    pub fn is_same_as(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Name(one), Self::Name(other)) => one.eq_ignore_ascii_case(other),
            _ => self == other,
        }
    }
}

impl fmt::Display for Reference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Name(name) => write!(f, "${name}"),
            Self::File(path) => write!(f, "@{}", text::printable(path)),
        }
    }
}

/// The text of a named range or a file.
#[derive(Clone)]
pub struct IncludedText {
    pub reference: Reference,
    /// Where it was first referred to, which is in an earlier text.
    referred_at: TextSpan,
    pub start: usize,
    pub text: Arc<str>,
}

impl IncludedText {
    pub fn span(&self) -> TextSpan {
        self.start..self.start + self.text.len()
    }

    /// A span that starts in this text, counted from the text's own first byte.
    fn local(&self, span: &TextSpan) -> TextSpan {
        let end = span.end.clamp(span.start, self.span().end);
        span.start - self.start..end - self.start
    }
}

pub struct Sources {
    own: Arc<str>,
    /// Each text once, however often it is referred to.
    included: Vec<IncludedText>,
    /// Each reference in the user's own text, from left to right.
    own_references: Vec<(TextSpan, IncludedText)>,
}

impl Sources {
    pub fn new(own: Arc<str>) -> Self {
        Self {
            own,
            included: Vec::new(),
            own_references: Vec::new(),
        }
    }

    /// The text that the user wrote, which starts at byte 0.
    pub fn own(&self) -> &Arc<str> {
        &self.own
    }

    pub fn find(&self, reference: &Reference) -> Option<IncludedText> {
        let mut texts = self.included.iter();
        texts
            .find(|known| known.reference.is_same_as(reference))
            .cloned()
    }

    pub fn note_reference(&mut self, span: &TextSpan, included: &IncludedText) {
        if span.start < self.own.len() {
            self.own_references.push((span.clone(), included.clone()));
        }
    }
    pub fn own_references(&self) -> &[(TextSpan, IncludedText)] {
        &self.own_references
    }

    pub fn file_count(&self) -> usize {
        let is_file = |known: &&IncludedText| matches!(known.reference, Reference::File(_));
        self.included.iter().filter(is_file).count()
    }

    pub fn add(
        &mut self,
        reference: Reference,
        referred_at: TextSpan,
        text: Arc<str>,
    ) -> IncludedText {
        let end = self
            .included
            .last()
            .map_or(self.own.len(), |last| last.span().end);
        let included = IncludedText {
            reference,
            referred_at,
            // The gap keeps an empty span at the end of one text out of the next.
            start: end + 1,
            text,
        };
        self.included.push(included.clone());
        included
    }

    /// The text in which the span starts, unless that is the user's own.
    fn holder_of(&self, span: &TextSpan) -> Option<&IncludedText> {
        self.included.iter().rfind(|text| text.start <= span.start)
    }

    pub fn text_at(&self, span: &TextSpan) -> &str {
        let text = match self.holder_of(span) {
            Some(holder) => holder.text.get(holder.local(span)),
            None => self.own.get(span.clone()),
        };
        text.unwrap_or("")
    }

    /// A term as a notice names it: `` `AK` in $value ``.
    pub fn quote(&self, span: &TextSpan) -> String {
        let term = text::shortened(self.text_at(span), QUOTED_CHARACTERS);
        match self.holder_of(span) {
            Some(holder) => format!("`{term}` in {}", holder.reference),
            None => format!("`{term}`"),
        }
    }

    /// Moves an error to where the user can see it: into its file, or to the name that led to it.
    pub fn place(&self, error: Error) -> Error {
        let Some(span) = error.span().filter(|_| error.field().is_none()) else {
            return error;
        };
        match error.kind() {
            ErrorKind::Input => {}
            // These are no fault of any text.
            ErrorKind::System => return Error::system(error.message()),
            ErrorKind::Interrupted => return Error::interrupted(),
        }

        let Some(holder) = self.holder_of(&span) else {
            return Error::at(span.start..span.end.min(self.own.len()), error.message());
        };
        match &holder.reference {
            Reference::File(path) => Error::at(holder.local(&span), error.message())
                .in_text(Field::File(path.to_string()), &holder.text),
            Reference::Name(name) => {
                let message = format!("in ${name}: {}", error.message());
                self.place(Error::at(holder.referred_at.clone(), message))
            }
        }
    }
}

/// Once there are this many notices, those that a long range could repeat for each term are dropped.
const ENOUGH_NOTICES: usize = 20;

#[derive(Clone, Debug, Default)]
pub struct Notices(Vec<String>);

impl Notices {
    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn add(&mut self, notice: String) {
        self.0.push(notice);
    }

    pub fn add_if_room(&mut self, notice: String) {
        if self.count() < ENOUGH_NOTICES {
            self.add(notice);
        }
    }

    /// The notices in order. One that repeats the one before it is left out.
    pub fn into_list(mut self) -> Vec<String> {
        self.0.dedup();
        self.0
    }
}
