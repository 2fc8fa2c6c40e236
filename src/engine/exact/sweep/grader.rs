//! Grading the hands of two ranges on one runout, with levels that both share.

use super::sides::{GradedHand, IndexedHand, MAX_CARDS};
use crate::cards::{CardSet, choose};
use crate::engine::exact::grades::{
    ByPair, CardIndex, Grades, NO_LOW, PackedSets, PairGrades, Pairs, ScoredWith, card_indexes,
};
use crate::engine::exact::levels::{LevelSorter, LevelTable};
use crate::engine::table::{ByOwner, Owner};
use crate::game::{GameRules, Making, PotRule};
use crate::lanes::{Backend, Kernel, Lanes, Row, WIDTH};

pub struct Grader {
    rules: GameRules,
    /// The seat of each list.
    seats: [usize; 2],
    grading: Grading,
}

/// How the hands get their levels.
enum Grading {
    /// Each hand is scored.
    Whole([PackedSets; 2]),
    /// Each pair of cards is scored, and a hand is as good as its best pair.
    ByPairs(Pairs, [Families; 2]),
}

/// It is kept from runout to runout, to spare allocations.
#[derive(Default)]
pub struct GraderScratch {
    level_table: LevelTable,
    pair_grades: PairGrades,
    /// Of each list, on the latest runout.
    pub grades: [Grades; 2],
}

impl Grader {
    /// The lists have their highest cards first, and only cards of the `deck`.
    pub fn new(
        rules: GameRules,
        deck: CardSet,
        seats: [usize; 2],
        lists: [&[(CardSet, f64)]; 2],
    ) -> Self {
        let hands = lists.map(|list| list.iter().map(|&(hand, _)| hand));
        let are_many = (lists[0].len() + lists[1].len()) as u64 > choose(deck.len(), 2);
        let grading = if rules.making == Making::TwoFromHole && are_many {
            Grading::ByPairs(Pairs::of(deck), hands.map(Families::of))
        } else {
            Grading::Whole(hands.map(PackedSets::from_iter))
        };
        Self {
            rules,
            seats,
            grading,
        }
    }

    /// Fills in the grades of both lists, and returns the number of levels. `held` has the board and
    /// the cards that each seat holds beside a hand. A hand with a card that is not `left` is dead.
    pub fn grade(
        &self,
        held: &ByOwner<CardSet>,
        left: CardSet,
        scratch: &mut GraderScratch,
        backend: Backend,
    ) -> usize {
        let scored_with = self.seats.map(|seat| ScoredWith {
            rules: self.rules,
            held: held[Owner::seat(seat)],
            board: held[Owner::BOARD],
            left,
        });
        let GraderScratch {
            level_table: table,
            pair_grades,
            grades,
        } = scratch;

        match &self.grading {
            Grading::Whole(lists) => {
                table.clear();
                for ((grades, list), scored_with) in grades.iter_mut().zip(lists).zip(scored_with) {
                    grades.score(list, scored_with, table, backend);
                }
                let level_count = table.assign_levels();
                grades
                    .iter_mut()
                    .for_each(|grades| grades.read_levels(table));
                level_count
            }
            Grading::ByPairs(pairs, lists) => {
                let level_count = pair_grades.grade(pairs, scored_with[0], table, backend);
                for (grades, families) in grades.iter_mut().zip(lists) {
                    self.grade_by_pairs(families, pair_grades, grades, backend);
                }
                level_count
            }
        }
    }

    /// A dead pair has the greatest level of all, so it makes its hand dead too.
    fn grade_by_pairs(
        &self,
        families: &Families,
        pairs: &PairGrades,
        grades: &mut Grades,
        backend: Backend,
    ) {
        backend.run(BestPairs {
            families,
            pairs: &pairs.levels,
            values: &mut grades.levels,
        });
        match self.rules.pot {
            PotRule::Whole => grades.lows.resize(grades.levels.len(), NO_LOW),
            PotRule::SplitWithLow => backend.run(BestPairs {
                families,
                pairs: &pairs.lows,
                values: &mut grades.lows,
            }),
        }
    }
}

