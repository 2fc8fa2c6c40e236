//! A text of several lines as rows on the screen, and the cursor among them.

use std::ops::Range;

use tui_input::Input;
use unicode_width::UnicodeWidthChar;

/// A text with its long lines wrapped. There is always a row, and every byte but a line break is in one.
pub struct WrappedText<'a> {
    text: &'a str,
    pub rows: Vec<Range<usize>>,
}

/// A place on the rows, counted from 0. The column is in cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RowPlace {
    pub row: usize,
    pub column: usize,
}

fn cells(character: char) -> usize {
    // A control character is shown as one mark.
    character.width().unwrap_or(1)
}

pub fn cursor_byte(input: &Input) -> usize {
    let mut offsets = input.value().char_indices().map(|(offset, _)| offset);
    offsets.nth(input.cursor()).unwrap_or(input.value().len())
}

impl<'a> WrappedText<'a> {
    /// A line breaks after its last blank that fits, or else at the edge. The last cell of a row is
    /// left for the cursor.
    pub fn new(text: &'a str, width: u16) -> Self {
        let mut rows = Vec::new();
        let mut start = 0;
        let mut used = 0;
        let mut after_blank = None;
        for (offset, character) in text.char_indices() {
            if character == '\n' {
                rows.push(start..offset);
                start = offset + 1;
                used = 0;
                after_blank = None;
                continue;
            }
            if used + cells(character) >= usize::from(width) && offset > start {
                let end = after_blank.take().unwrap_or(offset);
                rows.push(start..end);
                start = end;
                used = text[start..offset].chars().map(cells).sum();
            }
            used += cells(character);
            if character == ' ' {
                after_blank = Some(offset + 1);
            }
        }
        rows.push(start..text.len());
        Self { text, rows }
    }

    pub fn place_of(&self, byte: usize) -> RowPlace {
        let row = self.rows.partition_point(|row| row.start <= byte) - 1;
        let column = self.text[self.rows[row].start..byte]
            .chars()
            .map(cells)
            .sum();
        RowPlace { row, column }
    }

    /// The byte at a place, or at the end of its row. There is none past the last row.
    pub fn byte_at(&self, place: RowPlace) -> Option<usize> {
        let row = self.rows.get(place.row)?;
        // The end of a row that is wrapped is the start of the next.
        let is_wrapped = self
            .rows
            .get(place.row + 1)
            .is_some_and(|next| next.start == row.end);

        let mut byte = row.start;
        let mut column = 0;
        for character in self.text[row.clone()].chars() {
            let next = byte + character.len_utf8();
            column += cells(character);
            if column > place.column || (is_wrapped && next == row.end) {
                break;
            }
            byte = next;
        }
        Some(byte)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_wrap_at_blanks_and_the_cursor_keeps_to_its_row() {
        let text = "select one two\n\nabcdefghijkl";
        let wrapped = WrappedText::new(text, 10);
        let rows: Vec<&str> = wrapped.rows.iter().map(|row| &text[row.clone()]).collect();
        assert_eq!(rows, ["select ", "one two", "", "abcdefghi", "jkl"]);

        assert_eq!(wrapped.place_of(7), RowPlace { row: 1, column: 0 });
        assert_eq!(wrapped.byte_at(RowPlace { row: 0, column: 9 }), Some(6));
        assert_eq!(wrapped.byte_at(RowPlace { row: 1, column: 9 }), Some(14));
        assert_eq!(wrapped.byte_at(RowPlace { row: 5, column: 0 }), None);
    }
}
