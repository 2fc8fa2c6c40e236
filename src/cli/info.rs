//! `flopwise info`: facts about this installation.

use serde::Serialize;
use serde_json::json;

use super::output::{print, print_sheet, tell_warnings};
use crate::config::Home;
use crate::error::Result;
use crate::lanes::Backend;
use crate::report::{self, Column, Format, Sheet};
use crate::request::Report;
use crate::spot::available_threads;

#[derive(Serialize)]
struct Installation {
    /// This and `command` start the JSON, as they do in a report.
    schema: u32,
    command: &'static str,
    version: &'static str,
    /// The vector back end in use.
    backend: &'static str,
    /// Those that this CPU can run.
    backends: Vec<&'static str>,
    threads: usize,
    /// The settings file.
    settings: String,
    /// The folder of everything that is saved.
    data: String,
    /// What is wrong with the settings file, if anything. `threads` is then the default.
    settings_error: Option<String>,
}

impl Installation {
    fn find(home: &Home) -> Result<Self> {
        // Whoever has a faulty settings file needs this command most, to find the file.
        let loaded = home.settings();
        let settings_error = loaded.as_ref().err().map(ToString::to_string);
        let settings = loaded.unwrap_or_default();
        Ok(Self {
            schema: Report::SCHEMA,
            command: "info",
            version: env!("CARGO_PKG_VERSION"),
            backend: Backend::chosen()?.name(),
            backends: Backend::available()
                .into_iter()
                .map(Backend::name)
                .collect(),
            threads: settings.chosen_threads().unwrap_or_else(available_threads),
            settings: home.settings_file().display().to_string(),
            data: home.data.display().to_string(),
            settings_error,
        })
    }

    fn into_sheet(self) -> Sheet {
        let facts = [
            ("version", self.version.to_owned()),
            ("backend", self.backend.to_owned()),
            ("backends", self.backends.join(",")),
            ("threads", self.threads.to_string()),
            ("settings", self.settings),
            ("data", self.data),
        ];
        let rows = facts.map(|(name, value)| vec![name.to_owned(), value]);
        Sheet::new(vec![Column::left("flopwise"), Column::left("")], rows)
    }
}

pub fn run(format: Format, home: &Home) -> Result<()> {
    let installation = Installation::find(home)?;
    tell_warnings(installation.settings_error.as_slice());
    match format {
        Format::Table => print_sheet(installation.into_sheet()),
        Format::Json => print(|out| report::write_json(&installation, out)),
        Format::Csv => print(|out| report::write_csv_row(&json!(installation), out)),
    }
}
