//! Reading a whole file, or one expression.
//!
//! A function may use a name that is defined further down, so a file is read in two passes. The
//! first gives every section its name and reads the lists. The second reads the functions.

use rustc_hash::FxHashSet;

use super::dialect::{PplDialect, modern_name};
use super::hand_list::read_list;
use super::parser::{BodyParser, FileContext, LineStarts};
use super::sections::{FileSection, SectionKind, outline};
use super::words::{is_flag, is_memory};
use crate::error::{Error, Result};
use crate::game::Street;
use crate::ppl::program::{
    DefinedNames, Definition, EntryPoints, Formula, FunctionId, LineWarning, ListId, Needs,
    Program, RuleFunction, StartingHandList, Variables,
};
use crate::ppl::scenario::constant;
use crate::ppl::sources::RuleSources;
use crate::ppl::symbols::{BEST_KICKER_OR_BETTER, find_symbol, is_cards};
use crate::ppl::table::TableSymbol;
use crate::ppl::token::{RuleToken, RuleTokenKind, tokens, without_comments};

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

    fn tokens(&self) -> Vec<RuleToken<'_>> {
        tokens(&self.text, self.start)
    }
}

/// Reads as much of the files as it can, for hands of `hole_cards` cards.
/// It fails only on a fault that it cannot go on after.
pub fn read_files(
    sources: &RuleSources,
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
            if section.kind == SectionKind::RuleFunction {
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
        SectionKind::RuleFunction => {
            let id = FunctionId(program.functions.len());
            let function = RuleFunction::new(name.clone(), line, section.header.clone());
            program.functions.push(function);
            Definition::RuleFunction(id)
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
    tokens: &[RuleToken],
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

const KEYWORDS: [&str; 12] = [
    "when", "and", "or", "not", "force", "in", "hand", "board", "delay", "random", "raiseto",
    "raiseby",
];

/// A longer word is no slip of the space bar, and would be slow to cut.
const LONGEST_WORD: usize = 100;

/// The old dialect ignored blanks, so its files have words such as `betforce`.
///
/// A word that means nothing is cut into words that do, the longest first, and stays whole if there
/// is no way to. So `havetoppairorbets` is `havetoppair or bets`.
pub fn parted_words<'a>(written: Vec<RuleToken<'a>>, names: &DefinedNames) -> Vec<RuleToken<'a>> {
    let mut parted: Vec<RuleToken> = Vec::with_capacity(written.len());
    for token in written {
        let may_be_cards = matches!(parted[..], [.., cards, sign] if sign.is("=") && cards.is_any(&["hand", "board"]));
        let is_cards = may_be_cards && is_cards(token.text);
        let can_be_cut = !is_cards
            && token.kind == RuleTokenKind::Word
            && token.text.len() <= LONGEST_WORD
            && token.text.is_ascii();
        let is_whole = !can_be_cut
            || is_flag(token.text)
            || is_memory(token.text)
            || is_known(token.text, names);
        let pieces = if is_whole {
            None
        } else {
            pieces(token, may_be_cards, names)
        };
        parted.extend(pieces.unwrap_or_else(|| vec![token]));
    }
    parted
}

fn is_known(word: &str, names: &DefinedNames) -> bool {
    let name = modern_name(word);
    KEYWORDS
        .iter()
        .any(|keyword| word.eq_ignore_ascii_case(keyword))
        || word
            .bytes()
            .all(|byte| byte.is_ascii_digit() || byte == b'.')
        || constant(&name).is_some()
        || names.find(&name).is_some()
        || find_symbol(&name).is_some()
        || TableSymbol::called(&name).is_some()
}

fn pieces<'a>(
    word: RuleToken<'a>,
    may_be_cards: bool,
    names: &DefinedNames,
) -> Option<Vec<RuleToken<'a>>> {
    let text = word.text;
    // By byte, the end of the first piece of a way to cut the rest from there.
    let mut piece_ends: Vec<Option<usize>> = vec![None; text.len()];
    for start in (0..text.len()).rev() {
        let is_piece =
            |piece| is_known(piece, names) || (start == 0 && may_be_cards && is_cards(piece));
        piece_ends[start] = (start + 1..=text.len()).rfind(|&end| {
            (end == text.len() || piece_ends[end].is_some()) && is_piece(&text[start..end])
        });
    }

    let mut pieces = Vec::new();
    let mut start = 0;
    while start < text.len() {
        let end = piece_ends[start]?;
        pieces.extend(tokens(&text[start..end], word.start + start));
        start = end;
    }
    // Two values side by side make no sense, so such a word is a name that we do not know.
    pieces
        .iter()
        .any(|piece| piece.is_any(&KEYWORDS) || piece.number().is_some())
        .then_some(pieces)
}
