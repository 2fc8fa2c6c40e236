//! The equity jobs, and for each a variant that no shortcut could be tuned to.

use crate::job::Job;
use crate::measure::Estimate;

pub const WIDE: &str = "22+,A2s+,KTs+,QTs+,JTs,ATo+,KJo+";
const TIGHT: &str = "QQ+,AKs,AKo";

const VARIED_WIDE: &str = "22+:0.8,K2s+,Q9s+:0.5,J9s+,T9s,KTo+:0.3,QTo+,JTo";
const VARIED_TIGHT: &str = "JJ-99:0.7,AQs,KQo:0.4";

/// As wide as `15%` and the like, with the weaker hands at a lower weight.
const VARIED_15: &str = "10%,15%@50";
const VARIED_25: &str = "15%,25%@70";
const VARIED_30: &str = "20%,30%@40";
const VARIED_40: &str = "25%,40%@30";

/// As many Omaha hands as `AA` has.
const VARIED_KINGS: &str = "KK!A,KKA@50";

const DEAD_CARD: &str = "4c";

#[derive(Clone, Copy)]
pub struct Spot {
    pub game: &'static str,
    pub ranges: &'static [&'static str],
    pub board: &'static str,
    pub dead: &'static str,
}

impl Spot {
    const fn new(game: &'static str, ranges: &'static [&'static str], board: &'static str) -> Self {
        Self {
            game,
            ranges,
            board,
            dead: "",
        }
    }

    /// A case's variant, which also has a dead card.
    const fn varied(
        game: &'static str,
        ranges: &'static [&'static str],
        board: &'static str,
    ) -> Self {
        Self {
            dead: DEAD_CARD,
            ..Self::new(game, ranges, board)
        }
    }

    /// Asks a question about the spot, and names no method.
    pub fn job(&self, command: &str) -> Job {
        let mut job = Job::new(&format!("{command} --game {}", self.game));
        job = job.with(&self.ranges.join(" "));
        if !self.board.is_empty() {
            job = job.with("--board").with(self.board);
        }
        if !self.dead.is_empty() {
            job = job.with("--dead").with(self.dead);
        }
        job
    }

    pub fn simulate(&self) -> Job {
        self.job("simulate")
    }

    /// A sampled run, to check an exact answer against.
    pub fn sample(&self) -> Job {
        self.simulate().with("--trials 10M")
    }

    /// The same seats with a random hand in each.
    pub fn all_random(&self) -> Self {
        static RANDOM: [&str; 10] = ["random"; 10];
        Self {
            ranges: &RANDOM[..self.ranges.len()],
            ..*self
        }
    }

    /// Each player's equity, when all have the same range.
    pub fn equal_share(&self) -> Estimate {
        Estimate::exact(1.0 / self.ranges.len() as f64)
    }

    pub fn heads_up(&self) -> [&'static str; 2] {
        self.ranges.try_into().expect("two players")
    }

    pub fn has_cards_to_come(&self) -> bool {
        const FULL_BOARD_LETTERS: usize = 10;
        self.board.len() < FULL_BOARD_LETTERS
    }
}

/// A spot and its variant, which has weights and a dead card.
#[derive(Clone, Copy)]
pub struct Case {
    pub name: &'static str,
    pub plain: Spot,
    pub varied: Spot,
}

pub const KNOWN_HANDS: Case = Case {
    name: "`AsAh` v `JdTc`",
    plain: Spot::new("holdem", &["AsAh", "JdTc"], ""),
    varied: Spot::varied("holdem", &["9s9h:0.5", "Kd6d"], ""),
};

pub const TIGHT_V_WIDE: Case = Case {
    name: "TIGHT v WIDE",
    plain: Spot::new("holdem", &[TIGHT, WIDE], ""),
    varied: Spot::varied("holdem", &[VARIED_TIGHT, VARIED_WIDE], ""),
};

pub const WIDE_V_RANDOM: Case = Case {
    name: "WIDE v `random`",
    plain: Spot::new("holdem", &[WIDE, "random"], ""),
    varied: Spot::varied("holdem", &[VARIED_WIDE, "random"], ""),
};

pub const THREE_WITH_RANDOM: Case = Case {
    name: "TIGHT v WIDE v `random` on `2c7d9h`",
    plain: Spot::new("holdem", &[TIGHT, WIDE, "random"], "2c7d9h"),
    varied: Spot::varied("holdem", &[VARIED_TIGHT, VARIED_WIDE, "random"], "Ts8s3d"),
};

pub const THREE_RANGES: Case = Case {
    name: "`15%` v `25%` v `40%` on `Ks9s7d`",
    plain: Spot::new("holdem", &["15%", "25%", "40%"], "Ks9s7d"),
    varied: Spot::varied("holdem", &[VARIED_15, VARIED_25, VARIED_40], "Qh8c3d"),
};

pub const OMAHA_HANDS: Case = Case {
    name: "Omaha `AsAhKsKh` v `JdTd9c8c`",
    plain: Spot::new("omaha", &["AsAhKsKh", "JdTd9c8c"], ""),
    varied: Spot::varied("omaha", &["QsQh7s6d@50", "AdKd5h2c"], ""),
};

pub const OMAHA8_HANDS: Case = Case {
    name: "Omaha-8 `AsAh2s3h` v `JdTd9c8c`",
    plain: Spot::new("omaha8", &["AsAh2s3h", "JdTd9c8c"], ""),
    varied: Spot::varied("omaha8", &["KsKh3s5d@50", "Ad6d7h2c"], ""),
};

pub const OMAHA_RIVER: Case = Case {
    name: "Omaha `15%` v `40%` on `Ks9s7d2c3h`",
    plain: Spot::new("omaha", &["15%", "40%"], "Ks9s7d2c3h"),
    varied: Spot::varied("omaha", &[VARIED_15, VARIED_40], "Qh8c3d5sJh"),
};

