//! OpenPPL's chances of winning: `prwin` and the like.
//!
//! A range or a rule file asks for them one hand at a time, but soon for every hand. So the first
//! question plays all hands against those opponents in one run of the engine, with a cell for each
//! hand, and the other questions are looked up. Hands that differ only by suits that do not matter
//! share a cell: on `Ks9s7d`, `AhQh` and `AcQc` do.

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::run::Context;
use crate::cards::{CardSet, SuitMap};
use crate::engine::{CellKey, DrawId, Goal, Partition, Rows, Stat, Table, solve};
use crate::error::{Error, Result};
use crate::game::Street;
use crate::hands::HandSet;
use crate::limits;
use crate::ppl::{
    BoardByStreet, ChanceSource, KnownCards, Opposition, Scenario, Situation, StartingPlace,
    WinAndTie,
};
use crate::range::GridCell;

/// With no seed given, a file must still classify its hands the same way each time.
const FIXED_SEED: u64 = 1;

/// The seat, and so the draw, of the hand that is asked about.
const HERO: usize = 0;

/// A hand that blocks every hand of a list never meets it, and so never loses to it.
const UNOPPOSED: WinAndTie = WinAndTie { win: 1.0, tie: 0.0 };

/// The chances of all hands against the same opponents.
struct Matchup {
    opponents: usize,
    /// The opponents' hands, unless they are random.
    list: Option<HandSet>,
    by_hand: FxHashMap<CardSet, WinAndTie>,
}

impl Matchup {
    fn chances(&self, hand: CardSet) -> WinAndTie {
        self.by_hand.get(&hand).copied().unwrap_or(UNOPPOSED)
    }

    fn place_of(&self, hand: CardSet) -> StartingPlace {
        let equity = |chances: &WinAndTie| chances.win + chances.tie / 2.0;
        let own = equity(&self.chances(hand));
        let as_good = self
            .by_hand
            .iter()
            .filter(|(_, chances)| equity(chances) >= own);
        let cells: Vec<GridCell> = as_good.map(|(&hand, _)| GridCell::of(hand)).collect();
        StartingPlace {
            kinds: BTreeSet::from_iter(&cells).len(),
            hands: cells.len(),
        }
    }
}

/// The chances of winning on one board, worked out when they are first asked for.
pub struct Chances {
    context: Context,
    board: CardSet,
    dead: CardSet,
    matchups: RefCell<Vec<Matchup>>,
    any_sampled: Cell<bool>,
    /// Those in a full deck, by which starting hands are ranked.
    with_no_cards: RefCell<Vec<Matchup>>,
}

impl Chances {
    pub fn new(context: &Context, board: CardSet, dead: CardSet) -> Self {
        Self {
            context: context.clone(),
            board,
            dead,
            matchups: RefCell::default(),
            any_sampled: Cell::new(false),
            with_no_cards: RefCell::default(),
        }
    }

    /// Whether any chance so far was sampled and not counted.
    pub fn any_sampled(&self) -> bool {
        self.any_sampled.get()
    }

    /// A table where any hand meets these opponents.
    fn table(&self, opponents: usize, list: Option<&HandSet>) -> Result<Table> {
        let game = self.context.game;
        let deck_serves = |players: usize| {
            players * game.hole_cards() + game.board_cards() + self.dead.len() <= game.deck().size()
        };
        if !(1..limits::PLAYERS).contains(&opponents) || !deck_serves(opponents + 1) {
            return Err(Error::input(format!(
                "a chance of winning needs 1 to {} opponents and cards for them all; Opponents is {opponents}",
                limits::PLAYERS - 1
            )));
        }

        let any_hand = HandSet::any_from(game.deck().cards(), game.hole_cards());
        let opposing = list.unwrap_or(&any_hand);
        if opposing.count_without(self.board | self.dead) == 0 {
            return Err(Error::input(
                "this list has no hand that the board and dead cards allow",
            ));
        }

        let mut ranges = vec![opposing.clone(); opponents];
        ranges.insert(HERO, any_hand);
        let board = HandSet::listed(self.board.len(), [(self.board, 1.0)]);
        Ok(Table::new(game, &ranges, &board, self.dead))
    }

