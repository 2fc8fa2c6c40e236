//! How a player's equity is spread after the next street.

use serde::{Deserialize, Serialize};

use super::analysis::Analysis;
use super::figures::Method;
use crate::analysis::context::Context;
use crate::analysis::prepared::{PreparedRequest, RangesNeeded};
use crate::analysis::reporter::{Notes, Reporter};
use crate::analysis::request::Versus;
use crate::analysis::spot::{Seat, Spot};
use crate::cards::CardSet;
use crate::engine::{Distribution, Goal, GraphRun, Stop, Table};
use crate::error::{Error, Field, Result};
use crate::game::Street;

/// To within half a percentage point. The method in the settings does not apply here, because a
/// graph's trial is a whole equity and not one deal.
const DEFAULT_GOAL: Goal = Goal::Auto(Stop::Precision(0.005));

/// The result of `graph`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Graph {
    /// The player, counted from 1.
    pub player: usize,
    /// That player's range, as it was given.
    pub range: String,
    /// What each point knows.
    pub versus: Versus,
    /// The street that each point is on.
    pub street: Street,
    /// Whether every point was visited.
    pub method: Method,
    /// The number of points.
    pub trials: u64,
    /// The seed of a sampled run.
    pub seed: Option<u64>,
    /// The area under the curve, which is the equity now.
    pub mean: f64,
    /// The largest standard error of a share in `at_least`.
    pub share_error: f64,
    /// The typical standard error of one point's equity; 0 when points are exact.
    pub point_error: f64,
    /// For 0% to 100%, the share of deals with at least that equity.
    pub at_least: Vec<f64>,
    /// A deal for each whole percent of equity that occurred, lowest first.
    pub examples: Vec<GraphExample>,
}

/// One point of a graph.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct GraphExample {
    /// The player's equity.
    pub equity: f64,
    /// Every player's hand, or against ranges just the player's.
    pub hands: Vec<String>,
    /// The board.
    pub board: String,
}

pub struct GraphOptions {
    spot: Spot,
    table: Table,
    seat: Seat,
    /// The street after the spot's.
    next_street: Street,
    versus: Versus,
    goal: Goal,
}

impl Analysis for GraphOptions {
    type Findings = Graph;

    fn read(prepared: &PreparedRequest, notes: &mut Notes) -> Result<Self> {
        let game = prepared.context.game;
        if game.is_stud() {
            return Err(Error::input(format!(
                "a graph is over boards, and {} has none; try the next card instead",
                game.title()
            )));
        }

        let spot = prepared.spot(RangesNeeded::Two, notes)?;
        let seat = prepared.studied_seat(&spot)?;
        let Some(next_street) = spot.street().next() else {
            let message = "there is no street after the river; take a card off the board";
            return Err(Error::input(message).in_field(Field::Board));
        };
        Ok(Self {
            table: spot.table(&prepared.context)?,
            goal: prepared.request.goal()?.unwrap_or(DEFAULT_GOAL),
            versus: prepared.request.versus,
            spot,
            seat,
            next_street,
        })
    }

    fn run(self, context: &Context, reporter: &mut Reporter<Graph>) -> Result<Graph> {
        let run = GraphRun {
            table: self.table.clone(),
            seat: self.seat.index(),
            next_cards: self.next_street.board_cards() - self.spot.board_size(),
            versus_range: self.versus == Versus::Range,
            wants_preview: context.wants_previews,
            seed: context.seed,
            control: &context.control,
        };
        let distribution = run.run(self.goal, &mut |so_far| {
            reporter.set_previewing(so_far.is_preview);
            reporter.offer(so_far.progress, || self.findings(so_far, context.seed));
        })?;

        reporter.end_part(distribution.complete, distribution.progress);
        Ok(self.findings(&distribution, context.seed))
    }
}

impl GraphOptions {
    fn findings(&self, distribution: &Distribution, seed: u64) -> Graph {
        let method = Method::of(distribution.exact);
        Graph {
            player: self.seat.number(),
            range: self.spot.range_text(self.seat).to_owned(),
            versus: self.versus,
            street: self.next_street,
            method,
            trials: distribution.points,
            seed: method.seed_used(seed),
            mean: distribution.mean(),
            share_error: distribution.std_error(),
            point_error: distribution.point_error(),
            at_least: distribution.at_least(),
            examples: self.examples(distribution),
        }
    }

    fn examples(&self, distribution: &Distribution) -> Vec<GraphExample> {
        // An exact board is written as it was typed, with the new cards after it.
        let (typed_cards, typed_text) = match self.spot.exact_board() {
            Some(cards) => (cards, self.spot.board_name()),
            None => (CardSet::EMPTY, String::new()),
        };
        distribution
            .bins
            .iter()
            .filter_map(|bin| bin.example.as_ref())
            .map(|point| GraphExample {
                equity: point.equity,
                hands: point.cards.hands.iter().map(ToString::to_string).collect(),
                board: format!("{typed_text}{}", point.cards.board - typed_cards),
            })
            .collect()
    }
}
