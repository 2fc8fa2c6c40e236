//! A term's characters to a pattern: cards, lists, spans and braces.

use super::pieces::{Pattern, PatternCard, Piece};
use super::spans::{has_span_sign, span_rows};
use super::spelled::SpelledCard;
use crate::cards::CardSet;
use crate::error::{Error, Result};
use crate::game::Dealing;
use crate::range::dialect::Dialect;
use crate::range::source_char::{SourceChar, has_any_of, span_of};

const STUD_HOLE_CARDS: usize = 2;

pub fn read_pattern(term: &[SourceChar], dialect: Dialect) -> Result<Pattern> {
    let mut reader = PatternReader {
        dialect,
        pattern: Pattern::default(),
        open_braces: None,
        exact_cards: CardSet::EMPTY,
    };

    if has_any_of(term, b"(") {
        reader.add_stud_row(term)?;
    } else {
        reader.add_cards(term)?;
    }
    Ok(reader.pattern)
}

struct PatternReader {
    dialect: Dialect,
    pattern: Pattern,
    /// Inside braces, the position of their first card, which tells them from other braces.
    open_braces: Option<u8>,
    /// The cards so far that are written with both rank and suit.
    exact_cards: CardSet,
}

impl PatternReader {
    fn add_cards(&mut self, chars: &[SourceChar]) -> Result<()> {
        // A span that stands alone needs no brackets.
        if has_span_sign(chars) && !has_any_of(chars, b"[{") {
            self.add_span(chars)
        } else {
            self.add_pieces(chars)
        }
    }

    /// `(As2s)3h4d5c6c(7h)`, where the cards that are dealt face down are in parentheses.
    fn add_stud_row(&mut self, chars: &[SourceChar]) -> Result<()> {
        let (hole, later) = split_brackets(chars, b')')?;
        self.add_cards(hole)?;
        if self.pattern.width() != STUD_HOLE_CARDS {
            let message =
                "the parentheses hold the two hole cards, as in (As2s)3h; or is a comma missing?";
            return Err(Error::at(span_of(hole), message));
        }

        let Some(last_open) = later
            .iter()
            .position(|source_char| source_char.byte == b'(')
        else {
            return self.add_cards(later);
        };
        let (showing, last) = later.split_at(last_open);
        self.add_cards(showing)?;
        if self.pattern.width() != Dealing::FULL_STUD_HAND - 1 {
            let message =
                "after the hole cards only the seventh card is face down; or is a comma missing?";
            return Err(Error::at(span_of(last), message));
        }
        let (seventh, _) = split_brackets(last, b')')?;
        self.add_cards(seventh)
    }

    fn add_pieces(&mut self, mut chars: &[SourceChar]) -> Result<()> {
        while let Some(&first) = chars.first() {
            // The piece's own outcome is kept apart, so that its error can point at all of it.
            let (outcome, rest) = match first.byte {
                b'[' => {
                    let (inside, rest) = split_brackets(chars, b']')?;
                    (self.add_bracketed(inside), rest)
                }
                b'{' if self.open_braces.is_some() => {
                    return Err(Error::at(first.span(), "braces do not nest"));
                }
                b'{' => {
                    let (inside, rest) = split_brackets(chars, b'}')?;
                    (self.add_braced(inside), rest)
                }
                _ => {
                    let (card, rest) = SpelledCard::read(chars)?;
                    (self.add_card(card), rest)
                }
            };

            let piece = &chars[..chars.len() - rest.len()];
            outcome.map_err(|error| error.or_at(span_of(piece)))?;
            chars = rest;
        }
        Ok(())
    }

    /// `{A$W$W}`: cards that all differ in rank.
    fn add_braced(&mut self, inside: &[SourceChar]) -> Result<()> {
        self.open_braces = Some(self.pattern.width() as u8);
        self.add_pieces(inside)?;
        self.open_braces = None;
        Ok(())
    }

    /// `[T9-54]`, `[K,Q,J]` or `[As Kd 7c]`.
    fn add_bracketed(&mut self, inside: &[SourceChar]) -> Result<()> {
        if has_any_of(inside, b",") {
            return self.add_list(inside);
        }
        if has_span_sign(inside) {
            return self.add_span(inside);
        }

        let cards = SpelledCard::read_row(inside)?;
        if !self.is_from_history(&cards) {
            return self.add_list(inside);
        }
        for card in cards {
            self.add_card(card)?;
        }
        Ok(())
    }

