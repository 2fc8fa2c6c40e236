//! A request that is ready to be answered: the options that analyses share have been read from it.
//!
//! Only this module and each analysis's `read` look at a [`Request`]. All else takes typed options.

use std::borrow::Cow;
use std::cell::OnceCell;
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;
use std::time::Instant;

use super::calculator::Calculator;
use super::context::{Context, available_threads};
use super::defaults::ROLLOUT_GAME;
use super::history_file::moment_in_file;
use super::reporter::Notes;
use super::request::{Command, Request, RequestOption};
use super::spot::{Readings, Seat, Spot, SpotOptions};
use crate::engine::{Cancel, Control, Goal};
use crate::error::{Error, Result};
use crate::game::Street;
use crate::lanes::Backend;
use crate::range::{DealtRange, Ordering};

/// A fresh seed is short enough to type again.
const FRESH_SEEDS: Range<u64> = 1..1_000_000_000;

/// The fewest ranges that an analysis can work with.
#[derive(Clone, Copy)]
pub(super) enum RangesNeeded {
    None,
    One,
    Two,
}

/// A request on its way to a report.
///
/// The app takes the two steps apart: it shows the [`readings`](Self::readings) of the fields at
/// once, even when the analysis then fails or takes long to [`answer`](Self::answer).
pub struct PreparedRequest<'a> {
    /// As it was given, or with the spot of the hand history that it names.
    pub(super) request: Cow<'a, Request>,
    pub(super) context: Context<'a>,
    pub(super) spot_options: SpotOptions,
    /// What came up in preparing it.
    pub(super) notes: Notes,
    pub(super) started: Instant,
    readings: OnceCell<Readings>,
}

impl<'a> PreparedRequest<'a> {
    pub fn new(calculator: &'a Calculator, request: &'a Request, cancel: &Cancel) -> Result<Self> {
        let started = Instant::now();
        request.check()?;

        let mut notes = Notes::default();
        let request = match &request.history {
            Some(path) => Cow::Owned(with_spot_of_history(request, path, cancel, &mut notes)?),
            None if request.command == Command::Unroll && request.number.is_some() => {
                return Err(
                    RequestOption::Number.error("picks a hand of a history, and there is none")
                );
            }
            None => Cow::Borrowed(request),
        };
        Ok(Self {
            context: read_context(calculator, &request, cancel)?,
            spot_options: read_spot_options(&request),
            request,
            notes,
            started,
            readings: OnceCell::new(),
        })
    }

    /// Makes a long exact run report sampled estimates until it ends, for a tenth more work.
    pub fn with_previews(mut self) -> Self {
        self.context.wants_previews = true;
        self
    }

    /// The spot's fields, each read on its own. The work is done once.
    pub fn readings(&self) -> &Readings {
        self.readings
            .get_or_init(|| Readings::read(&self.context, &self.spot_options))
    }

    /// The spot, or the first fault in its fields.
    pub(super) fn spot(&self, needed: RangesNeeded, notes: &mut Notes) -> Result<Spot> {
        let spot = self.spot_with_dead_ends(needed, notes)?;
        spot.check_filters()?;
        Ok(spot)
    }

    /// The same, for an analysis that deals no cards and so cannot wait for a filter's street.
    pub(super) fn spot_as_it_stands(
        &self,
        needed: RangesNeeded,
        notes: &mut Notes,
    ) -> Result<Spot> {
        let spot = self.spot(needed, notes)?;
        for seat in spot.seats() {
            if let Some(range) = spot.dealt_range(seat) {
                return Err(spot.blame(seat, needs_its_street(range)));
            }
        }
        Ok(spot)
    }

    /// The spot, though a filter may leave its range no hand.
    pub(super) fn spot_with_dead_ends(
        &self,
        needed: RangesNeeded,
        notes: &mut Notes,
    ) -> Result<Spot> {
        let options = &self.spot_options;
        options.check_player_count()?;
        // A faulty ordering file is an error even when no range has a percentage.
        if options.ordering_file.is_some() {
            self.ordering()?;
        }

        let spot = Spot::new(self.context.game, options, self.readings(), notes)?;
        if matches!(needed, RangesNeeded::Two) && spot.shares_seventh_card() {
            notes.notice("the deck cannot give everyone a seventh card, so they share one");
        }
        let lacking = match (needed, spot.seat_count()) {
            (RangesNeeded::One, 0) => "a range",
            (RangesNeeded::Two, 0 | 1) => "two ranges or more; `random` is any hand",
            _ => return Ok(spot),
        };
        let command = self.request.command.name();
        Err(Error::input(format!("{command} needs {lacking}")))
    }

