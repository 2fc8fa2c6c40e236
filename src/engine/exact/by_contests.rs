//! Side pots and two boards, one contest at a time.
//!
//! Equity adds up over pots and boards, so each is a count of its own, by whichever method suits it.
//! For a side pot, the short stacks are *bystanders*: they are dealt in, since their cards block the
//! others', but cannot win. For one board, the other's known cards are dead. Its cards to come do not
//! matter at all, and only multiply the number of deals.
//!
//! How often a player scoops both boards is not found this way, as that needs them dealt together.

use super::method::{Plan, cheapest_plan, run};
use super::odometer::{Digits, Odometer};
use crate::cards::{CardSet, choose};
use crate::engine::cells::{Partition, Tallies};
use crate::engine::control::Control;
use crate::engine::cost;
use crate::engine::hand_totals::{KeyedCards, MAX_KEYED};
use crate::engine::prizes::{Contest, Prizes};
use crate::engine::setup::{Multiplier, Setup};
use crate::engine::solve::{OnProgress, Outcome};
use crate::engine::table::{DrawId, Owner, Table};
use crate::engine::tally::{ShareOfTally, Tally};
use crate::game::Dealing;
use crate::hands::DealSearch;

/// The second board is counted once for each way that the first can start, up to this many.
const MAX_FIRST_BOARDS: f64 = 256.0;
/// Nanoseconds to make a table and plan its count, and for each node of its ranges.
const START_TABLE: f64 = 20_000.0;
const COPY_NODE: f64 = 60.0;

pub struct ByContests {
    table: Table,
    keyed: Vec<DrawId>,
    parts: Vec<Part>,
}

/// One count.
struct Part {
    of: PartOf,
    /// What each of its deals stands for at the whole table.
    times: Multiplier,
    work: f64,
}

#[derive(Clone, Copy)]
enum PartOf {
    Pot(usize),
    FirstBoard,
    /// Both at once, where they start alike.
    EitherBoard,
    /// Beside a first board that starts so. `keyed` has its cards in the places of the keyed draws.
    SecondBoard {
        first: CardSet,
        keyed: KeyedCards,
    },
}

pub fn plan(table: &Table, keyed: &[DrawId]) -> Option<Plan> {
    if table.prizes().is_plain() || keyed.len() > MAX_KEYED {
        return None;
    }
    let parts = if table.prizes().boards() == 1 {
        let pots = table
            .prizes()
            .contests()
            .map(|contest| (PartOf::Pot(contest.pot), Multiplier::ONE));
        pots.collect()
    } else {
        boards_of(table, keyed)?
    };

    let mut method = ByContests {
        table: table.clone(),
        keyed: keyed.to_vec(),
        parts: Vec::new(),
    };
    let nodes: usize = table.draw_ids().map(|id| table.hands(id).size()).sum();
    let mut budget = 0.0;
    let mut of_second_board = None;
    for (of, times) in parts {
        // The second board takes about as long beside any first one.
        let is_second_board = matches!(of, PartOf::SecondBoard { .. });
        let work = match of_second_board.filter(|_| is_second_board) {
            Some(work) => work,
            None => {
                let Some(table) = method.table_of(of) else {
                    continue;
                };
                let plan = method.cheapest_plan(of, &table)?;
                budget += plan.budget;
                plan.work + START_TABLE + COPY_NODE * nodes as f64
            }
        };
        of_second_board = of_second_board.or(is_second_board.then_some(work));
        method.parts.push(Part { of, times, work });
    }
    let work = method.parts.iter().map(|part| part.work).sum();
    Some(Plan::by_contests(work, &Setup::new(table, keyed), method).with_budget(budget))
}

fn boards_of(table: &Table, keyed: &[DrawId]) -> Option<Vec<(PartOf, Multiplier)>> {
    let board_draws: Vec<DrawId> = table.draws_of(Owner::BOARD).collect();
    let setup = Setup::new(table, &board_draws);
    let digits = Digits {
        draws: setup.draws[..board_draws.len()].iter().collect(),
        random_cards: Vec::new(),
    };
    let first_boards: f64 = digits
        .draws
        .iter()
        .map(|draw| draw.hands.count() as f64)
        .product();
    if first_boards > MAX_FIRST_BOARDS || table.draws_of(Owner::SECOND_BOARD).next().is_some() {
        return None;
    }

    let [first_to_come, second_to_come] = Owner::BOARDS.map(|board| setup.missing[board]);
    let in_hands = table.seats() * table.game.hole_cards();
    let for_boards = table.live_cards().len() - in_hands - (Dealing::FULL_BOARD - first_to_come);
    let beside_first = Multiplier {
        deals: choose(for_boards - first_to_come, second_to_come),
        weight: 1.0,
    };
    if let [only] = board_draws[..]
        && table
            .hands(only)
            .only()
            .is_some_and(|board| board.cards() == table.second_board())
    {
        return Some(vec![(PartOf::EitherBoard, beside_first)]);
    }

    let mut parts = vec![(PartOf::FirstBoard, beside_first)];

    let odometer = Odometer::new(&setup, &digits);
    odometer.visit(0..odometer.steps(), |deal| {
        let mut cards = KeyedCards::default();
        for (cards, id) in cards.iter_mut().zip(keyed) {
            *cards = board_draws
                .iter()
                .position(|draw| draw == id)
                .map_or(CardSet::EMPTY, |digit| deal.drawn[digit]);
        }
        let of = PartOf::SecondBoard {
            first: deal.held[Owner::BOARD],
            keyed: cards,
        };
        let deals = choose(for_boards - second_to_come, first_to_come);
        parts.push((
            of,
            Multiplier {
                deals,
                weight: deal.weight,
            },
        ));
    });
    Some(parts)
}

