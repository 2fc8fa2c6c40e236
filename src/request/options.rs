//! Every option, declared once.
//!
//! To add an option, add an entry to the table below and name it in `command.rs` under the commands
//! that take it. The command line, batch and the checks then know it.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::command::Command;
use super::value::{OptionField, is_default};
use crate::betting::Limit;
use crate::engine::{Goal, Stop};
use crate::error::{Error, Result};
use crate::game::{Game, Street};
use crate::history::Site;
use crate::holding::ClassWord;
use crate::limits;
use crate::questions::graph::Versus;
use crate::questions::review::{GroupBy, HandOrder};
use crate::questions::rollout::Opponents;
use crate::range::{Syntax, TableSize};
use crate::spot::{Seat, checked_count, checked_precision};

/// Makes a field of [`Request`] and a variant of [`RequestOption`] from each entry, and the
/// matches that lead from the variant to the rest. An entry is:
///
/// ```text
/// /// The field's documentation.
/// Variant => field: Type = its OptionSpelling;
/// ```
///
/// The field's name is also the option's name on the command line and its key in JSON, unless the
/// entry starts `Variant as "another-name"`.
macro_rules! declare_options {
    ($($(#[$doc:meta])* $variant:ident $(as $name:literal)? => $field:ident: $type:ty = $spelling:expr;)*) => {
        /// A question. Its fields are the command line's options and the keys of a batch line.
        ///
        /// A field that the command does not read must be left as it is.
        ///
        /// ```
        /// use flopwise::{Command, Game, Request};
        /// let mut request = Request::new(Command::Count, ["KK", "KsQdJc2h"]);
        /// request.game = Some(Game::Omaha);
        /// let line = r#"{"command":"count","ranges":["KK","KsQdJc2h"],"game":"plo"}"#;
        /// assert_eq!(serde_json::from_str::<Request>(line)?, request);
        /// # Ok::<(), serde_json::Error>(())
        /// ```
        #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
        #[serde(deny_unknown_fields)]
        #[non_exhaustive]
        pub struct Request {
            /// The analysis.
            pub command: Command,
            $(
                $(#[$doc])*
                #[serde(default, skip_serializing_if = "is_default")]
                pub $field: $type,
            )*
        }

        /// Names one field of a [`Request`].
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, VariantArray)]
        pub enum RequestOption {
            $($variant,)*
        }

        impl RequestOption {
            /// The name on the command line, in JSON and in errors.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => [$($name,)? stringify!($field)][0],)*
                }
            }

            pub fn spelling(self) -> OptionSpelling {
                match self {
                    $(Self::$variant => $spelling,)*
                }
            }
        }

        impl Request {
pub(crate) fn check_names(&self) -> Result<()> {
if self.names.len() > self.ranges.len().max(2) {
return Err(RequestOption::Names.error("there are more names than ranges"));
}
if self.names.iter().any(|name| name.chars().count() > limits::PLAYER_NAME) {
return Err(RequestOption::Names.error(format!("a name has at most {} characters", limits::PLAYER_NAME)));
}
Ok(())
}

            pub(super) fn value_of(&self, option: RequestOption) -> &dyn OptionField {
                match option {
                    $(RequestOption::$variant => &self.$field,)*
                }
            }

            pub(super) fn field_mut(&mut self, option: RequestOption) -> &mut dyn OptionField {
                match option {
                    $(RequestOption::$variant => &mut self.$field,)*
                }
            }
        }
    };
}

