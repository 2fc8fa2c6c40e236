//! The spot of one query: that of its `from`, or else the request's own.

use std::cell::RefCell;
use std::sync::Arc;

use crate::analysis::context::Context;
use crate::analysis::prepared::PreparedRequest;
use crate::analysis::reporter::Notes;
use crate::analysis::spot::{
    Readings, SECOND_BOARD, Spot, SpotOptions, SpotVocabulary, read_board_field, read_range_field,
};
use crate::cards::CardSet;
use crate::engine::Table;
use crate::error::{Error, Field, Result};
use crate::hands::HandSet;
use crate::pql::{Bindings, Player, Query, RangeSource};
use crate::range::{Ordering, Reading, TableSize};

/// What a notice on a string in a function is said to be about.
const IN_A_FUNCTION: Field = Field::Option("a function's range");

pub struct QuerySpot<'a> {
    pub table: Table,
    pub players: Vec<Player>,
    context: Context<'a>,
    options: SpotOptions,
    spot: Spot,
    notes: RefCell<&'a mut Notes>,
}

impl<'a> QuerySpot<'a> {
    pub fn of(
        query: &Query,
        script: &str,
        prepared: &'a PreparedRequest,
        notes: &'a mut Notes,
    ) -> Result<Self> {
        let mut context = prepared.context.clone();
        let mut options = SpotOptions {
            keeps_board_order: true,
            ..prepared.spot_options.clone()
        };
        if query.bindings.is_empty() {
            let players = Player::of_spot(options.ranges.len());
            return Self::read(context, options, players, notes);
        }

        let bindings = Bindings::read(query, script)?;
        context.game = bindings.game;
        context.syntax = bindings.syntax;
        options.ranges = bindings
            .ranges
            .iter()
            .map(|range| range.text.clone())
            .collect();
        options.board.clone_from(&bindings.board.text);
        options.dead.clone_from(&bindings.dead.text);
        options.cards_out = None;
        options.second_board = bindings
            .second_board
            .as_ref()
            .map(|board| board.text.clone());

        let in_its_string = |error: Error| match error.field() {
            Some(Field::Range(seat)) => bindings.ranges[*seat].place(error),
            Some(Field::Board) => bindings.board.place(error),
            Some(&SECOND_BOARD) if let Some(board) = &bindings.second_board => board.place(error),
            Some(Field::Dead) => bindings.dead.place(error),
            _ => error.or_at(query.span.clone()),
        };
        Self::read(context, options, bindings.players.clone(), notes).map_err(in_its_string)
    }

    fn read(
        context: Context<'a>,
        options: SpotOptions,
        players: Vec<Player>,
        notes: &'a mut Notes,
    ) -> Result<Self> {
        options.check_player_count()?;
        let readings = Readings::read(&context, &options);
        let spot = Spot::new(context.game, &options, &readings, notes)?;
        spot.check_filters()?;
        Ok(Self {
            table: spot.table(&context)?,
            players,
            context,
            options,
            spot,
            notes: RefCell::new(notes),
        })
    }
}

impl RangeSource for QuerySpot<'_> {
    fn range(&self, text: &str) -> Result<Reading> {
        let options = SpotOptions {
            words_wait_for_flop: true,
            ..self.options.clone()
        };
        let vocabulary = SpotVocabulary::new(
            &self.context,
            &options,
            Some(self.spot.boards()),
            self.spot.dead,
        );
        let reading = read_range_field(&self.context, &vocabulary, text, IN_A_FUNCTION)?;
        self.notes
            .borrow_mut()
            .add_reading(&reading, &IN_A_FUNCTION);
        Ok(reading)
    }

    fn boards(&self, text: &str) -> Result<HandSet> {
        let options = SpotOptions {
            board: text.to_owned(),
            ..self.options.clone()
        };
        let reading = read_board_field(&self.context, &options, CardSet::EMPTY)?;
        self.notes.borrow_mut().add_reading(&reading, &Field::Board);
        Ok(reading.hands)
    }

    fn ordering(&self, table: TableSize) -> Result<Arc<Ordering>> {
        let ordering = self.options.ordering(&self.context, table)?;
        self.notes.borrow_mut().used_ordering(ordering.name());
        Ok(ordering)
    }
}
