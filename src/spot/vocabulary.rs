//! What a range's percentages, class words and OpenPPL expressions mean in one spot.

use std::cell::Cell;
use std::sync::Arc;

use super::chances::{Chances, StreetTable};
use super::orderings::Orderings;
use super::run::Context;
use crate::cards::CardSet;
use crate::error::Result;
use crate::game::Street;
use crate::hands::{Hand, HandSet, Summariser};
use crate::ppl::{
    BoardByStreet, Expression, Interpreter, KnownCards, MIXED_RUNS, Needs, RuleFile, Scenario,
    Situation,
};
use crate::range::{BoardInPlay, Filter, Ordering, Subject, TableSize, Test, Vocabulary};

/// All of a spot that a class word or an OpenPPL expression can see.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Surroundings {
    pub street: Street,
    /// The board, where its cards are exact.
    pub board: Option<Hand>,
    pub in_play: BoardInPlay,
    pub opponents: usize,
    /// The seed of the chances of winning.
    pub seed: Option<u64>,
}

impl Surroundings {
    /// One opponent, and no board.
    pub fn bare(street: Street, dead: CardSet) -> Self {
        let in_play = BoardInPlay {
            dead,
            ..BoardInPlay::default()
        };
        Self {
            street,
            board: None,
            in_play,
            opponents: 1,
            seed: None,
        }
    }

    pub fn on_boards(boards: &HandSet, dead: CardSet) -> Self {
        let cards = boards.layout().cards();
        Self {
            board: boards.only(),
            in_play: BoardInPlay {
                cards,
                exact: exact_start(boards),
                dead,
                ..BoardInPlay::default()
            },
            ..Self::bare(Street::of_board(cards), dead)
        }
    }

    fn as_of(self, street: Street) -> Self {
        Self {
            street,
            board: self.in_play.exact_with(street.cards()),
            ..self
        }
    }

    fn board_cards(self) -> CardSet {
        self.board.unwrap_or_default().cards()
    }
}

/// The streets that are the same exact cards on all these boards: the flop of `Ks7s2d` and any heart.
fn exact_start(boards: &HandSet) -> Hand {
    if let Some(board) = boards.only() {
        return board;
    }
    if boards.layout().is_unordered() || boards.common_cards().len() < Street::Flop.board_cards() {
        return Hand::default();
    }
    let start_up_to = |street: Street| boards.cut_to(street.board_cards()).ok()?.only();
    let start = start_up_to(Street::Turn).or_else(|| start_up_to(Street::Flop));
    start.unwrap_or_default()
}

/// The parts of its surroundings that a text turned out to look at.
#[derive(Clone, Copy, Default)]
pub struct LookedAt {
    /// What its OpenPPL expressions need between them, if it has any.
    expressions: Option<Needs>,
    /// Whether it has a class word or a street's filter.
    classes: bool,
}

impl LookedAt {
    /// Whether the text cannot tell the two spots apart.
    pub fn sees_alike(self, one: &Surroundings, other: &Surroundings) -> bool {
        if self.classes && one.in_play != other.in_play {
            return false;
        }
        let Some(needs) = self.expressions else {
            return true;
        };
        let is_same_board = one.board == other.board;
        let are_same_chances =
            is_same_board && one.in_play.dead == other.in_play.dead && one.seed == other.seed;
        (is_same_board || !needs.board)
            && (are_same_chances || !needs.engine)
            && (one.street, one.opponents) == (other.street, other.opponents)
    }
}

pub struct SpotVocabulary<'a> {
    pub context: &'a Context,
    pub rules: &'a RuleFile,
    pub orderings: &'a Orderings,
    pub surroundings: Surroundings,
    pub looked_at: Cell<LookedAt>,
}

