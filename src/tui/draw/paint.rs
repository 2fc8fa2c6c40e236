//! What every panel draws with: lines, tables, charts, bars and colours.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Modifier, Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget, Wrap};
use unicode_width::UnicodeWidthStr;

use crate::cards::Suit;
use crate::config::{Glyphs, Settings, Theme};
use crate::report::{Block, Ink, Plot, Sheet};
use crate::text;
use crate::tui::app::{App, Focus};

/// What the terminal can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    pub colour: bool,
    pub unicode: bool,
    /// Whether its font is likely to have braille dots.
    pub braille: bool,
}

impl Look {
    pub fn detect(settings: &Settings, ascii: bool) -> Self {
        let variable = |name: &str| std::env::var(name).ok().filter(|value| !value.is_empty());
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"]
            .into_iter()
            .find_map(variable);
        let is_utf8 = locale.map_or(cfg!(windows), |locale| {
            locale.to_lowercase().replace('-', "").contains("utf8")
        });
        let unicode = !ascii
            && (settings.glyphs == Glyphs::Unicode || (settings.glyphs == Glyphs::Auto && is_utf8));
        let colour = settings.theme == Theme::Colour
            || (settings.theme == Theme::Auto && variable("NO_COLOR").is_none());
        Self {
            colour,
            unicode,
            braille: unicode && variable("TERM").is_none_or(|term| term != "linux"),
        }
    }
}

pub struct Painter<'a> {
    pub app: &'a App,
    pub look: Look,
    pub buffer: Buffer,
    pub cursor: Option<Position>,
}

pub fn seat_style(seat: usize) -> Style {
    Style::new().fg([
        Color::Cyan,
        Color::Magenta,
        Color::Green,
        Color::Yellow,
        Color::Blue,
        Color::Red,
    ][seat % 6])
}

/// The four-colour deck. Spades keep the terminal's own text colour, which reads on any background.
pub fn suit_style(suit: Suit) -> Style {
    Style::new().fg([Color::Green, Color::Blue, Color::Red, Color::Reset][suit.index()])
}

/// From red through plain to green.
pub fn heat(equity: f64) -> Style {
    match equity {
        0.75.. => Style::new().green().bold(),
        0.55.. => Style::new().green(),
        0.45.. => Style::new(),
        0.25.. => Style::new().yellow(),
        _ => Style::new().red(),
    }
}

/// Exact cards in their suits' colours. Any other text stays plain.
pub fn cards(source: &str) -> Vec<Span<'static>> {
    let located = crate::cards::read_located(source).unwrap_or_default();
    let (mut spans, mut at) = (Vec::new(), 0);
    for (card, span) in located {
        spans.extend([
            source[at..span.start].to_owned().into(),
            Span::styled(source[span.clone()].to_owned(), suit_style(card.suit())),
        ]);
        at = span.end;
    }
    spans.push(source[at..].to_owned().into());
    spans
}

/// A message with a capital letter, unless it starts with cards or a name.
pub fn sentence(message: &str) -> String {
    let first_word = message.split(' ').next().unwrap_or("");
    let is_plain = !first_word.is_empty() && first_word.chars().all(|c| c.is_ascii_lowercase());
    if is_plain {
        message[..1].to_ascii_uppercase() + &message[1..]
    } else {
        message.to_owned()
    }
}

/// The area without its first rows.
pub fn below(area: Rect, rows: u16) -> Rect {
    Rect {
        y: area.y + rows.min(area.height),
        height: area.height.saturating_sub(rows),
        ..area
    }
}

pub fn top(area: Rect, rows: u16) -> Rect {
    Rect {
        height: rows.min(area.height),
        ..area
    }
}

/// The first `width` columns, and what is left after a gap.
pub fn beside(area: Rect, width: u16) -> (Rect, Rect) {
    let skipped = (width + 2).min(area.width);
    (
        Rect {
            width: width.min(area.width),
            ..area
        },
        Rect {
            x: area.x + skipped,
            width: area.width - skipped,
            ..area
        },
    )
}

