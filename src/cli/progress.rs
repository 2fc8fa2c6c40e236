//! What the error stream shows during a run: notices as they come, and on a terminal a progress bar.

use indicatif::{ProgressBar, ProgressStyle};

use super::tell;
use crate::analysis::{Findings, Report};
use crate::error::Result;
use crate::{report, text};

/// Seconds before a run is long enough for a bar.
const PATIENCE: f64 = 0.3;
const STEPS: f64 = 1000.0;

#[derive(Default)]
pub struct Progress {
    bar: Option<ProgressBar>,
    notices_told: usize,
}

impl Progress {
    fn tell_notices(&mut self, report: &Report) {
        for notice in report.notices.iter().skip(std::mem::replace(
            &mut self.notices_told,
            report.notices.len(),
        )) {
            self.bar
                .as_ref()
                .unwrap_or(&ProgressBar::hidden())
                .suspend(|| tell(&format!("note: {notice}")));
        }
    }

    pub fn show(&mut self, partial: &Report) {
        self.tell_notices(partial);
        if partial.seconds < PATIENCE {
            return;
        }
        let bar = self.bar.get_or_insert_with(|| {
            let style = ProgressStyle::with_template("[{bar:24}] {percent:>3}% {wide_msg}")
                .map(|style| style.progress_chars("=> "));
            ProgressBar::new(STEPS as u64)
                .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        });
        let left = partial.seconds_left().map_or(String::new(), |seconds| {
            format!("{} left", text::duration(seconds))
        });
        let so_far = match &partial.findings {
            Findings::Simulate(run) if run.seed.is_some() => {
                format!(
                    "  {}",
                    report::estimate(run.players[0].equity, run.players[0].std_error)
                )
            }
            _ => String::new(),
        };
        bar.set_position((partial.progress * STEPS) as u64);
        bar.set_message(left + &so_far);
    }

    /// Clears the bar, and tells the notices that are still untold.
    pub fn finish(mut self, answer: Result<Report>) -> Result<Report> {
        self.bar.take().inspect(|bar| bar.finish_and_clear());
        answer.inspect(|report| self.tell_notices(report))
    }
}
