//! The benchmark: flopwise beside its peers, in one run, as Markdown tables.
//!
//! `bench`, `measure` and `row` serve every section, and `loops` drives the peers' evaluators.
//! Each other file measures the rows of one section.

mod bench;
mod equity;
mod features;
mod loops;
mod measure;
mod process;
mod row;
mod terminal;
mod variants;

use std::process::ExitCode;

use bench::Bench;
use row::Row;

/// The flag that leaves out the slow peer runs.
const QUICK: &str = "--quick";

struct Section {
    name: &'static str,
    /// The titles of the columns for our figure, the one beside it, and their ratio.
    titles: [&'static str; 3],
    measure: fn(&Bench) -> Vec<Row>,
}

const SECTIONS: [Section; 5] = [
    Section {
        name: "Against the peers",
        titles: ["flopwise", "peer", "times as fast"],
        measure: equity::rows,
    },
    Section {
        name: "Variants",
        titles: ["flopwise", "the plain job", "times as long"],
        measure: variants::rows,
    },
    Section {
        name: "Other analyses",
        titles: ["flopwise", "yardstick", "ratio"],
        measure: features::rows,
    },
    Section {
        name: "Scaling and memory",
        titles: ["measured", "yardstick", "ratio"],
        measure: process::rows,
    },
    Section {
        name: "The app",
        titles: ["measured", "yardstick", "ratio"],
        measure: terminal::rows,
    },
];

impl Section {
    /// With no words, every section is wanted.
    fn is_wanted(&self, words: &[String]) -> bool {
        let name = self.name.to_lowercase();
        words.is_empty() || words.iter().any(|word| name.contains(&word.to_lowercase()))
    }

    /// Measures and prints the section, and says whether all its answers agree.
    fn run(&self, bench: &Bench) -> bool {
        println!("## {}\n", self.name);
        println!(
            "| job | {} | target | met | answers agree |",
            self.titles.join(" | ")
        );
        println!("|---|--:|--:|--:|--:|---|---|");

        let rows = (self.measure)(bench);
        for row in &rows {
            println!("{row}");
        }
        println!();
        rows.iter().all(|row| row.agrees != Some(false))
    }
}

fn main() -> ExitCode {
    let mut arguments = std::env::args().skip(1);
    let first = arguments.next().expect("the path of flopwise");
    let mut words: Vec<String> = arguments.collect();
    if first == process::WEIGH {
        process::weigh(&words);
        return ExitCode::SUCCESS;
    }

    let bench = Bench {
        binary: std::path::absolute(first).expect("a working folder"),
        home: tempfile::tempdir().expect("a scratch folder"),
        quick: words.iter().any(|word| word == QUICK),
    };
    words.retain(|word| word != QUICK);

    let mut all_agree = true;
    for section in SECTIONS {
        if section.is_wanted(&words) {
            all_agree &= section.run(&bench);
        }
    }
    if all_agree {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    }
}
