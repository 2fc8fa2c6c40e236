//! The functions that read a deal's cards.

use std::sync::Arc;

use super::column::{LaneSet, LaneValues};
use crate::cards::CardSet;
use crate::engine::{
    Control, DealBatch, Owner, SeatFilter, Showdowns, Sight, Stat, StreetAnswer, StreetEquities,
    Table,
};
use crate::holding::{HandInPlay, Holding, Texture};
use crate::lanes::WIDTH;
use crate::pql::check::{Call, Lookup, QueryProgram};
use crate::pql::functions::Evaluation;
use crate::pql::value::Value;

/// What stays the same for a whole run.
#[derive(Clone, Copy)]
pub struct RunContext<'a> {
    pub program: &'a QueryProgram,
    pub table: &'a Table,
    /// In the order of the program's equities.
    pub equities: &'a [StreetEquities],
    /// For the runs inside a deal, which take one thread.
    pub control: &'a Control,
}

/// A call's latest hand and its value there. A count shows the same flop many times in a row.
#[derive(Clone, Copy, Default)]
pub struct LatestFact(Option<(FactKey, Value)>);

#[derive(Clone, Copy, PartialEq)]
struct FactKey {
    hole: CardSet,
    board: CardSet,
    argument: Value,
}

/// One of the program's equities, which the calls for all its seats share.
struct KnownEquities {
    by_lane: [Option<StreetAnswer>; WIDTH],
    lanes_done: LaneSet,
    latest_cards: Vec<CardSet>,
    latest: Option<StreetAnswer>,
}

pub struct CardReader<'a> {
    context: RunContext<'a>,
    live_cards: CardSet,
    showdowns: Showdowns,
    is_settled: bool,
    equities: Vec<KnownEquities>,
    /// While the batch is gone through again with other noise in its sampled equities, which noise.
    pub replicate: Option<u64>,
}

impl<'a> CardReader<'a> {
    pub fn new(context: RunContext<'a>) -> Self {
        let nothing_known = |_| KnownEquities {
            by_lane: [None; WIDTH],
            lanes_done: LaneSet::default(),
            latest_cards: Vec::new(),
            latest: None,
        };
        Self {
            context,
            live_cards: context.table.live_cards(),
            showdowns: Showdowns::default(),
            is_settled: false,
            replicate: None,
            equities: context.equities.iter().map(nothing_known).collect(),
        }
    }

    pub fn start_batch(&mut self) {
        self.is_settled = false;
        self.replicate = None;
        for known in &mut self.equities {
            known.lanes_done = LaneSet::default();
        }
    }

    /// Fills in the call's values in these lanes. `arguments` are those that are expressions.
    pub fn read(
        &mut self,
        call: &Call,
        arguments: &[LaneValues],
        batch: &DealBatch,
        lanes: LaneSet,
        latest: &mut LatestFact,
        values: &mut LaneValues,
    ) {
        let Call { seat, sight, .. } = *call;
        let game = self.context.table.game;
        let player = Owner::seat(seat);
        let mut fill = |value_in: &mut dyn FnMut(usize) -> Value| {
            for lane in lanes.iter() {
                values[lane] = value_in(lane);
            }
        };
        let hand_in = |lane| self.hand(batch, seat, sight, lane);

        match call.function.meaning {
            meaning @ Evaluation::Showdown(_) => {
                let stat = meaning
                    .showdown_stat(self.context.table)
                    .expect("it is of the showdown");
                self.showdown(batch, seat, stat, values);
            }
            Evaluation::Equity(_) => {
                let replicate = self.replicate;
                let answers = self.equities(call, batch, lanes);
                fill(&mut |lane| match (&answers[lane], replicate) {
                    (Some(answer), None) => Value::number(answer.equity(seat)),
                    (Some(answer), Some(number)) => Value::number(answer.replicate(seat, number)),
                    (None, _) => Value::NONE,
                });
            }
            Evaluation::Hole(fact) => fill(&mut |lane| fact(hand_in(lane).holding.cards())),
            Evaluation::Hand(fact) | Evaluation::HandOnFlop(fact) => {
                fill(&mut |lane| {
                    latest.value_for(hand_in(lane), Value::NONE, |hand, _| fact(hand))
                });
            }
            Evaluation::HandWith(fact) => {
                fill(&mut |lane| latest.value_for(hand_in(lane), arguments[0][lane], fact))
            }
            Evaluation::Table(fact) => {
                let mut hands = Vec::new();
                fill(&mut |lane| {
                    hands.clear();
                    hands.extend(
                        (0..self.context.table.seats())
                            .map(|seat| self.hand(batch, seat, sight, lane)),
                    );
                    fact(&hands, seat)
                });
            }
            Evaluation::Board(fact) => {
                fill(&mut |lane| fact(Texture::of(hand_in(lane).holding.board), game.rules()))
            }
            Evaluation::BoardCard(_) => {
                fill(&mut |lane| batch.card(Owner::BOARD, sight.board - 1, lane).into())
            }
            Evaluation::UpCard => fill(&mut |lane| batch.card(player, sight.hole - 1, lane).into()),
            Evaluation::InRange | Evaluation::HandRanking => {
                fill(&mut |lane| self.look_up(call, player, batch, lane))
            }
            Evaluation::BoardInRange => {
                fill(&mut |lane| self.look_up(call, Owner::BOARD, batch, lane))
            }
            Evaluation::Values(fact) => {
                let mut in_lane = Vec::new();
                fill(&mut |lane| {
                    in_lane.clear();
                    in_lane.extend(arguments.iter().map(|column| column[lane]));
                    fact(&in_lane)
                });
            }
            Evaluation::HandsHaving
            | Evaluation::Spelled(_)
            | Evaluation::Printed
            | Evaluation::Compared(..) => {
                unreachable!("these are checked into other operations")
            }
        }
    }

