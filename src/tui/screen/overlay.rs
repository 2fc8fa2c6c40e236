//! A list, a prompt, a page or the deck, in a box in the middle of the screen.

use ratatui::layout::{Constraint, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use tui_input::Input;

use crate::cards::Card;
use crate::text;
use crate::tui::form::Entry;
use crate::tui::overlay::{DeckPicker, Overlay, PageLine, Picker, PickerItem};
use crate::tui::theme::{Fill, Look, NOTICE, Pointer, suit_style};
use crate::tui::widgets::area::{below, first_in_view, indented, row_at, top};
use crate::tui::widgets::cards::{
    CardFace, DECK_ROWS, DeckWidget, card_name, chips, sentence_with_cards,
};
use crate::tui::widgets::frame::{PaneFrame, inlay, inlay_right, title};
use crate::tui::widgets::text_input::TextWindow;
use crate::tui::widgets::tile::Tile;
use crate::tui::widgets::{Painter, wrapped_rows};

const BOX_WIDTH: u16 = 80;
const BORDER_ROWS: u16 = 2;
/// A border and a blank on each side.
const BORDER_COLUMNS: u16 = 4;

/// The columns of a page's keys, before what they do.
const KEYS_WIDTH: usize = 12;

/// The most rows inside the box, and the most items of a list. The rest scrolls.
const MAX_ROWS: usize = 200;
const MAX_ITEMS: usize = 20;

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
            let look = painter.look();
            painter.paragraph(inside, in_view.map(|line| page_line(look, line)));
        }
        Overlay::Library(library) => super::library::draw(painter, inside, library),
        Overlay::Deck(picker) => draw_deck_picker(painter, inside, picker),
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
    let look = painter.look();
    let text_width = BOX_WIDTH.min(area.width) - BORDER_COLUMNS;
    let rows_of = |lines: &[PageLine]| -> usize {
        let lines = lines.iter().take(MAX_ROWS);
        lines
            .map(|line| wrapped_rows(&page_line(look, line), text_width))
            .sum()
    };
    let rows = match overlay {
        // A list keeps its height while a search narrows it.
        Overlay::Picker(picker) => 1 + picker.size().min(MAX_ITEMS),
        Overlay::Prompt(_) => 2,
        Overlay::Page(page) => rows_of(page.lines()),
        Overlay::Deck(_) => ROWS.into(),
        Overlay::Library(_) => MAX_ROWS,
    };
    let height = rows.min(MAX_ROWS) as u16 + BORDER_ROWS;
    let width = if matches!(overlay, Overlay::Library(_)) {
        area.width
    } else {
        BOX_WIDTH
    };
    let place = area.centered(Constraint::Length(width), Constraint::Length(height));

    painter.fill(place, Style::new());
    let frame = PaneFrame::draw(painter, place, true);
    inlay(painter, frame.top(), title(look, overlay.title(), true));
    if let Overlay::Page(page) = overlay
        && rows_of(&page.lines()[page.first_shown()..]) > usize::from(frame.padded().height)
    {
        inlay_right(painter, frame.bottom(), " more below ");
    }
    frame.padded()
}

fn page_line(look: Look, line: &PageLine) -> Line<'_> {
    match line {
        PageLine::Text(text) => text.as_str().into(),
        PageLine::Heading(heading) => heading.bold().into(),
        PageLine::Keys { keys, meaning } => Line::from(vec![
            Span::styled(format!("  {keys:<KEYS_WIDTH$} "), look.accent().bold()),
            meaning.as_str().into(),
        ]),
    }
}

pub(super) fn draw_input(painter: &mut Painter, area: Rect, input: &Input, style: Style) {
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
        painter.line(area, y, line);
        if index == picker.cursor() {
            let mark = painter.look().accent_fill().not_dim();
            painter.restyle(row_at(area, y), mark);
        }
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
    let mut line = Line::from(sentence_with_cards(&label));
    line.push_span(format!("{hint:>room$}").dim());
    line
}

/// The fields to pick for, and a blank row.
const ROWS_ABOVE: u16 = 2;
const TILE_ROWS: u16 = 2 * DECK_ROWS;

/// The last row has the cards that are picked.
pub const ROWS: u16 = ROWS_ABOVE + TILE_ROWS + 1;

fn draw_deck_picker(painter: &mut Painter, area: Rect, picker: &DeckPicker) {
    let look = painter.look();
    let mut targets = Line::from("For ".dim());
    for &target in picker.targets() {
        let name = target_name(target);
        targets.push_span(if target == picker.target() {
            title(look, &name, true)
        } else {
            format!(" {name} ").into()
        });
    }
    painter.line(area, 0, targets);

    let picked = picker.picked().unwrap_or_default();
    let taken = picker.taken_elsewhere();
    let tile_of = |card: Card| {
        let style = if picked.contains(&card) {
            look.card_face(card.suit())
        } else if taken.contains(card) {
            return Tile::new("··", Fill::EMPTY);
        } else {
            suit_style(card.suit())
        };
        Tile::new(card_name(card), Fill { style, mark: None })
    };
    let deck = DeckWidget::filling(top(below(area, ROWS_ABOVE), TILE_ROWS), picker.deck());
    deck.draw(painter, 1, (picker.cursor(), Pointer::Active), tile_of);

    painter.line(area, ROWS - 1, last_line(look, picker, area.width));
}

fn target_name(target: Entry) -> String {
    match target {
        Entry::Range(row) => format!("Player {}", row + 1),
        _ => target.label().to_owned(),
    }
}

fn last_line(look: Look, picker: &DeckPicker, width: u16) -> Vec<Span<'static>> {
    if let Some(refusal) = picker.refusal() {
        return vec![Span::styled(refusal.to_owned(), NOTICE)];
    }
    match picker.picked() {
        None => vec![Span::styled(
            "Picking a card replaces the text of this field",
            NOTICE,
        )],
        Some(cards) if cards.is_empty() => vec![Span::styled("No cards yet", Style::new().dim())],
        Some(cards) => {
            let faces: Vec<CardFace> = cards.into_iter().map(CardFace::Up).collect();
            chips(look, &faces, width)
        }
    }
}
