//! The benchmark: flopwise beside its peers, in one run, as Markdown tables.

mod equity;
mod features;
mod loops;
mod measure;
mod process;
mod terminal;

use std::path::PathBuf;

use measure::Row;

pub const WIDE: &str = "22+,A2s+,KTs+,QTs+,JTs,ATo+,KJo+";
pub const TIGHT: &str = "QQ+,AKs,AKo";

/// What every section is given.
pub struct Bench {
    pub binary: PathBuf,
    /// An empty folder for settings and scratch files.
    pub home: tempfile::TempDir,
    pub quick: bool,
}

type Section = (&'static str, &'static str, fn(&Bench) -> Vec<Row>);

const SECTIONS: [Section; 5] = [
    (
        "Against the peers",
        "job|flopwise|peer|times as fast",
        equity::against_peers,
    ),
    (
        "Variants",
        "job|flopwise|the plain job|times as long",
        equity::variants,
    ),
    (
        "Other analyses",
        "job|flopwise|yardstick|ratio",
        features::rows,
    ),
    (
        "Scaling and memory",
        "job|measured|yardstick|ratio",
        process::rows,
    ),
    ("The app", "job|measured|yardstick|ratio", terminal::rows),
];

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    if arguments
        .first()
        .is_some_and(|first| first == process::WEIGH)
    {
        return process::weigh(&arguments[1..]);
    }
    let binary = std::path::absolute(arguments.first().expect("the path of flopwise"))
        .expect("a working folder");
    let bench = Bench {
        binary,
        home: tempfile::tempdir().expect("a scratch folder"),
        quick: arguments.iter().any(|word| word == "--quick"),
    };
    let wanted: Vec<String> = arguments[1..]
        .iter()
        .filter(|word| *word != "--quick")
        .map(|word| word.to_lowercase())
        .collect();
    let mut all_agree = true;
    for (name, heads, rows) in SECTIONS {
        if wanted.is_empty() || wanted.iter().any(|word| name.to_lowercase().contains(word)) {
            println!(
                "## {name}\n\n| {} | target | met | answers agree |\n|---|--:|--:|--:|--:|---|---|",
                heads.replace('|', " | ")
            );
            for row in rows(&bench) {
                all_agree &= row.agrees != Some(false);
                println!("{row}");
            }
            println!();
        }
    }
    std::process::exit(i32::from(!all_agree));
}
