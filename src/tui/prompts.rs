//! The prompts for saving and exporting, and what the answer to any prompt does.

use std::path::{Path, PathBuf};

use super::action::AppAction;
use super::form::{Entry, FormMethod};
use super::library::LibraryChange;
use super::overlay::{Prompt, PromptPurpose};
use super::shelf::{SavedForm, Shelf};
use super::tab::{TabId, ViewId};
use super::tabs::{ViewContext, ViewInput};
use super::task::{Document, IfExists, PictureFile, Task};
use super::theme::Paper;
use super::workspace::Workspace;
use crate::config::split_path;
use crate::engine::Cancel;
use crate::error::{Error, Result};
use crate::range::short_text;
use crate::report::{self, Format};
use crate::request::{Command, Findings, NamedRange};
use crate::tui::form::Forms;
use crate::tui::form::TabForm;
use crate::tui::form::typed_path;
use crate::tui::tabs::query::QUERY;
use crate::tui::tabs::rules::form::rule_file;
use crate::{input, limits, text};

/// Endings that promise nothing more than plain text.
const PLAIN_ENDINGS: [&str; 6] = ["txt", "text", "log", "out", "range", "rng"];

const QUERY_FILE: &str = "query.pql";

pub fn form_name(shelf: Shelf) -> Prompt {
    let title = match shelf {
        Shelf::Spots => "Save the spot",
        Shelf::Tables => "Save the table",
    };
    Prompt::new(
        PromptPurpose::FormName(shelf),
        title,
        "A name to open it by",
    )
}

/// Like those below, this fails at once if there is nothing to save.
pub fn range_name(workspace: &Workspace) -> Result<Prompt> {
    workspace.context().selected_hands()?;
    let help = "Any range can then use it as $name. Opens/BTN puts it in a folder";
    Ok(Prompt::new(
        PromptPurpose::RangeName,
        "Name the range",
        help,
    ))
}

pub fn player_name(workspace: &Workspace) -> Prompt {
    let name = workspace.spot().name(workspace.editor().selected_row());
    Prompt::new(
        PromptPurpose::PlayerName,
        "Name the player",
        "Such as Hero or BTN; leave it empty for a number",
    )
    .suggesting(name)
}

pub fn handout_file(workspace: &Workspace) -> Result<Prompt> {
    if let Some(error) = workspace.errors().first() {
        return Err(Error::input(format!(
            "The spot has an error: {}",
            error.message()
        )));
    } else if workspace.spot().earlier_street.is_some() {
        return Err(Error::input(
            "A handout has every street, so step on to the last first",
        ));
    }
    let help = "One web page of the spot, at full precision. Pot odds (o) add a verdict";
    Ok(Prompt::new(PromptPurpose::HandoutFile, "Write a handout", help).suggesting("handout.html"))
}

pub fn range_file(workspace: &Workspace) -> Result<Prompt> {
    workspace.context().selected_hands()?;
    let help = "A file, which @FILE reads back";
    Ok(Prompt::new(PromptPurpose::RangeFile, "Export the range", help).suggesting("range.txt"))
}

pub fn query_file(forms: &Forms) -> Result<Prompt> {
    if !forms.is_set(Entry::Field(QUERY)) {
        return Err(Error::input("There is no query to save"));
    }
    let help = "A file, which `flopwise query @FILE` runs too";
    Ok(Prompt::new(PromptPurpose::QueryFile, "Save the query", help).suggesting(QUERY_FILE))
}

pub fn query_to_open() -> Prompt {
    let help = "A file of queries; u then brings the present one back";
    Prompt::new(PromptPurpose::QueryToOpen, "Open a query", help).suggesting(QUERY_FILE)
}

pub fn result_file(workspace: &Workspace, format: Format) -> Result<Prompt> {
    workspace.shown_run().fresh_result()?;
    let help = "A file ending in .txt, .json or .csv; or .svg for a picture of the screen";
    let prompt = Prompt::new(PromptPurpose::ResultFile(format), "Export the result", help);
    let command = workspace.views().info(workspace.current_view()).command;
    Ok(prompt.suggesting(format!("{}.{}", command.name(), extension(format))))
}

