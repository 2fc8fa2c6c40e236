//! One owner's possible cards, packed in lanes and played out against cards that are all known.
//!
//! The cards are packed once, and played in many deals. A lane that needs a card which a deal has
//! already given to someone is masked off.

use super::counter::Counter;
use super::packed::PackedSets;
use crate::cards::{Card, CardSet, choose, subsets};
use crate::engine::contests::Contests;
use crate::engine::owner::{ByOwner, Owner};
use crate::engine::prizes::Prizes;
use crate::engine::score::Score;
use crate::engine::setup::Setup;
use crate::engine::tally::DealCounts;
use crate::eval::Suits;
use crate::game::GameRules;
use crate::lanes::{Backend, Kernel, Lanes, Row, WIDTH};
use crate::limits::PLAYERS;

pub struct Runouts {
    rules: GameRules,
    prizes: Prizes,
    owner: Owner,
    /// Lanes are summed as whole numbers, so each weight has lanes of its own.
    by_weight: Vec<EqualWeights>,
}

/// Runouts that all have one weight.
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

impl Runouts {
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
            let play = PlayRunouts {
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

struct PlayRunouts<'a> {
    runouts: &'a Runouts,
    batches: &'a [Suits<Row>],
    /// The lanes of those batches to play. The last batch may be part full.
    count: usize,
    held: &'a ByOwner<CardSet>,
    left: CardSet,
}

impl PlayRunouts<'_> {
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

impl Kernel for PlayRunouts<'_> {
    type Output = DealCounts;

    #[inline(always)]
    fn run<V: Lanes>(self) -> DealCounts {
        let Runouts { rules, owner, .. } = *self.runouts;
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
struct PlayContests<'a>(PlayRunouts<'a>);

impl Kernel for PlayContests<'_> {
    type Output = (DealCounts, Vec<i64>);

    #[inline(always)]
    fn run<V: Lanes>(self) -> Self::Output {
        let Self(play) = self;
        let Runouts { rules, owner, .. } = *play.runouts;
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