impl Vocabulary for SpotVocabulary<'_> {
    fn ordering(&self, table: TableSize) -> Result<Arc<Ordering>> {
        self.orderings.get(self.context.game, table)
    }

    fn filter(
        &self,
        source: &str,
        subject: Subject,
        street: Option<Street>,
    ) -> Result<Box<dyn Filter + '_>> {
        let game = self.context.game;
        game.check_openppl_applies()?;
        let expression = self.rules.expression(source, game.hole_cards())?;
        let mut looked_at = self.looked_at.get();
        looked_at
            .expressions
            .get_or_insert_default()
            .add(expression.needs);
        self.looked_at.set(looked_at);

        let surroundings =
            street.map_or(self.surroundings, |street| self.surroundings.as_of(street));
        let dead = surroundings.in_play.dead;
        let mut scenario = Scenario::usual(game, surroundings.street);
        scenario
            .settings
            .suggest("Opponents", surroundings.opponents as f64);

        let board = surroundings.board.as_ref().map(BoardByStreet::of);
        let streets_so_far = Street::WITH_BOARD
            .into_iter()
            .filter(|&street| street <= surroundings.street && !self.rules.is_empty());
        let usual_table = |street| {
            StreetTable::new(
                self.context,
                Scenario::usual(game, street),
                board.unwrap_or_default(),
                dead,
            )
        };
        Ok(Box::new(ExpressionFilter {
            vocabulary: self,
            streets: streets_so_far.map(usual_table).collect(),
            chances: Chances::new(self.context, surroundings.board_cards(), dead),
            surroundings,
            scenario,
            expression,
            subject,
        }))
    }

    fn board(&self) -> BoardInPlay {
        self.looked_at.set(LookedAt {
            classes: true,
            ..self.looked_at.get()
        });
        self.surroundings.in_play
    }

    fn fail_if_cancelled(&self) -> Result<()> {
        self.context.fail_if_cancelled()
    }
}

/// An OpenPPL expression that picks hands or boards.
struct ExpressionFilter<'a> {
    vocabulary: &'a SpotVocabulary<'a>,
    /// Inside a street's filter, the spot as it was on that street.
    surroundings: Surroundings,
    scenario: Scenario,
    chances: Chances,
    expression: Expression,
    /// The usual hand on each street so far, if there is a rule file.
    streets: Vec<StreetTable>,
    subject: Subject,
}

impl Filter for ExpressionFilter<'_> {
    fn needs_order(&self) -> bool {
        self.expression.needs.order
    }

    fn notices(&self) -> &[String] {
        &self.expression.warnings
    }

    fn cards_elsewhere(&self) -> CardSet {
        let needs = self.expression.needs;
        let board = self.surroundings.board_cards();
        match self.subject {
            Subject::Hand if needs.engine => board | self.surroundings.in_play.dead,
            Subject::Hand if needs.board => board,
            Subject::Hand | Subject::Board => CardSet::EMPTY,
        }
    }

    fn summariser(&self) -> Option<Box<dyn Summariser + '_>> {
        if self.subject == Subject::Board {
            return None;
        }
        let SpotVocabulary { rules, context, .. } = self.vocabulary;
        Some(Box::new(
            rules.hole_view(&self.expression, context.game.hole_cards())?,
        ))
    }

    fn test(&self) -> Test<'_> {
        let SpotVocabulary { rules, context, .. } = self.vocabulary;
        let own_board = self.surroundings.board.as_ref().map(BoardByStreet::of);
        let mut interpreter =
            Interpreter::new(rules, Some(&self.expression), &self.scenario.settings);

        Box::new(move |candidate| {
            context.fail_if_cancelled()?;
            let cards = match self.subject {
                Subject::Hand => KnownCards {
                    hole: Some(candidate.cards()),
                    board: own_board,
                },
                Subject::Board => KnownCards {
                    hole: None,
                    board: Some(BoardByStreet::of(candidate)),
                },
            };
            let situation = Situation {
                table: self.scenario.table(),
                cards,
                equities: &self.chances,
                is_as_set: true,
            };
            let streets: Vec<Situation> = self
                .streets
                .iter()
                .map(|street| street.situation(cards))
                .collect();

            let mut held = 0;
            for run in 0..MIXED_RUNS {
                let turn = interpreter
                    .start_again()
                    .spread_draws(run, MIXED_RUNS)
                    .turn(situation);
                held += usize::from(turn.with_streets(&streets).holds(&self.expression)?);
                if interpreter.random_draws() == 0 {
                    return Ok(held as f64);
                }
            }
            Ok(held as f64 / MIXED_RUNS as f64)
        })
    }
}
