//! How a player's equity is spread after the next street.

use serde::{Deserialize, Serialize};

use super::context::{Context, Reporter};
use super::{Findings, Method, Versus};
use crate::engine::{Distribution, Goal, GraphRun, Stop};
use crate::error::{Error, Field, Result};
use crate::game::Street;

/// Half a percentage point.
const DEFAULT_PRECISION: f64 = 0.005;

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

pub(super) fn run(context: &Context, reporter: &mut Reporter) -> Result<Findings> {
    if context.game.is_stud() {
        return Err(Error::input(format!(
            "a graph is over boards, and {} has none; try the next card instead",
            context.game.title()
        )));
    }
    let (spot, request) = (context.spot(2, reporter)?, &context.request);
    let (seat, dealt, versus, seed) = (
        request.seat(spot.ranges.len())?,
        spot.board.layout().cards(),
        request.versus,
        context.seed,
    );
    let no_street = || {
        Error::input("there is no street after the river; take a card off the board")
            .in_field(Field::Board)
    };
    let street = Street::of_board(dealt).next().ok_or_else(no_street)?;
    let (known, name) = (
        spot.exact_board().unwrap_or_default(),
        spot.exact_board()
            .map_or(String::new(), |_| spot.board_name()),
    );
    let findings = |spread: &Distribution| {
        let examples = spread
            .bins
            .iter()
            .filter_map(|bin| bin.1.as_ref())
            .map(|point| GraphExample {
                equity: point.equity,
                hands: point.hands.iter().map(ToString::to_string).collect(),
                board: format!("{name}{}", point.board - known),
            });
        Findings::Graph(Graph {
            player: seat + 1,
            range: spot.texts[seat].clone(),
            versus,
            street,
            method: Method::of(spread.exact),
            trials: spread.points,
            seed: (!spread.exact).then_some(seed),
            mean: spread.mean(),
            share_error: spread.std_error(),
            point_error: spread.point_error(),
            at_least: spread.at_least(),
            examples: examples.collect(),
        })
    };
    let (table, next_cards, versus_range) = (
        spot.table(context)?,
        street.board_cards() - dealt,
        versus == Versus::Range,
    );
    let points = GraphRun {
        table,
        seat,
        next_cards,
        versus_range,
        seed,
        control: &context.control,
    };
    let goal = request
        .goal()?
        .unwrap_or(Goal::Auto(Stop::Precision(DEFAULT_PRECISION)));
    let spread = points.run(goal, &mut |spread| {
        reporter.offer(spread.progress, || findings(spread))
    })?;
    reporter.reach(spread.complete, spread.progress);
    Ok(findings(&spread))
}
