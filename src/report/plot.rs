//! Charts as a grid of characters, in plain ASCII or in braille dots.

/// What a character belongs to. A later ink covers an earlier one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ink {
    Blank,
    Frame,
    /// A guide or an error band of this series.
    Faint(usize),
    Series(usize),
    Cursor,
}

#[derive(Clone, Debug)]
pub struct Axis {
    pub span: (f64, f64),
    pub ticks: Vec<(f64, String)>,
    pub title: String,
}

impl Axis {
    /// Shares between two bounds, with ticks at round percents.
    pub fn percent(low: f64, high: f64, title: &str) -> Self {
        let step = [0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.25]
            .into_iter()
            .find(|step| (high - low) / step <= 5.0)
            .unwrap_or(0.25);
        let (first, last) = (
            (low / step + 1e-9).floor() as i32,
            (high / step - 1e-9).ceil() as i32,
        );
        let tick = |index: i32| {
            (
                f64::from(index) * step,
                format!(
                    "{:.*}%",
                    usize::from(step < 0.01),
                    100.0 * f64::from(index) * step
                ),
            )
        };
        let last = last.max(first + 1);
        Self {
            span: (tick(first).0, tick(last).0),
            ticks: (first..=last).map(tick).collect(),
            title: title.to_owned(),
        }
    }

    /// Where a value falls among `steps` places, if it is on the axis.
    fn place(&self, value: f64, steps: usize) -> Option<usize> {
        let share = (value - self.span.0) / (self.span.1 - self.span.0);
        (-1e-9..=1.0 + 1e-9)
            .contains(&share)
            .then(|| (share * (steps - 1) as f64).round() as usize)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    Line,
    Dotted,
    /// This character at each point.
    Marks(char),
}

impl Stroke {
    /// A player's number, which tells lines apart without colour.
    pub fn seat_mark(seat: usize) -> Self {
        Self::Marks(char::from_digit(seat as u32 + 1, 10).unwrap_or('T'))
    }
}

#[derive(Clone, Debug)]
pub struct Series {
    pub points: Vec<(f64, f64)>,
    pub stroke: Stroke,
    pub ink: Ink,
}

#[derive(Clone, Debug)]
pub struct Plot {
    pub x: Axis,
    pub y: Axis,
    pub series: Vec<Series>,
}

type Grid = Vec<Vec<(char, Ink)>>;

fn put(row: &mut [(char, Ink)], start: usize, words: &str, ink: Ink) {
    row.iter_mut()
        .skip(start)
        .zip(words.chars())
        .for_each(|(cell, letter)| *cell = (letter, ink));
}

impl Plot {
    /// The chart with its axes. With `fine`, it uses braille and box lines.
    pub fn draw(&self, width: usize, height: usize, fine: bool) -> Grid {
        let mut grid = vec![vec![(' ', Ink::Blank); width]; height];
        let left = self
            .y
            .ticks
            .iter()
            .map(|tick| tick.1.len())
            .max()
            .unwrap_or(0)
            + 2;
        if width < left + 8 || height < 4 {
            return grid;
        }
        let (columns, rows, dots) = (width - left, height - 2, if fine { (2, 4) } else { (1, 3) });
        let [side, side_tick, corner, floor, floor_tick] = if fine {
            ['│', '┤', '└', '─', '┬']
        } else {
            ['|', '+', '+', '-', '+']
        };
        grid[..rows]
            .iter_mut()
            .for_each(|row| row[left - 1] = (side, Ink::Frame));
        grid[rows][left - 1..].fill((floor, Ink::Frame));
        grid[rows][left - 1].0 = corner;
        for (value, label) in &self.y.ticks {
            if let Some(dot) = self.y.place(*value, rows * dots.1) {
                put(
                    &mut grid[rows - 1 - dot / dots.1],
                    0,
                    &format!("{label:>0$} {side_tick}", left - 2),
                    Ink::Frame,
                );
            }
        }
        let mut free = 0;
        for (dot, label) in self
            .x
            .ticks
            .iter()
            .filter_map(|(value, label)| Some((self.x.place(*value, columns * dots.0)?, label)))
        {
            let column = left + dot / dots.0;
            let start = column
                .saturating_sub(label.len() / 2)
                .min(width.saturating_sub(label.len()));
            grid[rows][column].0 = floor_tick;
            if start >= free {
                put(&mut grid[rows + 1], start, label, Ink::Frame);
                free = start + label.len() + 1;
            }
        }
        if !self.x.title.is_empty() && 3 * self.x.title.len() < columns {
            put(
                &mut grid[rows],
                width - self.x.title.len() - 4,
                &format!(" {} ", self.x.title),
                Ink::Frame,
            );
        }
        put(
            &mut grid[0],
            width.saturating_sub(self.y.title.len()).max(left),
            &self.y.title,
            Ink::Frame,
        );
        // Marks come last, so that no line hides them.
        let (marks, lines): (Vec<&Series>, _) = self
            .series
            .iter()
            .partition(|series| matches!(series.stroke, Stroke::Marks(_)));
        for series in lines.into_iter().chain(marks) {
            for (x, y) in self.dots(series, columns * dots.0, rows * dots.1) {
                let (cell, part) = (
                    &mut grid[rows - 1 - y / dots.1][left + x / dots.0],
                    (x % dots.0, y % dots.1),
                );
                if series.ink >= cell.1 || matches!(series.stroke, Stroke::Marks(_)) {
                    *cell = (glyph(series, *cell, part, fine), series.ink);
                }
            }
        }
        grid
    }

    /// The dots of a series, counted from the lower left.
    fn dots(&self, series: &Series, across: usize, up: usize) -> Vec<(usize, usize)> {
        let mut points = series.points.clone();
        if !matches!(series.stroke, Stroke::Marks(_)) {
            for pair in series.points.windows(2) {
                let (rise, run) = (pair[1].1 - pair[0].1, pair[1].0 - pair[0].0);
                let length = (run.abs() / (self.x.span.1 - self.x.span.0) * across as f64)
                    .max(rise.abs() / (self.y.span.1 - self.y.span.0) * up as f64);
                let steps = length.ceil().min(4000.0) as u32;
                points.extend(
                    (1..steps)
                        .map(|step| f64::from(step) / f64::from(steps))
                        .map(|share| (pair[0].0 + share * run, pair[0].1 + share * rise)),
                );
            }
        }
        let dots = points
            .into_iter()
            .filter_map(|(x, y)| self.x.place(x, across).zip(self.y.place(y, up)));
        dots.filter(|dot| series.stroke != Stroke::Dotted || dot.0 % 2 == 0)
            .collect()
    }
}

/// The character for a dot at this part of a cell that already holds `before`.
fn glyph(series: &Series, before: (char, Ink), part: (usize, usize), fine: bool) -> char {
    const BRAILLE: u32 = 0x2800;
    const BITS: [[u32; 4]; 2] = [[0x40, 0x04, 0x02, 0x01], [0x80, 0x20, 0x10, 0x08]];
    let ascii = ['.', '-', '\''];
    match series.stroke {
        Stroke::Marks(mark) => mark,
        _ if fine => {
            let kept = Some(u32::from(before.0))
                .filter(|code| before.1 == series.ink && code & !0xff == BRAILLE)
                .unwrap_or(BRAILLE);
            char::from_u32(kept | BITS[part.0][part.1]).unwrap_or('.')
        }
        Stroke::Dotted => '.',
        Stroke::Line if before.1 == series.ink && before.0 != ascii[part.1] => ':',
        Stroke::Line => ascii[part.1],
    }
}
