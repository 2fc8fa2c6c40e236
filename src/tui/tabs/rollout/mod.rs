//! The Rollout tab: do quick estimates in three-card hold'em match real showdowns?
//!
//! In that game a hand is all three hole cards and two cards of the board. This file has the form and
//! the panes. [`study`] (Summary), [`calibration`] and [`dealt`] (Hands) are three views of one study,
//! and [`one_hand`] stands alone.

mod calibration;
mod dealt;
mod one_hand;
mod study;

use ratatui::layout::Rect;

use super::tab::{LayoutContext, Places, Slot, TWO_FULL_PANES, Tab};
use crate::questions::rollout::ROLLOUT_GAME;
use crate::request::{
    DEFAULT_ROLLOUT_DEALS, DEFAULT_ROLLOUT_HANDS, DEFAULT_ROLLOUT_PLAYERS, Request,
    RequestOption as Opt,
};
use crate::tui::form::FieldWidth::{Columns, Number, Rest, ShortRest};
use crate::tui::form::{Entry, FieldLayout, FormField, TabForm};
use crate::tui::tab::{TabId, ViewId};
use crate::tui::widgets::area::{indented, left};

pub use calibration::CalibrationView;
pub use dealt::DealtView;
pub use one_hand::OneHandView;
pub use study::SummaryView;

const fn field(option: Opt, label: &'static str, help: &'static str) -> FormField {
    FormField::new(TabId::Rollout, option, label, help)
}

pub const PLAYERS: &FormField = &field(Opt::Players, "Players", "Players at the table, 2 to 15");
pub const HANDS: &FormField = &field(Opt::Hands, "Hands", "Hands to estimate and show down");
pub const DEALS: &FormField = &field(
    Opt::Deals,
    "Deals",
    "Deals behind each estimate, such as 20,100,200",
);
pub const MODEL: &FormField = &field(
    Opt::Opponents,
    "Model",
    "How opponents pick two board cards in an estimate (Left, Right)",
)
.among(&["both", "random", "best"]);
pub const SEED: &FormField = &field(
    Opt::Seed,
    "Seed",
    "A seed repeats a study; leave it empty for a fresh one",
);
pub const HOLE: &FormField = &field(Opt::Hole, "Hole", "Your three cards");
pub const BOARD: &FormField = &field(Opt::Board, "Board", "All five board cards");

const STUDY_FIELDS: &[&FormField] = &[PLAYERS, HANDS, DEALS, MODEL, SEED];
const ONE_HAND_FIELDS: &[&FormField] = &[PLAYERS, MODEL, SEED, HOLE, BOARD];

const STUDY_LAYOUT: FieldLayout = FieldLayout {
    remark: "Three-card hold'em, board face up: do quick estimates match showdowns?",
    ..FieldLayout::new(
        "Study",
        |_| {
            vec![vec![
                PLAYERS.sized(Columns(10)),
                HANDS.sized(Number),
                DEALS.sized(ShortRest),
                MODEL.sized(Columns(14)),
                SEED.sized(Number),
            ]]
        },
        Entry::Field(HANDS),
    )
};

const ONE_HAND_LAYOUT: FieldLayout = FieldLayout {
    rows: |_| {
        vec![
            vec![
                PLAYERS.sized(Columns(10)),
                MODEL.sized(Columns(14)),
                SEED.sized(Number),
            ],
            vec![HOLE.sized(Columns(27)), BOARD.sized(Rest)],
        ]
    },
    main: Some(Entry::Field(HOLE)),
    board: Some(Entry::Field(BOARD)),
    ..STUDY_LAYOUT
};

/// The summary of a study has room for wide gaps between its columns at this width.
const SUMMARY_PANE: u16 = 84;

pub struct RolloutTab;

impl Tab for RolloutTab {
    fn fields(&self) -> &'static [&'static FormField] {
        &[PLAYERS, HANDS, DEALS, MODEL, SEED, HOLE, BOARD]
    }

    fn example(&self) -> TabForm {
        let mut form = TabForm::default()
            .with(HOLE, "As Kd 2c")
            .with(BOARD, "Ah 7s 7d Tc 3h");
        write_out_defaults(&mut form);
        form
    }

    fn arrange(&self, room: &LayoutContext, area: Rect) -> Places {
        if area.width < TWO_FULL_PANES {
            return room.column(area, &TabId::Rollout.views());
        }
        let one_hand = Slot {
            grows: false,
            ..room.slot(ViewId::OneHand)
        };
        let width = SUMMARY_PANE.max(area.width / 2);
        let mut places = room.column(left(area, width), &[ViewId::Summary, ViewId::Dealt]);
        places.extend(room.stack(
            indented(area, width),
            &[room.slot(ViewId::Calibration), one_hand],
        ));
        places
    }

    fn take_request(&self, request: &Request, form: &mut TabForm) {
        form.fill_from(request, fields_of(request));
        write_out_defaults(form);
    }

    fn heeds(&self, request: &Request, option: Opt) -> bool {
        match option {
            // A study's rows are kept without being asked for.
            Opt::Rows => request.hole.is_empty(),
            Opt::Game => request.game == Some(ROLLOUT_GAME),
            _ => fields_of(request)
                .iter()
                .any(|field| field.option == option),
        }
    }
}

fn fields_of(request: &Request) -> &'static [&'static FormField] {
    if request.hole.is_empty() {
        STUDY_FIELDS
    } else {
        ONE_HAND_FIELDS
    }
}

/// The size of a study is there for the user to see, even when it is the usual one.
fn write_out_defaults(form: &mut TabForm) {
    let deals = DEFAULT_ROLLOUT_DEALS
        .map(|deals| deals.to_string())
        .join(",");
    for (field, usual) in [
        (PLAYERS, DEFAULT_ROLLOUT_PLAYERS.to_string()),
        (HANDS, DEFAULT_ROLLOUT_HANDS.to_string()),
        (DEALS, deals),
    ] {
        if !form.is_set(field) {
            form.set(field, &usual);
        }
    }
}
