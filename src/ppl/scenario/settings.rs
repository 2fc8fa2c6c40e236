//! The values that a user sets, such as `Raises=1`, `Seat=CO` or `pt_*=0`.

use std::collections::BTreeMap;

use crate::betting::Position;
use crate::error::{Error, Result};
use crate::game::Street;
use crate::limits;
use crate::ppl::action;
use crate::ppl::symbols::class_constant;
use crate::ppl::table::{Order, TableSymbol, is_under_the_gun, seat_taken_in};
use crate::ppl::token::tokens;

/// The symbols in chips that have a twin in big blinds. Setting one sets the other.
const TWINS: [(&str, &str); 4] = [
    ("call", "AmountToCall"),
    ("balance", "StackSize"),
    ("pot", "PotSize"),
    ("bet", "MinimumBet"),
];

/// The key under which a name's value is kept. Names that mean the same share one.
pub fn key_of(name: &str) -> String {
    let lower = name.to_ascii_lowercase();
    match lower.as_str() {
        "opponentsleft" => "opponents".to_owned(),
        "bigblindsize" => "bblind".to_owned(),
        // In lower case it is in chips, and otherwise in big blinds.
        "ante" if name != lower => "Ante".to_owned(),
        _ => lower,
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Setting {
    /// As it was written.
    pub name: String,
    pub value: f64,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct TableValues {
    /// By [`key_of`] their names. A key that ends in `*` stands for all unknown names that start so.
    by_key: BTreeMap<String, Setting>,
}

impl TableValues {
    /// Reads each name's text: a number, a constant such as `true` or `Raise`, or a seat.
    /// The seats are those of a table of `players`, unless a setting gives its size.
    pub fn read(texts: &[(&str, &str)], players: usize) -> Result<Self> {
        let mut settings = Self::default();
        // `UTG` depends on the size of the table, which may be set after it.
        for _ in 0..2 {
            let players = settings.players().unwrap_or(players);
            for (name, text) in texts {
                settings.set(name.trim(), text.trim(), players)?;
            }
        }

        let chips_per_blind = settings.chips_per_blind();
        if chips_per_blind <= 0.0 {
            return Err(Error::input("the big blind must be above zero"));
        }
        for (in_chips, in_blinds) in TWINS {
            if let Some(blinds) = settings.get(in_blinds) {
                settings.suggest(in_chips, blinds * chips_per_blind);
            } else if let Some(chips) = settings.get(in_chips) {
                settings.suggest(in_blinds, chips / chips_per_blind);
            }
        }
        Ok(settings)
    }

    fn set(&mut self, name: &str, text: &str, players: usize) -> Result<()> {
        let value = read_value(text, players)?;
        let key = key_of(name);
        if key == "seat" && !(0..limits::PLAYERS).any(|seat| seat as f64 == value) {
            return Err(Error::input(
                "Seat is a position such as BTN, BigBlind or UTG, or 0 to 9",
            ));
        }
        if value < least_value(&key) {
            return Err(Error::input(format!("{name} cannot be {text}")));
        }

        // There is one seat number, so that two positions are never true at once.
        let seat = if is_under_the_gun(&key) {
            Some(players - 1)
        } else {
            seat_taken_in(&key)
        };
        let setting = match seat {
            Some(seat) if value != 0.0 => Setting {
                name: "Seat".to_owned(),
                value: seat as f64,
            },
            _ => Setting {
                name: name.to_owned(),
                value,
            },
        };
        self.by_key.insert(key_of(&setting.name), setting);
        Ok(())
    }

    /// Sets a number, unless the user has.
    pub fn suggest(&mut self, name: &str, value: f64) {
        let setting = Setting {
            name: name.to_owned(),
            value,
        };
        self.by_key.entry(key_of(name)).or_insert(setting);
    }

    pub(super) fn remove(&mut self, name: &str) {
        self.by_key.remove(&key_of(name));
    }

    /// The value that was set under this very name.
    pub fn get(&self, name: &str) -> Option<f64> {
        Some(self.by_key.get(&key_of(name))?.value)
    }

    /// The value of a name that nothing else gives one, which a wildcard may do.
    pub fn get_unknown(&self, name: &str) -> Option<f64> {
        let key = key_of(name);
        let covers = |wildcard: &str| {
            wildcard
                .strip_suffix('*')
                .is_some_and(|start| key.starts_with(start))
        };
        let longest_wildcard = || self.by_key.iter().rfind(|(wildcard, _)| covers(wildcard));
        self.get(name).or_else(|| Some(longest_wildcard()?.1.value))
    }

    pub(super) fn all(&self) -> impl Iterator<Item = &Setting> {
        self.by_key.values()
    }

    /// The name of a setting that the course of a hand decides, if there is one.
    pub fn first_decided_by_play(&self) -> Option<&str> {
        let is_decided =
            |name: &&str| TableSymbol::called(name).is_some_and(|symbol| !symbol.is_open());
        self.all()
            .map(|setting| setting.name.as_str())
            .find(is_decided)
    }

    /// The size of the table, if a setting gives it.
    pub fn players(&self) -> Option<usize> {
        let with_us = ["nplayersdealt", "nplayersseated", "nchairs"].map(|name| self.get(name));
        let others =
            ["OpponentsAtTable", "nopponentsdealt", "nopponentsseated"].map(|name| self.get(name));
        let others = others.into_iter().flatten().map(|others| others + 1.0);
        let players = others.chain(with_us.into_iter().flatten()).next()?;
        Some((players as usize).clamp(2, limits::PLAYERS))
    }

    pub fn chips_per_blind(&self) -> f64 {
        self.get("bblind").unwrap_or(1.0)
    }
}

fn read_value(text: &str, players: usize) -> Result<f64> {
    let number = match tokens(text, 0)[..] {
        [only] => only.number(),
        [sign, digits] if sign.is("-") => digits.number().map(|number| -number),
        _ => None,
    };
    let lower = text.to_ascii_lowercase();
    let seat = || {
        let under_the_gun = is_under_the_gun(&lower).then_some(players - 1);
        under_the_gun
            .or_else(|| Position::seat_called(text, players))
            .or_else(|| seat_taken_in(&lower))
    };
    number
        .or_else(|| constant(text))
        .or_else(|| seat().map(|seat| seat as f64))
        .ok_or_else(|| {
            Error::input(format!(
                "`{text}` is not a number, true, false, an action or a position"
            ))
        })
}

/// The least that a user may set a name to.
fn least_value(key: &str) -> f64 {
    // The codes of actions are far below zero, and an absent seat or chair is -1.
    if TableSymbol::called(key).is_none() || key.starts_with("botslast") {
        f64::NEG_INFINITY
    } else if ["position", "chair", "lastraised", "aggressor", "headsup"]
        .iter()
        .any(|part| key.contains(part))
    {
        -1.0
    } else {
        0.0
    }
}

pub fn constant(name: &str) -> Option<f64> {
    let lower = name.to_ascii_lowercase();
    match lower.as_str() {
        "true" | "others" => Some(1.0),
        "false" => Some(0.0),
        "none" => Some(action::NONE),
        "first" => Some(Order::First.value()),
        "middle" => Some(Order::Middle.value()),
        "last" => Some(Order::Last.value()),
        other => rank_called(other)
            .or_else(|| street_called(other).map(street_number))
            .or_else(|| class_constant(other))
            .or_else(|| action::code_of(other)),
    }
}

fn rank_called(name: &str) -> Option<f64> {
    const FROM_TWO: [&str; 13] = [
        "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen",
        "king", "ace",
    ];
    let steps_above_two = FROM_TWO.iter().position(|&known| known == name)?;
    Some(2.0 + steps_above_two as f64)
}

/// The name must be in lower case.
fn street_called(name: &str) -> Option<Street> {
    Street::WITH_BOARD
        .into_iter()
        .find(|street| street.name() == name)
}

/// The value of `betround` on this street.
pub fn street_number(street: Street) -> f64 {
    (Street::WITH_BOARD.partition_point(|&earlier| earlier < street) + 1) as f64
}
