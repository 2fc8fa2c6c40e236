//! Trials in lanes. Each lane takes one deal from the dealer and plays it out several times,
//! when deals are costly; those trials form one group, and the error is measured between groups.

use super::{Dealer, LaneDeck, Tuples};
use crate::cards::CardSet;
use crate::engine::showdown::{Score, Sink, seat_work, settle};
use crate::engine::table::{Owner, Setup};
use crate::engine::tally::{DealCounts, HIGH_STATS, POT, Partition, STATS, Tallies, Tally};
use crate::engine::{Control, Stat};
use crate::error::Result;
use crate::eval::Suits;
use crate::lanes::{Kernel, LaneRandom, Lanes, RandomStream, Row, WIDTH};
use crate::limits::PLAYERS;

/// A lane's pots must fit in 16 bits.
const LARGEST_GROUP: u64 = 12;

pub struct Sampler {
    setup: Setup,
    /// The leading draws, whose hands the caller supplies.
    given: usize,
    dealer: Dealer,
    /// Trials played from each deal.
    group: u64,
    /// Counted nanoseconds for one trial.
    pub work: f64,
}

impl Sampler {
    /// A sampler for about `expected` trials in all. `keyed` says whether they will be split into cells.
    pub fn new(
        setup: Setup,
        given: usize,
        expected: u64,
        keyed: bool,
        control: &Control,
    ) -> Result<Self> {
        let dealer = Dealer::new(&setup.draws[given..], expected, &control.cancel)?;
        let missing: usize = setup.missing.iter().sum();
        let dealing = missing as f64
            * (20.0 + 1.2 * (52 - setup.deck.len() + setup.drawn_cards() + missing / 2) as f64);
        let trial = (dealing + setup.seats as f64 * seat_work(setup.game)) / WIDTH as f64;
        let deal = dealer.work + setup.drawn_cards() as f64 * 1.5 + if keyed { 150.0 } else { 0.0 };
        let mut sampler = Self {
            setup,
            given,
            dealer,
            group: LARGEST_GROUP,
            work: 0.0,
        };
        if missing == 0 {
            sampler.group = 1;
        } else if deal > 0.0 {
            // The group size that reaches a given error soonest.
            let odds = if expected >= 100_000 && given == 0 && !keyed {
                sampler.runout_odds(control)
            } else {
                2.0
            };
            sampler.group = ((odds * deal / trial).sqrt().round() as u64).clamp(1, LARGEST_GROUP);
        }
        sampler.work = trial + deal / sampler.group as f64;
        Ok(sampler)
    }

    /// How many times more of the variance comes from the cards to come than from the hands dealt, by a rehearsal.
    fn runout_odds(&self, control: &Control) -> f64 {
        let trials = 4 * WIDTH as u64 * LARGEST_GROUP;
        let Some(Tallies { whole, .. }) =
            self.run(&mut RandomStream::new(0, 0), trials, &[], None, control)
        else {
            return 1.0;
        };
        let seats = 0..self.setup.seats;
        let measured: f64 = seats
            .clone()
            .map(|seat| whole.std_error(seat).powi(2))
            .sum();
        let independent: f64 = seats
            .map(|seat| whole.equity(seat) * (1.0 - whole.equity(seat)) / trials as f64)
            .sum();
        let correlation = ((measured / independent.max(1e-12) - 1.0) / (LARGEST_GROUP - 1) as f64)
            .clamp(0.01, 0.9);
        (1.0 - correlation) / correlation
    }

    /// Trials that fill all lanes once.
    pub fn batch_trials(&self) -> u64 {
        self.group * WIDTH as u64
    }

    pub fn dealer(&self) -> &Dealer {
        &self.dealer
    }

    /// Plays exactly this many trials, or gives `None` when cancelled.
    pub fn run(
        &self,
        stream: &mut RandomStream,
        trials: u64,
        given: &[CardSet],
        split: Option<&Partition>,
        control: &Control,
    ) -> Option<Tallies> {
        control.backend.run(Trials {
            sampler: self,
            stream,
            trials,
            given,
            split,
            control,
        })
    }
}

struct Trials<'a> {
    sampler: &'a Sampler,
    stream: &'a mut RandomStream,
    trials: u64,
    given: &'a [CardSet],
    split: Option<&'a Partition<'a>>,
    control: &'a Control,
}

/// Each lane's sums over its group.
struct Groups<V>([[V; STATS]; PLAYERS]);

impl<V: Lanes> Sink<V> for Groups<V> {
    #[inline(always)]
    fn take(&mut self, seat: usize, stat: usize, value: V) {
        self.0[seat][stat] = self.0[seat][stat] + value;
    }
}

