//! One seat's turn as a grid, with the table beside it.

use ratatui::layout::{Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::turn::{Turn, name_of, solved};
use super::{CHART_LAYOUT, FIELDS, LOCKS, edits};
use crate::cards::Rank;
use crate::engine::{Decision, Z95};
use crate::error::{Error, Result};
use crate::game::Deck;
use crate::ppl::Action;
use crate::questions::shove::{Shove, ShoveDecision, ShoveHand};
use crate::range::GridCell;
use crate::report::{Column, Sheet, chips, count, decision_line, gain_text, whole_percent};
use crate::request::{Command, Findings, Request};
use crate::tui::action::AppAction;
use crate::tui::form::Entry;
use crate::tui::keys::Shortcut;
use crate::tui::overlay::{Prompt, PromptPurpose};
use crate::tui::tabs::cursor::{Cursor, Extent};
use crate::tui::tabs::view::{View, ViewContext, ViewInfo, ViewInput};
use crate::tui::theme::{Fill, Look, Pointer};
use crate::tui::widgets::Painter;
use crate::tui::widgets::area::{below, indented, top};
use crate::tui::widgets::grid::GridWidget;
use crate::tui::widgets::table::TableWidget;
use crate::tui::widgets::tile::{Tile, legend};

const ABOUT: &str = "Each seat in turn goes all in or folds. The grid has the hands that should go all in, and what each \
    gains over folding, in big blinds. Play the hand on to reach any seat, with any others in before it. Changing a \
    hand locks that range, and the rest of the table adapts. Regret is what a best reply could still gain.";

const FOLD: Shortcut = Shortcut::new(
    "shove-fold",
    &["f"],
    "Shove: fold, and go on to the next seat",
)
.hinted("fold");
const ALL_IN: Shortcut = Shortcut::new(
    "shove-all-in",
    &["a"],
    "Shove: go all in, and go on to the next seat",
)
.hinted("all in");
const BACK: Shortcut =
    Shortcut::new("shove-back", &["b"], "Shove: go back to the seat before").hinted("back");
const TOGGLE: Shortcut = Shortcut::new(
    "shove-toggle",
    &["Space"],
    "Shove: put the hand in or take it out, and lock the range",
)
.hinted("change");
const AND_BETTER: Shortcut = Shortcut::new(
    "shove-better",
    &["+"],
    "Shove: put in the hand and the better ones of its line",
);
const UNLOCK: Shortcut = Shortcut::new("shove-unlock", &["x"], "Shove: unlock the range");
const TYPE_LOCKS: Shortcut = Shortcut::new("shove-locks", &["R"], "Shove: type the locked ranges");
const MATCHUP: Shortcut = Shortcut::new(
    "shove-matchup",
    &["m"],
    "Shove: send this matchup to Simulate",
)
.hinted("matchup");
const EXPORT: Shortcut = Shortcut::new(
    "shove-export",
    &["E"],
    "Shove: export all the ranges as an OpenPPL file",
);

const INFO: ViewInfo = ViewInfo {
    fills_frame: true,
    shortcuts: &[
        FOLD, ALL_IN, BACK, TOGGLE, MATCHUP, AND_BETTER, UNLOCK, TYPE_LOCKS, EXPORT,
    ],
    ..ViewInfo::new("Chart", ABOUT, Command::Shove, CHART_LAYOUT)
};

const GRID: Extent = Extent {
    rows: Rank::COUNT,
    columns: Rank::COUNT,
};
/// The seats always stand beside the grid.
const PANEL: Size = Size::new(24, u16::MAX);
const WRAPPED_HEADING: u16 = 3;

#[derive(Default)]
pub struct ChartView {
    turn: Turn,
    cursor: Cursor,
}

fn shove<'a>(context: &ViewContext<'a>) -> Option<&'a Shove> {
    match context.findings()? {
        Findings::Shove(shove) => Some(shove),
        _ => None,
    }
}

