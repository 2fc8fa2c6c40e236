//! Parsing one expression, and giving each name in it a meaning.

use super::card_test::{CardTest, is_cards};
use super::lex::{Kind, Token};
use super::program::{
    Binary, Chance, Change, Definition, Expr, FunctionId, InputId, InputKind, Inputs, Needs,
    Randomness, Scope, Unary, Warning,
};
use super::{scenario, symbols};
use crate::error::{Error, Result};
use crate::{limits, text};

/// What all the bodies of one file share.
pub struct Context<'a> {
    pub scope: &'a Scope,
    pub inputs: &'a mut Inputs,
    pub warnings: &'a mut Vec<Warning>,
    /// The byte at which each line starts.
    pub lines: &'a [usize],
    pub old_dialect: bool,
    pub hole_cards: usize,
}

pub struct Parser<'a, 'c> {
    pub context: &'a mut Context<'c>,
    pub tokens: &'a [Token<'a>],
    pub at: usize,
    /// In a function made of rules, `%` means "percent of".
    pub in_rules: bool,
    pub calls: Vec<FunctionId>,
    pub needs: Needs,
    depth: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Operator {
    Plain(Binary),
    And,
    Or,
}

const COMPARISON: u8 = 7;
const UNARY: u8 = 12;

impl<'a, 'c> Parser<'a, 'c> {
    pub fn new(context: &'a mut Context<'c>, tokens: &'a [Token<'a>]) -> Self {
        Self {
            context,
            tokens,
            at: 0,
            in_rules: false,
            calls: Vec::new(),
            needs: Needs::default(),
            depth: 0,
        }
    }

    pub fn peek(&self) -> Option<Token<'a>> {
        self.tokens.get(self.at).copied()
    }

    pub fn eat(&mut self, keyword: &str) -> bool {
        let found = self.peek().is_some_and(|token| token.is(keyword));
        self.at += usize::from(found);
        found
    }

    pub fn line_of(&self, token: Token) -> usize {
        self.context
            .lines
            .partition_point(|&start| start <= token.start)
    }

    pub fn warn(&mut self, token: Token, message: String) {
        self.context.warnings.push(Warning {
            line: self.line_of(token),
            message,
        });
    }

    /// An error at the next token, or at the last when there is no next.
    pub fn expected(&self, what: &str) -> Error {
        match (self.peek(), self.tokens.last()) {
            (Some(token), _) => Error::at(
                token.span(),
                format!(
                    "expected {what}, found `{}`",
                    text::shortened(token.text, 30)
                ),
            ),
            (None, last) => Error::at(
                last.map_or(0..0, Token::span),
                format!("expected {what} after this"),
            ),
        }
    }

    fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.depth >= limits::NESTING {
            let message = format!("this is nested more than {} deep", limits::NESTING);
            return Err(Error::at(self.tokens[self.at - 1].span(), message));
        }
        self.depth += 1;
        let parsed = parse(self);
        self.depth -= 1;
        parsed
    }

    pub fn expression(&mut self) -> Result<Expr> {
        let condition = self.binary(1)?;
        if !self.eat("?") {
            return Ok(condition);
        }
        let yes = self.nested(Self::expression)?;
        if !self.eat(":") {
            return Err(self.expected("`:`"));
        }
        Ok(Expr::Choice(Box::new([
            condition,
            yes,
            self.nested(Self::expression)?,
        ])))
    }

    /// The next operator and how tightly it binds.
    fn operator(&self) -> Option<(u8, Operator)> {
        use Binary::*;
        let token = self.peek()?;
        let words = [
            ("or", "||"),
            ("xor", "^^"),
            ("and", "&&"),
            ("bitor", "|"),
            ("bitxor", "^"),
            ("bitand", "&"),
            ("mod", "mod"),
        ];
        let sign = if token.kind == Kind::Word {
            words.into_iter().find(|(word, _)| token.is(word))?.1
        } else {
            token.text
        };
        let ends_size = || {
            self.tokens
                .get(self.at + 1)
                .is_none_or(|next| ["force", "delay", "when"].iter().any(|end| next.is(end)))
        };
        let (level, operator) = match sign {
            "||" => return Some((1, Operator::Or)),
            "&&" => return Some((3, Operator::And)),
            "^^" => (2, Xor),
            "|" => (4, BitOr),
            "^" => (5, BitXor),
            "&" => (6, BitAnd),
            "=" if self.context.old_dialect => (COMPARISON, Near),
            "=" | "==" => (COMPARISON, Equal),
            "!=" => (COMPARISON, Unequal),
            "~~" => (COMPARISON, Near),
            "<" => (8, Less),
            "<=" => (8, AtMost),
            ">" => (8, Greater),
            ">=" => (8, AtLeast),
            "<<" => (9, ShiftLeft),
            ">>" => (9, ShiftRight),
            "+" => (10, Plus),
            "-" => (10, Minus),
            "*" => (11, Times),
            "/" => (11, Divide),
            "%" if self.in_rules && ends_size() => return None,
            "%" if self.in_rules => (11, PercentOf),
            "%" | "mod" => (11, Remainder),
            "**" => (UNARY + 1, Power),
            _ => return None,
        };
        Some((level, Operator::Plain(operator)))
    }

    fn binary(&mut self, least: u8) -> Result<Expr> {
        let first = self.peek();
        let mut left = self.operand()?;
        while let Some((level, operator)) = self.operator().filter(|&(level, _)| level >= least) {
            let negated =
                first.filter(|first| first.is("not") && matches!(left, Expr::Unary(Unary::Not, _)));
            if let Some(not) = negated.filter(|_| (COMPARISON..=8).contains(&level)) {
                self.warn(
                    not,
                    "NOT applies before the comparison; write NOT (a > b) to negate all of it"
                        .to_owned(),
                );
            }
            self.at += 1;
            let right = if level > UNARY {
                self.nested(|parser| parser.binary(UNARY))?
            } else {
                self.binary(level + 1)?
            };
            // Whatever is on the left is worked out first, so a row can simply grow.
            match (&mut left, operator) {
                (Expr::All(row), Operator::And) | (Expr::Any(row), Operator::Or) => row.push(right),
                (Expr::Chain(_, row), Operator::Plain(binary)) => row.push((binary, right)),
                (&mut Expr::Input(input), Operator::Plain(binary))
                    if let Expr::Number(number) = right =>
                {
                    left = Expr::InputWith(input, binary, number);
                }
                (_, Operator::And) => left = Expr::All(vec![left, right]),
                (_, Operator::Or) => left = Expr::Any(vec![left, right]),
                (_, Operator::Plain(binary)) => {
                    left = Expr::Chain(Box::new(left), vec![(binary, right)])
                }
            }
        }
        Ok(left)
    }

    fn operand(&mut self) -> Result<Expr> {
        const PREFIXES: [(&str, &str, Unary); 5] = [
            ("not", "!", Unary::Not),
            ("-", "-", Unary::Negate),
            ("bitnot", "~", Unary::BitNot),
            ("bitcount", "`", Unary::BitCount),
            ("ln", "ln", Unary::Log),
        ];
        const RESERVED: [&str; 8] = ["when", "force", "return", "set", "and", "or", "xor", "mod"];
        let token = self
            .peek()
            .filter(|token| !RESERVED.iter().any(|word| token.is(word)))
            .ok_or_else(|| self.expected("a value"))?;
        let closer = [("(", ")"), ("[", "]"), ("{", "}")]
            .into_iter()
            .find(|pair| pair.0 == token.text);
        let prefix = PREFIXES
            .into_iter()
            .find(|(word, sign, _)| token.is(word) || token.text == *sign);
        if token.kind == Kind::Sign && closer.is_none() && prefix.is_none() {
            return Err(self.expected("a value"));
        }
        self.at += 1;
        if let Some((.., unary)) = prefix {
            let reach = match unary {
                Unary::Not if self.context.old_dialect => COMPARISON,
                Unary::Log => UNARY + 2,
                _ => UNARY,
            };
            return Ok(Expr::Unary(
                unary,
                Box::new(self.nested(|parser| parser.binary(reach))?),
            ));
        }
        if let Some((_, closer)) = closer {
            let inner = self.nested(Self::expression)?;
            // The wrapper keeps `(NOT a) > b` from being warned about.
            let inner = if matches!(inner, Expr::Unary(Unary::Not, _)) {
                Expr::All(vec![inner])
            } else {
                inner
            };
            return if self.eat(closer) {
                Ok(inner)
            } else {
                Err(self.expected(&format!("`{closer}`")))
            };
        }
        match token.kind {
            Kind::Number(number) => Ok(Expr::Number(number)),
            _ => self
                .word(token)
                .map_err(|error| error.or_at(token.start..self.tokens[self.at - 1].span().end)),
        }
    }

    fn word(&mut self, token: Token<'a>) -> Result<Expr> {
        let (lead, cards) = token
            .text
            .split_once('$')
            .map_or((token.text, None), |(lead, cards)| (lead, Some(cards)));
        let on_board = lead.eq_ignore_ascii_case("board");
        if (on_board || lead.eq_ignore_ascii_case("hand")) && (cards.is_some() || self.eat("=")) {
            let mut written = cards.unwrap_or("").to_owned();
            while let Some(next) = self
                .peek()
                .filter(|next| next.is("suited") || (cards.is_none() && is_cards(next.text)))
            {
                written.push_str(next.text);
                self.at += 1;
            }
            let test = CardTest::read(on_board, &written)?;
            if let Some(message) = test.warning(self.context.hole_cards) {
                self.warn(token, message);
            }
            self.needs.add(Needs {
                hand: !on_board,
                board: on_board,
                ..Needs::default()
            });
            return Ok(Expr::Cards(Box::new(test)));
        }
        if !self.context.old_dialect {
            return self.name(token.text, token);
        }
        let second = self
            .peek()
            .filter(|next| token.is("in") && next.kind == Kind::Word);
        self.at += usize::from(second.is_some());
        self.name(
            &modern_name(&format!(
                "{}{}",
                token.text,
                second.map_or("", |second| second.text)
            )),
            token,
        )
    }

    fn input(&mut self, name: &str, token: Token, kind: InputKind) -> InputId {
        let line = self.line_of(token);
        self.context.inputs.intern(name, line, kind)
    }

    fn name(&mut self, name: &str, token: Token) -> Result<Expr> {
        let lower = name.to_ascii_lowercase();
        if let Some(definition) = self.context.scope.find(name) {
            return Ok(match definition {
                Definition::Function(function) => {
                    self.calls.push(function);
                    Expr::Function(function)
                }
                Definition::List(list) => {
                    self.needs.hand = true;
                    Expr::List(list)
                }
            });
        }
        if let Some(symbol) = symbols::find(name) {
            self.needs.add(Needs::of_symbol(symbol));
            return Ok(Expr::Symbol(symbol));
        }
        let constant = scenario::constant(name).filter(|_| !["call", "bet"].contains(&name));
        Ok(match (constant, lower.as_str()) {
            (Some(value), _) => Expr::Number(value),
            (_, "random") => Expr::Random(if name == "random" {
                Randomness::Fraction
            } else {
                Randomness::Percent
            }),
            (_, "randomhand" | "randomround") => Expr::Random(Randomness::Kept(self.input(
                name,
                token,
                InputKind::Computed,
            ))),
            _ if is_flag(name) => Expr::Input(self.input(name, token, InputKind::Variable)),
            _ if lower.starts_with("me_") => self.memory(name, token)?,
            _ if name.starts_with(|c: char| c.is_ascii_digit() || c == '.') => {
                return Err(Error::input("this is not a number"));
            }
            _ => match self.equity(name, &lower, token)? {
                Some(equity) => equity,
                None => Expr::Input(self.input(name, token, InputKind::Unknown)),
            },
        })
    }

    /// `prwin`, or `vs$listX$prwin`, and their kin.
    fn equity(&mut self, name: &str, lower: &str, token: Token) -> Result<Option<Expr>> {
        let (versus, last) = lower.rsplit_once('$').unwrap_or(("", lower));
        let chances = [
            ("prwin", Chance::Win),
            ("prtie", Chance::Tie),
            ("prlos", Chance::Lose),
        ];
        let Some((_, chance)) = chances.into_iter().find(|known| known.0 == last) else {
            return Ok(None);
        };
        let list = match versus
            .strip_prefix("vs$")
            .map(|list| (list, self.context.scope.find(&name[3..3 + list.len()])))
        {
            None if versus.is_empty() => None,
            Some((_, Some(Definition::List(list)))) => Some(list),
            Some((list, _)) if list.starts_with("list") => {
                return Err(Error::input(format!("there is no hand list called {list}")));
            }
            _ => return Ok(None),
        };
        self.needs.add(Needs {
            hand: true,
            engine: true,
            ..Needs::default()
        });
        Ok(Some(Expr::Equity(
            self.input(name, token, InputKind::Computed),
            chance,
            list,
        )))
    }

    /// `me_re_X`, `me_inc_X`, and `me_st_X_v` with its kin.
    fn memory(&mut self, name: &str, token: Token) -> Result<Expr> {
        let malformed = || {
            Error::input("memory is written me_st_X_v, me_add_X_v, me_sub_X_v, me_inc_X or me_re_X")
        };
        let mut parts = name.splitn(4, '_').skip(1);
        let (verb, cell) = parts
            .next()
            .zip(parts.next().filter(|cell| !cell.is_empty()))
            .ok_or_else(malformed)?;
        let cell = self.input(&format!("me_re_{cell}"), token, InputKind::Variable);
        let (change, value) = match (verb.to_ascii_lowercase().as_str(), parts.next()) {
            ("re", None) => return Ok(Expr::Input(cell)),
            ("inc", None) => (Change::Add, "1"),
            ("st", Some(value)) => (Change::Store, value),
            ("add", Some(value)) => (Change::Add, value),
            ("sub", Some(value)) => (Change::Subtract, value),
            _ => return Err(malformed()),
        };
        let number = value
            .replacen('_', ".", 1)
            .parse()
            .ok()
            .filter(|number: &f64| number.is_finite());
        let value = match number {
            Some(number) => Expr::Number(number),
            None if value.is_empty() => return Err(malformed()),
            None => self.nested(|parser| parser.name(value, token))?,
        };
        Ok(Expr::Change(cell, change, Box::new(value)))
    }

    /// The variable after `SET`.
    pub fn assignment(&mut self) -> Result<Expr> {
        let token = self.peek().filter(|token| {
            is_flag(token.text) || token.text.to_ascii_lowercase().starts_with("me_")
        });
        let token =
            token.ok_or_else(|| self.expected("a name that starts with `user` or `me_`"))?;
        Ok(match self.operand()? {
            Expr::Input(flag) if is_flag(token.text) => {
                Expr::Change(flag, Change::Store, Box::new(Expr::Number(1.0)))
            }
            other => other,
        })
    }
}

pub fn is_flag(name: &str) -> bool {
    name.get(..4)
        .is_some_and(|lead| lead.eq_ignore_ascii_case("user"))
        && !name.eq_ignore_ascii_case("userchair")
}

/// The old dialect's spelling of a name in today's.
pub fn modern_name(name: &str) -> String {
    let lower = name.to_ascii_lowercase();
    if let Some(number) = lower
        .strip_prefix("islist")
        .and_then(|digits| digits.parse::<u32>().ok())
    {
        return format!("islist{number}");
    }
    let ordinals = [
        ("2nd", "Second"),
        ("3rd", "Third"),
        ("4th", "Fourth"),
        ("5th", "Fifth"),
    ];
    match (
        lower.as_str(),
        ordinals
            .into_iter()
            .find_map(|(short, long)| Some((lower.find(short)?, long))),
    ) {
        ("call" | "bet" | "random", _) => name[..1].to_ascii_uppercase() + &name[1..],
        ("calledonflop" | "calledonturn", _) => format!("Bot{name}"),
        (_, Some((at, long))) => format!("{}{long}{}", &name[..at], &name[at + 3..]),
        (_, None) => name.to_owned(),
    }
}
