//! Charts, in braille dots where the font has them and otherwise in the ASCII of a report.
//!
//! Every tick lies in the middle of a cell, so that its label is level with it. To that end an axis
//! gives each step between ticks a whole number of cells: with four steps in 11 rows, each gets 2,
//! the ticks are on rows 0, 2, 4, 6 and 8, and the last two rows stay empty. (ratatui's own chart
//! spreads its labels evenly, wherever their values lie.)

use ratatui::layout::{Position, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::symbols::Marker;
use ratatui::widgets::canvas::{Canvas, Context, Line as CanvasLine, Points};

use super::area::{below, indented, left, with_footer};
use super::figures::{EIGHTHS, RISING_BLOCKS};
use super::painter::Painter;
use crate::report::{Axis, Ink, Interval, Plot, Series, Stroke};
use crate::tui::theme::{GUIDE, Look, seat_colour, seat_style};

/// The dots of a braille character.
const DOTS_ACROSS: u16 = 2;
const DOTS_UP: u16 = 4;

/// The x axis and its labels.
const ROWS_BELOW_DATA: u16 = 2;
/// A blank and the y axis.
const COLUMNS_AFTER_LABELS: u16 = 2;
/// Room for the right half of the last label of the x axis.
const RIGHT_MARGIN: u16 = 3;

const MIN_DATA_COLUMNS: u16 = 8;
const MIN_DATA_ROWS: u16 = 2;

/// A tick that misses the middle of its cell by more than this share of a cell is left out.
const TICK_SLACK: f64 = 0.01;

pub fn draw_plot(painter: &mut Painter, area: Rect, plot: &Plot) {
    if !painter.look().braille {
        draw_in_ascii(painter, area, plot);
    } else if let Some(chart) = Chart::fit(area, plot) {
        chart.draw(painter);
    }
}

/// Fills the area under a chart's first line. In ASCII that would drown the line, so there it is
/// left alone. A solid area has a smooth edge, and needs no line on it.
pub fn fill_under_line(plot: &mut Plot, look: Look, seat: usize) {
    if !look.braille {
        return;
    }
    let mut edge = plot.series[0].points.clone();
    if edge
        .first()
        .zip(edge.last())
        .is_some_and(|(first, last)| first.0 > last.0)
    {
        edge.reverse();
    }
    plot.bands.push(Interval::under(edge, seat));
    if look.band_fill(seat).mark.is_none() {
        plot.series.remove(0);
    }
}

fn draw_in_ascii(painter: &mut Painter, area: Rect, plot: &Plot) {
    let rows = plot.render(area.width.into(), area.height.into());
    for (cells, y) in rows.into_iter().zip(area.y..) {
        for (cell, x) in cells.into_iter().zip(area.x..) {
            painter.glyph(Position { x, y }, cell.glyph, ink_style(cell.ink));
        }
    }
}

fn ink_style(ink: Ink) -> Style {
    match ink {
        Ink::Blank => Style::new(),
        Ink::Frame => Style::new().dim(),
        Ink::Faint(seat) => seat_style(seat).dim(),
        Ink::Series(seat) => seat_style(seat),
        Ink::Cursor => Style::new().bold(),
    }
}

/// An axis laid over a line of cells. Its two ends lie in the middles of the first and the last.
#[derive(Clone, Copy)]
struct Scale {
    start: f64,
    per_cell: f64,
    cells: u16,
}

impl Scale {
    fn fit(axis: &Axis, room: u16) -> Self {
        let steps = (axis.ticks.len() as u16).saturating_sub(1).max(1);
        let cells_for = |steps: u16| match (room - 1) / steps {
            0 => room,
            per_step => per_step * steps + 1,
        };
        // Where that would waste a quarter of the room, only every other tick is kept.
        let mut cells = cells_for(steps);
        if 4 * cells <= 3 * room && steps.is_multiple_of(2) {
            cells = cells_for(steps / 2);
        }
        Self {
            start: axis.span.0,
            per_cell: axis.length() / f64::from(cells - 1),
            cells,
        }
    }

    /// Where a value lies, counted in cells from the middle of the first.
    fn position(self, value: f64) -> f64 {
        (value - self.start) / self.per_cell
    }

    fn value_at(self, position: f64) -> f64 {
        self.start + position * self.per_cell
    }

    fn cell_of(self, value: f64) -> Option<u16> {
        let cell = self.position(value).round();
        (0.0..f64::from(self.cells))
            .contains(&cell)
            .then_some(cell as u16)
    }

    /// The ticks that lie in the middle of a cell, each with that cell.
    fn ticks(self, axis: &Axis) -> impl Iterator<Item = (u16, &str)> {
        axis.ticks.iter().filter_map(move |(value, label)| {
            let cell = self.cell_of(*value)?;
            let is_centred = (self.position(*value) - f64::from(cell)).abs() < TICK_SLACK;
            (is_centred && !label.is_empty()).then_some((cell, label.as_str()))
        })
    }

    /// The values at the first dot and at the last, when a cell has this many.
    fn bounds(self, dots: u16) -> [f64; 2] {
        let overhang = 0.5 - 0.5 / f64::from(dots);
        let last = f64::from(self.cells - 1);
        [self.value_at(-overhang), self.value_at(last + overhang)]
    }
}

struct Chart<'a> {
    plot: &'a Plot,
    area: Rect,
    /// The cells right of the y axis and above the x axis.
    data: Rect,
    x: Scale,
    y: Scale,
}

