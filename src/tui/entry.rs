//! The table of everything that can be typed or chosen.

use serde_json::Value;

use super::view::{Tab, View};
use crate::error::{Error, Field, Result};
use crate::input;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    Range(usize),
    Game,
    Board,
    Dead,
    Method,
    Pot,
    Call,
    Trials,
    Precision,
    Seed,
    Street,
    Syntax,
    Ordering,
    Table,
    Versus,
    Players,
    Hands,
    Deals,
    Model,
    RolloutSeed,
    Hole,
    RolloutBoard,
    File,
    RulesGame,
    RulesStreet,
    RulesBoard,
    RulesDead,
    Hand,
    Scenario,
}

/// How an entry's text becomes a request's value. A choice is one of the words, the first by default.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Text,
    Whole,
    Number,
    Wholes,
    Assignments,
    Choice(&'static [&'static str]),
}

#[derive(Clone, Copy)]
pub struct Spec {
    pub entry: Entry,
    /// Its name in stored files. What follows the last `.` is the request's field.
    pub key: &'static str,
    pub label: &'static str,
    pub kind: Kind,
    pub help: &'static str,
}

const GAMES: &[&str] = &[
    "holdem", "omaha", "omaha5", "omaha6", "omaha8", "omaha58", "stud", "stud8", "razz", "holdem3",
];
const METHODS: &[&str] = &["auto", "exact", "trials", "precision", "until stopped"];

macro_rules! specs {
    ($($entry:ident $key:literal $label:literal $kind:expr, $help:literal;)*) => {{
        use Kind::*;
        &[$(Spec { entry: Entry::$entry, key: $key, label: $label, kind: $kind, help: $help }),*]
    }};
}

#[rustfmt::skip]
pub const SPECS: &[Spec] = specs! {
    Game "game" "Game" Choice(GAMES), "Left and Right change the game; Enter lists them";
    Board "board" "Board" Text, "Cards (Ks 9s 7d), a pattern (KK) or board$A. Esc and then f deals a flop";
    Dead "dead" "Dead" Text, "Cards that nobody can be dealt, such as 2c 7h";
    Method "method" "Method" Choice(METHODS), "Left and Right change the method; auto is exact when that is quick";
    Pot "pot" "Pot" Number, "The pot before calling, with the bet in it";
    Call "call" "Call" Number, "What it costs to call all-in";
    Trials "trials" "Trials" Whole, "How many trials to sample, such as 2M";
    Precision "precision" "Precision" Number, "The 95% interval to sample to, in percentage points";
    Seed "seed" "Seed" Whole, "A seed repeats a sampled run; leave it empty for a fresh one";
    Street "street" "Street" Choice(&["flop", "turn", "river"]), "The cards that a board$ expression sees";
    Syntax "syntax" "Syntax" Choice(&["auto", "ppt"]), "With ppt, AKs is any ace with the king of spades";
    Ordering "ordering" "Ordering" Text, "A file in ProPokerTools' format; leave it empty for the usual one";
    Table "table" "Table" Choice(&["10", "6"]), "The ordering that ranks come from";
    Versus "versus" "Versus" Choice(&["hand", "range"]), "What each point of the graph knows";
    Players "rollout.players" "Players" Whole, "Players at the table, 2 to 15";
    Hands "rollout.hands" "Hands" Whole, "Hands to estimate and show down";
    Deals "rollout.deals" "Deals" Wholes, "Deals behind each estimate, such as 20,100,200";
    Model "rollout.opponents" "Model" Choice(&["both", "random", "best"]), "How opponents pick two board cards in an estimate; Left, Right change it";
    RolloutSeed "rollout.seed" "Seed" Whole, "A seed repeats a study; leave it empty for a fresh one";
    Hole "rollout.hole" "Hole" Text, "Your three cards";
    RolloutBoard "rollout.board" "Board" Text, "All five board cards";
    File "rules.file" "File" Text, "An OpenPPL file, which reloads as it changes; or example:push-fold";
    RulesGame "rules.game" "Game" Choice(&["holdem", "omaha", "omaha8"]), "Left and Right change the game";
    RulesStreet "rules.street" "Street" Choice(&["by board", "preflop", "flop", "turn", "river"]), "The street whose rules run; Left and Right change it";
    RulesBoard "rules.board" "Board" Text, "Exact cards, or nothing before the flop";
    RulesDead "rules.dead" "Dead" Text, "Cards that nobody can be dealt";
    Hand "rules.hand" "Hand" Text, "One hand to trace, such as AsKd or AKs";
    Scenario "rules.set" "Scenario" Assignments, "Such as Raises=1 AmountToCall=3 Seat=BigBlind. Ctrl-O lists the names";
};

impl Entry {
    pub fn spec(self) -> Spec {
        let help = "Type AsKd, QQ+,AKs, 15%, random or $BTN. Ctrl-O lists names, Ctrl-T the syntax";
        SPECS
            .iter()
            .find(|spec| spec.entry == self)
            .copied()
            .unwrap_or(Spec {
                entry: self,
                key: "ranges",
                label: "Range",
                kind: Kind::Text,
                help,
            })
    }

    pub fn choices(self) -> Option<&'static [&'static str]> {
        if let Kind::Choice(choices) = self.spec().kind {
            Some(choices)
        } else {
            None
        }
    }

    /// The entry of this view that a request's field comes from.
    pub fn of_option(option: &str, view: View) -> Option<Self> {
        let key = match view.tab() {
            Tab::Rollout => format!("rollout.{option}"),
            Tab::Rules => format!("rules.{option}"),
            _ => option.to_owned(),
        };
        SPECS
            .iter()
            .find(|spec| spec.key == key)
            .map(|spec| spec.entry)
    }
}

impl Spec {
    /// The request's value for this text, which is not blank.
    pub fn value(&self, source: &str) -> Result<Value> {
        let words = || {
            source
                .split([',', ' ', ';'])
                .filter(|word| !word.is_empty())
        };
        let value = match self.kind {
            Kind::Text => Ok(source.into()),
            Kind::Choice(_) => Ok(source
                .parse::<u64>()
                .map_or_else(|_| source.into(), Value::from)),
            Kind::Whole => input::read_whole(source).map(Value::from),
            Kind::Number => input::read_number(source).map(Value::from),
            Kind::Wholes => words()
                .map(input::read_whole)
                .collect::<Result<Vec<u64>>>()
                .map(Value::from),
            Kind::Assignments => Ok(source
                .replace(" =", "=")
                .replace("= ", "=")
                .split([',', ' ', ';'])
                .filter(|word| !word.is_empty())
                .collect()),
        };
        let option = self.key.rsplit('.').next().unwrap_or(self.key);
        value.map_err(|error: Error| error.or_at(0..source.len()).in_field(Field::Option(option)))
    }
}
