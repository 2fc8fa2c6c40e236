//! The sampling kernel. Each lane takes one deal from the dealer, and plays it out as a group of
//! trials that differ in their missing cards.

use super::dealer::{DealQueue, Dealer};
use super::deals::DrawnDeals;
use super::deck::LaneDeck;
use super::group::{Grouping, missing_cards};
use super::kin::KinResults;
use crate::cards::{Card, CardSet};
use crate::engine::cells::{Partition, Tallies};
use crate::engine::control::Cancel;
use crate::engine::owner::{ByOwner, Owner};
use crate::engine::score::Score;
use crate::engine::setup::Setup;
use crate::engine::showdown::{Sink, settle};
use crate::engine::table::Draw;
use crate::engine::tally::{DealCounts, Stat, Stats, Tally};
use crate::eval::Suits;
use crate::lanes::{Kernel, LaneRandom, Lanes, RandomStream, Row, WIDTH};
use crate::limits::PLAYERS;

/// The batches of a *round*, whose deals come from the dealer together. With more, they would
/// leave the cache before they are played.
const BATCHES_PER_ROUND: usize = 32;

/// Plays exactly `trials` trials, or gives `None` when cancelled.
pub struct PlayTrials<'a> {
    pub setup: &'a Setup,
    /// A hand for each of the setup's first draws. The dealer deals the others.
    pub given: &'a [CardSet],
    pub dealer: &'a Dealer,
    pub grouping: Grouping,
    pub trials: u64,
    pub partition: Option<&'a Partition<'a>>,
    pub stream: &'a mut RandomStream,
    pub cancel: &'a Cancel,
}

impl Kernel for PlayTrials<'_> {
    type Output = Option<Tallies>;

    #[inline(always)]
    fn run<V: Lanes>(self) -> Option<Tallies> {
        let setup = self.setup;
        let (given_draws, dealt_draws) = setup.draws.split_at(self.given.len());
        let given_cards: CardSet = self.given.iter().copied().collect();
        let mut known = setup.known;
        for (draw, &cards) in given_draws.iter().zip(self.given) {
            known[draw.owner] |= cards;
        }

        let mut lanes = LaneTables::<V>::new(setup, setup.deck - given_cards, self.stream);
        let full_deck = lanes.deck.mark();
        let mut queue = DealQueue::default();
        let mut results = [Stats::<Row>::default(); PLAYERS];
        let mut tallies = Tallies::new(setup.seats);

        let mut kin = KinResults::default();

        let mut batches = Batch::cut(self.trials, self.grouping.trials).peekable();
        let mut round = Vec::new();
        while batches.peek().is_some() {
            round.clear();
            round.extend(batches.by_ref().take(BATCHES_PER_ROUND));
            let count = round.len() * WIDTH;
            let deals =
                self.dealer
                    .deal(&mut queue, count, self.stream, given_cards, self.cancel)?;
            let has_kin = !deals.pairings.is_empty();
            let is_tallied_at_once = self.partition.is_none() && self.dealer.is_even();

            // The round's deals with a weight of 1, when they are tallied at once.
            let mut round_tally = Tally::new(setup.seats);
            for (index, &batch) in round.iter().enumerate() {
                let first_deal = index * WIDTH;
                lanes.deck.rewind(full_deck);
                lanes.hand_out(&known, dealt_draws, deals, first_deal);
                lanes.play_out(batch.group, self.grouping.per_deck);
                lanes.take_results(&mut results);

                let played = BatchResults {
                    setup,
                    results: &results,
                    batch,
                };
                if is_tallied_at_once {
                    played.add_at_once::<V>(&mut round_tally);
                } else {
                    played.add_one_by_one(&mut tallies, self.partition, deals, first_deal);
                }
                if has_kin {
                    let shares = results[..setup.seats].iter().map(|seat| &seat[Stat::Share]);
                    kin.push(shares, batch.lanes, batch.group);
                }
            }

            if has_kin {
                kin.correct(&mut round_tally, &deals.pairings);
                round_tally.reweigh(deals.corrections[0]);
            }
            tallies.whole.merge(&round_tally);
        }
        Some(tallies)
    }
}

