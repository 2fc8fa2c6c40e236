//! A rule file that has been read and checked, and what can be asked of it without running it.

use std::sync::{Arc, LazyLock};

use super::program::{
    Definition, Formula, FunctionId, ImpliedSymbols, LineWarning, ListId, Needs, Program, Rule,
    RuleFunction, VariableKind,
};
use super::read::{Diagnostics, read_files};
use super::sources::{LinePlace, RuleSources, RuleText};
use super::symbols::{list_number, seems_about_cards, symbol_names};
use super::table::{TableSymbol, table_symbol_names};
use super::token::has_prefix;
use crate::error::{Error, Result};
use crate::game::Street;
use crate::{limits, text};

/// The faults that one error carries.
const MAX_ERRORS: usize = 10;
/// Characters of a rule that a trace repeats.
const QUOTED_RULE: usize = 200;

/// Its lines are numbered through all the files that were loaded, until [`Self::place_of`] is asked.
pub struct RuleFile {
    sources: RuleSources,
    pub(super) program: Program,
    pub(super) implied: ImpliedSymbols,
    /// In the order of the file.
    pub warnings: Vec<LineWarning>,
}

/// One with no text.
impl Default for RuleFile {
    fn default() -> Self {
        Self::of(RuleSources::default(), Program::default(), Vec::new())
    }
}

impl RuleFile {
    /// The one file with no text, which stands in wherever none is named.
    pub fn empty() -> Arc<Self> {
        static EMPTY: LazyLock<Arc<RuleFile>> = LazyLock::new(Arc::default);
        Arc::clone(&EMPTY)
    }
}

/// A function or a list, as it is shown to users.
#[derive(Clone, Copy, Debug)]
pub struct NamedDefinition<'a> {
    pub name: &'a str,
    /// The line of its header.
    pub line: usize,
    pub needs: Needs,
    pub definition: Definition,
}

impl RuleFile {
    /// Reads a file for hands of `hole_cards` cards, after the further ones, whose definitions it may
    /// replace. An error carries the first few faults.
    pub fn load(main: RuleText, further: Vec<RuleText>, hole_cards: usize) -> Result<Self> {
        let sources = RuleSources::new(main, further);
        let mut found = Diagnostics::default();
        let read = read_files(&sources, hole_cards, &mut found).and_then(|mut program| {
            check_calls(&mut program)?;
            Ok(program)
        });
        let program = read.unwrap_or_else(|error| {
            found.errors.push(error);
            Program::default()
        });

        found
            .errors
            .sort_by_key(|error| error.span().map(|span| span.start));
        let first_errors = found.errors.into_iter().take(MAX_ERRORS);
        Error::gather(first_errors.map(|error| sources.placed(error)).collect())?;

        found.warnings.sort();
        Ok(Self::of(sources, program, found.warnings))
    }

    fn of(sources: RuleSources, mut program: Program, warnings: Vec<LineWarning>) -> Self {
        let implied = ImpliedSymbols::add_to(&mut program.variables);
        Self {
            sources,
            program,
            implied,
            warnings,
        }
    }

    /// Places an error at a rule, unless a function that the rule called has placed it already.
    pub(super) fn at_rule(&self, rule: &Rule, error: Error) -> Error {
        self.sources.placed(error.or_at(rule.span.clone()))
    }

    pub fn source(&self) -> &str {
        &self.sources.joined
    }

    pub fn place_of(&self, line: usize) -> LinePlace {
        self.sources.place_of(line)
    }

    /// The text of the street's rule on this line.
    pub fn deciding_rule_at(&self, line: usize, street: Street) -> String {
        let on_line = |&function| {
            let rules = self.program.function(function).rules();
            let last = rules
                .partition_point(|rule| rule.line <= line)
                .checked_sub(1)?;
            Some(&rules[last]).filter(|rule| rule.line == line)
        };
        let rule = self
            .program
            .entry_points
            .of_street(street)
            .iter()
            .find_map(on_line);
        rule.map(|rule| self.text_of(rule)).unwrap_or_default()
    }

    /// The rule on one line, cut short if it is long.
    pub(super) fn text_of(&self, rule: &Rule) -> String {
        // A word and its blank are two characters at least, so more words would not be shown.
        let words: Vec<&str> = self.source()[rule.span.clone()]
            .split_whitespace()
            .take(QUOTED_RULE / 2)
            .collect();
        text::shortened(&words.join(" "), QUOTED_RULE)
    }

    /// Whether it has no text, as when no file was named.
    pub fn is_empty(&self) -> bool {
        self.source().is_empty()
    }

    /// Whether this street has any rule.
    pub fn decides(&self, street: Street) -> bool {
        self.deciding_function(street).is_some()
    }

    /// The name and the line of the first function with rules for this street.
    pub fn deciding_function(&self, street: Street) -> Option<(&str, usize)> {
        let entries = self.program.entry_points.of_street(street).iter();
        let mut functions = entries.map(|&function| self.program.function(function));
        let function = functions.find(|function| function.has_rules())?;
        Some((&function.name, function.line))
    }

    /// Whether one turn of a hand can change what it does at a later one.
    pub fn has_variables(&self) -> bool {
        let mut variables = self.program.variables.all().iter();
        variables.any(|variable| {
            !matches!(
                variable.kind,
                VariableKind::Table(_) | VariableKind::Unknown
            )
        })
    }

    /// Whether one hand of a match can change how it plays a later one.
    pub fn has_memory(&self) -> bool {
        let mut variables = self.program.variables.all().iter();
        variables.any(|variable| matches!(variable.kind, VariableKind::Memory))
    }

