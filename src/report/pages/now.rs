//! The page of `graph --now`: how much of each range has at least each equity.

use super::graph::{curve, points_line};
use super::lines::range_label;
use crate::questions::graph::{EquityDistribution, GraphCurve};
use crate::report::figures::{count, margin, percent};
use crate::report::plot::{Axis, Ink, Plot, Series, Stroke};
use crate::report::sheet::Block;
use crate::report::sheet::{Column, Sheet};

/// Each curve bears its player's number at about this many places.
const MARKS_PER_CURVE: usize = 5;

pub fn page(graph: &EquityDistribution) -> Vec<Block> {
    let mut blocks = vec![
        Block::text("Each player's hands now, against the opposing ranges"),
        Block::gap(),
        Block::Plot(now_plot(graph)),
        Block::gap(),
        Block::text("The share of each range in each band of equity:"),
        Block::Sheet(player_sheet(graph)),
    ];
    let errors = graph.players.iter().map(|player| player.share_error);
    let error = errors.fold(0.0, f64::max);
    if error > 0.0 {
        blocks.push(Block::text(format!(
            "Each share is sampled to {}",
            margin(error)
        )));
    }
    blocks.push(Block::text(points_line(
        graph.method,
        graph.trials,
        graph.seed,
        graph.point_error,
    )));
    blocks
}

/// A curve for each player, marked with the player's number.
pub fn now_plot(graph: &EquityDistribution) -> Plot {
    let mut series = Vec::new();
    for player in &graph.players {
        let seat = player.player - 1;
        series.push(Series {
            points: curve(&player.at_least),
            stroke: Stroke::Line,
            ink: Ink::Series(seat),
        });
    }
    for player in &graph.players {
        let seat = player.player - 1;
        series.push(Series {
            points: marks(player, graph.players.len()),
            stroke: Stroke::seat_mark(seat),
            ink: Ink::Series(seat),
        });
    }
    Plot {
        x: Axis::percent(0.0, 1.0, "share of the range"),
        y: Axis::percent(0.0, 1.0, "equity at least"),
        series,
        bands: Vec::new(),
    }
}

/// Points on the curve, at other shares than those of the other players.
fn marks(player: &GraphCurve, players: usize) -> Vec<(f64, f64)> {
    let offset = player.player as f64 / (players + 1) as f64;
    let mark = |step: usize| {
        let share = (step as f64 + offset) / MARKS_PER_CURVE as f64;
        let equity_percent = player.at_least.iter().rposition(|&reach| reach >= share)?;
        Some((share, equity_percent as f64 / 100.0))
    };
    (0..MARKS_PER_CURVE).filter_map(mark).collect()
}

/// A row for each player, with a column for each band of equity, the highest first.
pub fn band_sheet(graph: &EquityDistribution) -> Sheet {
    let mut columns = vec![Column::row_number()];
    for band in graph
        .players
        .first()
        .map_or(&[][..], |player| &player.bands)
    {
        let title = format!("{}-{}%", count(100.0 * band.from), count(100.0 * band.to));
        columns.push(Column::right(title));
    }
    let row = |player: &GraphCurve| {
        let mut row = vec![player.player.to_string()];
        row.extend(
            player
                .bands
                .iter()
                .map(|band| percent(band.share, player.share_error)),
        );
        row
    };
    Sheet::new(columns, graph.players.iter().map(row))
}

/// The bands, between each player's range and the readings that were asked for.
fn player_sheet(graph: &EquityDistribution) -> Sheet {
    let Sheet {
        mut columns,
        mut rows,
    } = band_sheet(graph);
    columns.splice(1..1, [Column::left("Range"), Column::right("Equity")]);
    for reading in graph
        .players
        .first()
        .iter()
        .flat_map(|player| &player.readings)
    {
        columns.push(Column::right(format!(
            "{}% or more",
            count(100.0 * reading.equity)
        )));
    }

    for (row, player) in rows.iter_mut().zip(&graph.players) {
        let share = |share| percent(share, player.share_error);
        row.splice(1..1, [range_label(&player.range), share(player.mean)]);
        row.extend(
            player
                .readings
                .iter()
                .map(|reading| share(reading.at_least)),
        );
    }
    Sheet::new(columns, rows)
}
