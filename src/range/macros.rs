//! ProPokerTools' macros.

/// Each macro's name, text and meaning. Longer names come first, so that `$nt` is not `$N` and `T`.
pub const MACROS: [(&str, &str, &str); 19] = [
    ("ds", ":xxyy", "double-suited"),
    ("ss", ":xxyz", "single-suited"),
    ("np", "!RR", "no pair"),
    ("op", ":RRON", "one pair"),
    ("tp", ":RROO", "two pair"),
    ("nt", "!RRR", "no trips"),
    ("0g", "AKQJ-", "rundown, no gap"),
    ("1g", "(AKQT-,AKJT-,AQJT-)", "rundown, one gap"),
    ("2g", "(AKQ9-,AKT9-,AJT9-)", "rundown, two gaps"),
    ("s", ":xx", "suited"),
    ("o", ":xy", "offsuit"),
    ("B", "[A-J]", "big card"),
    ("M", "[T-7]", "middle card"),
    ("Z", "[6-2]", "small card"),
    ("L", "[A,2,3,4,5,6,7,8]", "low card"),
    ("N", "[K-9]", "no low card"),
    ("F", "[K-J]", "face card"),
    ("R", "[A-T]", "broadway card"),
    ("W", "[A,2,3,4,5]", "wheel card"),
];

pub fn is_macro_name(name: &str) -> bool {
    MACROS
        .iter()
        .any(|(known, ..)| known.eq_ignore_ascii_case(name))
}
