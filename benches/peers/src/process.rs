//! Whole processes: start-up, threads, growth and peak memory.

use std::process::{Command, Stdio};
use std::time::Instant;

use crate::measure::{Row, Target, timed};
use crate::{Bench, TIGHT, WIDE};

/// The argument that makes the benchmark run one command and print its peak memory.
pub const WEIGH: &str = "--weigh";

/// The system reports only the largest of a process's children, so each command gets a parent of its own.
pub fn weigh(command: &[String]) {
    assert!(
        Command::new(&command[0])
            .args(&command[1..])
            .stdout(Stdio::null())
            .status()
            .expect("flopwise starts")
            .success()
    );
    let usage = nix::sys::resource::getrusage(nix::sys::resource::UsageWho::RUSAGE_CHILDREN)
        .expect("resource usage");
    println!(
        "{}",
        usage.max_rss() as f64 / if cfg!(target_os = "macos") { 1e6 } else { 1e3 }
    );
}

impl Bench {
    /// The mean time of so many runs in a row.
    fn seconds(&self, arguments: &str, runs: u32) -> f64 {
        let mut command = Command::new(&self.binary);
        command
            .args(arguments.split(' '))
            .env("FLOPWISE_HOME", self.home.path())
            .stdout(Stdio::null());
        let run = |_| assert!(command.status().expect("flopwise starts").success());
        timed(|| (0..runs).for_each(run)).0 / f64::from(runs)
    }

    /// The median time of each of two jobs. Taking turns spreads the machine's slow spells over both,
    /// and the best time would favour a job that needs only one quiet core.
    fn in_turns(&self, jobs: [(&str, u32); 2]) -> [f64; 2] {
        let (start, mut times) = (Instant::now(), [Vec::new(), Vec::new()]);
        while start.elapsed().as_secs() < 15 || times[0].len() < 7 {
            times
                .iter_mut()
                .zip(jobs)
                .for_each(|(times, (arguments, runs))| times.push(self.seconds(arguments, runs)));
        }
        times.map(|mut times| {
            times.sort_by(f64::total_cmp);
            (times[(times.len() - 1) / 2] + times[times.len() / 2]) / 2.0
        })
    }

    /// A job's time beside that of a tenth of it. The tenth runs ten times in a row, so as to meet as many slow spells.
    fn slowing(&self, job: &str, small: &str, large: &str) -> Row {
        let [small, large] = self.in_turns([(small, 10), (large, 1)]);
        Row::cost(
            &format!("{job}: time"),
            large,
            ("a tenth", small),
            Target::AtMost(11.0),
        )
    }

    fn megabytes(&self, arguments: &str) -> f64 {
        let mut command = Command::new(std::env::current_exe().expect("the benchmark's path"));
        command
            .arg(WEIGH)
            .arg(&self.binary)
            .args(arguments.split(' '))
            .env("FLOPWISE_HOME", self.home.path());
        String::from_utf8_lossy(&command.output().expect("a child process").stdout)
            .trim()
            .parse()
            .expect("a size")
    }

    /// The time and the memory of a job beside those of a tenth of it. A tenth more memory is the allocator's noise.
    fn growth(&self, job: &str, small: &str, large: &str) -> [Row; 2] {
        let (before, after) = (self.megabytes(small), self.megabytes(large));
        let (ours, theirs) = (format!("{after:.1} MB"), format!("a tenth {before:.1} MB"));
        [
            self.slowing(job, small, large),
            Row {
                job: format!("{job}: memory"),
                ours,
                theirs,
                ratio: after / before,
                target: Target::AtMost(1.1),
                agrees: None,
            },
        ]
    }

    fn batch_of(&self, lines: usize) -> String {
        let (path, flops) = (
            self.home.path().join(format!("{lines}.jsonl")),
            ["2c4d7h", "Ks9s7d", "Qh8c3d"],
        );
        let line = |id: usize| {
            format!(
                "{{\"id\":{id},\"command\":\"simulate\",\"ranges\":[\"AsAh\",\"JdTc\"],\"board\":\"{}\"}}\n",
                flops[id % 3]
            )
        };
        std::fs::write(&path, (0..lines).map(line).collect::<String>()).expect("a scratch file");
        format!("batch {}", path.display())
    }
}

pub fn rows(bench: &Bench) -> Vec<Row> {
    let [start, version] = bench.in_turns([("simulate AsAh JdTc", 1), ("--version", 1)]);
    let mut rows = vec![Row::cost(
        "the process `simulate AsAh JdTc`",
        start,
        ("`--version`", version),
        Target::AtMost(3.0),
    )];
    for (name, job) in [
        ("sampled", "simulate AsKd * --trials 50M".to_owned()),
        ("exact", format!("simulate {WIDE} *")),
    ] {
        let [one, two] = bench.in_turns([
            (&format!("{job} --threads 1"), 1),
            (&format!("{job} --threads 2"), 1),
        ]);
        let row = Row::cost(
            &format!("two threads, {name} (times as fast)"),
            two,
            ("one thread", one),
            Target::AtLeast(1.8),
        );
        rows.push(Row {
            ratio: one / two,
            ..row
        });
    }
    rows.extend(bench.growth(
        "200M trials",
        "simulate AsKd * --trials 20M",
        "simulate AsKd * --trials 200M",
    ));
    rows.extend(bench.growth(
        "a batch of 100,000 spots",
        &bench.batch_of(10_000),
        &bench.batch_of(100_000),
    ));
    rows.extend(bench.growth(
        "a rollout of 200,000 hands",
        "rollout --hands 20000 --deals 200",
        "rollout --hands 200000 --deals 200",
    ));
    let [small, large] =
        [5000, 50_000].map(|rules| format!("rules {}", bench.rule_file(rules).display()));
    rows.push(bench.slowing("a file of 50,000 rules", &small, &large));
    let equity_jobs = [
        "AsAh JdTc".to_owned(),
        format!("{TIGHT} {WIDE}"),
        format!("{WIDE} *"),
        format!("{TIGHT} {WIDE} * --board 2c7d9h"),
        "AsKd * --trials 10M".to_owned(),
        "TsTh * * * --board 2c4d7h --trials 10M".to_owned(),
        format!("77+,ATs+,KQs,AJo+ {} --trials 10M", [WIDE; 5].join(" ")),
        "AsAhKsKh JdTd9c8c --game omaha".to_owned(),
        "AsAh2s3h JdTd9c8c --game omaha8".to_owned(),
        "AsAhKsQd * --game omaha --trials 10M".to_owned(),
        "AsAh7c KdQdJd --game stud --trials 10M".to_owned(),
        "As2s3h KdKc9h --game stud8 --trials 10M".to_owned(),
        "As2s3h 7d6c4h --game razz --trials 10M".to_owned(),
    ];
    let peak = |jobs: &[String]| {
        jobs.iter()
            .map(|job| bench.megabytes(job))
            .fold(0.0, f64::max)
    };
    rows.push(Row::within(
        "peak memory of the equity jobs",
        peak(&equity_jobs.map(|job| format!("simulate {job}"))),
        100.0,
        "MB",
    ));
    let large = [
        "* AA $ds --game omaha6",
        "RR*xxxx AxKx[5-][T+]*RR --game stud",
    ];
    let large: Vec<String> = large
        .iter()
        .flat_map(|spot| ["count", "simulate"].map(|command| format!("{command} {spot}")))
        .collect();
    rows.push(Row::within(
        "peak memory of six-card Omaha and seven-slot stud ranges",
        peak(&large),
        500.0,
        "MB",
    ));
    rows
}
