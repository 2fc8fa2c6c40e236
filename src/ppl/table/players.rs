//! The symbols about who is at the table and where, and about the game that they play.

use std::ops::RangeInclusive;

use super::symbol::TableSymbol::{Chair, FromPlay, OnStreet, Settable};
use super::symbol::WhichStreet::{Current, Named, Previous};
use super::symbol::{Declared, declare};
use super::view::{TableView, count, or_absent};
use crate::betting::{ActionKind, Chips, Limit, Played, Position};
use crate::game::Street;
use crate::game::Street::{Flop, Preflop, River, Turn};
use crate::ppl::scenario::street_number;

/// The values of `Position`.
#[derive(Clone, Copy)]
pub enum Order {
    First,
    Middle,
    Last,
}

impl Order {
    pub fn value(self) -> f64 {
        f64::from(self as u8)
    }
}

#[rustfmt::skip]
pub(super) const SYMBOLS: &[Declared] = &[
    // Where we are
    declare(&["Seat"], FromPlay(|table| table.seat(table.us) as f64)),
    declare(&["Position"], FromPlay(|table| order(table).value())),
    declare(&["StillToAct"], FromPlay(still_to_act)),
    declare(&["betposition"], FromPlay(|table| place_in_hand(table, table.us) as f64)),
    declare(&["dealposition"], FromPlay(|table| (table.us.0 + 1) as f64)),
    declare(&["nchairsdealtright"], FromPlay(|table| table.us.0 as f64)),
    declare(&["callposition"], FromPlay(call_position)),

    // Where the others are
    declare(&["FirstCallerPosition"], FromPlay(|table| seat_of(table, table.theirs(ActionKind::Call, Preflop).next()))),
    declare(&["LastCallerPosition"], FromPlay(|table| seat_of(table, table.theirs(ActionKind::Call, Preflop).next_back()))),
    declare(&["FirstRaiserPosition"], FromPlay(|table| seat_of(table, table.theirs(ActionKind::Raise, Preflop).next()))),
    declare(&["LastRaiserPosition"], FromPlay(|table| or_absent(table.aggressor().map(|raiser| table.seat(raiser))))),
    declare(&["dealpositionrais"], FromPlay(|table| table.raiser().map_or(table.players(), |raiser| raiser.0 + 1) as f64)),
    declare(&["ac_agchair_after"], FromPlay(|table| is_raiser_after_us(table).into())),
    declare(&["LastAggressorActsAfterUs"], FromPlay(|table| (is_raiser_after_us(table) && !table.are_last_raiser()).into())),

    // How many there are
    declare(&["Opponents", "OpponentsLeft", "nopponentsplaying"], FromPlay(|table| count(table.opponents()))),
    declare(&["nplayersplaying"], FromPlay(|table| count(table.hand.in_hand()))),
    declare(&["OpponentsAtTable", "nopponentsseated", "nopponentsdealt"], FromPlay(|table| count(table.others()))),
    declare(&["nplayersseated", "nplayersdealt", "nchairs"], FromPlay(|table| table.players() as f64)),
    declare(&["nplayersround", "PlayersAtStartOfThisRound"], OnStreet(|table, street| table.players_on(street) as f64, Current)),
    declare(&["OpponentsOnFlop"], OnStreet(opponents_on, Named(Flop))),
    declare(&["OpponentsOnTurn"], OnStreet(opponents_on, Named(Turn))),
    declare(&["OpponentsOnRiver"], OnStreet(opponents_on, Named(River))),
    declare(&["HandIsHeadsup"], FromPlay(|table| table.lone_opponent().is_some().into())),
    declare(&["TableIsHeadsup"], FromPlay(|table| (table.players() == 2).into())),
    declare(&["nplayersallin", "nopponentsallin"], FromPlay(|table| count(all_in(table)))),
    declare(&["NumberOfOpponentsAllin"], FromPlay(opponents_all_in)),
    declare(&["OpponentIsAllin"], FromPlay(|table| opponents_all_in(table).min(1.0))),
    declare(&["playersseatedbits", "playersdealtbits"], Settable(|table| bits(table, Position::all(table.players())))),
    declare(&["playersplayingbits"], Settable(|table| bits(table, table.hand.in_hand()))),
    declare(&["playersallinbits"], Settable(|table| bits(table, all_in(table)))),

    // Chairs
    declare(&["userchair"], Chair(|table| Some(table.us))),
    declare(&["dealerchair", "buttonchair"], Chair(|table| Some(Position::button(table.players())))),
    declare(&["bigblindchair"], Chair(|table| in_seat(table, BIG_BLIND))),
    declare(&["smallblindchair"], Chair(|table| in_seat(table, SMALL_BLIND))),
    declare(&["cutoffchair"], Chair(|table| in_seat(table, CUTOFF))),
    declare(&["mp3chair"], Chair(|table| in_seat(table, MIDDLE_3))),
    declare(&["mp2chair"], Chair(|table| in_seat(table, MIDDLE_2))),
    declare(&["mp1chair"], Chair(|table| in_seat(table, MIDDLE_1))),
    declare(&["ep3chair"], Chair(|table| in_seat(table, EARLY_3))),
    declare(&["ep2chair"], Chair(|table| in_seat(table, EARLY_2))),
    declare(&["ep1chair"], Chair(|table| in_seat(table, EARLY_1))),
    declare(&["utgchair"], Chair(|table| in_seat(table, table.players() - 1).filter(|_| table.players() > 2))),
    declare(&["raischair", "ac_aggressor"], Chair(|table| table.raiser())),
    declare(&["AggressorChair"], Chair(|table| table.aggressor())),
    declare(&["headsupchair"], Chair(|table| table.lone_opponent())),
    declare(&["bigstackchair"], Chair(|table| table.opponents().max_by_key(|&other| table.hand.stack(other).reach()))),
    declare(&["smallstackchair"], Chair(|table| table.opponents().min_by_key(|&other| table.hand.stack(other).reach()))),

    // The street
    declare(&["betround", "currentround"], OnStreet(|_, street| street_number(street), Current)),
    declare(&["previousround"], OnStreet(|_, street| street_number(street), Previous)),
    declare(&["IsPreflop"], OnStreet(is_now, Named(Preflop))),
    declare(&["IsFlop"], OnStreet(is_now, Named(Flop))),
    declare(&["IsTurn"], OnStreet(is_now, Named(Turn))),
    declare(&["IsRiver"], OnStreet(is_now, Named(River))),
    declare(&["IsPostflop"], FromPlay(|table| (table.street() != Preflop).into())),

    // The game
    declare(&["isnl"], Settable(|table| (table.hand.stakes.limit == Limit::No).into())),
    declare(&["ispl"], Settable(|table| (table.hand.stakes.limit == Limit::Pot).into())),
    declare(&["isfl"], Settable(|table| (table.hand.stakes.limit == Limit::Fixed).into())),
    declare(&["isomaha"], Settable(|table| table.occasion.is_omaha.into())),
    declare(&["handsplayed"], Settable(|table| table.occasion.hands_played as f64)),
    declare(&["StackUnknown", "MissingSmallBlind", "OpponentsLeftSittingOut"], Settable(|_| 0.0)),
    declare(&["SmallBlindSittingOut", "BigBlindSittingOut"], Settable(|_| 0.0)),

    // A tournament, whose entrants are the players at the table
    declare(&["istournament"], Settable(|table| table.occasion.is_tournament.into())),
    declare(&["PlayersLeftInTournament"], Settable(|table| table.players() as f64)),
    declare(&["PaidPlaces"], Settable(|table| paid_places(table) as f64)),
    declare(&["InTheMoney"], Settable(|table| (table.players() <= paid_places(table)).into())),
    declare(&["IsBubble"], Settable(|table| (table.players() == paid_places(table) + 1).into())),
    declare(&["OnlyTwoPlayersLeftAtTournamentTable"], Settable(|table| (table.occasion.is_tournament && table.players() == 2).into())),
    declare(&["PreBubble"], Settable(|table| (table.players() > (paid_places(table) + 1).max(2)).into())),
];

