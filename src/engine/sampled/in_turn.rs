//! Dealing ranges that seldom fit together: one hand after another, with a correction on each deal.
//!
//! Each hand is picked from those of its range that still fit, so there are no clashes. That alone
//! would be unfair, since a hand that leaves the later seats little choice comes up as often as
//! one that leaves them much. So a deal counts by a *correction*: for each seat, the share of its
//! range that still fitted, all multiplied together.
//!
//! Deal `AA,KK` and then `AA`. (Ranges really go narrowest first, but this order shows the need.)
//! The first seat gets aces or kings equally often, and all of its range fits. After aces, one of
//! the second seat's six combos fits, so the deal counts 1/6. After kings all six fit, and it counts
//! 1. So the first seat has kings six times in seven, which is their true share of the legal deals.
//!
//! Two refinements keep this quick and the corrections close together:
//!
//! - Searching a whole range for what fits is slow. The range is shuffled once, and a turn looks
//!   only at a *stretch* of it from a random start. A stretch of a tenth of the range holds on
//!   average a tenth of what fits, so ten times what it holds is used as the share.
//! - Early hands are steered off the cards that later ones need, by a [`ProposalBias`]. A hand that
//!   the bias makes half as likely has its deal's correction doubled.

use std::ops::Range;

use super::pool::{ByCard, PICK_FROM_DIAGRAM};
use crate::cards::{Card, CardSet};
use crate::engine::table::Draw;
use crate::hands::{HandSet, Masses};
use crate::lanes::RandomStream;

/// Hands of one range that are worth listing. A larger range is drawn from its diagram.
const MAX_LISTED: u64 = 1 << 20;
/// Hands of each range from which the biases are worked out.
const SAMPLED_HANDS: usize = 4096;
/// A stretch is made long enough for about this many hands of even weight to fit.
const FITTING_PER_STRETCH: f64 = 12.0;
/// Deals that are made beforehand to find that length.
const PILOT_DEALS: usize = 24;

/// Nanoseconds for a pick from a stretch, apart from the search.
const PICK_FROM_STRETCH: f64 = 100.0;
/// Nanoseconds to test whether one hand of a stretch fits.
const TEST_HAND: f64 = 0.5;
/// Nanoseconds to weigh one node of a diagram.
const WEIGH_NODE: f64 = 3.0;

pub struct InTurn {
    /// Narrow ranges go first, since they would be the first to run out of hands.
    turns: Vec<DrawTurn>,
}

struct DrawTurn {
    /// The position of its draw among the dealer's.
    draw: usize,
    source: HandSource,
}

enum HandSource {
    Shuffled(Box<ShuffledRange>),
    /// A range that is too large to list. What fits is weighed exactly, and there is no bias.
    Diagram {
        hands: HandSet,
        whole_weight: f64,
    },
}

/// A hand that fits, and its part of the deal's correction.
struct CorrectedPick {
    hand: CardSet,
    correction: f64,
}

/// What came of one try at a deal.
pub struct Attempt {
    /// Zero when a seat found no hand. Its mean is the chance that hands drawn again fit together.
    pub correction: f64,
    /// Estimated nanoseconds.
    pub work: f64,
}

/// Room that is kept between deals, to spare allocations.
#[derive(Default)]
pub struct Scratch {
    /// The positions of the hands that fitted in the latest stretch.
    fitting: Vec<usize>,
    masses: Masses,
}

impl InTurn {
    pub fn new(draws: &[Draw]) -> Self {
        let mut stream = RandomStream::for_calibration();
        let mut order: Vec<usize> = (0..draws.len()).collect();
        order.sort_by_key(|&draw| draws[draw].hands.count());

        let lists: Vec<_> = order
            .iter()
            .map(|&draw| in_random_order(&draws[draw].hands, &mut stream))
            .collect();
        let samples: Vec<_> = lists
            .iter()
            .map(|list| &list[..list.len().min(SAMPLED_HANDS)])
            .collect();
        let biases = ProposalBias::of_each(&samples);

        // The cards that each pilot deal has used so far.
        let mut pilot_deals = [CardSet::EMPTY; PILOT_DEALS];
        let mut turns = Vec::new();
        for ((draw, list), bias) in order.into_iter().zip(lists).zip(biases) {
            let hands = &draws[draw].hands;
            let source = if hands.count() > MAX_LISTED {
                HandSource::Diagram {
                    hands: hands.clone(),
                    whole_weight: hands.weight(),
                }
            } else {
                let mut range = ShuffledRange::new(&list, hands.weight(), bias);
                range.calibrate_stretch(&mut pilot_deals, &mut stream);
                HandSource::Shuffled(Box::new(range))
            };
            turns.push(DrawTurn { draw, source });
        }
        Self { turns }
    }

