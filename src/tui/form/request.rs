//! From the form to a request, and from a request on the command line back to the form.

use super::entry::{Entry, FormSection};
use super::method::{FormMethod, Sampling};
use super::texts::Form;
use crate::config::Settings;
use crate::error::Result;
use crate::request::{Command, Request, RequestOption};

/// A request that leaves these out is for another view of their tab, so they keep their text.
const ENTRIES_OF_ONE_VIEW: [Entry; 3] = [Entry::Hole, Entry::RolloutBoard, Entry::Hand];

impl Form {
    /// A request with the options of these entries. It fails on the first text of the wrong type.
    pub fn request_from(
        &self,
        command: Command,
        entries: impl IntoIterator<Item = Entry>,
    ) -> Result<Request> {
        let mut request = Request {
            command,
            ..Request::default()
        };
        for entry in entries {
            let Some(option) = entry.option() else {
                continue;
            };
            // A request that named no game would get the settings' one, not the one on the screen.
            if self.is_set(entry) || option == RequestOption::Game {
                request.set_text(option, self.text(entry))?;
            }
        }
        Ok(request)
    }

    /// A request about the spot, with each of its options that the command takes.
    pub fn spot_request(&self, command: Command) -> Result<Request> {
        let options = command.accepted_options();
        let entries = options.filter_map(|option| FormSection::Spot.entry_for(option));
        let mut request = self.request_from(command, entries)?;

        for row in self.seated_rows() {
            request.ranges.push(self.text(Entry::Range(row)).to_owned());
        }
        if self.uses_rule_file() {
            request.rules = Some(self.text(Entry::File).trim().into());
        }
        request.double = self.is_set(Entry::Double) && command.accepts(RequestOption::Double);
        if command.accepts(RequestOption::Stacks) {
            request.stacks = self.seated_stacks()?;
        }

        if !request.stacks.is_empty() {
            request.call = None;
        } else if request.pot.is_none() || request.call.is_none() {
            // One of the two is always typed first, and that is no error.
            request.pot = None;
            request.call = None;
        } else {
            request.player = Some(self.seat_at(self.caller()) + 1);
        }

        Ok(request)
    }

    /// A request about the spot for a command that counts or samples deals.
    pub fn equity_request(&self, command: Command, sampling: Sampling) -> Result<Request> {
        let mut request = self.spot_request(command)?;
        self.method().apply(&mut request, sampling);
        Ok(request)
    }

    /// Takes over a request from the command line. The other tabs' fields stay as they are.
    pub fn fill_from(&mut self, request: &Request, settings: &Settings) {
        let section = FormSection::of(request.command);
        // A query with its own `from` says nothing about the spot.
        let keeps_spot = request.command == Command::Query && request.ranges.is_empty();
        for entry in section.entries() {
            match entry.option().and_then(|option| request.text(option)) {
                Some(text) => self.set(entry, &text),
                None if keeps_spot || ENTRIES_OF_ONE_VIEW.contains(&entry) => {}
                None => self.reset(entry),
            }
        }

        if request.command == Command::Match {
            self.fill_match_from(request);
        }
        if request.command == Command::Query {
            self.set_query(&request.query);
        }
        if request.command == Command::Review {
            self.fill_review_from(request);
        }
        if let Some(path) = request.text(RequestOption::Rules) {
            self.set(Entry::File, &path);
        }
        if section == FormSection::Spot && !request.ranges.is_empty() {
            self.set_ranges(&request.ranges);
            self.set_method(FormMethod::of_settings(settings));
        }
        if section == FormSection::Spot && !keeps_spot {
            self.set_stacks(&request.stacks);
            if request.call.is_some() {
                self.set_caller(request.player.unwrap_or(1).saturating_sub(1));
            }
            if request.double {
                self.set_two_boards(true);
            }
        }
        if let Some(method) = FormMethod::of_request(request) {
            self.set_method(method);
        }
    }
}
