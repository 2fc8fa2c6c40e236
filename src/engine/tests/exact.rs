//! The exact methods.

use super::brute_force::{BruteForce, Figures};
use super::spots::{SmallSpot, SpotSize, control, extreme_spots, usual_control, varied_spots};
use crate::cards::{CardSet, subsets};
use crate::engine::exact::{Plan, plans, run};
use crate::engine::{CellKey, Control, DrawId, Partition};
use crate::game::Game;
use crate::lanes::{Backend, RandomStream};

fn figures_of(plan: Plan, control: &Control) -> Figures {
    Figures::of(&run(plan, None, control, &mut |_| {}).tallies.whole)
}

#[test]
fn every_exact_method_on_every_back_end_agrees_with_brute_force() {
    let mut most_methods = 0;
    for spot in varied_spots().into_iter().chain(extreme_spots()) {
        let table = spot.table();
        let wanted = BruteForce::of(&spot);

        for backend in Backend::available() {
            let plans = plans(&table, &[]);
            most_methods = most_methods.max(plans.len());
            for plan in plans {
                figures_of(plan, &control(1, backend)).assert_close_to(&wanted.whole, &spot);
            }
        }

        let by_first_hand = Partition {
            draws: vec![DrawId::of_seat(0)],
            key: &|drawn| CellKey::Cards(drawn[0]),
        };
        for mut plan in plans(&table, &by_first_hand.draws) {
            // This cuts it into chunks, as a long run would be.
            plan.work = 37.0 * Control::CHUNK_WORK;
            let tallies = run(plan, Some(&by_first_hand), &usual_control(), &mut |_| {}).tallies;
            assert_eq!(tallies.cells.len(), wanted.by_first_hand.len());
            for (hand, cell) in tallies.cells_by_cards() {
                Figures::of(cell).assert_close_to(&wanted.by_first_hand[&hand], &spot);
            }
        }
    }
    assert_eq!(most_methods, 3, "some spot must try every method");
}

#[test]
fn no_step_of_an_exact_method_is_too_long_to_cancel() {
    const MOST_NANOSECONDS: f64 = 5e7;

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
            let step_work = work / plan.build().steps() as f64;
            assert!(
                step_work < MOST_NANOSECONDS,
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
