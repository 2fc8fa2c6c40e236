//! Amounts of money as the sites print them: `$1,234.50`, `1 192,65€`, `$ 3.243` and `Rs. 50`.
//!
//! A point or a comma before exactly three digits groups thousands, unless it follows a lone zero or
//! a mark of the other kind. Before any other number of digits it starts the decimals.

use crate::betting::Chips;

/// No table has an amount with more digits, and more could overflow a sum.
const MOST_DIGITS: usize = 18;

/// What groups thousands, beside a point and a comma.
const SPACERS: [char; 3] = [' ', '\u{202f}', '\''];

const SYMBOLS: [(&str, &str); 7] = [
    ("$", "USD"),
    ("€", "EUR"),
    ("£", "GBP"),
    ("₹", "INR"),
    ("Rs", "INR"),
    ("¥", "CNY"),
    ("₮", "USDT"),
];

/// The first amount in the text, and the text after it.
pub fn first_amount(text: &str) -> Option<(Chips, &str)> {
    let mut rest = &text[text.find(|c: char| c.is_ascii_digit())?..];
    let mut number = take_digits(&mut rest).to_owned();
    let mut grouping_mark = None;

    while let Some(mark) = rest.chars().next() {
        let mut after = &rest[mark.len_utf8()..];
        let digits = take_digits(&mut after);
        let could_group = digits.len() == 3 && number != "0";
        let is_mark = matches!(mark, '.' | ',') && !digits.is_empty();

        if could_group
            && (SPACERS.contains(&mark)
                || (is_mark && grouping_mark.is_none_or(|known| known == mark)))
        {
            grouping_mark = Some(mark);
            number += digits;
            rest = after;
        } else {
            if is_mark {
                number.push('.');
                number += digits;
                rest = after;
            }
            break;
        }
    }

    let units: f64 = number
        .parse()
        .ok()
        .filter(|_| number.len() <= MOST_DIGITS)?;
    Some((Chips::from_units(units), rest))
}

pub fn amount_in(text: &str) -> Option<Chips> {
    first_amount(text).map(|(amount, _)| amount)
}

/// The first amount after this word.
pub fn amount_after(text: &str, word: &str) -> Option<Chips> {
    amount_in(text.split_once(word)?.1)
}

/// Whether the text starts with an amount, after at most a currency.
pub fn starts_with_amount(text: &str) -> bool {
    /// Characters in the longest currency that goes first, such as `Rs. `.
    const LONGEST_CURRENCY: usize = 4;

    let mut start = text.trim_start().chars().take(LONGEST_CURRENCY + 1);
    start.any(|c| c.is_ascii_digit())
}

/// The code of the currency whose symbol is in the text.
pub fn currency_of(text: &str) -> Option<&'static str> {
    let (_, code) = SYMBOLS.iter().find(|(symbol, _)| text.contains(symbol))?;
    Some(code)
}

fn take_digits<'a>(text: &mut &'a str) -> &'a str {
    let length = text.bytes().take_while(u8::is_ascii_digit).count();
    let (digits, rest) = text.split_at(length);
    *text = rest;
    digits
}