pub fn picture_file(paper: Paper) -> Prompt {
    let help = match paper {
        Paper::Dark => "An SVG file, on a dark background; Ctrl-P also has a light one",
        Paper::Light => "An SVG file, on a light background",
    };
    Prompt::new(PromptPurpose::PictureFile(paper), "Export a picture", help)
        .suggesting("flopwise.svg")
}

/// What the answer does. An error means that it is wrong, and that the prompt should stay open.
pub fn answer(prompt: &Prompt, workspace: &mut Workspace) -> Result<Vec<AppAction>> {
    let answer = prompt.answer();
    let context = workspace.context();
    let document = match prompt.purpose() {
        PromptPurpose::View => return workspace.send_to_view(ViewInput::Answer(prompt)),
        PromptPurpose::GridWeight => {
            let action = workspace.weigh_in_grid(prompt.answer_as_share()?);
            return Ok(Vec::from_iter(action));
        }
        PromptPurpose::Entry(entry) => {
            workspace.set_forms(with_answer(workspace.forms(), entry, answer)?);
            return Ok(Vec::new());
        }
        PromptPurpose::FormName(shelf) => named_form(answer, shelf, &context)?,
        PromptPurpose::RangeName => named_range(answer, &context)?,
        PromptPurpose::RangeToMove(name) => {
            NamedRange::checked_name(split_path(answer).1)?;
            return Ok(vec![AppAction::Start(Task::change_library(
                LibraryChange::Move(name, answer.to_owned()),
            ))]);
        }
        PromptPurpose::RangesToImport => {
            let import = LibraryChange::Import(read_path(answer)?, context.spot.game());
            return Ok(vec![
                AppAction::Say("Importing...".to_owned()),
                AppAction::Start(Task::change_library(import)),
            ]);
        }
        PromptPurpose::PlayerName => return named_player(answer, &context),
        PromptPurpose::HandoutFile => handout(answer, workspace)?,
        PromptPurpose::RangeFile => exported_range(answer, &context)?,
        PromptPurpose::QueryToOpen => {
            return Ok(vec![AppAction::Start(Task::open_query(read_path(answer)?))]);
        }
        PromptPurpose::QueryFile => saved_query(answer, context.form)?,
        PromptPurpose::PictureFile(paper) => return picture(answer, paper),
        PromptPurpose::ResultFile(_) if is_picture(Path::new(answer)) => {
            return picture(answer, Paper::Dark);
        }
        PromptPurpose::ResultFile(usual) => {
            exported_result(answer, usual, workspace.current_view(), &context)?
        }
    };
    Ok(vec![AppAction::Start(Task::Save(document, IfExists::Ask))])
}

fn with_answer(forms: &Forms, entry: Entry, answer: &str) -> Result<Forms> {
    if !answer.is_empty() {
        entry.check(answer)?;
    }
    let mut forms = forms.with(entry, answer);
    // Whoever gives one of these wants the method that uses it.
    match entry {
        Entry::TRIALS => forms.spot.method = FormMethod::Trials,
        Entry::PRECISION => forms.spot.method = FormMethod::Precision,
        _ => {}
    }
    Ok(forms)
}

fn named_form(name: &str, shelf: Shelf, context: &ViewContext) -> Result<Document> {
    if name.is_empty() {
        return Err(Error::input("Type a name"));
    }
    let form = match shelf {
        Shelf::Spots => SavedForm::Spot(context.spot.clone()),
        Shelf::Tables => SavedForm::Table(context.form.clone()),
    };
    Ok(Document::Form {
        name: name.to_owned(),
        form,
    })
}

fn named_player(name: &str, context: &ViewContext) -> Result<Vec<AppAction>> {
    if name.chars().count() > limits::PLAYER_NAME {
        return Err(Error::input(format!(
            "A name has at most {} characters",
            limits::PLAYER_NAME
        )));
    }
    let mut spot = context.spot.clone();
    spot.set_name(context.selected_row, &text::printable(name));
    Ok(vec![AppAction::SetSpot(spot)])
}

