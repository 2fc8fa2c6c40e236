//! What range text can refer to in one context: named ranges, orderings and OpenPPL.

use std::sync::Arc;

use super::Context;
use super::chances::Chances;
use crate::cards::CardSet;
use crate::error::{Error, Result};
use crate::game::Street;
use crate::hands::{Hand, HandSet};
use crate::ppl::{Board, Expression, Machine, Scenario};
use crate::range::{Filter, Ordering, Subject, TableSize, Vocabulary};

pub struct Words<'a> {
    context: &'a Context<'a>,
    /// The board, where it is known.
    board: Option<Hand>,
    scenario: Scenario,
    chances: Chances<'a>,
}

impl<'a> Words<'a> {
    /// `board` is `None` while the board itself is being read.
    pub fn new(context: &'a Context<'a>, board: Option<&HandSet>, dead: CardSet) -> Self {
        let request = &context.request;
        let street = board.map_or(request.street.unwrap_or(Street::Flop), |board| {
            Street::of_board(board.layout().cards())
        });
        let mut scenario = Scenario::new(street);
        scenario.suggest(
            "Opponents",
            request.ranges.len().saturating_sub(1).max(1) as f64,
        );
        let board = board.and_then(HandSet::only);
        Self {
            context,
            board,
            scenario,
            chances: Chances::new(context, board.unwrap_or_default().cards(), dead),
        }
    }
}

impl Vocabulary for Words<'_> {
    fn named_range(&self, name: &str) -> Result<Option<&str>> {
        match self
            .context
            .calculator
            .defaults
            .ranges
            .get(&name.to_ascii_lowercase())
        {
            Some(named) if named.is_example && !self.context.game.has_grid() => {
                Err(Error::input(format!("${} is a hold'em range", named.name)))
            }
            found => Ok(found.map(|named| named.text.as_str())),
        }
    }

    fn range_names(&self) -> Vec<&str> {
        let all = self.context.calculator.defaults.ranges.values();
        all.filter(|named| !named.is_example || self.context.game.has_grid())
            .map(|named| named.name.as_str())
            .collect()
    }

    fn ordering(&self, table: TableSize) -> Result<Arc<Ordering>> {
        self.context.calculator.ordering(
            self.context.game,
            table,
            self.context.request.ordering.as_deref(),
        )
    }

    fn starts_expression(&self, word: &str) -> bool {
        self.context.rules.starts_expression(word)
    }

    fn filter(&self, expression: &str, subject: Subject) -> Result<Box<dyn Filter + '_>> {
        if self.context.game.is_stud() {
            return Err(Error::input(
                "OpenPPL describes hold'em and Omaha hands, not stud",
            ));
        }
        let expression = self
            .context
            .rules
            .expression(expression, self.context.game.hole_cards())?;
        Ok(Box::new(ExpressionFilter {
            words: self,
            expression,
            subject,
        }))
    }
}

struct ExpressionFilter<'a> {
    words: &'a Words<'a>,
    expression: Expression,
    subject: Subject,
}

impl Filter for ExpressionFilter<'_> {
    fn needs_order(&self) -> bool {
        self.expression.needs.order
    }

    fn notices(&self) -> &[String] {
        &self.expression.warnings
    }

    fn test(&self) -> crate::range::Test<'_> {
        let (
            Words {
                context,
                board,
                scenario,
                chances,
            },
            needs,
        ) = (self.words, self.expression.needs);
        let mut machine = Machine::new(&context.rules, Some(&self.expression), scenario, chances);
        let seen = if needs.board || needs.engine {
            board.unwrap_or_default().cards()
        } else {
            CardSet::EMPTY
        };
        let (taken, board) = (
            seen | if needs.engine {
                chances.dead
            } else {
                CardSet::EMPTY
            },
            board.as_ref().map(Board::of),
        );
        Box::new(move |cards| {
            if context.control.cancel.is_cancelled() {
                return Err(Error::interrupted());
            }
            let held = match self.subject {
                Subject::Hand if cards.cards().overlaps(taken) => return Ok(false),
                Subject::Hand => machine
                    .deal(Some(cards.cards()), board)
                    .holds(&self.expression)?,
                Subject::Board => machine
                    .deal(None, Some(Board::of(cards)))
                    .holds(&self.expression)?,
            };
            if machine.draws > 0 {
                Err(Error::input(
                    "a range cannot depend on a random number; use a weight",
                ))
            } else {
                Ok(held)
            }
        })
    }
}
