//! The form of the spot, which several tabs share. This file has its fields.

mod players;
mod request;

use std::sync::Arc;

use super::field::{Entry, FormField, PLAYER_NUMBERS, TabForm};
use super::method::{FormMethod, Sampling};
use crate::cards::Card;
use crate::config::Settings;
use crate::game::{Game, Street};
use crate::input;
use crate::questions::review::MomentText;
use crate::range::{LineOfPlay, RangeStyle, Syntax};
use crate::request::{Command, RequestOption as Opt};
use crate::text;
use crate::tui::tab::TabId;

/// Characters of a range or a board in a spot's summary.
const SUMMARY_WIDTH: usize = 24;

const fn field(option: Opt, label: &'static str, help: &'static str) -> FormField {
    FormField::new(TabId::Simulate, option, label, help)
}

/// The spot's fields. Those from `TRIALS` on are not on the screen, and are set by commands.
#[rustfmt::skip]
impl Entry {
    pub const GAME: Self = Self::Field(&field(Opt::Game, "Game", "Left and Right change the game; Enter lists them"));
    pub const BOARD: Self = Self::Field(&field(Opt::Board, "Board", "Type cards (Ks 9s 7d) or a pattern (KK). Ctrl-X picks from the deck"));
    pub const BOARD2: Self = Self::Field(&field(Opt::Board2, "Board 2", "The second board's cards, if any are out. To run it twice, repeat the first board's"));
    pub const DEAD: Self = Self::Field(&field(Opt::Dead, "Dead", "Cards that nobody can be dealt, such as 2c 7h"));
    pub const POT: Self = Self::Field(&field(Opt::Pot, "Pot", "The pot before calling, with the bet in it; with stacks, the dead money"));
    pub const CALL: Self = Self::Field(&field(Opt::Call, "Call", "What it costs to call all-in"));
    pub const TRIALS: Self = Self::Field(&field(Opt::Trials, "Trials", "How many trials to sample, such as 2M"));
    pub const PRECISION: Self = Self::Field(&field(Opt::Precision, "Precision", "The 95% interval to sample to, in percentage points"));
    pub const SEED: Self = Self::Field(&field(Opt::Seed, "Seed", "A seed repeats a sampled run; leave it empty for a fresh one"));
    // Before the flop a `board$` expression would have no cards to see.
    pub const STREET: Self = Self::Field(&field(Opt::Street, "Street", "The cards that a board$ expression sees").among(&["flop", "turn", "river"]));
    pub const SYNTAX: Self = Self::Field(&field(Opt::Syntax, "Syntax", "With ppt, AKs is any ace with the king of spades"));
    pub const ORDERING: Self = Self::Field(&field(Opt::Ordering, "Ordering", "A file in ProPokerTools' format; leave it empty for the usual one"));
    pub const TABLE: Self = Self::Field(&field(Opt::Table, "Table", "The ordering that ranks come from"));
    pub const VERSUS: Self = Self::Field(&field(Opt::Versus, "Versus", "What each point of the graph knows"));
    pub const CLASSES: Self = Self::Field(&field(Opt::Classes, "Classes", "Such as set,flush-draw or top-pair+; leave it empty for none"));
    pub const THRESHOLDS: Self = Self::Field(&field(Opt::At, "Threshold", "A percent of equity, such as the 33 that it takes to stack off; leave it empty for none").only_for(Command::Flops, "-"));
    pub const FIND: Self = Self::Field(&field(Opt::Hand, "Find", "Hands lists only those in this range, such as AA, $ds or #wrap; Esc and + keeps them").only_for(Command::Hands, "-"));
    pub const BET_POT: Self = Self::Field(&field(Opt::Pot, "Pot", "The pot before the bet").only_for(Command::Bet, "100"));
    pub const BET: Self = Self::Field(&field(Opt::Bet, "Bet", "Player 1's bet. On the results, < and > step through the usual sizes").only_for(Command::Bet, "2/3"));
    pub const BETS: Self = Self::Field(&field(Opt::Bets, "Bets", "Player 1 bets just these hands, such as #two-pair+,#draw@50; leave it empty to solve").only_for(Command::Bet, "solved"));
    pub const CALLS: Self = Self::Field(&field(Opt::Calls, "Calls", "Player 2 calls with just these hands, such as #top-pair+; leave it empty to solve").only_for(Command::Bet, "solved"));
    pub const REGRET: Self = Self::Field(&field(Opt::Precision, "Regret", "How far from perfect the answer may be, in percent of the pot").only_for(Command::Bet, "-"));
}

