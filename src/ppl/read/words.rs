//! What each word in a formula means.
//!
//! A word has the first of these meanings that fits: a test of cards, one of the file's own names,
//! a card symbol, a constant, a random number, a flag, memory, or a chance of winning. Any other
//! word is a variable for the scenario to supply, so it is never an error to read one.

use super::dialect::modern_name;
use super::hand_list::read_dollar_hand;
use super::parser::BodyParser;
use crate::error::{Error, Result};
use crate::ppl::program::{
    ChanceOf, Definition, Formula, MemoryChange, Needs, Randomness, VariableId, VariableKind,
};
use crate::ppl::scenario::constant;
use crate::ppl::symbols::{
    BEST_KICKER_OR_BETTER, CardSymbol, CardTest, FULL_HOUSE_PLACE, OLD_FULL_HOUSE_PLACE,
    TestedCards, find_symbol, is_cards,
};
use crate::ppl::table::table_symbol_names;
use crate::ppl::token::{RuleToken, RuleTokenKind, finite_number, has_prefix};

/// It differs from the native `nouts` by more than its case.
const LIBRARY_OUTS: &str = "NOuts";

/// Whether the name is one of the user's flags.
pub fn is_flag(name: &str) -> bool {
    has_prefix(name, "user") && !name.eq_ignore_ascii_case("userchair")
}

pub fn is_memory(name: &str) -> bool {
    has_prefix(name, "me_")
}

impl BodyParser<'_, '_> {
    /// The meaning of a word that was just taken. Some take the tokens after them too.
    pub fn word(&mut self, token: RuleToken) -> Result<Formula> {
        if let Some(test) = self.card_test(token)? {
            if let Some(message) = test.warning(self.file.hole_cards) {
                self.warn(self.line_of(token), message);
            }
            self.needs.add(Needs::of_test(test.tested));
            return Ok(Formula::Cards(Box::new(test)));
        }

        if self.is_old_dialect() {
            let name = self.old_name(token);
            self.name(&name, token)
        } else {
            self.name(token.text, token)
        }
    }

    /// `hand$AK`, `hand$AK Suited` or `hand = A K suited`, and the same for the board.
    fn card_test(&mut self, token: RuleToken) -> Result<Option<CardTest>> {
        let (lead, attached) = match token.text.split_once('$') {
            Some((lead, cards)) => (lead, Some(cards)),
            None => (token.text, None),
        };
        let Some(tested) = TestedCards::called(lead) else {
            return Ok(None);
        };

        let cards = match attached {
            Some(cards) => cards.to_owned() + &self.join_while(|next| next.is("suited")),
            None if self.eat("=") => self.join_while(|next| is_cards(next.text)),
            None => return Ok(None),
        };
        CardTest::read(tested, &cards).map(Some)
    }

    /// Takes tokens while they pass the test, and gives their texts with nothing between.
    fn join_while(&mut self, test: impl Fn(&RuleToken) -> bool) -> String {
        let mut joined = String::new();
        while let Some(token) = self.eat_if(&test) {
            joined.push_str(token.text);
        }
        joined
    }

    /// The old dialect writes `In BigBlind` as two words.
    fn old_name(&mut self, token: RuleToken) -> String {
        let mut name = token.text.to_owned();
        if token.is("in")
            && let Some(second) = self.eat_if(|next| next.kind == RuleTokenKind::Word)
        {
            name.push_str(second.text);
        }
        modern_name(&name)
    }

    /// The meaning of a name that stands at this token.
    fn name(&mut self, name: &str, token: RuleToken) -> Result<Formula> {
        if let Some(definition) = self.own_definition(name) {
            match definition {
                Definition::RuleFunction(function) => self.calls.push(function),
                Definition::List(_) => self.needs.add(Needs::HAND),
            }
            return Ok(definition.into());
        }
        if name == LIBRARY_OUTS {
            return Err(Error::input(
                "flopwise does not have the library's NOuts; nouts counts the cards that make a better kind of hand",
            ));
        }
        if let Some(symbol) = find_symbol(name) {
            self.needs.add(Needs::of_symbol(symbol));
            return Ok(self.card_symbol(symbol));
        }
        if let Some(cells) = name.strip_prefix('$').and_then(read_dollar_hand) {
            self.needs.add(Needs::HAND);
            return Ok(Formula::InCells(Box::new((name.to_owned(), cells))));
        }

        // `Call` and `Bet` are actions, but in lower case they are amounts.
        let is_amount = matches!(name, "call" | "bet");
        if !is_amount && let Some(value) = constant(name) {
            return Ok(Formula::Number(value));
        }
        if let Some(randomness) = self.randomness(name, token) {
            return Ok(Formula::Random(randomness));
        }
        if is_flag(name) {
            let flag = self.variable(name, token, VariableKind::Flag);
            return Ok(Formula::Variable(flag));
        }
        if is_memory(name) {
            return self.memory(name, token);
        }
        if name.starts_with(|c: char| c.is_ascii_digit() || c == '.') {
            return Err(Error::input("this is not a number"));
        }
        if let Some(chance) = self.chance(name, token)? {
            return Ok(chance);
        }

        let line = self.line_of(token);
        Ok(Formula::Variable(
            self.file.variables.intern_name(name, line),
        ))
    }

