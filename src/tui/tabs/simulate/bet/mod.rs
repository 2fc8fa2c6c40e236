//! Which hands bet and which call: the answer in words, and under it the two players side by side.
//!
//! The view keeps no ranges. Ticking a class writes it into the spot's field Bets or Calls.
//!
//! Read `edits`, `grid`, `lists` and `blockers` first.

mod blockers;
mod edits;
mod grid;
mod lists;
#[cfg(test)]
mod tests;

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use crate::engine::{BETTOR, CALLER};
use crate::error::{Error, Result};
use crate::holding::ClassWord;
use crate::questions::bet::{Bet, BetPlayer};
use crate::range::GridCell;
use crate::report::{Column, Sheet, answer_lines, bluffs_line, chips, signed_chips};
use crate::request::{Command, Findings, Request};
use crate::tui::action::AppAction;
use crate::tui::form::{Entry, FieldContext, FieldLayout, FieldRow, FieldWidth};
use crate::tui::keys::Shortcut;
use crate::tui::overlay::{Prompt, PromptPurpose};
use crate::tui::tabs::cursor::{Cursor, Extent};
use crate::tui::tabs::view::{View, ViewContext, ViewEvent, ViewInfo, ViewInput};
use crate::tui::theme::{Look, Pointer};
use crate::tui::widgets::Painter;
use crate::tui::widgets::area::{below, indented, left, top};
use crate::tui::widgets::cards::card_spans;
use grid::PlayGrid;
use lists::{ClassList, HandOrder};

const ABOUT: &str = "Player 1 bets or checks, and player 2 calls or folds. No betting follows, so this is right \
    for an all-in or the last bet. Gain is betting less checking, or calling less folding, in chips. A bluff is a \
    bet that is behind when it is called. Tick classes to fix one player's hands, and the other adapts.";

const OPEN: Shortcut = Shortcut::new(
    "bet",
    &["D"],
    "View: decide a bet or a call, with fold equity and blockers",
);
const SMALLER: Shortcut =
    Shortcut::new("bet-smaller", &["<"], "Bet: take the next smaller size").hinted("smaller");
const LARGER: Shortcut =
    Shortcut::new("bet-larger", &[">"], "Bet: take the next larger size").hinted("larger");
const SHOW: Shortcut = Shortcut::new(
    "bet-show",
    &["m"],
    "Bet: show classes, grids, hands or blockers",
)
.hinted("show");
const TICK: Shortcut = Shortcut::new(
    "bet-tick",
    &["Space"],
    "Bet: have the player bet or call with a class, or untick it",
)
.hinted("tick");
const TICK_AND_BETTER: Shortcut = Shortcut::new(
    "bet-tick-better",
    &["+"],
    "Bet: the same for a class and all that are better",
)
.hinted("and better");
const TICK_PART: Shortcut = Shortcut::new(
    "bet-tick-part",
    &["%"],
    "Bet: have a class bet or call part of the time",
);
const CARRY_ON: Shortcut = Shortcut::new(
    "bet-carry-on",
    &["a"],
    "Bet: carry the bet and the call on to the next street",
)
.hinted("next street");
const SORT: Shortcut = Shortcut::new(
    "bet-sort",
    &["L"],
    "Bet: list hands by gain, bluffs and close calls first, or by equity",
);
const TYPE_RANGE: Shortcut = Shortcut::new(
    "bet-range",
    &["R"],
    "Bet: type the hands that the player bets or calls with",
);

const INFO: ViewInfo = ViewInfo {
    is_shown_alone: true,
    fills_frame: true,
    opened_by: Some(OPEN),
    shortcuts: &[
        SMALLER,
        LARGER,
        SHOW,
        TICK,
        TICK_AND_BETTER,
        CARRY_ON,
        TICK_PART,
        SORT,
        TYPE_RANGE,
    ],
    ..ViewInfo::new(
        "Bet",
        ABOUT,
        Command::Bet,
        FieldLayout {
            rows: field_rows,
            max_players: 2,
            ..FieldLayout::SPOT
        },
    )
};

/// The answer's three lines, and one for the best bluffs.
const ANSWER_ROWS: u16 = 4;
/// A list needs this many rows under a grid.
const LIST_ROWS: u16 = 6;
/// From this width on, a player has room for classes and hands side by side.
const TWO_LISTS: u16 = 78;
const CLASS_LIST: u16 = 39;

