//! Equity after each possible next card, from one run.

use serde::{Deserialize, Serialize};

use super::context::{Context, Reporter};
use super::spot::Spot;
use super::{Findings, Simulation};
use crate::cards::{Card, CardSet, SuitMap};
use crate::engine::{CellKey, Outcome, Owner, Partition};
use crate::error::{Error, Field, Result};
use crate::eval::value_in;
use crate::game::Ranking;

/// The result of `next`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct NextCards {
    /// The player, counted from 1. In stud games the card is that player's.
    pub player: usize,
    /// The spot as it stands.
    #[serde(flatten)]
    pub simulation: Simulation,
    /// Aces first.
    pub cards: Vec<NextCard>,
    /// With all hands known and the player behind, the cards that end that.
    pub outs: Option<Vec<String>>,
}

/// One possible next card.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct NextCard {
    /// Such as `As`.
    pub card: String,
    /// The chance that it comes, given the ranges.
    pub chance: f64,
    /// Each player's equity after it.
    pub equities: Vec<f64>,
    /// Their standard errors; 0 when exact.
    pub std_errors: Vec<f64>,
}

/// Who gets the next card, and how many cards they are still to get.
fn receiver(spot: &Spot, seat: usize) -> Result<(Owner, usize)> {
    let on_board = |message: &str| Err(Error::input(message).in_field(Field::Board));
    match (
        spot.game.is_stud(),
        spot.ranges[seat].layout().cards(),
        spot.board.layout().cards(),
    ) {
        (true, 7, _) => Err(spot.blame(
            seat,
            "this hand has all seven cards, so there is no next card",
        )),
        (true, held, _) => Ok((Owner::seat(seat), 7 - held)),
        (false, _, 0) => {
            on_board("the next card needs a flop or a turn; before the flop, see the graph")
        }
        (false, _, 5) => on_board("there is no next card on the river"),
        (false, _, dealt) => Ok((Owner::BOARD, 5 - dealt)),
    }
}

/// Leading means the best made hand where only high counts, and otherwise the most equity.
fn outs(
    spot: &Spot,
    seat: usize,
    now: &Simulation,
    cards: &[(Card, NextCard)],
) -> Option<Vec<String>> {
    let hands: Vec<CardSet> = spot
        .ranges
        .iter()
        .map(|range| Some(range.only()?.cards()))
        .collect::<Option<_>>()?;
    let (game, board) = (spot.game, spot.exact_board()?);
    let leads = |card: CardSet, equities: &[f64]| {
        let value = |other: usize| match game.is_stud() && other != seat {
            true => value_in(game.making(), hands[other], board),
            false => value_in(game.making(), hands[other], board | card),
        };
        (0..hands.len()).all(|other| {
            if game.ranking() == Ranking::High && !game.is_split() {
                value(seat) >= value(other)
            } else {
                equities[seat] >= equities[other]
            }
        })
    };
    let behind = !leads(
        CardSet::EMPTY,
        &now.players
            .iter()
            .map(|player| player.equity)
            .collect::<Vec<_>>(),
    );
    behind.then(|| {
        cards
            .iter()
            .filter(|(card, next)| leads(CardSet::of(*card), &next.equities))
            .map(|(_, next)| next.card.clone())
            .collect()
    })
}

pub(super) fn run(context: &Context, reporter: &mut Reporter) -> Result<Findings> {
    let spot = context.spot(2, reporter)?;
    let (seat, seed, blank) = (
        context.request.seat(spot.ranges.len())?,
        context.seed,
        Simulation::blank(&spot, None),
    );
    let ((owner, to_come), mut table) = (receiver(&spot, seat)?, spot.table(context)?);
    let (maps, draws) = (table.symmetries(), vec![table.add_next_cards(owner, 1)]);
    let findings = |outcome: &Outcome| {
        let mut cards = Vec::new();
        for (class, cell) in outcome.tallies.cells_by_cards() {
            let (orbit, seats) = (SuitMap::orbit(&maps, class), 0..spot.ranges.len());
            let chance = cell.weight / outcome.tallies.whole.weight / orbit.len() as f64;
            for card in orbit.into_iter().flat_map(CardSet::iter) {
                let (equities, std_errors) = seats
                    .clone()
                    .map(|seat| (cell.equity(seat), cell.std_error(seat)))
                    .unzip();
                cards.push((
                    card,
                    NextCard {
                        card: card.to_string(),
                        chance,
                        equities,
                        std_errors,
                    },
                ));
            }
        }
        cards.sort_by_key(|(card, _)| std::cmp::Reverse(*card));
        // Any of the cards to come could have been the next one.
        let simulation = blank.after(outcome, seed, to_come as u64);
        let outs = outs(&spot, seat, &simulation, &cards);
        Findings::Next(NextCards {
            player: seat + 1,
            simulation,
            cards: cards.into_iter().map(|(_, next)| next).collect(),
            outs,
        })
    };
    let split = Partition {
        draws,
        key: &|drawn| CellKey::Cards(SuitMap::representative(&maps, drawn[0])),
    };
    Ok(findings(&context.solve(
        &table,
        Some(&split),
        (0, 1),
        reporter,
        findings,
    )?))
}
