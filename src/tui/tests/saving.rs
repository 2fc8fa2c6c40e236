//! Named ranges, saved spots and earlier entries.

use super::rig::Rig;
use crate::config::Settings;
use crate::tui::form::Entry;
use crate::tui::stored::SavedState;
use crate::tui::tab::ViewId;
use crate::tui::tabs::query;

#[test]
fn ranges_and_spots_are_saved_and_reopened() {
    let mut rig = Rig::with(&["KK+", "JdTc"], &[(Entry::BOARD, "Ks9s7d")]);
    rig.press("Esc N big Enter").press("Ctrl-S river Enter");

    // Right completes the new name, which stands for six aces and six kings.
    rig.press("X $bi Right Tab QQ");
    assert_eq!(rig.range(0), "$big");
    assert_eq!(rig.hands_in(0), 12);

    // The first answer keeps the spot that was saved before.
    rig.press("Ctrl-S river Enter")
        .shows("river already exists");
    assert_eq!(rig.press("Enter Esc l").press("Enter").range(1), "JdTc");

    assert_eq!(rig.press("Tab Ctrl-R big Enter").range(1), "$big");
}

#[test]
fn a_query_that_an_example_replaces_can_be_recalled() {
    let query = "select avg(riverEquity(hero))";
    let mut rig = Rig::with(
        &["AsAh", "KsKh"],
        &[
            (Entry::Field(query::QUERY), query),
            (Entry::BOARD, "2c3d4h"),
        ],
    );
    rig.show(ViewId::Examples).press("Esc Space");
    assert_ne!(rig.forms().text(Entry::Field(query::QUERY)), query);
    assert_eq!(
        rig.press("Ctrl-R Enter")
            .forms()
            .text(Entry::Field(query::QUERY)),
        query
    );
}

#[test]
fn two_apps_each_store_only_what_they_changed() {
    let opened = SavedState::starting_with(crate::tui::tabs::examples(&Settings::default()));
    let edited = |entry, text| SavedState {
        forms: opened.forms.with(entry, text),
        ..opened.clone()
    };

    let mut stored = opened.clone();
    stored.take_changes(&opened, &edited(Entry::Field(query::QUERY), "first"));
    stored.take_changes(&opened, &edited(Entry::BOARD, "Ks9s7d"));
    assert_eq!(
        [
            stored.forms.text(Entry::Field(query::QUERY)),
            stored.forms.text(Entry::BOARD)
        ],
        ["first", "Ks9s7d"]
    );
    assert!(
        stored
            .recalled
            .offered_in(Entry::Field(query::QUERY))
            .is_empty()
    );

    stored.take_changes(&opened, &edited(Entry::Field(query::QUERY), "second"));
    assert_eq!(stored.forms.text(Entry::Field(query::QUERY)), "second");
    assert_eq!(
        stored.recalled.offered_in(Entry::Field(query::QUERY)),
        ["first"]
    );
}
