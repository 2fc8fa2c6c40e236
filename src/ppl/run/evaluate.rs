//! The values of formulas and functions, by walking their trees.

use super::equities::{Opposition, WinAndTie};
use super::interpreter::Interpreter;
use super::sizing::raise_by;
use super::trace::TriedRule;
use crate::error::{Error, Result};
use crate::holding::RankSet;
use crate::ppl::expression::Expression;
use crate::ppl::program::{
    BinaryOperator, ChanceOf, Conditional, Definition, Formula, FunctionId, ListId, MemoryChange,
    Randomness, Rule, RuleEffect, VariableId,
};
use crate::ppl::symbols::{CardSymbol, CardTest, TestedCards};

/// Levels of formulas and calls, all told, that the stack is sure to hold.
const MOST_DEPTH: usize = 600;

/// The value of a function, and the rule that gave it.
#[derive(Clone, Copy)]
pub(super) struct Returned<'a> {
    pub value: f64,
    pub rule: &'a Rule,
}

impl<'a> Interpreter<'a> {
    /// Whether the expression is true of the cards that were dealt.
    pub fn holds(&mut self, expression: &Expression) -> Result<bool> {
        self.is_true(&expression.formula)
    }

    /// Whether the function is true of the cards that were dealt, or the list has them.
    pub fn holds_for(&mut self, definition: Definition) -> Result<bool> {
        self.is_true(&definition.into())
    }

    /// Tries the function's rules until one returns. With `trace`, each is added to it.
    pub(super) fn run(
        &mut self,
        function: FunctionId,
        mut trace: Option<&mut Vec<TriedRule>>,
    ) -> Result<Option<Returned<'a>>> {
        let file = self.file;
        let function = file.program.function(function);
        // A trace shows every rule, so it skips none by rank.
        let ranks = match trace {
            Some(_) => RankSet::ALL,
            None => self.cards.hole_ranks(),
        };

