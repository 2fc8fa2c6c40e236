//! The same simulation on every street that the known cards reach.

use serde::{Deserialize, Serialize};

use super::analysis::Analysis;
use super::simulate::{BlankSimulation, Simulation};
use crate::analysis::context::Context;
use crate::analysis::engine_run::{EngineRun, Stage};
use crate::analysis::prepared::{PreparedRequest, RangesNeeded};
use crate::analysis::reporter::{Notes, Reporter};
use crate::analysis::request::RequestOption;
use crate::analysis::spot::{AllIn, Spot};
use crate::engine::{Goal, Outcome};
use crate::error::Result;
use crate::game::{Dealing, Street};

/// The result of `unroll`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Unrolled {
    /// Earliest first.
    pub streets: Vec<StreetResult>,
    /// Whether some range has a filter, and so differs from street to street.
    #[serde(skip)]
    pub(crate) has_filters: bool,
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

pub struct UnrollOptions {
    /// Earliest first.
    streets: Vec<StreetSpot>,
    has_filters: bool,
    goal: Goal,
}

/// The spot as it stood on one street.
struct StreetSpot {
    name: &'static str,
    spot: Spot,
}

impl Analysis for UnrollOptions {
    type Findings = Unrolled;

    fn read(prepared: &PreparedRequest, notes: &mut Notes) -> Result<Self> {
        let request = &prepared.request;
        let mut spot = prepared.spot(RangesNeeded::Two, notes)?;
        spot.all_in = AllIn::read(request, spot.seat_count())?;
        if request.pot.is_some() && spot.all_in.is_none() {
            return Err(RequestOption::Pot.error("is the dead money here, and needs stacks"));
        }
        // A clash on the last street should not wait until the earlier ones have been run.
        spot.table(&prepared.context)?;

        let mut streets = match spot.game.dealing() {
            Dealing::Board { .. } => board_streets(&spot)?,
            Dealing::Stud => stud_streets(&spot)?,
        };
        // The filters of streets that have not come apply as those are dealt.
        if let Some(last) = streets.last_mut() {
            last.spot = spot.clone();
        }
        Ok(Self {
            streets,
            has_filters: spot.has_filters(),
            goal: prepared.goal()?,
        })
    }

    fn run(self, context: &Context, reporter: &mut Reporter<Unrolled>) -> Result<Unrolled> {
        let mut done = Unrolled {
            streets: Vec::new(),
            has_filters: self.has_filters,
        };
        for (index, street) in self.streets.iter().enumerate() {
            let table = street.spot.table(context)?;
            let blank = BlankSimulation::new(&street.spot, &table);
            let result = |outcome: &Outcome| StreetResult {
                street: street.name.to_owned(),
                simulation: blank.after(outcome, context.seed),
            };
            let so_far = |outcome: &Outcome| {
                let mut unrolled = done.clone();
                unrolled.streets.push(result(outcome));
                unrolled
            };

            let stage = Stage {
                index,
                count: self.streets.len(),
            };
            let run = EngineRun {
                table: &table,
                partition: None,
                goal: self.goal,
                stage,
            };
            let outcome = run.solve(context, reporter, so_far)?;
            done.streets.push(result(&outcome));

            if context.is_cancelled() && !stage.is_last() {
                reporter.skip_the_rest();
                break;
            }
        }
        Ok(done)
    }
}

/// The streets up to the one that either board has reached.
fn board_streets(spot: &Spot) -> Result<Vec<StreetSpot>> {
    let on_second_board = spot.second_board().map_or(0, <[_]>::len);
    let mut streets = Vec::new();
    for street in Street::WITH_BOARD {
        if street.board_cards() <= spot.board_size().max(on_second_board) {
            streets.push(StreetSpot {
                name: street.name(),
                spot: spot.on_street(street)?,
            });
        }
    }
    Ok(streets)
}

/// The streets up to the one that the longest hand has reached.
fn stud_streets(spot: &Spot) -> Result<Vec<StreetSpot>> {
    let mut streets = Vec::new();
    for street in spot.game.streets() {
        let (name, cards) = (street.name(), street.cards());
        let mut ranges = spot.ranges().iter();
        if ranges.any(|range| range.layout().cards() >= cards) {
            streets.push(StreetSpot {
                name,
                spot: spot.with_first_cards(cards)?,
            });
        }
    }
    Ok(streets)
}
