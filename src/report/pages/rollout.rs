//! The page of `rollout`: a study's summary and hands, or the estimates of one typed hand.

use super::calibration::{Banding, calibration_plot, calibration_sheet};
use super::lines::NO_VALUE;
use crate::engine::Z95;
use crate::questions::rollout::{
    Condition, HandResult, HandRow, OneHand, Opponents, Rollout, WinEstimate,
};
use crate::report::figures::{estimate, exact_percent, margin, rough_percent};
use crate::report::sheet::Block;
use crate::report::sheet::{Column, Sheet};
use crate::text::{counted, grouped};

pub fn page(rollout: &Rollout) -> Vec<Block> {
    let Some(hand) = &rollout.hand else {
        return study_page(rollout);
    };
    let mut blocks = one_hand_page(hand, rollout.players);
    blocks.push(Block::text(format!("Monte Carlo, seed {}", rollout.seed)));
    blocks
}

fn study_page(rollout: &Rollout) -> Vec<Block> {
    let mut blocks = vec![
        Block::text(summary_title(rollout)),
        Block::Sheet(summary_sheet(rollout, rollout.percents)),
        Block::gap(),
    ];
    blocks.extend(summary_advice(rollout).into_iter().map(Block::text));
    blocks.push(Block::gap());
    blocks.extend(
        summary_legend(rollout, rollout.percents)
            .into_iter()
            .map(Block::text),
    );

    let is_one_condition = rollout.conditions.len() == 1;
    for condition in &rollout.conditions {
        blocks.extend([
            Block::gap(),
            Block::text(calibration_title(condition)),
            Block::Sheet(calibration_sheet(condition, Banding::Tens)),
        ]);
        if rollout.percents || is_one_condition {
            let by_percent = calibration_sheet(condition, Banding::EachPercent);
            blocks.extend([Block::gap(), Block::Sheet(by_percent)]);
        }
        if is_one_condition {
            let chart = calibration_plot(condition, Banding::Tens);
            blocks.extend([Block::gap(), Block::Plot(chart)]);
        }
    }

    if !rollout.rows.is_empty() {
        let last_condition = rollout.conditions.len() - 1;
        blocks.extend([
            Block::gap(),
            Block::text("Hands, with the last condition's estimate:"),
            Block::Sheet(row_sheet(&rollout.rows, 1, last_condition)),
        ]);
    }
    blocks
}

/// What to take from the summary.
pub fn summary_advice(rollout: &Rollout) -> Vec<&'static str> {
    let mut lines = vec![
        "Was the estimate accurate? Read Miss: how far it typically was from the",
        "hand's true chance to win. The lowest Miss is the most accurate.",
    ];
    let is_random = |condition: &Condition| condition.opponents == Opponents::Random;
    if rollout.conditions.iter().any(is_random) {
        lines.push("Random is overconfident, as real opponents play their best two board cards.");
    }
    lines
}

/// What the summary's columns mean.
pub fn summary_legend(rollout: &Rollout, in_full: bool) -> Vec<String> {
    // Every condition plays the same hands.
    let Some(first) = rollout.conditions.first() else {
        return Vec::new();
    };
    let measured = if first.miss_hands < first.hands {
        format!("the first {}", counted(first.miss_hands, "hand"))
    } else {
        "all the hands".to_owned()
    };
    let tied = rough_percent(first.tied);
    let mut lines = vec![
        format!("Miss: the root of the mean squared error, over {measured}."),
        format!("Expected: the mean estimate.  Won: the share really won. Another {tied} tied."),
        "Noise: a gap between Expected and Won that is smaller than this is chance.".to_owned(),
        "Sq.err: that gap squared.  Brier: the mean of (estimate - outcome) squared.".to_owned(),
        "Stay, Fold: how often the hands that stayed in, or folded, won.".to_owned(),
    ];
    lines.truncate(if in_full { lines.len() } else { 2 });
    lines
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

/// A row for each condition. Only in full does it go on after the miss.
pub fn summary_sheet(rollout: &Rollout, in_full: bool) -> Sheet {
    const MAIN_COLUMNS: usize = 5;

    let columns = vec![
        Column::left("Model"),
        Column::right("Deals"),
        Column::right("Expected"),
        Column::right("Won"),
        Column::right("Miss"),
        Column::left("Noise"),
        Column::right("Sq.err"),
        Column::right("Brier"),
        Column::right("Stay"),
        Column::right("Fold"),
    ];
    let mut sheet = Sheet::new(columns, rollout.conditions.iter().map(condition_row));
    while !in_full && sheet.columns.len() > MAIN_COLUMNS {
        sheet.remove_column(MAIN_COLUMNS);
    }
    sheet
}

fn condition_row(condition: &Condition) -> Vec<String> {
    let win_rate = |won: Option<f64>| won.map_or(NO_VALUE.to_owned(), rough_percent);
    vec![
        condition.opponents.name().to_owned(),
        condition.deals.to_string(),
        rough_percent(condition.expected),
        rough_percent(condition.actual),
        typical_miss(condition),
        margin(condition.gap_error),
        format!("{:.4}", condition.squared_error),
        format!("{:.3}", condition.brier),
        win_rate(condition.stayed_won),
        win_rate(condition.folded_won),
    ]
}

/// The root of the squared miss. One that is lost in the noise of its measurement is given by the
/// top of its 95% interval, as `<0.5%`.
fn typical_miss(condition: &Condition) -> String {
    let (Some(squared), Some(std_error)) = (condition.squared_miss, condition.squared_miss_error)
    else {
        return NO_VALUE.to_owned();
    };
    let noise = Z95 * std_error;
    if squared >= noise {
        return rough_percent(squared.sqrt());
    }
    let at_most = (squared.max(0.0) + noise).sqrt();
    format!("<{}", rough_percent(at_most))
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

fn estimate_sheet(models: &[WinEstimate]) -> Sheet {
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
