//! Hold'em and Omaha before the flop, by classes of boards.
//!
//! Only one suit of a board can make a flush. So the result of some hands is the result that they would
//! have without flushes, plus one change for each suit. The first term depends only on the hands' ranks,
//! and a suit's term also on which of those are in the suit. Ranges share most terms, and each is worked out once.

use std::ops::Range;
use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use super::board_classes::{Section, Stock};
use super::deals::Deal;
use super::terms::{Plain, ScoreFlushes, ScorePlain, Term};
use super::{Deals, ExactMethod, Plan, with_all_seats};
use crate::cards::{CardSet, Rank, Suit};
use crate::engine::showdown::seat_work;
use crate::engine::table::{Draw, Owner, Setup, Table};
use crate::engine::tally::{DealCounts, Partition, STATS, Tallies};
use crate::game::{Game, Making};
use crate::lanes::{self, Backend, Row};

const MOST_HANDS: u64 = 5000;
const MOST_TERMS: f64 = 500_000.0;
/// Kinds of hand whose scores are kept, at about 200 KB each.
const MOST_KINDS: usize = 250;

/// Numbers things in the order they are first seen.
struct Numbering<T>(FxHashMap<T, usize>);

impl<T: std::hash::Hash + Eq> Numbering<T> {
    fn new() -> Self {
        Self(FxHashMap::default())
    }

    fn number(&mut self, item: T) -> usize {
        let next = self.0.len();
        *self.0.entry(item).or_insert(next)
    }
}

/// A hand's ranks, as four bits for each rank's count.
fn rank_counts(hand: CardSet) -> u64 {
    hand.iter().map(|card| 1 << (4 * card.rank().index())).sum()
}

/// A hand's numbers in the shared tables of scores, and its parts of the numbers of terms.
struct Kind {
    ranks: usize,
    flushes: [usize; 4],
    plain_term: usize,
    suit_terms: [usize; 4],
}

/// The kinds of all hands, by draw, and how many there are of each thing.
struct Census {
    kinds: Vec<Vec<Kind>>,
    /// One hand for each set of ranks.
    examples: Vec<CardSet>,
    flushes: usize,
    plain_terms: usize,
    suit_terms: usize,
    /// Suit terms in which no hand has two cards of the suit, which are cheaper.
    thin_terms: usize,
}

impl Census {
    fn take(draws: &[Draw]) -> Option<Self> {
        let (mut ranks, mut flushes) = (Numbering::new(), Numbering::new());
        let mut census = Self {
            kinds: Vec::new(),
            examples: Vec::new(),
            flushes: 0,
            plain_terms: 1,
            suit_terms: 1,
            thin_terms: 1,
        };
        for draw in draws {
            let (mut own_ranks, mut own_suits) = (Numbering::new(), Numbering::new());
            let kind = |(hand, _): (CardSet, f64)| {
                let counts = rank_counts(hand);
                let number = ranks.number(counts);
                census
                    .examples
                    .extend((number == census.examples.len()).then_some(hand));
                Kind {
                    ranks: number,
                    flushes: hand.suits().map(|suited| flushes.number(suited)),
                    plain_term: census.plain_terms * own_ranks.number(counts),
                    suit_terms: hand
                        .suits()
                        .map(|suited| census.suit_terms * own_suits.number((counts, suited))),
                }
            };
            let kinds = draw.hands.list().into_iter().map(kind).collect();
            census.kinds.push(kinds);
            census.plain_terms *= own_ranks.0.len();
            census.suit_terms *= own_suits.0.len();
            census.thin_terms *= own_suits
                .0
                .keys()
                .filter(|(_, suited)| suited.count_ones() < 2)
                .count();
            (census.suit_terms as f64 <= 4.0 * MOST_TERMS).then_some(())?;
        }
        census.flushes = flushes.0.len();
        (census.examples.len() + census.flushes / 2 <= MOST_KINDS).then_some(census)
    }
}

