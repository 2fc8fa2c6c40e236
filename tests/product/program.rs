//! Running the program, with a home folder that no other test shares.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_flopwise");
pub const REPOSITORY: &str = env!("CARGO_MANIFEST_DIR");

/// A hold'em hand in which `AsAh` loses to `JdTc` on `9c8d2h7sAd`.
pub const HISTORY: &str = include_str!("../data/history.txt");

pub const FORMATS: [&str; 3] = ["table", "json", "csv"];

/// The exit statuses that the manual promises.
pub mod status {
    pub const DONE: i32 = 0;
    #[cfg(target_os = "linux")]
    pub const FAILURE: i32 = 1;
    pub const BAD_INPUT: i32 = 2;
    #[cfg(unix)]
    pub const INTERRUPTED: i32 = 130;
}

/// A file or a folder of `tests/data`.
pub fn data_path(name: &str) -> PathBuf {
    Path::new(REPOSITORY).join("tests/data").join(name)
}

/// A temporary folder that is both the program's home and its working folder.
pub struct TestHome(TempDir);

impl TestHome {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// A copy of a folder that an earlier release wrote. Every later one must still open its files.
    #[cfg(unix)]
    pub fn copied_from(folder: &str) -> Self {
        let home = Self::new();
        copy_folder(&data_path(folder), home.path());
        home
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    /// Writes a file, and returns its path.
    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, contents).unwrap();
        path
    }

    #[cfg(unix)]
    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path().join(name)).unwrap()
    }

    /// The program with these arguments, split as a shell would split them, and with no input.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(BINARY);
        command
            .args(shlex::split(arguments).unwrap())
            .current_dir(self.path())
            .env("FLOPWISE_HOME", self.path())
            .stdin(Stdio::null());
        command
    }

    pub fn run(&self, arguments: &str) -> Finished {
        self.command(arguments).output().unwrap().into()
    }

    /// What the program prints with `--format json`.
    #[track_caller]
    pub fn report(&self, arguments: &str) -> Value {
        self.run(&format!("{arguments} --format json")).json()
    }
}

#[cfg(unix)]
fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in from.read_dir().unwrap() {
        let source = entry.unwrap().path();
        let copy = to.join(source.file_name().unwrap());
        if source.is_dir() {
            copy_folder(&source, &copy);
        } else {
            fs::copy(source, copy).unwrap();
        }
    }
}

/// What a process left behind.
pub struct Finished {
    /// `None` when a signal ended it.
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl From<std::process::Output> for Finished {
    fn from(output: std::process::Output) -> Self {
        Self {
            status: output.status.code(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

impl Finished {
    #[track_caller]
    pub fn json(&self) -> Value {
        match serde_json::from_str(&self.stdout) {
            Ok(value) => value,
            Err(error) => panic!("{error} in\n{}\n{}", self.stdout, self.stderr),
        }
    }
}

/// Sends a signal, such as `TERM`, to a process that the test started.
#[cfg(unix)]
pub fn signal(process: u32, name: &str) {
    let kill = format!("kill -{name} {process}");
    let status = Command::new("sh").args(["-c", &kill]).status().unwrap();
    assert!(status.success());
}

/// The text as a Windows editor saves it: with a byte order mark, and two characters to end a line.
pub fn as_on_windows(text: &str) -> String {
    format!("\u{feff}{}", text.replace('\n', "\r\n"))
}

pub fn utf16_le(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

pub fn utf16_be(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_be_bytes).collect()
}
