//! A list, a prompt or a page, in a box in the middle of the screen.

use ratatui::layout::{Constraint, Margin, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Clear};
use tui_input::Input;

use crate::text;
use crate::tui::overlay::{Overlay, Picker, PickerItem, TextPage};
use crate::tui::widgets::area::{below, first_in_view, indented};
use crate::tui::widgets::text_input::TextWindow;
use crate::tui::widgets::{Look, Painter};

const BOX_WIDTH: u16 = 80;
const BORDER_ROWS: u16 = 2;
/// What the box leaves for text, inside a border and a blank on each side.
const TEXT_WIDTH: usize = BOX_WIDTH as usize - 4;

/// The most rows inside the box, and the most items of a list. The rest scrolls.
const MOST_ROWS: usize = 200;
const MOST_ITEMS: usize = 20;

/// The blanks that part a hint from its label, and the least of a hint that is worth showing.
const HINT_GAP: usize = 2;
const SHORTEST_HINT: usize = 5;

const INPUT_MARK: &str = "> ";

pub fn draw(painter: &mut Painter, area: Rect, overlay: &Overlay) {
    let inside = draw_box(painter, area, overlay);
    painter.set_cursor(None);
    match overlay {
        Overlay::Page(page) => {
            let in_view = page.lines().iter().skip(page.first_shown());
            painter.paragraph(inside, in_view.map(|line| line.as_str().into()));
        }
        Overlay::Prompt(prompt) => {
            painter.line(inside, 0, prompt.help().dim());
            // A suggestion looks like selected text, since typing replaces it.
            let style = if prompt.is_suggestion() {
                Style::new().reversed()
            } else {
                Style::new()
            };
            draw_input(painter, below(inside, 1), prompt.input(), style);
        }
        Overlay::Picker(picker) => {
            draw_input(painter, inside, picker.query(), Style::new());
            draw_items(painter, below(inside, 1), picker);
        }
    }
}

/// Draws an empty box with its title, and returns the room inside it.
fn draw_box(painter: &mut Painter, area: Rect, overlay: &Overlay) -> Rect {
    let rows = match overlay {
        // A list keeps its height while a search narrows it.
        Overlay::Picker(picker) => 1 + picker.size().min(MOST_ITEMS),
        Overlay::Prompt(_) => 2,
        Overlay::Page(page) => wrapped_rows(page),
    };
    let height = rows.min(MOST_ROWS) as u16 + BORDER_ROWS;
    let place = area.centered(Constraint::Length(BOX_WIDTH), Constraint::Length(height));

    let title = format!(" {} ", text::printable(overlay.title()));
    let mut border = Block::bordered().title(title.bold());
    if let Overlay::Page(page) = overlay
        && rows > page.first_shown() + usize::from(place.height - BORDER_ROWS)
    {
        border = border.title_bottom(Line::from(" more below ").right_aligned());
    }

    let inside = border.inner(place).inner(Margin::new(1, 0));
    painter.widget(place, Clear);
    painter.widget(place, border);
    inside
}

/// About how many rows a page takes once its long lines wrap.
fn wrapped_rows(page: &TextPage) -> usize {
    let lines = page.lines().iter();
    lines
        .map(|line| line.len().div_ceil(TEXT_WIDTH).max(1))
        .sum()
}

fn draw_input(painter: &mut Painter, area: Rect, input: &Input, style: Style) {
    let place = indented(area, INPUT_MARK.len() as u16);
    let window = TextWindow::new(input.value(), input.cursor(), place.width);
    painter.set_cursor(window.cursor_in(place));
    painter.line(
        area,
        0,
        vec![INPUT_MARK.bold(), Span::styled(window.text, style)],
    );
}

fn draw_items(painter: &mut Painter, area: Rect, picker: &Picker) {
    let items = picker.matches();
    if items.is_empty() {
        painter.line(area, 0, "Nothing matches".dim());
    }
    let first = first_in_view(picker.cursor(), items.len(), area.height.into());
    for (index, y) in (first..items.len()).zip(0..area.height) {
        let line = item_line(items[index], painter.look(), area.width.into());
        painter.line(
            area,
            y,
            if index == picker.cursor() {
                line.reversed()
            } else {
                line
            },
        );
    }
}

/// The label on the left, and on the right as much of the hint as fits.
fn item_line(item: &PickerItem, look: Look, width: usize) -> Line<'static> {
    let label = look.with_plus_minus(&text::shortened(&item.label, width));
    let room = width.saturating_sub(label.chars().count());
    let hint = if room >= HINT_GAP + SHORTEST_HINT {
        text::shortened(&item.hint, room - HINT_GAP)
    } else {
        String::new()
    };
    Line::from(format!("{label}{hint:>room$}"))
}
