//! A request that is ready to be answered: the options that commands share have been read from it.

use std::cell::OnceCell;
use std::sync::Arc;
use std::time::Instant;

use super::calculator::Calculator;
use super::command::Command;
use super::options::{Request, RequestOption};
use super::report::{Findings, Report};
use super::spot_text::{ReadSpot, SpotReader, SpotText};
use super::{other_commands, query, table};
use crate::engine::{Cancel, Goal, Precision, Stop};
use crate::error::{Error, Result};
use crate::game::{Game, Street};
use crate::questions::Question;
use crate::questions::bet::Strategies;
use crate::questions::breakdown::EquityByClass;
use crate::questions::equity::Equities;
use crate::questions::hands::EquityByHand;
use crate::questions::review::moment_in_file;
use crate::questions::rollout::ROLLOUT_GAME;
use crate::questions::rules::DecidedHands;
use crate::range::{Ordering, TableSize};
use crate::spot::{
    BindOptions, BoundSpot, Context, Notes, Reporter, Run, Seat, Snapshot, SnapshotWatch, Spot,
};

/// A report, whole or so far, with the typed answer behind it.
#[derive(Clone)]
#[cfg_attr(
    not(feature = "tui"),
    expect(dead_code, reason = "only the app reads them")
)]
pub struct Update {
    pub report: Report,
    pub detail: Detail,
    /// Whether it is a sample that stands in for a count which goes on.
    pub is_preview: bool,
}

/// The typed answers that know more than their findings.
#[derive(Clone)]
#[cfg_attr(
    not(feature = "tui"),
    expect(dead_code, reason = "only the app reads them")
)]
pub enum Detail {
    None,
    Equities(Equities),
    Hands(EquityByHand),
    Classes(Vec<EquityByClass>),
    Rules(DecidedHands),
    Bet(Arc<Strategies>),
}

/// Is shown the report so far, about ten times a second.
pub type Watch<'a> = Option<&'a mut (dyn FnMut(Update) + Send)>;

/// What the app asks of a run beyond the options of a request.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Adjustments {
    /// The earlier street to take the spot back to.
    pub as_of: Option<Street>,
    /// Breaks each range down as it was before this street's filter.
    pub before_filters: bool,
    /// Holds rows to the default precision, however fine that of the headline is.
    pub keeps_row_precision: bool,
    /// Has a long exact run report sampled estimates until it ends, for a tenth more work.
    pub wants_previews: bool,
    /// Keeps a review's hands for the next one of the same files.
    pub keeps_hands_read: bool,
}

/// A request on its way to a report.
///
/// The app takes the two steps apart: it shows how each field [was read](Self::read_spot) at once,
/// even when the question then fails or takes long to [`answer`](Self::answer).
pub struct PreparedRequest<'a> {
    pub(super) calculator: &'a Calculator,
    pub(super) request: &'a Request,
    pub(super) context: Context,
    pub(super) adjustments: Adjustments,
    /// What came up in preparing it.
    notes: Notes,
    started: Instant,
    spot: OnceCell<ReadSpot>,
}

impl<'a> PreparedRequest<'a> {
    pub fn new(calculator: &'a Calculator, request: &'a Request, cancel: &Cancel) -> Result<Self> {
        let started = Instant::now();
        request.check()?;
        let defaults = &calculator.defaults;
        let usual_game = match request.command {
            Command::Rollout => ROLLOUT_GAME,
            Command::Shove => Game::Holdem,
            _ => defaults.game,
        };
        let run = Run {
            seed: request.seed,
            threads: request.threads.or(defaults.threads),
            ..Run::default()
        };
        let mut prepared = Self {
            calculator,
            request,
            context: Context {
                syntax: request.syntax,
                ..run
                    .cancel(cancel)
                    .context(request.game.unwrap_or(usual_game))?
            },
            adjustments: Adjustments::default(),
            notes: Notes::default(),
            started,
            spot: OnceCell::new(),
        };
        prepared.take_spot_of_history()?;

        // No command takes both: `rules` analyses a `file`, and the others use the names in `rules`.
        if let Some(path) = request.file.as_ref().or(request.rules.as_ref()) {
            prepared.context.rules =
                calculator.rule_file(path, &request.with, prepared.context.game)?;
        }
        Ok(prepared)
    }

    #[cfg(feature = "tui")]
    pub fn adjusted(mut self, adjustments: Adjustments) -> Self {
        self.context.wants_previews = adjustments.wants_previews;
        Self {
            adjustments,
            ..self
        }
    }

