//! Made hands and draws, with the players side by side. Ticking a class writes it into the range's
//! filter for this street.
//!
//! The view keeps no ticks: it reads them from the range's text. Each player's column is the range
//! before its own filter for this street, so what the filter leaves out is still there to tick.
//!
//! Read `rows`, `columns` and `class_hands` first.

mod class_hands;
mod columns;
mod rows;
#[cfg(test)]
mod tests;

use std::cell::Cell;

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use crate::error::{Error, Result};
use crate::game::{Game, Street};
use crate::holding::ClassWord;
use crate::range::LineOfPlay;
use crate::report::{hand_count, margin};
use crate::request::{Command, Request};
use crate::tui::action::AppAction;
use crate::tui::form::{FieldLayout, Sampling};
use crate::tui::keys::Shortcut;
use crate::tui::overlay::{Prompt, PromptPurpose};
use crate::tui::tabs::cursor::{Cursor, Extent};
use crate::tui::tabs::simulate::class_label::class_label;
use crate::tui::tabs::view::{View, ViewContext, ViewEvent, ViewInfo, ViewInput};
use crate::tui::theme::Look;
use crate::tui::widgets::Painter;
use crate::tui::widgets::area::{first_in_view, indented, left, row_at, rows_under_heading};
use crate::tui::widgets::grid::SMALLEST_GRID;
use class_hands::HandsAs;
use columns::{PlayerColumns, SHORTEST_BAR};
use rows::{ClassRows, StreetTicks};

const ABOUT: &str = "What each range has made, or before the flop on the average one. Share is the \
    part of the range in a class, and the made hands add up to all of it. Rows in italics overlap those. Ticks become this \
    street's filter, which holds on any board. Each range is listed as it was before that filter.";

const OPEN: Shortcut = Shortcut::new(
    "breakdown",
    &["b"],
    "View: breakdown into made hands and draws",
);

const TICK: Shortcut = Shortcut::new(
    "tick-class",
    &["Space"],
    "Breakdown: keep a class in the range, or untick it",
)
.hinted("tick");

const TICK_AND_BETTER: Shortcut = Shortcut::new(
    "tick-better",
    &["+"],
    "Breakdown: keep a class and all that are better",
)
.hinted("and better");

const TICK_PART: Shortcut =
    Shortcut::new("tick-part", &["%"], "Breakdown: keep part of a class").hinted("part");

const SHOW_HANDS: Shortcut = Shortcut::new(
    "class-hands",
    &["m"],
    "Breakdown: show the class's hands, on the grid or as a list",
)
.hinted("hands");

const FINISH_TICKING: Shortcut = Shortcut::new(
    "finish-ticking",
    &["a"],
    "Breakdown: keep the ticked classes, and go on to the next player",
);

const INFO: ViewInfo = ViewInfo {
    opened_by: Some(OPEN),
    shortcuts: &[TICK, TICK_AND_BETTER, TICK_PART, SHOW_HANDS, FINISH_TICKING],
    // A class's hands can be shown on the grid.
    rows: SMALLEST_GRID.height,
    ..ViewInfo::new(
        "Breakdown",
        ABOUT,
        Command::Breakdown,
        FieldLayout::EQUITIES,
    )
};

const FACED_MEANING: &str = "Faced: the share, allowing for the others' cards";

/// From this width on, a class's hands are beside the figures without being asked for.
const WIDTH_FOR_HANDS: u16 = 130;

/// A class with no more than this share gets so few trials that its error is left out of the
/// heading.
const RARE_SHARE: f64 = 0.001;
/// A standard error above this makes a margin meaningless.
const USELESS_ERROR: f64 = 0.1;

#[derive(Default)]
pub struct BreakdownView {
    /// The class at the cursor, which stays there as other rows come and go. `None` is the first row.
    at: Option<ClassWord>,
    /// How the class's hands are shown, if the user has asked for them.
    hands_as: Option<HandsAs>,
    /// The players that fitted when it was last drawn, whose classes are the rows.
    fitting: Cell<Option<usize>>,
}

/// The parts of the pane, from left to right.
struct BreakdownAreas {
    names: Rect,
    /// It is empty when the hands take its room.
    figures: Rect,
    hands: Option<(HandsAs, Rect)>,
}

impl View for BreakdownView {
    fn info(&self) -> ViewInfo {
        INFO
    }

    fn request(&self, context: &ViewContext) -> Result<Request> {
        let sampling = Sampling::runs_in_turn(context.settings);
        context.equity_request(INFO.command, sampling)
    }

