//! The estimate for one typed hand.

use std::ops::ControlFlow;

use super::findings::{OneHand, Rollout, WinEstimate};
use super::player::{BestPlay, reported_model, stays};
use crate::cards::{Card, CardSet, spell};
use crate::engine::{BoardPick, Estimator, Moments, RolloutHand};
use crate::lanes::{RandomStream, WIDTH};
use crate::spot::{Context, Reporter};

/// The trials in a chunk of work: 1,024 deals in every lane.
const CHUNK_TRIALS: u64 = 1024 * WIDTH as u64;

pub struct OneHandOptions {
    pub players: usize,
    pub models: &'static [BoardPick],
    /// In the order in which they were typed, as is the board.
    pub hole: Vec<Card>,
    pub board: Vec<Card>,
    pub trials: u64,
}

/// Some trials, each played under every opponent model.
struct WinCounts {
    trials: u64,
    /// In the order of the models.
    wins: Vec<u64>,
}

impl WinCounts {
    fn merge(&mut self, other: Self) {
        self.trials += other.trials;
        for (wins, more) in self.wins.iter_mut().zip(other.wins) {
            *wins += more;
        }
    }
}

impl OneHandOptions {
    pub fn run(&self, context: &Context, reporter: &mut Reporter<Rollout>) -> Rollout {
        let progress = |counts: &WinCounts| counts.trials as f64 / self.trials as f64;
        let mut total = WinCounts {
            trials: 0,
            wins: vec![0; self.models.len()],
        };

        let chunks = self.trials.div_ceil(CHUNK_TRIALS);
        let work = |chunk| Some(self.play_chunk(chunk, context));
        let complete = context.control.in_order(chunks, work, |counts| {
            total.merge(counts);
            reporter.offer(progress(&total), || self.findings(&total, context.seed));
            ControlFlow::Continue(())
        });

        reporter.end_part(complete, progress(&total));
        self.findings(&total, context.seed)
    }

    fn play_chunk(&self, chunk: u64, context: &Context) -> WinCounts {
        let trials = CHUNK_TRIALS.min(self.trials - chunk * CHUNK_TRIALS);
        let wins = |&model| self.wins_in_chunk(chunk, trials, model, context);
        WinCounts {
            trials,
            wins: self.models.iter().map(wins).collect(),
        }
    }

    /// Every lane plays the same number of deals, so the trials are played in two goes, each with a
    /// random stream of its own. Of 100 trials, 96 are 3 deals in each of the 32 lanes, and the
    /// others are one more deal of which only 4 lanes count.
    fn wins_in_chunk(&self, chunk: u64, trials: u64, model: BoardPick, context: &Context) -> u64 {
        let hand = RolloutHand {
            hole: CardSet::from(&self.hole[..]),
            board: CardSet::from(&self.board[..]),
            opponents: self.players - 1,
        };
        let wins = |stream_number: u64, deals: u16, lanes: usize| -> u64 {
            let by_lane = hand.wins(
                Estimator { deals, pick: model },
                RandomStream::new(context.seed, stream_number),
                context.control.backend,
            );
            by_lane.0[..lanes].iter().map(|&wins| u64::from(wins)).sum()
        };

        let deals_in_every_lane = (trials / WIDTH as u64) as u16;
        let left_over = trials as usize % WIDTH;
        wins(2 * chunk, deals_in_every_lane, WIDTH) + wins(2 * chunk + 1, 1, left_over)
    }

    fn findings(&self, counts: &WinCounts, seed: u64) -> Rollout {
        let estimates = self
            .models
            .iter()
            .zip(&counts.wins)
            .map(|(&model, &wins)| self.estimate(model, wins, counts.trials));
        let best = BestPlay::of(
            CardSet::from(&self.hole[..]),
            CardSet::from(&self.board[..]),
        );
        let hand = OneHand {
            hole: spell(&self.hole),
            board: spell(&self.board),
            chosen: best.chosen.to_string(),
            best: best.hand,
            estimates: estimates.collect(),
        };
        Rollout {
            hand: Some(hand),
            ..Rollout::blank(self.players, seed)
        }
    }

    fn estimate(&self, model: BoardPick, wins: u64, trials: u64) -> WinEstimate {
        let chance = Moments::of_hits(wins as f64, trials).share();
        let percent = (100.0 * chance.mean).round() as u8;
        WinEstimate {
            opponents: reported_model(model),
            trials,
            estimate: chance.mean,
            std_error: chance.std_error,
            stay: stays(percent, self.players),
        }
    }
}
