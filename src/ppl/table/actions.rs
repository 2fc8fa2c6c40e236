//! The symbols about what we and our opponents have done.

use super::symbol::TableSymbol::{FromPlay, OnStreet};
use super::symbol::WhichStreet::{Current, Named};
use super::symbol::{Declared, declare};
use super::view::{TableView, count, or_absent};
use crate::betting::{ActionKind, Chips, Limit, Played};
use crate::game::Street::{self, Flop, Preflop, River, Turn};
use crate::ppl::action;

#[rustfmt::skip]
pub(super) const SYMBOLS: &[Declared] = &[
    // The opponents on this street
    declare(&["Bets"], FromPlay(|table| theirs_now(table, ActionKind::Bet))),
    declare(&["Raises"], FromPlay(|table| theirs_now(table, ActionKind::Raise))),
    declare(&["Calls"], FromPlay(|table| theirs_now(table, ActionKind::Call))),
    declare(&["Checks"], FromPlay(|table| theirs_now(table, ActionKind::Check))),
    declare(&["Folds"], FromPlay(|table| theirs_now(table, ActionKind::Fold))),
    declare(&["RaisesSinceLastPlay"], FromPlay(|table| since_our_action(table, ActionKind::Raise))),
    declare(&["CallsSinceLastPlay"], FromPlay(calls_since_last_play)),
    declare(&["CallsSinceLastRaise"], FromPlay(calls_since_last_raise)),
    declare(&["nopponentscalling"], FromPlay(|table| since_our_action(table, ActionKind::Call))),
    declare(&["nopponentstruelyraising", "nopponentsraising"], FromPlay(wagers_since_our_action)),
    declare(&["nopponentsbetting"], FromPlay(opponents_betting)),

    // The opponents on any street
    declare(&["NumberOfRaisesBeforeFlop"], OnStreet(raises, Named(Preflop))),
    declare(&["NumberOfRaisesOnFlop"], OnStreet(raises, Named(Flop))),
    declare(&["NumberOfRaisesOnTurn"], OnStreet(raises, Named(Turn))),
    declare(&["RaisesBeforeFlop"], OnStreet(any_raise, Named(Preflop))),
    declare(&["RaisesOnFlop"], OnStreet(any_raise, Named(Flop))),
    declare(&["RaisesOnTurn"], OnStreet(any_raise, Named(Turn))),
    declare(&["NoBettingOnFlop"], OnStreet(no_betting, Named(Flop))),
    declare(&["NoBettingOnTurn"], OnStreet(no_betting, Named(Turn))),
    declare(&["NoVillainBetOrRaisedOnFlop"], OnStreet(no_opponent_bet, Named(Flop))),
    declare(&["NoVillainBetOrRaisedOnTurn"], OnStreet(no_opponent_bet, Named(Turn))),
    declare(&["OpponentCalledOnFlop"], OnStreet(our_bet_was_called, Named(Flop))),
    declare(&["OpponentCalledOnTurn"], OnStreet(our_bet_was_called, Named(Turn))),
    declare(&["lastraised"], OnStreet(last_raised, Current)),
    declare(&["ac_pf_bets"], FromPlay(preflop_summary)),

    // Us
    declare(&["BotsActionsOnThisRound"], OnStreet(our_payments, Current)),
    declare(&["BotsActionsOnThisRoundIncludingChecks"], OnStreet(|table, street| count(table.ours(street)), Current)),
    declare(&["BotsActionsPreflop"], OnStreet(our_payments, Named(Preflop))),
    declare(&["BotsActionsOnFlop"], OnStreet(our_payments, Named(Flop))),
    declare(&["BotsActionsOnTurn"], OnStreet(our_payments, Named(Turn))),
    declare(&["BotRaisedBeforeFlop"], OnStreet(we_raised, Named(Preflop))),
    declare(&["BotRaisedOnFlop"], OnStreet(we_raised, Named(Flop))),
    declare(&["BotRaisedOnTurn"], OnStreet(we_raised, Named(Turn))),
    declare(&["BotCalledBeforeFlop"], OnStreet(we_called, Named(Preflop))),
    declare(&["BotCalledOnFlop"], OnStreet(we_called, Named(Flop))),
    declare(&["BotCalledOnTurn"], OnStreet(we_called, Named(Turn))),
    declare(&["BotCalledOnRiver"], OnStreet(we_called, Named(River))),
    declare(&["BotCheckedPreflop"], OnStreet(we_checked, Named(Preflop))),
    declare(&["BotCheckedOnFlop"], OnStreet(we_checked, Named(Flop))),
    declare(&["BotCheckedOnTurn"], OnStreet(we_checked, Named(Turn))),
    declare(&["BotCheckedOnRiver"], OnStreet(we_checked, Named(River))),
    declare(&["BotsLastAction"], FromPlay(|table| code_of(table.our_last_action()))),
    declare(&["BotsLastPreflopAction"], OnStreet(our_last_on, Named(Preflop))),
    declare(&["BotsLastFlopAction"], OnStreet(our_last_on, Named(Flop))),
    declare(&["BotsLastTurnAction"], OnStreet(our_last_on, Named(Turn))),
    declare(&["BotIsLastRaiser"], FromPlay(|table| table.are_last_raiser().into())),
    declare(&["didchec"], OnStreet(|table, street| ours_of(table, street, ActionKind::Check), Current)),
    declare(&["didcall"], OnStreet(|table, street| ours_of(table, street, ActionKind::Call), Current)),
    declare(&["didrais"], OnStreet(|table, street| our_wagers(table, street, SeenRaise::Least), Current)),
    declare(&["didbetsize"], OnStreet(|table, street| our_wagers(table, street, SeenRaise::Sized), Current)),
    declare(&["didalli"], OnStreet(|table, street| our_wagers(table, street, SeenRaise::AllIn), Current)),
];

