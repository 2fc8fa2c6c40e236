//! `prwin` and its kin, from one run of the engine for all hands at once.

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use super::Context;
use crate::cards::{CardSet, SuitMap};
use crate::engine::{CellKey, Goal, Partition, Stat, Stop, Table, solve};
use crate::error::{Error, Result};
use crate::hands::HandSet;
use crate::limits;
use crate::ppl::{Equities, Opposition};

/// Spread over all hands, this gives each chance to about a point.
const TRIALS: u64 = 12_000_000;

/// By hand, the chances to win and to tie.
type ByHand = FxHashMap<CardSet, (f64, f64)>;

pub struct Chances<'a> {
    context: &'a Context<'a>,
    board: CardSet,
    pub dead: CardSet,
    /// By the number of opponents and their range, where it is a list.
    known: RefCell<Vec<(usize, Option<HandSet>, ByHand)>>,
    /// Whether any chance was sampled.
    pub sampled: std::cell::Cell<bool>,
}

impl<'a> Chances<'a> {
    pub fn new(context: &'a Context<'a>, board: CardSet, dead: CardSet) -> Self {
        Self {
            context,
            board,
            dead,
            known: RefCell::default(),
            sampled: false.into(),
        }
    }

    fn work_out(&self, opponents: usize, list: Option<&HandSet>) -> Result<ByHand> {
        let range = list.cloned().unwrap_or_else(|| HandSet::any(2));
        if !(1..limits::PLAYERS).contains(&opponents)
            || 2 * (opponents + 1) + 5 + self.dead.len() > 52
        {
            return Err(Error::input(format!(
                "a chance of winning needs 1 to 9 opponents and cards for them all; Opponents is {opponents}"
            )));
        }
        if range.count_without(self.board | self.dead) == 0 {
            return Err(Error::input(
                "this list has no hand that the board and dead cards allow",
            ));
        }
        let ranges = [vec![HandSet::any(2)], vec![range; opponents]].concat();
        let table = Table::new(
            self.context.game,
            &ranges,
            &HandSet::listed(self.board.len(), [(self.board, 1.0)]),
            self.dead,
        );
        let maps = table.symmetries();
        let split = Partition {
            draws: vec![0],
            key: &|drawn| CellKey::Cards(SuitMap::representative(&maps, drawn[0])),
        };
        // With no seed given, a file must still classify its hands the same way each time.
        let (goal, seed) = (
            Goal::Auto(Stop::Trials(TRIALS)),
            self.context.request.seed.unwrap_or(1),
        );
        let outcome = solve(
            &table,
            Some(&split),
            goal,
            seed,
            &self.context.control,
            &mut |_| {},
        )?;
        self.sampled.set(self.sampled.get() || !outcome.exact);
        let by_hand = outcome.tallies.cells_by_cards().flat_map(|(hand, cell)| {
            SuitMap::orbit(&maps, hand)
                .into_iter()
                .map(|hand| (hand, (cell.rate(0, Stat::Wins), cell.rate(0, Stat::Ties))))
        });
        if outcome.complete {
            Ok(by_hand.collect())
        } else {
            Err(Error::interrupted())
        }
    }
}

impl Equities for Chances<'_> {
    fn chances(&self, hand: CardSet, against: Opposition) -> Result<(f64, f64)> {
        let (opponents, list) = match against {
            Opposition::Random(opponents) => (opponents, None),
            Opposition::List(list) => (1, Some(list)),
        };
        let mut known = self.known.borrow_mut();
        let found = known
            .iter()
            .position(|run| run.0 == opponents && run.1.as_ref() == list);
        if found.is_none() {
            known.push((opponents, list.cloned(), self.work_out(opponents, list)?));
        }
        // A hand that blocks the whole list never meets it, and so never loses to it.
        Ok(known[found.unwrap_or(known.len() - 1)]
            .2
            .get(&hand)
            .copied()
            .unwrap_or((1.0, 0.0)))
    }
}
