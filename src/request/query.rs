//! The spot of each query in a script: that of its `from`, or else the request's own.

use std::cell::RefCell;
use std::path::Path;
use std::sync::Arc;

use super::options::Request;
use super::prepared::PreparedRequest;
use super::spot_text::{SpotReader, SpotText};
use crate::engine::Table;
use crate::error::{Error, Field, Result};
use crate::hands::HandSet;
use crate::limits;
use crate::pql::{Bindings, NamedSeat, Query, QueryProgram, QueryRun, RangeSource, read_script};
use crate::questions::query::{QueryOptions, Script};
use crate::range::{Ordering, Reading, Syntax, TableSize};
use crate::spot::{BindOptions, BoundSpot, Notes, SECOND_BOARD, Spot, Surroundings};

/// What a notice on a string in a function is said to be about.
const IN_A_FUNCTION: Field = Field::Option("a function's range");

pub fn query(prepared: &PreparedRequest, notes: &mut Notes) -> Result<QueryOptions> {
    let goal = prepared.goal()?;
    let script = read_text(prepared)?;
    let queries = read_script(&script.text).map_err(|error| script.place(error))?;
    if queries.iter().all(|query| !query.bindings.is_empty()) && has_spot(prepared.request) {
        let message = "a query with a `from` takes its game, players and cards from there alone; move them into it";
        return Err(Error::input(message).in_field(script.field));
    }

    let context = &prepared.context;
    let mut runs = Vec::new();
    for query in queries {
        let mut prepare = || {
            let spot = QuerySpot::of(&query, &script.text, prepared, notes)?;
            let program =
                QueryProgram::check(&query, &script.text, &spot.table, &spot.players, &spot)?;
            QueryRun::new(program, spot.table, goal, context.seed, &context.control)
        };
        runs.push((prepare().map_err(|error| script.place(error))?, query));
    }
    Ok(QueryOptions { script, runs })
}

fn read_text(prepared: &PreparedRequest) -> Result<Script> {
    let query = &prepared.request.query;
    Ok(match query.trim().strip_prefix('@').map(Path::new) {
        Some(path) => Script {
            text: prepared.calculator.files.read(path, limits::QUERY_BYTES)?,
            field: Field::file(path),
        },
        None => Script {
            text: query.clone(),
            field: Field::Option("query"),
        },
    })
}

fn has_spot(request: &Request) -> bool {
    let has_cards = [&request.board, &request.board2, &request.dead]
        .iter()
        .any(|cards| !cards.is_empty())
        || request.double;
    has_cards
        || !request.ranges.is_empty()
        || request.game.is_some()
        || request.syntax != Syntax::default()
}

struct QuerySpot<'a> {
    table: Table,
    players: Vec<NamedSeat>,
    reader: SpotReader<'a>,
    surroundings: Surroundings,
    notes: RefCell<&'a mut Notes>,
}

impl<'a> QuerySpot<'a> {
    fn of(
        query: &Query,
        script: &str,
        prepared: &'a PreparedRequest,
        notes: &'a mut Notes,
    ) -> Result<Self> {
        let mut reader = prepared.text_reader();
        if query.bindings.is_empty() {
            let players = NamedSeat::of_spot(prepared.request.ranges.len());
            return Self::read(reader, &prepared.spot_text(), players, notes);
        }

        let bindings = Bindings::read(query, script)?;
        reader.context.game = bindings.game;
        reader.context.syntax = bindings.syntax;
        let text = SpotText {
            ranges: bindings
                .ranges
                .iter()
                .map(|range| range.text.as_str())
                .collect(),
            board: &bindings.board.text,
            second_board: bindings
                .second_board
                .as_ref()
                .map(|board| board.text.as_str()),
            dead: &bindings.dead.text,
            as_of: None,
        };
        let in_its_string = |error: Error| match error.field() {
            Some(Field::Range(seat)) => bindings.ranges[*seat].place(error),
            Some(Field::Board) => bindings.board.place(error),
            Some(field)
                if *field == SECOND_BOARD
                    && let Some(board) = &bindings.second_board =>
            {
                board.place(error)
            }
            Some(Field::Dead) => bindings.dead.place(error),
            _ => error.or_at(query.span.clone()),
        };
        Self::read(reader, &text, bindings.players.clone(), notes).map_err(in_its_string)
    }

    fn read(
        reader: SpotReader<'a>,
        text: &SpotText,
        players: Vec<NamedSeat>,
        notes: &'a mut Notes,
    ) -> Result<Self> {
        let read = reader.spot(
            text,
            BindOptions {
                keeps_board_order: true,
                waits_for_flop: false,
            },
        );
        let spot = BoundSpot::new(&read.spot, &read.readings, notes)?;
        spot.check_filters()?;
        Ok(Self {
            table: spot.table(&reader.context)?,
            players,
            reader,
            surroundings: spot.surroundings,
            notes: RefCell::new(notes),
        })
    }
}

impl RangeSource for QuerySpot<'_> {
    fn range(&self, text: &str) -> Result<Reading> {
        let mut surroundings = self.surroundings;
        surroundings.in_play.waits_for_flop = true;
        let reading = self.reader.range(text, &IN_A_FUNCTION)?.read(
            surroundings,
            &IN_A_FUNCTION,
            &self.reader.context,
        )?;
        self.notes
            .borrow_mut()
            .add_reading(&reading, &IN_A_FUNCTION);
        Ok(reading)
    }

    fn boards(&self, text: &str) -> Result<HandSet> {
        let spot = Spot::new(self.reader.context.game).board(self.reader.board(text)?);
        let options = BindOptions {
            keeps_board_order: true,
            waits_for_flop: false,
        };
        let reading = spot.readings(options, &self.reader.context).board?;
        self.notes.borrow_mut().add_reading(&reading, &Field::Board);
        Ok(reading.hands)
    }

    fn ordering(&self, table: TableSize) -> Result<Arc<Ordering>> {
        let ordering = self
            .reader
            .orderings()
            .get(self.reader.context.game, table)?;
        self.notes.borrow_mut().used_ordering(ordering.name());
        Ok(ordering)
    }
}
