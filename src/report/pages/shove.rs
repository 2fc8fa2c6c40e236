//! The page of `shove`: each seat's first-in range and its calls, or one decision as a grid.

use crate::engine::Z95;
use crate::game::Game;
use crate::questions::shove::{Shove, ShoveDecision, ShoveHand, ShoveSeat};
use crate::report::figures::{chips, count, rough_percent, signed_chips};
use crate::report::sheet::{Block, Column, Sheet};
use crate::text::{counted, grouped};

pub fn page(shove: &Shove) -> Vec<Block> {
    let mut blocks = vec![
        Block::text(table_line(shove)),
        Block::Sheet(seat_sheet(shove)),
        Block::gap(),
    ];
    match shove
        .decision
        .as_ref()
        .map(|name| (name, shove.named(name)))
    {
        Some((_, Some(decision))) => {
            blocks.extend([
                Block::text(decision_line(decision)),
                Block::text(&decision.text),
                Block::Sheet(grid(shove, decision)),
            ]);
            let unit = if shove.prizes.is_empty() {
                "chips"
            } else {
                "prize money"
            };
            blocks.push(Block::text(format!(
                "Each hand's gain over folding, in {unit}. * goes all in, and ~ does at times."
            )));
        }
        Some((name, None)) => blocks.push(Block::text(format!(
            "{name} comes up less than once in a million hands."
        ))),
        None => blocks.push(Block::Sheet(range_sheet(shove))),
    }
    blocks.push(Block::text(shove_line(shove)));
    blocks
}

fn table_line(shove: &Shove) -> String {
    let mut parts = vec![format!(
        "All in or fold; blinds {}/{}",
        count(shove.blinds[0]),
        count(shove.blinds[1])
    )];
    parts.extend((shove.ante > 0.0).then(|| format!("ante {}", count(shove.ante))));
    parts.extend((shove.bb_ante > 0.0).then(|| format!("big blind ante {}", count(shove.bb_ante))));
    parts.extend(
        (shove.field > 0)
            .then(|| format!("{} at other tables", counted(shove.field as u64, "player"))),
    );
    parts.push(match shove.prizes.len() {
        0 => "values in chips".to_owned(),
        prizes => format!("values by ICM for {}", counted(prizes as u64, "prize")),
    });
    parts.join(", ")
}

fn seat_sheet(shove: &Shove) -> Sheet {
    let unit = shove.big_blind_value;
    let row = |seat: &ShoveSeat| {
        vec![
            seat.seat.clone(),
            count(seat.stack),
            chips(seat.value, unit),
            if seat.std_error > 0.0 {
                format!("+/-{}", chips(Z95 * seat.std_error, unit))
            } else {
                String::new()
            },
            signed_chips(Some(seat.value - seat.value_before), unit),
            chips(seat.regret, unit / 10.0),
            if seat.posted_all_in {
                "all in by posting"
            } else {
                ""
            }
            .to_owned(),
        ]
    };
    let mut columns = vec![Column::left("Seat")];
    columns.extend(["Stack", "Value", "", "This hand", "Regret"].map(Column::right));
    columns.push(Column::left(""));
    Sheet::new(columns, shove.seats.iter().map(row)).without_empty_columns()
}

/// The first-in ranges, and then the calls against each single shover.
fn range_sheet(shove: &Shove) -> Sheet {
    let shovers = |decision: &ShoveDecision| -> Vec<usize> {
        decision
            .after
            .iter()
            .copied()
            .filter(|player| !shove.seats[player - 1].posted_all_in)
            .collect()
    };
    let mut shown: Vec<&ShoveDecision> = shove
        .decisions
        .iter()
        .filter(|decision| shovers(decision).len() <= 1 || decision.locked)
        .collect();
    shown.sort_by_key(|decision| (shovers(decision).len(), shovers(decision)));
    let row = |decision: &ShoveDecision| {
        let locked = if decision.locked { " (locked)" } else { "" };
        vec![
            format!("{}{locked}", decision.name),
            rough_percent(decision.width()),
            decision.text.clone(),
        ]
    };
    Sheet::new(
        vec![
            Column::left("Decision"),
            Column::right("Hands"),
            Column::left("All in with"),
        ],
        shown.into_iter().map(row),
    )
}

/// Such as `BB vs BTN calls with 23.4% of hands, and comes up in 1 hand of 5`.
pub fn decision_line(decision: &ShoveDecision) -> String {
    let verb = if decision.after.is_empty() {
        "shoves"
    } else {
        "calls"
    };
    let how_often = match decision.chance {
        0.0 => "only after a mistake".to_owned(),
        0.995.. => "in every hand".to_owned(),
        0.01.. => format!("in {:.0}% of hands", 100.0 * decision.chance),
        rare => format!("in 1 hand of {}", grouped(rare.recip().round() as u64)),
    };
    format!(
        "{} {verb} {}; it comes up {how_often}",
        decision.name,
        rough_percent(decision.width())
    )
}

/// A hand's gain, to about a hundredth of a big blind.
pub fn gain_text(hand: &ShoveHand, shove: &Shove) -> String {
    signed_chips(Some(hand.gain), 10.0 * shove.big_blind_value)
}

fn grid(shove: &Shove, decision: &ShoveDecision) -> Sheet {
    let cell = |hand: &ShoveHand| {
        let mark = match hand.play {
            0.0 => ' ',
            1.0 => '*',
            _ => '~',
        };
        format!("{}{mark}", gain_text(hand, shove))
    };
    Sheet::of_grid(Game::Holdem.deck(), |at| cell(&decision.hands[at.index()]))
}

/// How the answer was reached, and how far from perfect it is.
pub fn shove_line(shove: &Shove) -> String {
    let regret = format!(
        "Regret {:.4} bb after {}",
        shove.regret(),
        counted(shove.steps, "step")
    );
    match shove.seed {
        Some(seed) => format!("{regret}; sampled, seed {seed}"),
        None => format!("{regret}; exact equities"),
    }
}
