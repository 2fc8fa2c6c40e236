//! The options of `shove`, and its run.

use super::findings::{Shove, ShoveDecision, ShoveHand, ShoveSeat};
use super::names::SeatNames;
use crate::engine::{
    Blinds, Decision, Estimate, Goal, Measured, STARTING_HANDS, Seats, ShoveGame, ShoveRules,
    Solved, Solver, Stop, starting_hands,
};
use crate::error::{Error, Field, Result};
use crate::game::{Game, Street};
use crate::questions::Question;
use crate::questions::figures::Method;
use crate::questions::icm::{Tournament, check_amounts};
use crate::spot::{Context, Notes, Range, Reporter, Run, Seat, Surroundings, check_stacks};
use crate::{CardSet, limits};

/// In big blinds.
const HEADS_UP_PRECISION: f64 = 0.0001;
/// Where two stacks have more big blinds than this, players would raise less than all in.
const DEEP_STACK: f64 = 20.0;
/// Rarer decisions are left out of the report.
const RAREST_REPORTED: f64 = 3e-7;

/// A hold'em table before the flop, at which each seat in turn goes all in or folds.
///
/// ```
/// use flopwise::{Accuracy, ShoveTable, Tournament};
/// let solved = ShoveTable::new(Tournament::new([10.0, 10.0])).solve(Accuracy::default())?;
/// // At ten big blinds the small blind shoves about 58% of its hands.
/// assert!((solved.decisions[0].share - 0.58).abs() < 0.01);
/// # Ok::<(), flopwise::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct ShoveTable {
    tournament: Tournament,
    blinds: Blinds,
    bounties: Vec<f64>,
    locks: Vec<Lock>,
}

#[derive(Clone, Debug)]
struct Lock {
    seat: Seat,
    after: Vec<Seat>,
    range: Range,
}

impl ShoveTable {
    /// The stacks run from the first to act to the big blind, before any blind or ante.
    /// The blinds start as a half and one, so that amounts are big blinds.
    pub fn new(tournament: Tournament) -> Self {
        let blinds = Blinds {
            small: 0.5,
            big: 1.0,
            ante: 0.0,
            big_blind_ante: 0.0,
        };
        Self {
            tournament,
            blinds,
            bounties: Vec::new(),
            locks: Vec::new(),
        }
    }

    /// Sets the blinds.
    pub fn blinds(mut self, small: f64, big: f64) -> Self {
        (self.blinds.small, self.blinds.big) = (small, big);
        self
    }

    /// Sets the ante that each seat pays.
    pub fn ante(mut self, ante: f64) -> Self {
        self.blinds.ante = ante;
        self
    }

    /// Sets the dead money that the big blind puts in, after its blind.
    pub fn big_blind_ante(mut self, ante: f64) -> Self {
        self.blinds.big_blind_ante = ante;
        self
    }

    /// Sets what is paid at once for busting each seat, in the units of the prizes.
    pub fn bounties(self, bounties: impl Into<Vec<f64>>) -> Self {
        Self {
            bounties: bounties.into(),
            ..self
        }
    }

    /// Fixes the hands with which a seat goes all in when these earlier seats are in. A weight is how often.
    pub fn lock(mut self, seat: Seat, after: &[Seat], range: impl Into<Range>) -> Self {
        self.locks.push(Lock {
            seat,
            after: after.to_vec(),
            range: range.into(),
        });
        self
    }

    /// Every seat's ranges. [`Accuracy::Within`](crate::Accuracy::Within) is each seat's regret, in big blinds.
    pub fn solve(&self, run: impl Into<Run>) -> Result<Shove> {
        let run = run.into();
        let precision = match run.accuracy.goal()? {
            Goal::Auto(_) => None,
            Goal::Sampled(Stop::Precision(precision)) => Some(precision.headline),
            Goal::Exact | Goal::Sampled(Stop::Trials(_)) => {
                return Err(Error::input(
                    "a table is solved to a regret; give the standard accuracy, or a margin",
                ));
            }
        };
        let context = run.context(Game::Holdem)?;
        ShoveOptions::new(self.clone(), precision, &context, &mut Notes::default())?
            .answer(&context)
    }

