//! From the spot's form to a request, and back.

use super::{SPOT_FIELDS, SpotForm, spot_field};
use crate::config::Settings;
use crate::error::Result;
use crate::request::{Command, Request, RequestOption as Opt};
use crate::tui::form::field::{Entry, FormField, TabForm};
use crate::tui::form::method::{FormMethod, Sampling};

impl SpotForm {
    /// A request with just the options of these fields.
    pub fn request_from(&self, command: Command, entries: &[Entry]) -> Result<Request> {
        let fields: Vec<&FormField> = entries
            .iter()
            .filter_map(|entry| entry.field())
            .filter(|&field| {
                command.accepts(field.option)
                    && spot_field(command, field.option) == Some(Entry::Field(field))
            })
            .collect();
        self.fields.request(command, &fields)
    }

    /// A request about the spot, with each of its options that the command takes.
    pub fn request(&self, command: Command) -> Result<Request> {
        let mut request = self.request_from(command, SPOT_FIELDS)?;
        request.ranges = self
            .seated_rows()
            .into_iter()
            .map(|row| self.players[row].range.to_string())
            .collect();
        request.double = self.is_double;
        if command.accepts(Opt::Names) {
            request.names = self.seated_names();
        }
        if command.accepts(Opt::Stacks) {
            request.stacks = self.seated_stacks()?;
        }

        if command == Command::Bet {
            return Ok(request);
        }
        if !request.stacks.is_empty() {
            request.call = None;
        } else if request.pot.is_none() || request.call.is_none() {
            // One of the two is always typed first, and that is no error.
            (request.pot, request.call) = (None, None);
        } else {
            request.player = Some(self.seat_at(self.caller) + 1);
        }
        Ok(request)
    }

    /// A request about the spot for a command that counts or samples deals.
    pub fn equity_request(&self, command: Command, sampling: Sampling) -> Result<Request> {
        let mut request = self.request(command)?;
        self.method.apply(&mut request, sampling);
        Ok(request)
    }

    /// Takes over a request from the command line.
    pub fn fill_from(&mut self, request: &Request, settings: &Settings) {
        // A query with its own `from` says nothing about the spot.
        if request.command != Command::Query || !request.ranges.is_empty() {
            self.fields = TabForm::default();
            (self.is_double, self.earlier_street) = (request.double, None);
            self.caller = request
                .call
                .and(request.player)
                .map_or(0, |player| player.saturating_sub(1));
            if !request.ranges.is_empty() {
                self.set_ranges(&request.ranges);
                self.method = FormMethod::of_settings(settings);
            }
            self.set_stacks(&request.stacks);
            for (row, name) in request.names.iter().enumerate() {
                self.set_name(row, name);
            }
        }

        for option in Opt::all() {
            if let Some((entry, text)) =
                spot_field(request.command, option).zip(request.text(option))
            {
                self.set(entry, &text);
            }
        }
        if request.command == Command::Bet {
            return;
        }
        self.method = FormMethod::of_request(request).unwrap_or(self.method);
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::error::Field;

    #[test]
    fn a_request_from_the_command_line_comes_back_out_of_the_form() {
        let settings = Settings::default();
        let given: Request = serde_json::from_value(json!({
            "command": "simulate", "ranges": ["AA", "KK"], "game": "omaha", "board": "2c3d4h",
            "street": "turn", "trials": 5000, "seed": 3, "pot": 150, "call": 50, "player": 2,
        }))
        .unwrap();
        let mut spot = SpotForm::example(&settings);
        spot.fill_from(&given, &settings);
        assert_eq!(
            spot.equity_request(Command::Simulate, Sampling::one_run(&settings)),
            Ok(given)
        );
    }

    #[test]
    fn a_bad_number_names_its_option_and_marks_its_text() {
        let spot = SpotForm::example(&Settings::default()).with(Entry::POT, "lots");
        let error = spot.request(Command::Simulate).unwrap_err();
        assert_eq!(error.field(), Some(&Field::Option("pot")));
        assert_eq!(error.span(), Some(0..4));
    }
}
