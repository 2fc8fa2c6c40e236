//! One request on its way to a report: what every analysis needs, and the pacing of partial reports.

use std::borrow::Cow;
use std::cell::OnceCell;
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

use super::spot::Readings;
use super::{Calculator, Command, Findings, History, Report, Request};
use super::{
    breakdown, count, graph, hands, list, next, ordering, rank, rollout, rules, simulate, unroll,
};
use crate::engine::{Cancel, Control, Goal, Outcome, Partition, Stop, Table, Tally};
use crate::error::{Field, Result};
use crate::game::Game;
use crate::lanes::Backend;
use crate::ppl::RuleFile;
use crate::range::Reading;
use crate::text;

/// Trials when a run is too costly to count and no method was given.
pub const DEFAULT_TRIALS: u64 = 600_000;

pub struct Context<'a> {
    pub(super) calculator: &'a Calculator,
    pub(super) request: Cow<'a, Request>,
    pub(super) game: Game,
    pub(super) control: Control,
    pub(super) seed: u64,
    pub(super) rules: Arc<RuleFile>,
    pub(super) readings: OnceCell<Readings>,
    notices: Vec<String>,
    started: Instant,
}

type Watch<'a> = Option<&'a mut (dyn FnMut(Report) + Send)>;

impl<'a> Context<'a> {
    pub fn all_threads() -> usize {
        static CORES: LazyLock<usize> =
            LazyLock::new(|| std::thread::available_parallelism().map_or(1, usize::from));
        *CORES
    }

    pub fn new(calculator: &'a Calculator, request: &'a Request, cancel: &Cancel) -> Result<Self> {
        let started = Instant::now();
        request.check()?;
        let (request, notices) = match &request.history {
            Some(path) => History::fill_in(request, path)
                .map(|(filled, notices)| (Cow::Owned(filled), notices))?,
            None => (Cow::Borrowed(request), Vec::new()),
        };
        let usual = if request.command == Command::Rollout {
            Game::Holdem3
        } else {
            calculator.defaults.game
        };
        let game = request.game.unwrap_or(usual);
        let threads = request
            .threads
            .or(calculator.defaults.threads)
            .unwrap_or_else(Self::all_threads);
        let rules = request
            .file
            .as_ref()
            .or(request.rules.as_ref())
            .map(|path| calculator.rule_file(path, game))
            .transpose()?;
        Ok(Self {
            control: Control {
                cancel: cancel.clone(),
                threads,
                backend: Backend::chosen()?,
            },
            // Short enough to type again.
            seed: request
                .seed
                .unwrap_or_else(|| rand::random_range(1..1_000_000_000)),
            rules: rules.unwrap_or_default(),
            readings: OnceCell::new(),
            calculator,
            request,
            game,
            notices,
            started,
        })
    }

    pub fn answer(&self, watch: Watch) -> Result<Report> {
        let (notices, orderings, due) = (
            self.notices.clone(),
            Vec::new(),
            self.started + Duration::from_millis(40),
        );
        let watch = watch.map(|watch| watch as _);
        let mut reporter = Reporter {
            game: self.game,
            notices,
            orderings,
            complete: true,
            progress: 1.0,
            started: self.started,
            due,
            watch,
        };
        let analysis = match self.request.command {
            Command::Simulate => simulate::run,
            Command::Unroll => unroll::run,
            Command::Count => count::run,
            Command::List => list::run,
            Command::Graph => graph::run,
            Command::Rank => rank::run,
            Command::Ordering => ordering::run,
            Command::Rollout => rollout::run,
            Command::Rules => rules::run,
            Command::Hands => hands::run,
            Command::Next => next::run,
            Command::Breakdown => breakdown::run,
        };
        let findings = analysis(self, &mut reporter)?;
        Ok(reporter.report(
            findings,
            reporter.complete,
            if reporter.complete {
                1.0
            } else {
                reporter.progress
            },
        ))
    }

