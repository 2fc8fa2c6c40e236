//! What each of a file's own functions and lists holds for.

use super::cases::Cases;
use super::findings::DefinitionRow;
use crate::cards::{CardSet, subsets};
use crate::error::{ErrorKind, Result};
use crate::game::Street;
use crate::hands::Hand;
use crate::ppl::{BoardByStreet, Definition, Interpreter, KnownCards};
use crate::range::Subject;
use crate::spot::Notes;
use crate::text;

/// Each row takes a pass over all hands or all flops, so a huge file gets only this many.
const MAX_DEFINITIONS: usize = 300;

/// The most flops that a row gives as examples.
const EXAMPLE_FLOPS: usize = 4;

/// A row for each function that decides no street and for each list, in the order of the main file.
pub fn definition_rows(
    cases: &Cases,
    interpreter: &mut Interpreter,
    notes: &mut Notes,
) -> Result<Vec<DefinitionRow>> {
    let file = &cases.context.rules;
    let mut definitions = file.named_definitions();
    definitions.retain(|named| file.place_of(named.line).file.is_none());
    if definitions.len() > MAX_DEFINITIONS {
        notes.notice(format!(
            "only the first {MAX_DEFINITIONS} of the {} functions and lists are counted",
            definitions.len()
        ));
    }

    let mut rows = Vec::new();
    for named in definitions.into_iter().take(MAX_DEFINITIONS) {
        cases.context.fail_if_cancelled()?;
        let survey = DefinitionSurvey {
            cases,
            definition: named.definition,
            subject: if named.needs.board && !named.needs.hand {
                Subject::Board
            } else {
                Subject::Hand
            },
        };
        rows.push(survey.row(named.name, named.line, interpreter)?);
    }
    Ok(rows)
}

/// One definition, to be tried on all the hands, or on all flops if it looks only at the board.
struct DefinitionSurvey<'a> {
    cases: &'a Cases<'a>,
    definition: Definition,
    subject: Subject,
}

impl DefinitionSurvey<'_> {
    fn row(&self, name: &str, line: usize, interpreter: &mut Interpreter) -> Result<DefinitionRow> {
        let candidates = self.candidates();
        let (count, detail) = match self.matching(&candidates, interpreter) {
            Ok(matching) => (Some(matching.len() as u64), self.describe(&matching)?),
            // One definition that cannot be worked out in this scenario does not spoil the others.
            Err(error) if error.kind() == ErrorKind::Input => (None, error.message().to_owned()),
            Err(error) => return Err(error),
        };
        let over = match self.subject {
            Subject::Hand => "hands",
            Subject::Board => "flops",
        };
        Ok(DefinitionRow {
            name: text::printable(name),
            line,
            over: over.to_owned(),
            count,
            total: candidates.len() as u64,
            detail,
        })
    }

    fn candidates(&self) -> Vec<CardSet> {
        match self.subject {
            Subject::Hand => self.cases.hands.iter().map(|&(hand, _)| hand).collect(),
            Subject::Board => {
                let deck = self.cases.context.game.deck();
                subsets(deck.cards(), Street::Flop.board_cards())
            }
        }
    }

    /// The candidates that the definition holds for.
    fn matching(
        &self,
        candidates: &[CardSet],
        interpreter: &mut Interpreter,
    ) -> Result<Vec<CardSet>> {
        let mut matching = Vec::new();
        for &cards in candidates {
            let mut turn = match self.subject {
                Subject::Hand => self.cases.turn(cards, interpreter.start_again()),
                Subject::Board => {
                    let board = Some(BoardByStreet::of(&Hand::unordered(cards)));
                    interpreter
                        .start_again()
                        .turn(self.cases.situation(KnownCards { hole: None, board }))
                }
            };
            if turn.holds_for(self.definition)? {
                matching.push(cards);
            }
        }
        Ok(matching)
    }

    /// Hands as range text, or a few flops that are evenly spread over all that match.
    fn describe(&self, matching: &[CardSet]) -> Result<String> {
        match self.subject {
            Subject::Hand => {
                let whole_hands = matching.iter().map(|&hand| (hand, 1.0));
                self.cases.range_text(whole_hands)
            }
            Subject::Board => {
                let step = matching.len() / EXAMPLE_FLOPS + 1;
                let examples = matching.iter().rev().step_by(step);
                let examples: Vec<String> = examples.map(ToString::to_string).collect();
                Ok(examples.join(" "))
            }
        }
    }
}