    /// Case tells a file's own `NOuts` from OpenHoldem's `nouts`, but for the old dialect.
    fn own_definition(&self, name: &str) -> Option<Definition> {
        let is_native = !self.is_old_dialect()
            && !name.contains(char::is_uppercase)
            && (find_symbol(name).is_some_and(|symbol| symbol.name == name)
                || table_symbol_names().any(|native| native == name));
        if is_native {
            self.file.names.find_exact(name)
        } else {
            self.file.names.find(name)
        }
    }

    /// A few symbols mean something else in some files.
    fn card_symbol(&self, symbol: &'static CardSymbol) -> Formula {
        if symbol.name == FULL_HOUSE_PLACE && self.is_old_dialect() {
            return Formula::Symbol(&OLD_FULL_HOUSE_PLACE);
        }
        let is_widened =
            self.file.uses_best_kicker_or_better && symbol.name.ends_with("BestKickerOrBetter");
        match find_symbol(BEST_KICKER_OR_BETTER) {
            Some(best) if is_widened => {
                Formula::Any(vec![Formula::Symbol(symbol), Formula::Symbol(best)])
            }
            _ => Formula::Symbol(symbol),
        }
    }

    fn variable(&mut self, name: &str, token: RuleToken, kind: VariableKind) -> VariableId {
        let line = self.line_of(token);
        self.file.variables.intern(name, line, || kind)
    }

    fn randomness(&mut self, name: &str, token: RuleToken) -> Option<Randomness> {
        let is = |word: &str| name.eq_ignore_ascii_case(word);
        if name == "random" {
            Some(Randomness::Fraction)
        } else if is("Random") {
            Some(Randomness::Percent)
        } else if is("randomhand") || is("randomround") {
            let kept = self.variable(name, token, VariableKind::Computed);
            Some(Randomness::Kept(kept))
        } else {
            None
        }
    }

    /// `prwin`, `prtie` or `prlos`, alone or as in `vs$listX$prwin`.
    fn chance(&mut self, name: &str, token: RuleToken) -> Result<Option<Formula>> {
        const VERSUS: &str = "vs$";

        let (opposition, outcome) = name.rsplit_once('$').unwrap_or(("", name));
        let Some(of) = chance_called(outcome) else {
            return Ok(None);
        };

        let against = if opposition.is_empty() {
            None
        } else if has_prefix(opposition, VERSUS) {
            let list_name = &opposition[VERSUS.len()..];
            match self.file.names.find_list(list_name) {
                Some(list) => Some(list),
                None if has_prefix(list_name, "list") => return Err(no_such_list(list_name)),
                None => return Ok(None),
            }
        } else {
            return Ok(None);
        };

        self.needs.add(Needs::EQUITY);
        let variable = self.variable(name, token, VariableKind::Computed);
        Ok(Some(Formula::Chance {
            of,
            against,
            variable,
        }))
    }

    /// `me_re_X` recalls the cell X, and `me_inc_X` adds one to it. `me_st_X_v` stores v there,
    /// and `me_add_X_v` and `me_sub_X_v` change it by v.
    fn memory(&mut self, name: &str, token: RuleToken) -> Result<Formula> {
        // The value is the last part, and may have underscores of its own.
        let mut parts = name.splitn(4, '_').skip(1);
        let verb = parts.next().unwrap_or_default().to_ascii_lowercase();
        let Some(cell) = parts.next().filter(|cell| !cell.is_empty()) else {
            return Err(malformed_memory());
        };
        let cell = self.variable(&format!("me_re_{cell}"), token, VariableKind::Memory);

        let (change, value) = match (verb.as_str(), parts.next()) {
            ("re", None) => return Ok(Formula::Variable(cell)),
            ("inc", None) => (MemoryChange::Add, Formula::Number(1.0)),
            ("st", Some(text)) => (MemoryChange::Store, self.memory_value(text, token)?),
            ("add", Some(text)) => (MemoryChange::Add, self.memory_value(text, token)?),
            ("sub", Some(text)) => (MemoryChange::Subtract, self.memory_value(text, token)?),
            _ => return Err(malformed_memory()),
        };
        Ok(Formula::Assign(cell, change, Box::new(value)))
    }

    /// A name, or a number with an underscore for its point: `2_5` is 2.5.
    fn memory_value(&mut self, text: &str, token: RuleToken) -> Result<Formula> {
        if text.is_empty() {
            return Err(malformed_memory());
        }
        match finite_number(&text.replacen('_', ".", 1)) {
            Some(number) => Ok(Formula::Number(number)),
            None => self.nested(|parser| parser.name(text, token)),
        }
    }
}

fn chance_called(name: &str) -> Option<ChanceOf> {
    match name.to_ascii_lowercase().as_str() {
        "prwin" => Some(ChanceOf::Winning),
        "prtie" => Some(ChanceOf::Tying),
        "prlos" => Some(ChanceOf::Losing),
        "prwinnow" => Some(ChanceOf::Leading),
        "handrank169" => Some(ChanceOf::Place),
        "handrank1326" => Some(ChanceOf::HandsDownTo { times: 1 }),
        "handrank2652" => Some(ChanceOf::HandsDownTo { times: 2 }),
        _ => None,
    }
}

fn no_such_list(name: &str) -> Error {
    let name = name.to_ascii_lowercase();
    Error::input(format!("there is no hand list called {name}"))
}

fn malformed_memory() -> Error {
    Error::input("memory is written me_st_X_v, me_add_X_v, me_sub_X_v, me_inc_X or me_re_X")
}
