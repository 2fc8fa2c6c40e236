//! The symbols about who is at the table and where, and about the game that they play.

use super::symbol::Declared;
use super::symbol::TableSymbol::{Chair, OfPlay, OnStreet, Open};
use super::symbol::WhichStreet::{Current, Named, Previous};
use super::view::{TableView, count, or_absent};
use crate::betting::{ActionKind, Chips, Limit, Played, Position};
use crate::game::Street::{self, Flop, Preflop, River, Turn};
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
    ("Seat", OfPlay(|table| table.seat(table.us) as f64)),
    ("Position", OfPlay(|table| order(table).value())),
    ("StillToAct", OfPlay(still_to_act)),
    ("betposition", OfPlay(|table| place_in_hand(table, table.us) as f64)),
    ("dealposition", OfPlay(|table| (table.us.0 + 1) as f64)),
    ("nchairsdealtright", OfPlay(|table| table.us.0 as f64)),
    ("callposition", OfPlay(call_position)),

    // Where the others are
    ("FirstCallerPosition", OfPlay(|table| seat_of(table, table.theirs(ActionKind::Call, Preflop).next()))),
    ("LastCallerPosition", OfPlay(|table| seat_of(table, table.theirs(ActionKind::Call, Preflop).next_back()))),
    ("FirstRaiserPosition", OfPlay(|table| seat_of(table, table.theirs(ActionKind::Raise, Preflop).next()))),
    ("LastRaiserPosition", OfPlay(|table| or_absent(table.aggressor().map(|raiser| table.seat(raiser))))),
    ("dealpositionrais", OfPlay(|table| table.raiser().map_or(table.players(), |raiser| raiser.0 + 1) as f64)),
    ("ac_agchair_after", OfPlay(|table| is_raiser_after_us(table).into())),
    ("LastAggressorActsAfterUs", OfPlay(|table| (is_raiser_after_us(table) && !table.are_last_raiser()).into())),

    // How many there are
    ("Opponents OpponentsLeft nopponentsplaying", OfPlay(|table| count(table.opponents()))),
    ("nplayersplaying", OfPlay(|table| count(table.hand.in_hand()))),
    ("OpponentsAtTable nopponentsseated nopponentsdealt", OfPlay(|table| count(table.others()))),
    ("nplayersseated nplayersdealt nchairs", OfPlay(|table| table.players() as f64)),
    ("nplayersround PlayersAtStartOfThisRound", OnStreet(|table, street| table.players_on(street) as f64, Current)),
    ("OpponentsOnFlop", OnStreet(opponents_on, Named(Flop))),
    ("OpponentsOnTurn", OnStreet(opponents_on, Named(Turn))),
    ("OpponentsOnRiver", OnStreet(opponents_on, Named(River))),
    ("HandIsHeadsup", OfPlay(|table| table.lone_opponent().is_some().into())),
    ("TableIsHeadsup", OfPlay(|table| (table.players() == 2).into())),
    ("nplayersallin nopponentsallin", OfPlay(|table| count(all_in(table)))),
    ("NumberOfOpponentsAllin", OfPlay(opponents_all_in)),
    ("OpponentIsAllin", OfPlay(|table| opponents_all_in(table).min(1.0))),
    ("playersseatedbits playersdealtbits", Open(|table| bits(table, Position::all(table.players())))),
    ("playersplayingbits", Open(|table| bits(table, table.hand.in_hand()))),
    ("playersallinbits", Open(|table| bits(table, all_in(table)))),

    // Chairs
    ("userchair", Chair(|table| Some(table.us))),
    ("dealerchair buttonchair", Chair(|table| Some(Position::button(table.players())))),
    ("bigblindchair", Chair(|table| in_seat(table, 0))),
    ("smallblindchair", Chair(|table| in_seat(table, 1))),
    ("cutoffchair", Chair(|table| in_seat(table, 3))),
    ("mp3chair", Chair(|table| in_seat(table, 4))),
    ("mp2chair", Chair(|table| in_seat(table, 5))),
    ("mp1chair", Chair(|table| in_seat(table, 6))),
    ("ep3chair", Chair(|table| in_seat(table, 7))),
    ("ep2chair", Chair(|table| in_seat(table, 8))),
    ("ep1chair", Chair(|table| in_seat(table, 9))),
    ("utgchair", Chair(|table| in_seat(table, table.players() - 1).filter(|_| table.players() > 2))),
    ("raischair ac_aggressor", Chair(|table| table.raiser())),
    ("AggressorChair", Chair(|table| table.aggressor())),
    ("headsupchair", Chair(|table| table.lone_opponent())),
    ("bigstackchair", Chair(|table| table.opponents().max_by_key(|&other| table.hand.stack(other).reach()))),
    ("smallstackchair", Chair(|table| table.opponents().min_by_key(|&other| table.hand.stack(other).reach()))),

    // The street
    ("betround currentround", OnStreet(|_, street| street_number(street), Current)),
    ("previousround", OnStreet(|_, street| street_number(street), Previous)),
    ("IsPreflop", OnStreet(is_now, Named(Preflop))),
    ("IsFlop", OnStreet(is_now, Named(Flop))),
    ("IsTurn", OnStreet(is_now, Named(Turn))),
    ("IsRiver", OnStreet(is_now, Named(River))),
    ("IsPostflop", OfPlay(|table| (table.street() != Preflop).into())),

    // The game
    ("isnl", Open(|table| (table.hand.stakes.limit == Limit::No).into())),
    ("ispl", Open(|table| (table.hand.stakes.limit == Limit::Pot).into())),
    ("isfl", Open(|table| (table.hand.stakes.limit == Limit::Fixed).into())),
    ("isomaha", Open(|table| table.occasion.is_omaha.into())),
    ("handsplayed", Open(|table| table.occasion.hands_played as f64)),
    ("StackUnknown MissingSmallBlind OpponentsLeftSittingOut", Open(|_| 0.0)),
    ("SmallBlindSittingOut BigBlindSittingOut", Open(|_| 0.0)),

    // A tournament, whose entrants are the players at the table
    ("istournament", Open(|table| table.occasion.is_tournament.into())),
    ("PlayersLeftInTournament", Open(|table| table.players() as f64)),
    ("PaidPlaces", Open(|table| paid_places(table) as f64)),
    ("InTheMoney", Open(|table| (table.players() <= paid_places(table)).into())),
    ("IsBubble", Open(|table| (table.players() == paid_places(table) + 1).into())),
    ("OnlyTwoPlayersLeftAtTournamentTable", Open(|table| (table.occasion.is_tournament && table.players() == 2).into())),
    ("PreBubble", Open(|table| (table.players() > (paid_places(table) + 1).max(2)).into())),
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
