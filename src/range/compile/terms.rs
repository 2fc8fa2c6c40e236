//! The parts of a tree whose hands are the same on any board, each as a diagram.

use super::HandSet;
use crate::cards::CardSet;
use crate::error::{Error, ErrorKind, Result};
use crate::game::Street;
use crate::hands::{CardSlot, DiagramBuilder, Layout, NodeId, SetOperation};
use crate::range::dialect::Dialect;
use crate::range::ordering::Band;
use crate::range::pairing::Pairing;
use crate::range::pattern::Pattern;
use crate::range::source_char::TextSpan;
use crate::range::sources::{Notices, Sources};
use crate::range::tree::{NarrowingStep, RangeForm, RangeTree};
use crate::range::vocabulary::{Filter, Subject, Vocabulary};

/// Each check for a weight without effect costs as much as adding the term again. So a range gets
/// only so many, and a list that is longer than people write by hand gets none.
const WEIGHT_CHECKS: usize = 100;
const MAX_CHECKED_ITEMS: usize = 400;

/// Raises a weight by more than any rounding, and by less than any difference that is meant.
const SLIGHTLY_MORE: f64 = 1.0 + 1e-9;

/// In its methods, `offset` is the position in the hand at which patterns start. It is 0 except in
/// the later streets of stud.
pub(super) struct RangeCompiler<'a> {
    pub sources: &'a Sources,
    pub layout: Layout,
    pub dialect: Dialect,
    pub words: &'a dyn Vocabulary,
    pub builder: DiagramBuilder,
    pub notices: Notices,
    pub orderings: Vec<String>,
    /// The street of the filter that is being compiled, if any is.
    pub street: Option<Street>,
    weight_checks_left: usize,
}

/// The hands of one term of a list, at the weight that is written for them.
struct WeightedTerm {
    hands: NodeId,
    span: TextSpan,
}

impl<'a> RangeCompiler<'a> {
    pub fn new(
        sources: &'a Sources,
        layout: Layout,
        dialect: Dialect,
        words: &'a dyn Vocabulary,
        notices: Notices,
    ) -> Self {
        Self {
            sources,
            layout,
            dialect,
            words,
            builder: DiagramBuilder::default(),
            notices,
            orderings: Vec::new(),
            street: None,
            weight_checks_left: WEIGHT_CHECKS,
        }
    }

    /// Every hand of these cards, at full weight.
    pub fn any_from(&mut self, cards: CardSet) -> NodeId {
        let slot_at = |position| CardSlot {
            place: self.layout.place_of(position),
            ..CardSlot::any_of(cards)
        };
        let slots: Vec<CardSlot> = (0..self.layout.cards()).map(slot_at).collect();
        self.builder.matching(self.layout, &slots)
    }

    /// The hands of a whole range or of one item in a list, with a notice if there are none.
    pub fn item(&mut self, tree: &RangeTree, offset: usize) -> Result<NodeId> {
        let notices_before = self.notices.count();
        let hands = self.hands(tree, offset)?;

        // A notice from further in says more about why.
        let is_explained = self.notices.count() > notices_before;
        if hands == NodeId::NOTHING && !is_explained {
            let quoted = self.sources.quote(&tree.span);
            self.notices.add_if_room(format!("{quoted} holds no hand"));
        }
        Ok(hands)
    }

    pub fn hands(&mut self, tree: &RangeTree, offset: usize) -> Result<NodeId> {
        let outcome = match &tree.form {
            RangeForm::Listed(hands) => Ok(self.at_full_weight(hands.iter().copied())),
            RangeForm::Pattern(pattern) => self.pattern(pattern, offset),
            RangeForm::Weighed(hands) => self.list(hands, offset),
            RangeForm::Top(band) => self.band(*band),
            &RangeForm::Paired { pairing, cards } => self.paired(pairing, cards, offset),
            RangeForm::OpenPpl(expression) => self.expression(expression, &tree.span),
            RangeForm::Union(items) => self.union(&Vec::from_iter(items), offset),
            RangeForm::Narrowed { first, steps } => self.narrowed(first, steps, offset),
            RangeForm::Weighted { inner, weight } => self.weighted(inner, *weight, offset),
            RangeForm::Streets(parts) => self.streets(parts, offset),
            RangeForm::Class(..) | RangeForm::Filtered { .. } => {
                unreachable!("the parts that depend on the board are left to a recipe")
            }
        };
        let hands = outcome.map_err(|error| error.or_at(tree.span.clone()))?;

        self.builder.check_limits()?;
        Ok(hands)
    }

    fn at_full_weight(&mut self, hands: impl Iterator<Item = CardSet>) -> NodeId {
        self.builder.listed(hands.map(|hand| (hand, 1.0)))
    }

