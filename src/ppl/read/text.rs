//! Reading a whole file, or one expression.
//!
//! A function may use a name that is defined further down, so a file is read in two passes. The
//! first gives every section its name and reads the lists. The second reads the functions.

use rustc_hash::FxHashSet;

use super::dialect::PplDialect;
use super::hand_list::read_list;
use super::parser::{BodyParser, FileContext, LineStarts};
use super::run_together::parted_words;
use super::sections::{FileSection, SectionKind, outline};
use crate::error::{Error, Result};
use crate::game::Street;
use crate::ppl::program::{
    Definition, EntryPoints, Formula, Function, FunctionId, LineWarning, ListId, Needs, Program,
    StartingHandList, Variables,
};
use crate::ppl::sources::Sources;
use crate::ppl::symbols::BEST_KICKER_OR_BETTER;
use crate::ppl::token::{Token, tokens, without_comments};

/// OpenHoldem takes a file for its other language if this function is not empty.
const OH_SCRIPT_CALL: &str = "f$call";
/// The functions through which that language decides.
const OH_SCRIPT_FUNCTIONS: [&str; 5] = [OH_SCRIPT_CALL, "f$rais", "f$alli", "f$betsize", "f$swag"];

/// The faults that reading could go on after, and the warnings.
#[derive(Default)]
pub struct Diagnostics {
    pub errors: Vec<Error>,
    pub warnings: Vec<LineWarning>,
}

/// The text of a section's body, with no comments.
struct SectionBody {
    text: String,
    /// Its first byte in the file.
    start: usize,
}

impl SectionBody {
    /// A body with a comment that is never closed adds an error, and counts as empty.
    fn of(section: &FileSection, source: &str, errors: &mut Vec<Error>) -> Self {
        let start = section.body.start;
        let text = match without_comments(&source[section.body.clone()], start) {
            Ok(text) => text,
            Err(error) => {
                errors.push(error);
                String::new()
            }
        };
        Self { text, start }
    }

    fn tokens(&self) -> Vec<Token<'_>> {
        tokens(&self.text, self.start)
    }
}

/// Reads as much of the files as it can, for hands of `hole_cards` cards.
/// It fails only on a fault that it cannot go on after.
pub fn read_files(
    sources: &Sources,
    hole_cards: usize,
    found: &mut Diagnostics,
) -> Result<Program> {
    let source = &sources.joined;
    let lines = LineStarts::of(source);
    let mut program = Program::default();

    let mut function_bodies = Vec::new();
    for bytes in sources.in_loading_order() {
        let outline = outline(source, bytes)?;
        let mut own_names = FxHashSet::default();
        for section in &outline.sections {
            let line = lines.line_at(section.header.start);
            let body = SectionBody::of(section, source, &mut found.errors);
            if section.name.eq_ignore_ascii_case(OH_SCRIPT_CALL) && !body.tokens().is_empty() {
                return Err(is_oh_script());
            }
            define(&mut program, section, &body, line, found);
            // To replace another file's definition is what a later file is for.
            if !own_names.insert(&section.name) {
                let message = format!(
                    "{} is defined again here, and this one counts",
                    section.name
                );
                found.warnings.push(LineWarning { line, message });
            }
            if section.kind == SectionKind::Function {
                function_bodies.push((body, outline.dialect));
            }
        }
    }

    let bodies: Vec<_> = function_bodies
        .iter()
        .map(|(body, dialect)| {
            let tokens = match dialect {
                PplDialect::Modern => body.tokens(),
                PplDialect::Old => parted_words(body.tokens(), &program.names),
            };
            (tokens, *dialect)
        })
        .collect();
    let mut words = bodies.iter().flat_map(|(tokens, _)| tokens);
    let mut file = FileContext {
        dialect: PplDialect::Modern,
        hole_cards,
        uses_best_kicker_or_better: words.any(|word| word.is(BEST_KICKER_OR_BETTER)),
        lines: &lines,
        names: &program.names,
        variables: &mut program.variables,
        warnings: &mut found.warnings,
    };
    for (function, (tokens, dialect)) in program.functions.iter_mut().zip(&bodies) {
        file.dialect = *dialect;
        let mut parser = BodyParser::new(&mut file, tokens);
        function.set_rules(parser.body(&mut found.errors));
        function.needs = parser.needs;
        function.calls = parser.calls;
    }

    program.entry_points = EntryPoints::find(&program.functions, &program.names);
    refuse_oh_script(&program)?;
    Ok(program)
}

/// Adds the section under its name: a list with its hands, or a function with no rules yet.
fn define(
    program: &mut Program,
    section: &FileSection,
    body: &SectionBody,
    line: usize,
    found: &mut Diagnostics,
) {
    let name = &section.name;
    let definition = match section.kind {
        SectionKind::Function => {
            let id = FunctionId(program.functions.len());
            let function = Function::new(name.clone(), line, section.header.clone());
            program.functions.push(function);
            Definition::Function(id)
        }
        SectionKind::List => {
            let id = ListId(program.lists.len());
            let list = read_list(&body.tokens(), &mut found.errors);
            if let Some(hand) = list.first_unmarked {
                let message = format!("{hand} in {name} counts both suited and offsuit");
                found.warnings.push(LineWarning { line, message });
            }
            program
                .lists
                .push(StartingHandList::new(name.clone(), line, list.cells));
            Definition::List(id)
        }
    };

    program.names.define(name, definition);
}

/// Such a file would load, and then fold every hand.
fn refuse_oh_script(program: &Program) -> Result<()> {
    let has_oh_script_function = OH_SCRIPT_FUNCTIONS
        .into_iter()
        .any(|name| program.names.find(name).is_some());
    let has_street_function = Street::WITH_BOARD
        .into_iter()
        .any(|street| !program.entry_points.of_street(street).is_empty());

    if has_oh_script_function && !has_street_function {
        return Err(is_oh_script());
    }
    Ok(())
}

fn is_oh_script() -> Error {
    Error::input(
        "this is OH-script, which decides through f$call and f$rais; OpenPPL uses f$preflop to f$river",
    )
}

/// An expression that has been read, but not checked.
pub struct LoneFormula {
    pub formula: Formula,
    /// The program's variables, and then the expression's own.
    pub variables: Variables,
    pub needs: Needs,
    pub warnings: Vec<LineWarning>,
}

/// Reads an expression that may use the names of a program, which has been checked.
pub fn read_expression(
    tokens: &[Token],
    program: &Program,
    hole_cards: usize,
) -> Result<LoneFormula> {
    let mut variables = program.variables.clone();
    let mut warnings = Vec::new();
    let mut file = FileContext {
        dialect: PplDialect::Modern,
        hole_cards,
        uses_best_kicker_or_better: false,
        lines: &LineStarts::one_line(),
        names: &program.names,
        variables: &mut variables,
        warnings: &mut warnings,
    };

    let mut parser = BodyParser::new(&mut file, tokens);
    let formula = parser.lone_formula()?;
    let mut needs = parser.needs;
    for called in parser.calls {
        needs.add(program.function(called).needs);
    }
    Ok(LoneFormula {
        formula,
        variables,
        needs,
        warnings,
    })
}
