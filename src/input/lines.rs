//! A stream as lines of text, each given as soon as its `\n` arrives.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Chain, Cursor, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::decode::{decode, utf16_by_zeros};
use crate::error::{Error, Result};
use crate::text;

/// The most of a stream that is read to tell whether it is UTF-16.
const START_BYTES: usize = 1024;

/// A stream with the bytes that were read from its start put back.
type Rewound<R> = Chain<Cursor<Vec<u8>>, R>;

/// Reads lines from a stream, holding no more of it than the limit on one line.
pub struct LineReader<R> {
    stream: BufReader<DecodeReaderBytes<Rewound<R>, Vec<u8>>>,
    /// Bytes in a line, with its ending.
    limit: usize,
    /// Lines that are read and not yet given. There are several when a bare `\r` ends lines.
    ready: VecDeque<String>,
}

impl<R: Read> LineReader<R> {
    /// Waits for the first bytes of the stream, which tell its encoding.
    pub fn new(mut stream: R, limit: usize) -> io::Result<Self> {
        let start = read_start(&mut stream)?;

        // UTF-16 cannot be cut at the byte `\n`, which is also half of `Ċ` and of `上`.
        // This reader turns such a stream into UTF-8, and passes any other on as it is.
        let stream = DecodeReaderBytesBuilder::new()
            .encoding(utf16_by_zeros(&start))
            .bom_override(true)
            .utf8_passthru(true)
            .strip_bom(true)
            .build(Cursor::new(start).chain(stream));
        Ok(Self {
            stream: BufReader::new(stream),
            limit,
            ready: VecDeque::new(),
        })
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
            for line in decode(&bytes).lines() {
                self.ready.push_back(line.to_owned());
            }
        }
        Ok(self.ready.pop_front().map(Ok))
    }

    fn too_long(&self) -> Error {
        let limit = text::megabytes(self.limit);
        Error::input(format!("the line is longer than the limit of {limit}"))
    }
}

/// What has arrived of a stream, once that is a character of UTF-16 or more.
/// To wait for any more would stall a program that sends one short line and waits for its answer.
fn read_start(stream: &mut impl Read) -> io::Result<Vec<u8>> {
    let mut start = vec![0; START_BYTES];
    let mut filled = 0;
    while filled < size_of::<u16>() {
        match stream.read(&mut start[filled..]) {
            Ok(0) => break,
            Ok(read) => filled += read,
            Err(cause) if cause.kind() == io::ErrorKind::Interrupted => {}
            Err(cause) => return Err(cause),
        }
    }
    start.truncate(filled);
    Ok(start)
}

#[cfg(test)]
mod tests {
    use super::*;

    const LIMIT: usize = 16;

    /// Each line, or `None` for one that is too long.
    fn lines_of(bytes: &[u8]) -> Vec<Option<String>> {
        let mut reader = LineReader::new(bytes, LIMIT).unwrap();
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
