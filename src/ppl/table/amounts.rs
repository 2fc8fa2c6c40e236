//! The symbols about chips. Those with capitals are in big blinds, unless they say otherwise.

use super::symbol::TableSymbol::{FromPlay, OnStreet, Settable};
use super::symbol::WhichStreet::Current;
use super::symbol::{Declared, declare};
use super::view::{ABSENT, TableView, count};
use crate::betting::{Chips, Position};
use crate::game::Street;

#[rustfmt::skip]
pub(super) const SYMBOLS: &[Declared] = &[
    // The stakes
    declare(&["bblind", "BigBlindSize", "StartingBigBlindSize"], Settable(|table| table.in_chips(Chips::BIG_BLIND))),
    declare(&["sblind"], Settable(|table| table.in_chips(Chips::SMALL_BLIND))),
    declare(&["Ante"], Settable(|table| table.hand.stakes.ante.in_units())),
    declare(&["MinimumBet"], Settable(|table| table.hand.stakes.bet_on(table.street()).in_units())),
    declare(&["bet"], OnStreet(|table, street| table.in_chips(table.hand.stakes.bet_on(street)), Current)),

    // The bet that we face
    declare(&["BetSize"], FromPlay(|table| table.hand.high_bet().in_units())),
    declare(&["AmountToCall"], FromPlay(|table| table.hand.to_call(table.us).in_units())),
    declare(&["call"], FromPlay(|table| table.in_chips(table.hand.to_call(table.us)))),
    declare(&["ncallbets", "nbetsround"], OnStreet(bets_on, Current)),
    declare(&["nraisbets"], FromPlay(|table| bets_on(table, table.street()) + 1.0)),
    declare(&["nbetstocall"], FromPlay(|table| in_bets(table, table.hand.to_call(table.us), table.street()))),
    declare(&["ncurrentbets"], FromPlay(|table| in_bets(table, table.our_stack().bet, table.street()))),
    declare(&["SmallBlindCurrentBet"], FromPlay(|table| bet_of(table, Position::small_blind(table.players())))),
    declare(&["BigBlindCurrentBet"], FromPlay(|table| bet_of(table, Position::big_blind(table.players())))),

    // The pot
    declare(&["PotSize", "EffectivePotSize"], FromPlay(|table| reachable_pot(table).in_units())),
    declare(&["PotSizeInDollars", "EffectivePotSizeInDollars"], Settable(|table| table.in_chips(reachable_pot(table)))),
    declare(&["SidePot"], Settable(|table| side_pot(table).in_units())),
    declare(&["SidePotInDollars"], Settable(|table| table.in_chips(side_pot(table)))),
    declare(&["pot"], Settable(|table| table.in_chips(table.hand.pot()))),
    declare(&["potplayer"], Settable(|table| table.in_chips(table.hand.bets_on_street()))),
    declare(&["potcommon"], Settable(|table| table.in_chips(table.hand.pot() - table.hand.bets_on_street()))),

    // Our stack
    declare(&["StackSize"], Settable(|table| table.our_stack().behind.in_units())),
    declare(&["balance"], Settable(|table| table.in_chips(table.our_stack().behind))),
    declare(&["TotalInvested"], Settable(|table| table.our_stack().invested.in_units())),
    declare(&["TotalInvestedThisRound"], FromPlay(|table| invested_this_round(table).in_units())),
    declare(&["currentbet"], FromPlay(|table| table.in_chips(table.our_stack().bet))),
    declare(&["StackSizeAtBeginningOfCurrentRound"], Settable(|table| (table.our_stack().behind + invested_this_round(table)).in_units())),
    declare(&["MaximumPossibleBetsizeInDollars"], Settable(|table| table.in_chips(table.our_stack().reach()))),
    declare(&["StartingStackSize"], Settable(|table| table.our_stack().at_start().in_units())),
    declare(&["StartingChips"], Settable(|table| table.in_chips(table.our_stack().at_start()))),

    // The other stacks
    declare(&["MaxOpponentStackSize"], Settable(|table| or_zero(starting_stacks(table, table.players()).max()))),
    declare(&["MinOpponentStackSize"], Settable(|table| or_zero(starting_stacks(table, table.players()).min()))),
    declare(&["MaxStillToActStackSize"], Settable(|table| or_zero(starting_stacks(table, table.seat(table.us)).max()))),
    declare(&["MinStillToActStackSize"], Settable(|table| or_zero(starting_stacks(table, table.seat(table.us)).min()))),
        declare(&["MaxOpponentsLeftStackSize"], Settable(|table| or_zero(table.opponents().map(|other| table.hand.stack(other).reach()).max()))),
declare(&["MaxStacksizeOfActiveOpponents"], Settable(most_behind)),
    declare(&["EffectiveMaxStacksizeOfActiveOpponents"], Settable(|table| most_behind(table).min(behind(table, table.us)))),
    declare(&["OpponentStacksizeHeadsUp"], Settable(|table| table.lone_opponent().map_or(ABSENT, |other| behind(table, other)))),
    declare(&["OpponentsWithHigherStack"], Settable(|table| count(reaches(table).filter(|&reach| reach > table.our_stack().reach())))),
    declare(&["OpponentsWithLowerStack"], Settable(|table| count(reaches(table).filter(|&reach| reach < table.our_stack().reach())))),
];

