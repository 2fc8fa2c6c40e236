//! Reading one pattern in ProPokerTools' generic syntax: cards, lists, spans and braces.

use super::expr::Span;
use super::parse::Dialect;
use super::pattern::{Pattern, Piece, Wanted};
use super::scan::Glyph;
use super::slips::RANK_VARIABLES;
use crate::cards::{CardSet, Rank, Suit};
use crate::error::{Error, Result};
use crate::hands::CardSlot;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Part<T> {
    Any,
    Exact(T),
    Variable(u8),
}

/// A rank, a suit, or both.
#[derive(Clone, Copy, Debug)]
struct Written {
    rank: Part<Rank>,
    suit: Part<Suit>,
}

impl Written {
    fn ranks(self) -> CardSet {
        if let Part::Exact(rank) = self.rank {
            CardSet::of_rank(rank)
        } else {
            CardSet::EMPTY
        }
    }

    fn suits(self) -> CardSet {
        if let Part::Exact(suit) = self.suit {
            CardSet::of_suit(suit)
        } else {
            CardSet::EMPTY
        }
    }

    fn wanted(self) -> Wanted {
        let or_any = |cards: CardSet| {
            if cards.is_empty() {
                CardSet::DECK
            } else {
                cards
            }
        };
        let rank_variable = if let Part::Variable(letter) = self.rank {
            Some(letter.into())
        } else {
            None
        };
        let suit_variable = if let Part::Variable(letter) = self.suit {
            Some(usize::from(letter - b'w'))
        } else {
            None
        };
        let cards = or_any(self.ranks()) & or_any(self.suits());
        Wanted {
            slot: CardSlot {
                cards,
                rank_variable,
                ..CardSlot::any_of(CardSet::DECK)
            },
            suit_variable,
        }
    }
}

fn span_of(glyphs: &[Glyph]) -> Span {
    glyphs
        .first()
        .zip(glyphs.last())
        .map_or(0..0, |(first, last)| first.span().start..last.span().end)
}

pub fn read(term: &[Glyph], dialect: Dialect) -> Result<Pattern> {
    let mut reader = Reader {
        pattern: Pattern::default(),
        dialect,
        braces: None,
        exact: CardSet::EMPTY,
    };
    let is_span = term.iter().any(|glyph| b"+-".contains(&glyph.byte));
    if is_span && !term.iter().any(|glyph| b"[{".contains(&glyph.byte)) {
        reader.span(term)?
    } else {
        reader.pieces(term)?
    }
    Ok(reader.pattern)
}

struct Reader {
    pattern: Pattern,
    dialect: Dialect,
    braces: Option<u8>,
    exact: CardSet,
}

impl Reader {
    fn add(&mut self, mut piece: Piece) -> Result<()> {
        piece
            .iter_mut()
            .flatten()
            .for_each(|wanted| wanted.slot.braces = self.braces);
        self.pattern.pieces.push(piece);
        let most = self.dialect.cards;
        if self.pattern.width() > most {
            return Err(Error::input(format!(
                "more than {most} cards: is a comma missing, or the game wrong?"
            )));
        }
        Ok(())
    }

    fn pieces(&mut self, mut rest: &[Glyph]) -> Result<()> {
        while let Some(&first) = rest.first() {
            let closer = match first.byte {
                b'[' => b']',
                b'{' if self.braces.is_some() => {
                    return Err(Error::at(first.span(), "braces do not nest"));
                }
                b'{' => b'}',
                _ => {
                    let (card, after) = written(rest)?;
                    self.card(card)
                        .map_err(|error| error.or_at(span_of(&rest[..rest.len() - after.len()])))?;
                    rest = after;
                    continue;
                }
            };
            let unclosed = || {
                Error::at(
                    first.span(),
                    format!("this needs a closing `{}`", char::from(closer)),
                )
            };
            let end = rest
                .iter()
                .position(|glyph| glyph.byte == closer)
                .ok_or_else(unclosed)?;
            let inner = &rest[1..end];
            let read = if inner.is_empty() {
                Err(Error::input("these brackets are empty"))
            } else if closer == b']' {
                self.bracketed(inner)
            } else {
                self.braces = Some(self.pattern.width() as u8);
                self.pieces(inner).map(|()| self.braces = None)
            };
            read.map_err(|error| error.or_at(span_of(&rest[..=end])))?;
            rest = &rest[end + 1..];
        }
        Ok(())
    }

