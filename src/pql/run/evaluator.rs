//! Working out a program's operations for a batch of deals.
//!
//! An operation is asked for only in the lanes that need it, and remembers those that it has done.
//! In `a and b`, where `a` holds in three lanes, a costly `b` is worked out for just those three.
//! Cheap operations fill all their lanes at once, which is quicker than picking some.

use super::calls::{CardReader, LatestFact, RunContext};
use super::column::{LaneSet, LaneValues, Strings};
use crate::engine::DealBatch;
use crate::lanes::WIDTH;
use crate::pql::check::{Call, Operation, OperationId};
use crate::pql::value::Value;

pub struct Evaluator<'a> {
    context: RunContext<'a>,
    /// These three are by operation.
    columns: Vec<LaneValues>,
    lanes_done: Vec<LaneSet>,
    latest_facts: Vec<LatestFact>,
    cards: CardReader<'a>,
    pub strings: Strings,
}

impl<'a> Evaluator<'a> {
    pub fn new(context: RunContext<'a>) -> Self {
        let nodes = &context.program.nodes;
        let first_column = |node: &Operation| match node {
            Operation::Constant(value) => [*value; WIDTH],
            _ => [Value::NONE; WIDTH],
        };
        Self {
            context,
            columns: nodes.iter().map(first_column).collect(),
            lanes_done: vec![LaneSet::default(); nodes.len()],
            latest_facts: vec![LatestFact::default(); nodes.len()],
            cards: CardReader::new(context),
            strings: Strings::new(&context.program.strings),
        }
    }

    pub fn start_batch(&mut self) {
        self.lanes_done.fill(LaneSet::default());
        self.cards.start_batch();
    }

    /// Starts the same batch again, with other noise in its sampled equities.
    pub fn start_replicate(&mut self, number: u64) {
        self.lanes_done.fill(LaneSet::default());
        self.cards.replicate = Some(number);
    }

    /// The latest values of an operation.
    pub fn column(&self, id: OperationId) -> &LaneValues {
        &self.columns[id.0]
    }

    /// Those of the lanes in which a condition holds.
    pub fn where_true(&mut self, id: OperationId, batch: &DealBatch, lanes: LaneSet) -> LaneSet {
        self.evaluate(id, batch, lanes);
        lanes & LaneSet::where_true(self.column(id))
    }

    pub fn evaluate(&mut self, id: OperationId, batch: &DealBatch, lanes: LaneSet) {
        let lanes = lanes - self.lanes_done[id.0];
        if lanes.is_empty() {
            return;
        }
        self.lanes_done[id.0] = self.lanes_done[id.0] | lanes;

        match &self.context.program.nodes[id.0] {
            Operation::Constant(_) => {}
            Operation::Not(input) => {
                let holding = self.where_true(*input, batch, lanes);
                self.set_truth(id, lanes, lanes - holding);
            }
            Operation::All(inputs) => {
                let holding = inputs
                    .iter()
                    .fold(lanes, |open, &input| self.where_true(input, batch, open));
                self.set_truth(id, lanes, holding);
            }
            Operation::Any(inputs) => {
                let failing = inputs.iter().fold(lanes, |open, &input| {
                    open - self.where_true(input, batch, open)
                });
                self.set_truth(id, lanes, lanes - failing);
            }
            Operation::HowMany(inputs) => {
                let holding: Vec<LaneSet> = inputs
                    .iter()
                    .map(|&input| self.where_true(input, batch, lanes))
                    .collect();
                for lane in lanes.iter() {
                    self.columns[id.0][lane] = holding
                        .iter()
                        .filter(|lanes| lanes.contains(lane))
                        .count()
                        .into();
                }
            }
            Operation::Compare(comparison, sides) => {
                self.evaluate_all(sides, batch, lanes);
                self.combine(id, *sides, |left, right| {
                    comparison.holds(left, right).into()
                });
            }
            Operation::Calculate(arithmetic, sides) => {
                self.evaluate_all(sides, batch, lanes);
                self.combine(id, *sides, |left, right| arithmetic.apply(left, right));
            }
            Operation::Join(sides) => {
                self.evaluate_all(sides, batch, lanes);
                for lane in lanes.iter() {
                    self.columns[id.0][lane] = self
                        .strings
                        .join(sides.map(|side| self.columns[side.0][lane]));
                }
            }
            Operation::Print(kind, input) => {
                self.evaluate(*input, batch, lanes);
                for lane in lanes.iter() {
                    self.columns[id.0][lane] = self.strings.print(
                        self.columns[input.0][lane],
                        *kind,
                        self.context.table.game,
                    );
                }
            }
            Operation::Case { arms, otherwise } => {
                let mut open = lanes;
                for &[test, result] in arms {
                    let taken = self.where_true(test, batch, open);
                    self.take_values(id, result, batch, taken);
                    open = open - taken;
                }
                self.take_values(id, *otherwise, batch, open);
            }
            Operation::Call(call) => {
                self.evaluate_all(&call.arguments, batch, lanes);
                self.call(id, call, batch, lanes);
            }
        }
    }

    fn evaluate_all(&mut self, inputs: &[OperationId], batch: &DealBatch, lanes: LaneSet) {
        for &input in inputs {
            self.evaluate(input, batch, lanes);
        }
    }

    fn set_truth(&mut self, id: OperationId, lanes: LaneSet, holding: LaneSet) {
        for lane in lanes.iter() {
            self.columns[id.0][lane] = holding.contains(lane).into();
        }
    }

    /// Lanes that were done before have the same inputs still, and so get the same values again.
    fn combine(
        &mut self,
        id: OperationId,
        [left, right]: [OperationId; 2],
        operation: impl Fn(Value, Value) -> Value,
    ) {
        // An operation comes after its inputs.
        let (inputs, later) = self.columns.split_at_mut(id.0);
        for (lane, value) in later[0].iter_mut().enumerate() {
            *value = operation(inputs[left.0][lane], inputs[right.0][lane]);
        }
    }

    fn take_values(
        &mut self,
        id: OperationId,
        source: OperationId,
        batch: &DealBatch,
        lanes: LaneSet,
    ) {
        self.evaluate(source, batch, lanes);
        for lane in lanes.iter() {
            self.columns[id.0][lane] = self.columns[source.0][lane];
        }
    }

    fn call(&mut self, id: OperationId, call: &Call, batch: &DealBatch, lanes: LaneSet) {
        let arguments: Vec<LaneValues> = call
            .arguments
            .iter()
            .map(|argument| self.columns[argument.0])
            .collect();
        self.cards.read(
            call,
            &arguments,
            batch,
            lanes,
            &mut self.latest_facts[id.0],
            &mut self.columns[id.0],
        );
    }
}
