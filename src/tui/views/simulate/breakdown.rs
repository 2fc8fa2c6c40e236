//! Made hands and draws, with the players side by side. Ticked classes can become the range.

use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::Span;

use crate::analysis::{Breakdown, ClassShare, Command, Findings, Request, narrowed_to_classes};
use crate::error::{Error, Result};
use crate::report::{hand_count, margin};
use crate::tui::action::AppAction;
use crate::tui::form::{FieldSet, Sampling};
use crate::tui::keys::Shortcut;
use crate::tui::task::Task;
use crate::tui::views::cursor::{Cursor, Extent};
use crate::tui::views::view::{View, ViewContext, ViewEvent, ViewInfo, ViewInput};
use crate::tui::widgets::area::{first_in_view, rows_under_heading};
use crate::tui::widgets::chart::seat_bar;
use crate::tui::widgets::grid::GRID_ROWS;
use crate::tui::widgets::styles::{equity_decimals, seat_style};
use crate::tui::widgets::{Look, Painter, Pointer};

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
    rows: GRID_ROWS,
    ..ViewInfo::new("Breakdown", Command::Breakdown, FieldSet::Equity)
};

/// The columns of a class's name, of which the box to tick takes the first few.
const NAME_WIDTH: usize = "[x] +other low draw".len();
const BOX_WIDTH: usize = "[x] ".len();
/// The columns of one player's figures.
const COMBOS_WIDTH: usize = "20,358,520".len();
const SHARE_WIDTH: usize = " 99.9%".len();
const EQUITY_WIDTH: usize = " 100.0%".len();
const FIGURES_WIDTH: usize = COMBOS_WIDTH + 2 * SHARE_WIDTH + EQUITY_WIDTH;
/// The blank between those figures and the bar.
const BAR_GAP: usize = 1;
const LONGEST_BAR: usize = 20;
/// The last column is kept for the mark that there are more classes below.
const MARK_WIDTH: usize = 1;

const SHARE_LEGEND: &str =
    "Range: share of the range alone. Faced: allowing for the others' cards.";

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
        context.form.equity_request(INFO.command, sampling)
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
        let Some(breakdown) = breakdown(context) else {
            return;
        };
        let seat = context.seat();
        let players_started = breakdown.players.len();
        if seat >= players_started {
            let waiting = format!(
                "Player {} is not done yet; the run is at player {players_started}",
                seat + 1
            );
            painter.line(area, 1, waiting.dim());
            return;
        }

        let columns = PlayerColumns::fit(breakdown, seat, area.width);
        painter.line(area, 0, columns.heading(painter.look(), seat));
        self.draw_classes(painter, area, &columns, context.pointer);
    }
}

fn breakdown<'a>(context: &ViewContext<'a>) -> Option<&'a Breakdown> {
    match context.findings()? {
        Findings::Breakdown(breakdown) => Some(breakdown),
        _ => None,
    }
}

fn extent(context: &ViewContext) -> Extent {
    match breakdown(context) {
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
        let breakdown = breakdown(context)?;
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

    fn draw_classes(
        &self,
        painter: &mut Painter,
        area: Rect,
        columns: &PlayerColumns,
        pointer: Pointer,
    ) {
        let classes = shown_classes(columns.breakdown);
        let first = first_in_view(self.cursor.row, classes.len(), rows_under_heading(area));
        for (row, y) in (first..classes.len()).zip(1..) {
            let class = classes[row];
            let style = if row == self.cursor.row {
                pointer.style()
            } else {
                Style::new()
            };
            let label = self.label(&columns.breakdown.players[0].classes[class]);
            let mut spans = vec![Span::styled(label, style)];
            spans.extend(columns.figures(painter.look(), class));
            painter.line(area, y, spans);
        }

        let has_more_below = first + rows_under_heading(area) < classes.len();
        if has_more_below {
            // The word may cover the end of a bar, but not a figure.
            let mark = if columns.bar_width >= "more".len() {
                "more"
            } else {
                "…"
            };
            painter.right_aligned(area, area.height.saturating_sub(1), mark.dim());
        } else if classes.len() < rows_under_heading(area) {
            painter.line(area, area.height.saturating_sub(1), SHARE_LEGEND.dim());
        }
    }

    /// The box and the name. Draws and lows have a `+`, since they come on top of a made hand.
    fn label(&self, class: &ClassShare) -> String {
        let tick = if self.ticked.contains(&class.name) {
            'x'
        } else {
            ' '
        };
        let plus = if class.kind == "made" { "" } else { "+" };
        let label = format!("[{tick}] {plus}{}", class.name);
        format!("{label:<NAME_WIDTH$}")
    }
}

/// The players that fit across the view.
struct PlayerColumns<'a> {
    breakdown: &'a Breakdown,
    seats: Range<usize>,
    bar_width: usize,
}

