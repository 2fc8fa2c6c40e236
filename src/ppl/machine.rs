//! Evaluating expressions and rules for one hand at a time.

use super::action::{self, Decision};
use super::file::{Expression, RuleFile, list_cell};
use super::holding::Holding;
use super::operators::{binary, unary};
use super::program::{
    Binary, Chance, Change, Definition, Effect, Expr, FunctionId, InputId, InputKind, Inputs,
    Randomness, Rule,
};
use super::symbols::{Reads, Symbol};
use super::{Needs, Scenario};
use crate::cards::CardSet;
use crate::error::{Error, Field, Result};
use crate::game::Street;
use crate::hands::{Hand, HandSet};
use crate::lanes::RandomStream;

/// Levels of expressions and calls, all told, that the stack is sure to hold.
const MOST_DEPTH: usize = 600;

/// The flop, turn and river, or all the cards as the flop when their order is of no account.
#[derive(Clone, Copy, Debug, Default)]
pub struct Board([CardSet; 3]);

impl Board {
    pub fn of(cards: &Hand) -> Self {
        Self([0, 1, 2].map(|place| cards.places()[place]))
    }

    /// The cards by the time that there are this many, from three to five.
    pub fn first(&self, cards: usize) -> CardSet {
        self.0[..cards - 2].iter().copied().collect()
    }

    /// The fourth or fifth card, if it is dealt.
    pub(super) fn card(&self, number: usize) -> CardSet {
        self.0[number - 3]
    }
}

/// Whom a chance of winning is against.
#[derive(Clone, Copy)]
pub enum Opposition<'a> {
    Random(usize),
    List(&'a HandSet),
}

pub trait Equities {
    /// The chances that the hand wins alone, and that it ties, on the board being analysed.
    fn chances(&self, hand: CardSet, against: Opposition) -> Result<(f64, f64)>;
}

/// One rule that was tried.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub line: usize,
    pub text: String,
    pub held: bool,
    pub reads: Vec<(String, f64)>,
}

pub struct Machine<'a> {
    file: &'a RuleFile,
    inputs: &'a Inputs,
    scenario: &'a Scenario,
    equities: &'a dyn Equities,
    /// `None` where there are no hole cards, or the board is not known.
    hole: Option<CardSet>,
    board: Option<Board>,
    /// Whether a hand symbol is an error before the flop. In a rule file it is just false.
    strict: bool,
    values: Vec<Option<f64>>,
    /// Inputs that this hand changed, with their values before.
    changed: Vec<(InputId, Option<f64>)>,
    was_read: Vec<bool>,
    /// Scenario values that sizing and symbols read without the file naming them.
    also_read: Vec<(&'static str, f64)>,
    /// By function, its value and the hand that it was worked out for.
    cache: Vec<(u64, f64)>,
    hands: u64,
    depth: usize,
    /// The first few random numbers of this hand, and the source of any others.
    first_draws: Vec<f64>,
    stream: RandomStream,
    /// The random numbers that this hand drew.
    pub draws: usize,
    reads: Option<Vec<(String, f64)>>,
}

impl<'a> Machine<'a> {
    pub fn new(
        file: &'a RuleFile,
        expression: Option<&'a Expression>,
        scenario: &'a Scenario,
        equities: &'a dyn Equities,
    ) -> Self {
        let inputs = expression.map_or(&file.inputs, |expression| &expression.inputs);
        let start = |name: &str, kind: InputKind| {
            scenario
                .value(name)
                .or((kind == InputKind::Variable).then_some(0.0))
        };
        Self {
            file,
            inputs,
            scenario,
            equities,
            hole: None,
            board: None,
            strict: expression.is_some(),
            values: inputs
                .all
                .iter()
                .map(|input| start(&input.name, input.kind))
                .collect(),
            changed: Vec::new(),
            was_read: vec![false; inputs.all.len()],
            also_read: Vec::new(),
            cache: vec![(0, 0.0); file.functions.len()],
            hands: 0,
            depth: 0,
            first_draws: Vec::new(),
            stream: RandomStream::new(0, 0),
            draws: 0,
            reads: None,
        }
    }

    /// Starts afresh with these cards.
    pub fn deal(&mut self, hole: Option<CardSet>, board: Option<Board>) -> &mut Self {
        self.changed
            .drain(..)
            .rev()
            .for_each(|(input, before)| self.values[input.0] = before);
        (self.hole, self.board, self.depth, self.draws) = (hole, board, 0, 0);
        self.hands += 1;
        self
    }

