//! Sweeping one runout: grade both ranges, put them in order, and make the passes.

use super::pass::{PassRoom, Passes, play_split_pot};
use super::sides::{Amount, GradedHand, IndexedHand, MAX_CARDS, Sides};
use crate::engine::control::Control;
use crate::engine::exact::by_runouts::{RunoutCounter, RunoutResults};
use crate::engine::exact::grades::{
    ByPair, CardIndex, Grades, NO_LOW, PackedSets, PairGrades, Pairs, ScoredWith,
};
use crate::engine::exact::heads_up::LowHalf;
use crate::engine::exact::levels::{LevelSorter, LevelTable};
use crate::engine::exact::runouts::Runout;
use crate::engine::table::Owner;
use crate::game::{Dealing, GameRules, PotRule};
use crate::lanes::{Backend, Kernel, Lanes, Row, WIDTH};

/// How the hands get their levels.
pub enum Grading {
    /// Each hand is scored.
    Whole {
        asked: PackedSets,
        counted: PackedSets,
    },
    /// Each pair of cards is scored, and a hand is as good as its best pair.
    ByPairs {
        pairs: Pairs,
        asked: Families,
        counted: Families,
    },
}

pub struct Sweep<A> {
    pub rules: GameRules,
    pub asked_seat: usize,
    pub sides: Sides<A>,
    pub grading: Grading,
}

#[derive(Default)]
pub struct SweepScratch<A> {
    level_table: LevelTable,
    pair_grades: PairGrades,
    sorter: LevelSorter,
    asked: SideScratch,
    counted: SideScratch,
    passes: PassRoom<A>,
    splitting: Vec<GradedHand>,
}

#[derive(Default)]
struct SideScratch {
    grades: Grades,
    sorted: Vec<GradedHand>,
}

impl<A: Amount> RunoutCounter for Sweep<A> {
    type Scratch = SweepScratch<A>;

    fn count(
        &self,
        runout: &Runout,
        scratch: &mut SweepScratch<A>,
        control: &Control,
        results: &mut RunoutResults,
    ) {
        let level_count = self.grade(runout, scratch, control.backend);
        let sorter = &mut scratch.sorter;
        let asked = scratch.asked.sort(&self.sides.asked, level_count, sorter);
        let counted = scratch
            .counted
            .sort(&self.sides.counted, level_count, sorter);

        let mut passes = Passes {
            sides: &self.sides,
            asked_seat: self.asked_seat,
            has_board: self.rules.dealing != Dealing::Stud,
            room: &mut scratch.passes,
            cancel: &control.cancel,
            results,
        };
        match self.rules.pot {
            PotRule::Whole => passes.play(asked, counted, LowHalf::NotPlayed),
            PotRule::SplitWithLow => {
                play_split_pot(&mut passes, asked, counted, &mut scratch.splitting)
            }
        }
    }
}

impl<A: Amount> Sweep<A> {
    /// Fills in the grades of both ranges, and returns the number of levels.
    fn grade(&self, runout: &Runout, scratch: &mut SweepScratch<A>, backend: Backend) -> usize {
        let scored_with_of = |seat| ScoredWith {
            rules: self.rules,
            held: runout.held[Owner::seat(seat)],
            board: runout.held[Owner::BOARD],
            left: runout.left,
        };
        let own = scored_with_of(self.asked_seat);
        let table = &mut scratch.level_table;
        let asked_grades = &mut scratch.asked.grades;
        let counted_grades = &mut scratch.counted.grades;

        match &self.grading {
            Grading::Whole { asked, counted } => {
                table.clear();
                asked_grades.score(asked, own, table, backend);
                counted_grades.score(counted, scored_with_of(1 - self.asked_seat), table, backend);
                let level_count = table.assign_levels();
                asked_grades.read_levels(table);
                counted_grades.read_levels(table);
                level_count
            }
            Grading::ByPairs {
                pairs,
                asked,
                counted,
            } => {
                let pair_grades = &mut scratch.pair_grades;
                let level_count = pair_grades.grade(pairs, own, table, backend);
                self.grade_by_pairs(asked, pair_grades, asked_grades, backend);
                self.grade_by_pairs(counted, pair_grades, counted_grades, backend);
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

impl SideScratch {
    /// The live hands with their grades, weakest first.
    fn sort(
        &mut self,
        hands: &[IndexedHand],
        level_count: usize,
        sorter: &mut LevelSorter,
    ) -> &mut [GradedHand] {
        let levels = &self.grades.levels[..hands.len()];
        let lows = &self.grades.lows[..hands.len()];
        sorter.sort(levels, level_count, &mut self.sorted, |position| {
            GradedHand {
                cards: hands[position].cards,
                level: levels[position],
                low: lows[position],
                number: hands[position].number,
            }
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
pub struct Families {
    hand_size: usize,
    blocks: Vec<FamilyBlock>,
}

impl Families {
    /// In a list that has its highest cards first, the hands of a family stand together.
    pub fn of(hands: &[IndexedHand], hand_size: usize) -> Self {
        let mut blocks = Vec::new();
        let mut block = FamilyBlock::default();
        for hand in hands {
            let [lowest, upper_cards @ ..] = hand.cards;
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
pub struct BestPairs<'a> {
    pub families: &'a Families,
    pub pairs: &'a ByPair,
    pub values: &'a mut Vec<u16>,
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
