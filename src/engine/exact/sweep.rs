//! Hold'em ranges, one board at a time: walk the hands of all seats but one, and count the last seat's.
//!
//! On a board every combo is scored once and given a level. The counted range's weight below a level,
//! less the weight of its combos that hold a used card, is what the walked hands beat. A combo of two
//! used cards is taken off twice that way, so it is added back once.
//!
//! With three or more walked seats one board can take days, so a step is then a board and a hand for all but the last.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::deals::steps_under;
use super::{Deals, ExactMethod, Plan, with_all_seats};
use crate::cards::CardSet;
use crate::engine::table::{Draw, Owner, Setup, Table};
use crate::engine::tally::{POT, Partition, Stat, Tallies, Tally};
use crate::eval::{Suits, best_five};
use crate::lanes::{Backend, Kernel, Lanes, Row, WIDTH};

const MOST_SEATS: usize = 6;
/// Walked seats from which a board is cut into several steps.
const FEWEST_STEPPED: usize = 3;
/// Columns of a row of totals: one for each card, and this one for all combos.
const ALL: usize = 52;
type Totals = [f64; 56];

pub(super) fn plan(table: &Table, keyed: &[usize]) -> Option<Plan> {
    let keyed_seats = keyed.iter().filter(|&&draw| draw < table.seats()).count();
    if !table.game.has_grid() || table.seats() > MOST_SEATS || keyed_seats > 1 {
        return None;
    }
    let setup = table.setup(&with_all_seats(table, keyed));
    // A keyed seat is walked first, and the widest of the others is counted.
    let mut seats: Vec<usize> = (0..setup.draws.len())
        .filter(|&draw| setup.draws[draw].owner != Owner::BOARD)
        .collect();
    seats.sort_by_key(|&draw| (draw >= keyed.len(), setup.draws[draw].hands.count()));
    let sizes: Vec<f64> = seats
        .iter()
        .map(|&draw| setup.draws[draw].hands.count() as f64)
        .collect();
    let tuples: f64 = sizes[..sizes.len() - 1].iter().product();
    let board_work = 1500.0
        + 9.0 * sizes.iter().sum::<f64>()
        + tuples * 3.0 * (sizes.len() as f64).powi(2) / 2.0;
    let (draws, cards) = board_wheels(&setup);
    let cells = if keyed_seats > 0 {
        Deals::count(&setup, &draws, &[]) * sizes[0] * 250.0
    } else {
        0.0
    };
    let work = 100_000.0 + Deals::count(&setup, &draws, &cards) * board_work + cells;
    let keyed = keyed.len();
    Some(Plan::new(work, setup, move |setup| {
        Sweep::new(setup, &seats, keyed)
    }))
}

fn board_wheels(setup: &Setup) -> (Vec<&Draw>, [(Owner, usize); 1]) {
    let draws = setup
        .draws
        .iter()
        .filter(|draw| draw.owner == Owner::BOARD)
        .collect();
    (draws, [(Owner::BOARD, setup.missing[Owner::BOARD.index()])])
}

#[derive(Clone, Copy)]
struct Combo {
    cards: CardSet,
    each: [u8; 2],
    /// Its lane among all combos in play, or on a board its level.
    number: u16,
    /// Its position in its range.
    position: u16,
    weight: f64,
}

struct Sweep {
    setup: Setup,
    boards: Deals,
    /// The seats and their combos in the order of the walk, the counted one last.
    ranges: Vec<(usize, Vec<Combo>)>,
    batches: Vec<Suits<Row>>,
    keyed: usize,
    /// The steps that one board spans, and then one hand of each walked seat.
    spans: [u64; MOST_SEATS],
}

