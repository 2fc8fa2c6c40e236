//! How a table symbol is declared, and how its name is read.
//!
//! Most names are listed whole. Others are put together from a stem and a street or a chair:
//! `didcallround2` and `didcallround_flop`, `balance3` and `balance_raischair`.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::players::{BUTTON, is_under_the_gun, seats_called};
use super::view::{TableView, or_absent};
use super::{actions, amounts, players};
use crate::betting::{ActionKind, Position};
use crate::game::Street;

/// The user's switches are `f0` up to this one.
const LAST_SWITCH: usize = 19;

#[derive(Clone, Debug)]
pub enum TableSymbol {
    /// A value that the course of the hand decides.
    FromPlay(fn(TableView) -> f64),
    /// A value that the course of the hand leaves open, such as the size of another stack.
    Settable(fn(TableView) -> f64),
    OnStreet(fn(TableView, Street) -> f64, WhichStreet),
    Chair(fn(TableView) -> Option<Position>),
    OfChair(fn(TableView, Position) -> f64, WhichChair),
    WeAreIn(Seats),
    /// Whether an opponent in these seats did this before the flop.
    SeatDid(Seats, ActionKind),
    /// The stack in this place, from 0 for the largest.
    RankedStack(usize),
}

#[derive(Clone, Copy, Debug)]
pub enum WhichStreet {
    Current,
    Previous,
    Named(Street),
}

#[derive(Clone, Copy, Debug)]
pub enum WhichChair {
    Numbered(usize),
    Named(fn(TableView) -> Option<Position>),
}

#[derive(Clone, Debug)]
pub enum Seats {
    UnderTheGun,
    Numbered(RangeInclusive<usize>),
}

impl Seats {
    fn called(name: &str) -> Option<Self> {
        if is_under_the_gun(name) {
            return Some(Self::UnderTheGun);
        }
        seats_called(name).map(Self::Numbered)
    }

    /// Heads-up, the small blind is the button too, and nobody is under the gun.
    fn hold(&self, position: Position, table: TableView) -> bool {
        let seat = table.seat(position);
        match self {
            Self::UnderTheGun => seat == table.players() - 1 && seat >= BUTTON,
            Self::Numbered(seats) => {
                let is_button = position == Position::button(table.players());
                seats.contains(&seat) || (is_button && seats.contains(&BUTTON))
            }
        }
    }
}

pub(super) struct Declared {
    /// They all mean the same.
    names: &'static [&'static str],
    symbol: TableSymbol,
}

pub(super) const fn declare(names: &'static [&'static str], symbol: TableSymbol) -> Declared {
    Declared { names, symbol }
}

fn declared() -> impl Iterator<Item = (&'static str, &'static TableSymbol)> {
    let all = [players::SYMBOLS, actions::SYMBOLS, amounts::SYMBOLS]
        .into_iter()
        .flatten();
    all.flat_map(|Declared { names, symbol }| names.iter().map(move |&name| (name, symbol)))
}

/// The names that are listed whole.
pub fn table_symbol_names() -> impl Iterator<Item = &'static str> {
    declared().map(|(name, _)| name)
}

impl TableSymbol {
    /// The symbol with this name. Case matters only between `Ante` and `ante`.
    pub fn called(name: &str) -> Option<Self> {
        if name == "ante" {
            return Some(Self::Settable(|table| {
                table.in_chips(table.hand.stakes.ante)
            }));
        }
        let name = name.to_ascii_lowercase();
        Self::listed(&name)
            .or_else(|| Self::about_seats(&name))
            .or_else(|| Self::with_suffix(&name))
    }

    fn listed(name: &str) -> Option<Self> {
        static BY_LOWER_NAME: LazyLock<FxHashMap<String, &TableSymbol>> = LazyLock::new(|| {
            declared()
                .map(|(name, symbol)| (name.to_ascii_lowercase(), symbol))
                .collect()
        });
        BY_LOWER_NAME.get(name).map(|&symbol| symbol.clone())
    }

    fn about_seats(name: &str) -> Option<Self> {
        for (ending, kind) in [
            ("raising", ActionKind::Raise),
            ("calling", ActionKind::Call),
        ] {
            if let Some(seats) = name.strip_suffix(ending) {
                return Some(Self::SeatDid(Seats::called(seats)?, kind));
            }
        }
        Seats::called(name).map(Self::WeAreIn)
    }

    fn with_suffix(name: &str) -> Option<Self> {
        let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
        if let Ok(number) = name[stem.len()..].parse::<usize>() {
            return Self::numbered(stem, number);
        }

        let (stem, suffix) = name.split_once('_')?;
        if let Some(measure) = amounts::of_chair(stem) {
            let Self::Chair(chair) = Self::listed(suffix)? else {
                return None;
            };
            return Some(Self::OfChair(measure, WhichChair::Named(chair)));
        }
        let street = match suffix {
            "currentround" => WhichStreet::Current,
            "previousround" => WhichStreet::Previous,
            _ => WhichStreet::Named(
                Street::WITH_BOARD
                    .into_iter()
                    .find(|street| street.name() == suffix)?,
            ),
        };
        Self::on_street(stem, street)
    }

    fn numbered(stem: &str, number: usize) -> Option<Self> {
        const CHAIRS: usize = 10;
        match stem {
            "f" => (number <= LAST_SWITCH).then_some(Self::Settable(|_| 0.0)),
            _ if number >= CHAIRS => None,
            "balance_rank" => Some(Self::RankedStack(number)),
            _ if let Some(measure) = amounts::of_chair(stem) => {
                Some(Self::OfChair(measure, WhichChair::Numbered(number)))
            }
            _ => Self::on_street(
                stem,
                WhichStreet::Named(*Street::WITH_BOARD.get(number.checked_sub(1)?)?),
            ),
        }
    }

    /// `didcall` for this street is `didcallround` for another.
    fn on_street(stem: &str, street: WhichStreet) -> Option<Self> {
        match Self::listed(stem).or_else(|| Self::listed(stem.strip_suffix("round")?))? {
            Self::OnStreet(measure, WhichStreet::Current) => Some(Self::OnStreet(measure, street)),
            _ => None,
        }
    }

    /// Whether a user can set it to anything, with no other symbol having to change.
    pub fn is_open(&self) -> bool {
        matches!(
            self,
            Self::Settable(_) | Self::Chair(_) | Self::OfChair(..) | Self::RankedStack(_)
        )
    }

    pub fn value(&self, table: TableView) -> f64 {
        match self {
            Self::FromPlay(measure) | Self::Settable(measure) => measure(table),
            Self::OnStreet(measure, which) => measure(table, which.street(table.street())),
            Self::Chair(find) => or_absent(find(table).map(|position| table.chair(position))),
            Self::OfChair(measure, which) => {
                let position = match which {
                    WhichChair::Numbered(chair) => table.in_chair(*chair),
                    WhichChair::Named(find) => find(table),
                };
                position.map_or(0.0, |position| measure(table, position))
            }
            Self::WeAreIn(seats) => seats.hold(table.us, table).into(),
            Self::SeatDid(seats, kind) => {
                let mut actions = table.theirs(*kind, Street::Preflop);
                actions
                    .any(|played| seats.hold(played.position, table))
                    .into()
            }
            Self::RankedStack(place) => amounts::ranked_stack(table, *place),
        }
    }
}

impl WhichStreet {
    pub(super) fn street(self, now: Street) -> Street {
        match self {
            Self::Current => now,
            Self::Previous => Street::WITH_BOARD
                .into_iter()
                .rfind(|&street| street < now)
                .unwrap_or(now),
            Self::Named(street) => street,
        }
    }
}
