//! The commands in the README and the docs, run as they are written.

use std::path::{Path, PathBuf};
use std::process::Command;

use crate::program::{BINARY, Finished, HISTORY, REPOSITORY, TestHome, status};

/// A block that starts with one of these builds the project, which is CI's job.
const BUILD_COMMANDS: [&str; 2] = ["cargo ", "benches/"];

/// The commands that have an example in their help.
const LEAST_HELP_EXAMPLES: usize = 18;

struct Page {
    path: PathBuf,
    markdown: String,
}

impl Page {
    fn open(path: PathBuf) -> Self {
        let markdown = std::fs::read_to_string(&path).unwrap();
        Self { path, markdown }
    }

    fn readme() -> Self {
        Self::open(Path::new(REPOSITORY).join("README.md"))
    }

    fn docs() -> impl Iterator<Item = Self> {
        let entries = Path::new(REPOSITORY).join("docs").read_dir().unwrap();
        entries.map(|entry| Self::open(entry.unwrap().path()))
    }

    fn all() -> impl Iterator<Item = Self> {
        Self::docs().chain([Self::readme()])
    }

    fn name(&self) -> &str {
        self.path.file_name().unwrap().to_str().unwrap()
    }

    /// The contents of the fenced blocks in this language.
    fn blocks(&self, language: &str) -> impl Iterator<Item = &str> {
        let fenced = self.markdown.split("```").skip(1).step_by(2);
        fenced.filter_map(move |block| block.strip_prefix(language)?.strip_prefix('\n'))
    }

    /// The target of each link, without the heading that it may name.
    fn links(&self) -> impl Iterator<Item = &str> {
        let after_each_label = self.markdown.split("](").skip(1);
        after_each_label.filter_map(|rest| rest.split([')', '#']).next())
    }

    /// A home with the files that the page's commands name.
    fn home(&self) -> TestHome {
        let home = TestHome::new();
        home.write("hand.txt", HISTORY);
        if let Some(rules) = self.blocks("oppl").next() {
            home.write("bot.oppl", rules);
        }
        home
    }
}

/// What a script prints, with the program on its path. Every command in it must succeed.
fn shell(script: &str, home: &TestHome) -> String {
    let binary_folder = Path::new(BINARY).parent().unwrap();
    let path = format!(
        "{}:{}",
        binary_folder.display(),
        std::env::var("PATH").unwrap()
    );
    let output = Command::new("bash")
        .args(["-eo", "pipefail", "-c", script])
        .current_dir(home.path())
        .env("PATH", path)
        .env("FLOPWISE_HOME", home.path())
        .output();

    let run = Finished::from(output.unwrap());
    assert_eq!(run.status, Some(status::DONE), "{script}\n{}", run.stderr);
    run.stdout
}

/// A `sh` block must succeed, and a `console` block must print what it shows.
#[test]
fn every_command_runs_and_prints_what_is_shown() {
    let mut blocks_run = 0;
    for page in Page::all() {
        let home = page.home();
        for script in page.blocks("sh") {
            if !BUILD_COMMANDS.iter().any(|build| script.starts_with(build)) {
                shell(script, &home);
                blocks_run += 1;
            }
        }
        for session in page.blocks("console") {
            if let Some(after_prompt) = session.strip_prefix("$ ")
                && let Some((command, shown)) = after_prompt.split_once('\n')
            {
                let printed = shell(command, &home);
                if std::env::var_os("FLOPWISE_RECORD").is_some() {
                    let text = std::fs::read_to_string(&page.path).unwrap();
                    std::fs::write(
                        &page.path,
                        text.replace(session, &format!("$ {command}\n{printed}")),
                    )
                    .unwrap();
                } else {
                    assert_eq!(printed, shown, "{}: {command}", page.name());
                }
                blocks_run += 1;
            }
        }
    }
    assert!(blocks_run > 15);
}

#[test]
fn every_example_in_the_help_runs() {
    let home = TestHome::new();
    home.write("requests.jsonl", r#"{"command":"count","ranges":["AA"]}"#);

    // The manual page has the help of every command. Its format escapes dashes and apostrophes.
    let manual = home
        .run("man")
        .stdout
        .replace(r"\-", "-")
        .replace(r"\*(Aq", "'");
    let examples: Vec<&str> = manual
        .lines()
        .filter(|line| line.starts_with("  flopwise "))
        .collect();
    assert!(examples.len() >= LEAST_HELP_EXAMPLES, "{examples:?}");

    for example in examples {
        shell(example, &home);
    }
}

#[test]
fn every_link_leads_to_a_file() {
    for page in Page::all() {
        for link in page.links() {
            if link.ends_with(".md") || link.ends_with(".toml") {
                assert!(
                    page.path.with_file_name(link).exists(),
                    "{}: {link}",
                    page.name()
                );
            }
        }
    }
}

#[test]
fn the_readme_lists_every_page() {
    let readme = Page::readme();
    for page in Page::docs() {
        let link = format!("(docs/{})", page.name());
        assert!(readme.markdown.contains(&link), "{link}");
    }
}
