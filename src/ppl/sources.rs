//! The texts of the files that are loaded together.
//!
//! They are joined into one text, so that one number names any byte or line. The main file comes
//! first, and so keeps its own numbers, though it is read last.

use std::ops::Range;

use crate::error::{Error, Field};

/// One file as it was loaded.
pub struct RuleText {
    pub path: String,
    pub text: String,
}

#[derive(Default)]
pub struct RuleSources {
    pub joined: String,
    files: Vec<SourceFile>,
}

struct SourceFile {
    path: String,
    bytes: Range<usize>,
    lines_before: usize,
}

/// A line as a user would look for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LinePlace {
    /// `None` for the main file.
    pub file: Option<String>,
    pub line: usize,
}

impl RuleSources {
    pub fn new(main: RuleText, further: Vec<RuleText>) -> Self {
        let mut sources = Self::default();
        let mut lines_before = 0;
        for RuleText { path, text } in [main].into_iter().chain(further) {
            if !sources.files.is_empty() {
                sources.joined.push('\n');
            }
            let bytes = sources.joined.len()..sources.joined.len() + text.len();
            sources.files.push(SourceFile {
                path,
                bytes,
                lines_before,
            });
            lines_before += text.split('\n').count();
            sources.joined += &text;
        }
        sources
    }

    /// The bytes of each file, in the order in which their definitions replace each other.
    pub fn in_loading_order(&self) -> impl Iterator<Item = Range<usize>> {
        let further = self.files.iter().skip(1);
        further
            .chain(self.files.first())
            .map(|file| file.bytes.clone())
    }

    pub fn place_of(&self, line: usize) -> LinePlace {
        let further = self
            .files
            .iter()
            .skip(1)
            .rfind(|file| file.lines_before < line);
        LinePlace {
            file: further.map(|file| file.path.clone()),
            line: line - further.map_or(0, |file| file.lines_before),
        }
    }

    /// Names the file that the error is in, unless it has its place already.
    pub fn placed(&self, error: Error) -> Error {
        let span = error.span().filter(|_| error.field().is_none());
        let start = span.as_ref().map_or(0, |span| span.start);
        let Some(file) = self.files.iter().rfind(|file| file.bytes.start <= start) else {
            return error;
        };
        let offset = file.bytes.start;
        let error = match span {
            Some(span) if offset > 0 => {
                Error::at(span.start - offset..span.end - offset, error.message())
            }
            _ => error,
        };
        error.in_text(
            Field::File(file.path.clone()),
            &self.joined[file.bytes.clone()],
        )
    }
}