    /// Tries to write a hand for each draw into `deal`, avoiding the `blocked` cards.
    pub fn deal(
        &self,
        deal: &mut [CardSet],
        blocked: CardSet,
        scratch: &mut Scratch,
        stream: &mut RandomStream,
    ) -> Attempt {
        let mut used = blocked;
        let mut deal_correction = 1.0;
        let mut work = 0.0;
        for DrawTurn { draw, source } in &self.turns {
            work += source.work();
            let Some(CorrectedPick { hand, correction }) = source.pick(used, scratch, stream)
            else {
                return Attempt {
                    correction: 0.0,
                    work,
                };
            };
            deal[*draw] = hand;
            used |= hand;
            deal_correction *= correction;
        }
        Attempt {
            correction: deal_correction,
            work,
        }
    }
}

/// All of a range's hands with their weights, or a sample of one that is too large to list.
fn in_random_order(hands: &HandSet, stream: &mut RandomStream) -> Vec<(CardSet, f64)> {
    if hands.count() > MAX_LISTED {
        // These are picked by weight, so from here on they all weigh the same.
        let masses = hands.masses(CardSet::EMPTY);
        return (0..SAMPLED_HANDS)
            .map(|_| (hands.pick(&masses, stream.fraction()), 1.0))
            .collect();
    }
    let mut list = hands.list();
    stream.shuffle(&mut list);
    list
}

impl HandSource {
    fn work(&self) -> f64 {
        match self {
            Self::Shuffled(range) => PICK_FROM_STRETCH + TEST_HAND * range.stretch as f64,
            Self::Diagram { hands, .. } => PICK_FROM_DIAGRAM + WEIGH_NODE * hands.size() as f64,
        }
    }

    /// A hand that avoids the `used` cards, if one is found.
    fn pick(
        &self,
        used: CardSet,
        scratch: &mut Scratch,
        stream: &mut RandomStream,
    ) -> Option<CorrectedPick> {
        match self {
            Self::Shuffled(range) => range.pick(used, &mut scratch.fitting, stream),
            Self::Diagram {
                hands,
                whole_weight,
            } => {
                hands.weigh(used, &mut scratch.masses);
                let fitting_share = scratch.masses.total() / whole_weight;
                if fitting_share <= 0.0 {
                    return None;
                }
                let hand = hands.pick(&scratch.masses, stream.fraction());
                Some(CorrectedPick {
                    hand,
                    correction: fitting_share,
                })
            }
        }
    }
}

struct ShuffledRange {
    hands: Vec<CardSet>,
    /// For each hand, its share of the range's weight times its bias.
    biased_shares: Vec<f64>,
    bias: ProposalBias,
    /// How many hands one turn looks at.
    stretch: usize,
}

impl ShuffledRange {
    fn new(shuffled: &[(CardSet, f64)], whole_weight: f64, bias: ProposalBias) -> Self {
        let biased_share =
            |&(hand, weight): &(CardSet, f64)| weight / whole_weight * bias.factor(hand);
        Self {
            hands: shuffled.iter().map(|&(hand, _)| hand).collect(),
            biased_shares: shuffled.iter().map(biased_share).collect(),
            bias,
            stretch: shuffled.len(),
        }
    }

    /// Picks among the hands of one stretch that avoid the `used` cards, and leaves those in `fitting`.
    fn pick(
        &self,
        used: CardSet,
        fitting: &mut Vec<usize>,
        stream: &mut RandomStream,
    ) -> Option<CorrectedPick> {
        fitting.clear();
        for part in self.random_stretch(stream) {
            for (hand, position) in self.hands[part.clone()].iter().zip(part) {
                if !hand.overlaps(used) {
                    fitting.push(position);
                }
            }
        }

        let share_in_stretch = self.total_share(fitting);
        let chosen = self.position_at(stream.fraction() * share_in_stretch, fitting)?;
        let hand = self.hands[chosen];

        // The hand was picked with a chance of its share times its bias, over `share_in_stretch`.
        // The correction is its share over that chance, scaled up from the stretch to the range.
        let share_in_range = share_in_stretch * (self.hands.len() as f64 / self.stretch as f64);
        Some(CorrectedPick {
            hand,
            correction: share_in_range / self.bias.factor(hand),
        })
    }

    /// A stretch wraps round from the end to the start, so that every hand is as likely to be in it.
    fn random_stretch(&self, stream: &mut RandomStream) -> [Range<usize>; 2] {
        let length = self.hands.len();
        let start = stream.below(length);
        let end = start + self.stretch;
        [start..end.min(length), 0..end.saturating_sub(length)]
    }

    fn total_share(&self, positions: &[usize]) -> f64 {
        positions
            .iter()
            .map(|&position| self.biased_shares[position])
            .sum()
    }

    /// With these hands' shares laid end to end, the one that lies this far along.
    fn position_at(&self, mut distance: f64, positions: &[usize]) -> Option<usize> {
        for &position in positions {
            distance -= self.biased_shares[position];
            if distance < 0.0 {
                return Some(position);
            }
        }
        // Rounding can leave a little over.
        positions.last().copied()
    }

