//! What a rule file does with each hand: a table by deciding line, and in hold'em a grid.

use std::collections::BTreeMap;

use ratatui::layout::Rect;
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span};

use super::all_hands::{LONGEST_RANGE, all_hands_info, all_hands_request, rules};
use crate::analysis::{ActionRow, Findings, Request, Rules};
use crate::cards::CardSet;
use crate::error::Result;
use crate::game::Game;
use crate::hands::HandSet;
use crate::ppl::Action;
use crate::range::{GridCell, RangeStyle, short_text};
use crate::report::{Sheet, action_name, action_sheet, scenario_line};
use crate::text;
use crate::tui::action::AppAction;
use crate::tui::form::{Entry, Form};
use crate::tui::keys::Shortcut;
use crate::tui::tab::ViewId;
use crate::tui::views::cursor::{Cursor, Extent};
use crate::tui::views::view::{View, ViewContext, ViewEvent, ViewInfo, ViewInput};
use crate::tui::widgets::Painter;
use crate::tui::widgets::area::with_footer;
use crate::tui::widgets::grid::{GridWidget, PerCell};
use crate::tui::widgets::table::TableWidget;

const SEND_TO_SIMULATE: Shortcut = Shortcut::new(
    "send-action",
    &["a"],
    "Rules: send the action's hands to Simulate",
)
.hinted("to Simulate");

const INFO: ViewInfo = ViewInfo {
    shortcuts: &[SEND_TO_SIMULATE],
    ..all_hands_info("Actions")
};

/// Its cells hold one letter each.
const LETTER_GRID: GridWidget = GridWidget::with_cells_of(3);
/// The width from which the table has room beside the grid.
const WIDTH_FOR_GRID: u16 = 76;
const SCENARIO_ROWS: u16 = 2;

#[derive(Default)]
pub struct ActionsView {
    cursor: Cursor,
}

impl View for ActionsView {
    fn info(&self) -> ViewInfo {
        INFO
    }

    fn request(&self, context: &ViewContext) -> Result<Request> {
        all_hands_request(context.form)
    }

    fn handle(&mut self, input: ViewInput, context: &ViewContext) -> Result<Vec<AppAction>> {
        match input {
            ViewInput::Shortcut(SEND_TO_SIMULATE) => self.send_to_simulate(context),
            _ => Ok(self.cursor.handle(input, extent(context))),
        }
    }

    fn observe(&mut self, event: ViewEvent, context: &ViewContext) {
        self.cursor.observe(event, extent(context));
    }

    fn draw(&self, painter: &mut Painter, area: Rect, context: &ViewContext) {
        let Some(rules) = rules(context) else {
            return;
        };
        // The report's game, since the form's may have changed while the next run goes on.
        let report = context.run.report();
        let has_grid = report.is_some_and(|report| report.game.has_grid());
        let shows_grid = has_grid && area.width >= WIDTH_FOR_GRID;

        let [mut body, footer] = with_footer(area, SCENARIO_ROWS);
        if shows_grid {
            let [grid, beside] = LETTER_GRID.split(body);
            self.draw_grid(painter, grid, rules);
            body = beside;
        }
        let under = TableWidget::new(&lettered_sheet(rules))
            .cursor(self.cursor.row, context.pointer)
            .draw_above(painter, body, body.height * 2 / 3);

        let chosen = rules.actions.get(self.cursor.row);
        let mut lines = vec![Line::from(chosen.map(range_text).unwrap_or_default())];
        if shows_grid {
            lines.push(Line::default());
            lines.push("A small letter: mixed actions".dim().into());
        }
        painter.paragraph(under, lines);
        painter.paragraph(footer, [scenario_line(rules).dim().into()]);
    }
}

fn extent(context: &ViewContext) -> Extent {
    rules(context).map_or(Extent::POINT, |rules| Extent::list(rules.actions.len()))
}

impl ActionsView {
    /// Gives player 1 all the hands that take the action at the cursor, and goes to their equity.
    fn send_to_simulate(&self, context: &ViewContext) -> Result<Vec<AppAction>> {
        let report = context.run.fresh_report()?;
        let Findings::Rules(rules) = &report.findings else {
            return Ok(Vec::new());
        };
        let Some(chosen) = rules.actions.get(self.cursor.row) else {
            return Ok(Vec::new());
        };

        let range = short_text(
            &hands_that_act_alike(report.game, rules, chosen),
            RangeStyle::usual(report.game),
        )?;
        let form = spot_with_range(context.form, report.game, &rules.board, &range);
        let message = format!(
            "Player 1 now holds all the hands that {}; u undoes it",
            action_name(chosen.action, chosen.amount)
        );
        Ok(vec![
            AppAction::SetForm(form),
            AppAction::SelectRow(0),
            AppAction::Show(ViewId::Convergence),
            AppAction::Say(message),
        ])
    }

