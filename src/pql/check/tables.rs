//! The ranges, orderings and equities that calls look things up in. Each is made once for a query.

use std::sync::Arc;

use super::checker::{Checker, EquityKey};
use super::program::{Call, EquityNeed, Lookup};
use crate::engine::{Knowledge, Owner, SeatFilter, Sight};
use crate::error::{Error, Result};
use crate::limits;
use crate::pql::functions::{Evaluation, Function};
use crate::pql::read::StringLiteral;
use crate::range::TableSize;

impl Checker<'_> {
    /// The place of an equity with every hand known, or with only that of the `seat`.
    pub fn equity(
        &mut self,
        sight: Sight,
        seat: Option<usize>,
        range: Option<&StringLiteral>,
    ) -> Result<usize> {
        let key = EquityKey {
            text: range.map(|range| range.text.clone()),
            sight,
            seat,
        };
        let (place, is_new) = self.equity_keys.insert_full(key);
        if is_new {
            self.check_room()?;
            let read = |range: &StringLiteral| {
                let reading = self
                    .ranges
                    .range(&range.text)
                    .map_err(|error| range.place(error))?;
                let cards_out = if self.table.game.is_stud() {
                    sight.hole
                } else {
                    sight.board
                };
                match reading.dealt.as_ref().and_then(|dealt| dealt.looks().pop()) {
                    Some(cards) if cards > cards_out => Err(range.place(Error::input(
                        "this range has a class word for a later street than the equity's",
                    ))),
                    _ => Ok(reading),
                }
            };
            let knowledge = match seat {
                Some(seat) => Knowledge::OneHand {
                    seat,
                    others: range.map(read).transpose()?,
                },
                None => Knowledge::AllHands,
            };
            self.program.equities.push(EquityNeed { sight, knowledge });
        }
        Ok(place)
    }

    /// The place of what this function looks up, given its string.
    pub fn lookup(
        &mut self,
        function: &'static Function,
        string: Option<&StringLiteral>,
    ) -> Result<usize> {
        let text = string.map_or("", |string| &string.text);
        let (place, is_new) = self
            .lookup_keys
            .insert_full((function.name, text.to_owned()));
        if is_new {
            self.check_room()?;
            let lookup = self.read_lookup(function, string.map(|_| text));
            self.program.lookups.push(match string {
                Some(string) => lookup.map_err(|error| string.place(error))?,
                None => lookup.map_err(|error| Error::input(error.message()))?,
            });
        }
        Ok(place)
    }

    fn check_room(&self) -> Result<()> {
        if self.lookup_keys.len() + self.equity_keys.len() > limits::QUERY_LOOKUPS {
            return Err(Error::input(format!(
                "a query's functions take at most {} different ranges and equities",
                limits::QUERY_LOOKUPS
            )));
        }
        Ok(())
    }

    fn read_lookup(&self, function: &Function, text: Option<&str>) -> Result<Lookup> {
        Ok(match (function.meaning, text) {
            (Evaluation::InRange, Some(text)) => {
                let range = self.ranges.range(text)?;
                match range.dealt {
                    Some(dealt) => Lookup::Dealt(dealt, range.hands.layout()),
                    None => Lookup::Hands(range.hands),
                }
            }
            (Evaluation::BoardInRange, Some(text)) => Lookup::Hands(self.ranges.boards(text)?),
            _ => {
                let size = text.map_or(Ok(TableSize::FullRing), table_size)?;
                Lookup::Ordering(self.ranges.ordering(size)?)
            }
        })
    }

    /// The cards that a lookup reads. Where their order matters, this notes that they are read in turn.
    pub fn read_for_lookup(&mut self, call: &Call) -> Result<Sight> {
        let hole = call.sight.hole;
        let layout = match &self.program.lookups[call.data] {
            Lookup::Hands(hands) => hands.layout(),
            Lookup::Dealt(range, layout) => {
                if self.table.game.is_stud() && range.looks().pop() > Some(hole) {
                    return Err(Error::input(
                        "these players share their seventh card, so a filter is for sixth street at the latest",
                    ));
                }
                let filter = SeatFilter::new(self.table.game, call.seat, Arc::clone(range));
                self.program.wanted.read_for_filters(&filter, *layout);
                return Ok(Sight::default());
            }
            Lookup::Ordering(_) => return Ok(Sight { hole, board: 0 }),
        };

        let (owner, sight) = match call.function.meaning {
            Evaluation::BoardInRange => (
                Owner::BOARD,
                Sight {
                    hole: 0,
                    board: layout.cards(),
                },
            ),
            _ => (
                Owner::seat(call.seat),
                Sight {
                    hole: layout.cards(),
                    board: 0,
                },
            ),
        };
        if sight.hole > hole {
            return Err(Error::input(
                "these players share their seventh card, so a range has at most six",
            ));
        }
        self.program.wanted.read_in_order(owner, layout);
        Ok(sight)
    }
}

fn table_size(name: &str) -> Result<TableSize> {
    match name.trim().to_ascii_lowercase().as_str() {
        "10h" | "9h" => Ok(TableSize::FullRing),
        "6h" => Ok(TableSize::SixHanded),
        _ => Err(Error::input(
            "the orderings are '10h' or '9h' for a full ring, and '6h' for six-handed",
        )),
    }
}
