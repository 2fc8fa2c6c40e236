//! Players' names, put into pages that know the players by number.

use super::sheet::{Align, Block, Column, Sheet};
use crate::text;

/// The sentence, with each name in place of `player 2` or `Player 2`. An empty name changes nothing.
pub fn with_names(sentence: &str, names: &[String]) -> String {
    const WORD: &str = "player ";

    let mut named = String::new();
    let mut copied = 0;
    for (start, _) in sentence.to_ascii_lowercase().match_indices(WORD) {
        let after = &sentence[start + WORD.len()..];
        let digits = after.bytes().take_while(u8::is_ascii_digit).count();
        if let Some(name) = name_of(&after[..digits], names) {
            named += &sentence[copied..start];
            named += &name;
            copied = start + WORD.len() + digits;
        }
    }
    named + &sentence[copied..]
}

/// The name of the player with this number, safe to show.
fn name_of(number: &str, names: &[String]) -> Option<String> {
    let name = names.get(number.parse::<usize>().ok()?.checked_sub(1)?)?;
    (!name.is_empty()).then(|| text::printable(name))
}

impl Block {
    pub(super) fn with_names(self, names: &[String]) -> Self {
        match self {
            Self::Text(line) => Self::Text(with_names(&line, names)),
            Self::Sheet(sheet) => Self::Sheet(sheet.with_names(names)),
            Self::Plot(_) => self,
        }
    }
}

impl Sheet {
    /// A sheet has the players' numbers at the start of the titles of its columns, or in the column before their ranges.
    pub fn with_names(mut self, names: &[String]) -> Self {
        let has_row_for_each = self
            .columns
            .starts_with(&[Column::row_number(), Column::left("Range")]);
        if has_row_for_each && !names.is_empty() {
            self.columns[0].align = Align::Left;
            for number in self.rows.iter_mut().map(|row| &mut row[0]) {
                *number = name_of(number, names).unwrap_or_else(|| number.clone());
            }
        }
        for Column { title, .. } in &mut self.columns {
            let (number, rest) = title.split_at(title.find(' ').unwrap_or(title.len()));
            *title =
                name_of(number, names).map_or_else(|| with_names(title, names), |name| name + rest);
        }
        self
    }
}
