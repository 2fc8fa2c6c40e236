//! Everyone's equity as it stood on some street of a deal. That is a run of its own inside each deal.
//!
//! Known hands on a flop or a turn are counted in lanes at once. Any other case is slower, so each
//! answer is kept, under the one deal that stands for all that differ only by suits. Such a case is
//! counted if all its different deals together are within a budget, and is otherwise sampled.

use std::sync::{Mutex, PoisonError};

use rustc_hash::FxHashMap;

use super::runouts::{LaneRunouts, SeatEquities};
use super::wanted::{Sight, given_cards};
use crate::cards::{CardSet, SuitMap, choose};
use crate::engine::control::Control;
use crate::engine::cost;
use crate::engine::goal::Goal;
use crate::engine::sampled::{Sampler, SamplerUse};
use crate::engine::setup::Setup;
use crate::engine::solve::{exact_cost, solve};
use crate::engine::table::{DrawId, Table};
use crate::engine::tally::{LARGEST_ERROR, Tally};
use crate::error::Result;
use crate::hands::{DealSearch, HandSet};
use crate::lanes::RandomStream;
use crate::limits::PLAYERS;

/// The most work for all the different deals together, when they are counted and when sampled.
const COUNTING_BUDGET: f64 = 30.0 * cost::SECOND;
const SAMPLING_BUDGET: f64 = cost::SECOND;

/// The trials behind one sampled equity. The fewest are whole batches, for an error of about one percent.
const FEWEST_TRIALS: f64 = 2304.0;
const MOST_TRIALS: f64 = 2e7;
/// A sampler is prepared as for a long run, since it serves many deals.
const EXPECTED_TRIALS: u64 = 1 << 24;

/// Nanoseconds to make a table and to plan its count, and for each node of its ranges.
const START_TABLE: f64 = 20_000.0;
const COPY_NODE: f64 = 60.0;

/// Answers that are kept. Each takes about 200 bytes.
const MOST_KEPT: usize = 300_000;
/// Legal deals of the ranges that are kept, to show at a glance that some cards leave them one.
const MOST_LEGAL_DEALS: usize = 64;

/// Whose cards are known, beside the board's.
pub enum Knowledge {
    AllHands,
    /// The others hold their own ranges, or else all hold this one.
    OneHand {
        seat: usize,
        others: Option<HandSet>,
    },
}

/// What the equities are for.
pub struct EquitySource<'a> {
    /// The table of the deals, with two seats or more.
    pub table: &'a Table,
    pub sight: Sight,
    pub knowledge: &'a Knowledge,
    /// About how many deals will be asked about.
    pub expected_deals: u64,
    pub must_be_exact: bool,
    pub seed: u64,
}

pub struct StreetEquities {
    /// Each draw that is known stands for any cards.
    table: Table,
    /// The draws that are known: some seats in order, and then the board.
    known: Vec<DrawId>,
    method: EquityMethod,
    symmetries: Vec<SuitMap>,
    /// The answers so far, by the known cards.
    kept: Mutex<FxHashMap<Vec<CardSet>, Option<SeatEquities>>>,
    /// The cards of some legal deals of the ranges.
    legal_deals: Mutex<Vec<CardSet>>,
    seed: u64,
    /// Counted nanoseconds for one answer.
    pub work: f64,
    /// At most how many answers have to be worked out, however many deals there are.
    pub most_answers: f64,
}

enum EquityMethod {
    InLanes(LaneRunouts),
    Counted,
    Sampled { sampler: Box<Sampler>, trials: u64 },
}

impl StreetEquities {
    pub fn new(source: &EquitySource, control: &Control) -> Result<Self> {
        let (table, known) = source.inner_table()?;
        let mut equities = Self {
            symmetries: table.symmetries(),
            most_answers: source.different_deals(&known),
            table,
            known,
            method: EquityMethod::Counted,
            kept: Mutex::default(),
            legal_deals: Mutex::default(),
            seed: source.seed,
            work: 0.0,
        };

        if let Some(runouts) = source.runouts_in_lanes() {
            equities.work = runouts.work(source.table.seats());
            equities.most_answers = f64::INFINITY;
            equities.method = EquityMethod::InLanes(runouts);
        } else {
            equities.choose_method(source, control)?;
        }
        Ok(equities)
    }

