//! A report as text, JSON or CSV. The terminal app draws the same sheets and plots. Depends on `analysis`.

mod csv;
mod equity;
mod figures;
mod plot;
mod ranges;
mod rollout;
mod rules;
mod sheet;

use std::io::{self, Write};

pub use csv::write_row as write_csv_row;
pub use equity::{
    graph_plot, graph_reading, hand_sheet, method_line, next_notes, pot_odds_line, unroll_plot,
    unroll_sheet, unroll_sheet_by_player,
};
pub use figures::{count, estimate, margin, percent};
pub use plot::{Axis, Ink, Plot, Series, Stroke};
pub use ranges::{count_sheet, rank_sheet};
pub use rollout::{
    WHY_OVERCONFIDENT, calibration_plot, calibration_sheet, one_hand_page, row_sheet, summary_sheet,
};
pub use rules::{action_name, action_sheet, definition_sheet, scenario_line, trace_lines};
pub use sheet::{Block, Sheet};

use crate::analysis::{Findings, Report};

/// How a report is written out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    #[default]
    Table,
    Json,
    Csv,
}

/// Writes the report. A table leaves out the notices, which belong on the error stream.
pub fn write(report: &Report, format: Format, out: &mut dyn Write) -> io::Result<()> {
    match (format, &report.findings) {
        (Format::Json, _) => write_json(report, out),
        (Format::Csv, _) => csv::write(report, out),
        (Format::Table, Findings::List(listing)) => {
            ranges::write_listing(listing, report.game, out)
        }
        (Format::Table, Findings::Ordering(ordering)) => ordering
            .classes
            .iter()
            .try_for_each(|class| writeln!(out, "{class}")),
        (Format::Table, _) => page(report)
            .iter()
            .try_for_each(|block| writeln!(out, "{block}")),
    }
}

pub fn to_string(report: &Report, format: Format) -> String {
    let mut bytes = Vec::new();
    write(report, format, &mut bytes).map_or_else(
        |error| error.to_string(),
        |()| String::from_utf8_lossy(&bytes).into_owned(),
    )
}

/// One line of JSON, with every character that a terminal would act on escaped.
pub fn write_json(value: &impl serde::Serialize, out: &mut dyn Write) -> io::Result<()> {
    struct Escaping;
    impl serde_json::ser::Formatter for Escaping {
        fn write_string_fragment<W: ?Sized + Write>(
            &mut self,
            out: &mut W,
            fragment: &str,
        ) -> io::Result<()> {
            fragment
                .split_inclusive(crate::text::is_control)
                .try_for_each(|piece| match piece.char_indices().next_back() {
                    Some((at, last)) if crate::text::is_control(last) => {
                        write!(out, "{}\\u{:04x}", &piece[..at], u32::from(last))
                    }
                    _ => out.write_all(piece.as_bytes()),
                })
        }
    }
    value.serialize(&mut serde_json::Serializer::with_formatter(
        &mut *out, Escaping,
    ))?;
    writeln!(out)
}

fn page(report: &Report) -> Vec<Block> {
    let mut blocks = match &report.findings {
        Findings::Simulate(simulation) => equity::simulation_page(simulation, report),
        Findings::Unroll(unrolled) => equity::unroll_page(unrolled, report),
        Findings::Graph(graph) => equity::graph_page(graph),
        Findings::Hands(hands) => equity::hands_page(hands, report),
        Findings::Next(next) => equity::next_page(next, report),
        Findings::Breakdown(breakdown) => equity::breakdown_page(breakdown),
        Findings::Count(counts) => vec![Block::Sheet(count_sheet(counts))],
        Findings::Rank(ranks) => {
            vec![
                Block::Sheet(rank_sheet(ranks)),
                Block::text("Ranks run from 1 to 100; 1 = best."),
            ]
        }
        Findings::Rollout(rollout) => rollout::page(rollout),
        Findings::Rules(rules) => rules::page(rules, report.game),
        Findings::List(_) | Findings::Ordering(_) => Vec::new(),
    };
    blocks.extend(
        (!report.orderings.is_empty())
            .then(|| Block::text(format!("Ordering: {}", report.orderings.join("; ")))),
    );
    blocks.extend((!report.complete).then(|| {
        Block::text(format!(
            "Stopped at {:.0}%: this result is partial.",
            100.0 * report.progress
        ))
    }));
    blocks
}
