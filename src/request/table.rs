//! The options of `rules` and `match`, which describe a table at which rule files play.

use std::path::PathBuf;

use super::options::{Request, RequestOption};
use super::prepared::PreparedRequest;
use crate::betting::{Betting, Chips, Limit, Position, Stakes, read_line};
use crate::cards::is_blank;
use crate::error::{Error, Field, Result};
use crate::game::{Dealing, Street};
use crate::hands::HandSet;
use crate::ppl::{BoardByStreet, DEFAULT_PLAYERS, DEFAULT_STACK, RuleFile, Scenario, TableValues};
use crate::questions::matches::{Entrant, Lineup, MatchLog, MatchOptions};
use crate::questions::rules::{AskedTable, Boards, RulesOptions};
use crate::spot::{BindOptions, BoundSpot, Notes};
use crate::whole_file::IfTaken;
use crate::{limits, text};

/// Characters of a setting that a message repeats.
const QUOTED: usize = 40;

/// In big blinds. Less would round to no chips at all.
const MIN_STACK: f64 = 0.01;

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
        .all(|stack| (MIN_STACK..=limits::STACK).contains(stack))
    {
        let most = text::grouped(limits::STACK as u64);
        return Err(RequestOption::Stacks
            .error(format!("a stack is from {MIN_STACK} to {most} big blinds")));
    }
    Ok(stacks.into_iter().map(Chips::from_units).collect())
}

