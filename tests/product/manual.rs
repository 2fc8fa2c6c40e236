//! The commands in the README and the docs, run as they are written.

use std::path::{Path, PathBuf};
use std::process::Command;

use crate::program::{BINARY, Finished, REPOSITORY, TestHome, status};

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

    /// What a link to each heading has after its `#`.
    fn anchors(&self) -> Vec<String> {
        let headings = self
            .markdown
            .lines()
            .filter_map(|line| line.split_once("# "));
        let anchor = |(_, title): (&str, &str)| {
            let words = title.to_lowercase().replace(' ', "-");
            words.replace(|c: char| !c.is_alphanumeric() && c != '-', "")
        };
        headings.map(anchor).collect()
    }

    /// The target of each link.
    fn links(&self) -> impl Iterator<Item = &str> {
        let after_each_label = self.markdown.split("](").skip(1);
        after_each_label.filter_map(|rest| rest.split(')').next())
    }

    /// A home with the files that the page's commands name.
    fn home(&self) -> TestHome {
        let home = TestHome::new();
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
fn every_link_leads_to_its_file_and_heading() {
    let mut links = 0;
    for page in Page::all().filter(|page| page.name().ends_with(".md")) {
        for link in page.links().filter(|link| !link.starts_with("http")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = Page::open(page.path.with_file_name(if file.is_empty() {
                page.name()
            } else {
                file
            }));
            let is_there =
                anchor.is_empty() || target.anchors().iter().any(|known| known == anchor);
            assert!(is_there, "{}: {link}", page.name());
            links += 1;
        }
    }
    assert!(links > 50);
}

#[test]
fn the_readme_lists_every_page() {
    let readme = Page::readme();
    for page in Page::docs() {
        let link = format!("(docs/{})", page.name());
        assert!(readme.markdown.contains(&link), "{link}");
    }
}
