//! The exact methods.

use super::brute_force::{BruteForce, Figures};
use super::spots::{
    SmallSpot, SpotSize, control, extreme_spots, holdem_range, on_a_flop, short_stud_spots,
    usual_control, varied_spots,
};
use super::wide_spots::wide_spots;
use crate::cards::{Card, CardSet, choose, subsets};
use crate::engine::cells::Tallies;
use crate::engine::exact::{METHODS, Plan, Route, feasible_plan, plans, run};
use crate::engine::known::KnownHands;
use crate::engine::{
    CellKey, Control, DrawId, Goal, Outcome, Owner, Partition, Rows, Table, Tally,
    solve_with_preview,
};
use crate::game::Game;
use crate::hands::HandSet;
use crate::lanes::{Backend, RandomStream};

fn figures_of(plan: Plan, control: &Control) -> Figures {
    Figures::of(&run(plan, None, control, &mut |_| {}).tallies.whole)
}

/// Runs a plan in many chunks, as a long run would be.
fn cells_of(mut plan: Plan, partition: &Partition, control: &Control) -> Tallies {
    plan.work = 37.0 * Control::CHUNK_WORK;
    run(plan, Some(partition), control, &mut |_| {}).tallies
}

/// Holds each method that takes the spot to the naive twin, and returns which of them took it.
fn check_against_brute_force(spot: &SmallSpot) -> [bool; METHODS.len()] {
    let table = spot.table();
    let wanted = BruteForce::of(spot);

    for backend in Backend::available() {
        for plan in plans(&table, &[]) {
            figures_of(plan, &control(1, backend)).assert_close_to(&wanted.whole, spot);
        }
    }

    let by_first_hand = Partition {
        draws: vec![DrawId::of_seat(0)],
        takes_hand_totals: false,
        rows: Rows::NONE,
        key: &|drawn| CellKey::Cards(drawn[0]),
    };
    for plan in plans(&table, &by_first_hand.draws) {
        let tallies = cells_of(plan, &by_first_hand, &usual_control());
        Figures::of(&tallies.whole).assert_close_to(&wanted.whole, spot);
        assert_eq!(tallies.cells.len(), wanted.by_first_hand.len());
        for (hand, cell) in tallies.cells_by_cards() {
            let wanted = wanted.by_first_hand[&hand].of_seat(0);
            Figures::of(cell).of_seat(0).assert_close_to(&wanted, spot);
        }
    }
    METHODS.map(|method| method(&table, &[]).is_some())
}

#[test]
fn every_exact_method_on_every_back_end_agrees_with_brute_force() {
    let mut was_tried = [false; METHODS.len()];
    for spot in varied_spots()
        .into_iter()
        .chain(extreme_spots())
        .chain(known_spots(3))
    {
        for (was_tried, took_it) in was_tried.iter_mut().zip(check_against_brute_force(&spot)) {
            *was_tried |= took_it;
        }
    }
    assert_eq!(was_tried, [true; METHODS.len()]);
}

#[test]
fn stud_with_a_shared_seventh_card_agrees_with_brute_force() {
    for spot in short_stud_spots() {
        assert_eq!(spot.table().full_deal().board_cards, 1);
        check_against_brute_force(&spot);
    }
}

#[test]
fn wide_ranges_that_overlap_agree_with_brute_force() {
    let mut max_symmetries = 0;
    for spot in wide_spots() {
        let methods = check_against_brute_force(&spot);
        let tried = methods.into_iter().filter(|&took_it| took_it).count();
        assert!(tried >= 2, "only the walk takes {spot:?}");
        max_symmetries = max_symmetries.max(spot.table().symmetries().len());
    }
    assert!(max_symmetries >= 6);
}

/// Holds the cells of every method, on every back end, to those of the plain walk.
/// With a `keyed_seat`, only its sums are compared. Returns how many methods were compared.
fn check_cells_against_the_walk(
    table: &Table,
    partition: &Partition,
    keyed_seat: Option<usize>,
    spot: &SmallSpot,
) -> usize {
    let figures = |cell: &Tally| match keyed_seat {
        Some(seat) => Figures::of(cell).of_seat(seat),
        None => Figures::of(cell),
    };
    let [walk, others @ ..] = METHODS;
    let walked = walk(table, &partition.draws).expect("the walk takes any small spot");
    let wanted = cells_of(walked, partition, &usual_control());

    let mut compared = 0;
    for method in others
        .into_iter()
        .filter(|method| method(table, &partition.draws).is_some())
    {
        compared += 1;
        for backend in Backend::available() {
            let plan = method(table, &partition.draws).unwrap();
            let tallies = cells_of(plan, partition, &control(2, backend));
            Figures::of(&tallies.whole).assert_close_to(&Figures::of(&wanted.whole), spot);
            assert_eq!(tallies.cells.len(), wanted.cells.len(), "{spot:?}");
            for (key, cell) in &tallies.cells {
                figures(cell).assert_close_to(&figures(&wanted.cells[key]), spot);
            }
        }
    }
    compared
}

