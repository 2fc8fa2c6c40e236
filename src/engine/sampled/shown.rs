//! The deals of a run that is short enough to be read one by one.

use super::lane_tables::{GroupResults, LaneTables};
use crate::cards::CardSet;
use crate::engine::setup::Setup;
use crate::engine::tally::{POT, Stat};
use crate::lanes::{Lanes, WIDTH};

/// A run of no more trials plays one in each lane, and keeps them.
pub const MAX_SHOWN_DEALS: u64 = WIDTH as u64;

/// One trial.
#[derive(Clone, Debug, PartialEq)]
pub struct ShownDeal {
    /// By seat.
    pub hands: Vec<CardSet>,
    pub boards: Vec<CardSet>,
    /// By seat, its share of all the pots.
    pub shares: Vec<f64>,
}

/// The trials of the first lanes, after a batch with one trial in each.
#[inline(always)]
pub(super) fn shown_deals<V: Lanes>(
    setup: &Setup,
    tables: &LaneTables<V>,
    results: &GroupResults,
    lanes: usize,
) -> Vec<ShownDeal> {
    let (hands, boards) = tables.first_trial();
    let prizes = &setup.prizes;
    let share = |seat: usize, lane: usize| {
        if prizes.side_pots.is_empty() {
            return f64::from(results.seats[seat][Stat::Share].0[lane]);
        }
        let of_contest = |contest| {
            prizes.fraction(contest) * f64::from(results.parts[prizes.part(contest, seat)].0[lane])
        };
        prizes.contests().map(of_contest).sum()
    };
    let deal = |lane: usize| ShownDeal {
        hands: hands.iter().map(|hand| hand.get(lane)).collect(),
        boards: boards.iter().map(|board| board.get(lane)).collect(),
        shares: (0..setup.seats)
            .map(|seat| share(seat, lane) / f64::from(POT))
            .collect(),
    };
    (0..lanes).map(deal).collect()
}
