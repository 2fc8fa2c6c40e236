//! The same simulation on every street that the known cards reach.

use serde::{Deserialize, Serialize};

use super::context::{Context, Reporter};
use super::spot::Spot;
use super::{Findings, Simulation};
use crate::engine::Outcome;
use crate::error::Result;
use crate::game::Street;

/// The result of `unroll`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Unrolled {
    /// Earliest first.
    pub streets: Vec<StreetResult>,
}

/// The simulation with the cards that are known on one street.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct StreetResult {
    /// `preflop` to `river`, or `third` to `seventh`.
    pub street: String,
    /// Its equities.
    #[serde(flatten)]
    pub simulation: Simulation,
}

/// Each street's name, and the spot as it stood then.
fn streets(spot: &Spot) -> Result<Vec<(&'static str, Spot)>> {
    if spot.game.is_stud() {
        let known = spot
            .ranges
            .iter()
            .map(|range| range.layout().cards())
            .max()
            .unwrap_or(3);
        let street = |(cards, name)| {
            let ranges = spot
                .ranges
                .iter()
                .map(|range| range.cut_to(cards))
                .collect::<Result<_>>()?;
            Ok((
                name,
                Spot {
                    ranges,
                    ..spot.clone()
                },
            ))
        };
        return (3..=known)
            .zip(["third", "fourth", "fifth", "sixth", "seventh"])
            .map(street)
            .collect();
    }
    let reached = Street::ALL
        .into_iter()
        .filter(|street| street.board_cards() <= spot.board.layout().cards());
    let street = |street: Street| {
        let mut then = Spot {
            board: spot.board.cut_to(street.board_cards())?,
            ..spot.clone()
        };
        if then.board.count() > 1 && street.board_cards() < spot.board.layout().cards() {
            then.board_text = format!("any start of {}", spot.board_text);
        }
        Ok((street.name(), then))
    };
    reached.map(street).collect()
}

pub(super) fn run(context: &Context, reporter: &mut Reporter) -> Result<Findings> {
    let spot = context.spot(2, reporter)?;
    spot.table(context)?;
    let (spots, mut done, seed) = (streets(&spot)?, Vec::new(), context.seed);
    for (index, (name, spot)) in spots.iter().enumerate() {
        let blank = Simulation::blank(spot, None);
        let street = |outcome: &Outcome| StreetResult {
            street: (*name).to_owned(),
            simulation: blank.after(outcome, seed, 1),
        };
        let so_far = |outcome: &Outcome| {
            Findings::Unroll(Unrolled {
                streets: [&done[..], &[street(outcome)]].concat(),
            })
        };
        let outcome = context.solve(
            &spot.table(context)?,
            None,
            (index, spots.len()),
            reporter,
            so_far,
        )?;
        done.push(street(&outcome));
        if context.control.cancel.is_cancelled() && index + 1 < spots.len() {
            reporter.complete = false;
            break;
        }
    }
    Ok(Findings::Unroll(Unrolled { streets: done }))
}
