//! The ranges and boards that were parsed last, so that a batch or the app need not parse them again.
//!
//! One is used again only when parsing anew would give the same. So its text and its parser's options
//! must be the same, and every name and file that it referred to must still have the same text.
//!
//! The lock is never held while a text or a file is read, so no thread waits for another's range.
//! Two threads that meet a new text at the same time both parse it.

use std::cell::RefCell;
use std::collections::{BTreeMap, VecDeque};
use std::hash::BuildHasher;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rustc_hash::FxBuildHasher;

use crate::cards::read_plain_cards;
use crate::error::Result;
use crate::game::{Game, Street};
use crate::limits::MEGABYTE;
use crate::ppl::RuleFile;
use crate::range::{Resolver, Syntax};
use crate::spot::{Board, Orderings, Range, RangeParser};

/// Few enough that going through them all costs less than the simplest request.
pub(super) const MAX_ENTRIES: usize = 1000;
/// Room for some thirty five-card percentages.
pub(super) const MAX_BYTES: usize = 32 * MEGABYTE;
/// One node of a diagram.
const NODE_BYTES: usize = 12;

pub trait Cached: Clone {
    /// The nodes of its diagrams. They grow as it meets more boards.
    fn nodes(&self) -> usize;

    /// Exact cards are parsed in no time, and a batch has so many that they would push out the rest.
    fn is_exact_cards(&self) -> bool;
}

impl Cached for Range {
    fn nodes(&self) -> usize {
        self.size()
    }

    fn is_exact_cards(&self) -> bool {
        self.is_one_fixed_hand()
    }
}

impl Cached for Board {
    fn nodes(&self) -> usize {
        self.size()
    }

    fn is_exact_cards(&self) -> bool {
        self.cards().is_some()
    }
}

pub struct TextCache<T> {
    /// The one that was used last comes first, each after the hash of its text and options.
    entries: Mutex<VecDeque<(u64, Arc<CacheEntry<T>>)>>,
}

struct CacheEntry<T> {
    text: String,
    options: ParseOptions,
    references: UsedReferences,
    value: T,
    /// The options have their addresses, which must not be given to others while it is here.
    _loaded: (Arc<RuleFile>, Orderings),
}

/// A rule file or an ordering file that has changed is loaded again, and so has a new address.
#[derive(PartialEq, Hash)]
struct ParseOptions {
    game: Game,
    syntax: Syntax,
    street: Option<Street>,
    rules: usize,
    orderings: [Option<usize>; 2],
}

impl ParseOptions {
    fn of(parser: &RangeParser, street: Option<Street>) -> Self {
        let Orderings {
            full_ring,
            six_handed,
        } = &parser.orderings;
        Self {
            game: parser.game,
            syntax: parser.syntax,
            street,
            rules: Arc::as_ptr(&parser.rules).addr(),
            orderings: [full_ring, six_handed]
                .map(|file| file.as_ref().map(|file| Arc::as_ptr(file).addr())),
        }
    }
}

impl<T> Default for TextCache<T> {
    fn default() -> Self {
        Self {
            entries: Mutex::default(),
        }
    }
}

impl<T: Cached> TextCache<T> {
    /// `street` is any further option that `parse` goes by.
    pub fn get_or_parse(
        &self,
        text: &str,
        street: Option<Street>,
        parser: &RangeParser,
        parse: impl FnOnce(&RangeParser) -> Result<T>,
    ) -> Result<T> {
        // These are never kept, and threads would wait for each other to look for them.
        if read_plain_cards(text)
            .is_some_and(|cards| street.is_some() || cards.len() == parser.game.hole_cards())
        {
            return parse(parser);
        }
        let options = ParseOptions::of(parser, street);
        let key = FxBuildHasher.hash_one((text, &options));
        if let Some(entry) = self.bring_to_front(key)
            && entry.text == text
            && entry.options == options
            && entry.references.are_unchanged(parser.resolver, parser.game)
        {
            return Ok(entry.value.clone());
        }

        let recorder = RecordingResolver {
            resolver: parser.resolver,
            used: RefCell::default(),
        };
        let value = parse(&parser.clone().resolver(&recorder))?;
        let references = recorder.used.into_inner();
        if !value.is_exact_cards() || references.bytes() > 0 {
            let _loaded = (Arc::clone(&parser.rules), parser.orderings.clone());
            self.keep(
                key,
                CacheEntry {
                    text: text.to_owned(),
                    options,
                    references,
                    value: value.clone(),
                    _loaded,
                },
            );
        }
        Ok(value)
    }

