//! Where a class word ends, and what opens a street's filter.

use crate::error::{Error, Result};
use crate::game::{Game, Street};
use crate::range::numbers::leading_word;
use crate::range::tree::StreetFilter;

/// A word is read no further than this, which is longer than any class's name.
const MOST_WORD_BYTES: usize = 60;

/// The `#top-pair+` that starts the text.
pub fn leading_class_word(text: &str) -> &str {
    let is_in_name = |byte: &u8| byte.is_ascii_alphanumeric() || b"-_".contains(byte);
    let name = text.bytes().skip(1).take(MOST_WORD_BYTES);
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
        let word = leading_word(&named[..named.floor_char_boundary(MOST_WORD_BYTES)]);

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
