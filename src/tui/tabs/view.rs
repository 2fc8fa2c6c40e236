//! What a view is, and what it may see of the app.

use ratatui::layout::{Rect, Size};
use ratatui::text::Line;

use crate::cards::CardSet;
use crate::config::Settings;
use crate::engine::Decision;
use crate::error::{Error, Result};
use crate::game::{Deck, Street};
use crate::hands::HandSet;
use crate::range::{GridCell, LineOfPlay};
use crate::report::Sheet;
use crate::request::{Command, Detail, Findings, Request};
use crate::tui::action::AppAction;
use crate::tui::form::FieldLayout;
use crate::tui::form::SpotForm;
use crate::tui::form::TabForm;
use crate::tui::form::{Effort, Sampling};
use crate::tui::keys::Shortcut;
use crate::tui::motion::Motion;
use crate::tui::overlay::Prompt;
use crate::tui::pace::Pace;
use crate::tui::runs::{SpotReadings, ViewRun};
use crate::tui::tab::ViewId;
use crate::tui::theme::{Look, Pointer};
use crate::tui::widgets::{Painter, one_hand};

/// The rows that a table or a chart needs to be of any use.
const USUAL_ROWS: u16 = 10;

/// One way to look at a result. A view changes only itself, and asks the app for anything else.
pub trait View {
    fn info(&self) -> ViewInfo;

    /// The title of its pane.
    fn title(&self, _context: &ViewContext) -> &'static str {
        self.info().name
    }

    /// The request whose report it shows.
    fn request(&self, context: &ViewContext) -> Result<Request>;

    /// Takes a key or an answer from the user. An error becomes a warning in the status line.
    fn handle(&mut self, input: ViewInput, context: &ViewContext) -> Result<Vec<AppAction>>;

    /// Whether one of its keys is worth a hint just now.
    fn has_use_for(&self, _shortcut: Shortcut, _context: &ViewContext) -> bool {
        true
    }

    /// Keeps its state in step with something that happened elsewhere.
    fn observe(&mut self, _event: ViewEvent, _context: &ViewContext) {}

    /// Draws the report. The app draws errors, and dims a report that is out of date.
    fn draw(&self, painter: &mut Painter, area: Rect, context: &ViewContext);

    /// What its colours mean, for the bottom line of its frame. `area` is where it was drawn.
    fn legend(&self, _look: Look, _area: Rect, _context: &ViewContext) -> Line<'static> {
        Line::default()
    }

    /// A row of figures for each seat, to stand beside the players' ranges.
    fn figures_by_seat(&self, _context: &ViewContext) -> Option<Sheet> {
        None
    }
}

/// The facts about a view that never change.
#[derive(Clone, Copy)]
pub struct ViewInfo {
    pub name: &'static str,
    /// What it shows, for the help.
    pub about: &'static str,
    /// For a view of one player, the words before "player 2" in its heading.
    pub heading_for_player: Option<&'static str>,
    /// Whether its request names the player.
    pub has_run_per_player: bool,
    /// If it has a pane for each player where there is room, the least size of one.
    pub pane_per_player: Option<Size>,
    /// Whether it draws right up to its frame, as a heat map needs every column.
    pub fills_frame: bool,
    /// Whether it hides the tab's other panes.
    pub is_shown_alone: bool,
    /// The analysis that it shows.
    pub command: Command,
    /// The fields above it.
    pub fields: FieldLayout,
    /// Another view whose run it shows, since the two make the same request.
    pub shares_run_of: Option<ViewId>,
    /// A key that goes straight to it from any tab with the spot.
    pub opened_by: Option<Shortcut>,
    /// Its own commands, which reach it as [`ViewInput::Shortcut`].
    pub shortcuts: &'static [Shortcut],
    /// Whether it is a list to choose from. It then needs no report, and Enter is its first shortcut too.
    pub is_menu: bool,
    /// The rows that it needs. In a small window the list of players scrolls to leave them free.
    pub rows: u16,
    /// Whether its cursor runs along a line, so that the keys for a long move go sideways.
    pub jumps_sideways: bool,
    /// The precision that it samples to by default in place of the settings', in percentage points.
    pub own_precision: Option<f64>,
}

impl ViewInfo {
    /// A view with a run of its own and no keys.
    pub const fn new(
        name: &'static str,
        about: &'static str,
        command: Command,
        fields: FieldLayout,
    ) -> Self {
        Self {
            name,
            about,
            has_run_per_player: false,
            pane_per_player: None,
            fills_frame: false,
            is_shown_alone: false,
            heading_for_player: None,
            command,
            fields,
            shares_run_of: None,
            opened_by: None,
            shortcuts: &[],
            is_menu: false,
            rows: USUAL_ROWS,
            jumps_sideways: false,
            own_precision: None,
        }
    }
}

