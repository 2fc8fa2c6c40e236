//! A range with filters for one street, listed once and then filtered on one board after another.
//!
//! Its 67,000 Omaha hands are some 2,000 [summaries](HoleSummary) on a flop, and only one hand of each
//! is classified. Which hands share a summary depends only on the board's suits and their best unseen
//! cards, so a few dozen groupings serve all the flops. Flops with one summary share their classes
//! too, as all the rainbow flops of `K97` do.

use std::hash::Hash;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};

use rustc_hash::FxHashMap;

use super::dealt::DealtRange;
use crate::cards::CardSet;
use crate::hands::HandSet;
use crate::holding::{ClassTest, HoleSummariser, HoleSummary};

/// The numbers in each of the two stores. Each takes four bytes.
const MAX_STORED: usize = 12_000_000;
/// In place of the bits of a share.
const UNKNOWN: u32 = u32::MAX;

pub struct FilteredList {
    range: Arc<DealtRange>,
    tests: Vec<ClassTest>,
    all_hands: HandSet,
    hands: Vec<(CardSet, f64)>,
    /// By hand, the number of its group.
    groupings: Store<HoleSummariser, u32>,
    /// By group, the share that is kept. Only samples use it, so an `f32` is exact enough.
    shares: Store<(HoleSummariser, HoleSummary), AtomicU32>,
}

/// The hands that are left on one board, each with its weight there.
pub struct KeptOnBoard {
    pub hands: Vec<CardSet>,
    pub weights: Vec<f64>,
}

impl FilteredList {
    /// `all_hands` are those that the range could hold. It must look at one street of a board.
    pub fn new(range: &Arc<DealtRange>, all_hands: &HandSet) -> Self {
        Self {
            range: Arc::clone(range),
            tests: range.tests(),
            all_hands: all_hands.clone(),
            hands: all_hands.list(),
            groupings: Store(Mutex::default()),
            shares: Store(Mutex::default()),
        }
    }

    pub fn on(&self, board: CardSet) -> KeptOnBoard {
        let cards = self.all_hands.layout().cards();
        let summariser = HoleSummariser::new(self.range.classifier(board), &self.tests, cards);
        let groups = self
            .groupings
            .get_or_make(summariser, || self.groups_by(summariser));
        let group_count = || groups.iter().max().map_or(0, |&last| last as usize + 1);
        let share_with = |hole, profile| {
            self.range
                .share_kept_with(&self.all_hands, hole, &mut |_| profile)
        };

        if !self.range.goes_by_classes_alone() {
            let mut profiles = vec![None; group_count()];
            return self.kept(board, &groups, |hole, group| {
                if hole.overlaps(board) {
                    return 0.0;
                }
                share_with(
                    hole,
                    *profiles[group].get_or_insert_with(|| self.range.profile(hole, board)),
                )
            });
        }
        let unknown = || {
            (0..group_count())
                .map(|_| AtomicU32::new(UNKNOWN))
                .collect()
        };
        let shares = self
            .shares
            .get_or_make((summariser, summariser.summary(board)), unknown);
        self.kept(board, &groups, |hole, group| {
            let mut bits = shares[group].load(Relaxed);
            if bits == UNKNOWN && !hole.overlaps(board) {
                bits = (share_with(hole, self.range.profile(hole, board)) as f32).to_bits();
                shares[group].store(bits, Relaxed);
            }
            f32::from_bits(bits).into()
        })
    }

    /// `share_of` is given a hand and its group. It may say anything of a hand that the board blocks.
    fn kept(
        &self,
        board: CardSet,
        groups: &[u32],
        mut share_of: impl FnMut(CardSet, usize) -> f64,
    ) -> KeptOnBoard {
        // Each hand is written and perhaps overwritten, so there is no branch to mispredict.
        let mut positions = vec![0; self.hands.len()];
        let mut count = 0;
        for ((&(hole, _), &group), position) in self.hands.iter().zip(groups).zip(0_u32..) {
            positions[count] = position;
            count += usize::from(!hole.overlaps(board) & (share_of(hole, group as usize) > 0.0));
        }
        let weighed = |&position: &u32| {
            let (hole, weight) = self.hands[position as usize];
            (
                hole,
                weight * share_of(hole, groups[position as usize] as usize),
            )
        };
        let (hands, weights) = positions[..count].iter().map(weighed).unzip();
        KeptOnBoard { hands, weights }
    }

    fn groups_by(&self, summariser: HoleSummariser) -> Arc<[u32]> {
        let mut numbers: FxHashMap<HoleSummary, u32> = FxHashMap::default();
        let number_of = |&(hole, _): &(CardSet, f64)| {
            let next = numbers.len() as u32;
            *numbers.entry(summariser.summary(hole)).or_insert(next)
        };
        self.hands.iter().map(number_of).collect()
    }
}

/// Lists that threads share, up to [`MAX_STORED`] items in all. Any more are made anew each time.
struct Store<K, T>(Mutex<(Lists<K, T>, usize)>);
type Lists<K, T> = FxHashMap<K, Arc<[T]>>;

impl<K: Hash + Eq, T> Store<K, T> {
    fn get_or_make(&self, key: K, make: impl FnOnce() -> Arc<[T]>) -> Arc<[T]> {
        let (lists, items) = &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = lists.get(&key) {
            return Arc::clone(known);
        }
        let list = make();
        if *items + list.len() <= MAX_STORED {
            *items += list.len();
            lists.insert(key, Arc::clone(&list));
        }
        list
    }
}
