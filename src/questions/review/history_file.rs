//! Opening a file of hand histories, and taking one hand from it.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::engine::Cancel;
use crate::error::{Error, Field, Result};
use crate::history::{HandText, HandTexts, Moment};
use crate::{input, text};

pub const NO_HANDS: &str = "this is not a hand history: no line has a hand number and a known game";

pub type HistoryFile = HandTexts<Box<dyn Read>>;

pub fn open(path: &Path) -> Result<HistoryFile> {
    let stream: Box<dyn Read> = match example_hands(path) {
        Some(text) => Box::new(text.as_bytes()),
        None => Box::new(File::open(path).map_err(|cause| input::unreadable(&cause))?),
    };
    Ok(HandTexts::new(stream))
}

/// The hand with this number, counted from 1.
pub fn find_hand(
    hands: &mut impl Iterator<Item = Result<HandText>>,
    number: usize,
    cancel: &Cancel,
) -> Result<HandText> {
    let mut count = 0;
    for hand in hands {
        let hand = hand?;
        if hand.number == number {
            return Ok(hand);
        }
        if cancel.is_cancelled() {
            return Err(Error::interrupted());
        }
        count = hand.number;
    }
    Err(Error::input(match count {
        0 => NO_HANDS.to_owned(),
        _ => format!(
            "there is no hand {number}, as this has {}; a hand goes by its place in the file",
            text::counted(count as u64, "hand")
        ),
    }))
}

/// The spot of the hand with this number, or else of the first.
pub fn moment_of(
    mut hands: impl Iterator<Item = Result<HandText>>,
    number: Option<usize>,
    cancel: &Cancel,
) -> Result<Moment> {
    let hand = find_hand(&mut hands, number.unwrap_or(1), cancel)?;
    let moment = hand.read().and_then(|record| Moment::at_the_end(&record));
    let mut moment = moment.map_err(|error| hand.place(&error))?;

    if number.is_none() && hands.next().is_some() {
        let notice = "the text holds several hands, and only the first is read";
        moment.notices.insert(0, notice.to_owned());
    }
    Ok(moment)
}

pub fn moment_in_file(path: &Path, number: Option<usize>, cancel: &Cancel) -> Result<Moment> {
    let moment = open(path).and_then(|hands| moment_of(hands, number, cancel));
    moment.map_err(|error| error.in_field(Field::file(path)))
}

/// What opens the hands that come with the program, in place of a path.
pub const EXAMPLE_HANDS: &str = "example:hands";

/// Their text, if this path names them.
pub fn example_hands(path: &Path) -> Option<&'static str> {
    (path == Path::new(EXAMPLE_HANDS)).then_some(include_str!("../../../config/hands.txt"))
}
