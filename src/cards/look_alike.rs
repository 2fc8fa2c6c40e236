//! Characters that look like those of a card, and are not.
//!
//! A Russian keyboard has `с` on the very key of `c`, and no font tells the two apart. An error that
//! only repeated the character would seem to refuse a perfectly good club.

/// Characters of one kind, and the ASCII ones that they are taken for, in the same order.
struct LookAlikes {
    kind: &'static str,
    written: &'static str,
    ascii: &'static str,
}

const LOOK_ALIKES: [LookAlikes; 3] = [
    LookAlikes {
        kind: "a Cyrillic letter",
        written: "АаВСсԀԁЕеНһЈјКкМОоРрԚԛЅѕТтХхУуЗз",
        ascii: "AaBCcDdEeHhJjKkMOoPpQqSsTtXxYy33",
    },
    LookAlikes {
        kind: "a Greek letter",
        written: "ΑΒΕΗΚκΜΝΟοΡΤτΧχΥΖ",
        ascii: "ABEHKkMNOoPTtXxYZ",
    },
    LookAlikes {
        kind: "a symbol",
        written: "\u{212a}×∗",
        ascii: "Kx*",
    },
];

/// East Asian keyboards type a wide copy of ASCII, which lies this far above it.
const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;

/// The message for a character that is easily taken for an ASCII one.
pub fn look_alike_message(written: char) -> Option<String> {
    let message = |kind: &str, ascii: char| {
        let code = u32::from(written);
        format!("`{written}` is {kind} (U+{code:04X}) that only looks like `{ascii}`; type it anew")
    };

    if ('！'..='～').contains(&written) {
        let ascii = char::from_u32(u32::from(written) - FULL_WIDTH_OFFSET)?;
        return Some(message("a full-width character", ascii));
    }
    LOOK_ALIKES.iter().find_map(|group| {
        let mut pairs = group.written.chars().zip(group.ascii.chars());
        let (_, ascii) = pairs.find(|&(known, _)| known == written)?;
        Some(message(group.kind, ascii))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_look_alike_has_its_ascii_character() {
        for group in LOOK_ALIKES {
            assert_eq!(group.written.chars().count(), group.ascii.len());
            assert!(!group.written.chars().any(|c| c.is_ascii()));
        }
    }
}
