//! Where a class word, a file's path or an OpenPPL expression ends, and the range text goes on.

use std::path::Path;

use crate::error::{Error, Result};
use crate::game::{Game, Street};
use crate::limits;
use crate::range::numbers::{leading_number, leading_word, skip_blanks};
use crate::range::resolver::References;
use crate::range::tree::StreetFilter;

/// A word is read no further than this, which is longer than any class's name.
const MAX_WORD_BYTES: usize = 60;

/// The `#top-pair+` that starts the text.
pub fn leading_class_word(text: &str) -> &str {
    let is_in_name = |byte: &u8| byte.is_ascii_alphanumeric() || b"-_".contains(byte);
    let name = text.bytes().skip(1).take(MAX_WORD_BYTES);
    let length = "#".len() + name.take_while(is_in_name).count();
    let plus = usize::from(text[length..].starts_with('+'));
    &text[..length + plus]
}

/// The start of a filter, as it is written: `flop(` or `~turn (`.
pub struct FilterOpening<'a> {
    street: Street,
    is_on: bool,
    /// The text from its `(` on.
    pub group: &'a str,
}

impl<'a> FilterOpening<'a> {
    /// The opening that starts the text. Its street may be of any game.
    pub fn leading(text: &'a str) -> Option<Self> {
        let unmarked = text.strip_prefix(StreetFilter::OFF_MARK);
        let named = unmarked.unwrap_or(text);
        let word = leading_word(&named[..named.floor_char_boundary(MAX_WORD_BYTES)]);

        let mut streets = Game::Holdem.streets().iter().chain(Game::Stud.streets());
        let street = *streets.find(|street| street.name().eq_ignore_ascii_case(word))?;
        let group = named[word.len()..].trim_start_matches(' ');
        group.starts_with('(').then_some(Self {
            street,
            is_on: unmarked.is_none(),
            group,
        })
    }

    /// The filter, if this game has its street.
    pub fn in_game(&self, game: Game) -> Result<StreetFilter> {
        if game
            .streets_with_classes()
            .any(|street| street == self.street)
        {
            return Ok(StreetFilter {
                street: self.street,
                is_on: self.is_on,
            });
        }
        let names: Vec<String> = game
            .streets_with_classes()
            .map(|street| format!("{}(...)", street.name()))
            .collect();
        Err(Error::input(format!(
            "{} has no {} filter; its filters are {}",
            game.title(),
            self.street.name(),
            names.join(", ")
        )))
    }
}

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

/// The brackets and negations that may come before the first word. It is well above the nesting
/// that OpenPPL allows, so that too deep an expression still gets OpenPPL's own error.
const MAX_OPENERS: usize = 4 * limits::NESTING;

/// Whether the whole text is one OpenPPL expression.
///
/// An expression may be a whole range, a group in parentheses, or a single word. It is known by its
/// first word, as in `hand$AK OR HavePair`. But `HavePair, AKs` starts the same way, so a text
/// with an operator that only ranges have is a range.
pub fn is_expression(text: &str, words: References) -> bool {
    let Some(start) = after_openers(text) else {
        return false;
    };
    let word = leading_word(start);

    // The old dialect writes `hand = AK` for `hand$AK`.
    let is_old_spelling = skip_blanks(&start[word.len()..]).starts_with('=');
    let starts_expression = words.rules.starts_expression(word)
        || (is_old_spelling && words.rules.starts_expression(&format!("{word}$")));

    starts_expression && !has_range_operator(text)
}

/// The text from its first word on, past any opening brackets, `!` and `NOT`.
fn after_openers(text: &str) -> Option<&str> {
    let mut rest = text;
    for _ in 0..MAX_OPENERS {
        rest = skip_blanks(rest);
        if let Some(inside) = rest.strip_prefix(['(', '[', '{', '!']) {
            rest = inside;
        } else if leading_word(rest).eq_ignore_ascii_case("not") {
            rest = &rest["not".len()..];
        } else {
            return Some(rest);
        }
    }
    None
}

/// Whether the text has an operator that OpenPPL lacks.
fn has_range_operator(text: &str) -> bool {
    // OpenPPL has a colon only in `a ? b : c`.
    let has_lone_colon = text.contains(':') && !text.contains('?');
    text.contains([',', '@', '#']) || has_lone_colon || has_but_not(text)
}

/// Whether a `!` stands between two operands. In OpenPPL it only negates, or starts `!=`.
fn has_but_not(text: &str) -> bool {
    text.match_indices('!')
        .any(|(at, _)| ends_with_operand(&text[..at]) && !text[at..].starts_with("!="))
}

fn ends_with_operand(text: &str) -> bool {
    const OPERATOR_WORDS: [&str; 4] = ["and", "or", "xor", "not"];

    let text = text.trim_end();
    let before_word = text.trim_end_matches(|c: char| c.is_ascii_alphanumeric());
    let last_word = &text[before_word.len()..];
    if last_word.is_empty() {
        return text.ends_with(')');
    }
    !OPERATOR_WORDS
        .iter()
        .any(|operator| last_word.eq_ignore_ascii_case(operator))
}
