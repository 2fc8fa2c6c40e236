//! The one list of commands, which feeds the dispatch, the key bar, the help and the palette.
//!
//! No command has `[`, `O`, `A` to `D`, `F` or `H` as its key: over a slow link an arrow can arrive as Esc and then those.

use super::entry::Entry;
use super::key::Key;
use super::view::{Tab, View};
use crate::config::Settings;
use crate::error::{Error, Result};
use crate::report::Format;
use crate::text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    NextField,
    PreviousField,
    Move(isize, isize),
    Jump(isize),
    Back,
    Run,
    Stop,
    Quit,
    Suspend,
    Redraw,
    Palette,
    Help,
    SyntaxCard,
    Notices,
    StepTab(isize),
    Tab(Tab),
    StepView(isize),
    View(View),
    Undo,
    Redo,
    Recall,
    Complete,
    Grid,
    StepPlayer(isize),
    RandomFlop,
    RandomCard,
    RandomOpponent,
    Swap,
    Remove,
    DealChosen,
    Clear,
    Focus(Entry),
    Ask(Entry),
    Cycle(Entry),
    NameRange,
    SaveSpot,
    OpenSpot,
    DeleteSpot,
    CopyResult,
    CopyRange,
    Export(Format),
    ExportRange,
    KeepAbove,
    Tick,
    KeepTicked,
    Tens,
    SendHands,
    Toggle,
    AndBetter,
    Resize(i32),
    Weigh,
    Suits,
    Empty,
}

/// Where a command works. A key that types is a command only on the results.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Anywhere,
    Spot,
    In(View),
    GridEditor,
}

