//! The plain walk: visit every deal, with one of its choices in lanes. It handles every game.
//!
//! The other choices are the digits of an [`Odometer`]. For `QQ+` against `AsKs` on a flop, the
//! range is a digit, and each of its hands is played against all turns and rivers, 32 at a time.
//! The plan costs each choice as the one in lanes, and takes the cheapest.
//!
//! Lanes hold at most three missing cards, which keeps them in the cache. When their owner needs
//! more, a digit gives its higher cards and the lanes only cards below those, so that each set
//! comes once. Before the flop, the board `KdTs7h5c2c` comes when the digit is at `KdTs`.
//!
//! One owner's possible cards, packed in lanes and played out against cards that are all known.
//!
//! The cards are packed once, and played in many deals. A lane that needs a card which a deal has
//! already given to someone is masked off.

use std::ops::Range;

use super::grades::PackedSets;
use super::method::{ChunkResult, ExactMethod, Plan};
use super::odometer::{Digits, Odometer, RandomCards};
use crate::cards::{Card, CardSet, choose, subsets};
use crate::engine::cells::{Partition, Tallies};
use crate::engine::control::Control;
use crate::engine::cost;
use crate::engine::counter::Counter;
use crate::engine::prizes::{Contests, Prizes};
use crate::engine::setup::Setup;
use crate::engine::showdown::Score;
use crate::engine::table::{ByOwner, DrawId, Owner, Table};
use crate::engine::tally::{DealCounts, PrizeCounts};
use crate::eval::Suits;
use crate::game::GameRules;
use crate::lanes::{Backend, Kernel, Lanes, Row, WIDTH};
use crate::limits;
use crate::limits::PLAYERS;

const MAX_CARDS_IN_LANES: usize = 3;

/// Nanoseconds to list one hand of a range.
const LIST_HAND: f64 = 25.0;
/// Nanoseconds to set up the lanes of one weight for a deal, and to sum them afterwards.
const START_LANES: f64 = 250.0;
/// Nanoseconds to settle one seat in all lanes, when its score is already known.
const SETTLE_SEAT: f64 = 10.0;

pub fn plan(table: &Table, keyed: &[DrawId]) -> Option<Plan> {
    let setup = Setup::new(table, keyed);
    if setup
        .draws
        .iter()
        .any(|draw| draw.hands.count() > limits::LISTED_HANDS)
    {
        return None;
    }

    // Lanes are summed together, so a draw that decides the cell or the weight cannot be in them.
    let draws = (setup.kept_draws..setup.draws.len()).map(InLanes::Draw);
    let missing_cards = setup.owners().map(InLanes::MissingCards);
    let (in_lanes, work) = draws
        .chain(missing_cards)
        .map(|choice| (choice, choice.work(&setup)))
        .min_by(|(_, a), (_, b)| a.total_cmp(b))?;
    // A spot that is counted unasked for one pot is so for several.
    let budget = cost::EXACT_BUDGET
        * if setup.prizes.side_pots.is_empty() {
            1.0
        } else {
            2.0
        };
    Some(Plan::new(work, setup, move |setup| Walk::new(setup, in_lanes)).with_budget(budget))
}

/// The choice that goes in lanes.
#[derive(Clone, Copy, PartialEq)]
enum InLanes {
    /// The hands of the open draw at this position.
    Draw(usize),
    MissingCards(Owner),
}

impl InLanes {
    fn owner(self, setup: &Setup) -> Owner {
        match self {
            Self::Draw(index) => setup.draws[index].owner,
            Self::MissingCards(owner) => owner,
        }
    }

    /// The missing cards that do not fit in the lanes.
    fn higher_cards(self, setup: &Setup) -> usize {
        match self {
            Self::Draw(_) => 0,
            Self::MissingCards(owner) => setup.missing[owner].saturating_sub(MAX_CARDS_IN_LANES),
        }
    }

