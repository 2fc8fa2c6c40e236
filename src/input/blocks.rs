//! A stream as blocks of whole lines, for files that are too large to hold.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytes;

use super::decode::{decode, without_utf16};

/// Large enough that decoding takes few calls, and small enough to stay in the cache.
const BLOCK_BYTES: u64 = 1 << 18;

pub struct BlockReader<R> {
    stream: BufReader<DecodeReaderBytes<R, Vec<u8>>>,
}

impl<R: Read> BlockReader<R> {
    pub fn new(stream: R) -> Self {
        Self {
            stream: BufReader::new(without_utf16(stream)),
        }
    }

    /// `None` at the end of the stream. Only a line that is longer than a block is cut.
    pub fn next_block(&mut self) -> io::Result<Option<String>> {
        let mut bytes = Vec::new();
        self.stream
            .by_ref()
            .take(BLOCK_BYTES)
            .read_to_end(&mut bytes)?;
        self.stream
            .by_ref()
            .take(BLOCK_BYTES)
            .read_until(b'\n', &mut bytes)?;
        Ok((!bytes.is_empty()).then(|| decode(&bytes)))
    }
}
