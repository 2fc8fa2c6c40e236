//! The Review tab. All its views but the replay show one run, which chooses among the hands and
//! adds them up. The files are read again only when they change.
//!
//! This file has its form and its panes. Any view can be read alone.

mod groups;
mod played;
mod replay;
mod skipped;
mod winnings;

use ratatui::layout::Rect;

use super::tab::{LayoutContext, Places, TWO_FULL_PANES, Tab};
use super::view::ViewContext;
use crate::error::Result;
use crate::questions::review::{EXAMPLE_HANDS, Review};
use crate::request::{Command, Findings, Request, RequestOption as Opt};
use crate::tui::action::AppAction;
use crate::tui::form::FieldWidth::{Columns, Rest};
use crate::tui::form::{
    Entry, FieldContext, FieldLayout, FieldRow, FormField, TabForm, typed_path,
};
use crate::tui::keys::{AppCommand, Shortcut};
use crate::tui::tab::{TabId, ViewId};
use crate::tui::widgets::area::{indented, left};

pub use groups::GroupsView;
pub use played::PlayedView;
pub use replay::ReplayView;
pub use skipped::SkippedView;
pub use winnings::WinningsView;

const fn field(option: Opt, label: &'static str, help: &'static str) -> FormField {
    FormField::new(TabId::Review, option, label, help)
}

const ONLY_ALL_INS: &str = "all-ins";
const IN_MONEY: &str = "money";

pub const PATHS: &FormField = &field(
    Opt::Paths,
    "Files",
    "A hand history, a zip file or a folder, or several with commas between",
);
pub const HERO: &FormField = &field(
    Opt::Hero,
    "Hero",
    "The player to follow; leave it empty for the one whose history it is",
);
const GAME: &FormField = &field(
    Opt::Game,
    "Game",
    "Left and Right keep the hands of one game",
)
.or_blank("all");
const SHOW: &FormField = &field(
    Opt::AllIns,
    "Show",
    "Left and Right keep only the all-ins with cards to come",
)
.among(&["all", ONLY_ALL_INS]);
const SORT_BY: &FormField = &field(
    Opt::Sort,
    "Sort",
    "Left and Right change the order of hands and groups; pots, wins and losses go by big blinds",
);

const BY: &FormField = &field(
    Opt::By,
    "By",
    "Left and Right change what the Groups view goes by",
);
pub const POSITION: &FormField = &field(
    Opt::Position,
    "Seat",
    "Keep the hands with the hero in these positions, such as CO,BTN",
);
const STAKES: &FormField = &field(
    Opt::Stakes,
    "Stakes",
    "Keep the hands at these blinds: 0.25/0.50, NL50, cash or tournaments",
);
pub const HOLDING: &FormField = &field(
    Opt::Holding,
    "Holding",
    "Keep the hands in which the hero held this range, such as QQ+ or flop(#set)",
);
const SINCE: &FormField = &field(
    Opt::Since,
    "Since",
    "Keep the hands from this date on, such as 2026-03-05 or 2026-03",
);
const UNTIL: &FormField = &field(
    Opt::Until,
    "Until",
    "Keep the hands up to the end of this date",
);
const AGAINST: &FormField = &field(
    Opt::Against,
    "Against",
    "Keep the hands with this opponent at the table",
);
const SITE: &FormField = &field(
    Opt::Site,
    "Site",
    "Left and Right keep the hands of one site",
)
.or_blank("all");
pub const TOURNAMENT: &FormField = &field(
    Opt::Tournament,
    "Tournament",
    "Keep the hands of the tournament with this number",
);

const FILTERS: [&FormField; 10] = [
    GAME, SHOW, POSITION, STAKES, HOLDING, SINCE, UNTIL, AGAINST, SITE, TOURNAMENT,
];

// These three are not on the screen. The views set them.
const CHART_IN: &FormField =
    &field(Opt::Money, "Chart", "What the winnings are charted in").among(&["bb", IN_MONEY]);
const REPLAY_FILE: &FormField = &field(
    Opt::History,
    "File",
    "The file of the hand that is replayed",
);
const REPLAY_NUMBER: &FormField = &field(
    Opt::Number,
    "Hand",
    "Its place among the hands of that file",
);

const LAYOUT: FieldLayout = FieldLayout::new("Hand histories", rows, Entry::Field(PATHS));

fn rows(context: FieldContext) -> Vec<FieldRow> {
    let is_in_use = |field: &&'static FormField| {
        context.forms.of(TabId::Review).is_set(field)
            || context.focused == Some(Entry::Field(field))
    };
    let rare = [UNTIL, AGAINST, SITE, TOURNAMENT]
        .into_iter()
        .filter(is_in_use);
    let mut rows = vec![
        vec![PATHS.sized(Rest), HERO.sized(Columns(20))],
        vec![
            BY.sized(Columns(15)),
            SORT_BY.sized(Columns(16)),
            SHOW.sized(Columns(15)),
            GAME.sized(Columns(15)),
        ],
        vec![
            POSITION.sized(Columns(15)),
            STAKES.sized(Columns(16)),
            HOLDING.sized(Rest),
            SINCE.sized(Rest),
        ],
        rare.map(|field| field.sized(Rest)).collect(),
    ];
    rows.retain(|row| !row.is_empty());
    rows
}

