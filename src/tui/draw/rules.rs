//! The Rules tab's four views.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span};

use super::grid::grid_width;
use super::paint::{Painter, below, beside, top};
use crate::analysis::Rules;
use crate::ppl::Action;
use crate::range::GridCell;
use crate::report::{action_sheet, definition_sheet, scenario_line, trace_lines};
use crate::text;
use crate::tui::view::View;

fn mark(action: Action) -> (char, Color) {
    [
        ('A', Color::Magenta),
        ('R', Color::Red),
        ('C', Color::Green),
        ('X', Color::Blue),
        ('F', Color::Reset),
    ][action as usize]
}

impl Painter<'_> {
    pub fn rules(&mut self, area: Rect, rules: &Rules) {
        let cursor = self.app.cursor.0;
        match self.app.view() {
            View::Trace => match &rules.trace {
                Some(trace) => {
                    let lines = trace_lines(trace);
                    let first = 1 + cursor.min(lines.len().saturating_sub(area.height.into()));
                    self.line(area, 0, lines[0].as_str().bold());
                    let styled = |line: &String| {
                        if line.get(6..9) == Some("yes") { line.clone().into() } else { Line::from(line.clone().dim()) }
                    };
                    self.paragraph(
                        below(area, 1),
                        lines[first.min(lines.len())..].iter().take(area.height.into()).map(styled).collect(),
                    );
                }
                None => self.line(
                    area,
                    1,
                    "Type one hand in the Hand field, such as AsKd or AKs, to see how it is decided.",
                ),
            },
            View::Warnings if rules.warnings.is_empty() => self.line(area, 1, "No warnings in this scenario."),
            View::Warnings => {
                let shown = rules.warnings.iter().skip(cursor).take(area.height.into());
                self.paragraph(
                    area,
                    shown
                        .map(|warning| {
                            vec![format!("Line {}: ", warning.line).bold(), warning.message.clone().into()].into()
                        })
                        .collect(),
                );
            }
            View::Functions if rules.definitions.is_empty() => {
                self.line(area, 1, "The file has no functions or lists beside its streets.")
            }
            View::Functions => {
                let rest = below(
                    area,
                    self.sheet(top(area, area.height.saturating_sub(4)), &definition_sheet(rules), Some(cursor)).0 + 1,
                );
                let detail = rules
                    .definitions
                    .get(cursor)
                    .map(|row| format!("{}: {}", row.name, text::shortened(&row.detail, 2000)));
                self.paragraph(
                    rest,
                    vec![
                        "These names work in any range or board field.".dim().into(),
                        detail.unwrap_or_default().into(),
                    ],
                );
            }
            _ => self.actions(area, rules, cursor),
        }
    }

    fn actions(&mut self, area: Rect, rules: &Rules, cursor: usize) {
        let has_grid = rules
            .actions
            .iter()
            .flat_map(|row| row.members.first())
            .all(|hand| hand.0.len() == 2)
            && area.width >= 76;
        let (body, footer) = (
            top(area, area.height.saturating_sub(2)),
            below(area, area.height.saturating_sub(2)),
        );
        let (grid, side) = if has_grid {
            beside(body, grid_width(3))
        } else {
            (Rect::ZERO, body)
        };
        if has_grid {
            self.action_grid(grid, rules, cursor);
        }
        let mut sheet = action_sheet(rules, 0);
        sheet.heads.pop();
        sheet.worded.pop();
        for (cells, row) in sheet.rows.iter_mut().zip(&rules.actions) {
            cells.pop();
            cells[0] = format!("{} {}", mark(row.action).0, cells[0]);
        }
        let rest = below(
            side,
            self.sheet(top(side, side.height * 2 / 3), &sheet, Some(cursor))
                .0
                + 1,
        );
        let range = rules.actions.get(cursor).map(|row| {
            let lead = if row.line.is_none() {
                "No rule matched: "
            } else {
                ""
            };
            format!(
                "{lead}{}",
                text::shortened(&row.range, 2000).replace(',', ", ")
            )
        });
        self.paragraph(
            rest,
            vec![
                range.unwrap_or_default().into(),
                Line::default(),
                if has_grid {
                    "A small letter: mixed actions"
                } else {
                    ""
                }
                .dim()
                .into(),
            ],
        );
        self.paragraph(footer, vec![scenario_line(rules).dim().into()]);
    }

    /// Each cell has the letter of its most common action, in lower case where its hands differ.
    fn action_grid(&mut self, area: Rect, rules: &Rules, cursor: usize) {
        let (mut weights, mut chosen) = ([[0.0; 5]; 169], [false; 169]);
        for (index, row) in rules.actions.iter().enumerate() {
            for &(hand, weight) in &row.members {
                weights[GridCell::of(hand).index()][row.action as usize] += weight;
                chosen[GridCell::of(hand).index()] |= index == cursor;
            }
        }
        self.grid(area, 3, None, |cell| {
            let taken = [
                Action::Fold,
                Action::Check,
                Action::Call,
                Action::Raise,
                Action::AllIn,
            ]
            .into_iter()
            .filter(|&action| weights[cell.index()][action as usize] > 0.0);
            let Some(most) = taken.clone().max_by(|&a, &b| {
                weights[cell.index()][a as usize].total_cmp(&weights[cell.index()][b as usize])
            }) else {
                return "·".dim();
            };
            let (letter, colour) = mark(most);
            let style = if chosen[cell.index()] {
                Style::new().reversed()
            } else if most == Action::Fold {
                Style::new().dim()
            } else {
                Style::new()
            };
            Span::styled(
                if taken.count() > 1 {
                    letter.to_ascii_lowercase()
                } else {
                    letter
                }
                .to_string(),
                style.fg(colour),
            )
        });
    }
}
