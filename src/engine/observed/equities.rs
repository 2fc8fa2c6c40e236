//! Everyone's equity as it stood on some street of a deal. That is a run of its own inside each deal.
//!
//! Known hands on a flop or a turn are counted in lanes at once. Any other case is slower, so each
//! answer is kept, under the one deal that stands for all that differ only by suits. Such a case is
//! counted if all its different deals together are within a budget, and is otherwise sampled.
//!
//! A sampled answer that is close to a threshold of the query's is sampled on until its side is
//! clear, or until counting it is quicker.

use crate::engine::known::{CARDS_IN_LANES, KnownHands};
use std::ops::Range;
use std::sync::{Arc, Mutex, PoisonError};

use rustc_hash::FxHashMap;

use super::batch::DealBatch;

use super::wanted::{Sight, WantedCards, given_cards};
use crate::cards::{CardSet, SuitMap, choose};
use crate::engine::control::Control;
use crate::engine::estimate::LARGEST_ERROR;
use crate::engine::goal::Goal;
use crate::engine::sampled::{Sampler, SamplerUse};
use crate::engine::setup::Setup;
use crate::engine::solve::{exact_cost, solve};
use crate::engine::table::{DrawId, Table};
use crate::engine::tally::Tally;
use crate::engine::{Owner, cost};
use crate::error::Result;
use crate::hands::{DealSearch, HandSet};
use crate::lanes::RandomStream;
use crate::limits::PLAYERS;
use crate::range::Reading;

/// The most work for all the different deals together, when they are counted and when sampled.
const COUNTING_BUDGET: f64 = 30.0 * cost::SECOND;
const SAMPLING_BUDGET: f64 = cost::SECOND;

/// The trials behind one sampled equity. The fewest are whole batches, for an error of about one percent.
const MIN_TRIALS: f64 = 2304.0;
const MAX_TRIALS: f64 = 2e7;
/// With this many trials for each deal of the whole run, an answer has half the error of the run.
const TRIALS_PER_DEAL: f64 = 4.0;

/// An answer that is too close to a threshold gets this many times the trials.
const MORE_TRIALS: u64 = 3;

/// A sampler is prepared as for a long run, since it serves many deals.
const EXPECTED_TRIALS: u64 = 1 << 24;

/// Nanoseconds to make a table and to plan its count, and for each node of its ranges.
const START_TABLE: f64 = 20_000.0;
const COPY_NODE: f64 = 60.0;

/// Answers that are kept. Each takes about 250 bytes.
const MAX_KEPT: usize = 300_000;
/// Legal deals of the ranges that are kept, to show at a glance that some cards leave them one.
const MAX_LEGAL_DEALS: usize = 64;

/// Whose cards are known, beside the board's.
pub enum Knowledge {
    AllHands,
    /// The others hold their own ranges, or else all hold this one.
    OneHand {
        seat: usize,
        others: Option<Reading>,
    },
}

/// What the equities are for.
pub struct EquitySource<'a> {
    /// The table of the deals, with two seats or more.
    pub table: &'a Table,
    pub sight: Sight,
    pub knowledge: &'a Knowledge,
    /// The equities that answers are compared with.
    pub thresholds: &'a [f64],
    /// How many times the usual trials a sampled answer gets.
    pub effort: f64,
    /// About how many deals will be asked about.
    pub expected_deals: u64,
    pub must_be_exact: bool,
    pub seed: u64,
}

/// Every seat's equity, given some cards.
#[derive(Clone, Copy)]
pub struct StreetAnswer {
    equities: [f64; PLAYERS],
    /// Zeros when it was counted.
    std_errors: [f32; PLAYERS],
    /// Names its noise in the [replicates](Self::replicate).
    seed: u64,
}

impl StreetAnswer {
    fn exact(equities: [f64; PLAYERS]) -> Self {
        Self {
            equities,
            std_errors: [0.0; PLAYERS],
            seed: 0,
        }
    }

    pub fn equity(&self, seat: usize) -> f64 {
        self.equities[seat]
    }