    /// Takes the game, the hands and the cards from the hand history that the request names, if any.
    fn take_spot_of_history(&mut self) -> Result<()> {
        let request = self.request;
        let Some(path) = &request.history else {
            if request.command == Command::Unroll && request.number.is_some() {
                return Err(
                    RequestOption::Number.error("picks a hand of a history, and there is none")
                );
            }
            return Ok(());
        };
        let has_board = !request.board.is_empty() || !request.board2.is_empty() || request.double;
        if !request.ranges.is_empty() || has_board || request.game.is_some() {
            return Err(RequestOption::History
                .error("gives the game, the ranges and the board, so leave those out"));
        }

        let moment = moment_in_file(path, request.number, &self.context.control.cancel)?;
        moment
            .notices
            .iter()
            .for_each(|notice| self.notes.notice(notice));
        self.context.game = moment.game;
        let mut spot = Spot::of_moment(&moment)?;
        if !request.dead.is_empty() {
            let typed = self
                .text_reader()
                .spot(&self.spot_text(), BindOptions::default());
            (spot.dead, spot.dead_text) = (typed.readings.dead?, typed.spot.dead_text);
        }
        self.take_stacks(&mut spot);
        let readings = spot.readings(self.bind_options(), &self.context);
        self.spot = ReadSpot { spot, readings }.into();
        Ok(())
    }

    fn take_stacks(&self, spot: &mut Spot) {
        let request = self.request;
        // A rule file's stacks are those of its table.
        if !request.stacks.is_empty() && request.command != Command::Rules {
            spot.stacks.clone_from(&request.stacks);
            spot.dead_money = 0.0;
        }
        spot.dead_money = request.pot.unwrap_or(spot.dead_money);
    }

    pub(super) fn text_reader(&self) -> SpotReader<'a> {
        SpotReader {
            ordering_file: self.request.ordering.as_deref(),
            street: self.request.street.unwrap_or(Street::Flop),
            ..self.calculator.text_reader(self.context.clone())
        }
    }

    pub(super) fn spot_text(&self) -> SpotText<'a> {
        let request = self.request;
        let has_two_boards = request.double || !request.board2.trim().is_empty();
        SpotText {
            ranges: request.ranges.iter().map(String::as_str).collect(),
            board: &request.board,
            second_board: has_two_boards.then_some(&request.board2),
            dead: &request.dead,
            as_of: self.adjustments.as_of,
        }
    }

    fn bind_options(&self) -> BindOptions {
        BindOptions {
            keeps_board_order: self.request.command == Command::Unroll,
            waits_for_flop: self.request.command == Command::Flops,
        }
    }

    /// The spot, with each of its fields read on its own. The work is done once.
    pub fn read_spot(&self) -> &ReadSpot {
        self.spot.get_or_init(|| {
            let mut read = self
                .text_reader()
                .spot(&self.spot_text(), self.bind_options());
            self.take_stacks(&mut read.spot);
            read
        })
    }

    /// The spot, or the first fault in its fields. It must have at least `players` players.
    pub(super) fn bound_spot(&self, players: usize, notes: &mut Notes) -> Result<BoundSpot> {
        let spot = self.spot_with_dead_ends(players, notes)?;
        spot.check_filters()?;
        Ok(spot)
    }

    /// The same, though a filter may leave its range no hand.
    pub(super) fn spot_with_dead_ends(
        &self,
        players: usize,
        notes: &mut Notes,
    ) -> Result<BoundSpot> {
        // A faulty ordering file is an error even when no range has a percentage.
        if self.request.ordering.is_some() {
            self.ordering(self.request.table)?;
        }
        let ReadSpot { spot, readings } = self.read_spot();
        let spot = BoundSpot::new(spot, readings, notes)?;
        let plays_for_the_pot = [RequestOption::Call, RequestOption::Bet]
            .into_iter()
            .any(|option| self.request.command.accepts(option));
        if self.request.pot.is_some() && spot.all_in.is_none() && !plays_for_the_pot {
            return Err(RequestOption::Pot.error("is the dead money here, and needs stacks"));
        }
        if players > 1 && spot.shares_seventh_card() {
            notes.notice("the deck cannot give everyone a seventh card, so they share one");
        }
        if spot.seat_count() < players {
            let lacking = if players == 1 {
                "a range"
            } else {
                "two ranges or more; `random` is any hand"
            };
            return Err(Error::input(format!(
                "{} needs {lacking}",
                self.request.command.name()
            )));
        }
        Ok(spot)
    }

    pub fn ordering(&self, table: TableSize) -> Result<Arc<Ordering>> {
        self.text_reader().orderings().get(self.context.game, table)
    }

    /// The seat of the player to study.
    pub(super) fn studied_seat(&self, spot: &BoundSpot) -> Result<Seat> {
        self.request.seat(spot.seat_count())
    }

    /// The method that was asked for, if any.
    pub(super) fn asked_goal(&self) -> Result<Option<Goal>> {
        let mut goal = self.request.goal()?;
        if let Some(
            Goal::Auto(Stop::Precision(precision)) | Goal::Sampled(Stop::Precision(precision)),
        ) = &mut goal
            && self.adjustments.keeps_row_precision
        {
            precision.rows = precision.rows.max(Precision::DEFAULT.rows);
        }
        Ok(goal)
    }

    /// The method that was asked for, or else the one in the settings, or else the usual one.
    pub(super) fn goal(&self) -> Result<Goal> {
        Ok(self
            .asked_goal()?
            .or(self.calculator.defaults.goal)
            .unwrap_or(Goal::DEFAULT))
    }

    /// Runs the command that was asked for.
    pub fn answer(&self, watch: Watch) -> Result<Update> {
        self.request.check_names()?;
        let mut run = CommandRun {
            prepared: self,
            notes: self.notes.clone(),
            watch,
        };
        let notes = &mut run.notes;
        match self.request.command {
            Command::Simulate => run.simulate(),
            Command::Unroll => run.unroll(),
            Command::Count => run.count(),
            Command::List => run.list(),
            Command::Graph => run.graph(),
            Command::Rank => run.rank(),
            Command::Hands => run.hands(),
            Command::Next => run.next(),
            Command::Breakdown => run.breakdown(),
            Command::Flops => run.flops(),
            Command::Bet => run.bet(),
            Command::Icm => run.icm(),
            Command::Shove => run.shove(),
            Command::Rules => {
                let question = table::rules(self, notes)?;
                run.with_detail(question, |found| {
                    Ok((Findings::Rules(found.rules), Detail::Rules(found.hands)))
                })
            }
            Command::Match => table::match_of_files(self, notes)
                .and_then(|question| run.plain(question, Findings::Match)),
            Command::Query => {
                query::query(self, notes).and_then(|question| run.plain(question, Findings::Query))
            }
            Command::Ordering => other_commands::ordering(self, notes)
                .and_then(|question| run.plain(question, Findings::Ordering)),
            Command::Rollout => run.plain(other_commands::rollout(self)?, Findings::Rollout),
            Command::Review => run.plain(super::review::options(self)?, Findings::Review),
        }
    }
}

