//! Every command with the user's keys. This one list feeds the dispatch, the key bar, the help and
//! the palette.
//!
//! Where two commands share a key, the first that is in scope has it. The grid's and the views' own
//! commands come first, so `s` picks suits in the grid editor and elsewhere goes to the streets.

use crate::tui::tabs;
use strum::VariantArray;

use super::keys::{
    AppCommand, GENERAL_COMMANDS, GRID_COMMANDS, KeyPress, NAVIGATION_COMMANDS, SPOT_COMMANDS,
    Shortcut, tab_shortcut,
};
use super::tab::{TabId, ViewId};
use super::tabs::Views;
use super::workspace::Workspace;
use crate::config::Settings;
use crate::error::{Error, Result};
use crate::text;

/// Where a command works, from the narrowest to the broadest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum KeyScope {
    Grid,
    View(ViewId),
    Tab(TabId),
    Spot,
    Anywhere,
}

impl KeyScope {
    /// Its heading in the help.
    pub fn title(self) -> &'static str {
        match self {
            Self::Grid => "Grid editor",
            Self::View(_) => "In one view",
            Self::Tab(_) => "In one tab",
            Self::Spot => "The spot",
            Self::Anywhere => "Anywhere",
        }
    }

    /// Whether it spans several tabs.
    pub fn is_broad(self) -> bool {
        match self {
            Self::Grid | Self::View(_) | Self::Tab(_) => false,
            Self::Spot | Self::Anywhere => true,
        }
    }

    fn holds_in(self, workspace: &Workspace) -> bool {
        let is_in_grid = workspace.editor().grid().is_some();
        match self {
            Self::Grid => is_in_grid,
            Self::View(view) => view == workspace.current_view() && !is_in_grid,
            Self::Tab(tab) => workspace.tab() == tab,
            Self::Spot => workspace.tab().has_spot(),
            Self::Anywhere => true,
        }
    }
}

#[derive(Clone, Debug)]
pub struct KeyBinding {
    pub command: AppCommand,
    pub scope: KeyScope,
    pub shortcut: Shortcut,
    /// The shortcut's keys, as the settings leave them.
    pub keys: Vec<KeyPress>,
}

impl KeyBinding {
    pub fn key_names(&self) -> String {
        let names: Vec<String> = self.keys.iter().map(KeyPress::to_string).collect();
        names.join(", ")
    }
}

#[derive(Debug)]
pub struct Keymap {
    bindings: Vec<KeyBinding>,
}

impl Keymap {
    /// The commands with the user's keys. An error names the line of the settings at fault.
    pub fn new(settings: &Settings) -> Result<Self> {
        let mut keymap = Self::with_default_keys();
        for setting in &settings.keys {
            keymap
                .rebind(&setting.command, &setting.key)
                .map_err(|error| Error::input(format!("{}: {}", setting.place, error.message())))?;
        }
        Ok(keymap)
    }

    fn with_default_keys() -> Self {
        let views = Views::new();
        let mut keymap = Self {
            bindings: Vec::new(),
        };

        for &(command, shortcut) in GRID_COMMANDS {
            keymap.add(KeyScope::Grid, AppCommand::InGrid(command), shortcut);
        }
        for view in ViewId::all() {
            for &shortcut in views.info(view).shortcuts {
                keymap.add(KeyScope::View(view), AppCommand::InView(shortcut), shortcut);
            }
        }

        for &tab in TabId::VARIANTS {
            keymap.add_all(KeyScope::Tab(tab), tabs::of(tab).commands());
        }

        keymap.add_all(KeyScope::Anywhere, NAVIGATION_COMMANDS);
        for &tab in TabId::VARIANTS {
            keymap.add(
                KeyScope::Anywhere,
                AppCommand::ShowTab(tab),
                tab_shortcut(tab),
            );
        }
        keymap.add_all(KeyScope::Anywhere, GENERAL_COMMANDS);

        for view in ViewId::all() {
            if let Some(shortcut) = views.info(view).opened_by {
                keymap.add(KeyScope::Spot, AppCommand::ShowView(view), shortcut);
            }
        }
        keymap.add_all(KeyScope::Spot, SPOT_COMMANDS);
        keymap
    }

