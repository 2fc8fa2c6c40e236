//! The names that the word at the cursor could become.
//!
//! With `QQ+,$bt` typed in a range, the word is `$bt` and `$BTN` is a candidate.

use tui_input::Input;

use crate::betting::{LINE_VERBS, Position};
use crate::game::Game;
use crate::holding::ClassWord;
use crate::ppl::{symbol_names, table_symbol_names};
use crate::questions::rules::DefinitionRow;
use crate::range::RangeMacro;
use crate::request::{Calculator, EXAMPLE_RULES};
use crate::text;
use crate::tui::form::Entry;

/// Characters before the cursor that are searched for the start of a word.
const LONGEST_WORD: usize = 40;

/// A word of up to this many letters is far more likely cards than the start of a name.
const LONGEST_CARDS: usize = 2;

/// Characters of a named range's text that stand as its meaning.
const MEANING_WIDTH: usize = 80;

/// OpenPPL's names that have a `$` inside them, by what comes before it.
const OPENPPL_PREFIXES: [&str; 3] = ["f", "hand", "board"];

pub struct Completion {
    pub name: String,
    pub meaning: String,
}

impl Completion {
    pub fn new(name: impl Into<String>, meaning: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            meaning: meaning.into(),
        }
    }
}

/// Where the names in a range or a board come from, beside those that are built in.
pub struct NameSources<'a> {
    pub game: Game,
    /// It knows the named ranges.
    pub calculator: &'a Calculator,
    /// The functions and lists of the Rules tab's file.
    pub definitions: &'a [DefinitionRow],
    /// The players at the Rules tab's table.
    pub seats: usize,
}

/// The word that ends at the cursor, where it could be the start of a name.
pub fn word_at_cursor(entry: Entry, input: &Input) -> String {
    let length = input.cursor().min(LONGEST_WORD);
    let start = input.cursor() - length;
    let before: String = input.value().chars().skip(start).take(length).collect();

    if let Some(class) =
        class_word_ending(&before).filter(|_| matches!(entry, Entry::Range(_) | Entry::Query))
    {
        return class.to_owned();
    }

    // Any character may be part of a file's name.
    let is_in_word = |c: char| {
        entry == Entry::File
            || (entry == Entry::Against && !matches!(c, ',' | ' '))
            || c.is_ascii_alphanumeric()
            || c == '_'
            || c == '$'
    };
    let word = before.rsplit(|c| !is_in_word(c)).next().unwrap_or("");

    // In `AA$ds` a name starts at the `$`, but `f$Monster` is one name.
    if let Some(dollar) = word.rfind('$') {
        let prefix = word[..dollar].to_ascii_lowercase();
        if !OPENPPL_PREFIXES.contains(&prefix.as_str()) {
            return word[dollar..].to_owned();
        }
    }
    word.to_owned()
}

/// The `#top-p` that ends a text. Unlike other words, it has hyphens in it.
fn class_word_ending(text: &str) -> Option<&str> {
    let word = &text[text.rfind('#')?..];
    let is_in_name = |c: char| c.is_ascii_alphanumeric() || c == '-';
    word["#".len()..].chars().all(is_in_name).then_some(word)
}

/// The names that start with the word. There are none if the word is a whole name already.
pub fn candidates(entry: Entry, word: &str, sources: &NameSources) -> Vec<Completion> {
    let looks_like_cards = entry != Entry::Line
        && (1..=LONGEST_CARDS).contains(&word.len())
        && !word.contains(['$', '#']);
    if looks_like_cards {
        return Vec::new();
    }

    starting_with(word, all_names(entry, word, sources))
}

/// The same among these names.
pub fn starting_with(word: &str, mut names: Vec<Completion>) -> Vec<Completion> {
    let word = word.to_ascii_lowercase();
    names.retain(|found| found.name.to_ascii_lowercase().starts_with(&word));
    if names.iter().any(|found| found.name.len() == word.len()) {
        return Vec::new();
    }
    names
}

fn all_names(entry: Entry, word: &str, sources: &NameSources) -> Vec<Completion> {
    match entry {
        Entry::Scenario => table_symbol_names()
            .map(|name| Completion::new(format!("{name}="), ""))
            .collect(),
        Entry::Line => line_words(sources.seats),
        Entry::File | Entry::Against => EXAMPLE_RULES
            .iter()
            .map(|example| Completion::new(example.name, "built in"))
            .collect(),
        Entry::Range(_) => {
            let mut names = named_ranges(word, sources);
            names.extend(classes_and_filters(sources.game));
            names.extend(macros());
            names.push(Completion::new("random", "any hand"));
            names.push(Completion::new("hand$", "OpenPPL"));
            names.extend(openppl_names(sources));
            names
        }
        Entry::Board => {
            let mut names = macros();
            names.push(Completion::new("board$", "OpenPPL"));
            names.extend(openppl_names(sources));
            names
        }
        _ => Vec::new(),
    }
}

/// The seats of the table, and what they can do.
fn line_words(seats: usize) -> Vec<Completion> {
    let names = Position::in_preflop_order(seats)
        .map(|position| Completion::new(position.name(seats), "a seat"));
    names
        .chain(LINE_VERBS.map(|verb| Completion::new(verb, "an action")))
        .collect()
}

fn named_ranges(word: &str, sources: &NameSources) -> Vec<Completion> {
    let Some(start) = word.strip_prefix('$').or(word.is_empty().then_some("")) else {
        return Vec::new();
    };
    sources
        .calculator
        .ranges_starting(start, sources.game)
        .into_iter()
        .map(|named| {
            let meaning = text::shortened(&named.text, MEANING_WIDTH);
            Completion::new(format!("${}", named.name), meaning)
        })
        .collect()
}

fn classes_and_filters(game: Game) -> Vec<Completion> {
    let words = ClassWord::listed(game).into_iter();
    let mut names: Vec<Completion> = words
        .map(|word| Completion::new(word.to_string(), word.meaning()))
        .collect();
    for street in game.streets_with_classes() {
        let meaning = format!("a filter, which reads its classes on {}", street.in_words());
        names.push(Completion::new(format!("{}(", street.name()), meaning));
    }
    names
}

fn macros() -> Vec<Completion> {
    RangeMacro::ALL
        .iter()
        .map(|known| Completion::new(format!("${}", known.name), known.meaning))
        .collect()
}

fn openppl_names(sources: &NameSources) -> Vec<Completion> {
    let symbols = symbol_names().map(|name| Completion::new(name, "OpenPPL"));
    let definitions = sources
        .definitions
        .iter()
        .map(|definition| Completion::new(&definition.name, "from the rule file"));
    symbols.chain(definitions).collect()
}
