//! `shove` and `icm`, held to a twin that deals real cards, to known answers, and to a match.

use flopwise::findings::Shove;
use flopwise::{Accuracy, Run, ShoveTable, Tournament};
use serde_json::{Value, json};

use crate::library::{ask, assert_contains, assert_near, items, number, refusal};
use crate::program::TestHome;
use crate::shove_twin::{Table, play};

const DEALS: usize = 300_000;
/// The standard errors by which a sample may be off.
const SLACK: f64 = 4.0;

/// A mean over all the deals.
#[derive(Clone, Copy, Default)]
struct Mean {
    sum: f64,
    squares: f64,
}

impl Mean {
    fn add(&mut self, value: f64) {
        self.sum += value;
        self.squares += value * value;
    }

    fn mean(self) -> f64 {
        self.sum / DEALS as f64
    }

    fn std_error(self) -> f64 {
        ((self.squares / DEALS as f64 - self.mean().powi(2)) / DEALS as f64).sqrt()
    }
}

fn solve(table: &Table) -> Shove {
    let tournament = Tournament::new(table.stacks)
        .prizes(table.prizes)
        .field(table.field);
    let question = ShoveTable::new(tournament)
        .ante(table.ante)
        .big_blind_ante(table.bb_ante)
        .bounties(table.bounties);
    question
        .solve(Run::new(Accuracy::default()).seed(1))
        .unwrap()
}

fn assert_agrees_with_the_twin(table: Table) {
    let solved = solve(&table);
    assert!(solved.regret() <= 0.005);
    // By seat: its value, what its best reply gains, and by how much the gains of the hands that it
    // plays, and of those that it folds, are above what was reported.
    let mut means = vec![[Mean::default(); 4]; table.stacks.len()];
    play(&table, &solved, DEALS, |values, turns| {
        means
            .iter_mut()
            .zip(values)
            .for_each(|(means, &value)| means[0].add(value));
        for turn in turns {
            let (means, hand) = (
                &mut means[turn.decision.player - 1],
                &turn.decision.hands[turn.hand],
            );
            means[1].add((f64::from(hand.gain > 0.0) - hand.play) * turn.gain);
            means[if hand.play > 0.5 { 2 } else { 3 }].add(turn.gain - hand.gain);
        }
    });

    // Noise in the reported gains makes a regret look larger, though by less than this.
    let noise = 0.001 * solved.big_blind_value;
    for (seat, [value, regret, played, folded]) in solved.seats.iter().zip(means) {
        assert_near(
            seat.value,
            value.mean(),
            SLACK * value.std_error().hypot(seat.std_error),
        );
        assert_near(
            seat.regret,
            regret.mean(),
            SLACK * regret.std_error() + noise,
        );
        for excess in [played, folded] {
            assert_near(excess.mean(), 0.0, SLACK * excess.std_error() + 5.0 * noise);
        }
    }

    if table.bounties.is_empty() && table.field.is_empty() {
        let before: f64 = if table.prizes.is_empty() {
            table.stacks
        } else {
            table.prizes
        }
        .iter()
        .sum();
        assert_near(
            solved.seats.iter().map(|seat| seat.value).sum(),
            before,
            1e-6,
        );
    }
}

#[test]
fn three_seats_for_chips_agree_with_the_twin() {
    assert_agrees_with_the_twin(Table {
        stacks: &[9.0, 4.0, 14.0],
        ante: 0.125,
        ..Table::default()
    });
}

#[test]
fn a_bubble_with_equal_stacks_agrees_with_the_twin() {
    assert_agrees_with_the_twin(Table {
        stacks: &[4.0, 12.0, 4.0, 7.0],
        bb_ante: 1.0,
        prizes: &[50.0, 30.0, 20.0],
        ..Table::default()
    });
}

#[test]
fn bounties_and_a_field_agree_with_the_twin() {
    assert_agrees_with_the_twin(Table {
        stacks: &[6.0, 15.0, 3.0, 9.0, 11.0],
        ante: 0.25,
        prizes: &[60.0, 40.0, 20.0],
        field: &[8.0, 20.0],
        bounties: &[10.0, 5.0, 20.0, 5.0, 0.0],
        ..Table::default()
    });
}

#[test]
fn nine_seats_agree_with_the_twin() {
    assert_agrees_with_the_twin(Table {
        stacks: &[15.0, 22.0, 9.0, 30.0, 11.0, 8.0, 12.0, 6.0, 18.0],
        bb_ante: 1.0,
        prizes: &[50.0, 30.0, 20.0],
        ..Table::default()
    });
}

