//! Choosing among the hands that were read, and putting them in order.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use jiff::ToSpan;
use jiff::civil::DateTime;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::findings::{KindOfMoney, ReviewedHand, ReviewedPlayer};
use super::holding::Holding;
use crate::betting::Chips;
use crate::error::{Error, Result};
use crate::game::Game;
use crate::history::{Blinds, SeatName, Site};
use crate::spot::Notes;
use crate::text;

/// A hand must pass every one of these that is given.
pub struct HandSelection<'a> {
    pub game: Option<Game>,
    pub site: Option<Site>,
    /// In a hand with no hero, anyone's all-in counts.
    pub only_all_ins: bool,
    pub since: Option<Period>,
    pub until: Option<Period>,
    /// The hero's.
    pub positions: Vec<SeatName>,
    pub stakes: Option<StakesChoice>,
    pub tournament: String,
    /// A player other than the hero who was dealt in.
    pub against: String,
    pub holding: Option<Holding<'a>>,
}

impl HandSelection<'_> {
    /// The hands are copied only if some are left out while others still use them all.
    pub(super) fn narrow(
        &self,
        hands: &mut Arc<Vec<ReviewedHand>>,
        notes: &mut Notes,
    ) -> Result<()> {
        self.note_what_cannot_match(hands, notes);
        let mut is_chosen: Vec<bool> = hands.iter().map(|hand| self.admits(hand)).collect();
        if let Some(holding) = &self.holding {
            holding.narrow(hands, &mut is_chosen, notes)?;
        }
        if !is_chosen.contains(&false) {
            return Ok(());
        }
        let mut is_chosen = is_chosen.into_iter();
        let mut keeps_next = || is_chosen.next() == Some(true);
        match Arc::get_mut(hands) {
            Some(own) => own.retain(|_| keeps_next()),
            None => *hands = Arc::new(hands.iter().filter(|_| keeps_next()).cloned().collect()),
        }
        Ok(())
    }

    fn admits(&self, hand: &ReviewedHand) -> bool {
        let hero = hand.hero();
        let is_all_in = || {
            hero.map_or_else(
                || hand.players.iter().any(|player| player.all_in),
                |hero| hero.all_in,
            )
        };
        let position = hero.and_then(|hero| hero.play.position);
        let clock = hand.time.map(|time| time.clock);

        self.game.is_none_or(|game| game == hand.game)
            && self.site.is_none_or(|site| site == hand.site)
            && (!self.only_all_ins || is_all_in())
            && self
                .since
                .is_none_or(|since| clock.is_some_and(|clock| clock >= since.start))
            && self
                .until
                .is_none_or(|until| clock.is_some_and(|clock| clock < until.end))
            && (self.positions.is_empty()
                || position.is_some_and(|seat| self.positions.contains(&seat)))
            && self
                .stakes
                .as_ref()
                .is_none_or(|stakes| stakes.admits(hand))
            && (self.tournament.is_empty() || hand.tournament.as_deref() == Some(&self.tournament))
            && (self.against.is_empty() || self.has_opponent(hand))
    }

    fn has_opponent(&self, hand: &ReviewedHand) -> bool {
        let is_them = |player: &ReviewedPlayer| player.name.eq_ignore_ascii_case(&self.against);
        hand.opponents().any(is_them)
    }

    fn note_what_cannot_match(&self, hands: &[ReviewedHand], notes: &mut Notes) {
        let undated = hands.iter().filter(|hand| hand.time.is_none()).count();
        if undated > 0 && (self.since.is_some() || self.until.is_some()) {
            notes.notice(format!(
                "the dates leave out {} with no time",
                text::counted(undated as u64, "hand")
            ));
        }
        if !self.against.is_empty() && !hands.iter().any(|hand| self.has_opponent(hand)) {
            notes.notice(format!(
                "no hand has an opponent called {}",
                text::printable(&self.against)
            ));
        }
    }
}

/// A year, a month, a day or a minute, by the clock that the hands are listed with.
#[derive(Clone, Copy, Debug)]
pub struct Period {
    pub start: DateTime,
    /// The first moment after it.
    pub end: DateTime,
}