    fn choose_method(&mut self, source: &EquitySource, control: &Control) -> Result<()> {
        let draws: Vec<DrawId> = self.table.draw_ids().collect();
        let Some(example) = self.legal_deal(&draws, CardSet::EMPTY, control) else {
            // The ranges never fit together, so no answer takes any work.
            return Ok(());
        };
        let known_hands = draws
            .iter()
            .zip(example)
            .filter(|(id, _)| self.known.contains(id));
        let example: Vec<CardSet> = known_hands.map(|(_, cards)| cards).collect();

        let nodes: usize = draws.iter().map(|&id| self.table.hands(id).size()).sum();
        self.work = match exact_cost(&self.table_with(&example), &[]) {
            Ok(exact) => exact.seconds * cost::SECOND + START_TABLE + COPY_NODE * nodes as f64,
            Err(error) if source.must_be_exact => return Err(error),
            Err(_) => f64::INFINITY,
        };
        let answers = self.most_answers.min(source.expected_deals as f64);
        if source.must_be_exact || self.work * answers <= COUNTING_BUDGET {
            return Ok(());
        }

        let usage = SamplerUse {
            expected_trials: EXPECTED_TRIALS,
            given_draws: self.known.len(),
            is_partitioned: false,
        };
        let sampler = Sampler::new(Setup::new(&self.table, &self.known), usage, control)?;
        let trials = (SAMPLING_BUDGET / answers / sampler.work).clamp(FEWEST_TRIALS, MOST_TRIALS);
        if trials * sampler.work < self.work {
            self.work = trials * sampler.work;
            self.method = EquityMethod::Sampled {
                sampler: Box::new(sampler),
                trials: trials as u64,
            };
        }
        Ok(())
    }

    /// About the standard error of one answer, if they are sampled.
    pub fn error(&self) -> Option<f64> {
        match self.method {
            EquityMethod::InLanes(_) | EquityMethod::Counted => None,
            EquityMethod::Sampled { trials, .. } => Some(LARGEST_ERROR / (trials as f64).sqrt()),
        }
    }

    /// `known` has the cards of each known seat, and then the board's. There is no answer when they
    /// leave the others no hands, or once the run is cancelled.
    pub fn of(&self, known: &[CardSet], control: &Control) -> Option<SeatEquities> {
        if let EquityMethod::InLanes(runouts) = &self.method {
            let (&board, hands) = known.split_last()?;
            let deck = self.table.live_cards() - known.iter().copied().collect();
            return Some(runouts.equities(hands, board, deck, control.backend));
        }

        let key = self.representative(known);
        let kept = || self.kept.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(&answer) = kept().get(&key) {
            return answer;
        }
        let answer = self.work_out(&key, control);
        let mut kept = kept();
        if kept.len() < MOST_KEPT && !control.cancel.is_cancelled() {
            kept.insert(key, answer);
        }
        answer
    }

    fn representative(&self, known: &[CardSet]) -> Vec<CardSet> {
        let renamed = |map: SuitMap| known.iter().map(move |&cards| map.apply(cards));
        let last = self
            .symmetries
            .iter()
            .max_by(|&&a, &&b| renamed(a).cmp(renamed(b)));
        renamed(last.copied().unwrap_or(SuitMap::IDENTITY)).collect()
    }

    fn work_out(&self, known: &[CardSet], control: &Control) -> Option<SeatEquities> {
        if !self.leaves_ranges_a_deal(known.iter().copied().collect(), control) {
            return None;
        }
        let tally: Tally = match &self.method {
            EquityMethod::Sampled { sampler, trials } => {
                sampler
                    .run(&mut self.stream_for(known), *trials, known, None, control)?
                    .whole
            }
            EquityMethod::InLanes(_) | EquityMethod::Counted => {
                let outcome = solve(
                    &self.table_with(known),
                    None,
                    Goal::Exact,
                    self.seed,
                    control,
                    &mut |_| {},
                );
                outcome
                    .ok()
                    .filter(|outcome| outcome.complete)?
                    .tallies
                    .whole
            }
        };

        let mut equities = [0.0; PLAYERS];
        for (seat, equity) in equities[..self.table.seats()].iter_mut().enumerate() {
            *equity = tally.equity(seat);
        }
        Some(equities)
    }

