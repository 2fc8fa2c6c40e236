//! Scanned glyphs to a tree: operators, weights, groups, and where one term ends and the next begins.

use std::iter::Peekable;
use std::vec::IntoIter;

use super::expr::{Expr, Kind, Narrowing, Span};
use super::pattern::Pattern;
use super::scan::{Glyph, MARK, Mark, Scanned};
use super::slips::{holdem_habit, likely_slip, omaha_habit, stray};
use super::{pieces, shorthand};
use crate::cards::{Card, CardSet, Rank, Suit};
use crate::error::{Error, Result};
use crate::hands::SetOperation;
use crate::limits;

/// What the game makes of a text.
#[derive(Clone, Copy, Debug)]
pub struct Dialect {
    /// The most cards that a pattern may describe.
    pub cards: usize,
    /// Whether all those cards are in no order, so that a full row of exact cards is one hand.
    pub unordered: bool,
    pub shorthand: bool,
    pub streets: bool,
    pub ace_low: bool,
}

pub struct Parsed {
    pub expr: Expr,
    /// The first few terms in words.
    pub gloss: String,
    pub notices: Vec<String>,
}

pub fn parse(scanned: Scanned, dialect: Dialect) -> Result<Parsed> {
    let Scanned {
        glyphs,
        marks,
        notices,
    } = scanned;
    let glyphs = without_outer_braces(&glyphs, dialect);
    let marks = marks.into_iter().peekable();
    let mut parser = Parser {
        glyphs,
        at: 0,
        marks,
        dialect,
        gloss: String::new(),
        joint: "",
        terms: 0,
        listed: 0,
        pattern_cards: 0,
        notices,
        last_term: None,
    };
    let expr = parser.streets()?;
    if let Some(glyph) = parser.peek() {
        let message = if glyph.byte == b')' {
            "this `)` has no `(`"
        } else {
            "a comma is missing before this"
        };
        return Err(Error::at(glyph.span(), message));
    }
    let more = if parser.terms > Parser::GLOSSES {
        format!(" and {} more", parser.terms - Parser::GLOSSES)
    } else {
        String::new()
    };
    Ok(Parsed {
        expr,
        gloss: parser.gloss + &more,
        notices: parser.notices,
    })
}

fn is_blank(glyph: &Glyph) -> bool {
    matches!(glyph.byte, b' ' | b'\n')
}

/// Some hold'em tools copy a list as `{AA, KK}`, or a single hand as `{AA}`.
fn without_outer_braces(glyphs: &[Glyph], dialect: Dialect) -> &[Glyph] {
    let start = glyphs
        .iter()
        .position(|glyph| !is_blank(glyph))
        .unwrap_or(0);
    let end = glyphs
        .iter()
        .rposition(|glyph| !is_blank(glyph))
        .map_or(0, |last| last + 1);
    let [open, inner @ .., close] = &glyphs[start..end] else {
        return glyphs;
    };
    let plain = !inner.iter().any(|glyph| b"{}[*".contains(&glyph.byte));
    let bytes: Vec<u8> = inner.iter().take(20).map(|glyph| glyph.byte).collect();
    let is_list =
        || inner.iter().any(|glyph| b", \n".contains(&glyph.byte)) || shorthand::is_shaped(&bytes);
    if dialect.shorthand && (open.byte, close.byte) == (b'{', b'}') && plain && is_list() {
        inner
    } else {
        glyphs
    }
}

struct Parser<'a> {
    glyphs: &'a [Glyph],
    at: usize,
    marks: Peekable<IntoIter<Mark>>,
    dialect: Dialect,
    gloss: String,
    /// What goes before the next term's words.
    joint: &'static str,
    terms: usize,
    /// Hands that shorthand terms have stood for.
    listed: usize,
    pattern_cards: usize,
    notices: Vec<String>,
    /// In hold'em, the first letters of the term that was read last.
    last_term: Option<(Vec<u8>, Span)>,
}