impl Kernel for Trials<'_> {
    type Output = Option<Tallies>;

    #[inline(always)]
    fn run<V: Lanes>(self) -> Option<Tallies> {
        let Sampler { setup, dealer, .. } = self.sampler;
        let (game, seats, board) = (setup.game, setup.seats, Owner::BOARD.index());
        let (draws, blocked) = (
            &setup.draws[self.sampler.given..],
            self.given.iter().copied().collect(),
        );
        let mut known = setup.known;
        setup
            .draws
            .iter()
            .zip(self.given)
            .for_each(|(draw, &cards)| known[draw.owner.index()] |= cards);
        let mut held = [Suits::<V>::splat(CardSet::EMPTY); PLAYERS + 1];
        let (mut deck, mut random) = (
            LaneDeck::<V>::of(setup.deck - blocked),
            LaneRandom::new(self.stream),
        );
        let (full_deck, stats) = (
            deck.mark(),
            if game.is_split() { STATS } else { HIGH_STATS },
        );
        let (mut tallies, mut tuples, mut left) =
            (Tallies::new(seats), Tuples::default(), self.trials);
        let (mut scores, mut groups) = (
            [Score::nothing(); PLAYERS],
            Groups([[V::zero(); STATS]; PLAYERS]),
        );
        let mut rows = [[Row::default(); STATS]; PLAYERS];
        while left > 0 {
            let lanes = left.min(WIDTH as u64);
            let group = self.sampler.group.min(left / lanes);
            left -= lanes * group;
            for owner in setup.owners() {
                held[owner.index()] = Suits::splat(known[owner.index()]);
            }
            deck.rewind(full_deck);
            let (hands, weights) = match draws {
                [] => (&[][..], &[1.0; WIDTH][..]),
                _ => dealer.deal(
                    &mut tuples,
                    WIDTH,
                    self.stream,
                    blocked,
                    &self.control.cancel,
                )?,
            };
            for (index, draw) in draws.iter().enumerate() {
                let mut cards = Suits::<Row>::default();
                for (lane, deal) in hands.chunks_exact(draws.len()).take(WIDTH).enumerate() {
                    cards.set_ranks(lane, deal[index]);
                }
                let mut rest = cards.load::<V>();
                for _ in 0..draw.hands.layout().cards() {
                    let card = rest.take_card();
                    deck.remove(card);
                    held[draw.owner.index()].add_card(card);
                }
            }
            let dealt = deck.mark();
            for _ in 0..group {
                deck.rewind(dealt);
                let shared = deck.deal(held[board], setup.missing[board], &mut random);
                for seat in 0..seats {
                    scores[seat] = Score::of(
                        game,
                        deck.deal(held[seat], setup.missing[seat], &mut random),
                        shared,
                    );
                }
                settle(&scores[..seats], game.is_split(), &mut groups);
            }
            for (rows, sums) in rows.iter_mut().zip(&mut groups.0[..seats]) {
                for (row, sum) in rows.iter_mut().zip(&mut sums[..stats]) {
                    *row = std::mem::replace(sum, V::zero()).row();
                }
            }
            if self.split.is_none() && dealer.is_even() && lanes == WIDTH as u64 {
                add_batch::<V>(&mut tallies.whole, &rows, stats, group);
            } else {
                add_lanes(
                    &mut tallies,
                    &rows,
                    (hands, &weights[..lanes as usize]),
                    group,
                    self.split,
                );
            }
        }
        Some(tallies)
    }
}

/// Adds a full batch of equal groups at once.
#[inline(always)]
fn add_batch<V: Lanes>(tally: &mut Tally, rows: &[[Row; STATS]], stats: usize, group: u64) {
    // A share is split at its eighth bit, so that squares stay within what `dot` can sum.
    const _: () = assert!(LARGEST_GROUP * POT as u64 <= u16::MAX as u64);
    let size = group as f64;
    tally.deals += group * WIDTH as u64;
    tally.weight += size * WIDTH as f64;
    tally.groups += WIDTH as u64;
    tally.weight_squares += size * size * WIDTH as f64;
    for (seat, rows) in tally.seats.iter_mut().zip(rows) {
        let (share, one) = (V::load(&rows[Stat::Share as usize]), V::splat(1));
        let (high, low) = (share.shr(8), share & V::splat(0xff));
        let sum = f64::from(V::total(
            high.dot(V::splat(256), low.dot(one, V::zero_sum())),
        ));
        let lower_terms = high.shl(5).dot(low.shl(4), low.dot(low, V::zero_sum()));
        seat.squares += 65536.0 * f64::from(V::total(high.dot(high, V::zero_sum())))
            + f64::from(V::total(lower_terms));
        seat.products += sum * size;
        seat.sums[Stat::Share as usize] += sum;
        for (sum, row) in seat.sums[1..stats].iter_mut().zip(&rows[1..]) {
            *sum += f64::from(V::total(V::load(row).dot(one, V::zero_sum())));
        }
    }
}

/// Adds groups one by one, each with its own weight and cell.
fn add_lanes(
    tallies: &mut Tallies,
    rows: &[[Row; STATS]],
    deals: (&[CardSet], &[f64]),
    group: u64,
    split: Option<&Partition>,
) {
    let (hands, weights) = deals;
    let mut counts = DealCounts {
        deals: group as i64,
        ..DealCounts::default()
    };
    for (lane, &weight) in weights.iter().enumerate() {
        for (counts, rows) in counts
            .seats
            .iter_mut()
            .zip(rows)
            .take(tallies.whole.seats.len())
        {
            *counts = rows.each_ref().map(|row| row.0[lane].into());
        }
        tallies.record(split, &hands[lane * hands.len() / WIDTH..], |tally| {
            tally.add_group(&counts, weight)
        });
    }
}