fn field_rows(context: FieldContext) -> Vec<FieldRow> {
    use FieldWidth::{Columns, Rest, ShortRest};

    let spot = &context.forms.spot;
    let is_stud = spot.game().is_stud();
    let cards = if is_stud { Entry::DEAD } else { Entry::BOARD };
    let mut rows = vec![vec![
        (Entry::GAME, Columns(15)),
        (cards, ShortRest),
        (Entry::BET_POT, Columns(12)),
        (Entry::BET, Columns(12)),
    ]];

    let is_in_use =
        |entry: Entry| entry != cards && (spot.is_set(entry) || context.focused == Some(entry));
    let rare = [Entry::BOARD, Entry::BOARD2, Entry::DEAD, Entry::REGRET].into_iter();
    let rare =
        rare.filter(|&entry| is_in_use(entry) || (entry == Entry::BOARD2 && spot.has_two_boards()));
    rows.push(rare.map(|entry| (entry, Rest)).collect());
    if edits::FIXING.into_iter().any(is_in_use) {
        rows.push(edits::FIXING.map(|entry| (entry, Rest)).into());
    }
    rows.retain(|row| !row.is_empty());
    rows
}

/// The part of the view that the cursor is in. A large window shows others beside it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Part {
    #[default]
    Classes,
    Grids,
    Hands,
    Blockers,
}

#[derive(Default)]
pub struct BetView {
    part: Part,
    /// The class at the cursor, which stays there as the player or the rows change.
    class: Option<ClassWord>,
    /// A cell of the grid, or a row of the hands.
    cursor: Cursor,
    order: HandOrder,
}

fn bet(findings: Option<&Findings>) -> Option<&Bet> {
    match findings? {
        Findings::Bet(bet) => Some(bet),
        _ => None,
    }
}

fn seat(context: &ViewContext) -> usize {
    context.seat().min(CALLER)
}

impl View for BetView {
    fn info(&self) -> ViewInfo {
        INFO
    }

    fn request(&self, context: &ViewContext) -> Result<Request> {
        edits::request(context.spot)
    }

    fn handle(&mut self, input: ViewInput, context: &ViewContext) -> Result<Vec<AppAction>> {
        let game = context.spot.game();
        let action = match input {
            ViewInput::Shortcut(SMALLER) => return edits::step_size(-1, context),
            ViewInput::Shortcut(LARGER) => return edits::step_size(1, context),
            ViewInput::Shortcut(CARRY_ON) => return edits::carry_on(context),
            ViewInput::Shortcut(TYPE_RANGE) => AppAction::Focus(edits::FIXING[seat(context)]),
            ViewInput::Shortcut(TICK) => {
                let word = self.class_at_cursor(context)?;
                edits::change_ticks(|ticks| ticks.toggle(word), context)
            }
            ViewInput::Shortcut(TICK_AND_BETTER) => {
                let word = self.class_at_cursor(context)?.or_better(game);
                let word = word
                    .ok_or_else(|| Error::input("Only made hands and lows have better classes"))?;
                edits::change_ticks(|ticks| ticks.toggle(word), context)
            }
            ViewInput::Shortcut(TICK_PART) => {
                self.class_at_cursor(context)?;
                let prompt = Prompt::new(
                    PromptPurpose::View,
                    "Play part of the time",
                    "In percent; 0 unticks it",
                );
                AppAction::Ask(prompt.suggesting("50"))
            }
            ViewInput::Answer(prompt) => {
                let (word, weight) = (self.class_at_cursor(context)?, prompt.answer_as_share()?);
                edits::change_ticks(|ticks| ticks.set(word, weight), context)
            }
            ViewInput::Shortcut(SHOW) => {
                self.part = match self.shown_part(context) {
                    Part::Classes if game.has_grid() => Part::Grids,
                    Part::Classes | Part::Grids => Part::Hands,
                    Part::Hands => Part::Blockers,
                    Part::Blockers => Part::Classes,
                };
                if self.part != Part::Blockers {
                    self.cursor = Cursor::default();
                }
                return Ok(Vec::new());
            }
            ViewInput::Shortcut(SORT) => {
                if matches!(self.shown_part(context), Part::Hands | Part::Blockers) {
                    self.order = self.order.next();
                } else {
                    (self.part, self.order) = (Part::Hands, HandOrder::Bluffs);
                }
                self.cursor = Cursor::default();
                return Ok(Vec::new());
            }
            _ => return Ok(self.move_cursor(input, context)),
        };
        Ok(vec![action])
    }

