//! How each starting hand does against each other, and how the folded cards change that.
//!
//! Both are worked out once in a process, when they are first needed.
//!
//! Players fold low cards more than aces, so after many folds the board has more aces than usual. To
//! allow for that, each rank has an *effect* on a pair of hands: how much better the first does when
//! one card of that rank is on the board. Folded cards cannot come, so their effects are taken off. That
//! is exact to the first order, and what it leaves out is far smaller than the solver's precision.

use std::sync::OnceLock;

use super::hands::{
    BATCHES, ByHand, HANDS, LANES, combo_of, layer, number_of, spread, starting_hands, strength,
};
use crate::cards::{CardSet, Rank, Suit};
use crate::engine::cells::{CellKey, Partition, Rows};
use crate::engine::control::{Cancel, Control};
use crate::engine::goal::Goal;
use crate::engine::solve::solve;
use crate::engine::table::{DrawId, Table};
use crate::engine::tally::Stat;
use crate::eval::{Strength, Suits};
use crate::game::{Dealing, Game};
use crate::hands::HandSet;
use crate::lanes::{Backend, Kernel, Lanes, RandomStream, Row, WIDTH};

/// Two hands in these suits never share a card.
const OWN_SUITS: [Suit; 2] = [Suit::Spades, Suit::Clubs];
const OTHER_SUITS: [Suit; 2] = [Suit::Hearts, Suit::Diamonds];

/// The boards that the effects are measured on, which leaves each within a hundredth.
const BLOCKS: usize = 24;
const BOARDS_PER_BLOCK: usize = 500;

/// The cards beside two hands.
const OTHER_CARDS: f32 = 48.0;
const BOARD_CARDS: f32 = Dealing::FULL_BOARD as f32;

/// One starting hand against another.
#[derive(Clone, Copy, Debug, Default)]
pub struct Showdown {
    /// The pairs of their combos that share no card.
    pub deals: f64,
    pub wins: f64,
    pub ties: f64,
}

/// By own hand and then by the other.
pub fn showdowns(control: &Control) -> &'static [[Showdown; HANDS]] {
    static SHOWDOWNS: OnceLock<Vec<[Showdown; HANDS]>> = OnceLock::new();
    // The next run would have to start on it again, so it is not cancelled.
    SHOWDOWNS.get_or_init(|| {
        count_showdowns(&Control {
            cancel: Cancel::new(),
            ..*control
        })
    })
}

/// Each pair is counted from the side of the higher card, and the other side follows.
fn count_showdowns(control: &Control) -> Vec<[Showdown; HANDS]> {
    let boards = crate::cards::choose(OTHER_CARDS as usize, Dealing::FULL_BOARD) as f64;
    let sizes: Vec<usize> = starting_hands().map(|hand| hand.size()).collect();
    let by_pair = Partition {
        draws: vec![DrawId::of_seat(0), DrawId::of_seat(1)],
        takes_hand_totals: false,
        key: &|drawn| CellKey::HandAndBoard(drawn[0], drawn[1].suit_class()),
        rows: Rows::NONE,
    };

    let mut showdowns = vec![[Showdown::default(); HANDS]; HANDS];
    for high in Rank::all() {
        let own = starting_hands().filter(|hand| hand.high() == high);
        let own = HandSet::listed(2, own.map(|hand| (combo_of(hand, OWN_SUITS), 1.0)));
        let no_higher = CardSet::DECK
            .iter()
            .filter(|card| card.rank() <= high)
            .collect();
        let no_board = HandSet::any_from(CardSet::DECK, 0);
        let table = Table::new(
            Game::Holdem,
            &[own, HandSet::any_from(no_higher, 2)],
            &no_board,
            CardSet::EMPTY,
        );
        let counted = solve(&table, Some(&by_pair), Goal::Exact, 0, control, &mut |_| {})
            .expect("two hold'em ranges can be counted");

        for (key, cell) in &counted.tallies.cells {
            if let &CellKey::HandAndBoard(own, other) = key {
                let (own, other) = (number_of(own), number_of(other));
                let [wins, ties] = [Stat::Wins, Stat::Ties].map(|stat| cell.rate(0, stat));
                let deals = sizes[own] as f64 * cell.weight / boards;
                showdowns[own][other] = Showdown { deals, wins, ties };
                showdowns[other][own] = Showdown {
                    deals,
                    wins: 1.0 - wins - ties,
                    ties,
                };
            }
        }
    }
    showdowns
}

/// How every hand does against one other, laid out for lanes.
pub struct AgainstHand {
    pub wins: ByHand,
    pub ties: ByHand,
    /// By rank.
    pub effects: [ByHand; Rank::COUNT],
}

