//! Every way to finish two razz hands, counted by the ranks of the cards to come.

use crate::cards::{CardSet, Rank, choose};
use crate::engine::exact::grades::{Grades, ScoredWith};
use crate::engine::exact::heads_up::HeadsUpResult;
use crate::engine::exact::levels::{Level, LevelSorter, LevelTable};
use crate::engine::setup::Setup;
use crate::engine::table::{ByOwner, Owner};
use crate::lanes::Backend;

/// The cards that a stud hand lacks on third street.
const MAX_TO_COME: usize = 4;

/// Totals are kept in parts of a hand. There are 1, 2, 3, 4 or 6 ways to choose cards of one rank,
/// so the ways to choose any four cards' ranks divide this.
const PARTS: i64 = 12_i64.pow(MAX_TO_COME as u32);

/// The sets of ranks, with repeats, for this many cards.
pub const fn rank_sets(cards: usize) -> usize {
    choose(Rank::COUNT - 1 + cards, cards) as usize
}

/// The sets of ranks of all sizes, from none to [`MAX_TO_COME`].
const SLOTS: usize = choose(Rank::COUNT + MAX_TO_COME, MAX_TO_COME) as usize;

/// Some ranks, with repeats.
#[derive(Clone, Copy)]
struct RankMultiset {
    /// Any one set of cards with these ranks.
    example: CardSet,
    size: usize,
    /// The sets of the cards that are left which have these ranks.
    ways: i64,
    /// The slot of the total for each of its subsets, by a mask of its cards from the lowest up.
    slots: [u16; 1 << MAX_TO_COME],
}

impl RankMultiset {
    const EMPTY: Self = Self {
        example: CardSet::EMPTY,
        size: 0,
        ways: 1,
        slots: [0; 1 << MAX_TO_COME],
    };

    fn subset_slots(&self) -> &[u16] {
        &self.slots[..1 << self.size]
    }

    fn own_slot(&self) -> usize {
        self.slots[(1 << self.size) - 1].into()
    }

    /// The set with one more card of a rank that is no lower than its own, if one is left.
    fn with(&self, rank: Rank, left: CardSet) -> Option<Self> {
        let of_rank = left & CardSet::of_rank(rank);
        let unused = of_rank - self.example;
        let card = unused.iter().next()?;
        let held = of_rank.len() - unused.len();

        let mut larger = Self {
            example: self.example.with(card),
            size: self.size + 1,
            ways: self.ways * unused.len() as i64 / (held as i64 + 1),
            slots: self.slots,
        };
        // The slots go by size, so a step first skips the sets of the present size. Within a size,
        // adding 0, 1, 2... makes the ranks all different, as 3, 3, 5 become 3, 4, 7. They are then
        // numbered as sets of cards are.
        for (subset, &slot) in self.subset_slots().iter().enumerate() {
            let size = subset.count_ones() as usize;
            let step = rank_sets(size) + choose(rank.index() + size, size + 1) as usize;
            larger.slots[subset | 1 << self.size] = slot + step as u16;
        }
        Some(larger)
    }
}

/// Room to count matchups in, which is kept to spare allocations.
#[derive(Default)]
pub struct Matchups {
    /// By size, the sets of ranks that the cards left can make.
    sets: [Vec<RankMultiset>; MAX_TO_COME + 1],
    level_table: LevelTable,
    grades: [Grades; 2],
    sorter: LevelSorter,
    /// For each seat, positions among the sets of its size.
    weakest_first: [Vec<usize>; 2],
}