    fn draw_grid(&self, painter: &mut Painter, area: Rect, rules: &Rules) {
        let mut cells = PerCell::<CellActions>::default();
        for (index, row) in rules.actions.iter().enumerate() {
            for &(hand, weight) in &row.members {
                let cell = &mut cells[GridCell::of(hand)];
                *cell.weights.entry(row.action).or_default() += weight;
                cell.is_chosen |= index == self.cursor.row;
            }
        }
        LETTER_GRID.draw(painter, area, |cell| cells[cell].letter());
    }
}

/// Several lines may lead to one action. This gathers the hands of them all.
fn hands_that_act_alike(game: Game, rules: &Rules, chosen: &ActionRow) -> HandSet {
    let mut weights: BTreeMap<CardSet, f64> = BTreeMap::new();
    for row in &rules.actions {
        if row.action != chosen.action || row.amount != chosen.amount {
            continue;
        }
        for &(hand, weight) in &row.members {
            *weights.entry(hand).or_default() += weight;
        }
    }
    HandSet::listed(game.hole_cards(), weights)
}

/// The form with this range for player 1. The other players stay if they are of the same game.
fn spot_with_range(form: &Form, game: Game, board: &str, range: &str) -> Form {
    let mut form = form.clone();
    if form.game() != game {
        form.clear_ranges();
    }
    form.set(Entry::Game, game.name());
    // The range is written in shorthand, which only the default syntax reads.
    form.set(Entry::Syntax, "");
    form.set(Entry::Board, board);
    form.set(Entry::Range(0), range);
    while form.rows() < 2 {
        form.set(Entry::Range(form.rows()), "random");
    }
    form
}

/// The table with each action's letter before it. The cursor's range is shown under it in full.
fn lettered_sheet(rules: &Rules) -> Sheet {
    let mut sheet = action_sheet(rules, 0).without_column("Range");
    for (cells, row) in sheet.rows.iter_mut().zip(&rules.actions) {
        cells[0] = format!("{} {}", letter(row.action), cells[0]);
    }
    sheet
}

/// The row's range, with blanks at which it can wrap.
fn range_text(row: &ActionRow) -> String {
    let range = text::shortened(&row.range, LONGEST_RANGE).replace(',', ", ");
    match row.line {
        Some(_) => range,
        None => format!("No rule matched: {range}"),
    }
}

fn letter(action: Action) -> char {
    match action {
        Action::AllIn => 'A',
        Action::Raise => 'R',
        Action::Call => 'C',
        Action::Check => 'X',
        Action::Fold => 'F',
    }
}

fn colour(action: Action) -> Color {
    match action {
        Action::AllIn => Color::Magenta,
        Action::Raise => Color::Red,
        Action::Call => Color::Green,
        Action::Check => Color::Blue,
        Action::Fold => Color::Reset,
    }
}

/// What the hands of one cell do.
#[derive(Default)]
struct CellActions {
    /// In the order of `Action`, which has the boldest first.
    weights: BTreeMap<Action, f64>,
    /// Whether the row at the cursor decides any of them.
    is_chosen: bool,
}

impl CellActions {
    /// The letter of the most common action, in lower case if there are others.
    fn letter(&self) -> Span<'static> {
        let taken = self.weights.iter().filter(|(_, weight)| **weight > 0.0);
        let is_mixed = taken.clone().count() > 1;
        // Of equals `max_by` gives the last, which from this end is the boldest.
        let Some((&action, _)) = taken.rev().max_by(|(_, a), (_, b)| a.total_cmp(b)) else {
            return "·".dim();
        };

        let mut letter = letter(action);
        if is_mixed {
            letter.make_ascii_lowercase();
        }
        let style = if self.is_chosen {
            Style::new().reversed()
        } else if action == Action::Fold {
            Style::new().dim()
        } else {
            Style::new()
        };
        Span::styled(letter.to_string(), style.fg(colour(action)))
    }
}

#[cfg(test)]
mod tests {
    use crate::tui::form::Entry;
    use crate::tui::tab::ViewId;
    use crate::tui::tests::{Rig, recorded_screen};

    #[test]
    fn draws_as_recorded() {
        insta::assert_snapshot!(recorded_screen(ViewId::Actions));
    }

    #[test]
    fn an_action_goes_to_simulate_and_the_files_names_work_there() {
        let mut rig = Rig::with(&["AsAh", "f$Monster"], &[(Entry::Board, "Ks9s7d")]);
        // On this flop, 27 hands have two pair and 9 have a set.
        assert_eq!(rig.hands_in(1), 27 + 9);

        let opening_range = "22+,A2s+,K9s+,K8s-K2s:0.5,Q9s+,J9s+,T8s+,98s,87s,76s,65s,54s,\
            A8o+,A7o-A2o:0.5,KTo+,QTo+,JTo";
        assert_eq!(rig.press("Esc 6").press("a").range(0), opening_range);
    }
}
