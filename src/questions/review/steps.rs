//! One hand, decision by decision, with the equities and the pot odds at each.

use super::findings::{MomentText, ReviewStep};
use crate::betting::ActionKind;
use crate::error::{ErrorKind, Result};
use crate::history::{Moment, PlayedHand, Step};
use crate::spot::{Context, Run, Seat, Spot};

const SEED: u64 = 1;

/// The equities at a moment, by the record's players.
#[derive(Clone, Default)]
struct MomentEquities {
    by_player: Vec<(usize, f64)>,
    std_error: f64,
}

pub fn steps_of(hand: &PlayedHand, context: &Context) -> Result<Vec<ReviewStep>> {
    let PlayedHand { record, replay, .. } = hand;
    let place_in_row = |player: usize| hand.dealt_in().position(|(listed, _)| listed == player);
    let mut in_hand: Vec<usize> = (0..record.players.len())
        .filter(|&player| replay.was_dealt_in[player])
        .collect();
    let mut latest = (Moment::default(), MomentEquities::default());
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

        let mut equities = vec![None; hand.dealt_in().count()];
        for &(player, equity) in &latest.1.by_player {
            if let Some(place) = place_in_row(player) {
                equities[place] = Some(equity);
            }
        }
        let pot = decision.map_or(hand.pot(), |decision| decision.pot.in_units());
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
            kind: decision.map(|decision| decision.kind),
            spot: MomentText {
                players: moment
                    .players
                    .iter()
                    .filter_map(|&player| Some(place_in_row(player)? + 1))
                    .collect(),
                ..MomentText::of(&moment)
            },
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
fn equities_at(moment: &Moment, context: &Context) -> Result<MomentEquities> {
    if let [winner] = moment.players[..] {
        return Ok(MomentEquities {
            by_player: vec![(winner, 1.0)],
            std_error: 0.0,
        });
    }
    let run = Run::default()
        .seed(SEED)
        .threads(context.control.threads)
        .cancel(&context.control.cancel);
    match Spot::of_moment(moment).and_then(|spot| spot.equity(run)) {
        Ok(equities) => Ok(MomentEquities {
            by_player: moment
                .players
                .iter()
                .zip(0..)
                .map(|(&player, seat)| (player, equities.of(Seat(seat))))
                .collect(),
            std_error: equities.tally.worst_error(),
        }),
        Err(error) if error.kind() == ErrorKind::Input => Ok(MomentEquities::default()),
        Err(error) => Err(error),
    }
}