impl<'a> Chart<'a> {
    fn fit(area: Rect, plot: &'a Plot) -> Option<Self> {
        let [above_axis, _] = with_footer(area, ROWS_BELOW_DATA);
        let room = indented(
            above_axis,
            plot.y.widest_label() as u16 + COLUMNS_AFTER_LABELS,
        );
        let columns = room.width.saturating_sub(RIGHT_MARGIN);
        if columns < MIN_DATA_COLUMNS || room.height < MIN_DATA_ROWS {
            return None;
        }

        let x = Scale::fit(&plot.x, columns);
        let y = Scale::fit(&plot.y, room.height);
        Some(Self {
            plot,
            area,
            data: left(below(room, room.height - y.cells), x.cells),
            x,
            y,
        })
    }

    /// The cell in a column of the data, and a row that is counted from the bottom.
    fn cell(&self, column: u16, row: u16) -> Position {
        Position::new(self.data.x + column, self.data.bottom() - 1 - row)
    }

    fn cell_of(&self, (x, y): (f64, f64)) -> Option<Position> {
        Some(self.cell(self.x.cell_of(x)?, self.y.cell_of(y)?))
    }

    fn draw(&self, painter: &mut Painter) {
        self.draw_y_axis(painter);
        self.draw_x_axis(painter);
        self.draw_lines(painter);
        for series in &self.plot.series {
            self.draw_glyphs(painter, series);
        }
        for band in &self.plot.bands {
            self.draw_band(painter, band);
        }
        let title_row = self.data.y.saturating_sub(1).max(self.area.y) - self.area.y;
        painter.right_aligned(self.area, title_row, self.plot.y.title.as_str().dim());
    }

    fn draw_y_axis(&self, painter: &mut Painter) {
        let faint = Style::new().dim();
        let axis_x = self.data.x - 1;
        for y in self.data.y..self.data.bottom() {
            painter.glyph(Position::new(axis_x, y), '│', faint);
        }

        let labels = left(self.area, self.plot.y.widest_label() as u16);
        for (row, label) in self.y.ticks(&self.plot.y) {
            let y = self.cell(0, row).y;
            painter.right_aligned(labels, y - labels.y, label.dim());
            painter.glyph(Position::new(axis_x, y), '┤', faint);
        }
    }

    fn draw_x_axis(&self, painter: &mut Painter) {
        let [_, footer] = with_footer(self.area, ROWS_BELOW_DATA);
        let axis = indented(footer, self.data.x - 1 - footer.x);
        painter.line(
            axis,
            0,
            format!("└{}", "─".repeat(self.x.cells.into())).dim(),
        );

        // A label is centred under its tick, and left out if it would touch the one before.
        let mut first_free = 0;
        let mut last_gap = axis;
        for (column, label) in self.x.ticks(&self.plot.x) {
            let tick = Position::new(self.data.x + column, footer.y);
            painter.glyph(tick, '┬', Style::new());
            if column + 1 < self.x.cells {
                last_gap = left(
                    indented(footer, tick.x + 1 - footer.x),
                    self.x.cells - column - 2,
                );
            }

            let start = (tick.x - footer.x).saturating_sub((label.len() as u16 - 1) / 2);
            if start >= first_free {
                painter.clipped_line(indented(footer, start), 1, label.dim());
                first_free = start + label.len() as u16 + 1;
            }
        }

        // The title lies on the axis between its last two ticks.
        let title = format!(" {} ", self.plot.x.title);
        if !self.plot.x.title.is_empty()
            && let Some(spare) = last_gap.width.checked_sub(title.len() as u16)
        {
            painter.line(indented(last_gap, spare / 2), 0, title.dim());
        }
    }

    fn draw_lines(&self, painter: &mut Painter) {
        let canvas = Canvas::default()
            .marker(Marker::Braille)
            .x_bounds(self.x.bounds(DOTS_ACROSS))
            .y_bounds(self.y.bounds(DOTS_UP))
            .paint(|canvas| {
                // A cell has one colour, that of its last dot, so the data comes after the guides.
                let mut in_order: Vec<&Series> = self.plot.series.iter().collect();
                in_order.sort_by_key(|series| series.ink);
                for series in in_order {
                    self.paint_line(canvas, series);
                }
            });
        painter.widget(self.data, canvas);
    }

