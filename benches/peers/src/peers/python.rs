//! The peers that are to be had as Python packages. They time themselves, without Python's start.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::bench::Bench;
use crate::measure::{Estimate, Timed};
use crate::spots::Spot;

const SCRIPT: &str = include_str!("../../python/peers.py");

#[derive(Clone, Copy)]
pub enum PythonPeer {
    OmpEval,
    Xiapl,
}

impl PythonPeer {
    pub fn name(self) -> &'static str {
        match self {
            Self::OmpEval => "OMPEval",
            Self::Xiapl => "xiapl",
        }
    }

    /// The time of one of the file's jobs, and the sum of their equities.
    pub fn run_file(self, jobs: &Path) -> Result<Timed<f64>> {
        self_timed(
            Command::new("python3")
                .args(["-c", SCRIPT, self.name()])
                .arg(jobs),
        )
    }

    pub fn exact(self, bench: &Bench, spot: &Spot) -> Result<Timed<Estimate>> {
        let board = if spot.board.is_empty() {
            "-"
        } else {
            spot.board
        };
        let job = format!("{} {board}\n", spot.ranges.join(" "));
        let Timed { seconds, result } =
            self.run_file(&bench.scratch_file("peer-job.txt", &job)?)?;
        Ok(Timed {
            seconds,
            result: Estimate::exact(result),
        })
    }
}

/// Runs a program that prints its own seconds and its answer.
pub fn self_timed(command: &mut Command) -> Result<Timed<f64>> {
    let output = command.output().context("it did not start")?;
    ensure!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr).trim()
    );
    let printed = String::from_utf8(output.stdout)?;
    let (seconds, answer) = printed
        .trim()
        .split_once(' ')
        .context("it gave no answer")?;
    Ok(Timed {
        seconds: seconds.parse()?,
        result: answer.parse()?,
    })
}
