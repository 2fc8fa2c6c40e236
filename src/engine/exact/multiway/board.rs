//! The ranges on one board: their levels, and the walk over the hands of all seats but the last.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::totals::{CountedWeights, LevelTotals, weight_if};
use crate::cards::CardSet;
use crate::engine::exact::grades::CardIndex;
use crate::engine::exact::levels::{Level, LevelTable};
use crate::engine::exact::odometer::steps_under;
use crate::engine::setup::Setup;
use crate::engine::table::Draw;
use crate::eval::{Strength, Suits, best_five};
use crate::game::HighOrder;
use crate::lanes::{Backend, Kernel, Lanes, Row, WIDTH};

const MAX_WALKED: usize = MAX_SEATS - 1;

/// With this many walked seats one board can take days, which is too long for a step.
const MIN_STEPPED: usize = 3;

/// How one board is cut into steps. With few walked seats it is a single step. With more, a step
/// is a hand for each walked seat but the last, numbered as in an odometer.
#[derive(Clone, Copy)]
pub struct BoardSteps {
    pub per_board: u64,
    /// By walked seat, the steps that one of its hands spans.
    per_hand: [u64; MAX_WALKED],
}

impl BoardSteps {
    pub fn new(lineup: &MultiwayRanges) -> Self {
        let walked = lineup.walked_seats();
        let stepped_seats = if walked >= MIN_STEPPED { walked - 1 } else { 0 };

        let mut steps = Self {
            per_board: 1,
            per_hand: [1; MAX_WALKED],
        };
        for order in (0..stepped_seats).rev() {
            steps.per_hand[order] = steps.per_board;
            steps.per_board *= lineup.ranges[order].combos.len() as u64;
        }
        steps
    }
}

/// The walked seats that share the best of their hands, as a bit for each in the order of the walk.
pub type Leaders = usize;

/// The sums of a walk. There is one for each set of leaders, which is all that it takes to share
/// out the pot later. They are kept for each hand of the first seat, or else once.
pub struct WalkSums {
    sums: Vec<CountedWeights>,
    sets_of_leaders: usize,
    /// How far apart the sums of the first seat's hands are. Zero puts them all together.
    stride: usize,
}

impl WalkSums {
    pub fn new(lineup: &MultiwayRanges, by_first_hand: bool) -> Self {
        let sets_of_leaders = 1 << lineup.walked_seats();
        let hands = if by_first_hand {
            lineup.ranges[0].combos.len()
        } else {
            1
        };
        Self {
            sums: vec![CountedWeights::default(); hands * sets_of_leaders],
            sets_of_leaders,
            stride: if by_first_hand { sets_of_leaders } else { 0 },
        }
    }

    /// For each hand of the first seat, or once for all of them, the sums by [`Leaders`].
    pub fn by_first_hand(&mut self) -> impl Iterator<Item = &mut [CountedWeights]> {
        self.sums.chunks_mut(self.sets_of_leaders)
    }
}

/// Hands for the first few seats of the walk.
#[derive(Clone, Copy, Default)]
struct WalkedHands {
    used: CardSet,
    card_indexes: [CardIndex; 2 * MAX_WALKED],
    weight: f64,
    /// The level of the best of the hands.
    level: Level,
    leaders: Leaders,
    /// Where the sums for the first hand start.
    first_sum: usize,
}

impl WalkedHands {
    /// These hands and one for the seat that is at `order` in the walk.
    #[inline(always)]
    fn with(self, combo: &Combo<Level>, order: usize, stride: usize) -> Self {
        let level = combo.place;
        let still_leading = if level > self.level { 0 } else { self.leaders };
        let joins_the_lead = usize::from(level >= self.level) << order;

        let mut card_indexes = self.card_indexes;
        [card_indexes[2 * order], card_indexes[2 * order + 1]] = combo.card_indexes;
        Self {
            used: self.used | combo.cards,
            card_indexes,
            weight: self.weight * combo.weight,
            level: self.level.max(level),
            leaders: still_leading | joins_the_lead,
            first_sum: self.first_sum + usize::from(combo.position) * stride,
        }
    }
}

