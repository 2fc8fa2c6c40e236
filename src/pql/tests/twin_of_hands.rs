//! The twins of the functions that score hands: showdowns, highs, lows and draws.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::deal::{CallCases, NaiveDeal, PLAYERS, Seen, written};
use crate::cards::{Card, CardSet, Suit, for_each_subset, subsets};
use crate::eval::Category;
use crate::eval::naive::{self, NaiveScore};
use crate::game::{Game, Making, Ranking, Street};

fn has_low(game: Game) -> bool {
    game.is_split() || game.ranking() == Ranking::AceToFive
}

fn type_word(score: &NaiveScore) -> String {
    format!("{:?}", score.category).to_lowercase()
}

/// `KK772`. An ace that plays low is just under the deck's lowest rank.
fn rank_letters(score: &NaiveScore, game: Game) -> String {
    let repeats: &[usize] = match score.category {
        Category::Pair => &[2, 1, 1, 1],
        Category::TwoPair => &[2, 2, 1],
        Category::Trips => &[3, 1, 1],
        Category::FullHouse => &[3, 2],
        Category::Quads => &[4, 1],
        _ => &[1; 5],
    };
    let low_ace = game.deck().lowest_rank().index() + 1;
    let letter = |height: usize| {
        if height == low_ace {
            "A"
        } else {
            &"23456789TJQKA"[height - 2..=height - 2]
        }
    };
    let groups = score.tie_breakers.iter().zip(repeats);
    groups
        .map(|(&height, &times)| letter(height).repeat(times))
        .collect()
}

fn printed_high(score: &NaiveScore, game: Game) -> String {
    format!("{} {}", type_word(score), rank_letters(score, game))
}

fn printed_low(low: Option<Reverse<NaiveScore>>, game: Game) -> String {
    low.map_or("no low".to_owned(), |Reverse(low)| rank_letters(&low, game))
}

/// Every different strength of five cards in the game.
pub fn all_strengths(game: Game) -> BTreeSet<NaiveScore> {
    // Three suits and any one of the fourth make every strength, in far fewer hands than the deck.
    let ranking = Ranking::High(game.rules().high_order());
    let deck = game.deck().cards();
    let mut strengths = BTreeSet::new();
    for_each_subset(deck - CardSet::of_suit(Suit::Clubs), 5, |five| {
        strengths.insert(naive::score(five, ranking));
    });
    for quads in deck.iter().map(|card| CardSet::of_rank(card.rank())) {
        let with_kicker = |kicker| naive::score(quads.with(kicker), ranking);
        strengths.extend((deck - quads).iter().map(with_kicker));
    }
    strengths
}

fn table(deal: &NaiveDeal, street: Street) -> Vec<Seen> {
    (0..PLAYERS.len())
        .map(|seat| deal.seen_by(seat, street))
        .collect()
}

pub fn showdown(deal: &NaiveDeal, cases: &mut CallCases) {
    let table = table(deal, deal.last_street());
    let holes: Vec<CardSet> = table.iter().map(|seen| seen.hole).collect();
    let payouts = naive::showdown(deal.game, &holes, table[0].board);
    let is_razz = deal.game.ranking() == Ranking::AceToFive;

    for (player, payout) in PLAYERS.iter().zip(payouts) {
        cases.add(format!("riverEquity({player})"), payout.share);
        cases.add(
            format!("fractionalRiverEquity({player})"),
            fraction(payout.share),
        );
        cases.add(format!("scoops({player})"), payout.share == 1.0);
        if !is_razz {
            cases.add(format!("winsHi({player})"), payout.main_winners == Some(1));
            cases.add(format!("tiesHi({player})"), payout.main_winners > Some(1));
        }
        if has_low(deal.game) {
            let winners = if is_razz {
                payout.main_winners
            } else {
                payout.low_winners
            };
            cases.add(format!("winsLo({player})"), winners == Some(1));
            cases.add(format!("tiesLo({player})"), winners > Some(1));
        }
    }
    if !is_razz {
        let best = table.iter().map(|seen| seen.high()).max().unwrap();
        cases.add("winningHandType()", type_word(&best));
    }
}

fn fraction(share: f64) -> String {
    let is_whole = |number: f64| (number - number.round()).abs() < 1e-9;
    match (1..)
        .find(|&parts| is_whole(share * f64::from(parts)))
        .unwrap()
    {
        1 => share.to_string(),
        parts => format!("{}/{parts}", (share * f64::from(parts)).round()),
    }
}

