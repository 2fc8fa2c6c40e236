//! Peak memory on all cores. Each row is the most that any one of its jobs takes.

use anyhow::Result;

use super::views::View;
use super::{cliffs, features, files, queries, study};
use crate::bench::Bench;
use crate::job::Job;
use crate::measure::ROUGH_PRECISION;
use crate::row::{Comparison, Row};
use crate::spots::{self, Case, Spot};

/// The limits, in megabytes.
const PEER_JOB_LIMIT: f64 = 100.0;
const LIMIT: f64 = 200.0;
const LARGE_RANGE_LIMIT: f64 = 500.0;

pub fn rows(bench: &Bench) -> Vec<Row> {
    let row = |name: &str, jobs: Vec<Job>, limit| Row::measure(name, || peak(bench, &jobs, limit));
    let exact = |spot: Spot| vec![spot.simulate()];
    let sampled = |spot: Spot| vec![spot.simulate().with_precision(ROUGH_PRECISION)];
    let views = |spot: Spot| {
        let views = View::all_of(&spot).iter();
        views.map(|view| spot.job(view.command)).collect()
    };

    vec![
        row("the jobs against the peers", peer_jobs(), PEER_JOB_LIMIT),
        row(
            "exact Omaha and Omaha-8 ranges",
            with_variants(&spots::OMAHA_RANGES, exact),
            LIMIT,
        ),
        row(
            "`hands` and `next` on those",
            with_variants(&spots::OMAHA_RANGES, views),
            LIMIT,
        ),
        row(
            "exact stud, razz and stud-8",
            with_variants(&spots::STUD_GAMES, exact),
            LIMIT,
        ),
        row(
            "three exact hold'em ranges",
            with_variants(&[spots::THREE_RANGES], exact),
            LIMIT,
        ),
        row(
            "sampled Omaha ranges",
            with_variants(&[spots::OMAHA_ACES_PREFLOP], sampled),
            LIMIT,
        ),
        row(
            "crowded tables",
            with_variants(&spots::CROWDED, sampled),
            LIMIT,
        ),
        row(
            "all flops, class words and a match",
            vec![
                study::flops_job(),
                study::class_words_job(),
                study::match_job(),
            ],
            LIMIT,
        ),
        row("the cliffs", cliffs::jobs(), LIMIT),
        row("queries", queries::jobs(), LIMIT),
        Row::measure("a batch that repeats five-card `20%`", || {
            let job = files::batch_of_one_range(bench)?;
            peak(bench, &[job], LIMIT)
        }),
        row(
            "an OpenPPL group in six-card Omaha",
            vec![features::openppl_group_job()],
            LIMIT,
        ),
        row(
            "six-card Omaha and seven-slot stud ranges",
            large_range_jobs(),
            LARGE_RANGE_LIMIT,
        ),
    ]
}

fn peak(bench: &Bench, jobs: &[Job], limit: f64) -> Result<Comparison> {
    let mut peak: f64 = 0.0;
    for job in jobs {
        peak = peak.max(bench.megabytes(job)?);
    }
    Ok(Comparison::within(peak, limit, "MB"))
}

fn with_variants(cases: &[Case], jobs_of: impl Fn(Spot) -> Vec<Job>) -> Vec<Job> {
    let spots = cases.iter().flat_map(|case| [case.plain, case.varied]);
    spots.flat_map(jobs_of).collect()
}

fn peer_jobs() -> Vec<Job> {
    let sampled = [
        spots::HAND_V_RANDOM,
        spots::HAND_V_THREE,
        spots::RANGE_V_FIVE,
        spots::OMAHA_V_RANDOM,
    ];
    let mut jobs = Vec::new();
    jobs.extend(spots::EXACT_WITH_PEER.map(|case| case.plain.simulate()));
    jobs.extend(sampled.map(|spot| spot.sample()));
    jobs.extend(spots::STUD_GAMES.map(|case| case.plain.sample()));
    jobs
}

fn large_range_jobs() -> Vec<Job> {
    let mut jobs = Vec::new();
    for spot in [
        "* AA $ds --game omaha6",
        "RR*xxxx AxKx[5-][T+]*RR --game stud",
    ] {
        jobs.push(Job::new("count").with(spot));
        jobs.push(Job::new("simulate").with(spot));
    }
    jobs
}
