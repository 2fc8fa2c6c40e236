//! The types of expressions, and the operations that they become.

use std::sync::Arc;

use indexmap::IndexSet;

use super::bindings::{NamedSeat, VALUE_WORDS, value_of, value_word};
use super::program::{CheckedSelector, Operation, OperationId, QueryProgram};
use crate::engine::{Sight, Table};
use crate::error::{Error, Result};
use crate::hands::HandSet;
use crate::pql::functions::Function;
use crate::pql::operator::Arithmetic;
use crate::pql::read::{Aggregator, ExpressionKind, Query, QueryExpression, Selector, Span};
use crate::pql::value::{Kind, Value};
use crate::range::{Ordering, Reading, TableSize};
use crate::{limits, text};

/// What the strings in a query's functions can refer to. An error's place is in the text that was given.
pub trait RangeSource {
    /// A range to test a hand against, or one that opponents hold.
    /// Where no flop is given, its class words wait for each deal's.
    fn range(&self, text: &str) -> Result<Reading>;
    fn boards(&self, text: &str) -> Result<HandSet>;
    fn ordering(&self, table: TableSize) -> Result<Arc<Ordering>>;
}

/// An expression that has been checked.
#[derive(Clone, Copy)]
pub struct Typed {
    pub node: OperationId,
    pub kind: Kind,
}

/// What makes two calls share an equity.
#[derive(PartialEq, Eq, Hash)]
pub struct EquityKey {
    /// The range that the opponents are taken to hold.
    pub text: Option<String>,
    pub sight: Sight,
    pub seat: Option<usize>,
}

pub struct Checker<'a> {
    pub table: &'a Table,
    pub players: &'a [NamedSeat],
    pub ranges: &'a dyn RangeSource,
    pub program: QueryProgram,
    /// In the order of the program's own lists.
    pub lookup_keys: IndexSet<(&'static str, String)>,
    pub equity_keys: IndexSet<EquityKey>,
    /// The expressions that have been checked, with repeats.
    steps: usize,
}

impl QueryProgram {
    /// `source` is the script that the query is from.
    pub fn check(
        query: &Query,
        source: &str,
        table: &Table,
        players: &[NamedSeat],
        ranges: &dyn RangeSource,
    ) -> Result<Self> {
        let mut checker = Checker {
            table,
            players,
            ranges,
            program: Self::default(),
            lookup_keys: IndexSet::new(),
            equity_keys: IndexSet::new(),
            steps: 0,
        };
        for filter in table.filters() {
            checker
                .program
                .wanted
                .read_for_filters(filter, table.range(filter.seat).layout());
        }
        for selector in &query.selectors {
            let checked = checker.selector(selector, source)?;
            checker.program.selectors.push(checked);
        }
        if let Some(filter) = &query.filter {
            checker.program.filter = Some(checker.of_kind(filter, Kind::Boolean, "`where`")?);
        }
        Ok(checker.program)
    }
}

