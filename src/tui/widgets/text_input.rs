//! The part of a line of text that shows in a field, which scrolls to keep the cursor in view.

use ratatui::layout::{Position, Rect};
use unicode_width::UnicodeWidthChar;

use crate::text;

pub struct TextWindow {
    /// From the first character in view to some way past the right edge.
    pub text: String,
    /// The byte of the whole text at which it starts.
    pub start: usize,
    /// The column of the cursor, counted from the left edge.
    cursor_column: u16,
}

impl TextWindow {
    /// Shows as much before the cursor as fits. The cursor is counted in characters.
    pub fn new(whole: &str, cursor: usize, width: u16) -> Self {
        let cursor_byte = match whole.char_indices().nth(cursor) {
            Some((byte, _)) => byte,
            None => whole.len(),
        };

        let mut start = cursor_byte;
        let mut cursor_column = 0;
        for (byte, character) in whole[..cursor_byte].char_indices().rev() {
            let column = cursor_column + visible(character).width().unwrap_or(0) as u16;
            if column >= width {
                break;
            }
            start = byte;
            cursor_column = column;
        }

        // The text may be megabytes long. Twice the width is enough, even if some take no column.
        let characters = whole[start..].chars().take(2 * usize::from(width));
        Self {
            text: characters.map(visible).collect(),
            start,
            cursor_column,
        }
    }

    /// Where the cursor is when the window is drawn in this area, unless that has no room for it.
    pub fn cursor_in(&self, area: Rect) -> Option<Position> {
        (area.width > 0).then(|| Position::new(area.x + self.cursor_column, area.y))
    }
}

/// A control character takes one cell, like any other, so that the cursor stays true.
fn visible(character: char) -> char {
    if text::is_control(character) {
        char::REPLACEMENT_CHARACTER
    } else {
        character
    }
}
