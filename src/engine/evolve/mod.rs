//! Evolving an ordering of starting hands, by their profit against the hands that are good so far.
//!
//! Every hand that plays pays one chip, and the pot is shown down with no betting. One opponent
//! always plays. The others play only *good* hands, which at first are all of them. After each
//! round, the good hands are those that made a profit in it. So `K7o` is good in the first round,
//! against anything, and drops out once its opponents no longer play rubbish. The last round's
//! profits give the order.
//!
//! A table is dealt without the hand under test. Any cards that are left over are as fair a hand as
//! any others, so one table serves every hand that can be made from a few *spare* cards. Twelve
//! spare cards make 66 hold'em hands.

mod tables;

use std::ops::ControlFlow;

use super::control::Control;
use crate::cards::{Card, CardSet, choose, subset_index};
use crate::game::Game;
use crate::lanes::{RandomStream, WIDTH};
use tables::{MAX_CARDS, PlayTables, Selection, TablePlan, Takings};

const ROUNDS: u32 = 10;

/// A table is tried with at most this many hands, which all share its luck. That allows 12 spare
/// cards for hands of two, and 8 for hands of four to six.
const MAX_TESTED_HANDS: u64 = 70;

/// A chunk hands back takings for every class, so it makes this many trials for each to be worth it...
const CHUNK_TRIALS_PER_CLASS: u64 = 24;
/// ...and in any case deals this many batches of tables.
const MIN_BATCHES: u64 = 64;

pub struct Evolution<'a> {
    pub game: Game,
    /// Seats beside the hand under test and the one random hand that always plays.
    pub other_seats: usize,
    /// One hand of each of the game's suit classes.
    pub classes: &'a [CardSet],
    /// Trials in the last round. Each round before it has half as many.
    pub trials: u64,
    pub seed: u64,
}

impl Evolution<'_> {
    /// The classes, most profitable first, or `None` when cancelled.
    /// `on_progress` is told the share of the work that is done.
    pub fn run(
        &self,
        control: &Control,
        on_progress: &mut (dyn FnMut(f64) + Send),
    ) -> Option<Vec<CardSet>> {
        let plan = self.table_plan();
        let all_chunks: u64 = (0..ROUNDS).map(|round| self.chunks_in(round, &plan)).sum();
        let mut chunks_done = 0;
        let mut on_chunk = || {
            chunks_done += 1;
            on_progress(chunks_done as f64 / all_chunks as f64);
        };

        let mut is_good = vec![true; self.classes.len()];
        let mut profits = Vec::new();
        for round in 0..ROUNDS {
            let takings = self.play_round(round, &plan, &is_good, control, &mut on_chunk)?;
            profits = takings.into_iter().map(Takings::profit).collect();
            is_good = profits.iter().map(|&profit| profit > 0.0).collect();
        }

        let mut order: Vec<usize> = (0..self.classes.len()).collect();
        order.sort_by(|&a, &b| profits[b].total_cmp(&profits[a]));
        Some(order.into_iter().map(|class| self.classes[class]).collect())
    }

    /// Each class's takings, or `None` when cancelled.
    fn play_round(
        &self,
        round: u32,
        plan: &TablePlan,
        is_good: &[bool],
        control: &Control,
        on_chunk: &mut (dyn FnMut() + Send),
    ) -> Option<Vec<Takings>> {
        let play_chunk = |chunk: u64| {
            let stream = RandomStream::new(self.seed, u64::from(round) << 32 | chunk);
            Some(control.backend.run(PlayTables {
                plan,
                is_good,
                stream,
            }))
        };

        let mut takings = vec![Takings::default(); self.classes.len()];
        let is_complete = control.in_order(self.chunks_in(round, plan), play_chunk, |part| {
            for (class, more) in takings.iter_mut().zip(part) {
                class.merge(more);
            }
            on_chunk();
            ControlFlow::Continue(())
        });
        is_complete.then_some(takings)
    }

    fn chunks_in(&self, round: u32, plan: &TablePlan) -> u64 {
        let rounds_to_come = ROUNDS - 1 - round;
        let chunk_trials = plan.batches * (WIDTH * plan.tested_hands.len()) as u64;
        (self.trials >> rounds_to_come).div_ceil(chunk_trials)
    }

    fn table_plan(&self) -> TablePlan {
        let hole_cards = self.game.hole_cards();
        let spare_cards = self.spare_cards();
        let is_a_hand = |selection: &Selection| selection.count_ones() as usize == hole_cards;
        let tested_hands: Vec<Selection> = (0..1 << spare_cards).filter(is_a_hand).collect();

        let chunk_trials = self.classes.len() as u64 * CHUNK_TRIALS_PER_CLASS;
        let batch_trials = (WIDTH * tested_hands.len()) as u64;
        TablePlan {
            game: self.game,
            other_seats: self.other_seats,
            spare_cards,
            tested_hands,
            class_of: self.class_of_each_hand(),
            batches: (chunk_trials / batch_trials).max(MIN_BATCHES),
        }
    }

    fn spare_cards(&self) -> usize {
        let hole_cards = self.game.hole_cards();
        let dealt = self.game.board_cards() + hole_cards * (1 + self.other_seats);
        let mut spare = (self.game.deck().size() - dealt).min(MAX_CARDS);
        while choose(spare, hole_cards) > MAX_TESTED_HANDS {
            spare -= 1;
        }
        spare
    }

    fn class_of_each_hand(&self) -> Vec<u32> {
        let mut class_of = vec![0; choose(Card::COUNT, self.game.hole_cards()) as usize];
        for (class, number) in self.classes.iter().zip(0..) {
            for hand in class.suit_variants() {
                class_of[subset_index(hand)] = number;
            }
        }
        class_of
    }
}
