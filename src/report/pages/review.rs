//! The page of `review`: the hero's results and luck, and the hands or the steps of one.

use super::lines::NO_VALUE;
use super::review_groups;
use crate::game::Game;
use crate::history::{HandTime, SeatName};
use crate::questions::review::{
    CurvePoint, ReplayedBet, ReplayedTable, Review, ReviewStep, ReviewTotal, ReviewedHand,
    SkippedHand,
};
use crate::questions::shove::SeatNames;
use crate::report::figures::{count, percent, rough_percent};
use crate::report::plot::{Axis, Ink, Plot, Series, Stroke};
use crate::report::sheet::Block;
use crate::report::sheet::{Column, Sheet};
use crate::text::{counted, grouped, shortened};

/// The hands, and the skipped ones, that a table lists. CSV and JSON have them all.
const LISTED_HANDS: usize = 20;
const LISTED_SKIPS: usize = 10;

/// Characters of a player's name, and of a hand's id.
pub(super) const NAME_WIDTH: usize = 14;
const ID_WIDTH: usize = 24;

/// In big blinds: about the most with which all in or fold is how a hand is played.
const SHORT_STACK: f64 = 20.0;

/// A step's equities are shown as if their standard error were at least this: with one decimal.
const MIN_STEP_ERROR: f64 = 0.001;

