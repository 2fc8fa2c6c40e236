//! The state of the table that a rule file is asked about: defaults, and the values a user sets.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::action;
use super::lex::{self, Kind};
use crate::error::{Error, Result};
use crate::game::Street;

/// Each symbol with its value before the flop, on the flop, and later.
#[rustfmt::skip]
const DEFAULTS: [(&str, [f64; 3]); 41] = [
    ("Seat", [2.0; 3]), ("Opponents", [2.0, 1.0, 1.0]), ("OpponentsAtTable", [5.0; 3]),
    ("AmountToCall", [1.0, 0.0, 0.0]), ("BetSize", [1.0, 0.0, 0.0]), ("PotSize", [1.5, 5.5, 5.5]),
    ("StackSize", [100.0, 97.5, 97.5]), ("TotalInvested", [0.0, 2.5, 2.5]), ("MinimumBet", [1.0; 3]),
    ("Bets", [0.0; 3]), ("Raises", [0.0; 3]), ("Calls", [0.0; 3]), ("Checks", [0.0, 1.0, 1.0]),
    ("RaisesSinceLastPlay", [0.0; 3]), ("CallsSinceLastRaise", [0.0; 3]), ("OpponentIsAllin", [0.0; 3]),
    ("FirstRaiserPosition", [-1.0; 3]), ("LastRaiserPosition", [-1.0; 3]),
    ("FirstCallerPosition", [-1.0; 3]), ("LastCallerPosition", [-1.0; 3]),
    ("StillToAct", [2.0, 0.0, 0.0]), ("Position", [2.0; 3]),
    ("BotsLastAction", [action::NONE, action::RAISE, 0.0]),
    ("BotsLastPreflopAction", [action::NONE, action::RAISE, action::RAISE]),
    ("BotsActionsOnThisRound", [0.0; 3]), ("BotsActionsOnThisRoundIncludingChecks", [0.0; 3]),
    ("BotRaisedBeforeFlop", [0.0, 1.0, 1.0]), ("BotIsLastRaiser", [0.0, 1.0, 1.0]),
    ("NoBettingOnFlop", [1.0; 3]), ("NoBettingOnTurn", [1.0; 3]),
    ("BotCalledBeforeFlop", [0.0; 3]), ("BotCalledOnFlop", [0.0; 3]), ("BotCalledOnTurn", [0.0; 3]),
    ("BotRaisedOnFlop", [0.0; 3]), ("BotRaisedOnTurn", [0.0; 3]),
    ("RaisesBeforeFlop", [0.0; 3]), ("RaisesOnFlop", [0.0; 3]), ("RaisesOnTurn", [0.0; 3]),
    ("NumberOfRaisesBeforeFlop", [0.0; 3]), ("NumberOfRaisesOnFlop", [0.0; 3]), ("NumberOfRaisesOnTurn", [0.0; 3]),
];

/// The seat numbers that a position's name stands for. Its `In` is optional.
fn seats(name: &str) -> Option<RangeInclusive<u8>> {
    const SINGLE: [&str; 10] = [
        "bigblind",
        "smallblind",
        "button",
        "cutoff",
        "middleposition3",
        "middleposition2",
        "middleposition1",
        "earlyposition3",
        "earlyposition2",
        "earlyposition1",
    ];
    match name.strip_prefix("in").unwrap_or(name) {
        "theblinds" => Some(0..=1),
        "lateposition" => Some(2..=3),
        "middleposition" => Some(4..=6),
        "earlyposition" => Some(7..=9),
        name => SINGLE
            .iter()
            .position(|&known| known == name)
            .map(|seat| seat as u8..=seat as u8),
    }
}

/// The value of a word that never changes.
pub fn constant(name: &str) -> Option<f64> {
    const RANKS: [&str; 13] = [
        "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen",
        "king", "ace",
    ];
    let lower = name.to_ascii_lowercase();
    let place = |names: &[&str], first: usize| {
        names
            .iter()
            .position(|&known| known == lower)
            .map(|index| (index + first) as f64)
    };
    match lower.as_str() {
        "true" | "others" => Some(1.0),
        "false" => Some(0.0),
        "none" => Some(action::NONE),
        _ => (place(&RANKS, 2).or(place(&["first", "middle", "last"], 0)))
            .or(place(&Street::ALL.map(Street::name), 1))
            .or(action::named(name)),
    }
}

/// The key under which a name's value is kept.
pub fn key(name: &str) -> String {
    match name.to_ascii_lowercase().as_str() {
        "opponentsleft" => "opponents".to_owned(),
        "call" => "amounttocall".to_owned(),
        "bet" => "minimumbet".to_owned(),
        other => other.to_owned(),
    }
}

