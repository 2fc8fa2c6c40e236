//! Counting, graphs, rollouts, rule files and the views of a spot, each against its own yardstick.

use flopwise::{Command, Findings, Opponents};

use crate::bench::{Bench, WIDE};
use crate::loops;
use crate::measure::{answer, best, request, timed};
use crate::row::{Row, Target, Yardstick};

/// The trials from which the time of one trial of the pokers loop is worked out.
const LOOP_TRIALS: u64 = 5_000_000;

const ROLLOUT_DEALS: u32 = 200;

/// A rollout and its peer each run this often, in turns, and their best times count.
const ROLLOUT_TURNS: usize = 3;

/// Two rollouts agree when their mean estimates differ by less than this.
const ROLLOUT_GAP: f64 = 0.01;

pub fn rows(bench: &Bench) -> Vec<Row> {
    let mut rows = counting();

    let pokers_loop = best(|| loops::holdem::<1, 7>("AsKd", "", LOOP_TRIALS));
    let trial_seconds = pokers_loop.seconds / LOOP_TRIALS as f64;
    let thirty_million = Yardstick::new("pokers loop, 30M trials", 3e7 * trial_seconds);
    rows.push(graph("holdem", ["66", "15%"], 0.5, thirty_million));
    rows.push(graph("omaha", ["AA", "30%"], 1.0, thirty_million));

    let hands = if bench.quick { 50_000 } else { 1_000_000 };
    rows.push(rollout(
        "random",
        Opponents::Random,
        hands,
        loops::rollout::<false>,
    ));
    rows.push(rollout(
        "best",
        Opponents::Best,
        hands,
        loops::rollout::<true>,
    ));

    let five_million = Yardstick::new("pokers loop, 5M trials", 5e6 * trial_seconds);
    rows.push(rule_file(bench, five_million));
    rows.extend(views());
    rows
}

/// Tests all 270,725 Omaha hands against `AxAyxy`, by trying each way to put their cards in its slots.
fn omaha_one_by_one() -> u64 {
    /// The rank that a slot needs, if any, and which of the two suit variables it has.
    type Slot = (Option<u8>, usize);

    /// `used` has a bit for each card that is in a slot, and `suits` has the variables' values so far.
    fn fits(hand: [u8; 4], used: u8, slots: &[Slot], suits: [Option<u8>; 2]) -> bool {
        let Some((&(rank, variable), rest)) = slots.split_first() else {
            return true;
        };
        (0..4).filter(|index| used >> index & 1 == 0).any(|index| {
            let card = hand[index];
            let mut bound = suits;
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
    let one_by_one = best(omaha_one_by_one);
    let yardstick = Yardstick::new("Omaha hands one by one", one_by_one.seconds);
    vec![
        count("holdem", "22+,A2s+,KTo-K7o", 174, yardstick),
        count("omaha", "AxAyxy", one_by_one.result, yardstick),
        count("stud", "RR*,R*R", 11_388, yardstick),
    ]
}

fn count(game: &str, range: &str, hands: u64, yardstick: Yardstick) -> Row {
    let run = best(|| answer(&request(Command::Count, game, &[range], "")));
    let Findings::Count(counts) = run.result.findings else {
        unreachable!("the request is a count");
    };
    let job = format!("count {game} `{range}`");
    Row::cost(&job, run.seconds, yardstick, Target::AtMost(0.1))
        .checked(counts.rows[0].base == hands)
}

fn graph(game: &str, ranges: [&str; 2], precision: f64, yardstick: Yardstick) -> Row {
    let mut graph = request(Command::Graph, game, &ranges, "");
    graph.precision = Some(precision);
    let seconds = best(|| answer(&graph)).seconds;

    let job = format!(
        "graph {game} `{}` v `{}` to ±{precision}",
        ranges[0], ranges[1]
    );
    Row::cost(&job, seconds, yardstick, Target::AtMost(1.0))
}

fn rollout(name: &str, model: Opponents, hands: u64, peer: fn(u64, u32) -> f64) -> Row {
    let mut study = request(Command::Rollout, "", &[], "");
    study.hands = Some(hands);
    study.deals = vec![ROLLOUT_DEALS.into()];
    study.opponents = model;

    let run_ours = || timed(|| answer(&study));
    let run_theirs = || timed(|| peer(hands, ROLLOUT_DEALS));
    let mut ours = run_ours();
    let mut theirs = run_theirs();
    for _ in 1..ROLLOUT_TURNS {
        ours.seconds = ours.seconds.min(run_ours().seconds);
        theirs.seconds = theirs.seconds.min(run_theirs().seconds);
    }

    let Findings::Rollout(rollout) = ours.result.findings else {
        unreachable!("the request is a rollout");
    };
    let gap = (rollout.conditions[0].expected - theirs.result).abs();

    let job =
        format!("rollout, {hands} hands at {ROLLOUT_DEALS} deals, {name} choice (times as fast)");
    let yardstick = Yardstick::new("pokers loop", theirs.seconds);
    Row::speed(&job, ours.seconds, yardstick, 3.0).checked(gap < ROLLOUT_GAP)
}

fn rule_file(bench: &Bench, yardstick: Yardstick) -> Row {
    let mut rules = request(Command::Rules, "holdem", &[], "");
    rules.file = Some(bench.rule_file(5000));
    let seconds = best(|| answer(&rules)).seconds;
    Row::cost(
        "load and run 5,000 rules",
        seconds,
        yardstick,
        Target::AtMost(1.0),
    )
}

/// The views that split a spot's deals, beside the spot as a whole.
fn views() -> [Row; 2] {
    let seconds =
        |command| best(|| answer(&request(command, "holdem", &[WIDE, "*"], "Ks9s7d"))).seconds;
    let yardstick = Yardstick::new("`simulate`", seconds(Command::Simulate));
    [Command::Hands, Command::Next].map(|command| {
        let job = format!("`{}`, WIDE v `random` on a flop", command.name());
        Row::cost(&job, seconds(command), yardstick, Target::AtMost(3.0))
    })
}
