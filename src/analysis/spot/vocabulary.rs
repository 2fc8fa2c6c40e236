//! What range text can refer to in one spot: named ranges, files, orderings, OpenPPL and the board.

use std::cell::RefCell;
use std::path::Path;
use std::sync::Arc;

use super::chances::Chances;
use super::options::SpotOptions;
use super::street_table::StreetTable;
use crate::analysis::context::Context;
use crate::analysis::reading_cache::{Dependencies, Identity, ReadAs, ReadingKey, Surroundings};
use crate::cards::{CardSet, read_cards};
use crate::error::{Error, Result};
use crate::game::{Dealing, Street};
use crate::hands::{Hand, HandSet, Layout, Summariser};
use crate::limits;
use crate::ppl::{
    BoardByStreet, Expression, Interpreter, KnownCards, MIXED_RUNS, Scenario, Situation,
};
use crate::range::{
    BoardInPlay, Filter, Ordering, Reading, Subject, TableSize, Test, Vocabulary, read_board,
    read_range,
};

/// The meaning of the words in the ranges or the board of one spot.
pub struct SpotVocabulary<'a> {
    context: &'a Context<'a>,
    options: &'a SpotOptions,
    surroundings: Surroundings,
    chances: Chances<'a>,
    /// What the text that is being read has referred to so far.
    dependencies: RefCell<Dependencies>,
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
        let in_play = BoardInPlay {
            cards: boards.map_or(0, |boards| boards.layout().cards()),
            exact: boards.map(exact_start).unwrap_or_default(),
            dead,
            second: options.second_board.as_deref().map(second_board_in_play),
            waits_for_flop: options.words_wait_for_flop,
        };
        Self::on_street(
            context,
            options,
            street,
            boards.and_then(HandSet::only),
            in_play,
        )
    }

    /// `board` is the board on that street, if its cards are exact.
    fn on_street(
        context: &'a Context<'a>,
        options: &'a SpotOptions,
        street: Street,
        board: Option<Hand>,
        in_play: BoardInPlay,
    ) -> Self {
        let opponents = options.ranges.len().saturating_sub(1).max(1);
        let mut scenario = Scenario::usual(context.game, street);
        scenario.settings.suggest("Opponents", opponents as f64);

        Self {
            context,
            options,
            surroundings: Surroundings {
                scenario,
                board,
                in_play,
                given_seed: context.given_seed,
            },
            chances: Chances::new(context, board.unwrap_or_default().cards(), in_play.dead),
            dependencies: RefCell::default(),
        }
    }

    /// Reads the text, unless the calculator has a reading of it that still holds.
    pub(super) fn read(&self, text: &str, read_as: ReadAs) -> Result<Reading> {
        let context = self.context;
        let key = ReadingKey {
            text: text.into(),
            game: context.game,
            read_as,
            ordering_file: self.options.ordering_file.clone(),
            rules: Identity::of_rules(&context.rules),
        };

        let cache = &context.calculator.readings;
        let current_ordering = |table| self.options.ordering(context, table);
        if let Some(reading) = cache.find(&key, &self.surroundings, |used| {
            used.are_unchanged(context.calculator, current_ordering)
        }) {
            return Ok(reading);
        }

        let reading = match read_as {
            ReadAs::Range(syntax) => read_range(text, context.game, syntax, self),
            ReadAs::Board(options) => read_board(text, options, self),
        };
        let dependencies = self.dependencies.take();
        if let Ok(reading) = &reading {
            cache.keep(key, &self.surroundings, dependencies, reading);
        }
        reading
    }
}

