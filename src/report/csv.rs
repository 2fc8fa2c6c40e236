//! A report's main list as CSV, with the names and values of its JSON.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::{Value, json};

use crate::analysis::{Findings, Report};
use crate::text;

/// Named cells. A list of numbers takes one column for each, and any other list or object is left out.
type Row = Vec<(String, Value)>;

fn cells(value: &impl Serialize) -> Row {
    let Ok(Value::Object(fields)) = serde_json::to_value(value) else {
        return Vec::new();
    };
    let spread = |(name, value): (String, Value)| match value {
        Value::Array(items)
            if items.iter().all(|item| !item.is_object()) && name != "histogram" =>
        {
            items
                .into_iter()
                .zip(1..)
                .map(|(item, number)| (format!("{name}_{number}"), item))
                .collect()
        }
        Value::Array(_) | Value::Object(_) => Vec::new(),
        scalar => vec![(name, scalar)],
    };
    fields.into_iter().flat_map(spread).collect()
}

/// Each item's cells, with the same leading cells before them.
fn rows<'a, T: Serialize>(lead: Value, items: &'a [T]) -> Box<dyn Iterator<Item = Row> + 'a> {
    let lead = cells(&lead);
    Box::new(
        items
            .iter()
            .map(move |item| [lead.clone(), cells(item)].concat()),
    )
}

fn run_facts(simulation: &crate::analysis::Simulation) -> Value {
    json!({"board": simulation.board, "method": simulation.method, "trials": simulation.trials, "weight": simulation.weight, "seed": simulation.seed})
}

pub(super) fn write(report: &Report, out: &mut dyn Write) -> io::Result<()> {
    let all: Box<dyn Iterator<Item = Row>> = match &report.findings {
        Findings::Simulate(simulation) => rows(run_facts(simulation), &simulation.players),
        Findings::Unroll(unrolled) => Box::new(unrolled.streets.iter().flat_map(|street| {
            let players = rows(run_facts(&street.simulation), &street.simulation.players);
            players.map(|row| [cells(&json!({"street": street.street})), row].concat())
        })),
        Findings::Count(counts) => rows(Value::Null, &counts.rows),
        Findings::List(listing) if listing.text.is_some() => Box::new([cells(listing)].into_iter()),
        Findings::List(listing) => rows(Value::Null, &listing.hands),
        Findings::Graph(graph) => {
            Box::new(graph.at_least.iter().zip(0..).map(|(share, percent)| {
                cells(&json!({"equity": f64::from(percent) / 100.0, "at_least": share}))
            }))
        }
        Findings::Rank(ranks) => rows(Value::Null, &ranks.rows),
        Findings::Ordering(ordering) => Box::new(
            ordering
                .classes
                .iter()
                .zip(1..)
                .map(|(class, place)| cells(&json!({"place": place, "class": class}))),
        ),
        Findings::Rollout(rollout) => match &rollout.hand {
            Some(hand) => rows(
                json!({"hole": hand.hole, "board": hand.board, "chosen": hand.chosen, "name": hand.best.name}),
                &hand.estimates,
            ),
            None if rollout.rows.is_empty() => rows(
                json!({"players": rollout.players, "seed": rollout.seed}),
                &rollout.conditions,
            ),
            None => rows(Value::Null, &rollout.rows),
        },
        Findings::Rules(rules) => rows(Value::Null, &rules.actions),
        Findings::Hands(hands) => rows(Value::Null, &hands.hands),
        Findings::Next(next) => rows(Value::Null, &next.cards),
        Findings::Breakdown(breakdown) => Box::new(breakdown.players.iter().zip(1..).flat_map(
            |(player, number)| {
                rows(
                    json!({"player": number, "range": player.range}),
                    &player.classes,
                )
            },
        )),
    };
    write_rows(all, out)
}

/// One JSON object as a header and one row.
pub fn write_row(object: &Value, out: &mut dyn Write) -> io::Result<()> {
    write_rows([cells(object)].into_iter(), out)
}

fn write_rows(all: impl Iterator<Item = Row>, out: &mut dyn Write) -> io::Result<()> {
    let mut writer = csv::Writer::from_writer(out);
    // The CSV error would hide its cause, and a closed pipe must stay one.
    let failed = |error: csv::Error| match error.into_kind() {
        csv::ErrorKind::Io(cause) => cause,
        other => io::Error::other(format!("{other:?}")),
    };
    for (index, row) in all.enumerate() {
        if index == 0 {
            writer
                .write_record(row.iter().map(|cell| &cell.0))
                .map_err(failed)?;
        }
        writer
            .write_record(row.iter().map(|cell| cell_text(&cell.1)))
            .map_err(failed)?;
    }
    writer.flush()
}

/// Text that a spreadsheet would run as a formula gets a leading apostrophe.
fn cell_text(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(words) if words.trim_start().starts_with(['=', '+', '-', '@']) => {
            format!("'{}", text::printable(words))
        }
        Value::String(words) => text::printable(words),
        other => other.to_string(),
    }
}
