//! The multiway count as an exact method: when it applies, what it costs, and how its sums become tallies.

use std::ops::Range;

use super::board::{BoardSteps, Leaders, LevelledBoard, MAX_SEATS, MultiwayRanges, WalkSums};
use super::totals::CountedWeights;
use crate::cards::CardSet;
use crate::engine::cells::{Partition, Tallies};
use crate::engine::control::Control;
use crate::engine::exact::method::{ChunkResult, ExactMethod, Plan};
use crate::engine::exact::odometer::{Digits, Odometer, steps_under};
use crate::engine::setup::Setup;
use crate::engine::table::{DrawId, Owner, Table};
use crate::engine::tally::{POT, SeatTally, Stat, Tally};
use crate::game::{Dealing, GameRules, Making, PotRule, Ranking};
use crate::lanes::Backend;

/// Nanoseconds to list and pack the ranges.
const START: f64 = 100_000.0;
/// Nanoseconds to sort a board's levels and make its running totals.
const PREPARE_BOARD: f64 = 1500.0;
/// Nanoseconds to score one combo on a board and find its level.
const SCORE_COMBO: f64 = 9.0;
/// Nanoseconds for the look-ups of one set of walked hands, over the square of the seats.
const LOOK_UP: f64 = 1.5;
/// Nanoseconds to add one hand's sums to its cell.
const RECORD_CELL: f64 = 250.0;

/// The weights in one band of the counted range differ at most this many times. A total is then below
/// 2^25 times its lightest combo, so its rounding error is below a hundred-millionth of that combo.
/// Weights of four decimals, as solvers write them, still make a single band.
const BAND_RATIO: f64 = 16_384.0;

/// The totals are for hands of two cards, with one strength each, scored as the best five of seven.
fn handles(rules: GameRules) -> bool {
    matches!(
        rules,
        GameRules {
            dealing: Dealing::Board { hole_cards: 2 },
            making: Making::AnyFive,
            ranking: Ranking::High(_),
            pot: PotRule::Whole,
            ..
        }
    )
}

pub fn plan(table: &Table, keyed: &[DrawId]) -> Option<Plan> {
    let is_seat = |id: &&DrawId| table.draw(**id).owner != Owner::BOARD;
    let keyed_seats = keyed.iter().filter(is_seat).count();
    if !handles(table.game.rules()) || table.seats() > MAX_SEATS || keyed_seats > 1 {
        return None;
    }

    let setup = Setup::with_all_seats_open(table, keyed);
    let keyed = KeyedDraws {
        count: keyed.len(),
        has_seat: keyed_seats == 1,
    };
    let order = walking_order(&setup, keyed);
    let counted = order[order.len() - 1];
    let bands = setup.draws[counted].hands.weight_bands(BAND_RATIO);
    let work = work(&setup, &order, keyed) * bands.len() as f64;
    Some(Plan::new(work, setup, move |setup| {
        let method_of = |band| {
            let mut setup = setup.clone();
            setup.draws[counted].hands = band;
            Multiway::new(setup, &order, keyed)
        };
        BandedMultiway(bands.into_iter().map(method_of).collect())
    }))
}

/// The draws that decide the cell, which lead the setup's draws.
#[derive(Clone, Copy)]
struct KeyedDraws {
    count: usize,
    /// Whether one of them is a seat's. The others are the board's.
    has_seat: bool,
}

/// The seats, as positions among the setup's draws. A keyed seat is walked first, and the widest
/// of the others comes last, to be counted.
fn walking_order(setup: &Setup, keyed: KeyedDraws) -> Vec<usize> {
    let mut order: Vec<usize> = (0..setup.draws.len()).collect();
    order.retain(|&draw| setup.draws[draw].owner != Owner::BOARD);
    order.sort_by_key(|&draw| (draw >= keyed.count, setup.draws[draw].hands.count()));
    order
}

/// The digits that deal the board: its open draws, and then its missing cards.
fn board_digits(setup: &Setup) -> Digits<'_> {
    Digits::through_the_river(setup, |draw| draw.owner == Owner::BOARD)
}

fn work(setup: &Setup, order: &[usize], keyed: KeyedDraws) -> f64 {
    let widths: Vec<f64> = order
        .iter()
        .map(|&draw| setup.draws[draw].hands.count() as f64)
        .collect();
    let combos: f64 = widths.iter().sum();
    let walked_hands: f64 = widths[..widths.len() - 1].iter().product();
    let seats = widths.len() as f64;
    let per_board = PREPARE_BOARD + SCORE_COMBO * combos + walked_hands * LOOK_UP * seats.powi(2);

    let mut digits = board_digits(setup);
    let boards = digits.steps(setup);

    // The sums of each hand are recorded whenever the board's draws change.
    digits.random_cards.clear();
    let cells = if keyed.has_seat {
        digits.steps(setup) * widths[0]
    } else {
        0.0
    };

    START + boards * per_board + cells * RECORD_CELL
}

/// One count for each band of the counted range. They all have the same steps.
struct BandedMultiway(Vec<Multiway>);

impl ExactMethod for BandedMultiway {
    fn steps(&self) -> u64 {
        self.0[0].steps()
    }

