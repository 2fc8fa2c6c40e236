//! The Rules tab's fields, and the requests that they make.

use std::path::PathBuf;

use crate::error::Result;
use crate::limits;
use crate::ppl::{DEFAULT_PLAYERS, TableValues};
use crate::request::{Command, Request, RequestOption as Opt};
use crate::tui::form::FieldWidth::{Columns, Number, Part, Rest, ShortRest};
use crate::tui::form::{
    Entry, FieldContext, FieldLayout, FieldRow, FieldWidth, FormField, TabForm,
};
use crate::tui::tab::TabId;

/// Enough to watch the interval close, and a few seconds for a plain file.
const USUAL_MATCH_HANDS: u64 = 1_000_000;
const USUAL_OPPONENT: &str = "example:tight";

const fn field(option: Opt, label: &'static str, help: &'static str) -> FormField {
    FormField::new(TabId::Rules, option, label, help)
}

pub const FILE: &FormField = &field(
    Opt::File,
    "File",
    "An OpenPPL file, which reloads as it changes; or example:push-fold",
);
/// OpenPPL has symbols only for these games.
pub const GAME: &FormField = &field(Opt::Game, "Game", "Left and Right change the game")
    .among(&["holdem", "omaha", "omaha8"]);
pub const SEATS: &FormField = &field(
    Opt::Players,
    "Seats",
    "Players at the table, 2 to 10; leave it empty for six",
);
pub const STACKS: &FormField = &field(
    Opt::Stacks,
    "Stacks",
    "Big blinds for everybody, or for each from UTG to BB; leave it empty for 100",
);
pub const ANTE: &FormField = &field(
    Opt::Ante,
    "Ante",
    "Every player's ante, in big blinds; leave it empty for none",
);
pub const LIMIT: &FormField = &field(
    Opt::Limit,
    "Limit",
    "No limit, pot limit or fixed limit (Left, Right)",
);
pub const WITH: &FormField = &field(
    Opt::With,
    "With",
    "Further OpenPPL files to load first, with blanks between them",
);
pub const SCENARIO: &FormField = &field(
    Opt::Set,
    "Scenario",
    "Such as Raises=1 AmountToCall=3 Seat=BigBlind. Ctrl-O lists the names",
);

pub const STREET: &FormField = &field(
    Opt::Street,
    "Street",
    "The street whose rules run; Left and Right change it",
)
.or_blank("by board");
pub const BOARD: &FormField = &field(
    Opt::Board,
    "Board",
    "Exact cards, or nothing before the flop",
);
pub const DEAD: &FormField = &field(Opt::Dead, "Dead", "Cards that nobody can be dealt");
pub const HAND: &FormField = &field(Opt::Hand, "Hand", "One hand to trace, such as AsKd or AKs");
pub const LINE: &FormField = &field(
    Opt::Line,
    "Line",
    "Such as CO raise 2.5, BB call / BB check, CO ?  Ctrl-O lists the seats and actions",
);
pub const FOLLOW: &FormField = &field(
    Opt::Follow,
    "Follow",
    "With yes, only the hands that the file brings down the line are run (Left, Right)",
)
.among(&["yes", "no"]);

pub const AGAINST: &FormField = &field(
    Opt::Files,
    "Against",
    "Opponents' files, with commas between; empty is example:tight. Ctrl-O lists more",
);
pub const MATCH_HANDS: &FormField = &field(
    Opt::Hands,
    "Hands",
    "Hands to play; leave it empty for a million",
);
pub const MATCH_SEED: &FormField = &field(
    Opt::Seed,
    "Seed",
    "A seed repeats a match; leave it empty for a fresh one",
);

pub const FIELDS: &[&FormField] = &[
    FILE,
    GAME,
    SEATS,
    STACKS,
    ANTE,
    LIMIT,
    WITH,
    SCENARIO,
    STREET,
    BOARD,
    DEAD,
    HAND,
    LINE,
    FOLLOW,
    AGAINST,
    MATCH_HANDS,
    MATCH_SEED,
];
/// What every view of the tab takes from the form.
const TABLE_FIELDS: &[&FormField] = &[GAME, SEATS, STACKS, ANTE, LIMIT, WITH, SCENARIO];
/// What says which decision is asked about.
pub const DECISION_FIELDS: &[&FormField] = &[LINE, STREET, BOARD, DEAD];

pub const DECISION_LAYOUT: FieldLayout = FieldLayout {
    board: Some(Entry::Field(BOARD)),
    ..FieldLayout::new("Rule file", decision_rows, Entry::Field(LINE))
};
pub const TRACE_LAYOUT: FieldLayout = FieldLayout {
    main: Some(Entry::Field(HAND)),
    ..DECISION_LAYOUT
};
pub const MATCH_LAYOUT: FieldLayout =
    FieldLayout::new("Rule file", match_rows, Entry::Field(AGAINST));

