//! A tree with class words or street filters to its recipe.
//!
//! A filter that is switched off, or whose street has not come, must change nothing. So after a `:`
//! it stands for every hand, and after a `!` for none.

use super::Compiled;
use super::each_flop::RangeOnEachFlop;
use super::funnel::follow_streets;
use super::recipe::{ClassTerm, Recipe};
use super::terms::RangeCompiler;
use crate::error::{Error, Result};
use crate::game::{Dealing, Game, Street};
use crate::hands::{NodeId, SetOperation};
use crate::holding::ClassWord;
use crate::range::glyph::TextSpan;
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
        let is_each_flop = board.is_each_flop && !game.is_stud();
        let cards_out = match game.dealing() {
            Dealing::Board { .. } if is_each_flop => Street::Flop.board_cards(),
            Dealing::Board { .. } => board.cards,
            Dealing::Stud => self.layout.cards(),
        };

        let mut writer = RecipeWriter {
            compiler: self,
            game,
            board,
            every_hand,
            cards_out,
        };
        let recipe = writer.part(tree, Place::default())?;
        if !is_each_flop || !recipe.has_class() {
            return follow_streets(self, &recipe, game, board);
        }

        let mut compiled = Compiled::plain(recipe.envelope(&mut self.builder, every_hand));
        let recipe = recipe.map(&|set| self.builder.snapshot(set, self.layout));
        compiled.on_each_flop = Some(RangeOnEachFlop::new(recipe));
        Ok(compiled)
    }
}

struct RecipeWriter<'a, 'text> {
    compiler: &'a mut RangeCompiler<'text>,
    game: Game,
    board: BoardInPlay,
    every_hand: NodeId,
    /// The cards of the board, or of the range's stud hands.
    cards_out: usize,
}

impl RecipeWriter<'_, '_> {
    fn part(&mut self, tree: &RangeTree, place: Place) -> Result<Part> {
        let has_classes = tree.class_terms() > 0;
        let part = match &tree.form {
            RangeForm::Class(word) => self.class(*word, &tree.span),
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

    fn class(&self, word: ClassWord, span: &TextSpan) -> Result<Part> {
        let street = self.compiler.street;
        let cards = street.map_or(self.cards_out, |street| street.cards);

        let needs_board = !self.game.is_stud() && !self.board.is_each_flop;
        if needs_board && self.board.exact_with(cards).is_none() {
            return Err(Error::input(if self.board.cards == 0 {
                format!(
                    "{word} needs a board of exact cards, such as Ks7s2d; flop({word}) waits for one"
                )
            } else {
                format!(
                    "{word} needs a board of exact cards, such as Ks7s2d; `flops` reads it on each flop of a pattern"
                )
            }));
        }
        Ok(Recipe::Class(ClassTerm {
            test: word.test(self.game),
            cards,
            span: span.clone(),
        }))
    }

    fn filter(
        &mut self,
        filter: StreetFilter,
        inner: &RangeTree,
        span: &TextSpan,
        place: Place,
    ) -> Result<Part> {
        let street = filter.street;
        let left_out = if place.is_removed {
            NodeId::NOTHING
        } else {
            self.every_hand
        };
        if self.compiler.street.is_some() {
            return Err(Error::input(
                "a filter cannot be inside another; write one after the other, as in flop(#set):turn(#set+)",
            ));
        }
        if !filter.is_on {
            return Ok(Recipe::Fixed(left_out));
        }
        if street.cards > self.cards_out {
            let reason = match self.game.dealing() {
                _ if self.board.is_each_flop => "only flops are dealt".to_owned(),
                Dealing::Board { .. } => format!("the board has no {}", street.name),
                Dealing::Stud => format!("the range has only {} cards", self.cards_out),
            };
            let notice = format!("the {} filter is left out, as {reason}", street.name);
            self.compiler.notices.add_if_room(notice);
            self.compiler.filter_too_early = Some(street);
            return Ok(Recipe::Fixed(left_out));
        }

        self.compiler.street = Some(street);
        let inner = self.part(inner, place)?;
        self.compiler.street = None;
        if self.board.is_each_flop {
            // There is no earlier street to go back to.
            return Ok(inner);
        }
        Ok(Recipe::Filter {
            street,
            span: span.clone(),
            inner: Box::new(inner),
            left_out,
        })
    }

    fn union(&mut self, items: &[RangeTree], place: Place) -> Result<Part> {
        let (with_classes, fixed): (Vec<_>, Vec<_>) =
            items.iter().partition(|item| item.class_terms() > 0);

        let first = Recipe::Fixed(self.compiler.union(&fixed, place.offset)?);
        let mut steps = Vec::new();
        for item in with_classes {
            steps.push((SetOperation::Union, self.part(item, place)?));
        }
        Ok(Recipe::Chain(Box::new(first), steps))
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