impl Sweep {
    fn new(setup: Setup, seats: &[usize], keyed: usize) -> Self {
        let (mut lanes, mut batches) = (FxHashMap::default(), Vec::<Suits<Row>>::new());
        let mut combo = |(position, (cards, weight)): (usize, (CardSet, f64))| {
            let next = lanes.len();
            let lane = *lanes.entry(cards).or_insert(next);
            batches.resize(lanes.len().div_ceil(WIDTH), Suits::default());
            batches[lane / WIDTH].set(lane % WIDTH, cards);
            let mut each = cards.iter().map(|card| card.index() as u8);
            let each = [(); 2].map(|()| each.next().unwrap_or(0));
            Combo {
                cards,
                each,
                number: lane as u16,
                position: position as u16,
                weight,
            }
        };
        let mut range = |draw: &Draw| {
            (
                draw.owner.index(),
                draw.hands
                    .list()
                    .into_iter()
                    .enumerate()
                    .map(&mut combo)
                    .collect(),
            )
        };
        let ranges: Vec<(usize, Vec<Combo>)> = seats
            .iter()
            .map(|&draw| range(&setup.draws[draw]))
            .collect();
        let stepped = &ranges[..if ranges.len() > FEWEST_STEPPED {
            ranges.len() - 2
        } else {
            0
        }];
        let spans = std::array::from_fn(|from| {
            stepped
                .iter()
                .skip(from)
                .map(|range| range.1.len() as u64)
                .product()
        });
        let (draws, cards) = board_wheels(&setup);
        Self {
            boards: Deals::new(&setup, &draws, &cards),
            ranges,
            batches,
            keyed,
            spans,
            setup,
        }
    }

    fn has_keyed_seat(&self) -> bool {
        self.setup.draws[..self.keyed]
            .iter()
            .any(|draw| draw.owner != Owner::BOARD)
    }

    /// Moves the sums so far into the tallies. `board` holds the board's draws, keyed ones first.
    fn flush(
        &self,
        sums: &mut [Sums],
        board: &[CardSet],
        split: Option<&Partition>,
        tallies: &mut Tallies,
    ) {
        for (position, by_leaders) in sums.chunks_mut(1 << (self.ranges.len() - 1)).enumerate() {
            let mut tally = Tally::new(self.setup.seats);
            for (leaders, sums) in by_leaders
                .iter_mut()
                .enumerate()
                .filter(|(_, sums)| sums.deals > 0)
            {
                self.award(std::mem::take(sums), leaders, &mut tally);
            }
            if tally.deals > 0 {
                let mut board = board.iter().copied();
                let cards = |draw: &Draw| match draw.owner {
                    Owner::BOARD => board.next().unwrap_or_default(),
                    _ => self.ranges[0].1[position].cards,
                };
                let drawn: Vec<CardSet> =
                    self.setup.draws[..self.keyed].iter().map(cards).collect();
                tallies.record(split, &drawn, |cell| cell.merge(&tally));
            }
        }
    }

    /// `leaders` is the mask of the walked seats that share the best of their hands.
    fn award(&self, sums: Sums, leaders: usize, tally: &mut Tally) {
        let Sums {
            below,
            through,
            all,
            deals,
        } = sums;
        // Differences of large weights can round to just under zero.
        let (below, level, above) = (
            below.max(0.0),
            (through - below).max(0.0),
            (all - through).max(0.0),
        );
        let (count, pot) = (f64::from(leaders.count_ones()), f64::from(POT));
        tally.deals += deals;
        tally.weight += below + level + above;
        for (order, (seat, _)) in self.ranges.iter().enumerate() {
            let (ahead, sharing) = match leaders >> order & 1 {
                _ if order + 1 == self.ranges.len() => (above, 1.0),
                1 => (below, count),
                _ => continue,
            };
            let sums = &mut tally.seats[*seat].sums;
            sums[Stat::Share as usize] += ahead * (pot / sharing) + level * (pot / (count + 1.0));
            sums[if sharing == 1.0 {
                Stat::Wins
            } else {
                Stat::Ties
            } as usize] += ahead;
            sums[Stat::Ties as usize] += level;
        }
    }
}

impl ExactMethod for Sweep {
    fn steps(&self) -> u64 {
        self.boards.steps() * self.spans[0]
    }

    fn run(&self, steps: Range<u64>, backend: Backend, split: Option<&Partition>) -> Tallies {
        let (mut tallies, walked) = (Tallies::new(self.setup.seats), self.ranges.len() - 1);
        let by_hand = self.has_keyed_seat();
        let mut sums =
            vec![Sums::default(); if by_hand { self.ranges[0].1.len() } else { 1 } << walked];
        let mut board = Board::new(self.ranges.len(), self.batches.len(), self.spans);
        let mut keyed_board = vec![CardSet::EMPTY; self.keyed - usize::from(by_hand)];
        let span = self.spans[0];
        self.boards
            .visit(steps.start / span..steps.end.div_ceil(span), |deal| {
                if deal.drawn[..keyed_board.len()] != keyed_board[..] {
                    self.flush(&mut sums, &keyed_board, split, &mut tallies);
                    keyed_board = deal.drawn[..keyed_board.len()].to_vec();
                }
                let cards = deal.held[Owner::BOARD.index()];
                backend.run(Levels {
                    sweep: self,
                    cards,
                    board: &mut board,
                });
                let start = Partial {
                    used: CardSet::EMPTY,
                    cards: [0; 10],
                    weight: deal.weight,
                    level: 0,
                    leaders: 0,
                    cell: 0,
                };
                let stride = if by_hand { 1 << walked } else { 0 };
                let steps = steps_under(&steps, self.boards.step_of(deal), span);
                match walked {
                    1 => board.walk::<1>(0, start, &steps, stride, &mut sums),
                    2 => board.walk::<2>(0, start, &steps, stride, &mut sums),
                    3 => board.walk::<3>(0, start, &steps, stride, &mut sums),
                    4 => board.walk::<4>(0, start, &steps, stride, &mut sums),
                    _ => board.walk::<5>(0, start, &steps, stride, &mut sums),
                }
            });
        self.flush(&mut sums, &keyed_board, split, &mut tallies);
        tallies
    }
}

