//! The scenes of a run that sorts its deals by the flop.
//!
//! Each of 22,100 flops has 1,176 turns and rivers, but a board's result does not depend on which
//! three cards came first. So each board is swept once and posted to its ten flops, and of boards
//! that differ only by suits that do not matter, just one is. That leaves 134,459 sweeps, the same
//! as for the equity before the flop.
//!
//! The scenes are too many to list, so they are made as they are needed. A step is a board's three
//! highest cards, and holds every way to add two lower ones.

use std::ops::Range;

use super::scenes::{Scene, ScenePlan};
use crate::cards::{Card, CardSet, SuitMap, choose, for_each_subset, subset_index, subsets};
use crate::engine::ledger::{KeyedCards, Posting};
use crate::engine::owner::Owner;
use crate::engine::setup::Multiplier;
use crate::game::{Dealing, Street};

const FLOP: usize = Street::Flop.board_cards();

pub struct FlopScenes {
    deck: CardSet,
    symmetries: Vec<SuitMap>,
    highest_cards: Vec<CardSet>,
    /// By a flop's number. It is zero for a flop that is not dealt.
    flop_weights: Vec<f64>,
}

impl FlopScenes {
    /// The plan's first draw must be its flops.
    pub fn new(plan: &ScenePlan) -> Self {
        let mut flop_weights = vec![0.0; choose(Card::COUNT, FLOP) as usize];
        for (flop, weight) in plan.setup.draws[0].hands.list() {
            flop_weights[subset_index(flop)] = weight;
        }
        Self {
            deck: plan.deck,
            symmetries: plan.symmetries.clone(),
            highest_cards: subsets(plan.deck, FLOP),
            flop_weights,
        }
    }

    pub fn steps(&self) -> u64 {
        self.highest_cards.len() as u64
    }

    pub fn visit(&self, steps: Range<u64>, mut visit: impl FnMut(&Scene)) {
        let mut scene = Scene::default();
        for &highest in &self.highest_cards[steps.start as usize..steps.end as usize] {
            let third = highest.iter().min();
            let lower_cards = self
                .deck
                .iter()
                .filter(|&card| Some(card) < third)
                .collect();

            for_each_subset(lower_cards, Dealing::FULL_BOARD - FLOP, |lower| {
                let board = highest | lower;
                let stands_for_its_orbit =
                    self.symmetries.iter().all(|map| map.apply(board) <= board);
                if stands_for_its_orbit {
                    self.set(&mut scene, board);
                    if !scene.postings.is_empty() {
                        visit(&scene);
                    }
                }
            });
        }
    }

    fn set(&self, scene: &mut Scene, board: CardSet) {
        scene.held[Owner::BOARD] = board;
        scene.left = self.deck - board;
        scene.postings.clear();

        let boards_alike = SuitMap::orbit_size(&self.symmetries, board) as u64;
        for_each_subset(board, FLOP, |flop| {
            let weight = self.flop_weights[subset_index(flop)];
            if weight > 0.0 {
                let mut keyed = KeyedCards::default();
                keyed[0] = flop;
                scene.postings.push(Posting {
                    keyed,
                    symmetry: 0,
                    times: Multiplier {
                        deals: boards_alike,
                        weight,
                    },
                });
            }
        });
    }
}
