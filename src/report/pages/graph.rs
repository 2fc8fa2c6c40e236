//! The page of `graph`: on what share of next streets a player has at least each equity.

use super::lines::{method_line, player_label};
use crate::questions::figures::Method;
use crate::questions::graph::{Graph, Versus};
use crate::report::figures::{count, estimate, margin, percent};
use crate::report::plot::{Axis, Ink, Plot, Series, Stroke};
use crate::report::sheet::Block;

/// The equities, in percent, at which the page reads the curve out in words.
const QUOTED_PERCENTS: [usize; 3] = [75, 50, 25];

/// An equity that misses a whole percent by less than this is only off by rounding.
#[cfg(feature = "tui")]
const ROUNDING_SLACK: f64 = 1e-9;

pub fn page(graph: &Graph) -> Vec<Block> {
    let mut blocks = vec![
        Block::text(title(graph)),
        Block::gap(),
        Block::Plot(graph_plot(graph)),
        Block::gap(),
    ];
    if graph.readings.is_empty() {
        blocks.extend(QUOTED_PERCENTS.map(|percent| Block::text(share_line(graph, percent))));
    }
    for reading in &graph.readings {
        blocks.push(Block::text(reading_line(
            graph,
            reading.equity,
            reading.at_least,
        )));
    }
    let mean = percent(graph.mean, graph.mean_error);
    blocks.push(Block::text(format!("Mean equity {mean}")));
    blocks.push(Block::text(points_line(
        graph.method,
        graph.trials,
        graph.seed,
        graph.point_error,
    )));
    blocks
}

fn title(graph: &Graph) -> String {
    let player = player_label(graph.player, &graph.range);
    format!("{player}: {}", point_line(graph))
}

/// What one point of the curve is.
pub fn point_line(graph: &Graph) -> String {
    let street = graph.street.in_words();
    match graph.versus {
        Versus::Hand => format!("one point is a deal to {street}, with all hands face up"),
        Versus::Range => format!("one point is a hand on {street}, against the opposing ranges"),
    }
}

/// How the points were chosen, and how well each is known.
pub(super) fn points_line(
    method: Method,
    points: u64,
    seed: Option<u64>,
    point_error: f64,
) -> String {
    let method = method_line(method, points, "point", seed);
    if point_error > 0.0 {
        format!("{method}; each point is sampled to {}", margin(point_error))
    } else {
        format!("{method}; each point is exact")
    }
}

pub fn graph_plot(graph: &Graph) -> Plot {
    Plot {
        x: Axis::percent(0.0, 1.0, &format!("share of {}s", graph.street.in_words())),
        y: Axis::percent(0.0, 1.0, "equity at least"),
        series: vec![Series {
            points: curve(&graph.at_least),
            stroke: Stroke::Line,
            ink: Ink::Series(graph.player - 1),
        }],
        bands: Vec::new(),
    }
}

/// The points `(share of deals, equity)`, from the equity of the worst deal up to that of the best.
pub(super) fn curve(at_least: &[f64]) -> Vec<(f64, f64)> {
    // Every deal reaches the equities below the worst one, so those would only draw a wall.
    let worst = at_least
        .iter()
        .rposition(|&share| share >= 1.0)
        .unwrap_or(0);

    let mut points = Vec::new();
    for (equity_percent, &share) in at_least.iter().enumerate().skip(worst) {
        if share > 0.0 {
            points.push((share, equity_percent as f64 / 100.0));
        }
    }

    // The curve runs on to the y axis at the height of the best deal.
    if let Some(&(_, best_equity)) = points.last() {
        points.push((0.0, best_equity));
    }
    points
}

/// `At least 75% equity in 12.50% of deals to the flop`.
pub fn share_line(graph: &Graph, equity_percent: usize) -> String {
    reading_line(
        graph,
        equity_percent as f64 / 100.0,
        graph.at_least[equity_percent],
    )
}

fn reading_line(graph: &Graph, equity: f64, share: f64) -> String {
    format!(
        "At least {}% equity in {} of deals to {}",
        count(100.0 * equity),
        estimate(share, graph.share_error),
        graph.street.noun()
    )
}

/// `6s6h v AsKd on 6d7c2h: 99.90%`: the weakest example with at least this equity, if there is one.
#[cfg(feature = "tui")]
pub fn example_line(graph: &Graph, equity_percent: usize) -> Option<String> {
    let least_equity = equity_percent as f64 / 100.0;
    let mut examples = graph.examples.iter();
    let example = examples.find(|example| example.equity + ROUNDING_SLACK >= least_equity)?;

    // The player's own hand moves to the front. Against ranges it is the only one.
    let mut hands = example.hands.clone();
    let up_to_player = graph.player.min(hands.len());
    hands[..up_to_player].rotate_right(1);

    let equity = percent(example.equity, graph.point_error);
    // A stud player whose range shows no card has none to name.
    hands.retain(|hand| !hand.is_empty());
    let mut deal = hands.join(" v ");
    if !example.board.is_empty() {
        deal += &format!(" on {}", example.board);
    }
    if let Some(second) = example.board2.as_ref().filter(|board| !board.is_empty()) {
        deal += &format!(" and {second}");
    }
    Some(format!("{deal}: {equity}"))
}
