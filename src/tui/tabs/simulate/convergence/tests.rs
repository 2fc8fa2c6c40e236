use crate::cards::CardSet;
use crate::game::Game;
use crate::spot::{Accuracy, Range, Run, Seat, Spot};
use crate::tui::action::AppEvent;
use crate::tui::form::Entry;
use crate::tui::tests::Rig;

#[test]
fn the_deals_that_are_shown_are_the_trials_that_are_counted() {
    for (game, ranges) in [(Game::Holdem, ["AKs", "22+"]), (Game::Omaha, ["AA", "*"])] {
        let [first, second] = ranges.map(|text| Range::parse(text, game).unwrap());
        let spot = Spot::new(game).player(&first).player(&second);
        let [ten, twenty] = [10, 20].map(|trials| {
            spot.equity(Run::new(Accuracy::Trials(trials)).seed(3))
                .unwrap()
        });
        assert_eq!(ten.shown, twenty.shown[..10]);

        let mut pots = 0.0;
        for deal in &twenty.shown {
            assert!(first.weight_of(deal.hands[0]) > 0.0 && second.weight_of(deal.hands[1]) > 0.0);
            let strength = |hand: CardSet| game.evaluate(hand, deal.boards[0]).unwrap().strength();
            let share =
                f64::from(strength(deal.hands[0]).cmp(&strength(deal.hands[1])) as i8 + 1) / 2.0;
            assert_eq!(deal.shares, [share, 1.0 - share]);
            pots += share;
        }
        assert!((twenty.of(Seat(0)) - pots / 20.0).abs() < 1e-9);
    }
}

#[test]
fn a_play_doubles_its_trials_and_can_be_paused_stepped_and_ended() {
    let mut rig = Rig::with(&["AsAh", "KdKc"], &[(Entry::BOARD, "2c7d9h")]);
    // Two kings on the turn or the river, less the boards with an ace too: 83 of 990.
    rig.press("Esc T")
        .shows("After 10 trials")
        .shows("from the true 91.62%")
        .shows("Won by");
    rig.send([AppEvent::Tick]);
    rig.shows("After 20 trials");
    rig.press("T").send([AppEvent::Tick]);
    rig.shows("After 20 trials");
    rig.press("> > > <")
        .shows("After 100 trials")
        .lacks("Won by");
    rig.press("Esc").shows("Exhaustive");
}

#[test]
fn an_exact_spot_gives_the_pane_to_others_until_it_is_watched() {
    let mut rig = Rig::with(&["AA", "KK"], &[(Entry::BOARD, "2c7d9h")]);
    rig.resize(160, 45).press("Esc h").lacks("95% band");
    rig.press("c").shows("95% band");
}
