//! The third step: a tree to its set of hands.
//!
//! Each term becomes a diagram, and each operator combines the diagrams below it. Exact hands are
//! the exception. A union gathers them into one list and makes a single diagram of that, which is
//! what makes a solver's export of many thousand hands quick to read. For `QQ+, AKs:0.5, A$W$s`:
//!
//! ```text
//!   a[a,2,3,4,5]       one variant                   70 hands
//!   xx                 a variant for each suit      312 hands
//!   the two, by `:`    A2s to A5s                    16 hands
//!   qq+ and aks        one list, with its weights    22 hands
//!   the union                                        38 hands, which weigh 36
//! ```

use super::dialect::Dialect;
use super::glyph::TextSpan;
use super::notices::Notices;
use super::ordering::Band;
use super::parse::Parsed;
use super::pattern::Pattern;
use super::sources::Sources;
use super::tree::{NarrowingStep, RangeForm, RangeTree};
use super::vocabulary::{Filter, Subject, Vocabulary};
use crate::cards::CardSet;
use crate::error::{Error, ErrorKind, Result};
use crate::hands::{DiagramBuilder, HandSet, Layout, NodeId, SetOperation};
use crate::limits;

/// Each check for a weight without effect costs as much as adding the term again. So a range gets
/// only so many, and a list that is longer than people write by hand gets none.
const WEIGHT_CHECKS: usize = 100;
const MOST_CHECKED_ITEMS: usize = 400;

/// Raises a weight by more than any rounding, and by less than any difference that is meant.
const SLIGHTLY_MORE: f64 = 1.0 + 1e-9;

/// The hands that a text stands for, and how it was read.
#[derive(Clone, Debug)]
pub struct Reading {
    pub hands: HandSet,
    /// The first few terms in words.
    pub gloss: String,
    pub notices: Vec<String>,
    /// The names of the orderings that its percentages used.
    pub orderings: Vec<String>,
}

/// The hands in this layout that `parsed` describes.
pub fn compile(
    sources: &Sources,
    parsed: Parsed,
    layout: Layout,
    dialect: Dialect,
    words: &dyn Vocabulary,
) -> Result<Reading> {
    // An expression may have to be tried on every hand of the game.
    if parsed.tree.expressions().len() > limits::RANGE_EXPRESSIONS {
        return Err(Error::input(format!(
            "there are more than {} OpenPPL groups; join them with OR",
            limits::RANGE_EXPRESSIONS
        )));
    }

    let mut compiler = RangeCompiler {
        sources,
        layout,
        dialect,
        words,
        builder: DiagramBuilder::default(),
        notices: parsed.notices,
        orderings: Vec::new(),
        weight_checks_left: WEIGHT_CHECKS,
    };
    let root = compiler.item(&parsed.tree, 0)?;
    let hands = compiler.builder.finish(root, layout)?;
    check_weights(&hands)?;

    Ok(Reading {
        hands,
        gloss: parsed.gloss,
        notices: compiler.notices.into_list(),
        orderings: compiler.orderings,
    })
}

fn check_weights(hands: &HandSet) -> Result<()> {
    let allowed = 1.0 / limits::WEIGHT..=limits::WEIGHT;
    let Some(weight) = hands.weights().find(|weight| !allowed.contains(weight)) else {
        return Ok(());
    };

    let size = if weight > 1.0 { "large" } else { "small" };
    Err(Error::input(format!(
        "a weight is too {size}: it may be up to a billion times more or less than a whole hand"
    )))
}

/// In its methods, `offset` is the position in the hand at which patterns start. It is 0 except in
/// the later streets of stud.
struct RangeCompiler<'a> {
    sources: &'a Sources<'a>,
    layout: Layout,
    dialect: Dialect,
    words: &'a dyn Vocabulary,
    builder: DiagramBuilder,
    notices: Notices,
    orderings: Vec<String>,
    weight_checks_left: usize,
}

/// The hands of one term of a list, at the weight that is written for them.
struct WeightedTerm {
    hands: NodeId,
    span: TextSpan,
}

