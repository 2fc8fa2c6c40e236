//! The Review tab. All its views but the replay show one run, which reads every hand.
//!
//! This file has its form and its panes. Read [`chosen`] next, and then any view.

mod chosen;
mod played;
mod replay;
mod skipped;
mod winnings;

use ratatui::layout::Rect;

use super::tab::{LayoutContext, Places, TWO_FULL_PANES, Tab};
use crate::error::Result;
use crate::questions::review::{EXAMPLE_HANDS, HandSelection};
use crate::request::{Command, Request, RequestOption as Opt};
use crate::tui::form::FieldWidth::{Columns, Rest};
use crate::tui::form::{Entry, FieldLayout, FormField, TabForm, typed_path};
use crate::tui::keys::{AppCommand, Shortcut};
use crate::tui::tab::{TabId, ViewId};
use crate::tui::widgets::area::{indented, left};

pub use played::PlayedView;
pub use replay::ReplayView;
pub use skipped::SkippedView;
pub use winnings::WinningsView;

const fn field(option: Opt, label: &'static str, help: &'static str) -> FormField {
    FormField::new(TabId::Review, option, label, help)
}

const ONLY_ALL_INS: &str = "all-ins";

pub const PATHS: &FormField = &field(
    Opt::Paths,
    "Files",
    "A hand history or a folder of them, or several with commas between",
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
    "Left and Right change the order; pots, wins and losses go by big blinds",
);

// These two are not on the screen. The list of hands sets them.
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

const LAYOUT: FieldLayout = FieldLayout::new(
    "Hand histories",
    |_| {
        vec![
            vec![PATHS.sized(Rest), HERO.sized(Columns(20))],
            vec![
                GAME.sized(Columns(15)),
                SHOW.sized(Columns(17)),
                SORT_BY.sized(Columns(17)),
            ],
        ]
    },
    Entry::Field(PATHS),
);

const COMMANDS: &[(AppCommand, Shortcut)] = &[(
    AppCommand::Ask(Entry::Field(PATHS)),
    Shortcut::new("open-hands", &["l"], "Open hand histories").hinted("open"),
)];

pub struct ReviewTab;

impl Tab for ReviewTab {
    fn fields(&self) -> &'static [&'static FormField] {
        &[PATHS, HERO, GAME, SHOW, SORT_BY, REPLAY_FILE, REPLAY_NUMBER]
    }

    fn example(&self) -> TabForm {
        TabForm::default().with(PATHS, EXAMPLE_HANDS)
    }

    fn commands(&self) -> &'static [(AppCommand, Shortcut)] {
        COMMANDS
    }

    /// The list, and beside it the chart over the hand that is replayed.
    fn arrange(&self, room: &LayoutContext, area: Rect) -> Places {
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
        form.fill_from(request, &[HERO, GAME, SORT_BY, REPLAY_NUMBER]);
        let paths: Vec<String> = request
            .paths
            .iter()
            .map(|path| path.display().to_string())
            .collect();
        form.set(PATHS, &paths.join(", "));
        form.set(REPLAY_FILE, paths.first().map_or("", String::as_str));
        form.set(SHOW, if request.allins { ONLY_ALL_INS } else { "" });
    }
}

/// It asks for every hand. The views choose among them, so that no choice reads the files again.
fn all_hands_request(form: &TabForm) -> Result<Request> {
    let mut request = form.request(Command::Review, &[HERO])?;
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

fn hand_selection(form: &TabForm) -> HandSelection {
    HandSelection {
        game: form.text(GAME).parse().ok(),
        only_all_ins: form.text(SHOW) == ONLY_ALL_INS,
        order: form
            .request(Command::Review, &[SORT_BY])
            .unwrap_or_default()
            .sort,
    }
}
