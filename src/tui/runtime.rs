//! The event loop: one task that selects over input, workers, signals and timers, and carries out effects.

use std::io::{self, IsTerminal};
use std::path::Path;
use std::sync::{Arc, mpsc};
use std::time::Duration;

use crossterm::event::{Event as TerminalEvent, KeyEventKind};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::time::{Instant, sleep_until};

use super::app::{App, Chore, Effect, Event, State};
use super::draw::{self, Look};
use super::entry::Entry;
use super::form::Form;
use super::storage::Storage;
use super::terminal::{self, Screen};
use super::view::{Tab, View};
use super::workers::{Job, Post, Workers};
use crate::analysis::{Calculator, Request};
use crate::config::{Home, StateFile};
use crate::error::{Error, Result};
use crate::input;
use crate::limits;

/// Between frames while results stream in.
const FRAME: Duration = Duration::from_millis(95);
/// Before the first frame after a key, so that a quick result replaces the old one without a dimmed frame between.
const GRACE: Duration = Duration::from_millis(4);
const SAVE_DELAY: Duration = Duration::from_millis(700);
const FILE_CHECK: Duration = Duration::from_secs(1);

/// What the app opens on.
pub enum Opening {
    AsLeft,
    Spot(String),
    Request(Box<Request>),
}

enum Message {
    App(Event),
    /// The window changed size, or the app is back from the background.
    Disturbed,
    Ended,
}

pub fn run(home: Home, opening: Opening, ascii: bool) -> Result<()> {
    if !io::stdin().is_terminal()
        || !io::stdout().is_terminal()
        || std::env::var_os("TERM").is_some_and(|term| term == "dumb")
    {
        return Err(Error::input(
            "the app needs a terminal; without one, use a command such as `flopwise simulate AsAh JdTc` (see `flopwise --help`)",
        ));
    }
    let (app, storage) = open(home, opening)?;
    let look = Look::detect(&app.settings, ascii);
    let usual_hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        terminal::restore();
        usual_hook(panic);
        std::process::exit(1);
    }));
    let failed = |cause: io::Error| Error::system(format!("the terminal failed: {cause}"));
    tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()
        .map_err(failed)?
        .block_on(live(app, storage, look))
        .map_err(failed)
}

fn open(home: Home, opening: Opening) -> Result<(App, Storage)> {
    let mut settings = home.settings()?;
    let (state_file, stored, mut warnings) = StateFile::open::<State>(&home.data);
    let before = stored.unwrap_or_else(|| State {
        form: Form::example(&settings),
        ..State::default()
    });
    let (mut state, mut seat, mut history) = (before.clone(), 0, None);
    match opening {
        Opening::AsLeft => {}
        Opening::Spot(name) => {
            state.form.take_spot(home.spots().open(&name)?);
            state.view = View::Convergence;
        }
        Opening::Request(mut request) => {
            request.check()?;
            if request.ranges.len() > limits::PLAYERS {
                return Err(Error::input(format!(
                    "there are at most {} players",
                    limits::PLAYERS
                )));
            }
            history = request
                .history
                .as_ref()
                .map(|path| input::read_file(path, limits::TEXT_BYTES))
                .transpose()?;
            (seat, settings.threads) = (
                request.player.unwrap_or(1).max(1) - 1,
                request.threads.unwrap_or(settings.threads),
            );
            request.game = request.game.or(Some(settings.game));
            state.view = state.form.fill_from(&request);
        }
    }
    let (calculator, range_warnings) = home.calculator(&settings);
    let mut app = App::new(
        state,
        settings.clone(),
        Arc::new(calculator),
        rand::random(),
    )?;
    // Whatever the command line replaced is one undo away.
    app.undo
        .extend((before.form != *app.form()).then_some(before.form));
    if app.tab().has_spot() {
        app.focus_on(super::app::Focus::Field(Entry::Range(seat)));
    }
    history.inspect(|source| app.take_history(source));
    warnings.extend(range_warnings);
    if !warnings.is_empty() {
        app.overlay = Some(super::overlay::Overlay::page("Stored files", warnings));
    }
    Ok((
        app,
        Storage {
            home,
            settings,
            state_file,
        },
    ))
}

/// Reads keys on a thread that nothing waits for, since a read cannot be interrupted.
fn listen(sender: &UnboundedSender<Message>) -> io::Result<()> {
    let keys = sender.clone();
    std::thread::spawn(move || {
        while let Ok(event) = crossterm::event::read() {
            let _ = match event {
                TerminalEvent::Key(key) if key.kind != KeyEventKind::Release => {
                    keys.send(Message::App(Event::Key(key)))
                }
                TerminalEvent::Paste(text) => keys.send(Message::App(Event::Paste(text))),
                TerminalEvent::Resize(..) => keys.send(Message::Disturbed),
                _ => Ok(()),
            };
        }
        let _ = keys.send(Message::Ended);
    });
    #[cfg(unix)]
    {
        use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM};
        let watcher = sender.clone();
        std::thread::spawn(move || {
            terminal::wait_for_hang_up().then(|| watcher.send(Message::Ended).is_ok())
        });
        for number in [SIGHUP, SIGTERM, SIGINT, SIGQUIT, SIGCONT] {
            let (mut signals, sender) =
                (tokio::signal::unix::signal(number.into())?, sender.clone());
            tokio::spawn(async move {
                while signals.recv().await.is_some()
                    && sender
                        .send(if number == SIGCONT {
                            Message::Disturbed
                        } else {
                            Message::Ended
                        })
                        .is_ok()
                {}
            });
        }
    }
    Ok(())
}

