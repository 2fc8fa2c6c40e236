//! The options of `rollout` and `ordering`, neither of which has a spot.

use super::options::{Request, RequestOption};
use super::prepared::PreparedRequest;
use crate::cards::{Card, CardSet, read_cards};
use crate::engine::{BoardPick, Estimator, Precision, Stop};
use crate::error::{Error, Field, Result};
use crate::questions::ordering::{OrderingOptions, OrderingSource};
use crate::questions::rollout::{
    OneHandOptions, ROLLOUT_GAME, RolloutOptions, StudyOptions, opponent_models,
};
use crate::spot::{Notes, ORDERING_SEED, PackedOrderings, ordering_name};
use crate::{limits, text};

/// Players at a rollout's table.
pub const DEFAULT_ROLLOUT_PLAYERS: usize = 5;

/// Hands in a rollout's study.
pub const DEFAULT_ROLLOUT_HANDS: u64 = 500;

/// The numbers of deals behind the estimates of a rollout's study.
pub const DEFAULT_ROLLOUT_DEALS: [u64; 3] = [20, 100, 200];

pub fn rollout(prepared: &PreparedRequest) -> Result<RolloutOptions> {
    if prepared.context.game != ROLLOUT_GAME {
        return Err(RequestOption::Game.error("a rollout is always three-card hold'em"));
    }

    let request = &prepared.request;
    let players = request.players.unwrap_or(DEFAULT_ROLLOUT_PLAYERS);
    if !(2..=limits::ROLLOUT_PLAYERS).contains(&players) {
        let message = format!(
            "must be from 2 to {}, as the deck has three cards for no more; it is {players}",
            limits::ROLLOUT_PLAYERS
        );
        return Err(RequestOption::Players.error(message));
    }

    let models = opponent_models(request.opponents);
    if request.hole.is_empty() && request.board.is_empty() {
        study(request, players, models).map(RolloutOptions::Study)
    } else {
        one_hand(request, players, models).map(RolloutOptions::OneHand)
    }
}

fn study(request: &Request, players: usize, models: &[BoardPick]) -> Result<StudyOptions> {
    if request.trials.is_some() {
        let message = "applies to one hand; a study takes hands and deals";
        return Err(RequestOption::Trials.error(message));
    }

    let hands = request.hands.unwrap_or(DEFAULT_ROLLOUT_HANDS);
    let hands = RequestOption::Hands.bounded(hands, limits::ROLLOUT_HANDS)?;
    if request.rows && hands > limits::ROLLOUT_ROWS {
        let most = text::grouped(limits::ROLLOUT_ROWS);
        return Err(RequestOption::Rows.error(format!("are kept for at most {most} hands")));
    }

    let deal_counts = read_deal_counts(&request.deals)?;
    let mut estimators = Vec::new();
    for &model in models {
        for &deals in &deal_counts {
            estimators.push(Estimator { deals, pick: model });
        }
    }
    Ok(StudyOptions {
        players,
        hands,
        estimators,
        keeps_rows: request.rows,
        shows_percents: request.percents,
    })
}

fn read_deal_counts(asked: &[u64]) -> Result<Vec<u16>> {
    if asked.len() > limits::ROLLOUT_DEAL_COUNTS {
        let message = format!("takes at most {} numbers", limits::ROLLOUT_DEAL_COUNTS);
        return Err(RequestOption::Deals.error(message));
    }

    let counts = if asked.is_empty() {
        &DEFAULT_ROLLOUT_DEALS
    } else {
        asked
    };
    let mut checked = Vec::new();
    for &deals in counts {
        RequestOption::Deals.bounded(deals, limits::ROLLOUT_DEALS.into())?;
        checked.push(deals as u16);
    }
    Ok(checked)
}

fn one_hand(
    request: &Request,
    players: usize,
    models: &'static [BoardPick],
) -> Result<OneHandOptions> {
    if request.hands.is_some() || request.rows || request.deals.len() > 1 {
        let message = "one hand takes no hands, no rows and at most one number of deals";
        return Err(RequestOption::Hole.error(message));
    }

    if request.percents {
        return Err(RequestOption::Percents.error("applies to a study, and not to one hand"));
    }

    let hole_field = Field::Option(RequestOption::Hole.name());
    let hole = read_exactly(ROLLOUT_GAME.hole_cards(), &request.hole, hole_field)?;
    let board = read_exactly(ROLLOUT_GAME.board_cards(), &request.board, Field::Board)?;
    if let Some(card) = (CardSet::from(&hole[..]) & CardSet::from(&board[..]))
        .iter()
        .next()
    {
        return Err(RequestOption::Hole.error(format!("{card} is on the board too")));
    }

    let trials = match (request.trials, request.deals.first()) {
        (Some(trials), _) => RequestOption::Trials.bounded(trials, limits::TRIALS)?,
        (None, Some(&deals)) => RequestOption::Deals.bounded(deals, limits::TRIALS)?,
        (None, None) => Stop::Precision(Precision::DEFAULT).expected_trials(0),
    };
    Ok(OneHandOptions {
        players,
        models,
        hole,
        board,
        trials,
    })
}

/// The cards of a field that must hold just so many.
fn read_exactly(count: usize, source: &str, field: Field) -> Result<Vec<Card>> {
    let error = match read_cards(source) {
        Ok(cards) if cards.len() == count => return Ok(cards),
        Ok(cards) => {
            let message = format!("needs {count} cards, and has {}", cards.len());
            Error::at(0..source.len(), message)
        }
        Err(error) => error,
    };
    Err(error.in_text(field, source))
}

pub fn ordering(prepared: &PreparedRequest, notes: &mut Notes) -> Result<OrderingOptions> {
    let request = &prepared.request;
    let game = prepared.context.game;
    let table = request.table;

    let source = if request.generate {
        if request.ordering.is_some() {
            let message =
                "a generated ordering starts from no file; give only one of ordering and generate";
            return Err(RequestOption::Ordering.error(message));
        }
        // With no options given, the evolution repeats the one behind the built-in ordering.
        let built_in = PackedOrderings::of(game)?;
        let trials = request.trials.unwrap_or(built_in.trials);
        notes.used_ordering(&ordering_name(game, table));
        OrderingSource::Evolved {
            trials: RequestOption::Trials.bounded(trials, limits::TRIALS)?,
            seed: request.seed.unwrap_or(ORDERING_SEED),
        }
    } else {
        if request.trials.is_some() {
            let message = "applies only when an ordering is generated";
            return Err(RequestOption::Trials.error(message));
        }
        let ordering = prepared.ordering(table)?;
        notes.used_ordering(ordering.name());
        OrderingSource::Existing(ordering)
    };
    Ok(OrderingOptions { table, source })
}
