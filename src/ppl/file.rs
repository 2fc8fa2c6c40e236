//! Loading a rule file, and reading an expression that may use its names.

use super::expression::{Context, Parser};
use super::lex::{tokens, without_comments};
use super::program::{
    Definition, Expr, Function, FunctionId, InputKind, Inputs, List, ListId, Needs, Rule, Scope,
    Warning,
};
use super::sections::{self, BARE, Section};
use super::{Scenario, symbols};
use crate::cards::{CardSet, Rank, Suit, subsets};
use crate::error::{Error, Field, Result};
use crate::game::Street;
use crate::hands::HandSet;
use crate::{limits, text};

const MOST_ERRORS: usize = 10;

/// A parsed file. The default one is empty.
#[derive(Default)]
pub struct RuleFile {
    pub(super) path: String,
    pub(super) source: String,
    pub(super) functions: Vec<Function>,
    pub(super) lists: Vec<List>,
    pub(super) inputs: Inputs,
    scope: Scope,
    pub warnings: Vec<Warning>,
}

/// An expression from a range or a board field.
pub struct Expression {
    pub(super) expr: Expr,
    pub(super) inputs: Inputs,
    pub needs: Needs,
    pub warnings: Vec<String>,
}

impl RuleFile {
    /// Parses a whole file, for hands of `hole_cards` cards. An error carries the first few faults.
    pub fn load(path: &str, source: String, hole_cards: usize) -> Result<Self> {
        let mut file = Self {
            path: path.to_owned(),
            ..Self::default()
        };
        let mut errors = Vec::new();
        if let Err(error) = file.read(&source, hole_cards, &mut errors) {
            errors.push(error);
        }
        errors.sort_by_key(|error| error.span().map(|span| span.start));
        let placed = errors
            .into_iter()
            .take(MOST_ERRORS)
            .map(|error| error.in_text(Field::File(path.to_owned()), &source));
        Error::gather(placed.collect())?;
        file.warnings.sort();
        Ok(Self { source, ..file })
    }

    fn read(&mut self, source: &str, hole_cards: usize, errors: &mut Vec<Error>) -> Result<()> {
        let (sections, old_dialect) = sections::split(source)?;
        let lines: Vec<usize> = std::iter::once(0)
            .chain(source.match_indices('\n').map(|(at, _)| at + 1))
            .collect();
        let mut bodies = Vec::new();
        for section in &sections {
            let line = lines.partition_point(|&start| start <= section.header.start);
            let body = without_comments(&source[section.body.clone()], section.body.start)
                .map_err(|error| errors.push(error));
            let definition = if section.is_list {
                let list = read_list(
                    section,
                    &body.unwrap_or_default(),
                    line,
                    &mut self.warnings,
                    errors,
                );
                self.lists.push(list);
                Definition::List(ListId(self.lists.len() - 1))
            } else {
                bodies.push((section, body.unwrap_or_default()));
                self.functions.push(Function {
                    name: section.name.clone(),
                    line,
                    ..Function::default()
                });
                Definition::Function(FunctionId(self.functions.len() - 1))
            };
            if self.scope.define(&section.name, definition) {
                self.warnings.push(Warning {
                    line,
                    message: format!(
                        "{} is defined again here, and this one counts",
                        section.name
                    ),
                });
            }
        }
        let decides = |name: &str| self.scope.find(name).is_some();
        if ["f$call", "f$rais", "f$alli", "f$betsize", "f$swag"]
            .into_iter()
            .any(decides)
            && Street::ALL
                .iter()
                .all(|&street| self.street(street).is_none())
        {
            return Err(Error::input(
                "this is OH-script, which decides through f$call and f$rais; OpenPPL uses f$preflop to f$river",
            ));
        }
        let mut context = Context {
            scope: &self.scope,
            inputs: &mut self.inputs,
            warnings: &mut self.warnings,
            lines: &lines,
            old_dialect,
            hole_cards,
        };
        for (function, (section, body)) in self.functions.iter_mut().zip(&bodies) {
            let tokens = tokens(body, section.body.start);
            let mut parser = Parser::new(&mut context, &tokens);
            function.rules = parser.body(errors);
            function.needed_ranks = function.rules.iter().map(Rule::needed_ranks).collect();
            (function.calls, function.needs) = (parser.calls, parser.needs);
        }
        let mut heights = vec![None; self.functions.len()];
        (0..self.functions.len()).try_for_each(|index| {
            self.height(index, &mut Vec::new(), &mut heights)
                .map(drop)
                .map_err(|error| error.or_at(bodies[index].0.header.clone()))
        })
    }

