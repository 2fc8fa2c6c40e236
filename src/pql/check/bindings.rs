//! What a query's `from` says: the game, the cards and the players.

use std::sync::LazyLock;

use strum::VariantArray;

use crate::error::{Error, Result};
use crate::eval::Category;
use crate::game::{Game, Street};
use crate::pql::Query;
use crate::pql::read::{StringLiteral, Word};
use crate::pql::value::{FlopCategory, HAND_TYPES, Kind, Value};
use crate::range::Syntax;
use crate::{limits, text};

/// The keys that name no player.
#[derive(
    Clone, Copy, PartialEq, Eq, strum::VariantArray, strum::IntoStaticStr, strum::EnumString,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Binding {
    Game,
    Board,
    Board2,
    Dead,
    Syntax,
}

/// A name for a seat. One seat can have several.
#[derive(Clone, Debug)]
pub struct NamedSeat {
    pub name: String,
    /// Counted from 0.
    pub seat: usize,
}

impl NamedSeat {
    /// The names in a query that has no `from`: `p1`, `p2` and so on, with `hero` and `villain` for the first two.
    pub fn of_spot(seats: usize) -> Vec<Self> {
        let roles = ["hero", "villain"]
            .into_iter()
            .map(str::to_owned)
            .zip(0..seats);
        let numbered = (0..seats).map(|seat| (format!("p{}", seat + 1), seat));
        roles
            .chain(numbered)
            .map(|(name, seat)| Self { name, seat })
            .collect()
    }
}

#[derive(Default)]
pub struct Bindings {
    pub game: Game,
    pub syntax: Syntax,
    pub board: StringLiteral,
    pub second_board: Option<StringLiteral>,
    pub dead: StringLiteral,
    pub players: Vec<NamedSeat>,
    /// By seat.
    pub ranges: Vec<StringLiteral>,
}

impl Bindings {
    /// `source` is the script that the query is from.
    pub fn read(query: &Query, source: &str) -> Result<Self> {
        let written = &query.bindings;
        let mut bindings = Self::default();
        for (index, (key, value)) in written.iter().enumerate() {
            if written[..index]
                .iter()
                .any(|(earlier, _)| earlier.text.eq_ignore_ascii_case(&key.text))
            {
                let name = text::shortened(&key.text, limits::NAME_BYTES);
                return Err(Error::at(
                    key.span.clone(),
                    format!("`{name}` is given twice"),
                ));
            }
            match key.text.parse() {
                Ok(Binding::Game) => {
                    bindings.game = value.text.parse().map_err(|error| value.place(error))?
                }
                Ok(Binding::Syntax) => bindings.syntax = read_syntax(value)?,
                Ok(Binding::Board) if value.text.trim() == "*" => {}
                Ok(Binding::Board) => bindings.board = value.clone(),
                Ok(Binding::Board2) if value.text.trim() == "*" => {
                    bindings.second_board = Some(StringLiteral::default())
                }
                Ok(Binding::Board2) => bindings.second_board = Some(value.clone()),
                Ok(Binding::Dead) => bindings.dead = value.clone(),
                Err(_) => {
                    check_is_no_misspelt_key(key, &source[query.span.clone()])?;
                    bindings.add_player(key, value)?;
                }
            }
        }
        Ok(bindings)
    }

    fn add_player(&mut self, name: &Word, range: &StringLiteral) -> Result<()> {
        let fault = if let Some((word, kind)) = value_word(&name.text) {
            format!(
                "`{word}` is {}, so a player needs another name",
                kind.in_words()
            )
        } else if self.ranges.len() == limits::PLAYERS {
            format!("there are at most {} players", limits::PLAYERS)
        } else if name.text.len() > limits::NAME_BYTES {
            format!("a player's name has at most {} letters", limits::NAME_BYTES)
        } else {
            self.players.push(NamedSeat {
                name: name.text.clone(),
                seat: self.ranges.len(),
            });
            self.ranges.push(range.clone());
            return Ok(());
        };
        Err(Error::at(name.span.clone(), fault))
    }
}

/// `baord='Ks'` would be one more player. A name that the query uses elsewhere is one for sure.
fn check_is_no_misspelt_key(key: &Word, query: &str) -> Result<()> {
    /// What other tools and the command line call things that are no players.
    const OTHER_KEYS: [&str; 12] = [
        "community",
        "muck",
        "exposed",
        "variant",
        "trials",
        "precision",
        "seed",
        "exact",
        "stacks",
        "pot",
        "double",
        "ordering",
    ];

    let name = key.text.to_ascii_lowercase();
    let words = query.split(|c: char| !c.is_alphanumeric() && c != '_');
    if words
        .filter(|word| word.eq_ignore_ascii_case(&name))
        .count()
        > 1
    {
        return Ok(());
    }

    let keys = Binding::VARIANTS.iter().map(<&str>::from);
    let is_near = |known: &str| {
        let max_typos = if known.len() > "game".len() { 2 } else { 1 };
        name.contains(known) || strsim::damerau_levenshtein(&name, known) <= max_typos
    };
    if !keys.clone().any(is_near) && !OTHER_KEYS.contains(&name.as_str()) {
        return Ok(());
    }
    let name = text::shortened(&key.text, limits::NAME_BYTES);
    let keys: Vec<&str> = keys.collect();
    Err(Error::at(
        key.span.clone(),
        format!(
            "`{name}` is no key; the keys are {}, and a player needs a name that is less like them",
            keys.join(", ")
        ),
    ))
}

fn read_syntax(value: &StringLiteral) -> Result<Syntax> {
    match value.text.trim().to_ascii_lowercase().as_str() {
        "generic" => Ok(Syntax::Ppt),
        "classic" => Ok(Syntax::Auto),
        _ => Err(value.place(Error::input("the syntax is 'generic' or 'classic'"))),
    }
}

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
