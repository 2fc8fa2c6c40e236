//! What every section is given, and the input that several of them use.

use std::path::PathBuf;

pub const WIDE: &str = "22+,A2s+,KTs+,QTs+,JTs,ATo+,KJo+";
pub const TIGHT: &str = "QQ+,AKs,AKo";

pub struct Bench {
    pub binary: PathBuf,
    /// An empty folder for settings and scratch files.
    pub home: tempfile::TempDir,
    /// Whether to leave out the slow peer runs.
    pub quick: bool,
}

impl Bench {
    /// Writes an OpenPPL file of this many rules.
    /// None of them holds in the default scenario, so every hand passes through them all.
    pub fn rule_file(&self, rules: usize) -> PathBuf {
        let ranks: Vec<char> = "23456789TJQKA".chars().collect();
        let mut text = "##f$preflop##\n".to_owned();
        for rule in 0..rules {
            // The rules go through every pair of different ranks, again and again.
            let first = rule % ranks.len();
            let gap = 1 + rule / ranks.len() % (ranks.len() - 1);
            let second = (first + gap) % ranks.len();
            text += &format!(
                "WHEN hand${}{} AND Raises = {} AND StackSize > {} RaiseTo 3 FORCE\n",
                ranks[first],
                ranks[second],
                1 + rule % 3,
                rule % 90
            );
        }
        text += "WHEN Others Fold FORCE\n";
        self.scratch_file(&format!("{rules}.oppl"), &text)
    }

    pub fn scratch_file(&self, name: &str, text: &str) -> PathBuf {
        let path = self.home.path().join(name);
        std::fs::write(&path, text).expect("a scratch file");
        path
    }
}
