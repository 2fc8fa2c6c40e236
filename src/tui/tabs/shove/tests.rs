use super::{LOCKS, PRIZES, STACKS};
use crate::tui::form::Entry;
use crate::tui::tests::Rig;

fn heads_up() -> Rig {
    let mut rig = Rig::new();
    rig.press("Esc 9 l").press("Heads Enter Esc");
    rig
}

#[test]
fn playing_the_hand_on_reaches_each_turn() {
    let mut rig = Rig::new();
    rig.press("Esc 9 l")
        .press("Three Enter Esc")
        .shows("BTN shoves");
    rig.press("a").shows("SB vs BTN calls");
    rig.press("a").shows("BB vs BTN,SB calls");
    rig.press("b f").shows("BB vs BTN calls");
    // When all fold to the big blind, the next hand begins.
    rig.press("f f f").shows("BTN shoves");
}

#[test]
fn changing_the_grid_locks_the_range_and_the_other_seat_adapts() {
    let mut rig = heads_up();
    rig.shows("SB shoves 58.");
    rig.press("R BB Space vs Space SB=none Esc")
        .shows("SB shoves 100");
    rig.press("a Space Down Right Space");
    assert_eq!(rig.forms().text(Entry::Field(LOCKS)), "BB vs SB=KK+");
    rig.press("x").shows("BB vs SB calls 37.");
}

#[test]
fn a_matchup_goes_to_simulate_with_its_chips() {
    let mut rig = Rig::new();
    rig.press("Esc 9 l")
        .press("Three Enter Esc")
        .press("Esc R BTN=AA;BB Space vs Space BTN=KK Esc")
        .press("m");
    assert_eq!([rig.range(0), rig.range(1)], ["AA", "KK"]);
    let chips = [Entry::Stack(0), Entry::Stack(1), Entry::POT];
    assert_eq!(
        chips.map(|entry| rig.forms().text(entry)),
        ["10", "12", "0.5"]
    );
}

#[test]
fn a_saved_table_opens_again() {
    let mut rig = heads_up();
    rig.press("R SB=AA Esc S mine Enter l").press("Three Enter");
    assert_eq!(rig.forms().text(Entry::Field(PRIZES)), "100");
    rig.press("l").press("mine Enter");
    let texts = [STACKS, PRIZES, LOCKS].map(|field| rig.forms().text(Entry::Field(field)));
    assert_eq!(texts, ["10 10", "", "SB=AA"]);
}

#[test]
fn with_one_prize_each_stack_is_worth_its_share_of_the_chips() {
    let mut rig = Rig::new();
    rig.press("Esc 9 l")
        .press("Three Enter Esc")
        .press("Esc v")
        .shows("33.33")
        .shows("26.67")
        .shows("40.00");
}
