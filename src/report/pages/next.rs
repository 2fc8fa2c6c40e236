//! The page of `next`: a player's equity after each card, by rank and suit.

use super::lines::{NO_VALUE, equity_line, opponents_line, run_line, spot_line};
use crate::cards::{Card, Rank, Suit};
use crate::game::Game;
use crate::report::figures::{margin, percent};
use crate::report::sheet::Block;
use crate::report::sheet::{Column, Sheet};
use crate::request::{NextCard, NextCards};
use crate::text::counted;

/// The suits from left to right, with their titles.
const SUIT_COLUMNS: [(Suit, &str); Suit::COUNT] = [
    (Suit::Spades, "spades"),
    (Suit::Hearts, "hearts"),
    (Suit::Diamonds, "diamonds"),
    (Suit::Clubs, "clubs"),
];

/// How many of the best cards, and of the worst, the notes name.
const NAMED_CARDS: usize = 3;

pub fn page(next: &NextCards, game: Game) -> Vec<Block> {
    let simulation = &next.simulation;
    let mut blocks = vec![
        Block::text(spot_line(simulation, game)),
        Block::text(opponents_line(simulation, next.player)),
        Block::text(equity_line(simulation, next.player)),
        Block::text("Equity after each next card, and its change in points:"),
        Block::Sheet(card_sheet(next, game)),
    ];
    blocks.extend(next_notes(next).into_iter().map(Block::text));
    blocks.push(Block::text(run_line(simulation)));
    blocks
}

fn card_sheet(next: &NextCards, game: Game) -> Sheet {
    let mut columns = vec![Column::left("")];
    columns.extend(SUIT_COLUMNS.map(|(_, title)| Column::right(title)));

    let rank_row = |rank: Rank| {
        let mut row = vec![rank.to_string()];
        row.extend(SUIT_COLUMNS.map(|(suit, _)| card_cell(next, Card::new(rank, suit))));
        row
    };
    let ranks = Rank::all().rev().take(game.deck().rank_count());
    Sheet::new(columns, ranks.map(rank_row))
}

/// `77.27% (+51.7)`, or a dash for a card that cannot come.
fn card_cell(next: &NextCards, card: Card) -> String {
    let name = card.to_string();
    let Some(after) = next.cards.iter().find(|after| after.card == name) else {
        return NO_VALUE.to_owned();
    };

    let seat = next.player - 1;
    let equity = percent(after.equities[seat], after.std_errors[seat]);
    let change = after.equities[seat] - next.simulation.players[seat].equity;
    format!("{equity} ({:+5.1})", 100.0 * change)
}

/// The best and worst cards, the outs, and the largest error of a card's equity.
pub fn next_notes(next: &NextCards) -> Vec<String> {
    let seat = next.player - 1;
    let mut notes = Vec::new();

    let mut cards: Vec<&NextCard> = next.cards.iter().collect();
    cards.sort_by(|a, b| b.equities[seat].total_cmp(&a.equities[seat]));
    if let Some(best) = first_few(&cards, seat) {
        notes.push(format!("Best: {best}"));
    }
    cards.reverse();
    if let Some(worst) = first_few(&cards, seat) {
        notes.push(format!("Worst: {worst}"));
    }

    if let Some(outs) = &next.outs {
        notes.push(outs_line(outs));
    }

    let errors = cards.iter().map(|card| card.std_errors[seat]);
    let largest_error = errors.fold(0.0, f64::max);
    if largest_error > 0.0 {
        notes.push(format!("Each card is sampled to {}", margin(largest_error)));
    }
    notes
}

/// `Js Ts 8s (77-80%)`: the first few cards and the span of their equities, unless there are none.
fn first_few(cards: &[&NextCard], seat: usize) -> Option<String> {
    let few = cards.iter().take(NAMED_CARDS);
    let names: Vec<&str> = few.clone().map(|card| card.card.as_str()).collect();
    let names = names.join(" ");

    let percents = few.map(|card| (100.0 * card.equities[seat]).round() as u32);
    let least = percents.clone().min()?;
    let most = percents.max()?;
    if least == most {
        Some(format!("{names} ({most}%)"))
    } else {
        Some(format!("{names} ({least}-{most}%)"))
    }
}

/// `2 outs: As Ah`.
fn outs_line(outs: &[String]) -> String {
    let number = counted(outs.len() as u64, "out");
    if outs.is_empty() {
        return number;
    }
    format!("{number}: {}", outs.join(" "))
}