declare_options! {
    /// One range for each player, or `@FILE`.
    Ranges => ranges: Vec<String> = positional(
        "RANGE",
        "One range for each player: AsAh, 'QQ+,AKs', 15%, random, $BTN or @FILE",
    );

    /// Hold'em, unless the settings say otherwise.
    Game => game: Option<Game> = named(
        "GAME",
        "holdem (default), shortdeck, shortdeck-trips, omaha, omaha5, omaha6, omaha8, omaha58, omaha68, stud, stud8, razz or holdem3",
    );

    /// Exact cards, a pattern or a `board$` expression.
    Board => board: String = named("BOARD", "Cards such as Ks9s7d, a pattern such as K72r, or a board$ expression");

    /// Cards that nobody can be dealt.
    Dead => dead: String = named("CARDS", "Cards that nobody can be dealt");

    /// The cards that a `board$` expression sees, or the street of a rule file.
    Street => street: Option<Street> = named(
        "CHOICE",
        "The cards that a board$ expression sees (default: flop)",
    );

    /// How terms such as `AKs` are read.
    Syntax => syntax: Syntax =
        named("CHOICE", "With ppt, AKs is any ace with the king of spades, not ace-king suited");

    /// An ordering file in ProPokerTools' format.
    Ordering => ordering: Option<PathBuf> =
        named("FILE", "A hand ordering in ProPokerTools' format, in place of the built-in one");

    /// An OpenPPL file whose functions and lists the ranges may use.
    Rules => rules: Option<PathBuf> =
        named("FILE", "An OpenPPL file whose functions and lists the ranges and board may use");

    /// Counts every deal.
    Exact => exact: bool = flag("Count every deal");

    /// Samples this many trials.
    Trials => trials: Option<u64> =
        named("N", "Sample exactly this many trials, such as 1000000 or 1M");

    /// Samples until every 95% interval is within this many percentage points.
    Precision => precision: Option<f64> =
        named("POINTS", "Sample until the 95% intervals, of rows too, are within this many percentage points");

    /// With `trials` or `precision`, samples only when an exact run is too costly.
    Auto => auto: bool =
        flag("With --trials or --precision: sample only if counting every deal is too costly");

    /// Fresh, unless given.
    Seed => seed: Option<u64> =
        named("N", "Repeat a sampled run (default: a fresh seed, which is reported)");

    /// What to call the players, in the order of their ranges. An empty name leaves one its number.
    Names => names: Vec<String> = named("NAMES", "What to call the players, such as Hero,BTN");

    /// All cores, unless given.
    Threads => threads: Option<usize> = named("N", "Threads to use (default: all cores)");

    /// The player to study, or the one who faces the call, counted from 1.
    Player => player: Option<usize> = named("N", "The player to study (default: 1)");

    /// What a graph's points know.
    Versus => versus: Versus = named(
        "CHOICE",
        "Whether each point knows the opposing hands (default) or only their ranges",
    );

    /// The pot before a `bet`, or before a `call` with the bet in it. With `stacks`, the dead money.
    Pot => pot: Option<f64> = named("CHIPS", "With --stacks, the dead money in the main pot");

    /// The cost of calling all-in.
    Call => call: Option<f64> = named("CHIPS", "The cost of calling all-in");

    /// The size of the bet.
    Bet => bet: Option<f64> = named("CHIPS", "The size of player 1's bet");

    /// The hands that player 1 bets, where a weight is how often.
    Bets => bets: String = named("RANGE", "Player 1 bets just these hands; a weight is how often (default: solved for)");

    /// The hands that player 2 calls with, where a weight is how often.
    Calls => calls: String = named("RANGE", "Player 2 calls with just these hands; a weight is how often (default: solved for)");

    /// A hand history to unroll, in place of the game, ranges and board.
    History => history: Option<PathBuf> =
        named("FILE", "A hand history, in place of the game, ranges and board");

    /// Lists a range as short text.
    Compact => compact: bool = flag("Write short range text instead of every hand");

    /// Which ordering to use or print.
    Table => table: TableSize =
        named("CHOICE", "The full-ring (default) or six-handed ordering")
            .or_json(JsonShorthand::QuotedNumber);

    /// Evolves the ordering anew.
    Generate => generate: bool = flag(
        "Evolve the ordering anew; with no --seed or --trials it comes out as the built-in one",
    );

    /// Also writes the hands with at least this percent of equity as a range.
    Above => above: Option<f64> =
        named("PERCENT", "Also write the hands with at least this equity as a range");

    /// Also writes the hands in these classes as a range.
    Keep => keep: Vec<String> =
        named("CLASS", "Also write the hands in these classes as a range, such as set,top-pair");

    /// Players at the table.
    Players => players: Option<usize> = named("N", "Players at the table");

    /// Hands in a rollout or a match.
    Hands => hands: Option<u64> = named("N", "Hands to play");

    /// The deals behind each of a rollout's estimates.
    Deals => deals: Vec<u64> =
        named("N,...", "Deals behind each estimate (default: 20,100,200)")
            .or_json(JsonShorthand::LoneNumber);

    /// A rollout's opponent model.
    Opponents => opponents: Opponents =
        named("CHOICE", "How opponents pick two board cards in an estimate (default: both)");

    /// Keeps a row for each hand of a rollout.
    Rows => rows: bool = flag("Include a row for each hand; CSV then holds those rows");

    /// Three hole cards, to estimate one hand on the `board`.
    Hole => hole: String = named("CARDS", "Estimate these three cards on a five-card --board");

    /// The OpenPPL file to analyse.
    File => file: Option<PathBuf> =
        required("FILE", "An OpenPPL file, or example:six-max or example:push-fold");

    /// The hands to run through the file; all, unless given. For a bet, the hand whose blockers to show.
    Hand => hand: String =
        named("RANGE", "The hands to run through the file (default: all); a single hand is traced rule by rule");

    /// Scenario values, as `Name=Value`.
    Set => set: Vec<String> =
        named("NAME=VALUE", "A scenario value, such as Raises=1 or Seat=BigBlind")
            .or_json(JsonShorthand::Object);

    /// Shows the table by whole percent for every condition of a rollout.
    Percents => percents: bool = flag("Print more measures, and every condition's table by whole percent of estimate");

    /// Graphs every player's hands on the board as it is, and deals no further street.
    Now => now: bool = flag("Spread each player's equity over their hands, on the board as it is");

    /// Percents of equity at which to read a graph, or each flop's share of a range.
    At => at: Vec<f64> =
        named("PERCENT,...", "Give the share that has at least these equities")
            .or_json(JsonShorthand::LoneNumber);

    /// Classes whose share of each range is given for each flop.
    Classes => classes: Vec<String> =
        named("CLASS", "Also give each range's share in these classes, such as set,flush-draw");

    /// The hand so far, up to the player whose decision a rule file makes.
    Line => line: String = named("LINE", "The hand so far, such as 'CO raise 2.5, BB call / BB check, CO ?'");

    /// One for everybody, or one for each player. At a rule file's table they are in big blinds.
    Stacks => stacks: Vec<f64> = named(
        "CHIPS,...",
        "What each player is all in for, which makes side pots",
    )
    .or_json(JsonShorthand::Repeats);

    /// The small blind and the big one.
    Blinds => blinds: Vec<f64> = named("SB,BB", "The blinds (default: 0.5,1, so that amounts are big blinds)");

    /// Dead money from the big blind.
    #[serde(rename = "bb-ante", alias = "bb_ante")]
    BbAnte as "bb-ante" => bb_ante: Option<f64> = named("CHIPS", "An ante that the big blind pays for the table");

    /// A tournament's prizes, from the first place down.
    Prizes => prizes: Vec<f64> = named("AMOUNT,...", "The prizes from the first place down, where 6x150 is six of 150").or_json(JsonShorthand::Repeats);

    /// The stacks at other tables.
    Field => field: Vec<f64> = named("CHIPS,...", "The stacks at other tables, such as 90x25,40x70").or_json(JsonShorthand::Repeats);

    /// What is paid at once for busting each seat.
    Bounties => bounties: Vec<f64> = named("AMOUNT,...", "What is paid at once for busting each seat, in the prizes' units").or_json(JsonShorthand::Repeats);

    /// Fixed ranges, as `SEAT=RANGE` or `SEAT vs SEAT,SEAT=RANGE`.
    Lock => lock: Vec<String> = named("SEAT=RANGE", "Fix a range, as in BTN=30% or 'BB vs BTN=55+,ATo+', and the rest adapt; it may be repeated").or_json(JsonShorthand::Object);

    /// The decision to print as a grid.
    Decision => decision: String = named("SEAT", "Print one decision as a grid, such as BTN or 'BB vs CO,BTN'");

    /// A file to write the ranges to, as OpenPPL rules.
    Write => write: Option<PathBuf> = named("FILE", "Write the ranges as an OpenPPL file, which `match` can play");

    /// From every player. At a rule file's table it is in big blinds.
    Ante => ante: Option<f64> = named("CHIPS", "Every player's ante");

    /// How much a player may bet.
    Limit => limit: Limit = named("CHOICE", "No limit (default), pot limit or fixed limit");

    /// Runs only the hands with which a rule file takes our earlier actions.
    Follow => follow: bool = flag("Run only the hands with which the file takes our earlier actions");

    /// Further rule files, which are loaded first.
    With => with: Vec<PathBuf> = named("FILE,...", "Further OpenPPL files, which are loaded first and in this order");

    /// Also gives what a rule file does in each seat when it is folded to.
    Openings => openings: bool = flag("Also give each seat's actions when it is folded to");

    /// Runs a rule file on every flop.
    Flops => flops: bool = flag("Give the actions over all flops, or those of a --board pattern");

    /// The rule files that play a match.
    Files => files: Vec<PathBuf> = positional(
        "FILE",
        "An OpenPPL file for each player, or example:six-max, example:call, example:raise or example:tight",
    );

    /// A file to write a match's hands to.
    Log => log: Option<PathBuf> = named("FILE.phhs", "Write the hands to this file, in the PHH format");

    /// Lets `log` or `write` take the place of a file that is there.
    Replace => replace: bool = flag("Replace the file to be written if it exists");

    /// Deals a second board, which takes half of the pot.
    Double => double: bool = flag("Deal two boards, each for half of the pot");

    /// The second board's known cards. It implies `double`.
    Board2 => board2: String =
        named("CARDS", "The second board's cards; to run it twice, repeat the first board's");

    /// The hand histories to review: files, or folders of them.
    Paths => paths: Vec<PathBuf> = positional("PATH", "Hand history files, zip files, or folders of them");

    /// The player whose results a review adds up.
    Hero => hero: String = named("NAME", "The player to follow (default: the one whose history it is)");

    /// One hand of a history file, counted from 1.
    Number => number: Option<usize> = named("N", "Take only the file's Nth hand, and go through it");

    /// The order of a review's hands.
    Sort => sort: HandOrder = named("CHOICE", "The order of the hands (default: as played)");

    /// Keeps only the hands in which the hero was all in with cards to come.
    AllIns => allins: bool = flag("Keep only the hero's all-ins with cards to come");

    /// What a review's hands are grouped by.
    By => by: Option<GroupBy> = named("GROUP", "Give the win rate, VPIP, PFR and three-bets for each group");

    /// The first date of a review's hands, such as `2026-03-05`.
    Since => since: String = named("DATE", "Keep the hands from this date on, such as 2026-03-05 or 2026-03");

    /// Their last date, all of which is included.
    Until => until: String = named("DATE", "Keep the hands up to the end of this date");

    /// The hero's seats to keep, with commas between.
    Position => position: String = named("SEATS", "Keep the hands with the hero in these seats, such as CO,BTN");

    /// The blinds to keep, or `cash`, `tournaments` or `play`.
    Stakes => stakes: String = named("BLINDS", "Keep the hands at these stakes: 0.25/0.50, NL50, cash or tournaments");

    /// Keeps the hands in which this opponent was dealt in.
    Against => against: String = named("NAME", "Keep the hands with this opponent at the table");

    /// Keeps the hands in which the hero held this range.
    Holding => holding: String = named("RANGE", "Keep the hands in which the hero held this, such as AA,KK or 'flop(#set)'");

    /// Keeps the hands of one site.
    Site => site: Option<Site> = named("SITE", "Keep the hands of this site");

    /// Keeps the hands of the tournament with this number.
    Tournament => tournament: String = named("NUMBER", "Keep the hands of this tournament");

    /// Charts the winnings in their currency.
    Money => money: bool = flag("Chart money in place of big blinds");

    /// Queries in PQL, or `@FILE`.
    Query => query: String = required("QUERY", "PQL, such as \"select avg(riverEquity(a)) from a='AK', b='QQ'\", or @FILE");
}

