//! The equities on every street that the known cards reach.

use super::Question;
use super::engine_run::{EngineRun, RunPart};
use super::equity::Equities;
use crate::engine::{Goal, Outcome};
use crate::error::Result;
use crate::game::Street;
use crate::spot::{BindOptions, BoundSpot, Context, Notes, Reporter, Run, Spot};

const IN_ORDER: BindOptions = BindOptions {
    keeps_board_order: true,
    waits_for_flop: false,
};

impl Spot {
    /// The equities on each street that the known cards reach, earliest first.
    /// A street knows only the cards and the filters up to it.
    pub fn equity_by_street(&self, run: impl Into<Run>) -> Result<Vec<(Street, Equities)>> {
        self.ask(run.into(), IN_ORDER, |whole, goal, context| {
            StreetsOptions::new(self, whole, goal, context)
        })
    }
}

pub struct StreetsOptions {
    /// The spot as it stood on each street, earliest first.
    pub streets: Vec<(Street, BoundSpot)>,
    goal: Goal,
}

impl StreetsOptions {
    /// `whole` is `spot` as it is bound.
    pub fn new(spot: &Spot, whole: BoundSpot, goal: Goal, context: &Context) -> Result<Self> {
        // A clash on the last street should not wait until the earlier ones have been run.
        whole.table(context)?;

        let cards_out = if spot.game.is_stud() {
            whole
                .seats()
                .map(|seat| whole.range(seat).layout().cards())
                .max()
                .unwrap_or(0)
        } else {
            whole
                .board_size()
                .max(whole.second_board().map_or(0, <[_]>::len))
        };
        let mut streets = Vec::new();
        for &street in spot
            .game
            .streets()
            .iter()
            .filter(|street| street.cards() <= cards_out)
        {
            // On the last, the filters of streets that have not come apply as those are dealt.
            let is_last = street.next().is_none_or(|next| next.cards() > cards_out);
            let then = if is_last {
                whole.clone()
            } else {
                spot.clone()
                    .as_of(street)
                    .bind(IN_ORDER, context, &mut Notes::default())?
            };
            streets.push((street, then));
        }
        Ok(Self { streets, goal })
    }
}

impl Question for StreetsOptions {
    type Answer = Vec<(Street, Equities)>;

    fn run(self, context: &Context, reporter: &mut Reporter<Self::Answer>) -> Result<Self::Answer> {
        let mut done = Vec::new();
        for (index, (street, spot)) in self.streets.iter().enumerate() {
            let table = spot.table(context)?;
            let result =
                |outcome: &Outcome| (*street, Equities::new(spot, &table, outcome, context.seed));
            let so_far = |outcome: &Outcome| [&done[..], &[result(outcome)]].concat();

            let stage = RunPart {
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
            done.push(result(&outcome));
            if context.is_cancelled() && !stage.is_last() {
                reporter.skip_the_rest();
                break;
            }
        }
        Ok(done)
    }
}
