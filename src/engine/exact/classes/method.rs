//! The classes as an exact method: when it applies, what it costs, and how a deal finds its terms.

use std::ops::Range;
use std::sync::OnceLock;

use strum::VariantArray;

use super::boards::{BySection, CardsLeft, Section};
use super::census::{Census, HandKeys, MAX_TERMS, Numbering};
use super::term::{FlushScores, PlainScores, ScoreFlushes, ScorePlain, Scoring, SumTerm};
use crate::cards::{CardSet, Suit};
use crate::engine::cells::{Partition, Tallies};
use crate::engine::control::Control;
use crate::engine::cost;
use crate::engine::exact::method::{ChunkResult, ExactMethod, Plan};
use crate::engine::exact::odometer::{Digits, Odometer, OdometerDeal};
use crate::engine::setup::Setup;
use crate::engine::table::{DrawId, Owner, Table};
use crate::engine::tally::{DealCounts, Stat, Stats};
use crate::game::PotRule;
use crate::lanes::Backend;

/// Wider ranges are not tried: listing them is slow, and they seldom share enough.
const MAX_HANDS: u64 = 5000;

/// Nanoseconds to make a batch of boards' ranks and store their scores, beyond the scoring itself.
const STORE_BATCH: f64 = 40.0;
/// Nanoseconds to settle one seat on a batch of classes. A split pot takes twice as long.
const SETTLE_SEAT: f64 = 10.0;
/// Nanoseconds for one batch of a suit term when two seats play for the whole pot.
const HEADS_UP_BATCH: f64 = 14.0;
/// Nanoseconds to add up one seat's five terms in a deal.
const SUM_SEAT: f64 = 30.0;
/// Nanoseconds to add a deal to its cell.
const RECORD_CELL: f64 = 150.0;

pub fn plan(table: &Table, keyed: &[DrawId]) -> Option<Plan> {
    let scoring = Scoring::of(table.game.rules())?;
    let has_board_cards = table.draw(table.board_draw()).cards() > 0;
    let is_too_wide = (0..table.seats()).any(|seat| table.range(seat).count() > MAX_HANDS);
    if has_board_cards || is_too_wide {
        return None;
    }

    // A class mixes boards with different flops, so it cannot sort them by their next cards.
    let setup = Setup::with_all_seats_open(table, keyed);
    if setup.draws.iter().any(|draw| draw.owner == Owner::BOARD) {
        return None;
    }

    let census = Census::take(&setup.draws)?;
    let suits = SuitGroups::of(setup.deck);
    let deals: f64 = setup
        .draws
        .iter()
        .map(|draw| draw.hands.count() as f64)
        .product();
    // A term is only worked out when a deal needs it.
    let suit_terms =
        ((census.suit_term_count * suits.count) as f64).min(Suit::COUNT as f64 * deals);
    if suit_terms > MAX_TERMS as f64 {
        return None;
    }

    let recording = if keyed.is_empty() { 0.0 } else { RECORD_CELL };
    let summing = deals * (SUM_SEAT * setup.seats as f64 + recording);
    let work = shared_work(&setup, scoring, &census, suit_terms) + summing;
    Some(Plan::new(work, setup, move |setup| {
        Classes::new(setup, scoring, census, suits)
    }))
}

/// The nanoseconds that all the scores and terms take.
fn shared_work(setup: &Setup, scoring: Scoring, census: &Census, suit_terms: f64) -> f64 {
    let plain_batches = Section::AnySuits.batches() as f64;
    let suit_batches = mean_suit_batches(scoring, census);

    let settle_batch = match scoring.pot() {
        PotRule::Whole => setup.seats as f64 * SETTLE_SEAT,
        PotRule::SplitWithLow => setup.seats as f64 * 2.0 * SETTLE_SEAT,
    };
    let is_heads_up = setup.seats == 2 && scoring.pot() == PotRule::Whole;
    // A change settles each class twice: without flushes and with them.
    let change_batch = if is_heads_up {
        HEADS_UP_BATCH
    } else {
        2.0 * settle_batch
    };
    let score_batch = cost::seat_in_lanes(setup.game) + STORE_BATCH;

    let scores = census.score_sets() as f64 * (plain_batches + suit_batches) * score_batch;
    let plain_terms = census.plain_term_count as f64 * plain_batches * settle_batch;
    scores + plain_terms + suit_terms * suit_batches * change_batch
}

