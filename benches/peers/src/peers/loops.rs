//! The tightest loops around the peers' evaluators: a fast generator, a partial shuffle and one tally.
//!
//! These are what flopwise is measured against, so their speed matters more than their looks.
//! Masks such as `& 63` are there to spare a bounds check. Arrays are filled by `for`, because
//! `array::from_fn` stays a call for eight cards or more.

use std::cmp::Ordering;

use aya_poker::base::{Card as AyaCard, Hand as AyaHand};
use aya_poker::{ace_five_rank, omaha_lo_rank, poker_rank};
use openpql_prelude::{Card64, eval_omaha};
use pokers::Hand;

use crate::measure::{Estimate, Timed, timed};

const DECK_SIZE: u8 = 52;

/// The best hand's share of the pot, by the number of hands that tie with it.
static TWELFTHS_BY_TIES: [usize; 4] = [12, 6, 4, 3];

/// The peers' tables of cards, padded so that a look-up needs no bounds check.
static POKERS_CARDS: [Hand; 64] = padded(&pokers::CARDS);
static AYA_CARDS: [AyaCard; 64] = padded(&aya_poker::base::CARDS);

const fn padded<T: Copy>(cards: &[T; DECK_SIZE as usize]) -> [T; 64] {
    let mut table = [cards[0]; 64];
    table.split_at_mut(cards.len()).0.copy_from_slice(cards);
    table
}

/// Cards as 4 x rank + suit. Each peer names the suits in its own order, which changes no result.
pub fn cards(text: &str) -> Vec<u8> {
    let place = |symbols: &str, symbol: u8| symbols.find(char::from(symbol)).expect("a card") as u8;
    let card = |pair: &[u8]| 4 * place("23456789TJQKA", pair[0]) + place("shdc", pair[1]);
    text.as_bytes().chunks(2).map(card).collect()
}

/// By the first player's share in twelfths of the pot, how often it came.
#[derive(Default)]
pub struct Tally([u64; 16]);

impl Tally {
    #[inline(always)]
    pub fn add(&mut self, twelfths: usize) {
        self.0[twelfths & 15] += 1;
    }

    pub fn estimate(&self) -> Estimate {
        let moment = |power: i32| {
            self.0
                .iter()
                .zip(0..)
                .map(|(&count, share)| count as f64 * (f64::from(share) / 12.0).powi(power))
                .sum::<f64>()
        };
        let equity = moment(1) / moment(0);
        Estimate {
            equity,
            std_error: ((moment(2) / moment(0) - equity * equity) / moment(0)).sqrt(),
        }
    }
}

/// The unseen cards, and the state of the generator that shuffles them.
pub struct Deck {
    cards: [u8; 64],
    size: usize,
    state: u64,
}

impl Deck {
    pub fn without(known: &[&[u8]]) -> Self {
        let mut deck = Self {
            cards: [0; 64],
            size: 0,
            state: 1,
        };
        let known = known.concat();
        for card in (0..DECK_SIZE).filter(|card| !known.contains(card)) {
            deck.cards[deck.size] = card;
            deck.size += 1;
        }
        deck
    }

    /// The wyrand generator.
    #[inline(always)]
    pub fn word(&mut self) -> u64 {
        self.state = self.state.wrapping_add(0xa076_1d64_78bd_642f);
        let product = u128::from(self.state) * u128::from(self.state ^ 0xe703_7ed1_a0b4_28db);
        (product >> 64) as u64 ^ product as u64
    }

    /// `N` cards from position `first` on. One random word serves five draws.
    #[inline(always)]
    pub fn draw<const N: usize>(&mut self, first: usize) -> [u8; N] {
        let mut word = 0;
        let mut drawn = [0; N];
        for (index, card) in drawn.iter_mut().enumerate() {
            let at = first + index;
            if index % 5 == 0 {
                word = self.word();
            }
            // The high half picks a card, and the low half is the randomness that is left.
            let product = u128::from(word) * (self.size - at) as u128;
            word = product as u64;
            self.cards
                .swap(at & 63, (at + (product >> 64) as usize) & 63);
            *card = self.cards[at & 63];
        }
        drawn
    }
}

#[inline(always)]
fn with(hand: Hand, cards: &[u8]) -> Hand {
    cards.iter().fold(hand, |hand, &card| {
        hand + POKERS_CARDS[usize::from(card & 63)]
    })
}

#[inline(always)]
fn aya_with(mut hand: AyaHand, cards: &[u8]) -> AyaHand {
    for &card in cards {
        hand.insert_unchecked(&AYA_CARDS[usize::from(card & 63)]);
    }
    hand
}

