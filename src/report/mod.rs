//! A report as text, JSON or CSV. The terminal app draws the same sheets and plots.
//!
//! The files, in the order in which to read them:
//!
//! - `figures`: numbers with no more digits than their error supports.
//! - `sheet`, `plot`: tables and charts.
//! - `pages`: the page of each analysis.
//! - `names`: the players' names in a page.
//! - `handout`: several pages of one spot, as HTML.
//! - `csv_writer`, `csv`: the forms for scripts.
//! - `format`: the choice between the three.

mod csv;
mod csv_writer;
mod figures;
mod format;
mod handout;
mod names;
mod pages;
mod plot;
mod sheet;
#[cfg(test)]
mod tests;

pub use csv::write_row as write_csv_row;
pub use figures::estimate;
#[cfg(feature = "tui")]
pub use figures::{
    change, chips, count, hand_count, interval, margin, percent, rough_percent, signed_chips,
    whole_percent,
};
#[cfg(feature = "tui")]
pub use format::to_string;
pub use format::{Format, write, write_json};
pub use handout::handout;
#[cfg(feature = "tui")]
pub use names::with_names;
#[cfg(feature = "tui")]
pub use plot::{Axis, Ink, Interval, Plot, Series, Stroke};
#[cfg(feature = "tui")]
pub use sheet::Align;
pub use sheet::{Block, Column, Sheet};

// The app shows the same tables, lines and charts as the pages.
#[cfg(feature = "tui")]
pub use pages::{
    bet::{answer_lines, bet_hand_sheet, bet_line, bluffs_line, removed_sheet},
    calibration::{Banding, calibration_plot, calibration_sheet},
    flops::threshold_title,
    graph::{example_line, graph_plot, point_line, share_line},
    hands::hand_sheet,
    icm::{call_sheet, icm_line, value_sheet},
    lines::method_line,
    matches::{player_sheet, rule_sheet, win_rate},
    next::next_notes,
    now::{band_sheet, now_plot},
    query::{QueryRow, query_line, query_rows},
    rank::rank_sheet,
    review::{
        count_line, dates_of, hand_line, played_sheet, result_sheet, skipped_sheet, step_equity,
        step_sheet, total_sheet, winnings_plot,
    },
    review_groups::{group_sheet, rate_sheet, rate_with_margin},
    rollout::{one_hand_page, row_sheet, summary_advice, summary_legend, summary_sheet},
    rules::{
        action_name, definition_sheet, flop_action_sheet, scenario_line, trace_lines, warning_place,
    },
    shove::{decision_line, gain_text, shove_line},
    simulate::{payout_sheet, pot_odds_line},
    unroll::{unroll_plot, unroll_sheet, unroll_sheet_by_player},
};