impl<'a> PlayerColumns<'a> {
    /// As many players as fit, around the selected one. Bars take the room that is left.
    fn fit(breakdown: &'a Breakdown, selected_seat: usize, width: u16) -> Self {
        let players = breakdown.players.len();
        let room = usize::from(width).saturating_sub(NAME_WIDTH + MARK_WIDTH);
        let fitting = (room / FIGURES_WIDTH).min(players).max(1);
        let first = first_in_view(selected_seat, players, fitting);
        let spare = (room / fitting).saturating_sub(FIGURES_WIDTH);
        Self {
            breakdown,
            seats: first..first + fitting,
            bar_width: spare.saturating_sub(BAR_GAP).min(LONGEST_BAR),
        }
    }

    fn bar_gap(&self) -> usize {
        if self.bar_width > 0 { BAR_GAP } else { 0 }
    }

    fn heading(&self, look: Look, selected_seat: usize) -> Vec<Span<'static>> {
        let title = format!("{:BOX_WIDTH$}{}", "", look.with_plus_minus(&self.title()));
        let mut spans = vec![format!("{title:<NAME_WIDTH$}").dim()];
        for seat in self.seats.clone() {
            let mark = if seat == selected_seat { ">" } else { "" };
            let number = format!("{mark}{}", seat + 1);
            let above_bar = " ".repeat(self.bar_gap() + self.bar_width);
            spans.push(Span::styled(
                format!("{number:>3}"),
                seat_style(seat).bold(),
            ));
            spans.push(format!(" Combos Range Faced Equity{above_bar}").dim());
        }
        spans
    }

    /// The heading over the names. In a sampled run it gives the widest margin of the equities
    /// that are shown, rare classes aside.
    fn title(&self) -> String {
        let error = self.breakdown.players[self.seats.clone()]
            .iter()
            .flat_map(|player| &player.classes)
            .filter(|class| class.share > RARE_SHARE)
            .map(|class| class.std_error)
            .fold(0.0, f64::max);
        if error > USELESS_ERROR {
            "Few trials".to_owned()
        } else if error == 0.0 {
            "Class".to_owned()
        } else if self.breakdown.board.is_empty() {
            format!("Flops, {}", margin(error))
        } else {
            format!("Equity {}", margin(error))
        }
    }

    /// Each player's figures for one class, with a bar for the share that the others face.
    fn figures(&self, look: Look, class: usize) -> Vec<Span<'static>> {
        let mut spans = Vec::new();
        for seat in self.seats.clone() {
            let held = &self.breakdown.players[seat].classes[class];
            let decimals = equity_decimals(held.std_error);
            let equity = match held.equity {
                Some(equity) => format!("{:.decimals$}%", 100.0 * equity),
                None => "-".to_owned(),
            };
            let combos = hand_count(held.weighted_combos);
            let own = share_cell(held.share);
            let faced = share_cell(held.deal_share);
            let gap = " ".repeat(self.bar_gap());
            let figures =
                format!("{combos:>COMBOS_WIDTH$}{own}{faced}{equity:>EQUITY_WIDTH$}{gap}");

            spans.push(if held.share > 0.0 {
                figures.into()
            } else {
                figures.dim()
            });
            spans.push(seat_bar(look, seat, held.deal_share, self.bar_width));
        }
        spans
    }
}

/// A share in its column, which has no room for the decimal of `100.0%`.
fn share_cell(share: f64) -> String {
    let percent = format!("{:.1}%", 100.0 * share).replace("100.0", "100");
    format!("{percent:>SHARE_WIDTH$}")
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::{BOX_WIDTH, NAME_WIDTH};
    use crate::holding::HandClass;
    use crate::tui::form::Entry;
    use crate::tui::tab::ViewId;
    use crate::tui::tests::{Rig, recorded_screen};

    #[test]
    fn draws_as_recorded() {
        insta::assert_snapshot!(recorded_screen(ViewId::Breakdown));
    }

    #[test]
    fn shows_weighted_combos_and_both_shares() {
        // Half of 6 overpairs and all of 3 sets. Against `AsAh` just half an overpair is left.
        let mut rig = Rig::with(&["AA:0.5,KK", "AsAh"], &[(Entry::Board, "Kd7c2h")]);
        rig.press("Esc b").shows("Combos Range Faced Equity");
        rig.shows("3 50.0% 14.3%").shows("3 50.0% 85.7%");
    }

    #[test]
    fn every_name_fits_its_column() {
        for class in HandClass::VARIANTS {
            assert!(BOX_WIDTH + "+".len() + class.name().len() <= NAME_WIDTH);
        }
    }

    #[test]
    fn ticks_outlast_another_view_but_not_another_player() {
        let mut rig = Rig::with(&["99+,AK", "KhQh"], &[(Entry::Board, "Ks9s7d")]);
        rig.press("Esc b").press("Space c b").shows("[x] set");
        rig.press("p").lacks("[x]");
    }
}
