//! The equity jobs in variants that no shortcut could be tuned to.

use flopwise::{Method, Request};

use crate::bench::{Bench, TIGHT, WIDE};
use crate::measure::{ALLOWED_ERRORS, TRIALS, best, sample, simulate, spot};
use crate::row::{Row, Target, Yardstick};

const VARIED_TIGHT: &str = "JJ-99:0.7,AQs,KQo:0.4";
const VARIED_WIDE: &str = "22+:0.8,K2s+,Q9s+:0.5,J9s+,T9s,KTo+:0.3,QTo+,JTo";
const DEAD_CARD: &str = "4c";

pub fn rows(_: &Bench) -> Vec<Row> {
    vec![
        exact(
            "known hands",
            spot("holdem", &["AsAh", "JdTc"], ""),
            spot("holdem", &["9s9h:0.5", "Kd6d"], ""),
        ),
        exact(
            "tight v wide",
            spot("holdem", &[TIGHT, WIDE], ""),
            spot("holdem", &[VARIED_TIGHT, VARIED_WIDE], ""),
        ),
        exact(
            "wide v `random`",
            spot("holdem", &[WIDE, "*"], ""),
            spot("holdem", &[VARIED_WIDE, "*"], ""),
        ),
        exact(
            "three ranges on a flop",
            spot("holdem", &[TIGHT, WIDE, "*"], "2c7d9h"),
            spot("holdem", &[VARIED_TIGHT, VARIED_WIDE, "*"], "Ts8s3d"),
        ),
        exact(
            "Omaha",
            spot("omaha", &["AsAhKsKh", "JdTd9c8c"], ""),
            spot("omaha", &["QsQh7s6d@50", "AdKd5h2c"], ""),
        ),
        exact(
            "Omaha-8",
            spot("omaha8", &["AsAh2s3h", "JdTd9c8c"], ""),
            spot("omaha8", &["KsKh3s5d@50", "Ad6d7h2c"], ""),
        ),
        crowded("six WIDE", "holdem", WIDE, 6),
        crowded("ten `30%`", "holdem", "30%", 10),
        crowded("six Omaha `15%`", "omaha", "15%", 6),
    ]
}

/// An exact job with weights, other ranks and a dead card, beside the plain one.
/// Its answer is checked against a sampled run.
fn exact(name: &str, plain: Request, mut varied: Request) -> Row {
    varied.dead = DEAD_CARD.to_owned();
    let yardstick = Yardstick::new("", best(|| simulate(&plain)).seconds);
    let counted = best(|| simulate(&varied));

    varied.trials = Some(TRIALS);
    let sampled = &simulate(&varied).players[0];
    let gap = (sampled.equity - counted.result.players[0].equity).abs();
    let is_exact = counted.result.method == Method::Exhaustive;

    let row = Row::cost(
        &format!("exact {name}"),
        counted.seconds,
        yardstick,
        Target::None,
    );
    row.checked(is_exact && gap < ALLOWED_ERRORS * sampled.std_error)
}

/// Many players with one range, whose hands often clash, beside as many random hands.
/// Each must have an equal share.
fn crowded(name: &str, game: &str, range: &str, seats: usize) -> Row {
    let tight = sample(spot(game, &vec![range; seats], ""), TRIALS / 2);
    let loose = sample(spot(game, &vec!["*"; seats], ""), TRIALS / 2);
    let gap = (tight.result.equity - 1.0 / seats as f64).abs();

    let yardstick = Yardstick::new("all `random`", loose.seconds_to_precision());
    let row = Row::cost(
        &format!("sampled {name}"),
        tight.seconds_to_precision(),
        yardstick,
        Target::None,
    );
    row.checked(gap < ALLOWED_ERRORS * tight.result.std_error)
}
