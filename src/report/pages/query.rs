//! The page of `query`: a table for each query, with a row for each selector and each value of a histogram.

use indexmap::IndexMap;

use super::lines::{MARGIN_LEGEND, method_line};
use crate::engine::Z95;
use crate::pql::{Aggregator, Kind, QueryValue, SelectorResult};
use crate::questions::figures::Method;
use crate::questions::query::{Queries, QueryResult};
use crate::report::figures::{estimate, exact_percent, percent};
use crate::report::sheet::Block;
use crate::report::sheet::{Column, Sheet};
use crate::text::shortened;

/// Characters of a selector's name, of its text and of a histogram's value.
const NAME_WIDTH: usize = 30;
const SELECTOR_WIDTH: usize = 48;

/// The decimals of a number that is exact.
const MAX_DECIMALS: usize = 4;

/// One line of results.
pub struct QueryRow {
    /// It is empty in a histogram's rows, which are under a row with its name.
    pub name: String,
    /// The selector, or a histogram's value.
    pub subject: String,
    pub figure: String,
    /// From 0 to 1, where the figure is a share.
    pub share: Option<f64>,
    /// The share that fills a bar: all, or that of a histogram's largest row.
    #[cfg_attr(not(feature = "tui"), expect(dead_code))]
    pub full_share: f64,
}

pub fn page(script: &Queries) -> Vec<Block> {
    let mut blocks = Vec::new();
    for query in &script.queries {
        if !blocks.is_empty() {
            blocks.push(Block::gap());
        }
        let columns = vec![
            Column::left("Name"),
            Column::left("Selector"),
            Column::right("Value"),
        ];
        let rows = query
            .results
            .iter()
            .flat_map(|result| query_rows(result, 1))
            .map(|row| vec![row.name, row.subject, row.figure]);
        blocks.push(Block::text(format!("Game {}", query.game.title())));
        blocks.push(Block::Sheet(Sheet::new(columns, rows)));

        let legend = if query.method == Method::MonteCarlo {
            MARGIN_LEGEND
        } else {
            ""
        };
        blocks.push(Block::text(query_line(query) + legend));
    }
    blocks
}

/// `Exhaustive, 990 trials, 12.50% of the deals kept`.
pub fn query_line(query: &QueryResult) -> String {
    let line = method_line(query.method, query.trials, "trial", query.seed);
    if query.kept == 1.0 {
        return line;
    }
    format!("{line}, {} of the deals kept", exact_percent(query.kept))
}

/// A histogram of an equity gets a row for each `band` of so many points.
pub fn query_rows(result: &SelectorResult, band: usize) -> Vec<QueryRow> {
    let error = result.std_error.unwrap_or(0.0);
    let is_share = result.aggregator == Aggregator::Count || result.kind.is_share();
    let mut rows = vec![QueryRow {
        name: shortened(&result.name, NAME_WIDTH),
        subject: shortened(&result.selector, SELECTOR_WIDTH),
        figure: String::new(),
        share: None,
        full_share: 1.0,
    }];
    match &result.value {
        QueryValue::None => rows[0].figure = "none".to_owned(),
        QueryValue::Text(text) => rows[0].figure.clone_from(text),
        QueryValue::Number(share) if is_share => {
            rows[0].figure = estimate(*share, error);
            rows[0].share = Some(*share);
        }
        QueryValue::Number(number) => rows[0].figure = number_with_margin(*number, error),
        QueryValue::Histogram(shares) => {
            let mut banded: IndexMap<String, f64> = IndexMap::new();
            for (value, share) in shares {
                *banded
                    .entry(value_label(value, result.kind, band))
                    .or_default() += share;
            }
            let full_share = banded.values().copied().fold(0.0, f64::max);
            rows.extend(banded.iter().map(|(label, &share)| QueryRow {
                name: String::new(),
                subject: format!("  {}", shortened(label, SELECTOR_WIDTH)),
                figure: percent(share, error),
                share: Some(share),
                full_share,
            }));
        }
    }
    rows
}

/// An equity's row `49` is `49-50%`, or in bands of ten `40-50%`.
fn value_label(value: &str, kind: Kind, band: usize) -> String {
    match value.parse::<usize>() {
        Ok(percent) if kind == Kind::Equity => {
            let start = percent - percent % band;
            format!("{start}-{}%", start + band)
        }
        _ => value.to_owned(),
    }
}

/// `1.925`, or `1.92 +/-0.03` with just enough decimals to show the margin.
fn number_with_margin(number: f64, std_error: f64) -> String {
    let margin = Z95 * std_error;
    let decimals = (-margin.log10()).ceil().max(0.0) as usize;
    if decimals <= 2 * MAX_DECIMALS {
        return format!("{number:.decimals$} +/-{margin:.decimals$}");
    }
    let rounded = format!("{number:.MAX_DECIMALS$}");
    rounded
        .trim_end_matches('0')
        .trim_end_matches('.')
        .to_owned()
}
