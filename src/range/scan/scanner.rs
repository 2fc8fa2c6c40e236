//! The scanner's loop, which picks by the next character what to try, and expands names, files and macros.

use std::path::Path;
use std::sync::Arc;

use super::endings::{FilterOpening, is_expression, leading_class_word, leading_file};
use super::macros::{RangeMacro, is_macro_name};
use super::output::{Mark, Scanned, SourceWriter, Unread};
use super::weights::{OpenTags, fraction_weight, lasting_weight, leading_band, percent_weight};
use crate::cards::{is_invisible, look_alike_message, plain_char};
use crate::error::{Error, Result};
use crate::game::Game;
use crate::hands::HandSet;
use crate::holding::ClassWord;
use crate::range::WhichBoard;
use crate::range::dialect::Dialect;
use crate::range::formats::{
    Exported, LabelledChart, check_is_one_range, inside_braces, monker_hands, read_exported,
    solver_weights,
};
use crate::range::numbers::leading_word;
use crate::range::parsed::read_plain_range;
use crate::range::resolver::References;
use crate::range::source_char::{TextSpan, is_rank_variable};
use crate::range::sources::{IncludedText, Reference, Sources};
use crate::range::tree::StreetFilter;
use crate::range::vocabulary::Subject;
use crate::{limits, text};

/// The word after a `$` is read no further than this, which is longer than any name. A text of
/// nothing but macros is one long word, and would otherwise take quadratic time.
const MAX_REFERENCE_BYTES: usize = 200;
/// Different files in one range.
const MAX_FILES: usize = 200;

/// Scans the user's own text, and adds to `sources` those that it refers to.
pub fn scan(sources: &mut Sources, dialect: Dialect, words: References) -> Result<Scanned> {
    let source = &Arc::clone(sources.own());
    if source.len() > limits::TEXT_BYTES {
        return Err(Error::input(format!(
            "the text is longer than the limit of {}",
            text::megabytes(limits::TEXT_BYTES)
        )));
    }

    let mut scanner = Scanner {
        dialect,
        words,
        writer: SourceWriter::default(),
        sources,
        open_references: Vec::new(),
        included_bytes: 0,
        open_tags: OpenTags::default(),
    };
    scanner.whole_text(source, 0)?;
    if dialect.follows_players {
        scanner.writer.percents.check()?;
    }
    Ok(scanner.writer.scanned)
}

/// The methods that take an [`Unread`] return the number of bytes that they have scanned, or `None`
/// if its first character is just an ordinary one.
struct Scanner<'a> {
    dialect: Dialect,
    words: References<'a>,
    writer: SourceWriter,
    sources: &'a mut Sources,
    /// The named ranges and files that are being expanded, outermost first.
    open_references: Vec<Reference>,
    /// The bytes that have been scanned from named ranges and files, with repeats.
    included_bytes: usize,
    open_tags: OpenTags,
}

