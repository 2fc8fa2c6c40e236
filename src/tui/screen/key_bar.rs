//! The last line: the keys that are most wanted where the user is, as many as fit.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Span;

use crate::game::Street;
use crate::tui::app::App;
use crate::tui::editing::Focus;
use crate::tui::keymap::KeyBinding;
use crate::tui::keys::AppCommand;
use crate::tui::overlay::Overlay;
use crate::tui::tab::{TabId, ViewId};
use crate::tui::widgets::Painter;
use crate::tui::workspace::Workspace;

const BETWEEN_HINTS: &str = "  ";

struct KeyHint {
    key: String,
    word: &'static str,
}

impl KeyHint {
    fn new(key: impl ToString, word: &'static str) -> Self {
        Self {
            key: key.to_string(),
            word,
        }
    }
}

pub fn draw(painter: &mut Painter, area: Rect, app: &App) {
    let hints = match app.overlay() {
        Some(overlay) => overlay_hints(overlay),
        None => HintSource::new(app).hints(),
    };

    // A hint that does not fit is left out, and a shorter one after it may still show.
    let mut room = usize::from(area.width);
    let mut spans = Vec::new();
    for KeyHint { key, word } in hints {
        let width = key.len() + 1 + word.len();
        if width <= room {
            room = room.saturating_sub(width + BETWEEN_HINTS.len());
            spans.push(Span::styled(key, painter.look().accent().bold()));
            spans.push(format!(" {word}{BETWEEN_HINTS}").dim());
        }
    }
    painter.line(area, 0, spans);
}

fn overlay_hints(overlay: &Overlay) -> Vec<KeyHint> {
    match overlay {
        Overlay::Picker(_) => vec![
            KeyHint::new("Type", "to search"),
            KeyHint::new("Up/Down", "choose"),
            KeyHint::new("Enter", "confirm"),
            KeyHint::new("Esc", "close"),
        ],
        Overlay::Prompt(_) => vec![
            KeyHint::new("Enter", "confirm"),
            KeyHint::new("Esc", "cancel"),
        ],
        Overlay::Page(page) if page.sequel().is_some() => vec![
            KeyHint::new("Esc", "close"),
            KeyHint::new("Enter", "all keys"),
            KeyHint::new("Up/Down", "scroll"),
        ],
        Overlay::Page(_) => vec![
            KeyHint::new("Up/Down", "scroll"),
            KeyHint::new("PgUp/PgDn", "page"),
            KeyHint::new("Esc", "close"),
        ],
        Overlay::Library(library) => vec![
            KeyHint::new(
                "Enter",
                if library.at_cursor.is_some() {
                    "use"
                } else {
                    "open"
                },
            ),
            KeyHint::new(
                "Tab",
                if library.marked.is_some() {
                    "unmark"
                } else {
                    "compare"
                },
            ),
            KeyHint::new("Ctrl-O", "import"),
            KeyHint::new("Ctrl-R", "rename"),
            KeyHint::new("Ctrl-X", "delete"),
            KeyHint::new("Esc", "close"),
        ],
        Overlay::Deck(_) => vec![
            KeyHint::new("Space", "pick"),
            KeyHint::new("Enter", "done"),
            KeyHint::new("Esc", "cancel"),
            KeyHint::new("Tab", "next field"),
            KeyHint::new("Type Ks", "to pick it"),
            KeyHint::new("Backspace", "take back"),
        ],
    }
}

/// Finds the hints for commands. A command has none if it does not work here, or has no key here.
struct HintSource<'a> {
    workspace: &'a Workspace,
    usable: Vec<&'a KeyBinding>,
}

impl<'a> HintSource<'a> {
    fn new(app: &'a App) -> Self {
        Self {
            workspace: app.workspace(),
            usable: app.keymap().usable(app.workspace()),
        }
    }

    /// The most wanted first.
    fn hints(&self) -> Vec<KeyHint> {
        let editor = self.workspace.editor();
        let hints = match editor.focus() {
            Focus::Field(_) => self.in_field(),
            Focus::Results if editor.grid().is_some() => self.in_grid(),
            Focus::Results => self.on_results(),
        };

        let mut distinct: Vec<KeyHint> = Vec::new();
        for hint in hints.into_iter().flatten() {
            if !distinct.iter().any(|earlier| earlier.key == hint.key) {
                distinct.push(hint);
            }
        }
        distinct
    }

    fn in_field(&self) -> Vec<Option<KeyHint>> {
        let has_ranges = self.workspace.tab().has_spot();
        vec![
            self.of(AppCommand::StepFocus(1)),
            self.of(AppCommand::Back),
            self.stop(),
            self.board(),
            self.of(AppCommand::Help),
            self.clear_field(),
            self.of(AppCommand::Library),
            self.of(AppCommand::Palette),
            self.of(AppCommand::Complete)
                .filter(|_| self.workspace.tab() == TabId::Query),
            self.of(AppCommand::SaveQuery),
            self.of(AppCommand::SyntaxCard).filter(|_| has_ranges),
            self.next_view(),
        ]
    }

