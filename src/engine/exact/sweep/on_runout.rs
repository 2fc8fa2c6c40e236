//! Sweeping one runout: grade both ranges, put them in order, and make the passes.

use super::grader::{Grader, GraderScratch};
use super::pass::{PassRoom, Passes, play_split_pot};
use super::sides::{Amount, GradedHand, Sides};
use crate::engine::control::Control;
use crate::engine::exact::by_runouts::{RunoutCounter, RunoutResults};
use crate::engine::exact::heads_up::LowHalf;
use crate::engine::exact::levels::LevelSorter;
use crate::engine::exact::runouts::Runout;
use crate::game::{Dealing, GameRules, PotRule};

pub struct Sweep<A> {
    pub rules: GameRules,
    pub asked_seat: usize,
    pub sides: Sides<A>,
    /// Of the asked hands, and then the counted ones.
    pub grader: Grader,
}

#[derive(Default)]
pub struct SweepScratch<A> {
    grading: GraderScratch,
    sorter: LevelSorter,
    asked: Vec<GradedHand>,
    counted: Vec<GradedHand>,
    passes: PassRoom<A>,
    splitting: Vec<GradedHand>,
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
        let level_count = self.grader.grade(
            &runout.held,
            runout.left,
            &mut scratch.grading,
            control.backend,
        );
        let [asked, counted] = &scratch.grading.grades;
        let asked = asked.sorted(
            &self.sides.asked,
            level_count,
            &mut scratch.sorter,
            &mut scratch.asked,
        );
        let counted = counted.sorted(
            &self.sides.counted,
            level_count,
            &mut scratch.sorter,
            &mut scratch.counted,
        );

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
