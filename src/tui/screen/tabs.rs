//! The first line: the tabs, each with the digit that goes to it.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use strum::VariantArray;

use crate::tui::tab::TabId;
use crate::tui::widgets::Painter;
use crate::tui::widgets::area::indented;
use crate::tui::widgets::frame::inlay_right;
use crate::tui::workspace::Workspace;

pub fn draw(painter: &mut Painter, area: Rect, workspace: &Workspace) {
    let look = painter.look();
    // A narrow window has no room for a blank after each digit.
    let with_blanks: usize = TabId::VARIANTS
        .iter()
        .map(|tab| " 1  ".len() + tab.name().len())
        .sum();
    let blank = if with_blanks <= area.width.into() {
        " "
    } else {
        ""
    };

    let mut line = Line::default();
    for (&tab, digit) in TabId::VARIANTS.iter().zip(1..) {
        if tab == workspace.tab() {
            line.push_span(Span::styled(
                format!(" {digit}{blank}{} ", tab.name()),
                look.accent_fill(),
            ));
        } else {
            line.push_span(format!(" {digit}{blank}").dim());
            line.push_span(format!("{} ", tab.name()));
        }
    }

    let rest = indented(area, painter.width_of(&line));
    painter.line(area, 0, line);
    inlay_right(
        painter,
        rest,
        Span::styled("flopwise ", look.accent().bold()),
    );
}
