//! The functions through which a file plays, and the symbols that it reads without naming them.

use super::function::RuleFunction;
use super::variable::{VariableId, Variables};
use super::whole::{BARE_RULES, DefinedNames, Definition, FunctionId};
use crate::game::Street;

const PRWIN_OPPONENTS: &str = "prwin_number_of_opponents";
const ALL_IN_RATIO: &str = "f$allin_on_betsize_balance_ratio";

#[derive(Default)]
pub struct EntryPoints {
    /// By street. The second is tried if no rule of the first matches.
    streets: [Vec<FunctionId>; Street::WITH_BOARD.len()],
    pub prwin_opponents: Option<FunctionId>,
    pub all_in_ratio: Option<FunctionId>,
}

impl EntryPoints {
    pub fn find(functions: &[RuleFunction], names: &DefinedNames) -> Self {
        let finder = EntryFinder { functions, names };
        Self {
            streets: Street::WITH_BOARD.map(|street| finder.of_street(street)),
            prwin_opponents: finder.called(&format!("f${PRWIN_OPPONENTS}")).or_else(|| {
                finder
                    .starts_before(PRWIN_OPPONENTS)
                    .next()
                    .map(|(_, function)| function)
            }),
            all_in_ratio: finder.called(ALL_IN_RATIO),
        }
    }

    pub fn of_street(&self, street: Street) -> &[FunctionId] {
        &self.streets[street as usize]
    }

    /// The street that this function decides.
    pub fn street_of(&self, function: FunctionId) -> Option<Street> {
        Street::WITH_BOARD
            .into_iter()
            .find(|&street| self.of_street(street).contains(&function))
    }

    pub fn all(&self) -> impl Iterator<Item = FunctionId> {
        let streets = self.streets.iter().flatten().copied();
        streets.chain(self.prwin_opponents).chain(self.all_in_ratio)
    }
}

struct EntryFinder<'a> {
    functions: &'a [RuleFunction],
    names: &'a DefinedNames,
}

impl EntryFinder<'_> {
    fn called(&self, name: &str) -> Option<FunctionId> {
        match self.names.find(name)? {
            Definition::RuleFunction(function) => Some(function),
            Definition::List(_) => None,
        }
    }

    /// Each function with rules whose name is `X_` and this ending, with its `X`. The last comes first.
    fn starts_before(&self, ending: &str) -> impl Iterator<Item = (String, FunctionId)> {
        let ending = format!("_{ending}");
        self.functions.iter().rev().filter_map(move |function| {
            let start = function
                .name
                .to_ascii_lowercase()
                .strip_suffix(&ending)?
                .to_owned();
            let current = self.called(&function.name)?;
            self.functions[current.0]
                .has_rules()
                .then_some((start, current))
        })
    }

    /// Rules with no header decide every street.
    fn by_usual_names(&self, street: Street) -> Vec<FunctionId> {
        let own = self
            .called(&format!("f${street}"))
            .or_else(|| self.called(BARE_RULES));
        own.into_iter()
            .chain(self.called(&format!("default{street}")))
            .collect()
    }

    fn of_street(&self, street: Street) -> Vec<FunctionId> {
        let usual = self.by_usual_names(street);
        if !usual.is_empty() {
            return usual;
        }

        let has_every_street = |(start, _): &(String, FunctionId)| {
            Street::WITH_BOARD
                .iter()
                .all(|street| self.called(&format!("{start}_{street}")).is_some())
        };
        // Beside a usual name, a lone `f$cbet_flop` is only a helper.
        let has_no_usual_name = Street::WITH_BOARD
            .iter()
            .all(|&other| self.by_usual_names(other).is_empty());
        let whole_bot = self.starts_before(street.name()).find(has_every_street);
        let lone = || {
            self.starts_before(street.name())
                .next()
                .filter(|_| has_no_usual_name)
        };
        Vec::from_iter(whole_bot.or_else(lone).map(|(_, function)| function))
    }
}

/// The variables that sizing an action and judging a draw may read.
#[derive(Clone, Copy)]
pub struct ImpliedSymbols {
    pub amount_to_call: VariableId,
    pub bet_size: VariableId,
    pub pot_size: VariableId,
    pub stack_size: VariableId,
    pub raises: VariableId,
    pub opponents: VariableId,
    pub opponent_is_all_in: VariableId,
}

impl ImpliedSymbols {
    pub fn add_to(variables: &mut Variables) -> Self {
        let mut add = |name| variables.intern_name(name, 0);
        Self {
            amount_to_call: add("AmountToCall"),
            bet_size: add("BetSize"),
            pot_size: add("PotSize"),
            stack_size: add("StackSize"),
            raises: add("Raises"),
            opponents: add("Opponents"),
            opponent_is_all_in: add("OpponentIsAllin"),
        }
    }
}