pub(super) fn plan(table: &Table, keyed: &[usize]) -> Option<Plan> {
    let game = table.game;
    let applies = !game.is_stud()
        && game.making() != Making::ThreeFromHole
        && table.hands(table.board_draw()).layout().cards() == 0;
    if !applies || (0..table.seats()).any(|seat| table.hands(seat).count() > MOST_HANDS) {
        return None;
    }
    let setup = Some(table.setup(&with_all_seats(table, keyed)))
        .filter(|setup| setup.draws.len() == setup.seats)?;
    let census = Census::take(&setup.draws)?;
    let tuples: f64 = setup
        .draws
        .iter()
        .map(|draw| draw.hands.count() as f64)
        .product();
    let variants = (0..4)
        .filter(|&suit| twin_suit(setup.deck, suit) == suit)
        .count();
    let terms = ((census.suit_terms * variants) as f64).min(4.0 * tuples);
    let [plain, three, four, five] = Section::BATCHES.map(|batches| batches as f64);
    let thin = census.thin_terms as f64 / census.suit_terms as f64;
    let batches = (1.0 - thin) * three
        + (four + five)
            * if game.making() == Making::AnyFive {
                1.0
            } else {
                1.0 - thin
            };
    let settling = setup.seats as f64 * if game.is_split() { 20.0 } else { 10.0 };
    let changing = if setup.seats == 2 && !game.is_split() {
        14.0
    } else {
        2.0 * settling
    };
    let scoring = (census.examples.len() + census.flushes / 2) as f64
        * (plain + batches)
        * (seat_work(game) + 40.0);
    let summing = tuples * (30.0 * setup.seats as f64 + if keyed.is_empty() { 0.0 } else { 150.0 });
    let work = scoring
        + census.plain_terms as f64 * plain * settling
        + terms * batches * changing
        + summing;
    (terms <= MOST_TERMS).then(|| {
        Plan::new(work, setup, move |setup| {
            Classes::new(setup, census, variants)
        })
    })
}

/// The first suit with the same cards left. Such suits share their terms.
fn twin_suit(deck: CardSet, suit: usize) -> usize {
    deck.suits()
        .iter()
        .position(|&left| left == deck.suits()[suit])
        .unwrap_or(suit)
}

/// The stats of each seat, and the number of boards.
type Sums = (Box<[[i64; STATS]]>, i64);

struct Classes {
    setup: Setup,
    deals: Deals,
    kinds: Vec<Vec<Kind>>,
    examples: Vec<CardSet>,
    /// By kind and section.
    plain: Vec<[OnceLock<Plain>; 4]>,
    flushes: Vec<[OnceLock<Vec<Row>>; 4]>,
    plain_terms: Vec<OnceLock<Sums>>,
    suit_terms: Vec<OnceLock<Sums>>,
    /// Where each suit's terms start.
    suit_offsets: [usize; 4],
}

fn blanks<T: Default>(count: usize) -> Vec<T> {
    std::iter::repeat_with(T::default).take(count).collect()
}

impl Classes {
    fn new(setup: Setup, census: Census, variants: usize) -> Self {
        let mut twins = Numbering::new();
        Self {
            deals: Deals::new(&setup, &setup.draws.iter().collect::<Vec<_>>(), &[]),
            plain: blanks(census.examples.len()),
            flushes: blanks(census.flushes),
            plain_terms: blanks(census.plain_terms),
            suit_terms: blanks(census.suit_terms * variants),
            suit_offsets: [0, 1, 2, 3]
                .map(|suit| census.suit_terms * twins.number(twin_suit(setup.deck, suit))),
            kinds: census.kinds,
            examples: census.examples,
            setup,
        }
    }

    fn plain(&self, hand: CardSet, ranks: usize, index: usize, backend: Backend) -> &Plain {
        let score = || {
            backend.run(ScorePlain {
                game: self.setup.game,
                section: Section::get(index),
                hand,
            })
        };
        self.plain[ranks][index].get_or_init(score)
    }

