//! A slow, plain twin of the evaluators for tests: try every five cards and sort their ranks.

use std::cmp::Reverse;

use super::strength::Category;
use crate::cards::{CardSet, Rank, subsets};
use crate::game::{Game, GameRules, HighOrder, Making, Ranking};

/// Five cards' place in the order of hands. For high the greater is better, and for low the lesser.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct NaiveScore {
    /// The category's place in the game's order, from the weakest.
    pub place: usize,
    pub category: Category,
    /// The heights of its different ranks, the most repeated first and then the highest.
    pub tie_breakers: Vec<usize>,
}

/// The ace counts as 14 for high and as 1 for low.
fn height(rank: Rank, ranking: Ranking) -> usize {
    match ranking {
        Ranking::AceToFive if rank == Rank::ACE => 1,
        Ranking::AceToFive | Ranking::High(_) => rank.index() + 2,
    }
}

fn place_of(category: Category, ranking: Ranking) -> usize {
    use Category::*;

    let middle = match ranking {
        Ranking::High(HighOrder::ShortDeck) => [Trips, Straight, FullHouse, Flush],
        Ranking::High(HighOrder::ShortDeckTrips) => [Straight, Trips, FullHouse, Flush],
        _ => [Trips, Straight, Flush, FullHouse],
    };
    let order = [
        &[HighCard, Pair, TwoPair][..],
        &middle,
        &[Quads, StraightFlush],
    ]
    .concat();
    order.iter().position(|&other| other == category).unwrap()
}

/// With fewer than five cards, only equal ranks count.
pub fn score(five: CardSet, ranking: Ranking) -> NaiveScore {
    let mut groups = Vec::new();
    for rank in Rank::all() {
        let count = five.iter().filter(|card| card.rank() == rank).count();
        if count > 0 {
            groups.push((count, height(rank, ranking)));
        }
    }
    groups.sort_unstable_by_key(|&group| Reverse(group));
    let (counts, mut heights): (Vec<usize>, Vec<usize>) = groups.into_iter().unzip();

    let for_high = ranking != Ranking::AceToFive;
    if for_high && heights == [14, 5, 4, 3, 2] {
        heights = vec![5, 4, 3, 2, 1];
    }
    let is_short_deck = for_high && ranking != Ranking::High(HighOrder::Standard);
    if is_short_deck && heights == [14, 9, 8, 7, 6] {
        heights = vec![9, 8, 7, 6, 5];
    }
    let is_straight = for_high && heights.len() == 5 && heights[0] - heights[4] == 4;
    let is_flush = for_high && five.suits().iter().any(|suit| suit.count_ones() == 5);

    let category = match counts[..] {
        _ if is_straight && is_flush => Category::StraightFlush,
        [4, ..] => Category::Quads,
        [3, 2] => Category::FullHouse,
        _ if is_flush => Category::Flush,
        _ if is_straight => Category::Straight,
        [3, ..] => Category::Trips,
        [2, 2, ..] => Category::TwoPair,
        [2, ..] => Category::Pair,
        _ => Category::HighCard,
    };
    NaiveScore {
        place: place_of(category, ranking),
        category,
        tie_breakers: heights,
    }
}

fn scores(
    making: Making,
    hole: CardSet,
    board: CardSet,
    ranking: Ranking,
) -> impl Iterator<Item = NaiveScore> {
    let is_allowed = move |five: &CardSet| match making {
        Making::AnyFive => true,
        Making::TwoFromHole => (*five & hole).len() == 2,
        Making::ThreeFromHole => (*five & hole).len() == 3,
    };
    subsets(hole | board, 5)
        .into_iter()
        .filter(is_allowed)
        .map(move |five| score(five, ranking))
}

pub fn high(rules: GameRules, hole: CardSet, board: CardSet) -> NaiveScore {
    let ranking = Ranking::High(rules.high_order());
    scores(rules.making, hole, board, ranking).max().unwrap()
}

/// Reversed, so that the greater wins.
pub fn low(making: Making, hole: CardSet, board: CardSet) -> Reverse<NaiveScore> {
    Reverse(
        scores(making, hole, board, Ranking::AceToFive)
            .min()
            .unwrap(),
    )
}

pub fn qualified_low(making: Making, hole: CardSet, board: CardSet) -> Option<Reverse<NaiveScore>> {
    let Reverse(low) = low(making, hole, board);
    let qualifies = low.category == Category::HighCard && low.tie_breakers[0] <= 8;
    qualifies.then_some(Reverse(low))
}

/// What one player gets from one showdown.
#[derive(Clone, Copy, Debug, Default)]
pub struct Payout {
    /// Of the whole pot.
    pub share: f64,
    /// If the player has the best main hand, how many players have it.
    pub main_winners: Option<usize>,
    /// If the player has the best low, how many players have it.
    pub low_winners: Option<usize>,
}

/// For each player who has the best score, how many have it.
fn winners<T: Ord>(hands: &[CardSet], score: impl Fn(CardSet) -> Option<T>) -> Vec<Option<usize>> {
    let scores: Vec<Option<T>> = hands.iter().map(|&hand| score(hand)).collect();
    let best = scores.iter().max().unwrap();
    let count = scores.iter().filter(|&score| score == best).count();
    scores
        .iter()
        .map(|score| (score.is_some() && score == best).then_some(count))
        .collect()
}

pub fn showdown(game: Game, hands: &[CardSet], board: CardSet) -> Vec<Payout> {
    let making = game.making();
    let mains = match game.ranking() {
        Ranking::High(_) => winners(hands, |hand| Some(high(game.rules(), hand, board))),
        Ranking::AceToFive => winners(hands, |hand| Some(low(making, hand, board))),
    };
    let lows = if game.is_split() {
        winners(hands, |hand| qualified_low(making, hand, board))
    } else {
        vec![None; hands.len()]
    };

    let prize = if lows.iter().any(Option::is_some) {
        0.5
    } else {
        1.0
    };
    let share = |winners: Option<usize>| winners.map_or(0.0, |count| prize / count as f64);
    let payout = |(main_winners, low_winners)| Payout {
        share: share(main_winners) + share(low_winners),
        main_winners,
        low_winners,
    };
    mains.into_iter().zip(lows).map(payout).collect()
}
