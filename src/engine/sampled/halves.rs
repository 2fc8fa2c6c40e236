//! Dealing a crowded table by halves, which meet in the middle.
//!
//! Ten hands of `30%` fit together in one try of 300, but five do in one of three. So the draws are
//! split into a left side and a right side, and legal *halves* are dealt by rejection for each. A *batch*
//! has so many halves of each side. For each card it notes the rights that hold it, as bits, and
//! so a left finds all the rights that fit with it in one step for each of its cards. With 32 a
//! side, some 200 short tries give 30 deals, where dealing by rejection would need 9,000 long ones.
//!
//! Any one left with any one right is a try at dealing by rejection. So if *every* pair that fits is
//! played, each legal deal comes as often as it should. Giving each left only one of its partners
//! would be unfair, as it would favour the halves that fit with few.
//!
//! A half may thus be in several deals, which are then *correlated*. They tend to agree, and the error
//! has to allow for that.
//!
//! The caller wants an exact number of deals, and batches are added until there are enough. To
//! drop the last ones would be slightly unfair, because the batch that passes the mark tends to be
//! a large one. So the spare deals are dropped from a random place, and the others make up their
//! weight. If 1,030 are found for 1,000, each counts 1.03 times.

use std::sync::Arc;

use super::dealer::{Deals, DrawnDeals, HalfPair, PACK_CARD};
use super::pool::{Picks, Pool};
use super::rejection::Rejection;
use crate::cards::{Card, CardSet};
use crate::engine::control::Cancel;
use crate::engine::tally::Tally;
use crate::lanes::{RandomStream, Row};
use crate::limits::PLAYERS;

/// The sizes to choose from, for the halves of each side in a batch.
const BATCH_SIZES: [usize; 12] = [4, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192, LARGEST_BATCH];
const LARGEST_BATCH: usize = 256;

/// A bit for each right half of a batch.
type RightSet = [u64; SET_WORDS];
const WORD_BITS: usize = u64::BITS as usize;
const SET_WORDS: usize = LARGEST_BATCH / WORD_BITS;

/// Halves of each side that are dealt to choose a size...
const PILOT_HALVES: usize = 512;
/// ...unless they take more nanoseconds than this.
const MAX_PILOT_WORK: f64 = 2e6;

/// The halves of legal deals may fit with this many times as many others as the usual half does.
/// Beyond that, much of the weight is in rare halves that are in many deals, which a run could miss.
const MAX_UNEVEN_FIT: f64 = 6.0;

/// About what part of the variance from the hands two deals share when they share a half.
const SHARED_VARIANCE: f64 = 0.33;

/// Nanoseconds for one card of a half, to find its partners.
const MATCH_CARD: f64 = 1.2;
/// Nanoseconds for one hand of a deal to be written, and to be summed with those that share its half.
const WRITE_HAND: f64 = 3.0;

pub struct Halves {
    left: Rejection,
    right: Rejection,
    /// The halves of each side in a batch.
    batch_size: usize,
    /// About how many deals a batch gives.
    deals_per_batch: f64,
    /// Estimated nanoseconds for a deal to reach its lane.
    hand_over: f64,
    /// Estimated nanoseconds to make one deal.
    pub work_per_deal: f64,
    /// What one deal is worth beside an independent one, up to 1.
    pub evenness: f64,
}

/// Room that is kept between rounds of dealing, to spare allocations.
#[derive(Default)]
pub struct HalvesScratch {
    lefts: Deals,
    rights: Deals,
    picks: Vec<Picks>,
}

