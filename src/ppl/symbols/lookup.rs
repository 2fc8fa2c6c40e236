//! Finding a card symbol by its name.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::board::BOARD_SYMBOLS;
use super::built_in::built_in_symbols;
use super::hand::HAND_SYMBOLS;
use super::symbol::CardSymbol;

/// Range text asks about each of its words, and nearly all are shorter than this.
const SHORTEST_LIBRARY_NAME: usize = "HaveSet".len();

/// Parts of a name in lower case which show that it depends on the cards.
const ABOUT_CARDS: [&str; 16] = [
    "have", "had", "$", "onboard", "possible", "card", "kicker", "flush", "straight", "pair",
    "suit", "rankhi", "ranklo", "rankbits", "outs", "pokerval",
];

type ByLowerName = FxHashMap<String, &'static CardSymbol>;

fn by_lower_name(symbols: impl Iterator<Item = &'static CardSymbol>) -> ByLowerName {
    symbols
        .map(|symbol| (symbol.name.to_ascii_lowercase(), symbol))
        .collect()
}

fn library_symbols() -> impl Iterator<Item = &'static CardSymbol> {
    BOARD_SYMBOLS.iter().chain(HAND_SYMBOLS)
}

/// The names of the library's symbols, which are those that can start an expression in a range.
pub fn symbol_names() -> impl Iterator<Item = &'static str> {
    library_symbols().map(|symbol| symbol.name)
}

/// The library's symbol with this name, in any case.
pub fn find_library_symbol(name: &str) -> Option<&'static CardSymbol> {
    static LIBRARY: LazyLock<ByLowerName> = LazyLock::new(|| by_lower_name(library_symbols()));

    if name.len() < SHORTEST_LIBRARY_NAME {
        return None;
    }
    LIBRARY
        .get(&name.to_ascii_lowercase().replace("forth", "fourth"))
        .copied()
}

/// The same, or one of OpenHoldem's own. Many of those, such as `trank`, are also Omaha patterns.
pub fn find_symbol(name: &str) -> Option<&'static CardSymbol> {
    static BUILT_IN: LazyLock<ByLowerName> =
        LazyLock::new(|| by_lower_name(built_in_symbols().leak().iter()));

    find_library_symbol(name).or_else(|| BUILT_IN.get(&name.to_ascii_lowercase()).copied())
}

/// Whether an unknown name seems to depend on the cards, so that no one value could stand for it.
pub fn seems_about_cards(name: &str) -> bool {
    let lower = name.to_ascii_lowercase();
    let is_set_by_user = ["pt_", "f$", "dll$", "icm", "mtt_"]
        .iter()
        .any(|start| lower.starts_with(start));
    let names_cards = ABOUT_CARDS.iter().any(|part| lower.contains(part));
    !is_set_by_user && (names_cards || list_number(name).is_some())
}

/// The number in `IsList280` or `list280`.
pub fn list_number(name: &str) -> Option<u32> {
    let lower = name.to_ascii_lowercase();
    lower
        .trim_start_matches("is")
        .strip_prefix("list")?
        .parse()
        .ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_symbol_is_found_in_any_case() {
        for name in symbol_names() {
            let found = find_symbol(&name.to_ascii_uppercase());
            assert_eq!(found.map(|symbol| symbol.name), Some(name));
        }
    }
}