    fn paint_line(&self, canvas: &mut Context, series: &Series) {
        let colour = match series.ink {
            Ink::Series(seat) => seat_colour(seat),
            Ink::Blank | Ink::Frame | Ink::Faint(_) | Ink::Cursor => GUIDE,
        };
        for ends in series.points.windows(2) {
            let (x1, y1) = ends[0];
            let (x2, y2) = ends[1];
            match series.stroke {
                Stroke::Line => canvas.draw(&CanvasLine::new(x1, y1, x2, y2, colour)),
                Stroke::Dotted => {
                    let dots = self.dots_between(ends[0], ends[1]);
                    canvas.draw(&Points::new(&dots, colour));
                }
                Stroke::Level | Stroke::Marks(_) => {}
            }
        }
    }

    /// One dot for each column, or two for each row, whichever is more.
    fn dots_between(&self, from: (f64, f64), to: (f64, f64)) -> Vec<(f64, f64)> {
        let run = to.0 - from.0;
        let rise = to.1 - from.1;
        let columns = run.abs() / self.x.per_cell;
        let half_rows = 2.0 * rise.abs() / self.y.per_cell;
        let steps = columns.max(half_rows).ceil().max(1.0);

        let shares = (0..=steps as u16).map(|step| f64::from(step) / steps);
        shares
            .map(|share| (from.0 + share * run, from.1 + share * rise))
            .collect()
    }

    /// Draws the series that are made of whole characters: marks, and a level behind the lines.
    fn draw_glyphs(&self, painter: &mut Painter, series: &Series) {
        let style = ink_style(series.ink);
        let mut cells = series
            .points
            .iter()
            .filter_map(|&point| self.cell_of(point));
        match series.stroke {
            Stroke::Marks(mark) => {
                for at in cells {
                    painter.glyph(at, mark, style.bold());
                }
            }
            Stroke::Level => {
                let (Some(from), Some(to)) = (cells.next(), cells.next_back()) else {
                    return;
                };
                for x in from.x..=to.x {
                    let at = Position::new(x, from.y);
                    if painter.is_blank(at) {
                        painter.glyph(at, '─', style);
                    }
                }
            }
            Stroke::Line | Stroke::Dotted => {}
        }
    }

    fn draw_band(&self, painter: &mut Painter, band: &Interval) {
        for column in 0..self.x.cells {
            let Some((low, high)) = band.span_at(self.x.value_at(column.into())) else {
                continue;
            };
            for row in 0..self.y.cells {
                let height_in_cell = |value: f64| {
                    let share = self.y.position(value) + 0.5 - f64::from(row);
                    (share.clamp(0.0, 1.0) * EIGHTHS as f64).round() as usize
                };
                // A band that reaches the lowest tick stands on the axis, half a cell below it.
                let bottom = if low <= self.y.start {
                    0
                } else {
                    height_in_cell(low)
                };
                let covered = bottom..height_in_cell(high);
                shade(painter, self.cell(column, row), covered, band.seat);
            }
        }
    }
}

/// Shades the eighths of a cell that a band covers, counted from its bottom.
fn shade(painter: &mut Painter, at: Position, covered: std::ops::Range<usize>, seat: usize) {
    let look = painter.look();
    let is_mostly_covered = covered.len() >= EIGHTHS / 2;
    let is_blank = painter.is_blank(at);

    let fill = look.band_fill(seat);
    if let Some(mark) = fill.mark {
        if is_blank && is_mostly_covered {
            painter.glyph(at, mark, fill.style);
        }
        return;
    }

    let edge = look.seat_fill_edge(seat);
    if covered.len() == EIGHTHS || (!is_blank && is_mostly_covered) {
        painter.restyle(Rect::new(at.x, at.y, 1, 1), fill.style);
    } else if !is_blank || covered.is_empty() {
        // A line keeps its cell.
    } else if covered.start == 0 {
        painter.glyph(at, RISING_BLOCKS[covered.end], edge);
    } else if covered.end == EIGHTHS {
        // There are no blocks that hang from the top, so this draws the gap under one in reverse.
        painter.glyph(at, RISING_BLOCKS[covered.start], edge.reversed());
    }
}

/// The axis starts at ten to this power. Before a count of 1,000 an estimate is only noise.
const FIRST_POWER: usize = 3;

/// Where a count lies on the axis.
pub fn log_position(count: u64) -> f64 {
    (count as f64).log10().max(FIRST_POWER as f64)
}

/// An axis that reaches this count. It grows a power of ten at a time.
pub fn log_axis(count: u64, title: &str) -> Axis {
    let last_power = (log_position(count).ceil() as usize).max(FIRST_POWER + 1);
    log_axis_between(FIRST_POWER, last_power, title)
}

/// An axis from one power of ten to another.
pub fn log_axis_between(first_power: usize, last_power: usize, title: &str) -> Axis {
    Axis {
        span: (first_power as f64, last_power as f64),
        ticks: (first_power..=last_power)
            .map(|power| (power as f64, power_label(power)))
            .collect(),
        title: title.to_owned(),
    }
}

/// A power of ten in short: 5 gives `100k`, and 6 gives `1M`.
fn power_label(power: usize) -> String {
    const THOUSANDS: [&str; 5] = ["", "k", "M", "B", "T"];
    let digits = 10u32.pow(power as u32 % 3);
    format!("{digits}{}", THOUSANDS[power / 3 % THOUSANDS.len()])
}
