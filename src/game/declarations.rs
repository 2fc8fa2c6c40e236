//! What each game is called, and its rules.

use super::rules::{Dealing, Deck, GameRules, HighOrder, Making, Notation, PotRule, Ranking};

/// All that the rest of the program knows about a game.
pub(super) struct Declaration {
    /// On the command line and in JSON.
    pub name: &'static str,
    /// In sentences and on the screen.
    pub title: &'static str,
    /// Other names that players type, in lower case and with only their letters and digits.
    pub aliases: &'static [&'static str],
    pub notation: Notation,
    pub rules: GameRules,
}

pub(super) const HOLDEM: Declaration = Declaration {
    name: "holdem",
    title: "hold'em",
    aliases: &["nlhe", "nlh", "lhe", "he", "texas", "texasholdem"],
    notation: Notation::Grid,
    rules: GameRules {
        deck: Deck::Standard,
        dealing: Dealing::Board { hole_cards: 2 },
        making: Making::AnyFive,
        ranking: Ranking::High(HighOrder::Standard),
        pot: PotRule::Whole,
    },
};

pub(super) const OMAHA: Declaration = Declaration {
    name: "omaha",
    title: "Omaha",
    aliases: &["plo", "plo4", "omaha4", "omahahi", "oh"],
    notation: Notation::Patterns,
    rules: GameRules {
        deck: Deck::Standard,
        dealing: Dealing::Board { hole_cards: 4 },
        making: Making::TwoFromHole,
        ranking: Ranking::High(HighOrder::Standard),
        pot: PotRule::Whole,
    },
};

pub(super) const OMAHA5: Declaration = Declaration {
    name: "omaha5",
    title: "5-card Omaha",
    aliases: &["plo5", "oh5", "omahahi5", "5cardomaha", "courchevel"],
    notation: Notation::Patterns,
    rules: GameRules {
        deck: Deck::Standard,
        dealing: Dealing::Board { hole_cards: 5 },
        making: Making::TwoFromHole,
        ranking: Ranking::High(HighOrder::Standard),
        pot: PotRule::Whole,
    },
};

pub(super) const OMAHA6: Declaration = Declaration {
    name: "omaha6",
    title: "6-card Omaha",
    aliases: &["plo6", "omahahi6", "6cardomaha"],
    notation: Notation::Patterns,
    rules: GameRules {
        deck: Deck::Standard,
        dealing: Dealing::Board { hole_cards: 6 },
        making: Making::TwoFromHole,
        ranking: Ranking::High(HighOrder::Standard),
        pot: PotRule::Whole,
    },
};

pub(super) const OMAHA8: Declaration = Declaration {
    name: "omaha8",
    title: "Omaha-8",
    aliases: &["plo8", "o8", "omahahilo"],
    notation: Notation::Patterns,
    rules: GameRules {
        deck: Deck::Standard,
        dealing: Dealing::Board { hole_cards: 4 },
        making: Making::TwoFromHole,
        ranking: Ranking::High(HighOrder::Standard),
        pot: PotRule::SplitWithLow,
    },
};

pub(super) const OMAHA58: Declaration = Declaration {
    name: "omaha58",
    title: "5-card Omaha-8",
    aliases: &[
        "bigo",
        "plo58",
        "omaha85",
        "o85",
        "5cardomaha8",
        "courchevel8",
        "courchevelhilo",
    ],
    notation: Notation::Patterns,
    rules: GameRules {
        deck: Deck::Standard,
        dealing: Dealing::Board { hole_cards: 5 },
        making: Making::TwoFromHole,
        ranking: Ranking::High(HighOrder::Standard),
        pot: PotRule::SplitWithLow,
    },
};

pub(super) const STUD: Declaration = Declaration {
    name: "stud",
    title: "stud",
    aliases: &["7stud", "studhi", "7cardstud"],
    notation: Notation::Patterns,
    rules: GameRules {
        deck: Deck::Standard,
        dealing: Dealing::Stud,
        making: Making::AnyFive,
        ranking: Ranking::High(HighOrder::Standard),
        pot: PotRule::Whole,
    },
};

pub(super) const STUD8: Declaration = Declaration {
    name: "stud8",
    title: "stud-8",
    aliases: &["studhilo", "7stud8"],
    notation: Notation::Patterns,
    rules: GameRules {
        deck: Deck::Standard,
        dealing: Dealing::Stud,
        making: Making::AnyFive,
        ranking: Ranking::High(HighOrder::Standard),
        pot: PotRule::SplitWithLow,
    },
};

pub(super) const RAZZ: Declaration = Declaration {
    name: "razz",
    title: "razz",
    aliases: &["studlow"],
    notation: Notation::Patterns,
    rules: GameRules {
        deck: Deck::Standard,
        dealing: Dealing::Stud,
        making: Making::AnyFive,
        ranking: Ranking::AceToFive,
        pot: PotRule::Whole,
    },
};

pub(super) const HOLDEM3: Declaration = Declaration {
    name: "holdem3",
    title: "3-card hold'em",
    aliases: &["3cardholdem"],
    notation: Notation::Patterns,
    rules: GameRules {
        deck: Deck::Standard,
        dealing: Dealing::Board { hole_cards: 3 },
        making: Making::ThreeFromHole,
        ranking: Ranking::High(HighOrder::Standard),
        pot: PotRule::Whole,
    },
};

pub(super) const SHORT_DECK: Declaration = Declaration {
    name: "shortdeck",
    title: "short deck",
    aliases: &["sixplus", "6plus", "shortdeckholdem", "triton"],
    notation: Notation::Grid,
    rules: GameRules {
        deck: Deck::Short,
        dealing: Dealing::Board { hole_cards: 2 },
        making: Making::AnyFive,
        ranking: Ranking::High(HighOrder::ShortDeck),
        pot: PotRule::Whole,
    },
};

pub(super) const SHORT_DECK_TRIPS: Declaration = Declaration {
    name: "shortdeck-trips",
    title: "short deck (trips)",
    aliases: &[],
    notation: Notation::Grid,
    rules: GameRules {
        deck: Deck::Short,
        dealing: Dealing::Board { hole_cards: 2 },
        making: Making::AnyFive,
        ranking: Ranking::High(HighOrder::ShortDeckTrips),
        pot: PotRule::Whole,
    },
};

pub(super) const OMAHA68: Declaration = Declaration {
    name: "omaha68",
    title: "6-card Omaha-8",
    aliases: &["plo68", "omaha86", "6cardomaha8"],
    notation: Notation::Patterns,
    rules: GameRules {
        deck: Deck::Standard,
        dealing: Dealing::Board { hole_cards: 6 },
        making: Making::TwoFromHole,
        ranking: Ranking::High(HighOrder::Standard),
        pot: PotRule::SplitWithLow,
    },
};
