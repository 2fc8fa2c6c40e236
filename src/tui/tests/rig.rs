//! The app without a terminal: keys in, jobs and tasks done on the spot, and screens out.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

use crate::config::{Home, Settings, StateFile};
use crate::engine::Cancel;
use crate::limits;
use crate::request::{RequestOption, Update};
use crate::tui::action::{AppAction, AppEffect, AppEvent};
use crate::tui::app::App;
use crate::tui::form::{Entry, Forms, SpotForm};
use crate::tui::job::{Job, JobNews, JobOrder, RunId};
use crate::tui::keymap::Keymap;
use crate::tui::keys::KeyPress;
use crate::tui::stored::{SavedState, StoredState};
use crate::tui::tab::ViewId;
use crate::tui::tabs::rollout;
use crate::tui::tabs::rules::form as rules;
use crate::tui::tabs::shove;
use crate::tui::task::{Document, Storage, Task};
use crate::tui::theme::{Colours, Look};
use crate::tui::workspace::Workspace;
use crate::tui::{screen, tabs};

pub const RICH: Look = Look::RICHEST;

pub const PLAIN: Look = Look {
    colours: Colours::None,
    unicode: false,
    braille: false,
};

/// No job samples more than this. Only the One hand view asks for more.
const MAX_TRIALS: u64 = 30_000;
const HASTY_TRIALS: u64 = 300;

/// How the rig does the work that the app asks for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RigMode {
    Full,
    /// Runs are cut short and no file is exported, for when the keys are random.
    Hasty,
    /// Each report is marked as if its run had been stopped just before the end.
    Stopped,
    /// Nothing arrives after a job's first partial report, as if its run were still going on.
    Unfinished,
}

pub struct Rig {
    pub app: App,
    pub mode: RigMode,
    /// Every run that has been started, in order.
    pub started: Vec<RunId>,
    pub has_quit: bool,
    storage: Storage,
    folder: tempfile::TempDir,
}

impl Rig {
    /// The app on its first start, but with fixed seeds.
    pub fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let home = Home::at(folder.path().to_owned());
        let settings = Settings::default();

        let mut form = tabs::examples(&settings);
        form.set(Entry::SEED, "7");
        form.set(Entry::Field(rollout::SEED), "7");
        form.set(Entry::Field(rules::MATCH_SEED), "7");
        form.set(Entry::Field(shove::SEED), "7");
        form.set(Entry::Field(rules::MATCH_HANDS), "30000");
        let calculator = home.calculator(&settings);
        let state = SavedState::starting_with(form);
        let workspace = Workspace::new(state, settings.clone(), Arc::new(calculator));

