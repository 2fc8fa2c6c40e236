//! The equity of each of a player's hands: a heat map in hold'em, and elsewhere a sorted list.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Span;

use crate::analysis::{
    Command, EquityCut, Findings, HandEquities, HandEquity, Request, available_threads,
};
use crate::cards::Rank;
use crate::engine::{Cancel, Control};
use crate::error::{Error, Result};
use crate::lanes::Backend;
use crate::range::GridCell;
use crate::report::{estimate, hand_sheet};
use crate::text;
use crate::tui::action::AppAction;
use crate::tui::form::{FieldSet, Sampling};
use crate::tui::keys::Shortcut;
use crate::tui::overlay::{Prompt, PromptPurpose};
use crate::tui::task::{Narrowing, Task};
use crate::tui::views::cursor::{Cursor, Extent};
use crate::tui::views::view::{View, ViewContext, ViewEvent, ViewInfo, ViewInput};
use crate::tui::widgets::area::{first_in_view, rows_under_heading, side_by_side};
use crate::tui::widgets::grid::{GRID_ROWS, GridWidget, PerCell, draw_suited_note};
use crate::tui::widgets::styles::{card_spans, equity_style};
use crate::tui::widgets::table::TableWidget;
use crate::tui::widgets::{Painter, Pointer};

const KEEP_ABOVE: Shortcut = Shortcut::new(
    "keep-above",
    &["a"],
    "Hands: keep those above an equity as the range",
)
.hinted("keep above");

const INFO: ViewInfo = ViewInfo {
    heading_for_player: Some("Hands of"),
    opened_by: Some(Shortcut::new("hands", &["h"], "View: equity of each hand")),
    shortcuts: &[KEEP_ABOVE],
    rows: GRID_ROWS,
    ..ViewInfo::new("Hands", Command::Hands, FieldSet::Equity)
};

/// Its cells have room for a name and an equity, such as `AKs  67`.
const WIDE_GRID: GridWidget = GridWidget::with_cells_of(8);
/// Its cells have room for an equity alone.
const NARROW_GRID: GridWidget = GridWidget::with_cells_of(4);
/// The columns beside the grid that the combos of the cursor's cell need.
const COMBO_COLUMNS: u16 = 24;

/// Beside the list stands the least equity among each of these best shares of the range.
const BEST_SHARES: [f64; 5] = [0.1, 0.25, 0.5, 0.75, 0.9];

/// Other tasks wait while a cut is settled, so it gets only some ten seconds' worth of trials.
const MOST_SETTLING_TRIALS: u64 = 500_000_000;

/// The equity that "keep above" suggests when the cursor is on no hand.
const EVEN_CHANCE: f64 = 0.5;

#[derive(Default)]
pub struct HandsView {
    /// A cell of the grid, or a row of the list.
    cursor: Cursor,
}

impl View for HandsView {
    fn info(&self) -> ViewInfo {
        INFO
    }

    fn request(&self, context: &ViewContext) -> Result<Request> {
        let sampling = Sampling::one_run(context.settings);
        let mut request = context.form.equity_request(INFO.command, sampling)?;
        request.player = Some(context.seat() + 1);
        Ok(request)
    }

    fn handle(&mut self, input: ViewInput, context: &ViewContext) -> Result<Vec<AppAction>> {
        Ok(match input {
            ViewInput::Shortcut(KEEP_ABOVE) => vec![self.ask_least_equity(context)?],
            ViewInput::Answer(prompt) => keep_above(prompt.answer_as_share()?, context)?,
            _ => self.cursor.handle(input, extent(context)),
        })
    }

    fn observe(&mut self, event: ViewEvent, context: &ViewContext) {
        self.cursor.observe(event, extent(context));
    }

    fn draw(&self, painter: &mut Painter, area: Rect, context: &ViewContext) {
        let Some(equities) = equities(context) else {
            return;
        };
        if context.form.game().has_grid() && !equities.hands.is_empty() {
            self.draw_heat_map(painter, area, &equities.hands, context.pointer);
        } else {
            self.draw_list(painter, area, &equities.hands, context.pointer);
        }
    }
}

fn equities<'a>(context: &ViewContext<'a>) -> Option<&'a HandEquities> {
    match context.findings()? {
        Findings::Hands(equities) => Some(equities),
        _ => None,
    }
}

fn extent(context: &ViewContext) -> Extent {
    match equities(context) {
        Some(equities) if !context.form.game().has_grid() => Extent::list(equities.hands.len()),
        _ => Extent {
            rows: Rank::COUNT,
            columns: Rank::COUNT,
        },
    }
}

/// Narrows the selected range to the hands with at least this equity.
fn keep_above(least: f64, context: &ViewContext) -> Result<Vec<AppAction>> {
    let report = context.run.fresh_report()?;
    // Sampling can go on from any point, but part of an exact run tells nothing about a hand.
    if report.is_partly_counted() {
        return Err(Error::input("Wait until the exact run is complete"));
    }

    let style = context.form.range_style();
    let control = Control {
        cancel: Cancel::new(),
        threads: context
            .settings
            .chosen_threads()
            .unwrap_or_else(available_threads),
        backend: Backend::chosen()?,
    };
    let narrowed = move || {
        let Findings::Hands(equities) = &report.findings else {
            return Err(Error::input("There are no hands to keep yet"));
        };
        let cut = EquityCut {
            least,
            style,
            most_trials: MOST_SETTLING_TRIALS,
            control: &control,
        };
        let kept = equities.above(&cut, &mut |_| {})?;
        Ok(Narrowing {
            text: kept.text,
            share: Some(kept.share),
        })
    };
    Ok(vec![
        AppAction::Say("Settling the hands near the cut...".to_owned()),
        AppAction::Start(Task::narrow(context.form, context.selected_row, narrowed)),
    ])
}

