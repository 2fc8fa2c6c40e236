//! The options that describe a table at which rule files play.

use crate::analysis::reporter::Notes;
use crate::analysis::request::{Request, RequestOption};
use crate::betting::{Chips, Limit, Stakes};
use crate::error::{Field, Result};
use crate::ppl::{DEFAULT_STACK, RuleFile, Settings};
use crate::{limits, text};

/// Characters of a setting that a message repeats.
const QUOTED: usize = 40;

/// In big blinds. Less would round to no chips at all.
const LEAST_STACK: f64 = 0.01;

/// The number of players, if the request gives it.
pub fn read_players(request: &Request) -> Result<Option<usize>> {
    let (option, players) = match request.players {
        Some(players) => (RequestOption::Players, players),
        None if request.stacks.len() > 1 => (RequestOption::Stacks, request.stacks.len()),
        None => return Ok(None),
    };
    if !(2..=limits::PLAYERS).contains(&players) {
        return Err(option.error(format!(
            "a table has 2 to {} players, and not {players}",
            limits::PLAYERS
        )));
    }
    Ok(Some(players))
}

/// A stack for each player, in the order in which they were given. `usual` is for when none was.
pub fn read_stacks(request: &Request, players: usize, usual: Option<f64>) -> Result<Vec<Chips>> {
    let stacks = match request.stacks[..] {
        [] => vec![usual.unwrap_or(DEFAULT_STACK); players],
        [for_all] => vec![for_all; players],
        _ if request.stacks.len() == players => request.stacks.clone(),
        _ => {
            return Err(RequestOption::Stacks.error(format!(
                "give one stack for all, or one for each of the {players} players"
            )));
        }
    };
    if !stacks
        .iter()
        .all(|stack| (LEAST_STACK..=limits::STACK).contains(stack))
    {
        let most = text::grouped(limits::STACK as u64);
        return Err(RequestOption::Stacks.error(format!(
            "a stack is from {LEAST_STACK} to {most} big blinds"
        )));
    }
    Ok(stacks.into_iter().map(Chips::from_units).collect())
}

/// A setting such as `isfl=1` counts where the option is not given.
pub fn read_stakes(request: &Request, settings: &Settings) -> Result<Stakes> {
    let is_set = |name| settings.get(name).is_some_and(|value| value != 0.0);
    let limit = match request.limit {
        Limit::No if is_set("isfl") => Limit::Fixed,
        Limit::No if is_set("ispl") => Limit::Pot,
        limit => limit,
    };

    let set_in_chips = settings
        .get("ante")
        .map(|chips| chips / settings.chips_per_blind());
    let ante = request
        .ante
        .or(settings.get("Ante"))
        .or(set_in_chips)
        .unwrap_or(0.0);
    if !(0.0..=limits::STACK).contains(&ante) {
        let most = text::grouped(limits::STACK as u64);
        return Err(RequestOption::Ante.error(format!("must be from 0 to {most} big blinds")));
    }
    Ok(Stakes {
        limit,
        ante: Chips::from_units(ante),
    })
}

/// Settings such as `Raises=1`, with a notice for each that none of the files reads.
pub fn read_settings(
    request: &Request,
    players: usize,
    files: &[&RuleFile],
    notes: &mut Notes,
) -> Result<Settings> {
    let mut texts = Vec::new();
    for setting in &request.set {
        let Some((name, value)) = setting.split_once('=') else {
            let quoted = text::shortened(setting, QUOTED);
            return Err(RequestOption::Set.error(format!("write Name=Value, not `{quoted}`")));
        };
        texts.push((name, value));

        if !files.iter().any(|file| file.reads(name.trim())) {
            let quoted = text::shortened(name, QUOTED);
            let suggestion = files[0].suggestion(name);
            notes.notice(format!("the file never reads {quoted}{suggestion}"));
        }
    }
    Settings::read(&texts, players)
        .map_err(|error| error.in_field(Field::Option(RequestOption::Set.name())))
}
