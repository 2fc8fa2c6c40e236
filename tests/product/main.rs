//! The product from the outside: the library, the program, the app in a pty, and the manual.

mod analyses;
mod command_line;
mod hard_input;
mod manual;
mod ranges;
mod reference;
mod rollout;
mod terminal;

use std::path::Path;
use std::process::{Command, Output, Stdio};

use serde_json::Value;

const BINARY: &str = env!("CARGO_BIN_EXE_flopwise");
const WIDE: &str = "22+,A2s+,KTs+,QTs+,JTs,ATo+,KJo+";

/// The program, with this folder as its home and its working folder.
fn flopwise(home: &Path) -> Command {
    let mut command = Command::new(BINARY);
    command
        .current_dir(home)
        .env("FLOPWISE_HOME", home)
        .stdin(Stdio::null());
    command
}

/// Runs a command line as a shell would split it.
fn run_in(home: &Path, line: &str) -> Output {
    flopwise(home)
        .args(shlex::split(line).unwrap())
        .output()
        .unwrap()
}

fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

/// The library's answer to a request, both as JSON.
fn attempt(request: Value) -> Result<Value, flopwise::Error> {
    let report = flopwise::Calculator::new().run(&serde_json::from_value(request).unwrap())?;
    Ok(serde_json::to_value(report).unwrap())
}

fn ask(request: Value) -> Value {
    attempt(request).unwrap()
}

fn number(value: &Value) -> f64 {
    value
        .as_f64()
        .unwrap_or_else(|| panic!("{value} is not a number"))
}

fn items(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

#[track_caller]
fn assert_near(got: f64, wanted: f64, within: f64) {
    assert!(
        (got - wanted).abs() <= within,
        "{got} is not within {within} of {wanted}"
    );
}