impl Halves {
    /// Takes a pool for each draw, and some `legal_deals`, made by rejection, to see how halves fit.
    /// There is none if the halves are slow to deal, or fit too seldom or too unevenly.
    pub fn new(pools: &[Arc<Pool>], expected: u64, legal_deals: &Deals) -> Option<Self> {
        let (left_pools, right_pools) = pools.split_at(pools.len() / 2);
        let left = Rejection::new(left_pools, expected);
        let right = Rejection::new(right_pools, expected);

        let mut stream = RandomStream::for_calibration();
        let lefts = Pilot::of(&left, &mut stream)?;
        let rights = Pilot::of(&right, &mut stream)?;
        let fit = share_that_fits(&lefts.cards, &rights.cards);

        // A rare half that fits with many is missing from the pilots, but shows in legal deals.
        let (left_columns, right_columns) = legal_deals.columns.split_at(left_pools.len());
        let fit_of_played = share_that_fits(&cards_of(left_columns), &rights.cards)
            + share_that_fits(&cards_of(right_columns), &lefts.cards);
        if fit == 0.0 || fit_of_played > 2.0 * MAX_UNEVEN_FIT * fit {
            return None;
        }

        let hands = pools.len() as f64;
        let cards = legal_deals.cards[0].len() as f64;
        let work_per_size = lefts.work_per_half + rights.work_per_half + MATCH_CARD * cards;
        let work_per_deal = |size: usize| work_per_size / (size as f64 * fit) + WRITE_HAND * hands;
        let evenness = |size: usize| 1.0 / (1.0 + SHARED_VARIANCE * size as f64 * fit_of_played);
        let hand_over = PACK_CARD * cards;
        let cost = |size: usize| (work_per_deal(size) + hand_over) / evenness(size);
        let batch_size = BATCH_SIZES
            .into_iter()
            .min_by(|&a, &b| cost(a).total_cmp(&cost(b)))?;

        Some(Self {
            left,
            right,
            batch_size,
            deals_per_batch: fit * (batch_size * batch_size) as f64,
            hand_over,
            work_per_deal: work_per_deal(batch_size),
            evenness: evenness(batch_size),
        })
    }

    /// Whether this beats independent deals that each take so much work.
    pub fn is_quicker_than(&self, work_per_deal: f64) -> bool {
        (self.work_per_deal + self.hand_over) / self.evenness < work_per_deal + self.hand_over
    }

    /// Adds `count` deals that avoid the `blocked` cards to an empty `drawn`, or gives `None` when
    /// cancelled. They all get the same correction.
    pub fn deal(
        &self,
        count: usize,
        blocked: CardSet,
        scratch: &mut HalvesScratch,
        stream: &mut RandomStream,
        cancel: &Cancel,
        drawn: &mut DrawnDeals,
    ) -> Option<()> {
        let HalvesScratch {
            lefts,
            rights,
            picks,
        } = scratch;
        lefts.truncate(0);
        rights.truncate(0);

        let pairings = &mut drawn.pairings;
        let mut start = 0;
        while pairings.len() < count {
            if cancel.is_cancelled() {
                return None;
            }
            let end = start + self.batch_size;
            while lefts.len() < end {
                self.left.try_dealing(blocked, picks, stream, lefts);
            }
            while rights.len() < end {
                self.right.try_dealing(blocked, picks, stream, rights);
            }
            pair_up(&lefts.cards[..end], &rights.cards[..end], start, pairings);
            start = end;
        }

        let found = pairings.len();
        pairings.rotate_left(stream.below(found));
        pairings.truncate(count);
        // Any fixed divisor is fair. This one keeps the correction near 1 when few deals are wanted.
        let correction = found as f64 / (count as f64 + self.deals_per_batch / 2.0);
        drawn.corrections.resize(count, correction);

        for column in &lefts.columns {
            let hands = pairings.iter().map(|pair| column[pair.left as usize]);
            drawn.hands.extend(hands);
        }
        for column in &rights.columns {
            let hands = pairings.iter().map(|pair| column[pair.right as usize]);
            drawn.hands.extend(hands);
        }
        Some(())
    }
}

/// Adds each pair that fits, of the halves from `start` on.
fn pair_up(lefts: &[CardSet], rights: &[CardSet], start: usize, pairings: &mut Vec<HalfPair>) {
    let rights = &rights[start..];
    let mut holders = [RightSet::default(); Card::COUNT];
    // The places beyond the batch count as clashing with everything.
    let mut beyond = [u64::MAX; SET_WORDS];
    for (right, cards) in rights.iter().enumerate() {
        let bit = 1 << (right % WORD_BITS);
        beyond[right / WORD_BITS] ^= bit;
        for card in cards.iter() {
            holders[card.index()][right / WORD_BITS] |= bit;
        }
    }

    let words_in_use = rights.len().div_ceil(WORD_BITS);
    for (left, cards) in lefts.iter().enumerate().skip(start) {
        let mut clashing = beyond;
        for card in cards.iter() {
            for (clashing, holders) in clashing.iter_mut().zip(holders[card.index()]) {
                *clashing |= holders;
            }
        }

        for (word, clashing) in clashing[..words_in_use].iter().enumerate() {
            let mut fitting = !clashing;
            while fitting != 0 {
                let right = start + word * WORD_BITS + fitting.trailing_zeros() as usize;
                pairings.push(HalfPair {
                    left: left as u32,
                    right: right as u32,
                });
                fitting &= fitting - 1;
            }
        }
    }
}