const fn eighth(least: u16) -> FieldWidth {
    Part { one_in: 8, least }
}

fn table_row() -> FieldRow {
    vec![
        FILE.sized(Rest),
        GAME.sized(Columns(12)),
        SEATS.sized(Columns(8)),
        STACKS.sized(eighth(10)),
        LIMIT.sized(Columns(11)),
    ]
}

fn decision_rows(context: FieldContext) -> Vec<FieldRow> {
    // The line and the scenario are two ways to describe a hand, and the one in use gets the room.
    let form = context.forms.of(TabId::Rules);
    let is_scenario_in_use = match context.focused {
        Some(Entry::Field(LINE)) => false,
        Some(Entry::Field(SCENARIO)) => true,
        _ => form.is_set(SCENARIO) && !form.is_set(LINE),
    };
    let narrow = Part {
        one_in: 5,
        least: 0,
    };
    let (line, scenario) = if is_scenario_in_use {
        (narrow, Rest)
    } else {
        (Rest, narrow)
    };

    vec![
        table_row(),
        vec![
            STREET.sized(Columns(15)),
            BOARD.sized(ShortRest),
            DEAD.sized(eighth(0)),
            HAND.sized(eighth(9)),
        ],
        vec![
            LINE.sized(line),
            SCENARIO.sized(scenario),
            FOLLOW.sized(Columns(10)),
        ],
    ]
}

fn match_rows(_: FieldContext) -> Vec<FieldRow> {
    vec![
        table_row(),
        vec![
            AGAINST.sized(Rest),
            ANTE.sized(Columns(10)),
            MATCH_HANDS.sized(Number),
            MATCH_SEED.sized(Number),
        ],
        vec![WITH.sized(Rest)],
    ]
}

/// The file whose functions and lists the spot's ranges may use too.
pub fn rule_file(form: &TabForm) -> Option<PathBuf> {
    form.is_set(FILE).then(|| form.text(FILE).trim().into())
}

/// The players at the table, or the usual number while the field holds no valid one.
pub fn seats(form: &TabForm) -> usize {
    let typed = form.text(SEATS).trim().parse().ok();
    typed
        .filter(|seats| (2..=limits::PLAYERS).contains(seats))
        .unwrap_or(DEFAULT_PLAYERS)
}

/// A request for the file at the table, with the options of these fields too.
pub fn rules_request(form: &TabForm, fields: &[&'static FormField]) -> Result<Request> {
    let mut request = form.request(Command::Rules, &[&[FILE], TABLE_FIELDS, fields].concat())?;
    request.follow = form.text(FOLLOW) == "yes";
    Ok(request)
}

pub fn match_request(form: &TabForm) -> Result<Request> {
    let mut request = form.request(
        Command::Match,
        &[TABLE_FIELDS, &[MATCH_HANDS, MATCH_SEED]].concat(),
    )?;
    request.hands.get_or_insert(USUAL_MATCH_HANDS);

    let against = if form.is_set(AGAINST) {
        form.text(AGAINST)
    } else {
        USUAL_OPPONENT
    };
    let files = [form.text(FILE)].into_iter().chain(against.split(','));
    request.files = files
        .map(str::trim)
        .filter(|file| !file.is_empty())
        .map(Into::into)
        .collect();
    if request.stacks.len() <= 1 {
        request
            .players
            .get_or_insert(DEFAULT_PLAYERS.max(request.files.len()));
    }

    // The scenario's other values describe one decision, and a match has many.
    request.set.retain(|setting| !is_decided_by_play(setting));
    Ok(request)
}

fn is_decided_by_play(setting: &str) -> bool {
    let read = setting
        .split_once('=')
        .and_then(|setting| TableValues::read(&[setting], DEFAULT_PLAYERS).ok());
    read.is_some_and(|settings| settings.first_decided_by_play().is_some())
}

/// Takes over a request from the command line.
pub fn fill_from(request: &Request, form: &mut TabForm) {
    // A request with no hand is for another view than the trace, which keeps its own.
    let traced = form.text(HAND).to_owned();
    form.fill_from(request, FIELDS);
    if request.hand.is_empty() {
        form.set(HAND, &traced);
    }

    let files: Vec<String> = request
        .files
        .iter()
        .map(|path| path.display().to_string())
        .collect();
    if let Some((first, others)) = files.split_first() {
        form.set(FILE, first);
        form.set(
            AGAINST,
            &if others.is_empty() {
                first.clone()
            } else {
                others.join(", ")
            },
        );
        if request.players.is_none() && request.stacks.len() <= 1 {
            form.set(SEATS, &files.len().to_string());
        }
    }
}
