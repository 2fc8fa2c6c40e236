//! The player's filter for the street that the spot is on, which holds the ticks.

use super::columns::share_text;
use crate::error::{Error, Result};
use crate::game::Street;
use crate::holding::ClassWord;
use crate::range::{ClassTicks, LineOfPlay, WhichBoard, short_text};
use crate::report::hand_count;
use crate::tui::action::AppAction;
use crate::tui::tabs::view::ViewContext;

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

    /// Writes the range anew, with the word's hands kept at this weight.
    pub fn set(mut self, word: ClassWord, weight: f64, context: &ViewContext) -> Result<AppAction> {
        if self.line.start().is_empty() {
            return Err(Error::input("The selected row holds no range"));
        }
        if !self.line.can_take_filters() {
            let hands = context.selected_hands()?;
            self.line
                .set_start(&short_text(&hands, context.spot.range_style())?);
        }

        self.ticks.set(word, weight);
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
