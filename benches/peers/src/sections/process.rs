//! Whole processes on all cores: start-up, threads, and growth with the work.

use anyhow::Result;

use super::files;
use crate::bench::Bench;
use crate::job::Job;
use crate::measure::{Pace, Timed};
use crate::row::{Check, Comparison, Row, Target, Yardstick};
use crate::spots::{self, Spot};

/// These targets leave little room, and a job on all cores feels every other process, so it gets more turns.
const PATIENT: Pace = Pace {
    least_turns: 7,
    least_seconds: 4.0,
    seconds_a_side: 6.0,
};

/// [`spots::OMAHA_FLOP`] with a tenth of the hands in each range.
const TENTH_OF_OMAHA_FLOP: Spot = Spot {
    ranges: &["1.5%", "4%"],
    ..spots::OMAHA_FLOP.plain
};

/// A job, and one with a tenth of its work.
struct Growth {
    tenth: Job,
    whole: Job,
}

pub fn rows(bench: &Bench) -> Vec<Row> {
    let sampled = |trials| {
        spots::HAND_V_RANDOM
            .simulate()
            .with("--trials")
            .with(trials)
    };
    let rollout = |hands| Job::new("rollout --deals 200 --hands").with(hands);
    let omaha = spots::OMAHA_FLOP.plain.simulate();

    let mut rows = vec![
        Row::measure("the process `simulate AsAh JdTc`", || start_up(bench)),
        Row::measure("two threads, sampled (times as fast)", || {
            two_threads(bench, &sampled("50M"))
        }),
        Row::measure("two threads, exact (times as fast)", || {
            two_threads(bench, &spots::WIDE_V_RANDOM.plain.simulate())
        }),
        Row::measure("two threads, exact Omaha (times as fast)", || {
            Ok(two_threads(bench, &omaha)?.check_exact(&bench.report(&omaha)?.result))
        }),
    ];
    rows.extend(time_and_memory(bench, "200M trials", || {
        Ok(Growth {
            tenth: sampled("20M"),
            whole: sampled("200M"),
        })
    }));
    rows.extend(time_and_memory(bench, "a batch of 100,000 spots", || {
        Ok(Growth {
            tenth: files::batch_of_hands(bench, 10_000)?,
            whole: files::batch_of_hands(bench, 100_000)?,
        })
    }));
    rows.extend(time_and_memory(bench, "a rollout of 200,000 hands", || {
        Ok(Growth {
            tenth: rollout("20000"),
            whole: rollout("200000"),
        })
    }));
    rows.push(Row::measure("a file of 50,000 rules: time", || {
        let growth = Growth {
            tenth: files::rules(bench, 5000)?,
            whole: files::rules(bench, 50_000)?,
        };
        growth.time(bench)
    }));
    rows.push(Row::measure(
        format!("exact {}: time", spots::OMAHA_FLOP.name),
        || omaha_growth(bench),
    ));
    rows
}

fn start_up(bench: &Bench) -> Result<Comparison> {
    let simulate_job = Job::new("simulate AsAh JdTc");
    let version_job = Job::new("--version");
    let (simulate, version) = Pace::USUAL.in_turns(
        || bench.whole_process(&simulate_job),
        || bench.whole_process(&version_job),
    )?;

    let yardstick = Yardstick::new("`--version`", version.seconds);
    Ok(Comparison::cost(
        simulate.seconds,
        yardstick,
        Target::AtMost(3.0),
    ))
}

fn two_threads(bench: &Bench, job: &Job) -> Result<Comparison> {
    let on_one = job.clone().with("--threads 1");
    let on_two = job.clone().with("--threads 2");
    let (one, two) = PATIENT.in_turns(
        || bench.whole_process(&on_one),
        || bench.whole_process(&on_two),
    )?;

    let yardstick = Yardstick::new("one thread", one.seconds);
    Ok(Comparison::speed(
        two.seconds,
        yardstick,
        Target::AtLeast(1.8),
    ))
}

fn omaha_growth(bench: &Bench) -> Result<Comparison> {
    let growth = Growth {
        tenth: TENTH_OF_OMAHA_FLOP.simulate(),
        whole: spots::OMAHA_FLOP.plain.simulate(),
    };
    Ok(growth
        .time(bench)?
        .check_exact(&bench.report(&growth.tenth)?.result)
        .check_exact(&bench.report(&growth.whole)?.result))
}

fn time_and_memory(bench: &Bench, name: &str, growth: impl Fn() -> Result<Growth>) -> [Row; 2] {
    [
        Row::measure(format!("{name}: time"), || growth()?.time(bench)),
        Row::measure(format!("{name}: memory"), || growth()?.memory(bench)),
    ]
}

impl Growth {
    fn time(&self, bench: &Bench) -> Result<Comparison> {
        let (tenth, whole) = PATIENT.in_turns(
            || self.mean_tenth(bench),
            || bench.whole_process(&self.whole),
        )?;
        let yardstick = Yardstick::new("a tenth", tenth.seconds);
        Ok(Comparison::cost(
            whole.seconds,
            yardstick,
            Target::AtMost(11.0),
        ))
    }

    /// The tenth runs ten times in a row, so as to meet as many slow spells as the whole.
    fn mean_tenth(&self, bench: &Bench) -> Result<Timed<()>> {
        const RUNS: u32 = 10;

        let mut seconds = 0.0;
        for _ in 0..RUNS {
            seconds += bench.whole_process(&self.tenth)?.seconds;
        }
        Ok(Timed {
            seconds: seconds / f64::from(RUNS),
            result: (),
        })
    }

    /// A tenth more memory is the allocator's noise.
    fn memory(&self, bench: &Bench) -> Result<Comparison> {
        let tenth = bench.megabytes(&self.tenth)?;
        let whole = bench.megabytes(&self.whole)?;
        Ok(Comparison {
            ours: format!("{whole:.1} MB"),
            theirs: format!("a tenth {tenth:.1} MB"),
            ratio: whole / tenth,
            target: Target::AtMost(1.1),
            check: Check::None,
        })
    }
}