impl AgainstHand {
    /// By the other hand.
    pub fn all(control: &Control) -> &'static [Self] {
        static ALL: OnceLock<Vec<AgainstHand>> = OnceLock::new();
        let showdowns = showdowns(control);
        ALL.get_or_init(|| {
            let against = |(other, effects)| {
                let of_each = |figure: fn(&Showdown) -> f64| {
                    std::array::from_fn(|own| {
                        showdowns
                            .get(own)
                            .map_or(0.0, |row: &[Showdown; HANDS]| figure(&row[other]) as f32)
                    })
                };
                Self {
                    wins: of_each(|showdown| showdown.wins),
                    ties: of_each(|showdown| showdown.ties),
                    effects,
                }
            };
            measure_effects(control.backend)
                .into_iter()
                .enumerate()
                .map(against)
                .collect()
        })
    }

    /// What the effect of each of so many folded cards is multiplied by, to give the change in the wins.
    #[inline(always)]
    pub fn per_folded_card(cards: usize) -> f32 {
        -BOARD_CARDS / (OTHER_CARDS - cards as f32)
    }
}

/// On the boards with a card of one rank: two for a win and one for a tie, and how many they were.
#[derive(Clone, Copy, Default)]
struct RankSums {
    points: [Row; BATCHES],
    boards: [Row; BATCHES],
}

fn measure_effects(backend: Backend) -> Vec<[ByHand; Rank::COUNT]> {
    let mut sums = vec![[RankSums::default(); Rank::COUNT]; HANDS];
    let mut stream = RandomStream::for_calibration();
    let mut deck = CardSet::DECK.descending();
    for _ in 0..BLOCKS {
        let mut deal = || {
            stream.pick(&mut deck, Dealing::FULL_BOARD);
            CardSet::from(&deck[..Dealing::FULL_BOARD])
        };
        let boards: Vec<CardSet> = (0..BOARDS_PER_BLOCK).map(|_| deal()).collect();
        backend.run(AddBoards {
            boards: &boards,
            sums: &mut sums,
        });
    }

    let effects_against = |by_rank: &[RankSums; Rank::COUNT]| {
        let mut effects = [[0.0; LANES]; Rank::COUNT];
        for own in 0..HANDS {
            let of_rank = |sums: &RankSums| {
                [sums.points, sums.boards].map(|rows| f32::from(rows[own / WIDTH].0[own % WIDTH]))
            };
            let total = |which: usize| by_rank.iter().map(|sums| of_rank(sums)[which]).sum::<f32>();
            let usual = total(0) / total(1);
            for (effects, [points, boards]) in effects
                .iter_mut()
                .zip(by_rank.iter().map(of_rank))
                .filter(|(_, [_, boards])| *boards > 0.0)
            {
                // A card on the board also takes a place that the others could have had.
                effects[own] = (points / boards - usual) / 2.0 * (OTHER_CARDS - 1.0)
                    / (OTHER_CARDS - BOARD_CARDS);
            }
        }
        effects
    };
    sums.iter().map(effects_against).collect()
}

/// Each hand's strength on a board, and whether the board leaves its cards.
type ScoredLayer = [(Strength<Row>, Row); BATCHES];

struct AddBoards<'a> {
    boards: &'a [CardSet],
    /// By the other hand.
    sums: &'a mut [[RankSums; Rank::COUNT]],
}

impl Kernel for AddBoards<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Lanes>(self) {
        let layers = [layer(OWN_SUITS), layer(OTHER_SUITS)];
        let mut scored: Vec<[ScoredLayer; 2]> = Vec::with_capacity(self.boards.len());
        for &board in self.boards {
            let mut both = [[(Strength::<V>::least().rows(), Row::default()); BATCHES]; 2];
            for (scores, hands) in both
                .as_flattened_mut()
                .iter_mut()
                .zip(layers.as_flattened())
            {
                let hands = hands.load::<V>();
                *scores = (
                    strength(hands, Suits::splat(board)).rows(),
                    hands.avoids(Suits::splat_ranks(board)).row(),
                );
            }
            scored.push(both);
        }

        for (other, by_rank) in self.sums.iter_mut().enumerate() {
            for (board, [own, others]) in self.boards.iter().zip(&scored) {
                let (strengths, is_live) = &others[other / WIDTH];
                if is_live.0[other % WIDTH] == 0 {
                    continue;
                }
                let theirs = spread::<V>(strengths.packed(other % WIDTH));
                for (batch, (ours, is_live)) in own.iter().enumerate() {
                    let (ours, is_live) = (ours.load::<V>(), V::load(is_live));
                    let points = (is_live & ours.beats(theirs)).ones()
                        + (is_live & !theirs.beats(ours)).ones();
                    for card in board.iter() {
                        let sums = &mut by_rank[card.rank().index()];
                        sums.points[batch] = (V::load(&sums.points[batch]) + points).row();
                        sums.boards[batch] = (V::load(&sums.boards[batch]) + is_live.ones()).row();
                    }
                }
            }
        }
    }
}