impl RangeCompiler<'_> {
    /// The hands of a whole range or of one item in a list, with a notice if there are none.
    fn item(&mut self, tree: &RangeTree, offset: usize) -> Result<NodeId> {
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

    fn hands(&mut self, tree: &RangeTree, offset: usize) -> Result<NodeId> {
        let outcome = match &tree.form {
            RangeForm::Listed(hands) => Ok(self.at_full_weight(hands.iter().copied())),
            RangeForm::Pattern(pattern) => self.pattern(pattern, offset),
            RangeForm::Top(band) => self.band(*band),
            RangeForm::OpenPpl(expression) => self.expression(expression, &tree.span),
            RangeForm::Union(items) => self.union(items, offset),
            RangeForm::Narrowed { first, steps } => self.narrowed(first, steps, offset),
            RangeForm::Weighted { inner, weight } => self.weighted(inner, *weight, offset),
            RangeForm::Streets(parts) => self.streets(parts, offset),
        };
        let hands = outcome.map_err(|error| error.or_at(tree.span.clone()))?;

        self.builder.check_limits()?;
        Ok(hands)
    }

    fn at_full_weight(&mut self, hands: impl Iterator<Item = CardSet>) -> NodeId {
        self.builder.listed(hands.map(|hand| (hand, 1.0)))
    }

    fn pattern(&mut self, pattern: &Pattern, offset: usize) -> Result<NodeId> {
        let mut sets = Vec::new();
        for slots in pattern.variants(self.layout, self.dialect.deck.cards(), offset)? {
            sets.push(self.builder.matching(self.layout, &slots));
        }
        Ok(self.builder.union(&sets))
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
        // Not so when the expression is too long for a glyph's span.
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
        let filter = self.words.filter(expression, subject).map_err(placed)?;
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

    fn union(&mut self, items: &[RangeTree], offset: usize) -> Result<NodeId> {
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

            if (2..=MOST_CHECKED_ITEMS).contains(&items.len()) {
                weighted_terms.extend(self.weighted_terms(item, item_hands));
            }
        }

        sets.push(self.builder.listed(exact_hands));
        let union = self.builder.union(&sets);
        self.notice_lost_weight(&weighted_terms, union);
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
            RangeForm::Union(parts) if parts.len() <= MOST_CHECKED_ITEMS => parts,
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
    /// hearts. Here that weight is lost, which shows in that raising it a little changes nothing.
    fn notice_lost_weight(&mut self, terms: &[WeightedTerm], union: NodeId) {
        // An exception is usually written last.
        for term in terms.iter().rev().take(self.weight_checks_left) {
            self.weight_checks_left -= 1;

            let raised = self.builder.scale(term.hands, SLIGHTLY_MORE);
            let is_lost = self.builder.combine(SetOperation::Union, union, raised) == union;
            let has_weight = raised != term.hands;
            if is_lost && has_weight {
                self.notices.add_if_room(format!(
                    "the weight of {} has no effect, as a hand takes its largest weight; take it out of the other terms with !",
                    self.sources.quote(&term.span)
                ));
                return;
            }
        }
    }

    fn narrowed(
        &mut self,
        first: &RangeTree,
        steps: &[NarrowingStep],
        offset: usize,
    ) -> Result<NodeId> {
        if is_hand_with_percent(first, &steps[0]) {
            let notice = "a percent after `:` keeps the hands that rank so high; for a weight use @, as in AA@50";
            self.notices.add_if_room(notice.to_owned());
        }

        let mut hands = self.hands(first, offset)?;
        for step in steps {
            hands = self.narrow(hands, step, offset)?;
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
        if offset > 0 {
            return Err(Error::input("streets cannot be nested in a later street"));
        }

        let mut hands = self.hands(&parts[0], 0)?;
        let mut described = parts[0].width_as_first_streets();
        for part in &parts[1..] {
            let later = self.hands(part, described)?;
            hands = self.builder.combine(SetOperation::Multiply, hands, later);
            described += part.width();
        }
        Ok(hands)
    }
}

/// Whether this is like `AA:50%`, which was likely meant as a weight.
fn is_hand_with_percent(first: &RangeTree, step: &NarrowingStep) -> bool {
    matches!(first.form, RangeForm::Listed(_))
        && step.operation == SetOperation::Keep
        && matches!(step.operand.form, RangeForm::Top(_))
}
