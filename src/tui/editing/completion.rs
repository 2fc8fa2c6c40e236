//! The names that the word at the cursor could become.
//!
//! With `QQ+,$bt` typed in a range, the word is `$bt` and `$BTN` is a candidate.

use tui_input::Input;

use crate::game::Game;
use crate::holding::ClassWord;
use crate::ppl::symbol_names;
use crate::questions::rules::DefinitionRow;
use crate::range::RangeMacro;
use crate::request::Calculator;
use crate::request::RequestOption;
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
}

/// The word that ends at the cursor, where it could be the start of a name.
pub fn word_at_cursor(entry: Entry, input: &Input) -> String {
    let length = input.cursor().min(LONGEST_WORD);
    let start = input.cursor() - length;
    let before: String = input.value().chars().skip(start).take(length).collect();

    if let Some(class) = class_word_ending(&before).filter(|_| entry.is_range() || entry.is_query())
    {
        return class.to_owned();
    }

    // Any character may be part of a file's name.
    let is_in_word = |c: char| {
        entry.option() == Some(RequestOption::File)
            || (entry.option() == Some(RequestOption::Files) && !matches!(c, ',' | ' '))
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

/// Whether the word is too short to offer names for. In a line of play, `BB` is a seat.
pub fn looks_like_cards(entry: Entry, word: &str) -> bool {
    entry.option() != Some(RequestOption::Line)
        && (1..=LONGEST_CARDS).contains(&word.len())
        && !word.contains(['$', '#'])
}

/// The names that start with the word. There are none if the word is a whole name already.
pub fn starting_with(word: &str, mut names: Vec<Completion>) -> Vec<Completion> {
    let word = word.to_ascii_lowercase();
    names.retain(|found| found.name.to_ascii_lowercase().starts_with(&word));
    if names.iter().any(|found| found.name.len() == word.len()) {
        return Vec::new();
    }
    names
}

/// The names that can stand in one of the spot's entries.
pub fn names_in_spot(entry: Entry, word: &str, sources: &NameSources) -> Vec<Completion> {
    match entry {
        _ if entry.is_range() => {
            let mut names = named_ranges(word, sources);
            names.extend(classes_and_filters(sources.game));
            names.extend(macros());
            names.push(Completion::new("random", "any hand"));
            names.push(Completion::new("hand$", "OpenPPL"));
            names.extend(openppl_names(sources));
            names
        }
        Entry::BOARD => {
            let mut names = macros();
            names.push(Completion::new("board$", "OpenPPL"));
            names.extend(openppl_names(sources));
            names
        }
        _ => Vec::new(),
    }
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
