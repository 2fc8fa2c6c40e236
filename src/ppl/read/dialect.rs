//! The two dialects, and the old one's spelling of names.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PplDialect {
    /// With headers such as `##f$preflop##`, or with none.
    Modern,
    /// With a line `custom`, and then each street's name on a line of its own.
    Old,
}

/// The old dialect's spelling of a name in the modern one.
pub fn modern_name(name: &str) -> String {
    let lower = name.to_ascii_lowercase();

    // `NEW LIST 007` is asked for as `IsList7`.
    if let Some(digits) = lower.strip_prefix("islist")
        && let Ok(number) = digits.parse::<u32>()
    {
        return format!("islist{number}");
    }

    match lower.as_str() {
        // In the modern dialect these mean something else when they are all in lower case.
        "call" | "bet" | "random" => name[..1].to_ascii_uppercase() + &name[1..],
        "calledonflop" | "calledonturn" => format!("Bot{name}"),
        "fourof1suitonturn" | "fourof1suiteonturn" => "FourOfOneSuitOnTurn".to_owned(),
        "maxcurrentopponentstacksize" => "MaxOpponentsLeftStackSize".to_owned(),
        _ => with_ordinal_spelled_out(name, &lower),
    }
}

/// `Have2ndTopPair` as `HaveSecondTopPair`.
fn with_ordinal_spelled_out(name: &str, lower: &str) -> String {
    const ORDINALS: [(&str, &str); 4] = [
        ("2nd", "Second"),
        ("3rd", "Third"),
        ("4th", "Fourth"),
        ("5th", "Fifth"),
    ];
    for (short, long) in ORDINALS {
        if let Some(at) = lower.find(short) {
            let before = &name[..at];
            let after = &name[at + short.len()..];
            return format!("{before}{long}{after}");
        }
    }
    name.to_owned()
}
