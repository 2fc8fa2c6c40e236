//! What the spot plays for: its second board, and the players' stacks.

use std::sync::Arc;

use super::entry::{Entry, TWO_BOARDS};
use super::texts::Form;
use crate::error::Result;
use crate::request::{Request, RequestOption};

impl Form {
    pub fn has_two_boards(&self) -> bool {
        self.is_set(Entry::Double) || self.is_set(Entry::Board2)
    }

    pub fn set_two_boards(&mut self, has_two: bool) {
        if has_two {
            self.set(Entry::Double, TWO_BOARDS);
        } else {
            self.reset(Entry::Double);
            self.reset(Entry::Board2);
        }
    }

    pub fn has_stacks(&self) -> bool {
        (0..self.rows()).any(|row| self.is_set(Entry::Stack(row)))
    }

    /// Gives each row its stack, or all of them the same one. With none, the stacks are cleared.
    pub fn set_stacks(&mut self, stacks: &[f64]) {
        for row in 0..self.rows() {
            let stack = match stacks {
                [for_all] => Some(for_all),
                _ => stacks.get(row),
            };
            self.set(
                Entry::Stack(row),
                &stack.map_or(String::new(), f64::to_string),
            );
        }
    }

    /// Lets `change` work on a list with a stack for every row.
    pub(super) fn change_stacks(&mut self, change: impl FnOnce(&mut Vec<Arc<str>>)) {
        self.stacks.resize(self.rows(), "".into());
        change(&mut self.stacks);
        while self.stacks.pop_if(|stack| stack.is_empty()).is_some() {}
    }

    /// The stack of each seat, if any has one. A player with none covers all the others.
    pub(super) fn seated_stacks(&self) -> Result<Vec<f64>> {
        let mut typed = Vec::new();
        for row in self.seated_rows() {
            typed.push(self.stack(row)?);
        }
        let Some(largest) = typed.iter().flatten().copied().reduce(f64::max) else {
            return Ok(Vec::new());
        };
        Ok(typed.iter().map(|stack| stack.unwrap_or(largest)).collect())
    }

    fn stack(&self, row: usize) -> Result<Option<f64>> {
        if !self.is_set(Entry::Stack(row)) {
            return Ok(None);
        }
        // A stack is one amount, as the pot is, so that `1,500` is not taken for a list.
        let mut request = Request::default();
        let read = request.set_text(RequestOption::Pot, self.text(Entry::Stack(row)));
        read.map_err(|error| {
            RequestOption::Stacks.error(format!("player {}: {}", row + 1, error.message()))
        })?;
        Ok(request.pot)
    }
}
