//! One hand, decision by decision, with the equities and the pot odds at each, and what `bet` and
//! `shove` need to take it further.

use serde::{Deserialize, Serialize};

use super::findings::{MomentText, ReviewStep};
use crate::betting::{ActionKind, Chips};
use crate::error::{ErrorKind, Result};
use crate::game::{Game, Street};
use crate::history::{Act, Moment, PlayedHand, SeatName, Step};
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

/// A bet between the last two players, as `bet` takes it. A raise is a bet on top of the call.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ReplayedBet {
    /// The bettor's range is first.
    pub spot: MomentText,
    /// Before the bet.
    pub pot: f64,
    /// As much of the bet as can be called.
    pub size: f64,
    /// Then what `bet` calls a check stands for a call.
    pub is_raise: bool,
}

impl ReplayedBet {
    /// The bet that is made at this step, or else the one that is faced there.
    pub fn at(steps: &[ReviewStep], place: usize) -> Option<Self> {
        let is_bet =
            |step: &ReviewStep| matches!(step.kind, Some(ActionKind::Bet | ActionKind::Raise));
        let bet = steps.get(..=place)?.iter().rposition(is_bet)?;
        let is_answer = |step: &&ReviewStep| {
            step.spot.players.len() == 2 && step.call > 0.0 && step.street == steps[bet].street
        };
        // Others may fold first, and only the answer tells how much of the bet can be called.
        let (later, answer) = steps
            .iter()
            .enumerate()
            .skip(bet + 1)
            .find(|(_, step)| is_answer(step))?;
        if later < place || steps[bet + 1..later].iter().any(is_bet) {
            return None;
        }

        let mut spot = answer.spot.clone();
        if spot.players.first() == answer.player.as_ref() {
            spot.players.reverse();
            spot.ranges.reverse();
        }
        let pot = Chips::from_units(answer.pot) - Chips::from_units(answer.call);
        Some(Self {
            spot,
            pot: pot.in_units(),
            size: answer.call,
            is_raise: steps[bet].call > 0.0,
        })
    }
}

/// A hand of hold'em before its first decision, as the options of `shove`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ReplayedTable {
    /// From the first to act to the big blind.
    pub stacks: Vec<f64>,
    /// The small blind and the big one.
    pub blinds: [f64; 2],
    /// What every player paid.
    pub ante: f64,
    /// What one player paid for the whole table.
    pub bb_ante: f64,
    /// The hero's place among the stacks, from 1, if they had a turn.
    pub player: Option<usize>,
    /// Likewise those who had come in before it, who are taken to be all in.
    pub after: Vec<usize>,
}

impl ReplayedTable {
    #[cfg(feature = "cli")]
    pub(crate) fn hero_decision(&self) -> Option<crate::engine::Decision> {
        Some(crate::engine::Decision {
            seat: self.player? - 1,
            after: self.after.iter().map(|place| place - 1).collect(),
        })
    }

    /// There is none unless every stack and position is known, and both blinds were at the table.
    pub(super) fn of(hand: &PlayedHand) -> Option<Self> {
        let record = &hand.record;
        let seated = hand
            .players()
            .map(|player| player.play.position.zip(player.stack));
        let mut seated: Vec<(SeatName, f64)> = seated.collect::<Option<_>>()?;
        seated.sort_by_key(|&(seat, _)| seat);
        if record.game != Game::Holdem || !seated.iter().any(|&(seat, _)| seat == SeatName::Sb) {
            return None;
        }

        let antes: Vec<Chips> = (record.acts.iter())
            .filter_map(|recorded| match recorded.act {
                Act::Ante(amount) => Some(amount),
                _ => None,
            })
            .collect();
        let ante = antes.iter().max().map_or(0.0, |ante| ante.in_units());
        let is_for_table = antes.len() == 1;
        let blinds = record.blinds();
        let small = if blinds.small > Chips::ZERO {
            blinds.small
        } else {
            blinds.big.part(2)
        };
        let place_of = |player: usize| {
            let is_theirs =
                |&(seat, _): &(SeatName, f64)| hand.plays[player].position == Some(seat);
            Some(seated.iter().position(is_theirs)? + 1)
        };
        let steps = &hand.replay.steps;
        let turn = steps
            .iter()
            .position(|step| Some(step.player) == record.hero() && step.street == Street::Preflop);
        let earlier = steps[..turn.unwrap_or(0)]
            .iter()
            .filter(|step| step.kind.pays());
        let player = turn.and_then(|turn| place_of(steps[turn].player));
        Some(Self {
            // A straddle can change the order of play.
            after: earlier
                .filter_map(|step| place_of(step.player))
                .filter(|&place| Some(place) < player)
                .collect(),
            player,
            stacks: seated.into_iter().map(|(_, stack)| stack).collect(),
            blinds: [small, blinds.big].map(Chips::in_units),
            ante: if is_for_table { 0.0 } else { ante },
            bb_ante: if is_for_table { ante } else { 0.0 },
        })
    }
}
