//! Text on its way in: files however they were saved, and numbers however they were typed.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::error::{Error, Field, Result};

/// Reads a text file of at most `limit` bytes.
pub fn read_file(path: &Path, limit: usize) -> Result<String> {
    let fault =
        |message: String| Error::input(message).in_field(Field::File(path.display().to_string()));
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes))
        .map_err(|cause| fault(format!("cannot read the file: {cause}")))?;
    if bytes.len() > limit {
        return Err(fault(format!(
            "the file is larger than the limit of {} MB",
            limit >> 20
        )));
    }
    Ok(decode(&bytes))
}

/// Decodes UTF-8, UTF-16 or Latin-1, and makes every line end in `\n`.
pub fn decode(bytes: &[u8]) -> String {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess_encoding(bytes), 0));
    let text = encoding.decode_without_bom_handling(&bytes[mark..]).0;
    // Old Windows tools end a file with Ctrl-Z.
    text.trim_end_matches('\x1a')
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

/// The whole number that this is, if it is one.
pub fn as_whole(number: f64) -> Option<u64> {
    (number.fract() == 0.0 && (0.0..9e15).contains(&number)).then_some(number as u64)
}

/// A whole number as people type it: `600000`, `600,000`, `600k`, `1.5M` or `1e6`.
pub fn read_whole(text: &str) -> Result<u64> {
    let plain = text.trim().replace([',', '_'], "").to_ascii_lowercase();
    let scaled = [('k', "e3"), ('m', "e6"), ('b', "e9")]
        .into_iter()
        .find_map(|(unit, power)| Some(format!("{}{power}", plain.strip_suffix(unit)?)));
    let inexact = || {
        scaled
            .as_ref()
            .unwrap_or(&plain)
            .parse::<f64>()
            .ok()
            .filter(|number| number.fract() == 0.0 && (0.0..9e15).contains(number))
    };
    let is_grouped = text.trim().split(',').skip(1).all(|group| group.len() == 3);
    let number = plain
        .parse()
        .ok()
        .or_else(|| inexact().map(|number| number as u64))
        .filter(|_| is_grouped);
    number.ok_or_else(|| Error::input("expected a whole number, such as 500, 600,000 or 2M"))
}

/// A finite number, which may have a `%` after it or commas between its thousands.
pub fn read_number(text: &str) -> Result<f64> {
    let plain = text.trim().trim_end_matches('%');
    let (whole, fraction) = plain.split_once('.').unwrap_or((plain, "0"));
    let number = plain.parse().ok().or_else(|| {
        format!(
            "{}.{fraction}",
            read_whole(whole)
                .ok()
                .filter(|&number| number >= 1000 && whole.contains(','))?
        )
        .parse()
        .ok()
    });
    number
        .filter(|number: &f64| number.is_finite())
        .ok_or_else(|| Error::input("expected a number, such as 2.5"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn decodes_files_however_they_were_saved() {
        let little: Vec<u8> = "A\u{e9}\r\nK"
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect();
        let big: Vec<u8> = "\u{feff}A\u{e9}\rK"
            .encode_utf16()
            .flat_map(u16::to_be_bytes)
            .collect();
        for bytes in [
            &little[..],
            &big,
            b"A\xe9\r\nK\x1a",
            "\u{feff}A\u{e9}\nK".as_bytes(),
        ] {
            assert_eq!(decode(bytes), "A\u{e9}\nK");
        }
    }

    #[test]
    fn reads_numbers_as_people_type_them() {
        assert!(
            ["1500000", "1,500,000", "1.5M", "1500k", "15e5"]
                .iter()
                .all(|text| read_whole(text) == Ok(1_500_000))
        );
        assert!(
            ["1,5", "-1", "0.5", "inf", ""]
                .iter()
                .all(|text| read_whole(text).is_err())
        );
        assert_eq!(
            (read_number("1,250.5"), read_number("60%")),
            (Ok(1250.5), Ok(60.0))
        );
        assert!(
            read_number("NaN").is_err()
                && read_number("0,5").is_err()
                && read_number("0,500").is_err()
        );
    }
}
