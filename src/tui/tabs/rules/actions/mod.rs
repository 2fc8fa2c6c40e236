//! What a rule file does with each hand: the actions, the lines behind them, and in hold'em a grid.
//!
//! Read [`totals`] first, and then [`grid`].

mod grid;
mod totals;

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::{LONGEST_RANGE, all_hands_info, all_hands_request, decided_hands, rules};
use crate::error::Result;
use crate::game::{Deck, Game};
use crate::hands::HandSet;
use crate::ppl::RuleFile;
use crate::range::{RangeStyle, short_text};
use crate::report::{action_name, scenario_line};
use crate::request::{Detail, Findings, Request, Update};
use crate::text;
use crate::tui::action::AppAction;
use crate::tui::form::{Entry, SpotForm};
use crate::tui::keys::Shortcut;
use crate::tui::tab::ViewId;
use crate::tui::tabs::cursor::{Cursor, Extent};
use crate::tui::tabs::view::{View, ViewContext, ViewEvent, ViewInfo, ViewInput};
use crate::tui::theme::Look;
use crate::tui::widgets::Painter;
use crate::tui::widgets::area::{below, indented, left, side_by_side, top, with_footer};
use crate::tui::widgets::grid::{GridWidget, SMALLEST_GRID};
use totals::{ListRow, draw_list, list_rows};

pub use grid::ActionGrid;
pub use totals::ActionTotal;

const ABOUT: &str = "What the rule file does with each hand in this scenario. Each action has its \
    total, and under it the lines of the file that lead to it. Sizes are in big blinds. A striped \
    cell has hands that do different things, and a dim one folds.";

const SEND_TO_SIMULATE: Shortcut = Shortcut::new(
    "send-action",
    &["a"],
    "Rules: send the action's hands to Simulate",
)
.hinted("to Simulate");

const INFO: ViewInfo = ViewInfo {
    shortcuts: &[SEND_TO_SIMULATE],
    fills_frame: true,
    rows: SMALLEST_GRID.height + MIN_SOURCE_ROWS,
    ..all_hands_info("Actions", ABOUT)
};

/// The columns that the list needs beside the grid, and those in which it also has the hands.
const NARROW_LIST: u16 = 24;
const WIDE_LIST: u16 = 34;

/// The columns from which the source is worth showing beside the grid, and not under it.
const SOURCE_COLUMNS: u16 = 66;
const MIN_SOURCE_ROWS: u16 = 2;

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
        let (Some(rules), Some(decided)) = (rules(context), decided_hands(context)) else {
            return;
        };
        let totals = ActionTotal::all(&decided.actions);
        let rows = list_rows(&totals);
        let chosen = rows.get(self.cursor.row).copied();

        // The report's game, since the form's may have changed while the next run goes on.
        let report = context.run.report();
        let has_grid = report.is_some_and(|report| report.game.has_grid());
        let places = ActionAreas::new(area, has_grid, rows.len());

        if let Some(grid) = places.grid {
            let cells = ActionGrid::new(&totals, chosen);
            let look = painter.look();
            grid.draw(painter, |cell| cells.tile(look, cell));
        }
        let cursor = (self.cursor.row, context.pointer);
        draw_list(painter, places.list, rules, &rows, cursor);
        if let Some(chosen) = chosen {
            painter.paragraph(places.range, [range_text(chosen).dim().into()]);
            draw_source(painter, places.source, &decided.file, chosen);
        }
    }

    fn legend(&self, _look: Look, _area: Rect, context: &ViewContext) -> Line<'static> {
        let Some(rules) = rules(context) else {
            return Line::default();
        };
        Line::from(vec![
            rules.line.clone().into(),
            format!("  {}", scenario_line(rules)).dim(),
        ])
    }
}

fn extent(context: &ViewContext) -> Extent {
    decided_hands(context).map_or(Extent::POINT, |decided| {
        Extent::list(list_rows(&ActionTotal::all(&decided.actions)).len())
    })
}

/// Where the parts of the view go.
struct ActionAreas {
    grid: Option<GridWidget>,
    list: Rect,
    /// For the hands of the row at the cursor, as text.
    range: Rect,
    source: Rect,
}

impl ActionAreas {
    fn new(area: Rect, has_grid: bool, list_rows: usize) -> Self {
        let list_height = u16::try_from(list_rows + 1).unwrap_or(u16::MAX);
        let beside_least_grid = area.width.saturating_sub(SMALLEST_GRID.width + 1);

        if !has_grid || beside_least_grid < NARROW_LIST {
            return Self::in_panel(None, indented(area, 1), list_height);
        }
        if beside_least_grid >= SOURCE_COLUMNS {
            let grid = GridWidget::filling(
                left(area, area.width - SOURCE_COLUMNS - WIDE_LIST / 2),
                Deck::Standard,
            );
            let [_, panel] = side_by_side(area, grid.area().width);
            return Self::in_panel(Some(grid), panel, list_height);
        }

        let [above_source, _] = with_footer(area, MIN_SOURCE_ROWS);
        let grid = GridWidget::filling(
            left(above_source, area.width - NARROW_LIST - 1),
            Deck::Standard,
        );
        let panel = indented(top(area, grid.area().height), grid.area().width + 1);
        Self {
            grid: Some(grid),
            list: top(panel, list_height),
            range: below(panel, list_height.saturating_add(1)),
            source: indented(below(area, panel.height), 1),
        }
    }

    /// The list and the range side by side, over the source.
    fn in_panel(grid: Option<GridWidget>, panel: Rect, list_height: u16) -> Self {
        let upper = top(panel, list_height.min(panel.height / 2 + 1));
        let [list, range] = side_by_side(upper, WIDE_LIST);
        Self {
            grid,
            list,
            range: below(range, 1),
            source: below(panel, upper.height + 1),
        }
    }
}

