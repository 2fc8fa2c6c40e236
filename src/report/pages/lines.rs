//! The sentences and cells that several pages share.

use crate::cards::{read_cards, spell};
use crate::game::{Game, Street};
use crate::questions::figures::Method;
use crate::report::figures::estimate;
use crate::request::Simulation;
use crate::text::{counted, shortened};

/// The cell for a figure that does not exist.
pub const NO_VALUE: &str = "-";

/// Ends the line on the method of a sampled run.
pub const MARGIN_LEGEND: &str = "; +/- is the 95% interval";

/// Characters of a range that name a player.
const RANGE_WIDTH: usize = 34;

/// Characters of a board or of the dead cards that describe a spot.
const CARDS_WIDTH: usize = 60;

/// A range's text, cut short enough to name its player.
pub fn range_label(range: &str) -> String {
    shortened(range, RANGE_WIDTH)
}

/// `Player 2 (QQ+,AKs)`, for the player with this number, counted from 1.
pub fn player_label(number: usize, range: &str) -> String {
    format!("Player {number} ({})", range_label(range))
}

/// Whether a report's board stands for several. A report spells out one board card by card, and
/// gives anything else as it was typed.
pub fn is_several_boards(board: &str) -> bool {
    let board_sizes = Street::Flop.board_cards()..=Street::River.board_cards();
    let is_one_board = read_cards(board)
        .is_ok_and(|cards| board_sizes.contains(&cards.len()) && spell(&cards) == board);
    !board.is_empty() && !is_one_board
}

/// `alternative boards Ks9s7d,2c3c4c (one in each deal)`, which nobody can take for a double board.
/// A flop of which only the start is known, as in Courchevel, is `first board card Ks`.
pub fn alternative_boards(board: &str) -> String {
    match read_cards(board).as_deref() {
        Ok([card]) => return format!("first board card {card}"),
        Ok([first, second]) => return format!("first board cards {first}{second}"),
        _ => {}
    }
    let boards = shortened(board, CARDS_WIDTH);
    format!("alternative boards {boards} (one in each deal)")
}

/// `Game hold'em, board Ks9s7d, dead 2c`.
pub fn spot_line(simulation: &Simulation, game: Game) -> String {
    cards_line(
        game,
        &simulation.board,
        simulation.board2.as_deref(),
        &simulation.dead,
    )
}

/// The same, from the cards as a report has them.
pub fn cards_line(game: Game, board: &str, board2: Option<&str>, dead: &str) -> String {
    let mut parts = vec![format!("Game {}", game.title())];
    if is_several_boards(board) {
        parts.push(alternative_boards(board));
    } else if !board.is_empty() {
        parts.push(format!("board {board}"));
    }
    match board2 {
        Some("") => parts.push("a second board to come".to_owned()),
        Some(cards) => parts.push(format!("second board {cards}")),
        None => {}
    }
    if !dead.is_empty() {
        parts.push(format!("dead {}", shortened(dead, CARDS_WIDTH)));
    }
    parts.join(", ")
}

/// `Against player 2 (QQ+), player 3 (random)`: all but the player with this number, counted from 1.
pub fn opponents_line(simulation: &Simulation, number: usize) -> String {
    let mut opponents = Vec::new();
    for (player, other) in simulation.players.iter().zip(1..) {
        if other != number {
            opponents.push(format!("player {other} ({})", range_label(&player.range)));
        }
    }
    format!("Against {}", opponents.join(", "))
}

/// `Player 2 (QQ+,AKs) has 48.49%`, for the player with this number, counted from 1.
pub fn equity_line(simulation: &Simulation, number: usize) -> String {
    let player = &simulation.players[number - 1];
    let equity = estimate(player.equity, player.std_error);
    format!("{} has {equity}", player_label(number, &player.range))
}

/// `Monte Carlo, 600,000 trials, seed 12`, where `noun` is `trial`.
pub fn method_line(method: Method, trials: u64, noun: &str, seed: Option<u64>) -> String {
    let name = match method {
        Method::Exhaustive => "Exhaustive",
        Method::MonteCarlo => "Monte Carlo",
    };
    let trials = counted(trials, noun);
    match seed {
        Some(seed) => format!("{name}, {trials}, seed {seed}"),
        None => format!("{name}, {trials}"),
    }
}

/// A simulation's [`method_line`], which also explains the margins if there are any.
pub fn run_line(simulation: &Simulation) -> String {
    let line = method_line(
        simulation.method,
        simulation.trials,
        "trial",
        simulation.seed,
    );
    match simulation.method {
        Method::Exhaustive => line,
        Method::MonteCarlo => line + MARGIN_LEGEND,
    }
}

/// The hands that `--above` or `--keep` picked, given as range text.
pub fn kept_line(range: &str) -> String {
    let hands = if range.is_empty() { "no hands" } else { range };
    format!("Kept: {hands}")
}
