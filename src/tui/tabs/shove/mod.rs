//! The Shove tab: all in or fold at a tournament table, and what its stacks are worth.
//!
//! This file has the form. [`chart`] shows one seat's [`turn`], [`edits`] has what its keys change,
//! and [`values`] is the view of ICM.

mod chart;
mod edits;
#[cfg(test)]
mod tests;
mod turn;
mod values;

use super::tab::Tab;
use crate::questions::review::ReplayedTable;
use crate::request::RequestOption as Opt;
use crate::text;
use crate::tui::form::FieldWidth::{Columns, Part, Rest};
use crate::tui::form::{Entry, FieldContext, FieldLayout, FieldRow, FormField, TabForm};
use crate::tui::keys::{AppCommand, Shortcut};
use crate::tui::shelf::Shelf;
use crate::tui::tab::TabId;

pub use chart::ChartView;
pub use values::IcmView;

const fn field(option: Opt, label: &'static str, help: &'static str) -> FormField {
    FormField::new(TabId::Shove, option, label, help)
}

const STACKS: &FormField = &field(
    Opt::Stacks,
    "Stacks",
    "From the first to act to the big blind, such as 20 12 5 13, or 6x10",
);
const PRIZES: &FormField = &field(
    Opt::Prizes,
    "Prizes",
    "From the first place down, such as 50 30 20; empty plays for chips",
);
const BLINDS: &FormField = &field(
    Opt::Blinds,
    "Blinds",
    "Such as 400 800; leave it empty for amounts in big blinds",
);
const ANTE: &FormField = &field(Opt::Ante, "Ante", "What each seat pays");
const BB_ANTE: &FormField = &field(
    Opt::BbAnte,
    "BB ante",
    "What the big blind pays for the whole table",
);
const FIELD: &FormField = &field(
    Opt::Field,
    "Field",
    "The stacks at other tables, such as 40 12 90x25",
);
const BOUNTIES: &FormField = &field(
    Opt::Bounties,
    "Bounties",
    "What is paid for busting each seat, in the units of the prizes",
);
const LOCKS: &FormField = &field(
    Opt::Lock,
    "Locks",
    "Fixed ranges, such as BTN=30%; BB vs BTN=55+,ATo+",
);
const REGRET: &FormField = &field(
    Opt::Precision,
    "Regret",
    "What a best reply may still gain, in big blinds; empty is 0.005",
);
pub const SEED: &FormField = &field(
    Opt::Seed,
    "Seed",
    "A seed repeats an answer; leave it empty for a fresh one",
);

const FIELDS: &[&FormField] = &[
    STACKS, PRIZES, BLINDS, ANTE, BB_ANTE, FIELD, BOUNTIES, LOCKS, REGRET, SEED,
];
const ICM_FIELDS: &[&FormField] = &[STACKS, PRIZES, FIELD];

const CHART_LAYOUT: FieldLayout = FieldLayout::new("Table", chart_rows, Entry::Field(STACKS));
const ICM_LAYOUT: FieldLayout = FieldLayout {
    rows: |_| vec![stacks_row(), vec![FIELD.sized(Rest)]],
    ..CHART_LAYOUT
};

fn stacks_row() -> FieldRow {
    vec![
        STACKS.sized(Rest),
        PRIZES.sized(Part {
            one_in: 3,
            least: 0,
        }),
    ]
}

fn chart_rows(context: FieldContext) -> Vec<FieldRow> {
    let mut rows = vec![
        stacks_row(),
        vec![
            BLINDS.sized(Columns(17)),
            ANTE.sized(Columns(10)),
            BB_ANTE.sized(Columns(13)),
            FIELD.sized(Rest),
            BOUNTIES.sized(Rest),
        ],
    ];
    let is_in_use = |field: &&'static FormField| {
        context.forms.of(TabId::Shove).is_set(field) || context.focused == Some(Entry::Field(field))
    };
    let rare = [LOCKS, REGRET, SEED].into_iter().filter(is_in_use);
    rows.push(
        rare.map(|field| field.sized(if field == LOCKS { Rest } else { Columns(16) }))
            .collect(),
    );
    rows.retain(|row| !row.is_empty());
    rows
}

#[rustfmt::skip]
const COMMANDS: &[(AppCommand, Shortcut)] = &[
    (AppCommand::Open(Shelf::Tables),
        Shortcut::new("open-table", &["l"], "Open a saved table or a preset").hinted("tables")),
    (AppCommand::Save(Shelf::Tables),
        Shortcut::new("save-table", &["S", "Ctrl-S"], "Save the table under a name")),
    (AppCommand::Delete(Shelf::Tables),
        Shortcut::new("delete-table", &[], "Delete a saved table")),
    (AppCommand::Ask(Entry::Field(REGRET)),
        Shortcut::new("table-regret", &[], "Solve the table to another regret")),
    (AppCommand::Ask(Entry::Field(SEED)),
        Shortcut::new("table-seed", &[], "Set the seed of the table")),
];

/// Tables to start from, each with its name.
pub fn presets() -> Vec<(String, TabForm)> {
    let table = |stacks, prizes| TabForm::default().with(STACKS, stacks).with(PRIZES, prizes);
    let presets = [
        (
            "Sit-and-go bubble",
            table("20 12 5 13", "50 30 20").with(ANTE, "0.1"),
        ),
        ("Heads-up", table("10 10", "")),
        ("Three-handed, winner takes all", table("10 8 12", "100")),
        (
            "Final table",
            table("15 22 9 18 11 8 12 6 18", "30 20 14 10 8 6 5 4 3").with(BB_ANTE, "1"),
        ),
        (
            "Satellite, five seats",
            table("14 20 7 16 4 11", "5x100").with(BB_ANTE, "1"),
        ),
        (
            "Bounties, near the money",
            table("12 18 7 20 9 14", "300 200 140 100 4x65")
                .with(FIELD, "5x15")
                .with(BOUNTIES, "6x25")
                .with(BB_ANTE, "1"),
        ),
    ];
    presets.map(|(name, form)| (name.to_owned(), form)).into()
}

/// The table of a played hand. A history does not give the prizes.
pub fn at_table(table: &ReplayedTable) -> TabForm {
    let list = |amounts: &[f64]| {
        let amounts = amounts.iter().filter(|&&amount| amount > 0.0);
        Vec::from_iter(amounts.map(f64::to_string)).join(" ")
    };
    TabForm::default()
        .with(STACKS, &list(&table.stacks))
        .with(BLINDS, &list(&table.blinds))
        .with(ANTE, &list(&[table.ante]))
        .with(BB_ANTE, &list(&[table.bb_ante]))
}

/// The table in one line, such as `20 12 5 13 for 50 30 20`.
pub fn summary(form: &TabForm) -> String {
    const WIDTH: usize = 14;

    let short = |field| text::shortened(form.text(field), WIDTH);
    let prizes = if form.is_set(PRIZES) {
        short(PRIZES)
    } else {
        "chips".into()
    };
    format!("{} for {prizes}", short(STACKS))
}

pub struct ShoveTab;

impl Tab for ShoveTab {
    fn fields(&self) -> &'static [&'static FormField] {
        FIELDS
    }

    fn example(&self) -> TabForm {
        presets().swap_remove(0).1
    }

    fn commands(&self) -> &'static [(AppCommand, Shortcut)] {
        COMMANDS
    }
}