impl RequestOption {
    /// Every option, in the order of the request's fields.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied()
    }

    /// A fault in this option.
    pub fn error(self, message: impl AsRef<str>) -> Error {
        Error::in_option(self.name(), message)
    }

    /// This option's value, if it is from 1 to `max`.
    pub fn bounded(self, value: u64, max: u64) -> Result<u64> {
        checked_count(self.name(), value, max)
    }

    /// The class words that this option names.
    pub fn class_words(self, names: &[String], game: Game) -> Result<Vec<ClassWord>> {
        if names.len() > limits::RANGE_CLASS_WORDS {
            return Err(self.error(format!(
                "takes at most {} classes",
                limits::RANGE_CLASS_WORDS
            )));
        }
        let read = |name: &String| {
            ClassWord::read(name, game).map_err(|error| self.error(error.message()))
        };
        names.iter().map(read).collect()
    }
}

impl Request {
    /// Refuses an option that the command does not read.
    pub(crate) fn check(&self) -> Result<()> {
        let is_unread = |&option: &RequestOption| {
            self.value_of(option).is_set() && !self.command.accepts(option)
        };
        if let Some(option) = RequestOption::all().find(is_unread) {
            let others: Vec<&str> = self
                .command
                .accepted_options()
                .map(RequestOption::name)
                .collect();
            return Err(option.error(format!(
                "does not apply to {}, which takes {}",
                self.command.name(),
                others.join(", ")
            )));
        }
        match self.street.filter(|street| street.is_stud()) {
            Some(_) => {
                Err(RequestOption::Street.error("expected one of preflop, flop, turn, river"))
            }
            None => Ok(()),
        }
    }

