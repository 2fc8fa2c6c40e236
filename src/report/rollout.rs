//! Text for a rollout: its summary, calibration, hands, and one typed hand.

use super::figures::{estimate, margin, percent};
use super::{Axis, Block, Ink, Plot, Series, Sheet, Stroke};
use crate::analysis::{Bucket, Condition, Estimate, HandResult, HandRow, OneHand, Rollout};
use crate::text::{counted, grouped};

pub const WHY_OVERCONFIDENT: &str =
    "Random choices are overconfident because real opponents play their best two board cards.";

fn one_decimal(share: f64) -> String {
    format!("{:.1}%", 100.0 * share)
}

pub fn summary_sheet(rollout: &Rollout) -> Sheet {
    let row = |condition: &Condition| {
        let mut row = vec![
            condition.opponents.name().to_owned(),
            condition.deals.to_string(),
        ];
        row.extend([
            one_decimal(condition.expected),
            one_decimal(condition.actual),
            margin(condition.gap_error),
            one_decimal(condition.tied),
        ]);
        row.extend([
            format!("{:.4}", condition.squared_error),
            format!("{:.3}", condition.calibration_error),
            format!("{:.3}", condition.brier),
        ]);
        row.extend(
            [condition.stayed_won, condition.folded_won]
                .map(|won| won.map_or("-".to_owned(), one_decimal)),
        );
        row
    };
    Sheet::new(
        "<Model|Deals|Expect|Won|<Noise|Tied|Sq.err|Calib|Brier|Stay|Fold",
        rollout.conditions.iter().map(row),
    )
}

/// For each estimate or each ten of them: its label, its mean estimate, and its hands.
fn groups(condition: &Condition, in_tens: bool) -> Vec<(String, f64, Bucket)> {
    let ten = |bucket: &Bucket| bucket.estimate.min(99) / 10 * 10;
    let group = |run: &[Bucket]| {
        let (hands, won) = (
            run.iter().map(|bucket| bucket.hands).sum(),
            run.iter().map(|bucket| bucket.won).sum(),
        );
        let mean = run
            .iter()
            .map(|bucket| f64::from(bucket.estimate) * bucket.hands as f64)
            .sum::<f64>()
            / hands as f64
            / 100.0;
        let first = ten(&run[0]);
        let label = if in_tens {
            format!("{first}-{}%", first + 9 + u8::from(first == 90))
        } else {
            format!("{}%", run[0].estimate)
        };
        (
            label,
            mean,
            Bucket {
                estimate: first,
                hands,
                won,
            },
        )
    };
    condition
        .buckets
        .chunk_by(|a, b| in_tens && ten(a) == ten(b))
        .map(group)
        .collect()
}

pub fn calibration_sheet(condition: &Condition, in_tens: bool) -> Sheet {
    let row = |(label, mean, bucket): (String, f64, Bucket)| {
        let actual = bucket.won as f64 / bucket.hands as f64;
        vec![
            label,
            grouped(bucket.hands),
            grouped(bucket.won),
            one_decimal(actual),
            format!("{:.3}", (mean - actual).powi(2)),
        ]
    };
    Sheet::new(
        "Estimate|Hands|Won|Actual|Sq.diff",
        groups(condition, in_tens).into_iter().map(row),
    )
}

pub fn calibration_plot(condition: &Condition, in_tens: bool) -> Plot {
    let points = groups(condition, in_tens)
        .into_iter()
        .map(|(_, mean, bucket)| (mean, bucket.won as f64 / bucket.hands as f64))
        .collect();
    let diagonal = Series {
        points: vec![(0.0, 0.0), (1.0, 1.0)],
        stroke: Stroke::Dotted,
        ink: Ink::Faint(0),
    };
    let series = vec![
        diagonal,
        Series {
            points,
            stroke: Stroke::Marks('o'),
            ink: Ink::Series(0),
        },
    ];
    Plot {
        x: Axis::percent(0.0, 1.0, "expected"),
        y: Axis::percent(0.0, 1.0, "won    "),
        series,
    }
}

/// Hands numbered from `first`, with the estimate of one condition.
pub fn row_sheet(rows: &[HandRow], first: usize, condition: usize) -> Sheet {
    let row = |(row, number): (&HandRow, usize)| {
        let result = match row.result {
            HandResult::Won => "won",
            HandResult::Tied => "tied",
            HandResult::Lost => "lost",
        };
        let (estimate, choice) = (
            format!("{}%", row.estimates[condition]),
            if row.stays[condition] { "stay" } else { "fold" },
        );
        let cells = [
            &number.to_string(),
            &row.hole,
            &row.board,
            &row.chosen,
            &estimate,
            choice,
            result,
            &row.name,
            &row.opponents.join(" "),
        ];
        cells.map(str::to_owned).to_vec()
    };
    Sheet::new(
        "|<Ours|<Board|<Plays|Est.|<Act|<Real|<Hand|<Opponents",
        rows.iter().zip(first..).map(row),
    )
}

pub fn one_hand_page(hand: &OneHand, players: usize) -> Vec<Block> {
    let row = |model: &Estimate| {
        let choice = if model.stay { "stay" } else { "fold" };
        vec![
            model.opponents.name().to_owned(),
            estimate(model.estimate, model.std_error),
            choice.to_owned(),
            grouped(model.trials),
        ]
    };
    vec![
        Block::text(format!(
            "{} on {} plays {}: {} ({})",
            hand.hole, hand.board, hand.chosen, hand.best.name, hand.best.cards
        )),
        Block::Sheet(Sheet::new(
            "<Opponents choose|Chance to win|<Act|Deals",
            hand.estimates.iter().map(row),
        )),
        Block::text(format!(
            "With {players} players, stay above {}.",
            percent(1.0 / players as f64, 0.0)
        )),
    ]
}

pub(super) fn page(rollout: &Rollout) -> Vec<Block> {
    if let Some(hand) = &rollout.hand {
        return one_hand_page(hand, rollout.players)
            .into_iter()
            .chain([Block::text(format!("Monte Carlo, seed {}", rollout.seed))])
            .collect();
    }
    let hands = rollout
        .conditions
        .first()
        .map_or(0, |condition| condition.hands);
    let mut blocks = Vec::new();
    for condition in &rollout.conditions {
        blocks.push(Block::text(format!(
            "Calibration: {} choice, {}",
            condition.opponents.name(),
            counted(condition.deals.into(), "deal")
        )));
        blocks.extend([
            Block::Sheet(calibration_sheet(condition, true)),
            Block::gap(),
        ]);
    }
    if let [only] = &rollout.conditions[..] {
        blocks.extend([
            Block::Sheet(calibration_sheet(only, false)),
            Block::gap(),
            Block::Plot(calibration_plot(only, true)),
            Block::gap(),
        ]);
    }
    if !rollout.rows.is_empty() {
        let last = rollout.conditions.len() - 1;
        blocks.extend([
            Block::text("Hands, with the last condition's estimate:"),
            Block::Sheet(row_sheet(&rollout.rows, 1, last)),
            Block::gap(),
        ]);
    }
    blocks.extend([
        Block::text(format!(
            "{} at a table of {}, seed {}",
            counted(hands, "hand"),
            rollout.players,
            rollout.seed
        )),
        Block::Sheet(summary_sheet(rollout)),
        Block::text(
            "Noise is the 95% interval of Expect - Won. Stay and Fold are those hands' win rates.",
        ),
        Block::text(WHY_OVERCONFIDENT),
    ]);
    blocks
}