/// The counted range's weight below the best walked hand, up to and including it, and in all.
#[derive(Clone, Copy, Default)]
struct Sums {
    below: f64,
    through: f64,
    all: f64,
    deals: u64,
}

/// Hands for the first few seats of the walk.
#[derive(Clone, Copy)]
struct Partial {
    used: CardSet,
    cards: [u8; 2 * (MOST_SEATS - 1)],
    weight: f64,
    level: u16,
    leaders: usize,
    cell: usize,
}

/// What is known about one board. It is kept between boards to spare allocations.
struct Board {
    strengths: Vec<[Row; 2]>,
    ladder: Ladder,
    /// Each range's combos that avoid the board, numbered by level.
    live: Vec<Vec<Combo>>,
    /// For each level and one more, the counted weight below it.
    below: Vec<Totals>,
    counts: [u32; 56],
    /// By two cards, the counted combo's weight and level.
    combos: Vec<[(f64, u16); 64]>,
    spans: [u64; MOST_SEATS],
}

/// The different strengths on a board, in a small hash table.
struct Ladder {
    /// A strength, or zero, and its level.
    slots: Vec<(u32, u16)>,
    filled: Vec<u16>,
}

impl Ladder {
    const BITS: u32 = 12;

    #[inline(always)]
    fn slot_of(&mut self, strength: u32) -> u16 {
        let mut slot = (strength.wrapping_mul(0x9e37_79b1) >> (32 - Self::BITS)) as usize;
        while self.slots[slot].0 != strength {
            if self.slots[slot].0 == 0 {
                self.slots[slot].0 = strength;
                self.filled.push(slot as u16);
            } else {
                slot = (slot + 1) % (1 << Self::BITS);
            }
        }
        slot as u16
    }

    fn clear(&mut self) {
        self.filled
            .drain(..)
            .for_each(|slot| self.slots[usize::from(slot)].0 = 0);
    }

    /// Gives out levels from 0, weakest first, and returns their number.
    fn number(&mut self) -> usize {
        let mut order: Vec<u64> = self
            .filled
            .iter()
            .map(|&slot| u64::from(self.slots[usize::from(slot)].0) << 16 | u64::from(slot))
            .collect();
        order.sort_unstable();
        order
            .iter()
            .zip(0..)
            .for_each(|(&entry, level)| self.slots[usize::from(entry as u16)].1 = level);
        order.len()
    }
}

/// Scores every combo on a board, and totals the counted range by level.
struct Levels<'a> {
    sweep: &'a Sweep,
    cards: CardSet,
    board: &'a mut Board,
}