pub fn page(review: &Review) -> Vec<Block> {
    if let [hand] = &review.hands[..]
        && !review.steps.is_empty()
    {
        return one_hand(review, hand);
    }

    let mut blocks = vec![Block::text(count_line(review))];
    if !review.totals.is_empty() {
        blocks.extend([Block::Sheet(total_sheet(&review.totals)), Block::gap()]);
    }
    match review.by {
        Some(by) => blocks.extend(review_groups::blocks(review, by)),
        None => blocks.extend(timeline(review)),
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

fn timeline(review: &Review) -> Vec<Block> {
    let mut blocks = Vec::new();
    if let Some(total) = review.totals.first() {
        blocks.extend([
            Block::Sheet(review_groups::rate_sheet(&review.totals)),
            Block::gap(),
        ]);
        let dates = dates_of(total).map(|dates| format!(", {dates}"));
        blocks.push(Block::text(format!(
            "{} in {}{}. The line is won, and the dots all-in EV:",
            shortened(&total.hero, ID_WIDTH),
            total.currency,
            dates.unwrap_or_default()
        )));
        blocks.extend([
            Block::Plot(winnings_plot(total, review.charts_money)),
            Block::gap(),
        ]);
    }
    if !review.hands.is_empty() {
        blocks.push(Block::Sheet(played_sheet(
            review,
            review.hands.iter().take(LISTED_HANDS),
        )));
    }
    if review.hands.len() > LISTED_HANDS {
        let hands = counted(review.hands.len() as u64, "hand");
        blocks.push(Block::text(format!(
            "--format csv has all {hands}, and --sort puts others first."
        )));
    }
    blocks
}

/// Its steps, and then the commands that take it further.
fn one_hand(review: &Review, hand: &ReviewedHand) -> Vec<Block> {
    let mut blocks = vec![
        Block::text(hand_line(hand)),
        Block::Sheet(result_sheet(hand)),
        Block::gap(),
        Block::Sheet(step_sheet(hand, &review.steps)),
    ];
    let mut steps = (0..review.steps.len()).rev();
    let has_hero = |bet: &ReplayedBet| {
        hand.hero().is_none()
            || bet
                .spot
                .players
                .iter()
                .any(|&player| hand.players[player - 1].hero)
    };
    if let Some(bet) = steps.find_map(|step| ReplayedBet::at(&review.steps, step).filter(has_hero))
    {
        blocks.extend([
            Block::gap(),
            Block::text(if bet.is_raise {
            "To study the last raise, put a range in place of each hand. A check there is a call:"
        } else {
            "To study the last bet, put a range in place of each hand:"
        }),
        ]);
        blocks.push(Block::text(bet_command(hand, &bet)));
    }
    let is_short = |table: &&ReplayedTable| {
        table
            .stacks
            .iter()
            .any(|&stack| hand.in_big_blinds(stack) <= SHORT_STACK)
    };
    if let Some(table) = review
        .table
        .as_ref()
        .filter(is_short)
        .filter(|_| hand.stakes.is_none())
    {
        blocks.extend([
            Block::gap(),
            Block::text("For this table's shoving and calling ranges:"),
        ]);
        blocks.push(Block::text(shove_command(table)));
    }
    blocks
}

fn bet_command(hand: &ReviewedHand, bet: &ReplayedBet) -> String {
    let spot = &bet.spot;
    let quoted = |range: &String| {
        if range.contains('*') {
            format!("'{range}'")
        } else {
            range.clone()
        }
    };
    let ranges = Vec::from_iter(spot.ranges.iter().map(quoted)).join(" ");
    let game = if hand.game == Game::Holdem {
        ""
    } else {
        hand.game.name()
    };
    let options = [
        ("game", game),
        ("board", &spot.board),
        ("board2", spot.board2.as_deref().unwrap_or_default()),
        ("dead", &spot.dead),
    ];
    let given = options.iter().filter(|(_, value)| !value.is_empty());
    let options: String = given
        .map(|(name, value)| format!(" --{name} {value}"))
        .collect();
    format!(
        "  flopwise bet {ranges}{options} --pot {} --bet {}",
        bet.pot, bet.size
    )
}

fn shove_command(table: &ReplayedTable) -> String {
    let list = |amounts: &[f64]| Vec::from_iter(amounts.iter().map(f64::to_string)).join(",");
    let mut command = format!(
        "  flopwise shove --stacks {} --blinds {}",
        list(&table.stacks),
        list(&table.blinds)
    );
    for (name, amount) in [("ante", table.ante), ("bb-ante", table.bb_ante)] {
        if amount > 0.0 {
            command += &format!(" --{name} {amount}");
        }
    }
    if let Some(decision) = table.hero_decision() {
        command += &format!(
            " --decision '{}'",
            SeatNames(table.stacks.len()).of_decision(decision)
        );
    }
    command
}

/// `2026-03-02 to 2026-03-09`, or just one day.
pub fn dates_of(total: &ReviewTotal) -> Option<String> {
    let [first, last] =
        [total.curve.first()?.time?, total.curve.last()?.time?].map(|time| time.clock.date());
    Some(if first == last {
        first.to_string()
    } else {
        format!("{first} to {last}")
    })
}

/// `1,200 hands read, 3 skipped`.
pub fn count_line(review: &Review) -> String {
    let mut line = format!("{} read", counted(review.hands_read, "hand"));
    let is_listed = !review.hands.is_empty() || review.totals.is_empty();
    if is_listed && (review.hands.len() as u64) < review.hands_read {
        line += &format!(", {} chosen", grouped(review.hands.len() as u64));
    }
    if !review.skipped.is_empty() {
        line += &format!(", {} skipped", grouped(review.skipped.len() as u64));
    }
    if review.repeats > 0 {
        line += &format!(", {} left out", counted(review.repeats, "repeat"));
    }
    if review.passed_over > 0 {
        line += &format!(
            ", {} passed over",
            counted(review.passed_over, "other file")
        );
    }
    line
}

/// `+62` or `-5.77`.
pub(super) fn signed(amount: f64) -> String {
    match count(amount) {
        figure if figure == "0" || amount < 0.0 => figure,
        figure => format!("+{figure}"),
    }
}

pub fn total_sheet(totals: &[ReviewTotal]) -> Sheet {
    let mut columns = vec![Column::left("Hero"), Column::left("In")];
    columns.extend(
        [
            "Hands",
            "All-ins",
            "Won",
            "All-in EV",
            "Won, bb",
            "Luck, bb",
            "Luck, sd",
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

/// The winnings beside their all-in EV. The chips of several tournaments are only ever in big blinds.
pub fn winnings_plot(total: &ReviewTotal, wants_money: bool) -> Plot {
    let is_money = wants_money && total.net.is_some();
    let curve = |in_big_blinds: fn(&CurvePoint) -> f64,
                 in_money: fn(&CurvePoint) -> Option<f64>| {
        let height = |point| {
            in_money(point)
                .filter(|_| is_money)
                .unwrap_or(in_big_blinds(point))
        };
        Vec::from_iter(
            total
                .curve
                .iter()
                .map(|point| (point.hands as f64, height(point))),
        )
    };
    let won = curve(|point| point.net, |point| point.money);
    let expected = curve(|point| point.expected, |point| point.expected_money);

    let heights = won.iter().chain(&expected).map(|&(_, height)| height);
    let low = heights.clone().fold(0.0, f64::min);
    let high = heights.fold(0.0, f64::max);
    Plot {
        x: Axis::amounts(0.0, total.hands as f64, "hands"),
        y: Axis::amounts(
            low,
            high,
            if is_money {
                &total.currency
            } else {
                "big blinds"
            },
        ),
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

/// A row for each hand, as the hero saw it. `All-in EV` is filled in only for an all-in. What is the
/// same in all the hands has no column.
pub fn played_sheet<'a>(review: &Review, hands: impl Iterator<Item = &'a ReviewedHand>) -> Sheet {
    let mut columns = vec![Column::right("No.")];
    columns.extend(["Time", "Seat", "Cards", "Board"].map(Column::left));
    columns.extend(["Pot", "Won", "All-in EV"].map(Column::right));
    columns.extend(["Stakes", "In", "Game", "Hand", "File"].map(Column::left));

    let row = |hand: &ReviewedHand| {
        let hero = hand.hero();
        vec![
            hand.number.to_string(),
            hand.time
                .map(|time| time.clock.strftime("%b %d %H:%M").to_string())
                .unwrap_or_default(),
            hero.and_then(|hero| hero.play.position)
                .map_or("", SeatName::name)
                .to_owned(),
            hero.and_then(|hero| hero.cards)
                .map(|cards| cards.to_string())
                .unwrap_or_default(),
            hand.boards.join(" / "),
            count(hand.pot),
            hero.map(|hero| signed(hero.net)).unwrap_or_default(),
            hero.filter(|hero| hero.all_in)
                .map(|hero| signed(hero.expected))
                .unwrap_or_default(),
            hand.stakes.map_or_else(
                || format!("BB {}", count(hand.big_blind)),
                |stakes| stakes.to_string(),
            ),
            shortened(&hand.currency, NAME_WIDTH),
            hand.game.name().to_owned(),
            shortened(&hand.id, ID_WIDTH),
            shortened(
                hand.file.rsplit(['/', '\\']).next().unwrap_or_default(),
                ID_WIDTH,
            ),
        ]
    };
    type Same = fn(&ReviewedHand, &ReviewedHand) -> bool;
    let alike: [(&str, Same); 4] = [
        ("Time", |one, other| {
            one.time.is_none() && other.time.is_none()
        }),
        ("In", |one, other| one.currency == other.currency),
        ("Game", |one, other| one.game == other.game),
        ("File", |one, other| one.file == other.file),
    ];
    let is_needless = |&(_, is_same): &(&str, Same)| {
        review
            .hands
            .iter()
            .all(|hand| is_same(hand, &review.hands[0]))
    };
    let needless = alike.into_iter().filter(is_needless);
    needless.fold(Sheet::new(columns, hands.map(row)), |sheet, (title, _)| {
        sheet.without_column(title)
    })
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
    parts.splice(1..1, hand.time.map(HandTime::to_the_minute));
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
        Column::left("Seat"),
        Column::left("Cards"),
        Column::right("Won"),
        Column::right("All-in EV"),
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
            shortened(&player.name, NAME_WIDTH) + if player.hero { " (hero)" } else { "" },
            player.play.position.map_or("", SeatName::name).to_owned(),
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
