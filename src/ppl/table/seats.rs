//! The names of the seats.
//!
//! Seats are numbered back from the big blind at 0, so a name means the same at any table size.
//! The exception is under the gun, which is the highest number that the table has.

use std::ops::RangeInclusive;

pub const BUTTON: usize = 2;

/// The seats that a name in lower case stands for. Its `in` is optional.
pub fn seats_called(name: &str) -> Option<RangeInclusive<usize>> {
    let only = |seat| seat..=seat;
    Some(match name.strip_prefix("in").unwrap_or(name) {
        "bigblind" => only(0),
        "smallblind" => only(1),
        "button" => only(BUTTON),
        "cutoff" => only(3),
        "middleposition3" => only(4),
        "middleposition2" => only(5),
        "middleposition1" => only(6),
        "earlyposition3" => only(7),
        "earlyposition2" => only(8),
        "earlyposition1" => only(9),
        "theblinds" => 0..=1,
        "lateposition" => 2..=3,
        "middleposition" => 4..=6,
        "earlyposition" => 7..=9,
        _ => return None,
    })
}

/// The seat that a player takes on choosing this position: of several, the first to act.
pub fn seat_taken_in(name: &str) -> Option<usize> {
    seats_called(name).map(|seats| *seats.end())
}

/// Whether a name in lower case means under the gun.
pub fn is_under_the_gun(name: &str) -> bool {
    matches!(name, "utg" | "inutg")
}