    /// Runs the engine as part `stage.0` of `stage.1` equal parts of the work. `findings` turns a run so far into a partial report.
    pub(super) fn solve(
        &self,
        table: &Table,
        split: Option<&Partition>,
        stage: (usize, usize),
        reporter: &mut Reporter,
        findings: impl Fn(&Outcome) -> Findings + Sync,
    ) -> Result<Outcome> {
        let goal = self
            .request
            .goal()?
            .or(self.calculator.defaults.goal)
            .unwrap_or(Goal::Auto(Stop::Trials(DEFAULT_TRIALS)));
        let share = |outcome: &Outcome| (stage.0 as f64 + outcome.progress) / stage.1 as f64;
        let (threads, mut warned) = (self.control.threads.min(Self::all_threads()) as f64, false);
        let outcome = crate::engine::solve(
            table,
            split,
            goal,
            self.seed,
            &self.control,
            &mut |outcome| {
                if outcome.planned_seconds / threads > 120.0
                    && !std::mem::replace(&mut warned, true)
                {
                    reporter.notice(format!(
                        "an exact run takes roughly {} here; sampling takes a moment",
                        text::duration(outcome.planned_seconds / threads)
                    ));
                }
                reporter.offer(share(outcome), || findings(outcome));
            },
        )?;
        if outcome.acceptance < 0.005 {
            let how_often = match outcome.acceptance {
                ..1e-9 => "less than 1 try in a billion".to_owned(),
                share => format!(
                    "about 1 try in {}",
                    text::grouped((0.1 / share).round() as u64 * 10)
                ),
            };
            reporter.notice(format!(
                "these ranges fit together in {how_often}, which slows sampling"
            ));
        }
        let whole = &outcome.tallies.whole;
        if whole.effective_groups() < f64::min(Tally::FIRM_GROUPS, whole.groups as f64 / 5.0) {
            reporter.notice(
                "a few deals carry most of the weight, so the intervals may be too narrow; ask for more trials"
                    .to_owned(),
            );
        }
        reporter.reach(outcome.complete, share(&outcome));
        Ok(outcome)
    }
}

/// Gathers what goes into every report, and passes on partial ones.
pub(super) struct Reporter<'a> {
    game: Game,
    notices: Vec<String>,
    orderings: Vec<String>,
    pub complete: bool,
    progress: f64,
    started: Instant,
    due: Instant,
    watch: Watch<'a>,
}

impl Reporter<'_> {
    pub fn notice(&mut self, notice: String) {
        if !self.notices.contains(&notice) {
            self.notices.push(text::printable(&notice));
        }
    }

    pub fn used_ordering(&mut self, name: &str) {
        if !self.orderings.iter().any(|known| known == name) {
            self.orderings.push(name.to_owned());
        }
    }

    pub fn note_reading(&mut self, reading: &Reading, field: &Field) {
        reading
            .notices
            .iter()
            .for_each(|notice| self.notice(format!("{field}: {notice}")));
        reading
            .orderings
            .iter()
            .for_each(|name| self.used_ordering(name));
    }

    /// Records how far a part of the work got.
    pub fn reach(&mut self, complete: bool, progress: f64) {
        (self.complete, self.progress) = (self.complete && complete, progress);
    }

    /// Passes on a partial report, if one is due. Large ones come less often, so that they cost little of the run.
    pub fn offer(&mut self, progress: f64, findings: impl FnOnce() -> Findings) {
        let Some(now) = self
            .watch
            .is_some()
            .then(Instant::now)
            .filter(|now| *now >= self.due)
        else {
            return;
        };
        let report = self.report(findings(), false, progress);
        self.watch
            .iter_mut()
            .zip([report])
            .for_each(|(watch, report)| watch(report));
        self.due = now + Duration::from_millis(100).max(8 * now.elapsed());
    }

    fn report(&self, findings: Findings, complete: bool, progress: f64) -> Report {
        let (orderings, notices, seconds) = (
            self.orderings.clone(),
            self.notices.clone(),
            self.started.elapsed().as_secs_f64(),
        );
        Report {
            schema: 1,
            game: self.game,
            findings,
            orderings,
            notices,
            complete,
            progress,
            seconds,
        }
    }
}