fn draw_source(painter: &mut Painter, area: Rect, file: &RuleFile, chosen: ListRow) {
    let deciding: Vec<usize> = chosen
        .lines
        .iter()
        .filter_map(|row| row.source_line)
        .collect();
    if deciding.is_empty() {
        painter.line(area, 0, "No rule matched these hands.");
    } else {
        grid::draw(painter, area, file.source(), &deciding);
    }
}

/// The row's hands, with blanks at which they can wrap.
fn range_text(row: ListRow) -> String {
    let ranges = row
        .lines
        .iter()
        .map(|line| text::shortened(&line.row.range, LONGEST_RANGE));
    let joined = ranges.collect::<Vec<_>>().join(",");
    text::shortened(&joined, LONGEST_RANGE).replace(',', ", ")
}

impl ActionsView {
    /// Gives player 1 all the hands that take the action at the cursor, and goes to their equity.
    fn send_to_simulate(&self, context: &ViewContext) -> Result<Vec<AppAction>> {
        let Update { report, detail, .. } = &*context.run.fresh_result()?;
        let (Findings::Rules(rules), Detail::Rules(decided)) = (&report.findings, detail) else {
            return Ok(Vec::new());
        };
        let totals = ActionTotal::all(&decided.actions);
        let Some(chosen) = list_rows(&totals).get(self.cursor.row).map(|row| row.total) else {
            return Ok(Vec::new());
        };

        let hands = HandSet::listed(report.game.hole_cards(), chosen.hands());
        let range = short_text(&hands, RangeStyle::usual(report.game))?;
        let spot = spot_with_range(context.spot, report.game, &rules.board, &range);
        let message = format!(
            "Player 1 now holds all the hands that {}; u undoes it",
            action_name(rules, chosen.action, chosen.amount)
        );
        Ok(vec![
            AppAction::SetSpot(spot),
            AppAction::SelectRow(0),
            AppAction::Show(ViewId::Convergence),
            AppAction::Say(message),
        ])
    }
}

/// The spot with this range for player 1. The other players stay if they are of the same game.
fn spot_with_range(spot: &SpotForm, game: Game, board: &str, range: &str) -> SpotForm {
    let mut spot = spot.clone();
    if spot.game() != game {
        spot.set_ranges([range]);
    }
    spot.set(Entry::GAME, game.name());
    // The range is written in shorthand, which only the default syntax reads.
    spot.set(Entry::SYNTAX, "");
    spot.set(Entry::BOARD, board);
    spot.set(Entry::Range(0), range);
    if spot.rows() < 2 {
        spot.set(Entry::Range(1), "random");
    }
    spot
}

#[cfg(test)]
mod tests {
    use crate::tui::form::Entry;
    use crate::tui::tests::{PLAIN, Rig};

    /// The app on the Rules tab, with a file of this text.
    fn with_rules(folder: &tempfile::TempDir, source: &str, fields: &[(Entry, &str)]) -> Rig {
        let path = folder.path().join("rules.ohf");
        std::fs::write(&path, source).unwrap();
        let file = [(
            Entry::Field(super::super::form::FILE),
            path.to_str().unwrap(),
        )];
        let mut rig = Rig::with(&["AA", "KK"], &[&file, fields].concat());
        rig.press("Esc 6");
        rig
    }

    #[test]
    fn each_action_has_one_total_and_its_lines_show_their_source() {
        let source = "##f$preflop##\nWHEN hand$AA RaiseTo 3 FORCE\nWHEN hand$KK RaiseTo 3 FORCE\n\
            WHEN hand$QQ RaiseTo 5 FORCE\nWHEN Others Fold FORCE";
        let folder = tempfile::tempdir().unwrap();
        let mut rig = with_rules(&folder, source, &[]);
        // Two pairs are 12 of 1,326 hands.
        rig.shows("raise to 3      0.9%")
            .shows("raise to 5      0.5%");
        rig.press("Down Down Down")
            .shows(">3 WHEN hand$KK RaiseTo 3")
            .lacks("hand$AA");

        let plain = rig.screen_in(80, 24, PLAIN);
        assert!(plain.contains("KK +"), "{plain}");
        let plain = rig.press("Up Up").screen_in(80, 24, PLAIN);
        assert!(plain.contains("AA +") && plain.contains("QQ *"), "{plain}");
    }

    #[test]
    fn a_raise_of_nothing_is_called_a_bet() {
        let source = "##f$flop##\nWHEN Others RaiseTo 9 FORCE";
        let folder = tempfile::tempdir().unwrap();
        let mut rig = with_rules(
            &folder,
            source,
            &[(Entry::Field(super::super::form::BOARD), "Ks9s7d")],
        );
        rig.shows("bet 9").lacks("raise to");
        rig.press("Tab Tab AmountToCall=2").shows("raise to 9");
    }

    #[test]
    fn an_action_goes_to_simulate_and_the_files_names_work_there() {
        let mut rig = Rig::with(&["AsAh", "f$Monster"], &[(Entry::BOARD, "Ks9s7d")]);
        // On this flop, 27 hands have two pair and 9 have a set.
        assert_eq!(rig.hands_in(1), 27 + 9);

        let opening_range = "22+,A2s+,K9s+,K8s-K2s:0.5,Q9s+,J9s+,T8s+,98s,87s,76s,65s,54s,\
            A8o+,A7o-A2o:0.5,KTo+,QTo+,JTo";
        assert_eq!(rig.press("Esc 6").press("a").range(0), opening_range);
    }
}