impl Grades {
    /// The live ones of these hands with their grades, weakest first. `room` is kept from call to call.
    pub fn sorted<'a>(
        &self,
        hands: &[IndexedHand],
        level_count: usize,
        sorter: &mut LevelSorter,
        room: &'a mut Vec<GradedHand>,
    ) -> &'a mut [GradedHand] {
        let levels = &self.levels[..hands.len()];
        let lows = &self.lows[..hands.len()];
        sorter.sort(levels, level_count, room, |position| GradedHand {
            cards: hands[position].cards,
            level: levels[position],
            low: lows[position],
            number: hands[position].number,
        })
    }
}

/// The families whose rows are made together. They stay in the fastest cache until they are read.
const FAMILIES_PER_BLOCK: usize = 128;
const LANES_PER_BLOCK: usize = FAMILIES_PER_BLOCK * WIDTH;

#[derive(Clone, Copy, PartialEq)]
struct Family {
    /// Lowest first.
    upper_cards: [CardIndex; MAX_CARDS - 1],
    /// There are more cards than lanes, so this says which batch of them the lowest card is in.
    batch: u8,
}

#[derive(Default)]
struct FamilyBlock {
    families: Vec<Family>,
    /// For each hand, its place among the lanes of all the block's rows.
    lanes: Vec<u16>,
}

/// A list of hands, as families.
///
/// Hands that differ only in their lowest card are a *family*, such as `AsKd9h` with any lower card.
/// The table of pairs has a row for each card, with a lane for each lower card. So the greatest of
/// the rows of `As`, `Kd` and `9h`, and of the three pairs among those, is in each lane the value of
/// the hand that this lane's card completes. A hand then takes one look-up and not six.
struct Families {
    hand_size: usize,
    blocks: Vec<FamilyBlock>,
}

impl Families {
    /// In a list that has its highest cards first, the hands of a family stand together.
    fn of(hands: impl Iterator<Item = CardSet>) -> Self {
        let mut hand_size = 0;
        let mut blocks = Vec::new();
        let mut block = FamilyBlock::default();
        for hand in hands {
            hand_size = hand.len();
            let [lowest, upper_cards @ ..] = card_indexes::<MAX_CARDS>(hand);
            let family = Family {
                upper_cards,
                batch: lowest / WIDTH as u8,
            };
            if block.families.last() != Some(&family) {
                if block.families.len() == FAMILIES_PER_BLOCK {
                    blocks.push(std::mem::take(&mut block));
                }
                block.families.push(family);
            }
            let row = block.families.len() - 1;
            let lane = usize::from(lowest) % WIDTH;
            block.lanes.push((row * WIDTH + lane) as u16);
        }
        blocks.push(block);
        Self { hand_size, blocks }
    }
}

/// Fills in, for each hand, the greatest value of its pairs.
struct BestPairs<'a> {
    families: &'a Families,
    pairs: &'a ByPair,
    values: &'a mut Vec<u16>,
}

impl Kernel for BestPairs<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Lanes>(self) {
        match self.families.hand_size {
            4 => self.with_upper_cards::<V, 3>(),
            5 => self.with_upper_cards::<V, 4>(),
            _ => self.with_upper_cards::<V, { MAX_CARDS - 1 }>(),
        }
    }
}

impl BestPairs<'_> {
    #[inline(always)]
    fn with_upper_cards<V: Lanes, const UPPER: usize>(self) {
        self.values.clear();
        let mut rows = [Row::default(); FAMILIES_PER_BLOCK];
        for block in &self.families.blocks {
            for (family, row) in block.families.iter().zip(&mut rows) {
                *row = best_of_family::<V, UPPER>(family, self.pairs).row();
            }
            let lanes: &[u16; LANES_PER_BLOCK] = bytemuck::cast_ref(&rows);
            let value_in = |&lane: &u16| lanes[usize::from(lane) % LANES_PER_BLOCK];
            self.values.extend(block.lanes.iter().map(value_in));
        }
    }
}

#[inline(always)]
fn best_of_family<V: Lanes, const UPPER: usize>(family: &Family, pairs: &ByPair) -> V {
    let cards = &family.upper_cards[..UPPER];
    let mut best = V::zero();
    for (place, &card) in cards.iter().enumerate() {
        best = best.max(V::load(pairs.with_lower_cards(card, family.batch.into())));
        for &lower in &cards[..place] {
            best = best.max(V::splat(pairs.get(lower, card)));
        }
    }
    best
}
