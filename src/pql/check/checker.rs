//! The types of expressions, and the operations that they become.

use std::sync::Arc;

use indexmap::IndexSet;

use super::bindings::Player;
use super::program::{CheckedSelector, Node, NodeId, Program};
use super::words::{VALUE_WORDS, value_of, value_word};
use crate::engine::{Sight, Table};
use crate::error::{Error, Result};
use crate::hands::HandSet;
use crate::pql::functions::Function;
use crate::pql::kind::Kind;
use crate::pql::operator::{Arithmetic, Comparison};
use crate::pql::read::{
    Aggregator, Arm, Expression, ExpressionKind, Operator, Query, Selector, Span,
};
use crate::pql::value::Value;
use crate::range::{Ordering, Reading, TableSize};
use crate::{limits, text};

/// Bytes in the longest value that `toString` prints, short of a huge number.
const LONGEST_PRINTED: usize = 20;

/// What the strings in a query's functions can refer to. An error's place is in the text that was given.
pub trait RangeSource {
    /// A range to test a hand against. Where no flop is given, its class words wait for each deal's.
    fn range_to_test(&self, text: &str) -> Result<Reading>;
    /// A range that opponents hold.
    fn range_to_deal(&self, text: &str) -> Result<HandSet>;
    fn boards(&self, text: &str) -> Result<HandSet>;
    fn ordering(&self, table: TableSize) -> Result<Arc<Ordering>>;
}