    fn handle(&mut self, input: ViewInput, context: &ViewContext) -> Result<Vec<AppAction>> {
        let action = match input {
            ViewInput::Shortcut(TICK) => toggle(self.word_at_cursor(context)?, context)?,
            ViewInput::Shortcut(TICK_AND_BETTER) => {
                let word = self.word_at_cursor(context)?.or_better(context.spot.game());
                let refusal = || Error::input("Only made hands and lows have better classes");
                toggle(word.ok_or_else(refusal)?, context)?
            }
            ViewInput::Shortcut(TICK_PART) => {
                self.word_at_cursor(context)?;
                let help = "In percent of each of its hands; 0 unticks it";
                AppAction::Ask(
                    Prompt::new(PromptPurpose::View, "Keep part of the class", help)
                        .suggesting("50"),
                )
            }
            ViewInput::Answer(prompt) => {
                let word = self.word_at_cursor(context)?;
                let weight = prompt.answer_as_share()?;
                StreetTicks::of(context)?.change(|ticks| ticks.set(word, weight), context)?
            }
            ViewInput::Shortcut(FINISH_TICKING) if StreetTicks::of(context)?.is_empty() => {
                return Err(Error::input("Tick some classes with Space first"));
            }
            ViewInput::Shortcut(FINISH_TICKING) => AppAction::StepPlayer(1),
            ViewInput::Shortcut(SHOW_HANDS) => {
                self.hands_as = HandsAs::after(self.hands_as, context.spot.game());
                return Ok(Vec::new());
            }
            _ => return Ok(self.move_cursor(input, context)),
        };
        Ok(vec![action])
    }

    fn observe(&mut self, event: ViewEvent, _context: &ViewContext) {
        if event == ViewEvent::Opened {
            self.at = None;
        }
    }

    fn draw(&self, painter: &mut Painter, area: Rect, context: &ViewContext) {
        let game = context.spot.game();
        let Some(rows) = self.rows_in(area, context) else {
            return;
        };
        let places = self.places(area, &rows, game);
        let columns = columns(&rows, places.figures, context);
        painter.line(places.names, 0, title(&rows, &columns, game).dim());
        columns.draw_heading(painter, places.figures, context.seat(), context.spot);

        let ticks = match StreetTicks::of(context) {
            Ok(filter) => filter.ticks,
            Err(_) => LineOfPlay::default().ticks(Street::Flop, game, None),
        };
        let cursor_row = self.cursor_row(&rows);
        let room = rows_under_heading(area);
        let first = first_in_view(cursor_row, rows.shown.len(), room);
        for ((row, &word), y) in rows
            .shown
            .iter()
            .enumerate()
            .skip(first)
            .take(room)
            .zip(1..)
        {
            let mut label = class_label(word, &ticks, game);
            if row == cursor_row {
                label = label.patch_style(context.pointer.style());
            }
            painter.line(places.names, y, label);
            columns.draw_class(painter, row_at(places.figures, y), word);
        }

        let at_cursor = rows.shown.get(cursor_row);
        if let Some((hands_as, place)) = places.hands
            && let Some(class) = at_cursor.and_then(|&word| rows.share(context.seat(), word))
        {
            let is_one_board = context
                .spot
                .board_so_far()
                .is_some_and(|cards| !cards.is_empty());
            hands_as.draw(
                painter,
                place,
                context.deck(),
                class,
                is_one_board || game.is_stud(),
            );
        }
    }

    fn legend(&self, _look: Look, area: Rect, context: &ViewContext) -> Line<'static> {
        let game = context.spot.game();
        let Some(rows) = self.rows_in(area, context) else {
            return Line::default();
        };
        let places = self.places(area, &rows, game);
        let cursor_row = self.cursor_row(&rows);
        let room = rows_under_heading(area);
        let first = first_in_view(cursor_row, rows.shown.len(), room);
        let hidden_below = rows.shown.len().saturating_sub(first + room);

        let mut parts: Vec<Span> = Vec::new();
        let total = StreetTicks::of(context)
            .ok()
            .and_then(|filter| filter.total(context));
        parts.extend(total.map(Stylize::bold));
        if hidden_below > 0 {
            parts.push(format!("{hidden_below} more below").dim());
        }
        let at_cursor = rows.shown.get(cursor_row);
        match at_cursor.and_then(|&word| rows.share(context.seat(), word)) {
            Some(class) if places.hands.is_some() => {
                let hands = hand_count(class.weighted_combos);
                parts.push(
                    context
                        .spot
                        .with_names(&format!(
                            "{}: {hands} of player {}'s",
                            class.class.name(),
                            context.seat() + 1
                        ))
                        .into(),
                );
            }
            _ if parts.len() < 2 && columns(&rows, places.figures, context).shows_faced() => {
                parts.push(FACED_MEANING.dim());
            }
            _ => {}
        }