    /// The functions that decide no street, and the lists, in the order of the file.
    pub fn named_definitions(&self) -> Vec<NamedDefinition<'_>> {
        let mut all = Vec::new();
        for (index, function) in self.program.functions.iter().enumerate() {
            all.push(NamedDefinition {
                name: &function.name,
                line: function.line,
                needs: function.needs,
                definition: Definition::RuleFunction(FunctionId(index)),
            });
        }
        for (index, list) in self.program.lists.iter().enumerate() {
            all.push(NamedDefinition {
                name: &list.name,
                line: list.line,
                needs: Needs::HAND,
                definition: Definition::List(ListId(index)),
            });
        }

        let decides_street = |definition| match definition {
            Definition::RuleFunction(function) => {
                self.program.entry_points.street_of(function).is_some()
            }
            Definition::List(_) => false,
        };
        all.retain(|named| {
            let is_replaced = self.program.names.find(named.name) != Some(named.definition);
            !is_replaced && !decides_street(named.definition)
        });
        all.sort_by_key(|named| named.line);
        all
    }

    /// The names that have no value unless a scenario sets one, each with its first line.
    pub fn unknown_names(&self) -> impl Iterator<Item = (&str, usize)> {
        let variables = self.program.variables.all().iter();
        variables
            .filter(|variable| variable.is_unknown())
            .map(|variable| (variable.name.as_str(), variable.line))
    }

    /// The names of the variables that this street's rules can come to.
    pub(super) fn variables_on(&self, street: Street) -> Vec<&str> {
        let entry_points = &self.program.entry_points;
        let functions = entry_points.of_street(street).iter().copied();
        let functions = functions
            .chain(entry_points.prwin_opponents)
            .chain(entry_points.all_in_ratio);

        let mut names = Vec::new();
        for formula in self.program.reachable_in(functions) {
            if let Formula::Variable(variable) | Formula::VariableWithNumber(variable, ..) = formula
            {
                names.push(self.program.variables[*variable].name.as_str());
            }
        }
        names
    }

    /// Whether setting this name, which may end in a wildcard, could change anything.
    pub fn reads(&self, name: &str) -> bool {
        let variables = &self.program.variables;
        match name.strip_suffix('*') {
            Some(start) => self
                .unknown_names()
                .any(|(unknown, _)| has_prefix(unknown, start)),
            None => variables.find(name).is_some() || TableSymbol::called(name).is_some(),
        }
    }

    /// What to say of a name that has no value.
    pub fn about_unknown(name: &str) -> String {
        if let Some(number) = list_number(name) {
            format!("there is no list {number}")
        } else if seems_about_cards(name) {
            format!("{name} seems to depend on the cards, and flopwise has no such symbol")
        } else {
            format!("{name} needs a value from the scenario")
        }
    }

    /// The end of a message that offers the known name nearest to this one, or nothing.
    pub fn suggestion(&self, name: &str) -> String {
        let mut known: Vec<&str> = symbol_names().chain(table_symbol_names()).collect();
        known.extend(self.program.names.iter());

        match text::nearest(name, known) {
            Some(near) => format!("; did you mean {near}?"),
            None => String::new(),
        }
    }
}

/// Characters of a circle of calls that the error repeats.
const QUOTED: usize = 200;

/// Checks the calls, and completes the needs of every function.
/// An error is at the header of the first function that leads to the fault.
///
/// The check walks depth first from each function through those that it calls, and keeps the path
/// that led there. Meeting a function that is on the path is a circle. A function's *height* is the
/// number of functions in its longest chain of calls, and is worked out only once. If `f$a` calls
/// `f$b` and `f$c`, and `f$b` calls `f$c`, then the heights are 3, 2 and 1.
///
/// On the way back, each function takes on the needs of those that it calls. So if `f$c` looks at
/// the board, all three do.
pub fn check_calls(program: &mut Program) -> Result<()> {
    let function_count = program.functions.len();
    let mut walk = CallWalk {
        functions: &mut program.functions,
        path: Vec::new(),
        heights: vec![None; function_count],
    };

    for index in 0..function_count {
        if let Err(error) = walk.height(FunctionId(index)) {
            return Err(error.or_at(walk.functions[index].header.clone()));
        }
    }
    Ok(())
}

struct CallWalk<'a> {
    functions: &'a mut [RuleFunction],
    /// The callers that led to the function at hand.
    path: Vec<FunctionId>,
    /// By function, once it is known.
    heights: Vec<Option<usize>>,
}

impl CallWalk<'_> {
    fn height(&mut self, function: FunctionId) -> Result<usize> {
        if let Some(height) = self.heights[function.0] {
            return Ok(height);
        }
        if let Some(start) = self.path.iter().position(|&caller| caller == function) {
            return Err(self.circle_from(start));
        }
        // This bounds the walk's own recursion, before any height is known.
        if self.path.len() >= limits::NESTING {
            return Err(too_deep());
        }

        self.path.push(function);
        let mut height = 1;
        for called in self.functions[function.0].calls.clone() {
            height = height.max(1 + self.height(called)?);
            let needs = self.functions[called.0].needs;
            self.functions[function.0].needs.add(needs);
        }
        self.path.pop();

        if height > limits::NESTING {
            return Err(too_deep());
        }
        self.heights[function.0] = Some(height);
        Ok(height)
    }

    /// The error for a path whose last function calls the one at `start`.
    fn circle_from(&self, start: usize) -> Error {
        let mut names: Vec<&str> = self.path[start..]
            .iter()
            .map(|caller| self.functions[caller.0].name.as_str())
            .collect();
        names.push(names[0]);

        let circle = text::shortened(&names.join(" calls "), QUOTED);
        Error::input(format!("a function may not call itself: {circle}"))
    }
}

fn too_deep() -> Error {
    Error::input(format!(
        "functions call each other more than {} deep from here",
        limits::NESTING
    ))
}
