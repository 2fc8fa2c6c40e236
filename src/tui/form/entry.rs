//! The table of everything that can be typed or chosen.

use strum::{EnumIter, IntoEnumIterator, VariantArray};

use super::method::FormMethod;
use crate::error::Result;
use crate::game::{Game, Street};
use crate::limits;
use crate::questions::rollout::Opponents;
use crate::request::{Command, Request, RequestOption, ValueKind};

/// The games that OpenPPL has symbols for.
const RULE_FILE_GAMES: [Game; 3] = [Game::Holdem, Game::Omaha, Game::Omaha8];

/// The choice that leaves a rule file's street to follow from the size of the board.
const STREET_BY_BOARD: &str = "by board";

/// The choice that has a rule file followed down the line.
pub const FOLLOWS: &str = "yes";

/// The choice that deals a second board.
pub const TWO_BOARDS: &str = "yes";

const ROW_NUMBERS: [&str; limits::PLAYERS] = ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9"];

/// The choice that keeps only a review's all-ins.
pub const ONLY_ALL_INS: &str = "all-ins";

/// One thing that can be typed or chosen. Some have a field, and others are set from the palette.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter)]
pub enum Entry {
    /// A player's range, by its row.
    Range(usize),
    /// That player's stack.
    Stack(usize),
    Game,
    Board,
    /// Whether there is a second board, even with no card on it yet.
    Double,
    Board2,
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
    /// How many of the cards are out, while the spot is stepped back to an earlier street.
    CardsOut,
    /// The row of the player who faces the call.
    Caller,
    /// The boards on which ranges were cut by equity.
    Cuts,
    Classes,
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
    Line,
    Seats,
    Stacks,
    Ante,
    Limit,
    Follow,
    With,
    /// The files of the other players in a match.
    Against,
    MatchHands,
    MatchSeed,
    /// A script in PQL, which alone may have several lines.
    Query,
    Paths,
    Hero,
    ReviewGame,
    Only,
    Sort,
    /// The file and the number of the hand that is being replayed.
    ReplayFile,
    ReplayNumber,
}

/// The form has several parts that share nothing, so each has a board of its own, for example.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FormSection {
    Spot,
    Rollout,
    Rules,
    Query,
    Review,
}

impl FormSection {
    pub fn of(command: Command) -> Self {
        match command {
            Command::Rollout => Self::Rollout,
            Command::Rules | Command::Match => Self::Rules,
            Command::Review => Self::Review,
            _ => Self::Spot,
        }
    }

    /// Its entries, without the players' ranges and stacks.
    pub fn entries(self) -> impl Iterator<Item = Entry> {
        Entry::iter()
            .filter(|entry| !matches!(entry, Entry::Range(_) | Entry::Stack(_)))
            .filter(move |entry| entry.info().section == self)
    }

    /// Its entry that gives a request this option.
    pub fn entry_for(self, option: RequestOption) -> Option<Entry> {
        self.entries().find(|entry| entry.option() == Some(option))
    }
}

struct EntryInfo {
    section: FormSection,
    key: &'static str,
    label: &'static str,
    option: Option<RequestOption>,
    help: &'static str,
}

