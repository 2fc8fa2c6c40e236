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

use serde::{Deserialize, Serialize};

use super::analysis::Analysis;
use super::simulate::{BlankSimulation, Simulation};
use crate::analysis::context::Context;
use crate::analysis::engine_run::{EngineRun, Stage};
use crate::analysis::prepared::{PreparedRequest, RangesNeeded};
use crate::analysis::reporter::{Notes, Reporter};
use crate::analysis::spot::{Seat, Spot};
use crate::cards::{Card, CardSet, SuitMap};
use crate::engine::{CellKey, Goal, Outcome, Owner, Partition, Rows, Table, Tally};
use crate::error::{Error, Field, Result};
use crate::eval::value_in;
use crate::game::{Dealing, Ranking, Street};

/// The result of `next`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct NextCards {
    /// The player, counted from 1. In stud games the card is that player's.
    pub player: usize,
    /// The spot as it stands.
    #[serde(flatten)]
    pub simulation: Simulation,
    /// Aces first.
    pub cards: Vec<NextCard>,
    /// The cards that put the player in the lead, when all hands are known and the player is behind.
    pub outs: Option<Vec<String>>,
}

/// One possible next card.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct NextCard {
    /// Such as `As`.
    pub card: String,
    /// The chance that it comes, given the ranges.
    pub chance: f64,
    /// Each player's equity after it.
    pub equities: Vec<f64>,
    /// Their standard errors; 0 when exact.
    pub std_errors: Vec<f64>,
}

pub struct NextOptions {
    spot: Spot,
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

impl Analysis for NextOptions {
    type Findings = NextCards;

    fn read(prepared: &PreparedRequest, notes: &mut Notes) -> Result<Self> {
        let spot = prepared.spot(RangesNeeded::Two, notes)?;
        let seat = prepared.studied_seat(&spot)?;
        let table = spot.table(&prepared.context)?;
        let recipient = match spot.game.dealing() {
            Dealing::Board { .. } => Recipient::board(&spot)?,
            Dealing::Stud => Recipient::player(&spot, seat)?,
        };
        Ok(Self {
            table,
            goal: prepared.goal()?,
            spot,
            seat,
            recipient,
        })
    }

    fn run(mut self, context: &Context, reporter: &mut Reporter<NextCards>) -> Result<NextCards> {
        let symmetries = self.table.symmetries();
        let next_card = self.table.add_next_cards(self.recipient.owner, 1);

        let blank = BlankSimulation::new(&self.spot, &self.table);
        // With filters, deals of the same cards in another order are different deals anyway.
        let repeats = if self.table.has_filters() {
            1
        } else {
            self.recipient.cards_to_come as u64
        };
        let findings = |outcome: &Outcome| {
            let simulation = blank.after_repeated_deals(outcome, context.seed, repeats);
            let rows = self.rows(outcome, &symmetries);
            NextCards {
                player: self.seat.number(),
                outs: self.outs(&simulation, &rows),
                simulation,
                cards: rows.into_iter().map(|(_, row)| row).collect(),
            }
        };

        let partition = Partition {
            draws: vec![next_card],
            takes_ledger: false,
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
            stage: Stage::ONLY,
        };
        let outcome = run.solve(context, reporter, findings)?;
        Ok(findings(&outcome))
    }
}

impl Recipient {
    fn board(spot: &Spot) -> Result<Self> {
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

    fn player(spot: &Spot, seat: Seat) -> Result<Self> {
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
            owner: Owner::seat(seat.index()),
            cards_to_come,
        })
    }
}

impl NextOptions {
    /// Each card that came, with its row. Aces are first.
    fn rows(&self, outcome: &Outcome, symmetries: &[SuitMap]) -> Vec<(Card, NextCard)> {
        let seats = 0..self.spot.seat_count();
        let mut rows = Vec::new();
        for (class, cell) in outcome.tallies.cells_by_cards() {
            let members = SuitMap::orbit(symmetries, class);
            let chance = cell.weight / outcome.tallies.whole.weight / members.len() as f64;
            for card in members.into_iter().flat_map(CardSet::iter) {
                let row = NextCard {
                    card: card.to_string(),
                    chance,
                    equities: seats.clone().map(|seat| cell.equity(seat)).collect(),
                    std_errors: seats.clone().map(|seat| cell.std_error(seat)).collect(),
                };
                rows.push((card, row));
            }
        }
        rows.sort_by_key(|&(card, _)| Reverse(card));
        rows
    }

    /// The cards that put the player in the lead. `None` if the player leads now, or if any card in play is unknown.
    fn outs(&self, now: &Simulation, rows: &[(Card, NextCard)]) -> Option<Vec<String>> {
        let hands = self.spot.seats().map(|seat| self.spot.exact_hand(seat));
        let hands: Vec<CardSet> = hands.collect::<Option<_>>()?;
        let board = self.spot.exact_board()?;

        let equities_now: Vec<f64> = now.players.iter().map(|player| player.equity).collect();
        if self.leads(&hands, board, CardSet::EMPTY, &equities_now) {
            return None;
        }
        let outs = rows
            .iter()
            .filter(|(card, row)| self.leads(&hands, board, CardSet::of(*card), &row.equities))
            .map(|(_, row)| row.card.clone());
        Some(outs.collect())
    }

    /// Whether nobody is ahead of the player once `next` has come, which gives these equities.
    ///
    /// Where only high counts, that goes by the made hands. A low is seldom made early, so in other
    /// games, and on two boards, it goes by equity.
    fn leads(&self, hands: &[CardSet], board: CardSet, next: CardSet, equities: &[f64]) -> bool {
        let game = self.spot.game;
        let player = self.seat.index();

        let only_high_counts = match game.ranking() {
            Ranking::High(_) => !game.is_split() && self.spot.second_board().is_none(),
            Ranking::AceToFive => false,
        };
        if !only_high_counts {
            return equities.iter().all(|&other| equities[player] >= other);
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
