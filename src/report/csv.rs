//! A report's main list as CSV, with the names and values of its JSON.
//!
//! The rows of a run that was stopped end in two more columns, `complete` and `progress`. Where it
//! was counting every deal, its `method` is `partial` and its errors are empty: they are not known.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::csv_writer::{CsvCell, CsvWriter, cells};
use crate::pql::QueryValue;
use crate::questions::graph::{EquityDistribution, GraphReading};
use crate::questions::list::Listing;
use crate::questions::ordering::OrderingList;
use crate::questions::query::Queries;
use crate::questions::review::Review;
use crate::questions::rollout::Rollout;
use crate::questions::rules::{ActionRow, Rules};
use crate::request::{Breakdown, Findings, HandEquities, Report, Simulation, Unrolled};
use crate::text;

/// A range that every hand's row repeats is cut at this many characters, as it can run to megabytes.
const LONGEST_REPEATED_RANGE: usize = 400;

/// Writes the report's main list.
pub fn write(report: &Report, out: &mut dyn Write) -> io::Result<()> {
    let mut csv = CsvWriter::new(out);
    if !report.complete {
        csv.tail = cells(&json!({"complete": false, "progress": report.progress}));
        csv.is_unfinished = true;
    }
    if !report.names.is_empty() {
        csv.tail.extend(cells(&json!({"names": report.names})));
    }
    match &report.findings {
        Findings::Simulate(simulation) => {
            csv.write_each(&run_facts(simulation), &simulation.players)
        }
        Findings::Unroll(unrolled) => write_streets(unrolled, &mut csv),
        Findings::Count(counts) => csv.write_each(&[], &counts.rows),
        Findings::List(listing) => write_listing(listing, &mut csv),
        Findings::Graph(graph) => csv.write_each(&[], &readings(&graph.at_least, &graph.readings)),
        Findings::Distribution(all) => write_curves(all, &mut csv),
        Findings::Rank(ranks) => csv.write_each(&[], &ranks.rows),
        Findings::Ordering(ordering) => write_ordering(ordering, &mut csv),
        Findings::Rollout(rollout) => write_rollout(rollout, &mut csv),
        Findings::Rules(rules) => write_rules(rules, &mut csv),
        Findings::Match(played) => csv.write_each(&[], &played.players),
        Findings::Review(review) => write_review(review, &mut csv),
        Findings::Query(script) => write_queries(script, &mut csv),
        Findings::Hands(hands) => write_hands(hands, &mut csv),
        Findings::Next(next) => csv.write_each(&[], &next.cards),
        Findings::Breakdown(breakdown) => write_breakdown(breakdown, &mut csv),
        Findings::Bet(bet) => {
            let mut players = bet.players.iter().zip(1..);
            players.try_for_each(|(player, number)| {
                csv.write_each(&cells(&json!({"player": number})), &player.hands)
            })
        }
        Findings::Icm(icm) => csv.write_each(&[], &icm.players),
        Findings::Shove(shove) => {
            let is_wanted =
                |name: &String| shove.decision.as_ref().is_none_or(|wanted| wanted == name);
            let mut decisions = shove
                .decisions
                .iter()
                .filter(|decision| is_wanted(&decision.name));
            decisions.try_for_each(|decision| {
                let lead = json!({"decision": decision.name, "player": decision.player, "chance": decision.chance});
                csv.write_each(&cells(&lead), &decision.hands)
            })
        }
        Findings::Flops(flops) => csv.write_each(&[], &flops.flops),
    }?;
    csv.finish()
}

/// Writes one JSON object as a header and one row.
pub fn write_row(object: &Value, out: &mut dyn Write) -> io::Result<()> {
    let mut csv = CsvWriter::new(out);
    csv.write(&[], object)?;
    csv.finish()
}

/// What every player's row repeats about the run.
fn run_facts(simulation: &Simulation) -> Vec<CsvCell> {
    let mut facts = cells(&json!({
        "board": simulation.board,
        "method": simulation.method,
        "trials": simulation.trials,
        "weight": simulation.weight,
        "seed": simulation.seed,
    }));
    if let Some(cards) = &simulation.board2 {
        facts.extend(cells(&json!({"board2": cards})));
    }
    facts
}

fn write_streets(unrolled: &Unrolled, csv: &mut CsvWriter) -> io::Result<()> {
    let was_stopped = csv.is_unfinished;
    for (street, number) in unrolled.streets.iter().zip(1..) {
        // The streets before the last ran to their end.
        csv.is_unfinished = was_stopped && number == unrolled.streets.len();
        let mut lead = cells(&json!({"street": street.street}));
        lead.extend(run_facts(&street.simulation));
        csv.write_each(&lead, &street.simulation.players)?;
    }
    Ok(())
}

fn write_listing(listing: &Listing, csv: &mut CsvWriter) -> io::Result<()> {
    match listing.text {
        Some(_) => csv.write(&[], listing),
        None => csv.write_each(&[], &listing.hands),
    }
}

/// The flops or the seats, if those were asked for, and otherwise the actions.
fn write_rules(rules: &Rules, csv: &mut CsvWriter) -> io::Result<()> {
    if !rules.flops.is_empty() {
        return csv.write_each(&[], &rules.flops);
    }
    // Every row must have the column for the file, if any has.
    let openings = rules.openings.iter().flat_map(|opening| &opening.actions);
    let has_files = rules
        .actions
        .iter()
        .chain(openings)
        .any(|row| row.file.is_some());
    let mut write = |seat: Option<&str>, row: &ActionRow| {
        let mut fields = seat.map_or(json!({}), |seat| json!({"seat": seat}));
        for (name, value) in json!(row).as_object().into_iter().flatten() {
            fields[name] = value.clone();
        }
        if has_files {
            fields["file"] = json!(row.file);
        }
        csv.write(&[], &fields)
    };

    for opening in &rules.openings {
        opening
            .actions
            .iter()
            .try_for_each(|row| write(Some(&opening.seat), row))?;
    }
    let mut actions = rules.actions.iter().filter(|_| rules.openings.is_empty());
    actions.try_for_each(|row| write(None, row))
}

