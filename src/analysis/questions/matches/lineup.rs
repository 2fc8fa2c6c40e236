//! Who plays in a match, and for what.

use std::path::PathBuf;
use std::sync::Arc;

use crate::analysis::prepared::PreparedRequest;
use crate::analysis::questions::table_options::{
    read_players, read_settings, read_stacks, read_stakes,
};
use crate::analysis::reporter::Notes;
use crate::analysis::request::{Request, RequestOption};
use crate::betting::{Chips, Position, Stakes};
use crate::error::{Error, Result};
use crate::game::{Dealing, Game, Street};
use crate::ppl::{RuleFile, Settings};
use crate::{limits, text};

pub struct Entrant {
    /// The file's path, as it was given.
    pub name: String,
    pub file: Arc<RuleFile>,
    /// Every hand starts with this much.
    pub stack: Chips,
}

pub struct Lineup {
    pub game: Game,
    pub entrants: Vec<Entrant>,
    pub stakes: Stakes,
    pub settings: Settings,
}

impl Lineup {
    /// The index of the entrant at a position, once everybody has moved on so many seats.
    pub fn entrant_at(&self, position: Position, rotation: usize) -> usize {
        (position.0 + rotation) % self.entrants.len()
    }
}

pub fn read_lineup(prepared: &PreparedRequest, notes: &mut Notes) -> Result<Lineup> {
    let request = &prepared.request;
    let game = prepared.context.game;
    if game.is_stud() || game.is_split() {
        return Err(RequestOption::Game
            .error("a match needs a game with a board in which the high hand takes the pot"));
    }
    game.check_openppl_applies()?;
    let paths = seated_files(request)?;
    let players = paths.len();
    if players * game.hole_cards() + Dealing::FULL_BOARD > game.deck().size() {
        return Err(Error::input(format!(
            "the deck is too small for {players} players of {}",
            game.title()
        )));
    }

    let mut entrants = Vec::new();
    for (path, stack) in paths.into_iter().zip(read_stacks(request, players, None)?) {
        let file = prepared
            .context
            .calculator
            .rule_file(path, &request.with, game)?;
        let name = text::printable(&path.display().to_string());
        for street in Street::WITH_BOARD
            .into_iter()
            .filter(|&street| !file.decides(street))
        {
            notes.notice(format!(
                "{name} has no rules for the {street}, so it checks or folds there"
            ));
        }
        entrants.push(Entrant { name, file, stack });
    }

    let files: Vec<&RuleFile> = entrants.iter().map(|entrant| &*entrant.file).collect();
    let settings = read_settings(request, players, &files, notes)?;
    if let Some(name) = settings.first_decided_by_play() {
        return Err(RequestOption::Set.error(format!(
            "{name} follows from the play of each hand, so a match cannot set it"
        )));
    }
    Ok(Lineup {
        game,
        stakes: read_stakes(request, &settings)?,
        entrants,
        settings,
    })
}

/// The file of each player. Seats that are left over go to the files after the first, in turn.
fn seated_files(request: &Request) -> Result<Vec<&PathBuf>> {
    let files = &request.files;
    let players = read_players(request)?.unwrap_or(files.len());
    if files.is_empty() || !(2..=limits::PLAYERS).contains(&players) {
        return Err(Error::input(format!(
            "match needs 2 to {} OpenPPL files, such as example:six-max example:tight",
            limits::PLAYERS
        )));
    }
    if files.len() > players {
        return Err(RequestOption::Players.error(format!(
            "{players} seats are too few for {} files",
            files.len()
        )));
    }
    let others = if files.len() > 1 { &files[1..] } else { files };
    Ok(files
        .iter()
        .chain(others.iter().cycle())
        .take(players)
        .collect())
}
