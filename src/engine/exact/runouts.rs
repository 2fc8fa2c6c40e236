//! One owner's possible cards, packed in lanes and played out against hands that are all known.

use std::ops::Range;

use crate::cards::{Card, CardSet, choose, subsets};
use crate::engine::showdown::{Counter, Score};
use crate::engine::table::{ByOwner, Owner, Setup};
use crate::engine::tally::DealCounts;
use crate::eval::Suits;
use crate::game::Game;
use crate::lanes::{Backend, Kernel, Lanes, Row, WIDTH};
use crate::limits::PLAYERS;

pub struct Runouts {
    game: Game,
    seats: usize,
    owner: Owner,
    batches: Vec<Suits<Row>>,
    /// The lanes of each weight. Every run starts a new batch.
    runs: Vec<(Range<usize>, f64)>,
}

impl Runouts {
    pub fn of_hands(setup: &Setup, owner: Owner, mut hands: Vec<(CardSet, f64)>) -> Self {
        hands.sort_by(|a, b| a.1.total_cmp(&b.1));
        let (mut batches, mut runs) = (Vec::new(), Vec::new());
        for run in hands.chunk_by(|a, b| a.1 == b.1) {
            runs.push((
                batches.len() * WIDTH..batches.len() * WIDTH + run.len(),
                run[0].1,
            ));
            batches.extend(run.chunks(WIDTH).map(|hands| {
                let mut batch = Suits::default();
                hands
                    .iter()
                    .enumerate()
                    .for_each(|(lane, hand)| batch.set(lane, hand.0));
                batch
            }));
        }
        Self {
            game: setup.game,
            seats: setup.seats,
            owner,
            batches,
            runs,
        }
    }

    /// Any `cards` cards of the deck, in an order that puts all sets of low cards first.
    pub fn of_cards(setup: &Setup, owner: Owner, cards: usize) -> Self {
        let mut sets = subsets(setup.deck, cards);
        sets.sort_by_cached_key(|set| set.by_index());
        Self::of_hands(
            setup,
            owner,
            sets.into_iter().map(|set| (set, 1.0)).collect(),
        )
    }

    /// For [`Self::of_cards`], how many sets lie wholly below the lowest of `above`.
    pub fn sets_below(deck: CardSet, above: CardSet, cards: usize) -> usize {
        let lowest = above.iter().min().map_or(52, Card::index);
        choose(
            deck.iter().filter(|card| card.index() < lowest).count(),
            cards,
        ) as usize
    }

    /// For each weight, the counts over its first `most` runouts that use only cards that are `left`.
    pub fn play(
        &self,
        backend: Backend,
        held: &ByOwner<CardSet>,
        left: CardSet,
        most: usize,
    ) -> impl Iterator<Item = (DealCounts, f64)> {
        self.runs.iter().map(move |(lanes, weight)| {
            let count = lanes.len().min(most);
            let batches = &self.batches[lanes.start / WIDTH..][..count.div_ceil(WIDTH)];
            (
                backend.run(Play {
                    runouts: self,
                    batches,
                    count,
                    held,
                    left,
                }),
                *weight,
            )
        })
    }
}

struct Play<'a> {
    runouts: &'a Runouts,
    batches: &'a [Suits<Row>],
    count: usize,
    held: &'a ByOwner<CardSet>,
    left: CardSet,
}

impl Kernel for Play<'_> {
    type Output = DealCounts;

    #[inline(always)]
    fn run<V: Lanes>(self) -> DealCounts {
        let Runouts {
            game, seats, owner, ..
        } = *self.runouts;
        let mut held = [Suits::<V>::splat(CardSet::EMPTY); PLAYERS + 1];
        for index in (0..seats).chain([Owner::BOARD.index()]) {
            held[index] = Suits::splat(self.held[index]);
        }
        let [c, d, h, s] = (!self.left).suits();
        let (own, gone) = (
            held[owner.index()],
            Suits([V::splat(c), V::splat(d), V::splat(h), V::splat(s)]),
        );
        let mut counter = Counter::<V>::new(seats, game.is_split(), 1);
        let mut scores = [Score::nothing(); PLAYERS];
        let mut stale = 0..seats;
        for (index, batch) in self.batches.iter().enumerate() {
            let cards = batch.load::<V>();
            let in_use = V::splat((self.count - index * WIDTH).min(WIDTH) as u16)
                .exceeds_signed(V::load(&Row::NUMBERS));
            let legal = in_use & cards.avoids(gone);
            if !legal.any() {
                continue;
            }
            held[owner.index()] = own.join(cards);
            for seat in stale.clone() {
                scores[seat] = Score::of(game, held[seat], held[Owner::BOARD.index()]);
            }
            // When the lanes hold one seat's cards, the other seats' scores stay as they are.
            if owner != Owner::BOARD {
                stale = owner.index()..owner.index() + 1;
            }
            counter.add(&scores, legal.shr(15));
        }
        counter.finish()
    }
}