pub const SPOT_FIELDS: &[Entry] = &[
    Entry::GAME,
    Entry::BOARD,
    Entry::BOARD2,
    Entry::DEAD,
    Entry::POT,
    Entry::CALL,
    Entry::TRIALS,
    Entry::PRECISION,
    Entry::SEED,
    Entry::STREET,
    Entry::SYNTAX,
    Entry::ORDERING,
    Entry::TABLE,
    Entry::VERSUS,
    Entry::CLASSES,
    Entry::THRESHOLDS,
    Entry::FIND,
    Entry::BET_POT,
    Entry::BET,
    Entry::BETS,
    Entry::CALLS,
    Entry::REGRET,
];

/// The field of the spot that gives a command this option.
pub fn spot_field(command: Command, option: Opt) -> Option<Entry> {
    let is_for = |entry: &Entry| {
        entry.field().is_some_and(|field| {
            field.option == option && field.only_for.is_none_or(|own| own == command)
        })
    };
    SPOT_FIELDS.iter().copied().rfind(is_for)
}

/// A *row* is a place in the list of players, and a *seat* is a place at the table. They differ
/// when a row is blank: with the rows `AA`, nothing and `KK`, the kings are in row 2 and in seat 1.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SpotForm {
    players: Vec<PlayerRow>,
    pub fields: TabForm,
    pub method: FormMethod,
    /// The row of the player whom the pot odds are for.
    pub caller: usize,
    /// Whether there is a second board, even with no card on it yet.
    pub is_double: bool,
    /// The street that the spot has been stepped back to. Its text keeps all the cards meanwhile.
    pub earlier_street: Option<Street>,
}

#[derive(Clone, Debug, Default)]
struct PlayerRow {
    range: Arc<str>,
    stack: Arc<str>,
    /// Such as `Hero`, or nothing.
    name: String,
    /// What the range's text was written from, if an edit made it. The next edit then need not wait
    /// for the text to be parsed.
    line: Option<LineOfPlay>,
    /// The board on which its hands were chosen by their equity, which their text does not tell.
    cut_on: Option<Vec<Card>>,
}

impl PartialEq for PlayerRow {
    fn eq(&self, other: &Self) -> bool {
        (&self.range, &self.stack, &self.name, &self.cut_on)
            == (&other.range, &other.stack, &other.name, &other.cut_on)
    }
}

/// Its entries as text.
impl SpotForm {
    /// The worked example that the app first opens on.
    pub fn example(settings: &Settings) -> Self {
        let mut spot = Self {
            method: FormMethod::of_settings(settings),
            ..Self::default()
        };
        spot.set(Entry::GAME, settings.game.name());
        if settings.game.has_grid() {
            spot.set_ranges(["99+,AJs+,AQo+", "25%", "random"]);
        } else {
            spot.set_ranges(["AA", "random"]);
        }
        spot
    }

    pub fn text(&self, entry: Entry) -> &str {
        debug_assert!(entry.own_field().is_none(), "{entry:?} is another tab's");
        match entry {
            Entry::Field(field) => self.fields.text(field),
            Entry::Range(row) => self.players.get(row).map_or("", |player| &player.range),
            Entry::Stack(row) => self.players.get(row).map_or("", |player| &player.stack),
            Entry::Method => self.method.word(),
            Entry::Caller => PLAYER_NUMBERS
                .get(self.caller)
                .unwrap_or(&PLAYER_NUMBERS[0]),
        }
    }

    /// Whether the entry has something other than its default.
    pub fn is_set(&self, entry: Entry) -> bool {
        !entry.is_default(self.text(entry))
    }

