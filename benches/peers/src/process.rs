//! Whole processes: start-up, threads, growth and peak memory.

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use nix::sys::resource::{UsageWho, getrusage};

use crate::bench::{Bench, TIGHT, WIDE};
use crate::measure::timed;
use crate::row::{Row, Target, Yardstick};

/// The argument that makes the benchmark run one command and print its peak memory.
pub const WEIGH: &str = "--weigh";

/// macOS counts peak memory in bytes, and other systems in kilobytes.
const RSS_PER_MEGABYTE: f64 = if cfg!(target_os = "macos") { 1e6 } else { 1e3 };

/// Two jobs take turns until both of these are reached.
const LEAST_TIME: Duration = Duration::from_secs(15);
const LEAST_TURNS: usize = 7;

/// The system reports only the largest of a process's children, so each command gets a parent of its own.
pub fn weigh(command: &[String]) {
    let status = Command::new(&command[0])
        .args(&command[1..])
        .stdout(Stdio::null())
        .status();
    assert!(status.expect("flopwise starts").success());

    let usage = getrusage(UsageWho::RUSAGE_CHILDREN).expect("resource usage");
    println!("{}", usage.max_rss() as f64 / RSS_PER_MEGABYTE);
}

/// A command line, and how often it runs in a row in each of its turns.
#[derive(Clone, Copy)]
struct Job<'a> {
    arguments: &'a str,
    runs: u32,
}

impl<'a> Job<'a> {
    fn once(arguments: &'a str) -> Self {
        Self { arguments, runs: 1 }
    }

    /// The mean time of the runs of one turn.
    fn seconds(self, bench: &Bench) -> f64 {
        let mut command = Command::new(&bench.binary);
        command
            .args(self.arguments.split(' '))
            .env("FLOPWISE_HOME", bench.home.path())
            .stdout(Stdio::null());
        let turn = timed(|| {
            for _ in 0..self.runs {
                assert!(command.status().expect("flopwise starts").success());
            }
        });
        turn.seconds / f64::from(self.runs)
    }
}

/// The median time of each of two jobs. Taking turns spreads the machine's slow spells over both,
/// and the best time would favour a job that needs only one quiet core.
fn in_turns(bench: &Bench, first: Job, second: Job) -> [f64; 2] {
    let start = Instant::now();
    let mut first_times = Vec::new();
    let mut second_times = Vec::new();
    while start.elapsed() < LEAST_TIME || first_times.len() < LEAST_TURNS {
        first_times.push(first.seconds(bench));
        second_times.push(second.seconds(bench));
    }
    [median(first_times), median(second_times)]
}

fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    (times[(times.len() - 1) / 2] + times[times.len() / 2]) / 2.0
}

fn megabytes(bench: &Bench, arguments: &str) -> f64 {
    let output = Command::new(std::env::current_exe().expect("the benchmark's path"))
        .arg(WEIGH)
        .arg(&bench.binary)
        .args(arguments.split(' '))
        .env("FLOPWISE_HOME", bench.home.path())
        .output()
        .expect("a child process");
    let printed = String::from_utf8_lossy(&output.stdout);
    printed.trim().parse().expect("a size")
}

pub fn rows(bench: &Bench) -> Vec<Row> {
    let mut rows = vec![
        start_up(bench),
        two_threads(bench, "sampled", "simulate AsKd * --trials 50M"),
        two_threads(bench, "exact", &format!("simulate {WIDE} *")),
    ];
    rows.extend(growth(
        bench,
        "200M trials",
        "simulate AsKd * --trials 20M",
        "simulate AsKd * --trials 200M",
    ));
    rows.extend(growth(
        bench,
        "a batch of 100,000 spots",
        &batch_of(bench, 10_000),
        &batch_of(bench, 100_000),
    ));
    rows.extend(growth(
        bench,
        "a rollout of 200,000 hands",
        "rollout --hands 20000 --deals 200",
        "rollout --hands 200000 --deals 200",
    ));

    let rules_of = |rules| format!("rules {}", bench.rule_file(rules).display());
    rows.push(slowing(
        bench,
        "a file of 50,000 rules",
        &rules_of(5000),
        &rules_of(50_000),
    ));

    rows.push(equity_memory(bench));
    rows.push(large_range_memory(bench));
    rows
}

