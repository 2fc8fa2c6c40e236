//! The page of `match`: who won, in which seats, and through which rules.

use super::lines::NO_VALUE;
use crate::engine::Z95;
use crate::game::Game;
use crate::questions::matches::{Match, MatchPlayer, RuleResult};
use crate::report::sheet::Block;
use crate::report::sheet::{Column, Sheet};
use crate::text::{counted, grouped, shortened};

const FILE_WIDTH: usize = 30;
const RULE_WIDTH: usize = 70;

pub fn page(played: &Match, game: Game) -> Vec<Block> {
    let title = format!(
        "Game {}, {} limit, {}",
        game.title(),
        played.limit.name(),
        counted(played.hands, "hand")
    );
    vec![
        Block::text(title),
        Block::Sheet(player_sheet(played)),
        Block::gap(),
        Block::text("Big blinds for each hundred hands, by seat"),
        Block::Sheet(seat_sheet(played)),
        Block::gap(),
        Block::text("Player 1's rules, and what the hands won in which they fired"),
        Block::Sheet(rule_sheet(&played.players[0])),
        Block::text(format!(
            "Seed {}; +/- is the 95% interval; --format json has every player's rules",
            played.seed
        )),
    ]
}

/// With its sign, unless it rounds to nothing.
fn signed(value: f64, decimals: usize) -> String {
    let text = format!("{value:+.decimals$}");
    let is_zero = !text.contains(|digit| ('1'..='9').contains(&digit));
    if is_zero { text[1..].to_owned() } else { text }
}

fn whole_blinds(won: f64) -> String {
    let sign = if won.round() < 0.0 { "-" } else { "" };
    format!("{sign}{}", grouped(won.abs().round() as u64))
}

/// Such as `+12.5 +/-3.1`.
pub fn win_rate(bb_per_100: f64, std_error: f64) -> String {
    format!("{} +/-{:.1}", signed(bb_per_100, 1), Z95 * std_error)
}

pub fn player_sheet(played: &Match) -> Sheet {
    let columns = vec![
        Column::row_number(),
        Column::left("File"),
        Column::right("bb/100"),
        Column::right("VPIP"),
        Column::right("PFR"),
    ];
    let row = |(player, number): (&MatchPlayer, usize)| {
        vec![
            number.to_string(),
            shortened(&player.file, FILE_WIDTH),
            win_rate(player.bb_per_100, player.std_error),
            format!("{:.1}%", 100.0 * player.vpip),
            format!("{:.1}%", 100.0 * player.pfr),
        ]
    };
    Sheet::new(columns, played.players.iter().zip(1..).map(row))
}

fn seat_sheet(played: &Match) -> Sheet {
    let mut columns = vec![Column::row_number()];
    columns.extend(
        played.players[0]
            .seats
            .iter()
            .map(|seat| Column::right(&seat.seat)),
    );
    let row = |(player, number): (&MatchPlayer, usize)| {
        let rates = player
            .seats
            .iter()
            .map(|seat| win_rate(seat.bb_per_100, seat.std_error));
        [number.to_string()].into_iter().chain(rates).collect()
    };
    Sheet::new(columns, played.players.iter().zip(1..).map(row))
}

pub fn rule_sheet(player: &MatchPlayer) -> Sheet {
    let columns = vec![
        Column::left("Street"),
        Column::right("Line"),
        Column::right("Fired"),
        Column::right("Won, bb"),
        Column::right("A hand"),
        Column::left("Rule"),
    ];
    let row = |rule: &RuleResult| {
        let text = match &rule.file {
            Some(file) => format!("{file}: {}", rule.rule),
            None => rule.rule.clone(),
        };
        vec![
            rule.street.to_string(),
            rule.line
                .map_or(NO_VALUE.to_owned(), |line| line.to_string()),
            grouped(rule.fired),
            whole_blinds(rule.won),
            signed(rule.won / rule.hands as f64, 2),
            shortened(&text, RULE_WIDTH),
        ]
    };
    Sheet::new(columns, player.rules.iter().map(row))
}
