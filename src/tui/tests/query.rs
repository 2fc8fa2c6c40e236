//! The Query tab, and the manual's table of functions.

use super::rig::{Rig, RigMode, assert_is_recorded, repository_file};
use crate::pql::{Function, GROUPS};
use crate::tui::action::AppEvent;
use crate::tui::form::Entry;
use crate::tui::tab::ViewId;
use crate::tui::tabs::query;

/// With the cursor in the editor, after this text.
fn typing(query: &str) -> Rig {
    let mut rig = Rig::with(&["AsAh", "KsKh"], &[(Entry::BOARD, "Kd7c2h3s")]);
    rig.show(ViewId::Answers).press("Esc Tab");
    rig.send([AppEvent::Paste(query.to_owned())]);
    rig
}

#[test]
fn a_query_with_no_from_is_about_the_spot() {
    // Two aces are among the 44 cards that are left.
    typing("select avg(riverEquity(hero)) as aces").shows("4.55%");
}

#[test]
fn a_histogram_has_a_bar_for_each_value() {
    let mut rig = typing("select histogram(handType(p2, river))");
    // The last king, and three each of the board's other ranks.
    rig.shows("quads")
        .shows("2.27%")
        .shows("fullhouse")
        .shows("20.45%")
        .shows("██");
}

#[test]
fn a_function_is_completed_and_shows_its_signature() {
    let mut rig = typing("select count(");
    rig.press("minHandT Right");
    assert_eq!(
        rig.forms().text(Entry::Field(query::QUERY)),
        "select count(minHandType("
    );
    rig.shows("minHandType(player, street, type)");
}

#[test]
fn a_misspelt_name_offers_the_nearest() {
    typing("select avg(riverEqity(hero))")
        .press("Esc")
        .shows("riverEquity");
}

#[test]
fn a_query_is_saved_and_opened_again() {
    let query = "select count(pairedBoard(flop))\nfrom hero='AK'";
    let mut rig = typing(query);
    assert_eq!(rig.export("Esc S", "mine.pql").unwrap().trim_end(), query);

    rig.show(ViewId::Examples).press("Esc Space");
    assert_ne!(rig.forms().text(Entry::Field(query::QUERY)), query);
    rig.export("l", "mine.pql");
    assert_eq!(rig.forms().text(Entry::Field(query::QUERY)), query);
}

#[test]
fn every_example_gets_an_answer() {
    let mut rig = Rig::new();
    rig.mode = RigMode::Hasty;
    for _ in repository_file("config/queries.pql").matches(';') {
        rig.show(ViewId::Examples)
            .press("Esc Space")
            .shows(" trials");
        rig.show(ViewId::Examples).press("Down");
    }
    rig.shows("Razz").shows("game='razz'");
}

#[test]
fn the_page_of_functions_matches_their_declarations() {
    let row = |function: &Function| {
        let gives = function.gives.in_words();
        format!(
            "| `{}` | {gives} | {} |\n",
            function.signature(),
            function.about
        )
    };
    let mut tables = String::new();
    for (title, functions) in GROUPS {
        tables += &format!("\n## {title}\n\n| function | gives | meaning |\n|---|---|---|\n");
        tables.extend(functions.iter().map(row));
    }
    let page = repository_file("docs/pql-functions.md");
    let (introduction, _) = page.split_once("\n## ").unwrap();
    assert_is_recorded("docs/pql-functions.md", &format!("{introduction}{tables}"));
}
