//! Amounts of money as the sites print them: `$1,234.50`, `1 192,65€`, `$ 3.243` and `Rs. 50`.
//!
//! A point or a comma before exactly three digits groups thousands, unless it follows a lone zero or
//! a mark of the other kind. Before any other number of digits it starts the decimals.

use crate::betting::Chips;

/// No table has an amount with more digits, and more could overflow a sum.
const MAX_DIGITS: usize = 18;

/// What groups thousands, beside a point and a comma.
const SPACERS: [char; 3] = [' ', '\u{202f}', '\''];

/// The dollars of other countries come before the plain one.
const SYMBOLS: [(&str, &str); 11] = [
    ("R$", "BRL"),
    ("C$", "CAD"),
    ("A$", "AUD"),
    ("HK$", "HKD"),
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

    let units: f64 = number.parse().ok().filter(|_| number.len() <= MAX_DIGITS)?;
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

/// Whether the first amount has a sign of some currency, known or not: `(zł100)` or `(100 kr)`.
pub fn has_sign(text: &str) -> bool {
    let before = text
        .split(|c: char| c.is_ascii_digit())
        .next()
        .unwrap_or_default();
    let after = first_amount(text).map_or("", |(_, after)| after.trim_start());
    let word = after
        .split([' ', ')', ']', ',', '.'])
        .next()
        .unwrap_or_default();
    !before.trim_matches([' ', '(', '[']).is_empty() || !["", "in", "chips"].contains(&word)
}

/// The `EUR` of `(€1/€2 EUR)`.
pub fn currency_code_in(text: &str) -> Option<&str> {
    let (_, code) = text
        .split_once(')')?
        .0
        .split_once('/')?
        .1
        .rsplit_once(' ')?;
    (code.len() == 3 && code.bytes().all(|letter| letter.is_ascii_uppercase())).then_some(code)
}

/// Whether the text has a number that could be chips, unlike `3rd`, `#2`, `[9s 9c]` and `15 seconds`.
pub fn has_amount(text: &str) -> bool {
    let mut rest = text;
    while let Some((_, after)) = first_amount(rest) {
        let before = rest
            .split(|c: char| c.is_ascii_digit())
            .next()
            .unwrap_or_default();
        let is_in_word = before.ends_with(|c: char| c.is_ascii_alphabetic() || c == '#')
            || after.starts_with(|c: char| c.is_ascii_alphabetic());
        let is_time = [" sec", " min"].iter().any(|unit| after.starts_with(unit));
        if !is_in_word && !is_time {
            return true;
        }
        rest = after;
    }
    false
}

fn take_digits<'a>(text: &mut &'a str) -> &'a str {
    let length = text.bytes().take_while(u8::is_ascii_digit).count();
    let (digits, rest) = text.split_at(length);
    *text = rest;
    digits
}
