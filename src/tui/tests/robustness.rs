//! No window size and no sequence of keys breaks the app.

use super::rig::{PLAIN, RICH, Rig, RigMode};
use crate::lanes::RandomStream;
use crate::tui::action::AppEvent;
use crate::tui::form::Entry;
use crate::tui::keys::KeyPress;
use crate::tui::tab::ViewId;

/// The sizes at which the layout changes, and then a spread up to a very large window.
const WIDTHS: [u16; 12] = [1, 69, 70, 78, 80, 117, 118, 121, 146, 156, 221, 300];
const HEIGHTS: [u16; 7] = [1, 19, 20, 24, 30, 45, 100];

/// Keys that are no command: parts of ranges, wide characters, and those that edit a line.
const TEXT_KEYS: &str = "A K Q 7 2 s h d , + % $ ( ) @ 1 0 \u{2660} \u{754c} \
    Esc Esc Tab Ctrl-U Ctrl-H Ctrl-H Ctrl-W Enter";

/// It would clear the screen if it reached a terminal.
const PASTED_CONTROLS: &str = "\u{1b}[2J\u{9b}A\nK";

#[test]
fn every_view_draws_at_every_size() {
    let pairs = ["AA", "KK", "QQ", "JJ", "TT", "99", "88", "77", "66", "55"];
    let mut rig = Rig::with(&pairs, &[(Entry::BOARD, "2c3d4h")]);
    rig.mode = RigMode::Hasty;
    // In the largest window every pane gets its report, which the smaller ones then draw too.
    rig.resize(300, 100);
    for view in ViewId::all() {
        rig.show(view);
        // The view, the grid editor, the palette and the help.
        for keys in ["Esc", "Ctrl-G", "Ctrl-P", "Esc Esc Esc ?", "Esc"] {
            assert_draws_at_every_size(rig.press(keys));
        }
    }
}

fn assert_draws_at_every_size(rig: &Rig) {
    for width in WIDTHS {
        for height in HEIGHTS {
            let screen = rig.screen_in(width, height, PLAIN);
            assert!(screen.is_ascii(), "{screen}");

            let is_too_small = width < 70 || height < 20;
            let has_room_to_say_so = width > 20;
            let says_so = screen.contains("too small");
            assert_eq!(says_so, is_too_small && has_room_to_say_so, "{screen}");
        }
    }
}

#[test]
fn thousands_of_random_keys_never_break_it() {
    let mut rig = Rig::new();
    rig.mode = RigMode::Hasty;
    let mut random = RandomStream::new(4, 0);

    let bindings = rig.app.keymap().bindings().iter();
    let mut keys: Vec<KeyPress> = bindings.flat_map(|binding| binding.keys.clone()).collect();
    keys.extend(TEXT_KEYS.split(' ').filter_map(KeyPress::read));

    for step in 0..3000 {
        let mut burst = Vec::new();
        for _ in 0..3 {
            burst.push(AppEvent::Key(keys[random.below(keys.len())].event()));
        }
        if step % 97 == 0 {
            burst.push(AppEvent::Paste(PASTED_CONTROLS.to_owned()));
        }
        rig.send(burst);

        let width = 65 + random.below(110) as u16;
        let height = 18 + random.below(32) as u16;
        if step % 50 == 0 {
            rig.resize(width, height);
        }
        let screen = rig.screen_in(width, height, RICH);
        let has_control = screen.contains(|c: char| c != '\n' && c.is_control());
        assert!(!has_control, "{screen:?}");
    }
}