    /// A list of stud hands may be just the start of the hands that the whole range describes.
    fn list(&mut self, hands: &HandSet, offset: usize) -> Result<NodeId> {
        if hands.layout() == self.layout {
            return Ok(self.builder.copy_of(hands));
        }
        let mut sets = Vec::new();
        hands.for_each(|hand, weight| {
            let cards = hand.in_order();
            let slot_at = |position: usize| {
                let card = position
                    .checked_sub(offset)
                    .and_then(|index| cards.get(index));
                CardSlot {
                    place: self.layout.place_of(position),
                    ..CardSlot::any_of(
                        card.map_or(self.dialect.deck.cards(), |&card| CardSet::of(card)),
                    )
                }
            };
            let slots: Vec<CardSlot> = (0..self.layout.cards()).map(slot_at).collect();
            let longer = self.builder.matching(self.layout, &slots);
            sets.push(self.builder.scale(longer, weight));
        });
        Ok(self.builder.union(&sets))
    }

    fn pattern(&mut self, pattern: &Pattern, offset: usize) -> Result<NodeId> {
        let mut sets = Vec::new();
        for slots in pattern.variants(self.layout, self.dialect.deck.cards(), offset)? {
            sets.push(self.builder.matching(self.layout, &slots));
        }
        Ok(self.builder.union(&sets))
    }

    /// The hands with this pairing among all their cards up to the term's last.
    fn paired(&mut self, pairing: Pairing, term_cards: usize, offset: usize) -> Result<NodeId> {
        let cards = if self.layout.is_unordered() || term_cards == 0 {
            self.layout.cards()
        } else {
            (offset + term_cards).max(Layout::THIRD_STREET)
        };
        let mut hands = self.pattern(&pairing.required(cards), 0)?;
        for forbidden in pairing.forbidden(cards) {
            let forbidden = self.pattern(&forbidden, 0)?;
            hands = self.builder.combine(SetOperation::Remove, hands, forbidden);
        }
        Ok(hands)
    }

    fn band(&mut self, band: Band) -> Result<NodeId> {
        if self.dialect.subject == Subject::Board {
            return Err(Error::input("boards have no ordering, so no percentages"));
        }

        let ordering = self.words.ordering(band.table)?;
        if !self.orderings.iter().any(|name| name == ordering.name()) {
            self.orderings.push(ordering.name().to_owned());
        }

        Ok(self.builder.suit_classes(ordering.classes_in(band)))
    }

    fn expression(&mut self, expression: &str, span: &TextSpan) -> Result<NodeId> {
        // Not so when the expression is too long for a character's span.
        let is_in_source = self.sources.text_at(span) == expression;
        let placed = |error: Error| {
            let is_about_text = error.kind() == ErrorKind::Input && error.field().is_none();
            if !is_about_text {
                return error;
            }
            let place = match error.span() {
                Some(inner) if is_in_source => span.start + inner.start..span.start + inner.end,
                _ => span.clone(),
            };
            Error::at(place, error.message())
        };

        let subject = self.dialect.subject;
        let filter = self
            .words
            .filter(expression, subject, self.street)
            .map_err(placed)?;
        for notice in filter.notices() {
            self.notices.add(notice.clone());
        }

        self.passing(&*filter).map_err(placed)
    }

    fn passing(&mut self, filter: &dyn Filter) -> Result<NodeId> {
        let deck = self.dialect.deck.cards() - filter.cards_elsewhere();
        let mut test = filter.test();

        if let Some(summariser) = filter.summariser() {
            let size = self.layout.cards();
            let passing = self
                .builder
                .passing_by_summary(size, deck, &*summariser, &mut test)?;
            if let Some(hands) = passing {
                return Ok(hands);
            }
        }
        self.builder.passing(self.layout, deck, &mut test)
    }

    pub fn union(&mut self, items: &[&RangeTree], offset: usize) -> Result<NodeId> {
        let mut exact_hands = Vec::new();
        let mut sets = Vec::new();
        let mut weighted_terms = Vec::new();
        for item in items {
            let mut item_hands = None;
            let (unweighted, weight) = match &item.form {
                RangeForm::Weighted { inner, weight } => (&inner.form, *weight),
                form => (form, 1.0),
            };
            match unweighted {
                // An empty list, such as `2xs`, goes the other way to get its notice.
                RangeForm::Listed(hands) if !hands.is_empty() => {
                    exact_hands.extend(hands.iter().map(|&hand| (hand, weight)));
                }
                _ => item_hands = Some(self.item(item, offset)?),
            }
            sets.extend(item_hands);

            if (2..=MAX_CHECKED_ITEMS).contains(&items.len()) {
                weighted_terms.extend(self.weighted_terms(item, item_hands));
            }
        }

        sets.push(self.builder.listed(exact_hands));
        let union = self.builder.union(&sets);
        if self.dialect.follows_players {
            self.check_weights_count(&weighted_terms, union)?;
        }
        Ok(union)
    }

