//! A match's hands in the PHH format, which is TOML with a table for each hand.
//!
//! Amounts are in big blinds. A hand that was all in has the board that was dealt, and what that
//! board paid.

use std::path::{Path, PathBuf};

use serde::Serialize;

use super::dealer::MatchDeal;
use super::options::Lineup;
use crate::betting::{ActionKind, Betting, Chips, Limit, Position};
use crate::cards::spell;
use crate::error::{Error, Result};
use crate::game::{Game, Street};
use crate::whole_file::{IfTaken, PendingFile};

/// The hands go to a temporary file, which takes the log's name once the match has ended well.
pub struct MatchLog {
    path: PathBuf,
    file: PendingFile,
}

impl MatchLog {
    /// The ending keeps a typo from overwriting a rule file.
    pub fn check(path: &Path, lineup: &Lineup) -> Result<()> {
        if path
            .extension()
            .is_none_or(|ending| !ending.eq_ignore_ascii_case("phhs"))
        {
            return Err(Error::in_option("log", "name a file that ends in .phhs"));
        }
        if variant(lineup).is_none() {
            return Err(Error::in_option(
                "log",
                "PHH has hold'em in any limit, and four-card Omaha only with --limit pot",
            ));
        }
        Ok(())
    }

    pub fn create(path: &Path, if_taken: IfTaken) -> Result<Self> {
        match PendingFile::create(path, if_taken) {
            Ok(Some(file)) => Ok(Self {
                path: path.to_owned(),
                file,
            }),
            Ok(None) => Err(name_taken(path)),
            Err(cause) => Err(Error::in_option(
                "log",
                format!("cannot write {}: {cause}", path.display()),
            )),
        }
    }

    pub fn write(&mut self, hands: &str) -> Result<()> {
        self.file
            .write(hands.as_bytes())
            .map_err(|cause| cannot_write(&self.path, &cause))
    }

    pub fn finish(self) -> Result<()> {
        let is_written = self
            .file
            .finish()
            .map_err(|cause| cannot_write(&self.path, &cause))?;
        if is_written {
            Ok(())
        } else {
            Err(name_taken(&self.path))
        }
    }
}

fn name_taken(path: &Path) -> Error {
    Error::in_option(
        "log",
        format!("{} exists; add --replace to replace it", path.display()),
    )
}

fn cannot_write(path: &Path, cause: &std::io::Error) -> Error {
    Error::system(format!("cannot write {}: {cause}", path.display()))
}

/// PHH has no pot-limit hold'em, but each such hand is a legal one of no limit.
fn variant(lineup: &Lineup) -> Option<&'static str> {
    match (lineup.game, lineup.stakes.limit) {
        (Game::Holdem, Limit::No | Limit::Pot) => Some("NT"),
        (Game::Holdem, Limit::Fixed) => Some("FT"),
        (Game::Omaha, Limit::Pot) => Some("PO"),
        _ => None,
    }
}

/// Each list is by position, which is PHH's order too.
#[derive(Serialize)]
struct LoggedHand {
    variant: Option<&'static str>,
    ante_trimming_status: bool,
    antes: Vec<f64>,
    blinds_or_straddles: Vec<f64>,
    min_bet: Option<f64>,
    small_bet: Option<f64>,
    big_bet: Option<f64>,
    starting_stacks: Vec<f64>,
    actions: Vec<String>,
    hand: u64,
    players: Vec<String>,
    finishing_stacks: Vec<f64>,
}

/// A finished hand as the table with this number.
pub fn hand_text(
    number: u64,
    lineup: &Lineup,
    rotation: usize,
    deal: &MatchDeal,
    hand: &Betting,
) -> String {
    let positions = Position::all(hand.players());
    let is_fixed = hand.stakes.limit == Limit::Fixed;
    let bet_on = |street| hand.stakes.bet_on(street).in_units();
    let winnings = deal.winnings(hand);

    // Heads-up too, PHH lists the small blind first.
    let mut blinds = vec![Chips::SMALL_BLIND.in_units(), Chips::BIG_BLIND.in_units()];
    blinds.resize(hand.players(), 0.0);
    let name_at = |position| {
        let entrant = lineup.entrant_at(position, rotation);
        format!("{} {}", entrant + 1, lineup.entrants[entrant].name)
    };
    let logged = LoggedHand {
        variant: variant(lineup),
        ante_trimming_status: true,
        antes: vec![hand.stakes.ante.in_units(); hand.players()],
        blinds_or_straddles: blinds,
        min_bet: (!is_fixed).then(|| bet_on(Street::Flop)),
        small_bet: is_fixed.then(|| bet_on(Street::Flop)),
        big_bet: is_fixed.then(|| bet_on(Street::River)),
        starting_stacks: hand
            .stacks()
            .iter()
            .map(|stack| stack.at_start().in_units())
            .collect(),
        actions: actions(deal, hand),
        hand: number,
        players: positions.clone().map(name_at).collect(),
        finishing_stacks: positions
            .map(|position| (hand.stack(position).behind + winnings[position.0]).in_units())
            .collect(),
    };
    // Numbers, texts and lists of them always have a form in TOML.
    format!(
        "[{number}]\n{}\n",
        toml::to_string(&logged).unwrap_or_default()
    )
}

fn actions(deal: &MatchDeal, hand: &Betting) -> Vec<String> {
    let player = |position: Position| format!("p{}", position.0 + 1);
    let has_showdown = hand.in_hand().count() > 1;

    let mut actions = Vec::new();
    for position in Position::all(hand.players()) {
        actions.push(format!(
            "d dh {} {}",
            player(position),
            deal.holes[position.0]
        ));
    }
    let mut cards_out = 0;
    for street in Street::WITH_BOARD
        .into_iter()
        .filter(|&street| has_showdown || street <= hand.street())
    {
        if street != Street::Preflop {
            actions.push(format!(
                "d db {}",
                spell(&deal.board()[cards_out..street.board_cards()])
            ));
            cards_out = street.board_cards();
        }
        for played in hand
            .history()
            .iter()
            .filter(|played| played.street == street)
        {
            let action = match played.kind {
                ActionKind::Fold => "f".to_owned(),
                ActionKind::Check | ActionKind::Call => "cc".to_owned(),
                ActionKind::Bet | ActionKind::Raise => format!("cbr {}", played.total),
            };
            actions.push(format!("{} {action}", player(played.position)));
        }
        // The cards are shown as soon as the betting is over for good.
        for position in hand
            .in_hand()
            .filter(|_| has_showdown && street == hand.street())
        {
            actions.push(format!(
                "{} sm {}",
                player(position),
                deal.holes[position.0]
            ));
        }
    }
    actions
}