fn handout(answer: &str, workspace: &Workspace) -> Result<Document> {
    let mut path = read_path(answer)?;
    if !input::has_extension(&path, &["html", "htm"]) {
        path.as_mut_os_string().push(".html");
    }
    // It takes the usual precision whatever the method, so that it is soon written.
    let mut request = workspace.spot().request(Command::Simulate)?;
    (request.trials, request.precision) = (None, None);
    request.rules = rule_file(workspace.forms().of(TabId::Rules)).filter(|_| {
        request
            .ranges
            .iter()
            .any(|range| range.contains("f$") || range.contains("list"))
    });
    let calculator = workspace.runs().shared_calculator();
    Ok(Document::File {
        path,
        content: Box::new(move || report::handout(&calculator, &request, &Cancel::new())),
    })
}

fn named_range(answer: &str, context: &ViewContext) -> Result<Document> {
    let (folder, name) = split_path(answer);
    let name = NamedRange::checked_name(name)?;
    let typed = context.spot.text(Entry::Range(context.selected_row));

    Ok(Document::Range {
        name,
        folder,
        range: typed.to_owned(),
        game: context.spot.game(),
    })
}

fn exported_range(answer: &str, context: &ViewContext) -> Result<Document> {
    let hands = context.selected_hands()?;
    let style = context.spot.range_style();
    let path = read_path(answer)?;
    refuse_other_format(&path, ".txt")?;
    Ok(Document::File {
        path,
        content: Box::new(move || Ok(short_text(&hands, style)? + "\n")),
    })
}

fn saved_query(answer: &str, form: &TabForm) -> Result<Document> {
    let text = format!("{}\n", form.text(QUERY).trim_end());
    Ok(Document::File {
        path: read_path(answer)?,
        content: Box::new(move || Ok(text.clone())),
    })
}

fn exported_result(
    answer: &str,
    usual: Format,
    view: ViewId,
    context: &ViewContext,
) -> Result<Document> {
    let path = read_path(answer)?;
    let mut report = context.run.fresh_result()?.report.clone();
    let format = match format_of(&path) {
        Some(format) => format,
        None => {
            refuse_other_format(&path, ".txt, .json, .csv or .svg")?;
            usual
        }
    };
    // The views of a study share one report, and a CSV file holds only one of its lists.
    if format == Format::Csv
        && matches!(view, ViewId::Summary | ViewId::Calibration)
        && let Findings::Rollout(study) = &mut report.findings
    {
        study.rows.clear();
        study.percents = view == ViewId::Calibration;
    }
    Ok(Document::File {
        path,
        content: Box::new(move || Ok(report::to_string(&report, format))),
    })
}

fn picture(answer: &str, paper: Paper) -> Result<Vec<AppAction>> {
    let path = read_path(answer)?;
    if !is_picture(&path) {
        return Err(Error::input(
            "The picture is an SVG, so end the name in .svg",
        ));
    }
    Ok(vec![AppAction::TakePicture(PictureFile { path, paper })])
}

fn is_picture(path: &Path) -> bool {
    let ending = path.extension().unwrap_or_default();
    ending.eq_ignore_ascii_case("svg")
}

fn read_path(answer: &str) -> Result<PathBuf> {
    if answer.is_empty() {
        return Err(Error::input("Type a file name"));
    }
    Ok(typed_path(answer))
}

/// Text in a file called `lesson.png` would open in nothing. The `5` of `raise-2.5` is no format.
fn refuse_other_format(path: &Path, advised: &str) -> Result<()> {
    let ending = path
        .extension()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase();
    let is_word = ending
        .chars()
        .all(|character| character.is_ascii_alphanumeric());
    let has_letter = ending.contains(|character: char| character.is_ascii_alphabetic());
    if is_word && has_letter && !PLAIN_ENDINGS.contains(&ending.as_str()) {
        return Err(Error::input(format!(
            "Cannot write .{ending} here; end the name in {advised}"
        )));
    }
    Ok(())
}

fn extension(format: Format) -> &'static str {
    match format {
        Format::Table => "txt",
        Format::Json => "json",
        Format::Csv => "csv",
    }
}

fn format_of(path: &Path) -> Option<Format> {
    let ending = path.extension()?;
    let mut formats = [Format::Table, Format::Json, Format::Csv].into_iter();
    formats.find(|&format| ending.eq_ignore_ascii_case(extension(format)))
}
