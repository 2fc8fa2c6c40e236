//! What each range has on the board, or how often it flops each thing.

use serde::{Deserialize, Serialize};

use super::context::{Context, Reporter};
use super::hand_classes::{HandClass, classify, narrowed_to_classes};
use super::report::whole;
use super::spot::Spot;
use super::{Findings, Method};
use crate::cards::{CardSet, SuitMap};
use crate::engine::{CellKey, Outcome, Owner, Partition, Table, Tally};
use crate::error::{Error, Field, Result};
use crate::hands::HandSet;
use crate::ppl::Holding;

/// Pairs of a hand and a board that are classified one by one. Past this, shares come from the deals.
const MOST_CLASSIFIED: u64 = 3_000_000;

/// The result of `breakdown`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Breakdown {
    /// The board's cards or pattern; empty when the classes are over all flops.
    pub board: String,
    /// Exhaustive only when every player's equities are.
    pub method: Method,
    /// The seed of a sampled run.
    pub seed: Option<u64>,
    /// In the order of the ranges.
    pub players: Vec<RangeBreakdown>,
    /// With `keep`, the player's hands in those classes, as range text.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub kept: Option<String>,
}

/// One range's classes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RangeBreakdown {
    /// As it was given.
    pub range: String,
    /// Its hands without the dead and board cards.
    pub combos: u64,
    /// The whole range's equity.
    pub equity: f64,
    /// 0 when exact.
    pub std_error: f64,
    /// Made hands from the best down, then draws, then lows.
    pub classes: Vec<ClassShare>,
}

/// The part of a range that is in one class.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ClassShare {
    /// Such as "top pair".
    pub name: String,
    /// `made`, `draw` or `low`. Every hand is in exactly one made class.
    pub kind: String,
    /// Its hands; over several boards, their mean number.
    #[serde(serialize_with = "whole")]
    pub combos: f64,
    /// Its share of the range, by weight.
    pub share: f64,
    /// Its share of the deals, which also allows for the cards that the other ranges hold.
    pub deal_share: f64,
    /// `None` when it was in no deal.
    pub equity: Option<f64>,
    /// 0 when exact.
    pub std_error: f64,
}

/// By class, the shares of the range's hands and of its weight, if they are affordable to count.
fn census(spot: &Spot, table: &Table, seat: usize) -> Option<[(f64, f64); 32]> {
    let boards = if spot.board.layout().cards() == 0 {
        HandSet::any(3).without(spot.dead)
    } else {
        spot.board.without(spot.dead)
    };
    let (range, maps) = (
        table.hands(seat),
        if boards.count() > 1 {
            table.symmetries()
        } else {
            SuitMap::ALL[..1].to_vec()
        },
    );
    (range.count().saturating_mul(boards.count()) / maps.len() as u64 <= MOST_CLASSIFIED)
        .then_some(())?;
    let (hands, mut sums, mut total) = (range.list(), [(0.0, 0.0); 32], (0.0, 0.0));
    boards.for_each(|board, board_weight| {
        let board = board.cards();
        let times = if SuitMap::representative(&maps, board) == board {
            SuitMap::orbit(&maps, board).len() as f64 * board_weight
        } else {
            return;
        };
        for &(hole, weight) in hands.iter().filter(|hand| !hand.0.overlaps(board)) {
            let mut flags = classify(spot.game, Holding { hole, board });
            total = (total.0 + times, total.1 + times * weight);
            while flags != 0 {
                let sum = &mut sums[flags.trailing_zeros() as usize];
                (*sum, flags) = ((sum.0 + times, sum.1 + times * weight), flags & (flags - 1));
            }
        }
    });
    Some(sums.map(|sum| (sum.0 / total.0, sum.1 / total.1)))
}