fn theirs_now(table: TableView, kind: ActionKind) -> f64 {
    count(table.theirs(kind, table.street()))
}

fn since_our_action(table: TableView, kind: ActionKind) -> f64 {
    count(
        table
            .since_our_action()
            .filter(|played| played.kind == kind),
    )
}

fn calls_since_last_play(table: TableView) -> f64 {
    if table.have_acted() {
        since_our_action(table, ActionKind::Call)
    } else {
        0.0
    }
}

/// Limps follow no raise, so they never count.
fn calls_since_last_raise(table: TableView) -> f64 {
    let mut calls = 0.0;
    for played in table.actions(table.street()).rev() {
        if played.kind.is_aggressive() {
            return calls;
        }
        calls += f64::from(played.kind == ActionKind::Call);
    }
    0.0
}

fn wagers_since_our_action(table: TableView) -> f64 {
    count(
        table
            .since_our_action()
            .filter(|played| played.kind.is_aggressive()),
    )
}

fn opponents_betting(table: TableView) -> f64 {
    count(
        table
            .others()
            .filter(|&other| table.hand.stack(other).bet > Chips::ZERO),
    )
}

fn raises(table: TableView, street: Street) -> f64 {
    count(table.theirs(ActionKind::Raise, street))
}

fn any_raise(table: TableView, street: Street) -> f64 {
    raises(table, street).min(1.0)
}

fn no_betting(table: TableView, street: Street) -> f64 {
    table
        .actions(street)
        .all(|played| !played.kind.is_aggressive())
        .into()
}

fn no_opponent_bet(table: TableView, street: Street) -> f64 {
    let mut actions = table.actions(street);
    actions
        .all(|played| played.position == table.us || !played.kind.is_aggressive())
        .into()
}

fn our_bet_was_called(table: TableView, street: Street) -> f64 {
    let we_bet = ours_of(table, street, ActionKind::Bet) > 0.0;
    (street < table.street() && we_bet && raises(table, street) == 0.0).into()
}

fn last_raised(table: TableView, street: Street) -> f64 {
    let last = table
        .actions(street)
        .rfind(|played| played.kind.is_aggressive());
    or_absent(last.map(|played| table.chair(played.position)))
}

/// 1 unopened, 2 limped, 3 raised after we acted, 4 raised once, and 5 raised more often.
fn preflop_summary(table: TableView) -> f64 {
    let after_we_acted = table
        .actions(Preflop)
        .skip_while(|played| played.position != table.us);
    let mut later = after_we_acted.filter(|played| played.position != table.us);
    let is_raised_after_us = later.any(|played| played.kind == ActionKind::Raise);
    let is_limped = table
        .actions(Preflop)
        .any(|played| played.kind == ActionKind::Call);
    match table
        .actions(Preflop)
        .filter(|played| played.kind == ActionKind::Raise)
        .count()
    {
        0 if is_limped => 2.0,
        0 => 1.0,
        _ if is_raised_after_us => 3.0,
        1 => 4.0,
        _ => 5.0,
    }
}

fn ours_of(table: TableView, street: Street, kind: ActionKind) -> f64 {
    count(table.ours(street).filter(|played| played.kind == kind))
}

fn our_payments(table: TableView, street: Street) -> f64 {
    count(table.ours(street).filter(|played| played.kind.pays()))
}

fn we_raised(table: TableView, street: Street) -> f64 {
    table
        .ours(street)
        .any(|played| played.kind.is_aggressive())
        .into()
}

fn we_called(table: TableView, street: Street) -> f64 {
    ours_of(table, street, ActionKind::Call).min(1.0)
}

fn we_checked(table: TableView, street: Street) -> f64 {
    ours_of(table, street, ActionKind::Check).min(1.0)
}

fn our_last_on(table: TableView, street: Street) -> f64 {
    code_of(table.ours(street).next_back())
}

fn code_of(action: Option<&Played>) -> f64 {
    let Some(played) = action else {
        return action::NONE;
    };
    match played.kind {
        ActionKind::Fold => action::FOLD,
        ActionKind::Check => action::CHECK,
        ActionKind::Call => action::CALL,
        ActionKind::Bet | ActionKind::Raise if played.is_all_in => action::ALL_IN,
        ActionKind::Bet | ActionKind::Raise => action::RAISE,
    }
}

#[derive(PartialEq, Eq)]
enum SeenRaise {
    Least,
    Sized,
    AllIn,
}

fn our_wagers(table: TableView, street: Street, wanted: SeenRaise) -> f64 {
    let wager_of = |played: &Played| match table.hand.stakes.limit {
        Limit::Fixed => SeenRaise::Least,
        _ if played.is_all_in => SeenRaise::AllIn,
        _ if played.is_least => SeenRaise::Least,
        _ => SeenRaise::Sized,
    };
    count(
        table
            .ours(street)
            .filter(|played| played.kind.is_aggressive() && wager_of(played) == wanted),
    )
}
