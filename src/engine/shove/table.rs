//! The stacks and what they post, who has a choice, and what each outcome of a hand is worth.

use rustc_hash::FxHashMap;

use super::hands::HANDS;
use crate::betting::{Chips, Position, Pot};
use crate::engine::icm::{BySeat, Payouts};
use crate::limits::PLAYERS;

/// So many outcomes take about 25 MB. Past that they are forgotten, and worked out again as they come.
const MAX_OUTCOMES: usize = 200_000;

/// Some seats, which are counted from the first to act.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Seats(usize);

impl Seats {
    pub const NONE: Self = Self(0);

    #[inline(always)]
    pub fn with(self, seat: usize) -> Self {
        Self(self.0 | 1 << seat)
    }

    #[inline(always)]
    pub fn contains(self, seat: usize) -> bool {
        self.0 & 1 << seat != 0
    }

    #[inline(always)]
    pub fn before(self, seat: usize) -> Self {
        Self(self.0 & ((1 << seat) - 1))
    }

    #[inline(always)]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline(always)]
    pub fn iter(self) -> impl Iterator<Item = usize> + Clone {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let seat = (rest != 0).then(|| rest.trailing_zeros() as usize)?;
            rest &= rest - 1;
            Some(seat)
        })
    }
}

impl FromIterator<usize> for Seats {
    fn from_iter<I: IntoIterator<Item = usize>>(seats: I) -> Self {
        seats.into_iter().fold(Self::NONE, Self::with)
    }
}

/// A seat's turn, when these earlier seats are in and the others have folded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decision {
    pub seat: usize,
    pub after: Seats,
}

impl Decision {
    /// Seat by seat, in the order of their numbers.
    pub fn all(seats: usize) -> impl Iterator<Item = Self> {
        (0..seats).flat_map(|seat| {
            (0..1 << seat).map(move |after| Self {
                seat,
                after: Seats(after),
            })
        })
    }

    #[inline(always)]
    pub fn number(self) -> usize {
        (1 << self.seat) - 1 + self.after.0
    }

    /// The turn of an earlier seat on the way to this one.
    #[inline(always)]
    pub fn earlier(self, seat: usize) -> Self {
        Self {
            seat,
            after: self.after.before(seat),
        }
    }