#[test]
fn the_cells_of_each_next_card_agree_with_the_walk() {
    let mut spots_compared = 0;
    for spot in wide_spots() {
        let mut table = spot.table();
        let last_seat = table.seats() - 1;
        let recipient = if spot.game.is_stud() {
            Owner::seat(last_seat)
        } else if table.draw(table.board_draw()).cards() < spot.game.board_cards() {
            Owner::BOARD
        } else {
            continue;
        };
        let next_card = table.add_next_cards(recipient, 1);

        let by_card = Partition {
            draws: vec![next_card],
            takes_hand_totals: false,
            rows: Rows::NONE,
            key: &|drawn| CellKey::Cards(drawn[0]),
        };
        let methods = check_cells_against_the_walk(&table, &by_card, None, &spot);
        assert!(methods > 0, "only the walk takes {spot:?}");

        let by_hand_and_card = Partition {
            draws: vec![table.board_draw(), DrawId::of_seat(last_seat), next_card],
            takes_hand_totals: false,
            rows: Rows::NONE,
            key: &|drawn| CellKey::HandAndBoard(drawn[1], drawn[0] | drawn[2]),
        };
        let methods =
            check_cells_against_the_walk(&table, &by_hand_and_card, Some(last_seat), &spot);
        assert!(methods > 0, "only the walk takes {spot:?}");
        spots_compared += 1;
    }
    assert!(spots_compared >= 5);
}

#[test]
fn a_watched_count_shows_estimates_until_it_ends() {
    let ranges = [
        holdem_range(|_| 1.0),
        holdem_range(|_| 1.0),
        holdem_range(|_| 1.0),
    ];
    let table = on_a_flop(&ranges);

    let mut trials_shown = Vec::new();
    let mut watch = |so_far: &Outcome| {
        let whole = &so_far.tallies.whole;
        assert!(so_far.is_preview && !so_far.exact);
        assert!((whole.equity(0) - 1.0 / 3.0).abs() < 5.0 * whole.std_error(0));
        trials_shown.push(whole.deals);
    };
    let outcome =
        solve_with_preview(&table, None, Goal::Exact, 1, &usual_control(), &mut watch).unwrap();

    assert!(trials_shown[0] < trials_shown[trials_shown.len() - 1]);
    assert!(outcome.exact && outcome.complete && !outcome.is_preview);
    let deals = choose(49, 2) * choose(47, 2) * choose(45, 2) * choose(43, 2);
    assert_eq!(outcome.tallies.whole.deals, deals);
    assert!((outcome.tallies.whole.equity(0) - 1.0 / 3.0).abs() < 1e-12);

    let stopped = usual_control();
    let mut stop = |_: &Outcome| stopped.cancel.cancel();
    let outcome = solve_with_preview(&table, None, Goal::Exact, 1, &stopped, &mut stop).unwrap();
    assert!(outcome.is_preview && !outcome.complete && outcome.tallies.whole.deals > 0);
}

#[test]
fn no_step_of_an_exact_method_is_too_long_to_cancel() {
    const MAX_NANOSECONDS: f64 = 5e7;

    let every_fifth_hand = subsets(CardSet::DECK, 2).into_iter().step_by(5);
    let wide_range: Vec<_> = every_fifth_hand.map(|hand| (hand, 1.0)).collect();
    for (seats, board_cards) in [
        (2, 5),
        (3, 5),
        (4, 5),
        (5, 5),
        (6, 5),
        (4, 3),
        (2, 0),
        (3, 0),
        (4, 0),
    ] {
        let size = SpotSize {
            game: Game::Holdem,
            seats,
            board_cards,
            spare_cards: 6,
        };
        let mut spot = SmallSpot::random(size, &mut RandomStream::new(13, 0));
        spot.ranges.fill(wide_range.clone());
        spot.dead = CardSet::EMPTY;

        for keyed in [&[][..], &[DrawId::of_seat(0)]] {
            let plan = plans(&spot.table(), keyed).remove(0);
            let work = plan.work;
            let Route::Steps(build) = plan.route else {
                panic!("one pot is counted in steps")
            };
            let step_work = work / build().steps() as f64;
            assert!(
                step_work < MAX_NANOSECONDS,
                "{seats} seats, {board_cards} cards, {keyed:?}"
            );
        }
    }
}