/// A deal in each of the first lanes, played out so many times.
#[derive(Clone, Copy)]
struct Batch {
    lanes: usize,
    group: u64,
}

impl Batch {
    /// The last trials make a batch of smaller groups, and then one that fills few lanes.
    fn cut(trials: u64, group: u64) -> impl Iterator<Item = Self> {
        let mut trials_left = trials;
        std::iter::from_fn(move || {
            let lanes = trials_left.min(WIDTH as u64);
            let group = group.min(trials_left.checked_div(lanes)?);
            trials_left -= lanes * group;
            Some(Self {
                lanes: lanes as usize,
                group,
            })
        })
    }
}

/// Each seat's sums over the trials of a group.
struct GroupSums<V>([Stats<V>; PLAYERS]);

impl<V: Lanes> Sink<V> for GroupSums<V> {
    #[inline(always)]
    fn add(&mut self, seat: usize, stat: Stat, value: V) {
        self.0[seat][stat] = self.0[seat][stat] + value;
    }
}

/// A table in each lane.
struct LaneTables<'a, V> {
    setup: &'a Setup,
    deck: LaneDeck<V>,
    random: LaneRandom,
    /// Each owner's known and drawn cards.
    held: ByOwner<Suits<V>>,
    /// The cards that the latest trial dealt.
    cards: [V; Card::COUNT],
    /// Each seat's cards in the latest trial of Omaha.
    holes: [Suits<V>; PLAYERS],
    scores: [Score<V>; PLAYERS],
    sums: GroupSums<V>,
}

impl<'a, V: Lanes> LaneTables<'a, V> {
    #[inline(always)]
    fn new(setup: &'a Setup, deck: CardSet, stream: &mut RandomStream) -> Self {
        Self {
            setup,
            deck: LaneDeck::of(deck),
            random: LaneRandom::new(stream),
            held: ByOwner::filled_with(Suits::empty()),
            cards: [V::zero(); Card::COUNT],
            holes: [Suits::empty(); PLAYERS],
            scores: [Score::nothing(); PLAYERS],
            sums: GroupSums([Stats::filled_with(V::zero()); PLAYERS]),
        }
    }

    /// Gives every owner its known cards and, lane by lane, the hands of the dealer's deals.
    #[inline(always)]
    fn hand_out(
        &mut self,
        known: &ByOwner<CardSet>,
        draws: &[Draw],
        deals: &DrawnDeals,
        first_deal: usize,
    ) {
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

    /// Deals the missing cards and settles the pot, this many times over. The cards go back into
    /// the deck after every `per_deck` trials.
    #[inline(always)]
    fn play_out(&mut self, trials: u64, per_deck: u64) {
        let Setup {
            game,
            seats,
            missing,
            ..
        } = self.setup;
        let rules = game.rules();
        let hands_dealt = self.deck.mark();
        let cards = &mut self.cards[..missing_cards(self.setup)];
        let is_omaha = Score::<V>::is_omaha(rules);

        let mut left_in_deck = per_deck;
        for _ in 0..trials {
            if left_in_deck == 0 {
                self.deck.rewind(hands_dealt);
                left_in_deck = per_deck;
            }
            left_in_deck -= 1;

            self.deck.draw_into(cards, &mut self.random);
            let (for_board, mut for_seats) = cards.split_at(missing[Owner::BOARD]);
            let board = self.held[Owner::BOARD].with_cards(for_board);
            for seat in 0..*seats {
                let owner = Owner::seat(seat);
                let (own_cards, later_cards) = for_seats.split_at(missing[owner]);
                for_seats = later_cards;
                let hole = self.held[owner].with_cards(own_cards);
                if is_omaha {
                    self.holes[seat] = hole;
                } else {
                    self.scores[seat] = Score::of(rules, hole, board);
                }
            }
            if is_omaha {
                Score::of_each_in_omaha(rules, &self.holes[..*seats], board, &mut self.scores);
            }
            settle(&self.scores[..*seats], rules.pot, &mut self.sums);
        }
    }

    /// Moves the groups' sums into `results`, and leaves them at zero for the next batch.
    #[inline(always)]
    fn take_results(&mut self, results: &mut [Stats<Row>; PLAYERS]) {
        let stats = Stat::in_use(self.setup.game.rules().pot);
        for (results, sums) in results.iter_mut().zip(&mut self.sums.0[..self.setup.seats]) {
            for &stat in stats {
                results[stat] = sums[stat].row();
                sums[stat] = V::zero();
            }
        }
    }
}

/// A group of trials in each lane, ready to be tallied.
struct BatchResults<'a> {
    setup: &'a Setup,
    /// By seat.
    results: &'a [Stats<Row>; PLAYERS],
    batch: Batch,
}