    fn play(&self, opponents: usize, list: Option<&HandSet>) -> Result<Matchup> {
        let table = self.table(opponents, list)?;
        let symmetries = table.symmetries();
        let partition = Partition {
            draws: vec![DrawId::of_seat(HERO)],
            takes_hand_totals: false,
            key: &|drawn| CellKey::Cards(SuitMap::representative(&symmetries, drawn[0])),
            rows: Rows {
                count: table.range(HERO).count() / symmetries.len() as u64,
                error: &|tallies| tallies.error_of_cells(|cell| cell.std_error(HERO)),
            },
        };
        let goal = Goal::DEFAULT;
        let seed = self.context.given_seed.unwrap_or(FIXED_SEED);
        let control = &self.context.control;
        let outcome = solve(&table, Some(&partition), goal, seed, control, &mut |_| {})?;
        if !outcome.exact {
            self.any_sampled.set(true);
        }
        if !outcome.complete {
            return Err(Error::interrupted());
        }

        let mut by_hand = FxHashMap::default();
        for (class, cell) in outcome.tallies.cells_by_cards() {
            let chances = WinAndTie {
                win: cell.rate(HERO, Stat::Wins),
                tie: cell.rate(HERO, Stat::Ties),
            };
            for hand in SuitMap::orbit(&symmetries, class) {
                by_hand.insert(hand, chances);
            }
        }
        Ok(Matchup {
            opponents,
            list: list.cloned(),
            by_hand,
        })
    }
}

impl Chances {
    /// Asks something of the matchup against these opponents, which is played if it is new.
    fn with_matchup<T>(&self, against: Opposition, ask: impl FnOnce(&Matchup) -> T) -> Result<T> {
        let (opponents, list) = match against {
            Opposition::Random(opponents) => (opponents, None),
            Opposition::List(list) => (1, Some(list)),
        };

        let mut matchups = self.matchups.borrow_mut();
        let known = matchups
            .iter()
            .find(|matchup| matchup.opponents == opponents && matchup.list.as_ref() == list);
        if let Some(matchup) = known {
            return Ok(ask(matchup));
        }

        let matchup = self.play(opponents, list)?;
        let answer = ask(&matchup);
        matchups.push(matchup);
        Ok(answer)
    }
}

impl ChanceSource for Chances {
    fn chances(&self, hand: CardSet, against: Opposition) -> Result<WinAndTie> {
        self.with_matchup(against, |matchup| matchup.chances(hand))
    }

    fn starting_place(&self, hand: CardSet, opponents: usize) -> Result<StartingPlace> {
        let mut full_deck = Chances::new(&self.context, CardSet::EMPTY, CardSet::EMPTY);
        full_deck.matchups = RefCell::new(self.with_no_cards.take());
        let place = full_deck.with_matchup(Opposition::Random(opponents), |matchup| {
            matchup.place_of(hand)
        });
        self.with_no_cards.swap(&full_deck.matchups);
        place
    }
}

/// One decision that a rule file is asked about, for any hand.
pub struct StreetTable {
    pub scenario: Scenario,
    pub chances: Chances,
}

impl StreetTable {
    /// The board may have the cards of later streets too.
    pub fn new(context: &Context, scenario: Scenario, board: BoardByStreet, dead: CardSet) -> Self {
        let chances = Chances::new(context, board.as_of(scenario.street()), dead);
        Self { scenario, chances }
    }

    /// With as many of the cards as were out then. The user's values of the table are for another turn.
    pub fn situation(&self, cards: KnownCards) -> Situation<'_> {
        let board = match self.scenario.street() {
            Street::Preflop => Some(BoardByStreet::default()),
            street => cards.board.map(|board| board.up_to(street)),
        };
        Situation {
            table: self.scenario.table(),
            cards: KnownCards { board, ..cards },
            equities: &self.chances,
            is_as_set: false,
        }
    }
}