impl Scanner<'_> {
    /// The user's own text, or one that it refers to. `offset` is its place among the sources.
    fn whole_text(&mut self, source: &str, offset: usize) -> Result<()> {
        match read_exported(source, self.dialect)? {
            Some(Exported::Hands(hands)) => {
                self.writer
                    .push_mark(Mark::Weighed(hands), offset..offset + source.len());
                return Ok(());
            }
            Some(Exported::Text(text)) => {
                let start = source
                    .rfind(&text)
                    .ok_or_else(|| Error::input("a range has no quotes in it"))?;
                return self.whole_text(&text, offset + start);
            }
            None => {}
        }
        check_is_one_range(source)?;
        if is_expression(source, self.words) {
            self.push_expression(source, offset..offset + source.len());
            return Ok(());
        }
        let notices = &mut self.writer.scanned.notices;
        if let Some(hands) = monker_hands(source, offset, self.dialect, notices)? {
            self.writer.push_mark(
                Mark::Weighed(HandSet::listed(self.dialect.most_cards, hands)),
                offset..offset + source.len(),
            );
            return Ok(());
        }
        if !self.dialect.has_shorthand {
            return self.terms(source, offset);
        }

        if let Some(mut hands) = solver_weights(source, notices)? {
            // A weight of zero would take the hand out of the terms beside this one too.
            hands.retain(|&(hand, weight)| {
                weight > 0.0 && (hand - self.dialect.deck.cards()).is_empty()
            });
            self.writer.push_mark(
                Mark::Weighed(HandSet::listed(self.dialect.most_cards, hands)),
                offset..offset + source.len(),
            );
            return Ok(());
        }
        if let Some(list) = inside_braces(source) {
            return self.terms(&source[list.clone()], offset + list.start);
        }
        if let Some(chart) = LabelledChart::read(source)
            && self.is_size_of(&chart)
        {
            return self.terms(chart.hands, offset + source.len() - chart.hands.len());
        }
        self.terms(source, offset)
    }

    /// Whether a chart's leading percent is just its label, and no term. A name in the chart could lead
    /// back to the chart itself, and tools write none.
    fn is_size_of(&self, chart: &LabelledChart) -> bool {
        let Some(game) = self
            .dialect
            .classes_of
            .filter(|_| !chart.hands.contains(['$', '@']))
        else {
            return false;
        };
        read_plain_range(chart.hands, self.words).is_ok_and(|reading| {
            let all_hands = reading.hands.layout().hands_in(game.deck().size());
            chart.is_about(100.0 * reading.hands.weight() / all_hands as f64)
        })
    }

    fn terms(&mut self, source: &str, offset: usize) -> Result<()> {
        let outer_tags = self.open_tags.count();

        let mut start = 0;
        while let Some(first) = source[start..].chars().next() {
            let text = &source[start..];
            let unread = Unread {
                text,
                start: offset + start,
            };
            start += self.step(first, unread).map_err(|error| {
                let length = leading_word(text).len().max(1);
                error.or_at(unread.span(length))
            })?;

            if self.writer.scanned.chars.len() > limits::EXPANDED_CHARACTERS {
                return Err(too_long());
            }
        }
        self.open_tags.check_closed_down_to(outer_tags)
    }

    /// Scans whatever starts with the character `first`.
    fn step(&mut self, first: char, unread: Unread) -> Result<usize> {
        let scanned = match first {
            '$' => Some(self.reference(unread)?),
            '@' => Some(self.file_or_weight(unread)?),
            ':' => fraction_weight(unread, &mut self.writer)?,
            '[' => self.open_tags.scan(unread, &mut self.writer)?,
            '(' => Some(self.opening_parenthesis(unread)?),
            ')' => {
                self.writer.close_group(unread.span(1));
                Some(1)
            }
            '0'..='9' | '.' => self.digits(unread)?,
            '#' => Some(self.class_word(unread)?),
            StreetFilter::OFF_MARK => self.street_filter(unread)?,
            'a'..='z' | 'A'..='Z' => self.street_filter(unread)?.or_else(|| self.keyword(unread)),
            _ => None,
        };
        if let Some(length) = scanned {
            return Ok(length);
        }

        self.character(first, unread.span(first.len_utf8()))?;
        Ok(first.len_utf8())
    }

    fn character(&mut self, written: char, span: TextSpan) -> Result<()> {
        if is_invisible(written) {
            return Ok(());
        }

        let byte = match plain_char(written) {
            _ if matches!(written, '\n' | '\r') => b'\n',
            printable @ ' '..='~' => printable.to_ascii_lowercase() as u8,
            _ => {
                let message = look_alike_message(written)
                    .unwrap_or_else(|| format!("`{written}` has no meaning in a range"));
                return Err(Error::at(span, message));
            }
        };
        self.writer.push(byte, span);
        Ok(())
    }

    fn push_expression(&mut self, expression: &str, span: TextSpan) {
        let mark = Mark::OpenPpl(expression.to_owned());
        self.writer.push_mark(mark, span);
    }

    /// A percentage, a weight before a colon, or `10` for `T`.
    fn digits(&mut self, unread: Unread) -> Result<Option<usize>> {
        if let Some((band, rest)) = leading_band(unread.text)? {
            let span = unread.span_before(rest);
            self.writer.push_mark(Mark::Top(band), span.clone());
            return Ok(Some(span.len()));
        }
        if self.dialect.has_shorthand
            && let Some(length) = lasting_weight(unread, &mut self.writer)
        {
            return Ok(Some(length));
        }
        if unread.text.starts_with("10") {
            self.writer.push(b't', unread.span("10".len()));
            return Ok(Some("10".len()));
        }
        Ok(None)
    }

    fn game_of_classes(&self) -> Result<Game> {
        let message = "classes and filters narrow a player's range; for a board write cards or a pattern, as in K72r";
        self.dialect.classes_of.ok_or_else(|| Error::input(message))
    }

    /// `#top-pair+`.
    fn class_word(&mut self, unread: Unread) -> Result<usize> {
        let written = leading_class_word(unread.text);
        let span = unread.span(written.len());
        let (board, name) = WhichBoard::split_off(written);
        let word = self
            .game_of_classes()
            .and_then(|game| ClassWord::read(name, game))
            .map_err(|error| error.or_at(span.clone()))?;
        if !self.writer.is_at_term_start() {
            let message = format!("an operator is missing before this; for both, write :{word}");
            return Err(Error::at(span, message));
        }
        self.writer.push_mark(Mark::Class(word, board), span);
        Ok(written.len())
    }

    /// The `flop(` of a filter, and the rest of it too if that is one OpenPPL expression.
    fn street_filter(&mut self, unread: Unread) -> Result<Option<usize>> {
        if !self.writer.is_at_term_start() {
            return Ok(None);
        }
        let Some(opening) = FilterOpening::leading(unread.text) else {
            return Ok(None);
        };
        let filter = opening.in_game(self.game_of_classes()?)?;
        let name = unread.span_before(opening.group);
        self.writer.open_group(name.clone())?;
        self.writer.push_mark(Mark::Filter(filter), name.clone());

        match leading_group(opening.group) {
            Some(group) if is_expression(group, self.words) => {
                let span = name.end..name.end + group.len();
                self.push_expression(group, span.clone());
                self.writer.close_group(span);
                Ok(Some(name.len() + group.len()))
            }
            _ => Ok(Some(name.len() + "(".len())),
        }
    }

    /// `random`, `any`, or a single word of OpenPPL.
    fn keyword(&mut self, unread: Unread) -> Option<usize> {
        if !self.writer.is_at_term_start() {
            return None;
        }
        let word = leading_word(unread.text);

        let name = before_dollar(word);
        if name.eq_ignore_ascii_case("random") || name.eq_ignore_ascii_case("any") {
            self.writer.push(b'*', unread.span(name.len()));
            return Some(name.len());
        }
        if self.words.rules.starts_expression(word) {
            self.push_expression(word, unread.span(word.len()));
            return Some(word.len());
        }
        None
    }

    /// A whole OpenPPL expression in parentheses, or else just the `(` of a group.
    fn opening_parenthesis(&mut self, unread: Unread) -> Result<usize> {
        if let Some(group) = leading_group(unread.text)
            && is_expression(group, self.words)
        {
            self.push_expression(group, unread.span(group.len()));
            return Ok(group.len());
        }
        self.writer.open_group(unread.span(1))?;
        Ok(1)
    }

    /// A named range or a macro. A name wins over a macro that starts the same.
    fn reference(&mut self, unread: Unread) -> Result<usize> {
        let end = unread.text.floor_char_boundary(MAX_REFERENCE_BYTES);
        let name = before_dollar(leading_word(&unread.text["$".len()..end]));
        let span = unread.span("$".len() + name.len());

        // A look-alike ends the name early, and what is left of it would be blamed.
        if let Some(next) = unread.text[span.len()..].chars().next()
            && let Some(message) = look_alike_message(next)
        {
            return Err(Error::at(span.end..span.end + next.len_utf8(), message));
        }

        if let Some(included) = self.named_text(name, span.clone())? {
            self.expand(included, span.clone())?;
            return Ok(span.len());
        }

        let is_whole_term = self.writer.is_at_term_start()
            && !unread.text[span.len()..].starts_with(['$', '[', '{', '*']);
        let found = self
            .macro_for(name, is_whole_term)
            .map_err(|error| error.or_at(span))?;
        let span = unread.span("$".len() + found.name.len());
        match found.pairing() {
            _ if !self.dialect.follows_players => self.writer.push_text(found.text, span.clone()),
            Some(pairing) => {
                self.writer.push(b':', span.clone());
                self.writer.push_mark(Mark::Paired(pairing), span.clone());
            }
            None => self
                .writer
                .push_text(found.text_for_players(), span.clone()),
        }
        Ok(span.len())
    }

    /// Each named range is read only once.
    fn named_text(&mut self, name: &str, span: TextSpan) -> Result<Option<IncludedText>> {
        let reference = Reference::Name(name.into());
        if let known @ Some(_) = self.sources.find(&reference) {
            return Ok(known);
        }
        if is_macro_name(name) {
            return Ok(None);
        }
        let text = self.words.resolver.named_range(name, self.words.game)?;
        Ok(text.map(|text| self.sources.add(reference, span, text)))
    }

    /// `@FILE` where a term could start, and otherwise the weight of `AA@50`.
    fn file_or_weight(&mut self, unread: Unread) -> Result<usize> {
        if self.dialect.subject == Subject::Hand
            && self.writer.is_at_term_start()
            && let Some((path, rest)) = leading_file(unread.text, self.writer.is_after_hands())
        {
            let span = unread.span_before(rest);
            let included = self.file_text(path, span.clone())?;
            self.expand(included, span.clone())?;
            return Ok(span.len());
        }
        percent_weight(unread, &mut self.writer)
    }

    /// Each file is read only once, since it may be a pipe.
    fn file_text(&mut self, path: &str, span: TextSpan) -> Result<IncludedText> {
        let reference = Reference::File(path.into());
        if let Some(known) = self.sources.find(&reference) {
            return Ok(known);
        }
        if self.sources.file_count() == MAX_FILES {
            return Err(Error::at(
                span,
                format!("a range may name at most {MAX_FILES} files"),
            ));
        }
        let text = self.words.resolver.file(Path::new(path))?;
        Ok(self.sources.add(reference, span, text))
    }

    /// Scans the text of a named range or a file as a group. `span` is where it is referred to.
    fn expand(&mut self, included: IncludedText, span: TextSpan) -> Result<()> {
        let reference = &included.reference;
        if self
            .open_references
            .iter()
            .any(|open| open.is_same_as(reference))
        {
            return Err(Error::at(span, format!("{reference} refers to itself")));
        }
        self.included_bytes += included.text.len();
        if self.included_bytes > limits::TEXT_BYTES {
            return Err(too_long());
        }

        self.sources.note_reference(&span, &included);
        self.open_references.push(reference.clone());

        self.writer.open_group(span.clone())?;
        self.writer
            .push_mark(Mark::Included(reference.clone()), span.clone());
        self.whole_text(&included.text, included.start)
            .map_err(|error| error.or_at(included.span()))?;
        self.writer.close_group(span);

        self.open_references.pop();
        Ok(())
    }

    /// The macro that starts a word which names no range.
    fn macro_for(&self, word: &str, is_whole_term: bool) -> Result<RangeMacro> {
        let found = RangeMacro::starting(word);
        if let Some(found) = found
            && !(self.dialect.follows_players && looks_like_name(word, found, is_whole_term))
        {
            return Ok(found);
        }

        let mut message = format!("${word} is neither a macro nor a named range");
        if let Some(name) = text::nearest(
            word,
            self.words
                .resolver
                .names(self.words.game)
                .iter()
                .map(String::as_str),
        ) {
            message += &format!("; did you mean ${name}?");
        } else if let Some(found) = found.filter(|found| found.is_one_card()) {
            let cards = &word[found.name.len()..];
            message += &format!(
                "; for the macro and more cards write ${} {cards}",
                found.name
            );
        }
        Err(Error::input(message))
    }
}