    /// The length of a function's longest chain of calls. On the way, it takes on the needs of those it calls.
    fn height(
        &mut self,
        index: usize,
        callers: &mut Vec<usize>,
        known: &mut [Option<usize>],
    ) -> Result<usize> {
        let too_deep = || {
            Error::input(format!(
                "functions call each other more than {} deep from here",
                limits::NESTING
            ))
        };
        if let Some(height) = known[index] {
            return Ok(height);
        }
        if let Some(start) = callers.iter().position(|&caller| caller == index) {
            let cycle: Vec<&str> = callers[start..]
                .iter()
                .chain([&index])
                .map(|&step| self.functions[step].name.as_str())
                .collect();
            return Err(Error::input(format!(
                "a function may not call itself: {}",
                text::shortened(&cycle.join(" calls "), 200)
            )));
        }
        if callers.len() >= limits::NESTING {
            return Err(too_deep());
        }
        callers.push(index);
        let mut height = 1;
        for FunctionId(called) in self.functions[index].calls.clone() {
            height = height.max(1 + self.height(called, callers, known)?);
            let needs = self.functions[called].needs;
            self.functions[index].needs.add(needs);
        }
        callers.pop();
        known[index] = Some(height);
        if height > limits::NESTING {
            Err(too_deep())
        } else {
            Ok(height)
        }
    }

    /// The function that decides this street.
    pub fn street(&self, street: Street) -> Option<FunctionId> {
        match self
            .scope
            .find(&format!("f${street}"))
            .or(self.scope.find(BARE))?
        {
            Definition::Function(function) => Some(function),
            Definition::List(_) => None,
        }
    }

    /// Whether this street has any rule.
    pub fn decides(&self, street: Street) -> bool {
        self.street(street)
            .is_some_and(|function| !self.functions[function.0].rules.is_empty())
    }

    /// The functions that decide no street, and the lists: name, line and needs, in the order of the file.
    pub fn definitions(&self) -> Vec<(&str, usize, Needs, Definition)> {
        let streets = Street::ALL.map(|street| self.street(street).map(Definition::Function));
        let functions = self.functions.iter().zip(0..).map(|(own, id)| {
            (
                &own.name[..],
                own.line,
                own.needs,
                Definition::Function(FunctionId(id)),
            )
        });
        let of_hand = Needs {
            hand: true,
            ..Needs::default()
        };
        let lists = self.lists.iter().zip(0..).map(|(own, id)| {
            (
                &own.name[..],
                own.line,
                of_hand,
                Definition::List(ListId(id)),
            )
        });
        let mut all: Vec<_> = functions.chain(lists).collect();
        all.retain(|&(name, .., definition)| {
            self.scope.find(name) == Some(definition) && !streets.contains(&Some(definition))
        });
        all.sort_by_key(|definition| definition.1);
        all
    }

    /// The names that have no value unless a scenario sets one, with the line where each first stands.
    pub fn unknown_names(&self) -> impl Iterator<Item = (&str, usize)> {
        self.inputs
            .all
            .iter()
            .filter(|input| input.kind == InputKind::Unknown)
            .map(|input| (input.name.as_str(), input.line))
    }

    /// Whether setting this name could change anything.
    pub fn reads(&self, name: &str) -> bool {
        self.inputs.find(name).is_some() || Scenario::knows(name)
    }

    /// The known name that an unknown one may be a slip for.
    pub fn suggestion(&self, name: &str) -> String {
        let known = symbols::symbol_names()
            .chain(Scenario::names())
            .map(|name| -> &str { name })
            .chain(self.scope.names());
        text::nearest(name, known).map_or(String::new(), |near| format!("; did you mean {near}?"))
    }

    pub(super) fn text_of(&self, rule: &Rule) -> String {
        text::shortened(
            &self.source[rule.span.clone()]
                .split_whitespace()
                .take(100)
                .collect::<Vec<_>>()
                .join(" "),
            200,
        )
    }

    /// Whether an expression that starts with this word is OpenPPL.
    pub fn starts_expression(&self, word: &str) -> bool {
        let lead = word.split_once('$').map_or("", |(lead, _)| lead);
        let is_list = matches!(self.scope.find(word), Some(Definition::List(_)))
            || word
                .get(..4)
                .is_some_and(|lead| lead.eq_ignore_ascii_case("list"))
                && word.len() > 6;
        ["hand", "board", "f"]
            .iter()
            .any(|known| lead.eq_ignore_ascii_case(known))
            || is_list
            || symbols::find(word).is_some()
    }

