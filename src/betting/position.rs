//! The seats and their names.
//!
//! A position counts clockwise from the button's left, which is the order of play after the flop.
//! Names go by the *seat number*, which counts back from the big blind at any size of table:
//!
//! ```text
//! name          SB  BB  UTG  HJ  CO  BTN       heads-up:  BB  SB
//! position       0   1    2   3   4    5                   0   1
//! seat number    1   0    5   4   3    2                   0   1
//! ```

/// By seat number.
const NAMES: [&str; 7] = ["BB", "SB", "BTN", "CO", "HJ", "LJ", "MP"];
/// From the first to act on.
const EARLY_NAMES: [&str; 3] = ["UTG", "UTG1", "UTG2"];

/// Other ways to write a name.
const ALIASES: [(&str, &str); 9] = [
    ("BU", "BTN"),
    ("BUTTON", "BTN"),
    ("CUTOFF", "CO"),
    ("HIJACK", "HJ"),
    ("LOJACK", "LJ"),
    ("SMALLBLIND", "SB"),
    ("BIGBLIND", "BB"),
    ("UTG+1", "UTG1"),
    ("UTG+2", "UTG2"),
];

const BUTTON_SEAT: usize = 2;
/// From this seat number on, the first to act is better known as that.
const FIRST_EARLY_SEAT: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position(pub usize);

impl Position {
    pub fn all(players: usize) -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..players).map(Self)
    }

    /// From the first to act before the flop to the big blind.
    pub fn in_preflop_order(players: usize) -> impl Iterator<Item = Self> {
        (0..players)
            .rev()
            .filter_map(move |seat| Self::of_seat(seat, players))
    }

    pub fn button(players: usize) -> Self {
        Self(players - 1)
    }

    pub fn big_blind(players: usize) -> Self {
        Self(usize::from(players > 2))
    }

    pub fn small_blind(players: usize) -> Self {
        Self(usize::from(players == 2))
    }

    pub fn seat_number(self, players: usize) -> usize {
        let big_blind = Self::big_blind(players).0;
        if self.0 <= big_blind {
            big_blind - self.0
        } else {
            players + big_blind - self.0
        }
    }

    pub fn of_seat(seat: usize, players: usize) -> Option<Self> {
        Self::all(players).find(|position| position.seat_number(players) == seat)
    }

    pub fn next(self, players: usize) -> Self {
        Self(if self.0 + 1 == players { 0 } else { self.0 + 1 })
    }

    pub fn name(self, players: usize) -> &'static str {
        let seat = self.seat_number(players);
        let after_first = players - 1 - seat;
        let is_early = (after_first == 0 && seat >= FIRST_EARLY_SEAT) || seat >= NAMES.len() - 1;
        match EARLY_NAMES.get(after_first) {
            Some(name) if is_early => name,
            _ => NAMES[seat],
        }
    }

    /// `BTN` for `button`. A word that is no name is only put in capitals.
    pub fn usual_name(name: &str) -> String {
        let upper = name.to_ascii_uppercase();
        let alias = ALIASES.iter().find(|(alias, _)| *alias == upper);
        alias.map_or(upper, |&(_, name)| name.to_owned())
    }

    /// The seat number that a name in any case has at such a table, which may be too small for it.
    pub fn seat_called(name: &str, players: usize) -> Option<usize> {
        let name = Self::usual_name(name);
        if let Some(after_first) = EARLY_NAMES.iter().position(|&early| early == name) {
            let is_a_blind = after_first > 0 && players - 1 < after_first + BUTTON_SEAT;
            return Some(if is_a_blind {
                players
            } else {
                players - 1 - after_first
            });
        }
        match NAMES.iter().position(|&known| known == name)? {
            BUTTON_SEAT => Some(Self::button(players).seat_number(players)),
            seat => Some(seat),
        }
    }
}
