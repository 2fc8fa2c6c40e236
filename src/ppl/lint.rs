//! What can be told about a file without any scenario: unused names, and rules that never fire.
//!
//! A rule never fires if an earlier rule of its block always holds when it does. That is so when each
//! part of the earlier condition is a part of its own too, or is about the hole cards alone and holds
//! for all of its hands. `hand$AKSuited AND Raises = 1` never fires after `hand$AK`. Several earlier
//! rules may share its hands between them.

use super::program::{
    Definition, Formula, FunctionId, LineWarning, Rule, RuleEffect, RuleFunction, VariableKind,
};
use super::rule_file::RuleFile;
use super::run::{Interpreter, KnownCards, Situation};
use super::scenario::TableValues;
use super::symbols::TestedCards;
use super::token::has_prefix;
use crate::cards::{CardSet, subsets};
use crate::game::{Game, Street};

/// Each rule is compared with all before it, so only this many of a function are.
const MAX_RULES: usize = 500;

/// The starts of the names that OpenHoldem calls for its own ends, which mean nothing here.
const HOOKS: [&str; 15] = [
    "f$prefold",
    "f$delay",
    "f$sitin",
    "f$sitout",
    "f$leave",
    "f$close",
    "f$rebuy",
    "f$chat",
    "f$test",
    "f$ini_",
    "f$icm_",
    "f$prwin_",
    "f$betsize_",
    "f$betpot_",
    "f$shoot_",
];

/// A rule that returns, taken apart.
struct Conditions<'a> {
    line: usize,
    /// By hand, whether the parts that are about the hole cards alone hold.
    hands: Vec<bool>,
    other_parts: Vec<&'a Formula>,
}

impl RuleFile {
    /// The main file's lists and functions that no street comes to.
    pub fn unused_names(&self) -> Vec<LineWarning> {
        let program = &self.program;
        if !Street::WITH_BOARD
            .into_iter()
            .any(|street| self.decides(street))
        {
            return Vec::new();
        }
        let is_hook =
            |function: &RuleFunction| HOOKS.iter().any(|hook| has_prefix(&function.name, hook));
        let hooks = (0..program.functions.len())
            .map(FunctionId)
            .filter(|&id| is_hook(program.function(id)));
        let roots: Vec<FunctionId> = program.entry_points.all().chain(hooks).collect();

        let mut uses_function: Vec<bool> = program
            .functions
            .iter()
            .map(|function| !function.has_rules())
            .collect();
        let mut uses_list = vec![false; program.lists.len()];
        for root in &roots {
            uses_function[root.0] = true;
        }
        for formula in program.reachable_in(roots.into_iter()) {
            match *formula {
                Formula::Call(function) => uses_function[function.0] = true,
                Formula::InList(list)
                | Formula::Chance {
                    against: Some(list),
                    ..
                } => uses_list[list.0] = true,
                _ => {}
            }
        }

        let mut warnings = Vec::new();
        for named in self.named_definitions() {
            let is_used = match named.definition {
                Definition::RuleFunction(function) => uses_function[function.0],
                Definition::List(list) => uses_list[list.0],
            };
            if !is_used && self.place_of(named.line).file.is_none() {
                let message = format!("no street uses {}", named.name);
                warnings.push(LineWarning {
                    line: named.line,
                    message,
                });
            }
        }
        warnings
    }

    /// The rules of the situation's street that can never fire, whatever the board and the table are.
    pub fn dead_rules(&self, game: Game, situation: Situation) -> Vec<LineWarning> {
        // Other games have too many hands to try, so there a test of the hand is a part like any other.
        let hands = if game.has_grid() {
            subsets(game.deck().cards(), game.hole_cards())
        } else {
            Vec::new()
        };
        let settings = TableValues::default();
        let mut search = DeadRuleSearch {
            file: self,
            interpreter: Interpreter::new(self, None, &settings),
            situation,
            hands,
        };

        let functions = self
            .program
            .entry_points
            .of_street(situation.table.street())
            .iter();
        functions
            .flat_map(|&function| search.dead_among(self.program.function(function).rules()))
            .collect()
    }