    fn card(&mut self, card: Written) -> Result<()> {
        let exact = card.ranks() & card.suits();
        if self.exact.overlaps(exact) {
            return Err(Error::input(format!("{exact} is written twice")));
        }
        self.exact |= exact;
        self.pattern.literal_ranks |= card.ranks();
        self.pattern.literal_suits |= card.suits();
        self.add(vec![vec![card.wanted()]])
    }

    fn bracketed(&mut self, inner: &[Glyph]) -> Result<()> {
        let has = |bytes: &[u8]| inner.iter().any(|glyph| bytes.contains(&glyph.byte));
        if has(b"+-") && !has(b",") {
            return self.span(inner);
        }
        let entries: Vec<&[Glyph]> = inner.split(|glyph| glyph.byte == b',').collect();
        if let [only] = entries[..] {
            // A hand history writes `[As Kd 7c]`, and then `[2h]` for each later street.
            let cards = row(only)?;
            if cards.iter().all(|card| card.ranks().overlaps(card.suits()))
                && (cards.len() > 1 || !self.exact.is_empty())
            {
                return cards.into_iter().try_for_each(|card| self.card(card));
            }
        }
        let mut cards = CardSet::EMPTY;
        for entry in entries {
            let steps = if entry.iter().any(|glyph| b"+-".contains(&glyph.byte)) {
                self.steps(entry)?
            } else {
                vec![row(entry)?]
            };
            for step in steps {
                cards |= match step[..] {
                    [
                        Written {
                            rank: Part::Variable(_),
                            ..
                        }
                        | Written {
                            suit: Part::Variable(_),
                            ..
                        },
                    ] => {
                        return Err(Error::at(span_of(entry), "a list cannot hold variables"));
                    }
                    [card] => card.wanted().slot.cards,
                    _ => {
                        return Err(Error::input(
                            "a list holds single cards between commas, as in [K,Q,J]",
                        ));
                    }
                };
            }
        }
        self.add(vec![vec![Wanted {
            slot: CardSlot {
                cards,
                ..CardSlot::any_of(CardSet::DECK)
            },
            suit_variable: None,
        }]])
    }

    fn span(&mut self, glyphs: &[Glyph]) -> Result<()> {
        let steps = self.steps(glyphs)?;
        for (index, card) in steps[0].iter().enumerate() {
            self.pattern.literal_suits |= card.suits();
            if steps.iter().all(|step| step[index].rank == card.rank) {
                self.pattern.literal_ranks |= card.ranks();
            }
        }
        let mut piece: Piece = steps
            .iter()
            .map(|step| step.iter().map(|card| card.wanted()).collect())
            .collect();
        if let [mut only] = piece[0][..] {
            only.slot.cards = piece.iter().map(|step| step[0].slot.cards).collect();
            piece = vec![vec![only]];
        }
        self.add(piece)
    }

