//! Starting, stepping and ending a sample that is played slowly.

use super::Workspace;
use crate::engine::Checkpoint;
use crate::request::Detail;
use crate::spot::Seat;
use crate::tui::editing::Focus;
use crate::tui::job::RunId;
use crate::tui::pace::Pace;
use crate::tui::tab::{TabId, ViewId};

impl Workspace {
    pub fn pace(&self) -> Option<&Pace> {
        self.pace.as_ref()
    }

    /// Starts a play, or pauses the one that there is, or lets it go on.
    pub fn play_or_pause(&mut self, seed: u64) {
        match &mut self.pace {
            Some(pace) if !pace.is_at_end() => pace.is_playing = !pace.is_playing,
            _ => self.start_pace(seed),
        }
    }

    /// Pauses at another step. With no play yet, that is the first.
    pub fn step_pace(&mut self, steps: i32, seed: u64) {
        match &mut self.pace {
            Some(pace) => pace.step_by(steps),
            None => self.start_pace(seed),
        }
        self.pace
            .iter_mut()
            .for_each(|pace| pace.is_playing = false);
    }

    /// Deals the present step anew. The steps before it stay on the chart.
    pub fn reseed_pace(&mut self, seed: u64) {
        self.pace.iter_mut().for_each(|pace| pace.seed = seed);
    }

    fn start_pace(&mut self, seed: u64) {
        self.pace = Some(Pace::new(self.spot().clone(), seed));
        self.show(ViewId::Convergence);
        self.focus_on(Focus::Results);
    }

    /// Whether a play is ready for its next step.
    pub fn wants_tick(&self) -> bool {
        let run = self.runs.of(RunId::EQUITIES);
        self.pace().is_some_and(|pace| pace.is_playing) && run.is_fresh() && !run.is_running()
    }

    pub fn tick(&mut self) {
        if self.wants_tick() {
            self.pace.iter_mut().for_each(|pace| pace.step_by(1));
        }
    }

    /// Ends a play that the user has left, and takes in the result of one that goes on.
    pub(super) fn keep_pace_current(&mut self) {
        let is_shown = self.tab() == TabId::Simulate && self.editor.layout().has_equities();
        self.pace
            .take_if(|pace| !is_shown || pace.spot != *self.editor.spot());
        if let Some(pace) = &mut self.pace
            && let Some(Detail::Equities(equities)) = self
                .runs
                .of(RunId::EQUITIES)
                .fair_result()
                .map(|result| &result.detail)
            && !equities.is_exact()
            && equities.trials() == pace.trials()
        {
            let seats =
                (0..pace.spot.seated_rows().len()).map(|seat| equities.estimate(Seat(seat)));
            pace.record(Checkpoint {
                trials: equities.trials(),
                seats: seats.collect(),
            });
        }
    }
}