impl Parser<'_> {
    const GLOSSES: usize = 4;

    fn next_solid(&self, from: usize) -> usize {
        from + self.glyphs[from..]
            .iter()
            .take_while(|glyph| is_blank(glyph))
            .count()
    }

    fn peek(&self) -> Option<Glyph> {
        self.glyphs.get(self.next_solid(self.at)).copied()
    }

    fn eat(&mut self, byte: u8) -> Option<Glyph> {
        let glyph = self.peek().filter(|glyph| glyph.byte == byte)?;
        self.at = self.next_solid(self.at) + 1;
        Some(glyph)
    }

    fn eat_mark<T>(&mut self, pick: impl Fn(&Mark) -> Option<T>) -> Option<(T, Span)> {
        self.peek().filter(|glyph| glyph.byte == MARK)?;
        let picked = pick(self.marks.peek()?)?;
        self.marks.next();
        Some((picked, self.eat(MARK)?.span()))
    }

    /// From `start` to the last glyph that was read.
    fn since(&self, start: &Span) -> Span {
        start.start..self.glyphs[self.at - 1].span().end.max(start.end)
    }

    fn streets(&mut self) -> Result<Expr> {
        let mut parts = vec![self.union()?];
        while let Some(bar) = self.eat(b'|') {
            if !self.dialect.streets {
                return Err(Error::at(
                    bar.span(),
                    "`|` adds streets in stud games only; join hands with a comma",
                ));
            }
            parts.push(self.union()?);
        }
        Ok(self.joined(parts, Kind::Streets))
    }

    fn joined(&self, mut parts: Vec<Expr>, kind: fn(Vec<Expr>) -> Kind) -> Expr {
        if parts.len() == 1 {
            parts.remove(0)
        } else {
            Expr {
                span: self.since(&parts[0].span),
                kind: kind(parts),
            }
        }
    }

    fn union(&mut self) -> Result<Expr> {
        let (mut items, mut lasting, mut after_blank, mut after_joined) =
            (Vec::new(), None, false, false);
        loop {
            let changed = self.eat_mark(|mark| {
                if let Mark::LastingWeight(weight) = mark {
                    Some(*weight)
                } else {
                    None
                }
            });
            lasting = changed.map(|(weight, _)| weight).or(lasting);
            let in_brackets = self.peek().is_some_and(|glyph| glyph.byte == b'(');
            let mut item = self.narrowed()?;
            if after_blank && in_brackets && matches!(item.kind, Kind::Top(_)) {
                return Err(Error::at(
                    item.span,
                    "for a weight write @, as in AA@50; for the top hands, put a comma first",
                ));
            }
            let own = self.eat_mark(|mark| {
                if let Mark::Weight(weight) = mark {
                    Some(*weight)
                } else {
                    None
                }
            });
            for weight in own.map(|(weight, _)| weight).into_iter().chain(lasting) {
                item = Expr {
                    span: self.since(&item.span),
                    kind: Kind::Weighted(Box::new(item), weight),
                };
            }
            items.push(item);
            let comma = self.eat(b',').is_some();
            let (separated, last) = (comma || self.blank_separates(), self.last_term.take());
            let blank_follows = separated && !comma && self.peek().is_some();
            if let Some((term, span)) = &last
                && let Some(message) = stray(term, after_blank, blank_follows, after_joined)
            {
                return Err(Error::at(span.clone(), message));
            }
            after_blank = blank_follows;
            after_joined = blank_follows
                && last.is_some_and(|(term, span)| {
                    term.len() == 4 && span.len() > 4 && term[1].is_ascii_lowercase()
                });
            if !separated
                || self
                    .peek()
                    .is_none_or(|next| matches!(next.byte, b')' | b'|'))
            {
                return Ok(self.joined(items, Kind::Union));
            }
        }
    }

    /// A line break separates terms in every game, and a blank does in hold'em.
    fn blank_separates(&self) -> bool {
        let blanks = &self.glyphs[self.at..self.next_solid(self.at)];
        blanks
            .iter()
            .any(|glyph| glyph.byte == b'\n' || self.dialect.shorthand)
    }

    fn narrowed(&mut self) -> Result<Expr> {
        let first = match self.peek() {
            Some(glyph) if matches!(glyph.byte, b':' | b'!') => {
                self.gloss(|| "any hand".to_owned());
                Expr {
                    kind: Kind::Pattern(Box::new(Pattern::anything())),
                    span: glyph.span(),
                }
            }
            _ => self.atom()?,
        };
        let mut rest = Vec::new();
        while let Some(operator) = self.eat(b':').or_else(|| self.eat(b'!')) {
            let (start, kept) = (self.at, operator.byte == b':');
            self.joint = if kept { " that are also " } else { " but not " };
            let operand = self.atom()?;
            let digits = self.glyphs[start..self.at]
                .iter()
                .all(|glyph| glyph.byte.is_ascii_digit() || is_blank(glyph));
            let operation = if kept {
                SetOperation::Keep
            } else {
                SetOperation::Remove
            };
            rest.push(Narrowing {
                operation,
                operand,
                numeric: kept && digits,
            });
        }
        Ok(if rest.is_empty() {
            first
        } else {
            Expr {
                span: self.since(&first.span),
                kind: Kind::Narrowed(Box::new(first), rest),
            }
        })
    }

    fn gloss(&mut self, words: impl FnOnce() -> String) {
        let joint = std::mem::replace(&mut self.joint, ", ");
        if self.terms <= Self::GLOSSES {
            self.gloss += &(joint.to_owned() + &words());
        }
    }

    fn atom(&mut self) -> Result<Expr> {
        if let Some(open) = self.eat(b'(') {
            let inner = self.streets()?;
            return match (self.eat(b')'), self.peek()) {
                (Some(_), _) => Ok(Expr {
                    kind: inner.kind,
                    span: inner.span,
                }),
                (None, Some(stray)) => Err(Error::at(
                    stray.span(),
                    "a comma or `)` is missing before this",
                )),
                (None, None) => Err(Error::at(open.span(), "this `(` is not closed")),
            };
        }
        self.terms += 1;
        if self.terms > limits::RANGE_TERMS {
            return Err(Error::input(format!(
                "the range has more than {} terms",
                crate::text::grouped(limits::RANGE_TERMS as u64)
            )));
        }
        let operand = self.eat_mark(|mark| match mark {
            Mark::Top(band) => Some(Kind::Top(*band)),
            Mark::OpenPpl(expression) => Some(Kind::OpenPpl(expression.clone())),
            Mark::Weight(_) | Mark::LastingWeight(_) => None,
        });
        if let Some((kind, span)) = operand {
            self.gloss(|| {
                if matches!(kind, Kind::Top(_)) {
                    "hands by their rank"
                } else {
                    "an OpenPPL test"
                }
                .to_owned()
            });
            return Ok(Expr { kind, span });
        }
        let term = self.term();
        let (Some(first), Some(last)) = (term.first(), term.last()) else {
            let near = self
                .peek()
                .or_else(|| self.glyphs.iter().rfind(|glyph| !is_blank(glyph)).copied());
            return Err(Error::at(
                near.map_or(0..0, Glyph::span),
                "a hand is missing here",
            ));
        };
        let span = first.span().start..last.span().end;
        self.last_term = self.dialect.shorthand.then(|| {
            (
                term.iter().take(5).map(|glyph| glyph.byte).collect(),
                span.clone(),
            )
        });
        let kind = self
            .read_term(&term)
            .map_err(|error| error.or_at(span.clone()))?;
        Ok(Expr { kind, span })
    }

    /// The glyphs of one pattern or shorthand term, without blanks.
    fn term(&mut self) -> Vec<Glyph> {
        let (mut term, mut brackets) = (Vec::new(), 0);
        loop {
            let solid = self.next_solid(self.at);
            let Some(&glyph) = self.glyphs.get(solid) else {
                return term;
            };
            let ends = glyph.byte == MARK
                || b"():!|".contains(&glyph.byte)
                || (glyph.byte == b',' && brackets == 0);
            if ends || (brackets == 0 && self.blank_separates() && !self.continues(&term, solid)) {
                return term;
            }
            brackets +=
                i32::from(b"[{".contains(&glyph.byte)) - i32::from(b"]}".contains(&glyph.byte));
            term.push(glyph);
            self.at = solid + 1;
        }
    }

    /// Whether the word at `next` belongs to the term before the blank, as in `Ah Kd`, `AK s` or `22 - 55`.
    fn continues(&self, term: &[Glyph], next: usize) -> bool {
        let in_word = |glyph: &&Glyph| glyph.byte != MARK && !b" \n,():!|".contains(&glyph.byte);
        let word: Vec<u8> = self.glyphs[next..]
            .iter()
            .take(4)
            .take_while(in_word)
            .map(|glyph| glyph.byte)
            .collect();
        let Some(last) = term.last() else { return true };
        let before: Vec<u8> = term.iter().take(4).map(|glyph| glyph.byte).collect();
        let one_card = |bytes: &[u8]| match bytes {
            [_] => true,
            [_, suit] => b"shdcwxyz".contains(suit),
            _ => false,
        };
        let same_line = self.glyphs[self.at..next]
            .iter()
            .all(|glyph| glyph.byte == b' ');
        // `Ax Kx` in a chart is two terms: any ace and any king.
        let chart_terms = before.ends_with(b"x") && word.ends_with(b"x");
        same_line
            && (last.byte == b'-'
                || matches!(
                    word[..],
                    [b'+' | b'-', ..] | [b's' | b'o'] | [b's' | b'o', b'+']
                )
                || (one_card(&before) && one_card(&word) && !chart_terms))
    }

    fn read_term(&mut self, term: &[Glyph]) -> Result<Kind> {
        if let Some(hand) = self.exact_hand(term)? {
            self.gloss(|| hand.to_string());
            return Ok(Kind::Listed(vec![hand]));
        }
        let bytes: Vec<u8> = term.iter().map(|glyph| glyph.byte).collect();
        if self.dialect.shorthand
            && let Some(read) = shorthand::read(&bytes)?
        {
            self.listed += read.hands.len();
            if self.listed > limits::SHORTHAND_HANDS {
                return Err(Error::input(
                    "the range's terms list too many hands, counting repeats",
                ));
            }
            self.notice(read.notice);
            self.gloss(|| read.gloss);
            return Ok(Kind::Listed(read.hands));
        }
        let habit = match self.dialect {
            Dialect {
                shorthand: true, ..
            } => holdem_habit(&bytes),
            Dialect {
                unordered: true,
                cards: 4..,
                ..
            } => omaha_habit(&bytes),
            _ => None,
        };
        let pattern = pieces::read(term, self.dialect).map_err(|error| {
            likely_slip(&bytes)
                .or(habit.clone())
                .map_or(error, Error::input)
        })?;
        self.pattern_cards += pattern.size();
        if self.pattern_cards > limits::PATTERN_CARDS {
            return Err(Error::input(
                "the range's patterns hold too many cards, with their spans written out",
            ));
        }
        self.notice(habit);
        self.gloss(|| pattern.gloss());
        Ok(Kind::Pattern(Box::new(pattern)))
    }

    fn notice(&mut self, notice: Option<String>) {
        self.notices
            .extend(notice.filter(|_| self.notices.len() < 20));
    }

    /// A full hand of exact cards, bare or in the brackets of a hand history.
    fn exact_hand(&self, term: &[Glyph]) -> Result<Option<CardSet>> {
        let bracketed = term[0].byte == b'[' && term[term.len() - 1].byte == b']';
        let inner = if bracketed {
            &term[1..term.len() - 1]
        } else {
            term
        };
        if !self.dialect.unordered || inner.len() > 3 * self.dialect.cards {
            return Ok(None);
        }
        let letters: Vec<&Glyph> = inner.iter().filter(|glyph| glyph.byte != b',').collect();
        let card = |pair: &[&Glyph]| {
            Some(Card::new(
                Rank::from_letter(pair[0].byte.into())?,
                Suit::from_letter(pair.get(1)?.byte.into())?,
            ))
        };
        let cards: Option<Vec<Card>> = letters.chunks(2).map(card).collect();
        let Some(cards) = cards.filter(|cards| cards.len() == self.dialect.cards) else {
            return Ok(None);
        };
        match cards
            .iter()
            .enumerate()
            .find(|(index, card)| cards[..*index].contains(card))
        {
            Some((_, twice)) => Err(Error::input(format!("{twice} is written twice"))),
            None => Ok(Some(cards.into_iter().collect())),
        }
    }
}
