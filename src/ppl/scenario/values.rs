//! The values that a user sets, and those that follow from them.
//!
//! A name that was set has that value. Some others follow from it, so that the table is one that
//! could happen. After `AmountToCall=3` before the flop, `BetSize` is 3 and `PotSize` is 4.5, the
//! blinds and that bet. Every other table symbol has its default.

use std::collections::BTreeMap;

use super::constant::{constant, street_called, street_number};
use super::position::{ALL_SEATS, is_under_the_gun, seat_taken_in, seats_called};
use super::table_symbol::{BIG_BLIND, TableSymbol};
use crate::error::{Error, Result};
use crate::game::Street;
use crate::ppl::token::tokens;

const SEAT_KEY: &str = "seat";
/// Under the gun is kept apart from the seat, because its number depends on `OpponentsAtTable`,
/// which may be set later.
const UNDER_THE_GUN_KEY: &str = "inutg";

/// The key under which a name's value is kept. Names that mean the same share one.
pub fn key_of(name: &str) -> String {
    let lower = name.to_ascii_lowercase();
    match lower.as_str() {
        "opponentsleft" => "opponents".to_owned(),
        "call" => "amounttocall".to_owned(),
        "bet" => "minimumbet".to_owned(),
        _ => lower,
    }
}

/// The state of the table on one street.
#[derive(Clone, Debug, PartialEq)]
pub struct Scenario {
    pub street: Street,
    /// By [`key_of`] their names.
    settings: BTreeMap<String, f64>,
}

impl Scenario {
    pub fn new(street: Street) -> Self {
        Self {
            street,
            settings: BTreeMap::new(),
        }
    }