    fn hand(&self, batch: &DealBatch, seat: usize, sight: Sight, lane: usize) -> HandInPlay {
        let holding = Holding {
            hole: batch.held(Owner::seat(seat), sight.hole, lane),
            board: batch.held(Owner::BOARD, sight.board, lane),
        };
        HandInPlay {
            holding,
            rules: self.context.table.game.rules(),
            live_cards: self.live_cards,
        }
    }

    fn showdown(&mut self, batch: &DealBatch, seat: usize, stat: Stat, values: &mut LaneValues) {
        if !self.is_settled {
            self.showdowns
                .settle(self.context.table, batch, self.context.control.backend);
            self.is_settled = true;
        }
        for (lane, value) in values.iter_mut().enumerate() {
            *value = Value::number(self.showdowns.get(seat, stat, lane));
        }
    }

    fn equities(
        &mut self,
        call: &Call,
        batch: &DealBatch,
        lanes: LaneSet,
    ) -> &[Option<StreetAnswer>] {
        let RunContext {
            equities, control, ..
        } = self.context;

        let known = &mut self.equities[call.data];
        let mut cards = Vec::new();
        for lane in (lanes - known.lanes_done).iter() {
            cards.clear();
            cards.extend(equities[call.data].known_cards(batch, lane));
            if cards != known.latest_cards {
                known.latest = equities[call.data].of(&cards, control);
                known.latest_cards.clone_from(&cards);
            }
            known.by_lane[lane] = known.latest;
        }
        known.lanes_done = known.lanes_done | lanes;
        &known.by_lane
    }

    fn look_up(&self, call: &Call, owner: Owner, batch: &DealBatch, lane: usize) -> Value {
        match &self.context.program.lookups[call.data] {
            Lookup::Hands(hands) => {
                (hands.weight_of(&batch.hand(owner, hands.layout(), lane)) > 0.0).into()
            }
            Lookup::Dealt(range, layout) => {
                let filter = SeatFilter::new(self.context.table.game, call.seat, Arc::clone(range));
                (batch.weight_in(&filter, *layout, lane) > 0.0).into()
            }
            Lookup::Ordering(ordering) => {
                let hole = batch.held(owner, call.sight.hole, lane);
                usize::from(ordering.rank_at(ordering.position(hole))).into()
            }
        }
    }
}

impl LatestFact {
    /// Works the fact out, unless the hand and the argument are those of the last time.
    fn value_for(
        &mut self,
        hand: HandInPlay,
        argument: Value,
        fact: impl Fn(HandInPlay, Value) -> Value,
    ) -> Value {
        let Holding { hole, board } = hand.holding;
        let key = FactKey {
            hole,
            board,
            argument,
        };
        if let Some((latest, value)) = self.0
            && latest == key
        {
            return value;
        }
        let value = fact(hand, argument);
        self.0 = Some((key, value));
        value
    }
}
