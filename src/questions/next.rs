//! Equity after each possible next card.
//!
//! One run of the whole spot gives them all: the next card is made a draw of its own, and each deal
//! is also tallied in a cell for that card. Cards that are the same apart from suits that do not
//! matter share a cell.
//!
//! An exact run then meets each deal once for every card that could have come first. Two known
//! hold'em hands on a flop have 990 run-outs, but 45 turns with 44 rivers each make 1,980 deals. So
//! the counts of the whole spot are divided by the number of cards to come.

use std::cmp::Reverse;

use super::Question;
use super::engine_run::{EngineRun, RunPart};
use super::equity::Equities;
use crate::cards::{Card, CardSet, SuitMap};
use crate::engine::{CellKey, Estimate, Goal, Outcome, Owner, Partition, Rows, Table, Tally};
use crate::error::{Error, Field, Result};
use crate::eval::value_in;
use crate::game::{Dealing, Ranking, Street};
use crate::spot::{BindOptions, BoundSpot, Context, Reporter, Run, Seat, Spot};

impl Spot {
    /// The equities after each card that can come next: on the board, or in stud to this player.
    pub fn equity_by_card(&self, seat: Seat, run: impl Into<Run>) -> Result<EquityByCard> {
        self.ask(run.into(), BindOptions::default(), |spot, goal, context| {
            NextOptions::new(spot, seat, goal, context)
        })
    }
}

/// The equities after each possible next card.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct EquityByCard {
    /// Before the card.
    pub equities: Equities,
    /// Aces first.
    pub cards: Vec<CardEquity>,
    /// The cards that put the player in the lead, when all hands are known and the player is behind.
    pub outs: Option<CardSet>,
}

/// One possible next card.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct CardEquity {
    /// The card.
    pub card: Card,
    /// The chance that it comes, given the ranges.
    pub chance: f64,
    /// By seat, the equity after it.
    pub equities: Vec<Estimate>,
}

pub struct NextOptions {
    spot: BoundSpot,
    table: Table,
    seat: Seat,
    recipient: Recipient,
    goal: Goal,
}

/// Who gets the next card: the first board, or in stud the player unless the card is shared.
#[derive(Clone, Copy)]
struct Recipient {
    owner: Owner,
    /// The cards that it is still to get, the next one included.
    cards_to_come: usize,
}

impl Question for NextOptions {
    type Answer = EquityByCard;

    fn run(
        mut self,
        context: &Context,
        reporter: &mut Reporter<EquityByCard>,
    ) -> Result<EquityByCard> {
        let symmetries = self.table.symmetries();
        let next_card = self.table.add_next_cards(self.recipient.owner, 1);

        // With filters, deals of the same cards in another order are different deals anyway.
        let repeats = if self.table.has_filters() {
            1
        } else {
            self.recipient.cards_to_come as u64
        };
        let findings = |outcome: &Outcome| {
            let equities =
                Equities::new(&self.spot, &self.table, outcome, context.seed).with_repeats(repeats);
            let cards = self.rows(outcome, &symmetries);
            EquityByCard {
                outs: self.outs(&equities, &cards),
                equities,
                cards,
            }
        };

        let partition = Partition {
            draws: vec![next_card],
            takes_hand_totals: false,
            key: &|drawn| CellKey::Cards(SuitMap::representative(&symmetries, drawn[0])),
            rows: Rows {
                count: self.table.hands(next_card).count(),
                error: &|tallies| tallies.error_of_cells(Tally::worst_error),
            },
        };
        let run = EngineRun {
            table: &self.table,
            partition: Some(&partition),
            goal: self.goal,
            stage: RunPart::ONLY,
        };
        let outcome = run.solve(context, reporter, findings)?;
        Ok(findings(&outcome))
    }
}

impl Recipient {
    fn board(spot: &BoundSpot) -> Result<Self> {
        let refuse = |message| Err(Error::input(message).in_field(Field::Board));
        match spot.street() {
            Street::Preflop => {
                refuse("the next card needs a flop or a turn; before the flop, see the graph")
            }
            Street::Flop | Street::Turn => Ok(Self {
                owner: Owner::BOARD,
                cards_to_come: spot.game.board_cards() - spot.board_size(),
            }),
            _ => refuse("there is no next card on the river"),
        }
    }

