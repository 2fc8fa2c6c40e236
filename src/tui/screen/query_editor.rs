//! The editor of a query: its rows in colour, with a fault marked where it is.

use crate::tui::tabs::query::QUERY;
use crate::tui::tabs::query::is_about_spot;
use std::ops::Range;

use ratatui::layout::{Position, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::Span;
use strum::VariantArray;

use super::fields::is_half_typed;
use crate::pql::{Aggregator, Function, KEYWORDS, Token, TokenKind, tokens};
use crate::tui::app::App;
use crate::tui::editing::Focus;
use crate::tui::editing::rows::{WrappedText, cursor_byte};
use crate::tui::form::Entry;
use crate::tui::theme::{FAULTY_TEXT, QUERY_COMMENT, QUERY_FUNCTION, QUERY_KEYWORD, QUERY_LITERAL};
use crate::tui::widgets::Painter;
use crate::tui::widgets::area::{below, first_in_view, indented, top};
use crate::tui::widgets::frame::inlay_right;

const INVITATION: &str = "Choose an example below, or press Tab and type a query here.";

/// The columns at the left of the first row, which has the Method field.
const METHOD_WIDTH: u16 = 32;

/// `area` is that of all the fields. The editor takes it from its second row on.
pub fn draw(painter: &mut Painter, area: Rect, app: &App) {
    let workspace = app.workspace();
    let spot = workspace.spot();
    let text = workspace.forms().text(Entry::Field(QUERY));
    if is_about_spot(text) {
        let stacks = if spot.has_stacks() { "one pot of " } else { "" };
        let spot = format!(" about {stacks}{} ", spot.summary());
        inlay_right(painter, indented(top(area, 1), METHOD_WIDTH), spot.dim());
    }

    let area = below(area, 1);

    let is_focused = workspace.editor().focus() == Focus::Field(Entry::Field(QUERY));
    if text.is_empty() && !is_focused {
        return painter.line(area, 0, INVITATION.dim());
    }

    let error = workspace
        .error_in(Entry::Field(QUERY))
        .filter(|error| !is_half_typed(error, workspace));
    let faulty = error.and_then(|error| error.span());
    let wrapped = WrappedText::new(text, area.width);
    let byte_in_view = if is_focused {
        cursor_byte(workspace.editor().input())
    } else {
        // An error may be of an earlier text, while the new one is being checked.
        faulty
            .as_ref()
            .map_or(0, |faulty| text.floor_char_boundary(faulty.start))
    };
    let place = wrapped.place_of(byte_in_view);
    let first = first_in_view(place.row, wrapped.rows.len(), area.height.into());
    if is_focused && app.overlay().is_none() {
        painter.set_cursor(Some(Position::new(
            area.x + place.column as u16,
            area.y + (place.row - first) as u16,
        )));
    }

    let rows = &wrapped.rows[first..wrapped.rows.len().min(first + usize::from(area.height))];
    let shown = rows.first().map_or(0, |row| row.start)..rows.last().map_or(0, |row| row.end);
    let mut styles = styles_in(text, &shown);
    styles.extend(faulty.map(|faulty| (faulty, FAULTY_TEXT)));
    for (row, y) in rows.iter().zip(0..) {
        painter.clipped_line(area, y, row_spans(text, row, &styles));
    }
    if first + rows.len() < wrapped.rows.len() {
        painter.right_aligned(area, area.height - 1, "…".dim());
    }
}

/// The style of each token that reaches into these bytes.
fn styles_in(text: &str, bytes: &Range<usize>) -> Vec<(Range<usize>, Style)> {
    let reaching = tokens(text).skip_while(|token| token.span.end <= bytes.start);
    let inside = reaching.take_while(|token| token.span.start < bytes.end);
    inside
        .map(|token| (token.span.clone(), style_of(&token)))
        .collect()
}

fn style_of(token: &Token) -> Style {
    let is_aggregator = || {
        Aggregator::VARIANTS
            .iter()
            .any(|aggregator| token.is(aggregator.into()))
    };
    match token.kind {
        TokenKind::Comment | TokenKind::UnclosedComment => QUERY_COMMENT,
        TokenKind::String | TokenKind::UnclosedString | TokenKind::Number => QUERY_LITERAL,
        TokenKind::Word if KEYWORDS.iter().any(|keyword| token.is(keyword)) || is_aggregator() => {
            QUERY_KEYWORD
        }
        TokenKind::Word if Function::named(token.text).is_some() => QUERY_FUNCTION,
        TokenKind::Word | TokenKind::Sign | TokenKind::Unexpected => Style::new(),
    }
}

/// Where two styles hold a character, the later one wins.
fn row_spans(
    text: &str,
    row: &Range<usize>,
    styles: &[(Range<usize>, Style)],
) -> Vec<Span<'static>> {
    let span_of = |(offset, character): (usize, char)| {
        let found = styles
            .iter()
            .rfind(|(bytes, _)| bytes.contains(&(row.start + offset)));
        Span::styled(
            character.to_string(),
            found.map_or(Style::new(), |&(_, style)| style),
        )
    };
    text[row.clone()].char_indices().map(span_of).collect()
}
