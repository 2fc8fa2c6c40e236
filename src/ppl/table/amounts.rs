//! The symbols about chips. Those with capitals are in big blinds, unless they say otherwise.

use super::symbol::Declared;
use super::symbol::TableSymbol::{OfPlay, OnStreet, Open};
use super::symbol::WhichStreet::Current;
use super::view::{TableView, count};
use crate::betting::{Chips, Position};
use crate::game::Street;

#[rustfmt::skip]
pub(super) const SYMBOLS: &[Declared] = &[
    // The stakes
    ("bblind BigBlindSize StartingBigBlindSize", Open(|table| table.in_chips(Chips::BIG_BLIND))),
    ("sblind", Open(|table| table.in_chips(Chips::SMALL_BLIND))),
    ("Ante", Open(|table| table.hand.stakes.ante.in_units())),
    ("MinimumBet", Open(|table| table.hand.stakes.bet_on(table.street()).in_units())),
    ("bet", OnStreet(|table, street| table.in_chips(table.hand.stakes.bet_on(street)), Current)),

    // The bet that we face
    ("BetSize", OfPlay(|table| table.hand.high_bet().in_units())),
    ("AmountToCall", OfPlay(|table| table.hand.to_call(table.us).in_units())),
    ("call", OfPlay(|table| table.in_chips(table.hand.to_call(table.us)))),
    ("ncallbets nbetsround", OnStreet(bets_on, Current)),
    ("nraisbets", OfPlay(|table| bets_on(table, table.street()) + 1.0)),
    ("nbetstocall", OfPlay(|table| in_bets(table, table.hand.to_call(table.us), table.street()))),
    ("ncurrentbets", OfPlay(|table| in_bets(table, table.our_stack().bet, table.street()))),
    ("SmallBlindCurrentBet", OfPlay(|table| bet_of(table, Position::small_blind(table.players())))),
    ("BigBlindCurrentBet", OfPlay(|table| bet_of(table, Position::big_blind(table.players())))),

    // The pot
    ("PotSize EffectivePotSize", OfPlay(|table| reachable_pot(table).in_units())),
    ("PotSizeInDollars EffectivePotSizeInDollars", Open(|table| table.in_chips(reachable_pot(table)))),
    ("SidePot", Open(|table| side_pot(table).in_units())),
    ("SidePotInDollars", Open(|table| table.in_chips(side_pot(table)))),
    ("pot", Open(|table| table.in_chips(table.hand.pot()))),
    ("potplayer", Open(|table| table.in_chips(this_streets_chips(table)))),
    ("potcommon", Open(|table| table.in_chips(table.hand.pot() - this_streets_chips(table)))),

    // Our stack
    ("StackSize", Open(|table| table.our_stack().behind.in_units())),
    ("balance", Open(|table| table.in_chips(table.our_stack().behind))),
    ("TotalInvested", Open(|table| table.our_stack().invested.in_units())),
    ("TotalInvestedThisRound", OfPlay(|table| bet_of(table, table.us))),
    ("currentbet", OfPlay(|table| table.in_chips(table.our_stack().bet))),
    ("StackSizeAtBeginningOfCurrentRound", Open(|table| table.our_stack().reach().in_units())),
    ("MaximumPossibleBetsizeInDollars", Open(|table| table.in_chips(table.our_stack().reach()))),
    ("StartingStackSize", Open(|table| table.our_stack().at_start().in_units())),
    ("StartingChips", Open(|table| table.in_chips(table.our_stack().at_start()))),

    // The other stacks
    ("MaxOpponentStackSize", Open(|table| or_zero(starts(table, usize::MAX).max()))),
    ("MinOpponentStackSize", Open(|table| or_zero(starts(table, usize::MAX).min()))),
    ("MaxStillToActStackSize", Open(|table| or_zero(starts(table, table.seat(table.us)).max()))),
    ("MinStillToActStackSize", Open(|table| or_zero(starts(table, table.seat(table.us)).min()))),
    ("MaxStacksizeOfActiveOpponents", Open(most_behind)),
    ("EffectiveMaxStacksizeOfActiveOpponents", Open(|table| most_behind(table).min(behind(table, table.us)))),
    ("OpponentStacksizeHeadsUp", Open(|table| table.lone_opponent().map_or(-1.0, |other| behind(table, other)))),
    ("OpponentsWithHigherStack", Open(|table| count(reaches(table).filter(|&reach| reach > table.our_stack().reach())))),
    ("OpponentsWithLowerStack", Open(|table| count(reaches(table).filter(|&reach| reach < table.our_stack().reach())))),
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

/// What the others have bet on this street beyond our reach.
fn side_pot(table: TableView) -> Chips {
    let reach = table.our_stack().reach();
    table
        .hand
        .stacks()
        .iter()
        .map(|stack| stack.bet.max(reach) - reach)
        .sum()
}

fn reachable_pot(table: TableView) -> Chips {
    table.hand.pot() - side_pot(table)
}

fn this_streets_chips(table: TableView) -> Chips {
    table.hand.stacks().iter().map(|stack| stack.bet).sum()
}

/// The starting stacks of the other players whose seat numbers are below this one.
fn starts(table: TableView, below_seat: usize) -> impl Iterator<Item = Chips> {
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
