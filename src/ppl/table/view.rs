//! The table as one player sees it, and the questions that many symbols ask.

use crate::betting::{ActionKind, Betting, Chips, Played, Position, Stack};
use crate::game::Street;

/// What a file can know about the game beyond the betting of this hand.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Occasion {
    pub is_omaha: bool,
    pub is_tournament: bool,
    /// The big blind, for the symbols that are in chips.
    pub chips_per_blind: f64,
    /// The chair of the player at the button's left.
    pub first_chair: usize,
    pub hands_played: u64,
}

impl Default for Occasion {
    fn default() -> Self {
        Self {
            is_omaha: false,
            is_tournament: false,
            chips_per_blind: 1.0,
            first_chair: 0,
            hands_played: 0,
        }
    }
}

#[derive(Clone, Copy)]
pub struct TableView<'a> {
    pub hand: &'a Betting,
    /// The player who is to act.
    pub us: Position,
    pub occasion: &'a Occasion,
}

impl<'a> TableView<'a> {
    pub fn street(self) -> Street {
        self.hand.street()
    }

    pub(super) fn players(self) -> usize {
        self.hand.players()
    }

    pub(super) fn our_stack(self) -> Stack {
        self.hand.stack(self.us)
    }

    pub(super) fn seat(self, position: Position) -> usize {
        position.seat_number(self.players())
    }

    pub(super) fn chair(self, position: Position) -> usize {
        (position.0 + self.occasion.first_chair) % self.players()
    }

    pub(super) fn in_chair(self, chair: usize) -> Option<Position> {
        Position::all(self.players()).find(|&position| self.chair(position) == chair)
    }

    pub(super) fn in_chips(self, amount: Chips) -> f64 {
        amount.in_units() * self.occasion.chips_per_blind
    }

    /// The other players who were dealt in, even if they have folded.
    pub(super) fn others(self) -> impl Iterator<Item = Position> {
        Position::all(self.players()).filter(move |&position| position != self.us)
    }

    /// The other players who have not folded.
    pub(super) fn opponents(self) -> impl Iterator<Item = Position> {
        self.hand
            .in_hand()
            .filter(move |&position| position != self.us)
    }

    pub(super) fn lone_opponent(self) -> Option<Position> {
        let mut opponents = self.opponents();
        opponents.next().filter(|_| opponents.next().is_none())
    }

    /// Everybody's actions on a street.
    pub(super) fn actions(self, street: Street) -> impl DoubleEndedIterator<Item = &'a Played> {
        self.hand
            .history()
            .iter()
            .filter(move |played| played.street == street)
    }

    pub(super) fn ours(self, street: Street) -> impl DoubleEndedIterator<Item = &'a Played> {
        self.actions(street)
            .filter(move |played| played.position == self.us)
    }

    /// The opponents' actions of one kind on a street.
    pub(super) fn theirs(
        self,
        kind: ActionKind,
        street: Street,
    ) -> impl DoubleEndedIterator<Item = &'a Played> {
        self.actions(street)
            .filter(move |played| played.kind == kind && played.position != self.us)
    }

    pub(super) fn have_acted(self) -> bool {
        self.ours(self.street()).next().is_some()
    }

    /// This street's actions after our last one, or all of them, latest first.
    pub(super) fn since_our_action(self) -> impl Iterator<Item = &'a Played> {
        self.actions(self.street())
            .rev()
            .take_while(move |played| played.position != self.us)
    }

    pub(super) fn our_last_action(self) -> Option<&'a Played> {
        self.hand
            .history()
            .iter()
            .rfind(|played| played.position == self.us)
    }

    /// The latest opponent to bet or raise, on any street.
    pub(super) fn raiser(self) -> Option<Position> {
        let is_theirs =
            |played: &&Played| played.kind.is_aggressive() && played.position != self.us;
        Some(self.hand.history().iter().rfind(is_theirs)?.position)
    }

    pub(super) fn are_last_raiser(self) -> bool {
        let has_raised = self
            .our_last_action()
            .is_some_and(|last| last.kind.is_aggressive());
        has_raised && self.hand.to_call(self.us) == Chips::ZERO
    }

    pub(super) fn aggressor(self) -> Option<Position> {
        if self.are_last_raiser() {
            Some(self.us)
        } else {
            self.raiser()
        }
    }

    /// The players in the hand as a street began, or 0 before it.
    pub(super) fn players_on(self, street: Street) -> usize {
        if street > self.street() {
            return 0;
        }
        let has_left = |played: &&Played| played.kind == ActionKind::Fold && played.street < street;
        self.players() - self.hand.history().iter().filter(has_left).count()
    }
}

/// The value of a count.
pub(super) fn count<T>(items: impl Iterator<Item = T>) -> f64 {
    items.count() as f64
}

/// OpenPPL's value for a seat, a chair or a stack that is not there.
pub(super) const ABSENT: f64 = -1.0;

pub(super) fn or_absent(number: Option<usize>) -> f64 {
    number.map_or(ABSENT, |number| number as f64)
}
