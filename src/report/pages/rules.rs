//! The page of `rules`: a rule file's actions, its definitions or a trace, and its warnings.

use super::lines::NO_VALUE;
use crate::game::Game;
use crate::ppl::{Action, Scenario};
use crate::questions::rules::{ActionRow, DefinitionRow, FlopActions, RuleWarning, Rules, Trace};
use crate::report::figures::{count, exact_percent};
use crate::report::sheet::Block;
use crate::report::sheet::{Column, Sheet};
use crate::text::{counted, grouped, shortened};

// The characters at which each kind of text is cut. A rule file can make any of them very long.
const RANGE_WIDTH: usize = 200;
const DEFINITION_NAME_WIDTH: usize = 30;
const DEFINITION_DETAIL_WIDTH: usize = 100;
const VALUE_NAME_WIDTH: usize = 60;

/// The flops that the page lists, from the one with the most bets and raises.
const LISTED_FLOPS: usize = 10;

/// Sets the values that a rule read two blanks further in than the rule's text.
const READS_INDENT: &str = "            ";

pub fn page(rules: &Rules, game: Game) -> Vec<Block> {
    let mut blocks = vec![
        Block::text(title(rules, game)),
        Block::text(format!("Line: {}", rules.line)),
        Block::Sheet(action_sheet(rules)),
        Block::text(scenario_line(rules)),
    ];

    if !rules.textures.is_empty() {
        let most_aggressive = &rules.flops[..rules.flops.len().min(LISTED_FLOPS)];
        blocks.extend([
            Block::gap(),
            Block::Sheet(flop_action_sheet(rules, "Texture", &rules.textures)),
        ]);
        blocks.extend([
            Block::gap(),
            Block::Sheet(flop_action_sheet(rules, "Flop", most_aggressive)),
        ]);
        blocks.push(Block::text("--format csv has every flop."));
    }
    if !rules.openings.is_empty() {
        blocks.extend([Block::gap(), Block::Sheet(opening_sheet(rules))]);
    } else if let Some(trace) = &rules.trace {
        blocks.push(Block::gap());
        blocks.extend(trace_lines(rules, trace).into_iter().map(Block::text));
    } else if !rules.definitions.is_empty() {
        blocks.push(Block::gap());
        blocks.push(Block::Sheet(definition_sheet(rules)));
    }

    if !rules.warnings.is_empty() {
        blocks.push(Block::gap());
    }
    for warning in &rules.warnings {
        let line = format!("Warning, {}: {}", warning_place(warning), warning.message);
        blocks.push(Block::text(line));
    }
    blocks
}

/// `Game hold'em, flop Ks9s7d, 1,176 hands`.
fn title(rules: &Rules, game: Game) -> String {
    let mut street = rules.street.to_string();
    if !rules.board.is_empty() {
        street += &format!(" {}", rules.board);
    }
    let hands = counted(rules.combos, "hand");
    format!("Game {}, {street}, {hands}", game.title())
}

/// `raise to 2.5`, or `bet 2.5` where there is nothing to raise.
pub fn action_name(rules: &Rules, action: Action, amount: f64) -> String {
    match action {
        Action::Raise if rules.unopened => format!("bet {}", count(amount)),
        Action::AllIn => format!("all in {}", count(amount)),
        Action::Raise => format!("raise to {}", count(amount)),
        Action::Call => format!("call {}", count(amount)),
        Action::Check | Action::Fold => action.name().to_owned(),
    }
}

/// A row for each line that decides some hands.
fn action_sheet(rules: &Rules) -> Sheet {
    let columns = vec![
        Column::left("Action"),
        Column::right("Line"),
        Column::right("Combos"),
        Column::right("Share"),
        Column::left("Range"),
    ];
    let rows = rules.actions.iter().map(|row| action_cells(rules, row));
    Sheet::new(columns, rows).without_empty_columns()
}

/// `line 7`, or `line 7 of library.ohf`.
pub fn warning_place(warning: &RuleWarning) -> String {
    line_name(warning.line, warning.file.as_deref(), "line ")
}

fn line_name(line: usize, file: Option<&str>, lead: &str) -> String {
    match file {
        Some(file) => format!("{lead}{line} of {}", shortened(file, DEFINITION_NAME_WIDTH)),
        None => format!("{lead}{line}"),
    }
}