impl ByContests {
    pub fn has_two_boards(&self) -> bool {
        self.table.prizes().boards() > 1
    }

    /// `None` if it has no legal deal, as when the first board takes a card that a range needs.
    fn table_of(&self, part: PartOf) -> Option<Table> {
        match part {
            PartOf::Pot(pot) => Some(self.table.for_pot(pot)),
            PartOf::FirstBoard | PartOf::EitherBoard => Some(self.table.on_first_board()),
            PartOf::SecondBoard { first, .. } => {
                Some(self.table.on_second_board(first)).filter(|table| {
                    table.can_deal(table.draw_ids(), &mut DealSearch::new(&|| false)) != Ok(false)
                })
            }
        }
    }

    /// The second board's table has none of the first board's draws.
    fn is_drawn_in(&self, part: PartOf, draw: DrawId) -> bool {
        !matches!(part, PartOf::SecondBoard { .. }) || self.table.draw(draw).owner != Owner::BOARD
    }

    fn keyed_in(&self, part: PartOf) -> Vec<DrawId> {
        self.keyed
            .iter()
            .copied()
            .filter(|&draw| self.is_drawn_in(part, draw))
            .collect()
    }

    fn cheapest_plan(&self, part: PartOf, table: &Table) -> Option<Plan> {
        cheapest_plan(table, &self.keyed_in(part))
    }

    pub fn run(
        &self,
        partition: Option<&Partition>,
        control: &Control,
        on_progress: OnProgress<Outcome>,
    ) -> Outcome {
        let all_work: f64 = self.parts.iter().map(|part| part.work).sum();
        let mut outcome = Outcome::exact(self.table.seats(), all_work / cost::SECOND);
        let mut tallies = Tallies::new(self.table.seats());
        for part in &self.parts {
            let progress_before = outcome.progress;
            let mut watch = |so_far: &Outcome| {
                outcome.progress = progress_before + so_far.progress * part.work / all_work;
                on_progress(&outcome);
            };
            if let Some(table) = self.table_of(part.of) {
                let counted = self.count(part.of, &table, partition, control, &mut watch);
                if !counted.complete {
                    return outcome;
                }
                self.add(part, table.prizes(), &counted.tallies, &mut tallies);
            }
        }
        Outcome {
            tallies,
            progress: 1.0,
            complete: true,
            ..outcome
        }
    }

    fn count(
        &self,
        part: PartOf,
        table: &Table,
        partition: Option<&Partition>,
        control: &Control,
        on_progress: OnProgress<Outcome>,
    ) -> Outcome {
        let plan = self
            .cheapest_plan(part, table)
            .expect("a part like it had a plan");
        let Some(partition) = partition else {
            return run(plan, None, control, on_progress);
        };
        let key = |drawn: &[CardSet]| {
            let PartOf::SecondBoard { mut keyed, .. } = part else {
                return (partition.key)(drawn);
            };
            let places = keyed
                .iter_mut()
                .zip(&self.keyed)
                .filter(|(_, draw)| self.is_drawn_in(part, **draw));
            for ((place, _), &cards) in places.zip(drawn) {
                *place = cards;
            }
            (partition.key)(&keyed[..self.keyed.len()])
        };
        let own = Partition {
            draws: self.keyed_in(part),
            takes_hand_totals: false,
            key: &key,
            rows: partition.rows,
        };
        run(plan, Some(&own), control, on_progress)
    }

    /// Adds a part, which had these prizes, to the tallies of the whole table.
    fn add(&self, part: &Part, own: &Prizes, counted: &Tallies, tallies: &mut Tallies) {
        let mut contests = Vec::new();
        for contest in own.contests() {
            let places = match part.of {
                PartOf::Pot(pot) => vec![Contest { pot, board: 0 }],
                PartOf::FirstBoard => vec![contest],
                PartOf::SecondBoard { .. } => vec![Contest {
                    board: 1,
                    ..contest
                }],
                PartOf::EitherBoard => vec![
                    contest,
                    Contest {
                        board: 1,
                        ..contest
                    },
                ],
            };
            contests.extend(places.into_iter().map(|place| (contest, place)));
        }
        let share = ShareOfTally {
            own,
            whole: self.table.prizes(),
            contests: &contests,
            times: part.times,
        };
        tallies.whole.add_contests(&counted.whole, &share);
        for (&key, cell) in &counted.cells {
            let whole_cell = tallies
                .cells
                .entry(key)
                .or_insert_with(|| Tally::new(self.table.seats()));
            whole_cell.add_contests(cell, &share);
        }
    }
}