/// Some halves of one side, dealt to see what they are like.
struct Pilot {
    cards: Vec<CardSet>,
    work_per_half: f64,
}

impl Pilot {
    fn of(side: &Rejection, stream: &mut RandomStream) -> Option<Self> {
        let mut halves = Deals::default();
        let mut picks = Vec::new();
        let mut work = 0.0;
        while halves.len() < PILOT_HALVES {
            if work > MAX_PILOT_WORK {
                return None;
            }
            work += side.try_dealing(CardSet::EMPTY, &mut picks, stream, &mut halves);
        }
        Some(Self {
            work_per_half: work / halves.len() as f64,
            cards: halves.cards,
        })
    }
}

/// For each deal, its cards in these columns.
fn cards_of(columns: &[Vec<CardSet>]) -> Vec<CardSet> {
    let cards_of_deal = |deal: usize| columns.iter().map(|column| column[deal]).collect();
    (0..columns[0].len()).map(cards_of_deal).collect()
}

/// Of all pairs of one from each list, the share with no card in common.
fn share_that_fits(some: &[CardSet], others: &[CardSet]) -> f64 {
    let partners = |cards: &CardSet| {
        others
            .iter()
            .filter(|&&other| !cards.overlaps(other))
            .count()
    };
    let pairs: usize = some.iter().map(partners).sum();
    pairs as f64 / (some.len() * others.len()) as f64
}

/// The results of a round of deals, kept until it is known which of them share a half.
///
/// A [`Tally`] finds the variance from the sum of each group's share times itself, which is right
/// when groups are independent. Deals with no half in common are. For two that share a half, the
/// product of their shares belongs in that sum too, once in each order.
///
/// No such pairs need listing. Say that three deals have shares `a`, `b` and `c`, and that the first
/// two have the same left half. Add up the shares by half, and square each total. The lefts give
/// `(a + b)^2 + c^2` and the rights `a^2 + b^2 + c^2`. That has the `2ab` that is wanted, and each
/// deal's own square twice, so the tally's own sum is taken away from it. Weights go the same way.
#[derive(Default)]
pub struct CorrelatedResults {
    /// By deal, its trials.
    weights: Vec<u16>,
    /// By seat and then by deal, the sum of its shares of the pot.
    shares: [Vec<u16>; PLAYERS],
    weight_totals: HalfTotals,
    share_totals: HalfTotals,
}

impl CorrelatedResults {
    /// Adds the deals of one batch, which had `group` trials in each of its first `lanes`.
    pub fn push<'a>(&mut self, shares: impl Iterator<Item = &'a Row>, lanes: usize, group: u64) {
        self.weights
            .extend(std::iter::repeat_n(group as u16, lanes));
        for (kept, shares) in self.shares.iter_mut().zip(shares) {
            kept.extend_from_slice(&shares.0[..lanes]);
        }
    }

    /// Corrects a tally that has just these deals, each as a group of its own, and forgets them.
    pub fn correct(&mut self, tally: &mut Tally, pairings: &[HalfPair]) {
        let last_half = pairings.iter().map(|pair| pair.left.max(pair.right)).max();
        let halves = last_half.unwrap_or(0) as usize + 1;

        let weights = self.weight_totals.of(&self.weights, pairings, halves);
        tally.weight_squares = dot(weights, weights) - tally.weight_squares;
        self.weights.clear();

        for (seat, by_deal) in tally.seats.iter_mut().zip(&mut self.shares) {
            let shares = self.share_totals.of(by_deal, pairings, halves);
            seat.share_squares = dot(shares, shares) - seat.share_squares;
            seat.share_times_weight = dot(shares, weights) - seat.share_times_weight;
            by_deal.clear();
        }
    }
}

/// Room for a total for each left half, and then for each right one.
#[derive(Default)]
struct HalfTotals(Vec<u32>);

impl HalfTotals {
    fn of(&mut self, by_deal: &[u16], pairings: &[HalfPair], halves: usize) -> &[u32] {
        self.0.clear();
        self.0.resize(2 * halves, 0);
        let (lefts, rights) = self.0.split_at_mut(halves);
        for (&value, pair) in by_deal.iter().zip(pairings) {
            lefts[pair.left as usize] += u32::from(value);
            rights[pair.right as usize] += u32::from(value);
        }
        &self.0
    }
}

