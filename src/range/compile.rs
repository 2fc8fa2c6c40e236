//! A range's tree to its set of hands.

use super::expr::{Expr, Kind, Narrowing};
use super::parse::{Dialect, Parsed, parse};
use super::scan::scan;
use super::slips::{flop_texture, is_versus, ranks_with_commas};
use super::{Subject, Syntax, Vocabulary};
use crate::cards::{CardSet, is_blank, read_cards, read_located};
use crate::error::{Error, ErrorKind, Result};
use crate::game::{Game, Ranking, Street};
use crate::hands::{DiagramBuilder, Hand, HandSet, Layout, NodeId, SetOperation};
use crate::{limits, text};

/// The hands that a text stands for, and how it was read.
#[derive(Clone, Debug)]
pub struct Reading {
    pub hands: HandSet,
    pub gloss: String,
    pub notices: Vec<String>,
    /// The names of the orderings that its percentages used.
    pub orderings: Vec<String>,
}

pub fn read_range(
    source: &str,
    game: Game,
    syntax: Syntax,
    words: &dyn Vocabulary,
) -> Result<Reading> {
    if is_versus(source) {
        return Err(Error::at(
            0..source.len(),
            "this is not a range; give each player's range, with no word between",
        ));
    }
    let dialect = Dialect {
        cards: game.hole_cards(),
        unordered: !game.is_stud(),
        shorthand: game.has_grid() && syntax == Syntax::Auto,
        streets: game.is_stud(),
        ace_low: game.ranking() == Ranking::AceToFive,
    };
    let parsed = parse(scan(source, dialect.shorthand, words)?, dialect)?;
    let width = parsed.expr.width();
    if width > game.hole_cards() {
        return Err(Error::at(
            parsed.expr.span,
            format!("these streets add up to {width} cards, and a hand has seven"),
        ));
    }
    compile(
        source,
        parsed,
        Layout::hand(game, width),
        Subject::Hand,
        words,
    )
}

/// Exact cards, a pattern, or an OpenPPL expression that sees the cards of `street`.
/// With `keep_order`, the turn and river stay apart even when the expression does not care.
pub fn read_board(
    source: &str,
    street: Street,
    keep_order: bool,
    words: &dyn Vocabulary,
) -> Result<Reading> {
    let is_exact = read_located(source)
        .is_ok_and(|cards| cards.len() >= 3 && !is_span(source) && !is_list(source));
    if is_exact || is_blank(source) {
        let cards = read_cards(source)?;
        if cards.len() > 5 {
            return Err(Error::at(
                0..source.len(),
                format!(
                    "a board has at most five cards, and this has {}",
                    cards.len()
                ),
            ));
        }
        let layout = Layout::board(cards.len());
        let gloss = Street::of_board(cards.len()).to_string();
        let hands = HandSet::single(layout, Hand::new(layout, &cards));
        return Ok(Reading {
            hands,
            gloss,
            notices: Vec::new(),
            orderings: Vec::new(),
        });
    }
    // One or two exact cards are a pattern, whatever separates them.
    let few = read_located(source)
        .ok()
        .filter(|cards| (1..3).contains(&cards.len()) && !is_span(source));
    let few = few
        .map(|_| read_cards(source).map(|cards| crate::cards::spell(&cards)))
        .transpose()?;
    let texture = flop_texture(source);
    let source = few.as_deref().or(texture.as_deref()).unwrap_or(source);
    let dialect = Dialect {
        cards: 5,
        unordered: false,
        shorthand: false,
        streets: false,
        ace_low: false,
    };
    let mut parsed = parse(scan(source, false, words)?, dialect)?;
    parsed.notices.extend(
        texture
            .as_ref()
            .map(|pattern| format!("read as {pattern}, where each letter is a different suit")),
    );
    parsed.notices.extend(ranks_with_commas(source));
    let (mut expressions, mut ordered) = (false, keep_order || parsed.expr.width() > 0);
    parsed.expr.for_each_term(&mut |term| {
        if let Kind::OpenPpl(expression) = &term.kind {
            expressions = true;
            ordered |= words
                .filter(expression, Subject::Board)
                .is_ok_and(|filter| filter.needs_order());
        }
    });
    let cards = parsed
        .expr
        .width()
        .max(3)
        .max(if expressions { street.board_cards() } else { 0 });
    let layout = if ordered {
        Layout::board(cards)
    } else {
        Layout::unordered(cards)
    };
    compile(source, parsed, layout, Subject::Board, words)
}