    fn in_grid(&self) -> Vec<Option<KeyHint>> {
        let mut hints = vec![self.worded(AppCommand::Back, "done")];
        hints.extend(self.special_to_here());
        hints.push(self.of(AppCommand::Undo));
        hints.push(self.of(AppCommand::Help));
        hints
    }

    /// The rest of the keys are in the help and the palette, so that these stand out.
    fn on_results(&self) -> Vec<Option<KeyHint>> {
        if let Some(pace) = self.workspace.pace() {
            return vec![
                self.worded(
                    AppCommand::PlayOrPause,
                    if pace.is_playing { "pause" } else { "play" },
                ),
                self.of(AppCommand::StepPace(1)),
                self.of(AppCommand::StepPace(-1)),
                self.worded(AppCommand::Confirm, "deal anew"),
                self.worded(AppCommand::Back, "end"),
                self.next_view(),
                self.of(AppCommand::Help),
            ];
        }
        let is_past_the_flop =
            self.workspace.runs().readings().cards_given() > Street::Flop.board_cards();
        let is_on_convergence = self.workspace.current_view() == ViewId::Convergence;
        let mut hints = vec![
            self.of(AppCommand::Help),
            self.worded(AppCommand::StepFocus(1), "edit"),
            self.next_view(),
        ];
        hints.extend(self.special_to_here());
        hints.extend([
            self.of(AppCommand::PlayOrPause)
                .filter(|_| is_on_convergence),
            self.stop(),
            self.zoom().filter(|_| self.workspace.is_zoomed()),
            self.street_back().filter(|_| is_past_the_flop),
            self.switch_filter(),
            self.of(AppCommand::Library),
            self.of(AppCommand::Quit),
            self.of(AppCommand::Palette),
            self.of(AppCommand::StepPlayer(1)),
            self.board(),
            self.of(AppCommand::Handout),
        ]);
        hints
    }

    /// The view's own commands, or the grid editor's.
    fn special_to_here(&self) -> Vec<Option<KeyHint>> {
        let own = self
            .usable
            .iter()
            .filter(|binding| !binding.scope.is_broad());
        let (view, context) = (
            self.workspace.views().get(self.workspace.current_view()),
            self.workspace.context(),
        );
        own.filter(|binding| view.has_use_for(binding.shortcut, &context))
            .map(|binding| self.of(binding.command))
            .collect()
    }

    fn stop(&self) -> Option<KeyHint> {
        let is_running = self.workspace.runs().is_any_running();
        self.of(AppCommand::Stop).filter(|_| is_running)
    }

    /// Typing adds to a field's text, so whoever wants to replace it needs this editing key.
    fn clear_field(&self) -> Option<KeyHint> {
        let entry = self.workspace.editor().focus().entry()?;
        let has_text = !entry.has_choices() && self.workspace.forms().is_set(entry);
        has_text.then(|| KeyHint::new("Ctrl-U", "clear"))
    }

    fn board(&self) -> Option<KeyHint> {
        let editor = self.workspace.editor();
        let is_there = editor.focus() == Focus::Field(editor.layout().board?);
        if is_there {
            self.worded(AppCommand::PickCards, "pick cards")
        } else {
            self.of(AppCommand::GoToBoard)
        }
    }

    fn zoom(&self) -> Option<KeyHint> {
        if self.workspace.is_zoomed() {
            self.worded(AppCommand::Zoom, "zoom out")
        } else {
            self.of(AppCommand::Zoom)
        }
    }

    fn street_back(&self) -> Option<KeyHint> {
        let cards_given = self.workspace.runs().readings().cards_given();
        let earlier = self.workspace.spot().after_street_step(-1, cards_given);
        earlier.and(self.of(AppCommand::StepStreet(-1)))
    }

    fn switch_filter(&self) -> Option<KeyHint> {
        let row = self.workspace.editor().selected_row();
        let has_filters = self
            .workspace
            .runs()
            .readings()
            .line(self.workspace.spot(), row)
            .is_ok_and(|line| line.has_filters());
        self.of(AppCommand::SwitchFilter).filter(|_| has_filters)
    }

    /// It says where it leads.
    fn next_view(&self) -> Option<KeyHint> {
        let next = self.workspace.view_after(1);
        if next == self.workspace.current_view() {
            return None;
        }
        self.worded(
            AppCommand::StepView(1),
            self.workspace.views().info(next).name,
        )
    }

    /// The command's hint, with its usual word.
    fn of(&self, command: AppCommand) -> Option<KeyHint> {
        self.worded(command, self.binding(command)?.shortcut.hint?)
    }

    fn worded(&self, command: AppCommand, word: &'static str) -> Option<KeyHint> {
        let is_in_field = self.workspace.editor().focus() != Focus::Results;
        let mut keys = self.binding(command)?.keys.iter();
        let key = keys.find(|key| !(is_in_field && key.is_text()))?;
        Some(KeyHint::new(key, word))
    }

    fn binding(&self, command: AppCommand) -> Option<&'a KeyBinding> {
        let mut usable = self.usable.iter().copied();
        usable.find(|binding| binding.command == command)
    }
}
