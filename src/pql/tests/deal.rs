//! A whole deal, what one player sees of it on a street, and a query about it.

use std::cmp::Reverse;
use std::fmt::Display;

use serde_json::{Value, json};

use crate::Calculator;
use crate::cards::{Card, CardSet, Rank, Suit, subsets};
use crate::eval::naive::{self, NaiveScore};
use crate::game::{Game, Making, Ranking, Street};
use crate::lanes::RandomStream;

pub const PLAYERS: [&str; 3] = ["a", "b", "c"];
const DEAD_CARDS: usize = 2;

#[derive(Clone)]
pub struct NaiveDeal {
    pub game: Game,
    /// All cards are in the order in which they came.
    pub hands: Vec<Vec<Card>>,
    pub board: Vec<Card>,
    pub dead: Vec<Card>,
}

impl NaiveDeal {
    /// Most deals are from a few ranks or two suits, so that strong hands and ties are common.
    pub fn random(game: Game, random: &mut RandomStream) -> Self {
        let mut deck: Vec<Card> = game.deck().cards().iter().collect();
        random.shuffle(&mut deck);
        let lowest = random.below(Rank::COUNT);
        match random.below(4) {
            0 => deck.sort_by_key(|card| (card.rank().index() + lowest) % Rank::COUNT > 5),
            1 => deck.sort_by_key(|card| ![Suit::Spades, Suit::Hearts].contains(&card.suit())),
            2 => deck.sort_by_key(|card| (card.rank().index() + 1) % Rank::COUNT > 8),
            _ => {}
        }

        let mut take = |count| deck.drain(..count).collect::<Vec<Card>>();
        Self {
            game,
            board: take(game.board_cards()),
            hands: PLAYERS.map(|_| take(game.hole_cards())).to_vec(),
            dead: take(DEAD_CARDS),
        }
    }

    pub fn seen_by(&self, seat: usize, street: Street) -> Seen {
        let (hole, board) = if self.game.is_stud() {
            (&self.hands[seat][..street.cards()], &[][..])
        } else {
            (&self.hands[seat][..], &self.board[..street.cards()])
        };
        Seen {
            game: self.game,
            hole: set_of(hole),
            board: set_of(board),
            dead: set_of(&self.dead),
        }
    }

    pub fn last_street(&self) -> Street {
        *self.game.streets().last().unwrap()
    }

    /// The `from` of a query in which the players hold these ranges.
    pub fn with_ranges(&self, ranges: &[String]) -> String {
        let mut from = format!(
            "from game='{}', board='{}', dead='{}'",
            self.game.name(),
            written(&self.board),
            written(&self.dead)
        );
        for (player, range) in PLAYERS.iter().zip(ranges) {
            from += &format!(", {player}='{range}'");
        }
        from
    }
}

pub fn set_of(cards: &[Card]) -> CardSet {
    cards.iter().copied().collect()
}

pub fn written(cards: &[Card]) -> String {
    cards.iter().map(Card::to_string).collect()
}

/// The report for a request that is valid.
pub fn ask(request: Value) -> Value {
    let report = Calculator::new().run(&serde_json::from_value(request.clone()).unwrap());
    match report {
        Ok(report) => serde_json::to_value(report).unwrap(),
        Err(error) => panic!("{request}\n{}", error.explain()),
    }
}

/// The value of each selector, counted.
pub fn answers(selectors: &[String], from: &str) -> Vec<Value> {
    let query = format!("select {} {from}", selectors.join(", "));
    let report = ask(json!({"command": "query", "query": query, "exact": true, "threads": 1}));
    let results = report["queries"][0]["results"].as_array().unwrap();
    results
        .iter()
        .map(|result| result["value"].clone())
        .collect()
}

/// Calls, each with the printed form of what it must give.
#[derive(Default)]
pub struct CallCases(pub Vec<(String, String)>);

impl CallCases {
    pub fn add(&mut self, call: impl Into<String>, wanted: impl Display) {
        self.0.push((call.into(), wanted.to_string()));
    }

    pub fn add_or_none(&mut self, call: impl Into<String>, wanted: Option<impl Display>) {
        match wanted {
            Some(wanted) => self.add(call, wanted),
            None => self.add(call, "none"),
        }
    }
}

/// One player's cards on one street.
#[derive(Clone, Copy)]
pub struct Seen {
    pub game: Game,
    pub hole: CardSet,
    pub board: CardSet,
    pub dead: CardSet,
}

impl Seen {
    pub fn unseen(self) -> CardSet {
        self.game.deck().cards() - self.hole - self.board - self.dead
    }

    /// The most hole cards that can play.
    pub fn playing(self) -> usize {
        match self.game.making() {
            Making::AnyFive => self.hole.len(),
            Making::TwoFromHole => 2,
            Making::ThreeFromHole => 3,
        }
    }

    pub fn has_five_cards(self) -> bool {
        self.playing() + self.board.len() >= 5
    }

    pub fn high(self) -> NaiveScore {
        if self.has_five_cards() {
            return naive::high(self.game.rules(), self.hole, self.board);
        }
        let ranking = Ranking::High(self.game.rules().high_order());
        let parts = subsets(self.hole, self.playing()).into_iter();
        parts.map(|part| naive::score(part, ranking)).max().unwrap()
    }

    pub fn low(self) -> Option<Reverse<NaiveScore>> {
        let making = self.game.making();
        if !self.has_five_cards() {
            None
        } else if self.game.is_split() {
            naive::qualified_low(making, self.hole, self.board)
        } else {
            Some(naive::low(making, self.hole, self.board))
        }
    }

    /// Every hand that an opponent could play on this board.
    pub fn rivals(self) -> impl Iterator<Item = Self> {
        let holes = subsets(self.unseen(), self.playing()).into_iter();
        holes.map(move |hole| Self { hole, ..self })
    }

    /// This hand after each card that could come next.
    pub fn next_streets(self) -> impl Iterator<Item = Self> {
        let full = self.game.hole_cards() + self.game.board_cards();
        let is_over = self.hole.len() + self.board.len() == full;
        let cards = self.unseen().iter().filter(move |_| !is_over);
        cards.map(move |card| {
            if self.game.is_stud() {
                Self {
                    hole: self.hole.with(card),
                    ..self
                }
            } else {
                Self {
                    board: self.board.with(card),
                    ..self
                }
            }
        })
    }
}