/// A dash that ends the text or a bracket makes a span, as in `Ts9s8s-`; between cards it only separates them.
fn is_span(source: &str) -> bool {
    source.trim_end().ends_with('-') || source.contains("-]")
}

/// Commas between whole boards join them, and do not just separate cards.
fn is_list(source: &str) -> bool {
    source.contains(',')
        && source
            .split(',')
            .all(|board| read_located(board).is_ok_and(|cards| cards.len() >= 3))
}

fn compile(
    source: &str,
    parsed: Parsed,
    layout: Layout,
    subject: Subject,
    words: &dyn Vocabulary,
) -> Result<Reading> {
    let (
        Parsed {
            expr,
            gloss,
            notices,
        },
        mut expressions,
    ) = (parsed, 0);
    expr.for_each_term(&mut |term| {
        expressions += usize::from(matches!(term.kind, Kind::OpenPpl(_)))
    });
    if expressions > limits::RANGE_EXPRESSIONS {
        return Err(Error::input(format!(
            "there are more than {} OpenPPL groups; join them with OR",
            limits::RANGE_EXPRESSIONS
        )));
    }
    let mut compiler = Compiler {
        forest: DiagramBuilder::default(),
        source,
        layout,
        subject,
        words,
        notices,
        orderings: Vec::new(),
    };
    let root = compiler.item(&expr, 0)?;
    let Compiler {
        forest,
        mut notices,
        orderings,
        ..
    } = compiler;
    let hands = forest.finish(root, layout)?;
    if let Some(weight) = hands
        .weights()
        .find(|weight| !(1.0 / limits::WEIGHT..=limits::WEIGHT).contains(weight))
    {
        let size = if weight > 1.0 { "large" } else { "small" };
        return Err(Error::input(format!(
            "a weight is too {size}: it may be up to a billion times more or less than a whole hand"
        )));
    }
    notices.dedup();
    Ok(Reading {
        hands,
        gloss,
        notices,
        orderings,
    })
}

struct Compiler<'a> {
    forest: DiagramBuilder,
    source: &'a str,
    layout: Layout,
    subject: Subject,
    words: &'a dyn Vocabulary,
    notices: Vec<String>,
    orderings: Vec<String>,
}