    /// The equity as another sample of the same size could have had it. Each number stands for one
    /// such sample, in which what one player gains the next one loses.
    pub fn replicate(&self, seat: usize, number: u64) -> f64 {
        /// The sum of this many random bits is close to normal, and has a variance of a quarter of them.
        const BITS: f64 = 64.0;
        let word = RandomStream::new(self.seed, number).word();
        let normal = (f64::from(word.count_ones()) - BITS / 2.0) / (BITS / 4.0).sqrt();
        let sign = if seat.is_multiple_of(2) { 1.0 } else { -1.0 };
        (self.equities[seat] + sign * normal * f64::from(self.std_errors[seat])).clamp(0.0, 1.0)
    }
}

/// A draw of the table whose cards an answer is given.
struct KnownDraw {
    id: DrawId,
    owner: Owner,
    /// The places of its cards among the owner's.
    positions: Range<usize>,
}

pub struct StreetEquities {
    /// Each draw that is known stands for any cards.
    table: Table,
    /// Some seats in order, and then the board.
    known: Vec<KnownDraw>,
    thresholds: Vec<f64>,
    /// Estimated nanoseconds to count one answer.
    counting_work: f64,
    method: EquityMethod,
    symmetries: Vec<SuitMap>,
    /// The answers so far, by the known cards.
    kept: Mutex<FxHashMap<Vec<CardSet>, Option<StreetAnswer>>>,
    /// The cards of some legal deals of the ranges.
    legal_deals: Mutex<Vec<CardSet>>,
    seed: u64,
    /// Estimated nanoseconds for one answer.
    pub work: f64,
    /// At most how many answers have to be worked out, however many deals there are.
    pub max_answers: f64,
}

enum EquityMethod {
    InLanes,
    Counted,
    Sampled { sampler: Box<Sampler>, trials: u64 },
}

impl StreetEquities {
    pub fn new(source: &EquitySource, control: &Control) -> Result<Self> {
        let (table, known) = source.inner_table()?;
        let mut equities = Self {
            symmetries: table.symmetries(),
            max_answers: source.different_deals(&known),
            table,
            known,
            thresholds: source.thresholds.to_vec(),
            counting_work: 0.0,
            method: EquityMethod::Counted,
            kept: Mutex::default(),
            legal_deals: Mutex::default(),
            seed: source.seed,
            work: 0.0,
        };

        if let Some(work) = source.work_in_lanes() {
            equities.work = work;
            equities.max_answers = f64::INFINITY;
            equities.method = EquityMethod::InLanes;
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
            .filter(|(id, _)| self.is_known(**id));
        let example: Vec<CardSet> = known_hands.map(|(_, cards)| cards).collect();

        let nodes: usize = draws.iter().map(|&id| self.table.hands(id).size()).sum();
        self.work = match exact_cost(&self.table_with(&example), &[]) {
            Ok(exact) => exact.seconds * cost::SECOND + START_TABLE + COPY_NODE * nodes as f64,
            Err(error) if source.must_be_exact => return Err(error),
            Err(_) => f64::INFINITY,
        };
        self.counting_work = self.work;
        let answers = self.max_answers.min(source.expected_deals as f64);
        if source.must_be_exact || self.work * answers <= COUNTING_BUDGET {
            return Ok(());
        }

        let usage = SamplerUse {
            expected_trials: EXPECTED_TRIALS,
            given_draws: self.known.len(),
            is_partitioned: false,
        };
        let known: Vec<DrawId> = self.known.iter().map(|draw| draw.id).collect();
        let sampler = Sampler::new(Setup::new(&self.table, &known), usage, control)?;
        let affordable = SAMPLING_BUDGET / answers / sampler.work;
        let useful = TRIALS_PER_DEAL * source.expected_deals as f64;
        let trials = source.effort * affordable.min(useful).clamp(MIN_TRIALS, MAX_TRIALS);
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
            EquityMethod::InLanes | EquityMethod::Counted => None,
            EquityMethod::Sampled { trials, .. } => Some(LARGEST_ERROR / (trials as f64).sqrt()),
        }
    }

