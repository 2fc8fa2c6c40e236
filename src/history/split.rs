//! Cutting a file into its hands as it is read, so that it never has to be held whole.
//!
//! A hand runs from its own start to the next one's. So a hand that is cut short, or is followed by
//! rubbish, spoils no other.

use std::collections::VecDeque;
use std::io::Read;
use std::sync::Arc;

use super::formats::{self, ipoker, ohh, phh};
use super::record::HandRecord;
use super::text::TextReader;
use crate::error::{Error, Result};
use crate::input::{self, BlockReader};
use crate::{limits, text};

#[derive(Clone, Debug)]
enum FileKind {
    /// Any of the sites that tell a hand line by line, even several in one file.
    Lines,
    /// With the latest session.
    IPoker(Arc<ipoker::Session>),
    /// One hand, or a table for each.
    Phh {
        has_tables: bool,
    },
    Ohh,
}

impl FileKind {
    fn of(first_block: &str) -> Self {
        let start = first_block.trim_start();
        if start.starts_with(['{', '[']) && start.contains(ohh::KEY) {
            Self::Ohh
        } else if ipoker::SESSION_STARTS.iter().any(|tag| start.contains(tag))
            && start.contains("<gametype")
        {
            Self::IPoker(Arc::default())
        } else if phh::is_in_format(start) {
            Self::Phh {
                has_tables: phh::has_tables(start),
            }
        } else {
            Self::Lines
        }
    }

    /// The offsets at which a hand starts, or a session.
    fn starts_in(&self, text: &str) -> Vec<usize> {
        let offsets_of = |word| text.match_indices(word).map(|(at, _)| at);
        match self {
            Self::Lines => starts_of_lines(text, |line| formats::opened_by(line.trim()).is_some()),
            &Self::Phh { has_tables } => {
                starts_of_lines(text, |line| has_tables && phh::starts_hand(line))
            }
            Self::Ohh => offsets_of(ohh::KEY)
                .filter(|&at| text[at + ohh::KEY.len()..].trim_start().starts_with(':'))
                .map(|at| text[..at].trim_end().strip_suffix('{').map_or(at, str::len))
                .collect(),
            Self::IPoker(_) => {
                let mut starts: Vec<usize> = offsets_of(ipoker::HAND_START)
                    .chain(ipoker::SESSION_STARTS.into_iter().flat_map(offsets_of))
                    .collect();
                starts.sort_unstable();
                starts
            }
        }
    }
}

fn starts_of_lines(text: &str, is_start: impl Fn(&str) -> bool) -> Vec<usize> {
    let mut starts = Vec::new();
    let mut offset = 0;
    for line in text.split_inclusive('\n') {
        // Files that were joined together have a byte order mark where each began.
        let unmarked = line.trim_start_matches('\u{feff}');
        offset += line.len();
        if is_start(unmarked) {
            starts.push(offset - unmarked.len());
        }
    }
    starts
}

/// One hand, not yet read.
#[derive(Clone, Debug)]
pub struct HandText {
    /// The line of the file on which it starts, and its place among the file's hands. Both are from 1.
    pub line: usize,
    pub number: usize,
    kind: FileKind,
    text: String,
}

impl HandText {
    pub fn bytes(&self) -> usize {
        self.text.len()
    }

    pub fn read(&self) -> Result<HandRecord> {
        if self.text.len() > limits::HAND_BYTES {
            let limit = text::megabytes(limits::HAND_BYTES);
            return Err(Error::input(format!(
                "it is longer than the limit of {limit}"
            )));
        }
        match &self.kind {
            FileKind::IPoker(session) => ipoker::read(&self.text, session),
            &FileKind::Phh { has_tables } => phh::read(&self.text, has_tables),
            FileKind::Ohh => ohh::read(&self.text),
            FileKind::Lines => {
                let header = self.text.lines().next().unwrap_or_default();
                let format =
                    formats::opened_by(header.trim()).expect("a hand starts at its header");
                TextReader::read(format, &self.text)
            }
        }
    }
}

/// The hands of a stream, in order. An error is one of reading it, and is the last item.
pub struct HandTexts<R> {
    /// `None` once the stream has ended.
    blocks: Option<BlockReader<R>>,
    kind: Option<FileKind>,
    /// The text since the latest start, and the line on which that is.
    open: String,
    open_line: usize,
    /// Whether the open text is a hand, and not what comes before the first.
    is_in_hand: bool,
    /// The lines of the open text that were dropped because it is too long.
    dropped_lines: usize,
    ready: VecDeque<HandText>,
    hands: usize,
}

impl<R: Read> HandTexts<R> {
    pub fn new(stream: R) -> Self {
        Self {
            blocks: Some(BlockReader::new(stream)),
            kind: None,
            open: String::new(),
            open_line: 1,
            is_in_hand: false,
            dropped_lines: 0,
            ready: VecDeque::new(),
            hands: 0,
        }
    }

    fn take_block(&mut self, block: &str) {
        // A hand that was copied from a web page has blanks that do not break.
        let block = &block.replace('\u{a0}', " ");
        let kind = self.kind.get_or_insert_with(|| FileKind::of(block));
        let mut taken = 0;
        for start in kind.starts_in(block) {
            self.extend_open(&block[taken..start]);
            self.close();
            self.is_in_hand = true;
            taken = start;
        }
        self.extend_open(&block[taken..]);
    }

    fn extend_open(&mut self, text: &str) {
        if self.open.len() > limits::HAND_BYTES {
            self.dropped_lines += line_breaks(text);
        } else {
            self.open += text;
        }
    }

    fn close(&mut self) {
        let text = std::mem::take(&mut self.open);
        let line = self.open_line;
        self.open_line += line_breaks(&text) + std::mem::take(&mut self.dropped_lines);

        match &mut self.kind {
            Some(FileKind::IPoker(session))
                if ipoker::SESSION_STARTS
                    .iter()
                    .any(|tag| text.starts_with(tag)) =>
            {
                *session = Arc::new(ipoker::Session::read(&text));
            }
            // A file of one PHH hand has no line that starts it.
            Some(kind)
                if self.is_in_hand || matches!(kind, FileKind::Phh { has_tables: false }) =>
            {
                self.hands += 1;
                self.ready.push_back(HandText {
                    line,
                    number: self.hands,
                    kind: kind.clone(),
                    text,
                });
            }
            Some(_) | None => {}
        }
    }
}

impl<R: Read> Iterator for HandTexts<R> {
    type Item = Result<HandText>;

    fn next(&mut self) -> Option<Result<HandText>> {
        while self.ready.is_empty() {
            match self.blocks.as_mut()?.next_block() {
                Ok(Some(block)) => self.take_block(&block),
                Ok(None) => {
                    self.blocks = None;
                    self.close();
                }
                Err(cause) => {
                    self.blocks = None;
                    return Some(Err(input::unreadable(&cause)));
                }
            }
        }
        self.ready.pop_front().map(Ok)
    }
}

fn line_breaks(text: &str) -> usize {
    text.bytes().filter(|&byte| byte == b'\n').count()
}
