//! The bytes that a terminal sends for one key, in the dialects of xterm, rxvt and Linux's console.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

pub const ESC: u8 = 0x1b;
pub const PASTE_START: &[u8] = b"\x1b[200~";
const BACKSPACE: u8 = 0x08;
const DELETE: u8 = 0x7f;

/// Ctrl clears this bit of a key's byte, so Ctrl-A is 1 and Ctrl-] is 29.
const CONTROL_BIT: u8 = 0x40;

const LONGEST_CHARACTER: usize = 4;

/// No key has this many bytes of parameters.
const LONGEST_PARAMETERS: usize = 32;

/// The bits of a sequence's second parameter, once 1 is taken from it.
const MODIFIER_BITS: [(u32, KeyModifiers); 3] = [
    (1, KeyModifiers::SHIFT),
    (2, KeyModifiers::ALT),
    (4, KeyModifiers::CONTROL),
];

/// The numbers of F1 to F12 in sequences such as `ESC [ 1 5 ~`.
const FUNCTION_KEY_NUMBERS: [u32; 12] = [11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24];

pub struct Sequence {
    pub length: usize,
    /// It is `None` for a sequence that is no key, such as a colour in pasted text.
    pub key: Option<KeyEvent>,
}

impl Sequence {
    fn of(length: usize, code: Option<KeyCode>, modifiers: KeyModifiers) -> Self {
        let key = code.map(|code| KeyEvent::new(code, modifiers));
        Self { length, key }
    }

    fn plain(length: usize, code: KeyCode) -> Self {
        Self::of(length, Some(code), KeyModifiers::NONE)
    }
}

/// The sequence that the bytes start with, or `None` if they stop before its end.
pub fn first_in(bytes: &[u8]) -> Option<Sequence> {
    match *bytes {
        [] | [ESC] | [ESC, ESC] | [ESC, b'[', b'['] => None,
        [ESC, b'[', b'[', letter @ b'A'..=b'E', ..] => {
            Some(Sequence::plain(4, KeyCode::F(letter - b'A' + 1)))
        }
        [ESC, b'[' | b'O', ..] => control_sequence(bytes),
        // PuTTY and rxvt send Alt as an Esc before the key's own sequence.
        [ESC, ESC, b'[' | b'O', ..] => {
            let sequence = first_in(&bytes[1..])?;
            Some(match sequence.key {
                Some(key) => Sequence::of(
                    1 + sequence.length,
                    Some(key.code),
                    key.modifiers | KeyModifiers::ALT,
                ),
                None if bytes[1..].starts_with(PASTE_START) => Sequence::plain(1, KeyCode::Esc),
                None => Sequence::of(1 + sequence.length, None, KeyModifiers::NONE),
            })
        }
        // Linux's console has no other way to send Shift-Tab.
        [ESC, b'\t', ..] => Some(Sequence::plain(2, KeyCode::BackTab)),
        [ESC, BACKSPACE, ..] => Some(Sequence::of(2, Some(KeyCode::Backspace), KeyModifiers::ALT)),
        [ESC, ESC, ..] => Some(Sequence::plain(1, KeyCode::Esc)),
        [ESC, ..] => with_alt(&bytes[1..]),
        [byte, ..] if byte.is_ascii_control() => Some(control_key(byte)),
        _ => character(bytes),
    }
}

fn with_alt(after_esc: &[u8]) -> Option<Sequence> {
    let sequence = first_in(after_esc)?;
    let key = sequence.key?;
    // No command takes both Ctrl and Alt, so these were two keys that arrived together.
    if key.modifiers.contains(KeyModifiers::CONTROL) {
        return Some(Sequence::plain(1, KeyCode::Esc));
    }
    let length = 1 + sequence.length;
    Some(Sequence::of(length, Some(key.code), KeyModifiers::ALT))
}

fn control_key(byte: u8) -> Sequence {
    let character = match byte {
        b'\r' => return Sequence::plain(1, KeyCode::Enter),
        b'\t' => return Sequence::plain(1, KeyCode::Tab),
        DELETE => return Sequence::plain(1, KeyCode::Backspace),
        0 => ' ',
        _ => char::from(byte | CONTROL_BIT).to_ascii_lowercase(),
    };
    Sequence::of(1, Some(KeyCode::Char(character)), KeyModifiers::CONTROL)
}

/// Bytes that are not UTF-8 become a replacement character, so that the damage can be seen.
fn character(bytes: &[u8]) -> Option<Sequence> {
    let start = &bytes[..bytes.len().min(LONGEST_CHARACTER)];
    if let Some(first) = start.utf8_chunks().next()?.valid().chars().next() {
        return Some(Sequence::plain(first.len_utf8(), KeyCode::Char(first)));
    }
    let length = str::from_utf8(start).err()?.error_len()?;
    let replacement = KeyCode::Char(char::REPLACEMENT_CHARACTER);
    Some(Sequence::plain(length, replacement))
}

