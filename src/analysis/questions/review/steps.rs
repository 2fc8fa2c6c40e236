//! One hand, decision by decision, with the equities and the pot odds at each.

use super::findings::{ReviewStep, ReviewedHand};
use crate::analysis::context::Context;
use crate::analysis::report::Findings;
use crate::analysis::request::{Command, Request};
use crate::betting::ActionKind;
use crate::engine::Precision;
use crate::error::{ErrorKind, Result};
use crate::history::{HandRecord, Moment, Replay, Step};

const SEED: u64 = 1;

/// The equities at a moment, by the record's players.
#[derive(Clone, Default)]
struct Equities {
    by_player: Vec<(usize, f64)>,
    std_error: f64,
}

pub fn steps_of(
    record: &HandRecord,
    row: &ReviewedHand,
    context: &Context,
) -> Result<Vec<ReviewStep>> {
    let replay = Replay::of(record);
    let place_in_row = |player: usize| {
        let name = record.players[player].name.as_str();
        row.players.iter().position(|listed| &*listed.name == name)
    };

    let mut in_hand: Vec<usize> = (0..record.players.len())
        .filter(|&player| replay.was_dealt_in[player])
        .collect();
    let mut latest = (Moment::default(), Equities::default());
    let mut steps = Vec::new();
    for decision in replay.steps.iter().map(Some).chain([None]) {
        let is_showdown = decision.is_none() && in_hand.len() > 1;
        let street = match decision {
            Some(decision) => decision.street,
            None if is_showdown => record.game.last_street(),
            None => replay.last_street(record.game),
        };
        let moment = Moment::on_street(record, in_hand.clone(), street);
        if moment != latest.0 {
            latest = (moment.clone(), equities_at(&moment, context)?);
        }

        let mut equities = vec![None; row.players.len()];
        for &(player, equity) in &latest.1.by_player {
            if let Some(place) = place_in_row(player) {
                equities[place] = Some(equity);
            }
        }
        let pot = decision.map_or(row.pot, |decision| decision.pot.in_units());
        let call = decision.map_or(0.0, |decision| decision.to_call.in_units());
        let ending = if is_showdown {
            "showdown"
        } else {
            "no showdown"
        };
        steps.push(ReviewStep {
            street: street.to_string(),
            player: decision
                .and_then(|decision| place_in_row(decision.player))
                .map(|place| place + 1),
            action: decision.map_or(ending.to_owned(), in_words),
            pot,
            call,
            break_even: (call > 0.0).then(|| call / (pot + call)),
            equities,
            std_error: latest.1.std_error,
            row_to_act: moment
                .players
                .iter()
                .position(|&player| Some(player) == decision.map(|decision| decision.player))
                .unwrap_or(0),
            moment,
            is_aggressive: decision.is_some_and(|decision| {
                matches!(decision.kind, ActionKind::Bet | ActionKind::Raise)
            }),
        });

        if let Some(fold) = decision.filter(|decision| decision.kind == ActionKind::Fold) {
            in_hand.retain(|&player| player != fold.player);
        }
    }
    Ok(steps)
}

fn in_words(step: &Step) -> String {
    let action = match step.kind {
        ActionKind::Fold => "folds".to_owned(),
        ActionKind::Check => "checks".to_owned(),
        ActionKind::Call => format!("calls {}", step.paid),
        ActionKind::Bet => format!("bets {}", step.paid),
        ActionKind::Raise => format!("raises to {}", step.total),
    };
    if step.is_all_in {
        action + ", all in"
    } else {
        action
    }
}

/// There are none for a moment that cannot be dealt, such as one with more players than a table has.
fn equities_at(moment: &Moment, context: &Context) -> Result<Equities> {
    if let [winner] = moment.players[..] {
        return Ok(Equities {
            by_player: vec![(winner, 1.0)],
            std_error: 0.0,
        });
    }

    let mut request = Request::new(Command::Simulate, &moment.ranges);
    request.game = Some(moment.game);
    request.board.clone_from(&moment.board);
    request.board2 = moment.board2.clone().unwrap_or_default();
    request.dead.clone_from(&moment.dead);
    request.precision = Some(100.0 * Precision::DEFAULT.headline);
    request.auto = true;
    request.seed = Some(SEED);
    request.threads = Some(context.control.threads);

    let report = context
        .calculator
        .run_with(&request, &context.control.cancel, |_| {});
    context.fail_if_cancelled()?;
    match report.map(|report| report.findings) {
        Ok(Findings::Simulate(simulation)) => {
            let players = simulation.players.iter();
            Ok(Equities {
                by_player: moment
                    .players
                    .iter()
                    .copied()
                    .zip(players.clone().map(|player| player.equity))
                    .collect(),
                std_error: players.map(|player| player.std_error).fold(0.0, f64::max),
            })
        }
        Err(error) if error.kind() != ErrorKind::Input => Err(error),
        Ok(_) | Err(_) => Ok(Equities::default()),
    }
}
