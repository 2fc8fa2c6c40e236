//! The library of ranges: folders to browse, a search of them all, and the hands of one range or two.

use std::collections::BTreeMap;
use std::sync::Arc;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use tui_input::Input;

use super::{OverlayKey, OverlayStatus, append};
use crate::game::Game;
use crate::request::{Calculator, NamedRange};
use crate::spot::{Range, RangeParser};
use crate::tui::keys::edit_line;
use crate::tui::motion::step_within;

pub enum LibraryRow {
    /// By its path, with the number of ranges in it and below it.
    Folder(String, usize),
    /// By its place in the library.
    Range(usize),
}

/// What the key that closed the overlay asks for.
#[derive(Clone, Copy)]
pub enum LibraryCommand {
    Use,
    Rename,
    Delete,
    Import,
}

/// A range with its hands, if it has a grid to show them on.
#[derive(Clone)]
pub struct Previewed {
    pub named: NamedRange,
    pub hands: Option<(Game, Range)>,
}

pub struct Library {
    calculator: Arc<Calculator>,
    /// The spot's, in which a range that names none is read.
    game: Game,
    ranges: Vec<NamedRange>,
    /// For each range, the words that a search looks in.
    searched: Vec<String>,
    pub query: Input,
    pub folder: String,
    pub rows: Vec<LibraryRow>,
    pub cursor: usize,
    pub at_cursor: Option<Previewed>,
    /// The range that the one at the cursor is compared with.
    pub marked: Option<Previewed>,
    pub command: LibraryCommand,
}

impl Library {
    pub fn new(ranges: Vec<NamedRange>, game: Game, calculator: Arc<Calculator>) -> Self {
        let words = |range: &NamedRange| {
            format!(
                "{} ${} {}",
                range.folder,
                range.name,
                range.game.map_or("", Game::name)
            )
            .to_lowercase()
        };
        let mut library = Self {
            calculator,
            game,
            searched: ranges.iter().map(words).collect(),
            ranges,
            query: Input::default(),
            folder: String::new(),
            rows: Vec::new(),
            cursor: 0,
            at_cursor: None,
            marked: None,
            command: LibraryCommand::Use,
        };
        library.list();
        library
    }

    pub fn range(&self, index: usize) -> &NamedRange {
        &self.ranges[index]
    }

    pub fn is_searching(&self) -> bool {
        !self.query.value().trim().is_empty()
    }

    pub(super) fn press(&mut self, event: KeyEvent) -> OverlayStatus {
        let has_control = event.modifiers.contains(KeyModifiers::CONTROL);
        match (event.code, OverlayKey::of(event)) {
            (KeyCode::Char('o'), _) if has_control => return self.ask_for(LibraryCommand::Import),
            (KeyCode::Char('r'), _) if has_control => return self.ask_for(LibraryCommand::Rename),
            (KeyCode::Char('x'), _) if has_control => return self.ask_for(LibraryCommand::Delete),
            (KeyCode::Tab, _) => {
                self.marked = self.at_cursor.clone().filter(|_| self.marked.is_none())
            }
            (KeyCode::Left | KeyCode::Backspace, _) if self.query.value().is_empty() => {
                self.folder.truncate(self.folder.rfind('/').unwrap_or(0));
                self.list();
            }
            (KeyCode::Right, _) if !self.is_searching() => self.open_folder(),
            (_, OverlayKey::Confirm) if self.at_cursor.is_none() => self.open_folder(),
            (_, OverlayKey::Confirm) => return self.ask_for(LibraryCommand::Use),
            (_, OverlayKey::Dismiss) => return OverlayStatus::Dismissed,
            (_, OverlayKey::Step(by)) => self.go_to(step_within(self.cursor, by, self.rows.len())),
            (_, OverlayKey::Edit) => {
                if edit_line(&mut self.query, event) {
                    self.list();
                }
            }
        }
        OverlayStatus::Open
    }

    pub(super) fn paste(&mut self, line: &str) {
        append(&mut self.query, line);
        self.list();
    }

    fn ask_for(&mut self, command: LibraryCommand) -> OverlayStatus {
        self.command = command;
        OverlayStatus::Confirmed
    }

    fn open_folder(&mut self) {
        if let Some(LibraryRow::Folder(path, _)) = self.rows.get(self.cursor) {
            self.folder = path.clone();
            self.list();
        }
    }

    fn list(&mut self) {
        self.rows = if self.is_searching() {
            self.found()
        } else {
            self.in_folder()
        };
        self.go_to(0);
    }

    /// The ranges of any folder that hold every word. Those of the spot's game come first, and then whole names.
    fn found(&self) -> Vec<LibraryRow> {
        let query = self.query.value().to_lowercase();
        let holds_all = |&index: &usize| {
            query
                .split_whitespace()
                .all(|word| self.searched[index].contains(word))
        };
        let mut found: Vec<usize> = (0..self.ranges.len()).filter(holds_all).collect();
        found.sort_by_cached_key(|&index| {
            let range = &self.ranges[index];
            let is_named = query.split_whitespace().any(|word| {
                range
                    .name
                    .eq_ignore_ascii_case(word.trim_start_matches('$'))
            });
            (!range.suits(self.game), !is_named)
        });
        found.into_iter().map(LibraryRow::Range).collect()
    }

    fn in_folder(&self) -> Vec<LibraryRow> {
        let start = if self.folder.is_empty() {
            String::new()
        } else {
            format!("{}/", self.folder)
        };
        let mut folders: BTreeMap<&str, usize> = BTreeMap::new();
        let mut ranges = Vec::new();
        for (index, range) in self.ranges.iter().enumerate() {
            if range.folder == self.folder {
                ranges.push(LibraryRow::Range(index));
            } else if let Some(below) = range.folder.strip_prefix(&start) {
                *folders
                    .entry(&range.folder[..start.len() + below.find('/').unwrap_or(below.len())])
                    .or_default() += 1;
            }
        }
        let mut folders = Vec::from_iter(folders);
        folders.sort_by_key(|(path, _)| path.to_lowercase());
        let folders = folders
            .into_iter()
            .map(|(path, ranges)| LibraryRow::Folder(path.to_owned(), ranges));
        folders.chain(ranges).collect()
    }

    fn go_to(&mut self, row: usize) {
        self.cursor = row;
        self.at_cursor = match self.rows.get(row) {
            Some(&LibraryRow::Range(index)) => Some(self.preview(&self.ranges[index])),
            _ => None,
        };
    }

    fn preview(&self, named: &NamedRange) -> Previewed {
        let game = named.game.unwrap_or(self.game);
        let text = if named.is_example {
            named.text.to_string()
        } else {
            format!("${}", named.name)
        };
        let hands = game.has_grid().then(|| {
            RangeParser::new(game)
                .resolver(&*self.calculator)
                .parse(&text)
                .ok()
        });
        Previewed {
            named: named.clone(),
            hands: hands.flatten().map(|hands| (game, hands)),
        }
    }
}