pub fn high(
    deal: &NaiveDeal,
    street: Street,
    strengths: &BTreeSet<NaiveScore>,
    cases: &mut CallCases,
) {
    let table = table(deal, street);
    let (seen, game, s) = (table[0], deal.game, street.name());
    let (own, other) = (seen.high(), table[1].high());
    let best = table.iter().map(|seen| seen.high()).max().unwrap();
    let other_type = type_word(&other);

    cases.add(format!("handType(a, {s})"), type_word(&own));
    cases.add(
        format!("exactHandType(a, {s}, {other_type})"),
        own.place == other.place,
    );
    cases.add(
        format!("minHandType(a, {s}, {other_type})"),
        own.place >= other.place,
    );
    cases.add(
        format!("minHiRating(a, {s}, hiRating(b, {s}))"),
        own >= other,
    );
    cases.add(format!("bestHiRating(a, {s})"), own == best);

    let as_good = table.iter().filter(|seen| seen.high().place >= other.place);
    cases.add(
        format!("handsHaving(minHandType, {s}, {other_type})"),
        as_good.count(),
    );

    let number = seen
        .has_five_cards()
        .then(|| strengths.range(&own..).count());
    cases.add_or_none(format!("fiveCardHiHandNumber(a, {s})"), number);
    if seen.has_five_cards() {
        cases.add(format!("hiRating(a, {s})"), printed_high(&own, game));
        cases.add(format!("maxHiRating({s})"), printed_high(&best, game));
    }
    if !seen.board.is_empty() {
        let is_best_of_type = seen
            .rivals()
            .map(Seen::high)
            .all(|rival| rival <= own || rival.place != own.place);
        cases.add(format!("nutHi(a, {s})"), is_nut_high(seen));
        cases.add(format!("nutHiForHandType(a, {s})"), is_best_of_type);
        cases.add(format!("cardsPlay(a, {s})"), fewest_hole_cards(seen));
    }
}

fn is_nut_high(seen: Seen) -> bool {
    let own = seen.high();
    seen.rivals().all(|rival| rival.high() <= own)
}

fn fewest_hole_cards(seen: Seen) -> usize {
    if seen.game.making() != Making::AnyFive {
        return seen.playing();
    }
    let ranking = Ranking::High(seen.game.rules().high_order());
    let fives = subsets(seen.hole | seen.board, 5).into_iter();
    let best = fives.filter(|&five| naive::score(five, ranking) == seen.high());
    best.map(|five| (five & seen.hole).len()).min().unwrap()
}

pub fn low(deal: &NaiveDeal, street: Street, cases: &mut CallCases) {
    if !has_low(deal.game) {
        return;
    }
    let table = table(deal, street);
    let (seen, s) = (table[0], street.name());
    let own = seen.low();
    let is_best = own.is_some() && table.iter().all(|other| other.low() <= own);

    cases.add(format!("madeLo(a, {s})"), own.is_some());
    cases.add(
        format!("loRating(a, {s})"),
        printed_low(own.clone(), deal.game),
    );
    cases.add(
        format!("minLoRating(a, {s}, loRating(b, {s}))"),
        own >= table[1].low(),
    );
    cases.add(format!("bestLoRating(a, {s})"), is_best);
    if !seen.board.is_empty() {
        let outs = seen.next_streets().filter(|&next| is_nut_low(next));
        cases.add(format!("nutLo(a, {s})"), is_nut_low(seen));
        cases.add(format!("nutLoOuts(a, {s})"), outs.count());
    }
}

fn is_nut_low(seen: Seen) -> bool {
    let own = seen.low();
    own.is_some() && seen.rivals().all(|rival| rival.low() <= own)
}

pub fn draws(deal: &NaiveDeal, street: Street, cases: &mut CallCases) {
    let (seen, s) = (deal.seen_by(0, street), street.name());
    cases.add(format!("fourFlush(a, {s})"), longest_suit(seen) == 4);
    cases.add(format!("threeFlush(a, {s})"), longest_suit(seen) == 3);
    if street.cards() == 0 {
        return;
    }

    let aim = deal.seen_by(1, deal.last_street()).high();
    let aim_word = type_word(&aim);
    let is_out = |next: &Seen| seen.high().place < aim.place && next.high().place == aim.place;
    let outs = seen.next_streets().filter(is_out).count();
    cases.add(format!("outsToHandType(a, {s}, {aim_word})"), outs);
    cases.add(
        format!("minOutsToHandType(a, {s}, {aim_word}, 4)"),
        outs >= 4,
    );
    if !seen.board.is_empty() {
        let outs = seen.next_streets().filter(|&next| is_nut_high(next));
        cases.add(format!("nutHiOuts(a, {s})"), outs.count());
    }
}

fn longest_suit(seen: Seen) -> usize {
    let length = |suit| {
        let in_hole = seen.hole.iter().filter(|card| card.suit() == suit).count();
        let on_board = seen.board.iter().filter(|card| card.suit() == suit).count();
        match seen.game.making() {
            Making::AnyFive if in_hole > 0 => in_hole + on_board,
            _ if in_hole >= seen.playing() => seen.playing() + on_board.min(5 - seen.playing()),
            _ => 0,
        }
    };
    Suit::ALL.into_iter().map(length).max().unwrap()
}

/// The functions that rate five cards which are written out.
pub fn ratings(deal: &NaiveDeal, cases: &mut CallCases) {
    let game = deal.game;
    let cards: Vec<Card> = deal.hands.concat().into_iter().take(5).collect();
    let five: CardSet = cards.iter().copied().collect();

    let high = naive::score(five, Ranking::High(game.rules().high_order()));
    cases.add(
        format!("rateHiHand('{}')", written(&cards)),
        printed_high(&high, game),
    );
    if has_low(game) {
        cases.add("rateLoHand('2A864')", "8642A");
        cases.add("rateLoHand('7s5d4c3h2s')", "75432");
    }
}
