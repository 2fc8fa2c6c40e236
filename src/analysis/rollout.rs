//! The rollout command: its options, and the estimate for one typed hand.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use super::context::{Context, Reporter};
use super::request::{bad, bounded};
use super::{Condition, Findings, HandRow, MadeHand, Opponents, rollout_study};
use crate::cards::{CardSet, read_cards, spell};
use crate::engine::{BoardPick, chance_to_win};
use crate::error::{Error, Field, Result};
use crate::eval::best_high;
use crate::game::{Game, Making};
use crate::lanes::{RandomStream, WIDTH};
use crate::limits;

/// Players at the table, unless the request says.
pub const DEFAULT_ROLLOUT_PLAYERS: usize = 5;

/// Hands in a study, unless the request says.
pub const DEFAULT_ROLLOUT_HANDS: u64 = 500;

/// The numbers of deals behind a study's estimates, unless the request says.
pub const DEFAULT_ROLLOUT_DEALS: [u64; 3] = [20, 100, 200];

/// The result of `rollout`: a study, or one hand.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Rollout {
    /// Players at the table.
    pub players: usize,
    /// The seed.
    pub seed: u64,
    /// One for each opponent model and number of deals; empty for one hand.
    pub conditions: Vec<Condition>,
    /// Each hand of the study, when rows were asked for.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rows: Vec<HandRow>,
    /// The estimate for one typed hand.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hand: Option<OneHand>,
}

/// One typed hand on a full board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct OneHand {
    /// The three hole cards.
    pub hole: String,
    /// The five board cards.
    pub board: String,
    /// The two board cards that it plays.
    pub chosen: String,
    /// The five cards and their name.
    pub best: MadeHand,
    /// One for each opponent model.
    pub estimates: Vec<Estimate>,
}

/// A hand's chance of being strictly highest.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Estimate {
    /// The opponent model.
    pub opponents: Opponents,
    /// The deals behind it.
    pub trials: u64,
    /// From 0 to 1.
    pub estimate: f64,
    /// Its standard error.
    pub std_error: f64,
    /// Whether it is above 1 / players, to the nearest percent.
    pub stay: bool,
}

pub(super) fn stays(percent: u8, players: usize) -> bool {
    usize::from(percent) * players > 100
}

/// The two board cards that a hand plays, and the five cards that it makes.
pub(super) fn best_choice(hole: CardSet, board: CardSet) -> (String, MadeHand) {
    let best = best_high(Making::ThreeFromHole, hole, board).unwrap_or_default();
    (
        (best.cards.iter().copied().collect::<CardSet>() - hole).to_string(),
        MadeHand::of(best),
    )
}

pub(super) fn run(context: &Context, reporter: &mut Reporter) -> Result<Findings> {
    let request = &context.request;
    if context.game != Game::Holdem3 {
        return Err(bad("game", "a rollout is always three-card hold'em"));
    }
    let players = request.players.unwrap_or(super::DEFAULT_ROLLOUT_PLAYERS);
    if !(2..=limits::ROLLOUT_PLAYERS).contains(&players) {
        return Err(bad(
            "players",
            format!(
                "must be from 2 to {}, as the deck has three cards for no more; it is {players}",
                limits::ROLLOUT_PLAYERS
            ),
        ));
    }
    let models = [
        (Opponents::Random, BoardPick::Random),
        (Opponents::Best, BoardPick::Best),
    ];
    let models: Vec<(Opponents, BoardPick)> = models
        .into_iter()
        .filter(|model| [model.0, Opponents::Both].contains(&request.opponents))
        .collect();
    let rollout = Rollout {
        players,
        seed: context.seed,
        conditions: Vec::new(),
        rows: Vec::new(),
        hand: None,
    };
    match (
        request.hole.is_empty() && request.board.is_empty(),
        request.trials,
    ) {
        (true, Some(_)) => Err(bad(
            "trials",
            "applies to one hand; a study takes hands and deals",
        )),
        (true, None) => rollout_study::run(context, reporter, &rollout, &models),
        (false, _) if request.hands.is_some() || request.rows || request.deals.len() > 1 => {
            Err(bad(
                "hole",
                "one hand takes no hands, no rows and at most one number of deals",
            ))
        }
        (false, _) => one_hand(context, reporter, &rollout, &models),
    }
}