/// What is known about one board. It is kept from board to board, to spare allocations.
pub struct LevelledBoard {
    steps: BoardSteps,
    /// For each batch of the lineup.
    strengths: Vec<Strength<Row>>,
    levels: LevelTable,
    /// Each range's combos that avoid the board, in the order of the lineup.
    live: Vec<Vec<Combo<Level>>>,
    totals: LevelTotals,
}

impl LevelledBoard {
    pub fn new(lineup: &MultiwayRanges, steps: BoardSteps) -> Self {
        Self {
            steps,
            strengths: vec![Strength::default(); lineup.batches.len()],
            levels: LevelTable::default(),
            live: vec![Vec::new(); lineup.ranges.len()],
            totals: LevelTotals::new(),
        }
    }

    /// Scores every combo on these five cards, and totals the counted range.
    pub fn move_to(&mut self, cards: CardSet, lineup: &MultiwayRanges, backend: Backend) {
        backend.run(PrepareBoard {
            board: self,
            cards,
            lineup,
        });
    }

    /// Adds these steps of the board to the sums. `weight` is the board's own.
    pub fn walk(&self, steps: &Range<u64>, weight: f64, walk_sums: &mut WalkSums) {
        let start = WalkedHands {
            weight,
            ..WalkedHands::default()
        };
        let stride = walk_sums.stride;
        let sums = &mut walk_sums.sums;
        // As a constant, the number of seats unrolls the loops over the used cards.
        match self.live.len() - 1 {
            1 => self.walk_seat::<1>(0, start, steps, stride, sums),
            2 => self.walk_seat::<2>(0, start, steps, stride, sums),
            3 => self.walk_seat::<3>(0, start, steps, stride, sums),
            4 => self.walk_seat::<4>(0, start, steps, stride, sums),
            _ => self.walk_seat::<MAX_WALKED>(0, start, steps, stride, sums),
        }
    }

    /// Extends the hands `before` by each hand of the seat at `order`, of `WALKED` seats in all.
    fn walk_seat<const WALKED: usize>(
        &self,
        order: usize,
        before: WalkedHands,
        steps: &Range<u64>,
        stride: usize,
        sums: &mut [CountedWeights],
    ) {
        let legal = self.live[order]
            .iter()
            .filter(|combo| !combo.cards.overlaps(before.used));

        if order + 1 == WALKED {
            for combo in legal {
                let hands = before.with(combo, WALKED - 1, stride);
                let weights = self
                    .totals
                    .against(hands.level, &hands.card_indexes[..2 * WALKED]);

                // With no legal combo, all that is left of the totals is their rounding error.
                let weight = weight_if(weights.deals > 0, hands.weight);
                let sum = &mut sums[hands.first_sum + hands.leaders];
                sum.below += weights.below * weight;
                sum.through += weights.through * weight;
                sum.all += weights.all * weight;
                sum.deals += weights.deals;
            }
            return;
        }

        for combo in legal {
            let own_steps = steps_under(steps, combo.position.into(), self.steps.per_hand[order]);
            if WALKED < MIN_STEPPED || !own_steps.is_empty() {
                // Only the first seat's hand has sums of its own, so the stride ends here.
                self.walk_seat::<WALKED>(
                    order + 1,
                    before.with(combo, order, stride),
                    &own_steps,
                    0,
                    sums,
                );
            }
        }
    }

    /// Fills `live` from the strengths, and returns the number of levels.
    #[inline(always)]
    fn find_levels(&mut self, cards: CardSet, lineup: &MultiwayRanges) -> usize {
        // Until all strengths are known, a combo holds its slot in place of its level.
        self.levels.clear();
        for (range, live) in lineup.ranges.iter().zip(&mut self.live) {
            live.clear();
            for combo in &range.combos {
                if !combo.cards.overlaps(cards) {
                    let strength =
                        self.strengths[combo.place.batch()].packed(combo.place.in_batch());
                    live.push(combo.placed(self.levels.insert(strength)));
                }
            }
        }

        // One more level, under all the others, is a bystander's.
        let levels = 1 + self.levels.assign_levels();
        for (range, live) in lineup.ranges.iter().zip(&mut self.live) {
            for combo in live {
                combo.place = if range.is_bystander {
                    0
                } else {
                    1 + self.levels.level(combo.place)
                };
            }
        }
        levels
    }
}

