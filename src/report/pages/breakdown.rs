//! The page of `breakdown`: the made hands and draws in each range.

use super::lines::{
    MARGIN_LEGEND, NO_VALUE, alternative_boards, is_several_boards, kept_line, player_label,
};
use crate::game::Game;
use crate::report::figures::{estimate, exact_percent, hand_count, rough_percent};
use crate::report::sheet::Block;
use crate::report::sheet::{Column, Sheet};
use crate::request::{Breakdown, ClassShare, RangeBreakdown};
use crate::text::counted;

const SHARE_LEGEND: [&str; 2] = [
    "Combos and Of range are for the range on its own, by weight.",
    "Faced and Equity allow for the cards that the other players hold.",
];

/// A sampled share under this would be printed as `0.0%`.
const SLIGHT_SAMPLED_SHARE: f64 = 0.0005;

pub fn page(breakdown: &Breakdown, game: Game) -> Vec<Block> {
    let mut blocks = Vec::new();
    if is_several_boards(&breakdown.board) {
        let boards = alternative_boards(&breakdown.board);
        blocks.push(Block::text(format!("Over the {boards}")));
    }
    for (player, number) in breakdown.players.iter().zip(1..) {
        blocks.push(Block::text(title(number, player, &breakdown.board, game)));
        blocks.push(Block::Sheet(class_sheet(player)));
        blocks.push(Block::gap());
    }

    blocks.extend(SHARE_LEGEND.map(Block::text));
    if let Some(second) = &breakdown.board2 {
        let cards = if second.is_empty() {
            "still to come"
        } else {
            second
        };
        blocks.push(Block::text(format!(
            "The classes are on the first board, and the equities on both. The second is {cards}."
        )));
    }
    blocks.push(match breakdown.seed {
        Some(seed) => Block::text(format!("Monte Carlo, seed {seed}{MARGIN_LEGEND}")),
        None => Block::text("Exhaustive"),
    });
    if let Some(kept) = &breakdown.kept {
        blocks.push(Block::text(kept_line(kept)));
    }
    blocks
}

/// `Player 1 (AK) on Ks9s7d: 12 combos, equity 48.49%`.
fn title(number: usize, player: &RangeBreakdown, board: &str, game: Game) -> String {
    let label = player_label(number, &player.range);
    let place = if game.is_stud() {
        String::new()
    } else if board.is_empty() {
        " over all flops".to_owned()
    } else if is_several_boards(board) {
        // The page's first line names them.
        String::new()
    } else {
        format!(" on {board}")
    };
    let is_one_board = game.is_stud() || (!board.is_empty() && !is_several_boards(board));
    let size = range_size(player, is_one_board);
    let equity = estimate(player.equity, player.std_error);
    match player.ticked_combos {
        Some(ticked) => format!(
            "{label}{place}: {} ticked; with none ticked {size}, equity {equity}",
            hand_count(ticked)
        ),
        None => format!("{label}{place}: {size}, equity {equity}"),
    }
}

/// `12 combos`, or by weight `9 of 12 combos`.
fn range_size(player: &RangeBreakdown, is_one_board: bool) -> String {
    let all = counted(player.combos, "combo");
    let made = player.classes.iter().filter(|class| class.kind == "made");
    let in_classes = hand_count(made.map(|class| class.weighted_combos).sum());
    match (in_classes == hand_count(player.combos as f64), is_one_board) {
        (true, _) => all,
        (false, true) => format!("{in_classes} of {all}"),
        (false, false) => format!("{in_classes} of {all} on the average board"),
    }
}

/// The classes that the range has any hands in, with the finer ones set in under their parents.
fn class_sheet(player: &RangeBreakdown) -> Sheet {
    let mut columns = vec![
        Column::left("Class"),
        Column::left("Kind"),
        Column::right("Combos"),
        Column::right("Of range"),
        Column::right("Faced"),
        Column::right("Equity"),
    ];
    columns.extend(player.ticked_combos.map(|_| Column::right("Ticked")));
    let is_sampled = player.std_error > 0.0;
    let held = player.classes.iter().filter(|class| class.share > 0.0);
    Sheet::new(columns, held.map(|class| class_row(class, is_sampled)))
}

fn class_row(class: &ClassShare, is_sampled: bool) -> Vec<String> {
    let faced = if !is_sampled {
        exact_percent(class.deal_share)
    } else if class.deal_share < SLIGHT_SAMPLED_SHARE {
        "<0.1%".to_owned()
    } else {
        rough_percent(class.deal_share)
    };
    let equity = match class.equity {
        Some(equity) => estimate(equity, class.std_error),
        None => NO_VALUE.to_owned(),
    };
    let indent = if class.parent.is_some() { "  " } else { "" };
    let mut row = vec![
        format!("{indent}{}", class.name),
        class.kind.clone(),
        hand_count(class.weighted_combos),
        exact_percent(class.share),
        faced,
        equity,
    ];
    row.extend(class.ticked_combos.map(hand_count));
    row
}