    /// The rows that `X+`, `X-` or `X-Y` steps through.
    fn steps(&self, glyphs: &[Glyph]) -> Result<Vec<Vec<Written>>> {
        let sign = glyphs
            .iter()
            .position(|glyph| b"+-".contains(&glyph.byte))
            .unwrap_or(0);
        let (start, end, upward) = (
            row(&glyphs[..sign])?,
            row(&glyphs[sign + 1..])?,
            glyphs[sign].byte == b'+',
        );
        let shift = i32::from(self.dialect.ace_low);
        let heights = |cards: &[Written]| -> Result<Vec<i32>> {
            let height = |card: &Written| match card.rank {
                Part::Exact(rank) => Ok((rank.index() as i32 + shift) % 13),
                _ => Err(Error::input(
                    "every card of a span needs a rank, as in T9+ or KK-TT",
                )),
            };
            cards.iter().map(height).collect()
        };
        let from = heights(&start)?;
        let (Some(&lowest), Some(&highest)) = (from.iter().min(), from.iter().max()) else {
            return Err(Error::input("a span starts with cards, as in T9+ or KK-TT"));
        };
        let moves: Vec<i32> = match (upward, &from[..]) {
            (true, _) if !end.is_empty() => {
                return Err(Error::input("a comma is missing after the `+`"));
            }
            (true, &[12, kicker]) if kicker < 12 => vec![0, 11 - kicker],
            (true, _) => vec![12 - highest; from.len()],
            (false, _) if end.is_empty() => vec![-lowest; from.len()],
            (false, _)
                if !start
                    .iter()
                    .map(|card| card.suit)
                    .eq(end.iter().map(|card| card.suit)) =>
            {
                return Err(Error::input(
                    "both ends of a span need the same number of cards and the same suits",
                ));
            }
            (false, _) => heights(&end)?
                .iter()
                .zip(&from)
                .map(|(to, from)| to - from)
                .collect(),
        };
        let distance = moves
            .iter()
            .copied()
            .find(|&distance| distance != 0)
            .unwrap_or(0);
        if moves.iter().any(|&other| other != 0 && other != distance) {
            return Err(Error::input(
                "the ranks of a span stay fixed or move the same distance, as in AK-AT or KQ-T9",
            ));
        }
        let moved = |step: i32, index: usize| {
            let rank = Rank::at(
                (from[index] + step * moves[index].signum() - shift).rem_euclid(13) as usize,
            );
            Written {
                rank: Part::Exact(rank),
                ..start[index]
            }
        };
        Ok((0..=distance.abs())
            .map(|step| (0..from.len()).map(|index| moved(step, index)).collect())
            .collect())
    }
}

fn row(mut glyphs: &[Glyph]) -> Result<Vec<Written>> {
    let mut cards = Vec::new();
    // One more than any hand is enough to tell that a row is too long.
    while !glyphs.is_empty() && cards.len() < 8 {
        let (card, rest) = written(glyphs)?;
        cards.push(card);
        glyphs = rest;
    }
    Ok(cards)
}

/// The card that starts the glyphs, and the glyphs after it.
fn written(glyphs: &[Glyph]) -> Result<(Written, &[Glyph])> {
    let first = glyphs[0].byte;
    let rank = match first {
        b'*' => Some(Part::Any),
        _ if RANK_VARIABLES.contains(&first) => Some(Part::Variable(first)),
        _ => Rank::from_letter(first.into()).map(Part::Exact),
    };
    let rest = &glyphs[usize::from(rank.is_some())..];
    let suit = rest.first().and_then(|glyph| match glyph.byte {
        b'w'..=b'z' => Some(Part::Variable(glyph.byte)),
        letter => Suit::from_letter(letter.into()).map(Part::Exact),
    });
    if rank.is_none() && suit.is_none() {
        let message = match first {
            b'+' | b'-' => "a span beside other cards needs brackets, as in A[T+]".to_owned(),
            b'%' => "`%` needs a number before it, as in 15%".to_owned(),
            _ => format!(
                "`{}` is neither a rank (AKQJT98765432) nor a suit (shdc)",
                char::from(first)
            ),
        };
        return Err(Error::at(glyphs[0].span(), message));
    }
    let card = Written {
        rank: rank.unwrap_or(Part::Any),
        suit: suit.unwrap_or(Part::Any),
    };
    Ok((card, &rest[usize::from(suit.is_some())..]))
}
