//! The hero's results by group. Starting hands are on the grid, where the game has one.

use ratatui::layout::{Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::Line;
use strum::VariantArray;

use super::{
    AGAINST, ALL_HANDS, BY, GAME, GROUPS, HOLDING, POSITION, SINCE, SITE, SORT, SORT_BY, STAKES,
    TOURNAMENT, UNTIL, review,
};
use crate::error::{Error, Result};
use crate::game::Deck;
use crate::history::HandTime;
use crate::questions::review::{GroupBy, PlayedRange, Review, ReviewGroup};
use crate::range::GridCell;
use crate::report::{group_sheet, rate_with_margin};
use crate::request::{Command, Request};
use crate::text;
use crate::tui::action::AppAction;
use crate::tui::form::{Entry, TabForm};
use crate::tui::keys::Shortcut;
use crate::tui::motion::cycled;
use crate::tui::tab::ViewId;
use crate::tui::tabs::cursor::{Cursor, Extent};
use crate::tui::tabs::view::{View, ViewContext, ViewEvent, ViewInfo, ViewInput};
use crate::tui::theme::{Fill, Look};
use crate::tui::widgets::Painter;
use crate::tui::widgets::area::{below, first_in_view, rows_under_heading};
use crate::tui::widgets::grid::GridWidget;
use crate::tui::widgets::table::TableWidget;
use crate::tui::widgets::tile::{Tile, equity_legend};

const ABOUT: &str = "The hero's win rate in each group, with its 95% margin, and beside it the same with every \
    all-in at its EV. VPIP is how often the hero put chips in by choice before the flop, and PFR how often they \
    raised. By hand, the grid shows what was really played, and by shown what the opponents showed down.";

const LIST: Shortcut = Shortcut::new(
    "group-hands",
    &["r"],
    "Review: list the hands of the group at the cursor",
)
.hinted("its hands");
const MEASURE: Shortcut = Shortcut::new(
    "group-measure",
    &["m"],
    "Review: show what was played, raised, opened, three-bet or won",
)
.hinted("measure");
const TO_RANGE: Shortcut = Shortcut::new(
    "send-range",
    &["R"],
    "Review: make the hands that were really played a range in Simulate",
)
.hinted("as a range");

const INFO: ViewInfo = ViewInfo {
    shares_run_of: Some(ViewId::Played),
    shortcuts: &[LIST, GROUPS, TO_RANGE, MEASURE, SORT, ALL_HANDS],
    rows: 13,
    ..ViewInfo::new("Groups", ABOUT, Command::Review, super::LAYOUT)
};

/// The figures of the cell at the cursor.
const PANEL: Size = Size::new(22, 8);

/// What the grid shows of the hero's hands.
#[derive(Clone, Copy, Default, PartialEq, Eq, VariantArray)]
enum Measure {
    #[default]
    Played,
    Raised,
    Opened,
    ThreeBet,
    Won,
}

impl Measure {
    /// Also the name of its range.
    fn name(self) -> &'static str {
        match self {
            Self::Played => "played",
            Self::Raised => "raised",
            Self::Opened => "opened",
            Self::ThreeBet => "three-bet",
            Self::Won => "won",
        }
    }

    fn share(self, group: &ReviewGroup) -> Option<f64> {
        match self {
            Self::Played => group.stats.vpip,
            Self::Raised => group.stats.pfr,
            Self::Opened => group.stats.open,
            Self::ThreeBet => group.stats.three_bet,
            Self::Won => None,
        }
    }
}

#[derive(Default)]
pub struct GroupsView {
    cursor: Cursor,
    /// What the groups that the cursor is among go by.
    by: Option<GroupBy>,
    measure: Measure,
}

/// The deck of the grid, if the groups are on one.
fn grid_deck(review: &Review) -> Option<Deck> {
    let game = review.ranges.first()?.game;
    game.has_grid().then(|| game.deck())
}

fn extent(context: &ViewContext) -> Extent {
    match review(context).map(|review| (grid_deck(review), review.groups.len())) {
        Some((Some(deck), _)) => Extent {
            rows: deck.rank_count(),
            columns: deck.rank_count(),
        },
        Some((None, groups)) => Extent::list(groups),
        None => Extent::POINT,
    }
}

fn group_of(review: &Review, cell: GridCell) -> Option<&ReviewGroup> {
    let name = cell.to_string();
    review.groups.iter().find(|group| group.name == name)
}

