//! The commands that are about a tournament's stacks.

use std::path::Path;

use super::options::{Request, RequestOption};
use super::prepared::{CommandRun, PreparedRequest, Update};
use super::report::Findings;
use crate::error::{Error, Field, Result};
use crate::game::Game;
use crate::limits;
use crate::questions::icm::Tournament;
use crate::questions::shove::{SeatNames, ShoveOptions, ShoveTable, split_lock};
use crate::spot::{Range, Seat};
use crate::whole_file::{IfTaken, write_whole};

/// A regret in big blinds that a run can reach.
const PRECISIONS: std::ops::RangeInclusive<f64> = 1e-6..=1.0;

/// What a lock's range may be in place of hands.
pub const NO_HANDS: &str = "none";

fn tournament(request: &Request) -> Tournament {
    Tournament::new(request.stacks.clone())
        .prizes(request.prizes.clone())
        .field(request.field.clone())
}

impl CommandRun<'_, '_> {
    pub fn icm(self) -> Result<Update> {
        let question = tournament(self.prepared.request);
        self.plain(question, Findings::Icm)
    }

    pub fn shove(mut self) -> Result<Update> {
        let prepared = self.prepared;
        let request = prepared.request;
        let mut table = ShoveTable::new(tournament(request))
            .ante(request.ante.unwrap_or(0.0))
            .big_blind_ante(request.bb_ante.unwrap_or(0.0))
            .bounties(request.bounties.clone());
        table = match request.blinds[..] {
            [] => table,
            [small, big] => table.blinds(small, big),
            _ => {
                return Err(RequestOption::Blinds
                    .error("give the small blind and then the big one, as in 400,800"));
            }
        };
        let names = table.checked_names()?;
        if request.lock.len() > limits::LOCKS {
            return Err(
                RequestOption::Lock.error(format!("takes at most {} ranges", limits::LOCKS))
            );
        }
        for lock in &request.lock {
            table = with_lock(table, lock, names, prepared)?;
        }
        if request
            .precision
            .is_some_and(|precision| !PRECISIONS.contains(&precision))
        {
            return Err(RequestOption::Precision
                .error("here it is a regret in big blinds, from 0.000001 to 1"));
        }
        if let Some(path) = request
            .write
            .as_deref()
            .filter(|path| !request.replace && path.exists())
        {
            return Err(is_taken(path));
        }

        let mut question =
            ShoveOptions::new(table, request.precision, &prepared.context, &mut self.notes)?;
        if !request.decision.is_empty() {
            let decision = names.read_decision(&request.decision);
            question = question
                .showing(decision.map_err(|error| {
                    error.in_text(Field::Option("decision"), &request.decision)
                })?)?;
        }
        let update = self.plain(question, Findings::Shove)?;
        if let (Some(path), Findings::Shove(shove), true) = (
            &request.write,
            &update.report.findings,
            update.report.complete,
        ) {
            write_new_file(path, &shove.to_openppl(), request.replace)?;
        }
        Ok(update)
    }
}

/// What the option `write` does.
pub fn write_new_file(path: &Path, text: &str, replace: bool) -> Result<()> {
    let if_taken = if replace {
        IfTaken::Replace
    } else {
        IfTaken::Keep
    };
    match write_whole(path, text.as_bytes(), if_taken) {
        Ok(true) => Ok(()),
        Ok(false) => Err(is_taken(path)),
        Err(cause) => Err(Error::system(format!(
            "cannot write {}: {cause}",
            path.display()
        ))),
    }
}

fn is_taken(path: &Path) -> Error {
    RequestOption::Write.error(format!(
        "{} exists; add --replace to replace it",
        path.display()
    ))
}

fn with_lock(
    table: ShoveTable,
    lock: &str,
    names: SeatNames,
    prepared: &PreparedRequest,
) -> Result<ShoveTable> {
    let field = Field::Option(RequestOption::Lock.name());
    let placed = |error: Error| error.in_text(field.clone(), lock);
    let (name, hands) = split_lock(lock).map_err(placed)?;
    let decision = names.read_decision(name).map_err(placed)?;
    let range = if hands.trim().eq_ignore_ascii_case(NO_HANDS) {
        Range::from_hands(Game::Holdem, [])?
    } else {
        prepared.text_reader().range(hands, &field)?
    };
    Ok(table.lock(
        Seat(decision.seat),
        &Vec::from_iter(decision.after.iter().map(Seat)),
        range,
    ))
}