/// `$MP` could be `$M` and a rank variable, and `$LJ` could be `$L` and a jack, but both are far
/// likelier meant as names. `$Lx`, `$W2` and `$BKK` are not.
fn looks_like_name(word: &str, found: RangeMacro, is_whole_term: bool) -> bool {
    let rest = word[found.name.len()..].to_ascii_lowercase();
    let is_pair = matches!(rest.as_bytes(), [first, second] if first == second);
    let has_variable = rest
        .bytes()
        .any(|letter| is_rank_variable(letter) || letter == b'_');
    let has_court_card = rest.contains(['a', 'k', 'q', 'j', 't']);

    let could_be_name = has_variable || has_court_card || !found.is_one_card();
    !rest.is_empty() && !is_pair && could_be_name && (is_whole_term || has_variable)
}

fn too_long() -> Error {
    Error::input("the range is too long once its macros and names are expanded")
}

/// A word up to its first `$`, where a macro would start.
fn before_dollar(word: &str) -> &str {
    word.split_once('$').map_or(word, |(before, _)| before)
}

/// From the `(` that starts the text to its `)`.
fn leading_group(text: &str) -> Option<&str> {
    let mut depth = 0;
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            b'(' => depth += 1,
            b')' if depth == 1 => return Some(&text[..=at]),
            b')' => depth -= 1,
            _ => {}
        }
    }
    None
}
