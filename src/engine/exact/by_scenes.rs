//! An exact method with a step for each scene, made from a way to count one scene.

use std::ops::Range;
use std::sync::{Mutex, PoisonError};

use super::flop_scenes::FlopScenes;
use super::method::{ChunkResult, ExactMethod, Plan};
use super::scenes::{Scene, ScenePlan};
use crate::engine::cells::{Partition, Tallies};
use crate::engine::control::Control;
use crate::engine::ledger::{Ledger, SeatSums, Sheet};
use crate::engine::tally::Tally;

/// Where the results of a scene are added.
pub struct SceneResults {
    pub tally: Tally,
    /// A row for each of the keyed seat's [live hands](ScenePlan::list_live). It is empty when no seat is keyed.
    pub rows: Vec<SeatSums>,
}

/// Counts some or all of the deals of a scene.
pub trait SceneCounter: Send + Sync + 'static {
    /// Room to work in, which is kept from scene to scene and may come from another counter.
    type Scratch: Default + Send;

    fn count(
        &self,
        scene: &Scene,
        scratch: &mut Self::Scratch,
        control: &Control,
        results: &mut SceneResults,
    );
}

/// The plan for counters that between them count each deal of a scene once, in `per_scene`
/// nanoseconds. It takes `start` nanoseconds to make them.
pub fn plan<C: SceneCounter>(
    scenes: ScenePlan,
    start: f64,
    per_scene: f64,
    counters: impl FnOnce(&ScenePlan) -> Vec<C> + 'static,
) -> Plan {
    let work = start + scenes.work(per_scene);
    let has_ledger = scenes.keyed_seat.is_some();

    let mut plan = Plan::new(work, scenes.setup.clone(), move |_| ByScenes {
        counters: counters(&scenes),
        scenes: SceneSource::of(&scenes),
        rows: scenes
            .keyed_seat
            .map_or(0, |keyed| scenes.live_hands(keyed.seat) as usize),
        plan: scenes,
        idle_scratch: Mutex::default(),
    });
    plan.has_ledger = has_ledger;
    plan
}

enum SceneSource {
    Listed(Vec<Scene>),
    OfFlops(FlopScenes),
}

impl SceneSource {
    fn of(plan: &ScenePlan) -> Self {
        if plan.is_by_flops {
            Self::OfFlops(FlopScenes::new(plan))
        } else {
            Self::Listed(plan.list())
        }
    }

    fn steps(&self) -> u64 {
        match self {
            Self::Listed(scenes) => scenes.len() as u64,
            Self::OfFlops(scenes) => scenes.steps(),
        }
    }

    fn visit(&self, steps: Range<u64>, visit: impl FnMut(&Scene)) {
        match self {
            Self::Listed(scenes) => {
                let scenes = &scenes[steps.start as usize..steps.end as usize];
                scenes.iter().for_each(visit);
            }
            Self::OfFlops(scenes) => scenes.visit(steps, visit),
        }
    }
}

struct ByScenes<C: SceneCounter> {
    plan: ScenePlan,
    scenes: SceneSource,
    counters: Vec<C>,
    /// The rows of a sheet.
    rows: usize,
    /// Scratch can take megabytes, so each thread's is handed on from chunk to chunk.
    idle_scratch: Mutex<Vec<C::Scratch>>,
}

impl<C: SceneCounter> ByScenes<C> {
    fn with_idle_scratch<T>(&self, work: impl FnOnce(&mut Vec<C::Scratch>) -> T) -> T {
        let mut idle = self
            .idle_scratch
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        work(&mut idle)
    }
}

impl<C: SceneCounter> ExactMethod for ByScenes<C> {
    fn steps(&self) -> u64 {
        self.scenes.steps()
    }

    fn run(
        &self,
        steps: Range<u64>,
        control: &Control,
        partition: Option<&Partition>,
    ) -> ChunkResult {
        let seats = self.plan.setup.seats;
        let has_ledger = self.plan.keyed_seat.is_some();
        let cells_to_fill = partition.filter(|_| !has_ledger);

        let mut chunk = ChunkResult::from(Tallies::new(seats));
        let mut scratch = self.with_idle_scratch(Vec::pop).unwrap_or_default();
        self.scenes.visit(steps, |scene| {
            if control.cancel.is_cancelled() {
                return;
            }
            let mut results = SceneResults {
                tally: Tally::new(seats),
                rows: vec![SeatSums::default(); self.rows],
            };
            for counter in &self.counters {
                counter.count(scene, &mut scratch, control, &mut results);
            }
            if results.tally.deals == 0 {
                return;
            }

            for posting in &scene.postings {
                let add = |cell: &mut Tally| cell.add_multiple(&results.tally, posting.times);
                chunk.tallies.record(cells_to_fill, &posting.keyed, add);
            }
            if has_ledger {
                chunk.sheets.push(Sheet {
                    rows: results.rows,
                    postings: scene.postings.clone(),
                });
            }
        });
        self.with_idle_scratch(|idle| idle.push(scratch));
        chunk
    }

    fn ledger(&self) -> Option<Ledger> {
        let keyed_seat = self.plan.keyed_seat?;
        let hands = self.plan.list_live(self.plan.range(keyed_seat.seat));
        let hands = hands.into_iter().map(|(hand, _)| hand).collect();
        Some(Ledger::new(keyed_seat, hands, &self.plan.symmetries))
    }
}
