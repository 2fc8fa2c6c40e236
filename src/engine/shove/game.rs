//! The table as a game for the solver: how many deals each decision gets, and what they add up to.

use std::ops::ControlFlow;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::dealing::Dealer;
use super::hands::{HANDS, starting_hands};
use super::heads_up;
use super::preflop::{AgainstHand, Showdown, showdowns};
use super::sampling::{GainSums, LAYERS, SampleGains, SampleValues, Sampler};
use super::table::{Decision, Outcomes, ShoveRules};
use crate::engine::control::Control;
use crate::engine::estimate::{Estimate, Moments};
use crate::engine::pool::Pool;
use crate::engine::solver::{Choices, Plays, Rounding};
use crate::lanes::RandomStream;
use crate::limits::PLAYERS;

/// A decision that comes up less often than this is left as it starts.
const RAREST: f64 = 1e-7;
/// Deals go to a decision by this power of its chance. A half would give the least regret, and a third
/// leaves the rare ones enough for a chart that can be read.
const SHARE_POWER: f64 = 1.0 / 3.0;
const MIN_DEALS: u64 = 4;
/// The deals of a decision that always comes up: in the first step, and in an assessment at the usual precision.
const DEALS_PER_STEP: f64 = 400.0;
const DEALS_PER_ASSESSMENT: f64 = 20_000.0;
/// Each so many steps add as many deals again as the first has.
const STEPS_PER_GROWTH: f64 = 60.0;
const STEPS_PER_ROUND: u64 = 60;

const DEALS_PER_CHUNK: u64 = 2500;
/// Nanoseconds for one of them, and for an exact step of two seats.
const SAMPLE_DEAL: f64 = 600.0;
const HEADS_UP_STEP: f64 = 2e5;
const HEADS_UP_ROUND: u64 = 300;
const HANDS_PER_CHUNK: u64 = 10_000;
const MIN_VALUE_CHUNKS: u64 = 20;
const MAX_VALUE_CHUNKS: u64 = 10_000;

/// What a random stream is for, which keeps the deals that measure apart from those that teach.
#[derive(Clone, Copy)]
enum Purpose {
    Step,
    Assessment,
    Values,
}

/// The share of all hands that start out in, when nobody is in before, and then one seat and more.
const STARTING_SHARES: [f64; 3] = [0.25, 0.08, 0.02];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct HandFigures {
    /// That the decision comes up, with the seat holding this hand.
    pub chance: f64,
    /// Going all in less folding.
    pub gain: f64,
    pub std_error: f64,
}

/// By hand. A decision that is no choice, or as good as never comes up, has none.
pub type DecisionFigures = Vec<HandFigures>;

/// Some plays, measured.
pub struct Measured {
    /// By their numbers.
    pub decisions: Vec<DecisionFigures>,
    /// Likewise, whether it comes up only if an earlier seat does what none of its hands should.
    pub needs_a_slip: Vec<bool>,
    /// By seat, over the decisions that are not fixed.
    pub regrets: Vec<f64>,
}

