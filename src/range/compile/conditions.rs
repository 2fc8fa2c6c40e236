//! A tree with class words or street filters to its recipe.
//!
//! A filter that is switched off, must change nothing, and so must one until its street comes. So
//! after a `:` it stands for every hand, and after a `!` for none.

use super::Compiled;
use super::funnel::follow_streets;
use super::recipe::{ClassTerm, Recipe};
use super::terms::RangeCompiler;
use crate::error::{Error, Result};
use crate::game::{Dealing, Game, Street};
use crate::hands::{NodeId, SetOperation};
use crate::holding::ClassWord;
use crate::range::WhichBoard;
use crate::range::compile::terms::lost_weight;
use crate::range::source_char::TextSpan;
use crate::range::tree::{NarrowingStep, RangeForm, RangeTree, StreetFilter};
use crate::range::vocabulary::BoardInPlay;

type Part = Recipe<NodeId>;

/// Where in the tree a part is.
#[derive(Clone, Copy, Default)]
struct Place {
    /// The position in the hand at which patterns start.
    offset: usize,
    /// Whether its hands are taken out of the range, by an odd number of `!`.
    is_removed: bool,
}

impl RangeCompiler<'_> {
    pub(super) fn with_classes(&mut self, tree: &RangeTree, game: Game) -> Result<Compiled> {
        let board = self.words.board();
        let every_hand = self.any_from(game.deck().cards());
        let known_cards = match game.dealing() {
            Dealing::Board { .. } => WhichBoard::BOTH
                .map(|which| board.known_cards(which))
                .into_iter()
                .fold(0, usize::max),
            Dealing::Stud => self.layout.cards(),
        };
        let mut writer = RecipeWriter {
            compiler: self,
            game,
            board,
            every_hand,
            known_cards,
        };
        let recipe = writer.part(tree, Place::default())?;
        follow_streets(self, &recipe, game, board, known_cards)
    }
}

struct RecipeWriter<'a, 'text> {
    compiler: &'a mut RangeCompiler<'text>,
    game: Game,
    board: BoardInPlay,
    every_hand: NodeId,
    /// The exact cards of the board, or the cards of the range's stud hands.
    known_cards: usize,
}

impl RecipeWriter<'_, '_> {
    fn part(&mut self, tree: &RangeTree, place: Place) -> Result<Part> {
        let has_classes = tree.class_terms() > 0;
        let part = match &tree.form {
            &RangeForm::Class(word, board) => self.class(word, board, &tree.span, place),
            RangeForm::Filtered { filter, inner } => self.filter(*filter, inner, &tree.span, place),
            RangeForm::Union(items) if has_classes => self.union(items, place),
            RangeForm::Narrowed { first, steps } if has_classes => {
                self.narrowed(first, steps, place)
            }
            RangeForm::Streets(parts) if has_classes => self.streets(parts, place),
            RangeForm::Weighted { inner, weight } if has_classes => {
                let inner = self.part(inner, place)?;
                Ok(Recipe::Scaled(Box::new(inner), *weight))
            }
            _ => self.compiler.hands(tree, place.offset).map(Recipe::Fixed),
        };
        part.map_err(|error| error.or_at(tree.span.clone()))
    }

    fn class(
        &self,
        word: ClassWord,
        named_board: Option<WhichBoard>,
        span: &TextSpan,
        place: Place,
    ) -> Result<Part> {
        let term = |board, cards| {
            Recipe::Class(ClassTerm {
                test: word.test(self.game),
                cards,
                board,
                span: span.clone(),
            })
        };
        let in_filter = self.compiler.street.map(|street| street.cards());

        if self.board.second.is_some() {
            let mut steps = Vec::new();
            for board in WhichBoard::BOTH
                .into_iter()
                .filter(|&board| named_board.is_none_or(|named| named == board))
            {
                let cards = in_filter.unwrap_or(self.board.known_cards(board));
                if self.board.start_of(board, cards).is_some() {
                    steps.push((SetOperation::Union, term(board, cards)));
                }
            }
            if steps.is_empty() {
                return Err(Error::input(format!(
                    "with two boards, {word} needs the exact cards of its street"
                )));
            }
            return Ok(Recipe::Chain(
                Box::new(Recipe::Fixed(NodeId::NOTHING)),
                steps,
            ));
        }
        if named_board == Some(WhichBoard::Second) {
            return Err(Error::input("there is no second board"));
        }

        let street = match in_filter {
            Some(cards) => return Ok(term(WhichBoard::First, cards)),
            None if self.game.is_stud() => return Ok(term(WhichBoard::First, self.known_cards)),
            None if self.board.cards > 0 => Street::of_board(self.board.cards),
            None if self.board.waits_for_flop => Street::Flop,
            None => {
                return Err(Error::input(format!(
                    "{word} needs a board, such as Ks7s2d; flop({word}) waits for one"
                )));
            }
        };
        let term = term(WhichBoard::First, street.cards());
        if street.cards() <= self.known_cards {
            return Ok(term);
        }
        Ok(self.filter_of(street, term, span, place))
    }

