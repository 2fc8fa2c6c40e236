//! A whole log, cut into hands. It must be read whole, since only a showdown may tell whose it is.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{HAND_START, OWN_CARDS, Player, SHOWS, STACKS, cards_in, seats};
use crate::betting::Chips;
use crate::cards::CardSet;
use crate::error::{Error, Result};
use crate::history::amount::amount_after;
use crate::history::blinds::Blinds;
use crate::history::time::HandTime;

/// What the rest of the log says about a hand.
#[derive(Clone, Debug, Default)]
pub struct Table {
    pub(super) time: Option<HandTime>,
    /// Every way in which the log writes its owner.
    pub(super) hero: Arc<[String]>,
    /// Those of the latest hand that had both.
    pub(super) blinds: Option<Blinds>,
    pub(super) is_tournament: bool,
}

pub struct LoggedHand {
    pub line: usize,
    /// Its entries from first to last, one to a line.
    pub text: String,
    pub table: Table,
}

struct Row {
    line: usize,
    entry: String,
    time: Option<HandTime>,
    order: Option<u64>,
}

/// From the first that was played.
pub fn hands_of(log: &str) -> Result<Vec<LoggedHand>> {
    let rows = rows_of(log)?;
    let hands: Vec<&[Row]> = rows
        .chunk_by(|_, next| !next.entry.starts_with(HAND_START))
        .filter(|hand| hand[0].entry.starts_with(HAND_START))
        .collect();
    let mut table = Table {
        hero: owner_of(&hands).into(),
        is_tournament: rows
            .iter()
            .any(|row| row.entry.contains("\" is in the tournament")),
        ..Table::default()
    };
    let logged = |hand: &[Row]| {
        let posted = |words| hand.iter().find_map(|row| amount_after(&row.entry, words));
        let blinds = posted("\" posts a small blind of").zip(posted("\" posts a big blind of"));
        let are_whole = |&(small, big): &(Chips, Chips)| {
            let is_all_in =
                |row: &Row| row.entry.contains(" blind of ") && row.entry.contains("all in");
            small <= big && !hand.iter().any(is_all_in)
        };
        if let Some((small, big)) = blinds.filter(are_whole) {
            table.blinds = Some(Blinds { small, big });
        }
        table.time = hand[0].time;
        LoggedHand {
            line: hand[0].line,
            text: Vec::from_iter(hand.iter().map(|row| row.entry.as_str())).join("\n"),
            table: table.clone(),
        }
    };
    Ok(hands.into_iter().map(logged).collect())
}

/// From the oldest, whichever way a spreadsheet has sorted them.
fn rows_of(log: &str) -> Result<Vec<Row>> {
    // Spreadsheets in much of Europe save with semicolons.
    let heading = log
        .lines()
        .find(|line| line.to_ascii_lowercase().contains("entry"));
    let delimiter = heading.and_then(|line| line.bytes().find(|byte| b",;\t".contains(byte)));
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(delimiter.unwrap_or(b','))
        .has_headers(false)
        .flexible(true)
        .trim(csv::Trim::All)
        .from_reader(log.as_bytes());
    let mut records = reader.records().map_while(|record| record.ok());

    let columns = records.find_map(|record| {
        let column = |name| {
            record
                .iter()
                .position(|cell| cell.eq_ignore_ascii_case(name))
        };
        Some((column("entry")?, column("at")?, column("order")))
    });
    let (entry, at, order) = columns.ok_or_else(|| {
        Error::input("a PokerNow log must be the CSV file that the site gives, with its columns `entry` and `at`")
    })?;
    let row = |record: csv::StringRecord| {
        Some(Row {
            line: record.position()?.line() as usize,
            entry: record
                .get(entry)
                .filter(|entry| !entry.is_empty())?
                .replace('\n', " "),
            time: record.get(at).and_then(HandTime::in_line),
            order: order.and_then(|order| record.get(order)?.parse().ok()),
        })
    };
    let mut rows: Vec<Row> = records.filter_map(row).collect();

    let mut times = rows.iter().filter_map(|row| row.time);
    if times.next() >= times.next_back() {
        rows.reverse();
    }
    if rows.iter().all(|row| row.order.is_some()) {
        rows.sort_by_key(|row| row.order);
    }
    Ok(rows)
}

/// `Your hand is` names nobody. It is whoever shows those cards, or failing that whoever's turn in
/// the deal it was.
fn owner_of(hands: &[&[Row]]) -> Vec<String> {
    let mut by_cards: Vec<String> = (hands
        .iter()
        .filter_map(|hand| player_showing_own_cards(hand)))
    .map(|player| player.0.to_owned())
    .collect();
    by_cards.sort();
    by_cards.dedup();
    if !by_cards.is_empty() {
        return by_cards;
    }

    let mut votes: BTreeMap<&str, usize> = BTreeMap::new();
    for player in hands.iter().filter_map(|hand| player_dealt_own_cards(hand)) {
        *votes.entry(player.0).or_default() += 1;
    }
    let all: usize = votes.values().sum();
    let has_most = |&(_, count): &(&str, usize)| 2 * count > all;
    votes
        .into_iter()
        .filter(has_most)
        .map(|(player, _)| player.to_owned())
        .collect()
}

fn row_starting<'a>(hand: &'a [Row], start: &str) -> Option<(&'a Row, &'a str)> {
    hand.iter()
        .find_map(|row| Some((row, row.entry.strip_prefix(start)?)))
}

fn player_showing_own_cards(hand: &[Row]) -> Option<Player<'_>> {
    let cards = |text| {
        Some(
            cards_in(text)
                .ok()?
                .into_iter()
                .flatten()
                .collect::<CardSet>(),
        )
    };
    let own = cards(row_starting(hand, OWN_CARDS)?.1)?;
    hand.iter().find_map(|row| {
        let (player, words) = Player::starting(&row.entry)?;
        cards(words.strip_prefix(SHOWS)?)?
            .overlaps(own)
            .then_some(player)
    })
}

/// Each player's cards have a row that only they can see, and those rows are numbered seat by seat.
fn player_dealt_own_cards(hand: &[Row]) -> Option<Player<'_>> {
    let (stacks, players) = row_starting(hand, STACKS)?;
    let (own, _) = row_starting(hand, OWN_CARDS)?;
    let place = own.order?.checked_sub(stacks.order?)?.checked_sub(1)?;
    Some(seats(players).get(usize::try_from(place).ok()?)?.0)
}
