//! A stream as lines of text, each given as soon as its `\n` arrives.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytes;

use super::decode::{decode, without_utf16};
use crate::error::{Error, Result};
use crate::text;

/// As much as a pipe holds.
const BUFFER_BYTES: usize = 1 << 16;

/// Reads lines from a stream, holding no more of it than the limit on one line.
pub struct LineReader<R> {
    stream: BufReader<DecodeReaderBytes<R, Vec<u8>>>,
    /// Bytes in a line, with its ending.
    limit: usize,
    /// Lines that are read and not yet given.
    ready: VecDeque<String>,
}

impl<R: Read> LineReader<R> {
    pub fn new(stream: R, limit: usize) -> Self {
        Self {
            stream: BufReader::with_capacity(BUFFER_BYTES, without_utf16(stream)),
            limit,
            ready: VecDeque::new(),
        }
    }

    /// The next line without its ending, or `None` at the end of the stream.
    ///
    /// The inner error is for a line that is too long. It is skipped, and reading can go on.
    pub fn next_line(&mut self) -> io::Result<Option<Result<String>>> {
        while self.ready.is_empty() {
            let mut bytes = Vec::new();
            let mut head = self.stream.by_ref().take(self.limit as u64 + 1);
            head.read_until(b'\n', &mut bytes)?;

            if bytes.is_empty() {
                return Ok(None);
            }
            if bytes.len() > self.limit {
                if !bytes.ends_with(b"\n") {
                    self.stream.skip_until(b'\n')?;
                }
                return Ok(Some(Err(self.too_long())));
            }
            // Decoding takes a while to start, so the whole lines that have already come go along.
            let at_hand = self.stream.buffer();
            let whole_lines = at_hand[..at_hand.len().min(self.limit)]
                .iter()
                .rposition(|&byte| byte == b'\n');
            let more = whole_lines.map_or(0, |end| end + 1);
            bytes.extend_from_slice(&at_hand[..more]);
            self.stream.consume(more);
            for line in decode(&bytes).lines() {
                // Files that were joined each bring their byte order mark.
                self.ready
                    .push_back(line.trim_start_matches('\u{feff}').to_owned());
            }
        }
        Ok(self.ready.pop_front().map(Ok))
    }

    /// Whether the next line is there without a wait.
    pub fn has_line_at_hand(&self) -> bool {
        !self.ready.is_empty()
    }

    fn too_long(&self) -> Error {
        let limit = text::megabytes(self.limit);
        Error::input(format!("the line is longer than the limit of {limit}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LIMIT: usize = 16;

    /// Each line, or `None` for one that is too long.
    fn lines_of(bytes: &[u8]) -> Vec<Option<String>> {
        let mut reader = LineReader::new(bytes, LIMIT);
        let mut lines = Vec::new();
        while let Some(line) = reader.next_line().unwrap() {
            lines.push(line.ok());
        }
        lines
    }

    #[test]
    fn lines_are_the_same_however_they_were_saved() {
        let marked = "\u{feff}José\r\n\r\nAK\r\n".encode_utf16();
        let unmarked = marked.clone().skip(1);
        for bytes in [
            "José\n\nAK".into(),
            "\u{feff}José\r\rAK\r".into(),
            b"Jos\xe9\r\n\r\nAK\r\n\x1a".to_vec(),
            marked.clone().flat_map(u16::to_le_bytes).collect(),
            marked.flat_map(u16::to_be_bytes).collect(),
            unmarked.clone().flat_map(u16::to_le_bytes).collect(),
            unmarked.flat_map(u16::to_be_bytes).collect(),
        ] {
            let wanted = ["José", "", "AK"].map(|line| Some(line.to_owned()));
            assert_eq!(lines_of(&bytes), wanted, "{bytes:x?}");
        }
    }

    #[test]
    fn only_the_line_that_is_too_long_is_lost() {
        for length in [LIMIT, 3 * LIMIT] {
            let stream = format!("{}\nAK\n", "x".repeat(length));
            assert_eq!(lines_of(stream.as_bytes()), [None, Some("AK".to_owned())]);
        }
    }
}