impl BatchResults<'_> {
    /// What [`Tally::add_group`] would do for every lane, when all have weight 1 and the same cell.
    #[inline(always)]
    fn add_at_once<V: Lanes>(&self, tally: &mut Tally) {
        let Batch { lanes, group } = self.batch;
        let group_weight = group as f64;
        tally.deals += group * lanes as u64;
        tally.weight += group_weight * lanes as f64;
        tally.groups += lanes as u64;
        tally.weight_squares += group_weight * group_weight * lanes as f64;

        let in_use = V::first_lanes(lanes);
        let stats = Stat::in_use(self.setup.game.rules().pot);
        for (seat, results) in tally.seats.iter_mut().zip(self.results) {
            let shares = Moments::of(V::load(&results[Stat::Share]) & in_use);
            seat.sums[Stat::Share] += shares.sum;
            seat.share_squares += shares.sum_of_squares;
            seat.share_times_weight += shares.sum * group_weight;

            for &stat in stats {
                if stat != Stat::Share {
                    let counts = V::load(&results[stat]) & in_use;
                    seat.sums[stat] += f64::from(counts.signed_sum());
                }
            }
        }
    }

    /// Adds the groups, each with its deal's own weight and cell.
    fn add_one_by_one(
        &self,
        tallies: &mut Tallies,
        partition: Option<&Partition>,
        deals: &DrawnDeals,
        first_deal: usize,
    ) {
        let stats = Stat::in_use(self.setup.game.rules().pot);
        let mut keyed_hands = vec![CardSet::EMPTY; Partition::keyed_draws(partition).len()];
        let mut counts = DealCounts {
            deals: self.batch.group as i64,
            ..DealCounts::default()
        };

        for lane in 0..self.batch.lanes {
            for (counts, results) in counts
                .seats
                .iter_mut()
                .zip(&self.results[..self.setup.seats])
            {
                for &stat in stats {
                    counts[stat] = results[stat].0[lane].into();
                }
            }
            let deal = first_deal + lane;
            for (draw, hand) in keyed_hands.iter_mut().enumerate() {
                *hand = deals.column(draw)[deal];
            }
            let weight = deals.corrections[deal];
            tallies.record(partition, &keyed_hands, |tally| {
                tally.add_group(&counts, weight)
            });
        }
    }
}

/// Sums over all lanes.
struct Moments {
    sum: f64,
    sum_of_squares: f64,
}

impl Moments {
    /// [`Lanes::dot`] reads lanes as signed and sums in 32 bits, which is too little for the square
    /// of a share. So a share is split into its bytes, as `256 * high + low`, and its square is
    /// `65536 * high * high + 512 * high * low + low * low`.
    #[inline(always)]
    fn of<V: Lanes>(shares: V) -> Self {
        let high = shares.shr(8);
        let low = shares & V::splat(0xff);

        let sum = high.dot(V::splat(256), low.dot(V::splat(1), V::zero_sum()));
        let high_squares = high.dot(high, V::zero_sum());
        // The factor of 512 is shared out as 32 and 16, so that neither side overflows its lane.
        let other_terms = high.shl(5).dot(low.shl(4), low.dot(low, V::zero_sum()));
        Self {
            sum: f64::from(V::total(sum)),
            sum_of_squares: 65536.0 * f64::from(V::total(high_squares))
                + f64::from(V::total(other_terms)),
        }
    }
}
