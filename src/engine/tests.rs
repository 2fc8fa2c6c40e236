//! Every method against a naive twin that tries each deal, and against each other.

use rustc_hash::FxHashMap;

use super::exact::plans;
use super::solve::enumerate;
use super::*;
use crate::cards::{Card, CardSet, subsets};
use crate::eval::naive;
use crate::game::Game;
use crate::hands::HandSet;
use crate::lanes::{Backend, RandomStream};

type Hands = Vec<(CardSet, f64)>;

#[derive(Clone, Debug)]
struct Case {
    game: Game,
    /// The seats, then the board.
    parts: Vec<Hands>,
    dead: CardSet,
}

fn control(threads: usize, backend: Backend) -> Control {
    Control {
        cancel: Cancel::new(),
        threads,
        backend,
    }
}

fn usual() -> Control {
    control(2, Backend::available()[0])
}

impl Case {
    /// A few weighted hands for each seat, from a deck so short that every deal can be tried. It has a legal deal.
    fn random(
        game: Game,
        seats: usize,
        board_cards: usize,
        spare: usize,
        stream: &mut RandomStream,
    ) -> Self {
        let hole = if game.is_stud() { 6 } else { game.hole_cards() };
        let mut deck: Vec<Card> = Card::all().collect();
        // Few suits make flushes common.
        stream.pick(&mut deck, 52);
        deck.sort_by_key(|card| card.suit().index() > 1 && card.index() % 3 > 0);
        deck.truncate(seats * game.hole_cards() + game.board_cards() + spare);
        stream.pick(&mut deck, seats * hole + board_cards);
        let (first, dead) = (deck.clone(), !deck.iter().copied().collect::<CardSet>());
        let mut part = |start: usize, cards: usize, others: usize| {
            let mut hands: Hands =
                vec![(first[start..start + cards].iter().copied().collect(), 1.0)];
            for _ in 0..stream.below(others + 1) {
                stream.pick(&mut deck, cards);
                let hand = (
                    deck[..cards].iter().copied().collect(),
                    [1.0, 0.25, 2.0][stream.below(3)],
                );
                hands.extend(hands.iter().all(|known| known.0 != hand.0).then_some(hand));
            }
            hands
        };
        let parts = (0..=seats).map(|seat| {
            part(
                seat * hole,
                if seat < seats { hole } else { board_cards },
                if seat < seats { 5 } else { 1 },
            )
        });
        Self {
            game,
            parts: parts.collect(),
            dead,
        }
    }

    fn table(&self) -> Table {
        let sets: Vec<HandSet> = self
            .parts
            .iter()
            .map(|hands| HandSet::listed(hands[0].0.len(), hands.iter().copied()))
            .collect();
        Table::new(
            self.game,
            &sets[..sets.len() - 1],
            &sets[sets.len() - 1],
            self.dead,
        )
    }

