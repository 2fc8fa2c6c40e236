//! Finding a hand that has the values that a user set.
//!
//! With nothing set, the hand is the *usual* one. It is folded to us on the button, we raise to
//! 2.5, the big blind calls, and every later street is checked to us.
//!
//! A *detour* is one action that differs from the usual one. The search tries every hand with no
//! detour, then with one, and so on, and takes the first that has all the values. `Raises=1 Calls=1`
//! takes two: the hijack raises and the cutoff calls. If it finds no hand with them all, the values
//! probably contradict each other, and the hand that has most of them is taken.

use super::settings::TableValues;
use crate::betting::{ActionKind, Betting, Chips, Move, Played, Position, Stage};
use crate::game::Street;
use crate::ppl::table::{Occasion, TableSymbol, TableView};

/// A move is played as the nearest that is legal, which gives these their meanings.
const CHECK_OR_FOLD: Move = Move::Fold;
const MIN_RAISE: Move = Move::RaiseTo(Chips::ZERO);

pub const DEFAULT_PLAYERS: usize = 6;
/// In big blinds, as the opening raise is.
pub const DEFAULT_STACK: f64 = 100.0;
const OPENING_RAISE: f64 = 2.5;
/// Any other raise is to this many times the bet, and a bet is this share of the pot.
const RAISE_FACTOR: usize = 3;
const BET_SHARE: f64 = 0.5;

const MAX_DETOURS: usize = 10;
/// A search gives up after this many actions, which take about a twentieth of a second.
const MAX_ACTIONS: usize = 300_000;

/// Values that differ by less are the same.
pub(super) const TOLERANCE: f64 = 1e-4;

/// The hand from `start` that comes nearest to the settings, at our turn on this street.
pub(super) fn find_hand(
    start: &Betting,
    us: Position,
    street: Street,
    settings: &TableValues,
    occasion: &Occasion,
) -> Option<Betting> {
    let mut wishes = Vec::new();
    for setting in settings.all() {
        let symbol = TableSymbol::called(&setting.name).filter(|symbol| !symbol.is_open());
        wishes.extend(symbol.map(|symbol| (symbol, setting.value)));
    }
    let is_set = |name| settings.get(name).is_some_and(|value| value > 0.0);
    let mut search = CandidateSearch {
        us,
        street,
        occasion,
        wishes,
        bet: settings.get("BetSize").map(Chips::from_units),
        to_call: settings.get("AmountToCall").map(Chips::from_units),
        stack: settings.get("StackSize").map(Chips::from_units),
        pot: settings.get("PotSize").map(Chips::from_units),
        faces_all_in: is_set("OpponentIsAllin") || is_set("NumberOfOpponentsAllin"),
        actions_left: 0,
        best: None,
    };
    search.search_from(start);

    // The earlier streets may have used up the search, so this one gets another with those as found.
    let nearest = &search.best.as_ref()?.hand;
    let first_here = nearest
        .history()
        .iter()
        .position(|played| played.street == street);
    if street != Street::Preflop {
        let street_start =
            first_here.map_or_else(|| nearest.clone(), |index| nearest.before_action(index));
        search.search_from(&street_start);
    }
    search.best.map(|best| best.hand)
}

struct CandidateSearch<'a> {
    us: Position,
    street: Street,
    occasion: &'a Occasion,
    wishes: Vec<(TableSymbol, f64)>,
    bet: Option<Chips>,
    to_call: Option<Chips>,
    stack: Option<Chips>,
    pot: Option<Chips>,
    faces_all_in: bool,
    actions_left: usize,
    best: Option<Candidate>,
}

struct Candidate {
    hand: Betting,
    unmet_wishes: usize,
}

