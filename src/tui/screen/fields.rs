//! One field: its label, and its text or choice.

use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::error::Error;
use crate::game::Dealing;
use crate::text;
use crate::tui::app::App;
use crate::tui::editing::Focus;
use crate::tui::form::{Entry, just_cards};
use crate::tui::theme::{FAULTY_TEXT, Look, NOTICE};
use crate::tui::widgets::Painter;
use crate::tui::widgets::area::indented;
use crate::tui::widgets::cards::{CARD_SIZE, CardFace, card_spans, chips, draw_cards, row_width};
use crate::tui::widgets::text_input::TextWindow;
use crate::tui::workspace::Workspace;

/// How a board that is not being typed in is shown.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BoardAs {
    Chips,
    /// As it was typed, since large cards stand beside it.
    Text,
}

/// Draws a field with its label, and returns the columns that they take.
pub fn draw_labelled(
    painter: &mut Painter,
    area: Rect,
    entry: Entry,
    board_as: BoardAs,
    app: &App,
) -> u16 {
    let workspace = app.workspace();
    let look = painter.look();
    let is_focused = workspace.editor().focus() == Focus::Field(entry);
    let label = if is_focused {
        Span::styled(entry.label(), look.accent().bold())
    } else {
        entry.label().dim()
    };
    painter.line(area, 0, label);

    let place = indented(area, label_width(entry));
    let is_board = workspace.editor().layout().board == Some(entry);
    let lacks_large_cards = (is_board && board_as == BoardAs::Chips) || entry == Entry::BOARD2;
    let wants_chips = lacks_large_cards && workspace.error_in(entry).is_none();

    let line = if entry.has_choices() {
        let choice = choice_text(look, entry, workspace);
        Line::from(if is_focused {
            Span::styled(with_arrows(&choice), look.accent_fill())
        } else {
            choice.into()
        })
    } else if !is_focused
        && wants_chips
        && let Some(faces) = exact_faces(entry, workspace)
    {
        Line::from(chips(look, &faces, place.width))
    } else {
        return label_width(entry) + draw_text(painter, place, entry, app);
    };
    let width = painter.width_of(&line);
    painter.line(place, 0, line);
    label_width(entry) + width
}

/// The columns that a field with choices needs, so that nothing moves when it gets the focus.
pub fn choice_width(look: Look, entry: Entry, workspace: &Workspace) -> u16 {
    let focused = with_arrows(&choice_text(look, entry, workspace));
    label_width(entry) + focused.width() as u16
}

/// With the blank after it.
fn label_width(entry: Entry) -> u16 {
    entry.label().len() as u16 + 1
}

fn choice_text(look: Look, entry: Entry, workspace: &Workspace) -> String {
    look.with_plus_minus(&workspace.choice_label(entry, workspace.forms().text(entry)))
}

fn with_arrows(choice: &str) -> String {
    format!("< {choice} >")
}

/// Draws an entry's text with its cards in colour, or with its fault marked. Returns the columns
/// that it takes.
pub fn draw_text(painter: &mut Painter, area: Rect, entry: Entry, app: &App) -> u16 {
    let workspace = app.workspace();
    let text = workspace.forms().text(entry);
    let is_focused = workspace.editor().focus() == Focus::Field(entry);

    let has_cursor = is_focused && app.overlay().is_none();
    let cursor = if has_cursor {
        workspace.editor().input().cursor()
    } else {
        0
    };
    let window = TextWindow::new(text, cursor, area.width);
    if has_cursor {
        painter.set_cursor(window.cursor_in(area));
    }

    let error = workspace.error_in(entry);
    let spans = match error.filter(|error| !is_half_typed(error, workspace)) {
        Some(error) => marked(text, &window, error.span().unwrap_or(0..text.len())),
        // An empty row shows its invitation to add a player instead.
        None if window.text.is_empty() && !is_focused && !matches!(entry, Entry::Range(_)) => {
            vec![entry.field().map_or("-", |field| field.usual).dim()]
        }
        None => card_spans(&window.text),
    };

    if is_focused {
        painter.restyle(area, Style::new().underlined());
        // The mark for a line that is cut could hide the character at the cursor.
        painter.clipped_line(area, 0, spans);
        return area.width;
    }
    let line = Line::from(spans);
    let width = painter.width_of(&line);
    painter.line(area, 0, line);
    width
}

/// The characters in the window, with those in the faulty bytes of the whole text marked.
fn marked(whole: &str, window: &TextWindow, faulty: Range<usize>) -> Vec<Span<'static>> {
    // A control character is shown as one of another length, so the bytes come from the whole text.
    let offsets = whole[window.start..]
        .char_indices()
        .map(|(offset, _)| offset);
    let mut spans = Vec::new();
    for (offset, shown) in offsets.zip(window.text.chars()) {
        let span = Span::raw(shown.to_string());
        let is_faulty = faulty.contains(&(window.start + offset));
        spans.push(if is_faulty {
            span.style(FAULTY_TEXT)
        } else {
            span
        });
    }
    spans
}

/// Whether the fault is just where the user is typing, and so may be a card that is half written.
pub fn is_half_typed(error: &Error, workspace: &Workspace) -> bool {
    let editor = workspace.editor();
    let (Some(entry), Some(faulty)) = (editor.typing(), error.span()) else {
        return false;
    };
    let input = editor.input();
    let is_at_end = faulty.end >= input.value().trim_end().len();
    workspace.entry_at_fault(error) == Some(entry) && is_at_end && input.cursor() >= faulty.start
}

pub const LARGE_BOARD_WIDTH: u16 = row_width(Dealing::FULL_BOARD);

/// A board's cards, if its text is just cards. Those of later streets than the spot's are marked.
pub fn exact_faces(entry: Entry, workspace: &Workspace) -> Option<Vec<CardFace>> {
    let spot = workspace.spot();
    let cards = just_cards(workspace.forms().text(entry), Dealing::FULL_BOARD)
        .filter(|cards| !cards.is_empty())?;
    let earlier = spot
        .earlier_street
        .filter(|_| matches!(entry, Entry::BOARD | Entry::BOARD2));
    let cards_out = earlier.map_or(cards.len(), |street| street.cards());

    let face = |(index, card)| {
        if index < cards_out {
            CardFace::Up(card)
        } else {
            CardFace::Later(card)
        }
    };
    Some(cards.into_iter().enumerate().map(face).collect())
}

pub fn draw_large(painter: &mut Painter, area: Rect, workspace: &Workspace) {
    let pattern = workspace.runs().readings().board_pattern();
    let mut faces = exact_faces(Entry::BOARD, workspace).unwrap_or_default();
    let is_start_of_flop = !faces.is_empty();
    if let Some(pattern) = pattern {
        faces.resize(pattern.hands.layout().cards(), CardFace::Unknown);
    }

    let spot = workspace.spot();
    let caption = if let Some(street) = spot.earlier_street {
        Span::styled(format!("stepped back: {}", street.name()), NOTICE)
    } else if pattern.is_some() && is_start_of_flop {
        "the rest of the flop is to come".dim()
    } else if let Some(pattern) = pattern {
        Span::styled(
            format!("any of {}", text::counted(pattern.hands.count(), "board")),
            NOTICE,
        )
    } else {
        let street = spot.streets_up_to(faces.len()).pop();
        street.map_or("", |street| street.name()).dim()
    };

    faces.resize(Dealing::FULL_BOARD, CardFace::Missing);
    draw_cards(painter, area, &faces);
    painter.line(area, CARD_SIZE.height, caption);
}
