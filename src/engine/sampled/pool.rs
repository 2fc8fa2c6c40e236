//! One draw, or several joined, as something to pick from in constant time.

use rand::RngExt;
use rand_distr::weighted::WeightedAliasIndex;

use crate::cards::CardSet;
use crate::hands::{HandSet, Masses};
use crate::lanes::RandomStream;

/// Hands of one range that are worth listing. A larger range is drawn from its diagram.
pub const MOST_LISTED: u64 = 1 << 20;

/// Legal combinations of hands for some draws.
pub struct List {
    /// The draws, by number.
    members: Vec<usize>,
    /// For each entry, all its cards and its weight.
    cards: Vec<CardSet>,
    weights: Vec<f64>,
    /// For each entry, one hand for each member.
    hands: Vec<CardSet>,
}

impl List {
    pub fn of(draw: usize, hands: &HandSet) -> Self {
        let (cards, weights): (Vec<CardSet>, Vec<f64>) = hands.list().into_iter().unzip();
        Self {
            members: vec![draw],
            hands: cards.clone(),
            cards,
            weights,
        }
    }

    pub fn len(&self) -> usize {
        self.cards.len()
    }

    /// By card, the chance that an entry holds it.
    pub fn card_chances(&self) -> [f64; 52] {
        let (mut chances, total) = ([0.0; 52], self.weights.iter().sum::<f64>());
        for (cards, weight) in self.cards.iter().zip(&self.weights) {
            cards
                .iter()
                .for_each(|card| chances[card.index()] += weight / total);
        }
        chances
    }

    fn entry(&self, index: usize) -> &[CardSet] {
        &self.hands[index * self.members.len()..][..self.members.len()]
    }

    /// Every pair of entries with no card in common.
    pub fn join(&self, other: &Self) -> Self {
        let mut joined = Self {
            members: [&self.members[..], &other.members].concat(),
            cards: vec![],
            weights: vec![],
            hands: vec![],
        };
        for (first, &cards) in self.cards.iter().enumerate() {
            for second in (0..other.len()).filter(|&second| !cards.overlaps(other.cards[second])) {
                joined.cards.push(cards | other.cards[second]);
                joined
                    .weights
                    .push(self.weights[first] * other.weights[second]);
                joined
                    .hands
                    .extend(self.entry(first).iter().chain(other.entry(second)));
            }
        }
        joined
    }
}

/// A candidate deal after some pools have given their part.
#[derive(Clone, Copy, Default)]
pub struct Candidate {
    pub used: CardSet,
    /// The candidate of the pool before that this one extends.
    pub parent: u32,
    entry: u32,
}

pub enum Pool {
    Even(List),
    Weighted(List, WeightedAliasIndex<f64>),
    /// A range too large to list.
    Diagram(usize, HandSet, Masses),
}

impl Pool {
    pub fn of(list: List) -> Self {
        let uneven = list.weights.iter().any(|&weight| weight != list.weights[0]);
        match uneven.then(|| WeightedAliasIndex::new(list.weights.clone())) {
            Some(Ok(alias)) => Self::Weighted(list, alias),
            // The limits on weights keep every product of them finite and above zero, which is all that can fail.
            _ => Self::Even(list),
        }
    }

    /// Counted nanoseconds for one pick.
    pub fn work(&self) -> f64 {
        match self {
            Self::Even(list) => 2.5 + list.len() as f64 / 100_000.0,
            Self::Weighted(..) => 12.0,
            Self::Diagram(..) => 200.0,
        }
    }

    /// Gives each candidate a pick, and keeps those where it does not clash.
    pub fn extend(
        &self,
        before: &[Candidate],
        stream: &mut RandomStream,
        after: &mut Vec<Candidate>,
    ) {
        match self {
            Self::Even(list) => sift(before, after, stream, |stream| {
                let entry = stream.below(list.len());
                (list.cards[entry], entry)
            }),
            Self::Weighted(list, alias) => sift(before, after, stream, |stream| {
                let entry = stream.generator().sample(alias);
                (list.cards[entry], entry)
            }),
            Self::Diagram(_, hands, masses) => sift(before, after, stream, |stream| {
                (hands.pick(masses, stream.fraction()), 0)
            }),
        }
    }

    /// Writes this pool's part of a finished deal, by draw.
    #[inline(always)]
    pub fn write(&self, candidate: Candidate, parent: Candidate, hands: &mut [CardSet]) {
        match self {
            Self::Even(list) | Self::Weighted(list, _) if list.members.len() > 1 => {
                list.members
                    .iter()
                    .zip(list.entry(candidate.entry as usize))
                    .for_each(|(&draw, &hand)| hands[draw] = hand);
            }
            Self::Even(list) | Self::Weighted(list, _) => {
                hands[list.members[0]] = candidate.used - parent.used
            }
            Self::Diagram(draw, ..) => hands[*draw] = candidate.used - parent.used,
        }
    }
}

/// Every candidate is written and only a legal one is kept, so there is no branch to mispredict.
#[inline(always)]
fn sift(
    before: &[Candidate],
    after: &mut Vec<Candidate>,
    shared: &mut RandomStream,
    pick: impl Fn(&mut RandomStream) -> (CardSet, usize),
) {
    after.resize(before.len(), Candidate::default());
    let (mut kept, mut stream, slots) = (0, shared.clone(), &mut after[..]);
    for (parent, candidate) in before.iter().enumerate() {
        let (cards, entry) = pick(&mut stream);
        slots[kept] = Candidate {
            used: candidate.used | cards,
            parent: parent as u32,
            entry: entry as u32,
        };
        kept += usize::from(!candidate.used.overlaps(cards));
    }
    after.truncate(kept);
    *shared = stream;
}
