//! Renaming suits, which changes no hand's strength.

use super::CardSet;

/// A permutation of the four suits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SuitMap([u8; 4]);

impl SuitMap {
    /// All 24, the identity first.
    pub const ALL: [Self; 24] = {
        let mut all = [Self([0; 4]); 24];
        let (mut code, mut found) = (0u32, 0);
        while code < 256 {
            let suits = [
                (code >> 6) as u8,
                (code >> 4) as u8 & 3,
                (code >> 2) as u8 & 3,
                code as u8 & 3,
            ];
            if 1u8 << suits[0] | 1 << suits[1] | 1 << suits[2] | 1 << suits[3] == 15 {
                all[found] = Self(suits);
                found += 1;
            }
            code += 1;
        }
        all
    };

    /// The index of the suit that takes the place of suit `index`.
    pub fn source(self, index: usize) -> usize {
        self.0[index].into()
    }

    /// The one set that stands for all that these maps turn `cards` into.
    pub fn representative(maps: &[Self], cards: CardSet) -> CardSet {
        maps.iter()
            .map(|map| map.apply(cards))
            .max()
            .unwrap_or(cards)
    }

    /// The different sets that these maps turn `cards` into.
    pub fn orbit(maps: &[Self], cards: CardSet) -> Vec<CardSet> {
        let mut orbit: Vec<CardSet> = maps.iter().map(|map| map.apply(cards)).collect();
        orbit.sort_unstable();
        orbit.dedup();
        orbit
    }

    pub fn apply(self, cards: CardSet) -> CardSet {
        let suits = cards.suits();
        CardSet::from_suits(self.0.map(|from| suits[usize::from(from)]))
    }
}

impl CardSet {
    /// The one set that stands for all that differ from this only by the names of the suits.
    pub(crate) fn suit_class(self) -> Self {
        let mut suits = self.suits();
        suits.sort_unstable();
        Self::from_suits(suits)
    }

    /// Every set in this one's suit class.
    pub(crate) fn suit_variants(self) -> Vec<Self> {
        SuitMap::orbit(&SuitMap::ALL, self)
    }

    /// The number of sets in this one's suit class.
    pub(crate) fn class_size(self) -> u64 {
        let suits = self.suit_class().suits();
        let repeats: u64 = suits
            .chunk_by(|a, b| a == b)
            .map(|run| (1..=run.len() as u64).product::<u64>())
            .product();
        24 / repeats
    }
}

#[cfg(test)]
mod tests {
    use crate::cards::{CardSet, subsets};

    #[test]
    fn flops_fall_into_1755_classes() {
        let classes: Vec<_> = subsets(CardSet::DECK, 3)
            .into_iter()
            .filter(|flop| flop.suit_class() == *flop)
            .collect();
        assert_eq!(classes.len(), 1755);
        assert_eq!(
            classes.iter().map(|class| class.class_size()).sum::<u64>(),
            22_100
        );
        assert_eq!(
            classes
                .iter()
                .map(|class| class.suit_variants().len())
                .sum::<usize>(),
            22_100
        );
    }
}
