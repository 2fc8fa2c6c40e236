//! The first pass over range text: plain characters, expanded macros and names, and marks for
//! everything that holds a number or another language.

use super::Vocabulary;
use super::expr::{Band, Span};
use super::macros::MACROS;
use super::numbers::{band, bare_number, from_percent, number, skip_blanks, word};
use super::slips::RANK_VARIABLES;
use crate::cards::{is_invisible, plain_char};
use crate::error::{Error, Result};
use crate::{limits, text};

/// Stands in the glyphs for the next entry of [`Scanned::marks`].
pub const MARK: u8 = 0;

/// One ASCII character in lower case, and the bytes it came from.
#[derive(Clone, Copy, Debug)]
pub struct Glyph {
    pub byte: u8,
    length: u16,
    start: u32,
}

impl Glyph {
    pub fn span(self) -> Span {
        self.start as usize..self.start as usize + usize::from(self.length)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Mark {
    /// Ends an item.
    Weight(f64),
    /// Holds for the items that follow, until the next one.
    LastingWeight(f64),
    Top(Band),
    OpenPpl(String),
}

#[derive(Default)]
pub struct Scanned {
    pub glyphs: Vec<Glyph>,
    pub marks: Vec<Mark>,
    pub notices: Vec<String>,
}

/// With `shorthand`, the forms of hold'em tools are recognised too.
pub fn scan(source: &str, shorthand: bool, words: &dyn Vocabulary) -> Result<Scanned> {
    if source.len() > limits::TEXT_BYTES {
        return Err(Error::input(format!(
            "the text is longer than the limit of {} MB",
            limits::TEXT_BYTES >> 20
        )));
    }
    let mut scanner = Scanner {
        out: Scanned::default(),
        shorthand,
        words,
        names: Vec::new(),
        origin: None,
        depth: 0,
        tags: Vec::new(),
    };
    scanner.field(source)?;
    Ok(scanner.out)
}

struct Scanner<'a> {
    out: Scanned,
    shorthand: bool,
    words: &'a dyn Vocabulary,
    /// The named ranges being expanded.
    names: Vec<String>,
    /// While a name is expanded, where it stands in the user's text.
    origin: Option<Span>,
    depth: usize,
    /// The `[50]` tags that are open.
    tags: Vec<(f64, Span)>,
}

impl Scanner<'_> {
    fn push(&mut self, byte: u8, span: Span) {
        let span = self.origin.clone().unwrap_or(span);
        self.out.glyphs.push(Glyph {
            byte,
            start: span.start as u32,
            length: span.len().min(0xffff) as u16,
        });
    }

    fn mark(&mut self, mark: Mark, span: Span) {
        self.push(MARK, span);
        self.out.marks.push(mark);
    }

    /// A whole text: the user's own, or a named range's.
    fn field(&mut self, source: &str) -> Result<()> {
        if self.is_expression(source) {
            self.mark(Mark::OpenPpl(source.to_owned()), 0..source.len());
            return Ok(());
        }
        if self.shorthand && self.solver_weights(source)? {
            return Ok(());
        }
        let open_tags = self.tags.len();
        let mut rest = self.after_label(source);
        while !rest.is_empty() {
            let at = source.len() - rest.len();
            let used = self
                .step(rest, at)
                .map_err(|error| error.or_at(at..at + word(rest).len().max(1)))?;
            rest = &rest[used..];
            if self.out.glyphs.len() > limits::EXPANDED_CHARACTERS {
                return Err(Error::input(
                    "the range is too long once its macros and names are expanded",
                ));
            }
        }
        match self.tags.get(open_tags) {
            Some((percent, span)) => Err(Error::at(
                span.clone(),
                format!("this weight needs a closing [/{percent}]"),
            )),
            None => Ok(()),
        }
    }

    fn is_expression(&self, source: &str) -> bool {
        let mut rest = source;
        for _ in 0..4 * limits::NESTING {
            rest = skip_blanks(rest);
            match word(rest) {
                "" if rest.starts_with(['(', '[', '{', '!']) => rest = &rest[1..],
                not if not.eq_ignore_ascii_case("not") => rest = &rest[3..],
                first => {
                    let old_spelling = skip_blanks(&rest[first.len()..]).starts_with('=');
                    let starts = self.words.starts_expression(&if old_spelling {
                        format!("{first}$")
                    } else {
                        first.into()
                    });
                    return (starts || self.words.starts_expression(first))
                        && !has_range_operator(source);
                }
            }
        }
        false
    }

