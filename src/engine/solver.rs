//! Solving a game in which every decision has two choices: bet or check, call or fold, shove or fold.
//!
//! The game says what each hand *gains* by the aggressive choice against the others' present play. From
//! that, each hand adds up its regret for not having always made either choice, and next time plays each in
//! proportion to that regret. The average of all those plays closes in on an equilibrium. This is
//! counterfactual regret minimisation, and later steps count for more, as they are the better ones.
//!
//! A player's *regret*, as it is reported, is what their best reply would gain over what they play.
//! It is measured on the rounded plays that are handed out, and it is the rule for stopping.

use super::cost;

/// How often each hand makes the aggressive choice, from 0 to 1: by player, and then as the game lists them.
pub type Plays = Vec<Vec<f64>>;

/// The work after which the best that has been found must do.
const MAX_WORK: f64 = 100.0 * cost::SECOND;
/// However slow its steps are, a game gets so many rounds.
const MIN_ROUNDS: u64 = 4;
const MAX_STEPS: u64 = 200_000;
/// A round has at least this many steps, and a third as many as all those before it.
const MIN_STEPS_PER_ROUND: u64 = 10;

/// How the plays that are handed out are rounded.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rounding {
    /// To always or never, which is what a chart can show and a player can remember.
    Pure,
    /// To whole percents, and those that are close to never or always are made so.
    Percents,
    Millionths,
}

impl Rounding {
    fn of(self, play: f64) -> f64 {
        const NEARLY_PURE: f64 = 0.025;

        match self {
            Self::Percents if (NEARLY_PURE..=1.0 - NEARLY_PURE).contains(&play) => {
                (play * 100.0).round() / 100.0
            }
            Self::Pure | Self::Percents => play.round(),
            Self::Millionths => (play * 1e6).round() / 1e6,
        }
    }

    /// The share of the target that is enough. Whole percents read better than millionths, so they
    /// get some more time to be good enough.
    fn allowance(self) -> f64 {
        if self == Self::Millionths { 0.25 } else { 1.0 }
    }
}

/// A game, as the solver sees it.
pub trait Choices {
    /// All that the game finds out when it measures some plays.
    type Assessment;

    /// The groups of players who learn from one call of [`Self::gains`]. They take turns.
    fn turns(&self) -> Vec<Vec<usize>>;

    /// Whether gains are sampled.
    fn is_noisy(&self) -> bool;

    /// The roundings to try, from the one that reads best. Noise would hide what millionths gain.
    fn roundings(&self) -> &'static [Rounding] {
        if self.is_noisy() {
            &[Rounding::Percents]
        } else {
            &[Rounding::Percents, Rounding::Millionths]
        }
    }

    /// The nanoseconds of one step of all the turns, and the steps that are worth an assessment.
    fn pace(&self) -> (f64, u64);

    /// For each of these players, what each hand gains by the aggressive choice, times a number in
    /// proportion to how often the others give it that choice. It is `None` when cancelled.
    fn gains(&self, players: &[usize], plays: &Plays, step: u64) -> Option<Vec<Vec<f64>>>;

    /// Measures the plays on deals that taught them nothing, which are others in each round.
    fn assess(&self, plays: &Plays, round: u64) -> Option<Self::Assessment>;

    /// The largest regret of the players who are free to adapt.
    fn regret(&self, assessment: &Self::Assessment) -> f64;
}

/// The plays so far, or at the end.
pub struct Solved<A> {
    pub plays: Plays,
    /// `None` if the run has not come to its end.
    pub assessment: Option<A>,
    pub steps: u64,
    /// From 0 to 1.
    pub progress: f64,
}

/// Gives the plays so far, which take a while to average.
type SoFar<'a, A> = &'a dyn Fn() -> Solved<A>;

/// What one hand has learned.
#[derive(Clone, Copy, Default)]
struct Regrets {
    for_aggressive: f64,
    for_passive: f64,
    /// The sum of its plays, each by its step's weight.
    played: f64,
}

pub struct Solver {
    plays: Plays,
    /// Laid out as the plays are. A hand whose play is fixed has none.
    regrets: Vec<Vec<Option<Regrets>>>,
    steps: u64,
    all_weight: f64,
}

impl Solver {
    /// Takes the plays to start from, and laid out in the same way each hand's play if it is fixed.
    pub fn new(mut plays: Plays, fixed: &[Vec<Option<f64>>]) -> Self {
        for (play, fixed) in plays.iter_mut().flatten().zip(fixed.iter().flatten()) {
            *play = fixed.unwrap_or(*play);
        }
        let learning = |player: &Vec<Option<f64>>| {
            player
                .iter()
                .map(|play| play.is_none().then(Regrets::default))
                .collect()
        };
        Self {
            plays,
            regrets: fixed.iter().map(learning).collect(),
            steps: 0,
            all_weight: 0.0,
        }
    }

