//! The values of formulas and functions, by walking their trees.

use super::decide::TriedRule;
use super::interpreter::{Situation, Turn};
use crate::error::{Error, Result};
use crate::holding::RankSet;
use crate::ppl::action::Intention;
use crate::ppl::expression::Expression;
use crate::ppl::program::{
    BinaryOperator, Conditional, Definition, Formula, FunctionId, ListId, MemoryChange, Randomness,
    Rule, RuleEffect, VariableId, VariableKind,
};
use crate::ppl::symbols::{CardSymbol, CardTest, TestedCards};

/// Levels of formulas and calls, all told, that the stack is sure to hold.
const MAX_DEPTH: usize = 600;

/// The value of a function, and the rule that gave it.
#[derive(Clone, Copy)]
pub(super) struct Returned<'a> {
    pub value: f64,
    pub rule: &'a Rule,
}

impl<'a> Turn<'a> {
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
            None => self.situation.cards.hole_ranks(),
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
        self.state.recorder.start();
        let value_if_held = self.try_rule(rule)?;
        trace.push(TriedRule {
            line: rule.line,
            text: self.file.text_of(rule),
            held: value_if_held.is_some(),
            reads: self.state.recorder.finish(),
        });
        Ok(value_if_held)
    }

    #[inline]
    pub(in crate::ppl) fn is_true(&mut self, formula: &Formula) -> Result<bool> {
        // Most rules fail on a test of the hand, so that takes a short cut.
        if let Formula::Cards(test) = formula
            && let Some(hole) = self.situation.cards.hole
            && test.tested == TestedCards::Hand
            && !self.state.recorder.is_recording()
        {
            return Ok(test.holds(hole));
        }
        let value = self.value(formula)?;
        // A street's function picks the hands that it plays, though the code for a fold is not zero.
        if let Formula::Call(function) = formula
            && self.own_situation(*function).is_some()
        {
            return Ok(!matches!(
                Intention::of(value),
                Some(Intention::CheckOrFold)
            ));
        }
        Ok(value != 0.0)
    }

    pub(super) fn value(&mut self, formula: &Formula) -> Result<f64> {
        if self.depth > MAX_DEPTH {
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
            Formula::InCells(written) => {
                let (name, cells) = &**written;
                let hole = self.situation.cards.holdem_hole(name)?;
                Ok(self.recorded(name, cells.contains(hole).into()))
            }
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
                Ok(self.raise_by(amount, *unit))
            }
        }
    }

    /// Passes a value on, and shows it under this name if a trace is being made.
    #[inline]
    pub(super) fn recorded(&mut self, name: &str, value: f64) -> f64 {
        self.state.recorder.record(name, value);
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

    pub(super) fn name_of(&self, variable: VariableId) -> &'a str {
        &self.variables[variable].name
    }

    pub(super) fn variable(&mut self, variable: VariableId) -> Result<f64> {
        let name = self.name_of(variable);
        match self.read(variable) {
            Some(value) => Ok(self.recorded(name, value)),
            None => Err(self.has_no_value(name)),
        }
    }

    /// A report lists every value that was read, so read one only once it is sure to matter.
    #[inline]
    pub(super) fn read(&mut self, variable: VariableId) -> Option<f64> {
        let Situation {
            table, is_as_set, ..
        } = self.situation;
        if is_as_set {
            self.state.values.note_read(variable);
        }
        let set = self.state.values.get(variable);
        match &self.variables[variable].kind {
            VariableKind::Table(symbol) if set.is_none() || !(is_as_set || symbol.is_open()) => {
                Some(symbol.value(table))
            }
            _ => set,
        }
    }

    /// The value of one of the table's own symbols.
    pub(super) fn table_value(&mut self, variable: VariableId) -> f64 {
        self.read(variable).unwrap_or_default()
    }

    fn assign(
        &mut self,
        variable: VariableId,
        change: MemoryChange,
        amount: &Formula,
    ) -> Result<f64> {
        let before = self.state.values.get(variable).unwrap_or(0.0);
        let amount = self.value(amount)?;
        let after = match change {
            MemoryChange::Store => amount,
            MemoryChange::Add => BinaryOperator::Plus.apply(before, amount)?,
            MemoryChange::Subtract => BinaryOperator::Minus.apply(before, amount)?,
        };

        self.state.values.store(variable, after);
        self.recorded(self.name_of(variable), after);
        // As in OpenHoldem, where bots add such terms to a sum for their effect alone.
        Ok(0.0)
    }

    /// A function in which no rule returns has the value 0.
    pub(super) fn call(&mut self, function: FunctionId) -> Result<f64> {
        let value = match self.state.cache.get(function) {
            Some(value) => value,
            None => {
                let returned = match self.own_situation(function) {
                    Some(situation) => self.run_in(situation, function)?,
                    None => self.run(function, None)?,
                };
                let value = returned.map_or(0.0, |returned| returned.value);
                self.state.cache.insert(function, value);
                value
            }
        };
        Ok(self.recorded(&self.file.program.function(function).name, value))
    }

    /// In an expression, `f$preflop` runs before the flop whatever the board is, and so on.
    fn own_situation(&self, function: FunctionId) -> Option<Situation<'a>> {
        if self.streets.is_empty() {
            return None;
        }
        let street = self.file.program.entry_points.street_of(function)?;
        self.streets
            .iter()
            .copied()
            .find(|own| own.table.street() == street)
    }

    fn run_in(
        &mut self,
        situation: Situation<'a>,
        function: FunctionId,
    ) -> Result<Option<Returned<'a>>> {
        let outer = (self.situation, self.streets, self.is_for_expression);
        (self.situation, self.streets, self.is_for_expression) = (situation, &[], false);

        // The functions that it calls may have other values there.
        self.state.cache.start_next_turn();
        let returned = self.run(function, None);
        self.state.cache.start_next_turn();

        (self.situation, self.streets, self.is_for_expression) = outer;
        returned
    }

    fn card_test(&mut self, test: &CardTest) -> Result<f64> {
        let passes = self.situation.cards.pass(test)?;
        Ok(self.recorded(&test.text, passes.into()))
    }

    fn symbol(&mut self, symbol: &CardSymbol) -> Result<f64> {
        let name = symbol.name;
        match self.situation.cards.seen_by(symbol)? {
            Some((hole, board)) => {
                let opponents = || self.table_value(self.file.implied.opponents) as usize;
                let value = symbol.meaning.value(hole, board, opponents);
                Ok(self.recorded(name, value))
            }
            None if self.is_for_expression => Err(Error::input(format!(
                "{name} needs a board; give at least a flop"
            ))),
            None => Ok(self.recorded(name, 0.0)),
        }
    }

    fn in_list(&mut self, list: ListId) -> Result<f64> {
        let list = self.file.program.list(list);
        let hole = self.situation.cards.holdem_hole(&list.name)?;
        Ok(self.recorded(&list.name, list.cells.contains(hole).into()))
    }

    fn random_number(&mut self, randomness: Randomness) -> f64 {
        match randomness {
            Randomness::Percent => (100.0 * self.draw()).floor(),
            Randomness::Fraction => self.draw(),
            Randomness::Kept(variable) => {
                if let Some(kept) = self.state.values.get(variable) {
                    return kept;
                }
                let fraction = self.draw();
                self.state.values.store(variable, fraction);
                fraction
            }
        }
    }

    fn draw(&mut self) -> f64 {
        let fraction = self.state.random.fraction(self.state.draws);
        self.state.draws += 1;
        fraction
    }
}
