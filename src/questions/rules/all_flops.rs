//! What a file does over all the flops.
//!
//! One flop stands for all that differ from it only by suits. Each counts by the hands that come to
//! the decision on it, so the totals are how often each action would be seen at the table.

use std::collections::BTreeMap;

use super::decisions::{DecisionGroup, DecisionOrder, total_weight};
use super::findings::{ActionRow, ActionShares, FlopActions};
use crate::cards::CardSet;
use crate::game::Game;
use crate::holding::FlopTexture;
use crate::ppl::{Action, Decision, RuleFile};

/// Runs of a hand whose rules draw a random number. Each stands for a twentieth of the hand.
pub const MIXED_RUNS_PER_FLOP: usize = 20;

/// The flops so far.
#[derive(Default)]
pub struct FlopsTotals {
    all: ActionSums,
    by_decision: BTreeMap<DecisionOrder, (Decision, f64)>,
    by_flop: Vec<FlopActions>,
    by_texture: BTreeMap<FlopTexture, ActionSums>,
}

/// Hands, added up over some flops.
#[derive(Clone, Copy, Default)]
struct ActionSums {
    flops: u64,
    hands: ActionShares,
}

impl ActionSums {
    fn add(&mut self, flops: u64, groups: &[DecisionGroup]) {
        self.flops += flops;
        for group in groups {
            let sum = match group.decision.action {
                Action::AllIn | Action::Raise => &mut self.hands.raise,
                Action::Call => &mut self.hands.call,
                Action::Check => &mut self.hands.check,
                Action::Fold => &mut self.hands.fold,
            };
            *sum += flops as f64 * total_weight(&group.hands);
        }
    }

    fn total(self) -> f64 {
        self.hands.raise + self.hands.call + self.hands.check + self.hands.fold
    }

    fn row(self, name: String) -> FlopActions {
        let total = self.total();
        FlopActions {
            name,
            count: self.flops,
            combos: total / self.flops as f64,
            shares: ActionShares {
                raise: self.hands.raise / total,
                call: self.hands.call / total,
                check: self.hands.check / total,
                fold: self.hands.fold / total,
            },
        }
    }
}

impl FlopsTotals {
    /// Adds the decisions on a flop that stands for `count` flops. A flop that no hand comes to is left out.
    pub fn add(&mut self, flop: CardSet, count: u64, groups: &[DecisionGroup], game: Game) {
        if groups.is_empty() {
            return;
        }
        let mut own = ActionSums::default();
        own.add(count, groups);
        self.by_flop.push(own.row(flop.to_string()));

        self.all.add(count, groups);
        for texture in FlopTexture::all_of(flop, game) {
            self.by_texture
                .entry(texture)
                .or_default()
                .add(count, groups);
        }
        for DecisionGroup { decision, hands } in groups {
            let (_, sum) = self
                .by_decision
                .entry(DecisionOrder::of(decision))
                .or_insert((*decision, 0.0));
            *sum += count as f64 * total_weight(hands);
        }
    }

    /// With the mean number of hands on one flop.
    pub fn actions(&self, file: &RuleFile) -> Vec<ActionRow> {
        let flops = self.all.flops as f64;
        let row = |&(decision, hands): &(Decision, f64)| {
            ActionRow::of(decision, hands / flops, self.all.total() / flops, file)
        };
        self.by_decision.values().map(row).collect()
    }

    /// The flop with the most bets and raises first.
    pub fn flops(&self) -> Vec<FlopActions> {
        let mut flops = self.by_flop.clone();
        flops.sort_by(|a, b| b.shares.raise.total_cmp(&a.shares.raise));
        flops
    }

    /// All the flops together, and then each texture.
    pub fn textures(&self) -> Vec<FlopActions> {
        let all = (self.all.flops > 0).then(|| self.all.row("all".to_owned()));
        let textures = self
            .by_texture
            .iter()
            .map(|(texture, sums)| sums.row(texture.name()));
        all.into_iter().chain(textures).collect()
    }
}
