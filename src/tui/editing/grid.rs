//! Editing a hold'em range on the 13x13 grid, in step with its text.
//!
//! The text is the truth. An edit on the grid writes new text, and the grid takes its hands from
//! the calculator's reading of that text. Until the reading arrives the grid keeps its own edited
//! copy, so quick keys build on each other. It shows the hands before any street's filter, and
//! leaves the filters as they are.
//!
//! Hands are painted with a brush, which has a weight: on one cell, on a block of cells, or on one
//! combo while suits are being picked.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::cards::{CardSet, is_blank};
use crate::game::Deck;
use crate::game::Game;
use crate::hands::HandSet;
use crate::range::LineOfPlay;
use crate::range::RangeStyle;
use crate::range::{GridCell, Ordering, short_text};
use crate::tui::action::AppAction;
use crate::tui::form::{Entry, SpotForm};
use crate::tui::keys::GridCommand;
use crate::tui::motion::{Motion, step_within};
use crate::tui::overlay::{Prompt, PromptPurpose};
use crate::tui::runs::SpotReadings;

/// The weight of a hand that is wholly in the range.
const WHOLE: f64 = 1.0;

/// The weights that one key takes the brush through.
const BRUSHES: [f64; 4] = [WHOLE, 0.75, 0.5, 0.25];

/// Growing or shrinking goes on, cell by cell, until it has moved this many hands: about 1%.
const HANDS_PER_STEP: usize = 12;

pub struct GridEditor {
    deck: Deck,
    cell: GridCell,
    /// While a block is being selected, its corner opposite the cursor.
    anchor: Option<GridCell>,
    brush: f64,
    ordering: Option<Arc<Ordering>>,
    /// While picking suits, the combo of the cell that the cursor is on.
    combo: Option<usize>,
    /// The range's hands, or `None` while its text cannot be read.
    weights: Option<BTreeMap<CardSet, f64>>,
    /// The range that they are the start of, and how its text is to be written.
    line: LineOfPlay,
    style: RangeStyle,
}

impl Default for GridEditor {
    fn default() -> Self {
        Self {
            deck: Deck::Standard,
            cell: GridCell::default(),
            anchor: None,
            brush: WHOLE,
            ordering: None,
            combo: None,
            weights: None,
            line: LineOfPlay::default(),
            style: RangeStyle::usual(Game::Holdem),
        }
    }
}

impl GridEditor {
    pub fn brush(&self) -> f64 {
        self.brush
    }

    /// The cells of the block that is being selected. There are none without one.
    pub fn block(&self) -> Vec<GridCell> {
        let Some(anchor) = self.anchor else {
            return Vec::new();
        };
        let between = |a: usize, b: usize| a.min(b)..=a.max(b);
        let mut cells = Vec::new();
        for row in between(anchor.row, self.cell.row) {
            for column in between(anchor.column, self.cell.column) {
                cells.push(GridCell { row, column });
            }
        }
        cells
    }

    pub fn cell(&self) -> GridCell {
        self.cell
    }

    pub fn combo(&self) -> Option<usize> {
        self.combo
    }

    /// The hands in the range, with their weights.
    pub fn hands(&self) -> impl Iterator<Item = (CardSet, f64)> {
        let weights = self.weights.iter().flatten();
        weights.map(|(&hand, &weight)| (hand, weight))
    }

    pub fn weight(&self, hand: CardSet) -> Option<f64> {
        self.weights.as_ref()?.get(&hand).copied()
    }

    pub fn move_by(&mut self, motion: Motion) {
        match &mut self.combo {
            // The combos are one list, which either pair of arrows walks.
            Some(combo) => {
                *combo = step_within(*combo, motion.down + motion.right, self.cell.size());
            }
            None => {
                let side = self.deck.rank_count();
                self.cell.row = step_within(self.cell.row, motion.down, side);
                self.cell.column = step_within(self.cell.column, motion.right, side);
            }
        }
    }

    /// Stops picking suits or selecting a block, and returns whether it was doing either.
    pub fn go_back(&mut self) -> bool {
        let was_in_mode = self.combo.is_some() || self.anchor.is_some();
        self.combo = None;
        self.anchor = None;
        was_in_mode
    }

    /// Takes the hands of a row from its reading, once that is of the current text.
    pub fn follow_text(&mut self, spot: &SpotForm, row: usize, readings: &SpotReadings) {
        let deck = spot.game().deck();
        if deck != self.deck {
            *self = Self {
                deck,
                ..Self::default()
            };
        }
        self.ordering = readings.grid_ordering().or(self.ordering.take());
        self.style = spot.range_style();
        if let Ok(line) = readings.line(spot, row) {
            self.line = line;
        }
        if is_blank(spot.text(Entry::Range(row))) {
            self.weights = Some(BTreeMap::new());
        } else if readings.is_current() {
            let reading = readings.range(row);
            self.weights = reading.map(|reading| reading.unfiltered().list().into_iter().collect());
        }
    }

