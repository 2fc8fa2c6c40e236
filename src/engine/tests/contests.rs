//! Two boards and side pots, counted and sampled, against the naive twin.

use super::brute_force::{endings, legal_starts};
use super::spots::{SmallSpot, SpotSize, control, fastest_backend, holdem_range, on_a_flop};
use crate::cards::{CardSet, subsets};
use crate::engine::exact::{self, plan_by_contests, plans};
use crate::engine::{
    CellKey, Contest, DrawId, Goal, Owner, Partition, Rows, SidePot, Stat, Stop, Table, Tally, Z95,
    solve,
};
use crate::eval::naive;
use crate::game::Game;
use crate::lanes::{Backend, RandomStream};

#[derive(Debug)]
struct Case {
    spot: SmallSpot,
    /// Three or four of the spot's dead cards.
    second_board: Option<CardSet>,
    side_pots: Vec<SidePot>,
}

/// Each seat's mean share of each contest, and then of everything.
struct Truth {
    /// By pot, board and seat.
    parts: Vec<[Vec<f64>; 2]>,
    equities: Vec<f64>,
    /// How often it takes all of the main pot.
    scoops: Vec<f64>,
}

fn side_pot(fraction: f64, seats: &[usize]) -> SidePot {
    SidePot {
        fraction,
        seats: seats.to_vec(),
    }
}

/// Every game with side pots, and those with a board also with a second one and with both.
fn cases() -> Vec<Case> {
    let mut stream = RandomStream::new(20, 0);
    let mut cases = Vec::new();
    for game in Game::all() {
        for (on_second_board, has_side_pots) in [(0, true), (3, false), (4, true)] {
            if game.is_stud() && on_second_board > 0 {
                continue;
            }
            let size = SpotSize {
                game,
                seats: 4,
                board_cards: game.board_cards().min(4),
                spare_cards: 3,
            };
            let spot = SmallSpot::random(size, &mut stream);
            let mut unused = (spot.dead & game.deck().cards()).descending();
            stream.pick(&mut unused, on_second_board);

            let pots = [side_pot(0.5, &[0, 2, 3]), side_pot(0.3, &[0, 3])];
            cases.push(Case {
                spot,
                second_board: (on_second_board > 0)
                    .then(|| unused[..on_second_board].iter().copied().collect()),
                side_pots: pots.into_iter().filter(|_| has_side_pots).collect(),
            });
        }
    }
    cases
}

impl Case {
    fn table(&self) -> Table {
        let mut table = self.spot.table();
        if let Some(cards) = self.second_board {
            table.add_second_board(cards);
        }
        table.set_side_pots(self.side_pots.clone());
        table
    }

    fn truth(&self) -> Truth {
        let seats = self.spot.ranges.len();
        let in_side_pots: f64 = self.side_pots.iter().map(|pot| pot.fraction).sum();
        let mut pots = vec![side_pot(1.0 - in_side_pots, &Vec::from_iter(0..seats))];
        pots.extend(self.side_pots.clone());

        let zeros = vec![0.0; seats];
        let mut truth = Truth {
            parts: vec![[zeros.clone(), zeros.clone()]; pots.len()],
            equities: zeros.clone(),
            scoops: zeros,
        };
        let showdowns = self.showdowns();
        let all_weight: f64 = showdowns.iter().map(|showdown| showdown.weight).sum();
        for showdown in showdowns {
            let chance = showdown.weight / all_weight;
            let boards = showdown.boards.len() as f64;
            let mut of_main_pot = vec![0.0; seats];

            for (number, pot) in pots.iter().enumerate() {
                let hands: Vec<CardSet> =
                    pot.seats.iter().map(|&seat| showdown.hands[seat]).collect();
                for (board, &cards) in showdown.boards.iter().enumerate() {
                    let payouts = naive::showdown(self.spot.game, &hands, cards);
                    for (&seat, payout) in pot.seats.iter().zip(payouts) {
                        truth.parts[number][board][seat] += chance * payout.share;
                        truth.equities[seat] += chance * payout.share * pot.fraction / boards;
                        if number == 0 {
                            of_main_pot[seat] += payout.share / boards;
                        }
                    }
                }
            }
            for (scoops, share) in truth.scoops.iter_mut().zip(of_main_pot) {
                *scoops += chance * f64::from(share == 1.0);
            }
        }
        truth
    }