impl Checker<'_> {
    fn selector(&mut self, selector: &Selector, source: &str) -> Result<CheckedSelector> {
        let Selector {
            aggregator,
            argument,
            name,
        } = selector;
        let Typed { node, kind } = self.expression(argument)?;
        let advice = match aggregator {
            Aggregator::Avg if kind == Kind::Boolean => {
                Some("a number; `count` gives how often a condition holds")
            }
            Aggregator::Avg if !kind.is_number() => Some("a number; `histogram` takes any type"),
            Aggregator::Count if kind != Kind::Boolean => {
                Some("a condition; `histogram` takes any type")
            }
            Aggregator::Min | Aggregator::Max if !kind.is_ordered() => {
                Some("values that have an order")
            }
            _ => None,
        };
        let word: &str = aggregator.into();
        if let Some(advice) = advice {
            let message = format!("this is {}, and `{word}` takes {advice}", kind.in_words());
            return Err(Error::at(argument.span.clone(), message));
        }

        let words: Vec<&str> = source[argument.span.clone()].split_whitespace().collect();
        Ok(CheckedSelector {
            name: name.clone(),
            text: format!("{word}({})", words.join(" ")),
            aggregator: *aggregator,
            kind,
            node,
        })
    }

    pub fn add(&mut self, node: Operation, kind: Kind) -> Typed {
        let (place, _) = self.program.nodes.insert_full(node);
        Typed {
            node: OperationId(place),
            kind,
        }
    }

    pub fn count_step(&mut self, span: &Span) -> Result<()> {
        self.steps += 1;
        if self.steps > limits::QUERY_OPERATIONS {
            let most = text::grouped(limits::QUERY_OPERATIONS as u64);
            return Err(Error::at(
                span.clone(),
                format!("a query has at most {most} operations"),
            ));
        }
        Ok(())
    }

    pub fn expression(&mut self, expression: &QueryExpression) -> Result<Typed> {
        self.count_step(&expression.span)?;
        let typed = match &expression.form {
            ExpressionKind::Number { value, is_whole } => self.number(*value, *is_whole),
            ExpressionKind::String(string) => self.string(&string.text),
            ExpressionKind::Word(word) => self.word(word),
            ExpressionKind::Call { name, arguments } => {
                self.call(name, arguments, &expression.span)
            }
            ExpressionKind::Not(inner) => {
                let inner = self.of_kind(inner, Kind::Boolean, "`not`")?;
                Ok(self.add(Operation::Not(inner), Kind::Boolean))
            }
            ExpressionKind::Negated(inner) => {
                let zero = self.number(0.0, true)?;
                let inner = self.operand(inner)?;
                Ok(self.calculated(Arithmetic::Subtract, zero, inner))
            }
            ExpressionKind::Operation {
                operator,
                left,
                right,
            } => self.operation(*operator, left, right),
            ExpressionKind::In { subject, options } => self.is_among(subject, options),
            ExpressionKind::Case {
                subject,
                arms,
                otherwise,
            } => self.case(subject.as_deref(), arms, otherwise.as_deref()),
        };
        typed.map_err(|error| error.or_at(expression.span.clone()))
    }

    /// `taker` names what needs this type.
    pub fn of_kind(
        &mut self,
        expression: &QueryExpression,
        wanted: Kind,
        taker: &str,
    ) -> Result<OperationId> {
        // `trun` is as near to `true` as to `turn`, and the wanted type tells which was meant.
        if let ExpressionKind::Word(written) = &expression.form
            && value_word(written).is_none()
            && self.seat_of(written).is_none()
        {
            let of_kind = VALUE_WORDS.iter().filter(|&&(_, kind)| kind == wanted);
            if let Some(near) = text::nearest(written, of_kind.map(|&(word, _)| word)) {
                return Err(Error::at(expression.span.clone(), misspelt(written, near)));
            }
        }
        let typed = self.expression(expression)?;
        check_kind(typed, wanted, taker, &expression.span)?;
        Ok(typed.node)
    }

    fn number(&mut self, number: f64, is_whole: bool) -> Result<Typed> {
        let value = Value::number(number);
        if value.is_none() {
            return Err(Error::input("this number is too large"));
        }
        Ok(self.add(
            Operation::Constant(value),
            if is_whole { Kind::Integer } else { Kind::Real },
        ))
    }

    fn string(&mut self, text: &str) -> Result<Typed> {
        let (place, _) = self.program.strings.insert_full(text.to_owned());
        let typed = self.add(Operation::Constant(place.into()), Kind::Text);
        self.check_string_length(typed)
    }

    fn word(&mut self, written: &str) -> Result<Typed> {
        if let Some((word, kind)) = value_word(written) {
            let value = value_of(word, kind, self.table.game)?;
            return Ok(self.add(Operation::Constant(value), kind));
        }
        let written = text::shortened(written, limits::NAME_BYTES);
        let values = VALUE_WORDS.iter().map(|&(word, _)| word);
        Err(Error::input(if self.seat_of(&written).is_some() {
            format!("a player is no value; pass it to a function, as in riverEquity({written})")
        } else if let Some((category, _)) = value_word(&format!("flop{written}")) {
            format!(
                "unknown word `{written}`; there is the flop category `{category}`, and hand types such as `trips`"
            )
        } else if let Some(function) = Function::named(&written) {
            format!("this is a function; write {}", function.signature())
        } else {
            match text::nearest(
                &written,
                values.chain(Function::all().map(|function| function.name)),
            ) {
                Some(near) => misspelt(&written, near),
                None => format!("unknown word `{written}`; a string or a range needs quotes"),
            }
        }))
    }

    pub fn seat_of(&self, name: &str) -> Option<usize> {
        let player = self
            .players
            .iter()
            .find(|player| player.name.eq_ignore_ascii_case(name))?;
        Some(player.seat)
    }
}

pub fn check_kind(typed: Typed, wanted: Kind, taker: &str, span: &Span) -> Result<()> {
    if wanted.shared_with(typed.kind).is_some() {
        return Ok(());
    }
    let message = format!(
        "this is {}, and {taker} takes {}",
        typed.kind.in_words(),
        wanted.in_words()
    );
    Err(Error::at(span.clone(), message))
}

fn misspelt(written: &str, near: &str) -> String {
    format!("unknown word `{written}`; did you mean `{near}`?")
}