    fn add_all(&mut self, scope: KeyScope, commands: &[(AppCommand, Shortcut)]) {
        for &(command, shortcut) in commands {
            self.add(scope, command, shortcut);
        }
    }

    fn add(&mut self, scope: KeyScope, command: AppCommand, shortcut: Shortcut) {
        let keys = shortcut.keys.iter().copied().filter_map(KeyPress::read);
        self.bindings.push(KeyBinding {
            command,
            scope,
            shortcut,
            keys: keys.collect(),
        });
    }

    /// Gives a command these keys, and takes them from any command that would get in its way.
    fn rebind(&mut self, name: &str, key_names: &str) -> Result<()> {
        let index = self.index_of(name)?;
        let keys = key_names.split_whitespace().map(read_key);
        let keys = keys.collect::<Result<Vec<KeyPress>>>()?;

        let scope = self.bindings[index].scope;
        for other in &mut self.bindings {
            if scope.is_broad() || other.scope == scope {
                other.keys.retain(|key| !keys.contains(key));
            }
        }
        self.bindings[index].keys = keys;
        Ok(())
    }

    fn index_of(&self, name: &str) -> Result<usize> {
        let names = self.bindings.iter().map(|binding| binding.shortcut.name);
        if let Some(index) = names.clone().position(|known| known == name) {
            return Ok(index);
        }
        let mut message = format!("there is no command `{name}`");
        if let Some(near) = text::nearest(name, names) {
            message += &format!("; did you mean {near}?");
        }
        Err(Error::input(message))
    }

    /// Names the first key that most terminals cannot send. It is no error, since some can.
    pub fn warning(&self) -> Option<String> {
        if cfg!(windows) {
            return None;
        }
        self.bindings.iter().find_map(|binding| {
            let key = binding.keys.iter().find(|key| !key.reaches_the_app())?;
            let name = binding.shortcut.name;
            Some(format!(
                "Most terminals cannot send {key}; give `{name}` another key in the settings"
            ))
        })
    }

    #[cfg(test)]
    pub fn bindings(&self) -> &[KeyBinding] {
        &self.bindings
    }

    /// The commands that work where the user is.
    pub fn usable(&self, workspace: &Workspace) -> Vec<&KeyBinding> {
        let all = self.bindings.iter();
        all.filter(|binding| binding.scope.holds_in(workspace))
            .collect()
    }

    /// A key that gives a command from where the user is, if it has one.
    pub fn key_for(&self, command: AppCommand, workspace: &Workspace) -> Option<KeyPress> {
        let binding = self
            .bindings
            .iter()
            .find(|found| found.command == command)?;
        let mut keys = binding.keys.iter().copied();
        keys.find(|&key| self.command_for(key, workspace) == Some(command))
    }

    /// The same, for a sentence such as "z zooms back".
    pub fn key_name(&self, command: AppCommand, workspace: &Workspace) -> String {
        match self.key_for(command, workspace) {
            Some(key) => key.to_string(),
            None => "the palette".to_owned(),
        }
    }

    /// What a key does where the user is. In a field, a key that types is never a command.
    pub fn command_for(&self, key: KeyPress, workspace: &Workspace) -> Option<AppCommand> {
        let is_in_field = workspace.editor().focus().entry().is_some();
        if is_in_field && key.is_text() {
            return None;
        }
        self.command_on_results(key, workspace)
    }

    /// What a key would do if it were not text.
    pub fn command_on_results(&self, key: KeyPress, workspace: &Workspace) -> Option<AppCommand> {
        let binding = self
            .bindings
            .iter()
            .find(|binding| binding.keys.contains(&key) && binding.scope.holds_in(workspace))?;
        Some(binding.command)
    }
}

fn read_key(name: &str) -> Result<KeyPress> {
    KeyPress::read(name).ok_or_else(|| {
        Error::input(format!(
            "`{name}` is not a key; write one like x, ctrl-x, f2 or pgdn"
        ))
    })
}
