//! The whole screen, as a pure function of the app's state.
//!
//! ```text
//!  1 Simulate  2 Count  3 Graph  4 Rank  5 Rollout     flopwise    tabs
//! ╭─ Game hold'em ─ Board K♠ 9♠ 7♦ ─ Dead - ─ Method auto ─────╮   form, made of fields and board
//! │ > 1 AsQs     1  33.84%                                     │   players, with equities
//! ╰─ 1 combo in a full deck, 0.08%: AsQs ──────────────────────╯   reading
//! ╭─ Convergence ─ Streets ─ Hands ────────────────────────────╮   titles
//! │ (a view, or the grid editor)                               │   pane, grid_editor
//! ╰────────────────────────────────────────────────────────────╯
//!  Exhaustive, 990 trials                                          status
//!  Tab edit  v Streets  ? help                                     key_bar
//! ```
//!
//! Read [`fields`] first, and then the parts in any order. This file puts them together. [`overlay`]
//! draws what opens over the screen, [`query_editor`] is the form of the Query tab, and [`picture`] writes it as SVG.

mod equities;
mod fields;
mod form;
mod grid_editor;
mod key_bar;
mod library;
mod overlay;
mod pane;
mod picture;
mod players;
mod query_editor;
mod reading;
mod status;
mod titles;

use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use strum::VariantArray;

use super::app::App;
use super::keys::AppCommand;
use super::panes::SMALLEST_WINDOW;
use super::tab::TabId;
use super::theme::Look;
use super::widgets::area::{indented, top};
use super::widgets::frame::inlay_right;
use super::widgets::{Frame, Painter};

#[cfg(test)]
pub use picture::picture;
pub use picture::picture_task;

/// The status and the keys line up with the words in the frames' corners.
const BAR_MARGIN: Margin = Margin::new(1, 0);

pub fn frame(app: &App, area: Rect, look: Look) -> Frame {
    let mut painter = Painter::new(area, look);
    let Size { width, height } = SMALLEST_WINDOW;
    if area.width < width || area.height < height {
        let message = format!("Window too small: flopwise needs {width}x{height}");
        painter.paragraph(area, [message.into()]);
    } else {
        draw_parts(&mut painter, area, app);
    }
    painter.finish()
}

fn draw_parts(painter: &mut Painter, area: Rect, app: &App) {
    let workspace = app.workspace();
    let arrangement = workspace.arrangement(area);

    draw_tabs(painter, arrangement.tabs, app);
    if !arrangement.form.is_empty() {
        form::draw(painter, &arrangement, app);
    }
    for &pane in &arrangement.panes {
        pane::draw(painter, pane, &arrangement, workspace);
    }
    status::draw(painter, arrangement.status.inner(BAR_MARGIN), app);
    key_bar::draw(painter, arrangement.keys.inner(BAR_MARGIN), app);

    if let Some(open) = app.overlay() {
        overlay::draw(painter, top(area, arrangement.status.y), open);
    }
}

fn draw_tabs(painter: &mut Painter, area: Rect, app: &App) {
    let workspace = app.workspace();
    let look = painter.look();
    // A narrow window has no room for a blank after each digit, nor the narrowest for two between tabs.
    let names: usize = TabId::VARIANTS
        .iter()
        .map(|tab| " 1".len() + tab.name().len())
        .sum();
    let blanks_per_tab = usize::from(area.width).saturating_sub(names) / TabId::VARIANTS.len();
    let [after_name, blank] = [1, 2].map(|needed| if blanks_per_tab >= needed { " " } else { "" });

    // In a field a digit is text, so there the bar has the key that works.
    let is_in_field = workspace.editor().focus().entry().is_some();
    let mut line = Line::default();
    for (&tab, digit) in TabId::VARIANTS.iter().zip(1..) {
        let digit = if is_in_field {
            " ".to_owned()
        } else {
            format!(" {digit}{blank}")
        };
        let name = format!("{}{after_name}", tab.name());
        if tab == workspace.tab() {
            line.push_span(Span::styled(digit + &name, look.accent_fill()));
        } else {
            line.push_span(digit.dim());
            line.push_span(name);
        }
    }
    if let Some(key) = app
        .keymap()
        .key_for(AppCommand::StepTab(1), workspace)
        .filter(|_| is_in_field)
    {
        line.push_span(Span::styled(format!(" {key}"), look.accent().bold()));
        line.push_span(" next".dim());
    }

    let rest = indented(area, painter.width_of(&line));
    painter.line(area, 0, line);
    inlay_right(
        painter,
        rest,
        Span::styled("flopwise ", look.accent().bold()),
    );
}