impl Compiler<'_> {
    /// Like [`Self::node`], with a notice when nothing is left.
    fn item(&mut self, expr: &Expr, offset: usize) -> Result<NodeId> {
        let known = self.notices.len();
        let node = self.node(expr, offset)?;
        if node == NodeId::NOTHING && known == self.notices.len() && known < 20 {
            let term = text::shortened(self.source.get(expr.span.clone()).unwrap_or(""), 40);
            self.notices.push(format!("`{term}` holds no hand"));
        }
        Ok(node)
    }

    /// The hands of `expr`, whose patterns start at position `offset`.
    fn node(&mut self, expr: &Expr, offset: usize) -> Result<NodeId> {
        let node = self
            .unplaced(expr, offset)
            .map_err(|error| error.or_at(expr.span.clone()))?;
        self.forest.check_limits().map(|()| node)
    }

    fn unplaced(&mut self, expr: &Expr, offset: usize) -> Result<NodeId> {
        Ok(match &expr.kind {
            Kind::Listed(hands) => self.forest.listed(hands.iter().map(|&hand| (hand, 1.0))),
            Kind::Pattern(pattern) => {
                let variants = pattern.variants(self.layout, offset)?;
                let sets: Vec<NodeId> = variants
                    .iter()
                    .map(|slots| self.forest.matching(self.layout, slots))
                    .collect();
                self.forest.union(&sets)
            }
            Kind::Top(_) if self.subject == Subject::Board => {
                return Err(Error::input("boards have no ordering, so no percentages"));
            }
            Kind::Top(band) => {
                let ordering = self.words.ordering(band.table)?;
                if !self.orderings.iter().any(|name| name == ordering.name()) {
                    self.orderings.push(ordering.name().to_owned());
                }
                let classes = ordering.classes_in(*band);
                self.forest.listed(
                    classes
                        .iter()
                        .flat_map(|class| class.suit_variants())
                        .map(|hand| (hand, 1.0)),
                )
            }
            Kind::OpenPpl(expression) => self.expression(expression, expr)?,
            Kind::Union(items) => self.union(items, offset)?,
            Kind::Narrowed(first, rest) => {
                if let (Kind::Listed(_), Kind::Top(_), SetOperation::Keep) =
                    (&first.kind, &rest[0].operand.kind, rest[0].operation)
                    && self.notices.len() < 20
                {
                    self.notices.push(
                        "a percent after `:` keeps the hands that rank so high; for a weight use @, as in AA@50"
                            .to_owned(),
                    );
                }
                let first = self.node(first, offset)?;
                rest.iter()
                    .try_fold(first, |left, step| self.narrow(left, step, offset))?
            }
            Kind::Weighted(inner, weight) => {
                let inner = self.node(inner, offset)?;
                self.forest.scale(inner, *weight)
            }
            Kind::Streets(_) if offset > 0 => {
                return Err(Error::input("streets cannot be nested in a later street"));
            }
            Kind::Streets(parts) => {
                let (mut joined, mut next) = (self.node(&parts[0], 0)?, parts[0].width().max(3));
                for part in &parts[1..] {
                    let street = self.node(part, next)?;
                    joined = self.forest.combine(SetOperation::Multiply, joined, street);
                    next += part.width();
                }
                joined
            }
        })
    }

    /// Exact hands are gathered and added at once, which is what makes a solver's export quick to read.
    fn union(&mut self, items: &[Expr], offset: usize) -> Result<NodeId> {
        let (mut listed, mut sets): (Vec<(CardSet, f64)>, _) = (Vec::new(), Vec::new());
        for item in items {
            let (inner, weight) = if let Kind::Weighted(inner, weight) = &item.kind {
                (&**inner, *weight)
            } else {
                (item, 1.0)
            };
            match &inner.kind {
                Kind::Listed(hands) if !hands.is_empty() => {
                    listed.extend(hands.iter().map(|&hand| (hand, weight)))
                }
                _ => sets.push(self.item(item, offset)?),
            }
        }
        sets.push(self.forest.listed(listed));
        Ok(self.forest.union(&sets))
    }

    fn narrow(&mut self, left: NodeId, step: &Narrowing, offset: usize) -> Result<NodeId> {
        let right = self.node(&step.operand, offset)?;
        let narrowed = self.forest.combine(step.operation, left, right);
        if step.numeric
            && narrowed == NodeId::NOTHING
            && left != NodeId::NOTHING
            && self.layout.cards() == 2
        {
            let digits = self.source.get(step.operand.span.clone()).unwrap_or("");
            let message = format!(
                "`:{digits}` is read as a hand and leaves nothing; for a weight write @{digits}"
            );
            return Err(Error::at(step.operand.span.clone(), message));
        }
        Ok(narrowed)
    }

    fn expression(&mut self, expression: &str, expr: &Expr) -> Result<NodeId> {
        // The expression's own positions count only when it stands in the user's text, and not in a named range.
        let in_place = self.source.get(expr.span.clone()) == Some(expression);
        let placed = |error: Error| match error.span() {
            _ if error.field().is_some() || error.kind() != ErrorKind::Input => error,
            Some(span) if in_place => Error::at(
                expr.span.start + span.start..expr.span.start + span.end,
                error.message(),
            ),
            _ => Error::at(expr.span.clone(), error.message()),
        };
        let filter = self
            .words
            .filter(expression, self.subject)
            .map_err(placed)?;
        self.notices.extend_from_slice(filter.notices());
        self.forest
            .passing(self.layout, CardSet::DECK, &mut filter.test())
            .map_err(placed)
    }
}