        let mut next = 0;
        while let Some((index, rule)) = function.next_rule(next, ranks) {
            let tried = match trace.as_deref_mut() {
                Some(trace) => self.try_rule_traced(rule, trace),
                None => self.try_rule(rule),
            };
            let value_if_held = tried.map_err(|error| file.at_rule(rule, error))?;

            next = match (&rule.effect, value_if_held) {
                (RuleEffect::Return(_), Some(value)) => return Ok(Some(Returned { value, rule })),
                (RuleEffect::OpenBlock { end }, None) => *end,
                _ => index + 1,
            };
        }
        Ok(None)
    }

    /// The value of the rule's effect, or `None` if its condition is false. A block's value is 0.
    #[inline]
    fn try_rule(&mut self, rule: &Rule) -> Result<Option<f64>> {
        if !self.is_true(&rule.condition)? {
            return Ok(None);
        }
        match &rule.effect {
            RuleEffect::Return(formula) | RuleEffect::Set(formula) => self.value(formula).map(Some),
            RuleEffect::OpenBlock { .. } => Ok(Some(0.0)),
        }
    }

    #[cold]
    fn try_rule_traced(&mut self, rule: &Rule, trace: &mut Vec<TriedRule>) -> Result<Option<f64>> {
        self.recorder.start();
        let value_if_held = self.try_rule(rule)?;
        trace.push(TriedRule {
            line: rule.line,
            text: self.file.text_of(rule),
            held: value_if_held.is_some(),
            reads: self.recorder.finish(),
        });
        Ok(value_if_held)
    }

    #[inline]
    pub(super) fn is_true(&mut self, formula: &Formula) -> Result<bool> {
        // Most rules fail on a test of the hand, so that takes a short cut.
        if let Formula::Cards(test) = formula
            && let Some(hole) = self.cards.hole
            && test.tested == TestedCards::Hand
            && !self.recorder.is_recording()
        {
            return Ok(test.holds(hole));
        }
        Ok(self.value(formula)? != 0.0)
    }

    fn value(&mut self, formula: &Formula) -> Result<f64> {
        if self.depth > MOST_DEPTH {
            return Err(Error::input(
                "expressions and functions are nested too deeply here",
            ));
        }

        self.depth += 1;
        let value = self.value_by_kind(formula);
        self.depth -= 1;
        value
    }

    fn value_by_kind(&mut self, formula: &Formula) -> Result<f64> {
        match formula {
            Formula::Number(number) => Ok(*number),
            Formula::All(row) => self.all(row).map(f64::from),
            Formula::Any(row) => self.any(row).map(f64::from),
            Formula::Chain(first, row) => self.chain(first, row),
            Formula::Unary(operator, operand) => operator.apply(self.value(operand)?),
            Formula::Conditional(conditional) => self.conditional(conditional),
            Formula::Variable(variable) => self.variable(*variable),
            Formula::VariableWithNumber(variable, operator, number) => {
                operator.apply(self.variable(*variable)?, *number)
            }
            Formula::Assign(variable, change, amount) => self.assign(*variable, *change, amount),
            Formula::Call(function) => self.call(*function),
            Formula::Cards(test) => self.card_test(test),
            Formula::Symbol(symbol) => self.symbol(symbol),
            Formula::InList(list) => self.in_list(*list),
            Formula::Chance {
                of,
                against,
                variable,
            } => self.chance(*of, *against, *variable),
            Formula::Random(randomness) => {
                let number = self.random_number(*randomness);
                Ok(self.recorded("a random number", number))
            }
            Formula::RaiseBy(amount, unit) => {
                let amount = self.value(amount)?;
                Ok(raise_by(amount, *unit, &mut self.table))
            }
        }
    }

    /// Passes a value on, and shows it under this name if a trace is being made.
    #[inline]
    fn recorded(&mut self, name: &str, value: f64) -> f64 {
        self.recorder.record(name, value);
        value
    }

    fn all(&mut self, row: &[Formula]) -> Result<bool> {
        for operand in row {
            if !self.is_true(operand)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn any(&mut self, row: &[Formula]) -> Result<bool> {
        for operand in row {
            if self.is_true(operand)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn chain(&mut self, first: &Formula, row: &[(BinaryOperator, Formula)]) -> Result<f64> {
        let mut value = self.value(first)?;
        for (operator, right) in row {
            value = operator.apply(value, self.value(right)?)?;
        }
        Ok(value)
    }

    fn conditional(&mut self, conditional: &Conditional) -> Result<f64> {
        if self.is_true(&conditional.condition)? {
            self.value(&conditional.if_true)
        } else {
            self.value(&conditional.if_false)
        }
    }

    fn name_of(&self, variable: VariableId) -> &'a str {
        &self.variables[variable].name
    }

    fn variable(&mut self, variable: VariableId) -> Result<f64> {
        let name = self.name_of(variable);
        match self.values.read(variable) {
            Some(value) => Ok(self.recorded(name, value)),
            None => Err(self.has_no_value(name)),
        }
    }

    #[cold]
    fn has_no_value(&self, name: &str) -> Error {
        let suggestion = self.file.suggestion(name);
        Error::input(format!(
            "{name} has no value; set one in the scenario, as in {name}=0{suggestion}"
        ))
    }

    fn assign(
        &mut self,
        variable: VariableId,
        change: MemoryChange,
        amount: &Formula,
    ) -> Result<f64> {
        let before = self.values.peek(variable).unwrap_or(0.0);
        let amount = self.value(amount)?;
        let after = match change {
            MemoryChange::Store => amount,
            MemoryChange::Add => BinaryOperator::Plus.apply(before, amount)?,
            MemoryChange::Subtract => BinaryOperator::Minus.apply(before, amount)?,
        };

        self.values.store(variable, after);
        Ok(self.recorded(self.name_of(variable), after))
    }

    /// A function in which no rule returns has the value 0.
    fn call(&mut self, function: FunctionId) -> Result<f64> {
        let value = match self.cache.get(function) {
            Some(value) => value,
            None => {
                let returned = self.run(function, None)?;
                let value = returned.map_or(0.0, |returned| returned.value);
                self.cache.insert(function, value);
                value
            }
        };
        Ok(self.recorded(&self.file.program.function(function).name, value))
    }

    fn card_test(&mut self, test: &CardTest) -> Result<f64> {
        let passes = self.cards.pass(test)?;
        Ok(self.recorded(&test.text, passes.into()))
    }

    fn symbol(&mut self, symbol: &CardSymbol) -> Result<f64> {
        let name = symbol.name;
        match self.cards.symbol(symbol, &mut self.table)? {
            Some(value) => Ok(self.recorded(name, value)),
            None if self.insists_on_flop => Err(Error::input(format!(
                "{name} needs a board; give at least a flop"
            ))),
            None => Ok(self.recorded(name, 0.0)),
        }
    }

    fn in_list(&mut self, list: ListId) -> Result<f64> {
        let list = self.file.program.list(list);
        let hole = self.cards.holdem_hole(&list.name)?;
        Ok(self.recorded(&list.name, list.cells.contains(hole).into()))
    }

    fn chance(
        &mut self,
        of: ChanceOf,
        against: Option<ListId>,
        variable: VariableId,
    ) -> Result<f64> {
        let is_set_by_user = self.values.peek(variable).is_some();
        if is_set_by_user {
            return self.variable(variable);
        }

        let name = self.name_of(variable);
        let hole = self.cards.holdem_hole(name)?;
        // The engine has the board already, but there must be just one.
        self.cards.board(name)?;
        let opposition = match against {
            Some(list) => Opposition::List(&self.file.program.list(list).hands),
            None => Opposition::Random(self.table.opponents()),
        };

        let WinAndTie { win, tie } = self.equities.chances(hole, opposition)?;
        let chance = match of {
            ChanceOf::Winning => win,
            ChanceOf::Tying => tie,
            ChanceOf::Losing => (1.0 - win - tie).max(0.0),
        };
        Ok(self.recorded(name, chance))
    }

    fn random_number(&mut self, randomness: Randomness) -> f64 {
        match randomness {
            Randomness::Percent => (100.0 * self.draw()).floor(),
            Randomness::Fraction => self.draw(),
            Randomness::Kept(variable) => {
                if let Some(kept) = self.values.peek(variable) {
                    return kept;
                }
                let fraction = self.draw();
                self.values.store(variable, fraction);
                fraction
            }
        }
    }

    fn draw(&mut self) -> f64 {
        let fraction = self.random.fraction(self.draws);
        self.draws += 1;
        fraction
    }
}
