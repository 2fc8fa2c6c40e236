//! The players' figures for each class, in as many columns as fit.

use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Span;

use super::rows::ClassRows;
use crate::engine::Estimate;
use crate::holding::ClassWord;
use crate::report::hand_count;
use crate::request::Breakdown;
use crate::tui::form::SpotForm;
use crate::tui::theme::seat_style;
use crate::tui::widgets::Painter;
use crate::tui::widgets::area::{first_in_view, indented, left};
use crate::tui::widgets::figures::draw_bar_behind;
use crate::{ClassEquity, text};

/// A bar is never shorter than its heading, `1 Share`, or longer than this.
pub const SHORTEST_BAR: u16 = 7;
const LONGEST_BAR: u16 = 30;

/// The blank before each player's bar.
const PLAYER_GAP: u16 = 1;

/// A column after a player's bar, which has the share of the range.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Figure {
    ShareChange,
    Combos,
    Faced,
    Equity,
    EquityChange,
}

impl Figure {
    fn title(self) -> &'static str {
        match self {
            Self::ShareChange | Self::EquityChange => "chg",
            Self::Combos => "Combos",
            Self::Faced => "Faced",
            Self::Equity => "Equity",
        }
    }

    /// With the blank before it.
    fn width(self, breakdown: &Breakdown) -> u16 {
        const MAX_IN_SIX_COLUMNS: u64 = 10_000;
        let mut players = breakdown.players.iter();
        match self {
            Self::ShareChange | Self::EquityChange => " +1.4".len() as u16,
            Self::Combos if players.any(|player| player.combos >= MAX_IN_SIX_COLUMNS) => {
                " 20,358,520".len() as u16
            }
            Self::Combos => " 101.25".len() as u16,
            Self::Faced => " 99.9%".len() as u16,
            Self::Equity => " Equity".len() as u16,
        }
    }

    fn text(self, class: &ClassEquity, pinned: Option<&ClassEquity>) -> Span<'static> {
        let equity = |class: &ClassEquity| class.equity;
        let text = match self {
            Self::Combos => Some(hand_count(class.weighted_combos).into()),
            Self::Faced => Some(share_text(class.deal_share).into()),
            Self::Equity => equity(class).map(|equity| format!("{}%", equity.in_short()).into()),
            Self::ShareChange => pinned.map(|before| {
                Estimate::exact(class.share).change_since(Estimate::exact(before.share))
            }),
            Self::EquityChange => {
                let both = equity(class).zip(pinned.and_then(equity));
                both.map(|(now, before)| now.change_since(before))
            }
        };
        text.unwrap_or_default()
    }
}

pub fn share_text(share: f64) -> String {
    format!("{}%", Estimate::exact(share).in_short())
}

pub struct PlayerColumns<'a> {
    breakdown: &'a Breakdown,
    classes: &'a ClassRows<'a>,
    pinned: Option<ClassRows<'a>>,
    pub seats: Range<usize>,
    /// From left to right.
    figures: Vec<Figure>,
    bar_width: u16,
    /// The share that fills a bar, which is the largest one shown.
    full_bar: f64,
}

impl<'a> PlayerColumns<'a> {
    /// As many players as fit, around the selected one. Then come more figures, and longer bars.
    pub fn fit(
        classes: &'a ClassRows<'a>,
        pinned: Option<ClassRows<'a>>,
        selected_seat: usize,
        room: u16,
    ) -> Self {
        let breakdown = classes.breakdown;
        let mut figures = vec![Figure::Equity];
        if pinned.is_some() {
            figures.extend([Figure::ShareChange, Figure::EquityChange]);
        }
        let width_with = |figures: &[Figure]| {
            let widths = figures.iter().map(|figure| figure.width(breakdown));
            PLAYER_GAP + SHORTEST_BAR + widths.sum::<u16>()
        };
        // A narrow pane loses whole columns, and not the blanks between them.
        while !figures.is_empty() && width_with(&figures) > room {
            figures.pop();
        }
        let least = width_with(&figures);

        let players = breakdown.players.len();
        let fitting = (room / least).clamp(1, players as u16);
        let first = first_in_view(selected_seat, players, fitting.into());
        let seats = first..first + usize::from(fitting);

        let mut spare = (room / fitting).saturating_sub(least);
        let has_equity = !figures.is_empty();
        for extra in [Figure::Combos, Figure::Faced] {
            if has_equity && let Some(rest) = spare.checked_sub(extra.width(breakdown)) {
                figures.push(extra);
                spare = rest;
            }
        }
        figures.sort();

        let shares = classes.main_classes(seats.clone()).map(|class| class.share);
        Self {
            breakdown,
            classes,
            pinned,
            full_bar: shares.fold(f64::MIN_POSITIVE, f64::max),
            seats,
            figures,
            bar_width: (SHORTEST_BAR + spare).min(LONGEST_BAR),
        }
    }

    pub fn shows_faced(&self) -> bool {
        self.figures.contains(&Figure::Faced)
    }

    pub fn draw_heading(
        &self,
        painter: &mut Painter,
        mut row: Rect,
        selected_seat: usize,
        spot: &SpotForm,
    ) {
        for seat in self.seats.clone() {
            let mark = if seat == selected_seat { ">" } else { " " };
            painter.line(row, 0, mark.bold());
            let bar = take(&mut row, PLAYER_GAP + self.bar_width);

            let room = usize::from(self.bar_width - SHORTEST_BAR).saturating_sub(1);
            let mut name = spot.seat_label(seat);
            let room = (room + 1).saturating_sub(name.len());
            if room > "AA...".len() {
                name += &format!(
                    " {}",
                    text::shortened(&self.breakdown.players[seat].range, room)
                );
            }
            if name.chars().count() + " Share".len() <= usize::from(self.bar_width) {
                painter.right_aligned(bar, 0, "Share".dim());
            }
            painter.line(
                indented(bar, PLAYER_GAP),
                0,
                Span::styled(name, seat_style(seat).bold()),
            );

            for figure in &self.figures {
                let place = take(&mut row, figure.width(self.breakdown));
                painter.right_aligned(place, 0, figure.title().dim());
            }
        }
    }

    pub fn draw_class(&self, painter: &mut Painter, mut row: Rect, word: ClassWord) {
        for seat in self.seats.clone() {
            let Some(class) = self.classes.share(seat, word) else {
                continue;
            };
            let pinned = self
                .pinned
                .as_ref()
                .and_then(|pinned| pinned.share(seat, word));

            let bar = indented(take(&mut row, PLAYER_GAP + self.bar_width), PLAYER_GAP);
            if class.share > 0.0 {
                painter.right_aligned(bar, 0, share_text(class.share));
                draw_bar_behind(painter, bar, seat, class.share / self.full_bar);
            } else {
                painter.right_aligned(bar, 0, "-".dim());
            }

            // Each player has a pass of their own, and until then is in no deal.
            let mut classes = self.breakdown.players[seat].classes.iter();
            let has_deals = classes.any(|class| class.deal_share > 0.0);

            let was_held = pinned.is_some_and(|before| before.share > 0.0);
            for &figure in &self.figures {
                let place = take(&mut row, figure.width(self.breakdown));
                if figure == Figure::Faced && !has_deals {
                    continue;
                }
                if class.share > 0.0 || (was_held && figure == Figure::ShareChange) {
                    painter.right_aligned(place, 0, figure.text(class, pinned));
                }
            }
        }
    }
}

/// Cuts the first columns off a row.
fn take(row: &mut Rect, columns: u16) -> Rect {
    let taken = left(*row, columns);
    *row = indented(*row, columns);
    taken
}
