//! Running the hands on one board, or on each flop in turn.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::cases::{Cases, EarlierTurn};
use super::decisions::{
    DecisionGroup, DecisionOrder, action_groups, decide_all, nobody_arrives, rows_of, total_weight,
    trace,
};
use super::definitions::definition_rows;
use super::findings::{
    ActionGroup, ActionRow, ActionShares, DecidedHands, FlopActions, RuleDecisions, Rules,
};
use super::options::RulesOptions;
use super::warnings::all_warnings;
use crate::cards::{CardSet, SuitMap};
use crate::error::Result;
use crate::game::{Game, Street};
use crate::hands::HandSet;
use crate::holding::FlopTexture;
use crate::ppl::{Action, BoardByStreet, Decision, Interpreter, MIXED_RUNS, RuleFile};
use crate::questions::flops::FlopClasses;
use crate::spot::{Context, Notes, Reporter, StreetTable};

impl RuleDecisions {
    fn new(rules: Rules, actions: Vec<ActionGroup>, context: &Context) -> Self {
        Self {
            rules,
            hands: DecidedHands {
                file: Arc::clone(&context.rules),
                actions,
                openings: Vec::new(),
            },
        }
    }
}

impl RulesOptions {
    /// Our turns before the decision on the wanted streets, as far as running them can change anything.
    fn earlier_turns(
        &self,
        is_wanted: impl Fn(Street) -> bool,
        board: BoardByStreet,
        context: &Context,
    ) -> Vec<EarlierTurn> {
        let file = &context.rules;
        let sets_flags = self.asked.has_line && file.has_variables();
        if !self.follows && !sets_flags {
            return Vec::new();
        }
        let mut turns = self.asked.scenario.earlier_turns();
        turns.retain(|(_, played)| is_wanted(played.street) && file.decides(played.street));

        let turn = |(scenario, played)| EarlierTurn {
            table: StreetTable::new(context, scenario, board, self.spot.dead),
            played,
        };
        turns.into_iter().map(turn).collect()
    }

    /// The findings before any hand has been run.
    fn blank(&self) -> Rules {
        let scenario = &self.asked.scenario;
        Rules {
            street: scenario.street(),
            board: self.spot.board_name(),
            combos: self.hands.count(),
            actions: Vec::new(),
            scenario: BTreeMap::new(),
            warnings: Vec::new(),
            definitions: Vec::new(),
            trace: None,
            line: scenario.line(),
            openings: Vec::new(),
            flops: Vec::new(),
            textures: Vec::new(),
            unopened: scenario.is_unopened(),
        }
    }

    pub(super) fn on_board(
        &self,
        board: BoardByStreet,
        context: &Context,
        notes: &mut Notes,
    ) -> Result<RuleDecisions> {
        let scenario = &self.asked.scenario;
        let table = StreetTable::new(context, scenario.clone(), board, self.spot.dead);
        let earlier = self.earlier_turns(|_| true, board, context);
        let cases = Cases {
            earlier: earlier.iter().collect(),
            follows: self.follows,
            ..Cases::new(context, &self.hands, board, &table)
        };
        let mut interpreter = Interpreter::new(&context.rules, None, &scenario.settings);

        let groups = decide_all(&cases, &mut interpreter, MIXED_RUNS, notes)?;
        if groups.is_empty() {
            return Err(nobody_arrives(&cases, &mut interpreter));
        }
        let arrivals: BTreeSet<CardSet> = groups
            .iter()
            .flat_map(|group| &group.hands)
            .map(|&(hand, _)| hand)
            .collect();

        let mut rules = Rules {
            combos: arrivals.len() as u64,
            // Taken first, as the other passes read values that played no part in any decision.
            scenario: interpreter.values_read(scenario).into_iter().collect(),
            warnings: all_warnings(
                &cases,
                &mut interpreter,
                self.runs_all_hands.then_some(&groups[..]),
            ),
            definitions: definition_rows(&cases, &mut interpreter, notes)?,
            trace: trace(&cases, &mut interpreter)?,
            ..self.blank()
        };
        let actions = action_groups(&cases, groups)?;
        rules.actions = rows_of(&actions);
        if table.chances.any_sampled() {
            notes.notice(
                "chances of winning are sampled, to within about a point, from a fixed seed",
            );
        }
        Ok(RuleDecisions::new(rules, actions, context))
    }

    pub(super) fn on_flops(
        &self,
        flops: &HandSet,
        context: &Context,
        reporter: &mut Reporter<RuleDecisions>,
    ) -> Result<RuleDecisions> {
        let scenario = &self.asked.scenario;
        let dead = self.spot.dead;
        let is_symmetry = |&map: &SuitMap| {
            map.apply(dead) == dead && flops.is_unchanged_by(map) && self.hands.is_unchanged_by(map)
        };
        let symmetries: Vec<SuitMap> = SuitMap::ALL.into_iter().filter(is_symmetry).collect();
        let classes = FlopClasses::new(flops, &symmetries).list;

        let before_flop = self.earlier_turns(
            |street| street == Street::Preflop,
            BoardByStreet::default(),
            context,
        );
        let mut interpreter = Interpreter::new(&context.rules, None, &scenario.settings);
        let mut totals = FlopsTotals::default();
        let findings = |totals: &FlopsTotals, interpreter: &Interpreter| {
            let rules = Rules {
                scenario: interpreter.values_read(scenario).into_iter().collect(),
                actions: totals.actions(&context.rules),
                flops: totals.flops(),
                textures: totals.textures(),
                ..self.blank()
            };
            RuleDecisions::new(rules, Vec::new(), context)
        };

        for (done, class) in classes.iter().enumerate() {
            let progress = done as f64 / classes.len() as f64;
            let board = BoardByStreet::dealt(&class.flop.descending());
            let table = StreetTable::new(context, scenario.clone(), board, dead);
            let on_flop = self.earlier_turns(|street| street == Street::Flop, board, context);
            let cases = Cases {
                earlier: before_flop.iter().chain(&on_flop).collect(),
                follows: self.follows,
                ..Cases::new(context, &self.hands.without(class.flop), board, &table)
            };

            match decide_all(
                &cases,
                &mut interpreter,
                MIXED_RUNS_PER_FLOP,
                &mut reporter.notes,
            ) {
                Ok(groups) => totals.add(class.flop, class.count, &groups, context.game),
                Err(_) if context.is_cancelled() => {
                    reporter.end_part(false, progress);
                    break;
                }
                Err(error) => return Err(error),
            }
            if done + 1 == classes.len() && totals.textures().is_empty() {
                return Err(nobody_arrives(&cases, &mut interpreter));
            }
            reporter.offer(progress, || findings(&totals, &interpreter));
        }
        Ok(findings(&totals, &interpreter))
    }
}

/// Runs of a hand whose rules draw a random number. Each stands for a twentieth of the hand.
pub const MIXED_RUNS_PER_FLOP: usize = 20;

/// The flops so far.
///
/// One flop stands for all that differ from it only by suits. Each counts by the hands that come to
/// the decision on it, so the totals are how often each action would be seen at the table.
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
