//! The built-in orderings, evolving them anew, and ordering files.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use crate::library::{ask, assert_contains, assert_near, items, number, numbers, string};
use crate::program::{TestHome, as_on_windows, utf16_le};

/// A game's built-in orderings as they were first printed.
struct Frozen {
    game: &'static str,
    /// The number of starting hands that differ by more than the names of their suits.
    classes: usize,
    full_ring_checksum: u64,
    six_handed_checksum: u64,
}

/// Never update these. `15%` in a saved range must hold the same hands in every version.
const FROZEN: [Frozen; 9] = [
    Frozen {
        game: "holdem",
        classes: 169,
        full_ring_checksum: 0x68dc_f2f2_8426_da45,
        six_handed_checksum: 0x4603_c920_ef3c_6ca1,
    },
    Frozen {
        game: "omaha",
        classes: 16_432,
        full_ring_checksum: 0x7bbe_ed6e_a730_efb8,
        six_handed_checksum: 0x2788_ea23_36db_d248,
    },
    Frozen {
        game: "omaha8",
        classes: 16_432,
        full_ring_checksum: 0x8f63_647d_0535_0610,
        six_handed_checksum: 0x8fc0_3191_716c_73ea,
    },
    Frozen {
        game: "omaha5",
        classes: 134_459,
        full_ring_checksum: 0x8f52_765d_6728_6a28,
        six_handed_checksum: 0x18f4_626e_1629_5e34,
    },
    Frozen {
        game: "omaha58",
        classes: 134_459,
        full_ring_checksum: 0xc0a2_dd80_3a32_1538,
        six_handed_checksum: 0xc315_ffce_a5bc_f814,
    },
    Frozen {
        game: "shortdeck",
        classes: 81,
        full_ring_checksum: 0xd1a2_74fb_a0de_526b,
        six_handed_checksum: 0xf093_e98e_0b23_2f05,
    },
    Frozen {
        game: "shortdeck-trips",
        classes: 81,
        full_ring_checksum: 0x7ce7_74bd_cfea_3275,
        six_handed_checksum: 0x4695_202e_2d24_8221,
    },
    Frozen {
        game: "omaha6",
        classes: 962_988,
        full_ring_checksum: 0xd6ca_2f03_b52a_7141,
        six_handed_checksum: 0xd6ca_2f03_b52a_7141,
    },
    Frozen {
        game: "omaha68",
        classes: 962_988,
        full_ring_checksum: 0x67cb_9190_62c3_c1a3,
        six_handed_checksum: 0x67cb_9190_62c3_c1a3,
    },
];

const HOLDEM_HANDS: f64 = 1326.0;

/// The 64-bit FNV-1a hash. The standard library's hashers may change from one release to the next.
fn checksum(text: &str) -> u64 {
    const OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
    const PRIME: u64 = 0x0100_0000_01b3;

    text.bytes().fold(OFFSET_BASIS, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(PRIME)
    })
}

#[test]
fn the_built_in_orderings_are_whole_and_never_change() {
    let home = TestHome::new();
    for frozen in FROZEN {
        for (table, wanted) in [
            (10, frozen.full_ring_checksum),
            (6, frozen.six_handed_checksum),
        ] {
            let command = format!("ordering --game {} --table {table}", frozen.game);
            let printed = home.run(&command).stdout;

            let different: BTreeSet<&str> = printed.lines().collect();
            assert_eq!(different.len(), frozen.classes, "{command}");
            assert_eq!(checksum(&printed), wanted, "`{command}` has changed");
        }
    }
}

#[test]
fn the_top_15_percent_is_that_of_propokertools() {
    let report = ask(json!({"command": "list", "ranges": ["15%"], "compact": true}));
    assert_eq!(report["text"], "66+,A4s+,K9s+,QTs+,JTs,ATo+,KJo+");
}

/// The hands in a hold'em class, which is written like `(AK)`, `AA` or `AK`.
fn combos(class: &str) -> f64 {
    match class.as_bytes() {
        [b'(', ..] => 4.0,
        [high, low] if high == low => 6.0,
        _ => 12.0,
    }
}

