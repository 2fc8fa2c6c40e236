//! Known hands on a known flop, turn or river, which need no listing and only one step.

use std::ops::Range;

use super::method::{ChunkResult, ExactMethod, Plan};
use crate::engine::cells::{Partition, Tallies};
use crate::engine::control::Control;
use crate::engine::known::{CARDS_IN_LANES, KnownHands};
use crate::engine::setup::Setup;
use crate::engine::table::{DrawId, Owner, Table};

pub fn plan(table: &Table, keyed: &[DrawId]) -> Option<Plan> {
    if !keyed.is_empty()
        || table.game.is_stud()
        || table.draw_ids().any(|id| table.hands(id).count() > 1)
    {
        return None;
    }
    if table.game.board_cards() - table.draw(table.board_draw()).cards() > CARDS_IN_LANES {
        return None;
    }
    let setup = Setup::new(table, &[]);
    let to_come = setup.missing[Owner::BOARD];
    let work = KnownHands::work(setup.game, setup.seats, setup.deck.len(), to_come);
    Some(Plan::new(work, setup, AllKnown))
}

struct AllKnown(Setup);

impl ExactMethod for AllKnown {
    fn steps(&self) -> u64 {
        1
    }

    fn run(&self, _: Range<u64>, control: &Control, _: Option<&Partition>) -> ChunkResult {
        let mut tallies = Tallies::new(self.0.seats);
        let dealt = self.0.after_drawing(&[]);
        tallies.whole = KnownHands::in_deal(&self.0, &dealt).tally(control.backend);
        tallies.into()
    }
}
