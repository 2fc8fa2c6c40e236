//! The jobs that no peer can count in a minute, each beside the time that a peer takes to sample.

use crate::bench::Bench;
use crate::measure::{PRECISION, Pace};
use crate::peers::{self, HOLDEM_YARDSTICK, OMAHA_YARDSTICK, Peer, plain_dealer};
use crate::row::{Comparison, Row, Target, Yardstick};
use crate::spots::{self, Case};

/// Whose answer ours must match, besides that of our own sampled run.
#[derive(Clone, Copy)]
enum SecondOpinion {
    /// The yardstick is a loop over the same spot.
    Yardstick,
    PlainDealer,
    None,
}

pub fn rows(bench: &Bench) -> Vec<Row> {
    let omaha = |case, target| {
        exact(
            bench,
            case,
            OMAHA_YARDSTICK,
            SecondOpinion::PlainDealer,
            target,
        )
    };
    let stud =
        |case, own_loop, target| exact(bench, case, own_loop, SecondOpinion::Yardstick, target);
    let other = |case, peer, target| exact(bench, case, peer, SecondOpinion::None, target);
    vec![
        omaha(&spots::OMAHA_RIVER, 200.0),
        omaha(&spots::OMAHA_TURN, 50.0),
        omaha(&spots::OMAHA_FLOP, 10.0),
        omaha(&spots::OMAHA_ACES_FLOP, 10.0),
        other(&spots::OMAHA8_FLOP, OMAHA_YARDSTICK, 4.0),
        stud(&spots::STUD, peers::STUD_LOOP, 40.0),
        stud(&spots::RAZZ, peers::RAZZ_LOOP, 40.0),
        stud(&spots::STUD8, peers::STUD8_LOOP, 20.0),
        other(&spots::THREE_RANGES, HOLDEM_YARDSTICK, 20.0),
        sampled_omaha(bench, &spots::OMAHA_ACES_PREFLOP, 4.0),
    ]
}

/// The job names no method, so it also shows that it is exact by default.
fn exact(bench: &Bench, case: &Case, peer: Peer, opinion: SecondOpinion, target: f64) -> Row {
    Row::measure(format!("exact {}", case.name), || {
        let job = case.plain.simulate();
        let (ours, theirs) = Pace::USUAL.in_turns(|| bench.report(&job), || Ok((peer.run)()))?;
        let counted = ours.result.first_player()?;
        let sampled = bench.report(&case.plain.sample())?.result.first_player()?;

        let yardstick = Yardstick::new(peer.name, theirs.seconds);
        let comparison = Comparison::speed(ours.seconds, yardstick, Target::AtLeast(target))
            .check_exact(&ours.result)
            .check_agreement(counted, sampled);
        let second_answer = match opinion {
            SecondOpinion::Yardstick => theirs.result,
            SecondOpinion::PlainDealer => plain_dealer::omaha(bench, &case.plain)?,
            SecondOpinion::None => return Ok(comparison),
        };
        Ok(comparison.check_agreement(counted, second_answer))
    })
}

fn sampled_omaha(bench: &Bench, case: &Case, target: f64) -> Row {
    Row::measure(format!("sampled {}", case.name), || {
        let job = case.plain.simulate().with_precision(PRECISION);
        let peer = OMAHA_YARDSTICK;
        let (ours, theirs) = Pace::USUAL.in_turns(|| bench.report(&job), || Ok((peer.run)()))?;
        let estimate = ours.result.first_player()?;

        let yardstick = Yardstick::new(peer.name, theirs.seconds);
        Ok(
            Comparison::speed(ours.seconds, yardstick, Target::AtLeast(target))
                .check_precision(estimate, PRECISION)
                .check_agreement(estimate, plain_dealer::omaha(bench, &case.plain)?),
        )
    })
}