impl CandidateSearch<'_> {
    fn search_from(&mut self, start: &Betting) {
        self.actions_left = MAX_ACTIONS;
        for detours in 0..=MAX_DETOURS {
            self.go_on(start.clone(), detours);
        }
    }

    /// Tries each way to go on from here with exactly so many detours, the latest detours first.
    fn go_on(&mut self, mut hand: Betting, detours: usize) {
        let is_found = self
            .best
            .as_ref()
            .is_some_and(|best| best.unmet_wishes == 0);
        if is_found || self.actions_left == 0 {
            return;
        }
        self.actions_left -= 1;

        if hand.stage() == Stage::StreetOver && hand.street() < self.street {
            hand.start_next_street();
        }
        let Stage::ToAct(player) = hand.stage() else {
            return;
        };
        let is_our_turn = player == self.us && hand.street() == self.street;
        if is_our_turn && detours == 0 {
            return self.consider(hand);
        }

        let after = |chosen| {
            let mut next = hand.clone();
            next.play(player, chosen);
            next
        };
        // Where the question could be put to us, any action of ours is a detour.
        let usual =
            (!is_our_turn).then(|| hand.nearest_legal(player, self.usual_move(&hand, player)));
        if let Some(usual) = usual {
            self.go_on(after(usual), detours);
        }
        if detours > 0 {
            for detour in self.moves(&hand, player) {
                if Some(detour) != usual {
                    self.go_on(after(detour), detours - 1);
                }
            }
        }
    }

    fn usual_move(&self, hand: &Betting, player: Position) -> Move {
        if hand.street() == self.street {
            return CHECK_OR_FOLD;
        }
        let big_blind = Position::big_blind(hand.players());
        let opener = if self.us == big_blind {
            Position::button(hand.players())
        } else {
            self.us
        };
        let has_played = hand
            .history()
            .iter()
            .any(|played| played.position == player);

        if hand.street() == Street::Preflop
            && player == opener
            && hand.high_bet() == Chips::BIG_BLIND
        {
            Move::RaiseTo(Chips::from_units(OPENING_RAISE))
        } else if player == opener || player == big_blind || has_played {
            Move::Call
        } else {
            Move::Fold
        }
    }

    /// The legal moves that are worth trying, the likeliest first.
    fn moves(&self, hand: &Betting, player: Position) -> Vec<Move> {
        let usual_raise = match hand.high_bet() {
            Chips::ZERO => hand.pot_raise(player, BET_SHARE),
            Chips::BIG_BLIND => Chips::from_units(OPENING_RAISE),
            high => high.times(RAISE_FACTOR),
        };

        let mut wanted = vec![Move::Call, Move::RaiseTo(usual_raise)];
        if player == self.us {
            wanted.reverse();
        } else {
            wanted.push(Move::Fold);
        }
        if let Some(total) = self.last_bet(hand).filter(|_| hand.street() == self.street) {
            if player != self.us && total > hand.high_bet() {
                wanted.insert(1, Move::RaiseTo(total));
            }
            // Several raises may have to fit under the last one.
            wanted.push(MIN_RAISE);
        }

        let mut legal = Vec::new();
        for wanted in wanted {
            let nearest = hand.nearest_legal(player, wanted);
            if !legal.contains(&nearest) {
                legal.push(nearest);
            }
        }
        legal
    }

    /// The total that we are to face, if the settings give one.
    fn last_bet(&self, hand: &Betting) -> Option<Chips> {
        let ours = hand.stack(self.us);
        let from_call = self.to_call.map(|to_call| ours.bet + to_call);
        self.bet
            .or(from_call)
            .or(self.faces_all_in.then_some(ours.reach()))
    }

    fn consider(&mut self, mut hand: Betting) {
        self.fit_amounts(&mut hand);
        let table = TableView {
            hand: &hand,
            us: self.us,
            occasion: self.occasion,
        };
        let is_unmet =
            |(symbol, value): &&(TableSymbol, f64)| (symbol.value(table) - value).abs() > TOLERANCE;
        let unmet_wishes = self.wishes.iter().filter(is_unmet).count();

        if self
            .best
            .as_ref()
            .is_none_or(|best| unmet_wishes < best.unmet_wishes)
        {
            self.best = Some(Candidate { hand, unmet_wishes });
        }
    }

    /// Stacks and the pot need no search, since they could have been any size from the start.
    fn fit_amounts(&self, hand: &mut Betting) {
        if let Some(stack) = self.stack {
            hand.set_behind(self.us, stack);
        }
        let last_raise = hand
            .history()
            .iter()
            .rfind(|played| played.kind.is_aggressive());
        if let Some(&raise) = last_raise
            && self.faces_all_in
            && raise.street == self.street
            && raise.position != self.us
        {
            hand.set_behind(raise.position, Chips::ZERO);
        }
        if let Some(pot) = self.pot {
            self.fit_pot(hand, pot);
        }
    }

    /// `pot` is the part that we can win.
    fn fit_pot(&self, hand: &mut Betting, pot: Chips) {
        // A raise on an earlier street could have been smaller, but two players put in a blind at least.
        let is_earlier_raise =
            |played: &Played| played.street < self.street && played.kind == ActionKind::Raise;
        let least = if hand.history().iter().any(is_earlier_raise) {
            hand.bets_on_street() + Chips::BIG_BLIND.times(2)
        } else {
            hand.pot()
        };
        let beyond_reach = hand.bets_beyond_reach(self.us);
        if pot + beyond_reach >= least {
            hand.dead_money += pot + beyond_reach - hand.pot();
        }
    }
}
