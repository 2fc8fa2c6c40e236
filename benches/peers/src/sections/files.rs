//! Jobs whose input is a file.

use anyhow::Result;
use serde_json::{Value, json};

use crate::bench::Bench;
use crate::job::Job;

const FLOPS: [&str; 3] = ["2c4d7h", "Ks9s7d", "Qh8c3d"];

/// The lines of [`batch_of_one_range`]. The last is the same request as the first.
pub const REPEATED_LINES: usize = 1 + 4 * FLOPS.len();

/// Runs an OpenPPL file of this many rules.
/// None of them holds in the default scenario, so every hand passes through them all.
pub fn rules(bench: &Bench, rules: usize) -> Result<Job> {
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

    let path = bench.scratch_file(&format!("{rules}.oppl"), &text)?;
    Ok(Job::new("rules").with_argument(path))
}

/// A batch of two known hands on a flop.
pub fn batch_of_hands(bench: &Bench, lines: usize) -> Result<Job> {
    let request = json!({"command": "simulate", "ranges": ["AsAh", "JdTc"]});
    batch(bench, "hands", request, lines)
}

/// A batch that names one large range on every line. Its trials are few, so that the range is most of the work.
pub fn batch_of_one_range(bench: &Bench) -> Result<Job> {
    let request = json!({
        "command": "simulate",
        "game": "omaha5",
        "ranges": ["AsAhJdTc5s", "20%"],
        "trials": 10_000,
        "seed": 1,
    });
    batch(bench, "range", request, REPEATED_LINES)
}

/// The request on one flop after another.
fn batch(bench: &Bench, name: &str, mut request: Value, lines: usize) -> Result<Job> {
    let mut text = String::new();
    for (id, flop) in FLOPS.iter().cycle().take(lines).enumerate() {
        request["id"] = json!(id);
        request["board"] = json!(flop);
        text += &format!("{request}\n");
    }

    let path = bench.scratch_file(&format!("{name}-{lines}.jsonl"), &text)?;
    Ok(Job::new("batch").with_argument(path))
}