    /// Learns until the regret is at most `target`, the work runs out or the game is cancelled.
    /// `on_progress` is given a way to see the plays so far, and the share of the work that is done.
    pub fn solve<G: Choices>(
        mut self,
        game: &G,
        target: f64,
        on_progress: &mut dyn FnMut(SoFar<G::Assessment>, f64),
    ) -> Solved<G::Assessment> {
        let (step_work, steps_per_round) = game.pace();
        let mut progress = 0.0_f64;
        for round in 1.. {
            let steps = steps_per_round.max(MIN_STEPS_PER_ROUND).max(self.steps / 3);
            let start = progress;
            for step in 0..steps {
                if self.step(game).is_none() {
                    return self.so_far(progress);
                }
                // For all that is known, the assessment after this round is the last.
                progress = start.max((start + step as f64 / steps as f64 * (1.0 - start)) / 2.0);
                on_progress(&|| self.so_far(progress), progress);
            }

            let is_last = self.steps >= MAX_STEPS
                || (round >= MIN_ROUNDS && self.steps as f64 * step_work >= MAX_WORK);
            let mut regret = f64::INFINITY;
            for (index, rounding) in game.roundings().iter().enumerate() {
                let plays = self.average(*rounding);
                let Some(assessment) = game.assess(&plays, round) else {
                    return self.so_far(progress);
                };
                regret = game.regret(&assessment);
                let is_last_try = is_last && index + 1 == game.roundings().len();
                if regret <= target * rounding.allowance() || is_last_try {
                    return Solved {
                        plays,
                        assessment: Some(assessment),
                        steps: self.steps,
                        progress: 1.0,
                    };
                }
            }
            progress = progress.max(0.9 * (target / regret).min(1.0));
        }
        unreachable!("the steps are limited")
    }

    fn step(&mut self, game: &impl Choices) -> Option<()> {
        let number = (self.steps + 1) as f64;
        let weight = number * number;
        let is_noisy = game.is_noisy();
        for players in game.turns() {
            let gains = game.gains(&players, &self.plays, self.steps)?;
            for (&player, gains) in players.iter().zip(gains) {
                let hands = self.plays[player].iter_mut().zip(&mut self.regrets[player]);
                for ((play, regrets), gain) in hands.zip(gains) {
                    if let Some(regrets) = regrets {
                        *play = if is_noisy {
                            regrets.add_sample(*play, number * gain)
                        } else {
                            regrets.add(*play, gain)
                        };
                        regrets.played += weight * *play;
                    }
                }
            }
        }
        self.steps += 1;
        self.all_weight += weight;
        Some(())
    }

    fn so_far<A>(&self, progress: f64) -> Solved<A> {
        Solved {
            plays: self.average(Rounding::Percents),
            assessment: None,
            steps: self.steps,
            progress,
        }
    }

    fn average(&self, rounding: Rounding) -> Plays {
        let of_hand = |(&play, regrets): (&f64, &Option<Regrets>)| match regrets {
            Some(regrets) if self.steps > 0 => {
                rounding.of((regrets.played / self.all_weight).min(1.0))
            }
            _ => play,
        };
        let players = self.plays.iter().zip(&self.regrets);
        players
            .map(|(plays, regrets)| plays.iter().zip(regrets).map(of_hand).collect())
            .collect()
    }
}

impl Regrets {
    /// Takes in an exact gain, and gives the next play. A regret never falls below zero, so a choice
    /// comes back as soon as it is good, and the play expects the next gain to be like this one.
    fn add(&mut self, play: f64, gain: f64) -> f64 {
        let (for_aggressive, for_passive) = ((1.0 - play) * gain, -play * gain);
        self.for_aggressive = (self.for_aggressive + for_aggressive).max(0.0);
        self.for_passive = (self.for_passive + for_passive).max(0.0);
        in_proportion(
            self.for_aggressive + for_aggressive,
            self.for_passive + for_passive,
        )
        .unwrap_or(play)
    }

    /// The same for a sampled gain. Either trick would let noise pass for a reason to change.
    fn add_sample(&mut self, play: f64, gain: f64) -> f64 {
        self.for_aggressive += (1.0 - play) * gain;
        self.for_passive -= play * gain;
        in_proportion(self.for_aggressive, self.for_passive).unwrap_or(play)
    }
}

fn in_proportion(for_aggressive: f64, for_passive: f64) -> Option<f64> {
    let both = for_aggressive.max(0.0) + for_passive.max(0.0);
    (both > 0.0).then(|| for_aggressive.max(0.0) / both)
}
