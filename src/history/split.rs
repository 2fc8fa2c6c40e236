//! Cutting a file into its hands as it is read, so that it never has to be held whole.
//!
//! A hand runs from its own start to the next one's. So a hand that is cut short, or is followed by
//! rubbish, spoils no other.

use std::collections::VecDeque;
use std::io::Read;
use std::sync::Arc;

use super::formats::{self, ipoker, ohh, phh, pokernow, winning_old};
use super::language::check_is_english;
use super::record::HandRecord;
use super::text::TextReader;
use super::time::HandTime;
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
    /// With what the whole log says about the hand.
    PokerNow(pokernow::Table),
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
        } else if pokernow::is_in_format(start) && !start.lines().any(is_header) {
            Self::PokerNow(pokernow::Table::default())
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
            Self::Lines => starts_of_lines(text, is_header),
            Self::PokerNow(_) => Vec::new(),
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

fn is_header(line: &str) -> bool {
    formats::opened_by(line.trim()).is_some()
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
    /// For a format that gives the time before the header.
    time: Option<HandTime>,
}

impl HandText {
    pub fn bytes(&self) -> usize {
        self.text.len()
    }

    pub fn read(&self) -> Result<HandRecord> {
        check_length(&self.text, limits::HAND_BYTES)?;
        match &self.kind {
            FileKind::IPoker(session) => ipoker::read(&self.text, session),
            &FileKind::Phh { has_tables } => phh::read(&self.text, has_tables),
            FileKind::Ohh => ohh::read(&self.text),
            FileKind::PokerNow(table) => pokernow::read(&self.text, table),
            FileKind::Lines => {
                let header = self.text.lines().next().unwrap_or_default();
                let format =
                    formats::opened_by(header.trim()).expect("a hand starts at its header");
                let mut record = TextReader::read(format, &self.text)?;
                record.time = record.time.or(self.time);
                Ok(record)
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
    /// The time that the text before the open hand ended with.
    time_ahead: Option<HandTime>,
    ready: VecDeque<HandText>,
    hands: usize,
    /// What the stream is, should it turn out to have no hands.
    without_hands: NoHands,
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
            time_ahead: None,
            without_hands: NoHands::Unknown,
        }
    }

    /// Why a stream that has ended had no hands. `None` if it had some.
    pub fn why_no_hands(&self) -> Option<&NoHands> {
        (self.hands == 0).then_some(&self.without_hands)
    }

    fn take_block(&mut self, block: &str) -> Result<()> {
        // A hand that was copied from a web page has blanks that do not break.
        let block = &block.replace('\u{a0}', " ");
        let kind = self.kind.get_or_insert_with(|| FileKind::of(block));
        if let FileKind::PokerNow(_) = kind {
            self.open += block;
            return check_length(&self.open, limits::TEXT_BYTES);
        }
        let starts = kind.starts_in(block);
        if starts.is_empty() && self.open.is_empty() && self.hands == 0 {
            self.without_hands = NoHands::of(block);
        }
        let mut taken = 0;
        for start in starts {
            self.extend_open(&block[taken..start]);
            self.close();
            self.is_in_hand = true;
            taken = start;
        }
        self.extend_open(&block[taken..]);
        Ok(())
    }

    fn end(&mut self) -> Result<()> {
        self.blocks = None;
        if !matches!(self.kind, Some(FileKind::PokerNow(_))) {
            self.close();
            return Ok(());
        }
        for hand in pokernow::hands_of(&std::mem::take(&mut self.open))? {
            self.hands += 1;
            self.ready.push_back(HandText {
                line: hand.line,
                number: self.hands,
                kind: FileKind::PokerNow(hand.table),
                text: hand.text,
                time: None,
            });
        }
        Ok(())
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
        let last_line = text.trim_end().lines().next_back();
        let next_time = last_line.filter(|line| line.contains(winning_old::TIME_LINE));
        let time = std::mem::replace(&mut self.time_ahead, next_time.and_then(HandTime::in_line));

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
                    time,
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
            let outcome = match self.blocks.as_mut()?.next_block() {
                Ok(Some(block)) => self.take_block(&block),
                Ok(None) => self.end(),
                Err(cause) => Err(input::unreadable(&cause)),
            };
            if let Err(error) = outcome {
                self.blocks = None;
                return Some(Err(error));
            }
        }
        self.ready.pop_front().map(Ok)
    }
}

/// What a file with no hands is.
#[derive(Clone, Debug)]
pub enum NoHands {
    /// Sites save these beside the hands.
    TournamentSummary,
    InAnotherLanguage(Error),
    Unknown,
}

impl NoHands {
    fn of(start: &str) -> Self {
        if let Err(error) = start
            .lines()
            .try_for_each(|line| check_is_english(line.trim()))
        {
            return Self::InAnotherLanguage(error);
        }
        let start = start.to_ascii_lowercase();
        let has_any = |words: &[&str]| words.iter().any(|word| start.contains(word));
        let is_summary = has_any(&["tournament"])
            && has_any(&["buy-in", "buyin", "buy_in", "prize", "finished"])
            && !has_any(&["fold", "blind", "seat "]);
        if is_summary {
            Self::TournamentSummary
        } else {
            Self::Unknown
        }
    }

    pub fn error(&self) -> Error {
        match self {
            Self::TournamentSummary => {
                Error::input("this is a tournament's summary, which has no hands")
            }
            Self::InAnotherLanguage(error) => error.clone(),
            Self::Unknown => Error::input(
                "this is not a hand history: no line has a hand number and a known game",
            ),
        }
    }
}

fn check_length(text: &str, limit: usize) -> Result<()> {
    if text.len() > limit {
        let limit = text::megabytes(limit);
        return Err(Error::input(format!(
            "it is longer than the limit of {limit}"
        )));
    }
    Ok(())
}

fn line_breaks(text: &str) -> usize {
    text.bytes().filter(|&byte| byte == b'\n').count()
}