pub struct ShoveGame<'a> {
    rules: &'a ShoveRules,
    /// Laid out as the plays are.
    fixed: &'a [Vec<Option<f64>>],
    /// The regret to reach, in big blinds.
    precision: f64,
    seed: u64,
    control: &'a Control,
    showdowns: &'static [[Showdown; HANDS]],
    /// Two seats need none.
    sampler: Option<Sampler<'a>>,
    /// By decision, the deals of the latest steps.
    recent: Mutex<Vec<GainSums>>,
    outcomes: Pool<Outcomes>,
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<'a> ShoveGame<'a> {
    /// In big blinds.
    pub const USUAL_PRECISION: f64 = 0.005;

    pub fn new(
        rules: &'a ShoveRules,
        fixed: &'a [Vec<Option<f64>>],
        precision: f64,
        seed: u64,
        control: &'a Control,
    ) -> Self {
        Self {
            rules,
            fixed,
            precision,
            seed,
            control,
            showdowns: showdowns(control),
            sampler: (rules.seats() > 2).then(|| Sampler::new(rules, AgainstHand::all(control))),
            recent: Mutex::new(vec![GainSums::NONE; Decision::all(rules.seats()).count()]),
            outcomes: Pool::default(),
        }
    }

    /// Plays that are fit to learn from: the hands that do best against a strong one, and fewer the more seats are in.
    pub fn starting_plays(&self) -> Plays {
        let sizes: Vec<f64> = starting_hands().map(|hand| hand.size() as f64).collect();
        let equity_against = |own: usize, weights: &dyn Fn(usize) -> f64| {
            let mut equity = Moments::default();
            for (other, showdown) in self.showdowns[own].iter().enumerate() {
                equity.add_weighted(
                    showdown.wins + showdown.ties / 2.0,
                    showdown.deals * weights(other),
                );
            }
            equity.mean()
        };
        let against_any: Vec<f64> = (0..HANDS)
            .map(|own| equity_against(own, &|_| 1.0))
            .collect();
        let strengths: Vec<f64> = (0..HANDS)
            .map(|own| equity_against(own, &|other| f64::from(against_any[other] > 0.6)))
            .collect();
        let all: f64 = sizes.iter().sum();
        let share_above = |own: usize| {
            (0..HANDS)
                .filter(|&other| strengths[other] > strengths[own])
                .map(|other| sizes[other])
                .sum::<f64>()
                / all
        };
        let shares_above: Vec<f64> = (0..HANDS).map(share_above).collect();

        let mut plays = vec![Vec::new(); self.rules.seats()];
        for decision in Decision::all(self.rules.seats()) {
            let share = STARTING_SHARES[decision.after.len().min(STARTING_SHARES.len() - 1)];
            plays[decision.seat].extend(shares_above.iter().map(|&above| f64::from(above < share)));
        }
        plays
    }

    fn stream(&self, purpose: Purpose, number: u64, chunk: u64) -> RandomStream {
        RandomStream::new(self.seed, (purpose as u64) << 60 | number << 32 | chunk)
    }

    /// By decision. One that always comes up gets `deals`.
    fn sample(
        &self,
        sampler: &Sampler,
        dealer: &Dealer,
        deals: f64,
        purpose: Purpose,
        number: u64,
    ) -> Option<Vec<GainSums>> {
        let mut chunks: Vec<Vec<(Decision, u64)>> = vec![Vec::new()];
        let mut room = DEALS_PER_CHUNK;
        for decision in
            Decision::all(dealer.seats).filter(|&decision| self.rules.is_a_choice(decision))
        {
            let chance = dealer.rough_chance(decision);
            let mut wanted = if chance < RAREST {
                0
            } else {
                ((deals * chance.powf(SHARE_POWER)) as u64).max(MIN_DEALS)
            };
            while wanted > 0 {
                if room == 0 {
                    chunks.push(Vec::new());
                    room = DEALS_PER_CHUNK;
                }
                let taken = wanted.min(room);
                chunks.last_mut()?.push((decision, taken));
                (wanted, room) = (wanted - taken, room - taken);
            }
        }

        let sample_chunk = |chunk: u64| {
            let stream = &mut self.stream(purpose, number, chunk);
            Some(self.outcomes.with(|outcomes| {
                let sample = |&(decision, deals): &(Decision, u64)| {
                    (
                        decision,
                        self.control.backend.run(SampleGains {
                            sampler,
                            dealer,
                            decision,
                            deals,
                            outcomes,
                            stream,
                        }),
                    )
                };
                Vec::from_iter(chunks[chunk as usize].iter().map(sample))
            }))
        };
        let mut sums = vec![GainSums::NONE; Decision::all(dealer.seats).count()];
        let is_complete = self
            .control
            .in_order(chunks.len() as u64, sample_chunk, |sampled| {
                sampled
                    .iter()
                    .for_each(|(decision, more)| sums[decision.number()].merge(1.0, more));
                ControlFlow::Continue(())
            });
        is_complete.then_some(sums)
    }

    fn figures(dealer: &Dealer, sums: &[GainSums]) -> Vec<DecisionFigures> {
        let sizes: Vec<f64> = starting_hands().map(|hand| hand.size() as f64).collect();
        let of_decision = |(decision, sums): (Decision, &GainSums)| {
            let combos: f64 = sizes
                .iter()
                .zip(sums.live)
                .map(|(size, live)| size * f64::from(live))
                .sum();
            if combos == 0.0 {
                return Vec::new();
            }
            let per_combo =
                dealer.chance_per_kept(decision) * f64::from(sums.deals / sums.tries) / combos;
            let of_hand = |hand: usize| {
                let live = f64::from(sums.live[hand]);
                let [gain, square] = [&sums.gains, &sums.squares]
                    .map(|sums| f64::from(sums[hand]) / live.max(f64::MIN_POSITIVE));
                // A deal's combos of one hand mostly agree, and on average it leaves this share of them.
                let share_left = live / (LAYERS as f64 * f64::from(sums.deals));
                let samples = f64::from(sums.deals) * (1.0 + share_left) / 2.0;
                HandFigures {
                    chance: per_combo * sizes[hand] * live,
                    gain,
                    std_error: ((square - gain * gain).max(0.0) / samples).sqrt(),
                }
            };
            (0..HANDS).map(of_hand).collect()
        };
        Decision::all(dealer.seats)
            .zip(sums)
            .map(of_decision)
            .collect()
    }

    fn measured(&self, plays: &Plays, mut decisions: Vec<DecisionFigures>) -> Measured {
        let dealer = Dealer::new(plays, self.rules);
        let needs_a_slip: Vec<bool> = Decision::all(plays.len())
            .map(|decision| dealer.needs_a_slip(decision))
            .collect();
        let mut regrets = vec![0.0; plays.len()];
        for (decision, figures) in Decision::all(plays.len()).zip(&mut decisions) {
            if !self.rules.is_a_choice(decision) {
                figures.clear();
            } else if needs_a_slip[decision.number()] {
                continue;
            }
            let hands = plays[decision.seat][decision.hands()]
                .iter()
                .zip(&self.fixed[decision.seat][decision.hands()]);
            for (hand, (play, _)) in figures
                .iter()
                .zip(hands)
                .filter(|(_, (_, fixed))| fixed.is_none())
            {
                regrets[decision.seat] += hand.chance * (hand.gain.max(0.0) - play * hand.gain);
            }
        }
        Measured {
            decisions,
            needs_a_slip,
            regrets,
        }
    }

    /// The plays as the latest steps see them, which costs no deals.
    pub fn glance(&self, plays: &Plays) -> Measured {
        let decisions = match self.sampler {
            Some(_) => Self::figures(&Dealer::new(plays, self.rules), &locked(&self.recent)),
            None => heads_up::figures(self.rules, self.showdowns, plays).0,
        };
        self.measured(plays, decisions)
    }

    /// Each seat's value, to within the `margin`. With none, or once it is cancelled, they are rough.
    pub fn values(&self, plays: &Plays, margin: Option<f64>) -> Vec<Estimate> {
        let Some(sampler) = &self.sampler else {
            return heads_up::figures(self.rules, self.showdowns, plays)
                .1
                .map(Estimate::exact)
                .into();
        };
        let dealer = &Dealer::new(plays, self.rules);
        let sample_chunk = |chunk: u64| {
            let stream = &mut self.stream(Purpose::Values, 0, chunk);
            self.outcomes.with(|outcomes| {
                self.control.backend.run(SampleValues {
                    sampler,
                    dealer,
                    deals: HANDS_PER_CHUNK,
                    outcomes,
                    stream,
                })
            })
        };
        let mut sums: [Moments; PLAYERS] = sample_chunk(0);
        if let Some(margin) = margin {
            let mut chunks = 0;
            self.control.in_order(
                MAX_VALUE_CHUNKS,
                |chunk| Some(sample_chunk(chunk + 1)),
                |more| {
                    sums.iter_mut()
                        .zip(more)
                        .for_each(|(sums, more)| sums.merge(more));
                    chunks += 1;
                    let is_sharp = sums.iter().all(|sums| sums.estimate().margin() <= margin);
                    if chunks >= MIN_VALUE_CHUNKS && is_sharp {
                        ControlFlow::Break(())
                    } else {
                        ControlFlow::Continue(())
                    }
                },
            );
        }
        sums[..plays.len()].iter().map(Moments::estimate).collect()
    }

    /// Noise adds to a regret in proportion to one over the deals.
    fn effort(&self) -> f64 {
        (Self::USUAL_PRECISION / self.precision).clamp(0.1, 100.0)
    }
}

