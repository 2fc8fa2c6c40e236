//! How much of a range is in each class, by classifying every hand on every board, or if they
//! are too many a sample of them.
//!
//! Over several boards, a class's size is its mean size on one board. Every `K72` flop leaves 6
//! overpairs, so the pattern has 6 too, although no hand is blocked by all of its boards.

use std::ops::{AddAssign, ControlFlow, Mul};
use std::slice;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::CardSet;
use crate::cards::SuitMap;
use crate::engine::{Errors, Moments, Precision, Table};
use crate::game::{Game, Street};
use crate::hands::{Hand, HandSet};
use crate::holding::{ClassTest, ClassWord, Classifier, HandProfile};
use crate::lanes::RandomStream;
use crate::range::DealtRange;
use crate::spot::{BoundSpot, Context, Seat};

/// Pairs of a hand and a board that are classified one by one. Past this, they are sampled.
const MAX_CLASSIFIED: u64 = 3_000_000;

/// A sample takes so many hands on each board, from a fixed seed.
const HANDS_PER_BOARD: usize = 16;
const BOARDS_PER_CHUNK: usize = 500;
const SEED: u64 = 1;

/// Only a filter that keeps next to nothing takes a sample this far.
const MAX_CHUNKS: u64 = 2000;

/// Many classes are smaller than a point, so their shares get a finer precision than a row's.
const PRECISION: Precision = Precision::of(0.002);

/// The hands of a class that are kept to show. There is room for all of hold'em's.
const MAX_EXAMPLES: usize = 1400;

/// Sums over all pairs of a hand and a board.
#[derive(Default)]
pub struct ClassCensus {
    total: Portion,
    /// The sum of the boards' weights.
    all_boards: f64,
    by_profile: FxHashMap<HandProfile, Portion>,
    examples: FxHashMap<ClassTest, Arc<[(Hand, f64)]>>,
}

impl ClassCensus {
    /// The census, unless the run is cancelled.
    pub fn take(subject: &RangeOnBoards, context: &Context) -> Option<Self> {
        let RangeOnBoards { range, boards, .. } = subject;
        // Of boards that differ only by suits that do not matter, one is classified for all.
        let symmetries = subject.symmetries();
        let pairs = range.count().saturating_mul(boards.count()) / symmetries.len() as u64;
        if pairs > MAX_CLASSIFIED {
            let mut census = Self::sample(subject, context)?;
            // The classes then add up to the right number of hands.
            if let Some(live) = subject.mean_live_weight(&symmetries) {
                census.all_boards = census.total.by_weight / live;
            }
            return Some(census);
        }

        let mut spreads = Vec::new();
        if boards.count() == 1 {
            let words = ClassWord::listed(subject.game).into_iter();
            spreads.extend(words.map(|word| Spread::of(word.test(subject.game))));
        }

        let mut census = Self::default();
        for (board, board_weight) in boards.list() {
            if SuitMap::representative(&symmetries, board) != board {
                continue;
            }
            let times = SuitMap::orbit_size(&symmetries, board) as f64 * board_weight;
            census.all_boards += times;

            let classifier = subject.classifier(board);
            range.for_each(|hand, weight| {
                if hand.cards().overlaps(board) || context.is_cancelled() {
                    return;
                }
                let profile = classifier.profile(hand.cards());
                let weight = subject.weight_with(hand, weight, profile);
                if weight == 0.0 {
                    return;
                }
                census.add(
                    profile,
                    Portion {
                        by_count: times,
                        by_weight: times * weight,
                    },
                );
                for spread in &mut spreads {
                    spread.offer(profile, hand, weight);
                }
            });
        }

        let examples = spreads.into_iter();
        census.examples = examples
            .map(|spread| (spread.test, spread.kept.into()))
            .collect();
        (!context.is_cancelled()).then_some(census)
    }