        let mut line = Line::default();
        for part in parts {
            if line.width() > 0 {
                line.push_span("; ".dim());
            }
            line.push_span(part);
        }
        line
    }
}

impl BreakdownView {
    fn rows<'a>(&self, context: &ViewContext<'a>) -> Option<ClassRows<'a>> {
        let all = ClassRows::of(context.findings(), context.detail(), context.spot.game())?;
        Some(all.for_players(self.fitting.get(), context.seat()))
    }

    fn rows_in<'a>(&self, area: Rect, context: &ViewContext<'a>) -> Option<ClassRows<'a>> {
        let all = ClassRows::of(context.findings(), context.detail(), context.spot.game())?;
        let figures = self.places(area, &all, context.spot.game()).figures;
        self.fitting
            .set(Some(columns(&all, figures, context).seats.len()));
        Some(all.for_players(self.fitting.get(), context.seat()))
    }

    fn cursor_row(&self, rows: &ClassRows) -> usize {
        self.at.map_or(0, |word| rows.row_of(word))
    }

    fn word_at_cursor(&self, context: &ViewContext) -> Result<ClassWord> {
        let rows = self.rows(context);
        let word = rows.and_then(|rows| rows.shown.get(self.cursor_row(&rows)).copied());
        word.ok_or_else(|| Error::input("There are no classes to tick yet"))
    }

    fn move_cursor(&mut self, input: ViewInput, context: &ViewContext) -> Vec<AppAction> {
        let Some(rows) = self.rows(context) else {
            return Cursor::default().handle(input, Extent::POINT);
        };
        let mut cursor = Cursor {
            row: self.cursor_row(&rows),
            column: 0,
        };
        let actions = cursor.handle(input, Extent::list(rows.shown.len()));
        self.at = rows.shown.get(cursor.row).copied();
        actions
    }

    fn places(&self, area: Rect, rows: &ClassRows, game: Game) -> BreakdownAreas {
        let names = left(area, rows.name_width());
        let rest = indented(area, names.width);
        let asked = self
            .hands_as
            .filter(|&way| way == HandsAs::List || game.has_grid());
        let unasked = HandsAs::after(None, game).filter(|_| area.width >= WIDTH_FOR_HANDS);
        let Some(hands_as) = asked.or(unasked) else {
            return BreakdownAreas {
                names,
                figures: rest,
                hands: None,
            };
        };

        let beside_hands = rest
            .width
            .saturating_sub(SMALLEST_GRID.width.max(rest.width / 2) + 2);
        let figures_width = if beside_hands > SHORTEST_BAR {
            beside_hands
        } else {
            0
        };
        BreakdownAreas {
            names,
            figures: left(rest, figures_width),
            hands: Some((hands_as, indented(rest, figures_width + 2))),
        }
    }
}

/// Ticks the word's hands whole, or unticks them if they are.
fn toggle(word: ClassWord, context: &ViewContext) -> Result<AppAction> {
    StreetTicks::of(context)?.change(|ticks| ticks.toggle(word), context)
}

fn columns<'a>(
    rows: &'a ClassRows<'a>,
    place: Rect,
    context: &ViewContext<'a>,
) -> PlayerColumns<'a> {
    let pinned = ClassRows::of(context.pinned, context.pinned_detail, context.spot.game());
    PlayerColumns::fit(rows, pinned, context.seat(), place.width)
}

/// The heading over the names. In a sampled run it gives the widest margin of the equities that
/// are shown, rare classes aside.
fn title(rows: &ClassRows, columns: &PlayerColumns, game: Game) -> String {
    let breakdown = rows.breakdown;
    let error = rows
        .main_classes(columns.seats.clone())
        .filter(|class| class.share > RARE_SHARE)
        .filter_map(|class| Some(class.equity?.std_error))
        .fold(0.0, f64::max);
    if error > USELESS_ERROR {
        "Few trials".to_owned()
    } else if breakdown.board2.is_some() {
        format!("Board 1 {}", margin(error))
    } else if breakdown.board.is_empty() && !game.is_stud() {
        format!("Any flop {}", margin(error))
    } else if error > 0.0 {
        format!("Equity {}", margin(error))
    } else if game.is_stud() {
        "On this street".to_owned()
    } else {
        "On this board".to_owned()
    }
}