    /// The method that it asks for, if any.
    pub(crate) fn goal(&self) -> Result<Option<Goal>> {
        let stop = match (self.exact, self.trials, self.precision) {
            (false, None, None) => return Ok(None),
            (true, None, None) => return Ok(Some(Goal::Exact)),
            (false, Some(trials), None) => {
                Stop::Trials(RequestOption::Trials.bounded(trials, limits::TRIALS)?)
            }
            (false, None, Some(points)) => Stop::Precision(checked_precision(points)?),
            _ => return Err(Error::input("give only one of exact, trials and precision")),
        };
        Ok(Some(if self.auto {
            Goal::Auto(stop)
        } else {
            Goal::Sampled(stop)
        }))
    }

    /// The seat of the player to study, among this many.
    pub(crate) fn seat(&self, players: usize) -> Result<Seat> {
        let player = self.player.unwrap_or(1);
        RequestOption::Player.bounded(player as u64, players as u64)?;
        Ok(Seat(player - 1))
    }

    /// A request for these ranges, with every option at its default.
    pub fn new(command: Command, ranges: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self {
            command,
            ranges: ranges.into_iter().map(Into::into).collect(),
            ..Self::default()
        }
    }
}

/// How an option is written on the command line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ArgumentForm {
    /// `--name`, with nothing after it.
    Flag,
    /// `--name VALUE`. Commas separate the values of a list.
    Named { value_name: &'static str },
    /// Values with no name before them, which may be left out.
    Positional { value_name: &'static str },
    /// A value with no name before it, which must be given.
    RequiredPositional { value_name: &'static str },
}

/// A second form in which a batch line may give an option.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JsonShorthand {
    /// `{"Raises": 1}` for `["Raises=1"]`.
    Object,
    /// `"6"` for `6`.
    QuotedNumber,
    /// `100` for `[100]`.
    LoneNumber,
    /// That too, and `[300, "2x25"]` for `[300, 25, 25]`.
    Repeats,
}

/// How an option is written and explained.
#[derive(Clone, Copy, Debug)]
pub struct OptionSpelling {
    pub form: ArgumentForm,
    /// Its line in `--help`.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub help: &'static str,
    pub shorthand: Option<JsonShorthand>,
}

impl OptionSpelling {
    fn new(form: ArgumentForm, help: &'static str) -> Self {
        Self {
            form,
            help,
            shorthand: None,
        }
    }

    pub(super) fn or_json(mut self, shorthand: JsonShorthand) -> Self {
        self.shorthand = Some(shorthand);
        self
    }
}

pub fn flag(help: &'static str) -> OptionSpelling {
    OptionSpelling::new(ArgumentForm::Flag, help)
}

pub fn named(value_name: &'static str, help: &'static str) -> OptionSpelling {
    OptionSpelling::new(ArgumentForm::Named { value_name }, help)
}

pub fn positional(value_name: &'static str, help: &'static str) -> OptionSpelling {
    OptionSpelling::new(ArgumentForm::Positional { value_name }, help)
}

pub fn required(value_name: &'static str, help: &'static str) -> OptionSpelling {
    OptionSpelling::new(ArgumentForm::RequiredPositional { value_name }, help)
}