    /// The choices that are left to the odometer. The higher cards, if any, are the last digit.
    fn digits(self, setup: &Setup) -> Digits<'_> {
        let mut digits = Digits::default();
        for (index, draw) in setup.draws.iter().enumerate() {
            if self != Self::Draw(index) {
                digits.draws.push(draw);
            }
        }
        for owner in setup.owners() {
            let count = setup.missing[owner];
            if count > 0 && self != Self::MissingCards(owner) {
                digits.random_cards.push(RandomCards { owner, count });
            }
        }
        let count = self.higher_cards(setup);
        if count > 0 {
            digits.random_cards.push(RandomCards {
                owner: self.owner(setup),
                count,
            });
        }
        digits
    }

    /// The lanes that one step plays, on average.
    fn lanes_per_step(self, setup: &Setup) -> f64 {
        match self {
            Self::Draw(index) => setup.draws[index].hands.count() as f64,
            Self::MissingCards(owner) => {
                let all_sets = choose(setup.deck.len(), setup.missing[owner]);
                let higher_sets = choose(setup.deck.len(), self.higher_cards(setup));
                all_sets as f64 / higher_sets as f64
            }
        }
    }

    fn different_weights(self, setup: &Setup) -> usize {
        match self {
            Self::Draw(index) => setup.draws[index].hands.weights().count(),
            Self::MissingCards(_) => 1,
        }
    }

    fn work(self, setup: &Setup) -> f64 {
        let seats = setup.seats as f64;
        let score_one_seat = cost::seat_in_lanes(setup.game);
        let score_all_seats = score_one_seat * seats;
        // A new board changes every score, and a new hand only its own.
        let batch = if self.owner(setup).as_seat().is_none() {
            score_all_seats
        } else {
            score_one_seat + SETTLE_SEAT * seats
        };

        let other_contests = (setup.prizes.contest_count() - 1) as f64 * SETTLE_SEAT * seats;
        let playing = self.lanes_per_step(setup) / WIDTH as f64 * (batch + other_contests);
        let starting = self.different_weights(setup) as f64 * (START_LANES + score_all_seats);
        let listing: f64 = setup
            .draws
            .iter()
            .map(|draw| draw.hands.count() as f64 * LIST_HAND)
            .sum();
        listing + self.digits(setup).steps(setup) * (playing + starting + setup.filter_work())
    }

    fn runouts(self, setup: &Setup) -> PackedRunouts {
        match self {
            Self::Draw(index) => {
                let draw = &setup.draws[index];
                PackedRunouts::of_hands(setup, draw.owner, draw.hands.list())
            }
            Self::MissingCards(owner) => {
                let count = setup.missing[owner].min(MAX_CARDS_IN_LANES);
                PackedRunouts::of_cards(setup, owner, count)
            }
        }
    }
}

struct Walk {
    setup: Setup,
    odometer: Odometer,
    runouts: PackedRunouts,
    /// The digit that gives the higher cards, when the lanes cannot hold all of their owner's.
    higher_digit: Option<usize>,
}

impl Walk {
    fn new(setup: Setup, in_lanes: InLanes) -> Self {
        let digits = in_lanes.digits(&setup);
        let has_higher_cards = in_lanes.higher_cards(&setup) > 0;
        Self {
            higher_digit: has_higher_cards.then(|| digits.count() - 1),
            odometer: Odometer::new(&setup, &digits),
            runouts: in_lanes.runouts(&setup),
            setup,
        }
    }
}

impl ExactMethod for Walk {
    fn steps(&self) -> u64 {
        self.odometer.steps()
    }

    fn run(
        &self,
        steps: Range<u64>,
        control: &Control,
        partition: Option<&Partition>,
    ) -> ChunkResult {
        let backend = control.backend;
        let mut tallies = Tallies::new(self.setup.seats);
        self.odometer.visit(steps, |deal| {
            let weight = deal.weight * self.setup.filter_factor(&deal.drawn);
            if weight == 0.0 {
                return;
            }
            let limit = self.higher_digit.map(|digit| {
                PackedRunouts::sets_below(self.setup.deck, deal.drawn[digit], MAX_CARDS_IN_LANES)
            });
            for played in self.runouts.play(backend, &deal.held, deal.left, limit) {
                let counts = PrizeCounts {
                    counts: &played.counts,
                    parts: &played.parts,
                    prizes: &self.setup.prizes,
                };
                if played.counts.deals > 0 {
                    tallies.record(partition, &deal.drawn, |tally| {
                        tally.add(&counts, weight * played.weight)
                    });
                }
            }
        });
        tallies.into()
    }
}

pub struct PackedRunouts {
    rules: GameRules,
    prizes: Prizes,
    owner: Owner,
    /// Lanes are summed as whole numbers, so each weight has lanes of its own.
    by_weight: Vec<EqualWeights>,
}

/// PackedRunouts that all have one weight.
struct EqualWeights {
    weight: f64,
    sets: PackedSets,
}

/// The counts over some runouts, and the weight that each of them has.
pub struct WeightedCounts {
    pub counts: DealCounts,
    /// Empty unless the table has several contests.
    pub parts: Vec<i64>,
    pub weight: f64,
}

impl PackedRunouts {
    /// The hands of a range, with their weights.
    pub fn of_hands(setup: &Setup, owner: Owner, mut hands: Vec<(CardSet, f64)>) -> Self {
        hands.sort_by(|(_, a), (_, b)| a.total_cmp(b));
        let by_weight = hands
            .chunk_by(|(_, a), (_, b)| a == b)
            .map(EqualWeights::new)
            .collect();
        Self {
            rules: setup.game.rules(),
            prizes: setup.prizes.clone(),
            owner,
            by_weight,
        }
    }

    /// Any `count` cards of the deck. The sets that lie wholly below a card come before all others.
    pub fn of_cards(setup: &Setup, owner: Owner, count: usize) -> Self {
        let mut sets = subsets(setup.deck, count);
        sets.sort_by_cached_key(|set| set.by_index());
        Self::of_hands(
            setup,
            owner,
            sets.into_iter().map(|set| (set, 1.0)).collect(),
        )
    }