    /// Fixes the first random numbers of one of so many runs, so that together the runs cover them evenly.
    pub fn drawing(&mut self, run: usize, runs: usize) -> &mut Self {
        // The first number takes equal steps, and the others steps that never fall in with it or each other.
        let steps = [
            1.0 / runs as f64,
            (5f64.sqrt() - 1.0) / 2.0,
            2f64.sqrt(),
            3f64.sqrt(),
        ];
        self.first_draws.clear();
        self.first_draws
            .extend(steps.map(|step| ((run as f64 + 0.5) * step).fract()));
        self
    }

    /// The scenario values that were read so far.
    pub fn values_read(&self) -> Vec<(String, f64)> {
        let named = self
            .inputs
            .all
            .iter()
            .zip(&self.was_read)
            .filter(|&(_, &read)| read)
            .map(|(input, _)| input.name.as_str());
        let unnamed = self
            .also_read
            .iter()
            .map(|read| read.0)
            .filter(|name| self.inputs.find(name).is_none_or(|id| !self.was_read[id.0]));
        named
            .chain(unnamed)
            .filter_map(|name| Some((name.to_owned(), self.scenario.value(name)?)))
            .collect()
    }

    pub fn holds(&mut self, expression: &Expression) -> Result<bool> {
        self.is_true(&expression.expr)
    }

    pub fn holds_for(&mut self, definition: Definition) -> Result<bool> {
        self.is_true(&match definition {
            Definition::Function(function) => Expr::Function(function),
            Definition::List(list) => Expr::List(list),
        })
    }

    /// Runs the street's rules. With `trace`, every rule that was tried is added to it.
    pub fn decide(&mut self, trace: Option<&mut Vec<Step>>) -> Result<Decision> {
        let ending = self
            .file
            .street(self.scenario.street)
            .map(|street| self.run(street, trace))
            .transpose()?
            .flatten();
        let (value, rule) = (
            ending.map_or(0.0, |ending| ending.0),
            ending.map(|ending| ending.1),
        );
        let resolved = action::resolve(
            value,
            self.scenario.street == Street::Preflop,
            &mut |name| self.table(name),
        )?;
        let no_action = || Error::input(format!("{value} is neither an action nor an amount"));
        let (action, amount) = resolved
            .ok_or_else(|| rule.map_or_else(no_action, |rule| self.placed(no_action(), rule)))?;
        Ok(Decision {
            action,
            amount,
            line: rule.map(|rule| rule.line),
        })
    }

    /// Of the street's deciding rules below `line`, those that are `wanted` and that this hand would have matched.
    pub fn later_matches(&mut self, line: usize, wanted: &[bool]) -> Vec<usize> {
        let (street, ranks) = (
            self.file.street(self.scenario.street),
            self.hole.map_or(u16::MAX, CardSet::ranks),
        );
        let (file, mut lines, mut index) = (self.file, Vec::new(), 0);
        while let Some((at, rule)) =
            street.and_then(|street| file.functions[street.0].next_rule(index, ranks))
        {
            index = at + 1;
            match rule.effect {
                Effect::Guard(next) if !self.is_true(&rule.condition).unwrap_or(false) => {
                    index = next
                }
                Effect::Return(_)
                    if rule.line > line
                        && wanted[rule.line]
                        && !matches!(rule.condition, Expr::Number(_)) =>
                {
                    lines.extend(
                        self.is_true(&rule.condition)
                            .unwrap_or(false)
                            .then_some(rule.line),
                    );
                }
                _ => {}
            }
        }
        lines
    }

    pub fn lines(&self) -> usize {
        self.file.source.lines().count() + 1
    }

    fn placed(&self, error: Error, rule: &Rule) -> Error {
        error
            .or_at(rule.span.clone())
            .in_text(Field::File(self.file.path.clone()), &self.file.source)
    }

