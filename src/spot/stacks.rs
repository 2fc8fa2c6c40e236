//! The stacks of players who are all in, and the pots that they make.

use crate::betting::{Chips, Position, Pot};
use crate::engine::SidePot;
use crate::error::{Error, Result};
use crate::{limits, text};

/// Less would round to no chips at all.
const MIN_STACK: f64 = 0.0001;

#[derive(Clone, Debug, PartialEq)]
pub struct AllIn {
    /// By seat.
    pub stacks: Vec<f64>,
    /// The main pot first. Each has two contestants or more, whose positions are their seats.
    pub pots: Vec<Pot>,
    /// By seat, the part of its stack that nobody could call.
    pub uncalled: Vec<f64>,
}

impl AllIn {
    /// `stacks` has one for all the players, or one for each. With none there is no all-in.
    pub fn of(stacks: &[f64], players: usize, dead_money: f64) -> Result<Option<Self>> {
        let stacks = match *stacks {
            [] => return Ok(None),
            [for_all] => vec![for_all; players],
            _ if stacks.len() == players => stacks.to_vec(),
            _ => {
                return Err(Error::in_option(
                    "stacks",
                    format!("give one stack for all, or one for each of the {players} players"),
                ));
            }
        };

        let most = text::grouped(limits::ALL_IN_CHIPS as u64);
        check_stacks("stacks", &stacks)?;
        if !(0.0..=limits::ALL_IN_CHIPS).contains(&dead_money) {
            return Err(Error::in_option(
                "pot",
                format!("with stacks it is from 0 to {most}"),
            ));
        }
        Ok(Some(Self::new(stacks, dead_money)))
    }

    fn new(stacks: Vec<f64>, dead_money: f64) -> Self {
        let put_in: Vec<Chips> = stacks.iter().copied().map(Chips::from_units).collect();
        let everyone = (0..stacks.len()).map(Position).collect();
        let mut pots = Pot::all_of(&put_in, everyone, Chips::from_units(dead_money));

        let mut uncalled = vec![0.0; stacks.len()];
        if let Some(last) = pots.pop_if(|pot| pot.contestants.len() == 1) {
            uncalled[last.contestants[0].0] = last.amount.in_units();
        }
        Self {
            stacks,
            pots,
            uncalled,
        }
    }

    /// The chips in all the pots.
    pub fn contested(&self) -> f64 {
        let amounts = self.pots.iter().map(|pot| pot.amount);
        amounts.sum::<Chips>().in_units()
    }

    pub fn side_pots(&self) -> Vec<SidePot> {
        let side_pot = |pot: &Pot| SidePot {
            fraction: pot.amount.in_units() / self.contested(),
            seats: pot.contestants.iter().map(|position| position.0).collect(),
        };
        self.pots[1..].iter().map(side_pot).collect()
    }
}

/// Fails on the first stack that is too small or too large.
pub fn check_stacks(option: &'static str, stacks: &[f64]) -> Result<()> {
    let Some(index) = stacks
        .iter()
        .position(|stack| !(MIN_STACK..=limits::ALL_IN_CHIPS).contains(stack))
    else {
        return Ok(());
    };
    let most = text::grouped(limits::ALL_IN_CHIPS as u64);
    Err(Error::in_option(
        option,
        format!(
            "a stack is from {MIN_STACK} to {most}, and number {} is {}",
            index + 1,
            stacks[index]
        ),
    ))
}
