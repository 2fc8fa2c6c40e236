//! The request of the Query tab.

use super::entry::Entry;
use super::method::Sampling;
use super::texts::Form;
use crate::error::{Error, Result};
use crate::pql::read_script;
use crate::request::{Command, Request};

impl Form {
    /// It carries the spot only if some query has no `from`, so that others do not run again when the spot changes.
    pub fn query_request(&self, sampling: Sampling) -> Result<Request> {
        if !self.is_set(Entry::Query) {
            return Err(Error::input("Type a query, or choose one of the examples"));
        }
        let mut request = if self.has_query_on_spot() {
            self.spot_request(Command::Query)?
        } else {
            self.request_from(
                Command::Query,
                [
                    Entry::Trials,
                    Entry::Precision,
                    Entry::Seed,
                    Entry::Ordering,
                ],
            )?
        };
        if self.has_stacks() && !request.ranges.is_empty() {
            return Err(Error::input(
                "A query has one pot, and the spot has stacks; clear them, or give the query a `from`",
            ));
        }
        request.query = self.text(Entry::Query).to_owned();
        self.method().apply(&mut request, sampling);
        Ok(request)
    }

    pub fn has_query_on_spot(&self) -> bool {
        let queries = read_script(self.text(Entry::Query)).unwrap_or_default();
        queries.iter().any(|query| query.bindings.is_empty())
    }

    pub fn set_query(&mut self, text: &str) {
        self.set(Entry::Query, &as_lines(text.trim_end()));
    }
}

/// Text from a file or a paste, with one kind of line break and no tabs.
pub fn as_lines(text: &str) -> String {
    text.replace("\r\n", "\n")
        .replace('\r', "\n")
        .replace('\t', "  ")
}
