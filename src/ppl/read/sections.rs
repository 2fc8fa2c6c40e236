//! Cutting a rule file into its functions and lists, in either dialect.
//!
//! ```text
//! modern             old
//!
//! ##listBig##        custom
//! AA KK              NEW LIST 1
//! ##f$preflop##      AA KK
//! WHEN listBig ...   END LIST
//!                    preflop
//!                    WHEN IsList1 ...
//! ```
//!
//! A section's body is first taken to run to the end of the file. The next header cuts it short.

use std::ops::Range;

use super::dialect::{PplDialect, modern_name};
use crate::error::{Error, Result};
use crate::game::Street;
use crate::ppl::program::BARE_RULES;
use crate::ppl::token::{has_prefix, without_comments};

/// What a modern header starts and ends with.
const HEADER_MARK: &str = "##";
/// Sections that hold no rules.
const SKIPPED_SECTIONS: [&str; 3] = ["notes", "dll", "f$debug"];

pub struct Outline {
    pub dialect: PplDialect,
    pub sections: Vec<FileSection>,
}

pub struct FileSection {
    pub name: String,
    pub kind: SectionKind,
    pub header: Range<usize>,
    pub body: Range<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SectionKind {
    RuleFunction,
    List,
}

/// The sections of the file that has these bytes of the text.
pub fn outline(text: &str, file: Range<usize>) -> Result<Outline> {
    let source = &text[..file.end];
    let own_lines = || lines(&source[file.start..], file.start);
    if own_lines().any(|line| is_modern_header(line.text)) {
        return Ok(Outline {
            dialect: PplDialect::Modern,
            sections: modern_sections(source, file.start)?,
        });
    }

    // The lines before `custom` are a bot's settings, and hold no rules.
    if let Some(custom) = own_lines().find(|line| is_custom(line.text)) {
        return Ok(Outline {
            dialect: PplDialect::Old,
            sections: old_sections(source, custom.bytes.end)?,
        });
    }

    let whole_file = FileSection {
        name: BARE_RULES.to_owned(),
        kind: SectionKind::RuleFunction,
        header: file.start..file.start,
        body: file,
    };
    Ok(Outline {
        dialect: PplDialect::Modern,
        sections: vec![whole_file],
    })
}

struct SourceLine<'a> {
    /// With no blanks at its end.
    text: &'a str,
    /// All its bytes in the file, with its line break.
    bytes: Range<usize>,
}

/// The lines of a text that starts at byte `offset` of the file.
fn lines(text: &str, offset: usize) -> impl Iterator<Item = SourceLine<'_>> {
    let mut end = offset;
    text.split_inclusive('\n').map(move |line| {
        let start = end;
        end += line.len();
        SourceLine {
            text: line.trim_end(),
            bytes: start..end,
        }
    })
}

fn is_modern_header(line: &str) -> bool {
    line.strip_prefix(HEADER_MARK)
        .is_some_and(|rest| rest.starts_with(char::is_alphanumeric))
}

fn is_custom(line: &str) -> bool {
    let code = line.split_once("//").map_or(line, |(code, _)| code);
    code.trim().eq_ignore_ascii_case("custom")
}

/// Ends the last section at this byte, unless it has ended already.
fn close_last(sections: &mut [FileSection], at: usize) {
    if let Some(last) = sections.last_mut() {
        last.body.end = last.body.end.min(at);
    }
}

/// The sections from byte `start` on.
fn modern_sections(source: &str, start: usize) -> Result<Vec<FileSection>> {
    let mut sections = Vec::new();
    for line in lines(&source[start..], start) {
        let Some(after_mark) = line.text.strip_prefix(HEADER_MARK) else {
            continue;
        };
        close_last(&mut sections, line.bytes.start);

        let header = line.bytes.start..line.bytes.start + line.text.len();
        let Some((name, rest_of_line)) = after_mark.split_once(HEADER_MARK) else {
            return Err(Error::at(header, "a header ends with ##"));
        };
        if is_skipped(name) {
            continue;
        }

        let name = name.trim();
        let kind = if has_prefix(name, "list") {
            SectionKind::List
        } else {
            SectionKind::RuleFunction
        };
        sections.push(FileSection {
            name: name.to_owned(),
            kind,
            body: header.end - rest_of_line.len()..source.len(),
            header,
        });
    }

    if let Some(nameless) = sections.iter().find(|section| section.name.is_empty()) {
        return Err(Error::at(
            nameless.header.clone(),
            "a header needs a name, as in ##f$preflop##; start a comment with //",
        ));
    }
    Ok(sections)
}

fn is_skipped(name: &str) -> bool {
    let is_date = name.starts_with(|c: char| c.is_ascii_digit());
    is_date
        || SKIPPED_SECTIONS
            .iter()
            .any(|skipped| name.trim().eq_ignore_ascii_case(skipped))
}

/// What a line is in the old dialect.
enum OldLine {
    Blank,
    Opens(SectionKind, String),
    /// `END LIST`, `END SYMBOL`, or the title `LISTS` or `SYMBOLS`.
    Closes,
    Content,
}

impl OldLine {
    /// A line with more words than `NEW LIST 7` is content.
    const MAX_WORDS: usize = 3;

    fn of(line: &str) -> Self {
        let words: Vec<&str> = line.split_whitespace().take(Self::MAX_WORDS + 1).collect();
        let lower: Vec<String> = words.iter().map(|word| word.to_ascii_lowercase()).collect();
        let lower: Vec<&str> = lower.iter().map(String::as_str).collect();

        match lower[..] {
            [] => Self::Blank,
            [word]
                if Street::WITH_BOARD
                    .iter()
                    .any(|street| street.name() == word) =>
            {
                Self::Opens(SectionKind::RuleFunction, format!("f${word}"))
            }
            ["new", "list", number] => {
                Self::Opens(SectionKind::List, modern_name(&format!("islist{number}")))
            }
            ["new", "symbol", _] => Self::Opens(SectionKind::RuleFunction, modern_name(words[2])),
            ["end", "list" | "symbol"] | ["lists" | "symbols"] => Self::Closes,
            _ => Self::Content,
        }
    }
}

/// The sections from byte `start` on.
fn old_sections(source: &str, start: usize) -> Result<Vec<FileSection>> {
    let clean = without_comments(&source[start..], start)?;

    let mut sections: Vec<FileSection> = Vec::new();
    for SourceLine { text, bytes } in lines(&clean, start) {
        match OldLine::of(text) {
            OldLine::Blank => {}
            OldLine::Opens(kind, name) => {
                close_last(&mut sections, bytes.start);
                sections.push(FileSection {
                    name,
                    kind,
                    body: bytes.end..source.len(),
                    header: bytes,
                });
            }
            OldLine::Closes => close_last(&mut sections, bytes.start),
            OldLine::Content => {
                let is_in_section = sections
                    .last()
                    .is_some_and(|last| last.body.end >= bytes.end);
                if !is_in_section {
                    return Err(Error::at(
                        bytes,
                        "this line is in no street, list or symbol",
                    ));
                }
            }
        }
    }
    Ok(sections)
}
