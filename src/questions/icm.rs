//! What each stack of a tournament is worth, a deal by it, and the equity that a call needs.

use serde::{Deserialize, Serialize};

use super::Question;
use crate::engine::{Payouts, chances_by_place, values_in_a_field};
use crate::error::{Error, Result};
use crate::spot::{Context, Reporter, Run, check_stacks};
use crate::{Game, limits, text};

/// The stacks at a table, the prizes that are still to be won, and the stacks at any other tables.
///
/// ```
/// let icm = flopwise::Tournament::new([5000.0, 3000.0, 2000.0]).prizes([50.0, 30.0, 20.0]).icm()?;
/// assert_eq!(icm.players[1].value, 32.75);
/// # Ok::<(), flopwise::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
#[must_use]
pub struct Tournament {
    pub(super) stacks: Vec<f64>,
    pub(super) prizes: Vec<f64>,
    pub(super) field: Vec<f64>,
}

impl Tournament {
    /// With no prizes, a stack is worth its chips.
    pub fn new(stacks: impl Into<Vec<f64>>) -> Self {
        Self {
            stacks: stacks.into(),
            ..Self::default()
        }
    }

    /// Sets the prizes, from the first place down.
    pub fn prizes(self, prizes: impl Into<Vec<f64>>) -> Self {
        Self {
            prizes: prizes.into(),
            ..self
        }
    }

    /// Sets the stacks at the other tables.
    pub fn field(self, stacks: impl Into<Vec<f64>>) -> Self {
        Self {
            field: stacks.into(),
            ..self
        }
    }

    /// What each stack is worth by the Independent Chip Model.
    pub fn icm(&self) -> Result<Icm> {
        self.clone().answer(&Run::default().context(Game::Holdem)?)
    }

    pub(super) fn check(&self) -> Result<()> {
        let players = self.stacks.len() + self.field.len();
        if self.stacks.is_empty() || players < 2 {
            return Err(Error::in_option(
                "stacks",
                "give two stacks or more, as in --stacks 20,12,5",
            ));
        }
        if players > limits::ENTRANTS {
            let option = if self.field.is_empty() {
                "stacks"
            } else {
                "field"
            };
            return Err(Error::in_option(
                option,
                format!(
                    "there are at most {} players",
                    text::grouped(limits::ENTRANTS as u64)
                ),
            ));
        }
        check_stacks("stacks", &self.stacks)?;
        check_stacks("field", &self.field)?;
        check_amounts("prizes", &self.prizes)?;

        let refuse = |message: String| Err(Error::in_option("prizes", message));
        if self.prizes.len() > players {
            return refuse(format!(
                "there are {} prizes and only {players} players; give those that are still to be won",
                self.prizes.len()
            ));
        }
        if let Some(place) = self.prizes.windows(2).position(|pair| pair[1] > pair[0]) {
            return refuse(format!(
                "prize {} is larger than the one before; give them from the first place down",
                place + 2
            ));
        }
        match self.prizes.first() {
            Some(0.0) => refuse("the first prize must be above zero".to_owned()),
            None if !self.field.is_empty() => Err(Error::in_option(
                "field",
                "other tables matter only with prizes",
            )),
            _ => Ok(()),
        }
    }

    pub(super) fn payouts(&self) -> Option<Payouts> {
        (!self.prizes.is_empty()).then(|| Payouts::new(&self.prizes, &self.stacks, &self.field))
    }

    /// What one chip is worth on average.
    pub(super) fn chip_value(&self) -> f64 {
        if self.prizes.is_empty() {
            return 1.0;
        }
        self.prizes.iter().sum::<f64>() / self.stacks.iter().chain(&self.field).sum::<f64>()
    }

