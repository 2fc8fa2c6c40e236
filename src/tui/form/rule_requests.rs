//! The requests of the Rules tab.

use super::entry::{Entry, FOLLOWS};
use super::texts::Form;
use crate::error::Result;
use crate::limits;
use crate::ppl::{DEFAULT_PLAYERS, Settings};
use crate::request::{Command, Request};

/// What every view of the tab takes from the form.
const TABLE_ENTRIES: [Entry; 6] = [
    Entry::RulesGame,
    Entry::Seats,
    Entry::Stacks,
    Entry::Ante,
    Entry::Limit,
    Entry::With,
];

/// Enough to watch the interval close, and a few seconds for a plain file.
const MATCH_HANDS: u64 = 1_000_000;

const USUAL_OPPONENT: &str = "example:tight";

impl Form {
    /// A request for the file at the table, with the options of these entries too.
    pub fn rules_request(&self, entries: &[Entry]) -> Result<Request> {
        let always = [Entry::File, Entry::Scenario]
            .into_iter()
            .chain(TABLE_ENTRIES);
        let mut request =
            self.request_from(Command::Rules, always.chain(entries.iter().copied()))?;
        request.follow = self.text(Entry::Follow) == FOLLOWS;
        Ok(request)
    }

    /// The players at the table, or the usual number while the field holds no valid one.
    pub fn seats(&self) -> usize {
        let typed = self.text(Entry::Seats).trim().parse().ok();
        typed
            .filter(|seats| (2..=limits::PLAYERS).contains(seats))
            .unwrap_or(DEFAULT_PLAYERS)
    }

    pub fn match_request(&self) -> Result<Request> {
        let own = [Entry::MatchHands, Entry::MatchSeed];
        let mut request =
            self.request_from(Command::Match, TABLE_ENTRIES.into_iter().chain(own))?;
        request.hands.get_or_insert(MATCH_HANDS);

        let against = if self.is_set(Entry::Against) {
            self.text(Entry::Against)
        } else {
            USUAL_OPPONENT
        };
        let files = [self.text(Entry::File)]
            .into_iter()
            .chain(against.split(','));
        request.files = files
            .map(str::trim)
            .filter(|file| !file.is_empty())
            .map(Into::into)
            .collect();
        if request.stacks.len() <= 1 {
            request
                .players
                .get_or_insert(DEFAULT_PLAYERS.max(request.files.len()));
        }

        // The scenario's other values describe one decision, and a match has many.
        let settings = self.request_from(Command::Match, [Entry::Scenario])?.set;
        request.set = settings
            .into_iter()
            .filter(|setting| !is_decided_by_play(setting))
            .collect();
        Ok(request)
    }

    /// Takes over the files of a match from the command line.
    pub(super) fn fill_match_from(&mut self, request: &Request) {
        let mut files = request.files.iter().map(|path| path.display().to_string());
        self.set(Entry::File, &files.next().unwrap_or_default());
        let mut against: Vec<String> = files.collect();
        if against.is_empty() {
            against.push(self.text(Entry::File).to_owned());
        }
        self.set(Entry::Against, &against.join(", "));
        if request.players.is_none() && request.stacks.len() <= 1 {
            self.set(Entry::Seats, &request.files.len().to_string());
        }
    }
}

fn is_decided_by_play(setting: &str) -> bool {
    let read = setting
        .split_once('=')
        .and_then(|setting| Settings::read(&[setting], DEFAULT_PLAYERS).ok());
    read.is_some_and(|settings| settings.first_decided_by_play().is_some())
}