impl Entry {
    /// Each line has the entry's key, its label, its option and its help.
    #[rustfmt::skip]
    fn info(self) -> EntryInfo {
        use RequestOption as Opt;

        let of_section = |section| {
            move |key, label, option, help| EntryInfo { section, key, label, option, help }
        };
        let spot = of_section(FormSection::Spot);
        let rollout = of_section(FormSection::Rollout);
        let rules = of_section(FormSection::Rules);
        let query = of_section(FormSection::Query);
        let review = of_section(FormSection::Review);

        match self {
            Self::Range(_) => spot("ranges", "Range", None,
                "Type AsKd, QQ+,AKs, 15% or $BTN. Ctrl-O lists names, Ctrl-T the syntax"),
            Self::Stack(_) => spot("stacks", "Stack", None,
                "The chips that this player is all in for; leave it empty for one who covers the rest"),
            Self::Game => spot("game", "Game", Some(Opt::Game),
                "Left and Right change the game; Enter lists them"),
            Self::Board => spot("board", "Board", Some(Opt::Board),
                "Type cards (Ks 9s 7d) or a pattern (KK). Ctrl-X picks from the deck"),
            Self::Double => spot("double", "Two boards", None,
                "Each board takes half of the pot"),
            Self::Board2 => spot("board2", "Board 2", Some(Opt::Board2),
                "The second board's cards, if any are out. To run it twice, repeat the first board's"),
            Self::Dead => spot("dead", "Dead", Some(Opt::Dead),
                "Cards that nobody can be dealt, such as 2c 7h"),
            Self::Method => spot("method", "Method", None,
                "Left and Right change the method; auto is exact when that is quick"),
            Self::Pot => spot("pot", "Pot", Some(Opt::Pot),
                "The pot before calling, with the bet in it; with stacks, the dead money"),
            Self::Call => spot("call", "Call", Some(Opt::Call),
                "What it costs to call all-in"),
            Self::Trials => spot("trials", "Trials", Some(Opt::Trials),
                "How many trials to sample, such as 2M"),
            Self::Precision => spot("precision", "Precision", Some(Opt::Precision),
                "The 95% interval to sample to, in percentage points"),
            Self::Seed => spot("seed", "Seed", Some(Opt::Seed),
                "A seed repeats a sampled run; leave it empty for a fresh one"),
            Self::Street => spot("street", "Street", Some(Opt::Street),
                "The cards that a board$ expression sees"),
            Self::Syntax => spot("syntax", "Syntax", Some(Opt::Syntax),
                "With ppt, AKs is any ace with the king of spades"),
            Self::Ordering => spot("ordering", "Ordering", Some(Opt::Ordering),
                "A file in ProPokerTools' format; leave it empty for the usual one"),
            Self::Table => spot("table", "Table", Some(Opt::Table),
                "The ordering that ranks come from"),
            Self::Versus => spot("versus", "Versus", Some(Opt::Versus),
                "What each point of the graph knows"),
            Self::CardsOut => spot("cards_out", "Cards out", None,
                "The cards of later streets are left out"),
            Self::Caller => spot("caller", "Caller", None,
                "The player who faces the call; Left and Right change it"),
            Self::Cuts => spot("cuts", "Cuts", None,
                "A range that was cut by equity holds only on its board"),
            Self::Classes => spot("classes", "Classes", Some(Opt::Classes),
                "Such as set,flush-draw or top-pair+; leave it empty for none"),

            Self::Players => rollout("rollout.players", "Players", Some(Opt::Players),
                "Players at the table, 2 to 15"),
            Self::Hands => rollout("rollout.hands", "Hands", Some(Opt::Hands),
                "Hands to estimate and show down"),
            Self::Deals => rollout("rollout.deals", "Deals", Some(Opt::Deals),
                "Deals behind each estimate, such as 20,100,200"),
            Self::Model => rollout("rollout.opponents", "Model", Some(Opt::Opponents),
                "How opponents pick two board cards in an estimate (Left, Right)"),
            Self::RolloutSeed => rollout("rollout.seed", "Seed", Some(Opt::Seed),
                "A seed repeats a study; leave it empty for a fresh one"),
            Self::Hole => rollout("rollout.hole", "Hole", Some(Opt::Hole),
                "Your three cards"),
            Self::RolloutBoard => rollout("rollout.board", "Board", Some(Opt::Board),
                "All five board cards"),

            Self::File => rules("rules.file", "File", Some(Opt::File),
                "An OpenPPL file, which reloads as it changes; or example:push-fold"),
            Self::RulesGame => rules("rules.game", "Game", Some(Opt::Game),
                "Left and Right change the game"),
            Self::RulesStreet => rules("rules.street", "Street", Some(Opt::Street),
                "The street whose rules run; Left and Right change it"),
            Self::RulesBoard => rules("rules.board", "Board", Some(Opt::Board),
                "Exact cards, or nothing before the flop"),
            Self::RulesDead => rules("rules.dead", "Dead", Some(Opt::Dead),
                "Cards that nobody can be dealt"),
            Self::Hand => rules("rules.hand", "Hand", Some(Opt::Hand),
                "One hand to trace, such as AsKd or AKs"),
            Self::Scenario => rules("rules.set", "Scenario", Some(Opt::Set),
                "Such as Raises=1 AmountToCall=3 Seat=BigBlind. Ctrl-O lists the names"),
            Self::Line => rules("rules.line", "Line", Some(Opt::Line),
                "Such as CO raise 2.5, BB call / BB check, CO ?  Ctrl-O lists the seats and actions"),
            Self::Seats => rules("rules.players", "Seats", Some(Opt::Players),
                "Players at the table, 2 to 10; leave it empty for six"),
            Self::Stacks => rules("rules.stacks", "Stacks", Some(Opt::Stacks),
                "Big blinds for everybody, or for each from UTG to BB; leave it empty for 100"),
            Self::Ante => rules("rules.ante", "Ante", Some(Opt::Ante),
                "Every player's ante, in big blinds; leave it empty for none"),
            Self::Limit => rules("rules.limit", "Limit", Some(Opt::Limit),
                "No limit, pot limit or fixed limit (Left, Right)"),
            Self::Follow => rules("rules.follow", "Follow", None,
                "With yes, only the hands that the file brings down the line are run (Left, Right)"),
            Self::With => rules("rules.with", "With", Some(Opt::With),
                "Further OpenPPL files to load first, with blanks between them"),
            Self::Against => rules("match.against", "Against", None,
                "Opponents' files, with commas between; empty is example:tight. Ctrl-O lists more"),
            Self::MatchHands => rules("match.hands", "Hands", Some(Opt::Hands),
                "Hands to play; leave it empty for a million"),
            Self::MatchSeed => rules("match.seed", "Seed", Some(Opt::Seed),
                "A seed repeats a match; leave it empty for a fresh one"),

            Self::Query => query("query.text", "Query", Some(Opt::Query),
                "Such as select avg(riverEquity(a)) from a='AK', b='QQ'. Ctrl-O lists the functions"),

            Self::Paths => review("review.paths", "Files", None,
                "A hand history or a folder of them, or several with commas between"),
            Self::Hero => review("review.hero", "Hero", Some(Opt::Hero),
                "The player to follow; leave it empty for the one whose history it is"),
            Self::ReviewGame => review("review.game", "Game", Some(Opt::Game),
                "Left and Right keep the hands of one game"),
            Self::Only => review("review.only", "Show", None,
                "Left and Right keep only the all-ins with cards to come"),
            Self::Sort => review("review.sort", "Sort", Some(Opt::Sort),
                "Left and Right change the order; pots, wins and losses go by big blinds"),
            Self::ReplayFile => review("review.file", "File", None,
                "The file of the hand that is replayed"),
            Self::ReplayNumber => review("review.number", "Hand", Some(Opt::Number),
                "Its place among the hands of that file"),
        }
    }