    fn is_known(&self, id: DrawId) -> bool {
        self.known.iter().any(|draw| draw.id == id)
    }

    /// The cards of a deal that its answer depends on.
    pub fn known_cards(&self, batch: &DealBatch, lane: usize) -> impl Iterator<Item = CardSet> {
        self.known.iter().map(move |draw| {
            draw.positions
                .clone()
                .map(|position| batch.card(draw.owner, position, lane))
                .collect()
        })
    }

    /// Notes that those cards are read.
    pub fn read_known_cards(&self, wanted: &mut WantedCards) {
        for draw in &self.known {
            wanted.read(draw.owner, draw.positions.end);
        }
    }

    /// The answer for some [known cards](Self::known_cards). There is none when they leave the others
    /// no hands, or once the run is cancelled.
    pub fn of(&self, known: &[CardSet], control: &Control) -> Option<StreetAnswer> {
        if let EquityMethod::InLanes = self.method {
            let (&board, hands) = known.split_last()?;
            let deck = self.table.live_cards() - known.iter().copied().collect();
            let tally = KnownHands {
                game: self.table.game,
                hands,
                board,
                deck,
            }
            .tally(control.backend);
            let mut equities = [0.0; PLAYERS];
            for (seat, equity) in equities[..hands.len()].iter_mut().enumerate() {
                *equity = tally.equity(seat);
            }
            return Some(StreetAnswer::exact(equities));
        }

        let key = self.representative(known);
        let kept = || self.kept.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(&answer) = kept().get(&key) {
            return answer;
        }
        let answer = self.work_out(&key, control);
        let mut kept = kept();
        if kept.len() < MAX_KEPT && !control.cancel.is_cancelled() {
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

    fn work_out(&self, known: &[CardSet], control: &Control) -> Option<StreetAnswer> {
        if !self.leaves_ranges_a_deal(known.iter().copied().collect(), control) {
            return None;
        }
        let mut stream = self.stream_for(known);
        let tally = match &self.method {
            EquityMethod::Sampled { sampler, trials } => {
                self.sample(sampler, *trials, known, &mut stream, control)?
            }
            EquityMethod::InLanes | EquityMethod::Counted => self.count(known, control)?,
        };

        let mut answer = StreetAnswer {
            seed: stream.word(),
            ..StreetAnswer::exact([0.0; PLAYERS])
        };
        for seat in 0..self.table.seats() {
            answer.equities[seat] = tally.equity(seat);
            answer.std_errors[seat] = tally.measured_error(seat) as f32;
        }
        (tally.weight > 0.0).then_some(answer)
    }

    fn count(&self, known: &[CardSet], control: &Control) -> Option<Tally> {
        let outcome = solve(
            &self.table_with(known),
            None,
            Goal::Exact,
            self.seed,
            control,
            &mut |_| {},
        )
        .ok()?;
        outcome.complete.then_some(outcome.tallies.whole)
    }

    fn sample(
        &self,
        sampler: &Sampler,
        trials: u64,
        known: &[CardSet],
        stream: &mut RandomStream,
        control: &Control,
    ) -> Option<Tally> {
        let seats = self.known.iter().filter_map(|draw| draw.owner.as_seat());
        let is_clear = |tally: &Tally| {
            let mut estimates = seats.clone().map(|seat| tally.estimate(seat));
            estimates.all(|estimate| {
                self.thresholds
                    .iter()
                    .all(|&threshold| estimate.side_of(threshold).is_some())
            })
        };

        let mut tally = sampler.run(stream, trials, known, None, control)?.whole;
        while !is_clear(&tally) {
            let more = (MORE_TRIALS - 1) * tally.deals;
            if more as f64 * sampler.work > self.counting_work {
                return self.count(known, control);
            }
            if tally.deals as f64 > MAX_TRIALS {
                break;
            }
            tally.merge(&sampler.run(stream, more, known, None, control)?.whole);
        }
        Some(tally)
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
        for (draw, &cards) in self.known.iter().zip(known) {
            table.set_hands(draw.id, HandSet::listed(cards.len(), [(cards, 1.0)]));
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
            .filter(|&id| !self.is_known(id))
            .collect();
        let Some(deal) = self.legal_deal(&ranges, known, control) else {
            return false;
        };
        let mut legal_deals = legal_deals();
        if legal_deals.len() < MAX_LEGAL_DEALS {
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
    fn inner_table(&self) -> Result<(Table, Vec<KnownDraw>)> {
        let any_cards = |cards| HandSet::any_from(self.table.live_cards(), cards);
        let cards_out = if self.table.game.is_stud() {
            self.sight.hole
        } else {
            self.sight.board
        };
        let mut table = self.table.without_filters();
        let mut known = Vec::new();
        let mut filters = Vec::new();

        for seat in 0..table.seats() {
            let id = DrawId::of_seat(seat);
            match self.knowledge {
                Knowledge::OneHand { seat: own, others } if seat != *own => {
                    let own_filter = self
                        .table
                        .filters()
                        .iter()
                        .find(|filter| filter.seat == seat);
                    let (range, dealt) = match others {
                        Some(perceived) => (&perceived.hands, perceived.dealt.as_ref()),
                        None => (
                            self.table.range(seat),
                            own_filter.map(|filter| &filter.range),
                        ),
                    };
                    let is_ahead_of_street = range.layout().cards() > self.sight.hole;
                    table.set_hands(
                        id,
                        if is_ahead_of_street {
                            range.cut_to(self.sight.hole)?
                        } else {
                            range.clone()
                        },
                    );
                    // A street knows only the filters up to it.
                    filters.extend(
                        dealt
                            .and_then(|dealt| dealt.up_to(cards_out))
                            .map(|dealt| (seat, dealt)),
                    );
                }
                Knowledge::OneHand { .. } | Knowledge::AllHands => {
                    table.set_hands(id, any_cards(self.sight.hole));
                    known.push(KnownDraw {
                        id,
                        owner: Owner::seat(seat),
                        positions: 0..self.sight.hole,
                    });
                }
            }
        }

        // Filters tell the board's streets apart.
        let first_looks = filters
            .iter()
            .map(|(_, range)| range.first_street().cards());
        let first_cards = first_looks.fold(self.sight.board, usize::min);
        table.set_hands(table.board_draw(), any_cards(first_cards));
        for (seat, range) in filters {
            table.add_filters(seat, Arc::new(range));
        }
        let mut start = 0;
        let later_streets = table.add_next_streets(Owner::BOARD, self.sight.board - first_cards);
        for id in [table.board_draw()].into_iter().chain(later_streets) {
            let end = start + table.draw(id).cards();
            known.push(KnownDraw {
                id,
                owner: Owner::BOARD,
                positions: start..end,
            });
            start = end;
        }
        Ok((table, known))
    }

    /// About how many different cards these draws can have on this street, apart from their suits.
    fn different_deals(&self, known: &[KnownDraw]) -> f64 {
        let live_cards = self.table.live_cards().len();
        let mut deals = 1.0;
        for KnownDraw { id, positions, .. } in known {
            let (id, cards) = (*id, positions.len());
            if positions.start > 0 {
                deals *= choose(live_cards, cards) as f64;
                continue;
            }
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

    /// The work of one answer, if it is for known hands on a flop or a turn.
    fn work_in_lanes(&self) -> Option<f64> {
        let Table { game, .. } = *self.table;
        let cards_to_come = game.board_cards().checked_sub(self.sight.board)?;
        let applies = matches!(self.knowledge, Knowledge::AllHands)
            && (1..=CARDS_IN_LANES).contains(&cards_to_come);
        let cards_out = self.table.seats() * self.sight.hole + self.sight.board;
        let cards_left = self.table.live_cards().len() - cards_out;
        applies.then(|| KnownHands::work(game, self.table.seats(), cards_left, cards_to_come))
    }
}