    /// It is named by the cards, so that an answer is the same whichever thread works it out.
    fn stream_for(&self, known: &[CardSet]) -> RandomStream {
        let mut stream = RandomStream::new(self.seed, u64::MAX);
        for cards in known {
            stream = RandomStream::new(stream.word(), cards.by_index());
        }
        stream
    }

    fn table_with(&self, known: &[CardSet]) -> Table {
        let mut table = self.table.clone();
        for (&id, &cards) in self.known.iter().zip(known) {
            table.set_hands(id, HandSet::listed(cards.len(), [(cards, 1.0)]));
        }
        table
    }

    fn leaves_ranges_a_deal(&self, known: CardSet, control: &Control) -> bool {
        let legal_deals = || {
            self.legal_deals
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
        };
        if legal_deals().iter().any(|deal| !deal.overlaps(known)) {
            return true;
        }
        let ranges: Vec<DrawId> = self
            .table
            .draw_ids()
            .filter(|id| !self.known.contains(id))
            .collect();
        let Some(deal) = self.legal_deal(&ranges, known, control) else {
            return false;
        };
        let mut legal_deals = legal_deals();
        if legal_deals.len() < MOST_LEGAL_DEALS {
            legal_deals.push(deal.into_iter().collect());
        }
        true
    }

    /// A hand for each of these draws, with none of the `blocked` cards.
    fn legal_deal(
        &self,
        draws: &[DrawId],
        blocked: CardSet,
        control: &Control,
    ) -> Option<Vec<CardSet>> {
        let sets: Vec<HandSet> = draws
            .iter()
            .map(|&id| self.table.hands(id).without(blocked))
            .collect();
        let is_cancelled = || control.cancel.is_cancelled();
        DealSearch::new(&is_cancelled)
            .find(&Vec::from_iter(&sets))
            .ok()?
    }
}

impl EquitySource<'_> {
    /// The table as it looks on this street, and its draws that are known.
    fn inner_table(&self) -> Result<(Table, Vec<DrawId>)> {
        let any_cards = |cards| HandSet::any_from(self.table.live_cards(), cards);
        let mut table = self.table.clone();
        let mut known = Vec::new();
        for seat in 0..table.seats() {
            let id = DrawId::of_seat(seat);
            match self.knowledge {
                Knowledge::OneHand { seat: own, others } if seat != *own => {
                    let range = others.as_ref().unwrap_or(self.table.range(seat));
                    let is_ahead_of_street = range.layout().cards() > self.sight.hole;
                    table.set_hands(
                        id,
                        if is_ahead_of_street {
                            range.cut_to(self.sight.hole)?
                        } else {
                            range.clone()
                        },
                    );
                }
                Knowledge::OneHand { .. } | Knowledge::AllHands => {
                    table.set_hands(id, any_cards(self.sight.hole));
                    known.push(id);
                }
            }
        }
        table.set_hands(table.board_draw(), any_cards(self.sight.board));
        known.push(table.board_draw());
        Ok((table, known))
    }

    /// About how many different cards these draws can have on this street, apart from their suits.
    fn different_deals(&self, known: &[DrawId]) -> f64 {
        let live_cards = self.table.live_cards().len();
        let mut deals = 1.0;
        for &id in known {
            let cards = if id == self.table.board_draw() {
                self.sight.board
            } else {
                self.sight.hole
            };
            let given = given_cards(self.table, id);
            let hands = if given == 0 {
                1
            } else {
                self.table.hands(id).count()
            };
            let from_range_and_deck =
                hands as f64 * choose(live_cards, cards.saturating_sub(given)) as f64;
            deals *= from_range_and_deck.min(choose(live_cards, cards) as f64);
        }
        (deals / self.table.symmetries().len() as f64).ceil()
    }

    fn runouts_in_lanes(&self) -> Option<LaneRunouts> {
        let Table { game, .. } = *self.table;
        let cards_to_come = game.board_cards().checked_sub(self.sight.board)?;
        let applies = matches!(self.knowledge, Knowledge::AllHands)
            && (1..=LaneRunouts::MOST_CARDS).contains(&cards_to_come);
        let cards_out = self.table.seats() * self.sight.hole + self.sight.board;
        applies.then(|| {
            LaneRunouts::new(
                game,
                self.table.live_cards().len() - cards_out,
                cards_to_come,
            )
        })
    }
}
