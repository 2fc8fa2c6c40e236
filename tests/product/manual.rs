//! The commands in the README and the docs, run as they are written.
#![cfg(unix)]

use std::path::{Path, PathBuf};

use crate::{BINARY, text};

fn pages() -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let paths = root
        .join("docs")
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .chain([root.join("README.md")]);
    paths
        .map(|path| (path.clone(), std::fs::read_to_string(path).unwrap()))
        .collect()
}

fn blocks<'a>(page: &'a str, language: &'a str) -> impl Iterator<Item = &'a str> {
    page.split("```")
        .skip(1)
        .step_by(2)
        .filter_map(move |block| block.strip_prefix(language)?.strip_prefix('\n'))
}

fn shell(script: &str, home: &Path) -> String {
    let path = format!(
        "{}:{}",
        Path::new(BINARY).parent().unwrap().display(),
        std::env::var("PATH").unwrap()
    );
    let mut command = std::process::Command::new("bash");
    let output = command
        .args(["-eo", "pipefail", "-c", script])
        .current_dir(home)
        .env("PATH", path)
        .env("FLOPWISE_HOME", home)
        .output()
        .unwrap();
    assert!(
        output.status.success(),
        "{script}\n{}",
        text(&output.stderr)
    );
    text(&output.stdout)
}

/// A `sh` block must succeed, and a `console` block must print what it shows. Blocks that build the project are CI's to run.
#[test]
fn every_command_runs_and_prints_what_is_shown() {
    let mut commands = 0;
    for (path, page) in pages() {
        let home = tempfile::tempdir().unwrap();
        std::fs::write(
            home.path().join("hand.txt"),
            include_str!("../data/history.txt"),
        )
        .unwrap();
        blocks(&page, "oppl")
            .take(1)
            .for_each(|rules| std::fs::write(home.path().join("bot.oppl"), rules).unwrap());
        for script in blocks(&page, "sh")
            .filter(|script| !script.starts_with("cargo ") && !script.starts_with("benches/"))
        {
            shell(script, home.path());
            commands += 1;
        }
        for (command, shown) in
            blocks(&page, "console").filter_map(|block| block.strip_prefix("$ ")?.split_once('\n'))
        {
            assert_eq!(
                shell(command, home.path()),
                shown,
                "{}: {command}",
                path.display()
            );
            commands += 1;
        }
    }
    assert!(commands > 15);
}

#[test]
fn every_example_in_the_help_runs() {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(
        home.path().join("requests.jsonl"),
        r#"{"command":"count","ranges":["AA"]}"#,
    )
    .unwrap();
    let examples = shell(
        "flopwise man | grep -o '^ *flopwise .*' | sed 's/\\\\-/-/g; s/\\\\\\*(Aq/'\"'\"'/g' | tail -n +2",
        home.path(),
    );
    assert!(examples.lines().count() >= 18, "{examples}");
    shell(&examples, home.path());
}

#[test]
fn every_link_leads_to_a_file_and_the_readme_lists_every_page() {
    let readme = pages().pop().unwrap().1;
    for (path, page) in pages() {
        for link in page
            .split("](")
            .skip(1)
            .filter_map(|rest| rest.split([')', '#']).next())
            .filter(|link| link.ends_with(".md") || link.ends_with(".toml"))
        {
            assert!(
                path.with_file_name(link).exists(),
                "{}: {link}",
                path.display()
            );
        }
        let name = path.file_name().unwrap().to_str().unwrap();
        assert!(
            name == "README.md" || readme.contains(&format!("(docs/{name})")),
            "{name}"
        );
    }
}
