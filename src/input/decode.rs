//! Bytes as text.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Old Windows tools end a file with Ctrl-Z.
const CTRL_Z: char = '\x1a';

/// Decodes UTF-8, UTF-16 or Windows-1252, and makes every line end in `\n`.
pub fn decode(bytes: &[u8]) -> String {
    let (text, _, _) = guess_encoding(bytes).decode(bytes);
    text.trim_end_matches(CTRL_Z)
        .replace("\r\n", "\n")
        .replace('\r', "\n")
}

fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    match bytes {
        [1..=255, 0, ..] if bytes.len().is_multiple_of(2) => UTF_16LE,
        [0, 1..=255, ..] if bytes.len().is_multiple_of(2) => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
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
}