impl Scope {
    pub fn name(self) -> String {
        match self {
            Self::Anywhere => "Anywhere".to_owned(),
            Self::Spot => "The spot".to_owned(),
            Self::In(_) => "In one view".to_owned(),
            Self::GridEditor => "Grid editor".to_owned(),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Binding {
    pub name: &'static str,
    pub action: Action,
    pub scope: Scope,
    pub keys: Vec<Key>,
    /// Its word in the key bar, if it is shown there.
    pub hint: &'static str,
    pub title: &'static str,
}

#[rustfmt::skip]
const COMMANDS: &[(&str, Action, Scope, &str, &str, &str)] = {
    use {Action::*, Scope::*};
    use super::view::{Tab as T, View as V};
    &[
        ("grid-toggle", Toggle, GridEditor, "Space", "toggle", "Add or remove the hands at the cursor"),
        ("grid-better", AndBetter, GridEditor, "+", "and better", "Add this hand and the better ones of its line"),
        ("grid-grow", Resize(1), GridEditor, ">", "grow", "Grow to the next top percent"),
        ("grid-shrink", Resize(-1), GridEditor, "<", "shrink", "Shrink to the top percent before"),
        ("grid-weight", Weigh, GridEditor, "w", "weight", "Set the weight of the hands at the cursor"),
        ("grid-suits", Suits, GridEditor, "s", "suits", "Pick suits, or go back to the grid"),
        ("grid-empty", Empty, GridEditor, "x", "", "Remove every hand"),
        ("keep-above", KeepAbove, In(V::Hands), "a", "keep above", "Hands: keep those above an equity as the range"),
        ("deal-chosen", DealChosen, In(V::NextCard), "a", "deal this card", "Next card: deal the card at the cursor"),
        ("tick-class", Tick, In(V::Breakdown), "Space", "tick", "Breakdown: tick a class"),
        ("keep-ticked", KeepTicked, In(V::Breakdown), "a", "keep ticked", "Breakdown: keep the ticked classes as the range"),
        ("graph-versus", Cycle(Entry::Versus), In(V::Graph), "m", "hand/range", "Graph: versus hand or versus range"),
        ("rank-table", Cycle(Entry::Table), In(V::Rank), "m", "10/6 seats", "Rank: full-ring or six-handed ordering"),
        ("calibration-tens", Tens, In(V::Calibration), "m", "tens/ones", "Calibration: group estimates in tens"),
        ("send-action", SendHands, In(V::Actions), "a", "to Simulate", "Rules: send the action's hands to Simulate"),
        ("next-field", NextField, Anywhere, "Tab", "next", "Go to the next field, and on to the results"),
        ("previous-field", PreviousField, Anywhere, "Shift-Tab", "", "Go to the field before"),
        ("up", Move(-1, 0), Anywhere, "Up k", "", "Move up, among fields or on the results"),
        ("down", Move(1, 0), Anywhere, "Down j", "", "Move down"),
        ("left", Move(0, -1), Anywhere, "Left", "", "Move left on the results"),
        ("right", Move(0, 1), Anywhere, "Right", "", "Move right on the results"),
        ("page-up", Jump(-10), Anywhere, "Home K", "", "Move ten up on the results"),
        ("page-down", Jump(10), Anywhere, "End J", "", "Move ten down on the results"),
        ("back", Back, Anywhere, "Esc", "results", "Close an overlay, or leave a field for the results"),
        ("run", Run, Anywhere, "Enter", "", "Run again"),
        ("stop", Stop, Anywhere, "Ctrl-C", "stop", "Stop the run, or quit when there is none"),
        ("quit", Quit, Anywhere, "q", "quit", "Quit"),
        ("palette", Palette, Anywhere, "Ctrl-P :", "commands", "Search all commands"),
        ("help", Help, Anywhere, "? F1", "help", "Show the keys"),
        ("syntax", SyntaxCard, Anywhere, "Ctrl-T", "syntax", "Show the range syntax card"),
        ("notices", Notices, Anywhere, "!", "", "Show the notices and errors in full"),
        ("next-tab", StepTab(1), Anywhere, "PgDn", "tab", "Go to the next tab"),
        ("previous-tab", StepTab(-1), Anywhere, "PgUp", "", "Go to the tab before"),
        ("simulate", Tab(T::Simulate), Anywhere, "1", "", "Tab: Simulate"),
        ("count", Tab(T::Count), Anywhere, "2", "", "Tab: Count"),
        ("graph", Tab(T::Graph), Anywhere, "3", "", "Tab: Graph"),
        ("rank", Tab(T::Rank), Anywhere, "4", "", "Tab: Rank"),
        ("rollout", Tab(T::Rollout), Anywhere, "5", "", "Tab: Rollout"),
        ("rules", Tab(T::Rules), Anywhere, "6", "", "Tab: Rules"),
        ("next-view", StepView(1), Anywhere, "v Ctrl-N", "view", "Go to the tab's next view"),
        ("previous-view", StepView(-1), Anywhere, "V", "", "Go to the view before"),
        ("undo", Undo, Anywhere, "u Ctrl-_", "undo", "Undo"),
        ("redo", Redo, Anywhere, "U Ctrl-Y", "", "Redo"),
        ("recall", Recall, Anywhere, "Ctrl-R", "", "Recall an earlier entry from the history"),
        ("complete", Complete, Anywhere, "Ctrl-O", "", "List or complete named ranges, macros and OpenPPL symbols"),
        ("copy-result", CopyResult, Anywhere, "y", "", "Copy the result to the clipboard"),
        ("export-text", Export(Format::Table), Anywhere, "e", "", "Export the result to a text, JSON or CSV file"),
        ("export-json", Export(Format::Json), Anywhere, "", "", "Export the result as JSON"),
        ("export-csv", Export(Format::Csv), Anywhere, "", "", "Export the result as CSV"),
        ("redraw", Redraw, Anywhere, "Ctrl-L", "", "Draw the screen again"),
        ("suspend", Suspend, Anywhere, "Ctrl-Z", "", "Suspend to the shell"),
        ("convergence", View(V::Convergence), Spot, "c", "", "View: convergence"),
        ("streets", View(V::Streets), Spot, "s", "", "View: equity on every street (unroll)"),
        ("hands", View(V::Hands), Spot, "h", "", "View: equity of each hand"),
        ("next-card", View(V::NextCard), Spot, "n", "", "View: equity after each next card"),
        ("breakdown", View(V::Breakdown), Spot, "b", "", "View: breakdown into made hands and draws"),
        ("next-player", StepPlayer(1), Spot, "p", "player", "Select the next player"),
        ("previous-player", StepPlayer(-1), Spot, "P", "", "Select the player before"),
        ("grid", Grid, Spot, "g Ctrl-G", "grid", "Edit the range on the 13x13 grid"),
        ("random-flop", RandomFlop, Spot, "f", "flop", "Deal a random flop"),
        ("random-card", RandomCard, Spot, "t", "", "Deal the next card at random"),
        ("random-opponent", RandomOpponent, Spot, "r", "", "Add a random opponent"),
        ("swap", Swap, Spot, "w", "", "Swap the selected player with the next"),
        ("remove-player", Remove, Spot, "x", "", "Remove the selected player"),
        ("clear", Clear, Spot, "X", "", "Clear the spot"),
        ("pot-odds", Focus(Entry::Pot), Spot, "o", "", "Enter the pot and the call, for pot odds"),
        ("name-range", NameRange, Spot, "N", "", "Save the selected range under a name"),
        ("copy-range", CopyRange, Spot, "Y", "", "Copy the selected range to the clipboard"),
        ("export-range", ExportRange, Spot, "E", "", "Export the selected range to a file"),
        ("save-spot", SaveSpot, Spot, "S Ctrl-S", "", "Save the spot under a name"),
        ("open-spot", OpenSpot, Spot, "l", "", "Open a saved spot"),
        ("delete-spot", DeleteSpot, Spot, "", "", "Delete a saved spot"),
        ("set-game", Ask(Entry::Game), Spot, "G", "", "Choose the game: hold'em, Omaha, stud, razz"),
        ("set-method", Ask(Entry::Method), Spot, "M", "", "Choose the method: exact or Monte Carlo"),
        ("set-trials", Ask(Entry::Trials), Spot, "", "", "Sample a number of trials"),
        ("set-precision", Ask(Entry::Precision), Spot, "", "", "Sample to a precision"),
        ("set-seed", Ask(Entry::Seed), Spot, "", "", "Set the seed"),
        ("set-street", Ask(Entry::Street), Spot, "", "", "Choose the street that a board$ expression sees"),
        ("set-syntax", Ask(Entry::Syntax), Spot, "", "", "Choose the syntax: shorthand or ProPokerTools only"),
        ("set-ordering", Ask(Entry::Ordering), Spot, "", "", "Use a hand ordering from a file"),
    ]
};

/// The commands with the user's keys. Where two share a key, the first that is in scope has it.
pub fn bindings(settings: &Settings) -> Result<Vec<Binding>> {
    let binding = |&(name, action, scope, keys, hint, title): &(_, _, _, &str, _, _)| Binding {
        name,
        action,
        scope,
        keys: keys.split_whitespace().filter_map(Key::read).collect(),
        hint,
        title,
    };
    let mut all: Vec<Binding> = COMMANDS.iter().map(binding).collect();
    for setting in &settings.keys {
        let fault = |message: String| Error::input(format!("{}: {message}", setting.place));
        let Some(index) = all
            .iter()
            .position(|binding| binding.name == setting.command)
        else {
            let near = text::nearest(&setting.command, all.iter().map(|binding| binding.name));
            return Err(fault(format!(
                "there is no command `{}`{}",
                setting.command,
                near.map_or(String::new(), |near| format!("; did you mean {near}?"))
            )));
        };
        let read = |name| {
            Key::read(name).ok_or_else(|| {
                fault(format!(
                    "`{name}` is not a key; write one like x, ctrl-x, f2 or pgdn"
                ))
            })
        };
        let keys: Vec<Key> = setting
            .key
            .split_whitespace()
            .map(read)
            .collect::<Result<_>>()?;
        let scope = all[index].scope;
        let broad = |scope: Scope| matches!(scope, Scope::Anywhere | Scope::Spot);
        all.iter_mut()
            .filter(|other| other.scope == scope || broad(scope))
            .for_each(|other| other.keys.retain(|key| !keys.contains(key)));
        all[index].keys = keys;
    }
    Ok(all)
}

impl Binding {
    pub fn key_names(&self) -> String {
        self.keys
            .iter()
            .map(Key::to_string)
            .collect::<Vec<_>>()
            .join(", ")
    }
}