    /// A hand history writes `[As Kd 7c]`, and then `[2h]` for each later street.
    fn is_from_history(&self, cards: &[SpelledCard]) -> bool {
        let are_exact = cards.iter().all(|card| card.exact().is_some());
        let is_later_street = !self.exact_cards.is_empty();
        are_exact && (cards.len() > 1 || is_later_street)
    }

    /// One card, which may be any that the entries between the commas allow.
    fn add_list(&mut self, entries: &[SourceChar]) -> Result<()> {
        let mut cards = CardSet::EMPTY;
        for entry in entries.split(|source_char| source_char.byte == b',') {
            cards |= cards_of_entry(entry, self.dialect)?;
        }
        self.add_piece(Piece::of_card(PatternCard::any_of(cards)))
    }

    fn add_span(&mut self, chars: &[SourceChar]) -> Result<()> {
        let rows = span_rows(chars, self.dialect)?;

        // A rank that moves is not written out, so a rank variable may still take it.
        for (index, card) in rows[0].iter().enumerate() {
            self.pattern.literal_suits |= card.literal_suit().unwrap_or_default();
            if rows.iter().all(|row| row[index].rank == card.rank) {
                self.pattern.literal_ranks |= card.literal_rank().unwrap_or_default();
            }
        }

        // A span of one card, such as `[T+]`, is a single slot and needs no variants.
        if let [first] = rows[0][..] {
            let mut card = PatternCard::from(first);
            card.slot.cards = rows.iter().map(|row| row[0].cards()).collect();
            return self.add_piece(Piece::of_card(card));
        }

        let pattern_row = |row: Vec<SpelledCard>| row.into_iter().map(PatternCard::from).collect();
        let rows = rows.into_iter().map(pattern_row).collect();
        self.add_piece(Piece { rows })
    }

    fn add_card(&mut self, card: SpelledCard) -> Result<()> {
        if let Some(exact) = card.exact() {
            if self.exact_cards.overlaps(exact) {
                return Err(Error::input(format!("{exact} is written twice")));
            }
            self.exact_cards |= exact;
        }

        self.pattern.literal_ranks |= card.literal_rank().unwrap_or_default();
        self.pattern.literal_suits |= card.literal_suit().unwrap_or_default();
        self.add_piece(Piece::of_card(card.into()))
    }

    fn add_piece(&mut self, mut piece: Piece) -> Result<()> {
        for card in piece.rows.iter_mut().flatten() {
            card.slot.braces = self.open_braces;
        }
        self.pattern.pieces.push(piece);

        let most = self.dialect.most_cards;
        if self.pattern.width() > most {
            return Err(Error::input(format!(
                "more than {most} cards: is a comma missing, or the game wrong?"
            )));
        }
        Ok(())
    }
}

/// The characters inside the bracket that `characters` starts with, and those after its `closer`.
fn split_brackets(chars: &[SourceChar], closer: u8) -> Result<(&[SourceChar], &[SourceChar])> {
    let Some(end) = chars
        .iter()
        .position(|source_char| source_char.byte == closer)
    else {
        let message = format!("this needs a closing `{}`", char::from(closer));
        return Err(Error::at(chars[0].span(), message));
    };

    let inside = &chars[1..end];
    if inside.is_empty() {
        let span = span_of(&chars[..=end]);
        return Err(Error::at(span, "these brackets are empty"));
    }
    Ok((inside, &chars[end + 1..]))
}

/// The cards that one entry of a list allows: a rank, a suit, a card, or a span of one card.
fn cards_of_entry(entry: &[SourceChar], dialect: Dialect) -> Result<CardSet> {
    let rows = if has_span_sign(entry) {
        span_rows(entry, dialect)?
    } else {
        vec![SpelledCard::read_row(entry)?]
    };

    let mut cards = CardSet::EMPTY;
    for row in rows {
        let [card] = row[..] else {
            return Err(Error::input(
                "a list holds single cards between commas, as in [K,Q,J]",
            ));
        };
        if card.has_variable() {
            return Err(Error::at(span_of(entry), "a list cannot hold variables"));
        }
        cards |= card.cards();
    }
    Ok(cards)
}
