//! A table in each lane, whose missing cards are dealt and whose pots are settled.

use super::dealer::DrawnDeals;
use super::deck::{DeckMark, LaneDeck};
use super::lattice::Lattice;
use crate::cards::CardSet;
use crate::engine::prizes::{Contests, PartSink};
use crate::engine::setup::Setup;
use crate::engine::showdown::{Score, Sink, settle};
use crate::engine::table::{ByOwner, Draw, Owner};
use crate::engine::tally::{Stat, Stats};
use crate::eval::Suits;
use crate::lanes::{LaneRandom, Lanes, RandomStream, Row, WIDTH};
use crate::limits::PLAYERS;

/// In each lane, the sums over the trials of a group.
pub struct GroupResults {
    pub seats: [Stats<Row>; PLAYERS],
    pub parts: Vec<Row>,
}

impl GroupResults {
    pub fn new(setup: &Setup) -> Self {
        Self {
            seats: [Stats::default(); PLAYERS],
            parts: vec![Row::default(); setup.prizes.part_count()],
        }
    }
}

/// The same while the group is being played.
struct GroupSums<V> {
    seats: [Stats<V>; PLAYERS],
    parts: Vec<V>,
}

impl<V: Lanes> Sink<V> for GroupSums<V> {
    #[inline(always)]
    fn add(&mut self, seat: usize, stat: Stat, value: V) {
        self.seats[seat][stat] = self.seats[seat][stat] + value;
    }
}

impl<V: Lanes> PartSink<V> for GroupSums<V> {
    #[inline(always)]
    fn add_part(&mut self, part: usize, share: V) {
        self.parts[part] = self.parts[part] + share;
    }
}

pub struct LaneTables<'a, V> {
    setup: &'a Setup,
    deck: LaneDeck<V>,
    full_deck: DeckMark,
    random: LaneRandom,
    lattice: Lattice<V>,
    /// Each owner's known and drawn cards.
    held: ByOwner<Suits<V>>,
    /// Each seat's cards in the latest trial.
    holes: [Suits<V>; PLAYERS],
    scores: [Score<V>; PLAYERS],
    contests: Contests<'a, V>,
    sums: GroupSums<V>,
}

impl<'a, V: Lanes> LaneTables<'a, V> {
    #[inline(always)]
    pub fn new(setup: &'a Setup, deck: CardSet, stream: &mut RandomStream) -> Self {
        let deck = LaneDeck::of(deck);
        Self {
            setup,
            full_deck: deck.mark(),
            deck,
            random: LaneRandom::new(stream),
            lattice: Lattice::new(setup.missing_cards(), setup.cards_left()),
            held: ByOwner::filled_with(Suits::empty()),

            holes: [Suits::empty(); PLAYERS],
            scores: [Score::nothing(); PLAYERS],
            contests: Contests::new(&setup.prizes, setup.game.rules().pot),
            sums: GroupSums {
                seats: [Stats::filled_with(V::zero()); PLAYERS],
                parts: vec![V::zero(); setup.prizes.part_count()],
            },
        }
    }

    /// Gives every owner its known cards and, lane by lane, the hands of the dealer's deals.
    #[inline(always)]
    pub fn hand_out(
        &mut self,
        known: &ByOwner<CardSet>,
        draws: &[Draw],
        deals: &DrawnDeals,
        first_deal: usize,
    ) {
        self.deck.rewind(self.full_deck);
        for owner in self.setup.owners() {
            self.held[owner] = Suits::splat(known[owner]);
        }

        let mut drawn = Suits::empty();
        for (index, draw) in draws.iter().enumerate() {
            let hands = &deals.column(index)[first_deal..][..WIDTH];
            let mut packed = Suits::<Row>::default();
            for (lane, &hand) in hands.iter().enumerate() {
                packed.set_ranks(lane, hand);
            }

            let hands = packed.load::<V>();
            drawn = drawn.join(hands);
            self.held[draw.owner] = self.held[draw.owner].join(hands.counted(draw.cards()));
        }
        self.deck.remove(drawn, draws.iter().map(Draw::cards).sum());
    }