    /// The function's value and the rule that gave it.
    fn run(
        &mut self,
        function: FunctionId,
        mut trace: Option<&mut Vec<Step>>,
    ) -> Result<Option<(f64, &'a Rule)>> {
        let (function, mut index) = (&self.file.functions[function.0], 0);
        // A trace shows every rule.
        let ranks = self
            .hole
            .filter(|_| trace.is_none())
            .map_or(u16::MAX, CardSet::ranks);
        while let Some((at, rule)) = function.next_rule(index, ranks) {
            if trace.is_some() {
                self.reads = Some(Vec::new());
            }
            let held = self
                .is_true(&rule.condition)
                .map_err(|error| self.placed(error, rule))?;
            let value = match &rule.effect {
                Effect::Return(value) | Effect::Set(value) if held => self
                    .value(value)
                    .map_err(|error| self.placed(error, rule))?,
                _ => 0.0,
            };
            if let Some(trace) = &mut trace {
                trace.push(Step {
                    line: rule.line,
                    text: self.file.text_of(rule),
                    held,
                    reads: self.reads.take().unwrap_or_default(),
                });
            }
            match rule.effect {
                Effect::Return(_) if held => return Ok(Some((value, rule))),
                Effect::Guard(next) if !held => index = next,
                _ => index = at + 1,
            }
        }
        Ok(None)
    }

    fn table(&mut self, name: &'static str) -> Result<f64> {
        if let Some(read) = self.also_read.iter().find(|read| read.0 == name) {
            return Ok(read.1);
        }
        let value = self
            .scenario
            .value(name)
            .ok_or_else(|| Error::input(format!("{name} needs a value")))?;
        self.also_read.push((name, value));
        Ok(value)
    }

    fn hole(&self, name: &str) -> Result<CardSet> {
        self.hole.ok_or_else(|| {
            Error::input(format!(
                "{name} is about hole cards, so it cannot describe a board"
            ))
        })
    }

    fn two_cards(&self, name: &str) -> Result<CardSet> {
        Some(self.hole(name)?)
            .filter(|hole| hole.len() == 2)
            .ok_or_else(|| Error::input(format!("{name} exists only in hold'em")))
    }

    fn board(&self, name: &str) -> Result<Board> {
        self.board.ok_or_else(|| {
            Error::input(format!(
                "{name} needs a known board; give the board's exact cards"
            ))
        })
    }

    /// Most rules fail on a test of cards, so that path is kept short.
    #[inline]
    fn is_true(&mut self, expr: &Expr) -> Result<bool> {
        match (expr, self.hole) {
            (Expr::Cards(test), Some(hole)) if !test.on_board && self.reads.is_none() => {
                Ok(test.holds(hole))
            }
            _ => Ok(self.value(expr)? != 0.0),
        }
    }

    fn value(&mut self, expr: &Expr) -> Result<f64> {
        if self.depth > MOST_DEPTH {
            return Err(Error::input(
                "expressions and functions are nested too deeply here",
            ));
        }
        self.depth += 1;
        let value = self.compound(expr);
        self.depth -= 1;
        value
    }

    fn compound(&mut self, expr: &Expr) -> Result<f64> {
        match expr {
            Expr::Number(number) => Ok(*number),
            Expr::All(row) | Expr::Any(row) => {
                let decisive = matches!(expr, Expr::Any(_));
                for operand in row {
                    if self.is_true(operand)? == decisive {
                        return Ok(decisive.into());
                    }
                }
                Ok((!decisive).into())
            }
            Expr::InputWith(input, operator, number) => {
                binary(*operator, self.simple(&Expr::Input(*input))?, *number)
            }
            Expr::Chain(first, row) => {
                let first = self.value(first)?;
                row.iter().try_fold(first, |left, (operator, right)| {
                    binary(*operator, left, self.value(right)?)
                })
            }
            Expr::Unary(operator, operand) => unary(*operator, self.value(operand)?),
            Expr::Choice(parts) => {
                let chosen = if self.is_true(&parts[0])? { 1 } else { 2 };
                self.value(&parts[chosen])
            }
            _ => self.simple(expr),
        }
    }

