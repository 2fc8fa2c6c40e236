//! Text for a rule file's actions, warnings, definitions and trace.

use super::figures::{count, percent};
use super::{Block, Sheet};
use crate::analysis::{ActionRow, DefinitionRow, Rules, Trace};
use crate::game::Game;
use crate::ppl::{Action, Scenario};
use crate::text::{counted, grouped, shortened};

/// `raise to 2.5`.
pub fn action_name(action: Action, amount: f64) -> String {
    match action {
        Action::AllIn => format!("all in {}", count(amount)),
        Action::Raise => format!("raise to {}", count(amount)),
        Action::Call => format!("call {}", count(amount)),
        Action::Check | Action::Fold => action.name().to_owned(),
    }
}

/// Range text is cut at `width` characters.
pub fn action_sheet(rules: &Rules, width: usize) -> Sheet {
    let row = |row: &ActionRow| {
        let (line, range) = (
            row.line.map_or("-".to_owned(), |line| line.to_string()),
            shortened(&row.range, width),
        );
        let range = if row.line.is_none() {
            format!("(no rule matched) {range}")
        } else {
            range
        };
        vec![
            action_name(row.action, row.amount),
            line,
            count(row.combos),
            percent(row.share, 0.0),
            range,
        ]
    };
    Sheet::new(
        "<Action|Line|Hands|Share|<Range",
        rules.actions.iter().map(row),
    )
}

pub fn definition_sheet(rules: &Rules) -> Sheet {
    let row = |row: &DefinitionRow| {
        let holds = row.count.map_or("?".to_owned(), |count| {
            format!("{} of {} {}", grouped(count), grouped(row.total), row.over)
        });
        vec![
            shortened(&row.name, 30),
            row.line.to_string(),
            holds,
            shortened(&row.detail, 100),
        ]
    };
    Sheet::new(
        "<Name|Line|Holds for|<Such as",
        rules.definitions.iter().map(row),
    )
}

fn values<'a>(pairs: impl Iterator<Item = (&'a String, &'a f64)>) -> String {
    pairs
        .map(|(name, &value)| format!("{}={}", shortened(name, 60), Scenario::show(value)))
        .collect::<Vec<_>>()
        .join(" ")
}

pub fn scenario_line(rules: &Rules) -> String {
    format!("Scenario read: {}", values(rules.scenario.iter()))
}

pub fn trace_lines(trace: &Trace) -> Vec<String> {
    let ending = trace.line.map_or("no rule matched".to_owned(), |line| {
        format!("line {line} decides")
    });
    let mut lines = vec![format!(
        "{}: {} ({ending})",
        trace.hand,
        action_name(trace.action, trace.amount)
    )];
    for step in &trace.steps {
        lines.push(format!(
            "{:>5} {:<3} {}",
            step.line,
            if step.held { "yes" } else { "no" },
            step.rule
        ));
        lines.extend((!step.reads.is_empty()).then(|| {
            format!(
                "            {}",
                values(step.reads.iter().map(|(name, value)| (name, value)))
            )
        }));
    }
    lines
}

pub(super) fn page(rules: &Rules, game: Game) -> Vec<Block> {
    let board = if rules.board.is_empty() {
        String::new()
    } else {
        format!(" {}", rules.board)
    };
    let title = Block::text(format!(
        "Game {}, {}{board}, {}",
        game.title(),
        rules.street,
        counted(rules.combos, "hand")
    ));
    let mut blocks = vec![
        title,
        Block::Sheet(action_sheet(rules, 200)),
        Block::text(scenario_line(rules)),
    ];
    if let Some(trace) = &rules.trace {
        blocks.extend(
            std::iter::once(Block::gap()).chain(trace_lines(trace).into_iter().map(Block::text)),
        );
    } else if !rules.definitions.is_empty() {
        blocks.extend([Block::gap(), Block::Sheet(definition_sheet(rules))]);
    }
    blocks.extend((!rules.warnings.is_empty()).then(Block::gap));
    blocks.extend(rules.warnings.iter().map(|warning| {
        Block::text(format!(
            "Warning, line {}: {}",
            warning.line, warning.message
        ))
    }));
    blocks
}
