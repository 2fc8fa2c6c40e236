//! Changing a set's weights, and splitting it into bands of like weight.

use super::builder::DiagramBuilder;
use super::diagram::NodeId;
use super::set::HandSet;

impl HandSet {
    /// The same hands with other weights. A hand whose new weight is zero is left out.
    pub fn reweighted(&self, new_weight: impl Fn(f64) -> f64) -> Self {
        let mut builder = DiagramBuilder::default();
        // Children come before their parents, so each node finds its own already copied.
        let mut copies = vec![NodeId::NOTHING];
        for node in &self.nodes()[1..] {
            let copy = match node.weight().map(&new_weight) {
                Some(weight) if weight > 0.0 => builder.end(weight),
                Some(_) => NodeId::NOTHING,
                None => builder.branch(
                    node.level,
                    copies[node.no.index()],
                    copies[node.yes.index()],
                ),
            };
            copies.push(copy);
        }
        builder.extract(copies[self.root().index()], self.layout())
    }

    /// Splits the set, heaviest hands first, so that no weight in a band is more than `ratio` times
    /// another. With a ratio of 10, the weights 1, 0.5, 0.01 and 0.002 make two bands of two.
    pub fn weight_bands(&self, ratio: f64) -> Vec<Self> {
        let heaviest_below = |limit: f64| {
            self.weights()
                .filter(|&weight| weight < limit)
                .reduce(f64::max)
        };

        let mut spans = Vec::new();
        let mut limit = f64::INFINITY;
        while let Some(heaviest) = heaviest_below(limit) {
            limit = heaviest / ratio;
            spans.push(limit..=heaviest);
        }

        if spans.len() <= 1 {
            return vec![self.clone()];
        }
        let band = |span: std::ops::RangeInclusive<f64>| {
            self.reweighted(|weight| if span.contains(&weight) { weight } else { 0.0 })
        };
        spans.into_iter().map(band).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::CardSet;

    #[test]
    fn bands_hold_each_hand_once_at_its_own_weight() {
        let hand = |text: &str, weight: f64| (text.parse::<CardSet>().unwrap(), weight);
        let hands = [
            hand("AsAh", 1.0),
            hand("AsKs", 0.5),
            hand("KsKh", 0.01),
            hand("2s2h", 0.002),
        ];

        let bands = HandSet::listed(2, hands).weight_bands(10.0);
        let lists: Vec<_> = bands.iter().map(HandSet::list).collect();
        assert_eq!(lists, [&hands[..2], &hands[2..]]);
    }
}