impl Choices for ShoveGame<'_> {
    type Assessment = Measured;

    fn turns(&self) -> Vec<Vec<usize>> {
        match self.sampler {
            Some(_) => vec![(0..self.rules.seats()).collect()],
            None => vec![vec![0], vec![1]],
        }
    }

    fn is_noisy(&self) -> bool {
        self.sampler.is_some()
    }

    fn roundings(&self) -> &'static [Rounding] {
        match self.sampler {
            Some(_) => &[Rounding::Pure, Rounding::Percents],
            None => &[Rounding::Percents, Rounding::Millionths],
        }
    }

    fn pace(&self) -> (f64, u64) {
        // A table's decisions together get about as many deals as this many that always come up.
        let decisions = self.rules.seats().pow(2) as f64;
        match self.sampler {
            Some(_) => (
                decisions * DEALS_PER_STEP * self.effort() * SAMPLE_DEAL,
                STEPS_PER_ROUND,
            ),
            None => (HEADS_UP_STEP, HEADS_UP_ROUND),
        }
    }

    fn gains(&self, players: &[usize], plays: &Plays, step: u64) -> Option<Vec<Vec<f64>>> {
        let decisions = match &self.sampler {
            Some(sampler) => {
                let dealer = Dealer::new(plays, self.rules);
                let deals =
                    DEALS_PER_STEP * self.effort().sqrt() * (1.0 + step as f64 / STEPS_PER_GROWTH);
                let sums = self.sample(sampler, &dealer, deals, Purpose::Step, step)?;
                let kept = step as f32 / (step + 3) as f32;
                locked(&self.recent)
                    .iter_mut()
                    .zip(&sums)
                    .for_each(|(recent, sums)| recent.merge(kept, sums));
                Self::figures(&dealer, &sums)
            }
            None if self.control.cancel.is_cancelled() => return None,
            None => heads_up::figures(self.rules, self.showdowns, plays).0,
        };

        let mut gains: Vec<Vec<f64>> = plays.iter().map(|plays| vec![0.0; plays.len()]).collect();
        for (decision, figures) in Decision::all(plays.len()).zip(decisions) {
            for (gain, hand) in gains[decision.seat][decision.hands()]
                .iter_mut()
                .zip(figures)
            {
                *gain = hand.chance * hand.gain;
            }
        }
        Some(
            players
                .iter()
                .map(|&seat| std::mem::take(&mut gains[seat]))
                .collect(),
        )
    }

    fn assess(&self, plays: &Plays, round: u64) -> Option<Measured> {
        let Some(sampler) = &self.sampler else {
            return Some(self.glance(plays));
        };
        let dealer = Dealer::new(plays, self.rules);
        let deals = DEALS_PER_ASSESSMENT * self.effort() * (1.0 + round as f64) / 2.0;
        let sums = self.sample(sampler, &dealer, deals, Purpose::Assessment, round)?;
        Some(self.measured(plays, Self::figures(&dealer, &sums)))
    }

    fn regret(&self, measured: &Measured) -> f64 {
        measured.regrets.iter().copied().fold(0.0, f64::max)
    }
}
