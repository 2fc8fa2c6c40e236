//! What is left of the screen with fewer colours.

use ratatui::buffer::Cell;
use ratatui::style::Color;

use super::rig::{PLAIN, RICH, Rig};
use crate::tui::form::Entry;
use crate::tui::tab::ViewId;
use crate::tui::theme::{Colours, Look};

fn is_within(colour: Color, colours: Colours) -> bool {
    match colour {
        Color::Reset => true,
        Color::Rgb(..) => colours == Colours::True,
        Color::Indexed(_) => colours == Colours::Indexed,
        _ => colours != Colours::None,
    }
}

#[test]
fn no_cell_has_a_colour_that_the_terminal_lacks_or_a_fill_without_its_own_text_colour() {
    let mut rig = Rig::with(&["$CO", "TT+,AQs+"], &[(Entry::BOARD, "Ks9s7d")]);
    rig.resize(160, 45);
    for view in ViewId::all() {
        rig.show(view).press("Esc");
        for colours in [
            Colours::None,
            Colours::Sixteen,
            Colours::Indexed,
            Colours::True,
        ] {
            for cell in rig.cells(Look { colours, ..RICH }).content {
                assert!(
                    is_within(cell.fg, colours) && is_within(cell.bg, colours),
                    "{view:?} {cell:?}"
                );
                assert!(
                    cell.bg == Color::Reset || cell.fg != Color::Reset,
                    "{view:?} {cell:?}"
                );
            }
        }
    }
}

/// The cells of the tile of a hand in the first row of the grid, without the letters of its name.
fn tile(rig: &Rig, look: Look, name: &str) -> Vec<Cell> {
    let cells = rig.cells(look).content;
    let spells_name = |three: &[Cell]| three.iter().map(Cell::symbol).collect::<String>() == name;
    let grid_start = cells.len() / 3;
    let start = grid_start
        + cells[grid_start..]
            .windows(3)
            .position(spells_name)
            .unwrap();

    let mut tile = cells[start..start + 4].to_vec();
    for cell in &mut tile[..3] {
        cell.set_char(' ');
    }
    tile
}

#[test]
fn weight_blockers_and_selection_all_look_different() {
    let mut rig = Rig::with(&["AKs,AQs:0.75,AJs,ATs", "22"], &[(Entry::BOARD, "Js3d4c")]);
    rig.press("Esc g Right Right Right Right v Right Down");
    for look in [
        PLAIN,
        Look {
            colours: Colours::Sixteen,
            ..RICH
        },
        RICH,
    ] {
        // Whole, weighted, blocked, selected and held, selected and not held, and absent.
        let tiles = ["AKs", "AQs", "AJs", "ATs", "A9s", "A8s"].map(|name| tile(&rig, look, name));
        for (index, one) in tiles.iter().enumerate() {
            assert!(!tiles[..index].contains(one), "{look:?}: {one:?}");
        }
    }
}
