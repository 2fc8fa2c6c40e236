//! The twins of the functions that look at cards: the board, the hole cards and their ranks.

use serde_json::json;

use super::deal::{CallCases, NaiveDeal, Seen, ask, written};
use crate::cards::{CardSet, Rank, Suit, subsets};
use crate::eval::Category;
use crate::game::{Game, Street};

/// Weakest first, each without its `flop`.
const FLOP_CATEGORIES: [&str; 18] = [
    "nothing",
    "underpair",
    "thirdpair",
    "pocket23",
    "secondpair",
    "pocket12",
    "toppair",
    "overpair",
    "bottomtwo",
    "topandbottom",
    "toptwo",
    "trips",
    "set",
    "straight",
    "flush",
    "fullhouse",
    "quads",
    "straightflush",
];

/// The ranks that so many of the cards have, or more, from the top.
fn ranks_held(cards: CardSet, times: usize) -> Vec<Rank> {
    let count = |rank| cards.iter().filter(|card| card.rank() == rank).count();
    let mut ranks: Vec<Rank> = Rank::all().filter(|&rank| count(rank) >= times).collect();
    ranks.sort_by(|a, b| b.cmp(a));
    ranks
}

fn letters(ranks: &[Rank]) -> String {
    ranks.iter().map(Rank::to_string).collect()
}

pub fn board(deal: &NaiveDeal, street: Street, cases: &mut CallCases) {
    let (board, s) = (deal.seen_by(0, street).board, street.name());
    let ranks = ranks_held(board, 1);
    let of_suit = Suit::ALL.map(|suit| board.iter().filter(|card| card.suit() == suit).count());
    let suits = of_suit.iter().filter(|&&count| count > 0).count();
    let lows = letters(&ranks)
        .chars()
        .filter(|&rank| "A2345678".contains(rank))
        .count();

    let from_ace_to_ace = format!(
        "A{}",
        &"23456789TJQKA"[deal.game.deck().lowest_rank().index()..]
    );
    let fits = |straight: &[u8]| {
        letters(&ranks)
            .bytes()
            .filter(|rank| straight.contains(rank))
            .count()
    };
    let allows_straight = from_ace_to_ace
        .as_bytes()
        .windows(5)
        .any(|straight| fits(straight) >= 3);

    cases.add(format!("boardRanks({s})"), letters(&ranks));
    cases.add(
        format!("duplicatedBoardRanks({s})"),
        letters(&ranks_held(board, 2)),
    );
    cases.add(format!("pairedBoard({s})"), ranks.len() < board.len());
    cases.add(format!("boardSuitCount({s})"), suits);
    cases.add(format!("monotoneBoard({s})"), suits == 1);
    cases.add(format!("twoToneBoard({s})"), suits == 2);
    cases.add(
        format!("rainbowBoard({s})"),
        suits > 0 && suits == board.len(),
    );
    cases.add(
        format!("flushingBoard({s})"),
        of_suit.iter().any(|&count| count >= 3),
    );
    cases.add(format!("straightBoard({s})"), allows_straight);
    cases.add(format!("boardLoCardCount({s})"), lows);
    cases.add(format!("boardHasOneDistinctLoCard({s})"), lows == 1);
    cases.add(format!("boardHasTwoDistinctLoCards({s})"), lows == 2);
    cases.add(format!("boardAllowsMadeLo({s})"), lows >= 3);
}

pub fn hand_on_board(deal: &NaiveDeal, street: Street, cases: &mut CallCases) {
    let (Seen { hole, board, .. }, s) = (deal.seen_by(0, street), street.name());
    let (own, on_board) = (ranks_held(hole, 1), ranks_held(board, 1));
    let (matched, unmatched): (Vec<Rank>, Vec<Rank>) =
        own.iter().partition(|rank| on_board.contains(rank));
    let holds = |place: usize| on_board.get(place).is_some_and(|rank| own.contains(rank));
    let has_overpair =
        !on_board.is_empty() && ranks_held(hole, 2).iter().any(|&pair| pair > on_board[0]);
    let matching_cards = hole.iter().filter(|card| on_board.contains(&card.rank()));

    cases.add(format!("overpair(a, {s})"), has_overpair);
    cases.add(format!("hasTopBoardRank(a, {s})"), holds(0));
    cases.add(format!("hasSecondBoardRank(a, {s})"), holds(1));
    cases.add(
        format!("handBoardIntersections(a, {s})"),
        matching_cards.count(),
    );
    cases.add(format!("intersectingHandRanks(a, {s})"), letters(&matched));
    cases.add(
        format!("nonIntersectingHandRanks(a, {s})"),
        letters(&unmatched),
    );
}

pub fn own_ranks(deal: &NaiveDeal, street: Street, cases: &mut CallCases) {
    let (hole, s) = (deal.seen_by(0, street).hole, street.name());
    for (name, times) in [("handRanks", 1), ("duplicatedHandRanks", 2)] {
        let ranks = ranks_held(hole, times);
        let set = format!("{name}(a, {s})");
        cases.add(&set, letters(&ranks));
        cases.add(format!("rankCount({set})"), ranks.len());
        cases.add_or_none(format!("maxRank({set})"), ranks.first());
        cases.add_or_none(format!("minRank({set})"), ranks.last());
        cases.add_or_none(format!("nthRank(2, {set})"), ranks.get(1));
    }
}