    fn observe(&mut self, event: ViewEvent, context: &ViewContext) {
        self.cursor.observe(event, self.extent(context));
    }

    fn draw(&self, painter: &mut Painter, area: Rect, context: &ViewContext) {
        let Some(bet) = bet(context.findings()) else {
            return;
        };
        let part = self.shown_part(context);
        let grid_rows = context.deck().rank_count() as u16;
        let needed = if part == Part::Grids {
            grid_rows
        } else {
            LIST_ROWS
        };
        let answer = top(area, area.height.saturating_sub(needed).min(ANSWER_ROWS));
        draw_answer(painter, indented(answer, 1), bet, context);

        let is_roomy = is_roomy(area, context);
        let area = below(area, answer.height + u16::from(is_roomy));
        if part == Part::Blockers {
            let hands = self
                .order
                .sorted(&bet.players[seat(context)], seat(context));
            return blockers::draw(
                painter,
                indented(area, 1),
                bet,
                &hands,
                self.cursor.row,
                context,
            );
        }

        let has_grid = context.spot.game().has_grid() && (part == Part::Grids || is_roomy);
        let has_tall_grid = is_roomy && area.height >= 2 * grid_rows + 1 + LIST_ROWS;
        let grid_rows = if !has_grid {
            0
        } else if has_tall_grid {
            2 * grid_rows
        } else {
            grid_rows
        };
        for (seat, half) in [left(area, area.width / 2), indented(area, area.width / 2)]
            .into_iter()
            .enumerate()
        {
            let is_selected = seat == self::seat(context);
            let pointer_in = |own: Part| {
                if is_selected && own == part {
                    context.pointer
                } else {
                    Pointer::Hidden
                }
            };
            if has_grid {
                let grid = PlayGrid::new(&bet.players[seat], seat);
                grid.draw(
                    painter,
                    top(half, grid_rows),
                    context.deck(),
                    self.cell(context),
                    pointer_in(Part::Grids),
                );
            }

            let lists = indented(
                below(
                    half,
                    grid_rows + u16::from(has_grid && area.height > grid_rows + LIST_ROWS),
                ),
                1,
            );
            let has_classes = !bet.players[seat].classes.is_empty()
                && (part != Part::Hands || half.width >= TWO_LISTS);
            if has_classes {
                let classes = ClassList::new(bet, seat, context);
                classes.draw(
                    painter,
                    left(lists, CLASS_LIST - 2),
                    self.class,
                    pointer_in(Part::Classes),
                );
            }
            if !has_classes || half.width >= TWO_LISTS {
                let place = indented(lists, if has_classes { CLASS_LIST } else { 0 });
                let hands = self.order.sorted(&bet.players[seat], seat);
                let row = if pointer_in(Part::Hands) == Pointer::Hidden {
                    0
                } else {
                    self.cursor.row
                };
                lists::draw_hands(
                    painter,
                    place,
                    bet,
                    seat,
                    &hands,
                    row,
                    pointer_in(Part::Hands),
                );
            }
        }
    }