    /// Deals the missing cards and settles the pot, this many times over.
    #[inline(always)]
    pub fn play_out(&mut self, trials: u64) {
        let trials = trials as usize;
        self.lattice.deal(trials, &self.deck, &mut self.random);
        if self.setup.prizes.is_plain() {
            self.play_for_one_pot(trials);
        } else {
            V::apart(
                #[inline(always)]
                || self.play_contests(trials),
            );
        }
    }

    #[inline(always)]
    fn play_for_one_pot(&mut self, trials: usize) {
        let Setup {
            game,
            seats,
            missing,
            ..
        } = self.setup;
        let rules = game.rules();
        let holes = &mut self.holes[..*seats];
        for trial in 0..trials {
            let mut next_card = 0;
            let for_board = take(&mut next_card, missing[Owner::BOARD]);
            let board = self
                .lattice
                .add_to(self.held[Owner::BOARD], trial, for_board);
            for (seat, hole) in holes.iter_mut().enumerate() {
                let seat = Owner::seat(seat);
                *hole = self.lattice.add_to(
                    self.held[seat],
                    trial,
                    take(&mut next_card, missing[seat]),
                );
            }
            Score::of_each(rules, holes, board, &mut self.scores);
            settle(&self.scores[..*seats], rules.pot, &mut self.sums);
        }
    }

    #[inline(always)]
    fn play_contests(&mut self, trials: usize) {
        let setup = self.setup;
        let rules = setup.game.rules();
        let boards = &Owner::BOARDS[..setup.prizes.boards];
        let holes = &mut self.holes[..setup.seats];
        let board_cards = boards.iter().map(|&board| setup.missing[board]).sum();
        for trial in 0..trials {
            let mut next_card = board_cards;
            for (seat, hole) in holes.iter_mut().enumerate() {
                let seat = Owner::seat(seat);
                *hole = self.lattice.add_to(
                    self.held[seat],
                    trial,
                    take(&mut next_card, setup.missing[seat]),
                );
            }
            next_card = 0;
            for (scores, &board) in self.contests.scores.iter_mut().zip(boards) {
                let board = self.lattice.add_to(
                    self.held[board],
                    trial,
                    take(&mut next_card, setup.missing[board]),
                );
                Score::of_each(rules, holes, board, scores);
            }
            self.contests.settle(&mut self.sums);
        }
    }

    /// The hands and the boards, after a group of one trial.
    #[inline(always)]
    pub fn first_trial(&self) -> (Vec<Suits<Row>>, Vec<Suits<Row>>) {
        let mut hands = Vec::new();
        for hole in &self.holes[..self.setup.seats] {
            hands.push(hole.rows());
        }
        let (mut boards, mut next_card) = (Vec::new(), 0);
        for &board in &Owner::BOARDS[..self.setup.prizes.boards] {
            let cards = take(&mut next_card, self.setup.missing[board]);
            boards.push(self.lattice.add_to(self.held[board], 0, cards).rows());
        }
        (hands, boards)
    }

    /// Moves the groups' sums into `results`, and leaves them at zero for the next batch.
    #[inline(always)]
    pub fn take_results(&mut self, results: &mut GroupResults) {
        let stats = Stat::in_use(self.setup.game.rules().pot);
        let seats = &mut self.sums.seats[..self.setup.seats];
        for (results, sums) in results.seats.iter_mut().zip(seats) {
            for &stat in stats {
                results[stat] = sums[stat].row();
                sums[stat] = V::zero();
            }
        }
        for (result, sum) in results.parts.iter_mut().zip(&mut self.sums.parts) {
            *result = sum.row();
            *sum = V::zero();
        }
    }
}

/// The places of a trial's next so many cards.
#[inline(always)]
fn take(next_card: &mut usize, count: usize) -> std::ops::Range<usize> {
    *next_card += count;
    *next_card - count..*next_card
}
