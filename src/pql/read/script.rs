//! A script: its queries, and their `select`, `from` and `where`.

use strum::VariantArray;

use super::syntax::{Aggregator, Query, Selector, StringLiteral, Word};
use super::token::{TokenCursor, TokenKind};
use crate::error::{Error, Result};
use crate::{limits, text};

const EXAMPLE: &str = "select avg(riverEquity(hero)) from hero='AsKs', villain='QQ'";

pub fn read_script(source: &str) -> Result<Vec<Query>> {
    if source.len() > limits::QUERY_BYTES {
        let limit = text::megabytes(limits::QUERY_BYTES);
        return Err(Error::input(format!(
            "the query is longer than the limit of {limit}"
        )));
    }

    let mut cursor = TokenCursor::new(source);
    let mut queries = Vec::new();
    while cursor.peek().is_some() {
        if cursor.take(";") {
            continue;
        }
        let query = cursor.query()?;
        if queries.len() == limits::QUERIES {
            return Err(Error::at(
                query.span,
                format!("a script has at most {} queries", limits::QUERIES),
            ));
        }
        queries.push(query);
    }
    if queries.is_empty() {
        return Err(Error::input(format!("there is no query; try {EXAMPLE}")));
    }
    Ok(queries)
}

impl TokenCursor<'_> {
    fn query(&mut self) -> Result<Query> {
        self.taken = 0;
        self.expect("select")?;
        let start = self.last_span.start;

        let mut selectors = vec![self.selector(1)?];
        while self.take(",") {
            selectors.push(self.selector(selectors.len() + 1)?);
        }

        let mut bindings = Vec::new();
        if self.take("from") {
            bindings.push(self.binding()?);
            while self.take(",") {
                bindings.push(self.binding()?);
            }
        }
        let has_filter = self.take("where");
        let filter = has_filter.then(|| self.expression()).transpose()?;

        if self.peek().is_some() && !self.is_at(";") {
            return Err(match (has_filter, bindings.is_empty()) {
                (true, _) => self.unexpected("an operator or `;`", &["and"]),
                (false, true) => self.unexpected("`,`, `from` or `where`", &["from", "where"]),
                (false, false) => self.unexpected("`,`, `where` or `;`", &["where"]),
            });
        }
        Ok(Query {
            selectors,
            bindings,
            filter,
            span: start..self.last_span.end,
        })
    }

    /// `number` is its place among the query's selectors, from 1.
    fn selector(&mut self, number: usize) -> Result<Selector> {
        let names: Vec<&str> = Aggregator::VARIANTS.iter().map(Into::into).collect();
        let Some(place) = names.iter().position(|name| self.take(name)) else {
            return Err(self.unexpected("avg, count, min, max or histogram", &names));
        };
        self.expect("(")?;
        let argument = self.expression()?;
        self.expect(")")?;

        let name = if self.take("as") {
            let alias = self
                .take_kind(TokenKind::Word)
                .or_else(|| self.take_kind(TokenKind::Number));
            let alias =
                alias.ok_or_else(|| self.unexpected("a name of letters, digits and _", &[]))?;
            alias.text.to_owned()
        } else {
            format!("{} {number}", names[place].to_ascii_uppercase())
        };
        Ok(Selector {
            aggregator: Aggregator::VARIANTS[place],
            argument,
            name,
        })
    }

    fn binding(&mut self) -> Result<(Word, StringLiteral)> {
        self.check_length()?;
        let key = self
            .take_name()
            .ok_or_else(|| self.unexpected("a player's name, game, board or dead", &[]))?;
        self.expect("=")?;
        let value = self
            .take_string()
            .ok_or_else(|| self.unexpected("a string in quotes, such as 'AK'", &[]))?;
        Ok((key, value))
    }
}