/// The cards as openpql holds them: sixteen bits for each suit.
#[inline(always)]
pub fn bits(cards: &[u8]) -> u64 {
    cards
        .iter()
        .fold(0, |bits, &card| bits | 1 << (16 * (card & 3) + (card >> 2)))
}

/// The first of two players' share of a pot: 0 for a loss, 6 for a tie and 12 for a win.
#[inline(always)]
pub fn twelfths(order: Ordering) -> usize {
    (6 + 6 * order as isize) as usize
}

/// Likewise for a split pot, from both players' lows. A low of 0 is no low.
#[inline(always)]
fn split(high: Ordering, lows: (u16, u16)) -> usize {
    if lows == (0, 0) {
        twelfths(high)
    } else {
        (twelfths(high) + twelfths(lows.0.cmp(&lows.1))) / 2
    }
}

/// A known hand against random ones. `DRAWN` is their cards and the rest of the board.
pub fn holdem<const OPPONENTS: usize, const DRAWN: usize>(
    hole: &str,
    board: &str,
    trials: u64,
) -> Estimate {
    let hole = cards(hole);
    let board = cards(board);
    let mut deck = Deck::without(&[&hole, &board]);
    let start = with(Hand::default(), &board);
    let ours = with(POKERS_CARDS[usize::from(hole[0])], &hole[1..]);

    let mut tally = Tally::default();
    for _ in 0..trials {
        let drawn: [u8; DRAWN] = deck.draw(0);
        let shared = with(start, &drawn[2 * OPPONENTS..]);
        let value = (shared + ours).evaluate();
        let mut theirs = [0; OPPONENTS];
        for (seat, other) in theirs.iter_mut().enumerate() {
            *other = with(shared, &drawn[2 * seat..][..2]).evaluate();
        }

        let equal = theirs.iter().filter(|&&other| other == value).count();
        let twelfths_if_best = TWELFTHS_BY_TIES[equal & 3];
        let is_best = theirs.iter().all(|&other| other <= value);
        tally.add(twelfths_if_best * usize::from(is_best));
    }
    tally.estimate()
}

/// Two stud hands of three known cards.
#[inline(always)]
fn stud_trials<H: Copy>(
    hands: [&str; 2],
    trials: u64,
    empty: H,
    add: impl Fn(H, &[u8]) -> H,
    share: impl Fn(H, H) -> usize,
) -> Estimate {
    let [first, second] = hands.map(cards);
    let mut deck = Deck::without(&[&first, &second]);
    let first = add(empty, &first);
    let second = add(empty, &second);

    let mut tally = Tally::default();
    for _ in 0..trials {
        let drawn: [u8; 8] = deck.draw(0);
        tally.add(share(add(first, &drawn[..4]), add(second, &drawn[4..])));
    }
    tally.estimate()
}

pub fn stud(hands: [&str; 2], trials: u64) -> Estimate {
    stud_trials(hands, trials, Hand::default(), with, |a, b| {
        twelfths(a.evaluate().cmp(&b.evaluate()))
    })
}

pub fn stud8(hands: [&str; 2], trials: u64) -> Estimate {
    let low = |hand: &AyaHand| ace_five_rank(hand).to_lo_8_rank().0;
    stud_trials(hands, trials, AyaHand::new(), aya_with, |a, b| {
        split(poker_rank(&a).cmp(&poker_rank(&b)), (low(&a), low(&b)))
    })
}

pub fn razz(hands: [&str; 2], trials: u64) -> Estimate {
    stud_trials(hands, trials, AyaHand::new(), aya_with, |a, b| {
        twelfths(ace_five_rank(&a).cmp(&ace_five_rank(&b)))
    })
}

#[inline(always)]
pub fn omaha_order(first: u64, second: u64, board: u64) -> Ordering {
    eval_omaha(Card64::from(first), Card64::from(board))
        .cmp(&eval_omaha(Card64::from(second), Card64::from(board)))
}

pub fn omaha_v_random(hole: &str, trials: u64) -> Estimate {
    let hole = cards(hole);
    let mut deck = Deck::without(&[&hole]);
    let ours = bits(&hole);

    let mut tally = Tally::default();
    for _ in 0..trials {
        let drawn: [u8; 9] = deck.draw(0);
        tally.add(twelfths(omaha_order(
            ours,
            bits(&drawn[..4]),
            bits(&drawn[4..]),
        )));
    }
    tally.estimate()
}

