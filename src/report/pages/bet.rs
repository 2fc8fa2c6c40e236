//! The page of `bet`: the answer, what each class of hands does, and the blockers.

use super::lines::{NO_VALUE, cards_line, player_label};
use crate::engine::{BETTOR, CALLER, Z95};
use crate::game::Game;
use crate::questions::bet::{
    Bet, BetClass, BetHand, BetPlayer, BlockerCard, RemovedClass, RemovedHands,
};
use crate::report::figures::{
    chips, count, hand_count, percent, rough_percent, signed_chips, whole_percent,
};
use crate::report::sheet::{Block, Column, Sheet};
use crate::text::{counted, shortened};

const MODEL: &str = "No betting follows, so this is right for an all-in or the last bet.";

/// A range with no more rows than this has them all on the page.
const LISTED_HANDS: usize = 12;
/// The bluffs, and the cards at each end of the blockers, that the page names.
const NAMED: usize = 5;
/// Characters of a range's text.
const LONGEST_TEXT: usize = 600;
/// A smaller change in the folds would be printed as none.
const SLIGHT_CHANGE: f64 = 0.0005;

pub fn page(bet: &Bet, game: Game) -> Vec<Block> {
    let mut blocks = vec![Block::text(cards_line(
        game,
        &bet.board,
        bet.board2.as_deref(),
        &bet.dead,
    ))];
    blocks.extend(answer_lines(bet, game).map(Block::text));
    blocks.extend(bluffs_line(bet, NAMED).map(Block::text));

    for (seat, player) in bet.players.iter().enumerate() {
        let fixed = if player.fixed { ", as given" } else { "" };
        let title = format!(
            "{} {}s {}{fixed}",
            player_label(seat + 1, &player.range),
            verb(seat),
            rough_percent(player.share)
        );
        blocks.extend([Block::gap(), Block::text(title)]);
        if player.hands.len() <= LISTED_HANDS {
            blocks.push(Block::Sheet(bet_hand_sheet(bet, seat, &player.hands)));
        } else if !player.classes.is_empty() {
            blocks.push(Block::Sheet(class_sheet(bet, seat, player)));
        }
        if let Some(text) = player.text.as_ref().filter(|_| !player.fixed) {
            let rest = if text.len() > LONGEST_TEXT {
                " (--format json has all of it)"
            } else {
                ""
            };
            blocks.push(Block::text(format!(
                "Hands that {}: {}{rest}",
                verb(seat),
                shortened(text, LONGEST_TEXT)
            )));
        }
    }

    if let Some(removed) = &bet.removed {
        let title = format!(
            "Player {}'s {} blocks these combos",
            removed.player, removed.hand
        );
        blocks.extend([
            Block::gap(),
            Block::text(title),
            Block::Sheet(removed_sheet(removed)),
        ]);
    }
    blocks.push(Block::gap());
    blocks.extend(blocker_lines(&bet.blockers).into_iter().map(Block::text));
    blocks.extend([Block::text(bet_line(bet)), Block::text(MODEL)]);
    blocks
}

fn verb(seat: usize) -> &'static str {
    if seat == BETTOR { "bet" } else { "call" }
}

/// The EV, the fold equity, and the caller's price, each in a line that fits a narrow window.
pub fn answer_lines(bet: &Bet, game: Game) -> [String; 3] {
    let (bettor, caller) = (&bet.players[BETTOR], &bet.players[CALLER]);
    let mut value = chips(bet.value, bet.pot);
    if bet.std_error > 0.0 {
        value += &format!(" +/-{}", chips(Z95 * bet.std_error, bet.pot / 10.0));
    }
    let gain = signed_chips(Some(bet.value - bet.check_value), bet.pot);
    let size = format!("{} into {}", count(bet.bet), count(bet.pot));
    let first = match &bettor.hands[..] {
        [only] if only.play == 0.0 => format!(
            "Check {}: EV {value}, and betting {size} is {}.",
            only.hand,
            signed_chips(only.gain, bet.pot)
        ),
        [only] if only.play == 1.0 => format!(
            "Bet {size} with {}: EV {value}, or {gain} against checking.",
            only.hand
        ),
        _ if bettor.share == 0.0 => {
            format!("No hand gains by betting {size}: check, for an EV of {value}.")
        }
        _ => format!(
            "Bet {size} with {} of hands: EV {value}, or {gain} against checking.",
            whole_percent(bettor.share)
        ),
    };

    let bluffs = bettor.bluffs.unwrap_or(0.0);
    let mut mix = format!("{} of bets are bluffs", whole_percent(bluffs));
    if let [
        BetHand {
            equity_called: Some(equity),
            ..
        },
    ] = bettor.hands[..]
    {
        mix = format!("When called it has {}", whole_percent(equity));
    } else if bet.street == game.last_street() {
        let balanced = count(bet.value_to_bluffs());
        mix = match bluffs {
            0.0 => format!("No bluffs; {balanced} value to 1 is even"),
            _ => format!(
                "Value to bluffs {:.1} to 1; {balanced} is even",
                (1.0 - bluffs) / bluffs
            ),
        };
    }
    [
        first,
        format!(
            "Fold equity {}; a bluff needs {}. {mix}.",
            whole_percent(1.0 - caller.share),
            whole_percent(bet.needs_folds)
        ),
        format!(
            "A call needs {} equity by the pot odds. MDF is {}, and player 2 calls {}.",
            whole_percent(bet.needs_equity),
            whole_percent(bet.minimum_defence()),
            whole_percent(caller.share)
        ),
    ]
}