        let (state_file, ..) = StateFile::open::<StoredState>(folder.path());
        Self {
            app: App::new(workspace, Keymap::new(&settings).unwrap(), 1),
            mode: RigMode::Full,
            started: Vec::new(),
            has_quit: false,
            storage: Storage {
                home,
                settings,
                state_file,
            },
            folder,
        }
    }

    /// The app with this spot, and its result.
    pub fn with(ranges: &[&str], fields: &[(Entry, &str)]) -> Self {
        let mut rig = Self::new();
        let mut spot = rig.spot().clone();
        spot.set_ranges(ranges);
        rig.app.apply(AppAction::SetSpot(spot));
        for &(entry, text) in fields {
            rig.app.apply(AppAction::Rewrite(entry, text.to_owned()));
        }
        rig.send([AppEvent::Reload]);
        rig
    }

    /// Sends the events in a burst, and then all that comes of them. Like the real threads, it runs
    /// only the latest job of each run.
    pub fn send(&mut self, events: impl IntoIterator<Item = AppEvent>) {
        let mut events = VecDeque::from_iter(events);
        let mut jobs: Vec<Job> = Vec::new();
        while let Some(event) = events.pop_front() {
            for effect in self.app.update(event) {
                match effect {
                    AppEffect::Job(JobOrder::Start(job)) => {
                        jobs.retain(|waiting| waiting.run != job.run);
                        jobs.push(*job);
                    }
                    AppEffect::Task(task) => events.extend(self.perform(task)),
                    AppEffect::Job(JobOrder::Cancel(run)) => jobs.retain(|job| job.run != run),
                    AppEffect::Picture(file) => {
                        events.extend(self.perform(screen::picture_task(&self.app, file)));
                    }
                    AppEffect::Quit => self.has_quit = true,
                    AppEffect::Copy(_) | AppEffect::Redraw | AppEffect::Suspend => {}
                }
            }
            if events.is_empty() {
                for job in jobs.drain(..) {
                    self.started.push(job.run);
                    events.extend(run(job, self.mode));
                }
            }
        }
    }

    fn perform(&self, task: Task) -> Option<AppEvent> {
        let is_export = matches!(task, Task::Save(Document::File { .. }, _));
        if is_export && self.mode == RigMode::Hasty {
            return None;
        }
        self.storage
            .perform(task)
            .transpose()
            .map(AppEvent::TaskDone)
    }

    /// Presses keys by name, separated by blanks. Any other word is typed.
    pub fn press(&mut self, words: &str) -> &mut Self {
        let keys = words.split(' ').flat_map(keys_of_word);
        self.send(keys.map(|key| AppEvent::Key(key.event())));
        self
    }

    /// Goes to a view. Its run starts with the next key.
    pub fn show(&mut self, view: ViewId) -> &mut Self {
        self.app.apply(AppAction::Show(view));
        self
    }

    pub fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.send([AppEvent::Window(Size::new(width, height))]);
        self
    }

    /// Opens a prompt with these keys, answers it with a file's name, and reads that file.
    pub fn export(&mut self, keys: &str, name: &str) -> Option<String> {
        let path = self.folder.path().join(name);
        self.press(keys)
            .send([AppEvent::Paste(path.display().to_string())]);
        self.press("Enter");
        std::fs::read_to_string(path).ok()
    }

    pub fn cells(&self, look: Look) -> Buffer {
        screen::frame(&self.app, self.app.workspace().window().into(), look).cells
    }

    pub fn screen(&self) -> String {
        let window = self.app.workspace().window();
        self.screen_in(window.width, window.height, RICH)
    }

    pub fn screen_in(&self, width: u16, height: u16, look: Look) -> String {
        let frame = screen::frame(&self.app, Rect::new(0, 0, width, height), look);
        let mut screen = String::new();
        for cells in frame.cells.content.chunks(width.into()) {
            let line: String = cells.iter().map(|cell| cell.symbol()).collect();
            screen += line.trim_end();
            screen.push('\n');
        }
        screen
    }

    #[track_caller]
    pub fn shows(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        assert!(screen.contains(text), "`{text}` is not in:\n{screen}");
        self
    }

    #[track_caller]
    pub fn lacks(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        assert!(!screen.contains(text), "`{text}` is in:\n{screen}");
        self
    }

    pub fn forms(&self) -> &Forms {
        self.app.workspace().forms()
    }

    pub fn spot(&self) -> &SpotForm {
        self.app.workspace().spot()
    }

    pub fn range(&self, row: usize) -> &str {
        self.forms().text(Entry::Range(row))
    }

    /// The number of hands that a row was read as, in a full deck.
    pub fn hands_in(&self, row: usize) -> u64 {
        let readings = self.app.workspace().runs().readings();
        readings.range(row).unwrap().hands.count()
    }
}

fn keys_of_word(word: &str) -> Vec<KeyPress> {
    if let Some(key) = KeyPress::read(word) {
        return vec![key];
    }
    word.chars()
        .filter_map(|character| KeyPress::read(&character.to_string()))
        .collect()
}

/// A job's events, with the clock taken out of its report.
fn run(mut job: Job, mode: RigMode) -> Vec<AppEvent> {
    let request = &mut job.asked.request;
    let is_endless = request.trials == Some(limits::TRIALS);
    request.trials = request.trials.map(|trials| trials.min(MAX_TRIALS));
    if mode == RigMode::Hasty && request.command.accepts(RequestOption::Exact) {
        request.trials = Some(HASTY_TRIALS);
        request.precision = None;
        request.exact = false;
        request.auto = false;
    }

    let events = Mutex::new(Vec::new());
    let cancel = Cancel::new();
    job.run(&cancel, &|mut update| {
        match &mut update.news {
            _ if mode == RigMode::Unfinished && cancel.is_cancelled() => return,
            JobNews::Partial(_) if matches!(mode, RigMode::Hasty | RigMode::Unfinished) => {
                cancel.cancel();
            }
            JobNews::Finished(result) if mode == RigMode::Unfinished && is_endless => {
                result.report.complete = false;
                update.news = JobNews::Partial(result.clone());
            }
            JobNews::Finished(Update { report, .. }) => {
                report.seconds = 0.0;
                report.complete &= mode != RigMode::Stopped;
            }
            _ => {}
        }
        events.lock().unwrap().push(AppEvent::Job(Box::new(update)));
    });
    events.into_inner().unwrap()
}

/// A file of the repository, by its path from the root.
fn repository_path(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn repository_file(path: &str) -> String {
    std::fs::read_to_string(repository_path(path)).unwrap()
}

/// Holds a file of the manual to what the app gives. With `FLOPWISE_RECORD` set, it is written anew.
pub fn assert_is_recorded(path: &str, expected: &str) {
    if std::env::var_os("FLOPWISE_RECORD").is_some() {
        std::fs::write(repository_path(path), expected).unwrap();
    }
    assert!(
        repository_file(path) == expected,
        "{path} is out of date; see CONTRIBUTING.md"
    );
}
