//! Random hands against the rules as a dealer would check them, and lines as people type them.

use super::*;
use crate::cards::CardSet;
use crate::eval::HandValue;
use crate::game::Game;
use crate::lanes::RandomStream;

fn table(limit: Limit, stacks: &[f64]) -> Betting {
    let stakes = Stakes {
        limit,
        ante: Chips::ZERO,
    };
    Betting::new(stakes, stacks.iter().copied().map(Chips::from_units))
}

fn random_table(random: &mut RandomStream) -> Betting {
    let stakes = Stakes {
        limit: [Limit::No, Limit::Pot, Limit::Fixed][random.below(3)],
        ante: Chips::from_units(0.25 * random.below(2) as f64),
    };
    let players = 2 + random.below(9);
    let stacks = (0..players).map(|_| Chips::from_units(0.3 + 30.0 * random.fraction().powi(2)));
    Betting::new(stakes, stacks)
}

/// Checks a bet or a raise from the history of its street alone.
fn assert_is_allowed(hand: &Betting, position: Position, total: Chips) {
    let street = hand.street();
    let bet = hand.stakes.bet_on(street);
    let is_preflop = street == crate::game::Street::Preflop;
    let posted = |position, blind: Chips| {
        blind.min(
            hand.stack(position).at_start() - hand.stakes.ante.min(hand.stack(position).at_start()),
        )
    };
    let mut high = if is_preflop {
        posted(Position::big_blind(hand.players()), Chips::BIG_BLIND).max(posted(
            Position::small_blind(hand.players()),
            Chips::SMALL_BLIND,
        ))
    } else {
        Chips::ZERO
    };
    let (mut increase, mut full_bets, mut answered) = (bet, usize::from(is_preflop), None);
    for played in hand
        .history()
        .iter()
        .filter(|played| played.street == street)
    {
        if played.total > high {
            full_bets += usize::from(played.total - high >= increase);
            increase = increase.max(played.total - high);
            high = played.total;
        }
        if played.position == position {
            answered = Some(high);
        }
    }

    let stack = hand.stack(position);
    assert!(total > high && total <= stack.reach());
    assert!(total >= high + increase || total == stack.reach());
    assert!(answered.is_none_or(|then| high - then >= increase));
    match hand.stakes.limit {
        Limit::No => {}
        Limit::Pot => assert!(total - high <= (hand.pot() + high - stack.bet).max(increase)),
        Limit::Fixed => assert!(total <= high + bet && full_bets < 4),
    }
}

#[test]
fn random_hands_are_legal_and_keep_every_chip() {
    let mut random = RandomStream::new(3, 0);
    let mut side_pots = 0;
    for _ in 0..5000 {
        let mut hand = random_table(&mut random);
        let start = hand.clone();
        let all_chips: Chips = hand.stacks().iter().map(|stack| stack.at_start()).sum();

        while hand.stage() != Stage::HandOver {
            let Stage::ToAct(position) = hand.stage() else {
                let is_settled = |position| hand.to_call(position) == Chips::ZERO;
                assert!(hand.in_hand().all(is_settled));
                hand.start_next_street();
                continue;
            };
            let mut reread = start.clone();
            assert_eq!(
                read_line(&hand.line_to(position), &mut reread).unwrap(),
                position
            );
            assert_eq!(reread, hand);

            let raise = Move::RaiseTo(Chips::from_units(12.0 * random.fraction()));
            let wanted = [Move::Fold, Move::Call, Move::Call, raise][random.below(4)];
            let chosen = hand.nearest_legal(position, wanted);
            if let Move::RaiseTo(total) = chosen {
                assert_is_allowed(&hand, position, total);
            }
            let before = hand.clone();
            hand.play(position, chosen);
            assert_eq!(hand.before_action(hand.history().len() - 1), before);
        }

        // Few enough hands for ties, and two of them have a low.
        let hands = ["AsAh2d3d4c5c9h", "KsKhKd9c9dQsJs", "2s3s4h6c7dTsTh"]
            .map(|cards| HandValue::of(Game::Stud8, cards.parse().unwrap(), CardSet::EMPTY));
        let shown: Vec<HandValue> = hand
            .stacks()
            .iter()
            .map(|_| hands[random.below(3)])
            .collect();
        let mut stacks: Vec<Chips> = hand.stacks().iter().map(|stack| stack.behind).collect();
        for pot in hand.pots() {
            pot.award(|position| Some(shown[position.0]), &mut stacks);
        }
        assert_eq!(stacks.iter().copied().sum::<Chips>(), all_chips);
        for (end, stack) in stacks.iter().zip(hand.stacks()) {
            assert!(stack.behind >= Chips::ZERO);
            assert!(!stack.has_folded || *end == stack.behind);
        }
        side_pots += usize::from(hand.pots().len() > 2);
    }
    assert!(side_pots > 100);
}