/// How many different ranks from ace to eight there are among these [`bits`].
#[inline(always)]
fn low_ranks(cards: u64) -> u32 {
    const ACE_TO_EIGHT: u64 = 0b1_0000_0111_1111;
    ((cards | cards >> 16 | cards >> 32 | cards >> 48) & ACE_TO_EIGHT).count_ones()
}

/// Every board for two known hands.
pub fn omaha_exact<const SPLIT: bool>(hands: [&str; 2]) -> Estimate {
    /// A board is held twice: for openpql's high and for aya's low.
    fn boards(
        rest: &[u8],
        needed: usize,
        board: (u64, AyaHand),
        visit: &mut impl FnMut((u64, AyaHand)),
    ) {
        for (index, &card) in rest.iter().enumerate() {
            let more = (board.0 | bits(&[card]), aya_with(board.1, &[card]));
            if needed == 1 {
                visit(more)
            } else {
                boards(&rest[..index], needed - 1, more, visit)
            }
        }
    }

    let hands = hands.map(cards);
    let deck = Deck::without(&[&hands[0], &hands[1]]);
    let high = hands.each_ref().map(|hand| bits(hand));
    let low = hands.each_ref().map(|hand| aya_with(AyaHand::new(), hand));
    let can_go_low = high.map(|hand| low_ranks(hand) >= 2);

    let mut tally = Tally::default();
    boards(
        &deck.cards[..deck.size],
        5,
        (0, AyaHand::new()),
        &mut |board| {
            let low = |seat: usize| {
                // aya tries all sixty hands, even where there can be no low.
                if SPLIT && can_go_low[seat] && low_ranks(board.0) >= 3 {
                    omaha_lo_rank(&low[seat], &board.1).to_lo_8_rank().0
                } else {
                    0
                }
            };
            tally.add(split(
                omaha_order(high[0], high[1], board.0),
                (low(0), low(1)),
            ));
        },
    );
    Estimate::exact(tally.estimate().equity)
}

/// The best hand that these three cards make with a pair of board cards.
#[inline(always)]
fn best_of_pairs(pairs: &[Hand; 10], hole: &[u8]) -> u16 {
    let hole = with(POKERS_CARDS[usize::from(hole[0] & 63)], &hole[1..3]);
    let mut best = 0;
    for &pair in pairs {
        best = best.max((pair + hole).evaluate());
    }
    best
}

/// The rollout at a table of five: the mean estimate. An estimate's deal ends at the first opponent who is not beaten.
pub fn rollout<const BEST: bool>(hands: u64, deals: u32) -> f64 {
    /// The ways to choose two of the five board cards.
    const PAIRS: [[usize; 2]; 10] = [
        [0, 1],
        [0, 2],
        [0, 3],
        [0, 4],
        [1, 2],
        [1, 3],
        [1, 4],
        [2, 3],
        [2, 4],
        [3, 4],
    ];

    let mut deck = Deck::without(&[]);
    let mut wins = 0u64;
    for _ in 0..hands {
        // The board, and then our three cards.
        let known: [u8; 8] = deck.draw(0);
        let pairs = PAIRS.map(|pair| with(Hand::default(), &pair.map(|index| known[index])));
        let ours = best_of_pairs(&pairs, &known[5..]);
        for _ in 0..deals {
            let beats = |seat: usize| {
                let hole: [u8; 3] = deck.draw(8 + 3 * seat);
                let theirs = if BEST {
                    best_of_pairs(&pairs, &hole)
                } else {
                    let pair = ((u128::from(deck.word()) * 10) >> 64) as usize;
                    with(pairs[pair], &hole).evaluate()
                };
                ours > theirs
            };
            wins += u64::from((0..4).all(beats));
        }
        // The real showdown, which a study pays for too.
        for hole in deck.draw::<12>(8).chunks(3) {
            std::hint::black_box(best_of_pairs(&pairs, hole));
        }
    }
    wins as f64 / (hands * u64::from(deals)) as f64
}

/// pokers' time for each of these seven-card hands, and how many beat the next in the list.
pub fn evaluate_each(hands: &[Vec<u8>]) -> Timed<f64> {
    let hands: Vec<Hand> = hands
        .iter()
        .map(|cards| with(Hand::default(), cards))
        .collect();
    let evaluate_all = || {
        Vec::from_iter(
            hands
                .iter()
                .map(|hand| std::hint::black_box(hand).evaluate()),
        )
    };
    std::hint::black_box(evaluate_all());
    let Timed { seconds, result } = timed(evaluate_all);
    Timed {
        seconds: seconds / hands.len() as f64,
        result: result.windows(2).filter(|pair| pair[0] > pair[1]).count() as f64,
    }
}
