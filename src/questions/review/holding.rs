//! Choosing hands by what the hero held, such as `AA,KK` or `flop(#set)`.
//!
//! The range is compiled once for each game, and each hand is then looked up on its own board.

use indexmap::IndexMap;

use super::findings::ReviewedHand;
use crate::cards::{Card, CardSet};
use crate::error::{Error, Result};
use crate::game::{Game, Street};
use crate::hands::Hand;
use crate::range::{CardsByStreet, Reading};
use crate::spot::{BindOptions, Board, Context, Notes, Range, Spot};
use crate::text;

pub struct Holding<'a> {
    /// One text may be a range in several of the hands' games.
    pub parse: Box<dyn Fn(Game) -> Result<Range> + 'a>,
    pub context: &'a Context,
}

impl Holding<'_> {
    /// Takes the hands in which the hero held something else out of those that are chosen.
    pub(super) fn narrow(
        &self,
        hands: &[ReviewedHand],
        is_chosen: &mut [bool],
        notes: &mut Notes,
    ) -> Result<()> {
        let mut by_game: IndexMap<Game, Result<HeldRange>> = IndexMap::new();
        for (hand, is_chosen) in hands
            .iter()
            .zip(is_chosen)
            .filter(|(_, is_chosen)| **is_chosen)
        {
            self.context.fail_if_cancelled()?;
            let range = by_game
                .entry(hand.game)
                .or_insert_with(|| self.in_game(hand.game));
            *is_chosen = range.as_ref().is_ok_and(|range| range.is_held_in(hand));
        }

        let faults = by_game
            .iter()
            .filter_map(|(game, range)| Some((game, range.as_ref().err()?)));
        let faults: Vec<(&Game, &Error)> = faults.collect();
        for &(game, fault) in &faults {
            if faults.len() == by_game.len() {
                return Err(fault.clone());
            }
            let reason = text::printable(fault.message());
            notes.notice(format!(
                "the hands of {} are left out, as the holding is no range there: {reason}",
                game.title()
            ));
        }
        Ok(())
    }

    fn in_game(&self, game: Game) -> Result<HeldRange> {
        let range = (self.parse)(game)?;
        let context = Context {
            game,
            ..self.context.clone()
        };
        let spot = Spot::new(game).player(&range);
        Ok(HeldRange {
            // OpenPPL can only be run on a known board.
            on_any_board: if spot.has_openppl() {
                None
            } else {
                Some(read(&spot, &context)?)
            },
            range,
            context,
        })
    }
}

/// A class word outside any filter is read on the flop.
fn read(spot: &Spot, context: &Context) -> Result<Reading> {
    let options = BindOptions {
        waits_for_flop: true,
        keeps_board_order: true,
    };
    spot.readings(options, context).ranges.swap_remove(0)
}

struct HeldRange {
    range: Range,
    on_any_board: Option<Reading>,
    context: Context,
}

impl HeldRange {
    fn is_held_in(&self, hand: &ReviewedHand) -> bool {
        let (own, board) = hand.cards_that_hero_saw();
        if let Some(reading) = &self.on_any_board {
            return holds(reading, own, if hand.game.is_stud() { own } else { board });
        }
        let on_street = |street: Street| {
            let so_far = Board::new(&board[..street.board_cards().min(board.len())]).ok()?;
            let spot = Spot::new(hand.game).board(&so_far).player(&self.range);
            read(&spot, &self.context)
                .ok()
                .filter(|reading| reading.dealt.is_none())
        };
        let reading = [Street::Flop, Street::Turn, Street::River]
            .into_iter()
            .find_map(on_street);
        reading.is_some_and(|reading| holds(&reading, own, board))
    }
}

/// `by_street` is the board, or in stud the player's own cards. A filter for a street that the
/// player did not see lets nothing through.
fn holds(reading: &Reading, own: &[Card], by_street: &[Card]) -> bool {
    let layout = reading.hands.layout();
    let Some(described) = own.get(..layout.cards()) else {
        return false;
    };
    let hand = Hand::new(layout, described);
    let Some(dealt) = &reading.dealt else {
        return reading.hands.weight_of(&hand) > 0.0;
    };
    let streets: CardsByStreet =
        std::array::from_fn(|cards| by_street.iter().take(cards).copied().collect::<CardSet>());
    dealt.looks().iter().all(|&cards| cards <= by_street.len())
        && dealt.weight(&hand, &streets) > 0.0
}