pub const OMAHA_TURN: Case = Case {
    name: "Omaha `15%` v `40%` on `Ks9s7d2c`",
    plain: Spot::new("omaha", &["15%", "40%"], "Ks9s7d2c"),
    varied: Spot::varied("omaha", &[VARIED_15, VARIED_40], "Qh8c3d5s"),
};

pub const OMAHA_FLOP: Case = Case {
    name: "Omaha `15%` v `40%` on `Ks9s7d`",
    plain: Spot::new("omaha", &["15%", "40%"], "Ks9s7d"),
    varied: Spot::varied("omaha", &[VARIED_15, VARIED_40], "Qh8c3d"),
};

pub const OMAHA_ACES_FLOP: Case = Case {
    name: "Omaha `AA` v `30%` on `Ks9s7d`",
    plain: Spot::new("omaha", &["AA", "30%"], "Ks9s7d"),
    varied: Spot::varied("omaha", &[VARIED_KINGS, VARIED_30], "Qh8c3d"),
};

pub const OMAHA8_FLOP: Case = Case {
    name: "Omaha-8 `A2` v `30%` on `Ks4s7d`",
    plain: Spot::new("omaha8", &["A2", "30%"], "Ks4s7d"),
    varied: Spot::varied("omaha8", &["A3!K,A3K@50", VARIED_30], "Qh6c2d"),
};

pub const OMAHA_ACES_PREFLOP: Case = Case {
    name: "Omaha `AA` v `30%` before the flop",
    plain: Spot::new("omaha", &["AA", "30%"], ""),
    varied: Spot::varied("omaha", &[VARIED_KINGS, VARIED_30], ""),
};

pub const STUD: Case = Case {
    name: "stud `AsAh7c` v `KdQdJd`",
    plain: Spot::new("stud", &["AsAh7c", "KdQdJd"], ""),
    varied: Spot::varied("stud", &["QsQh8d,9s9h8d@40", "AdTc6h"], ""),
};

pub const RAZZ: Case = Case {
    name: "razz `As2s3h` v `7d6c4h`",
    plain: Spot::new("razz", &["As2s3h", "7d6c4h"], ""),
    varied: Spot::varied("razz", &["2d5h6s,Ah8c6s@40", "3c7h4d"], ""),
};

pub const STUD8: Case = Case {
    name: "stud-8 `As2s3h` v `KdKc9h`",
    plain: Spot::new("stud8", &["As2s3h", "KdKc9h"], ""),
    varied: Spot::varied("stud8", &["2d5h6s,Ah3c6s@40", "QsQh8d"], ""),
};

pub const SIX_WIDE: Case = Case {
    name: "six WIDE",
    plain: Spot::new("holdem", &[WIDE; 6], ""),
    varied: Spot::varied("holdem", &[VARIED_WIDE; 6], ""),
};

pub const TEN_HOLDEM: Case = Case {
    name: "ten `30%`",
    plain: Spot::new("holdem", &["30%"; 10], ""),
    varied: Spot::varied("holdem", &[VARIED_30; 10], ""),
};

pub const SIX_OMAHA: Case = Case {
    name: "six Omaha `15%`",
    plain: Spot::new("omaha", &["15%"; 6], ""),
    varied: Spot::varied("omaha", &[VARIED_15; 6], ""),
};

pub const HAND_V_RANDOM: Spot = Spot::new("holdem", &["AsKd", "random"], "");
pub const HAND_V_THREE: Spot =
    Spot::new("holdem", &["TsTh", "random", "random", "random"], "2c4d7h");
pub const RANGE_V_FIVE: Spot = Spot::new(
    "holdem",
    &["77+,ATs+,KQs,AJo+", WIDE, WIDE, WIDE, WIDE, WIDE],
    "",
);
pub const OMAHA_V_RANDOM: Spot = Spot::new("omaha", &["AsAhKsQd", "random"], "");
pub const WIDE_ON_FLOP: Spot = Spot::new("holdem", &[WIDE, "random"], "Ks9s7d");

/// Ranges that flopwise and xiapl spell alike.
pub const OMAHA_PAIRS_FLOP: Case = Case {
    name: "Omaha `AA**` v `KK**` on `Js9s4d`",
    plain: Spot::new("omaha", &["AA**", "KK**"], "Js9s4d"),
    varied: Spot::varied("omaha", &[VARIED_KINGS, "QQ"], "Jh8c3d"),
};

/// The exact jobs that a peer can do too.
pub const EXACT_WITH_PEER: [Case; 6] = [
    KNOWN_HANDS,
    TIGHT_V_WIDE,
    WIDE_V_RANDOM,
    THREE_WITH_RANDOM,
    OMAHA_HANDS,
    OMAHA8_HANDS,
];

pub const OMAHA_RANGES: [Case; 5] = [
    OMAHA_RIVER,
    OMAHA_TURN,
    OMAHA_FLOP,
    OMAHA_ACES_FLOP,
    OMAHA8_FLOP,
];

pub const STUD_GAMES: [Case; 3] = [STUD, RAZZ, STUD8];

/// Many players with one range, whose hands often clash.
pub const CROWDED: [Case; 3] = [SIX_WIDE, TEN_HOLDEM, SIX_OMAHA];

/// So many different cards, each as its two letters.
pub fn random_cards(count: usize, random: &mut fastrand::Rng) -> Vec<String> {
    let of_rank = |rank| "shdc".chars().map(move |suit| format!("{rank}{suit}"));
    let mut deck: Vec<String> = "23456789TJQKA".chars().flat_map(of_rank).collect();
    random.shuffle(&mut deck);
    deck.truncate(count);
    deck
}
