//! The app's first state: as it was left, with whatever the command line asks for on top.

use std::sync::Arc;

use crate::config::{Home, Settings, StateFile};
use crate::engine::Cancel;
use crate::error::{Error, Result};
use crate::history::Moment;
use crate::limits;
use crate::questions::review::moment_in_file;
use crate::request::{Command, Request, RequestOption as Opt, ValueKind};
use crate::spot::AllIn;
use crate::tui::action::AppAction;
use crate::tui::app::App;
use crate::tui::editing::{Focus, paste};
use crate::tui::form::{Entry, TabForm, spot_field};
use crate::tui::keymap::Keymap;
use crate::tui::overlay::{Overlay, TextPage};
use crate::tui::stored::{SavedState, StoredForms, StoredState};
use crate::tui::tab::{TabId, ViewId};
use crate::tui::tabs;
use crate::tui::tabs::rules;
use crate::tui::task::Storage;
use crate::tui::workspace::Workspace;

const WELCOME: &str = "Ctrl-U clears a range. Then type one, such as QQ+,AKs or 15% or $BTN";

/// What a hand history brings with it.
const REPLACED_BY_HISTORY: [Opt; 8] = [
    Opt::Ranges,
    Opt::Game,
    Opt::Board,
    Opt::Double,
    Opt::Board2,
    Opt::Dead,
    Opt::Stacks,
    Opt::Pot,
];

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
pub fn open(
    home: Home,
    opening: Opening,
    threads: Option<usize>,
) -> Result<(App, Storage, SavedState)> {
    let mut settings = home.settings()?;
    settings.threads = threads.unwrap_or(settings.threads);
    let (state_file, stored, warnings) = StateFile::open::<StoredState>(&home.data);
    let is_first_start = stored.is_none() && matches!(opening, Opening::AsLeft);
    let mut state = stored.map_or_else(
        || SavedState::starting_with(tabs::examples(&settings)),
        SavedState::from,
    );
    // An earlier release stored no table.
    if *state.forms.of(TabId::Shove) == TabForm::default() {
        *state.forms.of_mut(TabId::Shove) = tabs::of(TabId::Shove).example();
    }
    let as_left = state.clone();

    let first_steps = match opening {
        Opening::AsLeft => FirstSteps::default(),
        Opening::Spot(name) => {
            state.forms.spot = home.spots().open::<StoredForms>(&name)?.into_spot();
            state.view = ViewId::Convergence;
            FirstSteps::default()
        }
        Opening::Request(request) => take_request(*request, &mut state, &settings)?,
    };

    let calculator = home.calculator(&settings);

    let mut workspace = Workspace::new(state, settings.clone(), Arc::new(calculator));
    // Whatever the command line replaced is one undo away.
    workspace.offer_undo_to(as_left.forms.clone());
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
        app.apply_all(paste::take_moment(app.workspace().spot(), &moment));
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
    settings: &Settings,
) -> Result<FirstSteps> {
    // A rollout has a game of its own, and a history names one.
    if !matches!(request.command, Command::Rollout | Command::Review)
        && request.history.is_none()
        && request.command.accepts(Opt::Game)
    {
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

    state.view = ViewId::answering(&request);
    let tab = state.view.tab();
    if is_about_spot(&request) {
        state.forms.spot.fill_from(&request, settings);
    }
    tabs::of(tab).take_request(&request, state.forms.of_mut(tab));
    if let Some(path) = request.text(Opt::Rules) {
        state.forms.set(Entry::Field(rules::form::FILE), &path);
    }

    Ok(FirstSteps {
        selected_row: request.player.unwrap_or(1).saturating_sub(1),
        hand_history,
    })
}

/// A query takes its options from the spot's form too.
fn is_about_spot(request: &Request) -> bool {
    ViewId::answering(request).tab().has_spot() || request.command == Command::Query
}

/// Fails on the first option that the app would drop or change, since it would then answer another
/// question than the one that was asked.
fn check_carried(request: &Request) -> Result<()> {
    request.check()?;
    request.goal()?;
    if !request.ranges.is_empty() {
        request.seat(request.ranges.len())?;
        AllIn::of(
            &request.stacks,
            request.ranges.len(),
            request.pot.unwrap_or(0.0),
        )?;
    }
    Opt::all().try_for_each(|option| {
        request
            .text(option)
            .map_or(Ok(()), |text| check_option(request, option, &text))
    })
}

fn check_option(request: &Request, option: Opt, text: &str) -> Result<()> {
    if request.history.is_some() && REPLACED_BY_HISTORY.contains(&option) {
        return Err(option.error("the hand history takes its place, so give only one of them"));
    }
    if option == Opt::Auto && (request.trials.is_some() || request.precision.is_some()) {
        return Err(option.error(
            "the app's auto method takes no trials or precision; leave out --auto or --tui",
        ));
    }

    let tab = tabs::of(ViewId::answering(request).tab());
    let spot_entry = spot_field(request.command, option).filter(|_| is_about_spot(request));
    let is_heeded = match option {
        Opt::Threads => true,
        _ if tab.heeds(request, option) => true,
        _ if !is_about_spot(request) => false,
        Opt::Ranges | Opt::Names | Opt::Stacks | Opt::Double | Opt::Player | Opt::Rules => true,
        Opt::History | Opt::Number | Opt::Exact | Opt::Auto | Opt::Now => true,
        Opt::Call => request.stacks.is_empty(),
        // An ordering opens on the Rank tab.
        _ => {
            spot_entry.is_some()
                && (request.command != Command::Ordering || Command::Rank.accepts(option))
        }
    };
    if !is_heeded {
        return Err(option.error(format!(
            "the app has no place for it here; leave out --{} or --tui",
            option.name()
        )));
    }

    match tab
        .field_for(option)
        .map(Entry::Field)
        .or(spot_entry)
        .and_then(Entry::choices)
    {
        Some(choices)
            if !choices.contains(&text) && !matches!(option.kind(), ValueKind::Switch) =>
        {
            Err(option.error(format!(
                "here the app offers only {}; for {text}, leave out --tui",
                choices.join(", ")
            )))
        }
        _ => Ok(()),
    }
}