    fn at_one_table(&self, payouts: &Payouts) -> Vec<IcmPlayer> {
        let stacks = &self.stacks;
        let now = payouts.values(stacks, stacks);
        let by_place = if self.field.is_empty() {
            chances_by_place(stacks, stacks.len())
        } else {
            Vec::new()
        };
        let needs = |seat: usize, other: usize| {
            let [lost, won] = [-1.0, 1.0].map(|sign| {
                let moved = sign * stacks[seat].min(stacks[other]);
                let mut after = stacks.clone();
                (after[seat], after[other]) = (after[seat] + moved, after[other] - moved);
                payouts.values(&after, stacks)[seat]
            });
            // With equal prizes for all, nothing is at stake.
            (won - lost > 1e-9 * self.prizes[0])
                .then(|| ((now[seat] - lost) / (won - lost)).clamp(0.0, 1.0))
        };
        // In a chip chop everyone first takes what they are sure of, and the rest goes by chips.
        let sure = self.prizes.get(stacks.len() - 1).copied().unwrap_or(0.0);
        let per_chip = (self.prizes.iter().sum::<f64>() - sure * stacks.len() as f64)
            / stacks.iter().sum::<f64>();

        let player = |(seat, &stack): (usize, &f64)| IcmPlayer {
            stack,
            value: now[seat],
            chip_chop: self.field.is_empty().then_some(sure + per_chip * stack),
            places: by_place.iter().map(|chances| chances[seat]).collect(),
            call_needs: (0..stacks.len())
                .map(|other| needs(seat, other).filter(|_| other != seat))
                .collect(),
        };
        stacks.iter().enumerate().map(player).collect()
    }
}

/// Fails on the first amount that is below zero or past the limit.
pub(super) fn check_amounts(option: &'static str, amounts: &[f64]) -> Result<()> {
    match amounts
        .iter()
        .find(|amount| !(0.0..=limits::ALL_IN_CHIPS).contains(amount))
    {
        Some(amount) => Err(Error::in_option(
            option,
            format!(
                "{amount} is not from 0 to {}",
                text::grouped(limits::ALL_IN_CHIPS as u64)
            ),
        )),
        None => Ok(()),
    }
}

impl Question for Tournament {
    type Answer = Icm;

    fn run(self, context: &Context, _: &mut Reporter<Icm>) -> Result<Icm> {
        self.check()?;
        if self.prizes.is_empty() {
            return Err(Error::in_option(
                "prizes",
                "ICM needs the prizes, as in --prizes 50,30,20",
            ));
        }
        let at_a_table = (self.stacks.len() <= limits::PLAYERS)
            .then(|| self.payouts())
            .flatten();
        let players = if let Some(payouts) = at_a_table {
            self.at_one_table(&payouts)
        } else {
            let everyone = [&self.stacks[..], &self.field].concat();
            let values = values_in_a_field(&everyone, &self.prizes, &|| context.is_cancelled())
                .ok_or_else(Error::interrupted)?;
            let player = |(&stack, value)| IcmPlayer {
                stack,
                value,
                chip_chop: None,
                places: Vec::new(),
                call_needs: Vec::new(),
            };
            self.stacks.iter().zip(values).map(player).collect()
        };
        Ok(Icm {
            entrants: self.stacks.len() + self.field.len(),
            chips: self.stacks.iter().chain(&self.field).sum(),
            prize_pool: self.prizes.iter().sum(),
            paid: self.prizes.len(),
            players,
        })
    }
}

/// The result of `icm`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Icm {
    /// The players who are left, at all tables.
    pub entrants: usize,
    /// All their chips.
    pub chips: f64,
    /// The sum of the prizes.
    pub prize_pool: f64,
    /// The number of prizes.
    pub paid: usize,
    /// In the order of the stacks.
    pub players: Vec<IcmPlayer>,
}

/// What one stack is worth.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct IcmPlayer {
    /// Its chips.
    pub stack: f64,
    /// Its mean prize, which is what an ICM deal pays it.
    pub value: f64,
    /// At a last table, what a deal by chips would pay it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub chip_chop: Option<f64>,
    /// At a last table, its chance of each place.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub places: Vec<f64>,
    /// At one table, the equity that it needs to call each player's all-in, with no blinds in the pot.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub call_needs: Vec<Option<f64>>,
}