/// The form with the filter that keeps just this group's hands.
fn narrowed_to(form: &TabForm, by: GroupBy, group: &ReviewGroup) -> Option<TabForm> {
    let field = match by {
        _ if group.name == ReviewGroup::OTHER => return None,
        GroupBy::Shown => return None,
        GroupBy::Day | GroupBy::Month => {
            return Some(form.with(SINCE, &group.name).with(UNTIL, &group.name));
        }
        GroupBy::Session => {
            let [first, last] = [group.first?, group.last?].map(HandTime::to_the_minute);
            return Some(form.with(SINCE, &first).with(UNTIL, &last));
        }
        GroupBy::Hand if form.is_set(HOLDING) => {
            return Some(form.with(
                HOLDING,
                &format!("({}):({})", group.name, form.text(HOLDING)),
            ));
        }
        GroupBy::Hand => HOLDING,
        GroupBy::Position => POSITION,
        GroupBy::Stakes => STAKES,
        GroupBy::Opponent => AGAINST,
        GroupBy::Game => GAME,
        GroupBy::Site => SITE,
        GroupBy::Tournament => TOURNAMENT,
    };
    Some(form.with(field, &group.name))
}

impl GroupsView {
    fn cell(&self) -> GridCell {
        GridCell {
            row: self.cursor.row,
            column: self.cursor.column,
        }
    }

    fn group_at_cursor<'a>(&self, review: &'a Review) -> Option<&'a ReviewGroup> {
        match grid_deck(review) {
            Some(_) => group_of(review, self.cell()),
            None => review.groups.get(self.cursor.row),
        }
    }

    fn list_hands(&self, context: &ViewContext) -> Result<Vec<AppAction>> {
        let narrowed =
            |review: &Review| narrowed_to(context.form, review.by?, self.group_at_cursor(review)?);
        let form = review(context).and_then(narrowed);
        let form = form.ok_or_else(|| Error::input("No filter keeps just these hands"))?;
        Ok(vec![
            AppAction::SetForm(form),
            AppAction::Show(ViewId::Played),
        ])
    }

    /// Beside what was won, that is the range that was played.
    fn range<'a>(&self, review: &'a Review) -> Option<&'a PlayedRange> {
        let ranges = &review.ranges;
        ranges
            .iter()
            .find(|range| range.name == self.measure.name())
            .or(ranges.first())
    }

    /// The hero is player 1 and an opponent player 2. The other player stays, so both can be sent.
    fn send_range(&self, context: &ViewContext) -> Result<Vec<AppAction>> {
        context.run.fresh_result()?;
        let found = review(context).and_then(|review| Some((review, self.range(review)?)));
        let (review, played) =
            found.ok_or_else(|| Error::input("Group by hand first; g changes the groups"))?;
        if played.range.is_empty() {
            return Err(Error::input(format!("No hand was {} here", played.name)));
        }

        let mut spot = context.spot.clone();
        if spot.game() != played.game {
            spot.clear();
            spot.set(Entry::GAME, played.game.name());
            spot.set_ranges(["random", "random"]);
        }
        let row = usize::from(review.by == Some(GroupBy::Shown)).min(spot.rows());
        spot.set(Entry::Range(row), &played.range);
        let hands = text::counted(review.hands.len() as u64, "hand");
        Ok(vec![
            AppAction::SetSpot(spot),
            AppAction::Show(ViewId::Hands),
            AppAction::SelectRow(row),
            AppAction::Say(format!(
                "This is what was {} in {hands}; a hand that never came up is not in it",
                played.name
            )),
        ])
    }

    fn tile(&self, look: Look, review: &Review, cell: GridCell) -> Tile {
        let figure = group_of(review, cell).and_then(|group| {
            if review.by == Some(GroupBy::Shown) {
                return Some((group.hands.to_string(), look.equity_fill(1.0)));
            }
            if self.measure == Measure::Won {
                // One step for any result, and another for each fivefold from one big blind on.
                let steps = (1.0 + group.net_bb.abs().max(1.0).log(5.0)) * group.net_bb.signum();
                let steps = if group.net_bb == 0.0 {
                    0
                } else {
                    steps as isize
                };
                return Some((format!("{:+.0}", group.net_bb), look.change_fill(steps)));
            }
            let share = self.measure.share(group)?;
            Some((format!("{:.0}", 100.0 * share), look.equity_fill(share)))
        });
        let (under, fill) = figure.unwrap_or((String::new(), Fill::EMPTY));
        Tile {
            under,
            ..Tile::new(cell.to_string(), fill)
        }
    }

    fn panel(&self, review: &Review) -> Vec<Line<'static>> {
        let Some(group) = self.group_at_cursor(review) else {
            return vec![format!("{}: never came up", self.cell()).dim().into()];
        };
        let mut lines = vec![
            format!("{}: {}", group.name, text::counted(group.hands, "hand"))
                .bold()
                .into(),
            format!("hero won {:+.1} bb", group.net_bb).into(),
            format!(
                "{} bb/100",
                rate_with_margin(group.stats.bb_per_100, group.stats.std_error)
            )
            .into(),
        ];
        for measure in Measure::VARIANTS
            .iter()
            .filter(|_| review.by == Some(GroupBy::Hand))
        {
            let share = measure.share(group);
            lines.extend(
                share.map(|share| format!("{} {:.0}%", measure.name(), 100.0 * share).into()),
            );
        }
        lines
    }
}

