//! The page of `review`: the hero's results and luck, and the hands or the steps of one.

use super::lines::NO_VALUE;
use crate::questions::review::{Review, ReviewStep, ReviewTotal, ReviewedHand, SkippedHand};
use crate::report::figures::{count, percent, rough_percent};
use crate::report::plot::{Axis, Ink, Plot, Series, Stroke};
use crate::report::sheet::Block;
use crate::report::sheet::{Column, Sheet};
use crate::text::{counted, grouped, shortened};

/// The hands, and the skipped ones, that a table lists. CSV and JSON have them all.
const LISTED_HANDS: usize = 20;
const LISTED_SKIPS: usize = 10;

/// Characters of a player's name, and of a hand's id.
const NAME_WIDTH: usize = 14;
const ID_WIDTH: usize = 24;

/// A step's equities are shown as if their standard error were at least this: with one decimal.
const MIN_STEP_ERROR: f64 = 0.001;

pub fn page(review: &Review) -> Vec<Block> {
    if let [hand] = &review.hands[..]
        && !review.steps.is_empty()
    {
        return vec![
            Block::text(hand_line(hand)),
            Block::Sheet(result_sheet(hand)),
            Block::gap(),
            Block::Sheet(step_sheet(hand, &review.steps)),
        ];
    }

    let mut blocks = vec![Block::text(count_line(review))];
    if let Some(total) = review.totals.first() {
        blocks.extend([Block::Sheet(total_sheet(&review.totals)), Block::gap()]);
        blocks.push(Block::text(format!(
            "For {} in {}, the line is what was won, and the dots what was expected:",
            shortened(&total.hero, ID_WIDTH),
            total.currency
        )));
        blocks.push(Block::Plot(winnings_plot(total)));
    }
    if !review.hands.is_empty() {
        blocks.extend([
            Block::gap(),
            Block::Sheet(played_sheet(review, review.hands.iter().take(LISTED_HANDS))),
        ]);
    }
    if review.hands.len() > LISTED_HANDS {
        let hands = counted(review.hands.len() as u64, "hand");
        blocks.push(Block::text(format!(
            "--format csv has all {hands}, and --sort puts others first."
        )));
    }
    if !review.skipped.is_empty() {
        blocks.extend([
            Block::gap(),
            Block::Sheet(skipped_sheet(review.skipped.iter().take(LISTED_SKIPS))),
        ]);
    }
    if review.skipped.len() > LISTED_SKIPS {
        blocks.push(Block::text("--format json has all that were skipped."));
    }
    blocks
}

/// `1,200 hands read, 3 skipped`.
pub fn count_line(review: &Review) -> String {
    let mut line = format!("{} read", counted(review.hands_read, "hand"));
    if !review.skipped.is_empty() {
        line += &format!(", {} skipped", grouped(review.skipped.len() as u64));
    }
    if review.repeats > 0 {
        line += &format!(", {} left out", counted(review.repeats, "repeat"));
    }
    line
}

/// `+62` or `-5.77`.
fn signed(amount: f64) -> String {
    match count(amount) {
        figure if figure == "0" || amount < 0.0 => figure,
        figure => format!("+{figure}"),
    }
}

pub fn total_sheet(totals: &[ReviewTotal]) -> Sheet {
    let mut columns = vec![Column::left("Hero"), Column::left("In")];
    columns.extend(
        [
            "Hands", "All-ins", "Won", "Expected", "Won, bb", "Luck, bb", "Luck, sd",
        ]
        .map(Column::right),
    );
    let row = |total: &ReviewTotal| {
        vec![
            shortened(&total.hero, NAME_WIDTH),
            shortened(&total.currency, NAME_WIDTH),
            grouped(total.hands),
            grouped(total.all_ins),
            total.net.map_or(NO_VALUE.to_owned(), signed),
            total.expected.map_or(NO_VALUE.to_owned(), signed),
            signed(total.net_bb),
            signed(total.luck_bb),
            total.luck_sd.map_or(NO_VALUE.to_owned(), |deviations| {
                format!("{deviations:+.1}")
            }),
        ]
    };
    Sheet::new(columns, totals.iter().map(row))
}

/// The winnings in big blinds, beside the all-in adjusted winnings.
pub fn winnings_plot(total: &ReviewTotal) -> Plot {
    let curve = total.curve.iter();
    let won: Vec<_> = curve
        .clone()
        .map(|point| (point.hands as f64, point.net))
        .collect();
    let expected: Vec<_> = curve
        .map(|point| (point.hands as f64, point.expected))
        .collect();

    let heights = won.iter().chain(&expected).map(|&(_, height)| height);
    let low = heights.clone().fold(0.0, f64::min);
    let high = heights.fold(0.0, f64::max);
    Plot {
        x: Axis::amounts(0.0, total.hands as f64, "hands"),
        y: Axis::amounts(low, high, "big blinds"),
        series: vec![
            Series {
                points: expected,
                stroke: Stroke::Dotted,
                ink: Ink::Series(1),
            },
            Series {
                points: won,
                stroke: Stroke::Line,
                ink: Ink::Series(0),
            },
        ],
        bands: Vec::new(),
    }
}

