//! The macros for a hand's pairs, which look at all the cards of their term.
//!
//! As text, `$np` would be `!RR`. In stud that is only the hole cards, and in five-card Omaha the
//! text for one pair also matches two pair.

use super::pattern::Pattern;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pairing {
    NoPair,
    OnePair,
    TwoPair,
    NoTrips,
}

impl Pairing {
    pub fn name(self) -> &'static str {
        match self {
            Self::NoPair => "no pair",
            Self::OnePair => "one pair",
            Self::TwoPair => "two pair",
            Self::NoTrips => "no trips",
        }
    }

    /// What a hand must have among its first so many cards.
    pub fn required(self, cards: usize) -> Pattern {
        let ranks = match self {
            Self::NoPair | Self::NoTrips => "",
            Self::OnePair => "rr",
            Self::TwoPair => "rroo",
        };
        Pattern::anywhere(ranks, cards)
    }

    /// What it must not have among them.
    pub fn forbidden(self, cards: usize) -> impl Iterator<Item = Pattern> {
        let all_ranks: &[&str] = match self {
            Self::NoPair => &["rr"],
            Self::OnePair => &["rroo", "rrr"],
            Self::TwoPair => &[],
            Self::NoTrips => &["rrr"],
        };
        all_ranks
            .iter()
            .map(move |ranks| Pattern::anywhere(ranks, cards))
    }
}
