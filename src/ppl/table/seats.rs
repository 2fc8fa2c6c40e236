//! The names of the seats.
//!
//! Seats are numbered back from the big blind at 0, so a name means the same at any table size.
//! The exception is under the gun, which is the highest number that the table has.

use std::ops::RangeInclusive;

pub const BIG_BLIND: usize = 0;
pub const SMALL_BLIND: usize = 1;
pub const BUTTON: usize = 2;
pub const CUTOFF: usize = 3;
pub const MIDDLE_3: usize = 4;
pub const MIDDLE_2: usize = 5;
pub const MIDDLE_1: usize = 6;
pub const EARLY_3: usize = 7;
pub const EARLY_2: usize = 8;
pub const EARLY_1: usize = 9;

/// The seats that a name in lower case stands for. Its `in` is optional.
pub fn seats_called(name: &str) -> Option<RangeInclusive<usize>> {
    let only = |seat| seat..=seat;
    Some(match name.strip_prefix("in").unwrap_or(name) {
        "bigblind" => only(BIG_BLIND),
        "smallblind" => only(SMALL_BLIND),
        "button" => only(BUTTON),
        "cutoff" => only(CUTOFF),
        "middleposition3" => only(MIDDLE_3),
        "middleposition2" => only(MIDDLE_2),
        "middleposition1" => only(MIDDLE_1),
        "earlyposition3" => only(EARLY_3),
        "earlyposition2" => only(EARLY_2),
        "earlyposition1" => only(EARLY_1),
        "theblinds" => BIG_BLIND..=SMALL_BLIND,
        "lateposition" => BUTTON..=CUTOFF,
        "middleposition" => MIDDLE_3..=MIDDLE_1,
        "earlyposition" => EARLY_3..=EARLY_1,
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
