//! The requests of the Review tab, and a played hand as the spot.

use std::path::{Path, PathBuf};

use super::entry::{Entry, ONLY_ALL_INS};
use super::texts::Form;
use crate::error::{Error, Result};
use crate::findings::MomentText;
use crate::game::Game;
use crate::questions::review::{EXAMPLE_HANDS, HandSelection, ReviewedHand};
use crate::request::{Command, Request};

impl Form {
    /// It asks for every hand. The views choose among them, so that no choice reads the files again.
    pub fn review_request(&self) -> Result<Request> {
        let mut request = self.request_from(Command::Review, [Entry::Hero])?;
        request.paths = match self.text(Entry::Paths).trim() {
            "" => vec![EXAMPLE_HANDS.into()],
            whole if typed_path(whole).exists() => vec![typed_path(whole)],
            list => list
                .split(',')
                .map(str::trim)
                .filter(|path| !path.is_empty())
                .map(typed_path)
                .collect(),
        };
        Ok(request)
    }

    pub fn hand_selection(&self) -> HandSelection {
        let sorted = self.request_from(Command::Review, [Entry::Sort]);
        HandSelection {
            game: self.text(Entry::ReviewGame).parse().ok(),
            only_all_ins: self.text(Entry::Only) == ONLY_ALL_INS,
            order: sorted.unwrap_or_default().sort,
        }
    }

    pub fn replay_request(&self) -> Result<Request> {
        let mut request = self.request_from(Command::Review, [Entry::Hero, Entry::ReplayNumber])?;
        if request.number.is_none() {
            return Err(Error::input("Choose a hand in the list, and press r"));
        }
        request.paths = vec![self.text(Entry::ReplayFile).into()];
        Ok(request)
    }

    pub fn replaying(&self, hand: &ReviewedHand) -> Self {
        let with_file = self.with(Entry::ReplayFile, &hand.file);
        with_file.with(Entry::ReplayNumber, &hand.number.to_string())
    }

    /// Takes over the files of a review from the command line.
    pub(super) fn fill_review_from(&mut self, request: &Request) {
        let paths: Vec<String> = request
            .paths
            .iter()
            .map(|path| path.display().to_string())
            .collect();
        self.set(Entry::Paths, &paths.join(", "));
        self.set(Entry::ReplayFile, paths.first().map_or("", String::as_str));
        if request.allins {
            self.set(Entry::Only, ONLY_ALL_INS);
        }
    }

    /// The form with this moment in place of its spot.
    pub fn with_moment(&self, game: Game, moment: &MomentText) -> Self {
        let mut form = self.clone();
        form.clear_spot();
        form.set(Entry::Game, game.name());
        form.set_ranges(&moment.ranges);
        form.set(Entry::Board, &moment.board);
        form.set(Entry::Board2, moment.board2.as_deref().unwrap_or_default());
        form.set(Entry::Dead, &moment.dead);
        form
    }
}

/// No shell has been at a path that is typed here, so `~` is still to be read as the home folder.
fn typed_path(text: &str) -> PathBuf {
    match (Path::new(text).strip_prefix("~"), std::env::home_dir()) {
        (Ok(inside), Some(home)) => home.join(inside),
        _ => text.into(),
    }
}
