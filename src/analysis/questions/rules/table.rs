//! From the options to the hand that a file is asked about.

use crate::analysis::prepared::PreparedRequest;
use crate::analysis::questions::table_options::{
    read_players, read_settings, read_stacks, read_stakes,
};
use crate::analysis::reporter::Notes;
use crate::analysis::request::RequestOption;
use crate::betting::{Betting, Chips, Position, read_line};
use crate::cards::is_blank;
use crate::error::{Field, Result};
use crate::game::Street;
use crate::limits;
use crate::ppl::{DEFAULT_PLAYERS, DEFAULT_STACK, Scenario, Settings};

pub struct AskedTable {
    /// With the blinds posted, and nothing played.
    pub start: Betting,
    pub scenario: Scenario,
    /// Whether the user wrote the line, so that our earlier actions are theirs and not a guess.
    pub has_line: bool,
}

impl AskedTable {
    /// Without a line, the hand is on `street`.
    pub fn read(prepared: &PreparedRequest, street: Street, notes: &mut Notes) -> Result<Self> {
        let request = &prepared.request;
        let game = prepared.context.game;
        let has_line = !is_blank(&request.line);

        let given_players = read_players(request)?;
        let files = [&*prepared.context.rules];
        let settings = read_settings(
            request,
            given_players.unwrap_or(DEFAULT_PLAYERS),
            &files,
            notes,
        )?;
        let players = given_players
            .or(settings.players())
            .unwrap_or_else(|| players_needed(&settings));

        let given_stacks = read_stacks(request, players, stack_needed(&settings))?;
        let mut stacks = vec![Chips::ZERO; players];
        for (position, stack) in Position::in_preflop_order(players).zip(given_stacks) {
            stacks[position.0] = stack;
        }
        let start = Betting::new(read_stakes(request, &settings)?, stacks);

        let scenario = if has_line {
            let mut hand = start.clone();
            let field = Field::Option(RequestOption::Line.name());
            let us = read_line(&request.line, &mut hand)
                .map_err(|error| error.in_text(field, &request.line))?;
            Scenario::new(game, hand, us, settings)
        } else {
            let field = Field::Option(RequestOption::Set.name());
            Scenario::nearest(game, &start, street, settings)
                .map_err(|error| error.in_field(field))?
        };
        for contradiction in scenario.contradictions() {
            notes.notice(contradiction);
        }
        Ok(Self {
            start,
            scenario,
            has_line,
        })
    }
}

/// The usual table, or a larger one if the settings name a seat or a number of opponents beyond it.
fn players_needed(settings: &Settings) -> usize {
    let others = ["Seat", "Opponents", "StillToAct"]
        .into_iter()
        .filter_map(|name| settings.get(name));
    let most_others = others.fold(0.0, f64::max).min(limits::PLAYERS as f64);
    (most_others as usize + 1).clamp(DEFAULT_PLAYERS, limits::PLAYERS)
}

/// Deeper stacks than usual, if the settings have a bet that those could not make.
fn stack_needed(settings: &Settings) -> Option<f64> {
    let bet = settings.get("BetSize").or(settings.get("AmountToCall"))?;
    (bet > DEFAULT_STACK).then_some((2.0 * bet).min(limits::STACK))
}