/// The batches that a suit term goes through, on average.
fn mean_suit_batches(scoring: Scoring, census: &Census) -> f64 {
    let three_suited = Section::ThreeSuited.batches() as f64;
    let more_suited = (Section::FourSuited.batches() + Section::FiveSuited.batches()) as f64;
    let with_two_suited = 1.0 - census.thin_suit_term_count as f64 / census.suit_term_count as f64;
    match scoring {
        Scoring::Holdem => with_two_suited * three_suited + more_suited,
        Scoring::Omaha(_) => with_two_suited * three_suited + more_suited * with_two_suited,
    }
}

/// Suits with the same ranks left in the deck share their terms. With no dead cards, all four do.
#[derive(Clone, Copy)]
struct SuitGroups {
    count: usize,
    /// By suit, the number of its group.
    of_suit: [usize; Suit::COUNT],
}

impl SuitGroups {
    fn of(deck: CardSet) -> Self {
        let mut groups = Numbering::new();
        let of_suit = deck.suits().map(|ranks_left| groups.number(ranks_left));
        Self {
            count: groups.len(),
            of_suit,
        }
    }
}

/// A term. There can be half a million, so unlike [`DealCounts`] it has no room for empty seats.
struct Term {
    seats: Box<[Stats<i64>]>,
    /// The boards that it counts. A suit term only moves results, so it has none.
    boards: i64,
}

fn add_stats(sums: &mut [Stats<i64>], more: &[Stats<i64>]) {
    for (sums, more) in sums.iter_mut().zip(more) {
        for &stat in Stat::VARIANTS {
            sums[stat] += more[stat];
        }
    }
}

/// One seat's hand in a deal.
#[derive(Clone, Copy)]
struct SeatedHand<'a> {
    seat: usize,
    cards: CardSet,
    keys: &'a HandKeys,
}

/// The scores and terms start out empty, and are filled in by whichever thread first needs them.
struct Classes {
    setup: Setup,
    scoring: Scoring,
    census: Census,
    suits: SuitGroups,
    odometer: Odometer,
    plain_scores: Vec<BySection<PlainScores>>,
    flush_scores: Vec<BySection<FlushScores>>,
    plain_terms: Vec<OnceLock<Term>>,
    /// All the terms of the first group of suits, then those of the second, and so on.
    suit_terms: Vec<OnceLock<Term>>,
}

impl ExactMethod for Classes {
    fn steps(&self) -> u64 {
        self.odometer.steps()
    }

    fn run(
        &self,
        steps: Range<u64>,
        control: &Control,
        partition: Option<&Partition>,
    ) -> ChunkResult {
        let backend = control.backend;
        let seats = self.setup.seats;
        let mut tallies = Tallies::new(seats);
        let mut counts = DealCounts::default();

        self.odometer.visit(steps, |deal| {
            let plain = self.plain_term(deal, backend);
            counts.deals = plain.boards;
            counts.seats[..seats].copy_from_slice(&plain.seats);
            for suit in Suit::ALL {
                add_stats(
                    &mut counts.seats,
                    &self.suit_term(deal, suit, backend).seats,
                );
            }
            tallies.record(partition, &deal.drawn, |tally| {
                tally.add(&counts, deal.weight)
            });
        });
        tallies.into()
    }

    fn shared_pieces(&self) -> u64 {
        self.plain_scores.len() as u64
    }

    fn prepare(&self, piece: u64, backend: Backend) {
        for &section in Section::VARIANTS {
            self.plain_scores(piece as usize, section, backend);
        }
    }
}

impl Classes {
    fn new(setup: Setup, scoring: Scoring, census: Census, suits: SuitGroups) -> Self {
        fn empty<T>(count: usize, new: fn() -> T) -> Vec<T> {
            std::iter::repeat_with(new).take(count).collect()
        }

        Self {
            odometer: Odometer::new(&setup, &Digits::of_draws(&setup)),
            plain_scores: empty(census.examples.len(), BySection::new),
            flush_scores: empty(census.flush_score_sets, BySection::new),
            plain_terms: empty(census.plain_term_count, OnceLock::new),
            suit_terms: empty(census.suit_term_count * suits.count, OnceLock::new),
            setup,
            scoring,
            census,
            suits,
        }
    }

