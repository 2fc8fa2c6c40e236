//! How much of a range is in each class, by classifying every hand on every board.
//!
//! Over several boards, a class's size is its mean size on one board. Every `K72` flop leaves 6
//! overpairs, so the pattern has 6 too, although no hand is blocked by all of its boards.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::portion::Portion;
use super::range_on_boards::RangeOnBoards;
use crate::analysis::context::Context;
use crate::cards::SuitMap;
use crate::hands::Hand;
use crate::holding::{ClassTest, ClassWord, HandProfile};

/// Pairs of a hand and a board that are classified one by one. Past this, shares come from the deals.
const MOST_CLASSIFIED: u64 = 3_000_000;

/// The hands of a class that are kept to show. There is room for all of hold'em's.
const MOST_EXAMPLES: usize = 1400;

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
    /// The census, if it is affordable and the run goes on.
    pub fn take(subject: &RangeOnBoards, context: &Context) -> Option<Self> {
        let RangeOnBoards { range, boards, .. } = subject;
        // Of boards that differ only by suits that do not matter, one is classified for all.
        let symmetries = subject.symmetries();
        let pairs = range.count().saturating_mul(boards.count()) / symmetries.len() as u64;
        if pairs > MOST_CLASSIFIED {
            return None;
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
                let portion = Portion {
                    by_count: times,
                    by_weight: times * weight,
                };
                census.total += portion;
                *census.by_profile.entry(profile).or_default() += portion;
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
        (self.portion(test).by_weight / self.total.by_weight).min(1.0)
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
            if self.kept.len() == MOST_EXAMPLES {
                self.kept = self.kept.iter().copied().step_by(2).collect();
                self.stride *= 2;
            }
            self.kept.push((*hand, weight));
        }
        self.met += 1;
    }
}