fn finished<'a>(context: &ViewContext<'a>) -> Result<&'a Shove> {
    let shove = shove(context).filter(|_| context.run.is_fresh() && context.is_complete());
    shove.ok_or_else(|| Error::input("Wait until the table is solved"))
}

impl View for ChartView {
    fn info(&self) -> ViewInfo {
        INFO
    }

    fn request(&self, context: &ViewContext) -> Result<Request> {
        context.form.request(Command::Shove, FIELDS)
    }

    fn handle(&mut self, input: ViewInput, context: &ViewContext) -> Result<Vec<AppAction>> {
        let shortcut = match input {
            ViewInput::Move(_) => return Ok(self.cursor.handle(input, GRID)),
            ViewInput::Turn(decision, hand) => {
                self.turn = Turn::of(decision);
                self.cursor = hand.map_or(self.cursor, |GridCell { row, column }| Cursor {
                    row,
                    column,
                });
                return Ok(Vec::new());
            }
            ViewInput::Answer(prompt) => {
                return Ok(vec![edits::export(prompt.answer(), finished(context)?)?]);
            }
            ViewInput::Shortcut(TYPE_LOCKS) => {
                return Ok(vec![AppAction::Focus(Entry::Field(LOCKS))]);
            }
            ViewInput::Shortcut(shortcut) => shortcut,
        };
        let shove = shove(context).ok_or_else(|| Error::input("There is no table yet"))?;
        let turn = self.turn.at(shove);
        let decision = turn.decision(shove);
        let paint = |cells: &[GridCell]| {
            edits::paint(context.form, decision, cells, shove).map(AppAction::SetForm)
        };

        let action = match shortcut {
            TOGGLE => paint(&[self.cell()])?,
            AND_BETTER => paint(&Vec::from_iter(std::iter::successors(
                Some(self.cell()),
                |cell| cell.better(),
            )))?,
            UNLOCK => AppAction::SetForm(edits::with_lock(context.form, decision, None, shove)),
            MATCHUP => return edits::matchup(context.spot, decision, finished(context)?),
            EXPORT => {
                finished(context)?;
                let prompt = Prompt::new(
                    PromptPurpose::View,
                    "Export the ranges",
                    "An OpenPPL file, which the Rules tab opens",
                );
                AppAction::Ask(prompt.suggesting("shove.oppl"))
            }
            _ => {
                self.turn = if shortcut == BACK {
                    turn.back()
                } else {
                    turn.next(shortcut == ALL_IN, shove)
                };
                return Ok(Vec::new());
            }
        };
        Ok(vec![action])
    }

    fn draw(&self, painter: &mut Painter, area: Rect, context: &ViewContext) {
        let Some(shove) = shove(context) else {
            return;
        };
        let decision = self.turn.at(shove).decision(shove);
        let solved = solved(decision, shove);
        // The heading stands beside the grid where a row of its own would make the cells smaller.
        let heading_rows = u16::from(!usize::from(area.height).is_multiple_of(GRID.rows));
        let (grid, mut panel) =
            GridWidget::with_panel(below(area, heading_rows), Deck::Standard, PANEL);
        let heading = Line::from(heading(decision, solved, shove).bold());
        if heading_rows > 0 {
            painter.line(indented(area, 1), 0, heading);
        } else {
            painter.paragraph(top(panel, WRAPPED_HEADING), [heading]);
            panel = below(panel, WRAPPED_HEADING);
        }

        let look = painter.look();
        let tile_of = |cell: GridCell| match solved {
            Some(solved) => tile(
                look,
                &solved.hands[cell.index()],
                solved,
                shove,
                grid.room_under_name(),
            ),
            None => Tile::new(cell.to_string(), Fill::EMPTY),
        };
        grid.cursor(self.cell(), context.pointer)
            .draw(painter, tile_of);

        let seats = seat_sheet(decision, shove);
        let table = TableWidget::new(&seats).cursor(decision.seat, Pointer::Idle);
        let rest = table.draw_above(painter, panel, panel.height);
        if let Some(solved) = solved {
            let range = ShoveDecision::text_of(|hand| solved.hands[hand].play);
            painter.paragraph(rest, [Line::from(range.replace(',', ", "))]);
        }
    }