fn exactly(source: &str, count: usize, field: Field) -> Result<Vec<crate::cards::Card>> {
    let wrong = |found: usize| {
        Error::at(
            0..source.len(),
            format!("needs {count} cards, and has {found}"),
        )
    };
    let cards = read_cards(source).and_then(|cards| {
        if cards.len() == count {
            Ok(cards)
        } else {
            Err(wrong(cards.len()))
        }
    });
    cards.map_err(|error| error.in_text(field, source))
}

fn one_hand(
    context: &Context,
    reporter: &mut Reporter,
    rollout: &Rollout,
    models: &[(Opponents, BoardPick)],
) -> Result<Findings> {
    const DEALS: u64 = 1024;
    const CHUNK: u64 = DEALS * WIDTH as u64;
    let (request, control) = (&context.request, &context.control);
    let (hole_cards, board_cards) = (
        exactly(&request.hole, 3, Field::Option("hole"))?,
        exactly(&request.board, 5, Field::Board)?,
    );
    let (hole, board): (CardSet, CardSet) = (
        hole_cards.iter().copied().collect(),
        board_cards.iter().copied().collect(),
    );
    if let Some(card) = (hole & board).iter().next() {
        return Err(bad("hole", format!("{card} is on the board too")));
    }
    let trials = match (request.trials, request.deals.first()) {
        (None, Some(&deals)) => bounded("deals", deals, limits::TRIALS)?,
        (trials, _) => bounded(
            "trials",
            trials.unwrap_or(super::context::DEFAULT_TRIALS),
            limits::TRIALS,
        )?,
    };
    let (chosen, best) = best_choice(hole, board);
    let findings = |played: u64, wins: &[u64]| {
        let estimate = |(model, &wins): (&(Opponents, BoardPick), &u64)| {
            let estimate = wins as f64 / played.max(1) as f64;
            let (std_error, stay) = (
                (estimate * (1.0 - estimate) / played.max(1) as f64).sqrt(),
                stays((100.0 * estimate).round() as u8, rollout.players),
            );
            Estimate {
                opponents: model.0,
                trials: played,
                estimate,
                std_error,
                stay,
            }
        };
        let estimates = models.iter().zip(wins).map(estimate).collect();
        let hand = OneHand {
            hole: spell(&hole_cards),
            board: spell(&board_cards),
            chosen: chosen.clone(),
            best: best.clone(),
            estimates,
        };
        Findings::Rollout(Rollout {
            hand: Some(hand),
            ..rollout.clone()
        })
    };
    let work = |chunk: u64| {
        let size = CHUNK.min(trials - chunk * CHUNK);
        let wins = |&(_, choice): &(Opponents, BoardPick)| {
            // Whole batches first, and then one more deal in as many lanes as are left over.
            let parts = [(size / WIDTH as u64, WIDTH), (1, size as usize % WIDTH)]
                .into_iter()
                .zip(0..);
            let play = |((deals, lanes), part): ((u64, usize), u64)| {
                let stream = RandomStream::new(rollout.seed, 2 * chunk + part);
                let row = chance_to_win(
                    hole,
                    board,
                    rollout.players - 1,
                    (deals as u16, choice),
                    stream,
                    control.backend,
                );
                row.0[..lanes]
                    .iter()
                    .map(|&wins| u64::from(wins))
                    .sum::<u64>()
            };
            parts.map(play).sum::<u64>()
        };
        Some((size, models.iter().map(wins).collect::<Vec<u64>>()))
    };
    let (mut played, mut wins) = (0, vec![0; models.len()]);
    let complete = control.in_order(trials.div_ceil(CHUNK), work, |(size, more)| {
        played += size;
        wins.iter_mut()
            .zip(more)
            .for_each(|(wins, more)| *wins += more);
        reporter.offer(played as f64 / trials as f64, || findings(played, &wins));
        ControlFlow::Continue(())
    });
    reporter.reach(complete, played as f64 / trials as f64);
    Ok(findings(played, &wins))
}