/// The functions of a game with a board that take no street.
pub fn whole_board(deal: &NaiveDeal, cases: &mut CallCases) {
    let board = &deal.board;
    cases.add("turnCard()", board[3]);
    cases.add("riverCard()", board[4]);

    let reordered = |order: [usize; 5]| written(&order.map(|place| board[place]));
    cases.add(
        format!("boardInRange('{}')", reordered([2, 0, 1, 3, 4])),
        true,
    );
    cases.add(
        format!("boardInRange('{}')", reordered([0, 1, 2, 4, 3])),
        false,
    );
    cases.add(
        "boardInRange('A**')",
        board[..3].iter().any(|card| card.rank() == Rank::ACE),
    );

    let flop = deal.game.streets()[1];
    let [own, other] = [0, 1].map(|seat| flop_category(deal.seen_by(seat, flop)));
    let other_word = FLOP_CATEGORIES[other];
    cases.add(
        "flopHandCategory(a)",
        format!("flop{}", FLOP_CATEGORIES[own]),
    );
    cases.add(
        format!("exactFlopHandCategory(a, flop{other_word})"),
        own == other,
    );
    cases.add(
        format!("minFlopHandCategory(a, flop{other_word})"),
        own >= other,
    );
}

/// Its place among the [`FLOP_CATEGORIES`].
fn flop_category(seen: Seen) -> usize {
    let place = |word: &str| {
        FLOP_CATEGORIES
            .iter()
            .position(|&other| other == word)
            .unwrap()
    };
    let made = seen.high().category;
    if made > Category::Trips {
        return place(&format!("{made:?}").to_lowercase());
    }
    let pairs = subsets(seen.hole, 2).into_iter();
    pairs
        .map(|two| place(two_card_category(two, seen.board)))
        .max()
        .unwrap()
}

fn two_card_category(two: CardSet, flop: CardSet) -> &'static str {
    let (own, on_flop) = (ranks_held(two, 1), ranks_held(flop, 1));
    if let [pair] = own[..] {
        return match pair {
            _ if on_flop.contains(&pair) => "set",
            _ if pair > on_flop[0] => "overpair",
            _ if pair < on_flop[on_flop.len() - 1] => "underpair",
            _ if pair > on_flop[1] => "pocket12",
            _ => "pocket23",
        };
    }
    let matched: Vec<usize> = (0..on_flop.len())
        .filter(|&place| own.contains(&on_flop[place]))
        .collect();
    match matched[..] {
        _ if ranks_held(flop, 2).iter().any(|rank| own.contains(rank)) => "trips",
        [0, 1] => "toptwo",
        [0, 2] => "topandbottom",
        [1, 2] => "bottomtwo",
        [0] => "toppair",
        [1] => "secondpair",
        [2] => "thirdpair",
        _ => "nothing",
    }
}

/// The functions of the cards that a player starts with, and those of text.
pub fn starting_hand(deal: &NaiveDeal, cases: &mut CallCases) {
    let hand = &deal.hands[0];
    let start = deal.seen_by(0, deal.game.streets()[0]).hole;
    let face_down = if deal.game.is_stud() {
        &hand[..2]
    } else {
        &hand[..]
    };
    let has_pair = !ranks_held(face_down.iter().copied().collect(), 2).is_empty();

    cases.add("pocketPair(a)", has_pair);
    cases.add(format!("inRange(a, '{}')", written(hand)), true);
    cases.add(format!("inRange(b, '{}')", written(hand)), false);
    if deal.game.is_stud() {
        for street in &deal.game.streets()[..4] {
            cases.add(
                format!("upCard(a, {})", street.name()),
                hand[street.cards() - 1],
            );
        }
    } else {
        cases.add("inRange(a, 'A')", ranks_held(start, 1).contains(&Rank::ACE));
    }

    cases.add(format!("toRank('{}')", hand[0].rank()), hand[0].rank());
    cases.add(format!("toCard('{}')", hand[0]), hand[0]);
    cases.add("toString(1 < 2) || '!'", "true!");
}

/// A starting hand has the rank that `rank` gives it.
pub fn ranking(deal: &NaiveDeal, cases: &mut CallCases) {
    let start = deal.seen_by(0, deal.game.streets()[0]).hole;
    let hand = written(&deal.hands[0][..start.len()]);
    let rank_at = |table: u8| {
        let request =
            json!({"command": "rank", "game": deal.game, "ranges": [hand], "table": table});
        ask(request)["rows"][0]["best"].clone()
    };
    cases.add("handRanking(a)", rank_at(10));
    cases.add("handRankingFor(a, '10h')", rank_at(10));
    if deal.game.rules() == Game::Holdem.rules() {
        cases.add("handRankingFor(a, '6h')", rank_at(6));
    }
}
