//! The rules of the grammar: streets, lists, weights, operators and groups.

use std::mem;

use super::boundaries::{
    SourceCursor, can_separate, is_at_hole_cards, take_stud_row, take_term, without_outer_braces,
};
use super::description::AND_ALSO;
use super::split_hands::{Separator, ShortTerm, SplitHandCheck};
use super::terms::TermReader;
use crate::error::{Error, Result};
use crate::hands::SetOperation;
use crate::range::WhichBoard;
use crate::range::dialect::Dialect;
use crate::range::ordering::Band;
use crate::range::pattern::Pattern;
use crate::range::scan::{Mark, Scanned};
use crate::range::source_char::{SourceChar, has_any_of, span_of};
use crate::range::sources::{Notices, Reference};
use crate::range::tree::{NarrowingStep, RangeForm, RangeTree, StreetFilter};
use crate::{limits, text};

/// `AA 50%` would be aces and the better half of all hands.
const SPLIT_PERCENTAGE: &str =
    "for a weight write @, as in AA@50; for the top hands put a comma first, as in AA,50%";

pub struct Parsed {
    pub tree: RangeTree,
    /// The first few terms in words.
    pub description: String,
    pub notices: Notices,
}

pub fn parse(scanned: Scanned, dialect: Dialect) -> Result<Parsed> {
    let chars = without_outer_braces(&scanned.chars, dialect);
    let mut parser = Grammar {
        dialect,
        cursor: SourceCursor::new(chars, scanned.marks),
        terms: TermReader::new(dialect),
        term_count: 0,
        last_term: None,
    };

    let tree = parser.streets()?;
    if let Some(left_over) = parser.cursor.peek() {
        let message = match left_over.byte {
            b')' => "this `)` has no `(`",
            _ if parser.cursor.take_mark(percentage_of).is_some() => SPLIT_PERCENTAGE,
            _ => "a comma is missing before this",
        };
        return Err(Error::at(left_over.span(), message));
    }

    Ok(Parsed {
        tree,
        description: parser.terms.description.finish(),
        notices: scanned.notices,
    })
}

struct Grammar<'a> {
    dialect: Dialect,
    cursor: SourceCursor<'a>,
    terms: TermReader,
    term_count: usize,
    /// In hold'em, the term that was read last, until its list has checked that it is a whole hand.
    last_term: Option<ShortTerm>,
}

