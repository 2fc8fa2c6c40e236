//! The text that each analysis prints.
//!
//! Read `lines` first: it has the sentences that several pages share. Each other file is the page
//! of one analysis, with the sheets and plots that the app draws too. `calibration` is a part of
//! `rollout`.

pub mod bet;
pub mod breakdown;
pub mod calibration;
pub mod count;
pub mod flops;
pub mod graph;
pub mod hands;
pub mod icm;
pub mod lines;
pub mod list;
pub mod matches;
pub mod next;
pub mod now;
pub mod ordering;
pub mod query;
pub mod rank;
pub mod review;
pub mod review_groups;
pub mod rollout;
pub mod rules;
pub mod shove;
pub mod simulate;
pub mod unroll;

use std::io::{self, Write};

use crate::report::sheet::Block;
use crate::request::{Findings, Report};

/// Writes the report's page, and under it what holds for the whole report.
pub fn write(report: &Report, out: &mut dyn Write) -> io::Result<()> {
    match &report.findings {
        // These two are read back as input, so nothing may follow them.
        Findings::List(listing) => list::write(listing, report.game, out),
        Findings::Ordering(ordering) => ordering::write(ordering, out),
        _ => blocks(report)
            .iter()
            .try_for_each(|block| writeln!(out, "{block}")),
    }
}

pub fn blocks(report: &Report) -> Vec<Block> {
    let game = report.game;
    let page = match &report.findings {
        Findings::List(_) | Findings::Ordering(_) => Vec::new(),
        Findings::Simulate(simulation) => simulate::page(simulation, game),
        Findings::Unroll(unrolled) => unroll::page(unrolled, game),
        Findings::Distribution(graph) => now::page(graph),
        Findings::Graph(graph) => graph::page(graph),
        Findings::Hands(hands) => hands::page(hands, game),
        Findings::Next(next) => next::page(next, game),
        Findings::Breakdown(breakdown) => breakdown::page(breakdown, game),
        Findings::Flops(flops) => flops::page(flops, game),
        Findings::Count(counts) => count::page(counts),
        Findings::Rank(ranks) => rank::page(ranks),
        Findings::Rollout(rollout) => rollout::page(rollout),
        Findings::Rules(rules) => rules::page(rules, game),
        Findings::Bet(bet) => bet::page(bet, game),
        Findings::Icm(icm) => icm::page(icm),
        Findings::Shove(shove) => shove::page(shove),
        Findings::Review(review) => review::page(review),
        Findings::Query(script) => query::page(script),
        Findings::Match(played) => matches::page(played, game),
    };
    let blocks = page.into_iter().chain(footer(report));
    blocks
        .map(|block| block.with_names(&report.names))
        .collect()
}

fn footer(report: &Report) -> Vec<Block> {
    let mut blocks = Vec::new();
    if !report.orderings.is_empty() {
        let orderings = report.orderings.join("; ");
        blocks.push(Block::text(format!("Ordering: {orderings}")));
    }
    if !report.complete {
        let percent = 100.0 * report.progress;
        blocks.push(Block::text(format!(
            "Stopped at {percent:.0}%: this result is partial."
        )));
    }
    if report.is_partly_counted() {
        blocks.push(Block::text(
            "The deals counted so far are no fair sample, so the figures may be far off.",
        ));
    }
    blocks
}