    /// The keys of the deal's hands, in the order of the draws.
    fn keys_of(&self, deal: &OdometerDeal) -> impl Iterator<Item = &HandKeys> {
        self.census
            .keys
            .iter()
            .zip(&deal.values)
            .map(|(keys, &value)| &keys[value])
    }

    /// The deal's hands that can win, in the order of the seats, which differs when a seat is keyed.
    fn seated_hands(&self, deal: &OdometerDeal) -> Vec<SeatedHand<'_>> {
        let mut hands = Vec::with_capacity(self.setup.seats);
        for seat in (0..self.setup.seats).filter(|&seat| !self.setup.bystanders[seat]) {
            for (index, draw) in self.setup.draws.iter().enumerate() {
                if draw.owner == Owner::seat(seat) {
                    let keys = &self.census.keys[index][deal.values[index]];
                    hands.push(SeatedHand {
                        seat,
                        cards: deal.drawn[index],
                        keys,
                    });
                }
            }
        }
        hands
    }

    fn plain_term(&self, deal: &OdometerDeal, backend: Backend) -> &Term {
        let number: usize = self.keys_of(deal).map(|keys| keys.plain_term_offset).sum();
        self.plain_terms[number].get_or_init(|| self.work_out_term(deal, None, backend))
    }

    fn suit_term(&self, deal: &OdometerDeal, suit: Suit, backend: Backend) -> &Term {
        let group_start = self.suits.of_suit[suit.index()] * self.census.suit_term_count;
        let number: usize = self
            .keys_of(deal)
            .map(|keys| keys.suit_term_offsets[suit.index()])
            .sum();
        self.suit_terms[group_start + number]
            .get_or_init(|| self.work_out_term(deal, Some(suit), backend))
    }

    /// The term of one suit, or with `None` the plain term.
    fn work_out_term(&self, deal: &OdometerDeal, suit: Option<Suit>, backend: Backend) -> Term {
        let hands = self.seated_hands(deal);
        let left = CardsLeft::new(deal.left, suit);
        let sections = match suit {
            None => &[Section::AnySuits],
            Some(suit) => {
                let suited_cards = |hand: &SeatedHand| (hand.cards & CardSet::of_suit(suit)).len();
                let most_suited = hands.iter().map(suited_cards).max().unwrap_or(0);
                self.scoring.flush_sections(most_suited)
            }
        };

        let mut term = Term {
            seats: vec![Stats::default(); self.setup.seats].into(),
            boards: 0,
        };
        for &section in sections {
            let plain_of = |hand: &SeatedHand| {
                self.plain_scores(hand.keys.plain_scores_index, section, backend)
            };
            let plain: Vec<&PlainScores> = hands.iter().map(plain_of).collect();
            let flushes: Option<Vec<&FlushScores>> = suit.map(|suit| {
                hands
                    .iter()
                    .map(|&hand| self.flush_scores(hand, suit, section, backend))
                    .collect()
            });

            let counts = backend.run(SumTerm {
                pot: self.scoring.pot(),
                classes: section.classes(),
                left: &left,
                plain: &plain,
                flushes: flushes.as_deref(),
            });
            for (hand, counts) in hands.iter().zip(counts.seats) {
                add_stats(&mut term.seats[hand.seat..], &[counts]);
            }
            term.boards += counts.deals;
        }
        term
    }

    fn plain_scores(&self, number: usize, section: Section, backend: Backend) -> &PlainScores {
        self.plain_scores[number].get_or_init(section, || {
            backend.run(ScorePlain {
                scoring: self.scoring,
                classes: section.classes(),
                hand: self.census.examples[number],
            })
        })
    }

    fn flush_scores(
        &self,
        hand: SeatedHand,
        suit: Suit,
        section: Section,
        backend: Backend,
    ) -> &FlushScores {
        let number = hand.keys.flush_scores_index[suit.index()];
        self.flush_scores[number].get_or_init(section, || {
            backend.run(ScoreFlushes {
                scoring: self.scoring,
                classes: section.classes(),
                suited_ranks: hand.cards.suits()[suit.index()],
            })
        })
    }
}
