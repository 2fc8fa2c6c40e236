//! The changes from one frame to the next, in as few bytes as is simple.
//!
//! The cursor is moved and the style is set only where they are not right already. From white on
//! blue to white on green is just `ESC[42m`.

use std::io::{self, Write};

use crossterm::cursor::MoveTo;
use crossterm::queue;
use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};

/// ECMA-48's numbers for the modifiers that the app uses.
const MODIFIER_CODES: [(Modifier, u8); 4] = [
    (Modifier::BOLD, 1),
    (Modifier::DIM, 2),
    (Modifier::UNDERLINED, 4),
    (Modifier::REVERSED, 7),
];

/// What takes each of them off. Bold and dim share a number.
const ENDING_CODES: [(Modifier, u8); 3] = [
    (Modifier::BOLD.union(Modifier::DIM), 22),
    (Modifier::UNDERLINED, 24),
    (Modifier::REVERSED, 27),
];

/// The first number of the colours of text, and of those behind it.
const TEXT: u8 = 30;
const BACKGROUND: u8 = 40;

/// From a colour's number to that of its bright form.
const BRIGHT: u8 = 60;

pub fn write_changes(bytes: &mut Vec<u8>, before: &Buffer, after: &Buffer) -> io::Result<()> {
    let mut cursor = None;
    let mut last_cell = None;
    for (x, y, cell) in before.diff(after) {
        if cursor != Some((x, y)) {
            queue!(bytes, MoveTo(x, y))?;
        }
        let codes = style_codes(last_cell, cell);
        if !codes.is_empty() {
            write!(bytes, "\x1b[{}m", codes.join(";"))?;
        }
        bytes.extend(cell.symbol().bytes());
        cursor = Some((x + 1, y));
        last_cell = Some(cell);
    }
    Ok(())
}

/// The numbers that lead from the style of the last cell that was sent to that of the next.
fn style_codes(last: Option<&Cell>, next: &Cell) -> Vec<String> {
    let mut codes = Vec::new();
    if last.is_none() {
        codes.push("0".to_owned());
    }
    let plain = Cell::EMPTY;
    let last = last.unwrap_or(&plain);

    let mut in_force = last.modifier;
    for (modifiers, code) in ENDING_CODES {
        if (in_force - next.modifier).intersects(modifiers) {
            codes.push(code.to_string());
            in_force -= modifiers;
        }
    }
    for (modifier, code) in MODIFIER_CODES {
        if (next.modifier - in_force).contains(modifier) {
            codes.push(code.to_string());
        }
    }

    if next.fg != last.fg {
        codes.push(colour_code(next.fg, TEXT));
    }
    if next.bg != last.bg {
        codes.push(colour_code(next.bg, BACKGROUND));
    }
    codes
}

fn colour_code(colour: Color, first: u8) -> String {
    let extended = first + 8;
    let offset = match colour {
        Color::Rgb(red, green, blue) => return format!("{extended};2;{red};{green};{blue}"),
        Color::Indexed(index) => return format!("{extended};5;{index}"),
        Color::Black => 0,
        Color::Red => 1,
        Color::Green => 2,
        Color::Yellow => 3,
        Color::Blue => 4,
        Color::Magenta => 5,
        Color::Cyan => 6,
        Color::Gray => 7,
        Color::Reset => 9,
        Color::DarkGray => BRIGHT,
        Color::LightRed => BRIGHT + 1,
        Color::LightGreen => BRIGHT + 2,
        Color::LightYellow => BRIGHT + 3,
        Color::LightBlue => BRIGHT + 4,
        Color::LightMagenta => BRIGHT + 5,
        Color::LightCyan => BRIGHT + 6,
        Color::White => BRIGHT + 7,
    };
    (first + offset).to_string()
}

#[cfg(test)]
mod tests {
    use ratatui::layout::Rect;
    use ratatui::style::Style;

    use super::*;

    #[test]
    fn only_what_differs_from_the_last_cell_is_set() {
        let before = Buffer::empty(Rect::new(0, 0, 4, 1));
        let mut after = before.clone();
        after.set_string(0, 0, "a", Style::new().white().on_blue().bold());
        after.set_string(1, 0, "b", Style::new().white().on_green().bold());
        after.set_string(2, 0, "c", Style::new().dim());
        after.set_string(3, 0, "d", Style::new().bg(Color::Rgb(1, 2, 3)).dim());

        let mut bytes = Vec::new();
        write_changes(&mut bytes, &before, &after).unwrap();
        let expected = "^[1;1H^[0;1;97;44ma^[42mb^[22;2;39;49mc^[48;2;1;2;3md";
        assert_eq!(
            String::from_utf8(bytes).unwrap(),
            expected.replace('^', "\x1b")
        );
    }
}
