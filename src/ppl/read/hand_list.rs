//! Reading the body of a hand list.

use crate::cards::Rank;
use crate::error::Error;
use crate::ppl::program::ListedCells;
use crate::ppl::token::RuleToken;

pub struct ListBody<'a> {
    pub cells: ListedCells,
    /// The first hand such as `AK`, which does not say whether it is suited.
    pub first_unmarked: Option<&'a str>,
}

/// One hand of a list.
struct WrittenHand {
    high: Rank,
    low: Rank,
    suits: ListedSuits,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum ListedSuits {
    Pair,
    Suited,
    Offsuit,
    Unmarked,
}

/// Reads hands that blanks or commas part. Each that is no hand adds an error.
pub fn read_list<'a>(tokens: &[RuleToken<'a>], errors: &mut Vec<Error>) -> ListBody<'a> {
    let mut cells = ListedCells::default();
    let mut first_unmarked = None;

    for token in tokens.iter().filter(|token| !token.is(",")) {
        let Some(WrittenHand { high, low, suits }) = read_entry(token.text) else {
            errors.push(Error::at(
                token.span(),
                "a hand list holds hands such as AA, AKs and AKo, with no + or -",
            ));
            continue;
        };
        match suits {
            ListedSuits::Suited => cells.insert_suited(high, low),
            ListedSuits::Pair | ListedSuits::Offsuit => cells.insert_offsuit(high, low),
            ListedSuits::Unmarked => {
                cells.insert_suited(high, low);
                cells.insert_offsuit(high, low);
                first_unmarked.get_or_insert(token.text);
            }
        }
    }
    ListBody {
        cells,
        first_unmarked,
    }
}

fn read_entry(word: &str) -> Option<WrittenHand> {
    let mut letters = word.chars();
    let first = Rank::from_letter(letters.next()?)?;
    let second = Rank::from_letter(letters.next()?)?;

    let suits = match letters.as_str() {
        "" if first == second => ListedSuits::Pair,
        _ if first == second => return None,
        "" => ListedSuits::Unmarked,
        "s" | "S" => ListedSuits::Suited,
        "o" | "O" => ListedSuits::Offsuit,
        _ => return None,
    };
    Some(WrittenHand {
        high: first.max(second),
        low: first.min(second),
        suits,
    })
}

/// What follows the sign in `$AK`, `$AKs` or `$AXo`. Here `s` is suited, and `X` is any rank.
pub fn read_dollar_hand(word: &str) -> Option<ListedCells> {
    let ranks_of = |letter: char| match letter {
        'x' | 'X' => Some(Rank::all().collect()),
        _ => Rank::from_letter(letter).map(|rank| vec![rank]),
    };
    let mut letters = word.chars();
    let firsts = ranks_of(letters.next()?)?;
    let seconds = ranks_of(letters.next()?)?;
    let (suited, offsuit) = match letters.as_str() {
        "" => (true, true),
        "s" | "S" => (true, false),
        "o" | "O" => (false, true),
        _ => return None,
    };

    let mut cells = ListedCells::default();
    for &first in &firsts {
        for &second in &seconds {
            if suited {
                cells.insert_suited(first.max(second), first.min(second));
            }
            if offsuit {
                cells.insert_offsuit(first.max(second), first.min(second));
            }
        }
    }
    Some(cells)
}