    /// The names of its seats, once it is known to be a table.
    pub(crate) fn checked_names(&self) -> Result<SeatNames> {
        let seats = self.tournament.stacks.len();
        if !(2..=limits::PLAYERS).contains(&seats) {
            let message = format!(
                "give a stack for each of 2 to {} seats, from the first to act to the big blind",
                limits::PLAYERS
            );
            return Err(Error::in_option("stacks", message));
        }
        self.tournament.check()?;
        let Blinds {
            small,
            big,
            ante,
            big_blind_ante,
        } = self.blinds;
        check_amounts("blinds", &[small])?;
        if check_stacks("blinds", &[big]).is_err() || small > big {
            return Err(Error::in_option(
                "blinds",
                "give the small blind and then the big one, as in 400,800",
            ));
        }
        check_amounts("ante", &[ante])?;
        check_amounts("bb-ante", &[big_blind_ante])?;
        check_amounts("bounties", &self.bounties)?;
        if !self.bounties.is_empty() && self.bounties.len() != seats {
            let message = format!(
                "give one for each of the {seats} seats, and not {}; {seats}x10 is 10 for all",
                self.bounties.len()
            );
            return Err(Error::in_option("bounties", message));
        }
        Ok(SeatNames(seats))
    }
}

pub struct ShoveOptions {
    table: ShoveTable,
    names: SeatNames,
    rules: ShoveRules,
    /// By seat, as the solver's plays are laid out.
    fixed: Vec<Vec<Option<f64>>>,
    /// In big blinds.
    precision: f64,
    /// The decision that is to be shown as a grid.
    shown: Option<Decision>,
}

impl ShoveOptions {
    /// `precision` is in big blinds.
    pub fn new(
        table: ShoveTable,
        precision: Option<f64>,
        context: &Context,
        notes: &mut Notes,
    ) -> Result<Self> {
        let names = table.checked_names()?;
        let stacks = &table.tournament.stacks;
        let rules = ShoveRules::new(
            stacks,
            table.blinds,
            table.tournament.payouts(),
            &table.bounties,
        );
        let mut fixed = vec![Vec::new(); stacks.len()];
        for decision in Decision::all(stacks.len()) {
            fixed[decision.seat]
                .extend([(!rules.is_a_choice(decision)).then_some(1.0); STARTING_HANDS]);
        }
        if stacks
            .iter()
            .filter(|&&stack| stack > DEEP_STACK * table.blinds.big)
            .count()
            > 1
        {
            notes.notice(format!("only all in or fold is considered, though with more than {DEEP_STACK} big blinds a smaller raise is often better"));
        }

        let usual = if stacks.len() == 2 {
            HEADS_UP_PRECISION
        } else {
            ShoveGame::USUAL_PRECISION
        };
        let locks = table.locks.clone();
        let mut options = Self {
            table,
            names,
            rules,
            fixed,
            precision: precision.unwrap_or(usual),
            shown: None,
        };
        for lock in &locks {
            options.add_lock(lock, context, notes)?;
        }
        Ok(options)
    }

    /// Names a decision for the report to show as a grid.
    pub fn showing(self, decision: Decision) -> Result<Self> {
        Ok(Self {
            shown: Some(self.choice(decision, "decision")?),
            ..self
        })
    }

    /// The decision with the seats that are always in, unless the seat then has nothing to decide.
    fn choice(&self, Decision { seat, after }: Decision, option: &'static str) -> Result<Decision> {
        let always_in = (0..seat).filter(|&other| self.rules.is_all_in_by_posting(other));
        let decision = Decision {
            seat,
            after: after.iter().chain(always_in).collect(),
        };
        if !self.rules.is_a_choice(decision) {
            let name = self.names.of_decision(decision);
            return Err(Error::in_option(
                option,
                format!("{name} has no decision, as it has nothing more to put in"),
            ));
        }
        Ok(decision)
    }

    fn add_lock(&mut self, lock: &Lock, context: &Context, notes: &mut Notes) -> Result<()> {
        if lock.seat.0 >= self.names.0 || lock.after.iter().any(|&other| other >= lock.seat) {
            return Err(Error::in_option(
                "lock",
                "a lock is for a seat of the table, after seats that act before it",
            ));
        }
        let decision = self.choice(
            Decision {
                seat: lock.seat.0,
                after: lock.after.iter().map(|seat| seat.0).collect(),
            },
            "lock",
        )?;
        let refuse = |message: String| {
            Err(Error::in_option(
                "lock",
                format!("{}: {message}", self.names.of_decision(decision)),
            ))
        };

        let field = Field::Option("lock");
        let reading = lock.range.read(
            Surroundings::bare(Street::Preflop, CardSet::EMPTY),
            &field,
            context,
        )?;
        notes.add_reading(&reading, &field);
        if reading.check_waits_for_no_street().is_err() {
            return refuse(
                "the decision is before the flop, so its range takes no filter".to_owned(),
            );
        }
        let range = Range::of(Game::Holdem, reading.hands);
        for (cell, fixed) in starting_hands().zip(&mut self.fixed[decision.seat][decision.hands()])
        {
            let weights: Vec<f64> = cell
                .combos()
                .into_iter()
                .map(|cards| range.weight_of(cards))
                .collect();
            if weights.iter().any(|&weight| weight != weights[0]) {
                return refuse(format!(
                    "all suits play alike here, so give all of {cell} one weight, as in {cell}:0.25"
                ));
            } else if weights[0] > 1.0 {
                return refuse(
                    "a weight is how often a hand goes all in, so it is at most 100%".to_owned(),
                );
            } else if fixed.replace(weights[0]).is_some() {
                return refuse("this decision is locked twice".to_owned());
            }
        }
        Ok(())
    }