#[test]
fn the_methods_agree_before_the_flop_in_a_full_deck() {
    let mut stream = RandomStream::new(12, 0);
    for (game, seats) in [
        (Game::Holdem, 2),
        (Game::Holdem, 3),
        (Game::Omaha, 2),
        (Game::Omaha58, 3),
    ] {
        let size = SpotSize {
            game,
            seats,
            board_cards: 0,
            spare_cards: 14,
        };
        let mut spot = SmallSpot::random(size, &mut stream);
        spot.ranges[0].truncate(2);
        for range in &mut spot.ranges[1..] {
            range.truncate(1);
        }
        spot.dead = spot.dead.iter().take(1).collect();

        let plans = plans(&spot.table(), &[]).into_iter();
        let results: Vec<Figures> = plans
            .map(|plan| figures_of(plan, &usual_control()))
            .collect();
        assert!(results.len() >= 2);
        for result in &results[1..] {
            result.assert_close_to(&results[0], &spot);
        }
    }
}

#[test]
fn one_hand_against_a_range_agrees_with_the_walk_on_any_flop() {
    let mut stream = RandomStream::new(29, 0);
    let range = holdem_range(|hand| [0.0, 1.0, 0.3][(hand.by_index() % 7 % 3) as usize]);
    for round in 0..60 {
        // Two suits alone make every kind of flush common.
        let mut deck = CardSet::DECK.descending();
        deck.retain(|card| round % 2 == 0 || card.suit().index() < 2);
        stream.pick(&mut deck, 6);
        let one = |cards: &[Card]| HandSet::listed(cards.len(), [(cards.into(), 1.0)]);
        let mut ranges = [one(&deck[..2]), range.clone()];
        ranges.rotate_left(round % 3 % 2);
        let table = Table::new(
            Game::Holdem,
            &ranges,
            &one(&deck[2..5]),
            CardSet::of(deck[5]),
        );

        let [walk, ..] = METHODS;
        let wanted = figures_of(walk(&table, &[]).unwrap(), &usual_control());
        for backend in Backend::available() {
            let plan = feasible_plan(&table, &[]).unwrap();
            assert!(plan.work < 1e5, "it must be the small job's own method");
            figures_of(plan, &control(1, backend)).assert_close_to(&wanted, &deck[..6].to_vec());
        }
    }
}

/// In each game with a board, spots whose first seats have one hand each, on one board.
fn known_spots(board_cards: usize) -> Vec<SmallSpot> {
    let mut stream = RandomStream::new(14, board_cards as u64);
    let mut spots = Vec::new();
    for game in Game::all().filter(|game| !game.is_stud()) {
        for (seats, known) in [(2, 2), (3, 3), (2, 1)] {
            let mut spot = SmallSpot::random(
                SpotSize {
                    game,
                    seats,
                    board_cards,
                    spare_cards: 7,
                },
                &mut stream,
            );
            for hands in spot.ranges[..known].iter_mut().chain([&mut spot.boards]) {
                *hands = vec![(hands[0].0, 1.0)];
            }
            spots.push(spot);
        }
    }
    spots
}

#[test]
fn known_hands_agree_with_brute_force_on_every_street() {
    let mut spots: Vec<SmallSpot> = [0, 3, 4, 5].into_iter().flat_map(known_spots).collect();
    spots.retain(|spot| spot.ranges.iter().all(|range| range.len() == 1));
    assert!(spots.len() >= 80);

    for spot in spots {
        let hands: Vec<CardSet> = spot.ranges.iter().map(|range| range[0].0).collect();
        let (board, _) = spot.boards[0];
        let deck = spot.table().live_cards() - board - hands.iter().copied().collect();
        let known = KnownHands {
            game: spot.game,
            hands: &hands,
            board,
            deck,
        };
        let wanted = BruteForce::of(&spot).whole;
        for backend in Backend::available() {
            let mut tally = known.tally(backend);
            tally.reweigh(spot.ranges.iter().map(|range| range[0].1).product());
            Figures::of(&tally).assert_close_to(&wanted, &spot);
        }
    }
}