    /// By the first seat's hand: deals, weight, and each seat's six stats.
    fn by_brute_force(&self) -> FxHashMap<CardSet, Vec<f64>> {
        let mut deals: Vec<(Vec<CardSet>, CardSet, f64)> = vec![(Vec::new(), self.dead, 1.0)];
        for hands in &self.parts {
            let extend = |(held, used, weight): (Vec<CardSet>, CardSet, f64)| {
                hands
                    .iter()
                    .filter(move |hand| !hand.0.overlaps(used))
                    .map(move |hand| {
                        (
                            [&held[..], &[hand.0]].concat(),
                            used | hand.0,
                            weight * hand.1,
                        )
                    })
            };
            deals = deals.into_iter().flat_map(extend).collect();
        }
        let (seats, mut cells) = (self.parts.len() - 1, FxHashMap::default());
        for (start, used, weight) in deals {
            let mut endings = vec![(start.clone(), used)];
            for owner in 0..=seats {
                let size = if owner < seats {
                    self.game.hole_cards()
                } else {
                    self.game.board_cards()
                };
                let finish = |(held, used): (Vec<CardSet>, CardSet)| {
                    subsets(!used, size - held[owner].len())
                        .into_iter()
                        .map(move |more| {
                            let mut held = held.clone();
                            held[owner] |= more;
                            (held, used | more)
                        })
                };
                endings = endings.into_iter().flat_map(finish).collect();
            }
            let sums = cells
                .entry(start[0])
                .or_insert_with(|| vec![0.0; 2 + 6 * seats]);
            for (held, _) in endings {
                let stats = naive::showdown(self.game, &held[..seats], held[seats])
                    .into_iter()
                    .flat_map(|part| {
                        let (alone, shared) = (
                            |count: Option<usize>| count == Some(1),
                            |count: Option<usize>| count > Some(1),
                        );
                        let events = [
                            alone(part.main),
                            shared(part.main),
                            part.share == 1.0 && self.game.is_split(),
                            alone(part.low),
                            shared(part.low),
                        ];
                        [part.share].into_iter().chain(events.map(f64::from))
                    });
                sums.iter_mut()
                    .zip(
                        [1.0, weight]
                            .into_iter()
                            .chain(stats.map(|stat| stat * weight)),
                    )
                    .for_each(|(sum, more)| *sum += more);
            }
        }
        cells
    }
}

fn figures(tally: &Tally, seats: usize) -> Vec<f64> {
    let stats = (0..seats).flat_map(|seat| {
        let events = [
            Stat::Wins,
            Stat::Ties,
            Stat::Scoops,
            Stat::LowWins,
            Stat::LowTies,
        ]
        .map(|stat| tally.times(seat, stat));
        [tally.equity(seat) * tally.weight]
            .into_iter()
            .chain(events)
    });
    [tally.deals as f64, tally.weight]
        .into_iter()
        .chain(stats)
        .collect()
}

fn assert_close(got: &[f64], wanted: &[f64], case: &Case) {
    assert!(
        got.iter()
            .zip(wanted)
            .all(|(got, wanted)| (got - wanted).abs() <= 1e-9 * wanted.max(1.0)),
        "{got:?}\n{wanted:?}\n{case:?}"
    );
}

fn by_first_hand(drawn: &[CardSet]) -> CellKey {
    CellKey::Cards(drawn[0])
}

fn cases() -> impl Iterator<Item = Case> {
    let mut stream = RandomStream::new(11, 0);
    let shapes = Game::all().flat_map(|game| {
        [
            (game, 2, 0),
            (game, 3, 0),
            (game, 2, 3),
            (game, 3, 4),
            (game, 4, 5),
        ]
    });
    let shapes =
        shapes.chain((0..12).map(|round| (Game::Holdem, 2 + round % 4, [0, 3, 5][round % 3])));
    shapes.map(move |(game, seats, board)| {
        Case::random(
            game,
            seats,
            board.min(game.board_cards()),
            if board == 0 { 3 } else { 6 },
            &mut stream,
        )
    })
}

#[test]
fn every_exact_method_on_every_back_end_agrees_with_brute_force() {
    let mut most_methods = 0;
    for case in cases() {
        let (table, cells, seats) = (case.table(), case.by_brute_force(), case.parts.len() - 1);
        let whole: Vec<f64> = (0..2 + 6 * seats)
            .map(|index| cells.values().map(|cell| cell[index]).sum())
            .collect();
        for backend in Backend::available() {
            most_methods = most_methods.max(plans(&table, &[]).len());
            for plan in plans(&table, &[]) {
                assert_close(
                    &figures(
                        &enumerate(plan, &table, None, &control(1, backend), &mut |_| {})
                            .tallies
                            .whole,
                        seats,
                    ),
                    &whole,
                    &case,
                );
            }
        }
        for mut plan in plans(&table, &[0]) {
            // Cut into chunks, as a long run would be.
            plan.work = 37.0 * Control::CHUNK_WORK;
            let outcome = enumerate(
                plan,
                &table,
                Some(&Partition {
                    draws: vec![0],
                    key: &by_first_hand,
                }),
                &usual(),
                &mut |_| {},
            );
            assert_eq!(outcome.tallies.cells.len(), cells.len());
            outcome
                .tallies
                .cells_by_cards()
                .for_each(|(hand, cell)| assert_close(&figures(cell, seats), &cells[&hand], &case));
        }
    }
    assert_eq!(most_methods, 3);
}

