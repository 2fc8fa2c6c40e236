//! A slow, plain twin of the evaluators for tests: try every five cards and sort their ranks.

use std::cmp::Reverse;

use crate::cards::{CardSet, Rank, subsets};
use crate::game::{Game, Making, Ranking};

/// A category's number, then the ranks that break ties.
pub type Score = (usize, Vec<usize>);

fn score(five: CardSet, low: bool) -> Score {
    let height = |rank: Rank| {
        if low {
            (rank.index() + 1) % 13
        } else {
            rank.index()
        }
    };
    let held = Rank::all().map(|rank| {
        (
            five.iter().filter(|card| card.rank() == rank).count(),
            height(rank),
        )
    });
    let mut groups: Vec<(usize, usize)> = held.filter(|&(count, _)| count > 0).collect();
    groups.sort_unstable_by_key(|&group| Reverse(group));
    let (counts, mut ranks): (Vec<usize>, Vec<usize>) = groups.into_iter().unzip();
    let wheel = !low && ranks == [12, 3, 2, 1, 0];
    let straight = wheel || (!low && ranks.len() == 5 && ranks[0] - ranks[4] == 4);
    let flush = !low && five.suits().iter().any(|suit| suit.count_ones() == 5);
    if wheel {
        ranks = vec![3];
    }
    let category = match counts[..] {
        _ if straight && flush => 8,
        [4, 1] => 7,
        [3, 2] => 6,
        _ if flush => 5,
        _ if straight => 4,
        [3, ..] => 3,
        [2, 2, 1] => 2,
        [2, ..] => 1,
        _ => 0,
    };
    (category, ranks)
}

fn scores(making: Making, hole: CardSet, board: CardSet, low: bool) -> impl Iterator<Item = Score> {
    let allowed = move |five: &CardSet| match making {
        Making::AnyFive => true,
        Making::TwoFromHole => (*five & hole).len() == 2,
        Making::ThreeFromHole => (*five & hole).len() == 3,
    };
    subsets(hole | board, 5)
        .into_iter()
        .filter(allowed)
        .map(move |five| score(five, low))
}

pub fn high(making: Making, hole: CardSet, board: CardSet) -> Score {
    scores(making, hole, board, false).max().unwrap()
}

pub fn low(making: Making, hole: CardSet, board: CardSet) -> Reverse<Score> {
    Reverse(scores(making, hole, board, true).min().unwrap())
}

pub fn qualified_low(making: Making, hole: CardSet, board: CardSet) -> Option<Reverse<Score>> {
    Some(low(making, hole, board))
        .filter(|Reverse((category, ranks))| *category == 0 && ranks[0] < 8)
}

/// One player's part in one showdown.
#[derive(Clone, Copy, Debug, Default)]
pub struct Part {
    pub share: f64,
    pub main: Option<usize>,
    pub low: Option<usize>,
}

/// For each player who has the best score, how many have it.
fn winners<T: Ord>(scores: Vec<Option<T>>) -> Vec<Option<usize>> {
    let best = scores.iter().max().unwrap();
    let count = scores.iter().filter(|score| *score == best).count();
    scores
        .iter()
        .map(|score| (score.is_some() && score == best).then_some(count))
        .collect()
}

pub fn showdown(game: Game, hands: &[CardSet], board: CardSet) -> Vec<Part> {
    let (making, each) = (game.making(), hands.iter());
    let main = match game.ranking() {
        Ranking::AceToFive => winners(
            each.clone()
                .map(|&hand| Some(low(making, hand, board)))
                .collect(),
        ),
        Ranking::High => winners(
            each.clone()
                .map(|&hand| Some(high(making, hand, board)))
                .collect(),
        ),
    };
    let lows = winners(
        each.map(|&hand| {
            game.is_split()
                .then(|| qualified_low(making, hand, board))
                .flatten()
        })
        .collect(),
    );
    let halves = if lows.iter().any(Option::is_some) {
        2.0
    } else {
        1.0
    };
    let piece = |winners: Option<usize>| winners.map_or(0.0, |count| 1.0 / count as f64 / halves);
    main.into_iter()
        .zip(lows)
        .map(|(main, low)| Part {
            share: piece(main) + piece(low),
            main,
            low,
        })
        .collect()
}