async fn live(app: App, storage: Storage, look: Look) -> io::Result<()> {
    let (sender, messages) = unbounded_channel();
    let screen = Screen::take()?;
    listen(&sender)?;
    let post: Post = Arc::new(move |event| drop(sender.send(Message::App(event))));
    let (workers, (chores, queue)) = (Workers::new(&post), mpsc::channel::<Chore>());
    let keeper = std::thread::spawn(move || {
        let mut state_failed = false;
        for chore in queue {
            let is_state = matches!(chore, Chore::SaveState(_));
            // A home that cannot be written to is worth one warning, not one for each key.
            let outcome = storage
                .perform(chore)
                .transpose()
                .filter(|_| !is_state || !std::mem::replace(&mut state_failed, true));
            outcome
                .into_iter()
                .for_each(|outcome| post(Event::Done(outcome)));
        }
    });
    let mut running = Loop {
        saved: app.state.clone(),
        app,
        look,
        screen,
        workers,
        chores,
        draw_at: Some(Instant::now() + GRACE),
        drawn: Instant::now(),
        save_at: None,
    };
    // A write fails only when the terminal is gone, which is an ordinary way to end.
    let _ = running.until_ended(messages).await;
    running.save();
    drop(running);
    keeper.join().map_err(|_| io::Error::other("saving failed"))
}

struct Loop {
    app: App,
    look: Look,
    screen: Screen,
    workers: Workers,
    chores: mpsc::Sender<Chore>,
    saved: State,
    drawn: Instant,
    draw_at: Option<Instant>,
    save_at: Option<Instant>,
}

async fn at(moment: Option<Instant>) {
    match moment {
        Some(moment) => sleep_until(moment).await,
        None => std::future::pending().await,
    }
}

impl Loop {
    async fn until_ended(&mut self, mut messages: UnboundedReceiver<Message>) -> io::Result<()> {
        let (mut stamp, mut checked) = (self.rule_file(), Instant::now());
        let mut next = Some(Message::App(Event::Reload));
        loop {
            match next.take() {
                Some(Message::App(event)) => {
                    let true = self.handle(event)? else {
                        return Ok(());
                    };
                }
                Some(Message::Disturbed) => {
                    self.screen.enter()?;
                    self.draw_by(Instant::now());
                }
                Some(Message::Ended) => return Ok(()),
                None => {}
            }
            let watches = (self.app.tab() == Tab::Rules || self.app.form().uses_rule_file())
                && !self.app.form().text(Entry::File).starts_with("example:");
            tokio::select! {
                biased;
                () = at(self.draw_at) => self.draw()?,
                message = messages.recv() => next = message.or(Some(Message::Ended)),
                () = at(self.save_at) => self.save(),
                () = at(watches.then_some(checked + FILE_CHECK)) => {
                    let before = std::mem::replace(&mut stamp, self.rule_file());
                    (checked, next) = (Instant::now(), (before != stamp).then_some(Message::App(Event::Reload)));
                }
            }
        }
    }

    fn rule_file(&self) -> Option<(std::time::SystemTime, u64)> {
        Calculator::stamp(Path::new(self.app.form().text(Entry::File).trim()))
    }

    fn draw_by(&mut self, moment: Instant) {
        self.draw_at = Some(self.draw_at.map_or(moment, |planned| planned.min(moment)));
    }

    fn draw(&mut self) -> io::Result<()> {
        (self.draw_at, self.drawn) = (None, Instant::now());
        let (frame, cursor) = draw::frame(&self.app, Screen::area(), self.look);
        self.screen.show(frame, cursor)
    }

    fn save(&mut self) {
        self.save_at = None;
        if self.saved != self.app.state {
            self.saved = self.app.state.clone();
            let _ = self.chores.send(Chore::SaveState(self.saved.clone()));
        }
    }

    /// Returns whether the app goes on.
    fn handle(&mut self, event: Event) -> io::Result<bool> {
        let (now, is_news) = (Instant::now(), matches!(event, Event::Run(..)));
        let is_partial = matches!(&event, Event::Run(.., news) if matches!(**news, super::app::News::Partial(_)));
        for effect in self.app.update(event) {
            match effect {
                Effect::Start {
                    view,
                    number,
                    request,
                    is_main,
                } => {
                    self.workers.start(Job {
                        view,
                        number,
                        request,
                        is_main,
                        calculator: Arc::clone(&self.app.calculator),
                    });
                }
                Effect::Cancel(view) => self.workers.cancel(view),
                Effect::Chore(chore) => drop(self.chores.send(chore)),
                Effect::Copy(text) => self.screen.copy(&text)?,
                Effect::Redraw => self.screen.enter()?,
                Effect::Suspend => {
                    self.save();
                    let true = self.screen.suspend()? else {
                        return Ok(false);
                    };
                }
                Effect::Quit => return Ok(false),
            }
        }
        self.draw_by(if is_partial {
            self.drawn + FRAME
        } else {
            now + GRACE
        });
        if !is_news {
            self.save_at = self.save_at.or(Some(now + SAVE_DELAY));
        }
        Ok(true)
    }
}