#[derive(Clone, Debug)]
pub struct Scenario {
    pub street: Street,
    set: BTreeMap<String, f64>,
}

impl Scenario {
    pub fn new(street: Street) -> Self {
        Self {
            street,
            set: BTreeMap::new(),
        }
    }

    pub fn names() -> impl Iterator<Item = &'static str> {
        DEFAULTS.iter().map(|default| default.0)
    }

    /// Whether the name has a value without being set.
    pub fn knows(name: &str) -> bool {
        Self::new(Street::Preflop).value(name).is_some()
    }

    /// Sets a name to a number, to a constant such as `true` or `Raise`, or `Seat` to a position.
    pub fn set(&mut self, name: &str, text: &str) -> Result<()> {
        let (name, text) = (key(name.trim()), text.trim());
        if name == "seat" && ["utg", "inutg"].contains(&text.to_ascii_lowercase().as_str()) {
            return self.set("InUTG", "1");
        }
        let value = match lex::tokens(text, 0)[..] {
            [
                lex::Token {
                    kind: Kind::Number(number),
                    ..
                },
            ] => Some(number),
            [
                sign,
                lex::Token {
                    kind: Kind::Number(number),
                    ..
                },
            ] if sign.text == "-" => Some(-number),
            _ => constant(text)
                .or(seats(&text.to_ascii_lowercase()).map(|seats| f64::from(*seats.end()))),
        };
        let value = value.ok_or_else(|| {
            Error::input(format!(
                "`{text}` is not a number, true, false, an action or a position"
            ))
        })?;
        let least = DEFAULTS
            .iter()
            .find(|default| default.0.eq_ignore_ascii_case(&name))
            .map(|default| (default.0, default.1[0].min(0.0)));
        match least {
            Some(("Seat", _)) if !(0..10).any(|seat| f64::from(seat) == value) => {
                return Err(Error::input(
                    "Seat is a position such as BigBlind or UTG, or 0 to 9",
                ));
            }
            Some((known, least)) if value < least && least >= -1.0 => {
                return Err(Error::input(format!("{known} cannot be {text}")));
            }
            None if value == 0.0
                && (seats(&name).is_some() || name.ends_with("utg"))
                && self.value(&name) == Some(1.0) =>
            {
                return Err(Error::input(
                    "to leave a position, set another, as in Seat=CutOff",
                ));
            }
            _ => {}
        }
        // There is one seat number, so that two positions are never true at once.
        if let Some(seats) = seats(&name).filter(|_| value != 0.0) {
            self.set.insert("seat".to_owned(), f64::from(*seats.end()));
        } else if ["inutg", "utg"].contains(&name.as_str()) && value != 0.0 {
            self.set.insert("inutg".to_owned(), 1.0);
        } else {
            self.set.insert(name, value);
        }
        Ok(())
    }

    /// Sets a number, unless the user has.
    pub fn suggest(&mut self, name: &str, value: f64) {
        self.set.entry(key(name)).or_insert(value);
    }

    pub fn value(&self, name: &str) -> Option<f64> {
        let name = key(name);
        if let Some(&value) = self.set.get(&name) {
            return Some(value);
        }
        let street = self.street as usize;
        let default = DEFAULTS
            .iter()
            .find(|default| default.0.eq_ignore_ascii_case(&name))
            .map(|default| default.1[street.min(2)]);
        let on_street = Street::ALL
            .into_iter()
            .find(|street| name.strip_prefix("is") == Some(street.name()));
        Some(match (name.as_str(), seats(&name), on_street) {
            ("betround", ..) => street as f64 + 1.0,
            ("ispostflop", ..) => f64::from(street > 0),
            ("inutg" | "utg", ..) => {
                f64::from(self.value("Seat")? == self.value("OpponentsAtTable")?)
            }
            ("seat", ..) if self.set.get("inutg") == Some(&1.0) => {
                self.value("OpponentsAtTable")?
            }
            ("betsize", ..) => default?.max(self.value("AmountToCall")?),
            // Unless it is set, the pot has in it a bet that is more than the usual one.
            ("potsize", ..) => {
                default?
                    + Some(self.value("BetSize")?)
                        .filter(|&bet| bet > f64::from(street == 0))
                        .unwrap_or(0.0)
            }
            (_, Some(seats), _) => f64::from(seats.contains(&(self.value("Seat")? as u8))),
            (.., Some(named)) => f64::from(named == self.street),
            _ => default?,
        })
    }

    /// A value as people would write it: an action's name rather than its number.
    pub fn show(value: f64) -> String {
        let named = ["Fold", "Call", "Raise", "RaiseMax", "None"]
            .into_iter()
            .find(|name| constant(name) == Some(value));
        named.map_or_else(|| ((value * 1e4).round() / 1e4).to_string(), str::to_owned)
    }
}