impl Grammar<'_> {
    /// `AA* | 7d`.
    fn streets(&mut self) -> Result<RangeTree> {
        let mut parts = vec![self.union()?];
        while let Some(bar) = self.cursor.take(b'|') {
            if !self.dialect.has_streets {
                return Err(Error::at(
                    bar.span(),
                    "`|` adds streets in stud games only; join hands with a comma",
                ));
            }
            parts.push(self.union()?);
        }
        Ok(self.joined(parts, RangeForm::Streets))
    }

    /// `AA, KK:0.5`.
    fn union(&mut self) -> Result<RangeTree> {
        let mut items = Vec::new();
        let mut lasting_weight = None;
        let mut split_check = SplitHandCheck::default();
        loop {
            if let Some(weight) = self.cursor.take_mark(lasting_weight_of) {
                lasting_weight = Some(weight);
            }
            items.push(self.item(lasting_weight, &split_check)?);

            let separator = self.take_separator();
            split_check.pass(self.last_term.take(), separator)?;

            let is_at_end = self.cursor.peek().is_none() || self.cursor.is_at_one_of(b")|");
            if separator.is_none() || is_at_end {
                return Ok(self.joined(items, RangeForm::Union));
            }
        }
    }

    /// One tree for the parts that have just been read, of which there is at least one.
    fn joined(
        &self,
        mut parts: Vec<RangeTree>,
        form: fn(Vec<RangeTree>) -> RangeForm,
    ) -> RangeTree {
        if parts.len() == 1 {
            return parts.remove(0);
        }
        RangeTree {
            span: self.cursor.span_since(&parts[0].span),
            form: form(parts),
        }
    }

    fn take_separator(&mut self) -> Option<Separator> {
        if self.cursor.take(b',').is_some() {
            return Some(Separator::Comma);
        }
        let has_more = self.cursor.peek().is_some();
        (has_more && can_separate(self.cursor.blanks(), self.dialect)).then_some(Separator::Blank)
    }

    /// One item of a list, with its own weight and then the one that lasts from an earlier `50:`.
    fn item(
        &mut self,
        lasting_weight: Option<f64>,
        split_check: &SplitHandCheck,
    ) -> Result<RangeTree> {
        let is_on_new_line = has_any_of(self.cursor.blanks(), b"\n");
        let mut item = self.narrowed()?;

        let is_split_off = split_check.is_after_blank() && !is_on_new_line;
        if is_split_off && matches!(item.form, RangeForm::Top(_)) {
            return Err(Error::at(item.span, SPLIT_PERCENTAGE));
        }

        if let Some(weight) = self.cursor.take_mark(own_weight_of) {
            item = self.weighted(item, weight);
        }
        if let Some(weight) = lasting_weight {
            item = self.weighted(item, weight);
        }
        Ok(item)
    }

    fn weighted(&self, inner: RangeTree, weight: f64) -> RangeTree {
        RangeTree {
            span: self.cursor.span_since(&inner.span),
            form: RangeForm::Weighted {
                inner: Box::new(inner),
                weight,
            },
        }
    }

    /// `A:K!s`. With nothing before the first operator, as in `!AA`, it starts from every hand.
    fn narrowed(&mut self) -> Result<RangeTree> {
        let first = match self.cursor.peek() {
            Some(operator) if operator.is_one_of(b":!") => self.every_hand(operator),
            _ => self.atom()?,
        };

        let mut steps = Vec::new();
        while let Some(step) = self.narrowing_step()? {
            steps.push(step);
        }
        if steps.is_empty() {
            return Ok(first);
        }

        let width = steps
            .iter()
            .map(|step| step.operand.width())
            .fold(first.width(), usize::max);
        for step in &mut steps {
            if let RangeForm::Paired { cards, .. } = &mut step.operand.form {
                *cards = width;
            }
        }

        Ok(RangeTree {
            span: self.cursor.span_since(&first.span),
            form: RangeForm::Narrowed {
                first: Box::new(first),
                steps,
            },
        })
    }

    fn every_hand(&mut self, operator: SourceChar) -> RangeTree {
        self.terms.description.add_term(|| "any hand".to_owned());
        RangeTree {
            form: RangeForm::Pattern(Box::new(Pattern::anything())),
            span: operator.span(),
        }
    }

    fn narrowing_step(&mut self) -> Result<Option<NarrowingStep>> {
        let (operation, joint) = match self.cursor.peek().map(|source_char| source_char.byte) {
            Some(b':') => (SetOperation::Keep, AND_ALSO),
            Some(b'!') => (SetOperation::Remove, " but not "),
            _ => return Ok(None),
        };
        self.cursor.advance();
        self.terms.description.join_with(joint);

        let before = self.cursor.rest();
        let operand = self.atom()?;
        let written = &before[..before.len() - self.cursor.rest().len()];
        let is_number = written
            .iter()
            .all(|source_char| source_char.byte.is_ascii_digit() || source_char.is_blank());

        Ok(Some(NarrowingStep {
            operation,
            operand,
            looks_like_weight: operation == SetOperation::Keep && is_number,
        }))
    }

    /// A group in parentheses, a percentage, a class word, an OpenPPL expression or a term.
    fn atom(&mut self) -> Result<RangeTree> {
        let is_stud_row = is_at_hole_cards(&self.cursor, self.dialect);
        if !is_stud_row && let Some(open) = self.cursor.take(b'(') {
            return self.rest_of_group(open);
        }

        self.term_count += 1;
        if self.term_count > limits::RANGE_TERMS {
            return Err(Error::input(format!(
                "the range has more than {} terms",
                text::grouped(limits::RANGE_TERMS as u64)
            )));
        }

        if let Some((form, words)) = self.cursor.take_mark(hands_of) {
            self.terms.description.add_term(|| words);
            let span = self.cursor.last_span();
            return Ok(RangeTree { form, span });
        }
        let term = if is_stud_row {
            take_stud_row(&mut self.cursor, self.dialect)?
        } else {
            take_term(&mut self.cursor, self.dialect)
        };
        self.term(&term)
    }

    fn rest_of_group(&mut self, open: SourceChar) -> Result<RangeTree> {
        let reference = self.cursor.take_mark(reference_of);
        let filter = self.cursor.take_mark(filter_of);
        let outer_description = mem::take(&mut self.terms.description);
        let inside = self.streets()?;
        if self.cursor.take(b')').is_none() {
            return Err(match self.cursor.peek() {
                Some(next) => Error::at(next.span(), "a comma or `)` is missing before this"),
                None => Error::at(open.span(), "this `(` is not closed"),
            });
        }

        let description = mem::replace(&mut self.terms.description, outer_description);
        if let Some(filter) = filter {
            self.terms.description.add_filter(description, filter);
            return Ok(RangeTree {
                span: self.cursor.span_since(&open.span()),
                form: RangeForm::Filtered {
                    filter,
                    inner: Box::new(inside),
                },
            });
        }
        self.terms
            .description
            .add_group(description, reference.as_ref());
        if reference.is_none() {
            return Ok(RangeTree {
                span: self.cursor.span_since(&open.span()),
                ..inside
            });
        }

        // The spans inside are in another text, so the reference needs a tree with its own.
        Ok(RangeTree {
            form: RangeForm::Union(vec![inside]),
            span: open.span(),
        })
    }

    fn term(&mut self, term: &[SourceChar]) -> Result<RangeTree> {
        if term.is_empty() {
            let span = self.cursor.nearest_span();
            return Err(Error::at(span, "a hand is missing here"));
        }
        if self.dialect.has_shorthand {
            self.last_term = ShortTerm::new(term);
        }

        let span = span_of(term);
        match self.terms.read(term) {
            Ok(form) => Ok(RangeTree { form, span }),
            Err(error) => Err(error.or_at(span)),
        }
    }
}

