//! The event loop: one task that waits for messages and timers, and carries out the app's effects.
//!
//! Nothing ticks. A timer is set only when there is something to draw, to save or to watch, so an
//! idle app sleeps and sends the terminal nothing.

use std::io;
use std::ops::ControlFlow;
use std::time::Duration;

use tokio::time::{Instant, sleep_until};

use super::inbox;
use super::inbox::{Inbox, LoopMessage};
use super::terminal::Terminal;
use super::workers::{JobThreads, TaskThread};
use crate::request::FileWatch;
use crate::tui::action::{AppEffect, AppEvent};
use crate::tui::app::App;
use crate::tui::job::{JobNews, JobUpdate};
use crate::tui::screen;
use crate::tui::stored::SavedState;
use crate::tui::task::{Storage, Task};
use crate::tui::theme::Look;

/// Between frames while results stream in. About ten a second look live, and suit a slow link.
const FRAME_INTERVAL: Duration = Duration::from_millis(95);

/// What streaming results may send for each cell of the window: 13 KB/s at 80x24, and 47 at 160x45.
const BYTES_PER_CELL_SECOND: f64 = 6.5;

/// However much has been sent, a run that goes on is seen to move this often.
const LONGEST_PAUSE: Duration = Duration::from_millis(700);

/// Before the first frame after a key. A quick result then replaces the old one with no dimmed
/// frame between them.
const KEY_GRACE: Duration = Duration::from_millis(4);

/// From a change to its saving, so that a burst of keys is written once.
const SAVE_DELAY: Duration = Duration::from_millis(700);

/// Between looks at the files that the results came from.
const FILE_CHECK_INTERVAL: Duration = Duration::from_secs(1);

/// How long each step of a sample that is being played stays on the screen.
const STEP_INTERVAL: Duration = Duration::from_millis(500);

/// Runs the app until it ends, and saves its state.
pub async fn run_until_ended(
    app: App,
    storage: Storage,
    as_left: SavedState,
    look: Look,
) -> io::Result<()> {
    let terminal = Terminal::take()?;
    let (poster, inbox) = inbox::open()?;
    let jobs = JobThreads::new(poster.clone());
    let tasks = TaskThread::spawn(storage, poster);

    let mut event_loop = EventLoop::new(app, as_left, look, terminal, jobs, &tasks);
    // A write fails only when the terminal is gone, which is an ordinary way to end.
    let _ = event_loop.run(inbox).await;
    event_loop.save();

    // The terminal goes back to the user before the wait for the disk.
    drop(event_loop);
    tasks.finish()
}

struct EventLoop<'a> {
    app: App,
    look: Look,
    terminal: Terminal,
    jobs: JobThreads,
    tasks: &'a TaskThread,

    /// The earliest moment for a frame that only refines the last.
    next_refinement: Instant,
    draw_due: Option<Instant>,
    /// The state that was found on disk, or last saved.
    stored: SavedState,
    /// The state when the app opened or last saved. A look at a spot from the command line saves nothing.
    unchanged: SavedState,
    save_due: Option<Instant>,
    tick_due: Option<Instant>,
    files_checked_at: Instant,
}

impl<'a> EventLoop<'a> {
    fn new(
        app: App,
        stored: SavedState,
        look: Look,
        terminal: Terminal,
        jobs: JobThreads,
        tasks: &'a TaskThread,
    ) -> Self {
        let now = Instant::now();
        Self {
            next_refinement: now,
            draw_due: Some(now + KEY_GRACE),
            stored,
            unchanged: app.workspace().saved_state(),
            save_due: None,
            tick_due: None,
            files_checked_at: now,
            app,
            look,
            terminal,
            jobs,
            tasks,
        }
    }

    async fn run(&mut self, mut inbox: Inbox) -> io::Result<()> {
        let mut message = LoopMessage::App(self.window_event());
        while self.handle(message)?.is_continue() {
            message = self.next_message(&mut inbox).await?;
        }
        Ok(())
    }

    fn window_event(&self) -> AppEvent {
        AppEvent::Window(self.terminal.area().as_size())
    }

    /// Waits for a message, and meanwhile does whatever falls due.
    async fn next_message(&mut self, inbox: &mut Inbox) -> io::Result<LoopMessage> {
        loop {
            tokio::select! {
                // Drawing goes first, so that a flood of messages cannot freeze the screen.
                biased;
                () = until(self.draw_due) => self.draw()?,
                message = inbox.recv() => return Ok(message.unwrap_or(LoopMessage::Ended)),
                () = until(self.save_due) => self.save(),
                () = until(self.tick_due) => return Ok(LoopMessage::App(AppEvent::Tick)),
                () = until(self.file_check_due()) => {
                    self.files_checked_at = Instant::now();
                    if self.files().have_changed() {
                        return Ok(LoopMessage::App(AppEvent::Reload));
                    }
                }
            }
        }
    }

