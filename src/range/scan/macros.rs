//! ProPokerTools' macros. Each is replaced as text, so `AA$ds` is `AA:xxyy`.

use crate::range::pairing::Pairing;
#[derive(Clone, Copy, Debug)]
pub struct RangeMacro {
    /// Without its `$`.
    pub name: &'static str,
    pub text: &'static str,
    #[cfg_attr(not(feature = "tui"), expect(dead_code))]
    pub meaning: &'static str,
}

impl RangeMacro {
    /// Longer names come first, so that `$nt` is not `$N` and a ten.
    pub const ALL: [Self; 19] = [
        Self::new("ds", ":xxyy", "double-suited"),
        Self::new("ss", ":xxyz", "single-suited"),
        Self::new("np", "!RR", "no pair"),
        Self::new("op", ":RRON", "one pair"),
        Self::new("tp", ":RROO", "two pair"),
        Self::new("nt", "!RRR", "no trips"),
        Self::new("0g", "AKQJ-", "rundown, no gap"),
        Self::new("1g", "(AKQT-,AKJT-,AQJT-)", "rundown, one gap"),
        Self::new("2g", "(AKQ9-,AKT9-,AJT9-)", "rundown, two gaps"),
        Self::new("s", ":xx", "suited"),
        Self::new("o", ":xy", "offsuit"),
        Self::new("B", "[A-J]", "big card"),
        Self::new("M", "[T-7]", "middle card"),
        Self::new("Z", "[6-2]", "small card"),
        Self::new("L", "[A,2,3,4,5,6,7,8]", "low card"),
        Self::new("N", "[K-9]", "no low card"),
        Self::new("F", "[K-J]", "face card"),
        Self::new("R", "[A-T]", "broadway card"),
        Self::new("W", "[A,2,3,4,5]", "wheel card"),
    ];

    const fn new(name: &'static str, text: &'static str, meaning: &'static str) -> Self {
        Self {
            name,
            text,
            meaning,
        }
    }

    /// Whether it stands for one card, as `$B` does, and so can have more cards after it.
    pub fn is_one_card(self) -> bool {
        self.text.starts_with('[')
    }

    /// What it asks of a hand's pairs, if that is what it is about.
    pub fn pairing(self) -> Option<Pairing> {
        match self.name {
            "np" => Some(Pairing::NoPair),
            "op" => Some(Pairing::OnePair),
            "tp" => Some(Pairing::TwoPair),
            "nt" => Some(Pairing::NoTrips),
            _ => None,
        }
    }

    /// Its text as players mean it. With five cards, a double-suited hand matches `xxyz` too.
    pub fn text_for_players(self) -> &'static str {
        match self.name {
            "ss" => ":xxyz!xxyy",
            _ => self.text,
        }
    }

    /// The macro whose name starts this word. More cards may follow it, as in `$BKK`.
    pub fn starting(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|known| {
            word.get(..known.name.len())
                .is_some_and(|start| start.eq_ignore_ascii_case(known.name))
        })
    }
}

pub fn is_macro_name(name: &str) -> bool {
    RangeMacro::starting(name).is_some_and(|found| found.name.len() == name.len())
}
