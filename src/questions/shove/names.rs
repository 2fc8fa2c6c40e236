//! The names of seats and decisions, such as `BB vs CO,BTN`.

use crate::betting::Position;
use crate::engine::{Decision, Seats};
use crate::error::{Error, Result};
use crate::text;

/// Characters of a wrong name that an error repeats.
const QUOTED: usize = 30;

/// The names at a table of so many seats, which are counted from the first to act.
#[derive(Clone, Copy)]
pub struct SeatNames(pub usize);

impl SeatNames {
    pub fn of(self, seat: usize) -> &'static str {
        Position::in_preflop_order(self.0)
            .nth(seat)
            .map_or("", |position| position.name(self.0))
    }

    pub fn of_decision(self, decision: Decision) -> String {
        let after: Vec<&str> = decision.after.iter().map(|seat| self.of(seat)).collect();
        let joint = if after.is_empty() { "" } else { " vs " };
        format!("{}{joint}{}", self.of(decision.seat), after.join(","))
    }

    fn read_seat(self, name: &str) -> Result<usize> {
        match Position::seat_called(name, self.0) {
            Some(from_big_blind) if from_big_blind < self.0 => Ok(self.0 - 1 - from_big_blind),
            _ => {
                let names: Vec<&str> = (0..self.0).map(|seat| self.of(seat)).collect();
                let name = text::shortened(name, QUOTED);
                Err(Error::input(format!(
                    "this table has no seat `{name}`; its seats are {}",
                    names.join(", ")
                )))
            }
        }
    }

    /// Reads `SEAT`, or `SEAT vs SEAT,SEAT`. An error is placed in the text.
    pub fn read_decision(self, source: &str) -> Result<Decision> {
        let mut words = source
            .split([',', ' ', '\t'])
            .filter(|word| !word.is_empty());
        let place_of = |word: &str| {
            let start = word.as_ptr() as usize - source.as_ptr() as usize;
            start..start + word.len()
        };
        let read = |word: &str| {
            self.read_seat(word)
                .map_err(|error| error.or_at(place_of(word)))
        };
        let malformed = || {
            Error::at(
                0..source.len(),
                "name a seat, and any that are in before it, as in BTN or BB vs CO,BTN",
            )
        };

        let seat = read(words.next().ok_or_else(malformed)?)?;
        let mut after = Seats::NONE;
        if let Some(joint) = words.next() {
            let is_joint = ["vs", "v", "vs."]
                .iter()
                .any(|known| known.eq_ignore_ascii_case(joint));
            if !is_joint || words.clone().next().is_none() {
                return Err(malformed());
            }
        }
        for word in words {
            let other = read(word)?;
            if other >= seat {
                return Err(Error::at(
                    place_of(word),
                    format!("{} does not act before {}", self.of(other), self.of(seat)),
                ));
            }
            after = after.with(other);
        }
        Ok(Decision { seat, after })
    }
}

/// A lock has commas and blanks of its own.
pub const LOCK_SEPARATOR: char = ';';

/// The locks in one line of a form.
pub fn locks_in(line: &str) -> impl Iterator<Item = &str> {
    line.split(LOCK_SEPARATOR)
        .map(str::trim)
        .filter(|lock| !lock.is_empty())
}

/// The name of a lock's decision, and the text of its range.
pub fn split_lock(lock: &str) -> Result<(&str, &str)> {
    let malformed = || {
        Error::at(
            0..lock.len(),
            "write a seat and its range, as in BTN=22+,A2+ or BB vs BTN=55+,ATo+",
        )
    };
    lock.split_once('=').ok_or_else(malformed)
}