    /// A board's hands are one sample of each share.
    fn sample(subject: &RangeOnBoards, context: &Context) -> Option<Self> {
        let RangeOnBoards {
            game,
            range,
            boards,
            ..
        } = subject;
        let tests: Vec<ClassTest> = ClassWord::listed(*game)
            .into_iter()
            .map(|word| word.test(*game))
            .collect();
        let board_masses = boards.masses(CardSet::EMPTY);
        let hand_masses = range.masses(CardSet::EMPTY);
        let per_pick = hand_masses.total() / HANDS_PER_BOARD as f64;

        let sample_chunk = |chunk| {
            let mut stream = RandomStream::new(SEED, chunk);
            let mut census = Self::default();
            let mut shares = vec![Moments::default(); tests.len()];
            let mut on_board: Vec<(HandProfile, f64)> = Vec::new();
            for _ in 0..BOARDS_PER_CHUNK {
                let board = boards.pick(&board_masses, stream.fraction());
                on_board.clear();
                census.all_boards += 1.0;
                for _ in 0..HANDS_PER_BOARD {
                    let cards = range.pick(&hand_masses, stream.fraction());
                    if cards.overlaps(board) {
                        continue;
                    }
                    let hand = range.pick_order(cards, &mut stream);
                    let own_weight = range.weight_of(&hand);
                    let profile = subject.classifier(board).profile(cards);
                    let kept = subject.weight_with(&hand, own_weight, profile) / own_weight;
                    if kept > 0.0 {
                        census.add(
                            profile,
                            Portion {
                                by_count: per_pick / own_weight,
                                by_weight: per_pick * kept,
                            },
                        );
                        on_board.push((profile, kept));
                    }
                }
                let weight_in = |test: Option<&ClassTest>| -> f64 {
                    let admitted = on_board
                        .iter()
                        .filter(|(profile, _)| test.is_none_or(|test| test.admits(*profile)));
                    admitted.map(|(_, kept)| kept).sum()
                };
                for (test, share) in tests
                    .iter()
                    .zip(&mut shares)
                    .filter(|_| !on_board.is_empty())
                {
                    share.add_weighted(weight_in(Some(test)) / weight_in(None), weight_in(None));
                }
            }
            Some((census, shares))
        };

        let mut census = Self::default();
        let mut shares = vec![Moments::default(); tests.len()];
        let is_complete =
            context
                .control
                .in_order(MAX_CHUNKS, sample_chunk, |(part, part_shares)| {
                    census.all_boards += part.all_boards;
                    for (profile, portion) in part.by_profile {
                        census.add(profile, portion);
                    }
                    shares
                        .iter_mut()
                        .zip(part_shares)
                        .for_each(|(share, more)| share.merge(more));
                    let error = shares
                        .iter()
                        .map(|share| share.share().std_error)
                        .fold(0.0, f64::max);
                    let errors = Errors {
                        samples: shares[0].effective_samples(),
                        headline: 0.0,
                        rows: error,
                    };
                    if PRECISION.progress(errors) >= 1.0 {
                        ControlFlow::Break(())
                    } else {
                        ControlFlow::Continue(())
                    }
                });
        is_complete.then_some(census)
    }

    fn add(&mut self, profile: HandProfile, portion: Portion) {
        self.total += portion;
        *self.by_profile.entry(profile).or_default() += portion;
    }

    fn portion(&self, test: ClassTest) -> Portion {
        let mut sum = Portion::default();
        for (&profile, &portion) in &self.by_profile {
            if test.admits(profile) {
                sum += portion;
            }
        }
        sum
    }

    /// The share of the range's weight that is in this class, from 0 to 1.
    pub fn share(&self, test: ClassTest) -> f64 {
        (self.portion(test).by_weight / self.total.by_weight.max(f64::MIN_POSITIVE)).min(1.0)
    }

    /// The hands that are in this class on the average board.
    pub fn mean_hands(&self, test: ClassTest) -> Portion {
        self.portion(test) * self.all_boards.recip()
    }

    /// Hands of the class. There are none unless there is just one board.
    pub fn examples(&self, test: ClassTest) -> Arc<[(Hand, f64)]> {
        self.examples.get(&test).cloned().unwrap_or_default()
    }
}

/// Keeps every hand of a class at first. Whenever its list is full it drops every other one, and
/// takes half as many from then on, so those that it keeps are evenly spread.
struct Spread {
    test: ClassTest,
    kept: Vec<(Hand, f64)>,
    met: usize,
    stride: usize,
}

