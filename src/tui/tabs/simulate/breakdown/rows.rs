//! The rows of the list, and the filter that holds the ticked ones.

use std::ops::Range;

use super::columns::share_text;
use crate::error::{Error, Result};
use crate::game::{Game, Street};
use crate::holding::ClassWord;
use crate::range::{ClassTicks, LineOfPlay, WhichBoard, short_text};
use crate::report::hand_count;
use crate::request::{Breakdown, Detail, Findings};
use crate::tui::action::AppAction;
use crate::tui::tabs::simulate::class_label::{BOX_WIDTH, short_name};
use crate::tui::tabs::view::ViewContext;
use crate::tui::widgets::area::first_in_view;
use crate::{ClassEquity, EquityByClass};

/// The heading over the names needs this much.
const MIN_NAME_WIDTH: usize = "Equity +/-0.1".len();

pub struct ClassRows<'a> {
    pub breakdown: &'a Breakdown,
    game: Game,
    /// By seat. Every player has the same classes, in the same order.
    players: &'a [EquityByClass],
    /// Those that some player has.
    pub shown: Vec<ClassWord>,
}

impl<'a> ClassRows<'a> {
    pub fn of(
        findings: Option<&'a Findings>,
        detail: Option<&'a Detail>,
        game: Game,
    ) -> Option<Self> {
        let (Findings::Breakdown(breakdown), Detail::Classes(players)) = (findings?, detail?)
        else {
            return None;
        };
        players.first()?;
        let shown = held_by(players);
        Some(Self {
            breakdown,
            game,
            players,
            shown,
        })
    }

    /// Without the rows that would be empty where only so many players fit, around the selected one.
    pub fn for_players(self, fitting: Option<usize>, selected_seat: usize) -> Self {
        let fitting = fitting
            .unwrap_or(self.players.len())
            .min(self.players.len());
        let first = first_in_view(
            selected_seat.min(self.players.len() - 1),
            self.players.len(),
            fitting,
        );
        Self {
            shown: held_by(&self.players[first..first + fitting]),
            ..self
        }
    }

    pub fn share(&self, seat: usize, word: ClassWord) -> Option<&'a ClassEquity> {
        self.players
            .get(seat)?
            .classes
            .iter()
            .find(|row| row.class == word)
    }

    /// The made hands, draws and lows of these players, without the finer classes.
    pub fn main_classes(&self, seats: Range<usize>) -> impl Iterator<Item = &'a ClassEquity> {
        let classes = self.players[seats]
            .iter()
            .flat_map(|player| &player.classes);
        classes.filter(|row| !row.class.role(self.game).is_finer())
    }

    /// The row of this class, or if nobody has it that of the next class which somebody has.
    pub fn row_of(&self, word: ClassWord) -> usize {
        let listed = ClassWord::listed(self.game);
        let place = |word| listed.iter().position(|&listed| listed == word);
        let rows_above = self
            .shown
            .partition_point(|&shown| place(shown) < place(word));
        rows_above.min(self.shown.len().saturating_sub(1))
    }

    /// The columns of the longest name, with its box.
    pub fn name_width(&self) -> u16 {
        let lengths = held_by(self.players)
            .into_iter()
            .map(|word| short_name(word, self.game).len());
        (BOX_WIDTH + lengths.fold(MIN_NAME_WIDTH, usize::max)) as u16
    }
}

fn held_by(players: &[EquityByClass]) -> Vec<ClassWord> {
    let rows = players
        .iter()
        .take(1)
        .flat_map(|player| player.classes.iter().enumerate());
    let held = rows.filter(|&(index, _)| {
        players
            .iter()
            .any(|player| player.classes[index].share > 0.0)
    });
    held.map(|(_, row)| row.class).collect()
}

pub struct StreetTicks {
    street: Street,
    line: LineOfPlay,
    pub ticks: ClassTicks,
}

impl StreetTicks {
    pub fn of(context: &ViewContext) -> Result<Self> {
        let street = context.street_to_filter()?;
        let line = context.line()?;
        // The rows are classes of the first board.
        let board = context.spot.has_two_boards().then_some(WhichBoard::First);
        Ok(Self {
            ticks: line.ticks(street, context.spot.game(), board),
            street,
            line,
        })
    }

    pub fn is_empty(&self) -> bool {
        self.line.filter(self.street).is_none()
    }

    /// Writes the range anew, with its ticks changed.
    pub fn change(
        mut self,
        change: impl FnOnce(&mut ClassTicks),
        context: &ViewContext,
    ) -> Result<AppAction> {
        if self.line.start().is_empty() {
            return Err(Error::input("The selected row holds no range"));
        }
        if !self.line.can_take_filters() {
            let hands = context.selected_hands()?;
            self.line
                .set_start(&short_text(&hands, context.spot.range_style())?);
        }

        change(&mut self.ticks);
        self.line.set_ticks(self.street, self.ticks);
        Ok(AppAction::SetLine(context.selected_row, self.line))
    }

    /// Such as `ticked: 126 of 473, 26.6%`, if anything is.
    pub fn total(&self, context: &ViewContext) -> Option<String> {
        if !self.line.filter(self.street)?.is_on {
            return Some(format!("the {} filter is off", self.street.name()));
        }

        let range = context.readings.range(context.selected_row)?;
        let stages = range.funnel.iter().flat_map(|funnel| &funnel.stages);
        let Some(stage) = stages.last().filter(|stage| stage.street == self.street) else {
            return Some(format!("ticked for {}", self.street.in_words()));
        };
        let share = stage.weight_after / stage.weight_before.max(f64::MIN_POSITIVE);
        Some(format!(
            "ticked: {} of {}, {}",
            hand_count(stage.weight_after),
            hand_count(stage.weight_before),
            share_text(share)
        ))
    }
}