/// One command between its request and its report.
pub(super) struct CommandRun<'a, 'w> {
    pub prepared: &'a PreparedRequest<'a>,
    pub notes: Notes,
    watch: Watch<'w>,
}

impl CommandRun<'_, '_> {
    pub fn plain<Q: Question>(
        self,
        question: Q,
        findings: impl Fn(Q::Answer) -> Findings + Sync,
    ) -> Result<Update> {
        self.with_detail(question, |answer| Ok((findings(answer), Detail::None)))
    }

    /// Runs the question. `convert` is given each answer so far, and the last.
    pub fn with_detail<Q: Question>(
        self,
        question: Q,
        convert: impl Fn(Q::Answer) -> Result<(Findings, Detail)> + Sync,
    ) -> Result<Update> {
        let PreparedRequest {
            context,
            started,
            request,
            ..
        } = self.prepared;
        let to_update = |snapshot: Snapshot<Q::Answer>| {
            let (findings, detail) = convert(snapshot.findings)?;
            let report = Report {
                schema: Report::SCHEMA,
                game: findings.own_game().unwrap_or(context.game),
                findings,
                names: request.names.clone(),
                orderings: snapshot.notes.orderings,
                notices: snapshot.notes.notices,
                complete: snapshot.complete,
                progress: snapshot.progress,
                seconds: started.elapsed().as_secs_f64(),
            };
            Ok(Update {
                report,
                detail,
                is_preview: snapshot.is_preview,
            })
        };

        let mut show = self
            .watch
            .map(|watch| move |snapshot| to_update(snapshot).into_iter().for_each(&mut *watch));
        let show = show.as_mut().map(|show| show as SnapshotWatch<Q::Answer>);
        let mut reporter = Reporter::new(self.notes, *started, show);
        let answer = question.run(context, &mut reporter)?;
        to_update(reporter.finish(answer))
    }
}