    /// Where its hands are among the seat's plays.
    pub fn hands(self) -> std::ops::Range<usize> {
        self.after.0 * HANDS..(self.after.0 + 1) * HANDS
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Blinds {
    pub small: f64,
    pub big: f64,
    /// From each seat.
    pub ante: f64,
    /// Dead money from the big blind.
    pub big_blind_ante: f64,
}

/// A table, as the hand begins.
pub struct ShoveRules {
    /// By seat, from the first to act to the big blind.
    stacks: Vec<Chips>,
    /// What each seat loses by folding, and what it plays for when it is in. Neither has the dead money.
    posted: Vec<Chips>,
    all_in: Vec<Chips>,
    dead_money: Chips,
    /// The seats, from the one that plays for the most.
    by_depth: Vec<usize>,
    /// With none, a seat's value is its chips.
    payouts: Option<Payouts>,
    bounties: Vec<f64>,
}

impl ShoveRules {
    /// `bounties` has one for each seat, or none.
    pub fn new(stacks: &[f64], blinds: Blinds, payouts: Option<Payouts>, bounties: &[f64]) -> Self {
        let stacks: Vec<Chips> = stacks.iter().copied().map(Chips::from_units).collect();
        let big_blind = stacks.len() - 1;
        let posted_by = |seat: usize| {
            let blind = [blinds.big, blinds.small]
                .get(big_blind - seat)
                .copied()
                .unwrap_or(0.0);
            stacks[seat].min(Chips::from_units(blinds.ante) + Chips::from_units(blind))
        };
        let posted: Vec<Chips> = (0..stacks.len()).map(posted_by).collect();
        let dead_money =
            Chips::from_units(blinds.big_blind_ante).min(stacks[big_blind] - posted[big_blind]);
        let mut all_in = stacks.clone();
        all_in[big_blind] -= dead_money;
        let mut by_depth = Vec::from_iter(0..stacks.len());
        by_depth.sort_by_key(|&seat| std::cmp::Reverse(all_in[seat]));
        Self {
            by_depth,
            stacks,
            posted,
            all_in,
            dead_money,
            payouts,
            bounties: bounties.to_vec(),
        }
    }

    pub fn seats(&self) -> usize {
        self.stacks.len()
    }

    /// Whether what a seat gets by folding depends on what the others then do.
    pub(super) fn has_prizes(&self) -> bool {
        self.payouts.is_some()
    }

    /// What each seat's stack is worth before the hand.
    pub fn values_before(&self) -> BySeat {
        self.values_of(&self.stacks_before())
    }

    fn stacks_before(&self) -> Vec<f64> {
        self.stacks.iter().map(|stack| stack.in_units()).collect()
    }

    fn values_of(&self, stacks: &[f64]) -> BySeat {
        match &self.payouts {
            Some(payouts) => payouts.values(stacks, &self.stacks_before()),
            None => std::array::from_fn(|seat| stacks.get(seat).copied().unwrap_or(0.0)),
        }
    }

    pub fn posted(&self, seat: usize) -> f64 {
        self.posted[seat].in_units()
    }

    /// Whether the seat has put in all that it has before the cards are dealt.
    pub fn is_all_in_by_posting(&self, seat: usize) -> bool {
        self.all_in[seat] == self.posted[seat]
    }

    /// Whether folding could save the seat anything. If not, it is in.
    pub fn is_a_choice(&self, Decision { seat, after }: Decision) -> bool {
        let mut rivals = after.iter().chain(seat + 1..self.seats());
        !self.is_all_in_by_posting(seat)
            && rivals.any(|rival| self.all_in[rival] > self.posted[seat])
    }

    /// What each seat is worth when those that are in have hands of these strengths.
    fn settle(&self, in_hand: Seats, strengths: &Strengths) -> BySeat {
        let put_in: Vec<Chips> = (0..self.seats())
            .map(|seat| {
                if in_hand.contains(seat) {
                    self.all_in[seat]
                } else {
                    self.posted[seat]
                }
            })
            .collect();
        let pots = Pot::all_of(
            &put_in,
            in_hand.iter().map(Position).collect(),
            self.dead_money,
        );
        let winners_of = |pot: &Pot| -> Seats {
            let seats = pot.contestants.iter().map(|position| position.0);
            let best = seats.clone().map(|seat| strengths[seat]).max();
            seats
                .filter(|&seat| Some(strengths[seat]) == best)
                .collect()
        };

        let mut stacks: Vec<f64> = self
            .all_in
            .iter()
            .zip(&put_in)
            .map(|(&had, &put_in)| (had - put_in).in_units())
            .collect();
        for pot in &pots {
            let winners = winners_of(pot);
            winners
                .iter()
                .for_each(|seat| stacks[seat] += pot.amount.in_units() / winners.len() as f64);
        }
        let mut values = self.values_of(&stacks);
        for (seat, bounty) in self
            .bounties
            .iter()
            .enumerate()
            .filter(|&(seat, _)| stacks[seat] == 0.0)
        {
            let with_last_chip = pots
                .iter()
                .rfind(|pot| pot.contestants.contains(&Position(seat)));
            let winners = with_last_chip.map_or(Seats::NONE, winners_of);
            winners
                .iter()
                .for_each(|winner| values[winner] += bounty / winners.len() as f64);
        }
        values
    }
}

/// By seat, any numbers that are in the order of the hands.
pub type Strengths = [u64; PLAYERS];

/// The values of the outcomes that have come up.
#[derive(Default)]
pub struct Outcomes(FxHashMap<u64, BySeat>);

impl Outcomes {
    pub fn values(&mut self, rules: &ShoveRules, in_hand: Seats, strengths: &Strengths) -> &BySeat {
        // A seat wins nothing unless it is as good as all that cover it. So an outcome is named by
        // how each compares with the best of those, and most orders of the hands share a name.
        let (mut name, mut best) = (0, 0);
        for &seat in &rules.by_depth {
            let is_in = u64::from(in_hand.contains(seat));
            let own = is_in * (strengths[seat] + 1);
            name = 4 * name + is_in + u64::from(own >= best) * is_in + u64::from(own > best);
            best = best.max(own);
        }
        if self.0.len() == MAX_OUTCOMES {
            self.0.clear();
        }
        self.0
            .entry(name)
            .or_insert_with(|| rules.settle(in_hand, strengths))
    }

    /// The values when one of two seats loses, ties and wins.
    pub fn heads_up(&mut self, rules: &ShoveRules, seat: usize, other: usize) -> [BySeat; 3] {
        [0, 1, 2].map(|own| {
            let mut strengths = [1; PLAYERS];
            strengths[seat] = own;
            *self.values(rules, Seats::NONE.with(seat).with(other), &strengths)
        })
    }
}
