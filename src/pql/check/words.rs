//! The bare words that are values: streets, hand types, flop categories, `true` and `false`.

use std::sync::LazyLock;

use strum::VariantArray;

use crate::error::{Error, Result};
use crate::eval::Category;
use crate::game::{Game, Street};
use crate::pql::flop_category::FlopCategory;
use crate::pql::kind::Kind;
use crate::pql::value::{HAND_TYPES, Value};

/// Each word with its type, for any game.
pub static VALUE_WORDS: LazyLock<Vec<(&str, Kind)>> = LazyLock::new(|| {
    let streets = [Game::Holdem, Game::Stud]
        .into_iter()
        .flat_map(Game::streets);
    let mut words: Vec<(&str, Kind)> = streets
        .map(|street| (street.name(), Kind::Street))
        .collect();
    words.extend(HAND_TYPES.map(|word| (word, Kind::HandType)));
    words.extend(
        FlopCategory::VARIANTS
            .iter()
            .map(|category| (category.into(), Kind::FlopCategory)),
    );
    words.extend([("false", Kind::Boolean), ("true", Kind::Boolean)]);
    words
});

/// The word's own spelling and its type, if it is a value.
pub fn value_word(written: &str) -> Option<(&'static str, Kind)> {
    VALUE_WORDS
        .iter()
        .copied()
        .find(|(word, _)| word.eq_ignore_ascii_case(written))
}

/// `word` is one of [`VALUE_WORDS`].
pub fn value_of(word: &str, kind: Kind, game: Game) -> Result<Value> {
    let of_its_kind = VALUE_WORDS.iter().filter(|&&(_, other)| other == kind);
    let place = of_its_kind.take_while(|&&(other, _)| other != word).count();
    Ok(match kind {
        Kind::Street => street_place(word, game)?.into(),
        Kind::HandType => Value::hand_type(Category::VARIANTS[place], game.rules()),
        _ => place.into(),
    })
}

pub fn street_named(word: &str, game: Game) -> Result<Street> {
    Ok(game.streets()[street_place(word, game)?])
}

/// In stud too, the last street may be called the river.
fn street_place(word: &str, game: Game) -> Result<usize> {
    let streets = game.streets();
    if word == Street::River.name() {
        return Ok(streets.len() - 1);
    }
    streets
        .iter()
        .position(|street| street.name() == word)
        .ok_or_else(|| {
            let names: Vec<&str> = streets.iter().map(|street| street.name()).collect();
            Error::input(format!(
                "{} has no `{word}`; its streets are {}",
                game.title(),
                names.join(", ")
            ))
        })
}