    /// For [`Self::of_cards`], how many sets lie wholly below the lowest card of `above`.
    pub fn sets_below(deck: CardSet, above: CardSet, count: usize) -> usize {
        let lowest = above.iter().min().map_or(Card::COUNT, Card::index);
        let cards_below = deck.iter().filter(|card| card.index() < lowest).count();
        choose(cards_below, count) as usize
    }

    /// For each weight, the counts over its runouts that use only cards that are `left`.
    /// With a `limit`, only that many runouts from the start are tried.
    pub fn play(
        &self,
        backend: Backend,
        held: &ByOwner<CardSet>,
        left: CardSet,
        limit: Option<usize>,
    ) -> impl Iterator<Item = WeightedCounts> {
        self.by_weight.iter().map(move |part| {
            let count = part.sets.count.min(limit.unwrap_or(usize::MAX));
            let batches = &part.sets.batches[..count.div_ceil(WIDTH)];
            let play = PlayPacked {
                runouts: self,
                batches,
                count,
                held,
                left,
            };
            let (counts, parts) = if self.prizes.is_plain() {
                (backend.run(play), Vec::new())
            } else {
                backend.run(PlayContests(play))
            };
            WeightedCounts {
                counts,
                parts,
                weight: part.weight,
            }
        })
    }
}

impl EqualWeights {
    fn new(hands: &[(CardSet, f64)]) -> Self {
        let (_, weight) = hands[0];
        Self {
            weight,
            sets: hands.iter().map(|&(cards, _)| cards).collect(),
        }
    }
}

struct PlayPacked<'a> {
    runouts: &'a PackedRunouts,
    batches: &'a [Suits<Row>],
    /// The lanes of those batches to play. The last batch may be part full.
    count: usize,
    held: &'a ByOwner<CardSet>,
    left: CardSet,
}

impl PlayPacked<'_> {
    #[inline(always)]
    fn held_in_lanes<V: Lanes>(&self) -> ByOwner<Suits<V>> {
        let prizes = &self.runouts.prizes;
        let mut held = ByOwner::filled_with(Suits::empty());
        for holder in Owner::all(prizes.seats, prizes.boards) {
            held[holder] = Suits::splat(self.held[holder]);
        }
        held
    }
}

impl Kernel for PlayPacked<'_> {
    type Output = DealCounts;

    #[inline(always)]
    fn run<V: Lanes>(self) -> DealCounts {
        let PackedRunouts { rules, owner, .. } = *self.runouts;
        let seats = self.runouts.prizes.seats;

        let mut held = self.held_in_lanes::<V>();
        let already_held = held[owner];
        let gone = Suits::<V>::splat_ranks(!self.left);

        let mut counter = Counter::<V>::new(seats, rules.pot, 1);
        let mut scores = [Score::nothing(); PLAYERS];
        let mut seats_to_score = 0..seats;
        for (index, batch) in self.batches.iter().enumerate() {
            let cards = batch.load::<V>();
            let legal = V::first_lanes(self.count - index * WIDTH) & cards.avoids(gone);
            if !legal.any() {
                continue;
            }

            held[owner] = already_held.join(cards);
            for seat in seats_to_score.clone() {
                scores[seat] = Score::of(rules, held[Owner::seat(seat)], held[Owner::BOARD]);
            }
            // When the lanes hold one seat's cards, the other seats' scores stay as they are.
            if let Some(seat) = owner.as_seat() {
                seats_to_score = seat..seat + 1;
            }
            counter.add(&scores, legal.ones());
        }
        counter.finish()
    }
}

/// The same at a table with several contests. It also gives their parts.
struct PlayContests<'a>(PlayPacked<'a>);

impl Kernel for PlayContests<'_> {
    type Output = (DealCounts, Vec<i64>);

    #[inline(always)]
    fn run<V: Lanes>(self) -> Self::Output {
        let Self(play) = self;
        let PackedRunouts { rules, owner, .. } = *play.runouts;
        let prizes = &play.runouts.prizes;

        let mut held = play.held_in_lanes::<V>();
        let already_held = held[owner];
        let gone = Suits::<V>::splat_ranks(!play.left);

        let mut counter = Counter::<V>::new(prizes.seats, rules.pot, 1);
        counter.keep_parts(prizes.part_count());
        let mut contests = Contests::<V>::new(prizes, rules.pot);
        let mut is_first_batch = true;
        for (index, batch) in play.batches.iter().enumerate() {
            let cards = batch.load::<V>();
            let legal = V::first_lanes(play.count - index * WIDTH) & cards.avoids(gone);
            if !legal.any() {
                continue;
            }

            held[owner] = already_held.join(cards);
            for (scores, &board) in contests
                .scores
                .iter_mut()
                .zip(&Owner::BOARDS[..prizes.boards])
            {
                for (seat, score) in scores[..prizes.seats].iter_mut().enumerate() {
                    let seat = Owner::seat(seat);
                    if is_first_batch || owner == board || owner == seat {
                        *score = Score::of(rules, held[seat], held[board]);
                    }
                }
            }
            is_first_batch = false;
            counter.add_contests(&mut contests, legal.ones());
        }
        counter.finish_with_parts()
    }
}
