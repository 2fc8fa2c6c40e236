//! The view's request, and the changes that it makes to the spot.

use super::{bet, seat};
use crate::engine::{BETTOR, CALLER};
use crate::error::{Error, Result};
use crate::game::Street;
use crate::range::{ClassTicks, LineOfPlay, WhichBoard, short_text};
use crate::report::count;
use crate::request::{Command, Detail, Request};
use crate::spot::Range;
use crate::tui::action::AppAction;
use crate::tui::form::{Entry, SpotForm};
use crate::tui::tabs::view::ViewContext;

/// By seat, the field that fixes its play.
pub const FIXING: [Entry; 2] = [Entry::BETS, Entry::CALLS];

/// What the blank fields stand for.
const USUAL_POT: f64 = 100.0;
const USUAL_SIZE: f64 = 2.0 / 3.0;

/// As shares of the pot.
const SIZES: [(f64, &str); 8] = [
    (0.25, "a quarter of the pot"),
    (1.0 / 3.0, "a third of the pot"),
    (0.5, "half the pot"),
    (2.0 / 3.0, "two thirds of the pot"),
    (0.75, "three quarters of the pot"),
    (1.0, "the pot"),
    (1.5, "one and a half pots"),
    (2.0, "twice the pot"),
];
/// A bet that is rounded to whole chips is this close to its size.
const SAME_SIZE: f64 = 0.03;

pub fn request(spot: &SpotForm) -> Result<Request> {
    let mut request = spot.request(Command::Bet)?;
    let pot = *request.pot.get_or_insert(USUAL_POT);
    request.bet.get_or_insert(rounded(USUAL_SIZE * pot));
    Ok(request)
}

/// To whole chips, or where those are few to three digits.
fn rounded(chips: f64) -> f64 {
    const MANY_CHIPS: f64 = 20.0;

    if chips >= MANY_CHIPS {
        return chips.round();
    }
    format!("{chips:.2e}").parse().unwrap_or(chips)
}

/// The pot and the bet that the fields stand for.
fn stakes(spot: &SpotForm) -> Result<(f64, f64)> {
    let request = request(spot)?;
    Ok((
        request.pot.unwrap_or(USUAL_POT),
        request.bet.unwrap_or_default(),
    ))
}

pub fn step_size(step: isize, context: &ViewContext) -> Result<Vec<AppAction>> {
    let (pot, bet) = stakes(context.spot)?;
    let mut sizes = SIZES.into_iter();
    let next = if step > 0 {
        sizes.find(|&(size, _)| size > bet / pot + SAME_SIZE)
    } else {
        sizes.rfind(|&(size, _)| size < bet / pot - SAME_SIZE)
    };
    let (size, name) =
        next.ok_or_else(|| Error::input("There is no such usual size; type one in the field Bet"))?;
    let spot = context
        .spot
        .with(Entry::BET, &rounded(size * pot).to_string());
    Ok(vec![
        AppAction::SetSpot(spot),
        AppAction::Say(format!("The bet is {name}")),
    ])
}

/// The classes that the seat's field has ticked.
pub fn ticks(seat: usize, context: &ViewContext) -> ClassTicks {
    /// A longer text is a list of hands, which has no ticks and is not worth parsing for each frame.
    const LONGEST_PARSED: usize = 2000;

    let (game, text) = (context.spot.game(), context.spot.text(FIXING[seat]));
    // The rows are classes of the first board.
    let board = context.spot.has_two_boards().then_some(WhichBoard::First);
    let has_classes = text.contains('#') && text.len() <= LONGEST_PARSED;
    match has_classes.then(|| Range::parse(text, game)) {
        Some(Ok(range)) => range.ticks(game, board),
        _ => ClassTicks::beside(text, game, board),
    }
}

pub fn change_ticks(change: impl FnOnce(&mut ClassTicks), context: &ViewContext) -> AppAction {
    let seat = seat(context);
    let mut ticks = ticks(seat, context);
    change(&mut ticks);
    AppAction::SetSpot(context.spot.with(FIXING[seat], &ticks.to_string()))
}

/// Narrows both ranges to the hands that bet and call, and puts their chips in the pot.
pub fn carry_on(context: &ViewContext) -> Result<Vec<AppAction>> {
    let result = context.run.fresh_result()?;
    let (Some(bet), Detail::Bet(strategies), true) = (
        bet(Some(&result.report.findings)),
        &result.detail,
        result.report.complete,
    ) else {
        return Err(Error::input("Wait until the bet is solved"));
    };
    if bet.street == context.spot.game().last_street() {
        return Err(Error::input("This is the last street"));
    }

    let mut spot = context.spot.clone();
    for (seat, row) in [BETTOR, CALLER].into_iter().zip(spot.seated_rows()) {
        let Some(hands) = &bet.players[seat].text else {
            return Err(Error::input("No bet is called here, so no hands go on"));
        };
        let mut line = context.readings.line(context.spot, row)?;
        if bet.street == Street::Preflop || !line.can_take_filters() {
            line = LineOfPlay::starting_with(&short_text(
                &strategies.range_after(seat),
                spot.range_style(),
            )?);
        } else {
            line.keep(bet.street, hands);
        }
        spot.set_line(row, line);
        spot.note_cut(row, context.spot.board_so_far().unwrap_or_default());
        spot.set(FIXING[seat], "");
    }

    let pot = bet.pot + 2.0 * bet.bet;
    spot.set(Entry::BET_POT, &pot.to_string());
    if spot.is_set(Entry::BET) {
        spot.set(Entry::BET, &rounded(bet.bet / bet.pot * pot).to_string());
    }
    let message = format!(
        "The bet and the call are in the ranges, and the pot is {}",
        count(pot)
    );
    // A spot that was stepped back has its next cards already.
    if spot.earlier_street.is_some() {
        return Ok(vec![
            AppAction::SetSpot(spot),
            AppAction::Say(format!("{message}; . steps on")),
        ]);
    }
    let next_cards = if spot.game().is_stud() {
        Entry::Range(0)
    } else {
        Entry::BOARD
    };
    Ok(vec![
        AppAction::SetSpot(spot),
        AppAction::Focus(next_cards),
        AppAction::Say(format!("{message}; type what comes next")),
    ])
}