/// A row for each hand, as the hero saw it. `Expected` is filled in only for an all-in.
pub fn played_sheet<'a>(review: &Review, hands: impl Iterator<Item = &'a ReviewedHand>) -> Sheet {
    let mut columns = vec![Column::right("No.")];
    columns.extend(["Game", "Cards", "Board"].map(Column::left));
    columns.extend(["Pot", "Won", "Expected"].map(Column::right));
    columns.extend(["In", "Hand", "File"].map(Column::left));

    let row = |hand: &ReviewedHand| {
        let hero = hand.hero();
        vec![
            hand.number.to_string(),
            hand.game.name().to_owned(),
            hero.and_then(|hero| hero.cards)
                .map(|cards| cards.to_string())
                .unwrap_or_default(),
            hand.boards.join(" / "),
            count(hand.pot),
            hero.map(|hero| signed(hero.net)).unwrap_or_default(),
            hero.filter(|hero| hero.all_in)
                .map(|hero| signed(hero.expected))
                .unwrap_or_default(),
            shortened(&hand.currency, NAME_WIDTH),
            shortened(&hand.id, ID_WIDTH),
            shortened(
                hand.file.rsplit(['/', '\\']).next().unwrap_or_default(),
                ID_WIDTH,
            ),
        ]
    };
    let sheet = Sheet::new(columns, hands.map(row));
    let is_one_file = review
        .hands
        .iter()
        .all(|hand| hand.file == review.hands[0].file);
    if is_one_file {
        sheet.without_column("File")
    } else {
        sheet
    }
}

pub fn skipped_sheet<'a>(skipped: impl Iterator<Item = &'a SkippedHand>) -> Sheet {
    let columns = vec![
        Column::left("Skipped in"),
        Column::right("Line"),
        Column::left("Because"),
    ];
    let row = |hand: &SkippedHand| {
        vec![
            hand.file.to_string(),
            hand.line.to_string(),
            hand.reason.clone(),
        ]
    };
    Sheet::new(columns, skipped.map(row))
}

/// `Hand 123, hold'em, board Ks9s7d, pot 24 USD`.
pub fn hand_line(hand: &ReviewedHand) -> String {
    let mut parts = vec![
        format!("Hand {}", shortened(&hand.id, ID_WIDTH)),
        hand.game.title().to_owned(),
    ];
    if !hand.boards.is_empty() {
        parts.push(format!("board {}", hand.boards.join(" / ")));
    }
    parts.push(format!(
        "pot {} {}",
        count(hand.pot),
        shortened(&hand.currency, NAME_WIDTH)
    ));
    parts.join(", ")
}

/// A row for each player of a hand.
pub fn result_sheet(hand: &ReviewedHand) -> Sheet {
    let columns = vec![
        Column::row_number(),
        Column::left("Player"),
        Column::left("Cards"),
        Column::right("Won"),
        Column::right("Expected"),
    ];
    let rows = hand.players.iter().zip(1..).map(|(player, number)| {
        let cards = match (player.cards, player.seen) {
            (Some(cards), _) => cards.to_string(),
            (None, Some(seen)) => format!("{seen} ?"),
            (None, None) => NO_VALUE.to_owned(),
        };
        let expected = if player.all_in {
            signed(player.expected)
        } else {
            String::new()
        };
        vec![
            format!("{number}"),
            shortened(&player.name, NAME_WIDTH),
            cards,
            signed(player.net),
            expected,
        ]
    });
    Sheet::new(columns, rows).without_empty_columns()
}

/// A row for each decision, with the deciding player's equity beside the equity that a call needs.
pub fn step_sheet(hand: &ReviewedHand, steps: &[ReviewStep]) -> Sheet {
    let mut columns = ["Street", "Player", "Action"].map(Column::left).to_vec();
    columns.extend(["Pot", "Needs", "Equity"].map(Column::right));

    let row = |step: &ReviewStep| {
        let player = step.player.map(|number| number - 1);
        vec![
            step.street.clone(),
            player
                .map(|player| shortened(&hand.players[player].name, NAME_WIDTH))
                .unwrap_or_default(),
            step.action.clone(),
            count(step.pot),
            step.break_even.map(rough_percent).unwrap_or_default(),
            player
                .map(|player| step_equity(step, player))
                .unwrap_or_default(),
        ]
    };
    Sheet::new(columns, steps.iter().map(row))
}

/// It is empty for a player who has folded.
pub fn step_equity(step: &ReviewStep, player: usize) -> String {
    let equity = step.equities[player];
    equity
        .map(|equity| percent(equity, step.std_error.max(MIN_STEP_ERROR)))
        .unwrap_or_default()
}