    /// The names of the table symbols.
    pub fn names() -> impl Iterator<Item = &'static str> {
        TableSymbol::all().map(TableSymbol::name)
    }

    /// Whether the name has a value without being set.
    pub fn knows(name: &str) -> bool {
        Self::new(Street::Preflop).value(name).is_some()
    }

    /// Sets a name to a number, to a constant such as `true` or `Raise`, or `Seat` to a position.
    pub fn set(&mut self, name: &str, text: &str) -> Result<()> {
        let key = key_of(name.trim());
        let text = text.trim();
        if key == SEAT_KEY && is_under_the_gun(&text.to_ascii_lowercase()) {
            self.store(UNDER_THE_GUN_KEY.to_owned(), 1.0);
            return Ok(());
        }

        let value = read_value(text)?;
        match TableSymbol::called(&key) {
            Some(symbol) => check_value(symbol, value, text)?,
            None => self.check_keeps_a_seat(&key, value)?,
        }
        self.store(key, value);
        Ok(())
    }

    /// `InButton=0` on the button does not say where we are instead.
    fn check_keeps_a_seat(&self, key: &str, value: f64) -> Result<()> {
        let is_position = seats_called(key).is_some() || key.ends_with("utg");
        if is_position && value == 0.0 && self.value(key) == Some(1.0) {
            return Err(Error::input(
                "to leave a position, set another, as in Seat=CutOff",
            ));
        }
        Ok(())
    }

    fn store(&mut self, key: String, value: f64) {
        let is_true = value != 0.0;
        if is_true && let Some(seat) = seat_taken_in(&key) {
            // There is one seat number, so that two positions are never true at once.
            self.settings.insert(SEAT_KEY.to_owned(), seat);
        } else if is_true && is_under_the_gun(&key) {
            self.settings.insert(UNDER_THE_GUN_KEY.to_owned(), 1.0);
        } else {
            self.settings.insert(key, value);
        }
    }

    /// Sets a number, unless the user has.
    pub fn suggest(&mut self, name: &str, value: f64) {
        self.settings.entry(key_of(name)).or_insert(value);
    }

    /// `None` for a name that is unknown and was not set.
    pub fn value(&self, name: &str) -> Option<f64> {
        let key = key_of(name);
        if let Some(&value) = self.settings.get(&key) {
            return Some(value);
        }
        if let Some(symbol) = TableSymbol::called(&key) {
            return Some(self.value_when_unset(symbol));
        }
        if key == "betround" {
            return Some(street_number(self.street));
        }
        self.is_in_position(&key)
            .or_else(|| self.is_on_street(&key))
            .map(f64::from)
    }

    /// Whether nobody has bet on this street yet. Before the flop, the big blind is a bet.
    pub fn is_unopened(&self) -> bool {
        self.street != Street::Preflop && self.value_of(TableSymbol::BetSize) == 0.0
    }

    pub(in crate::ppl) fn value_of(&self, symbol: TableSymbol) -> f64 {
        match self.settings.get(&key_of(symbol.name())) {
            Some(&value) => value,
            None => self.value_when_unset(symbol),
        }
    }

    fn value_when_unset(&self, symbol: TableSymbol) -> f64 {
        let default = symbol.default_on(self.street);
        match symbol {
            TableSymbol::Seat if self.settings.get(UNDER_THE_GUN_KEY) == Some(&1.0) => {
                self.value_of(TableSymbol::OpponentsAtTable)
            }
            TableSymbol::BetSize => default.max(self.value_of(TableSymbol::AmountToCall)),
            TableSymbol::PotSize => default + self.bet_outside_default_pot(),
            _ => default,
        }
    }

    /// The bet that we face, unless it is just the big blind, which the default pot has in it.
    fn bet_outside_default_pot(&self) -> f64 {
        let bet = self.value_of(TableSymbol::BetSize);
        let is_blind = self.street == Street::Preflop && bet <= BIG_BLIND;
        if is_blind { 0.0 } else { bet }
    }

    /// `None` unless the key is a position such as `inbutton`.
    fn is_in_position(&self, key: &str) -> Option<bool> {
        let seat = || self.value_of(TableSymbol::Seat);
        if is_under_the_gun(key) {
            return Some(seat() == self.value_of(TableSymbol::OpponentsAtTable));
        }
        seats_called(key).map(|seats| seats.contains(&(seat() as u8)))
    }

    /// `None` unless the key is a test of the street such as `isflop`.
    fn is_on_street(&self, key: &str) -> Option<bool> {
        match key.strip_prefix("is")? {
            "postflop" => Some(self.street != Street::Preflop),
            name => street_called(name).map(|street| street == self.street),
        }
    }

    /// A value as people would write it: an action's name, or a number to four decimals at most.
    pub fn show(value: f64) -> String {
        const ACTIONS: [&str; 5] = ["Fold", "Call", "Raise", "RaiseMax", "None"];
        const FOUR_DECIMALS: f64 = 1e4;

        match ACTIONS
            .into_iter()
            .find(|name| constant(name) == Some(value))
        {
            Some(name) => name.to_owned(),
            None => ((value * FOUR_DECIMALS).round() / FOUR_DECIMALS).to_string(),
        }
    }
}

fn read_value(text: &str) -> Result<f64> {
    let number = match tokens(text, 0)[..] {
        [only] => only.number(),
        [sign, digits] if sign.is("-") => digits.number().map(|number| -number),
        _ => None,
    };
    number
        .or_else(|| constant(text))
        .or_else(|| seat_taken_in(&text.to_ascii_lowercase()))
        .ok_or_else(|| {
            Error::input(format!(
                "`{text}` is not a number, true, false, an action or a position"
            ))
        })
}

fn check_value(symbol: TableSymbol, value: f64, text: &str) -> Result<()> {
    let is_seat = ALL_SEATS.map(f64::from).any(|seat| seat == value);
    if symbol == TableSymbol::Seat && !is_seat {
        return Err(Error::input(
            "Seat is a position such as BigBlind or UTG, or 0 to 9",
        ));
    }
    if value < symbol.least_value() {
        return Err(Error::input(format!("{} cannot be {text}", symbol.name())));
    }
    Ok(())
}
