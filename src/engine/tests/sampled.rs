//! Sampling: it is fair, its error is the true one, and a seed repeats.

use strum::VariantArray;

use super::spots::{
    control, extreme_spots, fastest_backend, holdem_range, on_a_flop, short_stud_spots,
    usual_control, varied_spots,
};
use crate::cards::SuitMap;
use crate::cards::{CardSet, Rank, subsets};
use crate::engine::{
    CellKey, Control, DrawId, Goal, Outcome, Partition, Precision, Rows, Stat, Stop, Table, Tally,
    Z95, solve,
};
use crate::game::Game;
use crate::hands::HandSet;
use crate::lanes::Backend;

fn sample(table: &Table, stop: Stop, seed: u64, control: &Control) -> Outcome {
    solve(table, None, Goal::Sampled(stop), seed, control, &mut |_| {}).unwrap()
}

fn count(table: &Table) -> Tally {
    let outcome = solve(table, None, Goal::Exact, 0, &usual_control(), &mut |_| {});
    outcome.unwrap().tallies.whole
}

fn has_only_ranks(hand: CardSet, letters: &str) -> bool {
    hand.iter()
        .all(|card| letters.contains(&card.rank().to_string()))
}

fn miss(sampled: &Tally, seat: usize, truth: f64) -> f64 {
    (sampled.equity(seat) - truth).abs()
}

#[test]
fn sampling_agrees_with_counting_on_overlapping_weighted_ranges() {
    // The odd trial leaves a last batch that fills one lane.
    const TRIALS: u64 = 120_001;

    for spot in varied_spots().into_iter().chain(short_stud_spots()) {
        let table = spot.table();
        let counted = count(&table);
        let sampled = sample(&table, Stop::Trials(TRIALS), 5, &usual_control())
            .tallies
            .whole;
        assert_eq!(sampled.deals, TRIALS);

        for seat in 0..table.seats() {
            let allowed = 4.5 * sampled.std_error(seat) + 1e-4;
            assert!(
                miss(&sampled, seat, counted.equity(seat)) <= allowed,
                "{spot:?}"
            );
            for &stat in Stat::VARIANTS.iter().filter(|&&stat| stat != Stat::Share) {
                let difference = sampled.rate(seat, stat) - counted.rate(seat, stat);
                assert!(difference.abs() < 0.025, "{stat:?} {spot:?}");
            }
        }
    }
}

#[test]
fn the_95_percent_interval_covers_95_percent_of_the_time() {
    let high_cards = holdem_range(|hand| f64::from(has_only_ranks(hand, "AKQJ")));
    let table = on_a_flop(&[high_cards.clone(), high_cards, HandSet::any(2)]);
    let truth = count(&table).equity(0);

    let one_thread = control(1, fastest_backend());
    let mut covered = 0;
    for seed in 0..1000 {
        let run = sample(&table, Stop::Trials(4000), seed, &one_thread)
            .tallies
            .whole;
        assert!(
            run.groups < run.deals,
            "trials must share deals for this to test their correlation"
        );
        if miss(&run, 0, truth) <= Z95 * run.std_error(0) {
            covered += 1;
        }
    }
    // That is 950, give or take three standard deviations.
    assert!((928..=972).contains(&covered), "{covered}");
}

#[test]
fn ranges_that_hardly_ever_fit_are_still_sampled_fairly() {
    // Nearly all of this range's weight is on hands with the ace of spades.
    let ace: CardSet = "As".parse().unwrap();
    let greedy = holdem_range(
        |hand| match (has_only_ranks(hand, "AKQJ"), hand.overlaps(ace)) {
            (false, _) => 0.0,
            (true, true) => 1.0,
            (true, false) => 1e-6,
        },
    );
    let low_cards = holdem_range(|hand| f64::from(has_only_ranks(hand, "23456")));
    let table = on_a_flop(&[greedy.clone(), greedy.clone(), greedy, low_cards]);

    let outcome = sample(&table, Stop::Trials(100_000), 3, &usual_control());
    assert!(outcome.acceptance < 1e-9);
    let sampled = outcome.tallies.whole;
    let counted = count(&table);
    for seat in 0..table.seats() {
        assert!(miss(&sampled, seat, counted.equity(seat)) < 4.5 * sampled.std_error(seat));
    }
}

