//! Where the path of an `@FILE` ends, and how it differs from the weight in `AA@50`.

use std::path::Path;

use crate::range::numbers::{leading_number, skip_blanks};

/// Besides blanks, these end a path that is not in quotes.
const PATH_ENDS: [char; 10] = [',', '(', ')', ':', '!', '|', '@', '[', '$', '"'];

/// The length of the `C:` that starts a full path on Windows.
const DRIVE_BYTES: usize = "C:".len();

/// The path, if the whole text is one `@FILE`. Such a path needs no quotes, whatever it holds, so
/// `@a,b` is the file `a,b` if there is one, and otherwise the file `a` and the hands `b`.
pub fn whole_file(text: &str) -> Option<&str> {
    let path = text.trim().strip_prefix('@')?;
    let has_more_terms = path.contains(PATH_ENDS) || path.contains('\n') || has_second_word(path);
    let is_file = !has_more_terms || Path::new(path).exists();
    (is_file && !path.is_empty()).then_some(path)
}

/// Whether this is like `open.txt AA`, and not like `my ranges/open.txt`.
fn has_second_word(path: &str) -> bool {
    let first_word = path.split_once(char::is_whitespace);
    first_word.is_some_and(|(word, _)| Path::new(word).is_file())
}

/// The path of the `@FILE` that starts the text, and the text after it.
///
/// Where a weight could stand, as in `AA @50`, a digit starts a weight. Elsewhere only a number
/// alone does, so that `AA,@3bet.txt` names a file.
pub fn leading_file(text: &str, could_be_weight: bool) -> Option<(&str, &str)> {
    let after_at = text.strip_prefix('@')?;
    if let Some(quoted) = after_at.strip_prefix('"') {
        return quoted.split_once('"').filter(|(path, _)| !path.is_empty());
    }
    if could_be_weight && leading_number(skip_blanks(after_at)).is_some() {
        return None;
    }

    let (path, rest) = after_at.split_at(path_length(after_at));
    let is_number = matches!(leading_number(path), Some((_, "" | "%")));
    (!path.is_empty() && !is_number).then_some((path, rest))
}

fn path_length(text: &str) -> usize {
    let start = match text.as_bytes() {
        [drive, b':', b'\\' | b'/', ..] if drive.is_ascii_alphabetic() => DRIVE_BYTES,
        _ => 0,
    };
    let end = text[start..].find(|c: char| c.is_whitespace() || PATH_ENDS.contains(&c));
    end.map_or(text.len(), |end| start + end)
}