    /// Whatever reads or changes the state, and shows in a trace.
    fn simple(&mut self, expr: &Expr) -> Result<f64> {
        let (file, inputs) = (self.file, self.inputs);
        let (name, value): (&str, f64) = match expr {
            Expr::Cards(test) if test.on_board => (
                &test.text,
                test.holds(self.board(&test.text)?.first(5)).into(),
            ),
            Expr::Cards(test) => (&test.text, test.holds(self.hole(&test.text)?).into()),
            Expr::Symbol(symbol) => (symbol.name, self.symbol(symbol)?.into()),
            Expr::List(list) => {
                let list = &file.lists[list.0];
                (
                    &list.name,
                    list.cells[list_cell(self.two_cards(&list.name)?)].into(),
                )
            }
            Expr::Function(function) => (&file.functions[function.0].name, self.call(*function)?),
            Expr::Input(input) => (&inputs.all[input.0].name, self.input(*input)?),
            Expr::Equity(input, chance, list) => (
                &inputs.all[input.0].name,
                self.equity(*input, *chance, list.map(|list| &file.lists[list.0].hands))?,
            ),
            Expr::Random(randomness) => ("a random number", self.random(*randomness)),
            Expr::Change(input, change, amount) => {
                let (before, amount) = (self.values[input.0].unwrap_or(0.0), self.value(amount)?);
                let after = match change {
                    Change::Store => amount,
                    Change::Add => binary(Binary::Plus, before, amount)?,
                    Change::Subtract => binary(Binary::Minus, before, amount)?,
                };
                (&inputs.all[input.0].name, self.store(*input, after))
            }
            Expr::RaiseBy(amount, of_pot) => {
                let amount = self.value(amount)?;
                let total = if *of_pot {
                    action::pot_raise(amount / 100.0, &mut |name| self.table(name))?
                } else {
                    self.table("BetSize")? + amount
                };
                return Ok(if total > 0.0 { total } else { action::RAISE });
            }
            _ => return self.compound(expr),
        };
        if let Some(reads) = self
            .reads
            .as_mut()
            .filter(|reads| reads.len() < 50 && reads.iter().all(|read| read.0 != name))
        {
            reads.push((name.to_owned(), value));
        }
        Ok(value)
    }

    fn store(&mut self, input: InputId, value: f64) -> f64 {
        self.changed
            .push((input, self.values[input.0].replace(value)));
        value
    }

    fn call(&mut self, function: FunctionId) -> Result<f64> {
        if self.cache[function.0].0 != self.hands {
            let value = self.run(function, None)?.map_or(0.0, |ending| ending.0);
            self.cache[function.0] = (self.hands, value);
        }
        Ok(self.cache[function.0].1)
    }

    fn input(&mut self, input: InputId) -> Result<f64> {
        self.was_read[input.0] = true;
        self.values[input.0].ok_or_else(|| {
            let name = &self.inputs.all[input.0].name;
            Error::input(format!(
                "{name} has no value; set one in the scenario, as in {name}=0{}",
                self.file.suggestion(name)
            ))
        })
    }

    fn equity(&mut self, input: InputId, chance: Chance, list: Option<&HandSet>) -> Result<f64> {
        if self.values[input.0].is_some() {
            return self.input(input);
        }
        let name = &self.inputs.all[input.0].name;
        let (hole, _) = (self.two_cards(name)?, self.board(name)?);
        let against = if let Some(list) = list {
            Opposition::List(list)
        } else {
            Opposition::Random(self.table("Opponents")? as usize)
        };
        let (win, tie) = self.equities.chances(hole, against)?;
        Ok([win, tie, (1.0 - win - tie).max(0.0)][chance as usize])
    }

    fn random(&mut self, randomness: Randomness) -> f64 {
        if let Randomness::Kept(input) = randomness
            && let Some(kept) = self.values[input.0]
        {
            return kept;
        }
        let fraction = self
            .first_draws
            .get(self.draws)
            .copied()
            .unwrap_or_else(|| self.stream.fraction());
        self.draws += 1;
        match randomness {
            Randomness::Percent => (100.0 * fraction).floor(),
            Randomness::Fraction => fraction,
            Randomness::Kept(input) => self.store(input, fraction),
        }
    }

    fn symbol(&mut self, symbol: &Symbol) -> Result<u32> {
        let name = symbol.name;
        let hole = if Needs::of_symbol(symbol).hand {
            self.hole(name)?
        } else {
            CardSet::EMPTY
        };
        if let Reads::Hole(read) = symbol.reads {
            return Ok(read(hole));
        }
        let hole = if hole.is_empty() {
            hole
        } else {
            self.two_cards(name)?
        };
        let board = self.board(name)?;
        if board.first(5).is_empty() && name != "HavePair" {
            let error = || Error::input(format!("{name} needs a board; give at least a flop"));
            return if self.strict { Err(error()) } else { Ok(0) };
        }
        Ok(match symbol.reads {
            Reads::Hole(read) => read(hole),
            Reads::Board(cards, read) => read(board.first(cards)),
            Reads::Streets(read) => read(&board).into(),
            Reads::Holding(cards, read) => read(Holding {
                hole,
                board: board.first(cards),
            }),
            Reads::Contested(read) => read(
                Holding {
                    hole,
                    board: board.first(5),
                },
                self.table("Opponents")? as usize,
            )
            .into(),
        })
    }
}