/// A row for each equity that was asked for, or else for each whole percent.
/// The readings that were asked for, or else one for each whole percent.
fn readings(at_least: &[f64], asked: &[GraphReading]) -> Vec<GraphReading> {
    let at_percent = |(percent, &at_least): (usize, &f64)| GraphReading {
        equity: percent as f64 / 100.0,
        at_least,
    };
    if asked.is_empty() {
        at_least.iter().enumerate().map(at_percent).collect()
    } else {
        asked.to_vec()
    }
}

fn write_curves(all: &EquityDistribution, csv: &mut CsvWriter) -> io::Result<()> {
    let curves: Vec<_> = all
        .players
        .iter()
        .map(|curve| readings(&curve.at_least, &curve.readings))
        .collect();
    for (index, reading) in curves.first().into_iter().flatten().enumerate() {
        let shares: Vec<f64> = curves.iter().map(|curve| curve[index].at_least).collect();
        csv.write(&[], &json!({"equity": reading.equity, "player": shares}))?;
    }
    Ok(())
}

fn write_ordering(ordering: &OrderingList, csv: &mut CsvWriter) -> io::Result<()> {
    for (class, place) in ordering.classes.iter().zip(1..) {
        csv.write(&[], &json!({"place": place, "class": class}))?;
    }
    Ok(())
}

/// The estimates of a typed hand, or a study's hands if it has them, or else its conditions.
fn write_rollout(rollout: &Rollout, csv: &mut CsvWriter) -> io::Result<()> {
    if let Some(hand) = &rollout.hand {
        let lead = cells(&json!({
            "hole": hand.hole,
            "board": hand.board,
            "chosen": hand.chosen,
            "name": hand.best.name,
        }));
        return csv.write_each(&lead, &hand.estimates);
    }
    if !rollout.rows.is_empty() {
        return csv.write_each(&[], &rollout.rows);
    }
    if rollout.percents {
        for condition in &rollout.conditions {
            let lead = cells(&json!({"opponents": condition.opponents, "deals": condition.deals}));
            csv.write_each(&lead, &condition.buckets)?;
        }
        return Ok(());
    }
    let lead = cells(&json!({"players": rollout.players, "seed": rollout.seed}));
    csv.write_each(&lead, &rollout.conditions)
}

/// Each hand's row ends with the spot that its equity is for.
fn write_hands(hands: &HandEquities, csv: &mut CsvWriter) -> io::Result<()> {
    let simulation = &hands.simulation;
    let repeated = |range: &str| text::shortened(range, LONGEST_REPEATED_RANGE);

    let players = simulation.players.iter();
    let mut opponents: Vec<String> = players.map(|player| repeated(&player.range)).collect();
    let own_range = opponents.remove(hands.player - 1);
    let spot = cells(&json!({
        "player": hands.player,
        "range": own_range,
        "board": repeated(&simulation.board),
        "dead": simulation.dead,
        "opponents": opponents,
    }));
    csv.tail.splice(..0, spot);
    csv.write_each(&[], &hands.hands)
}

/// The steps of one hand, the groups, or else a row for each hand with the hero's part in it.
fn write_review(review: &Review, csv: &mut CsvWriter) -> io::Result<()> {
    if !review.steps.is_empty() {
        return csv.write_each(&[], &review.steps);
    }
    if review.by.is_some() {
        return csv.write_each(&[], &review.groups);
    }
    for hand in review.hands.iter() {
        let hero = json!(hand.hero());
        let mut row = json!(hand);
        row["boards"] = json!(hand.boards.join(" "));
        row["players"] = json!(hand.players.len());
        row["hero"] = hero["name"].clone();
        for field in [
            "cards",
            "net",
            "expected",
            "all_in",
            "position",
            "vpip",
            "pfr",
            "open",
            "three_bet",
            "saw_flop",
            "showdown",
        ] {
            row[field] = hero[field].clone();
        }
        csv.write(&[], &row)?;
    }
    Ok(())
}

/// A row for each selector, and for each value of a histogram.
fn write_queries(script: &Queries, csv: &mut CsvWriter) -> io::Result<()> {
    for (query, number) in script.queries.iter().zip(1..) {
        for result in &query.results {
            let mut write = |bucket: Option<&str>, value: Value| {
                csv.write(
                    &[],
                    &json!({
                        "query": number,
                        "name": result.name,
                        "bucket": bucket,
                        "value": value,
                        "std_error": result.std_error,
                        "method": query.method,
                        "trials": query.trials,
                        "kept": query.kept,
                        "seed": query.seed,
                    }),
                )
            };
            match &result.value {
                QueryValue::Histogram(shares) => {
                    for (bucket, share) in shares {
                        write(Some(bucket), json!(share))?;
                    }
                }
                value => write(None, json!(value))?,
            }
        }
    }
    Ok(())
}

fn write_breakdown(breakdown: &Breakdown, csv: &mut CsvWriter) -> io::Result<()> {
    let was_stopped = csv.is_unfinished;
    for (player, number) in breakdown.players.iter().zip(1..) {
        // The players before the last ran to their end.
        csv.is_unfinished = was_stopped && number == breakdown.players.len();
        let lead = cells(&json!({"player": number, "range": player.range}));
        csv.write_each(&lead, &player.classes)?;
    }
    Ok(())
}