#[test]
fn no_step_of_an_exact_method_is_too_long_to_cancel() {
    for (seats, board) in [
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
        let mut case = Case::random(Game::Holdem, seats, board, 6, &mut RandomStream::new(13, 0));
        let wide: Vec<_> = subsets(CardSet::DECK, 2)
            .into_iter()
            .step_by(5)
            .map(|hand| (hand, 1.0))
            .collect();
        case.parts[..seats].fill(wide);
        case.dead = CardSet::EMPTY;
        for keyed in [&[][..], &[0]] {
            let plan = plans(&case.table(), keyed).remove(0);
            assert!(
                plan.work / ((plan.build)().steps() as f64) < 5e7,
                "{seats} seats, {board} cards, {keyed:?}"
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
        let mut case = Case::random(game, seats, 0, 14, &mut stream);
        case.parts
            .iter_mut()
            .skip(1)
            .for_each(|hands| hands.truncate(1));
        case.parts[0].truncate(2);
        case.dead = case.dead.iter().take(1).collect();
        let table = case.table();
        let run = |plan| {
            figures(
                &enumerate(plan, &table, None, &usual(), &mut |_| {})
                    .tallies
                    .whole,
                seats,
            )
        };
        let results: Vec<Vec<f64>> = plans(&table, &[]).into_iter().map(run).collect();
        assert!(results.len() >= 2);
        results
            .iter()
            .for_each(|result| assert_close(result, &results[0], &case));
    }
}

fn sample(table: &Table, trials: u64, seed: u64, control: &Control) -> Tally {
    solve(
        table,
        None,
        Goal::Sampled(Stop::Trials(trials)),
        seed,
        control,
        &mut |_| {},
    )
    .unwrap()
    .tallies
    .whole
}

fn exact(table: &Table) -> Tally {
    solve(table, None, Goal::Exact, 0, &usual(), &mut |_| {})
        .unwrap()
        .tallies
        .whole
}

#[test]
fn sampling_agrees_with_counting_on_overlapping_weighted_ranges() {
    for case in cases() {
        let (table, trials) = (case.table(), 120_001);
        let (counted, sampled) = (exact(&table), sample(&table, trials, 5, &usual()));
        assert_eq!(sampled.deals, trials);
        for seat in 0..table.seats() {
            assert!(
                (sampled.equity(seat) - counted.equity(seat)).abs()
                    <= 4.5 * sampled.std_error(seat) + 1e-4,
                "{case:?}"
            );
            for stat in [
                Stat::Wins,
                Stat::Ties,
                Stat::Scoops,
                Stat::LowWins,
                Stat::LowTies,
            ] {
                assert!(
                    (sampled.rate(seat, stat) - counted.rate(seat, stat)).abs() < 0.025,
                    "{stat:?} {case:?}"
                );
            }
        }
    }
}

fn holdem_range(test: impl Fn(CardSet) -> f64) -> HandSet {
    HandSet::listed(
        2,
        subsets(CardSet::DECK, 2)
            .into_iter()
            .map(|hand| (hand, test(hand)))
            .filter(|hand| hand.1 > 0.0),
    )
}

fn on_a_flop(ranges: &[HandSet]) -> Table {
    Table::new(
        Game::Holdem,
        ranges,
        &HandSet::listed(3, [("Ks9s7d".parse().unwrap(), 1.0)]),
        CardSet::EMPTY,
    )
}

#[test]
fn the_95_percent_interval_covers_95_percent_of_the_time() {
    let high_cards = holdem_range(|hand| f64::from(hand.ranks() & 0x1ff == 0));
    let table = on_a_flop(&[high_cards.clone(), high_cards, HandSet::any(2)]);
    let truth = exact(&table).equity(0);
    let runs: Vec<Tally> = (0..1000)
        .map(|seed| sample(&table, 4000, seed, &control(1, Backend::available()[0])))
        .collect();
    assert!(
        runs[0].groups < runs[0].deals,
        "trials must share deals for this to test their correlation"
    );
    let covered = runs
        .iter()
        .filter(|run| (run.equity(0) - truth).abs() <= Z95 * run.std_error(0))
        .count();
    assert!((928..=972).contains(&covered), "{covered}");
}

#[test]
fn ranges_that_hardly_ever_fit_are_still_sampled_fairly() {
    // Nearly all of each range's weight is on hands with the ace of spades.
    let ace: CardSet = "As".parse().unwrap();
    let range = holdem_range(|hand| {
        if hand.ranks() & 0x1ff != 0 {
            0.0
        } else if hand.overlaps(ace) {
            1.0
        } else {
            1e-6
        }
    });
    let table = on_a_flop(&[
        range.clone(),
        range.clone(),
        range,
        holdem_range(|hand| f64::from(hand.ranks() & 0x1fe0 == 0)),
    ]);
    let outcome = solve(
        &table,
        None,
        Goal::Sampled(Stop::Trials(100_000)),
        3,
        &usual(),
        &mut |_| {},
    )
    .unwrap();
    let (sampled, counted) = (outcome.tallies.whole, exact(&table));
    assert!(outcome.acceptance < 1e-9);
    assert!(
        (0..4).all(|seat| (sampled.equity(seat) - counted.equity(seat)).abs()
            < 4.5 * sampled.std_error(seat))
    );
}

#[test]
fn equal_ranges_that_fight_over_the_aces_share_the_pot_equally() {
    // Nine hands in ten hold an ace, and four of the eight seats at most can have one.
    let is_played = |hand: &CardSet| hand.ranks() >> 12 == 1 || hand.by_index().is_multiple_of(23);
    let range = HandSet::listed(
        4,
        subsets(CardSet::DECK, 4)
            .into_iter()
            .filter(is_played)
            .map(|hand| (hand, 1.0)),
    );
    let table = Table::new(
        Game::Omaha,
        &vec![range; 8],
        &HandSet::any(0),
        CardSet::EMPTY,
    );
    let tally = sample(&table, 200_000, 1, &usual());
    let worth = tally.effective_groups() / tally.groups as f64;
    assert!(
        (0.25..0.99).contains(&worth),
        "deals must be weighted, and not by much: {worth}"
    );
    assert!(
        (0..8).all(|seat| (tally.equity(seat) - 0.125).abs() < 4.0 * tally.std_error(seat)),
        "{tally:?}"
    );
}

#[test]
fn a_seed_gives_one_answer_on_any_threads_and_back_end() {
    for case in cases().step_by(4) {
        let (table, goal) = (case.table(), Goal::Sampled(Stop::Precision(0.004)));
        let run = |control: &Control| {
            solve(&table, None, goal, 9, control, &mut |_| {})
                .unwrap()
                .tallies
        };
        let first = run(&control(1, Backend::available()[0]));
        assert!(Z95 * first.whole.worst_error() <= 0.004);
        Backend::available()
            .into_iter()
            .zip(2..)
            .for_each(|(backend, threads)| assert_eq!(run(&control(threads, backend)), first));
    }
}

#[test]
fn a_cancelled_run_returns_what_it_has() {
    let (table, control) = (on_a_flop(&[HandSet::any(2), HandSet::any(2)]), usual());
    let mut seen = Vec::new();
    let outcome = solve(
        &table,
        None,
        Goal::Sampled(Stop::Trials(1 << 39)),
        1,
        &control,
        &mut |outcome| {
            seen.push(outcome.tallies.whole.deals);
            (seen.len() == 5).then(|| control.cancel.cancel());
        },
    );
    assert!(!outcome.unwrap().complete && seen.is_sorted() && seen[0] <= 1200);
}
