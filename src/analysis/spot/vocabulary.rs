//! What range text can refer to in one spot: named ranges, orderings and OpenPPL.

use std::sync::Arc;

use super::chances::Chances;
use super::options::SpotOptions;
use crate::analysis::context::Context;
use crate::cards::CardSet;
use crate::error::{Error, Result};
use crate::game::Street;
use crate::hands::{Hand, HandSet};
use crate::ppl::{BoardByStreet, Expression, Interpreter, Scenario};
use crate::range::{Filter, Ordering, Subject, TableSize, Test, Vocabulary};

/// The meaning of the words in the ranges or the board of one spot.
pub struct SpotVocabulary<'a> {
    context: &'a Context<'a>,
    options: &'a SpotOptions,
    /// The board, where its cards are exact.
    board: Option<Hand>,
    dead: CardSet,
    scenario: Scenario,
    chances: Chances<'a>,
}

impl<'a> SpotVocabulary<'a> {
    /// `boards` is `None` while the board itself is being read, and when it has a fault.
    pub fn new(
        context: &'a Context<'a>,
        options: &'a SpotOptions,
        boards: Option<&HandSet>,
        dead: CardSet,
    ) -> Self {
        let street = match boards {
            Some(boards) => Street::of_board(boards.layout().cards()),
            None => options.street,
        };
        let opponents = options.ranges.len().saturating_sub(1).max(1);
        let mut scenario = Scenario::new(street);
        scenario.suggest("Opponents", opponents as f64);

        let board = boards.and_then(HandSet::only);
        Self {
            context,
            options,
            board,
            dead,
            scenario,
            chances: Chances::new(context, board.unwrap_or_default().cards(), dead),
        }
    }
}

impl Vocabulary for SpotVocabulary<'_> {
    fn named_range(&self, name: &str) -> Result<Option<&str>> {
        let ranges = &self.context.calculator.defaults.ranges;
        let Some(named) = ranges.get(&name.to_ascii_lowercase()) else {
            return Ok(None);
        };
        if !named.is_usable_in(self.context.game) {
            return Err(Error::input(format!("${} is a hold'em range", named.name)));
        }
        Ok(Some(&named.text))
    }

    fn range_names(&self) -> Vec<&str> {
        let ranges = &self.context.calculator.defaults.ranges;
        ranges
            .values()
            .filter(|named| named.is_usable_in(self.context.game))
            .map(|named| named.name.as_str())
            .collect()
    }

    fn ordering(&self, table: TableSize) -> Result<Arc<Ordering>> {
        self.options.ordering(self.context, table)
    }

    fn starts_expression(&self, word: &str) -> bool {
        self.context.rules.starts_expression(word)
    }

    fn filter(&self, source: &str, subject: Subject) -> Result<Box<dyn Filter + '_>> {
        let game = self.context.game;
        if game.is_stud() {
            return Err(Error::input(
                "OpenPPL describes hold'em and Omaha hands, not stud",
            ));
        }
        Ok(Box::new(ExpressionFilter {
            vocabulary: self,
            expression: self.context.rules.expression(source, game.hole_cards())?,
            subject,
        }))
    }
}

/// An OpenPPL expression that picks hands or boards.
struct ExpressionFilter<'a> {
    vocabulary: &'a SpotVocabulary<'a>,
    expression: Expression,
    subject: Subject,
}

impl ExpressionFilter<'_> {
    /// The cards that the expression takes to lie elsewhere. It means nothing for a hand that holds one.
    fn cards_elsewhere(&self) -> CardSet {
        let needs = self.expression.needs;
        let board = self.vocabulary.board.unwrap_or_default().cards();
        if needs.engine {
            board | self.vocabulary.dead
        } else if needs.board {
            board
        } else {
            CardSet::EMPTY
        }
    }
}

impl Filter for ExpressionFilter<'_> {
    fn needs_order(&self) -> bool {
        self.expression.needs.order
    }

    fn notices(&self) -> &[String] {
        &self.expression.warnings
    }

    fn test(&self) -> Test<'_> {
        let vocabulary = self.vocabulary;
        let board = vocabulary.board.as_ref().map(BoardByStreet::of);
        let elsewhere = self.cards_elsewhere();
        let mut interpreter = Interpreter::new(
            &vocabulary.context.rules,
            Some(&self.expression),
            &vocabulary.scenario,
            &vocabulary.chances,
        );

        Box::new(move |candidate| {
            vocabulary.context.fail_if_cancelled()?;
            match self.subject {
                Subject::Hand if candidate.cards().overlaps(elsewhere) => return Ok(false),
                Subject::Hand => interpreter.deal(Some(candidate.cards()), board),
                Subject::Board => interpreter.deal(None, Some(BoardByStreet::of(candidate))),
            };

            let holds = interpreter.holds(&self.expression)?;
            if interpreter.random_draws() > 0 {
                return Err(Error::input(
                    "a range cannot depend on a random number; use a weight",
                ));
            }
            Ok(holds)
        })
    }
}
