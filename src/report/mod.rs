//! A report as text, JSON or CSV. The terminal app draws the same sheets and plots.
//!
//! The files, in the order in which to read them:
//!
//! - `figures`: numbers with no more digits than their error supports.
//! - `sheet`, `plot`: tables and charts.
//! - `pages`: the page of each analysis.
//! - `csv_writer`, `csv`: the forms for scripts.
//! - `format`: the choice between the three.

mod csv;
mod csv_writer;
mod figures;
mod format;
mod pages;
mod plot;
mod sheet;
#[cfg(test)]
mod tests;

pub use csv::write_row as write_csv_row;
pub use figures::{change, count, estimate, hand_count, interval, margin, percent};
pub use format::{Format, to_string, write, write_json};
pub use pages::calibration::{Banding, calibration_plot, calibration_sheet};
pub use pages::graph::{example_line, graph_plot, share_line};
pub use pages::hands::hand_sheet;
pub use pages::lines::method_line;
pub use pages::matches::{player_sheet, rule_sheet, win_rate};
pub use pages::next::next_notes;
pub use pages::now::{band_sheet, now_plot};
pub use pages::query::{QueryRow, query_line, query_rows};
pub use pages::rank::rank_sheet;
pub use pages::review::{
    count_line, hand_line, played_sheet, result_sheet, skipped_sheet, step_equity, step_sheet,
    total_sheet, winnings_plot,
};
pub use pages::rollout::{one_hand_page, row_sheet, summary_advice, summary_legend, summary_sheet};
pub use pages::rules::{
    action_name, definition_sheet, flop_action_sheet, scenario_line, trace_lines, warning_place,
};
pub use pages::simulate::{payout_sheet, pot_odds_line};
pub use pages::unroll::{unroll_plot, unroll_sheet, unroll_sheet_by_player};
pub use plot::{Axis, Ink, Interval, Plot, Series, Stroke};
pub use sheet::{Align, Block, Column, Sheet};
