//! The players and the flops that they are tried on.

use std::sync::Arc;

use super::options::{EquityByFlop, FlopClasses};
use crate::cards::CardSet;
use crate::engine::{CellKey, Goal, Outcome, Partition, Rows, Table, Tally};
use crate::error::{Error, Field, Result};
use crate::game::Street;
use crate::hands::HandSet;
use crate::holding::{ClassTest, Classifier, HandProfile, NutsSearch};
use crate::questions::engine_run::{EngineRun, RunPart};
use crate::range::DealtRange;
use crate::spot::{BoundSpot, Context, Reporter, SECOND_BOARD};

const FLOP: usize = Street::Flop.board_cards();

pub struct FlopSpot {
    /// Its board is any of the flops. A range with class words has all the hands that it could hold.
    pub table: Table,
    pub classes: FlopClasses,
    /// By seat, for a range with class words on the flop.
    varying: Vec<Option<DealtRange>>,
    dead: CardSet,
    /// The classes whose shares are wanted.
    pub share_tests: Vec<ClassTest>,
    nuts_search: NutsSearch,
}

impl FlopSpot {
    pub fn new(spot: &BoundSpot, share_tests: Vec<ClassTest>, context: &Context) -> Result<Self> {
        if spot.second_board().is_some() {
            let message = "`flops` goes through the flops of one board; leave out the second";
            return Err(Error::input(message).in_field(SECOND_BOARD));
        }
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
        let side_pots = spot.table(context)?.prizes().side_pots().to_vec();

        let mut table = Table::new(spot.game, &spot.ranges(), &flops, spot.dead);
        table.set_side_pots(side_pots);
        let mut varying = Vec::new();
        for seat in spot.seats() {
            if let Some(range) = spot.dealt_range(seat) {
                table.add_filters(seat.0, Arc::clone(range));
            }
            varying.push(spot.dealt_range(seat).and_then(|range| range.up_to(FLOP)));
        }
        let symmetries = table.symmetries();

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

    /// Whether there are filters, and the flop settles them all.
    pub fn has_only_flop_filters(&self) -> bool {
        let mut filters = self.table.filters().iter();
        self.table.has_filters() && filters.all(|filter| filter.range.looks() == [FLOP])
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
        let kept = |range: &DealtRange| {
            range.share_kept_with(self.table.range(seat), hole, &mut |_| profile)
        };
        self.varying[seat].as_ref().map_or(1.0, kept)
    }

    /// The table on one flop, with the ranges as they are there.
    pub fn table_on(&self, flop: CardSet) -> Table {
        let range_on_flop = |seat: usize| {
            let live = self.table.range(seat).without(flop);
            match &self.varying[seat] {
                Some(_) => live.weighed_by_hand(|hole, weight| {
                    weight * self.share_kept(seat, hole, self.profile(hole, flop))
                }),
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
        let mut table = Table::new(self.table.game, ranges, &board, self.dead);
        table.set_side_pots(self.table.prizes().side_pots().to_vec());
        table
    }

    /// Counts or samples all the flops in one run of the engine.
    pub fn solve(
        &self,
        goal: Goal,
        context: &Context,
        reporter: &mut Reporter<EquityByFlop>,
        findings: impl Fn(&FlopTallies) -> EquityByFlop + Sync,
    ) -> Result<FlopTallies> {
        let tallies_of = |outcome: &Outcome| {
            let mut by_class = self.blank_tallies();
            for (flop, cell) in outcome.tallies.cells_by_cards() {
                by_class[self.classes.position(flop)].merge(cell);
            }
            FlopTallies {
                by_class,
                exact: outcome.exact,
            }
        };
        let partition = Partition {
            draws: vec![self.table.board_draw()],
            takes_hand_totals: false,
            key: &|drawn| CellKey::Cards(self.classes.representative(drawn[0])),
            rows: Rows {
                count: self.classes.list.len() as u64,
                error: &|tallies| tallies.error_of_cells(Tally::worst_error),
            },
        };
        let run = EngineRun {
            table: &self.table,
            partition: Some(&partition),
            goal,
            stage: RunPart::ONLY,
        };
        let outcome = run.solve(context, reporter, |outcome| findings(&tallies_of(outcome)))?;
        Ok(tallies_of(&outcome))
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