    /// The terms of an item that has a weight: each exact one in `[25]AhKh,QQ[/25]`, and then the
    /// item itself. `item_hands` is its diagram, if one has been made.
    fn weighted_terms(
        &mut self,
        item: &RangeTree,
        item_hands: Option<NodeId>,
    ) -> Vec<WeightedTerm> {
        let RangeForm::Weighted { inner, weight } = &item.form else {
            return Vec::new();
        };
        // Zero is the one weight that wins over a larger one.
        if *weight == 0.0 || self.weight_checks_left == 0 {
            return Vec::new();
        }

        let parts = match &inner.form {
            RangeForm::Union(parts) if parts.len() <= MAX_CHECKED_ITEMS => parts,
            _ => std::slice::from_ref(&**inner),
        };
        let mut terms = Vec::new();
        for part in parts {
            if let RangeForm::Listed(hands) = &part.form {
                terms.push(WeightedTerm {
                    hands: self
                        .builder
                        .listed(hands.iter().map(|&hand| (hand, *weight))),
                    span: part.span.clone(),
                });
            }
        }
        if let Some(hands) = item_hands {
            let span = inner.span.clone();
            terms.push(WeightedTerm { hands, span });
        }
        terms
    }

    /// In some tools a later term overrides an earlier one, so that `AKs,[25]AhKh[/25]` lowers the
    /// hearts. Here that weight would be lost, which shows in that raising it a little changes nothing.
    fn check_weights_count(&mut self, terms: &[WeightedTerm], union: NodeId) -> Result<()> {
        // An exception is usually written last.
        for term in terms.iter().rev().take(self.weight_checks_left) {
            self.weight_checks_left -= 1;

            let raised = self.builder.scale(term.hands, SLIGHTLY_MORE);
            let is_lost = self.builder.combine(SetOperation::Union, union, raised) == union;
            let has_weight = raised != term.hands;
            if is_lost && has_weight {
                return Err(lost_weight(&term.span));
            }
        }
        Ok(())
    }

    fn narrowed(
        &mut self,
        first: &RangeTree,
        steps: &[NarrowingStep],
        offset: usize,
    ) -> Result<NodeId> {
        let mut hands = self.hands(first, offset)?;
        for step in steps {
            let before = hands;
            hands = self.narrow(hands, step, offset)?;
            let is_pointless = hands == before || hands == NodeId::NOTHING;
            if is_pointless && self.dialect.follows_players && is_hand_with_percent(first, step) {
                let message = "a percent after `:` keeps the hands that rank so high; for a weight write @, as in AA@50";
                return Err(Error::at(step.operand.span.clone(), message));
            }
        }
        Ok(hands)
    }

    fn narrow(&mut self, hands: NodeId, step: &NarrowingStep, offset: usize) -> Result<NodeId> {
        let operand = self.hands(&step.operand, offset)?;
        let remaining = self.builder.combine(step.operation, hands, operand);

        let has_emptied = remaining == NodeId::NOTHING && hands != NodeId::NOTHING;
        if has_emptied && step.looks_like_weight && self.dialect.has_grid {
            let digits = self.sources.text_at(&step.operand.span);
            let message = format!(
                "`:{digits}` is read as a hand and leaves nothing; for a weight write @{digits}"
            );
            return Err(Error::at(step.operand.span.clone(), message));
        }
        Ok(remaining)
    }

    fn weighted(&mut self, inner: &RangeTree, weight: f64, offset: usize) -> Result<NodeId> {
        let hands = self.hands(inner, offset)?;
        Ok(self.builder.scale(hands, weight))
    }

    /// Each part allows any cards in the positions of the others, so a hand must be in them all.
    fn streets(&mut self, parts: &[RangeTree], offset: usize) -> Result<NodeId> {
        let mut hands = None;
        for (part, offset) in RangeTree::street_offsets(parts, offset)? {
            let own = self.hands(part, offset)?;
            hands = Some(match hands {
                Some(earlier) => self.builder.combine(SetOperation::Multiply, earlier, own),
                None => own,
            });
        }
        Ok(hands.unwrap_or(NodeId::NOTHING))
    }
}

pub(super) fn lost_weight(term: &TextSpan) -> Error {
    let message = "this term's weight would be lost, as a hand takes its largest; take its hands out of the other terms, as in AKs!AhKh,AhKh@25";
    Error::at(term.clone(), message)
}

/// Whether this is like `AA:50%`, which was likely meant as a weight.
fn is_hand_with_percent(first: &RangeTree, step: &NarrowingStep) -> bool {
    matches!(first.form, RangeForm::Listed(_) | RangeForm::Pattern(_))
        && first.width() > 1
        && step.operation == SetOperation::Keep
        && matches!(step.operand.form, RangeForm::Top(_))
}
