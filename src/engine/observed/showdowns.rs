//! The showdowns of a batch of deals, lane by lane.

use super::batch::DealBatch;
use crate::engine::contests::{Contests, PartSink};
use crate::engine::cost;
use crate::engine::owner::Owner;
use crate::engine::score::Score;
use crate::engine::showdown::{Sink, settle};
use crate::engine::table::Table;
use crate::engine::tally::{POT, Stat, Stats};
use crate::eval::Suits;
use crate::lanes::{Backend, Kernel, Lanes, Row, WIDTH};
use crate::limits::PLAYERS;

#[derive(Default)]
pub struct Showdowns {
    seats: [Stats<Row>; PLAYERS],
}

impl Showdowns {
    /// The parts that a pot is divided into. Every share is a whole number of them.
    pub const POT_PARTS: u16 = POT;

    /// Counted nanoseconds for one deal.
    pub fn work(table: &Table) -> f64 {
        table.seats() as f64 * cost::seat_in_lanes(table.game) / WIDTH as f64
    }

    /// Settles a batch that has every card of the table, which must have a seat.
    pub fn settle(&mut self, table: &Table, batch: &DealBatch, backend: Backend) {
        backend.run(SettleBatch {
            table,
            batch,
            showdowns: self,
        });
    }

    /// A share of the pot from 0 to 1. Any other stat that the game keeps is 0 or 1.
    #[inline]
    pub fn get(&self, seat: usize, stat: Stat, lane: usize) -> f64 {
        let whole = if stat == Stat::Share { POT } else { 1 };
        f64::from(self.seats[seat][stat].0[lane]) / f64::from(whole)
    }
}

impl<V: Lanes> Sink<V> for Showdowns {
    #[inline(always)]
    fn add(&mut self, seat: usize, stat: Stat, value: V) {
        self.seats[seat][stat] = value.row();
    }
}

impl<V: Lanes> PartSink<V> for Showdowns {
    #[inline(always)]
    fn add_part(&mut self, _part: usize, _share: V) {}
}

struct SettleBatch<'a> {
    table: &'a Table,
    batch: &'a DealBatch,
    showdowns: &'a mut Showdowns,
}

impl Kernel for SettleBatch<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Lanes>(self) {
        let seats = self.table.seats();
        let rules = self.table.game.rules();
        let full = self.table.full_deal();

        let board = self
            .batch
            .held_in_lanes::<V>(Owner::BOARD, full.board_cards);
        let mut holes = [Suits::empty(); PLAYERS];
        for (seat, hole) in holes[..seats].iter_mut().enumerate() {
            *hole = self.batch.held_in_lanes(Owner::seat(seat), full.hole_cards);
        }
        let mut scores = [Score::nothing(); PLAYERS];
        Score::of_each(rules, &holes[..seats], board, &mut scores);
        if self.table.prizes().boards() == 1 {
            return settle(&scores[..seats], rules.pot, self.showdowns);
        }

        let dealt = self
            .batch
            .held_in_lanes::<V>(Owner::SECOND_BOARD, self.table.to_come_on_second_board());
        let second_board = dealt.join(Suits::splat(self.table.second_board()));
        let mut contests = Contests::new(self.table.prizes(), rules.pot);
        contests.scores[0] = scores;
        Score::of_each(
            rules,
            &holes[..seats],
            second_board,
            &mut contests.scores[1],
        );
        contests.settle(self.showdowns);
    }
}