impl Spread {
    fn of(test: ClassTest) -> Self {
        Self {
            test,
            kept: Vec::new(),
            met: 0,
            stride: 1,
        }
    }

    fn offer(&mut self, profile: HandProfile, hand: &Hand, weight: f64) {
        if !self.test.admits(profile) {
            return;
        }
        if self.met.is_multiple_of(self.stride) {
            if self.kept.len() == MAX_EXAMPLES {
                self.kept = self.kept.iter().copied().step_by(2).collect();
                self.stride *= 2;
            }
            self.kept.push((*hand, weight));
        }
        self.met += 1;
    }
}

pub struct RangeOnBoards {
    pub game: Game,
    /// Without the dead cards.
    pub range: HandSet,
    /// The spot's boards, or before the flop every flop. None has a dead card, or a card that is in
    /// every hand of the range: `KhKd` on `K72` is one set, and not a set on half of the boards.
    pub boards: HandSet,
    dead: CardSet,
    /// The range's filters that these boards settle.
    filters: Option<DealtRange>,
}

impl RangeOnBoards {
    pub fn new(spot: &BoundSpot, seat: Seat) -> Self {
        let range = spot.range(seat).without(spot.dead);
        let boards = if spot.awaits_flop() {
            HandSet::any_from(spot.game.deck().cards(), Street::Flop.board_cards())
        } else {
            spot.boards().clone()
        };
        Self {
            game: spot.game,
            filters: spot
                .dealt_range(seat)
                .and_then(|range| range.up_to(boards.layout().cards())),
            boards: boards.without(spot.dead | range.common_cards()),
            range,
            dead: spot.dead,
        }
    }

    pub fn classifier(&self, board: CardSet) -> Classifier {
        Classifier {
            game: self.game,
            board,
            dead: self.dead,
        }
    }

    /// The renamings of suits that leave both the range and the boards as they are.
    pub fn symmetries(&self) -> Vec<SuitMap> {
        if self.boards.count() == 1 {
            return vec![SuitMap::IDENTITY];
        }
        let ranges = slice::from_ref(&self.range);
        let mut symmetries = Table::new(self.game, ranges, &self.boards, self.dead).symmetries();
        symmetries.retain(|&map| {
            self.filters
                .iter()
                .all(|filters| filters.is_unchanged_by(map))
        });
        symmetries
    }

    /// The weight of the hands that the average board leaves, if that is quick to count.
    pub fn mean_live_weight(&self, symmetries: &[SuitMap]) -> Option<f64> {
        const MAX_STEPS: u64 = 50_000_000;
        let steps =
            self.boards.count() * (self.range.size() + 100) as u64 / symmetries.len() as u64;
        if self.filters.is_some() || steps > MAX_STEPS {
            return None;
        }
        let mut live = Moments::default();
        self.boards.for_each(|board, weight| {
            let board = board.cards();
            if SuitMap::representative(symmetries, board) == board {
                let times = SuitMap::orbit_size(symmetries, board) as f64 * weight;
                live.add_weighted(self.range.masses(board).total(), times);
            }
        });
        Some(live.mean())
    }

    /// The weight of a hand of the range, which has this weight before any filter, and this profile.
    pub fn weight_with(&self, hand: &Hand, weight: f64, profile: HandProfile) -> f64 {
        self.filters.as_ref().map_or(weight, |filters| {
            filters.weight_with(hand, &mut |_| profile)
        })
    }
}

/// A number of hands, measured in two ways.
#[derive(Clone, Copy, Default)]
pub struct Portion {
    /// With every hand counting the same.
    pub by_count: f64,
    /// With every hand counting by its weight.
    pub by_weight: f64,
}

impl AddAssign for Portion {
    fn add_assign(&mut self, other: Self) {
        self.by_count += other.by_count;
        self.by_weight += other.by_weight;
    }
}

impl Mul<f64> for Portion {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self {
            by_count: self.by_count * factor,
            by_weight: self.by_weight * factor,
        }
    }
}