/// A row for each seat and each line that plays some hands there.
fn opening_sheet(rules: &Rules) -> Sheet {
    let columns = vec![
        Column::left("Folded to"),
        Column::right("Plays"),
        Column::left("Action"),
        Column::right("Line"),
        Column::right("Combos"),
        Column::right("Share"),
        Column::left("Range"),
    ];
    let before_flop = Rules {
        unopened: false,
        ..rules.clone()
    };
    let mut rows = Vec::new();
    for opening in &rules.openings {
        let mut lead = vec![opening.seat.clone(), exact_percent(opening.played_share())];
        let plays_none = opening.played_share() == 0.0;
        for row in opening
            .actions
            .iter()
            .filter(|row| row.action != Action::Fold || plays_none)
        {
            let lead = std::mem::replace(&mut lead, vec![String::new(); 2]);
            rows.push([lead, action_cells(&before_flop, row)].concat());
        }
    }
    Sheet::new(columns, rows)
}

/// A row for each of these flops or textures, with the actions that the table allows.
pub fn flop_action_sheet(rules: &Rules, title: &str, rows: &[FlopActions]) -> Sheet {
    let can_fold = !rules.unopened;
    let actions: &[&str] = if can_fold {
        &["Raise", "Call", "Fold"]
    } else {
        &["Bet", "Check"]
    };
    let mut columns = vec![Column::left(title), Column::right("Flops")];
    columns.extend(actions.iter().map(|&action| Column::right(action)));

    let cells = |row: &FlopActions| {
        let shares = row.shares;
        let shown = [shares.raise, shares.call + shares.check, shares.fold]
            .into_iter()
            .take(actions.len());
        let percents = shown.map(|share| format!("{:.1}%", 100.0 * share));
        [row.name.clone(), grouped(row.count)]
            .into_iter()
            .chain(percents)
            .collect()
    };
    Sheet::new(columns, rows.iter().map(cells))
}

fn action_cells(rules: &Rules, row: &ActionRow) -> Vec<String> {
    let line = row.line.map_or(NO_VALUE.to_owned(), |line| {
        line_name(line, row.file.as_deref(), "")
    });
    let mut range = shortened(&row.range, RANGE_WIDTH);
    if row.line.is_none() {
        range.insert_str(0, "(no rule matched) ");
    }
    vec![
        action_name(rules, row.action, row.amount),
        line,
        count(row.combos),
        exact_percent(row.share),
        range,
    ]
}

/// A row for each of the file's lists and functions.
pub fn definition_sheet(rules: &Rules) -> Sheet {
    let columns = vec![
        Column::left("Name"),
        Column::right("Line"),
        Column::right("Holds for"),
        Column::left("Such as"),
    ];
    Sheet::new(columns, rules.definitions.iter().map(definition_cells))
}

fn definition_cells(row: &DefinitionRow) -> Vec<String> {
    let holds_for = match row.count {
        Some(count) => format!("{} of {} {}", grouped(count), grouped(row.total), row.over),
        None => "?".to_owned(),
    };
    vec![
        shortened(&row.name, DEFINITION_NAME_WIDTH),
        row.line.to_string(),
        holds_for,
        shortened(&row.detail, DEFINITION_DETAIL_WIDTH),
    ]
}

/// `Scenario read: Raises=0 StackSize=100`.
pub fn scenario_line(rules: &Rules) -> String {
    let values = rules.scenario.iter();
    let values: Vec<String> = values
        .map(|(name, &value)| named_value(name, value))
        .collect();
    format!("Scenario read: {}", values.join(" "))
}

/// What the hand does, and then each rule that was tried, with the values that it read.
pub fn trace_lines(rules: &Rules, trace: &Trace) -> Vec<String> {
    let action = action_name(rules, trace.action, trace.amount);
    let reason = match trace.line {
        Some(line) => format!("line {line} decides"),
        None => "no rule matched".to_owned(),
    };
    let mut lines = vec![format!("{}: {action} ({reason})", trace.hand)];

    for step in &trace.steps {
        let held = if step.held { "yes" } else { "no" };
        lines.push(format!("{:>5} {held:<3} {}", step.line, step.rule));

        let reads = step.reads.iter();
        let reads: Vec<String> = reads
            .map(|(name, value)| named_value(name, *value))
            .collect();
        if !reads.is_empty() {
            lines.push(format!("{READS_INDENT}{}", reads.join(" ")));
        }
    }
    lines
}

/// `Raises=1`.
fn named_value(name: &str, value: f64) -> String {
    let name = shortened(name, VALUE_NAME_WIDTH);
    format!("{name}={}", Scenario::show(value))
}