#[derive(Clone, Copy)]
pub enum ViewInput<'a> {
    /// An arrow or a long move, while the results have the focus.
    Move(Motion),
    Shortcut(Shortcut),
    /// A prompt that the view opened has been confirmed. An error keeps the prompt open.
    Answer(&'a Prompt),
    /// For the chart of a table.
    Turn(Decision, Option<GridCell>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ViewEvent {
    /// The user went to this view, or asked for it again.
    Opened,
    /// Its run has sent news, so its report may now have fewer rows.
    ReportChanged,
}

/// What a view may read.
#[derive(Clone, Copy)]
pub struct ViewContext<'a> {
    pub spot: &'a SpotForm,
    /// The own form of the view's tab.
    pub form: &'a TabForm,
    pub settings: &'a Settings,
    /// The row in the form of the pane's player, who is the selected one if the pane has the focus.
    pub selected_row: usize,
    pub pointer: Pointer,
    pub effort: Effort,
    /// The run that the view shows.
    pub run: &'a ViewRun,
    /// What the same run found for the pinned spot, if there is one and it differs.
    pub pinned: Option<&'a Findings>,
    pub pinned_detail: Option<&'a Detail>,
    /// The run that gives the players' equities, and the short sample beside an exact one.
    pub equities: &'a ViewRun,
    pub sample: &'a ViewRun,
    pub readings: &'a SpotReadings,
    /// While a sample is played slowly. The run in `sample` is then its answer.
    pub pace: Option<&'a Pace>,
}

impl<'a> ViewContext<'a> {
    pub fn deck(&self) -> Deck {
        self.spot.game().deck()
    }

    /// The seat of the pane's player.
    pub fn seat(&self) -> usize {
        self.spot.seat_at(self.selected_row)
    }

    /// A request about the spot, for as much work as the pane is worth.
    pub fn equity_request(&self, command: Command, sampling: Sampling) -> Result<Request> {
        let sampling = sampling.with_effort(self.effort);
        self.spot.equity_request(command, sampling)
    }

    /// The same, about the pane's player.
    pub fn player_request(&self, command: Command, sampling: Sampling) -> Result<Request> {
        let mut request = self.equity_request(command, sampling)?;
        request.player = Some(self.seat() + 1);
        Ok(request)
    }

    pub fn findings(&self) -> Option<&'a Findings> {
        self.run.findings()
    }

    /// Results that the findings leave out.
    pub fn detail(&self) -> Option<&'a Detail> {
        Some(&self.run.latest()?.detail)
    }

    /// Whether the report is of a run that came to its end.
    pub fn is_complete(&self) -> bool {
        self.run.report().is_some_and(|report| report.complete)
    }

    /// The street whose filter narrows the player's range now. Before the flop that is the flop's.
    pub fn street_to_filter(&self) -> Result<Street> {
        let game = self.spot.game();
        let cards = if game.is_stud() {
            let range = self.readings.range(self.selected_row);
            range.map(|range| range.hands.layout().cards())
        } else {
            let board = self.spot.board_so_far();
            board.map(|cards| cards.len().max(Street::Flop.board_cards()))
        };
        cards
            .and_then(|cards| game.street_with(cards))
            .ok_or_else(|| {
                Error::input(if game.is_stud() {
                    "The selected row holds no valid range"
                } else {
                    "A filter needs one board; d picks one of the pattern"
                })
            })
    }

    /// The range of the pane's player, taken apart at its filters.
    pub fn line(&self) -> Result<LineOfPlay> {
        self.readings.line(self.spot, self.selected_row)
    }

    /// Draws the pane's player as cards if they have one hand in a game with a board, and returns whether so.
    pub fn draw_one_hand(&self, painter: &mut Painter, area: Rect) -> bool {
        let game = self.spot.game();
        let only = |row| Some(self.readings.range(row)?.hands.only()?.cards());
        let Some(hole) = only(self.selected_row).filter(|_| !game.is_stud()) else {
            return false;
        };
        let board = self
            .spot
            .board_so_far()
            .unwrap_or_default()
            .into_iter()
            .collect();
        let known: CardSet = (0..self.spot.rows()).filter_map(only).collect();
        one_hand::draw(
            painter,
            area,
            game,
            hole,
            board,
            self.readings.seen_cards() | known,
        );
        true
    }

    pub fn has_one_hand(&self) -> bool {
        let range = self.readings.range(self.selected_row);
        !self.spot.game().is_stud() && range.is_some_and(|range| range.hands.count() == 1)
    }

    /// The selected player's hands, for a command to act on.
    pub fn selected_hands(&self) -> Result<HandSet> {
        self.readings.current_hands(self.selected_row)
    }
}
