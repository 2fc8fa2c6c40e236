//! How the spot's fields were last read. This comes with the main run, before its report.

use crate::range::LineOfPlay;
use crate::request::ReadSpot;
use crate::spot::Range;
use crate::tui::form::Entry;
use crate::tui::form::SpotForm;
use std::sync::Arc;

use crate::cards::CardSet;
use crate::error::{Error, Result};
use crate::hands::HandSet;
use crate::range::{Ordering, Reading};
use crate::spot::Readings;

#[derive(Default)]
pub struct SpotReadings {
    latest: Option<Readings>,
    /// By seat.
    ranges: Vec<Range>,
    /// For each range that was read, its row in the form.
    rows: Vec<usize>,
    is_current: bool,
    /// The order in which the grid editor adds and drops hands.
    grid_ordering: Option<Arc<Ordering>>,
}

impl SpotReadings {
    pub(super) fn new(
        read: ReadSpot,
        grid_ordering: Option<Arc<Ordering>>,
        rows: Vec<usize>,
    ) -> Self {
        Self {
            latest: Some(read.readings),
            ranges: read.spot.players,
            grid_ordering,
            rows,
            is_current: true,
        }
    }

    pub(super) fn outdate(&mut self) {
        self.is_current = false;
    }

    /// Whether the fields still hold the text that was read.
    pub fn is_current(&self) -> bool {
        self.is_current
    }

    /// How a row was last read, if it was a valid range.
    pub fn range(&self, row: usize) -> Option<&Reading> {
        let seat = self.rows.iter().position(|&read| read == row)?;
        self.latest.as_ref()?.ranges.get(seat)?.as_ref().ok()
    }

    /// A row's range as a line of play. A typed text has none until it has been parsed.
    pub fn line(&self, spot: &SpotForm, row: usize) -> Result<LineOfPlay> {
        if let Some(line) = spot.written_line(row) {
            return Ok(line.clone());
        }
        if !spot.is_set(Entry::Range(row)) {
            return Ok(LineOfPlay::default());
        }
        let range = self
            .ranges
            .iter()
            .find(|range| range.label() == spot.text(Entry::Range(row)));
        range.map(Range::line_of_play).ok_or_else(no_valid_range)
    }

    /// How many of a row's hands hold no card that is seen.
    pub fn live_hands(&self, row: usize) -> Option<u64> {
        Some(self.range(row)?.hands.count_without(self.seen_cards()))
    }

    /// The same, with each counting by its weight.
    pub fn live_weight(&self, row: usize) -> Option<f64> {
        Some(self.range(row)?.hands.weight_without(self.seen_cards()))
    }

    /// For a row with filters, the weight of its live hands before the first and after each. If a
    /// card has come since the last, what that leaves is there too.
    pub fn funnel(&self, row: usize) -> Option<Vec<f64>> {
        let range = self.range(row)?;
        let stages = &range.funnel.as_ref()?.stages;
        let mut weights = vec![stages.first()?.weight_before];
        weights.extend(stages.iter().map(|stage| stage.weight_after));

        let board_cards = self.board().map_or(0, |board| board.hands.layout().cards());
        if stages.last()?.street.cards() < board_cards {
            weights.push(range.hands.weight_without(self.seen_cards()));
        }
        Some(weights)
    }

    /// The hands for a command to act on, which must be those of the row's current text.
    pub fn current_hands(&self, row: usize) -> Result<HandSet> {
        match self.range(row) {
            Some(reading) if self.is_current => Ok(reading.hands.clone()),
            _ => Err(no_valid_range()),
        }
    }

    pub fn board(&self) -> Option<&Reading> {
        self.latest.as_ref()?.board.as_ref().ok()
    }

    /// The board's reading, if it stands for more than one board.
    pub fn board_pattern(&self) -> Option<&Reading> {
        self.board().filter(|board| board.hands.count() > 1)
    }

    /// The cards that the text gives the board or the longest stud hand, whatever street is shown.
    pub fn cards_given(&self) -> usize {
        self.latest.as_ref().map_or(0, |read| read.cards_given)
    }

    pub fn grid_ordering(&self) -> Option<Arc<Ordering>> {
        self.grid_ordering.clone()
    }

    /// The dead cards, and those that are on every board.
    pub fn seen_cards(&self) -> CardSet {
        self.latest.as_ref().map(Readings::seen).unwrap_or_default()
    }

    /// What is wrong with the current text of the ranges, the board and the dead cards.
    pub fn errors(&self) -> Vec<&Error> {
        let Some(readings) = self.latest.as_ref().filter(|_| self.is_current) else {
            return Vec::new();
        };
        let ranges_and_board = readings.ranges.iter().chain([&readings.board]);
        ranges_and_board
            .filter_map(|reading| reading.as_ref().err())
            .chain(
                readings
                    .second_board
                    .iter()
                    .filter_map(|board| board.as_ref().err()),
            )
            .chain(readings.dead.as_ref().err())
            .collect()
    }
}

fn no_valid_range() -> Error {
    Error::input("The selected row holds no valid range")
}