    /// Its name in saved spots and in the app's saved state, so it cannot change.
    pub fn key(self) -> &'static str {
        self.info().key
    }

    pub fn label(self) -> &'static str {
        self.info().label
    }

    /// Its help, with examples that this game takes.
    pub fn help_in(self, game: Game) -> &'static str {
        match self {
            Self::Range(_) if game.is_stud() => {
                "Type As2s3h, or a pattern such as AA* or **K. Ctrl-T shows the syntax"
            }
            Self::Range(_) if !game.has_grid() && game != Game::Holdem3 => {
                "Type a hand, or AA, AK$ds or 15%. Ctrl-O lists names, Ctrl-T the syntax"
            }
            Self::Board if game.is_stud() => {
                "Stud has no board; the upcards of folded players go in Dead"
            }
            _ => self.help(),
        }
    }

    pub fn help(self) -> &'static str {
        self.info().help
    }

    /// The option of a request that takes its text as it stands.
    pub fn option(self) -> Option<RequestOption> {
        self.info().option
    }

    /// The words that it can hold, the default first, or `None` if any text can be typed.
    pub fn choices(self) -> Option<Vec<&'static str>> {
        let choices = match self {
            Self::Game => Game::all().map(Game::name).collect(),
            Self::RulesGame => RULE_FILE_GAMES.map(Game::name).to_vec(),
            Self::ReviewGame => ["all"]
                .into_iter()
                .chain(Game::all().map(Game::name))
                .collect(),
            Self::Only => vec!["all", ONLY_ALL_INS],
            Self::Double => vec!["no", TWO_BOARDS],
            Self::Caller => ROW_NUMBERS.to_vec(),
            Self::Follow => vec![FOLLOWS, "no"],
            Self::Method => FormMethod::VARIANTS
                .iter()
                .map(|method| method.word())
                .collect(),
            Self::Street => {
                // Before the flop a `board$` expression would have no cards to see.
                let mut words = self.option_words()?;
                words.retain(|&word| word != Street::Preflop.name());
                words
            }
            Self::RulesStreet => {
                let mut words = self.option_words()?;
                words.insert(0, STREET_BY_BOARD);
                words
            }
            Self::Model => {
                let mut words = self.option_words()?;
                words.sort_by_key(|&word| word != Opponents::default().name());
                words
            }
            _ => self.option_words()?,
        };
        Some(choices)
    }

    pub fn has_choices(self) -> bool {
        self.choices().is_some()
    }

    fn option_words(self) -> Option<Vec<&'static str>> {
        match self.option()?.kind() {
            ValueKind::Choice(words) => Some(words),
            ValueKind::Switch | ValueKind::Text | ValueKind::Path | ValueKind::Number => None,
        }
    }

    /// Checks that a text is of the type that the entry takes, such as a whole number.
    pub fn check(self, text: &str) -> Result<()> {
        match self.option() {
            Some(option) => Request::default().set_text(option, text),
            None => Ok(()),
        }
    }
}
