//! Made hands and draws, with the players side by side. Ticked classes can become the range.

mod columns;

use columns::{PlayerColumns, share_text};
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use crate::analysis::{Breakdown, ClassShare, Command, Findings, Request, narrowed_to_classes};
use crate::error::{Error, Result};
use crate::report::{hand_count, margin};
use crate::tui::action::AppAction;
use crate::tui::form::{FieldSet, Sampling};
use crate::tui::keys::Shortcut;
use crate::tui::task::Task;
use crate::tui::theme::Look;
use crate::tui::views::cursor::{Cursor, Extent};
use crate::tui::views::view::{View, ViewContext, ViewEvent, ViewInfo, ViewInput};
use crate::tui::widgets::Painter;
use crate::tui::widgets::area::{first_in_view, indented, left, row_at, rows_under_heading};
use crate::tui::widgets::grid::SMALLEST_GRID;

const ABOUT: &str = "What each range has made on this board, or before the flop on the average one. \
    Share, with its bar, is the part of the range in a class. Faced is how often the others meet it, \
    given the cards that they hold. Classes with a + are draws and lows, on top of a made hand.";

const OPEN: Shortcut = Shortcut::new(
    "breakdown",
    &["b"],
    "View: breakdown into made hands and draws",
);

const TICK: Shortcut =
    Shortcut::new("tick-class", &["Space"], "Breakdown: tick a class").hinted("tick");

const KEEP_TICKED: Shortcut = Shortcut::new(
    "keep-ticked",
    &["a"],
    "Breakdown: keep the ticked classes as the range",
)
.hinted("keep ticked");

const INFO: ViewInfo = ViewInfo {
    opened_by: Some(OPEN),
    shortcuts: &[TICK, KEEP_TICKED],
    // There are about as many classes as the grid has rows.
    rows: SMALLEST_GRID.height,
    ..ViewInfo::new("Breakdown", ABOUT, Command::Breakdown, FieldSet::Equity)
};

const FACED_MEANING: &str = "Faced: the share, allowing for the others' cards";

/// The box to tick, before a class's name.
const BOX_WIDTH: u16 = "[x] ".len() as u16;

/// A class with no more than this share gets so few trials that its error is left out of the
/// heading.
const RARE_SHARE: f64 = 0.001;
/// A standard error above this makes a margin meaningless.
const USELESS_ERROR: f64 = 0.1;

#[derive(Default)]
pub struct BreakdownView {
    cursor: Cursor,
    /// The names of the ticked classes. They stay while another view is shown.
    ticked: Vec<String>,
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
        Ok(match input {
            ViewInput::Shortcut(TICK) => {
                self.toggle_tick(context);
                Vec::new()
            }
            ViewInput::Shortcut(KEEP_TICKED) => vec![self.keep_ticked(context)?],
            _ => self.cursor.handle(input, extent(context)),
        })
    }

    fn observe(&mut self, event: ViewEvent, context: &ViewContext) {
        if event == ViewEvent::PlayerSteppedOrNarrowed {
            self.ticked.clear();
        }
        self.cursor.observe(event, extent(context));
    }

    fn draw(&self, painter: &mut Painter, area: Rect, context: &ViewContext) {
        let Some(breakdown) = breakdown(context.findings()) else {
            return;
        };
        let Some(columns) = columns(breakdown, area, context) else {
            let waiting = format!("Player {} is not done yet", context.seat() + 1);
            painter.line(area, 1, waiting.dim());
            return;
        };

        let names = left(area, name_width(breakdown));
        let figures = indented(area, names.width);
        painter.line(names, 0, title(breakdown, &columns).dim());
        columns.draw_heading(painter, figures, context.seat());

        let classes = shown_classes(breakdown);
        let room = rows_under_heading(area);
        let first = first_in_view(self.cursor.row, classes.len(), room);
        for (row, y) in (first..classes.len()).take(room).zip(1..) {
            let style = if row == self.cursor.row {
                context.pointer.style()
            } else {
                Style::new()
            };
            let label = self.label(&breakdown.players[0].classes[classes[row]]);
            painter.line(names, y, label.patch_style(style));
            columns.draw_class(painter, row_at(figures, y), classes[row]);
        }
    }

    fn legend(&self, _look: Look, area: Rect, context: &ViewContext) -> Line<'static> {
        let Some(breakdown) = breakdown(context.findings()) else {
            return Line::default();
        };
        let classes = shown_classes(breakdown).len();
        let room = rows_under_heading(area);
        let hidden_below =
            classes.saturating_sub(first_in_view(self.cursor.row, classes, room) + room);

        let mut parts = Vec::new();
        if hidden_below > 0 {
            parts.push(format!("{hidden_below} more below").dim());
        }
        if let Some(total) = self.ticked_total(breakdown, context.seat()) {
            parts.push(total.bold());
        } else if columns(breakdown, area, context).is_some_and(|columns| columns.shows_faced()) {
            parts.push(FACED_MEANING.dim());
        }
        if parts.len() > 1 {
            parts.insert(1, "; ".dim());
        }
        Line::from(parts)
    }
}