    fn legend(&self, look: Look, area: Rect, context: &ViewContext) -> Line<'static> {
        let Some(bet) = bet(context.findings()) else {
            return Line::default();
        };
        let seat = seat(context);
        match self.shown_part(context) {
            Part::Classes if context.spot.game().has_grid() && is_roomy(area, context) => {
                let mut line = grid::colours(look);
                line.push_span("  no betting follows this bet".dim());
                line
            }
            Part::Classes => "ticks fix a player's hands; no betting follows this bet"
                .dim()
                .into(),
            Part::Grids => {
                PlayGrid::new(&bet.players[seat], seat).legend(look, self.cell(context), bet.pot)
            }
            Part::Hands | Part::Blockers => format!("{}; L sorts", self.order.in_words(seat))
                .dim()
                .into(),
        }
    }

    fn figures_by_seat(&self, context: &ViewContext) -> Option<Sheet> {
        let bet = bet(context.findings())?;
        let pinned = self::bet(context.pinned);
        let value = |bet: &Bet, seat| {
            if seat == BETTOR {
                bet.value
            } else {
                bet.pot - bet.value
            }
        };
        let row = |(seat, player): (usize, &BetPlayer)| {
            let verb = if seat == BETTOR { "bets" } else { "calls" };
            let mut cells = vec![
                format!("{verb} {:.0}%", 100.0 * player.share),
                if player.fixed {
                    "as given"
                } else {
                    "best play"
                }
                .to_owned(),
                chips(value(bet, seat), bet.pot),
            ];
            cells.push(pinned.map_or(String::new(), |before| {
                signed_chips(Some(value(bet, seat) - value(before, seat)), bet.pot)
            }));
            cells
        };
        let columns = vec![
            Column::left("Play"),
            Column::left(""),
            Column::right("EV"),
            Column::right("vs pin"),
        ];
        Some(Sheet::new(columns, bet.players.iter().enumerate().map(row)).without_empty_columns())
    }
}

/// Whether the answer, a grid and a list all fit.
fn is_roomy(area: Rect, context: &ViewContext) -> bool {
    area.height >= ANSWER_ROWS + 1 + context.deck().rank_count() as u16 + LIST_ROWS
}

fn draw_answer(painter: &mut Painter, area: Rect, bet: &Bet, context: &ViewContext) {
    /// About the columns of a bluff and its gain.
    const BLUFF_WIDTH: usize = 8;

    let game = context.spot.game();
    let [verdict, folds, price] =
        answer_lines(bet, game).map(|line| context.spot.with_names(&line));
    painter.line(area, 0, Line::from(card_spans(&verdict)).bold());
    painter.line(area, 1, folds);
    painter.line(area, 2, price);
    let hand_width = bet.players[BETTOR]
        .hands
        .first()
        .map_or(0, |hand| hand.hand.len());
    let room =
        usize::from(area.width).saturating_sub("Best bluffs: ".len()) / (hand_width + BLUFF_WIDTH);
    painter.line(
        area,
        3,
        card_spans(&bluffs_line(bet, room).unwrap_or_default()),
    );
}

impl BetView {
    /// Before the flop there are no classes, and most games have no grid.
    fn shown_part(&self, context: &ViewContext) -> Part {
        let has_classes =
            bet(context.findings()).is_none_or(|bet| !bet.players[BETTOR].classes.is_empty());
        match (self.part, context.spot.game().has_grid()) {
            (Part::Classes, true) if !has_classes => Part::Grids,
            (Part::Classes, false) if !has_classes => Part::Hands,
            (Part::Grids, false) => Part::Hands,
            (part, _) => part,
        }
    }

    fn extent(&self, context: &ViewContext) -> Extent {
        let side = context.deck().rank_count();
        match bet(context.findings()) {
            Some(bet) if self.shown_part(context) != Part::Grids => {
                Extent::list(bet.players[seat(context)].hands.len())
            }
            _ => Extent {
                rows: side,
                columns: side,
            },
        }
    }

    fn cell(&self, context: &ViewContext) -> GridCell {
        let last = context.deck().rank_count() - 1;
        GridCell {
            row: self.cursor.row.min(last),
            column: self.cursor.column.min(last),
        }
    }

    fn class_at_cursor(&self, context: &ViewContext) -> Result<ClassWord> {
        let bet = bet(context.findings()).filter(|_| self.shown_part(context) == Part::Classes);
        let word =
            bet.and_then(|bet| ClassList::new(bet, seat(context), context).word_at(self.class));
        word.ok_or_else(|| Error::input("Ticks go in the list of classes, from the flop on; m leads there, and R types a range"))
    }

    fn move_cursor(&mut self, input: ViewInput, context: &ViewContext) -> Vec<AppAction> {
        match bet(context.findings()).filter(|_| self.shown_part(context) == Part::Classes) {
            Some(bet) => {
                ClassList::new(bet, seat(context), context).move_cursor(&mut self.class, input)
            }
            None => {
                let extent = self.extent(context);
                self.cursor.handle(input, extent)
            }
        }
    }
}