/// A setting such as `isfl=1` counts where the option is not given.
pub fn read_stakes(request: &Request, settings: &TableValues) -> Result<Stakes> {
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

/// Values such as `Raises=1`, with a notice for each that none of the files reads.
pub fn read_settings(
    request: &Request,
    players: usize,
    files: &[&RuleFile],
    notes: &mut Notes,
) -> Result<TableValues> {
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
    TableValues::read(&texts, players)
        .map_err(|error| error.in_field(Field::Option(RequestOption::Set.name())))
}

impl AskedTable {
    /// Without a line, the hand is on `street`.
    pub fn read(prepared: &PreparedRequest, street: Street, notes: &mut Notes) -> Result<Self> {
        let request = &prepared.request;
        let game = prepared.context.game;
        let has_line = !is_blank(&request.line);

        let given_players = read_players(request)?;
        let files = [&*prepared.context.rules];
        let settings = read_settings(
            request,
            given_players.unwrap_or(DEFAULT_PLAYERS),
            &files,
            notes,
        )?;
        let players = given_players
            .or(settings.players())
            .unwrap_or_else(|| players_needed(&settings));

        let given_stacks = read_stacks(request, players, stack_needed(&settings))?;
        let mut stacks = vec![Chips::ZERO; players];
        for (position, stack) in Position::in_preflop_order(players).zip(given_stacks) {
            stacks[position.0] = stack;
        }
        let start = Betting::new(read_stakes(request, &settings)?, stacks);

        let scenario = if has_line {
            let mut hand = start.clone();
            let field = Field::Option(RequestOption::Line.name());
            let us = read_line(&request.line, &mut hand)
                .map_err(|error| error.in_text(field, &request.line))?;
            Scenario::new(game, hand, us, settings)
        } else {
            let field = Field::Option(RequestOption::Set.name());
            Scenario::nearest(game, &start, street, settings)
                .map_err(|error| error.in_field(field))?
        };
        for contradiction in scenario.contradictions() {
            notes.notice(contradiction);
        }
        Ok(Self {
            start,
            scenario,
            has_line,
        })
    }
}

/// The usual table, or a larger one if the settings name a seat or a number of opponents beyond it.
fn players_needed(settings: &TableValues) -> usize {
    let others = ["Seat", "Opponents", "StillToAct"]
        .into_iter()
        .filter_map(|name| settings.get(name));
    let most_others = others.fold(0.0, f64::max).min(limits::PLAYERS as f64);
    (most_others as usize + 1).clamp(DEFAULT_PLAYERS, limits::PLAYERS)
}

/// Deeper stacks than usual, if the settings have a bet that those could not make.
fn stack_needed(settings: &TableValues) -> Option<f64> {
    let bet = settings.get("BetSize").or(settings.get("AmountToCall"))?;
    (bet > DEFAULT_STACK).then_some((2.0 * bet).min(limits::STACK))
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
        let file = prepared.calculator.rule_file(path, &request.with, game)?;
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

/// Says so when the street has no rules, or has them under a name that had to be guessed.
fn note_entry_point(file: &RuleFile, street: Street, notes: &mut Notes) {
    match file.deciding_function(street) {
        None => notes.notice(format!(
            "the file has no rules for the {street} (##f${street}##)"
        )),
        Some((name, _)) if name.contains('_') => {
            notes.notice(format!("the file has no f${street}, so {name} decides"))
        }
        Some(_) => {}
    }
}

/// The spot's board, which must be the exact cards of this street.
fn exact_board(spot: &BoundSpot, street: Street) -> Result<BoardByStreet> {
    match spot.board_in_order() {
        Some(cards) if cards.len() == street.board_cards() => Ok(BoardByStreet::dealt(&cards)),
        _ => {
            let cards = street.board_cards();
            let message = format!("the {street} needs a board of {cards} exact cards");
            Err(Error::input(message).in_field(Field::Board))
        }
    }
}

/// The flops of the spot's pattern, or with no board all of them.
fn flops_of(spot: &BoundSpot, street: Street) -> Result<HandSet> {
    let flops = match spot.board_size() {
        _ if street != Street::Flop => {
            return Err(RequestOption::Flops.error("needs a decision on the flop"));
        }
        0 => HandSet::any_from(spot.game.deck().cards(), street.board_cards()),
        _ => spot.boards().clone(),
    };
    Ok(flops.without(spot.dead))
}

/// The live hands of the range that is to be run through the file.
fn read_hands(
    prepared: &PreparedRequest,
    source: &str,
    spot: &BoundSpot,
    notes: &mut Notes,
) -> Result<HandSet> {
    const FIELD: Field = Field::Option(RequestOption::Hand.name());

    let context = &prepared.context;
    let reading =
        prepared
            .text_reader()
            .range(source, &FIELD)?
            .read(spot.surroundings, &FIELD, context)?;
    notes.add_reading(&reading, &FIELD);
    reading
        .check_waits_for_no_street()
        .map_err(|error| error.in_field(FIELD))?;

    let live = reading.hands.without(spot.seen());
    if !(1..=limits::RULED_HANDS).contains(&live.count()) {
        let message = format!(
            "must leave from 1 to {} hands, and leaves {}",
            text::grouped(limits::RULED_HANDS),
            text::grouped(live.count())
        );
        return Err(RequestOption::Hand.error(message));
    }
    Ok(live)
}

pub fn rules(prepared: &PreparedRequest, notes: &mut Notes) -> Result<RulesOptions> {
    let request = &prepared.request;
    if request.file.is_none() || prepared.context.game.is_stud() {
        return Err(Error::input(
            "rules needs an OpenPPL file, such as example:six-max, and a game with a board",
        ));
    }
    prepared.context.game.check_openppl_applies()?;

    let spot = prepared.bound_spot(0, notes)?;
    let named_street = request.street.or(request.flops.then_some(Street::Flop));
    let asked = AskedTable::read(prepared, named_street.unwrap_or(spot.street()), notes)?;
    let street = asked.scenario.street();
    if let Some(named) = named_street.filter(|&named| named != street) {
        return Err(RequestOption::Line.error(format!(
            "ends {}, but a decision {} is asked about",
            street.when(),
            named.when()
        )));
    }
    note_entry_point(&prepared.context.rules, street, notes);

    if asked.has_line && spot.street() > street {
        notes.notice(format!(
            "the line ends {}, so the board's later cards are left out",
            street.when()
        ));
    }
    let spot = if spot.street() > street {
        prepared.read_spot().spot.clone().as_of(street).bind(
            BindOptions::default(),
            &prepared.context,
            notes,
        )?
    } else {
        spot
    };
    let boards = if request.flops {
        Boards::Flops(flops_of(&spot, street)?)
    } else {
        Boards::One(exact_board(&spot, street)?)
    };
    let runs_all_hands = is_blank(&request.hand);
    let hands_text = if runs_all_hands { "*" } else { &request.hand };
    Ok(RulesOptions {
        hands: read_hands(prepared, hands_text, &spot, notes)?,
        asked,
        spot,
        boards,
        runs_all_hands,
        follows: request.follow,
        wants_openings: request.openings,
    })
}

pub fn match_of_files(prepared: &PreparedRequest, notes: &mut Notes) -> Result<MatchOptions> {
    let request = &prepared.request;
    let lineup = read_lineup(prepared, notes)?;
    if let Some(path) = &request.log {
        MatchLog::check(path, &lineup)?;
    }
    if request
        .precision
        .is_some_and(|precision| !(precision > 0.0 && precision.is_finite()))
    {
        return Err(RequestOption::Precision
            .error("must be above zero, in big blinds for each hundred hands"));
    }

    let max_hands = if request.log.is_some() {
        limits::LOGGED_HANDS
    } else {
        limits::MATCH_HANDS
    };
    let usual_hands = if request.precision.is_some() {
        max_hands
    } else {
        DEFAULT_HANDS
    };
    let hands = RequestOption::Hands.bounded(request.hands.unwrap_or(usual_hands), max_hands)?;
    Ok(MatchOptions {
        deals: hands.div_ceil(lineup.entrants.len() as u64),
        lineup,
        precision: request.precision,
        log: request.log.clone(),
        if_log_exists: if request.replace {
            IfTaken::Replace
        } else {
            IfTaken::Keep
        },
    })
}

const DEFAULT_HANDS: u64 = 100_000;