#[test]
fn equal_ranges_that_fight_over_the_aces_share_the_pot_equally() {
    const SEATS: usize = 8;

    // Nine hands in ten hold an ace, and four of the eight seats at most can have one.
    let is_played = |hand: &CardSet| {
        hand.overlaps(CardSet::of_rank(Rank::ACE)) || hand.by_index().is_multiple_of(23)
    };
    let hands = subsets(CardSet::DECK, 4).into_iter().filter(is_played);
    let range = HandSet::listed(4, hands.map(|hand| (hand, 1.0)));
    let table = Table::new(
        Game::Omaha,
        &vec![range; SEATS],
        &HandSet::any(0),
        CardSet::EMPTY,
    );

    let tally = sample(&table, Stop::Trials(200_000), 1, &usual_control())
        .tallies
        .whole;
    let evenness = tally.effective_groups() / tally.groups as f64;
    assert!(
        (0.25..0.99).contains(&evenness),
        "deals must be weighted, and not by much: {evenness}"
    );
    for seat in 0..SEATS {
        assert!(
            miss(&tally, seat, 1.0 / SEATS as f64) < 4.0 * tally.std_error(seat),
            "{tally:?}"
        );
    }
}

#[test]
fn a_seed_gives_one_answer_on_any_threads_and_back_end() {
    const PRECISION: f64 = 0.004;

    for spot in varied_spots().into_iter().step_by(4) {
        let table = spot.table();
        let run = |control: &Control| {
            sample(
                &table,
                Stop::Precision(Precision::of(PRECISION)),
                9,
                control,
            )
            .tallies
        };

        let first = run(&control(1, fastest_backend()));
        assert!(Z95 * first.whole.worst_error() <= PRECISION);
        for (backend, threads) in Backend::available().into_iter().zip(2..) {
            assert_eq!(run(&control(threads, backend)), first);
        }
    }
}

#[test]
fn a_cancelled_run_returns_what_it_has() {
    let table = on_a_flop(&[HandSet::any(2), HandSet::any(2)]);
    let control = usual_control();
    let endless = Goal::Sampled(Stop::Trials(1 << 39));

    let mut trials_seen = Vec::new();
    let outcome = solve(&table, None, endless, 1, &control, &mut |outcome| {
        trials_seen.push(outcome.tallies.whole.deals);
        if trials_seen.len() == 5 {
            control.cancel.cancel();
        }
    });

    assert!(!outcome.unwrap().complete);
    assert!(trials_seen.is_sorted());
    assert!(trials_seen[0] <= 1200, "the first figure must come early");
}

#[test]
fn sampling_agrees_with_counting_under_extreme_weights() {
    for spot in extreme_spots() {
        let table = spot.table();
        let counted = count(&table);
        let sampled = sample(&table, Stop::Trials(20_000), 5, &usual_control())
            .tallies
            .whole;
        for seat in 0..table.seats() {
            let allowed = 4.5 * sampled.std_error(seat);
            assert!(
                miss(&sampled, seat, counted.equity(seat)) <= allowed,
                "{spot:?}"
            );
        }
    }
}

/// Of so many seeded runs, the share whose 95% interval for the seat holds the truth.
fn coverage(table: &Table, seat: usize, truth: f64, stop: Stop, runs: u64) -> f64 {
    let covers = |&seed: &u64| {
        let run = sample(table, stop, seed, &usual_control()).tallies.whole;
        miss(&run, seat, truth) <= Z95 * run.std_error(seat)
    };
    (0..runs).filter(covers).count() as f64 / runs as f64
}

fn cards(text: &str) -> CardSet {
    text.parse().unwrap()
}

fn holdem_table(ranges: &[HandSet], board: &str) -> Table {
    let board = cards(board);
    Table::new(
        Game::Holdem,
        ranges,
        &HandSet::listed(board.len(), [(board, 1.0)]),
        CardSet::EMPTY,
    )
}