fn is_now(table: TableView, street: Street) -> f64 {
    (table.street() == street).into()
}

fn in_seat(table: TableView, seat: usize) -> Option<Position> {
    Position::of_seat(seat, table.players())
}

fn seat_of(table: TableView, action: Option<&Played>) -> f64 {
    or_absent(action.map(|played| table.seat(played.position)))
}

/// From 1 at the button's left, among those who have not folded.
fn place_in_hand(table: TableView, position: Position) -> usize {
    table
        .hand
        .in_hand()
        .filter(|&other| other <= position)
        .count()
}

fn order(table: TableView) -> Order {
    if table.opponents().all(|other| other > table.us) {
        Order::First
    } else if table.opponents().all(|other| other < table.us) {
        Order::Last
    } else {
        Order::Middle
    }
}

fn still_to_act(table: TableView) -> f64 {
    match table.street() {
        _ if table.have_acted() => 0.0,
        Preflop => table.seat(table.us) as f64,
        _ => count(table.opponents().filter(|&other| other > table.us)),
    }
}

fn call_position(table: TableView) -> f64 {
    let in_hand = table.hand.in_hand().count();
    let raisers_place = table
        .raiser()
        .map_or(in_hand, |raiser| place_in_hand(table, raiser));
    ((place_in_hand(table, table.us) + in_hand - raisers_place) % in_hand) as f64
}

