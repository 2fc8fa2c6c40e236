//! The screen as an SVG picture.

use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::Event;

use super::rig::Rig;
use crate::tui::action::AppAction;
use crate::tui::form::Entry;
use crate::tui::tabs::rules::form as rules;

const MARKUP: &str = "</text><script>&amp;\"\u{754c}";

/// The words of a picture, which must be well formed and have only the elements that we draw.
fn words_of(svg: &str) -> Vec<String> {
    let mut reader = Reader::from_str(svg);
    let mut words = Vec::new();
    loop {
        match reader.read_event().unwrap() {
            Event::Start(element) if element.name().as_ref() == "text" => {
                let text = reader.read_text(element.name()).unwrap();
                words.push(unescape(&text).unwrap().into_owned());
            }
            Event::Start(element) | Event::Empty(element) => {
                let known = ["svg", "title", "g", "rect", "path"];
                assert!(known.contains(&element.name().as_ref()), "{element:?}");
            }
            Event::Eof => return words,
            _ => {}
        }
    }
}

#[test]
fn a_picture_has_the_screen_without_the_prompt() {
    let mut rig = Rig::with(&["AsAh", "JdTc"], &[]);
    let words = words_of(&rig.export("Esc e", "lesson.SVG").unwrap());
    assert!(words.iter().any(|word| word == "82.04%"), "{words:?}");
    assert!(!words.concat().contains("lesson"), "{words:?}");
}

#[test]
fn users_text_stays_text() {
    let mut rig = Rig::with(&["AA", "KK"], &[]);
    let file = format!("{MARKUP}\u{ffff}\u{1b}");
    rig.app
        .apply(AppAction::Rewrite(Entry::Field(rules::FILE), file));

    let svg = rig.export("Esc 6 I", "markup.svg").unwrap();
    assert!(words_of(&svg).concat().contains(MARKUP), "{svg}");
    assert!(!svg.contains(['\u{ffff}', '\u{1b}']), "{svg}");
}

#[test]
fn a_picture_is_not_written_under_the_name_of_another_format() {
    let mut rig = Rig::with(&["AA", "KK"], &[]);
    assert_eq!(rig.export("Esc I", "lesson.png"), None);
    rig.shows("end the name in .svg");
}
