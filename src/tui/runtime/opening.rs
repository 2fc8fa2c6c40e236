//! The app's first state: as it was left, with whatever the command line asks for on top.

use std::sync::Arc;

use crate::config::{Home, Settings, StateFile};
use crate::engine::Cancel;
use crate::error::{Error, Result};
use crate::history::Moment;
use crate::limits;
use crate::questions::review::moment_in_file;
use crate::request::{Command, Request};
use crate::tui::action::AppAction;
use crate::tui::app::App;
use crate::tui::editing::{Focus, paste};
use crate::tui::form::{Entry, Form, check_carried};
use crate::tui::keymap::Keymap;
use crate::tui::overlay::{Overlay, TextPage};
use crate::tui::saved_state::SavedState;
use crate::tui::storage::Storage;
use crate::tui::tab::ViewId;
use crate::tui::workspace::Workspace;

const WELCOME: &str = "Ctrl-U clears a range. Then type one, such as QQ+,AKs or 15% or $BTN";

/// What the app opens on.
pub enum Opening {
    AsLeft,
    /// A saved spot, by its name.
    Spot(String),
    Request(Box<Request>),
}

/// What an opening asks for that the saved state has no place for.
#[derive(Default)]
struct FirstSteps {
    selected_row: usize,
    hand_history: Option<Moment>,
}

/// The app, where it saves, and the state that was stored there.
pub fn open(home: Home, opening: Opening) -> Result<(App, Storage, SavedState)> {
    let mut settings = home.settings()?;
    let (state_file, stored, warnings) = StateFile::open::<SavedState>(&home.data);
    let is_first_start = stored.is_none() && matches!(opening, Opening::AsLeft);
    let mut state = stored.unwrap_or_else(|| SavedState::starting_with(Form::example(&settings)));
    let as_left = state.clone();

    let first_steps = match opening {
        Opening::AsLeft => FirstSteps::default(),
        Opening::Spot(name) => {
            state.form.take_spot(home.spots().open(&name)?);
            state.view = ViewId::Convergence;
            FirstSteps::default()
        }
        Opening::Request(request) => take_request(*request, &mut state, &mut settings)?,
    };

    let calculator = home.calculator(&settings);

    let mut workspace = Workspace::new(state, settings.clone(), Arc::new(calculator));
    // Whatever the command line replaced is one undo away.
    workspace.offer_undo_to(as_left.form.clone());
    if workspace.tab().has_spot() {
        workspace.focus_on(Focus::Field(Entry::Range(first_steps.selected_row)));
    }

    let mut app = App::new(workspace, Keymap::new(&settings)?, rand::random());
    if is_first_start {
        app.apply(AppAction::Say(WELCOME.to_owned()));
    }
    if let Some(warning) = app.keymap().warning() {
        app.apply(AppAction::Warn(warning));
    }
    if let Some(moment) = first_steps.hand_history {
        app.apply_all(paste::take_moment(app.workspace().form(), &moment));
    }
    if !warnings.is_empty() {
        app.open(Overlay::Page(TextPage::of_text("Stored files", warnings)));
    }

    let storage = Storage {
        home,
        settings,
        state_file,
    };
    Ok((app, storage, as_left))
}

fn take_request(
    mut request: Request,
    state: &mut SavedState,
    settings: &mut Settings,
) -> Result<FirstSteps> {
    // A rollout has a game of its own, and a history names one.
    if !matches!(request.command, Command::Rollout | Command::Review) && request.history.is_none() {
        request.game = request.game.or(Some(settings.game));
    }
    check_carried(&request)?;
    if request.ranges.len() > limits::PLAYERS {
        let message = format!("there are at most {} players", limits::PLAYERS);
        return Err(Error::input(message));
    }
    let hand_history = match &request.history {
        Some(path) => Some(moment_in_file(path, request.number, &Cancel::new())?),
        None => None,
    };

    if let Some(threads) = request.threads {
        settings.threads = threads;
    }
    state.form.fill_from(&request, settings);
    state.view = ViewId::answering(&request);

    Ok(FirstSteps {
        selected_row: request.player.unwrap_or(1).saturating_sub(1),
        hand_history,
    })
}
