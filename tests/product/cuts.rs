//! `hands --above` keeps the right hands, however few trials the run itself had.

use std::collections::BTreeSet;

use flopwise::findings::HandEquities;
use flopwise::{Calculator, Cancel, CardSet, Command, Findings, Game, Report, Request};

fn equities(report: Report) -> HandEquities {
    match report.findings {
        Findings::Hands(equities) => equities,
        other => panic!("{other:?}"),
    }
}

fn run(request: &Request) -> HandEquities {
    equities(Calculator::new().run(request).unwrap())
}

fn hands_of(text: &str, game: Game) -> BTreeSet<CardSet> {
    let mut hands = BTreeSet::new();
    Calculator::new()
        .range(text, game)
        .unwrap()
        .for_each(|cards, _| {
            hands.insert(cards.iter().copied().collect());
        });
    hands
}

#[test]
fn a_thin_sample_keeps_the_hands_that_counting_keeps() {
    // No suits can be swapped here, so each hand has its own row. Every `Ac` is blocked.
    let mut request = Request::new(Command::Hands, ["JT9,QQ7,AA2", "AcKdQh*"]);
    request.game = Some(Game::Omaha);
    request.board = "Ks9s7d".to_owned();

    let mut counted = request.clone();
    counted.exact = true;
    let truth = run(&counted).hands;

    request.trials = Some(2000);
    request.seed = Some(3);
    request.above = Some(50.0);
    let sampled = run(&request);
    assert!(
        sampled.hands.len() < truth.len() / 2,
        "most hands must not have been dealt"
    );

    let kept = hands_of(&sampled.kept.unwrap(), Game::Omaha);
    let mut dealable_and_kept = 0;
    for hand in truth {
        let is_kept = kept.contains(&hand.hand.parse().unwrap());
        dealable_and_kept += usize::from(is_kept);
        let is_clear = (hand.equity - 0.5).abs() > 0.005;
        assert!(!is_clear || is_kept == (hand.equity > 0.5), "{hand:?}");
    }
    assert_eq!(dealable_and_kept, kept.len());
}

#[test]
fn the_kept_share_goes_by_weight() {
    // Six combos of aces win, and six of deuces at half weight lose.
    let mut request = Request::new(Command::Hands, ["AA,22:0.5", "QQ"]);
    request.board = "Ks9s7d4h3c".to_owned();
    request.above = Some(50.0);
    let found = run(&request);
    assert_eq!(found.kept.as_deref(), Some("AA"));
    assert_eq!(found.kept_share, Some(6.0 / 9.0));
}

#[test]
fn a_stopped_run_writes_no_range() {
    let mut request = Request::new(Command::Hands, ["TT+", "random", "random"]);
    request.trials = Some(1_000_000_000_000);
    request.above = Some(50.0);

    let cancel = Cancel::new();
    let report = Calculator::new()
        .run_with(&request, &cancel, |_| cancel.cancel())
        .unwrap();
    assert!(
        report
            .notices
            .iter()
            .any(|notice| notice.contains("no range is written"))
    );
    assert_eq!(equities(report).kept, None);
}

#[test]
fn razz_hands_are_listed_by_their_ranks() {
    let mut request = Request::new(Command::Hands, ["A23,A24", "7d6c5h"]);
    request.game = Some(Game::Razz);
    request.trials = Some(100_000);
    request.seed = Some(1);

    let rows = run(&request).hands;
    let listed: BTreeSet<_> = rows
        .iter()
        .map(|row| (row.hand.as_str(), row.combos))
        .collect();
    assert_eq!(listed, BTreeSet::from([("A23", 64), ("A24", 64)]));
}
