//! Finding a card symbol by its name.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::board::BOARD_SYMBOLS;
use super::hand::HAND_SYMBOLS;
use super::symbol::CardSymbol;

/// Range text asks about each of its words, and nearly all are shorter than this.
const SHORTEST_NAME: usize = "HaveSet".len();

fn all_symbols() -> impl Iterator<Item = &'static CardSymbol> {
    BOARD_SYMBOLS.iter().chain(HAND_SYMBOLS)
}

pub fn symbol_names() -> impl Iterator<Item = &'static str> {
    all_symbols().map(|symbol| symbol.name)
}

/// The symbol with this name, in any case.
pub fn find_symbol(name: &str) -> Option<&'static CardSymbol> {
    static BY_LOWER_NAME: LazyLock<FxHashMap<String, &CardSymbol>> = LazyLock::new(|| {
        all_symbols()
            .map(|symbol| (symbol.name.to_ascii_lowercase(), symbol))
            .collect()
    });

    if name.len() < SHORTEST_NAME {
        return None;
    }
    BY_LOWER_NAME.get(&name.to_ascii_lowercase()).copied()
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