    /// PioSolver's list of one weight for each of the 1,326 hands.
    fn solver_weights(&mut self, source: &str) -> Result<bool> {
        let entries = || {
            source
                .split(|c: char| c.is_whitespace() || c == ',' || is_invisible(c))
                .filter(|entry| !entry.is_empty())
        };
        let weights = entries()
            .map(|entry| number(entry).filter(|(weight, rest)| rest.is_empty() && *weight <= 1.0));
        let Some(weights) = weights
            .map(|found| Some(found?.0))
            .collect::<Option<Vec<f64>>>()
        else {
            return Ok(false);
        };
        if weights.len() != 1326 {
            let message = format!(
                "a list of weights needs 1,326 numbers, and this has {}",
                weights.len()
            );
            return if weights.len() > 20 {
                Err(Error::input(message))
            } else {
                Ok(false)
            };
        }
        for (index, weight) in weights.into_iter().enumerate() {
            for byte in format!(",{}", crate::cards::subset_at(index, 2))
                .bytes()
                .skip(usize::from(index == 0))
            {
                self.push(byte.to_ascii_lowercase(), 0..0);
            }
            self.mark(Mark::Weight(weight), 0..0);
        }
        Ok(true)
    }

    /// Push/fold charts start with their size, as in `21.6%, 22+ Ax+ K9s+`.
    fn after_label<'t>(&mut self, source: &'t str) -> &'t str {
        let label = number(skip_blanks(source))
            .and_then(|(size, rest)| Some((size, rest.strip_prefix("%,")?)));
        let is_chart = |list: &str| {
            !list
                .trim_end()
                .trim_end_matches(',')
                .contains([',', ':', '!'])
                && list.split_whitespace().count() > 1
        };
        match label {
            Some((size, list)) if self.shorthand && is_chart(list) => {
                self.out.notices.push(format!(
                    "the leading {size}% is read as the chart's label, not as hands"
                ));
                list
            }
            _ => source,
        }
    }

    /// Scans what starts `rest`, and returns its length.
    fn step(&mut self, rest: &str, at: usize) -> Result<usize> {
        let first = rest.chars().next().unwrap_or(' ');
        let special = match first {
            '$' => Some(self.reference(rest, at)?),
            '@' => Some(self.at_weight(rest, at)?),
            ':' => self.colon_weight(rest, at)?,
            '[' => self.weight_tag(rest, at)?,
            '(' | ')' => self.bracket(rest, at)?,
            '0'..='9' | '.' => self.numeric(rest, at)?,
            'a'..='z' | 'A'..='Z' => self.keyword(rest, at),
            _ => None,
        };
        if let Some(length) = special {
            return Ok(length);
        }
        match plain_char(first) {
            _ if is_invisible(first) => {}
            _ if first == '\n' || first == '\r' => self.push(b'\n', at..at + 1),
            plain @ ' '..='~' => {
                self.push(plain.to_ascii_lowercase() as u8, at..at + first.len_utf8())
            }
            _ => {
                return Err(Error::at(
                    at..at + first.len_utf8(),
                    format!("`{first}` has no meaning in a range"),
                ));
            }
        }
        Ok(first.len_utf8())
    }

    fn starts_term(&self) -> bool {
        self.out
            .glyphs
            .last()
            .is_none_or(|glyph| glyph.byte == MARK || b" \n,(:!|".contains(&glyph.byte))
    }

    fn keyword(&mut self, rest: &str, at: usize) -> Option<usize> {
        let whole = self.starts_term().then(|| word(rest))?;
        let name = whole.split('$').next().unwrap_or(whole);
        if name.eq_ignore_ascii_case("random") || name.eq_ignore_ascii_case("any") {
            self.push(b'*', at..at + name.len());
            return Some(name.len());
        }
        self.words.starts_expression(whole).then(|| {
            self.mark(Mark::OpenPpl(whole.to_owned()), at..at + whole.len());
            whole.len()
        })
    }

    fn bracket(&mut self, rest: &str, at: usize) -> Result<Option<usize>> {
        if rest.starts_with(')') {
            self.depth = self.depth.saturating_sub(1);
            return Ok(None);
        }
        let mut open = 0;
        let close = rest.bytes().position(|byte| {
            open += i32::from(byte == b'(') - i32::from(byte == b')');
            open == 0
        });
        if let Some(group) = close
            .map(|close| &rest[..=close])
            .filter(|group| self.is_expression(group))
        {
            self.mark(Mark::OpenPpl(group.to_owned()), at..at + group.len());
            return Ok(Some(group.len()));
        }
        self.deepen().map(|()| None)
    }

    fn deepen(&mut self) -> Result<()> {
        self.depth += 1;
        if self.depth > limits::NESTING {
            return Err(Error::input(format!(
                "brackets and names are nested more than {} deep",
                limits::NESTING
            )));
        }
        Ok(())
    }

    /// A named range or a macro.
    fn reference(&mut self, rest: &str, at: usize) -> Result<usize> {
        let name = word(&rest[1..rest.floor_char_boundary(200)])
            .split('$')
            .next()
            .unwrap_or("");
        let span = at..at + 1 + name.len();
        if let Some(body) = self.words.named_range(name)? {
            if self
                .names
                .iter()
                .any(|open| open.eq_ignore_ascii_case(name))
            {
                return Err(Error::input(format!("${name} refers to itself")));
            }
            self.deepen()?;
            self.push(b'(', span.clone());
            let outer = self.origin.clone();
            self.origin = outer.clone().or(Some(span.clone()));
            self.names.push(name.to_owned());
            self.field(body).map_err(|error| {
                Error::at(span.clone(), format!("in ${name}: {}", error.message()))
            })?;
            self.names.pop();
            self.origin = outer;
            self.push(b')', span.clone());
            self.depth = self.depth.saturating_sub(1);
            return Ok(span.len());
        }
        let starts = |known: &str| {
            name.get(..known.len())
                .is_some_and(|head| head.eq_ignore_ascii_case(known))
        };
        let near = text::nearest(name, self.words.range_names());
        // `$MP` could be the macro `$M` and a rank variable, but is far likelier meant as a name.
        let is_slip = |known: &str| {
            let next = name.as_bytes().get(known.len()).map(u8::to_ascii_lowercase);
            next.is_some_and(|next| RANK_VARIABLES.contains(&next))
                && (self.shorthand || near.is_some())
        };
        let found = MACROS
            .iter()
            .find(|(known, ..)| starts(known))
            .filter(|(known, ..)| !is_slip(known));
        let Some((known, body, _)) = found else {
            let hint = near.map_or(String::new(), |near| format!("; did you mean ${near}?"));
            return Err(Error::at(
                span,
                format!("${name} is neither a macro nor a named range{hint}"),
            ));
        };
        body.bytes()
            .for_each(|byte| self.push(byte.to_ascii_lowercase(), at..at + 1 + known.len()));
        Ok(1 + known.len())
    }

    fn at_weight(&mut self, rest: &str, at: usize) -> Result<usize> {
        let (percent, after) = number(skip_blanks(&rest[1..]))
            .ok_or_else(|| Error::input("`@` needs a weight after it, as in AA@50"))?;
        let length = rest.len() - after.strip_prefix('%').unwrap_or(after).len();
        self.check_decimal_comma(percent, after, false)?;
        self.mark(Mark::Weight(from_percent(percent)), at..at + length);
        Ok(length)
    }

    /// `AA:0,25` and `AA@12,5` are weights to much of the world, and a weight and a hand to the grammar.
    fn check_decimal_comma(
        &mut self,
        weight: f64,
        after: &str,
        is_zero_fraction: bool,
    ) -> Result<()> {
        let digits = after
            .strip_prefix(',')
            .filter(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
        let Some((digits, rest)) = digits.and_then(|digits| Some((digits, bare_number(digits)?.1)))
        else {
            return Ok(());
        };
        let digits = &digits[..digits.len() - rest.len()];
        let is_pair = matches!(digits.as_bytes(), [first @ b'2'..=b'9', second] if first == second);
        match digits.len() {
            _ if weight.fract() != 0.0 || rest.starts_with([':', '@']) => {}
            _ if is_zero_fraction && !is_pair => {
                return Err(Error::input(format!(
                    "for a weight write 0.{digits}; for another hand put a blank after the comma"
                )));
            }
            length if (is_zero_fraction || length == 1) && self.out.notices.len() < 20 => {
                self.out.notices.push(format!(
                    "`{weight},{digits}` is read as a weight and then a hand; decimals need a point"
                ));
            }
            _ => {}
        }
        Ok(())
    }

    fn colon_weight(&mut self, rest: &str, at: usize) -> Result<Option<usize>> {
        let Some((weight, after)) = bare_number(&rest[1..]) else {
            return Ok(None);
        };
        let span = at..at + rest.len() - after.len();
        if weight <= 1.0 {
            self.check_decimal_comma(weight, after, weight == 0.0)?;
            self.mark(Mark::Weight(weight), span.clone());
            return Ok(Some(span.len()));
        }
        if rest[..span.len()].contains(['0', '1', '.']) {
            return Err(Error::at(
                span,
                format!("a weight after `:` is from 0 to 1; for a percent write @{weight}"),
            ));
        }
        Ok(None)
    }

    /// `[50]` and `[/50]` become a weighted group.
    fn weight_tag(&mut self, rest: &str, at: usize) -> Result<Option<usize>> {
        fn tag<'t>(text: &'t str, lead: &str) -> Option<(f64, &'t str)> {
            number(text.strip_prefix(lead)?)
                .and_then(|(percent, after)| Some((percent, after.strip_prefix(']')?)))
        }
        if let Some((percent, after)) = tag(rest, "[/") {
            let span = at..at + rest.len() - after.len();
            if self.tags.pop().is_none_or(|(open, _)| open != percent) {
                return Err(Error::at(
                    span,
                    format!("this closes a weight that no [{percent}] opened"),
                ));
            }
            self.depth = self.depth.saturating_sub(1);
            self.push(b')', span.clone());
            self.mark(Mark::Weight(from_percent(percent)), span.clone());
            if after.starts_with('[') && !after.starts_with("[/") {
                self.push(b',', span.clone());
            }
            return Ok(Some(span.len()));
        }
        let Some((percent, after)) = tag(rest, "[") else {
            return Ok(None);
        };
        let span = at..at + rest.len() - after.len();
        // `[5]` is also a list of one rank, so it is a weight only when the next tag closes it.
        let is_rank = matches!(
            &rest[1..span.len() - 1],
            "2" | "3" | "4" | "5" | "6" | "7" | "8" | "9" | "10"
        );
        let closed = || {
            after
                .find('[')
                .and_then(|next| tag(&after[next..], "[/"))
                .is_some()
        };
        if is_rank && !closed() {
            return Ok(None);
        }
        self.deepen()?;
        self.push(b'(', span.clone());
        self.tags.push((percent, span.clone()));
        Ok(Some(span.len()))
    }

    /// A percentage, a weight before a colon, or `10` for `T`.
    fn numeric(&mut self, rest: &str, at: usize) -> Result<Option<usize>> {
        if let Some((band, after)) = band(rest)? {
            self.mark(Mark::Top(band), at..at + rest.len() - after.len());
            return Ok(Some(rest.len() - after.len()));
        }
        let starts_item = || {
            let before = self
                .out
                .glyphs
                .iter()
                .rev()
                .find(|glyph| !b" \n".contains(&glyph.byte));
            self.starts_term() && before.is_none_or(|glyph| !b":!-".contains(&glyph.byte))
        };
        if self.shorthand
            && let Some((percent, after)) = number(rest)
            && let Some(hands) = after.strip_prefix(':')
            && bare_number(hands).is_none_or(|(weight, _)| weight > 1.0)
            && starts_item()
        {
            let digits = &rest[..rest.len() - after.len()];
            if digits.len() <= 2 && !digits.contains(['0', '1', '.']) {
                self.out.notices.push(format!(
                    "`{digits}:` is read as a weight of {digits}%; for the hand write ({digits}):"
                ));
            }
            self.mark(
                Mark::LastingWeight(from_percent(percent)),
                at..at + digits.len() + 1,
            );
            return Ok(Some(digits.len() + 1));
        }
        Ok(rest.starts_with("10").then(|| {
            self.push(b't', at..at + 2);
            2
        }))
    }
}

/// Whether the text has an operator that OpenPPL lacks: `,`, `@`, `:` without `?`, or `!` after an operand.
fn has_range_operator(source: &str) -> bool {
    let binary_not = source.match_indices('!').any(|(at, _)| {
        let before = source[..at].trim_end();
        let last_word = before
            .rsplit(|c: char| !c.is_ascii_alphanumeric())
            .next()
            .unwrap_or("")
            .to_ascii_lowercase();
        let after_operand =
            before.ends_with(')') || !["", "and", "or", "xor", "not"].contains(&last_word.as_str());
        after_operand && !source[at..].starts_with("!=")
    });
    binary_not || source.contains([',', '@']) || (source.contains(':') && !source.contains('?'))
}