    /// The ordering for the size of table that was asked for.
    pub(super) fn ordering(&self) -> Result<Arc<Ordering>> {
        self.spot_options
            .ordering(&self.context, self.request.table)
    }

    /// The seat of the player to study.
    pub(super) fn studied_seat(&self, spot: &Spot) -> Result<Seat> {
        self.request.seat(spot.seat_count()).map(Seat::at)
    }

    /// The method that was asked for, or else the one in the settings, or else the usual one.
    pub(super) fn goal(&self) -> Result<Goal> {
        let asked = self.request.goal()?;
        let preferred = self.context.calculator.defaults.goal;
        Ok(asked.or(preferred).unwrap_or(Goal::DEFAULT))
    }
}

pub(super) fn needs_its_street(range: &DealtRange) -> String {
    let street = range.first_street();
    format!(
        "this needs the exact cards of {}; give them, or switch the filter off as ~{}(...)",
        street.in_words(),
        street.name()
    )
}

/// The request with the game, the ranges and the cards of the hand history at `path`.
fn with_spot_of_history(
    request: &Request,
    path: &Path,
    cancel: &Cancel,
    notes: &mut Notes,
) -> Result<Request> {
    let has_board = !request.board.is_empty() || !request.board2.is_empty() || request.double;
    if !request.ranges.is_empty() || has_board || request.game.is_some() {
        let message = "gives the game, the ranges and the board, so leave those out";
        return Err(RequestOption::History.error(message));
    }

    let moment = moment_in_file(path, request.number, cancel)?;
    for notice in &moment.notices {
        notes.notice(notice);
    }

    let mut filled = request.clone();
    filled.game = Some(moment.game);
    filled.ranges = moment.ranges;
    filled.board = moment.board;
    filled.board2 = moment.board2.unwrap_or_default();
    if filled.dead.is_empty() {
        filled.dead = moment.dead;
    }
    if filled.stacks.is_empty() && !moment.stacks.is_empty() {
        filled.stacks = moment.stacks;
        filled.pot.get_or_insert(moment.dead_money);
    }
    Ok(filled)
}

fn read_context<'a>(
    calculator: &'a Calculator,
    request: &Request,
    cancel: &Cancel,
) -> Result<Context<'a>> {
    let defaults = &calculator.defaults;
    let game = match request.game {
        Some(game) => game,
        None if request.command == Command::Rollout => ROLLOUT_GAME,
        None => defaults.game,
    };

    // No command takes both: `rules` analyses a `file`, and the others use the names in `rules`.
    let rules = match request.file.as_ref().or(request.rules.as_ref()) {
        Some(path) => calculator.rule_file(path, &request.with, game)?,
        None => Arc::default(),
    };

    let threads = request.threads.or(defaults.threads);
    let control = Control {
        cancel: cancel.clone(),
        threads: threads.unwrap_or_else(available_threads),
        backend: Backend::chosen()?,
    };
    let fresh_seed = || rand::random_range(FRESH_SEEDS);
    Ok(Context {
        calculator,
        game,
        syntax: request.syntax,
        control,
        seed: request.seed.unwrap_or_else(fresh_seed),
        given_seed: request.seed,
        rules,
        wants_previews: false,
    })
}

fn read_spot_options(request: &Request) -> SpotOptions {
    let has_two_boards = request.double || !request.board2.trim().is_empty();
    SpotOptions {
        ranges: request.ranges.clone(),
        board: request.board.clone(),
        second_board: has_two_boards.then(|| request.board2.clone()),
        dead: request.dead.clone(),
        street: request.street.unwrap_or(Street::Flop),
        ordering_file: request.ordering.clone(),
        keeps_board_order: request.command == Command::Unroll || request.cards_out.is_some(),
        cards_out: request.cards_out,
        words_wait_for_flop: request.command == Command::Flops,
    }
}