/// The bluffs that gain the most, unless none is bet.
pub fn bluffs_line(bet: &Bet, most: usize) -> Option<String> {
    let bluffs = bet.players[BETTOR]
        .hands
        .iter()
        .filter(|hand| hand.is_bluff() && hand.play > 0.0);
    let named: Vec<String> = bluffs
        .take(most)
        .map(|hand| format!("{} {}", hand.hand, signed_chips(hand.gain, bet.pot)))
        .collect();
    let has_a_choice = bet.players[BETTOR].hands.len() > 1;
    (has_a_choice && !named.is_empty()).then(|| format!("Best bluffs: {}", named.join(", ")))
}

/// How the answer was reached, and how far from perfect it is.
pub fn bet_line(bet: &Bet) -> String {
    let regret = format!("regret {:.3}% of the pot", 100.0 * bet.regret / bet.pot);
    let line = match [BETTOR, CALLER].map(|seat| bet.players[seat].fixed) {
        [true, true] => "Both ranges are as given".to_owned(),
        [false, false] => format!("Solved in {}; {regret}", counted(bet.steps, "step")),
        [_, is_caller_fixed] => format!(
            "Player {} plays the best reply; {regret}",
            if is_caller_fixed { 1 } else { 2 }
        ),
    };
    match bet.seed {
        Some(seed) => format!("{line}; sampled runouts, seed {seed}"),
        None => line,
    }
}

fn class_sheet(bet: &Bet, seat: usize, player: &BetPlayer) -> Sheet {
    let mut titles = vec!["Combos", if seat == BETTOR { "Bets" } else { "Calls" }];
    if seat == BETTOR {
        titles.extend(["For value", "As bluffs"]);
    }
    titles.extend(["Equity v all", "Gain"]);
    let row = |class: &BetClass| {
        let plus = if class.kind == "made" { "" } else { "with " };
        let mut cells = vec![
            format!("{plus}{}", class.name),
            hand_count(class.combos),
            rough_percent(class.play),
        ];
        if let Some(bluffs) = class.bluffs {
            cells.extend([class.combos * class.play - bluffs, bluffs].map(count));
        }
        cells.extend([
            rough_percent(class.equity),
            signed_chips(class.gain, bet.pot),
        ]);
        cells
    };
    let columns = [Column::left("Class")]
        .into_iter()
        .chain(titles.into_iter().map(Column::right));
    Sheet::new(
        columns.collect(),
        player
            .classes
            .iter()
            .filter(|class| class.kind != "finer")
            .map(row),
    )
}

/// Some of a seat's hands.
pub fn bet_hand_sheet<'a>(
    bet: &Bet,
    seat: usize,
    hands: impl IntoIterator<Item = &'a BetHand>,
) -> Sheet {
    let titles: &[&str] = match seat {
        BETTOR => &["Bets", "Gain", "Folds", "If called", "Equity v all"],
        _ => &["Calls", "Gain", "Equity v bets", "Equity v all"],
    };
    let row = |hand: &BetHand| {
        let mut cells = vec![
            hand.hand.clone(),
            whole_percent(hand.play),
            signed_chips(hand.gain, bet.pot),
        ];
        cells.extend(hand.folds.map(rough_percent));
        cells.push(
            hand.equity_called
                .map_or(NO_VALUE.to_owned(), rough_percent),
        );
        cells.push(if hand.std_error > 0.0 {
            percent(hand.equity, hand.std_error)
        } else {
            rough_percent(hand.equity)
        });
        cells
    };
    let columns = [Column::left("Hand")]
        .into_iter()
        .chain(titles.iter().copied().map(Column::right));
    Sheet::new(columns.collect(), hands.into_iter().map(row))
}

/// The opponent's combos that a hand rules out, in each class that it touches.
pub fn removed_sheet(removed: &RemovedHands) -> Sheet {
    let titles = if removed.player == BETTOR + 1 {
        ["Calls", "Folds"]
    } else {
        ["Bets", "Checks"]
    };
    let tenths = |combos: f64| hand_count((10.0 * combos).round() / 10.0);
    let part = |gone: f64, all: f64| {
        if all > 0.0 {
            format!("{} of {}", tenths(gone), tenths(all))
        } else {
            NO_VALUE.to_owned()
        }
    };
    let row = |class: &RemovedClass| {
        vec![
            class.name.clone(),
            part(class.plays_removed, class.plays),
            part(class.passes_removed, class.passes),
        ]
    };
    let rows = removed.classes.iter().enumerate();
    let touched = rows
        .filter(|(index, class)| *index == 0 || class.plays_removed + class.passes_removed > 0.0);
    let columns = [Column::left("Blocks")]
        .into_iter()
        .chain(titles.map(Column::right));
    Sheet::new(columns.collect(), touched.map(|(_, class)| row(class)))
}

fn blocker_lines(cards: &[BlockerCard]) -> Vec<String> {
    let line = |effect: &str, cards: Vec<&BlockerCard>| {
        let named: Vec<String> = cards
            .iter()
            .take(NAMED)
            .map(|card| format!("{} {:+.1}", card.card, 100.0 * card.change))
            .collect();
        (!named.is_empty()).then(|| {
            format!(
                "Blockers that {effect} folds, in points: {}",
                named.join(", ")
            )
        })
    };
    let good = line(
        "add",
        cards
            .iter()
            .filter(|card| card.change >= SLIGHT_CHANGE)
            .collect(),
    );
    let bad = line(
        "cost",
        cards
            .iter()
            .rev()
            .filter(|card| card.change <= -SLIGHT_CHANGE)
            .collect(),
    );
    good.into_iter().chain(bad).collect()
}