fn lasting_weight_of(mark: &Mark) -> Option<f64> {
    match *mark {
        Mark::LastingWeight(weight) => Some(weight),
        _ => None,
    }
}

fn own_weight_of(mark: &Mark) -> Option<f64> {
    match *mark {
        Mark::Weight(weight) => Some(weight),
        _ => None,
    }
}

fn percentage_of(mark: &Mark) -> Option<Band> {
    match *mark {
        Mark::Top(band) => Some(band),
        _ => None,
    }
}

fn reference_of(mark: &Mark) -> Option<Reference> {
    match mark {
        Mark::Included(reference) => Some(reference.clone()),
        _ => None,
    }
}

fn filter_of(mark: &Mark) -> Option<StreetFilter> {
    match *mark {
        Mark::Filter(filter) => Some(filter),
        _ => None,
    }
}

/// The hands that a mark stands for, and their description.
fn hands_of(mark: &Mark) -> Option<(RangeForm, String)> {
    match mark {
        Mark::Weighed(hands) => Some((
            RangeForm::Weighed(hands.clone()),
            "a list of hands".to_owned(),
        )),
        Mark::Top(band) => Some((RangeForm::Top(*band), band.in_words())),
        Mark::OpenPpl(text) => Some((
            RangeForm::OpenPpl(text.clone()),
            "an OpenPPL test".to_owned(),
        )),
        &Mark::Class(word, board) => {
            let on_board = match board {
                Some(WhichBoard::First) => " on the first board",
                Some(WhichBoard::Second) => " on the second board",
                None => "",
            };
            Some((RangeForm::Class(word, board), word.name() + on_board))
        }
        &Mark::Paired(pairing) => Some((
            RangeForm::Paired { pairing, cards: 0 },
            pairing.name().to_owned(),
        )),
        Mark::Weight(_) | Mark::LastingWeight(_) | Mark::Included(_) | Mark::Filter(_) => None,
    }
}