    /// What stands in the place of a filter that is not in force.
    fn left_out(&self, place: Place) -> NodeId {
        if place.is_removed {
            NodeId::NOTHING
        } else {
            self.every_hand
        }
    }

    fn filter_of(&self, street: Street, inner: Part, span: &TextSpan, place: Place) -> Part {
        Recipe::Filter {
            street,
            span: span.clone(),
            inner: Box::new(inner),
            left_out: self.left_out(place),
        }
    }

    fn filter(
        &mut self,
        filter: StreetFilter,
        inner: &RangeTree,
        span: &TextSpan,
        place: Place,
    ) -> Result<Part> {
        let street = filter.street;
        if self.compiler.street.is_some() {
            return Err(Error::input(
                "a filter cannot be inside another; write one after the other, as in flop(#set):turn(#set+)",
            ));
        }
        if !filter.is_on {
            return Ok(Recipe::Fixed(self.left_out(place)));
        }
        // A pattern's boards are dealt as sets of cards, which do not say which came first.
        if (self.known_cards + 1..self.board.cards).contains(&street.cards()) {
            return Err(Error::input(format!(
                "on a board with later cards, this filter needs the exact cards of {}",
                street.in_words()
            )));
        }

        self.compiler.street = Some(street);
        let inner = self.part(inner, place)?;
        self.compiler.street = None;
        Ok(self.filter_of(street, inner, span, place))
    }

    fn union(&mut self, items: &[RangeTree], place: Place) -> Result<Part> {
        let (with_classes, fixed): (Vec<_>, Vec<_>) =
            items.iter().partition(|item| item.class_terms() > 0);

        self.check_weights_count(&with_classes)?;
        let first = Recipe::Fixed(self.compiler.union(&fixed, place.offset)?);
        let mut steps = Vec::new();
        for item in with_classes {
            steps.push((SetOperation::Union, self.part(item, place)?));
        }
        Ok(Recipe::Chain(Box::new(first), steps))
    }

    /// Fails at the weight in `#pair+,#weak-pair@50`, which the wider word would override.
    fn check_weights_count(&self, items: &[&RangeTree]) -> Result<()> {
        let weighted_word = |item: &RangeTree| match &item.form {
            RangeForm::Class(word, None) => Some((*word, 1.0)),
            RangeForm::Weighted { inner, weight } if let RangeForm::Class(word, _) = inner.form => {
                Some((word, *weight))
            }
            _ => None,
        };
        for item in items {
            let Some((word, weight)) = weighted_word(item) else {
                continue;
            };
            let mut others = items.iter().filter_map(|other| weighted_word(other));
            if weight > 0.0
                && others.any(|(wider, more)| more > weight && wider.covers(word, self.game))
            {
                return Err(lost_weight(&item.span));
            }
        }
        Ok(())
    }

    fn narrowed(
        &mut self,
        first: &RangeTree,
        steps: &[NarrowingStep],
        place: Place,
    ) -> Result<Part> {
        let first = self.part(first, place)?;
        let mut parts = Vec::new();
        for step in steps {
            let is_removed = place.is_removed != (step.operation == SetOperation::Remove);
            let operand = self.part(
                &step.operand,
                Place {
                    is_removed,
                    ..place
                },
            )?;

            // A plain `:` ignores the weights on its right, but `#gutshot@50` is to keep half.
            let multiplies = step.operation == SetOperation::Keep && step.operand.class_terms() > 0;
            let operation = if multiplies {
                SetOperation::Multiply
            } else {
                step.operation
            };
            parts.push((operation, operand));
        }
        Ok(Recipe::Chain(Box::new(first), parts))
    }

    fn streets(&mut self, parts: &[RangeTree], place: Place) -> Result<Part> {
        let mut steps = Vec::new();
        for (part, offset) in RangeTree::street_offsets(parts, place.offset)? {
            steps.push((
                SetOperation::Multiply,
                self.part(part, Place { offset, ..place })?,
            ));
        }
        Ok(Recipe::Chain(
            Box::new(Recipe::Fixed(self.every_hand)),
            steps,
        ))
    }
}