#[inline(always)]
fn dot(some: &[u32], others: &[u32]) -> f64 {
    let products = some.iter().zip(others);
    products
        .map(|(&a, &b)| u64::from(a) * u64::from(b))
        .sum::<u64>() as f64
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::subsets;
    use crate::engine::table::Draw;
    use crate::engine::table::Owner;
    use crate::hands::HandSet;
    use rustc_hash::FxHashMap;

    /// Each seat gets one of six cards. The aces are wanted most, so halves differ in their fit.
    fn weight(card: CardSet) -> f64 {
        if card.overlaps("AsAh".parse().unwrap()) {
            4.0
        } else {
            1.0
        }
    }

    /// With few deals wanted, most of each batch is dropped, and any unfairness in that shows.
    #[test]
    fn each_deal_counts_by_its_weight_however_few_are_wanted() {
        const SEATS: usize = 4;
        const ROUNDS: usize = 150_000;

        let cards = subsets("AsAhKsQsJsTs".parse().unwrap(), 1);
        let draw = |seat| Draw {
            owner: Owner::seat(seat),
            hands: HandSet::listed(1, cards.iter().map(|&card| (card, weight(card)))),
        };
        let pools = Pool::of_each(&(0..SEATS).map(draw).collect::<Vec<_>>(), 0);
        let mut stream = RandomStream::new(1, 0);
        let mut rejection = Deals::default();
        Rejection::new(&pools, 0).try_dealing(
            CardSet::EMPTY,
            &mut Vec::new(),
            &mut stream,
            &mut rejection,
        );
        let mut halves = Halves::new(&pools, 0, &rejection).unwrap();
        halves.batch_size = 3;

        // By the cards of the left half.
        let mut found: FxHashMap<CardSet, f64> = FxHashMap::default();
        let mut scratch = HalvesScratch::default();
        for _ in 0..ROUNDS {
            let mut drawn = DrawnDeals::default();
            halves.deal(
                1,
                CardSet::EMPTY,
                &mut scratch,
                &mut stream,
                &Cancel::new(),
                &mut drawn,
            );
            let left: CardSet = drawn.hands[..SEATS / 2].iter().copied().collect();
            assert_eq!(
                drawn.hands.iter().copied().collect::<CardSet>().len(),
                SEATS
            );
            *found.entry(left).or_default() += drawn.corrections[0];
        }

        // The two aces weigh 16 and leave 6 pairs of weight 1. An ace and another card weigh 4, and
        // leave 3 pairs of weight 4 and 3 of weight 1. Two others leave pairs of 16 + 4 * 4 + 1.
        let by_aces = [6.0 * 33.0, 8.0 * 4.0 * 15.0, 16.0 * 6.0];
        let all_found: f64 = found.values().sum();
        for (aces, expected) in by_aces.into_iter().enumerate() {
            let has_these_aces = |left: CardSet| (left & "AsAh".parse().unwrap()).len() == aces;
            let weights = found.iter().filter(|&(&left, _)| has_these_aces(left));
            let share = weights.map(|(_, weight)| weight).sum::<f64>() / all_found;
            let truth = expected / by_aces.iter().sum::<f64>();
            assert!(
                (share - truth).abs() < 0.005,
                "{aces} aces: {share} for {truth}"
            );
        }
    }

    #[test]
    fn pairing_finds_just_the_pairs_with_no_card_in_common() {
        const START: usize = 5;

        let mut hands = subsets("AsAhAdKsKhQsQhJsJhTs9s8s7s".parse().unwrap(), 3);
        let mut stream = RandomStream::new(2, 0);
        for size in [1, 63, 64, 65, LARGEST_BATCH] {
            let end = START + size;
            stream.shuffle(&mut hands);
            let lefts = hands[..end].to_vec();
            stream.shuffle(&mut hands);
            let rights = &hands[..end];

            let mut pairings = Vec::new();
            pair_up(&lefts, rights, START, &mut pairings);
            let found = pairings
                .iter()
                .map(|pair| (pair.left as usize, pair.right as usize));
            let all_pairs =
                (START..end).flat_map(|left| (START..end).map(move |right| (left, right)));
            assert!(
                found.eq(all_pairs.filter(|&(left, right)| !lefts[left].overlaps(rights[right])))
            );
        }
    }
}