impl Kernel for Levels<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Lanes>(self) {
        let Self {
            sweep,
            cards,
            board,
        } = self;
        let shared = Suits::<V>::splat(cards);
        for (batch, rows) in sweep.batches.iter().zip(&mut board.strengths) {
            let strength = best_five::<V, 2>(batch.load::<V>().join(shared).shape());
            *rows = [strength.major.row(), strength.minor.row()];
        }
        let counted = sweep.ranges.len() - 1;
        for combo in &board.live[counted] {
            let [a, b] = combo.each.map(usize::from);
            (board.combos[a][b].0, board.combos[b][a].0) = (0.0, 0.0);
        }
        board.ladder.clear();
        for ((_, range), live) in sweep.ranges.iter().zip(&mut board.live) {
            live.clear();
            for combo in range.iter().filter(|combo| !combo.cards.overlaps(cards)) {
                let ([major, minor], lane) = (
                    &board.strengths[usize::from(combo.number) / WIDTH],
                    usize::from(combo.number) % WIDTH,
                );
                let slot = board
                    .ladder
                    .slot_of(u32::from(major.0[lane]) << 16 | u32::from(minor.0[lane]));
                live.push(Combo {
                    number: slot,
                    ..*combo
                });
            }
        }
        let levels = board.ladder.number();
        board
            .live
            .iter_mut()
            .flatten()
            .for_each(|combo| combo.number = board.ladder.slots[usize::from(combo.number)].1);
        board.below.clear();
        board.below.resize(levels + 1, [0.0; 56]);
        board.counts = [0; 56];
        for &Combo {
            each,
            number: level,
            weight,
            ..
        } in &board.live[counted]
        {
            let ([a, b], totals) = (
                each.map(usize::from),
                &mut board.below[usize::from(level) + 1],
            );
            for column in [a, b, ALL] {
                totals[column] += weight;
            }
            board.counts[a] += 1;
            board.counts[b] += 1;
            (board.combos[a][b], board.combos[b][a]) = ((weight, level), (weight, level));
        }
        board.counts[ALL] = board.live[counted].len() as u32;
        let mut running = [0.0; 56];
        for totals in &mut board.below {
            for column in 0..56 {
                running[column] += totals[column];
            }
            *totals = running;
        }
    }
}

impl Board {
    fn new(seats: usize, batches: usize, spans: [u64; MOST_SEATS]) -> Self {
        Self {
            strengths: vec![[Row::default(); 2]; batches],
            ladder: Ladder {
                slots: vec![(0, 0); 1 << Ladder::BITS],
                filled: Vec::new(),
            },
            live: vec![Vec::new(); seats],
            below: Vec::new(),
            counts: [0; 56],
            combos: vec![[(0.0, 0); 64]; 52],
            spans,
        }
    }

    /// Extends `before` by each hand of seat `order` of the `WALKED` seats. Each hand of the first has `stride` sums.
    fn walk<const WALKED: usize>(
        &self,
        order: usize,
        before: Partial,
        steps: &Range<u64>,
        stride: usize,
        sums: &mut [Sums],
    ) {
        for combo in self.live[order]
            .iter()
            .filter(|combo| !combo.cards.overlaps(before.used))
        {
            let kept = if combo.number > before.level {
                0
            } else {
                before.leaders
            };
            let mut now = Partial {
                used: before.used | combo.cards,
                weight: before.weight * combo.weight,
                level: before.level.max(combo.number),
                leaders: kept | usize::from(combo.number >= before.level) << order,
                cell: before.cell + usize::from(combo.position) * stride,
                cards: before.cards,
            };
            if order + 1 < WALKED {
                let own = steps_under(steps, combo.position.into(), self.spans[order + 1]);
                if WALKED < FEWEST_STEPPED || !own.is_empty() {
                    now.cards[2 * order..][..2].copy_from_slice(&combo.each);
                    self.walk::<WALKED>(order + 1, now, &own, 0, sums);
                }
            } else {
                [now.cards[2 * WALKED - 2], now.cards[2 * WALKED - 1]] = combo.each;
                self.count(
                    &now.cards[..2 * WALKED],
                    &now,
                    &mut sums[now.cell + now.leaders],
                );
            }
        }
    }

    #[inline(always)]
    fn count(&self, cards: &[u8], walked: &Partial, sums: &mut Sums) {
        let level = usize::from(walked.level);
        let rows = [
            &self.below[level],
            &self.below[level + 1],
            &self.below[self.below.len() - 1],
        ];
        let (mut weights, mut deals) = (rows.map(|row| row[ALL]), i64::from(self.counts[ALL]));
        for (index, &card) in cards.iter().enumerate() {
            let card = usize::from(card);
            deals -= i64::from(self.counts[card]);
            for row in 0..3 {
                weights[row] -= rows[row][card];
            }
            for &earlier in &cards[..index] {
                let (weight, own) = self.combos[card][usize::from(earlier) % 64];
                let only_if = |holds: bool| {
                    f64::from_bits(weight.to_bits() & u64::from(holds).wrapping_neg())
                };
                deals += i64::from(weight.to_bits() != 0);
                weights[0] += only_if(own < walked.level);
                weights[1] += only_if(own <= walked.level);
                weights[2] += weight;
            }
        }
        sums.below += weights[0] * walked.weight;
        sums.through += weights[1] * walked.weight;
        sums.all += weights[2] * walked.weight;
        sums.deals += deals as u64;
    }
}