fn player(
    spot: &Spot,
    seat: usize,
    census: Option<&[(f64, f64); 32]>,
    outcome: &Outcome,
) -> RangeBreakdown {
    let (whole, cells, hands) = (
        &outcome.tallies.whole,
        outcome.tallies.sorted_cells(),
        spot.ranges[seat].count_without(spot.seen()),
    );
    let class = |class: HandClass| {
        let mut tally = Tally::new(spot.ranges.len());
        cells
            .iter()
            .filter(|(key, _)| matches!(key, CellKey::Flags(flags) if flags & class.flag() != 0))
            .for_each(|(_, cell)| tally.merge(cell));
        let deal_share = if tally.deals > 0 {
            tally.weight / whole.weight
        } else {
            0.0
        };
        let (of_hands, share) =
            census.map_or((deal_share, deal_share), |census| census[class as usize]);
        let (combos, equity) = (
            (of_hands * hands as f64 * 1e6).round() / 1e6,
            (tally.deals > 0).then(|| tally.equity(seat)),
        );
        ClassShare {
            name: class.name().into(),
            kind: class.kind().into(),
            combos,
            share,
            deal_share,
            equity,
            std_error: tally.std_error(seat),
        }
    };
    let classes = HandClass::of_game(spot.game).map(class).collect();
    RangeBreakdown {
        range: spot.texts[seat].clone(),
        combos: hands,
        equity: whole.equity(seat),
        std_error: whole.std_error(seat),
        classes,
    }
}

pub(super) fn run(context: &Context, reporter: &mut Reporter) -> Result<Findings> {
    if context.game.is_stud() {
        return Err(Error::input(format!(
            "a breakdown is of hands on a board, and {} has none",
            context.game.title()
        )));
    }
    let (mut spot, request, game) = (context.spot(1, reporter)?, &context.request, context.game);
    let (shown, chosen) = (spot.ranges.len(), request.seat(spot.ranges.len())?);
    let keep = || {
        narrowed_to_classes(
            game,
            &spot.ranges[chosen].without(spot.dead),
            spot.exact_board().unwrap_or_default(),
            &request.keep,
        )
    };
    let kept = (!request.keep.is_empty())
        .then(keep)
        .transpose()
        .map_err(|error| error.in_field(Field::Option("keep")))?;
    if shown == 1 {
        reporter.notice("with one range, equities are against a random hand".to_owned());
        spot.texts.push("random".to_owned());
        spot.ranges.push(HandSet::any(game.hole_cards()));
    }
    let mut table = spot.table(context)?;
    let board = if spot.board.layout().cards() == 0 {
        table.add_next_cards(Owner::BOARD, 3)
    } else {
        table.board_draw()
    };
    let (mut done, seed) = (
        Breakdown {
            board: spot.board_name(),
            method: Method::Exhaustive,
            seed: None,
            players: Vec::new(),
            kept,
        },
        context.seed,
    );
    for seat in 0..shown {
        let census = census(&spot, &table, seat);
        if census.is_none() {
            reporter.notice(format!(
                "range {}: its shares are those of the deals, as it has too many hands to count on every board",
                seat + 1
            ));
        }
        let extended = |outcome: &Outcome| {
            let players = [
                &done.players[..],
                &[player(&spot, seat, census.as_ref(), outcome)],
            ]
            .concat();
            let exact = outcome.exact && done.seed.is_none();
            Breakdown {
                method: Method::of(exact),
                seed: (!exact).then_some(seed),
                players,
                ..done.clone()
            }
        };
        let key = |drawn: &[CardSet]| {
            CellKey::Flags(classify(
                game,
                Holding {
                    hole: drawn[0],
                    board: drawn[1],
                },
            ))
        };
        let split = Partition {
            draws: vec![seat, board],
            key: &key,
        };
        done =
            extended(
                &context.solve(&table, Some(&split), (seat, shown), reporter, |outcome| {
                    Findings::Breakdown(extended(outcome))
                })?,
            );
        if !reporter.complete {
            break;
        }
    }
    Ok(Findings::Breakdown(done))
}
