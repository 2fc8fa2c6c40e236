//! What is done with the answer to a prompt.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::app::{App, Chore, Done};
use super::entry::Entry;
use super::overlay::Question;
use crate::analysis::{Findings, NamedRange};
use crate::error::{Error, Result};
use crate::input;
use crate::range::short_text;
use crate::report::{self, Format};

impl App {
    /// Acts on the answer to a prompt.
    pub fn answer(&mut self, question: Question, answer: &str) -> Result<()> {
        let range = Entry::Range(self.selected);
        let percent = |most: f64| {
            input::read_number(answer)
                .ok()
                .filter(|number| (0.0..=most).contains(number))
                .ok_or_else(|| Error::input(format!("Type a percent from 0 to {most}")))
        };
        let path = || match Path::new(answer)
            .strip_prefix("~")
            .ok()
            .zip(etcetera::home_dir().ok())
        {
            _ if answer.is_empty() => Err(Error::input("Type a file name")),
            from_home => {
                Ok(from_home.map_or_else(|| PathBuf::from(answer), |(rest, home)| home.join(rest)))
            }
        };
        match question {
            Question::Entry(entry) => {
                (!answer.is_empty())
                    .then(|| entry.spec().value(answer))
                    .transpose()?;
                self.change(|form| {
                    form.set(entry, answer);
                    if matches!(entry, Entry::Trials | Entry::Precision) {
                        form.set(Entry::Method, entry.spec().key);
                    }
                });
            }
            Question::SpotName if answer.is_empty() => return Err(Error::input("Type a name")),
            Question::SpotName => self.chore(Chore::SaveSpot {
                name: answer.to_owned(),
                form: self.form().spot_only(),
                replace: false,
            }),
            Question::RangeName => {
                let (name, written) = (
                    NamedRange::checked_name(answer)?,
                    self.form().text(range).to_owned(),
                );
                // Text that uses its own name, or a file, is saved as the hands that it stands for now.
                let refers = written.trim().starts_with('@')
                    || written
                        .to_lowercase()
                        .contains(&format!("${}", name.to_lowercase()));
                self.chore(Chore::SaveRange {
                    name,
                    range: if refers {
                        short_text(&self.selected_hands()?)?
                    } else {
                        written
                    },
                    replace: false,
                });
            }
            Question::ResultFile(usual) => {
                let (path, result) = (path()?, self.result()?);
                let by_ending = [
                    ("txt", Format::Table),
                    ("json", Format::Json),
                    ("csv", Format::Csv),
                ];
                let format = by_ending
                    .into_iter()
                    .find(|known| {
                        path.extension()
                            .is_some_and(|ending| ending.eq_ignore_ascii_case(known.0))
                    })
                    .map_or(usual, |known| known.1);
                self.chore(Chore::Write {
                    path,
                    content: Arc::new(move || Ok(report::to_string(&result, format))),
                    replace: false,
                });
            }
            Question::RangeFile => {
                let hands = self.selected_hands()?;
                self.chore(Chore::Write {
                    path: path()?,
                    content: Arc::new(move || Ok(short_text(&hands)? + "\n")),
                    replace: false,
                });
            }
            Question::LeastEquity => {
                let (least, hands, result, old) = (
                    percent(100.0)? / 100.0,
                    self.selected_hands()?,
                    self.result()?,
                    self.form().text(range).to_owned(),
                );
                self.work(move || match &result.findings {
                    Findings::Hands(equities)
                        if result.complete || equities.simulation.seed.is_some() =>
                    {
                        Ok(Done::Rewritten {
                            entry: range,
                            old: old.clone(),
                            new: equities.above(&hands, least)?,
                        })
                    }
                    _ => Err(Error::input("Wait until the exact run is complete")),
                });
            }
            Question::Weight => self.weigh_at_cursor(percent(100.0)? / 100.0),
        }
        Ok(())
    }
}