/// For each class of a hold'em ordering, the percent of all hands that are in it or better.
fn percentiles(ordering: &Value) -> BTreeMap<&str, f64> {
    let mut percentiles = BTreeMap::new();
    let mut hands_so_far = 0.0;
    for class in items(&ordering["classes"]).iter().map(string) {
        hands_so_far += combos(class);
        percentiles.insert(class, 100.0 * hands_so_far / HOLDEM_HANDS);
    }
    percentiles
}

/// How far a hand's percentile moves from one hold'em ordering to the other, on average.
fn mean_shift(from: &Value, to: &Value) -> f64 {
    let from = percentiles(from);
    let to = percentiles(to);
    assert!(from.keys().eq(to.keys()), "the classes differ");

    let shifts = from
        .iter()
        .map(|(class, percentile)| combos(class) * (to[class] - percentile).abs());
    shifts.sum::<f64>() / HOLDEM_HANDS
}

#[test]
fn an_ordering_that_is_evolved_anew_comes_close_to_the_built_in_one() {
    const TRIALS: u64 = 30_000_000;

    // Over ten seeds, runs of this length shifted hands by up to 1.6 points in a full ring and 0.8
    // six-handed. The two built-in orderings are 2 points apart, so the limits still tell them apart.
    for (table, most_shift) in [(10, 1.8), (6, 1.2)] {
        let built_in = ask(json!({"command": "ordering", "table": table}));
        let evolved =
            ask(json!({"command": "ordering", "table": table, "generate": true, "trials": TRIALS}));
        let shift = mean_shift(&built_in, &evolved);
        assert!(shift < most_shift, "{shift} points at a table of {table}");
    }
}

/// An ordering file by ranks alone: the pairs from `AA` down, and then `(AK)`, `AK`, `(AQ)` and so on.
fn plain_ordering() -> String {
    const RANKS: &str = "AKQJT98765432";

    let mut classes: Vec<String> = RANKS.chars().map(|rank| format!("{rank}{rank}")).collect();
    for (index, high) in RANKS.char_indices() {
        for low in RANKS[index + 1..].chars() {
            classes.push(format!("({high}{low})"));
            classes.push(format!("{high}{low}"));
        }
    }
    classes.join("\n")
}

/// The same ordering with a header, empty lines, small letters and blanks at the ends of its lines.
fn untidy_ordering() -> String {
    let classes = plain_ordering().to_lowercase().replace('\n', " \n");
    as_on_windows(&format!("An ordering, with a header.\n\n{classes}\n\n"))
}

#[test]
fn an_ordering_file_sets_percentages_and_ranks_however_it_was_saved() {
    let home = TestHome::new();
    let untidy = untidy_ordering();
    for bytes in [
        plain_ordering().into_bytes(),
        utf16_le(&untidy),
        untidy.into_bytes(),
    ] {
        let file = home.write("o.txt", bytes);
        let ranges = ["5%", "2%-3%", "AA@300,22", "6.2%"];
        let report = ask(json!({"command": "rank", "ranges": ranges, "ordering": file}));

        // 5% is 66.3 hands, which is eleven pairs.
        assert_eq!(numbers(&report["rows"], "combos"), [66.0, 24.0, 12.0, 82.0]);

        // The 6 aces end at 0.45%, and the 78 pairs at 5.9%.
        let aces_and_deuces = &report["rows"][2];
        assert_eq!(aces_and_deuces["best"], 1);
        assert_eq!(aces_and_deuces["worst"], 6);
        assert_near(
            number(&aces_and_deuces["average"]),
            (3.0 * 1.0 + 6.0) / 4.0,
            1e-12,
        );
    }
}

#[test]
fn the_settings_can_name_an_ordering_file() {
    let home = TestHome::new();
    home.write("o.txt", untidy_ordering());
    home.write(
        "settings.toml",
        "[orderings]\nholdem = { six_handed = \"o.txt\" }",
    );
    assert_eq!(home.run("list 5%6h --compact").stdout, "44+\n");
}

#[test]
fn a_faulty_ordering_file_names_the_class() {
    let home = TestHome::new();
    for (replacement, wanted) in [
        ("", "the class (AQ) is missing"),
        ("(KA)", "o.txt:16:1: `(KA)` is listed twice"),
        ("(AX)", "cannot read `(AX)`"),
    ] {
        home.write("o.txt", plain_ordering().replace("(AQ)", replacement));
        assert_contains(&home.run("rank AA --ordering o.txt").stderr, wanted);
    }
}