/// The players' columns, unless the run has not reached the pane's player yet.
fn columns<'a>(
    breakdown: &'a Breakdown,
    area: Rect,
    context: &ViewContext<'a>,
) -> Option<PlayerColumns<'a>> {
    let room = area.width.saturating_sub(name_width(breakdown));
    let pinned = self::breakdown(context.pinned);
    (context.seat() < breakdown.players.len())
        .then(|| PlayerColumns::fit(breakdown, pinned, context.seat(), room))
}

/// The columns of the longest name that is shown, with its box.
fn name_width(breakdown: &Breakdown) -> u16 {
    let classes = shown_classes(breakdown).into_iter();
    let lengths = classes.map(|class| marked_name(&breakdown.players[0].classes[class]).len());
    BOX_WIDTH + lengths.fold("Equity +/-0.1".len(), usize::max) as u16
}

/// Draws and lows have a `+`, since they come on top of a made hand.
fn marked_name(class: &ClassShare) -> String {
    let plus = if class.kind == "made" { "" } else { "+" };
    format!("{plus}{}", class.name)
}

/// The heading over the names. In a sampled run it gives the widest margin of the equities that
/// are shown, rare classes aside.
fn title(breakdown: &Breakdown, columns: &PlayerColumns) -> String {
    let error = breakdown.players[columns.seats.clone()]
        .iter()
        .flat_map(|player| &player.classes)
        .filter(|class| class.share > RARE_SHARE)
        .map(|class| class.std_error)
        .fold(0.0, f64::max);
    if error > USELESS_ERROR {
        "Few trials".to_owned()
    } else if breakdown.board.is_empty() {
        format!("Any flop {}", margin(error))
    } else if error > 0.0 {
        format!("Equity {}", margin(error))
    } else {
        "On this board".to_owned()
    }
}

fn breakdown(findings: Option<&Findings>) -> Option<&Breakdown> {
    match findings? {
        Findings::Breakdown(breakdown) => Some(breakdown),
        _ => None,
    }
}

fn extent(context: &ViewContext) -> Extent {
    match breakdown(context.findings()) {
        Some(breakdown) => Extent::list(shown_classes(breakdown).len()),
        None => Extent::POINT,
    }
}

/// The classes that some player has, by their index. Every player lists the same classes in order.
fn shown_classes(breakdown: &Breakdown) -> Vec<usize> {
    let Some(first_player) = breakdown.players.first() else {
        return Vec::new();
    };
    let is_held = |&class: &usize| {
        let mut players = breakdown.players.iter();
        players.any(|player| player.classes[class].share > 0.0)
    };
    (0..first_player.classes.len()).filter(is_held).collect()
}

