//! What a hand has on a board: one made class, and any number of draws and lows.

use crate::cards::{CardSet, Rank};
use crate::error::{Error, Result};
use crate::eval::{Category, omaha_low_value, value_in};
use crate::game::{Game, Making};
use crate::hands::HandSet;
use crate::ppl::{Holding, RUNS, completing_ranks};
use crate::range::short_text;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum HandClass {
    StraightFlush,
    Quads,
    FullHouse,
    Flush,
    Straight,
    Set,
    Trips,
    TwoPair,
    Overpair,
    TopPair,
    MiddlePair,
    WeakPair,
    Nothing,
    FlushDraw,
    Wrap,
    OpenEnded,
    Gutshot,
    ComboDraw,
    PairAndDraw,
    NutLow,
    OtherLow,
    NutLowDraw,
    OtherLowDraw,
}

use HandClass::*;

#[rustfmt::skip]
const NAMES: [(HandClass, &str); 23] = [
    (StraightFlush, "straight flush"), (Quads, "quads"), (FullHouse, "full house"), (Flush, "flush"), (Straight, "straight"),
    (Set, "set"), (Trips, "trips"), (TwoPair, "two pair"), (Overpair, "overpair"), (TopPair, "top pair"),
    (MiddlePair, "middle pair"), (WeakPair, "weak pair"), (Nothing, "nothing"),
    (FlushDraw, "flush draw"), (Wrap, "wrap"), (OpenEnded, "open-ended"), (Gutshot, "gutshot"),
    (ComboDraw, "combo draw"), (PairAndDraw, "pair and draw"),
    (NutLow, "nut low"), (OtherLow, "other low"), (NutLowDraw, "nut low draw"), (OtherLowDraw, "other low draw"),
];

impl HandClass {
    pub fn of_game(game: Game) -> impl Iterator<Item = Self> {
        let exists = move |&class: &Self| {
            (class < NutLow || game.is_split()) && (class != Wrap || !game.has_grid())
        };
        NAMES.into_iter().map(|named| named.0).filter(exists)
    }

    pub fn name(self) -> &'static str {
        NAMES[self as usize].1
    }

    pub fn kind(self) -> &'static str {
        ["made", "draw", "low"][usize::from(self > Nothing) + usize::from(self >= NutLow)]
    }

    pub fn flag(self) -> u32 {
        1 << self as u32
    }
}

/// The flags of the hand's classes on a board of three to five cards.
pub fn classify(game: Game, holding: Holding) -> u32 {
    let made = made(game.making(), holding);
    let draws = if holding.board.len() < 5 {
        draws(game.making(), holding, made)
    } else {
        0
    };
    made.flag()
        | draws
        | game
            .is_split()
            .then(|| low(holding))
            .flatten()
            .map_or(0, HandClass::flag)
}

/// Pairs and trips count only when a hole card is part of them.
fn made(making: Making, holding: Holding) -> HandClass {
    let value = value_in(making, holding.hole, holding.board);
    let own = value.made() & !holding.hole.ranks() == 0;
    match value.category() {
        Category::StraightFlush => StraightFlush,
        Category::Quads if own => Quads,
        Category::FullHouse => FullHouse,
        Category::Flush => Flush,
        Category::Straight => Straight,
        Category::Trips if own && value.made() & holding.pocket() != 0 => Set,
        Category::Trips if own => Trips,
        Category::TwoPair if own => TwoPair,
        _ if holding.has_over_pair(0) => Overpair,
        _ if holding.hits(holding.board_rank(0)) => TopPair,
        _ if holding.hits(holding.board_rank(1))
            || (holding.board_rank(1) != 0 && holding.pocket() > holding.board_rank(1)) =>
        {
            MiddlePair
        }
        _ if holding.has_pair() => WeakPair,
        _ => Nothing,
    }
}

