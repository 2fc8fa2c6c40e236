//! Narrowing a range to the hands in some classes, which the user names.

use crate::cards::CardSet;
use crate::error::{Error, Result};
use crate::game::Game;
use crate::hands::HandSet;
use crate::holding::{HandClass, HandClassSet, Holding};
use crate::range::{RangeStyle, short_text};
use crate::text;

/// Characters of an unknown name that the error repeats.
const QUOTED: usize = 30;

/// The hands of a range that are in any of the named classes on this board, as range text.
pub fn narrowed_to_classes(
    style: RangeStyle,
    range: &HandSet,
    board: CardSet,
    names: &[String],
) -> Result<String> {
    let game = style.game;
    let mut wanted = HandClassSet::EMPTY;
    for name in names {
        wanted.insert(class_called(name, game)?);
    }
    if board.is_empty() {
        return Err(Error::input("keeping classes needs a board of exact cards"));
    }

    let is_wanted = |hole| Holding { hole, board }.classes(game).overlaps(wanted);
    short_text(&range.without(board).filtered(is_wanted), style)
}

fn class_called(typed: &str, game: Game) -> Result<HandClass> {
    let letters = letters_of(typed);
    if let Some(class) = HandClass::of_game(game).find(|class| letters_of(class.name()) == letters)
    {
        return Ok(class);
    }

    let names: Vec<&str> = HandClass::of_game(game).map(HandClass::name).collect();
    Err(Error::input(format!(
        "`{}` is not a class; the classes are {}",
        text::shortened(typed, QUOTED),
        names.join(", ")
    )))
}

/// `Top pair`, `top-pair` and `toppair` all come down to the same letters.
fn letters_of(name: &str) -> String {
    let mut letters = name.to_ascii_lowercase();
    letters.retain(|c| c.is_ascii_alphabetic());
    letters
}