fn start_up(bench: &Bench) -> Row {
    let [simulate, version] = in_turns(
        bench,
        Job::once("simulate AsAh JdTc"),
        Job::once("--version"),
    );
    let yardstick = Yardstick::new("`--version`", version);
    Row::cost(
        "the process `simulate AsAh JdTc`",
        simulate,
        yardstick,
        Target::AtMost(3.0),
    )
}

fn two_threads(bench: &Bench, name: &str, arguments: &str) -> Row {
    let on_one = format!("{arguments} --threads 1");
    let on_two = format!("{arguments} --threads 2");
    let [one, two] = in_turns(bench, Job::once(&on_one), Job::once(&on_two));

    let job = format!("two threads, {name} (times as fast)");
    Row::speed(&job, two, Yardstick::new("one thread", one), 1.8)
}

/// A job's time beside that of a tenth of it. The tenth runs ten times in a row, so as to meet as many slow spells.
fn slowing(bench: &Bench, job: &str, tenth: &str, whole: &str) -> Row {
    let tenth = Job {
        arguments: tenth,
        runs: 10,
    };
    let [tenth, whole] = in_turns(bench, tenth, Job::once(whole));
    let yardstick = Yardstick::new("a tenth", tenth);
    Row::cost(
        &format!("{job}: time"),
        whole,
        yardstick,
        Target::AtMost(11.0),
    )
}

/// The time and the memory of a job beside those of a tenth of it. A tenth more memory is the allocator's noise.
fn growth(bench: &Bench, job: &str, tenth: &str, whole: &str) -> [Row; 2] {
    let before = megabytes(bench, tenth);
    let after = megabytes(bench, whole);
    let memory = Row {
        job: format!("{job}: memory"),
        ours: format!("{after:.1} MB"),
        theirs: format!("a tenth {before:.1} MB"),
        ratio: after / before,
        target: Target::AtMost(1.1),
        agrees: None,
    };
    [slowing(bench, job, tenth, whole), memory]
}

/// Writes a file of this many requests, and returns the arguments that run it.
fn batch_of(bench: &Bench, lines: usize) -> String {
    const FLOPS: [&str; 3] = ["2c4d7h", "Ks9s7d", "Qh8c3d"];

    let mut requests = String::new();
    for (id, flop) in FLOPS.iter().cycle().take(lines).enumerate() {
        requests += &format!(
            r#"{{"id":{id},"command":"simulate","ranges":["AsAh","JdTc"],"board":"{flop}"}}"#
        );
        requests += "\n";
    }
    let path = bench.scratch_file(&format!("{lines}.jsonl"), &requests);
    format!("batch {}", path.display())
}

fn equity_memory(bench: &Bench) -> Row {
    let spots = [
        "AsAh JdTc",
        &format!("{TIGHT} {WIDE}"),
        &format!("{WIDE} *"),
        &format!("{TIGHT} {WIDE} * --board 2c7d9h"),
        "AsKd * --trials 10M",
        "TsTh * * * --board 2c4d7h --trials 10M",
        &format!("77+,ATs+,KQs,AJo+ {} --trials 10M", [WIDE; 5].join(" ")),
        "AsAhKsKh JdTd9c8c --game omaha",
        "AsAh2s3h JdTd9c8c --game omaha8",
        "AsAhKsQd * --game omaha --trials 10M",
        "AsAh7c KdQdJd --game stud --trials 10M",
        "As2s3h KdKc9h --game stud8 --trials 10M",
        "As2s3h 7d6c4h --game razz --trials 10M",
    ];
    let peak = peak_megabytes(bench, &["simulate"], &spots);
    Row::within("peak memory of the equity jobs", peak, 100.0, "MB")
}

fn large_range_memory(bench: &Bench) -> Row {
    let spots = [
        "* AA $ds --game omaha6",
        "RR*xxxx AxKx[5-][T+]*RR --game stud",
    ];
    let peak = peak_megabytes(bench, &["count", "simulate"], &spots);
    let job = "peak memory of six-card Omaha and seven-slot stud ranges";
    Row::within(job, peak, 500.0, "MB")
}

/// The most memory that any of the commands takes on any of the spots.
fn peak_megabytes(bench: &Bench, commands: &[&str], spots: &[&str]) -> f64 {
    let mut peak: f64 = 0.0;
    for spot in spots {
        for command in commands {
            peak = peak.max(megabytes(bench, &format!("{command} {spot}")));
        }
    }
    peak
}