    fn big_blind_value(&self) -> f64 {
        self.table.blinds.big * self.table.tournament.chip_value()
    }

    fn findings(
        &self,
        solved: &Solved<Measured>,
        measured: &Measured,
        values: &[Estimate],
        values_before: &[f64],
        seed: u64,
    ) -> Shove {
        let ShoveTable {
            tournament, blinds, ..
        } = &self.table;
        let method = Method::of(self.names.0 == 2);
        let seat = |seat: usize| ShoveSeat {
            seat: self.names.of(seat).to_owned(),
            stack: tournament.stacks[seat],
            posted: self.rules.posted(seat),
            value_before: values_before[seat],
            value: values[seat].mean,
            std_error: values[seat].std_error,
            regret: measured.regrets[seat],
            posted_all_in: self.rules.is_all_in_by_posting(seat),
        };
        let hand_names: Vec<String> = starting_hands().map(|hand| hand.to_string()).collect();
        let row = |decision: Decision| {
            let figures = &measured.decisions[decision.number()];
            let plays = &solved.plays[decision.seat][decision.hands()];
            let chance: f64 = figures.iter().map(|hand| hand.chance).sum();
            let hand = |hand: usize| ShoveHand {
                hand: hand_names[hand].clone(),
                play: plays[hand],
                gain: figures[hand].gain,
                std_error: figures[hand].std_error,
            };
            (chance >= RAREST_REPORTED).then(|| ShoveDecision {
                name: self.names.of_decision(decision),
                player: decision.seat + 1,
                after: Seats::iter(decision.after).map(|seat| seat + 1).collect(),
                locked: self.fixed[decision.seat][decision.hands().start].is_some(),
                chance: if measured.needs_a_slip[decision.number()] {
                    0.0
                } else {
                    chance.min(1.0)
                },
                share: (figures
                    .iter()
                    .zip(plays)
                    .map(|(hand, play)| hand.chance * play)
                    .sum::<f64>()
                    / chance)
                    .min(1.0),
                text: String::new(),
                hands: (0..STARTING_HANDS).map(hand).collect(),
            })
        };
        Shove {
            blinds: [blinds.small, blinds.big],
            ante: blinds.ante,
            bb_ante: blinds.big_blind_ante,
            prizes: tournament.prizes.clone(),
            field: tournament.field.len(),
            big_blind_value: self.big_blind_value(),
            method,
            seed: method.seed_used(seed),
            steps: solved.steps,
            seats: (0..self.names.0).map(seat).collect(),
            decisions: Decision::all(self.names.0).filter_map(row).collect(),
            decision: self.shown.map(|decision| self.names.of_decision(decision)),
        }
    }
}

impl Question for ShoveOptions {
    type Answer = Shove;

    fn run(self, context: &Context, reporter: &mut Reporter<Shove>) -> Result<Shove> {
        let game = ShoveGame::new(
            &self.rules,
            &self.fixed,
            self.precision,
            context.seed,
            &context.control,
        );
        let before = self.rules.values_before();
        let at_a_glance = |solved: &Solved<Measured>| {
            self.findings(
                solved,
                &game.glance(&solved.plays),
                &game.values(&solved.plays, None),
                &before,
                context.seed,
            )
        };
        let target = self.precision * self.big_blind_value();
        let solved = Solver::new(game.starting_plays(), &self.fixed).solve(
            &game,
            target,
            &mut |so_far, progress| {
                reporter.offer(progress, || at_a_glance(&so_far()));
            },
        );

        let mut shove = match &solved.assessment {
            Some(measured) => self.findings(
                &solved,
                measured,
                &game.values(&solved.plays, Some(target)),
                &before,
                context.seed,
            ),
            None => at_a_glance(&solved),
        };
        reporter.end_part(!context.is_cancelled(), solved.progress);
        if reporter.is_complete() && shove.regret() > self.precision {
            reporter
                .notes
                .notice("the solver stopped short of its precision, and the regret says how far");
        }
        for decision in &mut shove.decisions {
            decision.text = ShoveDecision::text_of(|hand| decision.hands[hand].play);
        }
        Ok(shove)
    }
}