    fn handle(&mut self, message: LoopMessage) -> io::Result<ControlFlow<()>> {
        match message {
            LoopMessage::App(event) => self.handle_event(event),
            LoopMessage::Disturbed => {
                self.terminal.set_up()?;
                self.draw_by(Instant::now());
                self.handle_event(self.window_event())
            }
            #[cfg(unix)]
            LoopMessage::Suspended => self.carry_out(AppEffect::Suspend),
            LoopMessage::Ended => Ok(ControlFlow::Break(())),
        }
    }

    fn handle_event(&mut self, event: AppEvent) -> io::Result<ControlFlow<()>> {
        self.set_timers(&event);
        for effect in self.app.update(event) {
            if self.carry_out(effect)?.is_break() {
                return Ok(ControlFlow::Break(()));
            }
        }
        let next_tick = self.tick_due.unwrap_or(Instant::now() + STEP_INTERVAL);
        self.tick_due = self.app.workspace().wants_tick().then_some(next_tick);
        Ok(ControlFlow::Continue(()))
    }

    fn set_timers(&mut self, event: &AppEvent) {
        let now = Instant::now();
        match event {
            AppEvent::Job(update) if self.only_refines(update) => {
                self.draw_by(self.next_refinement);
            }
            // The frame waits for the step's figures, so that the old ones are not dimmed first.
            AppEvent::Tick => self.tick_due = None,
            AppEvent::Job(_) | AppEvent::Window(_) => self.draw_by(now + KEY_GRACE),
            AppEvent::Key(_) | AppEvent::Paste(_) | AppEvent::TaskDone(_) | AppEvent::Reload => {
                self.draw_by(now + KEY_GRACE);
                self.save_due.get_or_insert(now + SAVE_DELAY);
            }
        }
    }

    /// Whether the news can wait for the next frame. A run's first figures cannot.
    fn only_refines(&self, update: &JobUpdate) -> bool {
        let runs = self.app.workspace().runs();
        let is_first = runs.expects(update) && !runs.of(update.run).is_fresh();
        matches!(update.news, JobNews::Partial(_)) && !is_first
    }

    fn carry_out(&mut self, effect: AppEffect) -> io::Result<ControlFlow<()>> {
        match effect {
            AppEffect::Job(order) => self.jobs.carry_out(order),
            AppEffect::Task(task) => self.tasks.start(task),
            AppEffect::Picture(file) => self.tasks.start(screen::picture_task(&self.app, file)),
            AppEffect::Copy(text) => self.terminal.copy(&text)?,
            AppEffect::Redraw => self.terminal.set_up()?,
            AppEffect::Suspend => {
                self.save();
                self.draw_by(Instant::now());
                return self.terminal.suspend();
            }
            AppEffect::Quit => return Ok(ControlFlow::Break(())),
        }
        Ok(ControlFlow::Continue(()))
    }

    /// Makes sure that a frame is drawn no later than this.
    fn draw_by(&mut self, latest: Instant) {
        self.draw_due = Some(self.draw_due.map_or(latest, |due| due.min(latest)));
    }

    fn draw(&mut self) -> io::Result<()> {
        self.draw_due = None;
        let now = Instant::now();
        let area = self.terminal.area();
        let bytes = self
            .terminal
            .show(screen::frame(&self.app, area, self.look))?;

        // A large frame uses up its share of the link for a while, and the next ones wait.
        let time_on_link = bytes as f64 / (BYTES_PER_CELL_SECOND * f64::from(area.area()));
        let link_free = self.next_refinement.max(now) + Duration::from_secs_f64(time_on_link);
        self.next_refinement = link_free.clamp(now + FRAME_INTERVAL, now + LONGEST_PAUSE);
        Ok(())
    }

    fn save(&mut self) {
        self.save_due = None;
        let state = self.app.workspace().saved_state();
        if state != self.unchanged {
            self.unchanged = state.clone();
            let before = Box::new(std::mem::replace(&mut self.stored, state.clone()));
            self.tasks.start(Task::SaveState {
                before,
                now: Box::new(state),
            });
        }
    }

    fn files(&self) -> &FileWatch {
        &self.app.workspace().runs().calculator().files
    }

    /// There is no timer until a result has come from a file.
    fn file_check_due(&self) -> Option<Instant> {
        (!self.files().is_empty()).then_some(self.files_checked_at + FILE_CHECK_INTERVAL)
    }
}

/// Waits until the moment, or for ever if there is none.
async fn until(moment: Option<Instant>) {
    match moment {
        Some(moment) => sleep_until(moment).await,
        None => std::future::pending().await,
    }
}
