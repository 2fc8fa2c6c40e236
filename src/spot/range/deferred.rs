//! Range text that is compiled anew for each spot, with the latest results kept.

use std::cell::Cell;
use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::error::{Error, Field, Result};
use crate::hands::Layout;
use crate::ppl::RuleFile;
use crate::range::{ParsedText, Reading, Vocabulary};
use crate::spot::orderings::Orderings;
use crate::spot::run::Context;
use crate::spot::vocabulary::{LookedAt, SpotVocabulary, Surroundings};

/// A parsed text whose hands depend on the spot.
pub struct Deferred {
    pub parsed: ParsedText,
    /// The file that the whole text is from, in which its errors are placed.
    pub(super) file: Option<String>,
    rules: Arc<RuleFile>,
    orderings: Orderings,
    /// The newest first. The app asks about one spot again and again, and so may a batch.
    recent: Mutex<VecDeque<CompiledRange>>,
}

struct CompiledRange {
    surroundings: Surroundings,
    looked_at: LookedAt,
    reading: Reading,
}

impl Deferred {
    const MAX_RECENT: usize = 3;

    pub(super) fn new(parsed: ParsedText, rules: Arc<RuleFile>, orderings: Orderings) -> Self {
        Self {
            parsed,
            file: None,
            rules,
            orderings,
            recent: Mutex::default(),
        }
    }

    /// `layout` is asked how the hands or boards are laid out.
    pub fn compile(
        &self,
        surroundings: Surroundings,
        context: &Context,
        layout: impl FnOnce(&dyn Vocabulary) -> Layout,
    ) -> Result<Reading> {
        let vocabulary = SpotVocabulary {
            context,
            rules: &self.rules,
            orderings: &self.orderings,
            surroundings,
            looked_at: Cell::default(),
        };
        let layout = layout(&vocabulary);
        let is_same = |known: &&CompiledRange| {
            known.reading.hands.layout() == layout
                && known
                    .looked_at
                    .sees_alike(&known.surroundings, &surroundings)
        };
        if let Some(known) = self.recent().iter().find(is_same) {
            return Ok(known.reading.clone());
        }

        let reading = self.parsed.compile(layout, &vocabulary)?;
        let mut recent = self.recent();
        recent.truncate(Self::MAX_RECENT - 1);
        recent.push_front(CompiledRange {
            surroundings,
            looked_at: vocabulary.looked_at.get(),
            reading: reading.clone(),
        });
        Ok(reading)
    }

    /// Places an error in the text's file, or else in this field.
    pub(super) fn place(&self, error: Error, field: &Field) -> Error {
        error.in_text(
            self.file.clone().map_or_else(|| field.clone(), Field::File),
            self.parsed.source(),
        )
    }

    /// The nodes of the diagrams that it keeps.
    pub fn size(&self) -> usize {
        self.recent().iter().map(|known| known.reading.size()).sum()
    }

    fn recent(&self) -> MutexGuard<'_, VecDeque<CompiledRange>> {
        self.recent.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