    /// Gives each pilot deal its next hand from the whole range, sees how many hands fitted, and
    /// shortens the stretch to match. If 300 of 30,000 fit, a stretch of 1,200 holds 12.
    fn calibrate_stretch(&mut self, pilot_deals: &mut [CardSet], stream: &mut RandomStream) {
        let mut fitting = Vec::new();
        let mut fitted = 0.0;
        for used in pilot_deals.iter_mut() {
            if let Some(pick) = self.pick(*used, &mut fitting, stream) {
                let shares: Vec<f64> = fitting
                    .iter()
                    .map(|&position| self.biased_shares[position])
                    .collect();
                fitted += effective_count(&shares);
                *used |= pick.hand;
            }
        }

        let needed_part = FITTING_PER_STRETCH * pilot_deals.len() as f64 / fitted;
        let needed = (needed_part * self.stretch as f64).ceil() as usize;
        self.stretch = needed.clamp(1, self.stretch);
    }
}

/// How many things of even weight these are worth. Weights 1 and 1 give 2, and 9 and 1 give 1.22.
fn effective_count(weights: &[f64]) -> f64 {
    let total: f64 = weights.iter().sum();
    let squared_shares: f64 = weights.iter().map(|weight| (weight / total).powi(2)).sum();
    1.0 / squared_shares
}

/// Enough for the odds to settle at a full table.
const ROUNDS: usize = 12;

/// The odds of a card that a draw cannot do without.
const CERTAIN_ODDS: f64 = 1e9;

/// The least share of a draw that is taken to lack a card, which keeps a division finite.
const MIN_SHARE_WITHOUT: f64 = 1e-12;

/// By card, the chance that some draws leave it free.
///
/// Say that the first range is `AA,KK`, and three wider ones after it each need an ace. Dealing the
/// first seat aces is a dead end, and half of all tries would be wasted on it. So each card gets a
/// factor, the chance that the later draws leave it free, and a hand is proposed in proportion to
/// its weight times the factors of its cards.
///
/// The chances are found by belief propagation. Each draw has *odds* of taking each card. At most
/// one draw gets a card. So if two others each have odds of 0.5 of taking `As`, then nobody, the
/// first or the second takes it in the ratio 1 : 0.5 : 0.5, and it stays free half of the time.
/// A draw's odds also depend on which of its cards the others leave free, so the two are worked
/// out from each other for some rounds.
///
/// This only steers the dealing. A deal's correction undoes it, so a poor guess costs precision alone.
#[derive(Clone, Copy)]
pub struct ProposalBias(ByCard);

impl ProposalBias {
    /// For each draw, the bias that the draws after it ask for. A draw is given by a fair sample of
    /// its hands, with their weights.
    pub fn of_each(samples: &[&[(CardSet, f64)]]) -> Vec<Self> {
        let mut odds: Vec<ByCard> = vec![[0.0; Card::COUNT]; samples.len()];
        for round in 0..ROUNDS {
            for (own, hands) in samples.iter().enumerate() {
                let others = odds[..own].iter().chain(&odds[own + 1..]);
                let new_odds = Self::left_free_by(others).odds_of(hands);
                odds[own] = if round == 0 {
                    new_odds
                } else {
                    halfway(&odds[own], &new_odds)
                };
            }
        }

        let left_by_later_draws = |own: usize| Self::left_free_by(odds[own + 1..].iter());
        (0..samples.len()).map(left_by_later_draws).collect()
    }

    /// The factor on a hand's weight.
    pub fn factor(&self, hand: CardSet) -> f64 {
        hand.iter().map(|card| self.0[card.index()]).product()
    }

    fn left_free_by<'a>(others: impl Iterator<Item = &'a ByCard> + Clone) -> Self {
        Self(std::array::from_fn(|card| {
            let odds_taken: f64 = others.clone().map(|odds| odds[card]).sum();
            1.0 / (1.0 + odds_taken)
        }))
    }

    /// By card, the odds that these hands take it, under this bias, if nobody else wants that one card.
    fn odds_of(&self, hands: &[(CardSet, f64)]) -> ByCard {
        let mut weight_with = [0.0; Card::COUNT];
        let mut total = 0.0;
        for &(hand, weight) in hands {
            let biased = weight * self.factor(hand);
            for card in hand.iter() {
                weight_with[card.index()] += biased;
            }
            total += biased;
        }

        std::array::from_fn(|card| {
            // The card's own factor is taken out, or the others' demand for it would count twice.
            let with = weight_with[card] / self.0[card];
            let without = (total - weight_with[card]).max(total * MIN_SHARE_WITHOUT);
            (with / without).min(CERTAIN_ODDS)
        })
    }
}

/// The geometric mean. With whole steps, two draws that want one card would take turns at it for ever.
fn halfway(old: &ByCard, new: &ByCard) -> ByCard {
    std::array::from_fn(|card| (old[card] * new[card]).sqrt())
}