impl View for GroupsView {
    fn info(&self) -> ViewInfo {
        INFO
    }

    fn request(&self, context: &ViewContext) -> Result<Request> {
        super::hands_request(context.form)
    }

    fn handle(&mut self, input: ViewInput, context: &ViewContext) -> Result<Vec<AppAction>> {
        Ok(match input {
            ViewInput::Shortcut(LIST) => self.list_hands(context)?,
            ViewInput::Shortcut(TO_RANGE) => self.send_range(context)?,
            ViewInput::Shortcut(GROUPS) => vec![AppAction::StepChoice(BY.into(), 1)],
            ViewInput::Shortcut(ALL_HANDS) => super::clear_filters(context.form),
            ViewInput::Shortcut(SORT) => {
                self.cursor = Cursor::default();
                vec![AppAction::StepChoice(SORT_BY.into(), 1)]
            }
            ViewInput::Shortcut(MEASURE) => {
                self.measure = cycled(Measure::VARIANTS, self.measure, 1);
                Vec::new()
            }
            _ => self.cursor.handle(input, extent(context)),
        })
    }

    fn has_use_for(&self, shortcut: Shortcut, context: &ViewContext) -> bool {
        match shortcut {
            LIST => self.by != Some(GroupBy::Shown),
            TO_RANGE => review(context).is_some_and(|review| !review.ranges.is_empty()),
            MEASURE => self.by == Some(GroupBy::Hand),
            SORT => review(context).and_then(grid_deck).is_none(),
            ALL_HANDS => super::has_filters(context.form),
            _ => true,
        }
    }

    fn observe(&mut self, _event: ViewEvent, context: &ViewContext) {
        let by = review(context).and_then(|review| review.by);
        if by != self.by {
            (self.by, self.cursor) = (by, Cursor::default());
        }
        self.cursor
            .observe(ViewEvent::ReportChanged, extent(context));
    }

    fn draw(&self, painter: &mut Painter, area: Rect, context: &ViewContext) {
        let Some((review, by)) = review(context).and_then(|review| Some((review, review.by?)))
        else {
            return;
        };
        if review.groups.is_empty() {
            return painter.paragraph(
                below(area, 1),
                ["No hand of the hero's is in any group.".dim().into()],
            );
        }
        if let Some(deck) = grid_deck(review) {
            let (grid, panel) = GridWidget::with_panel(area, deck, PANEL);
            let look = painter.look();
            grid.cursor(self.cell(), context.pointer)
                .draw(painter, |cell| self.tile(look, review, cell));
            return painter.paragraph(panel, self.panel(review));
        }

        // Only the rows in view are made into text.
        let room = rows_under_heading(area);
        let row = self.cursor.row.min(review.groups.len() - 1);
        let first = first_in_view(row, review.groups.len(), room);
        let sheet = group_sheet(by, review.groups[first..].iter().take(room));
        TableWidget::new(&sheet)
            .cursor(row - first, context.pointer)
            .draw(painter, area);
    }

    fn legend(&self, look: Look, _area: Rect, context: &ViewContext) -> Line<'static> {
        let Some(review) = review(context).filter(|review| !review.groups.is_empty()) else {
            return Line::default();
        };
        let mut line = match (review.by, grid_deck(review), self.measure) {
            (Some(GroupBy::Shown), Some(_), _) => "the hands that opponents showed down".into(),
            (_, Some(_), Measure::Won) => "big blinds won or lost with each hand".into(),
            (_, Some(_), measure) => equity_legend(look, &format!("{} 0", measure.name()), "100%"),
            (_, None, _) => {
                let groups = text::grouped(review.groups.len() as u64);
                let sent = self
                    .range(review)
                    .map(|range| format!("; R sends what was {}", range.name));
                format!(
                    "group {} of {groups}{}",
                    self.cursor.row + 1,
                    sent.unwrap_or_default()
                )
                .dim()
                .into()
            }
        };
        if review.groups_mix_kinds() {
            line.push_span("  not all cash; Stakes can be cash".dim());
        }
        line
    }
}