/// An expression that has been checked.
#[derive(Clone, Copy)]
pub struct Typed {
    pub node: NodeId,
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
    pub players: &'a [Player],
    pub ranges: &'a dyn RangeSource,
    pub program: Program,
    /// In the order of the program's own lists.
    pub lookup_keys: IndexSet<(&'static str, String)>,
    pub equity_keys: IndexSet<EquityKey>,
    /// The expressions that have been checked, with repeats.
    steps: usize,
}

impl Program {
    /// `source` is the script that the query is from.
    pub fn check(
        query: &Query,
        source: &str,
        table: &Table,
        players: &[Player],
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

    pub fn add(&mut self, node: Node, kind: Kind) -> Typed {
        let (place, _) = self.program.nodes.insert_full(node);
        Typed {
            node: NodeId(place),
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

    pub fn expression(&mut self, expression: &Expression) -> Result<Typed> {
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
                Ok(self.add(Node::Not(inner), Kind::Boolean))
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
        expression: &Expression,
        wanted: Kind,
        taker: &str,
    ) -> Result<NodeId> {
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
            Node::Constant(value),
            if is_whole { Kind::Integer } else { Kind::Real },
        ))
    }

    fn string(&mut self, text: &str) -> Result<Typed> {
        let (place, _) = self.program.strings.insert_full(text.to_owned());
        let typed = self.add(Node::Constant(place.into()), Kind::Text);
        self.check_string_length(typed)
    }

    fn word(&mut self, written: &str) -> Result<Typed> {
        if let Some((word, kind)) = value_word(written) {
            let value = value_of(word, kind, self.table.game)?;
            return Ok(self.add(Node::Constant(value), kind));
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

    fn operation(
        &mut self,
        operator: Operator,
        left: &Expression,
        right: &Expression,
    ) -> Result<Typed> {
        let mut both = |kind, taker| {
            Ok([
                self.of_kind(left, kind, taker)?,
                self.of_kind(right, kind, taker)?,
            ])
        };
        match operator {
            Operator::Or => both(Kind::Boolean, "`or`")
                .map(|sides| self.add(Node::Any(sides.to_vec()), Kind::Boolean)),
            Operator::And => both(Kind::Boolean, "`and`")
                .map(|sides| self.add(Node::All(sides.to_vec()), Kind::Boolean)),
            Operator::Join => {
                let sides = both(Kind::Text, "`||`")?;
                let joined = self.add(Node::Join(sides), Kind::Text);
                self.check_string_length(joined)
            }
            Operator::Compare(comparison) => {
                let left = self.expression(left)?;
                self.compared(comparison, left, right)
            }
            Operator::Calculate(arithmetic) => {
                let left = self.operand(left)?;
                let right = self.operand(right)?;
                Ok(self.calculated(arithmetic, left, right))
            }
        }
    }

    fn operand(&mut self, expression: &Expression) -> Result<Typed> {
        let typed = self.expression(expression)?;
        check_kind(typed, Kind::Real, "arithmetic", &expression.span)?;
        Ok(typed)
    }

    fn calculated(&mut self, arithmetic: Arithmetic, left: Typed, right: Typed) -> Typed {
        let stays_whole =
            arithmetic != Arithmetic::Divide && [left.kind, right.kind] == [Kind::Integer; 2];
        let kind = if stays_whole {
            Kind::Integer
        } else {
            Kind::Real
        };
        self.add(Node::Calculate(arithmetic, [left.node, right.node]), kind)
    }

    pub fn compared(
        &mut self,
        comparison: Comparison,
        left: Typed,
        right: &Expression,
    ) -> Result<Typed> {
        let other = self.expression(right)?;
        if left.kind.shared_with(other.kind).is_none() {
            let advice = match (left.kind, other.kind) {
                (Kind::Card, Kind::Text) => "; write toCard('As')",
                (Kind::Rank, Kind::Text | Kind::Integer) => "; write toRank('A')",
                (Kind::HighRating, Kind::Text) => "; write rateHiHand('AsKsQsJsTs')",
                (Kind::LowRating, Kind::Text | Kind::Integer) => "; write rateLoHand('75432')",
                (_, Kind::Text) => "; toString gives any value as a string",
                _ => "",
            };
            let message = format!(
                "this is {}, and cannot be compared with {}{advice}",
                other.kind.in_words(),
                left.kind.in_words()
            );
            return Err(Error::at(right.span.clone(), message));
        }
        if comparison.needs_order() && !left.kind.is_ordered() {
            return Err(Error::input(format!(
                "{} is only equal to another or not, and has no order",
                left.kind.in_words()
            )));
        }
        Ok(self.add(
            Node::Compare(comparison, [left.node, other.node]),
            Kind::Boolean,
        ))
    }

    fn is_among(&mut self, subject: &Expression, options: &[Expression]) -> Result<Typed> {
        let subject = self.expression(subject)?;
        let mut tests = Vec::new();
        for option in options {
            tests.push(self.compared(Comparison::Equal, subject, option)?.node);
        }
        Ok(self.add(Node::Any(tests), Kind::Boolean))
    }

    fn case(
        &mut self,
        subject: Option<&Expression>,
        arms: &[Arm],
        otherwise: Option<&Expression>,
    ) -> Result<Typed> {
        let subject = subject
            .map(|subject| self.expression(subject))
            .transpose()?;
        let mut kind = None;
        let mut result_of = |checker: &mut Self, result: &Expression| {
            let typed = checker.expression(result)?;
            let so_far = kind.unwrap_or(typed.kind);
            check_kind(
                typed,
                so_far,
                "like its first result, this `case`",
                &result.span,
            )?;
            kind = so_far.shared_with(typed.kind);
            Ok::<_, Error>(typed.node)
        };

        let mut checked_arms = Vec::new();
        for arm in arms {
            let test = match subject {
                Some(subject) => self.compared(Comparison::Equal, subject, &arm.test)?.node,
                None => self.of_kind(&arm.test, Kind::Boolean, "`when`")?,
            };
            checked_arms.push([test, result_of(self, &arm.result)?]);
        }
        let otherwise = match otherwise {
            Some(result) => result_of(self, result)?,
            None => self.add(Node::Constant(Value::NONE), Kind::Real).node,
        };
        let case = Node::Case {
            arms: checked_arms,
            otherwise,
        };
        Ok(self.add(case, kind.expect("a case has an arm")))
    }

    fn check_string_length(&self, string: Typed) -> Result<Typed> {
        if self.longest_string(string.node) > limits::QUERY_STRING_BYTES {
            return Err(Error::input(format!(
                "a string has at most {} characters, unless it is a range",
                limits::QUERY_STRING_BYTES
            )));
        }
        Ok(string)
    }

    /// The most bytes that a string can come to.
    fn longest_string(&self, node: NodeId) -> usize {
        match &self.program.nodes[node.0] {
            Node::Constant(value) if value.is_none() => 0,
            Node::Constant(value) => self.program.strings[value.as_index()].len(),
            Node::Join(sides) => sides.iter().map(|&side| self.longest_string(side)).sum(),
            Node::Case { arms, otherwise } => {
                let results = arms.iter().map(|[_, result]| result).chain([otherwise]);
                results
                    .map(|&result| self.longest_string(result))
                    .fold(0, usize::max)
            }
            _ => LONGEST_PRINTED,
        }
    }
}

fn check_kind(typed: Typed, wanted: Kind, taker: &str, span: &Span) -> Result<()> {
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
