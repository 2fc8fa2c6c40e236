//! The answers to a script: a line for each selector, and a bar for each share.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::error::Result;
use crate::questions::query::QueryResult;
use crate::report::{QueryRow, query_line, query_rows};
use crate::request::{Command, Findings, Request};
use crate::text;
use crate::tui::action::AppAction;
use crate::tui::motion::Motion;
use crate::tui::tabs::view::{View, ViewContext, ViewInfo, ViewInput};
use crate::tui::theme::Look;
use crate::tui::widgets::Painter;
use crate::tui::widgets::area::GAP;
use crate::tui::widgets::figures::seat_bar;

const ABOUT: &str = "What each selector of the query comes to. A trial is one whole deal, and a `where` drops the \
    deals for which it is false. A query with no `from` is about the spot of the Simulate tab, whose players are \
    hero, villain, or p1, p2 and so on. In the editor, Enter starts a line and Ctrl-O lists the functions.";

const INFO: ViewInfo = ViewInfo {
    own_precision: Some(super::PRECISION),
    ..ViewInfo::new("Answers", ABOUT, Command::Query, super::LAYOUT)
};

/// The points of equity in one row of a histogram. The command line and an export have them all.
const EQUITY_BAND: usize = 10;
/// A figure with its margin, such as `48.49% +/-0.02`. The bars stay put while the margins shrink.
const FIGURE_WIDTH: usize = 14;
const WIDEST_BAR: u16 = 60;

enum AnswerLine {
    /// Above each query of a script that has several.
    Heading(String),
    /// With the place of its selector, which gives its bar a colour.
    Row(QueryRow, usize),
}

fn queries<'a>(context: &ViewContext<'a>) -> &'a [QueryResult] {
    match context.findings() {
        Some(Findings::Query(script)) => &script.queries,
        _ => &[],
    }
}

fn answer_lines(queries: &[QueryResult]) -> Vec<AnswerLine> {
    let mut lines = Vec::new();
    for (query, number) in queries.iter().zip(1..) {
        if queries.len() > 1 {
            lines.push(AnswerLine::Heading(format!(
                "Query {number}, {}: {}",
                query.game.title(),
                query_line(query)
            )));
        }
        for (place, result) in query.results.iter().enumerate() {
            lines.extend(
                query_rows(result, EQUITY_BAND)
                    .into_iter()
                    .map(|row| AnswerLine::Row(row, place)),
            );
        }
    }
    lines
}

/// A selector goes by its alias, and otherwise by its text, as the editor above it has no numbers.
fn label_of(row: &QueryRow) -> &str {
    if row.name.is_empty() || row.name.contains(' ') {
        &row.subject
    } else {
        &row.name
    }
}

#[derive(Default)]
pub struct AnswersView {
    /// The lines that are scrolled out at the top.
    scrolled: usize,
}

impl AnswersView {
    fn first_line(&self, lines: usize, area: Rect) -> usize {
        self.scrolled.min(lines.saturating_sub(area.height.into()))
    }
}

impl View for AnswersView {
    fn info(&self) -> ViewInfo {
        INFO
    }

    fn request(&self, context: &ViewContext) -> Result<Request> {
        super::request(context)
    }

    fn handle(&mut self, input: ViewInput, context: &ViewContext) -> Result<Vec<AppAction>> {
        let ViewInput::Move(motion) = input else {
            return Ok(Vec::new());
        };
        let last = answer_lines(queries(context))
            .len()
            .saturating_sub(INFO.rows.into());
        self.scrolled = self.scrolled.min(last);
        if motion == Motion::UP && self.scrolled == 0 {
            return Ok(vec![AppAction::FocusFields]);
        }
        self.scrolled = self.scrolled.saturating_add_signed(motion.down).min(last);
        Ok(Vec::new())
    }

    fn draw(&self, painter: &mut Painter, area: Rect, context: &ViewContext) {
        let look = painter.look();
        let lines = answer_lines(queries(context));
        let shown = lines
            .iter()
            .skip(self.first_line(lines.len(), area))
            .take(area.height.into());

        let mut label_width = 0;
        let mut figure_width = FIGURE_WIDTH;
        for line in shown.clone() {
            if let AnswerLine::Row(row, _) = line
                && !row.figure.is_empty()
            {
                label_width = label_width.max(label_of(row).width());
                figure_width = figure_width.max(row.figure.width());
            }
        }
        let label_width = label_width.min(usize::from(area.width) / 2);
        let bar_width = area
            .width
            .saturating_sub((label_width + figure_width) as u16 + 2 * GAP)
            .min(WIDEST_BAR);

        for (line, y) in shown.zip(0..) {
            match line {
                AnswerLine::Heading(heading) => painter.line(area, y, heading.as_str().dim()),
                AnswerLine::Row(row, _) if row.figure.is_empty() => {
                    painter.line(area, y, label_of(row).bold())
                }
                AnswerLine::Row(row, place) => {
                    let mut line = row_line(row, look, label_width, figure_width);
                    line.extend(
                        row.share
                            .map(|share| seat_bar(look, *place, share / row.full_share, bar_width)),
                    );
                    painter.line(area, y, line);
                }
            }
        }
    }

    fn legend(&self, _look: Look, area: Rect, context: &ViewContext) -> Line<'static> {
        let lines = answer_lines(queries(context)).len();
        match lines - self.first_line(lines, area) {
            left if left > area.height.into() => format!(
                "{} more below",
                text::counted((left - usize::from(area.height)) as u64, "row")
            )
            .dim()
            .into(),
            _ => Line::default(),
        }
    }
}

fn row_line(row: &QueryRow, look: Look, label_width: usize, figure_width: usize) -> Line<'static> {
    let gap = " ".repeat(GAP.into());
    let label = text::shortened(label_of(row), label_width);
    let padding = " ".repeat(label_width.saturating_sub(label.width()));

    // The figures line up at the right, and their margins follow them.
    let (figure, margin) = row
        .figure
        .split_once(" +")
        .map_or((&row.figure[..], String::new()), |(figure, margin)| {
            (figure, format!(" +{margin}"))
        });
    let margin = look.with_plus_minus(&margin);
    let figure_room = figure_width / 2;
    let figures = format!("{figure:>figure_room$}");
    let rest = figure_width.saturating_sub(figures.width());

    let is_selector = !row.name.is_empty();
    Line::from(vec![
        if is_selector {
            label.bold()
        } else {
            Span::raw(label)
        },
        Span::raw(padding + &gap + &figures),
        format!("{margin:<rest$}{gap}").dim(),
    ])
}