impl BreakdownView {
    fn name_at_cursor<'a>(&self, context: &ViewContext<'a>) -> Option<&'a String> {
        let breakdown = breakdown(context.findings())?;
        let class = *shown_classes(breakdown).get(self.cursor.row)?;
        Some(&breakdown.players[0].classes[class].name)
    }

    fn toggle_tick(&mut self, context: &ViewContext) {
        let Some(name) = self.name_at_cursor(context) else {
            return;
        };
        if self.ticked.contains(name) {
            self.ticked.retain(|ticked| ticked != name);
        } else {
            self.ticked.push(name.clone());
        }
    }

    /// Narrows the selected range to the hands that are in any ticked class.
    fn keep_ticked(&self, context: &ViewContext) -> Result<AppAction> {
        if self.ticked.is_empty() {
            return Err(Error::input("Tick some classes with Space first"));
        }
        let hands = context.selected_hands()?;
        let style = context.form.range_style();
        let names = self.ticked.clone();
        let exact_board = context
            .readings
            .board()
            .and_then(|board| board.hands.only());
        // With no exact board this is empty, which the narrowing refuses with a reason.
        let board = exact_board.unwrap_or_default().cards();

        let narrowed = move || narrowed_to_classes(style, &hands, board, &names);
        let task = Task::narrow(context.form, context.selected_row, narrowed);
        Ok(AppAction::Start(task))
    }

    fn label(&self, class: &ClassShare) -> Line<'static> {
        let name = Span::raw(marked_name(class));
        Line::from(if self.ticked.contains(&class.name) {
            vec!["[x] ".bold(), name.bold()]
        } else {
            vec!["[ ] ".dim(), name]
        })
    }

    /// Such as `ticked: 126 of 473, 26.6%`.
    fn ticked_total(&self, breakdown: &Breakdown, seat: usize) -> Option<String> {
        let player = breakdown
            .players
            .get(seat)
            .filter(|_| !self.ticked.is_empty())?;
        // Every hand is in one made class.
        let made = player.classes.iter().filter(|class| class.kind == "made");
        let all_hands: f64 = made.map(|class| class.weighted_combos).sum();
        let share = player.share_in_any(&self.ticked);
        Some(format!(
            "ticked: {} of {}, {}",
            hand_count(share * all_hands),
            hand_count(all_hands),
            share_text(share)
        ))
    }
}

#[cfg(test)]
mod tests {
    use crate::tui::form::Entry;
    use crate::tui::tests::Rig;

    #[test]
    fn shows_weighted_combos_and_both_shares() {
        // Half of 6 overpairs and all of 3 sets. Against `AsAh` just half an overpair is left.
        let mut rig = Rig::with(&["AA:0.5,KK", "AsAh"], &[(Entry::Board, "Kd7c2h")]);
        rig.press("Esc b").shows("Share  Hands Faced Equity");
        rig.shows("50.0%      3 14.3%").shows("50.0%      3 85.7%");
    }

    #[test]
    fn a_narrow_pane_drops_a_column_that_it_cannot_fit() {
        let mut rig = Rig::with(&["$BTN", "$BB"], &[(Entry::Board, "Ks9s7d2c")]);
        rig.resize(120, 30).press("Esc = ,").shows("Share Equity │");
    }

    #[test]
    fn a_hand_in_two_ticked_classes_counts_once() {
        // `AhKh` has top pair and a flush draw, `AdKd` and `QhJh` have one each, and `QcJc` neither.
        let mut rig = Rig::with(
            &["AhKh,AdKd,QhJh,QcJc", "9c8d"],
            &[(Entry::Board, "Ks7h2h")],
        );
        rig.press("Esc b").press("Space Down Down Space");
        rig.shows("[x] top pair").shows("[x] +flush draw");
        rig.shows("ticked: 3 of 4, 75.0%");
    }

    #[test]
    fn ticks_outlast_another_view_but_not_another_player() {
        let mut rig = Rig::with(&["99+,AK", "KhQh"], &[(Entry::Board, "Ks9s7d")]);
        rig.press("Esc b").press("Space c b").shows("[x] set");
        rig.press("p").lacks("[x]");
    }
}
