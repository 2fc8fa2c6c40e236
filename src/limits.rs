//! The limits on input. A few that belong to one algorithm or option stand beside it. `docs/limits.md` lists them for users.

// Files

/// The unit in which messages give the limits on bytes.
pub const MEGABYTE: usize = 1 << 20;
/// Bytes in a range, an ordering file or a batch line. The longest list that flopwise writes fits.
pub const TEXT_BYTES: usize = 256 * MEGABYTE;
/// Bytes in a field of the app, with what is pasted into it.
#[cfg(feature = "tui")]
pub const PASTE_BYTES: usize = 16 * MEGABYTE;
/// Bytes in a rule file.
pub const RULE_FILE_BYTES: usize = 8 * MEGABYTE;
/// Bytes in the settings file.
pub const SETTINGS_BYTES: usize = MEGABYTE;
/// Bytes in a saved spot, a named range or the app's state.
pub const STORED_BYTES: usize = 2 * TEXT_BYTES;
/// Bytes in the name of a saved spot or range.
pub const NAME_BYTES: usize = 60;

/// Ranges in one import.
#[cfg(feature = "cli")]
pub const IMPORTED_RANGES: usize = 200_000;

// Reading a range

/// Levels of brackets, named ranges or function calls inside each other.
pub const NESTING: usize = 64;
/// Characters in a range, once macros and named ranges are expanded.
pub const EXPANDED_CHARACTERS: usize = 20_000_000;
/// Terms in a range.
pub const RANGE_TERMS: usize = 1_500_000;
/// Hands that one range's shorthand terms stand for, repeats included.
pub const SHORTHAND_HANDS: usize = 4_000_000;
/// Cards that one range's patterns hold, with their spans written out.
pub const PATTERN_CARDS: usize = 800_000;
/// Separate OpenPPL expressions in one range.
pub const RANGE_EXPRESSIONS: usize = 200;
/// Class words and street filters in one range.
pub const RANGE_CLASS_WORDS: usize = 200;
/// Starts of hands that one class word tells apart. Each takes about 50 bytes.
pub const SIFTED_STARTS: usize = 3_500_000;
/// Plain patterns that the spans and suit variables of one pattern stand for.
pub const PATTERN_VARIANTS: usize = 20_000;
/// Steps spent on turning one range into its hands.
pub const RANGE_STEPS: u64 = 30_000_000;
/// Nodes in the diagrams of one range.
pub const RANGE_NODES: usize = 7_000_000;
/// The largest weight, where 1 is a whole hand. The smallest above zero is its reciprocal.
pub const WEIGHT: f64 = 1e9;

// Running an analysis

/// Players in one spot.
pub const PLAYERS: usize = 10;
/// Steps spent on looking for a legal deal.
pub const SEARCH_STEPS: u64 = 600_000_000;
/// Hands of one range that are listed or enumerated.
pub const LISTED_HANDS: u64 = 21_000_000;
/// Hands of one range that are written back as text.
pub const WRITTEN_HANDS: u64 = 3_000_000;
/// Different hands that `hands` has rows for. Each takes a few hundred bytes while it runs.
pub const STUDIED_HANDS: u64 = 3_000_000;
/// Bytes in a line of play.
pub const LINE_BYTES: usize = 10_000;
/// Big blinds in a stack.
pub const STACK: f64 = 1e6;
/// Rule files that are loaded beside the main one.
pub const FURTHER_RULE_FILES: usize = 50;
/// Hands in a match.
pub const MATCH_HANDS: u64 = 10_000_000_000;
/// Hands in a match's log, which take about 500 bytes each.
pub const LOGGED_HANDS: u64 = 10_000_000;
/// Hands that `rules` runs a file on.
pub const RULED_HANDS: u64 = 300_000;
/// Trials in a sampled run.
pub const TRIALS: u64 = 1_000_000_000_000;
/// The finest precision, in percentage points.
pub const PRECISION: f64 = 0.0001;
/// The coarsest precision, in percentage points.
pub const COARSEST_PRECISION: f64 = 50.0;
/// Chips in a pot or a call. Up to here an `f64` still tells one chip from the next.
pub const CHIPS: u64 = 1_000_000_000_000_000;
/// Chips in one all-in stack, or in the dead money beside it.
pub const ALL_IN_CHIPS: f64 = 1e10;
/// Equities at which one graph is read.
pub const GRAPH_READINGS: usize = 100;
/// Worker threads.
pub const THREADS: usize = 1024;

/// Characters in the name of a player.
pub const PLAYER_NAME: usize = 16;

/// Players in a tournament.
pub const ENTRANTS: usize = 10_000;
/// Ranges that are fixed at one table.
pub const LOCKS: usize = 1023;

// Hand histories

/// Bytes in one hand. A file may be of any size.
pub const HAND_BYTES: usize = MEGABYTE;
/// Players in one hand, with those who sit out.
pub const HISTORY_PLAYERS: usize = 30;
/// Runs of the board in one hand.
pub const HISTORY_RUNS: usize = 4;
/// Files in one review.
pub const REVIEWED_FILES: usize = 1_000_000;
/// Bytes that a zip file unpacks to.
pub const ZIP_BYTES: u64 = 16 << 30;
/// How many times its own size that may be. Histories pack about ten to one.
pub const ZIP_RATIO: u64 = 400;
/// Bytes that any zip file may unpack to, however small it is.
pub const SMALL_ZIP_BYTES: u64 = 64 << 20;
/// Hands in one review, read or skipped.
pub const REVIEWED_HANDS: usize = 10_000_000;

// Queries

/// Bytes in a script of queries, with the ranges in it.
pub const QUERY_BYTES: usize = MEGABYTE;
/// Queries in one script.
pub const QUERIES: usize = 100;
/// Words, numbers, strings and signs in one query.
pub const QUERY_TOKENS: usize = 4000;
/// Levels of one expression, where each operator in a row is one.
pub const QUERY_DEPTH: usize = 200;
/// Operations in one query, once `in`, `case` and `handsHaving` are written out.
pub const QUERY_OPERATIONS: usize = 20_000;
/// Different ranges and equities that the functions of one query ask for.
pub const QUERY_LOOKUPS: usize = 200;
/// Rows of one histogram.
pub const HISTOGRAM_ROWS: usize = 10_000;
/// Bytes in a string that a query works with. One that names a range may be longer.
pub const QUERY_STRING_BYTES: usize = 200;

// Rollouts

/// Players in a rollout: as many as the deck can serve.
pub const ROLLOUT_PLAYERS: usize = 15;
/// Hands in a rollout.
pub const ROLLOUT_HANDS: u64 = 1_000_000_000;
/// Hands in a rollout that keeps a row for each.
pub const ROLLOUT_ROWS: u64 = 100_000;
/// Deals behind one rollout estimate.
pub const ROLLOUT_DEALS: u16 = 20_000;
/// Different numbers of deals in one rollout.
pub const ROLLOUT_DEAL_COUNTS: usize = 10;