    fn player(spot: &BoundSpot, seat: Seat) -> Result<Self> {
        let cards_to_come = spot.full_deal().hole_cards - spot.range(seat).layout().cards();
        if cards_to_come == 0 && spot.shares_seventh_card() {
            return Ok(Self {
                owner: Owner::BOARD,
                cards_to_come: 1,
            });
        }
        if cards_to_come == 0 {
            let message = "this hand has all seven cards, so there is no next card";
            return Err(spot.blame(seat, message));
        }
        Ok(Self {
            owner: Owner::seat(seat.0),
            cards_to_come,
        })
    }
}

impl NextOptions {
    pub fn new(spot: BoundSpot, seat: Seat, goal: Goal, context: &Context) -> Result<Self> {
        spot.check_seat(seat)?;
        let table = spot.table(context)?;
        let recipient = match spot.game.dealing() {
            Dealing::Board { .. } => Recipient::board(&spot)?,
            Dealing::Stud => Recipient::player(&spot, seat)?,
        };
        Ok(Self {
            spot,
            table,
            seat,
            recipient,
            goal,
        })
    }

    /// A row for each card that came. Aces are first.
    fn rows(&self, outcome: &Outcome, symmetries: &[SuitMap]) -> Vec<CardEquity> {
        let mut rows = Vec::new();
        for (class, cell) in outcome.tallies.cells_by_cards() {
            let members = SuitMap::orbit(symmetries, class);
            let chance = cell.weight / outcome.tallies.whole.weight / members.len() as f64;
            let equities: Vec<Estimate> = self
                .spot
                .seats()
                .map(|seat| cell.estimate(seat.0))
                .collect();
            for card in members.into_iter().flat_map(CardSet::iter) {
                rows.push(CardEquity {
                    card,
                    chance,
                    equities: equities.clone(),
                });
            }
        }
        rows.sort_by_key(|row| Reverse(row.card));
        rows
    }

    /// The cards that put the player in the lead. `None` if the player leads now, or if any card in play is unknown.
    fn outs(&self, now: &Equities, rows: &[CardEquity]) -> Option<CardSet> {
        let hands = self.spot.seats().map(|seat| self.spot.exact_hand(seat));
        let hands: Vec<CardSet> = hands.collect::<Option<_>>()?;
        let board = self.spot.exact_board()?;

        let equities_now: Vec<Estimate> =
            self.spot.seats().map(|seat| now.estimate(seat)).collect();
        if self.leads(&hands, board, CardSet::EMPTY, &equities_now) {
            return None;
        }
        let outs = rows
            .iter()
            .filter(|row| self.leads(&hands, board, CardSet::of(row.card), &row.equities));
        Some(outs.map(|row| row.card).collect())
    }

    /// Whether nobody is ahead of the player once `next` has come, which gives these equities.
    ///
    /// Where only high counts, that goes by the made hands. A low is seldom made early, so in other
    /// games, and on two boards, it goes by equity.
    fn leads(
        &self,
        hands: &[CardSet],
        board: CardSet,
        next: CardSet,
        equities: &[Estimate],
    ) -> bool {
        let game = self.spot.game;
        let player = self.seat.0;

        let only_high_counts = match game.ranking() {
            Ranking::High(_) => !game.is_split() && self.spot.second_board().is_none(),
            Ranking::AceToFive => false,
        };
        if !only_high_counts {
            return equities
                .iter()
                .all(|other| equities[player].mean >= other.mean);
        }

        let made_hand = |seat: usize| {
            let gets_next = seat == player || self.recipient.owner == Owner::BOARD;
            let shared = if gets_next { board | next } else { board };
            value_in(game.rules(), hands[seat], shared)
        };
        let own = made_hand(player);
        (0..hands.len()).all(|other| own >= made_hand(other))
    }
}