#[rustfmt::skip]
const COMMANDS: &[(AppCommand, Shortcut)] = &[
    (AppCommand::Ask(Entry::Field(PATHS)),
        Shortcut::new("open-hands", &["l"], "Open hand histories").hinted("open")),
    (AppCommand::Ask(Entry::Field(UNTIL)),
        Shortcut::new("review-until", &[], "Review: keep the hands until a date")),
    (AppCommand::Ask(Entry::Field(AGAINST)),
        Shortcut::new("review-against", &[], "Review: keep the hands against one opponent")),
    (AppCommand::Ask(Entry::Field(SITE)),
        Shortcut::new("review-site", &[], "Review: keep the hands of one site")),
    (AppCommand::Ask(Entry::Field(TOURNAMENT)),
        Shortcut::new("review-tournament", &[], "Review: keep the hands of one tournament")),
];

// The keys that several views have.
const SORT: Shortcut = Shortcut::new(
    "review-sort",
    &["s"],
    "Review: change the order, such as to the biggest losses first",
)
.hinted("sort");
const GROUPS: Shortcut = Shortcut::new(
    "review-groups",
    &["g"],
    "Review: win rate by position, and then by other groups",
)
.hinted("groups");
const ALL_HANDS: Shortcut =
    Shortcut::new("review-all-hands", &["x"], "Review: clear the filters").hinted("clear filters");

fn has_filters(form: &TabForm) -> bool {
    FILTERS.iter().any(|field| form.is_set(field))
}

fn clear_filters(form: &TabForm) -> Vec<AppAction> {
    let cleared = FILTERS
        .iter()
        .fold(form.clone(), |form, field| form.with(field, ""));
    vec![AppAction::SetForm(cleared)]
}

fn review<'a>(context: &ViewContext<'a>) -> Option<&'a Review> {
    match context.findings()? {
        Findings::Review(review) => Some(review),
        _ => None,
    }
}

pub struct ReviewTab;

impl Tab for ReviewTab {
    fn fields(&self) -> &'static [&'static FormField] {
        &[
            PATHS,
            HERO,
            BY,
            SORT_BY,
            SHOW,
            GAME,
            POSITION,
            STAKES,
            HOLDING,
            SINCE,
            UNTIL,
            AGAINST,
            SITE,
            TOURNAMENT,
            CHART_IN,
            REPLAY_FILE,
            REPLAY_NUMBER,
        ]
    }

    fn example(&self) -> TabForm {
        TabForm::default().with(PATHS, EXAMPLE_HANDS)
    }

    fn commands(&self) -> &'static [(AppCommand, Shortcut)] {
        COMMANDS
    }

    /// The list, and beside it the chart over the hand that is replayed.
    fn arrange(&self, room: &LayoutContext, area: Rect) -> Places {
        if room.current == ViewId::Groups {
            return room.column(area, &[ViewId::Groups, ViewId::Winnings]);
        }
        let mut others = vec![ViewId::Winnings];
        if room.form.is_set(REPLAY_NUMBER) || room.current == ViewId::Replay {
            others.push(ViewId::Replay);
        }
        if area.width < TWO_FULL_PANES {
            others.insert(0, ViewId::Played);
            return room.column(area, &others);
        }

        let mut places = vec![(ViewId::Played, left(area, area.width / 2))];
        places.extend(room.column(indented(area, area.width / 2), &others));
        places
    }

    fn take_request(&self, request: &Request, form: &mut TabForm) {
        form.fill_from(request, self.fields());
        let paths: Vec<String> = request
            .paths
            .iter()
            .map(|path| path.display().to_string())
            .collect();
        form.set(PATHS, &paths.join(", "));
        form.set(REPLAY_FILE, paths.first().map_or("", String::as_str));
        form.set(SHOW, if request.allins { ONLY_ALL_INS } else { "" });
        form.set(CHART_IN, if request.money { IN_MONEY } else { "" });
    }
}

fn hands_request(form: &TabForm) -> Result<Request> {
    let fields = [
        HERO, SORT_BY, POSITION, STAKES, HOLDING, SINCE, UNTIL, AGAINST, SITE, TOURNAMENT,
    ];
    let mut request = form.request(Command::Review, &fields)?;
    request.set_text(Opt::By, form.text(BY))?;
    request.game = form.text(GAME).parse().ok();
    request.allins = form.text(SHOW) == ONLY_ALL_INS;
    request.paths = match form.text(PATHS).trim() {
        "" => vec![EXAMPLE_HANDS.into()],
        whole if typed_path(whole).exists() => vec![typed_path(whole)],
        list => list
            .split(',')
            .map(str::trim)
            .filter(|path| !path.is_empty())
            .map(typed_path)
            .collect(),
    };
    Ok(request)
}
