//! What in a rule file is probably not what its writer meant.

use super::cases::Cases;
use super::decisions::DecisionGroup;
use super::findings::RuleWarning;
use crate::ppl::{Interpreter, RuleFile, Scenario};
use crate::text;

/// Looking for a near name is slow, so only this many unknown names get one suggested.
const MOST_SUGGESTIONS: usize = 50;

/// Characters in a warning that quotes the file.
const LONGEST_WARNING: usize = 300;

/// The warnings from reading the file, and one for each name that neither it nor the scenario defines.
pub fn file_warnings(file: &RuleFile, scenario: &Scenario) -> Vec<RuleWarning> {
    let shortened = |line, message: &str| RuleWarning {
        line,
        message: text::shortened(message, LONGEST_WARNING),
    };
    let mut warnings: Vec<RuleWarning> = file
        .warnings
        .iter()
        .map(|warning| shortened(warning.line, &warning.message))
        .collect();

    let undefined = file
        .unknown_names()
        .filter(|(name, _)| scenario.value(name).is_none());
    for (index, (name, line)) in undefined.enumerate() {
        let mut message = format!("{name} needs a value from the scenario");
        if index < MOST_SUGGESTIONS {
            message += &file.suggestion(name);
        }
        warnings.push(shortened(line, &message));
    }
    warnings
}

/// The rules that decide no hand although some hands match them, because earlier rules take those.
///
/// That means something only when `groups` covers every hand.
pub fn shadowed_rules(
    cases: &Cases,
    interpreter: &mut Interpreter,
    groups: &[DecisionGroup],
) -> Vec<RuleWarning> {
    // By line: it decides no hand, and has no warning yet.
    let mut is_suspect = vec![true; interpreter.line_table_len()];
    for line in groups.iter().filter_map(|group| group.decision.line) {
        is_suspect[line] = false;
    }

    let mut warnings = Vec::new();
    for group in groups {
        let Some(taker) = group.decision.line else {
            continue;
        };
        for &(hand, _) in &group.hands {
            if cases.context.is_cancelled() {
                return warnings;
            }
            cases.deal(hand, interpreter);
            for line in interpreter.later_matches(taker, &is_suspect) {
                is_suspect[line] = false;
                let message = format!(
                    "no hand reaches this rule: earlier rules take them all, as line {taker} takes {hand}"
                );
                warnings.push(RuleWarning { line, message });
            }
        }
    }
    warnings
}