    fn bring_to_front(&self, key: u64) -> Option<Arc<CacheEntry<T>>> {
        let mut entries = self.entries();
        let position = entries.iter().position(|(own, _)| *own == key)?;
        let (_, entry) = entries.remove(position)?;
        entries.push_front((key, Arc::clone(&entry)));
        Some(entry)
    }

    fn keep(&self, key: u64, entry: CacheEntry<T>) {
        let mut entries = self.entries();
        entries.retain(|(own, _)| *own != key);
        entries.push_front((key, Arc::new(entry)));
        let mut bytes = 0;
        let first_without_room = entries.iter().position(|(_, entry)| {
            bytes += entry.text.len() + entry.references.bytes() + NODE_BYTES * entry.value.nodes();
            bytes > MAX_BYTES
        });
        entries.truncate(first_without_room.unwrap_or(MAX_ENTRIES));
    }

    fn entries(&self) -> MutexGuard<'_, VecDeque<(u64, Arc<CacheEntry<T>>)>> {
        self.entries.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The texts that are kept, starting with the one that was used last.
    #[cfg(test)]
    pub(super) fn texts(&self) -> Vec<String> {
        self.entries()
            .iter()
            .map(|(_, entry)| entry.text.clone())
            .collect()
    }
}

/// The names and files that a text referred to, each with the text that it had.
#[derive(Default)]
struct UsedReferences {
    /// Each word after a `$`. A new name can change a text that did not use it, by hiding a macro.
    names: BTreeMap<String, Option<Arc<str>>>,
    files: Vec<(PathBuf, Arc<str>)>,
}

impl UsedReferences {
    fn bytes(&self) -> usize {
        let texts = self
            .names
            .values()
            .flatten()
            .chain(self.files.iter().map(|(_, text)| text));
        texts.map(|text| text.len()).sum()
    }

    fn are_unchanged(&self, resolver: &dyn Resolver, game: Game) -> bool {
        let is_same_name = |(name, text): (&String, &Option<Arc<str>>)| match (
            resolver.named_range(name, game),
            text,
        ) {
            (Ok(Some(now)), Some(text)) => Arc::ptr_eq(&now, text) || now == *text,
            (now, text) => now.is_ok_and(|now| now == *text),
        };
        // Looking into a pipe would take its text from the parser that comes next.
        let is_same_file = |(path, text): &(PathBuf, Arc<str>)| {
            path.is_file() && resolver.file(path).is_ok_and(|now| now == *text)
        };
        self.names.iter().all(is_same_name) && self.files.iter().all(is_same_file)
    }
}

struct RecordingResolver<'a> {
    resolver: &'a dyn Resolver,
    used: RefCell<UsedReferences>,
}

impl Resolver for RecordingResolver<'_> {
    fn named_range(&self, name: &str, game: Game) -> Result<Option<Arc<str>>> {
        let text = self.resolver.named_range(name, game)?;
        self.used
            .borrow_mut()
            .names
            .insert(name.to_owned(), text.clone());
        Ok(text)
    }

    fn names(&self, game: Game) -> Vec<String> {
        self.resolver.names(game)
    }

    fn file(&self, path: &Path) -> Result<Arc<str>> {
        let text = self.resolver.file(path)?;
        self.used
            .borrow_mut()
            .files
            .push((path.to_owned(), Arc::clone(&text)));
        Ok(text)
    }
}
