//! Opening the library of ranges, and doing what its keys ask for.

use super::App;
use crate::error::{Error, Result};
use crate::tui::editing::Focus;
use crate::tui::form::Entry;
use crate::tui::library::{LibraryChange, LibraryOutcome};
use crate::tui::overlay::{
    Library, LibraryCommand, Overlay, Picked, Picker, PickerItem, Prompt, PromptPurpose,
};
use crate::tui::task::Task;

impl App {
    pub(super) fn take_library(&mut self, outcome: LibraryOutcome) {
        match outcome {
            LibraryOutcome::Listed(mut listing) => {
                let calculator = self.workspace.runs().shared_calculator();
                let library =
                    Library::new(listing.ranges, self.workspace.spot().game(), calculator);
                self.open(Overlay::Library(Box::new(library)));
                if listing.message.is_some() {
                    self.workspace.run_again();
                }
                let others = listing.warnings.len().saturating_sub(1);
                match (listing.message, listing.warnings.pop()) {
                    (message, Some(warning)) => {
                        let more = (others > 0).then(|| format!("and {others} more like it"));
                        self.warn(
                            Vec::from_iter([message, Some(warning), more].into_iter().flatten())
                                .join("; "),
                        );
                    }
                    (Some(message), None) => self.say(message),
                    (None, None) => {}
                }
            }
            // The harmless answer comes first.
            LibraryOutcome::Asks {
                change,
                question,
                consequence,
            } => {
                let items = vec![
                    PickerItem::new("No", "", Picked::Task(Task::ListLibrary)),
                    PickerItem::new(
                        "Yes",
                        consequence,
                        Picked::Task(Task::ChangeLibrary {
                            change,
                            is_confirmed: true,
                        }),
                    ),
                ];
                self.open(Overlay::Picker(Picker::new(question, items)));
            }
        }
    }

    /// If the command fails, the library stays open.
    pub(super) fn leave_library(&mut self, library: Box<Library>) {
        if let Err(error) = self.perform_in_library(&library) {
            self.warn(error.message());
            self.open(Overlay::Library(library));
        }
    }

    fn perform_in_library(&mut self, library: &Library) -> Result<()> {
        let range = library.at_cursor.as_ref().map(|range| &range.named);
        match (library.command, range) {
            (LibraryCommand::Import, _) => {
                let help = "A folder of range files, an Equilab library or a PioSolver tree file";
                self.ask(Prompt::new(
                    PromptPurpose::RangesToImport,
                    "Import ranges",
                    help,
                ));
            }
            (_, None) => return Err(Error::input("Go to a range first")),
            (LibraryCommand::Use, Some(range)) => {
                let editor = self.workspace.editor();
                let entry = match editor.focus() {
                    Focus::Field(entry) if entry.is_range() => entry,
                    _ => Entry::Range(editor.selected_row()),
                };
                // A saved range may have taken a starter's name, or the starter may be another game's.
                let meant = self
                    .workspace
                    .runs()
                    .calculator()
                    .find_range(&range.name, self.workspace.spot().game())?;
                let is_by_name = !range.is_example || meant.as_ref() == Some(range);
                let text = if is_by_name {
                    format!("${}", range.name)
                } else {
                    range.text.to_string()
                };
                let typed = editor.forms().text(entry);
                let goes_on =
                    editor.focus() == Focus::Field(entry) && typed.ends_with([',', ':', '!', '(']);
                let text = if goes_on {
                    format!("{typed}{text}")
                } else {
                    text
                };
                self.workspace.rewrite(entry, &text);
            }
            (_, Some(range)) if range.is_example => {
                return Err(Error::input(
                    "The starters are built in; a range that you save under this name takes its place",
                ));
            }
            (LibraryCommand::Delete, Some(range)) => self.start(Task::change_library(
                LibraryChange::Delete(range.name.clone()),
            )),
            (LibraryCommand::Rename, Some(range)) => {
                let prompt = Prompt::new(
                    PromptPurpose::RangeToMove(range.name.clone()),
                    "Rename or move",
                    "A name, after any folders, as in Opens/BTN",
                );
                self.ask(prompt.suggesting(
                    format!("{}/{}", range.folder, range.name).trim_start_matches('/'),
                ));
            }
        }
        Ok(())
    }
}
