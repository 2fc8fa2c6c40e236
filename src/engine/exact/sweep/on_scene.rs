//! Sweeping one scene: grade both ranges, put them in order, and make the passes.

use super::amount::Amount;
use super::families::{BestPairs, Families};
use super::lows::play_split_pot;
use super::pass::{PassRoom, Passes};
use super::sides::{GradedHand, ListedHand, Sides};
use crate::engine::control::Control;
use crate::engine::exact::by_scenes::{SceneCounter, SceneResults};
use crate::engine::exact::grades::{Grades, NO_LOW, ScoredWith};
use crate::engine::exact::levels::{LevelSorter, LevelTable};
use crate::engine::exact::packed::PackedSets;
use crate::engine::exact::pairs::{PairGrades, Pairs};
use crate::engine::exact::scenes::Scene;
use crate::engine::exact::standing::LowHalf;
use crate::engine::owner::Owner;
use crate::game::{GameRules, Pot};
use crate::lanes::Backend;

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

impl<A: Amount> SceneCounter for Sweep<A> {
    type Scratch = SweepScratch<A>;

    fn count(
        &self,
        scene: &Scene,
        scratch: &mut SweepScratch<A>,
        control: &Control,
        results: &mut SceneResults,
    ) {
        let level_count = self.grade(scene, scratch, control.backend);
        let sorter = &mut scratch.sorter;
        let asked = scratch.asked.sort(&self.sides.asked, level_count, sorter);
        let counted = scratch
            .counted
            .sort(&self.sides.counted, level_count, sorter);

        let mut passes = Passes {
            sides: &self.sides,
            asked_seat: self.asked_seat,
            room: &mut scratch.passes,
            cancel: &control.cancel,
            results,
        };
        match self.rules.pot {
            Pot::Whole => passes.play(asked, counted, LowHalf::NotPlayed),
            Pot::SplitWithLow => {
                play_split_pot(&mut passes, asked, counted, &mut scratch.splitting)
            }
        }
    }
}

impl<A: Amount> Sweep<A> {
    /// Fills in the grades of both ranges, and returns the number of levels.
    fn grade(&self, scene: &Scene, scratch: &mut SweepScratch<A>, backend: Backend) -> usize {
        let scored_with_of = |seat| ScoredWith {
            rules: self.rules,
            held: scene.held[Owner::seat(seat)],
            board: scene.held[Owner::BOARD],
            left: scene.left,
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
            Pot::Whole => grades.lows.resize(grades.levels.len(), NO_LOW),
            Pot::SplitWithLow => backend.run(BestPairs {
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
        hands: &[ListedHand],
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
