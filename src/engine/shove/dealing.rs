//! Dealing real cards to a table that plays by some plays.
//!
//! A deal that leads to a decision is found by rejection. The seats that are in get hands from their
//! ranges there, the others get any cards, and the try is dropped if cards clash or a seat that was to
//! fold does not. The share of the tries that are kept then tells how often the decision comes up.
//!
//! A seat that shoves every hand still has to know what folding would bring. So a choice that no hand
//! makes is dealt as a rare *slip*: a fold with any cards, or an all-in with aces.

use super::hands::{COMBOS, HANDS, number_of, starting_hands};
use super::table::{Decision, Seats, ShoveRules};
use crate::cards::{Card, CardSet, choose};
use crate::engine::solver::Plays;
use crate::lanes::RandomStream;
use crate::limits::PLAYERS;

/// How often a slip is taken to happen, which settles the deals that the turns after it get.
const SLIP: f64 = 1e-3;

/// The cards of a deal so far.
#[derive(Clone, Copy, Default)]
pub struct Deal {
    pub used: CardSet,
    /// By seat: its cards, their number as a starting hand, and a fraction that settles a mixed play.
    pub cards: [CardSet; PLAYERS],
    pub hands: [u8; PLAYERS],
    mix_rolls: [f32; PLAYERS],
}

struct DecisionRange {
    plays: [f32; HANDS],
    /// For each hand from the aces on, the share of all combos that go in and are it or an earlier hand.
    shares_up_to: [f32; HANDS],
    /// Whether it has a choice, and yet never goes in or never folds.
    never_in: bool,
    never_out: bool,
}

pub struct Dealer {
    pub seats: usize,
    /// By the decision's number.
    ranges: Vec<DecisionRange>,
    /// Every combo with its hand's number, hand by hand, and where each hand's start.
    combos: Vec<(CardSet, u8)>,
    starts: [usize; HANDS + 1],
}

impl Dealer {
    pub fn new(plays: &Plays, rules: &ShoveRules) -> Self {
        let mut combos = Vec::new();
        let mut starts = [0; HANDS + 1];
        for (hand, end) in starting_hands().zip(&mut starts[1..]) {
            combos.extend(
                hand.combos()
                    .into_iter()
                    .map(|cards| (cards, number_of(cards) as u8)),
            );
            *end = combos.len();
        }
        let range_of = |decision: Decision| {
            let own = &plays[decision.seat][decision.hands()];
            let never_in = own.iter().all(|&play| play == 0.0);
            let mut share = 0.0;
            DecisionRange {
                never_in,
                never_out: rules.is_a_choice(decision) && own.iter().all(|&play| play == 1.0),
                plays: std::array::from_fn(|hand| own[hand] as f32),
                shares_up_to: std::array::from_fn(|hand| {
                    share += own[hand] * (starts[hand + 1] - starts[hand]) as f64 / COMBOS;
                    (if never_in { SLIP } else { share }) as f32
                }),
            }
        };
        Self {
            seats: plays.len(),
            ranges: Decision::all(plays.len()).map(range_of).collect(),
            combos,
            starts,
        }
    }

    /// The share of all combos that go in at this decision.
    fn share(&self, decision: Decision) -> f64 {
        f64::from(self.ranges[decision.number()].shares_up_to[HANDS - 1]).min(1.0)
    }

    /// About how often the decision comes up, as if cards never clashed.
    pub fn rough_chance(&self, decision: Decision) -> f64 {
        let of_seat = |seat| {
            let share = self.share(decision.earlier(seat));
            if decision.after.contains(seat) {
                share
            } else if self.never_out(decision.earlier(seat)) {
                SLIP
            } else {
                1.0 - share
            }
        };
        (0..decision.seat).map(of_seat).product()
    }

    fn never_out(&self, decision: Decision) -> bool {
        self.ranges[decision.number()].never_out
    }

