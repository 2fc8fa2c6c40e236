//! The stacks of players who are all in, and the pots that they make.

use crate::analysis::request::{Request, RequestOption};
use crate::betting::{Chips, Position, Pot};
use crate::engine::SidePot;
use crate::error::Result;
use crate::{limits, text};

/// Less would round to no chips at all.
const LEAST_STACK: f64 = 0.0001;

#[derive(Clone, Debug)]
pub struct AllIn {
    /// By seat.
    pub stacks: Vec<f64>,
    /// The main pot first. Each has two contestants or more, whose positions are their seats.
    pub pots: Vec<Pot>,
    /// By seat, the part of its stack that nobody could call.
    pub uncalled: Vec<f64>,
}

impl AllIn {
    /// `None` unless the request gives stacks.
    pub fn read(request: &Request, players: usize) -> Result<Option<Self>> {
        let stacks = match request.stacks[..] {
            [] => return Ok(None),
            [for_all] => vec![for_all; players],
            _ if request.stacks.len() == players => request.stacks.clone(),
            _ => {
                return Err(RequestOption::Stacks.error(format!(
                    "give one stack for all, or one for each of the {players} players"
                )));
            }
        };

        let most = text::grouped(limits::ALL_IN_CHIPS as u64);
        if !stacks
            .iter()
            .all(|stack| (LEAST_STACK..=limits::ALL_IN_CHIPS).contains(stack))
        {
            let message = format!("a stack is from {LEAST_STACK} to {most}");
            return Err(RequestOption::Stacks.error(message));
        }
        let dead_money = request.pot.unwrap_or(0.0);
        if !(0.0..=limits::ALL_IN_CHIPS).contains(&dead_money) {
            return Err(RequestOption::Pot.error(format!("with stacks it is from 0 to {most}")));
        }
        if request.call.is_some() {
            let message = "with stacks every player is all in already; give stacks or a call";
            return Err(RequestOption::Call.error(message));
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
