//! The page of `rollout`: a study's summary and hands, or the estimates of one typed hand.

use super::calibration::{Banding, calibration_plot, calibration_sheet};
use super::lines::NO_VALUE;
use crate::analysis::{Condition, Estimate, HandResult, HandRow, OneHand, Rollout};
use crate::report::block::Block;
use crate::report::figures::{estimate, exact_percent, margin, rough_percent};
use crate::report::sheet::{Column, Sheet};
use crate::text::{counted, grouped};

pub const WHY_OVERCONFIDENT: &str =
    "Random choices are overconfident because real opponents play their best two board cards.";

const SUMMARY_LEGEND: &str =
    "Noise is the 95% interval of Expect - Won. Stay and Fold are those hands' win rates.";

pub fn page(rollout: &Rollout) -> Vec<Block> {
    let Some(hand) = &rollout.hand else {
        return study_page(rollout);
    };
    let mut blocks = one_hand_page(hand, rollout.players);
    blocks.push(Block::text(format!("Monte Carlo, seed {}", rollout.seed)));
    blocks
}

/// The summary comes last, where it stays on the screen.
fn study_page(rollout: &Rollout) -> Vec<Block> {
    let mut blocks = Vec::new();
    for condition in &rollout.conditions {
        blocks.extend([
            Block::text(calibration_title(condition)),
            Block::Sheet(calibration_sheet(condition, Banding::Tens)),
            Block::gap(),
        ]);
    }
    if let [only] = &rollout.conditions[..] {
        blocks.extend([
            Block::Sheet(calibration_sheet(only, Banding::EachPercent)),
            Block::gap(),
            Block::Plot(calibration_plot(only, Banding::Tens)),
            Block::gap(),
        ]);
    }
    if !rollout.rows.is_empty() {
        let last_condition = rollout.conditions.len() - 1;
        blocks.extend([
            Block::text("Hands, with the last condition's estimate:"),
            Block::Sheet(row_sheet(&rollout.rows, 1, last_condition)),
            Block::gap(),
        ]);
    }
    blocks.extend([
        Block::text(summary_title(rollout)),
        Block::Sheet(summary_sheet(rollout)),
        Block::text(SUMMARY_LEGEND),
        Block::text(WHY_OVERCONFIDENT),
    ]);
    blocks
}

fn calibration_title(condition: &Condition) -> String {
    let deals = counted(condition.deals.into(), "deal");
    format!(
        "Calibration: {} choice, {deals}",
        condition.opponents.name()
    )
}

fn summary_title(rollout: &Rollout) -> String {
    // Every condition plays the same hands.
    let hands = rollout.conditions.first().map_or(0, |first| first.hands);
    format!(
        "{} at a table of {}, seed {}",
        counted(hands, "hand"),
        rollout.players,
        rollout.seed
    )
}

/// A row for each condition.
pub fn summary_sheet(rollout: &Rollout) -> Sheet {
    let columns = vec![
        Column::left("Model"),
        Column::right("Deals"),
        Column::right("Expect"),
        Column::right("Won"),
        Column::left("Noise"),
        Column::right("Tied"),
        Column::right("Sq.err"),
        Column::right("Calib"),
        Column::right("Brier"),
        Column::right("Stay"),
        Column::right("Fold"),
    ];
    Sheet::new(columns, rollout.conditions.iter().map(condition_row))
}

fn condition_row(condition: &Condition) -> Vec<String> {
    let win_rate = |won: Option<f64>| won.map_or(NO_VALUE.to_owned(), rough_percent);
    vec![
        condition.opponents.name().to_owned(),
        condition.deals.to_string(),
        rough_percent(condition.expected),
        rough_percent(condition.actual),
        margin(condition.gap_error),
        rough_percent(condition.tied),
        format!("{:.4}", condition.squared_error),
        format!("{:.3}", condition.calibration_error),
        format!("{:.3}", condition.brier),
        win_rate(condition.stayed_won),
        win_rate(condition.folded_won),
    ]
}

/// A row for each hand, numbered from `first_number`, with its estimate under the condition at this index.
pub fn row_sheet(hands: &[HandRow], first_number: usize, condition: usize) -> Sheet {
    let columns = vec![
        Column::row_number(),
        Column::left("Ours"),
        Column::left("Board"),
        Column::left("Plays"),
        Column::right("Est."),
        Column::left("Act"),
        Column::left("Real"),
        Column::left("Hand"),
        Column::left("Opponents"),
    ];
    let rows = hands.iter().zip(first_number..).map(|(hand, number)| {
        vec![
            number.to_string(),
            hand.hole.clone(),
            hand.board.clone(),
            hand.chosen.clone(),
            format!("{}%", hand.estimates[condition]),
            stay_or_fold(hand.stays[condition]).to_owned(),
            result_name(hand.result).to_owned(),
            hand.name.clone(),
            hand.opponents.join(" "),
        ]
    });
    Sheet::new(columns, rows)
}

fn stay_or_fold(stays: bool) -> &'static str {
    if stays { "stay" } else { "fold" }
}

fn result_name(result: HandResult) -> &'static str {
    match result {
        HandResult::Won => "won",
        HandResult::Tied => "tied",
        HandResult::Lost => "lost",
    }
}

/// What one typed hand plays, and whether it stays in at a table of this many players.
pub fn one_hand_page(hand: &OneHand, players: usize) -> Vec<Block> {
    let plays = format!(
        "{} on {} plays {}: {} ({})",
        hand.hole, hand.board, hand.chosen, hand.best.name, hand.best.cards
    );
    let fair_share = exact_percent(1.0 / players as f64);
    vec![
        Block::text(plays),
        Block::Sheet(estimate_sheet(&hand.estimates)),
        Block::text(format!("With {players} players, stay above {fair_share}.")),
    ]
}

fn estimate_sheet(models: &[Estimate]) -> Sheet {
    let columns = vec![
        Column::left("Opponents choose"),
        Column::right("Chance to win"),
        Column::left("Act"),
        Column::right("Deals"),
    ];
    let rows = models.iter().map(|model| {
        vec![
            model.opponents.name().to_owned(),
            estimate(model.estimate, model.std_error),
            stay_or_fold(model.stay).to_owned(),
            grouped(model.trials),
        ]
    });
    Sheet::new(columns, rows)
}