#[test]
fn intervals_hold_when_heavy_hands_clash() {
    let aces_or = |aces: &str, pairs: &str, light_weight: f64| {
        holdem_range(|hand| {
            let is_a_pair = hand.ranks().count_ones() == 1;
            if hand == cards(aces) {
                1.0
            } else {
                light_weight * f64::from(is_a_pair && has_only_ranks(hand, pairs))
            }
        })
    };
    for light_weight in [1e-6, 1e-4] {
        let ranges = [
            aces_or("AsAh", "KQ", light_weight),
            aces_or("AsAd", "JT", light_weight),
            aces_or("AhAd", "98", light_weight),
        ];
        let table = holdem_table(&ranges, "2c7d9h");
        let truth = count(&table).equity(1);
        assert!((truth - 0.2368).abs() < 0.001, "{truth}");

        // Of 100 runs, 95 should hold it, and fewer than 88 do so once in 700 times.
        let covered = coverage(&table, 1, truth, Stop::Trials(20_000), 100);
        assert!(covered >= 0.88, "{covered} at a weight of {light_weight}");
    }
}

#[test]
fn intervals_hold_near_a_certain_result() {
    let kings = HandSet::listed(2, [(cards("KsKh"), 1.0)]);
    let queens_or_aces = HandSet::listed(2, [(cards("QdQc"), 1.0), (cards("AsAh"), 1e-4)]);
    let table = holdem_table(&[kings, queens_or_aces], "Kd7c2hAd3s");
    // The kings lose just when they meet the aces.
    let truth = 1.0 / 1.0001;

    for stop in [
        Stop::Precision(Precision::of(0.000_05)),
        Stop::Trials(10_000),
        Stop::Trials(45_000),
    ] {
        let covered = coverage(&table, 0, truth, stop, 300);
        assert!(covered >= 0.93, "{covered} for {stop:?}");
    }
}

/// The pairs of these ranks, and their suited hands at half the weight.
fn pairs_and_suited(letters: &str) -> HandSet {
    holdem_range(|hand| {
        let is_a_pair = hand.ranks().count_ones() == 1;
        let is_suited = hand.suits().iter().any(|ranks| ranks.count_ones() == 2);
        match has_only_ranks(hand, letters) {
            true if is_a_pair => 1.0,
            true if is_suited => 0.5,
            _ => 0.0,
        }
    })
}

fn counted_equities(table: &Table) -> Vec<f64> {
    let counted = count(table);
    (0..table.seats())
        .map(|seat| counted.equity(seat))
        .collect()
}

/// Each seat's miss of its true equity, in standard errors, for each of so many seeds.
fn misses_in_errors(table: &Table, truths: &[f64], trials: u64, runs: u64) -> Vec<Vec<f64>> {
    let one_thread = control(1, fastest_backend());
    let mut misses = vec![Vec::new(); table.seats()];
    for seed in 0..runs {
        let run = sample(table, Stop::Trials(trials), seed, &one_thread)
            .tallies
            .whole;
        assert_eq!(run.deals, trials);
        for (seat, misses) in misses.iter_mut().enumerate() {
            misses.push((run.equity(seat) - truths[seat]) / run.std_error(seat));
        }
    }
    misses
}

/// With no bias and a true error, the misses have a mean of 0 and a mean square of 1. Each is
/// allowed four of its own standard errors.
fn assert_are_standard(misses: &[f64]) {
    let runs = misses.len() as f64;
    let mean = misses.iter().sum::<f64>() / runs;
    let mean_square = misses.iter().map(|miss| miss * miss).sum::<f64>() / runs;
    assert!(mean.abs() < 4.0 / runs.sqrt(), "biased by {mean}");
    assert!(
        (mean_square - 1.0).abs() < 4.0 * (2.0 / runs).sqrt(),
        "spread {mean_square}"
    );
}

