use crate::tui::form::Entry;
use crate::tui::tests::Rig;

#[test]
fn the_cursor_starts_again_each_time_that_the_view_opens() {
    let mut rig = Rig::with(&["AA", "KhQh"], &[(Entry::BOARD, "Ks9s7d4h")]);
    rig.press("Esc h").press("Right").shows("AKs: not in range");
    rig.press("c h").shows("AA: ");
}

#[test]
fn a_hand_that_is_there_in_some_suits_says_so() {
    let mut rig = Rig::with(&["AsAh,KK", "QQ"], &[(Entry::BOARD, "Ad9s7d4h2c")]);
    // The board has the ace of diamonds, which leaves three pairs of aces.
    rig.press("Esc h").shows("AA: 100% in 1 of 3 combos");
    rig.shows("AA 100");
    rig.press("Right Down")
        .shows("KK: 100%")
        .lacks("of 6 combos");
}

#[test]
fn the_list_starts_with_the_best_hand() {
    let mut rig = Rig::with(&["AsAh,9d9c", "KhKd"], &[(Entry::BOARD, "Ks9s9h4h2c")]);
    let screen = rig.press("Esc h L").screen();
    let mut rows = screen.lines().skip_while(|line| !line.contains("Of deals"));
    assert!(rows.nth(1).unwrap().contains("9d9c"), "{screen}");
}

#[test]
fn each_groups_text_is_the_range_of_just_its_hands() {
    use super::groups::{Grouping, groups};
    use crate::holding::Classifier;
    use crate::{Accuracy, Board, CardSet, Game, Range, Seat, Spot};

    let (game, board) = (Game::Omaha, "Js9s4d2c".parse::<CardSet>().unwrap());
    let range = |text: &str| Range::parse(text, game).unwrap();
    let on_board: Board = "Js9s4d2c".parse().unwrap();
    let spot = Spot::new(game)
        .board(&on_board)
        .player(range("T"))
        .player(range("AhAc3h3c"));
    let hands = spot.equity_by_hand(Seat(0), Accuracy::Exact).unwrap().hands;
    let classifier = Classifier {
        game,
        board,
        dead: CardSet::EMPTY,
    };
    for grouping in [
        Grouping::MadeHandAndDraw,
        Grouping::Pairs,
        Grouping::Suits,
        Grouping::Connectedness,
    ] {
        let groups = groups(&hands, grouping, Some(classifier));
        assert!(groups.len() >= 4, "{grouping:?}");
        for group in groups {
            let kept = range(&format!("T!Ah!Ac!3h!3c:({})", group.text))
                .on(&on_board)
                .unwrap();
            assert_eq!(kept.count(), group.combos as u64, "{}", group.text);
        }
    }
}

#[test]
fn omaha_hands_are_found_opened_and_kept() {
    let mut rig = Rig::with(
        &["AA", "KhKcQhQc"],
        &[(Entry::GAME, "omaha"), (Entry::BOARD, "Js9s4d2c")],
    );
    rig.press("Esc h").shows("overpair, nut flush draw");
    rig.press("i JJ Esc").shows("set").lacks("overpair");
    rig.press("+");
    assert_eq!(rig.range(0), "AA:turn(JJ)");
    // Two of four aces with two of four jacks, in a full deck.
    assert_eq!(rig.hands_in(0), 36);
}

#[test]
fn one_hand_is_shown_with_its_outs() {
    let mut rig = Rig::with(&["5s4s", "KhKd"], &[(Entry::BOARD, "Ks9s2dTc")]);
    // Nine spades, and the three other fives and fours.
    rig.press("Esc h")
        .shows("flush draw")
        .shows("15 outs")
        .shows("9 flush");
}
