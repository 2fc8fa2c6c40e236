//! The error for a name that has no value.

use indexmap::IndexSet;

use super::interpreter::Turn;
use crate::error::Error;
use crate::ppl::rule_file::RuleFile;
use crate::ppl::symbols::seems_about_cards;
use crate::ppl::token::has_prefix;
use crate::text;

/// The names that one error lists, and the characters of each.
const MOST_LISTED: usize = 60;
const QUOTED: usize = 60;

impl Turn<'_> {
    /// It lists every other value that this street may need, so that one more run is enough.
    #[cold]
    pub(super) fn has_no_value(&self, name: &str) -> Error {
        let suggestion = self.file.suggestion(name);
        if seems_about_cards(name) {
            return Error::input(RuleFile::about_unknown(name) + &suggestion);
        }

        let is_missing = |other: &&str| {
            let is_unknown = self
                .variables
                .find(other)
                .is_some_and(|id| self.variables[id].is_unknown());
            is_unknown && self.settings.get_unknown(other).is_none() && !seems_about_cards(other)
        };
        let mut missing = IndexSet::from([name]);
        missing.extend(
            self.file
                .variables_on(self.situation.table.street())
                .into_iter()
                .filter(is_missing),
        );

        let setting = |name: &&str| format!("{}=0", text::shortened(name, QUOTED));
        let listed: Vec<String> = missing.iter().take(MOST_LISTED).map(setting).collect();
        let mut message = format!(
            "{name} has no value; set one in the scenario, as in {}",
            listed.join(",")
        );
        if missing.len() > MOST_LISTED {
            message += &format!(" and {} more", missing.len() - MOST_LISTED);
        }
        if missing.iter().any(|name| has_prefix(name, "pt_")) {
            message += "; pt_*=0 sets all of PokerTracker's";
        }
        Error::input(message + &suggestion)
    }
}
