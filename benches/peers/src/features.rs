//! Counting, graphs, rollouts, rule files and the views of a spot, each against its own yardstick.

use std::fmt::Write;
use std::path::PathBuf;

use flopwise::{Command, Findings, Opponents};

use crate::measure::{Row, Target, answer, best, request, time, timed};
use crate::{Bench, WIDE, loops};

/// Tests all 270,725 Omaha hands against `AxAyxy`, by trying each way to put their cards in its slots.
fn omaha_one_by_one() -> u64 {
    type Slot = (Option<u8>, usize);
    fn fits(hand: [u8; 4], used: u8, slots: &[Slot], suits: [Option<u8>; 2]) -> bool {
        let Some((&(rank, variable), rest)) = slots.split_first() else {
            return true;
        };
        (0..4).filter(|index| used >> index & 1 == 0).any(|index| {
            let (card, mut bound) = (hand[index], suits);
            let suit_fits =
                *bound[variable].get_or_insert(card & 3) == card & 3 && bound[0] != bound[1];
            rank.is_none_or(|rank| rank == card >> 2)
                && suit_fits
                && fits(hand, used | 1 << index, rest, bound)
        })
    }
    let slots: [Slot; 4] =
        std::hint::black_box([(Some(12), 0), (Some(12), 1), (None, 0), (None, 1)]);
    let hands = (0..52).flat_map(|a| {
        (0..a).flat_map(move |b| (0..b).flat_map(move |c| (0..c).map(move |d| [a, b, c, d])))
    });
    hands
        .filter(|&hand| fits(hand, 0, &slots, [None; 2]))
        .count() as u64
}

fn counting() -> Vec<Row> {
    let (yardstick, matches) = best(omaha_one_by_one);
    let count = |(game, range, expected): (&str, &str, u64)| {
        let (seconds, report) = best(|| answer(&request(Command::Count, game, &[range], "")));
        let agrees = Some(
            matches!(report.findings, Findings::Count(counts) if counts.rows[0].base == expected),
        );
        Row {
            agrees,
            ..Row::cost(
                &format!("count {game} `{range}`"),
                seconds,
                ("Omaha hands one by one", yardstick),
                Target::AtMost(0.1),
            )
        }
    };
    [
        ("holdem", "22+,A2s+,KTo-K7o", 174),
        ("omaha", "AxAyxy", matches),
        ("stud", "RR*,R*R", 11_388),
    ]
    .map(count)
    .into()
}

impl Bench {
    pub fn rule_file(&self, rules: usize) -> PathBuf {
        let (ranks, mut text): (Vec<char>, _) = (
            "23456789TJQKA".chars().collect(),
            "##f$preflop##\n".to_owned(),
        );
        for rule in 0..rules {
            // No rule holds in the default scenario, so every hand passes through all of them.
            let (first, second) = (
                ranks[rule % 13],
                ranks[(rule % 13 + 1 + rule / 13 % 12) % 13],
            );
            writeln!(
                text,
                "WHEN hand${first}{second} AND Raises = {} AND StackSize > {} RaiseTo 3 FORCE",
                1 + rule % 3,
                rule % 90
            )
            .expect("a string");
        }
        let path = self.home.path().join(format!("{rules}.oppl"));
        std::fs::write(&path, text + "WHEN Others Fold FORCE\n").expect("a scratch file");
        path
    }
}

pub fn rows(bench: &Bench) -> Vec<Row> {
    let mut rows = counting();
    let trial = best(|| loops::holdem::<1, 7>("AsKd", "", 5_000_000)).0 / 5e6;
    for (game, ranges, precision) in [
        ("holdem", ["66", "15%"], 0.5),
        ("omaha", ["AA", "30%"], 1.0),
    ] {
        let mut graph = request(Command::Graph, game, &ranges, "");
        graph.precision = Some(precision);
        let job = format!(
            "graph {game} `{}` v `{}` to ±{precision}",
            ranges[0], ranges[1]
        );
        rows.push(Row::cost(
            &job,
            best(|| answer(&graph)).0,
            ("pokers loop, 30M trials", 3e7 * trial),
            Target::AtMost(1.0),
        ));
    }
    let hands = if bench.quick { 50_000 } else { 1_000_000 };
    for (name, model, peer) in [
        (
            "random",
            Opponents::Random,
            loops::rollout::<false> as fn(u64, u32) -> f64,
        ),
        ("best", Opponents::Best, loops::rollout::<true>),
    ] {
        let mut study = request(Command::Rollout, "", &[], "");
        (study.hands, study.deals, study.opponents) = (Some(hands), vec![200], model);
        let turn = || (timed(|| answer(&study)), timed(|| peer(hands, 200)));
        let ((mut ours, report), (mut theirs, expected)) = turn();
        for ((our_time, _), (their_time, _)) in [turn(), turn()] {
            (ours, theirs) = (ours.min(our_time), theirs.min(their_time));
        }
        let agrees = Some(
            matches!(report.findings, Findings::Rollout(rollout) if (rollout.conditions[0].expected - expected).abs() < 0.01),
        );
        let job = format!("rollout, {hands} hands at 200 deals, {name} choice (times as fast)");
        rows.push(Row {
            job,
            ours: time(ours),
            theirs: format!("pokers loop {}", time(theirs)),
            ratio: theirs / ours,
            target: Target::AtLeast(3.0),
            agrees,
        });
    }
    let mut rules = request(Command::Rules, "holdem", &[], "");
    rules.file = Some(bench.rule_file(5000));
    let yardstick = ("pokers loop, 5M trials", 5e6 * trial);
    rows.push(Row::cost(
        "load and run 5,000 rules",
        best(|| answer(&rules)).0,
        yardstick,
        Target::AtMost(1.0),
    ));
    let on_flop = |command| best(|| answer(&request(command, "holdem", &[WIDE, "*"], "Ks9s7d"))).0;
    let plain = on_flop(Command::Simulate);
    let view = |command: Command| {
        Row::cost(
            &format!("`{}`, WIDE v `random` on a flop", command.name()),
            on_flop(command),
            ("`simulate`", plain),
            Target::AtMost(3.0),
        )
    };
    rows.extend([Command::Hands, Command::Next].map(view));
    rows
}