#[test]
fn a_seed_gives_one_answer_on_any_number_of_threads() {
    let with = |threads: usize| {
        ask(
            json!({"command": "shove", "stacks": [7, 9, 5], "prizes": [2, 1], "seed": 5, "threads": threads}),
        )
    };
    let (one, three) = (with(1), with(3));
    assert_eq!(
        (&one["seats"], &one["decisions"]),
        (&three["seats"], &three["decisions"])
    );
}

#[test]
fn a_locked_range_stays_and_the_rest_adapt() {
    let report = ask(
        json!({"command": "shove", "stacks": [10, 10, 10], "lock": ["SB vs BTN=AA", "BB vs BTN=AA"], "seed": 1}),
    );
    let named = |name: &str| {
        items(&report["decisions"])
            .iter()
            .find(|decision| decision["name"] == name)
            .unwrap()
    };
    assert_eq!(named("BB vs BTN")["text"], "AA");
    // Any two cards take the blinds 99 times in 100.
    assert_near(number(&named("BTN")["share"]), 1.0, 1e-6);
}

#[test]
fn a_seat_that_cannot_cover_its_blind_is_all_in_for_what_it_has() {
    let report = ask(json!({"command": "shove", "stacks": [0.3, 10]}));
    // Two random hands play for 0.6.
    assert_near(number(&report["seats"][0]["value"]), 0.3, 1e-9);
    assert!(items(&report["decisions"]).is_empty());
}

#[test]
fn a_written_strategy_wins_in_a_match_what_shove_says() {
    let home = TestHome::new();
    let solved =
        home.report("shove --stacks 10,10 --lock 'BB vs SB=55+,A8s+,ATo+' --write best.oppl");
    // In the big blind the file calls with the locked hands, so it plays both sides of that table.
    let played = home.report("match best.oppl best.oppl --stacks 10 --hands 400000 --seed 1");
    let small_blind = items(&played["players"][0]["seats"])
        .iter()
        .find(|seat| seat["seat"] == "SB")
        .unwrap();
    let wanted = 100.0 * (number(&solved["seats"][0]["value"]) - 10.0);
    assert_near(
        number(&small_blind["bb_per_100"]),
        wanted,
        SLACK * number(&small_blind["std_error"]),
    );
}

#[test]
fn the_example_file_shoves_about_what_the_solver_does() {
    let solved = ask(json!({"command": "shove", "stacks": [10, 10, 10, 10, 10, 10], "seed": 2}));
    let file = ask(
        json!({"command": "rules", "file": "example:push-fold", "openings": true, "players": 6, "stacks": [10]}),
    );
    let first_in = items(&solved["decisions"])
        .iter()
        .filter(|decision| items(&decision["after"]).is_empty());
    for (decision, opening) in first_in.zip(items(&file["openings"])) {
        let shoves = items(&opening["actions"])
            .iter()
            .filter(|row| row["action"] == "allin");
        assert_near(
            shoves.map(|row| number(&row["share"])).sum(),
            number(&decision["share"]),
            0.03,
        );
    }
}

#[test]
fn bad_input_is_refused_at_its_place() {
    let refused = |command: &str, mut request: Value| {
        request["command"] = command.into();
        refusal(request)
    };
    for (command, request, cause) in [
        ("shove", json!({"stacks": [10, 0, 5]}), "stacks"),
        ("shove", json!({"stacks": [10]}), "2 to 10 seats"),
        (
            "shove",
            json!({"stacks": [10, 5], "prizes": [3, 2, 1]}),
            "prizes",
        ),
        (
            "shove",
            json!({"stacks": [10, 5, 5], "bounties": [1, 2]}),
            "each of the 3 seats",
        ),
        (
            "shove",
            json!({"stacks": [10, 5, 5], "lock": ["CO=AA"]}),
            "no seat `CO`",
        ),
        (
            "shove",
            json!({"stacks": [10, 5, 5], "lock": ["SB vs BB=AA"]}),
            "does not act before",
        ),
        (
            "shove",
            json!({"stacks": [10, 5, 5], "lock": ["SB=AsKs"]}),
            "one weight",
        ),
        (
            "shove",
            json!({"stacks": [10, 5], "blinds": [2, 1]}),
            "small blind and then",
        ),
        ("icm", json!({"stacks": [10, 5]}), "prizes"),
        (
            "icm",
            json!({"stacks": vec![5; 10_001], "prizes": [1]}),
            "10,000",
        ),
    ] {
        assert_contains(&refused(command, request), cause);
    }
}

#[test]
fn deep_stacks_get_a_notice() {
    let report = ask(json!({"command": "shove", "stacks": [50, 60]}));
    assert_contains(&report["notices"].to_string(), "only all in or fold");
}
