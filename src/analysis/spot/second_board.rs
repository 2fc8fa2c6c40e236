//! Reading the second board, which is always exact cards.
//!
//! A hand that is run twice from the flop has that flop on both boards. So the boards may share
//! their first streets, and no other card.

use super::readings::clash;
use crate::analysis::request::RequestOption;
use crate::cards::{Card, CardSet, read_cards};
use crate::error::{Error, Field, Result};
use crate::game::{Dealing, Game, Street};

pub const SECOND_BOARD: Field = Field::Option(RequestOption::Board2.name());

/// What the second board's cards must keep clear of.
pub struct TakenCards<'a> {
    pub first_board_text: &'a str,
    /// The cards that are on the first board for certain.
    pub first_board: CardSet,
    pub dead: CardSet,
}

/// Its cards, in the order in which they came.
pub fn read_second_board(source: &str, game: Game, taken: &TakenCards) -> Result<Vec<Card>> {
    if game.is_stud() {
        let message = format!("{} has no board, and so no second one", game.title());
        return Err(Error::input(message).in_field(SECOND_BOARD));
    }
    read(source, game, taken).map_err(|error| error.in_text(SECOND_BOARD, source))
}

fn read(source: &str, game: Game, taken: &TakenCards) -> Result<Vec<Card>> {
    game.deck().check_written_cards(source)?;
    let cards = read_cards(source)?;
    if cards.len() > Dealing::FULL_BOARD {
        let message = format!(
            "a board has at most five cards, and this has {}",
            cards.len()
        );
        return Err(Error::at(0..source.len(), message));
    }

    let on_board = set_of(&cards);
    if on_board.overlaps(taken.dead) {
        return Err(clash(on_board & taken.dead, source, "is dead"));
    }
    let shared = on_board & taken.first_board;
    let first = read_cards(taken.first_board_text).unwrap_or_default();
    if !shared.is_empty() && !is_start_of_both(shared, &first, &cards) {
        let complaint =
            "is on the first board too; the boards can share only whole streets, from the flop on";
        return Err(clash(shared, source, complaint));
    }
    Ok(cards)
}

fn is_start_of_both(shared: CardSet, first: &[Card], second: &[Card]) -> bool {
    let is_start_of = |board: &[Card]| board.get(..shared.len()).map(set_of) == Some(shared);
    // Courchevel's one known card is a street of its own.
    let is_whole = shared.len() >= Street::Flop.board_cards() || set_of(first) == set_of(second);
    is_whole && is_start_of(first) && is_start_of(second)
}

pub fn set_of(cards: &[Card]) -> CardSet {
    cards.iter().copied().collect()
}