/// The first of `count` rows to show in `room` lines so that `cursor` is in view.
pub fn scroll(cursor: usize, count: usize, room: usize) -> usize {
    cursor
        .saturating_sub(room / 2)
        .min(count.saturating_sub(room))
}

impl Painter<'_> {
    /// A line that is too long ends in a mark that says so.
    pub fn line<'t>(&mut self, area: Rect, row: u16, line: impl Into<Line<'t>>) {
        if self.clipped(area, row, line.into()) {
            self.clipped(area, row, Line::from("…".dim()).right_aligned());
        }
    }

    /// Draws as much as fits, and returns whether any text did not.
    pub fn clipped(&mut self, area: Rect, row: u16, line: Line) -> bool {
        let line = self.polished(line);
        let is_cut = line.width() > area.width.into()
            && line.to_string().trim_end().width() > area.width.into();
        line.render(top(below(area, row), 1), &mut self.buffer);
        is_cut
    }

    pub fn paragraph(&mut self, area: Rect, lines: Vec<Line>) {
        let lines: Vec<Line> = lines
            .into_iter()
            .take(area.height.into())
            .map(|line| self.polished(line))
            .collect();
        Paragraph::new(lines)
            .wrap(Wrap { trim: false })
            .render(area, &mut self.buffer);
    }

    /// Text that is safe for the terminal, in its best glyphs.
    fn polished<'t>(&self, mut line: Line<'t>) -> Line<'t> {
        for span in line
            .spans
            .iter_mut()
            .filter(|span| span.content.contains(|c| c == '/' || text::is_control(c)))
        {
            span.content = self.signed(&text::printable(&span.content)).into();
        }
        line
    }

    pub fn signed(&self, words: &str) -> String {
        words.replace("+/-", if self.look.unicode { "±" } else { "+-" })
    }

    pub fn dim(&mut self, area: Rect) {
        self.buffer.set_style(
            area,
            Style::new()
                .remove_modifier(Modifier::BOLD)
                .add_modifier(Modifier::DIM),
        );
    }

    /// The mark of the cursor on the results, which is fainter while a field has the focus.
    pub fn pointer(&self) -> Style {
        if self.app.focus == Focus::Results {
            Style::new().reversed()
        } else {
            Style::new().underlined()
        }
    }

    /// How to move the cursor sideways from where the focus is.
    pub fn sideways(&self) -> &'static str {
        if self.app.focus == Focus::Results {
            "Left, Right"
        } else {
            "Esc, then Left, Right"
        }
    }

    /// A bar of `width` cells that is filled to this share.
    pub fn bar(&self, share: f64, width: u16) -> String {
        let eighths = (share.clamp(0.0, 1.0) * f64::from(width) * 8.0).round() as usize;
        let bar = match self.look.unicode {
            true => "█".repeat(eighths / 8) + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8],
            false => "#".repeat((eighths + 4) / 8),
        };
        format!("{bar:<0$}", usize::from(width))
    }

    /// Whether the whole table fits across the area, with one blank between its columns.
    pub fn fits(&self, area: Rect, sheet: &Sheet) -> bool {
        let widths = self.widths(sheet, 0, sheet.rows.len());
        widths.iter().sum::<usize>() + widths.len() <= usize::from(area.width) + 1
    }

    /// The width of each column, over the heads and `count` rows from `first` on.
    fn widths(&self, sheet: &Sheet, first: usize, count: usize) -> Vec<usize> {
        let shown =
            || std::iter::once(&sheet.heads).chain(sheet.rows.iter().skip(first).take(count));
        let widest = |column: usize| {
            shown()
                .map(|row| self.signed(&row[column]).width())
                .max()
                .unwrap_or(0)
        };
        (0..sheet.heads.len()).map(widest).collect()
    }

    /// Draws as many rows as fit, keeping the `selected` one in view. Returns the height and the width.
    pub fn sheet(&mut self, area: Rect, sheet: &Sheet, selected: Option<usize>) -> (u16, u16) {
        let room = usize::from(area.height.saturating_sub(1));
        let first = scroll(selected.unwrap_or(0), sheet.rows.len(), room);
        let shown =
            || std::iter::once(&sheet.heads).chain(sheet.rows.iter().skip(first).take(room));
        let widths = self.widths(sheet, first, room);
        let fixed: usize = widths
            .iter()
            .rev()
            .skip(usize::from(sheet.worded.last() == Some(&true)))
            .map(|width| width + 2)
            .sum();
        let gap = if fixed <= usize::from(area.width) + 2 {
            "  "
        } else {
            " "
        };
        for (cells, row) in shown().zip(0..) {
            let mut spans = Vec::new();
            for ((cell, &width), &worded) in cells.iter().zip(&widths).zip(&sheet.worded) {
                let (cell, blank) = (
                    self.signed(cell),
                    Span::raw(" ".repeat(width - self.signed(cell).width())),
                );
                spans.extend(if worded {
                    [cards(&cell), vec![blank]].concat()
                } else {
                    vec![blank, cell.into()]
                });
                spans.push(gap.into());
            }
            let chosen = row > 0 && selected == Some(first + usize::from(row) - 1);
            self.line(
                area,
                row,
                Line::from(spans).style(if row == 0 {
                    Style::new().dim()
                } else {
                    Style::new()
                }),
            );
            if chosen {
                let width = (widths.iter().map(|width| width + gap.len()).sum::<usize>()
                    - gap.len())
                .min(area.width.into()) as u16;
                let pointer = self.pointer().fg(Color::Reset);
                self.buffer.set_style(
                    Rect {
                        width,
                        ..top(below(area, row), 1)
                    },
                    pointer,
                );
            }
        }
        (
            shown().count() as u16,
            widths
                .iter()
                .map(|width| width + gap.len())
                .sum::<usize>()
                .min(1000) as u16,
        )
    }

    pub fn plot(&mut self, area: Rect, plot: &Plot) {
        for (cells, y) in plot
            .draw(area.width.into(), area.height.into(), self.look.braille)
            .into_iter()
            .zip(area.y..)
        {
            for ((glyph, ink), x) in cells.into_iter().zip(area.x..) {
                let style = match ink {
                    Ink::Blank => Style::new(),
                    Ink::Frame => Style::new().dim(),
                    Ink::Faint(seat) => seat_style(seat).dim(),
                    Ink::Series(seat) => seat_style(seat),
                    Ink::Cursor => Style::new().bold(),
                };
                self.buffer[(x, y)].set_char(glyph).set_style(style);
            }
        }
    }

    /// Lines and tables, one under another.
    pub fn blocks(&mut self, mut area: Rect, blocks: &[Block]) {
        for block in blocks {
            let used = match block {
                Block::Sheet(sheet) => self.sheet(area, sheet, None).0,
                other => {
                    self.line(area, 0, other.to_string());
                    1
                }
            };
            area = below(area, used + 1);
        }
    }

    /// Takes away what the terminal cannot show.
    pub fn finish(mut self) -> (Buffer, Option<Position>) {
        for cell in &mut self.buffer.content {
            if !self.look.colour {
                cell.fg = Color::Reset;
            }
            if !self.look.unicode && !cell.symbol().is_ascii() {
                let plain =
                    match crate::cards::plain_char(cell.symbol().chars().next().unwrap_or(' ')) {
                        '─' => '-',
                        '│' => '|',
                        '┌' | '┐' | '└' | '┘' => '+',
                        '·' => '.',
                        '…' => '>',
                        plain if plain.is_ascii() => plain,
                        _ => '?',
                    };
                cell.set_char(plain);
            }
        }
        (self.buffer, self.cursor)
    }
}
