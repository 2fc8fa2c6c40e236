use crate::tui::form::Entry;
use crate::tui::tests::Rig;

/// Six combos of aces and four of air, against a bluff-catcher.
fn nuts_or_air(board: &str) -> Rig {
    let mut rig = Rig::with(&["AA,54s", "QQ"], &[(Entry::BOARD, board)]);
    rig.press("Esc D");
    rig
}

#[test]
fn the_sizes_step_and_the_answer_follows() {
    let mut rig = nuts_or_air("Kd9s7d2cTh");
    rig.press("> >")
        .shows("Bet 100 into 100")
        .shows("MDF is 50%, and player 2 calls 50%");
    rig.shows("Value to bluffs 2.0 to 1");
    rig.press("< < <")
        .shows("Bet 50 into 100")
        .shows("A call needs 25%");
}

#[test]
fn a_tick_fixes_the_caller_and_the_bettor_adapts() {
    let mut rig = nuts_or_air("Kd9s7d2cTh");
    rig.press("Right Space");
    assert_eq!(rig.forms().text(Entry::CALLS), "#middle-pair");
    // Against a player who always calls, only the aces bet.
    rig.shows("with 60% of hands").shows("Fold equity 0%");
    rig.press("Space");
    assert_eq!(rig.forms().text(Entry::CALLS), "");
}

#[test]
fn a_bet_and_a_call_become_the_next_streets_ranges() {
    let mut rig = nuts_or_air("Kd9s7d2c");
    rig.press("Right Space").press("a");
    assert_eq!(rig.forms().text(Entry::Range(0)), "(AA,54s):turn(AA)");
    assert_eq!(rig.forms().text(Entry::BET_POT), "234");
    rig.press("Th").shows("into 234");
    rig.press("Esc a").shows("This is the last street");
}

#[test]
fn the_hand_at_the_cursor_shows_what_it_blocks() {
    let mut rig = Rig::with(
        &["AsQs,65s", "AA,QQ"],
        &[(Entry::BOARD, "Kd9s7d2c2h"), (Entry::CALLS, "AA")],
    );
    // The ace and the queen each take three of six combos.
    rig.press("Esc D m m m L L").shows("3 of 6  3 of 6");
}

#[test]
fn a_third_player_is_explained() {
    let mut rig = Rig::with(&["AA", "KK", "QQ"], &[]);
    rig.press("Esc D").shows("between two players");
}
