//! What in a rule file is probably not what its writer meant.

use super::cases::Cases;
use super::decisions::DecisionGroup;
use super::findings::RuleWarning;
use crate::cards::{CardSet, Rank};
use crate::game::Game;
use crate::holding::{ClassWord, Classifier, HandClass, RankSet, Texture};
use crate::ppl::{Interpreter, KnownCards, LineWarning, RuleFile, TableValues};
use crate::text;

/// Looking for a near name is slow, so only this many unknown names get one suggested.
const MAX_SUGGESTIONS: usize = 50;

/// Characters in a warning that quotes the file.
const LONGEST_WARNING: usize = 300;

/// In the order of the files. `groups` is given when it covers every hand.
pub fn all_warnings(
    cases: &Cases,
    interpreter: &mut Interpreter,
    groups: Option<&[DecisionGroup]>,
) -> Vec<RuleWarning> {
    let file = &cases.context.rules;
    let mut warnings = file.warnings.clone();
    warnings.extend(names_without_values(file, &cases.table.scenario.settings));
    warnings.extend(file.unused_names());

    let dead_rules = file.dead_rules(cases.context.game, cases.situation(KnownCards::default()));
    if let Some(groups) = groups {
        warnings.extend(rules_missed_here(cases, interpreter, groups, &dead_rules));
        warnings.extend(hole(cases, groups));
    }
    warnings.extend(dead_rules);
    warnings.sort();

    let placed = |warning: LineWarning| {
        let place = file.place_of(warning.line);
        RuleWarning {
            line: place.line,
            message: text::shortened(&warning.message, LONGEST_WARNING),
            file: place.file,
        }
    };
    warnings.into_iter().map(placed).collect()
}

fn names_without_values(file: &RuleFile, settings: &TableValues) -> Vec<LineWarning> {
    let undefined = file
        .unknown_names()
        .filter(|(name, _)| settings.get_unknown(name).is_none());
    let warning = |(index, (name, line))| {
        let mut message = RuleFile::about_unknown(name);
        if index < MAX_SUGGESTIONS {
            message += &file.suggestion(name);
        }
        LineWarning { line, message }
    };
    undefined.enumerate().map(warning).collect()
}

/// The rules that decide no hand here although some hands match them, and that may fire elsewhere.
fn rules_missed_here(
    cases: &Cases,
    interpreter: &mut Interpreter,
    groups: &[DecisionGroup],
    dead_rules: &[LineWarning],
) -> Vec<LineWarning> {
    // By line: it decides no hand, and has no warning yet.
    let mut is_suspect = vec![true; cases.context.rules.source().lines().count() + 1];
    let deciding = groups.iter().filter_map(|group| group.decision.line);
    for line in deciding.chain(dead_rules.iter().map(|dead| dead.line)) {
        is_suspect[line] = false;
    }
    let here = if cases.board.cards().is_empty() {
        "in this scenario"
    } else {
        "on this board"
    };

    let mut warnings = Vec::new();
    for group in groups {
        let Some(taker) = group.decision.line else {
            continue;
        };
        for &(hand, _) in &group.hands {
            if cases.context.is_cancelled() || cases.lead_up(hand, interpreter).is_err() {
                return warnings;
            }
            for line in cases
                .turn(hand, interpreter)
                .later_matches(taker, &is_suspect)
            {
                is_suspect[line] = false;
                let taker = cases.context.rules.place_of(taker).line;
                let message = format!(
                    "{here}, no hand reaches this rule: earlier rules take them all, as line {taker} takes {hand}"
                );
                warnings.push(LineWarning { line, message });
            }
        }
    }
    warnings
}

/// A warning if strong hands reach no rule.
fn hole(cases: &Cases, groups: &[DecisionGroup]) -> Option<LineWarning> {
    let (_, line) = cases
        .context
        .rules
        .deciding_function(cases.table.scenario.street())?;
    let undecided = groups.iter().find(|group| group.decision.line.is_none())?;

    let mut strong = undecided.hands.clone();
    strong.retain(|&(hand, _)| is_strong(hand, cases.board.cards(), cases.context.game));
    if strong.is_empty() {
        return None;
    }
    let action = undecided.decision.action.name();
    let hands = cases.range_text(strong).ok()?;
    Some(LineWarning {
        line,
        message: format!("strong hands reach no rule here, and so {action}: {hands}"),
    })
}

/// Two pair or better, or before the flop aces, and in hold'em also kings, queens and ace-king.
fn is_strong(hand: CardSet, board: CardSet, game: Game) -> bool {
    if !board.is_empty() {
        let classifier = Classifier {
            game,
            board,
            dead: CardSet::EMPTY,
        };
        return ClassWord::AtLeast(HandClass::TwoPair)
            .test(game)
            .admits(classifier.profile(hand));
    }
    let pairs = Texture::of(hand).paired_ranks();
    let is_premium =
        pairs.overlaps(RankSet::spelled("KQ")) || RankSet::of(hand) == RankSet::spelled("AK");
    pairs.contains(Rank::ACE) || (game.has_grid() && is_premium)
}
