//! Bytes as text: a whole file, or a stream in blocks. Every file, batch line and paste comes through here.
//!
//! `chardetng` tells UTF-8 from Windows-1252, and `encoding_rs` decodes, heeding a byte order mark
//! if there is one. So the bytes `32 32 96 35 35`, as a Windows editor saves them, are `22–55`.
//! They take a text word by word, so that one damaged byte spoils no other word.
//!
//! Neither knows UTF-16 that has no mark. There each Latin-1 character is its own byte and a zero,
//! so `41 00 4B 00` is `AK` once the NULs are dropped. Other characters, such as `♠`, need the mark.

use std::fs::File;
use std::io;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use crate::error::{Error, Field, Result};
use crate::text;

/// The detector takes a country's domain as a hint. Without one from western Europe, it reads a
/// lone `£` as the Polish `Ł`.
const WESTERN_DOMAIN: &[u8] = b"de";

/// Old Windows tools end a file with Ctrl-Z.
const CTRL_Z: char = '\x1a';

/// Decodes UTF-8, UTF-16 or Windows-1252, and makes every line end in `\n`.
pub fn decode(bytes: &[u8]) -> String {
    let mut unread = Vec::with_capacity(bytes.len());
    without_utf16(bytes)
        .read_to_end(&mut unread)
        .expect("a slice can be read");

    let mut text = String::with_capacity(unread.len());
    let mut rest = &unread[..];
    while !rest.is_empty() {
        // ASCII is the same in every encoding, so it goes along with the next word that is not.
        let ascii = Encoding::ascii_valid_up_to(rest);
        let word = rest[ascii..]
            .iter()
            .take_while(|byte| !byte.is_ascii_whitespace())
            .count();
        let piece;
        (piece, rest) = rest.split_at(rest.len().min(ascii + word + 1));
        text += &encoding_of(piece).decode_without_bom_handling(piece).0;
    }
    text.replace('\0', "")
        .trim_end_matches(CTRL_Z)
        .replace("\r\n", "\n")
        .replace('\r', "\n")
}

/// UTF-16 cannot be cut at the byte `\n`, and only its first line has the byte order mark. This
/// turns such a stream into UTF-8, and passes any other on as it is.
pub(super) fn without_utf16<R: Read>(stream: R) -> DecodeReaderBytes<R, Vec<u8>> {
    DecodeReaderBytesBuilder::new()
        .utf8_passthru(true)
        .strip_bom(true)
        .build(stream)
}

fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(Some(WESTERN_DOMAIN), Utf8Detection::Allow)
}

/// Reads a text file of at most `limit` bytes.
pub fn read_file(path: &Path, limit: usize) -> Result<String> {
    // A pipe has no size to ask for, so one byte past the limit is what shows a file to be too large.
    let bytes = read_at_most(path, limit + 1)
        .map_err(|cause| unreadable(&cause).in_field(Field::file(path)))?;
    if bytes.len() > limit {
        let message = format!(
            "the file is larger than the limit of {}",
            text::megabytes(limit)
        );
        return Err(Error::input(message).in_field(Field::file(path)));
    }
    Ok(decode(&bytes))
}

fn read_at_most(path: &Path, most: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?
        .take(most as u64)
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The error for a file that could not be opened or read.
pub fn unreadable(cause: &io::Error) -> Error {
    Error::input(format!("cannot read the file: {cause}"))
}

/// Whether the file's name ends in one of these, in any letter case.
pub fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    let extension = path.extension().unwrap_or_default();
    extensions
        .iter()
        .any(|known| extension.eq_ignore_ascii_case(known))
}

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

#[cfg(test)]
mod tests {
    use super::*;

    fn little_endian(text: &str) -> Vec<u8> {
        text.encode_utf16().flat_map(u16::to_le_bytes).collect()
    }

    fn big_endian(text: &str) -> Vec<u8> {
        text.encode_utf16().flat_map(u16::to_be_bytes).collect()
    }

    #[test]
    fn decodes_files_however_they_were_saved() {
        for bytes in [
            little_endian("Aé\r\nK"),
            big_endian("Aé\r\nK\x1a"),
            little_endian("\u{feff}Aé\r\nK"),
            big_endian("\u{feff}Aé\rK"),
            b"A\xe9\r\nK\x1a".to_vec(),
            "\u{feff}Aé\nK".into(),
            "Aé\nK".into(),
        ] {
            assert_eq!(decode(&bytes), "Aé\nK", "{bytes:x?}");
        }
    }

    #[test]
    fn a_lone_windows_character_keeps_its_meaning() {
        assert_eq!(decode(b"22\x9655"), "22–55");
        assert_eq!(decode(b"AA,\xa0KK"), "AA,\u{a0}KK");
        assert_eq!(decode(b"bets \x805"), "bets €5");
        assert_eq!(decode(b"Jos\xe9: bets \xa35"), "José: bets £5");
    }

    #[test]
    fn a_damaged_byte_spoils_no_other_word() {
        let bytes = [
            "José bets €5\n".as_bytes(),
            b"caf\xe9 ",
            "Zoë: A♠".as_bytes(),
        ]
        .concat();
        assert_eq!(decode(&bytes), "José bets €5\ncafé Zoë: A♠");
    }
}