fn draws(making: Making, Holding { hole, board }: Holding, made: HandClass) -> u32 {
    let from_hole = match making {
        Making::AnyFive => None,
        Making::TwoFromHole => Some(2),
        Making::ThreeFromHole => Some(3),
    };
    let one_short = |(own, shared): (u16, u16)| match from_hole {
        None => own != 0 && (own | shared).count_ones() == 4,
        Some(cards) => own.count_ones() >= cards && shared.count_ones() == 4 - cards,
    };
    let flush = made > Flush && hole.suits().into_iter().zip(board.suits()).any(one_short);
    let (own, shared) = (hole.ranks(), board.ranks());
    let outs = match from_hole {
        _ if made <= Straight => 0,
        None => (completing_ranks(own | shared, RUNS) & !completing_ranks(shared, RUNS))
            .count_ones() as usize,
        Some(cards) => {
            let makes = |run: u16, shared: u16| {
                run & !(own | shared) == 0
                    && (run & own).count_ones() >= cards
                    && (run & shared).count_ones() >= 5 - cards
            };
            Rank::all()
                .filter(|rank| RUNS.iter().any(|&run| makes(run, shared | rank.bit())))
                .count()
        }
    };
    let wrap = outs >= 3 && from_hole.is_some();
    let paired = (Overpair..=WeakPair).contains(&made);
    let classes = [
        (FlushDraw, flush),
        (Wrap, wrap),
        (OpenEnded, outs >= 2 && !wrap),
        (Gutshot, outs == 1),
        (ComboDraw, flush && outs > 0),
        (PairAndDraw, paired && (flush || outs > 0)),
    ];
    classes
        .into_iter()
        .filter(|class| class.1)
        .map(|class| class.0.flag())
        .sum()
}

fn low(Holding { hole, board }: Holding) -> Option<HandClass> {
    const LOW_RANKS: u16 = 0x107f;
    let is_nuts = |board: CardSet| {
        omaha_low_value(hole, board) == omaha_low_value(CardSet::of_ranks(LOW_RANKS), board)
    };
    if omaha_low_value(hole, board) > 0 {
        return Some(if is_nuts(board) { NutLow } else { OtherLow });
    }
    let draws = board.len() < 5
        && Rank::each(LOW_RANKS)
            .any(|rank| omaha_low_value(hole, board | CardSet::of_rank(rank)) > 0);
    // The draw to the nuts holds the two lowest ranks that the board lacks, from the ace up.
    let mut lowest = [12, 0, 1, 2, 3]
        .map(|rank| Rank::at(rank).bit())
        .into_iter()
        .filter(|bit| board.ranks() & bit == 0)
        .take(2);
    draws.then(|| {
        if lowest.all(|bit| hole.ranks() & bit != 0) {
            NutLowDraw
        } else {
            OtherLowDraw
        }
    })
}

/// The hands of a range that are in any of the named classes on this board, as range text.
pub fn narrowed_to_classes(
    game: Game,
    range: &HandSet,
    board: CardSet,
    names: &[String],
) -> Result<String> {
    let plain = |name: &str| {
        name.chars()
            .filter(char::is_ascii_alphabetic)
            .collect::<String>()
            .to_ascii_lowercase()
    };
    let flag = |name: &String| {
        HandClass::of_game(game)
            .find(|class| plain(class.name()) == plain(name))
            .map(HandClass::flag)
            .ok_or_else(|| {
                let known: Vec<&str> = HandClass::of_game(game).map(HandClass::name).collect();
                Error::input(format!(
                    "`{}` is not a class; the classes are {}",
                    crate::text::shortened(name, 30),
                    known.join(", ")
                ))
            })
    };
    let wanted = names
        .iter()
        .map(flag)
        .try_fold(0, |all, flag| flag.map(|flag| all | flag))?;
    if board.is_empty() {
        return Err(Error::input("keeping classes needs a board of exact cards"));
    }
    short_text(
        &range
            .without(board)
            .filtered(|hole| classify(game, Holding { hole, board }) & wanted != 0),
    )
}