/// A second board with a fault has its own error, and counts as empty here.
fn second_board_in_play(text: &str) -> Hand {
    let cards = read_cards(text)
        .ok()
        .filter(|cards| cards.len() <= Dealing::FULL_BOARD)
        .unwrap_or_default();
    Hand::new(Layout::board(cards.len()), &cards)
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

impl Vocabulary for SpotVocabulary<'_> {
    fn named_range(&self, name: &str) -> Result<Option<String>> {
        let calculator = self.context.calculator;
        self.dependencies
            .borrow_mut()
            .add_name(name, calculator.saved_version(name));
        let named = calculator
            .named_range(name)
            .map_err(|error| Error::input(format!("${name} cannot be read: {error}")))?;
        match named {
            Some(named) if !named.is_usable_in(self.context.game) => {
                Err(Error::input(format!("${} is a hold'em range", named.name)))
            }
            _ => Ok(named.map(|named| named.text)),
        }
    }

    fn range_names(&self) -> Vec<String> {
        let ranges = self
            .context
            .calculator
            .ranges_starting("", self.context.game);
        ranges.into_iter().map(|range| range.name).collect()
    }

    fn file(&self, path: &Path) -> Result<String> {
        let text = self
            .context
            .calculator
            .files
            .read(path, limits::TEXT_BYTES)?;
        self.dependencies.borrow_mut().add_file(path, &text);
        Ok(text)
    }

    fn ordering(&self, table: TableSize) -> Result<Arc<Ordering>> {
        let ordering = self.options.ordering(self.context, table)?;
        self.dependencies
            .borrow_mut()
            .add_ordering(table, &ordering);
        Ok(ordering)
    }

    fn starts_expression(&self, word: &str) -> bool {
        self.context.rules.starts_expression(word)
    }

    fn filter(
        &self,
        source: &str,
        subject: Subject,
        street: Option<Street>,
    ) -> Result<Box<dyn Filter + '_>> {
        let game = self.context.game;
        game.check_openppl_applies()?;

        let expression = self.context.rules.expression(source, game.hole_cards())?;
        self.dependencies
            .borrow_mut()
            .add_expression(expression.needs);

        let in_play = self.surroundings.in_play;
        let as_it_was = |street: Street| {
            let board = in_play.exact_with(street.cards());
            let street = Street::of_board(street.cards());
            Self::on_street(self.context, self.options, street, board, in_play)
        };
        let earlier = street.map(as_it_was);

        let surroundings = &earlier.as_ref().unwrap_or(self).surroundings;
        let board = surroundings
            .board
            .as_ref()
            .map(BoardByStreet::of)
            .unwrap_or_default();
        let mut streets = Vec::new();
        for street in Street::WITH_BOARD
            .into_iter()
            .filter(|_| !self.context.rules.is_empty())
        {
            if street <= surroundings.scenario.street() {
                streets.push(StreetTable::new(
                    self.context,
                    Scenario::usual(game, street),
                    board,
                    in_play.dead,
                ));
            }
        }
        Ok(Box::new(ExpressionFilter {
            now: self,
            earlier,
            streets,
            expression,
            subject,
        }))
    }

    fn board(&self) -> BoardInPlay {
        self.dependencies.borrow_mut().add_classes();
        self.surroundings.in_play
    }

    fn fail_if_cancelled(&self) -> Result<()> {
        self.context.fail_if_cancelled()
    }
}

/// An OpenPPL expression that picks hands or boards.
struct ExpressionFilter<'a> {
    now: &'a SpotVocabulary<'a>,
    /// Inside a street's filter, the spot as it was on that street.
    earlier: Option<SpotVocabulary<'a>>,
    expression: Expression,
    /// The usual hand on each street so far, if there is a rule file.
    streets: Vec<StreetTable<'a>>,
    subject: Subject,
}

impl ExpressionFilter<'_> {
    fn vocabulary(&self) -> &SpotVocabulary<'_> {
        self.earlier.as_ref().unwrap_or(self.now)
    }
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
        let surroundings = &self.vocabulary().surroundings;
        let board = surroundings.board.unwrap_or_default().cards();
        match self.subject {
            Subject::Hand if needs.engine => board | surroundings.in_play.dead,
            Subject::Hand if needs.board => board,
            Subject::Hand | Subject::Board => CardSet::EMPTY,
        }
    }

    fn summariser(&self) -> Option<Box<dyn Summariser + '_>> {
        if self.subject == Subject::Board {
            return None;
        }
        let context = self.now.context;
        let view = context
            .rules
            .hole_view(&self.expression, context.game.hole_cards())?;
        Some(Box::new(view))
    }

    fn test(&self) -> Test<'_> {
        let vocabulary = self.vocabulary();
        let context = vocabulary.context;
        let scenario = &vocabulary.surroundings.scenario;
        let own_board = vocabulary
            .surroundings
            .board
            .as_ref()
            .map(BoardByStreet::of);
        let mut interpreter =
            Interpreter::new(&context.rules, Some(&self.expression), &scenario.settings);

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
                table: scenario.table(),
                cards,
                equities: &vocabulary.chances,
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
                    .start_afresh()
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
