//! Calls: whether the game has the function, and which cards it reads.

use super::arguments::{Arguments, with_case_outside};
use super::checker::{Checker, Typed};
use super::program::{Call, Operation};
use crate::engine::{Owner, Sight, Stat};
use crate::error::{Error, Result};
use crate::game::{Dealing, Street};
use crate::hands::Layout;
use crate::pql::functions::{EquityOf, Evaluation, Function, Need, Parameter};
use crate::pql::read::{ExpressionKind, QueryExpression, Span, Word};
use crate::pql::value::{Kind, Value};
use crate::{limits, text};

fn function_named(name: &Word) -> Result<&'static Function> {
    Function::named(&name.text).ok_or_else(|| {
        let written = text::shortened(&name.text, limits::NAME_BYTES);
        let message = match text::nearest(&written, Function::all().map(|function| function.name)) {
            Some(near) => format!("unknown function `{written}`; did you mean `{near}`?"),
            None => format!("unknown function `{written}`"),
        };
        Error::at(name.span.clone(), message)
    })
}

impl Checker<'_> {
    pub fn call(&mut self, name: &Word, written: &[QueryExpression], span: &Span) -> Result<Typed> {
        let called = function_named(name)?;
        if let Evaluation::HandsHaving = called.meaning {
            return self.hands_having(written, span);
        }
        if written.len() != called.parameters.len() {
            let wanted = text::counted(called.parameters.len() as u64, "argument");
            return Err(Error::input(format!(
                "{} takes {wanted}, and this has {}",
                called.signature(),
                written.len()
            )));
        }
        if let Some(case) = with_case_outside(name, called, written, span) {
            return self.expression(&case);
        }

        let function = match called.meaning {
            Evaluation::Compared(other, _) => {
                Function::named(other).expect("a comparison names a function")
            }
            _ => called,
        };
        let game = self.table.game;
        if let Some(lack) = function.needs.iter().find_map(|need| need.lack_in(game)) {
            let message = format!(
                "{} has no {lack}, so `{}` does not apply",
                game.title(),
                called.name
            );
            return Err(Error::at(name.span.clone(), message));
        }

        let is_of_whole_pot = matches!(
            function.meaning,
            Evaluation::Showdown(Stat::Share | Stat::Scoops)
        );
        let needs_one_board = matches!(
            function.meaning,
            Evaluation::Showdown(_) | Evaluation::Table(_) | Evaluation::Equity(_)
        );
        if self.table.prizes().boards() > 1 && needs_one_board && !is_of_whole_pot {
            let message = format!(
                "`{}` is for one board; on two there are riverEquity, fractionalRiverEquity and scoops",
                called.name
            );
            return Err(Error::at(name.span.clone(), message));
        }

        let mut arguments = self.arguments(called, written)?;
        if let Some((street, span)) = &arguments.street
            && street.cards() == 0
            && function.needs.contains(&Need::Flop)
        {
            return Err(Error::at(
                span.clone(),
                format!("`{}` needs the flop or a later street", called.name),
            ));
        }

        let Evaluation::Compared(_, comparison) = called.meaning else {
            return self.applied(function, &arguments);
        };
        let bound = arguments
            .values
            .pop()
            .expect("a comparison has a value to compare with");
        let value = self.applied(function, &arguments)?;
        Ok(self.add(
            Operation::Compare(comparison, [value.node, bound.node]),
            Kind::Boolean,
        ))
    }

    /// `handsHaving(f, x)` is how many of `f(p1, x)`, `f(p2, x)` and so on hold.
    fn hands_having(&mut self, written: &[QueryExpression], span: &Span) -> Result<Typed> {
        let advice =
            "handsHaving takes a test of one player, as in handsHaving(minHandType, river, flush)";
        let [
            first @ QueryExpression {
                form: ExpressionKind::Word(text),
                ..
            },
            others @ ..,
        ] = written
        else {
            return Err(Error::input(advice));
        };
        let name = Word {
            text: text.clone(),
            span: first.span.clone(),
        };
        let function = function_named(&name)?;
        if function.gives != Kind::Boolean
            || function.parameters.first() != Some(&Parameter::Player)
        {
            return Err(Error::at(name.span, advice));
        }
        if others.len() + 1 != function.parameters.len() {
            let message = format!(
                "after `{}`, give the arguments that follow the player in {}",
                function.name,
                function.signature()
            );
            return Err(Error::input(message));
        }
        self.check_has_players()?;

        let mut tests = Vec::new();
        for seat in 0..self.table.seats() {
            let player = self
                .players
                .iter()
                .find(|player| player.seat == seat)
                .expect("each seat has a name");
            let mut arguments = vec![QueryExpression {
                form: ExpressionKind::Word(player.name.clone()),
                ..first.clone()
            }];
            arguments.extend_from_slice(others);
            self.count_step(span)?;
            tests.push(self.call(&name, &arguments, span)?.node);
        }
        Ok(self.add(Operation::HowMany(tests), Kind::Integer))
    }

    fn check_has_players(&self) -> Result<()> {
        if self.table.seats() == 0 {
            return Err(Error::input(
                "this needs a player; give one a range, as in from hero='AK'",
            ));
        }
        Ok(())
    }

    fn applied(&mut self, function: &'static Function, arguments: &Arguments) -> Result<Typed> {
        let node = match (function.meaning, &arguments.string, &arguments.values[..]) {
            (Evaluation::Spelled(read), Some(string), _) => Operation::Constant(
                read(&string.text, self.table.game).map_err(|error| string.place(error))?,
            ),
            (Evaluation::Printed, _, [string]) if string.kind == Kind::Text => return Ok(*string),
            (Evaluation::Printed, _, [value]) => Operation::Print(value.kind, value.node),
            // A player who is alone always wins.
            (Evaluation::Equity(_), ..) if self.table.seats() == 1 => {
                Operation::Constant(Value::number(1.0))
            }
            _ => Operation::Call(self.call_on_cards(function, arguments)?),
        };
        Ok(self.add(node, function.gives))
    }

    /// Also notes the cards that it reads, so that they are dealt.
    fn call_on_cards(
        &mut self,
        function: &'static Function,
        arguments: &Arguments,
    ) -> Result<Call> {
        let streets = self.table.game.streets();
        let street = arguments
            .street
            .as_ref()
            .map_or(streets[streets.len() - 1], |(street, _)| *street);
        let mut call = Call {
            function,
            seat: arguments.seat.unwrap_or(0),
            sight: Sight::on_street(self.table, street),
            arguments: arguments.values.iter().map(|value| value.node).collect(),
            data: 0,
        };
        let own_cards = |hole| Sight { hole, board: 0 };
        let board_cards = |board| Sight { hole: 0, board };
        let player = Owner::seat(call.seat);
        let string = arguments.string.as_ref();

        match function.meaning {
            Evaluation::Showdown(_) | Evaluation::Table(_) => {
                self.check_has_players()?;
                self.program.wanted.read_all(self.table.seats(), call.sight);
                self.program.wanted.read_second_board(self.table);
            }
            Evaluation::Equity(EquityOf::AllHands) => {
                self.program.wanted.read_all(self.table.seats(), call.sight);
                call.data = self.equity(call.sight, None, None)?;
            }
            Evaluation::Equity(EquityOf::OwnHand) => {
                call.data = self.equity(call.sight, arguments.seat, string)?
            }
            Evaluation::Hole(_) if arguments.street.is_none() => {
                call.sight = own_cards(self.face_down_cards())
            }
            // In stud a shared seventh card is one of the player's own.
            Evaluation::Hole(_) if !self.table.game.is_stud() => call.sight.board = 0,
            Evaluation::HandOnFlop(_) => call.sight = Sight::on_street(self.table, Street::Flop),
            Evaluation::Values(_) => call.sight = Sight::default(),
            Evaluation::Board(_) => call.sight.hole = 0,
            Evaluation::BoardCard(street) => {
                call.sight = board_cards(street.board_cards());
                self.program
                    .wanted
                    .read_one_card(Owner::BOARD, call.sight.board);
            }
            Evaluation::UpCard if street.cards() == Dealing::FULL_STUD_HAND => {
                return Err(Error::input("the seventh card is dealt face down"));
            }
            Evaluation::UpCard => self.program.wanted.read_one_card(player, call.sight.hole),
            Evaluation::InRange | Evaluation::BoardInRange | Evaluation::HandRanking => {
                call.data = self.lookup(function, string)?;
                call.sight = self.read_for_lookup(&call)?;
            }
            _ => {}
        }

        self.program.wanted.read(player, call.sight.hole);
        self.program.wanted.read(Owner::BOARD, call.sight.board);
        Ok(call)
    }

    /// The hole cards of a game with a board, or the first two of stud.
    fn face_down_cards(&self) -> usize {
        match self.table.game.dealing() {
            Dealing::Board { hole_cards } => hole_cards,
            Dealing::Stud => Layout::THIRD_STREET - 1,
        }
    }
}