/// Only the scoring is in lanes. The totals are made here too, so that their rows are added with
/// the widest registers.
struct PrepareBoard<'a> {
    board: &'a mut LevelledBoard,
    cards: CardSet,
    lineup: &'a MultiwayRanges,
}

impl Kernel for PrepareBoard<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Lanes>(self) {
        let Self {
            board,
            cards,
            lineup,
        } = self;

        let shared = Suits::<V>::splat(cards);
        for (hands, strengths) in lineup.batches.iter().zip(&mut board.strengths) {
            let seven_cards = hands.load::<V>().join(shared);
            *strengths = best_five::<V, 2>(seven_cards.shape(), lineup.order).rows();
        }

        let counted = lineup.walked_seats();
        board.totals.forget(&board.live[counted]);
        let levels = board.find_levels(cards, lineup);
        board.totals.fill(&board.live[counted], levels);
    }
}

/// Each added seat multiplies the work by its range, so more than this are never worth counting.
pub const MAX_SEATS: usize = 6;

/// A hand of a range. `Place` says where to find its strength: at first a [`Lane`], and on a board
/// its level.
#[derive(Clone, Copy)]
pub struct Combo<Place> {
    pub cards: CardSet,
    pub card_indexes: [CardIndex; 2],
    pub place: Place,
    /// Its position in its range.
    pub position: u16,
    pub weight: f64,
}

impl<Place> Combo<Place> {
    #[inline(always)]
    pub fn placed<Other>(&self, place: Other) -> Combo<Other> {
        Combo {
            cards: self.cards,
            card_indexes: self.card_indexes,
            place,
            position: self.position,
            weight: self.weight,
        }
    }
}

/// A combo's number among all the combos that are scored.
#[derive(Clone, Copy)]
pub struct Lane(u16);

impl Lane {
    #[inline(always)]
    pub fn batch(self) -> usize {
        usize::from(self.0) / WIDTH
    }

    #[inline(always)]
    pub fn in_batch(self) -> usize {
        usize::from(self.0) % WIDTH
    }
}

/// One seat's range.
pub struct SeatCombos {
    pub seat: usize,
    pub is_bystander: bool,
    pub combos: Vec<Combo<Lane>>,
}

/// The ranges of a multiway count.
pub struct MultiwayRanges {
    /// The walked seats in the order of the walk, and last the counted one.
    pub ranges: Vec<SeatCombos>,
    /// Every combo of any range, once, packed for scoring.
    pub batches: Vec<Suits<Row>>,
    pub order: HighOrder,
}

impl MultiwayRanges {
    /// The draws must all belong to seats, and come in the order of [`Self::ranges`].
    pub fn new<'a>(setup: &Setup, draws: impl Iterator<Item = &'a Draw>) -> Self {
        let mut lineup = Self {
            ranges: Vec::new(),
            batches: Vec::new(),
            order: setup.game.rules().high_order(),
        };
        let mut lanes: FxHashMap<CardSet, Lane> = FxHashMap::default();

        for draw in draws {
            let mut combos = Vec::new();
            for ((cards, weight), position) in draw.hands.list().into_iter().zip(0..) {
                let next_lane = Lane(lanes.len() as u16);
                let lane = *lanes.entry(cards).or_insert(next_lane);
                lineup.pack(cards, lane);
                combos.push(Combo {
                    cards,
                    card_indexes: card_indexes(cards),
                    place: lane,
                    position,
                    weight,
                });
            }
            let seat = draw
                .owner
                .as_seat()
                .expect("the board is not in the lineup");
            lineup.ranges.push(SeatCombos {
                seat,
                is_bystander: setup.bystanders[seat],
                combos,
            });
        }
        lineup
    }

    pub fn walked_seats(&self) -> usize {
        self.ranges.len() - 1
    }

    fn pack(&mut self, cards: CardSet, lane: Lane) {
        if lane.batch() == self.batches.len() {
            self.batches.push(Suits::default());
        }
        self.batches[lane.batch()].set(lane.in_batch(), cards);
    }
}

fn card_indexes(cards: CardSet) -> [CardIndex; 2] {
    let mut indexes = [0; 2];
    for (index, card) in indexes.iter_mut().zip(cards.iter()) {
        *index = card.index() as CardIndex;
    }
    indexes
}