    /// Reads an expression, in which every name must have a value.
    pub fn expression(&self, source: &str, hole_cards: usize) -> Result<Expression> {
        if source.len() > limits::RULE_FILE_BYTES {
            return Err(Error::input(format!(
                "an expression is at most {} MB long",
                limits::RULE_FILE_BYTES >> 20
            )));
        }
        let (clean, mut inputs, mut warnings) = (
            without_comments(source, 0)?,
            self.inputs.clone(),
            Vec::new(),
        );
        let mut context = Context {
            scope: &self.scope,
            inputs: &mut inputs,
            warnings: &mut warnings,
            lines: &[0],
            old_dialect: false,
            hole_cards,
        };
        let tokens = tokens(&clean, 0);
        let mut parser = Parser::new(&mut context, &tokens);
        let expr = parser.lone_expression()?;
        let mut needs = parser.needs;
        parser
            .calls
            .iter()
            .for_each(|called| needs.add(self.functions[called.0].needs));
        if let Some(unknown) = inputs.all[self.inputs.all.len()..]
            .iter()
            .find(|input| input.kind == InputKind::Unknown)
        {
            let name = unknown.name.as_str();
            let in_file = name.to_ascii_lowercase().starts_with("f$")
                || name.to_ascii_lowercase().starts_with("list");
            let hint = if in_file && self.source.is_empty() {
                "; it needs a rule file (--rules FILE)".to_owned()
            } else {
                self.suggestion(name)
            };
            let span = tokens
                .iter()
                .find(|token| token.text == name)
                .map_or(0..source.len(), |token| token.span());
            return Err(Error::at(
                span,
                format!("{} is not a known name{hint}", text::shortened(name, 40)),
            ));
        }
        Ok(Expression {
            expr,
            inputs,
            needs,
            warnings: warnings
                .into_iter()
                .take(20)
                .map(|warning| warning.message)
                .collect(),
        })
    }
}

/// The position of a two-card hand in [`List::cells`].
pub(super) fn list_cell(hand: CardSet) -> usize {
    let (high, low) = (
        hand.ranks().checked_ilog2().unwrap_or(0),
        hand.ranks().trailing_zeros().min(12),
    );
    let suited = Suit::ALL
        .iter()
        .any(|&suit| (hand - CardSet::of_suit(suit)).is_empty());
    (if suited {
        13 * high + low
    } else {
        13 * low + high
    }) as usize
}

fn read_list(
    section: &Section,
    body: &str,
    line: usize,
    warnings: &mut Vec<Warning>,
    errors: &mut Vec<Error>,
) -> List {
    let (mut cells, mut bare) = ([false; 169], None);
    for token in tokens(body, section.body.start)
        .into_iter()
        .filter(|token| token.text != ",")
    {
        let letters: Vec<char> = token
            .text
            .chars()
            .take(4)
            .map(|letter| letter.to_ascii_lowercase())
            .collect();
        let ranks = letters
            .first()
            .zip(letters.get(1))
            .and_then(|(&a, &b)| Rank::from_letter(a).zip(Rank::from_letter(b)));
        let (high, low) = ranks.map_or((0, 0), |(a, b)| (a.max(b).index(), a.min(b).index()));
        let (suited, offsuit) = match letters.get(2..).filter(|_| ranks.is_some()) {
            Some([]) => (true, true),
            Some(['s']) if high != low => (true, false),
            Some(['o']) if high != low => (false, true),
            _ => {
                errors.push(Error::at(
                    token.span(),
                    "a hand list holds hands such as AA, AKs and AKo, with no + or -",
                ));
                continue;
            }
        };
        bare = bare.or((suited && offsuit && high != low).then_some(token.text));
        cells[13 * high + low] |= suited;
        cells[13 * low + high] |= offsuit;
    }
    warnings.extend(bare.map(|hand| Warning {
        line,
        message: format!("{hand} in {} counts both suited and offsuit", section.name),
    }));
    let hands = subsets(CardSet::DECK, 2)
        .into_iter()
        .filter(|&hand| cells[list_cell(hand)])
        .map(|hand| (hand, 1.0));
    List {
        name: section.name.clone(),
        line,
        hands: HandSet::listed(2, hands),
        cells,
    }
}