/// The symbol with this stem in lower case that can be asked of any chair.
pub(super) fn of_chair(stem: &str) -> Option<fn(TableView, Position) -> f64> {
    match stem {
        "balance" => Some(|table, position| table.in_chips(table.hand.stack(position).behind)),
        "currentbet" => Some(|table, position| table.in_chips(table.hand.stack(position).bet)),
        "stacksize" => Some(behind),
        _ => None,
    }
}

pub(super) fn ranked_stack(table: TableView, place: usize) -> f64 {
    let mut stacks: Vec<Chips> = table
        .hand
        .stacks()
        .iter()
        .map(|stack| stack.reach())
        .collect();
    stacks.sort_unstable();
    stacks
        .into_iter()
        .nth_back(place)
        .map_or(0.0, |stack| table.in_chips(stack))
}

fn or_zero(amount: Option<Chips>) -> f64 {
    amount.unwrap_or_default().in_units()
}

fn behind(table: TableView, position: Position) -> f64 {
    table.hand.stack(position).behind.in_units()
}

fn bet_of(table: TableView, position: Position) -> f64 {
    table.hand.stack(position).bet.in_units()
}

/// The ante belongs to the first round.
fn invested_this_round(table: TableView) -> Chips {
    match table.street() {
        Street::Preflop => table.our_stack().invested,
        _ => table.our_stack().bet,
    }
}

fn in_bets(table: TableView, amount: Chips, street: Street) -> f64 {
    amount.in_units() / table.hand.stakes.bet_on(street).in_units()
}

/// The highest total of a street, in bets.
fn bets_on(table: TableView, street: Street) -> f64 {
    let blind = (street == Street::Preflop).then_some(Chips::BIG_BLIND);
    let highest = table
        .actions(street)
        .map(|played| played.total)
        .chain(blind)
        .max();
    in_bets(table, highest.unwrap_or_default(), street)
}

fn side_pot(table: TableView) -> Chips {
    table.hand.bets_beyond_reach(table.us)
}

fn reachable_pot(table: TableView) -> Chips {
    table.hand.pot() - side_pot(table)
}

/// The starting stacks of the other players whose seat numbers are below this one.
fn starting_stacks(table: TableView, below_seat: usize) -> impl Iterator<Item = Chips> {
    let seated = table
        .others()
        .filter(move |&other| table.seat(other) < below_seat);
    seated.map(move |other| table.hand.stack(other).at_start())
}

fn reaches(table: TableView) -> impl Iterator<Item = Chips> {
    table
        .others()
        .map(move |other| table.hand.stack(other).reach())
}

fn most_behind(table: TableView) -> f64 {
    or_zero(
        table
            .opponents()
            .map(|other| table.hand.stack(other).behind)
            .max(),
    )
}