    /// Setting a row past the last adds a player, if there is room.
    pub fn set(&mut self, entry: Entry, text: &str) {
        debug_assert!(entry.own_field().is_none(), "{entry:?} is another tab's");
        match entry {
            Entry::Field(field) => self.fields.set(field, text),
            Entry::Range(row) => self.set_range(row, text),
            Entry::Stack(row) => self
                .players
                .get_mut(row)
                .into_iter()
                .for_each(|player| player.stack = text.into()),
            Entry::Method => self.method = FormMethod::from_word(text),
            Entry::Caller => {
                self.caller = PLAYER_NUMBERS
                    .iter()
                    .position(|&number| number == text)
                    .unwrap_or(0)
            }
        }

        // New cards are there to be seen, so they end any step back to an earlier street.
        let is_stud_hand = matches!(entry, Entry::Range(_)) && self.game().is_stud();
        if is_stud_hand || matches!(entry, Entry::GAME | Entry::BOARD | Entry::BOARD2) {
            self.earlier_street = None;
        }
        if matches!(entry, Entry::GAME | Entry::SYNTAX) {
            self.players
                .iter_mut()
                .for_each(|player| player.line = None);
        }
    }

    /// A copy with one entry changed.
    #[must_use]
    pub fn with(&self, entry: Entry, text: &str) -> Self {
        let mut spot = self.clone();
        spot.set(entry, text);
        spot
    }

    pub fn game(&self) -> Game {
        self.text(Entry::GAME).parse().unwrap_or_default()
    }

    /// How text must be written to read back the same in this form.
    pub fn range_style(&self) -> RangeStyle {
        let syntax = if self.is_set(Entry::SYNTAX) {
            Syntax::Ppt
        } else {
            Syntax::Auto
        };
        RangeStyle {
            game: self.game(),
            syntax,
        }
    }

    pub fn has_two_boards(&self) -> bool {
        self.is_double || self.is_set(Entry::BOARD2)
    }

    pub fn set_two_boards(&mut self, has_two: bool) {
        self.is_double = has_two;
        if !has_two {
            self.set(Entry::BOARD2, "");
        }
    }

    /// A method as the screen names it, such as `600,000 trials`.
    pub fn method_label(&self, method: FormMethod, usual: Sampling) -> String {
        match method {
            FormMethod::Trials => {
                let trials = input::read_whole(self.text(Entry::TRIALS)).unwrap_or(usual.trials);
                format!("{} trials", text::grouped(trials))
            }
            FormMethod::Precision => match self.text(Entry::PRECISION) {
                "" => format!("to +/-{}", usual.precision),
                typed => format!("to +/-{typed}"),
            },
            FormMethod::Auto | FormMethod::Exact | FormMethod::UntilStopped => {
                method.word().to_owned()
            }
        }
    }

    /// The spot in one line, such as `hold'em: AsAh v JdTc on Ks9s7d`.
    pub fn summary(&self) -> String {
        let short = |entry| text::shortened(self.text(entry), SUMMARY_WIDTH);
        let ranges: Vec<String> = (0..self.rows())
            .map(|row| short(Entry::Range(row)))
            .collect();
        let mut summary = format!("{}: {}", self.game().title(), ranges.join(" v "));
        for (joint, board) in [("on", Entry::BOARD), ("and", Entry::BOARD2)] {
            if self.is_set(board) {
                summary += &format!(" {joint} {}", short(board));
            }
        }
        if let Some(street) = self.earlier_street {
            summary += &format!(", stepped back to {}", street.name());
        }
        summary
    }

    /// Empties its players, cards and chips, and keeps its game and its options.
    pub fn clear(&mut self) {
        self.players.clear();
        self.caller = 0;
        self.set_two_boards(false);
        for entry in [
            Entry::BOARD,
            Entry::DEAD,
            Entry::POT,
            Entry::CALL,
            Entry::FIND,
            Entry::BET_POT,
            Entry::BET,
            Entry::BETS,
            Entry::CALLS,
        ] {
            self.set(entry, "");
        }
    }

    /// The same options, with this moment of a played hand as the spot.
    #[must_use]
    pub fn at_moment(&self, game: Game, moment: &MomentText) -> Self {
        let mut spot = self.clone();
        spot.clear();
        spot.set(Entry::GAME, game.name());
        spot.set_ranges(&moment.ranges);
        spot.set(Entry::BOARD, &moment.board);
        spot.set(Entry::BOARD2, moment.board2.as_deref().unwrap_or_default());
        spot.set(Entry::DEAD, &moment.dead);
        spot
    }
}