    fn showdowns(&self) -> Vec<RankedShowdown> {
        let seats = self.spot.ranges.len();
        let mut showdowns = Vec::new();
        for start in legal_starts(&self.spot) {
            for deal in endings(&self.spot, start) {
                let mut all_boards = vec![vec![deal.held[seats]]];
                if let Some(known) = self.second_board {
                    let rests = subsets(!deal.used, 5 - known.len()).into_iter();
                    all_boards = rests
                        .map(|rest| vec![deal.held[seats], known | rest])
                        .collect();
                }
                showdowns.extend(all_boards.into_iter().map(|boards| RankedShowdown {
                    hands: deal.held[..seats].to_vec(),
                    boards,
                    weight: deal.weight,
                }));
            }
        }
        showdowns
    }

    fn assert_close(&self, tally: &Tally, truth: &Truth, allowed: f64) {
        let table = self.table();
        let check = |found: f64, wanted: f64| {
            assert!(
                (found - wanted).abs() <= allowed,
                "{found} for {wanted} in {self:?}"
            );
        };
        for seat in 0..table.seats() {
            check(tally.equity(seat), truth.equities[seat]);
            for contest @ Contest { pot, board } in table.prizes().contests() {
                let found = tally.equity_in(table.prizes(), contest, seat);
                check(found, truth.parts[pot][board][seat]);
            }
            if self.second_board.is_some() {
                check(tally.rate(seat, Stat::Wins), truth.scoops[seat]);
            }
        }
    }
}

struct RankedShowdown {
    hands: Vec<CardSet>,
    boards: Vec<CardSet>,
    weight: f64,
}

fn run(table: &Table, goal: Goal, seed: u64, backend: Backend) -> Tally {
    let outcome = solve(table, None, goal, seed, &control(1, backend), &mut |_| {});
    outcome.unwrap().tallies.whole
}

#[test]
fn counting_and_sampling_agree_with_the_twin_in_every_game() {
    for case in cases() {
        let truth = case.truth();
        let table = case.table();
        for backend in Backend::available() {
            case.assert_close(&run(&table, Goal::Exact, 0, backend), &truth, 1e-10);
            let sampled = run(&table, Goal::Sampled(Stop::Trials(60_001)), 3, backend);
            case.assert_close(&sampled, &truth, 0.025);
        }
    }
}

/// Holds the cells of a count by contests to those of the walk. Only the first seat's sums are sure to
/// be in a cell that is keyed by its hand.
fn check_against_the_walk(table: &Table, keyed: &[DrawId]) -> bool {
    let by_cards = Partition {
        draws: keyed.to_vec(),
        takes_hand_totals: false,
        key: &|drawn| CellKey::Cards(drawn.iter().copied().collect()),
        rows: Rows::NONE,
    };
    let count = |plan, backend| {
        exact::run(plan, Some(&by_cards), &control(2, backend), &mut |_| {}).tallies
    };
    let [walk, ..] = exact::METHODS;
    let wanted = count(walk(table, keyed).unwrap(), fastest_backend());
    let seats = if keyed.contains(&DrawId::of_seat(0)) {
        1
    } else {
        table.seats()
    };
    for backend in Backend::available() {
        let Some(plan) = plan_by_contests(table, keyed) else {
            return false;
        };
        let found = count(plan, backend);
        assert_eq!(found.cells.len(), wanted.cells.len());
        let cells = found
            .cells
            .iter()
            .map(|(key, cell)| (cell, &wanted.cells[key]));
        for (found, wanted) in cells.chain([(&found.whole, &wanted.whole)]) {
            assert_eq!(found.deals, wanted.deals);
            assert!((found.weight / wanted.weight - 1.0).abs() < 1e-10);
            for seat in 0..seats {
                assert!(
                    (found.equity(seat) - wanted.equity(seat)).abs() < 1e-10,
                    "{table:?}"
                );
                for contest in table.prizes().contests() {
                    let [found, wanted] =
                        [found, wanted].map(|tally| tally.equity_in(table.prizes(), contest, seat));
                    assert!((found - wanted).abs() < 1e-10, "{contest:?} {table:?}");
                }
                if table.prizes().boards() == 1 {
                    assert!(
                        (found.rate(seat, Stat::Ties) - wanted.rate(seat, Stat::Ties)).abs()
                            < 1e-10
                    );
                }
            }
        }
    }
    true
}