#[test]
fn deals_that_share_halves_are_fair_and_have_their_true_error() {
    // The odd trial leaves a last round with one deal.
    const TRIALS: u64 = 50_001;

    // On the river all the error comes from the hands. Before the flop, deals have many trials.
    let unlike_ranges = ["AKQ", "AKQJ", "AKQT", "AKJ", "AQT", "KQJT"].map(pairs_and_suited);
    let river = holdem_table(&unlike_ranges, "9s8s5d4c2s");
    let river_truths = counted_equities(&river);
    let preflop = holdem_table(&vec![pairs_and_suited("AKQJT98"); 8], "");

    for (table, truths) in [(river, river_truths), (preflop, vec![1.0 / 8.0; 8])] {
        let run = |control: &Control| sample(&table, Stop::Trials(TRIALS), 1, control).tallies;
        let first = run(&usual_control());
        assert!(
            first.whole.effective_groups() < 0.6 * first.whole.groups as f64,
            "deals must have kin for this to test them"
        );
        for (backend, threads) in Backend::available().into_iter().zip(1..) {
            assert_eq!(run(&control(threads, backend)), first);
        }

        for misses in misses_in_errors(&table, &truths, TRIALS, 150) {
            assert_are_standard(&misses);
        }
    }
}

#[test]
fn the_boards_of_a_lattice_are_fair_and_have_their_true_error() {
    let range = |letters| holdem_range(|hand| f64::from(has_only_ranks(hand, letters)));
    let table = holdem_table(&["AK", "QJ", "A7"].map(range), "");
    for misses in misses_in_errors(&table, &counted_equities(&table), 30_001, 400) {
        assert_are_standard(&misses);
    }
}

#[test]
fn known_stud_hands_are_fair_and_have_their_true_error() {
    let hands = ["AsAh7c", "KdQdJd"].map(|hand| HandSet::listed(3, [(cards(hand), 1.0)]));
    let table = Table::new(Game::Stud, &hands, &HandSet::any(0), CardSet::EMPTY);
    for misses in misses_in_errors(&table, &counted_equities(&table), 30_001, 400) {
        assert_are_standard(&misses);
    }
}

#[test]
fn rows_that_are_sampled_one_by_one_have_their_true_error() {
    // Aces block most of the other range, and the weights are far apart, so the rows differ in every way.
    let hero = holdem_range(|hand| {
        f64::from(has_only_ranks(hand, "AKQJT98"))
            * if has_only_ranks(hand, "AK") {
                1.0
            } else {
                0.05
            }
    });
    let villain = holdem_range(|hand| f64::from(hand.overlaps(CardSet::of_rank(Rank::ACE))));
    let table = holdem_table(&[hero, villain], "Ks9s7d");
    let symmetries = table.symmetries();
    let by_hand = Partition {
        draws: vec![DrawId::of_seat(0)],
        takes_hand_totals: false,
        key: &|drawn| CellKey::Cards(SuitMap::representative(&symmetries, drawn[0])),
        rows: Rows {
            count: 180,
            error: &|tallies| tallies.error_of_cells(|cell| cell.std_error(0)),
        },
    };
    let run = |goal, seed, control: &Control| {
        solve(&table, Some(&by_hand), goal, seed, control, &mut |_| {}).unwrap()
    };
    let truth = run(Goal::Exact, 0, &usual_control()).tallies;
    let goal = Goal::Sampled(Stop::Precision(Precision {
        headline: 0.004,
        rows: 0.03,
    }));

    let mut misses = Vec::new();
    let (mut rows, mut rows_covered) = (0, 0);
    for seed in 0..200 {
        let sample = run(goal, seed, &usual_control());
        let whole = &sample.tallies.whole;
        assert!(!sample.exact && sample.complete && Z95 * whole.worst_error() <= 0.004);
        misses.push((whole.equity(0) - truth.whole.equity(0)) / whole.std_error(0));
        assert_eq!(sample.tallies.cells.len(), truth.cells.len());
        for (key, cell) in &sample.tallies.cells {
            let wanted = &truth.cells[key];
            rows += 1;
            rows_covered += u32::from(miss(cell, 0, wanted.equity(0)) <= Z95 * cell.std_error(0));
            let share_ratio = (cell.weight / whole.weight) / (wanted.weight / truth.whole.weight);
            assert!((share_ratio - 1.0).abs() < 0.4, "{share_ratio}");
        }
    }
    assert_are_standard(&misses);
    let covered = f64::from(rows_covered) / f64::from(rows);
    assert!((0.94..0.975).contains(&covered), "{covered}");

    let first = run(goal, 1, &control(1, fastest_backend())).tallies;
    for (backend, threads) in Backend::available().into_iter().zip(2..) {
        assert_eq!(run(goal, 1, &control(threads, backend)).tallies, first);
    }
}