    /// Whether every formula that this one can come to passes the test.
    fn all_reachable(&self, formula: &Formula, test: impl Fn(&Formula) -> bool) -> bool {
        self.program
            .reachable_from(vec![formula])
            .into_iter()
            .all(test)
    }
}

struct DeadRuleSearch<'a> {
    file: &'a RuleFile,
    interpreter: Interpreter<'a>,
    situation: Situation<'a>,
    hands: Vec<CardSet>,
}

impl<'a> DeadRuleSearch<'a> {
    fn dead_among(&mut self, rules: &'a [Rule]) -> Vec<LineWarning> {
        let mut warnings = Vec::new();
        let mut earlier: Vec<Conditions> = Vec::new();
        // The rules before the first block are tried ahead of those of every block.
        let mut before_blocks = None;
        let mut block_parts = Vec::new();

        for rule in rules.iter().take(MAX_RULES) {
            match rule.effect {
                RuleEffect::Set(_) => {}
                RuleEffect::OpenBlock { .. } => {
                    let shared_rules = *before_blocks.get_or_insert(earlier.len());
                    earlier.truncate(shared_rules);
                    block_parts = rule.condition.conjuncts();
                }
                RuleEffect::Return(_) => {
                    let own = self.conditions(rule);
                    if !rule.is_catch_all()
                        && let Some(earlier_line) =
                            self.shadowing_line(&own, &block_parts, &earlier)
                    {
                        let message = format!(
                            "this rule can never fire, since line {earlier_line} takes its hands first"
                        );
                        warnings.push(LineWarning {
                            line: rule.line,
                            message,
                        });
                    }
                    earlier.push(own);
                }
            }
        }
        warnings
    }

    fn conditions(&mut self, rule: &'a Rule) -> Conditions<'a> {
        let sees_only_hole = |formula: &Formula| match formula {
            Formula::Cards(test) => test.tested == TestedCards::Hand,
            Formula::Symbol(symbol) => !symbol.meaning.sees_board(),
            Formula::Variable(_) | Formula::VariableWithNumber(..) | Formula::Assign(..) => false,
            Formula::Chance { .. } | Formula::Random(_) | Formula::RaiseBy(..) => false,
            _ => true,
        };

        let mut own = Conditions {
            line: rule.line,
            hands: vec![true; self.hands.len().max(1)],
            other_parts: Vec::new(),
        };
        if rule.is_catch_all() {
            return own;
        }
        for part in rule.condition.conjuncts() {
            if self.hands.is_empty() || !self.file.all_reachable(part, sees_only_hole) {
                own.other_parts.push(part);
                continue;
            }
            for (holds, &hole) in own
                .hands
                .iter_mut()
                .zip(&self.hands)
                .filter(|(holds, _)| **holds)
            {
                let cards = KnownCards {
                    hole: Some(hole),
                    ..self.situation.cards
                };
                let mut turn = self.interpreter.turn(Situation {
                    cards,
                    ..self.situation
                });
                *holds = turn.is_true(part).unwrap_or(false);
            }
        }
        own
    }

    /// If earlier rules take all the hands of this one, the line of the first that takes any.
    fn shadowing_line(
        &self,
        own: &Conditions,
        block_parts: &[&Formula],
        earlier: &[Conditions],
    ) -> Option<usize> {
        // Such a part may be false for one rule and true for the next.
        let is_steady = |formula: &Formula| match formula {
            Formula::Random(_) | Formula::Assign(..) => false,
            Formula::Variable(variable) | Formula::VariableWithNumber(variable, ..) => !matches!(
                self.file.program.variables[*variable].kind,
                VariableKind::Flag | VariableKind::Memory
            ),
            _ => true,
        };
        let is_implied = |part: &&Formula| {
            (own.other_parts.contains(part) || block_parts.contains(part))
                && self.file.all_reachable(part, is_steady)
        };

        let mut left: Vec<usize> = (0..own.hands.len())
            .filter(|&hand| own.hands[hand])
            .collect();
        let mut first_taker = None;
        for rule in earlier
            .iter()
            .filter(|rule| rule.other_parts.iter().all(is_implied))
        {
            let before = left.len();
            left.retain(|&hand| !rule.hands[hand]);
            if left.len() < before {
                first_taker.get_or_insert(rule.line);
            }
        }
        first_taker.filter(|_| left.is_empty())
    }
}