    fn legend(&self, look: Look, _area: Rect, context: &ViewContext) -> Line<'static> {
        let turn = shove(context)
            .and_then(|shove| Some((shove, solved(self.turn.at(shove).decision(shove), shove)?)));
        let Some((shove, solved)) = turn else {
            return Line::default();
        };
        let mut line = legend(&[(all_in_fill(look, solved), "all in")]);
        let hand = &solved.hands[self.cell().index()];
        let mut words = format!("  {} gains {}", hand.hand, gain_text(hand, shove));
        if hand.std_error > 0.0 {
            words += &look.with_plus_minus(&format!(
                " +/-{}",
                chips(Z95 * hand.std_error, 10.0 * shove.big_blind_value)
            ));
        }
        if !shove.prizes.is_empty() || shove.blinds[1] != 1.0 {
            words += &format!(", which is {:+.2} bb", hand.gain / shove.big_blind_value);
        }
        line.push_span(words.bold());
        line
    }
}

impl ChartView {
    fn cell(&self) -> GridCell {
        GridCell {
            row: self.cursor.row,
            column: self.cursor.column,
        }
    }
}

fn heading(decision: Decision, solved: Option<&ShoveDecision>, shove: &Shove) -> String {
    let seat = &shove.seats[decision.seat];
    match solved {
        Some(solved) if solved.locked => {
            format!("{}; locked, and x unlocks it", decision_line(solved))
        }
        Some(solved) => decision_line(solved),
        None if seat.posted_all_in => format!("{} is all in by posting", seat.seat),
        None => format!(
            "{} has nothing to decide, or it as good as never comes up",
            name_of(decision, shove)
        ),
    }
}

fn all_in_fill(look: Look, solved: &ShoveDecision) -> Fill {
    look.action_fill(
        if solved.after.is_empty() {
            Action::AllIn
        } else {
            Action::Call
        },
        0,
    )
}

fn tile(look: Look, hand: &ShoveHand, solved: &ShoveDecision, shove: &Shove, room: usize) -> Tile {
    let (all_in, fold) = (all_in_fill(look, solved), Fill::EMPTY);
    let (main, other, share) = if hand.play >= 0.5 {
        (all_in, fold, 1.0 - hand.play)
    } else {
        (fold, all_in, hand.play)
    };
    let gain = hand.gain / shove.big_blind_value;
    let figures = [
        format!("{gain:+.2}"),
        format!("{gain:+.1}"),
        format!("{gain:+.0}"),
    ];
    Tile {
        stripes: Vec::from_iter((share > 0.0).then_some((other, share))),
        under: figures
            .into_iter()
            .find(|figure| figure.len() <= room)
            .unwrap_or_default(),
        ..Tile::new(&hand.hand, main)
    }
}

/// What the earlier seats did, and with how many hands each later one would call.
fn seat_sheet(decision: Decision, shove: &Shove) -> Sheet {
    let width = |decision| {
        solved(decision, shove).map_or(String::new(), |solved| whole_percent(solved.width()))
    };
    let row = |seat: usize| {
        let (play, hands) = if seat > decision.seat {
            (
                "calls",
                width(Decision {
                    seat,
                    after: decision.after.with(decision.seat),
                }),
            )
        } else if seat == decision.seat {
            ("to act", width(decision))
        } else if decision.after.contains(seat) {
            ("all in", width(decision.earlier(seat)))
        } else {
            ("folds", String::new())
        };
        vec![
            shove.seats[seat].seat.clone(),
            count(shove.seats[seat].stack),
            play.to_owned(),
            hands,
        ]
    };
    let columns = vec![
        Column::left("Seat"),
        Column::right("Stack"),
        Column::left(""),
        Column::right(""),
    ];
    Sheet::new(columns, (0..shove.seats.len()).map(row))
}
