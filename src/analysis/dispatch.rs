//! From a request to its analysis, and from that analysis's findings to a report.

use std::time::Instant;

use super::calculator::Calculator;
use super::prepared::PreparedRequest;
use super::questions::analysis::Analysis;
use super::questions::breakdown::BreakdownOptions;
use super::questions::count::CountOptions;
use super::questions::flops::FlopsOptions;
use super::questions::graph::GraphOptions;
use super::questions::hands::HandsOptions;
use super::questions::list::ListOptions;
use super::questions::matches::MatchOptions;
use super::questions::next::NextOptions;
use super::questions::ordering::OrderingOptions;
use super::questions::query::QueryOptions;
use super::questions::rank::RankOptions;
use super::questions::review::ReviewOptions;
use super::questions::rollout::RolloutOptions;
use super::questions::rules::RulesOptions;
use super::questions::simulate::SimulateOptions;
use super::questions::unroll::UnrollOptions;
use super::report::{Findings, Report};
use super::reporter::{Reporter, Snapshot, SnapshotWatch};
use super::request::{Command, Request};
use crate::engine::Cancel;
use crate::error::Result;
use crate::game::Game;

/// Is shown the report so far, about ten times a second.
type ReportWatch<'a> = &'a mut (dyn FnMut(Report) + Send);

impl Calculator {
    /// Answers a request.
    pub fn run(&self, request: &Request) -> Result<Report> {
        PreparedRequest::new(self, request, &Cancel::new())?.answer(None)
    }

    /// Answers a request, and shows `watch` the report so far about ten times a second.
    /// Once cancelled, it returns what it has, marked as incomplete.
    ///
    /// ```
    /// use flopwise::{Calculator, Cancel, Command, Request};
    /// let mut request = Request::new(Command::Simulate, ["TT", "random", "random"]);
    /// request.trials = Some(1_000_000_000_000);
    /// let cancel = Cancel::new();
    /// let report = Calculator::new().run_with(&request, &cancel, |_so_far| cancel.cancel())?;
    /// assert!(!report.complete);
    /// # Ok::<(), flopwise::Error>(())
    /// ```
    pub fn run_with(
        &self,
        request: &Request,
        cancel: &Cancel,
        mut watch: impl FnMut(Report) + Send,
    ) -> Result<Report> {
        PreparedRequest::new(self, request, cancel)?.answer(Some(&mut watch))
    }
}

impl PreparedRequest<'_> {
    /// Runs the analysis that was asked for.
    pub fn answer(&self, watch: Option<ReportWatch>) -> Result<Report> {
        match self.request.command {
            Command::Simulate => self.run::<SimulateOptions>(Findings::Simulate, watch),
            Command::Unroll => self.run::<UnrollOptions>(Findings::Unroll, watch),
            Command::Count => self.run::<CountOptions>(Findings::Count, watch),
            Command::List => self.run::<ListOptions>(Findings::List, watch),
            Command::Graph => self.run::<GraphOptions>(Findings::Graph, watch),
            Command::Rank => self.run::<RankOptions>(Findings::Rank, watch),
            Command::Ordering => self.run::<OrderingOptions>(Findings::Ordering, watch),
            Command::Rollout => self.run::<RolloutOptions>(Findings::Rollout, watch),
            Command::Rules => self.run::<RulesOptions>(Findings::Rules, watch),
            Command::Hands => self.run::<HandsOptions>(Findings::Hands, watch),
            Command::Next => self.run::<NextOptions>(Findings::Next, watch),
            Command::Breakdown => self.run::<BreakdownOptions>(Findings::Breakdown, watch),
            Command::Flops => self.run::<FlopsOptions>(Findings::Flops, watch),
            Command::Match => self.run::<MatchOptions>(Findings::Match, watch),
            Command::Review => self.run::<ReviewOptions>(Findings::Review, watch),
            Command::Query => self.run::<QueryOptions>(Findings::Query, watch),
        }
    }

    /// Reads the options of analysis `A` and runs it. Its findings go into this `variant` of [`Findings`].
    fn run<A: Analysis>(
        &self,
        variant: fn(A::Findings) -> Findings,
        watch: Option<ReportWatch>,
    ) -> Result<Report> {
        let mut notes = self.notes.clone();
        let options = A::read(self, &mut notes)?;

        let game = self.context.game;
        let started = self.started;
        let to_report = |snapshot| report(snapshot, variant, game, started);
        let mut show = watch.map(|watch| move |snapshot| watch(to_report(snapshot)));
        let show = show.as_mut().map(|show| show as SnapshotWatch<A::Findings>);

        let mut reporter = Reporter::new(notes, started, show);
        let findings = options.run(&self.context, &mut reporter)?;
        Ok(to_report(reporter.finish(findings)))
    }
}

fn report<F>(
    snapshot: Snapshot<F>,
    variant: fn(F) -> Findings,
    game: Game,
    started: Instant,
) -> Report {
    let findings = variant(snapshot.findings);
    Report {
        schema: Report::SCHEMA,
        game: findings.own_game().unwrap_or(game),
        findings,
        orderings: snapshot.notes.orderings,
        notices: snapshot.notes.notices,
        complete: snapshot.complete,
        progress: snapshot.progress,
        seconds: started.elapsed().as_secs_f64(),
        is_preview: snapshot.is_preview,
    }
}
