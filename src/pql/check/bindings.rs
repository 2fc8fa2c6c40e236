//! What a query's `from` says: the game, the cards and the players.

use super::words::value_word;
use crate::error::{Error, Result};
use crate::game::Game;
use crate::pql::read::{StringLiteral, Word};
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
    Dead,
    Syntax,
}

/// A name for a seat. One seat can have several.
#[derive(Clone, Debug)]
pub struct Player {
    pub name: String,
    /// Counted from 0.
    pub seat: usize,
}

impl Player {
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
    pub dead: StringLiteral,
    pub players: Vec<Player>,
    /// By seat.
    pub ranges: Vec<StringLiteral>,
}

impl Bindings {
    pub fn read(written: &[(Word, StringLiteral)]) -> Result<Self> {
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
                Ok(Binding::Dead) => bindings.dead = value.clone(),
                Err(_) => bindings.add_player(key, value)?,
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
            self.players.push(Player {
                name: name.text.clone(),
                seat: self.ranges.len(),
            });
            self.ranges.push(range.clone());
            return Ok(());
        };
        Err(Error::at(name.span.clone(), fault))
    }
}

fn read_syntax(value: &StringLiteral) -> Result<Syntax> {
    match value.text.trim().to_ascii_lowercase().as_str() {
        "generic" => Ok(Syntax::Ppt),
        "classic" => Ok(Syntax::Auto),
        _ => Err(value.place(Error::input("the syntax is 'generic' or 'classic'"))),
    }
}