#[test]
fn each_pot_is_for_those_who_put_in_that_much() {
    let mut hand = table(Limit::No, &[40.0, 100.0, 10.0]);
    let last = read_line("BTN allin, SB allin, BB ?", &mut hand).unwrap();
    hand.play(last, Move::Call);

    let pots: Vec<_> = hand
        .pots()
        .iter()
        .map(|pot| (pot.amount.in_units(), pot.contestants.len()))
        .collect();
    assert_eq!(pots, [(30.0, 3), (60.0, 2)]);
}

#[test]
fn lines_read_the_same_however_they_are_typed() {
    let plain = "CO raise 3, BTN call / CO bet 3.75, BTN raise 97, CO ?";
    for typed in [
        plain,
        "co opens 3x; Button: calls 3 | CO bets 50%, BTN shoves, CO?",
        "UTG folds, CO raises to 3bb, BU calls, SB fold, BB fold/CO bet 1/2 pot, BTN all-in, CO",
        "CO raise by 2,\nBTN call /\nCO bets half pot, BTN goes all in, CO to act",
    ] {
        let mut hand = table(Limit::No, &[100.0; 6]);
        let to_act = read_line(typed, &mut hand).unwrap();
        assert_eq!(hand.line_to(to_act), plain);
    }
}

#[test]
fn an_illegal_line_is_an_error_at_its_place() {
    let examples = [
        (
            Limit::No,
            "CO raise 3, BTN raise 4, CO ?",
            "BTN raise 4",
            "from 5 to 100",
        ),
        (
            Limit::Pot,
            "CO raise 4, BB ?",
            "CO raise 4",
            "from 2 to 3.5",
        ),
        (
            Limit::Fixed,
            "CO raise, BTN raise, SB raise, BB raise",
            "BB raise",
            "four bets",
        ),
        (Limit::No, "CO raise 3, BB check", "BB check", "2 to call"),
        (Limit::No, "CO raise 3, HJ ?", "HJ ?", "folded"),
        (
            Limit::No,
            "CO call, BB check / CO ?",
            "CO ?",
            "BB is to act before CO",
        ),
        (Limit::No, "CO raise 3, BB call, CO ?", "CO ?", "put a `/`"),
        (
            Limit::No,
            "CO call / BB bet 2 / BB ?",
            "/",
            "CO is still to act",
        ),
        (Limit::No, "BB ?", "BB ?", "hand is over"),
        (Limit::No, "MP ?", "MP ?", "UTG, HJ, CO, BTN, SB, BB"),
        (Limit::No, "CO raise, BB ?", "CO raise", "give a size"),
        (Limit::No, "CO raise 2,5 BB ?", "5 BB ?", "one of raise"),
        (Limit::No, "CO raise 3", "3", "`BTN ?`"),
    ];
    for (limit, line, place, message) in examples {
        let error = read_line(line, &mut table(limit, &[100.0; 6])).unwrap_err();
        assert_eq!(&line[error.span().unwrap()], place, "{line}");
        assert!(error.message().contains(message), "{line}: {error}");
    }
}

#[test]
fn a_short_all_in_does_not_reopen_the_betting() {
    let mut hand = table(Limit::No, &[4.0, 100.0, 100.0]);
    let error = read_line("BTN raise 3, SB allin, BB call, BTN raise 20", &mut hand).unwrap_err();
    assert!(error.message().contains("does not reopen"), "{error}");
}
