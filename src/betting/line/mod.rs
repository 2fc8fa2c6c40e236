//! A hand as text: `CO raise 2.5, BB call / BB check, CO bet 3, BB ?`.
//!
//! `items` cuts the text into what each player does, and `read` plays those. This file goes back.

mod items;
mod read;

use super::{ActionKind, Betting, Played, Position};
use crate::game::Street;

#[cfg(feature = "tui")]
pub use items::LINE_VERBS;
pub use read::read_line;

impl Betting {
    /// The line up to this player's turn. Folds before the flop are left out.
    pub fn line_to(&self, to_act: Position) -> String {
        let mut streets = Vec::new();
        for street in Street::WITH_BOARD
            .into_iter()
            .filter(|&street| street <= self.street())
        {
            let is_written = |played: &&Played| {
                played.street == street
                    && (played.kind, street) != (ActionKind::Fold, Street::Preflop)
            };
            let written = self.history().iter().filter(is_written);
            let mut items: Vec<String> = written.map(|&played| self.item(played)).collect();
            if street == self.street() {
                items.push(format!("{} ?", to_act.name(self.players())));
            }
            streets.push(items.join(", "));
        }
        streets.join(" / ")
    }

    /// One action, such as `CO raise 2.5`.
    pub fn item(&self, played: Played) -> String {
        let seat = played.position.name(self.players());
        match played.kind {
            kind if kind.is_aggressive() => format!("{seat} {} {}", kind.name(), played.total),
            kind => format!("{seat} {}", kind.name()),
        }
    }
}