impl HandsView {
    fn cell(&self) -> GridCell {
        // Just after a change of game, the cursor may still be far down the other game's list.
        let last = Rank::COUNT - 1;
        GridCell {
            row: self.cursor.row.min(last),
            column: self.cursor.column.min(last),
        }
    }

    /// The hand at the cursor. In a cell of the grid it is the worst, so that all of the cell is
    /// kept.
    fn hand_at_cursor<'a>(&self, context: &ViewContext<'a>) -> Option<&'a HandEquity> {
        let hands = &equities(context)?.hands;
        if context.form.game().has_grid() {
            let mut best_first = hands.iter();
            best_first.rfind(|hand| GridCell::of(hand.cards) == self.cell())
        } else {
            hands.get(self.cursor.row)
        }
    }

    fn ask_least_equity(&self, context: &ViewContext) -> Result<AppAction> {
        context.run.fresh_report()?;
        let hand = self.hand_at_cursor(context);
        let equity = hand.map_or(EVEN_CHANCE, |hand| hand.equity);
        let help = "With at least this percent of equity";
        let prompt = Prompt::new(PromptPurpose::View, "Keep hands", help);
        let suggestion = (100.0 * equity).floor().to_string();
        Ok(AppAction::Ask(prompt.suggesting(suggestion)))
    }

    fn draw_heat_map(
        &self,
        painter: &mut Painter,
        area: Rect,
        hands: &[HandEquity],
        pointer: Pointer,
    ) {
        let mut means = PerCell::<WeightedMean>::default();
        for hand in hands {
            means[GridCell::of(hand.cards)].add(hand);
        }

        let is_wide = area.width >= WIDE_GRID.width() + COMBO_COLUMNS;
        let grid = if is_wide { WIDE_GRID } else { NARROW_GRID };
        let [place, beside] = grid.split(area);
        let content = |cell: GridCell| {
            let Some(equity) = means[cell].equity() else {
                return "·".dim();
            };
            let text = if is_wide {
                format!("{cell:<3} {:>3.0}", 100.0 * equity)
            } else {
                format!("{:.0}", 100.0 * equity)
            };
            Span::styled(text, equity_style(equity))
        };
        grid.cursor(self.cell(), pointer)
            .draw(painter, place, content);

        draw_combos(
            painter,
            beside,
            self.cell(),
            means[self.cell()].equity(),
            hands,
        );
        draw_suited_note(painter, beside);
    }

    fn draw_list(&self, painter: &mut Painter, area: Rect, hands: &[HandEquity], pointer: Pointer) {
        // There may be hundreds of thousands of hands, so only those in view become a sheet.
        let room = rows_under_heading(area);
        let first = first_in_view(self.cursor.row, hands.len(), room);
        let in_view = &hands[first..hands.len().min(first + room)];
        let table = TableWidget::new(&hand_sheet(in_view))
            .cursor(self.cursor.row - first, pointer)
            .draw(painter, area);

        let [_, beside] = side_by_side(area, table.width);
        let position = text::grouped(self.cursor.row as u64 + 1);
        let total = text::grouped(hands.len() as u64);
        painter.line(beside, 0, format!("{position} of {total} classes").dim());
        for (share, y) in BEST_SHARES.into_iter().zip(2..) {
            if let Some(equity) = least_equity_of_best(hands, share) {
                let line = format!("Best {:.0}%: {:.0}% or more", 100.0 * share, 100.0 * equity);
                painter.line(beside, y, line);
            }
        }
    }
}

/// The equity of a cell's hands together.
#[derive(Default)]
struct WeightedMean {
    weighted_equity: f64,
    weight: f64,
}

impl WeightedMean {
    fn add(&mut self, hand: &HandEquity) {
        self.weighted_equity += hand.weight * hand.equity;
        self.weight += hand.weight;
    }

    fn equity(&self) -> Option<f64> {
        (self.weight > 0.0).then(|| self.weighted_equity / self.weight)
    }
}

/// Draws a cell's equity, and under it that of each of its combos.
fn draw_combos(
    painter: &mut Painter,
    area: Rect,
    cell: GridCell,
    equity: Option<f64>,
    hands: &[HandEquity],
) {
    let heading = match equity {
        Some(equity) => format!("{cell}: {:.1}%", 100.0 * equity),
        None => format!("{cell}: not in range"),
    };
    painter.line(area, 0, heading.bold());

    let combos = hands.iter().filter(|hand| GridCell::of(hand.cards) == cell);
    for (combo, y) in combos.zip(1..) {
        let mut spans = card_spans(&combo.hand);
        spans.push(format!(" {}", estimate(combo.equity, combo.std_error)).into());
        painter.line(area, y, spans);
    }
}

/// The equity of the hand at which the best hands first make up this share of the range.
fn least_equity_of_best(best_first: &[HandEquity], share: f64) -> Option<f64> {
    let mut passed = 0.0;
    for hand in best_first {
        passed += hand.weight;
        if passed >= share {
            return Some(hand.equity);
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use crate::tui::form::Entry;
    use crate::tui::tab::ViewId;
    use crate::tui::tests::{Rig, recorded_screen};

    #[test]
    fn draws_as_recorded() {
        insta::assert_snapshot!(recorded_screen(ViewId::Hands));
    }

    #[test]
    fn the_cursor_starts_afresh_each_time_that_the_view_opens() {
        let mut rig = Rig::with(&["AA", "KhQh"], &[(Entry::Board, "Ks9s7d4h")]);
        rig.press("Esc h").press("Right").shows("AKs: not in range");
        rig.press("c h").shows("AA: ");
    }
}