    /// The term of one suit, or with `None` the result without flushes.
    fn term(&self, deal: &Deal, suit: Option<Suit>, backend: Backend) -> Sums {
        let (game, seats) = (self.setup.game, self.setup.seats);
        let in_suit = suit.map_or(CardSet::EMPTY, CardSet::of_suit);
        let mut others_left = [0; 16];
        Rank::all().for_each(|rank| {
            others_left[rank.index()] =
                ((deal.left - in_suit) & CardSet::of_rank(rank)).len() as u16
        });
        let stock = Stock {
            suited_gone: (in_suit - deal.left).ranks(),
            others_left: lanes::LookupTable::new(others_left),
        };
        let hands: Vec<(CardSet, &Kind)> = (0..seats)
            .filter_map(|seat| {
                self.setup
                    .draws
                    .iter()
                    .position(|draw| draw.owner == Owner::seat(seat))
            })
            .map(|draw| (deal.drawn[draw], &self.kinds[draw][deal.notches[draw]]))
            .collect();
        let longest = hands
            .iter()
            .map(|(hand, _)| (*hand & in_suit).len())
            .max()
            .unwrap_or(0);
        let mut sums: Sums = (vec![[0; STATS]; seats].into(), 0);
        for index in if suit.is_some() {
            flush_sections(game, longest)
        } else {
            0..1
        } {
            let section = Section::get(index);
            let plain = hands
                .iter()
                .map(|&(hand, kind)| self.plain(hand, kind.ranks, index, backend));
            let flushes = hands.iter().filter_map(|&(hand, kind)| {
                let known = &self.flushes[kind.flushes[suit?.index()]][index];
                Some(
                    &known.get_or_init(|| {
                        backend.run(ScoreFlushes {
                            game,
                            section,
                            suited: (hand & in_suit).ranks(),
                        })
                    })[..],
                )
            });
            let (plain, flushes): (Vec<&Plain>, Vec<&[Row]>) = (plain.collect(), flushes.collect());
            let counts = backend.run(Term {
                game,
                section,
                stock: &stock,
                plain: &plain,
                flushes: &flushes,
            });
            add(&mut sums.0, &counts.seats);
            sums.1 += counts.deals;
        }
        sums
    }
}

/// The sections in which a hand with this many cards of the suit can have a flush.
fn flush_sections(game: Game, suited_cards: usize) -> Range<usize> {
    match (suited_cards, game.making()) {
        (2.., _) => 1..4,
        (_, Making::AnyFive) => 3 - suited_cards..4,
        _ => 0..0,
    }
}

fn add(sums: &mut [[i64; STATS]], more: &[[i64; STATS]]) {
    sums.as_flattened_mut()
        .iter_mut()
        .zip(more.as_flattened())
        .for_each(|(sum, more)| *sum += more);
}

impl ExactMethod for Classes {
    fn shared_pieces(&self) -> u64 {
        self.examples.len() as u64
    }

    fn prepare(&self, piece: u64, backend: Backend) {
        let hand = self.examples[piece as usize];
        for index in std::iter::once(0).chain(flush_sections(self.setup.game, 2)) {
            self.plain(hand, piece as usize, index, backend);
        }
    }

    fn steps(&self) -> u64 {
        self.deals.steps()
    }

    fn run(&self, steps: Range<u64>, backend: Backend, split: Option<&Partition>) -> Tallies {
        let (mut tallies, mut counts) = (Tallies::new(self.setup.seats), DealCounts::default());
        self.deals.visit(steps, |deal| {
            let kinds = || {
                self.kinds
                    .iter()
                    .zip(&deal.notches)
                    .map(|(kinds, &notch)| &kinds[notch])
            };
            let plain = &self.plain_terms[kinds().map(|kind| kind.plain_term).sum::<usize>()];
            let (sums, boards) = plain.get_or_init(|| self.term(deal, None, backend));
            counts.seats[..sums.len()].copy_from_slice(sums);
            counts.deals = *boards;
            for suit in Suit::ALL {
                let number = self.suit_offsets[suit.index()]
                    + kinds()
                        .map(|kind| kind.suit_terms[suit.index()])
                        .sum::<usize>();
                add(
                    &mut counts.seats,
                    &self.suit_terms[number]
                        .get_or_init(|| self.term(deal, Some(suit), backend))
                        .0,
                );
            }
            tallies.record(split, &deal.drawn, |tally| tally.add(&counts, deal.weight));
        });
        tallies
    }
}
