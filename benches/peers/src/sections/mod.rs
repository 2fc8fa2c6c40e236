//! The benchmark's tables, in the order in which they are printed. `files` writes their input.

mod cliffs;
mod crowded;
mod equity;
mod features;
mod files;
mod games;
mod memory;
mod process;
mod queries;
mod small;
mod study;
mod sweep;
mod terminal;
mod variants;
mod views;
mod yardsticks;

use crate::bench::Bench;
use crate::row::Row;

pub struct Section {
    pub name: &'static str,
    /// The titles of the columns for our figure, the one beside it, and their ratio.
    titles: [&'static str; 3],
    measure: fn(&Bench) -> Vec<Row>,
}

pub const SECTIONS: [Section; 16] = [
    Section {
        name: "Against the peers",
        titles: ["flopwise", "peer", "times as fast"],
        measure: equity::rows,
    },
    Section {
        name: "Against the yardsticks",
        titles: ["flopwise", "yardstick", "times as fast"],
        measure: yardsticks::rows,
    },
    Section {
        name: "Small jobs",
        titles: ["flopwise", "peer", "times as fast"],
        measure: small::rows,
    },
    Section {
        name: "Cliffs",
        titles: ["flopwise", "yardstick", "times as fast"],
        measure: cliffs::rows,
    },
    Section {
        name: "The sweep of questions",
        titles: ["flopwise", "yardstick", "times as long"],
        measure: sweep::rows,
    },
    Section {
        name: "The sweep of first figures",
        titles: ["from the key", "limit", "ratio"],
        measure: sweep::app_rows,
    },
    Section {
        name: "Crowded tables",
        titles: ["flopwise", "all `random`", "times as long"],
        measure: crowded::rows,
    },
    Section {
        name: "Views of a spot",
        titles: ["flopwise", "`simulate`", "times as long"],
        measure: views::rows,
    },
    Section {
        name: "Variants",
        titles: ["flopwise", "the plain job", "times as long"],
        measure: variants::rows,
    },
    Section {
        name: "Other games and pots",
        titles: ["flopwise", "the plain job", "times as fast"],
        measure: games::rows,
    },
    Section {
        name: "Flops, classes and matches",
        titles: ["flopwise", "yardstick", "times as fast"],
        measure: study::rows,
    },
    Section {
        name: "Queries",
        titles: ["flopwise", "peer", "times as fast"],
        measure: queries::rows,
    },
    Section {
        name: "Other analyses",
        titles: ["flopwise", "yardstick", "ratio"],
        measure: features::rows,
    },
    Section {
        name: "Scaling",
        titles: ["measured", "yardstick", "ratio"],
        measure: process::rows,
    },
    Section {
        name: "Memory",
        titles: ["measured", "limit", "ratio"],
        measure: memory::rows,
    },
    Section {
        name: "The app",
        titles: ["measured", "limit", "ratio"],
        measure: terminal::rows,
    },
];

impl Section {
    pub fn is_named_by(&self, word: &str) -> bool {
        self.name.to_lowercase().contains(&word.to_lowercase())
    }

    /// Measures and prints the section, and says whether all its checks passed.
    pub fn run(&self, bench: &Bench) -> bool {
        println!("## {}\n", self.name);
        println!(
            "| job | {} | target | met | checked |",
            self.titles.join(" | ")
        );
        println!("|---|--:|--:|--:|--:|---|---|");

        let rows = (self.measure)(bench);
        for row in &rows {
            println!("{row}");
        }
        println!();
        !rows.iter().any(Row::has_failed)
    }
}