    fn run(
        &self,
        steps: Range<u64>,
        control: &Control,
        partition: Option<&Partition>,
    ) -> ChunkResult {
        let backend = control.backend;
        let mut tallies = self.0[0].run(steps.clone(), backend, partition);
        for lighter in &self.0[1..] {
            tallies.merge(lighter.run(steps.clone(), backend, partition));
        }
        tallies.into()
    }
}

struct Multiway {
    setup: Setup,
    keyed: KeyedDraws,
    lineup: MultiwayRanges,
    boards: Odometer,
    board_steps: BoardSteps,
}

impl Multiway {
    fn steps(&self) -> u64 {
        self.boards.steps() * self.board_steps.per_board
    }

    fn run(&self, steps: Range<u64>, backend: Backend, partition: Option<&Partition>) -> Tallies {
        let mut tallies = Tallies::new(self.setup.seats);
        let mut walk_sums = WalkSums::new(&self.lineup, self.keyed.has_seat);
        let mut board = LevelledBoard::new(&self.lineup, self.board_steps);

        // The sums gather over many boards, for as long as the board's keyed cards stay the same.
        let keyed_board_draws = self.keyed.count - usize::from(self.keyed.has_seat);
        let mut keyed_board = vec![CardSet::EMPTY; keyed_board_draws];

        let per_board = self.board_steps.per_board;
        let boards = steps.start / per_board..steps.end.div_ceil(per_board);
        self.boards.visit(boards, |deal| {
            let keyed_now = &deal.drawn[..keyed_board_draws];
            if keyed_now != keyed_board {
                self.record(&mut walk_sums, &keyed_board, partition, &mut tallies);
                keyed_board.copy_from_slice(keyed_now);
            }

            board.move_to(deal.held[Owner::BOARD], &self.lineup, backend);
            let own_steps = steps_under(&steps, self.boards.step_of(deal), per_board);
            board.walk(&own_steps, deal.weight, &mut walk_sums);
        });
        self.record(&mut walk_sums, &keyed_board, partition, &mut tallies);
        tallies
    }

    fn new(setup: Setup, order: &[usize], keyed: KeyedDraws) -> Self {
        let lineup = MultiwayRanges::new(&setup, order.iter().map(|&draw| &setup.draws[draw]));
        Self {
            boards: Odometer::new(&setup, &board_digits(&setup)),
            board_steps: BoardSteps::new(&lineup),
            lineup,
            keyed,
            setup,
        }
    }

    /// Moves the sums so far into the tallies, and leaves them at zero.
    fn record(
        &self,
        walk_sums: &mut WalkSums,
        keyed_board: &[CardSet],
        partition: Option<&Partition>,
        tallies: &mut Tallies,
    ) {
        for (position, by_leaders) in walk_sums.by_first_hand().enumerate() {
            let mut tally = Tally::new(self.setup.seats);
            for (leaders, weights) in by_leaders.iter_mut().enumerate() {
                if weights.deals > 0 {
                    self.award(std::mem::take(weights), leaders, &mut tally);
                }
            }
            if tally.deals > 0 {
                let drawn = self.keyed_hands(position, keyed_board);
                tallies.record(partition, &drawn, |cell| cell.merge(&tally));
            }
        }
    }

    /// A hand for each keyed draw: the first seat's at this position, and the board's in order.
    fn keyed_hands(&self, position: usize, keyed_board: &[CardSet]) -> Vec<CardSet> {
        let mut hands = keyed_board.to_vec();
        let keyed_draws = &self.setup.draws[..self.keyed.count];
        if let Some(seat_draw) = keyed_draws
            .iter()
            .position(|draw| draw.owner != Owner::BOARD)
        {
            hands.insert(seat_draw, self.lineup.ranges[0].combos[position].cards);
        }
        hands
    }

    /// Shares out the pots of some deals between the leaders and the counted seat.
    fn award(&self, weights: CountedWeights, leaders: Leaders, tally: &mut Tally) {
        // These are weights of the counted seat's combos. Their differences can round to under zero.
        let losing = weights.below.max(0.0);
        let tying = (weights.through - weights.below).max(0.0);
        let winning = (weights.all - weights.through).max(0.0);
        tally.deals += weights.deals;
        tally.weight += losing + tying + winning;

        let leader_count = leaders.count_ones();
        let with_everyone = Pots {
            weight: tying,
            winners: leader_count + 1,
        };
        for (order, range) in self.lineup.ranges.iter().enumerate() {
            let outright = if order == self.lineup.walked_seats() {
                Pots {
                    weight: winning,
                    winners: 1,
                }
            } else if leaders >> order & 1 == 1 {
                Pots {
                    weight: losing,
                    winners: leader_count,
                }
            } else {
                continue;
            };
            credit(&mut tally.seats[range.seat], outright, with_everyone);
        }
    }
}

/// Deals of some weight in which a seat is one of so many winners.
#[derive(Clone, Copy)]
struct Pots {
    weight: f64,
    winners: u32,
}

impl Pots {
    fn share(self) -> f64 {
        self.weight * (f64::from(POT) / f64::from(self.winners))
    }

    fn stat(self) -> Stat {
        if self.winners == 1 {
            Stat::Wins
        } else {
            Stat::Ties
        }
    }
}

fn credit(seat: &mut SeatTally, outright: Pots, with_everyone: Pots) {
    seat.sums[Stat::Share] += outright.share() + with_everyone.share();
    seat.sums[outright.stat()] += outright.weight;
    seat.sums[with_everyone.stat()] += with_everyone.weight;
}
