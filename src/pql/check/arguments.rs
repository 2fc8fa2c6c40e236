//! Matching a call's arguments to its function's parameters.
//!
//! A player, a street and a range decide what is dealt, so they must be known beforehand. Where one
//! is a `case`, the call moves into its arms: `f(case when c then flop else turn end)` becomes
//! `case when c then f(flop) else f(turn) end`.

use super::bindings::{street_named, value_word};
use super::checker::{Checker, Typed};
use crate::error::{Error, Result};
use crate::game::Street;
use crate::pql::functions::{Function, Parameter};
use crate::pql::read::{Arm, ExpressionKind, QueryExpression, Span, StringLiteral, Word};
use crate::pql::value::Kind;
use crate::{limits, text};

#[derive(Default)]
pub struct Arguments {
    pub seat: Option<usize>,
    /// With the place where it is written.
    pub street: Option<(Street, Span)>,
    pub string: Option<StringLiteral>,
    pub values: Vec<Typed>,
}

impl Checker<'_> {
    /// `called` is the function that was written, which errors name.
    pub fn arguments(
        &mut self,
        called: &Function,
        written: &[QueryExpression],
    ) -> Result<Arguments> {
        let mut arguments = Arguments::default();
        for (parameter, argument) in called.parameters.iter().zip(written) {
            let wrong = |wanted: &str| {
                Error::at(
                    argument.span.clone(),
                    format!("{} takes {wanted} here", called.signature()),
                )
            };
            match (*parameter, &argument.form) {
                (Parameter::Player, ExpressionKind::Word(name)) => {
                    arguments.seat = Some(self.player(name, &argument.span)?)
                }
                (Parameter::Player, _) => return Err(wrong("a player's name, with no quotes,")),
                (Parameter::Street, _) => {
                    arguments.street = Some((self.street(argument, called)?, argument.span.clone()))
                }
                (Parameter::Written(_), ExpressionKind::String(string)) => {
                    arguments.string = Some(string.clone())
                }
                (Parameter::Written(_), _) => return Err(wrong("a string in quotes")),
                (Parameter::Of(kind), _) => {
                    let node = self.of_kind(argument, kind, &called.signature())?;
                    arguments.values.push(Typed { node, kind });
                }
                (Parameter::Anything | Parameter::OtherFunction, _) => {
                    arguments.values.push(self.expression(argument)?)
                }
            }
        }
        Ok(arguments)
    }

    fn player(&self, name: &str, span: &Span) -> Result<usize> {
        self.seat_of(name).ok_or_else(|| {
            let names: Vec<&str> = self
                .players
                .iter()
                .map(|player| player.name.as_str())
                .collect();
            let advice = match text::nearest(name, names.iter().copied()) {
                Some(near) => format!("did you mean `{near}`?"),
                None if names.is_empty() => {
                    "give each player a range, as in from hero='AK'".to_owned()
                }
                None => format!("the players are {}", names.join(", ")),
            };
            let name = text::shortened(name, limits::NAME_BYTES);
            Error::at(
                span.clone(),
                format!("no player is called `{name}`; {advice}"),
            )
        })
    }

    fn street(&mut self, argument: &QueryExpression, called: &Function) -> Result<Street> {
        self.of_kind(argument, Kind::Street, &called.signature())?;
        let ExpressionKind::Word(written) = &argument.form else {
            unreachable!("only a word or a case is a street, and a case has been taken apart");
        };
        let (word, _) = value_word(written).expect("the word has a type");
        street_named(word, self.table.game)
    }
}

/// The call as a `case`, if it has one for an argument that must be known beforehand.
pub fn with_case_outside(
    name: &Word,
    function: &Function,
    arguments: &[QueryExpression],
    span: &Span,
) -> Option<QueryExpression> {
    let is_fixed = |parameter: &Parameter| {
        matches!(
            parameter,
            Parameter::Player | Parameter::Street | Parameter::Written(_)
        )
    };
    let mut given = function.parameters.iter().zip(arguments);
    let place = given.position(|(parameter, argument)| {
        is_fixed(parameter) && matches!(argument.form, ExpressionKind::Case { .. })
    })?;
    let case = &arguments[place];
    let ExpressionKind::Case {
        subject,
        arms,
        otherwise,
    } = &case.form
    else {
        return None;
    };

    let with_form = |form| QueryExpression {
        form,
        span: span.clone(),
        depth: case.depth,
    };
    let call_with = |argument: &QueryExpression| {
        let mut arguments = arguments.to_vec();
        arguments[place] = argument.clone();
        with_form(ExpressionKind::Call {
            name: name.clone(),
            arguments,
        })
    };
    let arms = arms.iter().map(|arm| Arm {
        test: arm.test.clone(),
        result: call_with(&arm.result),
    });
    Some(with_form(ExpressionKind::Case {
        subject: subject.clone(),
        arms: arms.collect(),
        otherwise: otherwise.as_deref().map(call_with).map(Box::new),
    }))
}
