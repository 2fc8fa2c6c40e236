//! Every view as it was recorded, in a small window and a large one, with its styles.
//!
//! A recording has the screen's text, then a letter for the style of each cell, and then the style
//! that each letter stands for.

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};

use super::rig::{RICH, Rig};
use crate::tui::form::Entry;
use crate::tui::tab::ViewId;
use crate::tui::theme::{Colours, Look};

/// The 256 colours have every step of a scale, and half as many styles as true colour.
const RECORDED: Look = Look {
    colours: Colours::Indexed,
    ..RICH
};

fn style_name(cell: &Cell) -> String {
    let mut words = Vec::new();
    if cell.fg != Color::Reset {
        words.push(cell.fg.to_string());
    }
    if cell.bg != Color::Reset {
        words.push(format!("on {}", cell.bg));
    }
    if cell.modifier != Modifier::empty() {
        words.push(format!("{:?}", cell.modifier));
    }
    words.join(" ").to_lowercase()
}

/// A blank for no style, and then the printable characters of ASCII and of Latin-1.
fn letter(index: usize) -> char {
    (' '..='~').chain('À'..='ÿ').nth(index).unwrap()
}

fn style_map(cells: &Buffer) -> String {
    let mut styles = indexmap::IndexSet::from([String::new()]);
    let mut map = String::new();
    for row in cells.content.chunks(cells.area.width.into()) {
        let letters = row
            .iter()
            .map(|cell| letter(styles.insert_full(style_name(cell)).0));
        map += letters.collect::<String>().trim_end();
        map.push('\n');
    }
    for (index, style) in styles.iter().enumerate().skip(1) {
        map += &format!("\n{} {style}", letter(index));
    }
    map
}

fn assert_every_view_draws_as_recorded(width: u16, height: u16) {
    let fields = [(Entry::BOARD, "Ks9s7d"), (Entry::DEAD, "2c")];
    let mut rig = Rig::with(&["$CO", "TT+,AQs+,KQs:0.5"], &fields);
    rig.resize(width, height).press("Esc");

    let record = |name: String, rig: &Rig| {
        let recording = format!("{}\n{}", rig.screen(), style_map(&rig.cells(RECORDED)));
        insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
            insta::assert_snapshot!(format!("{name}-{width}x{height}"), recording);
        });
    };
    for view in ViewId::all() {
        record(format!("{view:?}"), rig.show(view).press("Esc"));
    }
    record("GridEditor".to_owned(), rig.press("1 g Down v Right Down"));
}

#[test]
fn every_view_draws_as_recorded_in_a_small_window() {
    assert_every_view_draws_as_recorded(80, 24);
}

#[test]
fn every_view_draws_as_recorded_in_a_large_window() {
    assert_every_view_draws_as_recorded(160, 45);
}
