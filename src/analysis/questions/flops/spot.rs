//! The players and the flops that they are tried on.

use std::sync::Arc;

use super::rows::FlopClasses;
use crate::analysis::context::Context;
use crate::analysis::spot::{Readings, Spot};
use crate::cards::CardSet;
use crate::engine::{Table, Tally};
use crate::error::{Error, Field, Result};
use crate::game::Street;
use crate::hands::{Hand, HandSet};
use crate::holding::{ClassTest, Classifier, HandProfile, NutsSearch};
use crate::range::RangeOnEachFlop;

const FLOP: usize = Street::Flop.board_cards();

pub struct FlopSpot {
    /// Its board is any of the flops. A range with class words has all the hands that it could hold.
    pub table: Table,
    pub classes: FlopClasses,
    /// By seat, for a range with class words.
    varying: Vec<Option<Arc<RangeOnEachFlop>>>,
    dead: CardSet,
    /// The classes whose shares are wanted.
    pub share_tests: Vec<ClassTest>,
    nuts_search: NutsSearch,
}

impl FlopSpot {
    pub fn new(
        spot: &Spot,
        readings: &Readings,
        share_tests: Vec<ClassTest>,
        context: &Context,
    ) -> Result<Self> {
        spot.check_one_board("`flops` goes through the flops of one board")?;
        let flops = match spot.board_size() {
            0 => HandSet::any_from(spot.game.deck().cards(), FLOP),
            FLOP => spot.boards().clone(),
            _ => {
                let message =
                    "`flops` takes flops alone, such as K72, KK or K; leave out the turn and river";
                return Err(Error::input(message).in_field(Field::Board));
            }
        };
        // This finds any fault in the deal, and says whose it is.
        spot.table(context)?;
        let table = Table::new(spot.game, spot.ranges(), &flops, spot.dead);

        let ranges = readings.ranges.iter().flatten();
        let varying: Vec<_> = ranges.map(|range| range.on_each_flop.clone()).collect();
        let mut symmetries = table.symmetries();
        symmetries.retain(|&map| {
            varying
                .iter()
                .flatten()
                .all(|range| range.is_unchanged_by(map))
        });

        let mut all_tests = share_tests.clone();
        all_tests.extend(varying.iter().flatten().flat_map(|range| range.tests()));

        Ok(Self {
            classes: FlopClasses::new(table.hands(table.board_draw()), &symmetries),
            table,
            varying,
            dead: spot.dead,
            share_tests,
            nuts_search: NutsSearch::for_tests(&all_tests),
        })
    }

    /// The seats whose ranges have class words.
    pub fn varying_seats(&self) -> Vec<usize> {
        let seats = 0..self.table.seats();
        seats.filter(|&seat| self.varying[seat].is_some()).collect()
    }

    pub fn profile(&self, hole: CardSet, flop: CardSet) -> HandProfile {
        let classifier = Classifier {
            game: self.table.game,
            board: flop,
            dead: self.dead,
        };
        classifier.profile_with(hole, self.nuts_search)
    }

    /// A hand's weight on a flop where it has this profile, over its weight at the table.
    pub fn share_kept(&self, seat: usize, hole: CardSet, profile: HandProfile) -> f64 {
        let Some(range) = &self.varying[seat] else {
            return 1.0;
        };
        match range.weight(hole, profile) {
            0.0 => 0.0,
            weight => weight / self.table.range(seat).weight_of(&Hand::unordered(hole)),
        }
    }

    /// The table on one flop, with the ranges as they are there.
    pub fn table_on(&self, flop: CardSet) -> Table {
        let range_on_flop = |seat: usize| {
            let live = self.table.range(seat).without(flop);
            match &self.varying[seat] {
                Some(range) => {
                    live.weighed_by_hand(|hole, _| range.weight(hole, self.profile(hole, flop)))
                }
                None => live,
            }
        };
        let ranges: Vec<HandSet> = (0..self.table.seats()).map(range_on_flop).collect();
        self.table_with(&ranges, flop)
    }

    /// The table on one flop before any class word has narrowed a range.
    pub fn widest_table_on(&self, flop: CardSet) -> Table {
        let seats = 0..self.table.seats();
        let ranges: Vec<HandSet> = seats
            .map(|seat| self.table.range(seat).without(flop))
            .collect();
        self.table_with(&ranges, flop)
    }

    fn table_with(&self, ranges: &[HandSet], flop: CardSet) -> Table {
        let board = HandSet::listed(FLOP, [(flop, 1.0)]);
        Table::new(self.table.game, ranges, &board, self.dead)
    }

    /// An empty tally for each class of flops.
    pub fn blank_tallies(&self) -> Vec<Tally> {
        vec![Tally::new(self.table.seats()); self.classes.list.len()]
    }
}

/// The deals on each class of flops, so far or at the end of a run.
pub struct FlopTallies {
    /// In the order of the classes.
    pub by_class: Vec<Tally>,
    pub exact: bool,
}