#[test]
fn counting_by_contests_agrees_with_the_walk_in_each_cell() {
    let mut compared = 0;
    for case in cases().iter().filter(|case| !case.spot.game.is_stud()) {
        let mut table = case.table();
        compared += usize::from(check_against_the_walk(&table, &[]));
        compared += usize::from(check_against_the_walk(
            &table,
            &[DrawId::of_seat(0), table.board_draw()],
        ));
        let next_card = table.add_next_cards(Owner::BOARD, 1);
        compared += usize::from(check_against_the_walk(&table, &[next_card]));
    }
    assert!(compared >= 60, "{compared}");
}

#[test]
fn every_method_that_takes_a_short_stack_agrees_with_the_walk() {
    let mut stream = RandomStream::new(21, 0);
    let mut compared = 0;
    for (game, seats, board_cards) in [
        (Game::Holdem, 3, 0),
        (Game::Holdem, 3, 3),
        (Game::Holdem, 4, 4),
        (Game::Omaha8, 3, 0),
    ] {
        for short in 0..seats {
            let mut table = SmallSpot::random(
                SpotSize {
                    game,
                    seats,
                    board_cards,
                    spare_cards: 5,
                },
                &mut stream,
            )
            .table();
            table.set_side_pots(vec![side_pot(
                0.5,
                &Vec::from_iter((0..seats).filter(|&seat| seat != short)),
            )]);
            let count = |plan| {
                exact::run(plan, None, &control(1, fastest_backend()), &mut |_| {})
                    .tallies
                    .whole
            };
            let [walk, ..] = exact::METHODS;
            let wanted = count(walk(&table, &[]).unwrap());
            for plan in plans(&table.for_pot(1), &[]) {
                let found = count(plan);
                for seat in 0..seats {
                    let wanted =
                        wanted.equity_in(table.prizes(), Contest { pot: 1, board: 0 }, seat);
                    assert!((found.equity(seat) - wanted).abs() < 1e-10, "{table:?}");
                }
                compared += 1;
            }
        }
    }
    assert!(compared >= 20, "{compared}");
}

#[test]
fn a_hand_that_is_run_twice_is_counted_once() {
    let pairs =
        holdem_range(|hand| f64::from(hand.ranks().count_ones() == 1 && hand.ranks() > 1 << 9));
    let mut table = on_a_flop(&[pairs.clone(), pairs]);
    table.add_second_board("Ks9s7d".parse().unwrap());
    assert!(check_against_the_walk(&table, &[]));
}

#[test]
fn the_interval_of_all_the_chips_covers_95_percent_of_the_time() {
    let of_ranks = |letters: &'static str| {
        let has_rank = move |card: crate::Card| letters.contains(&card.rank().to_string());
        holdem_range(move |hand| f64::from(hand.iter().all(has_rank)))
    };
    let mut table = on_a_flop(&[of_ranks("A"), of_ranks("QJ"), of_ranks("T8")]);
    table.set_side_pots(vec![side_pot(0.6, &[1, 2])]);
    let truth = run(&table, Goal::Exact, 0, fastest_backend()).equity(1);

    let is_covered = |&seed: &u64| {
        let tally = run(
            &table,
            Goal::Sampled(Stop::Trials(4000)),
            seed,
            fastest_backend(),
        );
        (tally.equity(1) - truth).abs() <= Z95 * tally.std_error(1)
    };
    // That is 950, give or take three standard deviations.
    let covered = (0..1000).filter(is_covered).count();
    assert!((928..=972).contains(&covered), "{covered}");
}
