//! Running flopwise: for its report, for the time of the whole process, or for its peak memory.

use std::io::{Read, Seek};
use std::path::PathBuf;
use std::process::{Command, ExitStatus, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use nix::sys::resource::{UsageWho, getrusage};
use wait_timeout::ChildExt;

use crate::job::Job;
use crate::measure::{Timed, timed};
use crate::report::Report;

/// The argument that makes the benchmark run one command and print its peak memory.
pub const WEIGH: &str = "--weigh";

/// A run that takes longer is ended, and its row fails.
const TIME_LIMIT: Duration = Duration::from_secs(45);

/// macOS counts peak memory in bytes, and other systems in kilobytes.
const RSS_PER_MEGABYTE: f64 = if cfg!(target_os = "macos") { 1e6 } else { 1e3 };

/// What every section is given.
pub struct Bench {
    pub binary: PathBuf,
    /// An empty folder for settings and scratch files.
    pub home: tempfile::TempDir,
    /// Whether to leave out the slow peer runs.
    pub quick: bool,
}

/// What came of a job that need make no sense, and may be slow.
pub enum Attempt {
    Answered(Timed<Report>),
    Refused,
    Ended,
}

impl Bench {
    /// As [`Self::report`], within this time.
    pub fn attempt(&self, job: &Job, limit: Duration) -> Result<Attempt> {
        const BAD_INPUT: i32 = 2;
        let mut file = tempfile::tempfile()?;
        let mut command = self.command(&job.clone().with("--seed 1 --threads 1 --format json"));
        let status = run_for(
            command.stdout(file.try_clone()?).stderr(Stdio::null()),
            limit,
        )?;
        Ok(match status.map(|status| status.code()) {
            None => Attempt::Ended,
            Some(Some(BAD_INPUT)) => Attempt::Refused,
            Some(_) => {
                file.rewind()?;
                Attempt::Answered(Report::read(&std::io::read_to_string(file)?)?)
            }
        })
    }
    /// The job's report from a fresh process on one thread, with the time that it gives for itself.
    pub fn report(&self, job: &Job) -> Result<Timed<Report>> {
        self.unseeded_report(&job.clone().with("--seed 1"))
    }

    /// The same for a command that takes no seed.
    pub fn unseeded_report(&self, job: &Job) -> Result<Timed<Report>> {
        let job = job.clone().with("--threads 1 --format json");
        Report::read(&self.output(&job)?)
    }

    /// What the job prints.
    pub fn output(&self, job: &Job) -> Result<String> {
        // A pipe would fill up while we wait.
        let mut file = tempfile::tempfile()?;
        finish(self.command(job).stdout(file.try_clone()?))?;

        let mut printed = String::new();
        file.rewind()?;
        file.read_to_string(&mut printed)?;
        Ok(printed)
    }

    /// The time from the start of the process to its end.
    pub fn whole_process(&self, job: &Job) -> Result<Timed<()>> {
        let mut command = self.command(job);
        command.stdout(Stdio::null());
        let run = timed(|| finish(&mut command));
        run.result?;
        Ok(Timed {
            seconds: run.seconds,
            result: (),
        })
    }

    /// The job's peak memory. The system reports only the largest of a process's children, so the
    /// job gets a parent of its own, which runs [`weigh`].
    pub fn megabytes(&self, job: &Job) -> Result<f64> {
        let output = Command::new(std::env::current_exe()?)
            .arg(WEIGH)
            .arg(&self.binary)
            .args(&job.arguments)
            .env("FLOPWISE_HOME", self.home.path())
            .stderr(Stdio::inherit())
            .output()?;
        ensure!(output.status.success(), "flopwise did not finish");
        Ok(String::from_utf8(output.stdout)?.trim().parse()?)
    }

    pub fn scratch_file(&self, name: &str, text: &str) -> Result<PathBuf> {
        let path = self.home.path().join(name);
        std::fs::write(&path, text)?;
        Ok(path)
    }

    pub fn command(&self, job: &Job) -> Command {
        let mut command = Command::new(&self.binary);
        command.args(&job.arguments);
        command.env("FLOPWISE_HOME", self.home.path());
        command
    }
}

/// Runs a program with its arguments, and prints its peak memory in megabytes.
pub fn weigh(command_line: &[String]) -> Result<()> {
    let (program, arguments) = command_line.split_first().context("nothing to weigh")?;
    finish(Command::new(program).args(arguments).stdout(Stdio::null()))?;

    let usage = getrusage(UsageWho::RUSAGE_CHILDREN)?;
    println!("{}", usage.max_rss() as f64 / RSS_PER_MEGABYTE);
    Ok(())
}

/// `None` if it had to be ended.
fn run_for(command: &mut Command, limit: Duration) -> Result<Option<ExitStatus>> {
    let mut child = command
        .stdin(Stdio::null())
        .spawn()
        .context("flopwise did not start")?;
    let status = child.wait_timeout(limit)?;
    if status.is_none() {
        child.kill()?;
        child.wait()?;
    }
    Ok(status)
}

/// Runs a command to its end, or to the time limit.
fn finish(command: &mut Command) -> Result<()> {
    // On a terminal flopwise would draw a progress bar.
    let mut errors = tempfile::tempfile()?;
    let Some(status) = run_for(command.stderr(errors.try_clone()?), TIME_LIMIT)? else {
        bail!("no answer in {} s", TIME_LIMIT.as_secs());
    };
    if !status.success() {
        errors.rewind()?;
        std::io::copy(&mut errors, &mut std::io::stderr())?;
        bail!("flopwise ended with {status}");
    }
    Ok(())
}
