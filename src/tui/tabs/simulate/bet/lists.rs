//! One player's classes, to tick, and their hands.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Span;

use super::edits;
use crate::engine::BETTOR;
use crate::game::Game;
use crate::holding::ClassWord;
use crate::questions::bet::{Bet, BetClass, BetHand, BetPlayer};
use crate::range::ClassTicks;
use crate::report::{bet_hand_sheet, hand_count, signed_chips, whole_percent};
use crate::tui::action::AppAction;
use crate::tui::tabs::cursor::{Cursor, Extent};
use crate::tui::tabs::simulate::class_label::class_label;
use crate::tui::tabs::view::{ViewContext, ViewInput};
use crate::tui::theme::{Pointer, seat_style};
use crate::tui::widgets::Painter;
use crate::tui::widgets::area::{first_in_view, indented, left, rows_under_heading};
use crate::tui::widgets::table::{TableWidget, drop_columns_to_fit};

/// The columns of the three figures beside a class's name.
const FIGURES_WIDTH: u16 = 19;

pub struct ClassList<'a> {
    seat: usize,
    name: String,
    game: Game,
    pot: f64,
    ticks: ClassTicks,
    /// The made hands, draws and lows that the player has.
    rows: Vec<(ClassWord, &'a BetClass)>,
}

impl<'a> ClassList<'a> {
    pub fn new(bet: &'a Bet, seat: usize, context: &ViewContext) -> Self {
        let game = context.spot.game();
        let with_word = |class: &'a BetClass| Some((ClassWord::known(&class.name, game)?, class));
        let rows = bet.players[seat].classes.iter().filter_map(with_word);
        Self {
            seat,
            name: context.spot.with_names(&format!("Player {}", seat + 1)),
            game,
            pot: bet.pot,
            ticks: edits::ticks(seat, context),
            rows: rows
                .filter(|(word, _)| !word.role(game).is_finer())
                .collect(),
        }
    }

    /// The row of this class, or if the player lacks it that of the next which they have.
    fn row_of(&self, word: Option<ClassWord>) -> usize {
        let listed = ClassWord::listed(self.game);
        let place =
            |word: Option<ClassWord>| listed.iter().position(|&listed| Some(listed) == word);
        let rows_above = self
            .rows
            .partition_point(|&(shown, _)| place(Some(shown)) < place(word));
        rows_above.min(self.rows.len().saturating_sub(1))
    }

    pub fn word_at(&self, cursor: Option<ClassWord>) -> Option<ClassWord> {
        Some(self.rows.get(self.row_of(cursor))?.0)
    }

    pub fn move_cursor(&self, at: &mut Option<ClassWord>, input: ViewInput) -> Vec<AppAction> {
        let mut cursor = Cursor {
            row: self.row_of(*at),
            column: 0,
        };
        let actions = cursor.handle(input, Extent::list(self.rows.len()));
        *at = self.rows.get(cursor.row).map(|&(word, _)| word);
        actions
    }

    pub fn draw(
        &self,
        painter: &mut Painter,
        area: Rect,
        cursor: Option<ClassWord>,
        pointer: Pointer,
    ) {
        let names = left(area, area.width.saturating_sub(FIGURES_WIDTH));
        let figures = indented(area, names.width);
        let cells = |combos: &str, play: &str, gain: &str| format!("{combos:>6}{play:>6}{gain:>7}");
        painter.line(
            names,
            0,
            Span::styled(self.name.clone(), seat_style(self.seat).bold()),
        );
        painter.line(
            figures,
            0,
            cells(
                "Combos",
                if self.seat == BETTOR { "Bets" } else { "Calls" },
                "Gain",
            )
            .dim(),
        );

        let cursor = if pointer == Pointer::Hidden {
            0
        } else {
            self.row_of(cursor)
        };
        let room = rows_under_heading(area);
        let first = first_in_view(cursor, self.rows.len(), room);
        for ((row, &(word, class)), y) in
            self.rows.iter().enumerate().skip(first).take(room).zip(1..)
        {
            let mut label = class_label(word, &self.ticks, self.game);
            if row == cursor {
                label = label.patch_style(pointer.style());
            }
            painter.line(names, y, label);
            let line = cells(
                &hand_count(class.combos),
                &whole_percent(class.play),
                &signed_chips(class.gain, self.pot),
            );
            painter.line(
                figures,
                y,
                if class.play > 0.0 {
                    line.into()
                } else {
                    line.dim()
                },
            );
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum HandOrder {
    #[default]
    Gain,
    /// The bettor's bluffs, and the caller's closest decisions.
    Bluffs,
    Equity,
}

impl HandOrder {
    pub fn next(self) -> Self {
        match self {
            Self::Gain => Self::Bluffs,
            Self::Bluffs => Self::Equity,
            Self::Equity => Self::Gain,
        }
    }

    pub fn in_words(self, seat: usize) -> &'static str {
        match self {
            Self::Gain => "the largest gain first",
            Self::Bluffs if seat == BETTOR => "the best bluffs first",
            Self::Bluffs => "the closest calls first",
            Self::Equity => "the most equity first",
        }
    }

    pub fn sorted(self, player: &BetPlayer, seat: usize) -> Vec<&BetHand> {
        let mut hands: Vec<&BetHand> = player.hands.iter().collect();
        let closeness = |hand: &BetHand| hand.gain.map_or(f64::INFINITY, f64::abs);
        match self {
            Self::Gain => {}
            Self::Bluffs if seat == BETTOR => hands.sort_by_key(|hand| !hand.is_bluff()),
            Self::Bluffs => hands.sort_by(|a, b| closeness(a).total_cmp(&closeness(b))),
            Self::Equity => hands.sort_by(|a, b| b.equity.total_cmp(&a.equity)),
        }
        hands
    }
}

/// Draws the hands that are in view, with as many of their figures as fit.
pub fn draw_hands(
    painter: &mut Painter,
    area: Rect,
    bet: &Bet,
    seat: usize,
    hands: &[&BetHand],
    cursor: usize,
    pointer: Pointer,
) {
    let room = rows_under_heading(area);
    let cursor = cursor.min(hands.len().saturating_sub(1));
    let first = first_in_view(cursor, hands.len(), room);
    let mut sheet = bet_hand_sheet(bet, seat, hands[first..].iter().copied().take(room));
    let area = left(area, area.width.saturating_sub(1));
    drop_columns_to_fit(&mut sheet, 2, painter.look(), area);
    TableWidget::new(&sheet)
        .cursor(cursor - first, pointer)
        .draw(painter, area);
}
