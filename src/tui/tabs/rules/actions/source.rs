//! A rule file's text, with the deciding lines marked.

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::Span;

use crate::text;
use crate::tui::widgets::Painter;
use crate::tui::widgets::area::first_in_view;

/// With fewer rows, only the deciding lines are shown, without those around them.
const ROWS_FOR_CONTEXT: u16 = 5;

/// More characters of a line than any window shows.
const LONGEST_LINE: usize = 400;

/// `deciding` has the numbers of the lines to mark, which count from 1 and are in order.
pub fn draw(painter: &mut Painter, area: Rect, source: &str, deciding: &[usize]) {
    let room = usize::from(area.height);
    let lines = source.lines().zip(1..);

    let shown: Vec<(&str, usize)> = if area.height < ROWS_FOR_CONTEXT {
        let marked = lines.filter(|(_, number)| deciding.contains(number));
        marked.take(room).collect()
    } else {
        let marked = deciding.first().map_or(0, |number| number - 1);
        let first = first_in_view(marked, source.lines().count(), room);
        lines.skip(first).take(room).collect()
    };

    let digits = shown.last().map_or(0, |(_, last)| last.to_string().len());
    for ((line, number), row) in shown.into_iter().zip(0..) {
        let text = text::shortened(line, LONGEST_LINE).replace('\t', "    ");
        let spans = if deciding.contains(&number) {
            let mark = format!(">{number:>digits$}");
            let mark = Span::styled(mark, painter.look().accent_fill());
            vec![mark, " ".into(), text.bold()]
        } else {
            let style = style_of(line.trim_start());
            vec![
                format!(" {number:>digits$} ").dim(),
                Span::styled(text, style),
            ]
        };
        painter.line(area, row, spans);
    }
}

fn style_of(line: &str) -> Style {
    if line.starts_with("//") {
        Style::new().dim()
    } else if line.starts_with("##") {
        Style::new().underlined()
    } else {
        Style::new()
    }
}
