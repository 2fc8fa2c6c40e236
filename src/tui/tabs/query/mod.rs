//! The Query tab: questions to start from, and the answers to the query in the editor.
//!
//! This file has its one field and its request. [`editor`] has what the editor knows of PQL.

mod answers;
pub mod editor;
mod examples;

use ratatui::layout::Rect;

use super::tab::{FULL_PANE, LayoutContext, Places, Tab};
use super::view::ViewContext;
use crate::error::{Error, Result};
use crate::pql::read_script;
use crate::request::{Command, Request, RequestOption};
use crate::tui::form::{
    BelowFields, Entry, FieldLayout, FieldWidth, FormField, Sampling, TabForm, as_lines,
};
use crate::tui::keys::{AppCommand, Shortcut};
use crate::tui::tab::{TabId, ViewId};
use crate::tui::widgets::area::{indented, left};

pub use answers::AnswersView;
pub use examples::ExamplesView;

pub const QUERY: &FormField = &FormField::new(
    TabId::Query,
    RequestOption::Query,
    "Query",
    "Such as select avg(riverEquity(a)) from a='AK', b='QQ'. Ctrl-O lists the functions",
);

/// The method is the spot's.
const LAYOUT: FieldLayout = FieldLayout {
    below: BelowFields::Editor,
    ..FieldLayout::new(
        "Query",
        |_| vec![vec![(Entry::Method, FieldWidth::Columns(14))]],
        Entry::Field(QUERY),
    )
};

#[rustfmt::skip]
const COMMANDS: &[(AppCommand, Shortcut)] = &[
    (AppCommand::OpenQuery, Shortcut::new("open-query", &["l"], "Open a query from a file").hinted("open")),
    (AppCommand::SaveQuery, Shortcut::new("save-query", &["S", "Ctrl-S"], "Save the query to a file").hinted("save")),
];

/// In percentage points. A trial of a query can take a hundred times as long as a showdown.
const PRECISION: f64 = 0.1;
/// The list of examples has room for its longest question at this width.
const EXAMPLES_PANE: u16 = 72;

pub struct QueryTab;

impl Tab for QueryTab {
    fn fields(&self) -> &'static [&'static FormField] {
        &[QUERY]
    }

    fn commands(&self) -> &'static [(AppCommand, Shortcut)] {
        COMMANDS
    }

    fn arrange(&self, room: &LayoutContext, area: Rect) -> Places {
        if area.width < EXAMPLES_PANE + FULL_PANE {
            return vec![(room.current, area)];
        }
        vec![
            (ViewId::Examples, left(area, EXAMPLES_PANE)),
            (ViewId::Answers, indented(area, EXAMPLES_PANE)),
        ]
    }

    fn take_request(&self, request: &Request, form: &mut TabForm) {
        form.set(QUERY, as_lines(&request.query).trim_end());
    }
}

/// It carries the spot only if some query has no `from`, so that others do not run again when the spot changes.
fn request(context: &ViewContext) -> Result<Request> {
    let ViewContext { spot, form, .. } = context;
    if !form.is_set(QUERY) {
        return Err(Error::input("Type a query, or choose one of the examples"));
    }

    let mut request = if is_about_spot(form.text(QUERY)) {
        spot.request(Command::Query)?
    } else {
        spot.request_from(
            Command::Query,
            &[
                Entry::TRIALS,
                Entry::PRECISION,
                Entry::SEED,
                Entry::ORDERING,
            ],
        )?
    };
    if spot.has_stacks() && !request.ranges.is_empty() {
        return Err(Error::input(
            "A query has one pot, and the spot has stacks; clear them, or give the query a `from`",
        ));
    }
    request.query = form.text(QUERY).to_owned();
    spot.method.apply(
        &mut request,
        Sampling::one_run(context.settings).with_precision(PRECISION),
    );
    Ok(request)
}

/// Whether some query of the script has no `from`.
pub fn is_about_spot(script: &str) -> bool {
    read_script(script)
        .unwrap_or_default()
        .iter()
        .any(|query| query.bindings.is_empty())
}