impl Matchups {
    /// How the first seat stands over all the ways to deal the missing cards from those `left`.
    pub fn count(
        &mut self,
        setup: &Setup,
        held: &ByOwner<CardSet>,
        left: CardSet,
        backend: Backend,
    ) -> HeadsUpResult {
        let to_come = [0, 1].map(|seat| setup.missing[Owner::seat(seat)]);
        self.list_sets(left, to_come[0].max(to_come[1]));
        let sets = to_come.map(|cards| &self.sets[cards]);

        self.level_table.clear();
        for (seat, grades) in self.grades.iter_mut().enumerate() {
            let scored_with = ScoredWith {
                rules: setup.game.rules(),
                held: held[Owner::seat(seat)],
                board: CardSet::EMPTY,
                left,
            };
            let examples = sets[seat].iter().map(|set| set.example).collect();
            grades.score(&examples, scored_with, &mut self.level_table, backend);
        }
        let level_count = self.level_table.assign_levels();

        let mut sides = Vec::new();
        for (seat, room) in self.weakest_first.iter_mut().enumerate() {
            let grades = &mut self.grades[seat];
            grades.read_levels(&self.level_table);
            let levels = &grades.levels;
            let order = self.sorter.sort(levels, level_count, room, |index| index);
            let graded = |&index: &usize| GradedSet {
                set: &sets[seat][index],
                level: levels[index],
            };
            sides.push(order.iter().map(graded).collect::<Vec<_>>());
        }
        sweep(&sides[0], &sides[1], RankTotals::new(&self.sets))
    }

    /// Fills in the sets of up to this size, each from those that are one smaller.
    fn list_sets(&mut self, left: CardSet, largest: usize) {
        for sets in &mut self.sets {
            sets.clear();
        }
        self.sets[0].push(RankMultiset::EMPTY);

        for size in 1..=largest {
            let (smaller, larger) = self.sets.split_at_mut(size);
            for set in &smaller[size - 1] {
                let highest = Rank::highest(set.example.ranks()).map_or(0, Rank::index);
                let ranks = (highest..Rank::COUNT).map(Rank::at);
                larger[0].extend(ranks.filter_map(|rank| set.with(rank, left)));
            }
        }
    }
}

struct GradedSet<'a> {
    set: &'a RankMultiset,
    level: Level,
}

/// For each set of ranks, the hands so far that hold any one given set of cards with those ranks.
struct RankTotals {
    /// By slot, in [`PARTS`].
    totals: Vec<i64>,
    /// By slot, one hand spread evenly over the sets of cards with those ranks.
    spread_hand: Vec<i64>,
}

impl RankTotals {
    fn new(sets_by_size: &[Vec<RankMultiset>]) -> Self {
        let mut spread_hand = vec![0; SLOTS];
        for set in sets_by_size.iter().flatten() {
            spread_hand[set.own_slot()] = PARTS / set.ways;
        }
        Self {
            totals: vec![0; SLOTS],
            spread_hand,
        }
    }

    /// Adds all the hands with these ranks.
    fn add(&mut self, set: &RankMultiset) {
        for &slot in set.subset_slots() {
            self.totals[usize::from(slot)] += set.ways * self.spread_hand[usize::from(slot)];
        }
    }

    /// The legal deals of a hand with these ranks and one of the hands so far.
    fn deals_with(&self, set: &RankMultiset) -> i64 {
        let mut parts = 0;
        for (subset, &slot) in set.subset_slots().iter().enumerate() {
            let sign = if subset.count_ones() % 2 == 0 { 1 } else { -1 };
            parts += sign * self.totals[usize::from(slot)];
        }
        set.ways * (parts / PARTS)
    }
}

/// Both lists have the weakest first.
fn sweep(asked: &[GradedSet], counted: &[GradedSet], mut totals: RankTotals) -> HeadsUpResult {
    let deals_of = |hands: &[GradedSet], totals: &RankTotals| -> i64 {
        hands.iter().map(|hand| totals.deals_with(hand.set)).sum()
    };

    let mut to_add = counted.iter().peekable();
    let mut wins = 0;
    let mut wins_and_ties = 0;
    for peers in asked.chunk_by(|a, b| a.level == b.level) {
        let level = peers[0].level;
        while let Some(weaker) = to_add.next_if(|hand| hand.level < level) {
            totals.add(weaker.set);
        }
        wins += deals_of(peers, &totals);
        while let Some(equal) = to_add.next_if(|hand| hand.level == level) {
            totals.add(equal.set);
        }
        wins_and_ties += deals_of(peers, &totals);
    }
    for stronger in to_add {
        totals.add(stronger.set);
    }

    let deals = deals_of(asked, &totals);
    HeadsUpResult {
        deals: deals as u64,
        wins: wins as f64,
        ties: (wins_and_ties - wins) as f64,
        losses: (deals - wins_and_ties) as f64,
    }
}
