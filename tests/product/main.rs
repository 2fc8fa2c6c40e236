//! The product from the outside: the library, the program, the app in a pty, and the manual.
//!
//! `library`, `program` and `pty` hold the ways to reach it, and every other file holds tests.

mod library;
mod program;
#[cfg(unix)]
mod pty;

mod analyses;
#[cfg(unix)]
mod app_input;
#[cfg(unix)]
mod app_options;
mod batch;
mod bet;
mod breakdown;
mod classes;
mod command_line;
mod cuts;
mod exact_ranges;
mod flops;
mod games;
mod graph;
mod handout;
mod hard_input;
mod histories;
#[cfg(unix)]
mod manual;
mod margins;
mod matches;
mod odd_histories;
mod orderings;
mod queries;
mod range_files;
mod ranges;
mod reference;
mod review;
mod review_files;
mod review_groups;
mod rollout;
mod rule_files;
mod shove;
mod shove_twin;
#[cfg(unix)]
mod stored_files;
#[cfg(unix)]
mod terminal;
mod verdicts;
mod whole_question;
#[cfg(target_os = "linux")]
mod written_files;