    /// Whether the decision comes up only after a slip.
    pub fn needs_a_slip(&self, decision: Decision) -> bool {
        (0..decision.seat).any(|seat| {
            let range = &self.ranges[decision.earlier(seat).number()];
            if decision.after.contains(seat) {
                range.never_in
            } else {
                range.never_out
            }
        })
    }

    /// How often it would come up if every try were kept.
    pub fn chance_per_kept(&self, decision: Decision) -> f64 {
        let slips = (0..decision.seat).filter(|&seat| {
            !decision.after.contains(seat) && self.never_out(decision.earlier(seat))
        });
        let seats_in = decision.after.iter().enumerate();
        seats_in
            .map(|(dealt, seat)| {
                self.share(decision.earlier(seat)) * COMBOS
                    / choose(Card::COUNT - 2 * dealt, 2) as f64
            })
            .chain(slips.map(|_| SLIP))
            .product()
    }

    /// One try at the cards of all the other seats.
    #[inline(always)]
    pub fn try_dealing(
        &self,
        decision: Decision,
        deal: &mut Deal,
        stream: &mut RandomStream,
    ) -> bool {
        deal.used = CardSet::EMPTY;
        for seat in decision.after.iter() {
            let shares = &self.ranges[decision.earlier(seat).number()].shares_up_to;
            let point = stream.fraction() * f64::from(shares[HANDS - 1]);
            let hand = shares
                .partition_point(|&share| f64::from(share) <= point)
                .min(HANDS - 1);
            let (cards, _) = self.combos
                [self.starts[hand] + stream.below(self.starts[hand + 1] - self.starts[hand])];
            if cards.overlaps(deal.used) {
                return false;
            }
            deal.used |= cards;
            (deal.cards[seat], deal.hands[seat]) = (cards, hand as u8);
        }
        // The last to fold has the widest range, and is the likeliest to end the try.
        for seat in (0..decision.seat)
            .rev()
            .filter(|&seat| !decision.after.contains(seat))
        {
            self.deal_any(seat, deal, stream);
            if self.goes_in(decision.earlier(seat), deal) && !self.never_out(decision.earlier(seat))
            {
                return false;
            }
        }
        for seat in decision.seat + 1..self.seats {
            self.deal_any(seat, deal, stream);
        }
        true
    }

    #[inline(always)]
    pub fn deal_any(&self, seat: usize, deal: &mut Deal, stream: &mut RandomStream) {
        /// One word serves for both: its low bits are the fraction, and its high ones pick a combo.
        const ROLL_BITS: u32 = 24;
        loop {
            let word = stream.word();
            let (cards, hand) = self.combos[(((word >> ROLL_BITS) * self.combos.len() as u64)
                >> (u64::BITS - ROLL_BITS)) as usize];
            if !cards.overlaps(deal.used) {
                deal.used |= cards;
                (deal.cards[seat], deal.hands[seat]) = (cards, hand);
                deal.mix_rolls[seat] =
                    (word & ((1 << ROLL_BITS) - 1)) as f32 / (1 << ROLL_BITS) as f32;
                return;
            }
        }
    }

    #[inline(always)]
    fn goes_in(&self, decision: Decision, deal: &Deal) -> bool {
        deal.mix_rolls[decision.seat]
            < self.ranges[decision.number()].plays[usize::from(deal.hands[decision.seat])]
    }

    /// The seats that are in at the end, when these are before the turn of `first`.
    #[inline(always)]
    pub fn play_out(&self, mut after: Seats, first: usize, deal: &Deal) -> Seats {
        for seat in first..self.seats {
            if self.goes_in(Decision { seat, after }, deal) {
                after = after.with(seat);
            }
        }
        after
    }
}

impl Deal {
    #[inline(always)]
    pub fn board(&self, stream: &mut RandomStream) -> CardSet {
        let mut board = CardSet::EMPTY;
        while board.len() < crate::game::Dealing::FULL_BOARD {
            board |= CardSet::of(Card::at(stream.below(Card::COUNT))) - self.used;
        }
        board
    }
}
