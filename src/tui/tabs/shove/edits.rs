//! What the chart's keys change: the locks of the table, the spot, and a file of rules.

use super::LOCKS;
use super::turn::{name_of, solved};
use crate::engine::{Decision, Seats, starting_hands};
use crate::error::{Error, Result};
use crate::game::Game;
use crate::questions::shove::{SeatNames, Shove, ShoveDecision, locks_in, split_lock};
use crate::range::GridCell;
use crate::request::NO_HANDS;
use crate::spot::Range;
use crate::tui::action::AppAction;
use crate::tui::form::{Entry, SpotForm, TabForm, typed_path};
use crate::tui::tab::ViewId;
use crate::tui::task::{Document, IfExists, Task};

/// The range of a lock, if the lock is for this decision.
fn range_for<'a>(lock: &'a str, decision: Decision, shove: &Shove) -> Option<&'a str> {
    let (name, range) = split_lock(lock).ok()?;
    let named = SeatNames(shove.seats.len()).read_decision(name).ok()?;
    let choosers = |after: Seats| {
        Seats::from_iter(
            after
                .iter()
                .filter(|&seat| !shove.seats[seat].posted_all_in),
        )
    };
    (named.seat == decision.seat && choosers(named.after) == choosers(decision.after))
        .then_some(range.trim())
}

/// Gives the decision this range, or with none frees it.
pub fn with_lock(
    form: &TabForm,
    decision: Decision,
    range: Option<&str>,
    shove: &Shove,
) -> TabForm {
    let others =
        locks_in(form.text(LOCKS)).filter(|lock| range_for(lock, decision, shove).is_none());
    let own = range.map(|range| format!("{}={range}", name_of(decision, shove)));
    form.with(
        LOCKS,
        &Vec::from_iter(others.chain(own.as_deref())).join("; "),
    )
}

fn found(decision: Decision, shove: &Shove) -> Result<&ShoveDecision> {
    solved(decision, shove)
        .ok_or_else(|| Error::input(format!("{} has no range here", name_of(decision, shove))))
}

/// Locks the range as it is, with these cells put in, or taken out if the first of them was in.
pub fn paint(
    form: &TabForm,
    decision: Decision,
    cells: &[GridCell],
    shove: &Shove,
) -> Result<TabForm> {
    // The lock goes before the chart, which may not have caught up with the last key.
    let lock = locks_in(form.text(LOCKS)).find_map(|lock| range_for(lock, decision, shove));
    let plays: Vec<f64> = match lock.map(|text| (text, Range::parse(text, Game::Holdem))) {
        Some((NO_HANDS, _)) => starting_hands().map(|_| 0.0).collect(),
        Some((_, Ok(range))) => starting_hands()
            .map(|cell| range.weight_of(cell.combos()[0]))
            .collect(),
        _ => found(decision, shove)?
            .hands
            .iter()
            .map(|hand| hand.play)
            .collect(),
    };
    let was_in = plays[cells[0].index()] > 0.0;
    let is_taken_out = was_in && cells.len() == 1;
    let text = ShoveDecision::text_of(|hand| {
        if cells.iter().any(|cell| cell.index() == hand) {
            f64::from(!is_taken_out)
        } else {
            plays[hand]
        }
    });
    Ok(with_lock(
        form,
        decision,
        Some(if text.is_empty() { NO_HANDS } else { &text }),
        shove,
    ))
}

/// The spot in which this seat goes all in too. One who is first in is called by the big blind.
pub fn matchup(spot: &SpotForm, decision: Decision, shove: &Shove) -> Result<Vec<AppAction>> {
    let big_blind = shove.seats.len() - 1;
    let mut in_hand = decision.after.with(decision.seat);
    if in_hand.len() == 1 {
        in_hand = in_hand.with(big_blind);
    }
    let range_of = |seat: usize| match solved(
        Decision {
            seat,
            after: in_hand.before(seat),
        },
        shove,
    ) {
        Some(own) if own.width() == 0.0 => Err(Error::input(format!(
            "{} goes all in with no hand",
            own.name
        ))),
        Some(own) => Ok(ShoveDecision::text_of(|hand| own.hands[hand].play)),
        None if seat == big_blind && seat != decision.seat || shove.seats[seat].posted_all_in => {
            Ok("random".to_owned())
        }
        None => found(decision, shove).map(|_| "random".to_owned()),
    };

    let dead_money = shove
        .bb_ante
        .min(shove.seats[big_blind].stack - shove.seats[big_blind].posted);
    let all_in =
        |seat: usize| shove.seats[seat].stack - if seat == big_blind { dead_money } else { 0.0 };
    let folded = (0..=big_blind).filter(|&seat| !in_hand.contains(seat));
    let pot = dead_money + folded.map(|seat| shove.seats[seat].posted).sum::<f64>();

    let mut spot = spot.clone();
    spot.clear();
    spot.set(Entry::GAME, Game::Holdem.name());
    spot.set_ranges(in_hand.iter().map(range_of).collect::<Result<Vec<_>>>()?);
    spot.set_stacks(&Vec::from_iter(in_hand.iter().map(all_in)));
    spot.set(
        Entry::POT,
        &crate::betting::Chips::from_units(pot)
            .in_units()
            .to_string(),
    );
    let names: Vec<&str> = in_hand
        .iter()
        .map(|seat| shove.seats[seat].seat.as_str())
        .collect();
    Ok(vec![
        AppAction::SetSpot(spot),
        AppAction::Show(ViewId::Convergence),
        AppAction::Say(format!(
            "The players are {}; 9 goes back to the table",
            names.join(", ")
        )),
    ])
}

pub fn export(file: &str, shove: &Shove) -> Result<AppAction> {
    if file.is_empty() {
        return Err(Error::input("Type a file name"));
    }
    let text = shove.to_openppl();
    let document = Document::File {
        path: typed_path(file),
        content: Box::new(move || Ok(text.clone())),
    };
    Ok(AppAction::Start(Task::Save(document, IfExists::Ask)))
}