    /// Carries out a command on the range in a row of the spot.
    pub fn perform(&mut self, command: GridCommand, row: usize) -> Option<AppAction> {
        let action = match command {
            GridCommand::PickSuits => {
                self.combo = if self.combo.is_some() { None } else { Some(0) };
                self.anchor = None;
                return None;
            }
            GridCommand::SelectBlock => {
                self.anchor = self.anchor.xor(Some(self.cell));
                self.combo = None;
                return None;
            }
            GridCommand::NextBrush => {
                let lighter = BRUSHES.into_iter().find(|&weight| weight < self.brush);
                self.brush = lighter.unwrap_or(WHOLE);
                return None;
            }
            GridCommand::Toggle => {
                let hands = self.hands_at_cursor();
                let is_painted = |&hand| self.weight(hand) == Some(self.brush);
                let weight = if hands.iter().all(is_painted) {
                    0.0
                } else {
                    self.brush
                };
                self.weigh(&hands, weight, row)
            }
            GridCommand::AddAndBetter => {
                let cells = std::iter::successors(Some(self.cell), |cell| cell.better());
                let hands: Vec<CardSet> = cells.flat_map(GridCell::combos).collect();
                self.weigh(&hands, self.brush, row)
            }
            GridCommand::AskWeight => {
                let help = "In percent, for these hands and for the brush; 0 removes the hands";
                let prompt = Prompt::new(PromptPurpose::GridWeight, "Weight", help);
                AppAction::Ask(prompt.suggesting("50"))
            }
            GridCommand::Resize(points) => self.resize(points, row),
            GridCommand::Empty => AppAction::Rewrite(Entry::Range(row), String::new()),
        };
        Some(action)
    }

    pub fn weigh_at_cursor(&mut self, weight: f64, row: usize) -> AppAction {
        if weight > 0.0 {
            self.brush = weight;
        }
        self.weigh(&self.hands_at_cursor(), weight, row)
    }

    /// The combos of the block or of the cell, or only one of them while picking suits.
    fn hands_at_cursor(&self) -> Vec<CardSet> {
        if self.anchor.is_some() {
            return self
                .block()
                .into_iter()
                .flat_map(GridCell::combos)
                .collect();
        }
        let combos = self.cell.combos();
        match self.combo {
            Some(combo) => vec![combos[combo]],
            None => combos,
        }
    }

    /// Adds the best hands that the range lacks, or with negative points drops its worst.
    fn resize(&mut self, points: i32, row: usize) -> AppAction {
        // A range such as `15%` stays a percentage.
        if let Some(percent) = whole_percent(self.line.start()) {
            let percent = percent.saturating_add(points).clamp(1, 100);
            self.line.set_start(&format!("{percent}%"));
            return AppAction::SetLine(row, self.line.clone());
        }
        let Some(ordering) = &self.ordering else {
            return AppAction::Warn("The hand ordering has not been read".to_owned());
        };

        let is_growing = points > 0;
        let mut classes = ordering.classes().to_vec();
        if !is_growing {
            classes.reverse();
        }
        let mut hands = Vec::new();
        for class in classes {
            let combos = GridCell::of(class).combos().into_iter();
            hands.extend(combos.filter(|&hand| self.weight(hand).is_none() == is_growing));
            if hands.len() >= HANDS_PER_STEP {
                break;
            }
        }
        let weight = if is_growing { self.brush } else { 0.0 };
        self.weigh(&hands, weight, row)
    }

    /// Gives the hands a weight, where 0 removes them, and writes the range's text anew.
    fn weigh(&mut self, hands: &[CardSet], weight: f64, row: usize) -> AppAction {
        self.anchor = None;
        let Some(weights) = &mut self.weights else {
            let advice = "The range's text has an error; put it right, or press x to start again";
            return AppAction::Warn(advice.to_owned());
        };
        for &hand in hands {
            weights.insert(hand, weight);
        }
        weights.retain(|_, weight| *weight > 0.0);

        let range = HandSet::listed(self.style.game.hole_cards(), self.hands());
        self.line
            .set_start(&short_text(&range, self.style).unwrap_or_default());
        AppAction::SetLine(row, self.line.clone())
    }
}

/// The 15 of `15%`. An empty range is the top 0%.
fn whole_percent(text: &str) -> Option<i32> {
    if is_blank(text) {
        return Some(0);
    }
    text.trim().strip_suffix('%')?.parse().ok()
}