impl FromStr for Period {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let period = || {
            let parts = text
                .trim()
                .trim_end_matches('Z')
                .split(['-', '/', '.', ':', ' ', 'T']);
            let mut parts = parts.filter(|part| !part.is_empty());
            let year = parts.next().filter(|year| year.len() == 4)?.parse().ok()?;
            let given: Vec<i8> = parts.map(|part| part.parse().ok()).collect::<Option<_>>()?;
            let lengths = [
                1.year(),
                1.month(),
                1.day(),
                1.hour(),
                1.minute(),
                1.second(),
            ];
            let or = |place: usize, first: i8| given.get(place).copied().unwrap_or(first);
            let start =
                DateTime::new(year, or(0, 1), or(1, 1), or(2, 0), or(3, 0), or(4, 0), 0).ok()?;
            let end = start.saturating_add(*lengths.get(given.len())?);
            Some(Self { start, end })
        };
        period().ok_or_else(|| {
            Error::input("expected a date with its year first, such as 2026-03-05, 2026-03 or 2026-03-05 19:30")
        })
    }
}

/// What `--stakes` takes, and the name of a group by stakes.
#[derive(Clone, Debug, PartialEq)]
pub enum StakesChoice {
    Kind(KindOfMoney),
    /// With no small blind, it is any at this big blind.
    Blinds {
        blinds: Blinds,
        currency: Option<Arc<str>>,
    },
}

impl StakesChoice {
    fn admits(&self, hand: &ReviewedHand) -> bool {
        match self {
            Self::Kind(kind) => *kind == KindOfMoney::of(&hand.currency),
            Self::Blinds { blinds, currency } => {
                let is_these = |stakes: Blinds| {
                    stakes.big == blinds.big && [Chips::ZERO, stakes.small].contains(&blinds.small)
                };
                hand.stakes.is_some_and(is_these)
                    && currency
                        .as_ref()
                        .is_none_or(|code| code.eq_ignore_ascii_case(&hand.currency))
            }
        }
    }
}

impl fmt::Display for StakesChoice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Kind(kind) => f.write_str(kind.into()),
            Self::Blinds {
                blinds,
                currency: None,
            } => blinds.fmt(f),
            Self::Blinds {
                blinds,
                currency: Some(code),
            } => write!(f, "{blinds} {code}"),
        }
    }
}

impl FromStr for StakesChoice {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let text = text.trim();
        let is_called = |kind: &&KindOfMoney| <&str>::from(*kind).eq_ignore_ascii_case(text);
        if let Some(&kind) = KindOfMoney::VARIANTS.iter().find(is_called) {
            return Ok(Self::Kind(kind));
        }
        let figures = text.trim_end_matches(|c: char| c.is_ascii_alphabetic());
        // `NL50` is named for a hundred big blinds.
        let by_buy_in = ["NL", "PLO", "PL"].iter().find_map(|game| {
            let upper = text.to_ascii_uppercase();
            let buy_in: u32 = upper
                .strip_prefix(game)
                .or(upper.strip_suffix(game))?
                .parse()
                .ok()?;
            Some(Blinds {
                small: Chips::ZERO,
                big: Chips::from_units(f64::from(buy_in) / 100.0),
            })
        });
        if let Some(blinds) = by_buy_in {
            return Ok(Self::Blinds {
                blinds,
                currency: None,
            });
        }
        Ok(Self::Blinds {
            blinds: figures.parse().map_err(|_| {
                Error::input(
                    "expected blinds such as 0.25/0.50, or NL50, cash, tournaments or play",
                )
            })?,
            currency: Some(&text[figures.len()..])
                .filter(|code| !code.is_empty())
                .map(Arc::from),
        })
    }
}

/// The order of the hands in a review.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum HandOrder {
    /// By their times, and then by their numbers.
    #[default]
    Played,
    /// The biggest pot first, in big blinds.
    Pot,
    /// The hero's biggest win first.
    Won,
    /// The hero's biggest loss first.
    Lost,
    /// The hero's worst luck first.
    Unlucky,
    /// The latest first.
    Newest,
}

impl HandOrder {
    /// Sorting by this puts results in the order. They are in big blinds.
    pub(super) fn key(self, pot: f64, net: f64, expected: f64) -> i64 {
        let amount = match self {
            Self::Played | Self::Newest => 0.0,
            Self::Pot => -pot,
            Self::Won => -net,
            Self::Lost => net,
            Self::Unlucky => net - expected,
        };
        (amount * 1e6) as i64
    }

    pub(super) fn key_of(self, hand: &ReviewedHand) -> i64 {
        let (net, expected) = hand
            .hero()
            .map_or((0.0, 0.0), |hero| (hero.net, hero.expected));
        self.key(
            hand.in_big_blinds(hand.pot),
            hand.in_big_blinds(net),
            hand.in_big_blinds(expected),
        )
    }
}