/// `ESC [` or `ESC O`, numbers with `;` between them, and a last byte. Ctrl-Left is `ESC [ 1 ; 5 D` in
/// xterm, `ESC O d` in rxvt, and `ESC O 5 D` in an old Konsole.
fn control_sequence(bytes: &[u8]) -> Option<Sequence> {
    let (introducer, body) = (bytes[1], &bytes[2..]);
    let is_parameter = |byte: &&u8| (b'0'..=b'?').contains(*byte);
    let parameter_bytes = body
        .iter()
        .take(LONGEST_PARAMETERS)
        .take_while(is_parameter)
        .count();
    let last = *body.get(parameter_bytes)?;
    if !(b'@'..=b'~').contains(&last) && last != b'$' {
        // The sequence was cut short, and this byte is a key of its own.
        return Some(Sequence::of(2 + parameter_bytes, None, KeyModifiers::NONE));
    }

    let parameters = String::from_utf8_lossy(&body[..parameter_bytes]);
    let numbers: Vec<u32> = parameters
        .split(';')
        .filter_map(|number| number.parse().ok())
        .collect();
    let (shift, control) = (KeyModifiers::SHIFT, KeyModifiers::CONTROL);
    let (code, modifiers) = match (introducer, &numbers[..], last) {
        (b'[', &[27, held, key], b'~') | (b'[', &[key, held], b'u') => {
            (key_of_code_point(key), modifiers_of(held))
        }
        (b'[', &[key], b'u') => (key_of_code_point(key), KeyModifiers::NONE),
        (b'[', &[key], b'~') => (numbered_key(key), KeyModifiers::NONE),
        (b'[', &[key, held], b'~') => (numbered_key(key), modifiers_of(held)),
        // rxvt says what is held by the last byte.
        (b'[', &[key], b'$') => (numbered_key(key), shift),
        (b'[', &[key], b'^') => (numbered_key(key), control),
        (b'[', &[key], b'@') => (numbered_key(key), shift | control),
        (b'[', [], b'a'..=b'd') => (lettered_key(last.to_ascii_uppercase()), shift),
        (b'O', [], b'a'..=b'd') => (lettered_key(last.to_ascii_uppercase()), control),
        // The keypad's `*+,-./`, its digits and its Enter, in its application mode.
        (b'O', [], b'j'..=b'y' | b'M') => (
            key_of_code_point(u32::from(last - CONTROL_BIT)),
            KeyModifiers::NONE,
        ),
        (_, [], letter) => (lettered_key(letter), KeyModifiers::NONE),
        (_, &[.., held], letter) => (lettered_key(letter), modifiers_of(held)),
    };
    let is_shift_tab = code == Some(KeyCode::Tab) && modifiers == shift;
    Some(Sequence::of(
        3 + parameter_bytes,
        if is_shift_tab {
            Some(KeyCode::BackTab)
        } else {
            code
        },
        modifiers,
    ))
}

fn modifiers_of(parameter: u32) -> KeyModifiers {
    let bits = parameter.saturating_sub(1);
    let held = MODIFIER_BITS.iter().filter(|(bit, _)| bits & bit != 0);
    held.map(|&(_, modifier)| modifier).collect()
}

fn lettered_key(letter: u8) -> Option<KeyCode> {
    match letter {
        b'A' => Some(KeyCode::Up),
        b'B' => Some(KeyCode::Down),
        b'C' => Some(KeyCode::Right),
        b'D' => Some(KeyCode::Left),
        b'F' => Some(KeyCode::End),
        b'H' => Some(KeyCode::Home),
        b'P'..=b'S' => Some(KeyCode::F(letter - b'P' + 1)),
        b'Z' => Some(KeyCode::BackTab),
        _ => None,
    }
}

fn numbered_key(number: u32) -> Option<KeyCode> {
    match number {
        1 | 7 => Some(KeyCode::Home),
        3 => Some(KeyCode::Delete),
        4 | 8 => Some(KeyCode::End),
        5 => Some(KeyCode::PageUp),
        6 => Some(KeyCode::PageDown),
        _ => {
            let mut numbers = FUNCTION_KEY_NUMBERS.iter();
            let index = numbers.position(|&known| known == number)?;
            Some(KeyCode::F(index as u8 + 1))
        }
    }
}

/// Some terminals are set to send a key that has no byte of its own by its code point.
fn key_of_code_point(number: u32) -> Option<KeyCode> {
    match u8::try_from(number) {
        Ok(ESC) => Some(KeyCode::Esc),
        Ok(byte) if byte.is_ascii_control() => Some(control_key(byte).key?.code),
        _ => char::from_u32(number).map(KeyCode::Char),
    }
}