fn is_raiser_after_us(table: TableView) -> bool {
    let is_after = |raiser| raiser > table.us && !table.hand.stack(raiser).has_folded;
    table.raiser().is_some_and(is_after)
}

fn opponents_on(table: TableView, street: Street) -> f64 {
    table.players_on(street).saturating_sub(1) as f64
}

fn all_in(table: TableView) -> impl Iterator<Item = Position> {
    table
        .opponents()
        .filter(move |&other| table.hand.stack(other).is_all_in())
}

/// A lone opponent whose bet takes our whole stack might as well be all in.
fn opponents_all_in(table: TableView) -> f64 {
    let behind = table.our_stack().behind;
    let takes_our_stack = behind > Chips::ZERO && table.hand.to_call(table.us) == behind;
    if table.lone_opponent().is_some() && takes_our_stack {
        1.0
    } else {
        count(all_in(table))
    }
}

fn bits(table: TableView, positions: impl Iterator<Item = Position>) -> f64 {
    positions
        .map(|position| f64::from(1 << table.chair(position)))
        .sum()
}

fn paid_places(table: TableView) -> usize {
    match table.players() {
        _ if !table.occasion.is_tournament => 0,
        ..4 => 1,
        4..7 => 2,
        _ => 3,
    }
}

pub const BIG_BLIND: usize = 0;
pub const SMALL_BLIND: usize = 1;
pub const BUTTON: usize = 2;
pub const CUTOFF: usize = 3;
pub const MIDDLE_3: usize = 4;
pub const MIDDLE_2: usize = 5;
pub const MIDDLE_1: usize = 6;
pub const EARLY_3: usize = 7;
pub const EARLY_2: usize = 8;
pub const EARLY_1: usize = 9;

/// The seats that a name in lower case stands for. Its `in` is optional.
///
/// Seats are numbered back from the big blind at 0, so a name means the same at any table size.
/// The exception is under the gun, which is the highest number that the table has.
pub fn seats_called(name: &str) -> Option<RangeInclusive<usize>> {
    let only = |seat| seat..=seat;
    Some(match name.strip_prefix("in").unwrap_or(name) {
        "bigblind" => only(BIG_BLIND),
        "smallblind" => only(SMALL_BLIND),
        "button" => only(BUTTON),
        "cutoff" => only(CUTOFF),
        "middleposition3" => only(MIDDLE_3),
        "middleposition2" => only(MIDDLE_2),
        "middleposition1" => only(MIDDLE_1),
        "earlyposition3" => only(EARLY_3),
        "earlyposition2" => only(EARLY_2),
        "earlyposition1" => only(EARLY_1),
        "theblinds" => BIG_BLIND..=SMALL_BLIND,
        "lateposition" => BUTTON..=CUTOFF,
        "middleposition" => MIDDLE_3..=MIDDLE_1,
        "earlyposition" => EARLY_3..=EARLY_1,
        _ => return None,
    })
}

/// The seat that a player takes on choosing this position: of several, the first to act.
pub fn seat_taken_in(name: &str) -> Option<usize> {
    seats_called(name).map(|seats| *seats.end())
}

/// Whether a name in lower case means under the gun.
pub fn is_under_the_gun(name: &str) -> bool {
    matches!(name, "utg" | "inutg")
}
