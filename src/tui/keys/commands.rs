//! The commands that belong to no single view, in the order in which the help lists them.

use crate::report::Format;
use crate::tui::form::Entry;
use crate::tui::motion::Motion;
use crate::tui::shelf::Shelf;
use crate::tui::tab::{TabId, ViewId};
use crate::tui::theme::Paper;

/// What a key or a line of the palette does. A number is how far to go, and negative is backwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AppCommand {
    /// One of the current view's own shortcuts.
    InView(Shortcut),
    InGrid(GridCommand),

    // Getting around.
    StepFocus(isize),
    Move(Motion),
    /// A long move, along whichever way the view runs.
    Jump(isize),
    Back,
    /// Runs again, lists a field's choices or leaves the grid, depending on the focus.
    Confirm,
    StepTab(isize),
    ShowTab(TabId),
    StepView(isize),
    ShowView(ViewId),
    StepPlayer(isize),
    GoToBoard,
    Zoom,

    // Runs and the terminal.
    PlayOrPause,
    StepPace(i32),
    Stop,
    Quit,
    Suspend,
    Redraw,

    // Overlays that inform.
    Palette,
    Help,
    AllKeys,
    SyntaxCard,
    Notices,

    // Changing the form.
    Undo,
    Redo,
    Recall,
    Complete,
    ToggleGrid,
    PickCards,
    StepStreet(isize),
    SwitchFilter,
    RandomFlop,
    RandomCard,
    RandomOpponent,
    SwapPlayers,
    RemovePlayer,
    ClearSpot,
    EnterPotOdds,
    EnterStacks,
    ToggleSecondBoard,
    /// Asks for an entry's value in an overlay.
    Ask(Entry),

    // Comparing, saving and sharing.
    Pin,
    Unpin,
    Library,
    NamePlayer,
    Handout,
    NameRange,
    Save(Shelf),
    Open(Shelf),
    Delete(Shelf),
    OpenQuery,
    SaveQuery,
    CopyResult,
    CopyRange,
    ExportResult(Format),
    ExportRange,
    ExportPicture(Paper),
}

/// What a key does in the grid editor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GridCommand {
    Toggle,
    AddAndBetter,
    SelectBlock,
    NextBrush,
    /// Adds the best hands that are missing, or for a negative number drops the worst.
    Resize(i32),
    AskWeight,
    PickSuits,
    Empty,
}

/// More rows than any list has.
const ALL_THE_WAY: isize = 1 << 28;

#[rustfmt::skip]
pub const GRID_COMMANDS: &[(GridCommand, Shortcut)] = &[
    (GridCommand::Toggle,
        Shortcut::new("grid-toggle", &["Space"], "Paint the hands at the cursor with the brush, or clear them").hinted("paint")),
    (GridCommand::SelectBlock,
        Shortcut::new("grid-block", &["v"], "Start a block of cells here; move, and paint it").hinted("block")),
    (GridCommand::NextBrush,
        Shortcut::new("grid-brush", &["b"], "Change the brush's weight: 100, 75, 50 or 25%").hinted("brush")),
    (GridCommand::AddAndBetter,
        Shortcut::new("grid-better", &["+"], "Add this hand and the better ones of its line").hinted("and better")),
    (GridCommand::Resize(1),
        Shortcut::new("grid-grow", &[">"], "Add the best hands that are missing, about 1%").hinted("add")),
    (GridCommand::Resize(-1),
        Shortcut::new("grid-shrink", &["<"], "Drop the worst hands, about 1%").hinted("drop")),
    (GridCommand::AskWeight,
        Shortcut::new("grid-weight", &["w"], "Type any weight for the hands at the cursor and the brush").hinted("weight")),
    (GridCommand::PickSuits,
        Shortcut::new("grid-suits", &["s"], "Pick suits, or go back to the grid").hinted("suits")),
    (GridCommand::Empty,
        Shortcut::new("grid-empty", &["x"], "Remove every hand").hinted("clear all")),
];

/// These work anywhere, and are listed before the tabs' keys.
#[rustfmt::skip]
pub const NAVIGATION_COMMANDS: &[(AppCommand, Shortcut)] = &[
    (AppCommand::StepFocus(1),
        Shortcut::new("next-field", &["Tab"], "Go to the next field, and on to the results").hinted("next")),
    (AppCommand::StepFocus(-1),
        Shortcut::new("previous-field", &["Shift-Tab"], "Go to the field before")),
    (AppCommand::GoToBoard,
        Shortcut::new("board", &["/", "Ctrl-F"], "Go to the board").hinted("board")),
    (AppCommand::Move(Motion::UP),
        Shortcut::new("up", &["Up", "k"], "Move up, among fields or on the results")),
    (AppCommand::Move(Motion::DOWN),
        Shortcut::new("down", &["Down", "j"], "Move down")),
    (AppCommand::Move(Motion::LEFT),
        Shortcut::new("left", &["Left"], "Move left on the results")),
    (AppCommand::Move(Motion::RIGHT),
        Shortcut::new("right", &["Right"], "Move right on the results")),
    (AppCommand::Jump(-10),
        Shortcut::new("page-up", &["K"], "Move ten up on the results")),
    (AppCommand::Jump(10),
        Shortcut::new("page-down", &["J"], "Move ten down on the results")),
    (AppCommand::Jump(-ALL_THE_WAY),
        Shortcut::new("first-row", &["Home"], "Move to the first row of the results")),
    (AppCommand::Jump(ALL_THE_WAY),
        Shortcut::new("last-row", &["End"], "Move to the last row of the results")),
    (AppCommand::Back,
        Shortcut::new("back", &["Esc"], "Close an overlay, or leave a field for the results").hinted("results")),
    (AppCommand::Confirm,
        Shortcut::new("run", &["Enter"], "Run again, with a new sample")),
    (AppCommand::Stop,
        Shortcut::new("stop", &["Ctrl-C"], "Stop the runs; with none going, twice quits").hinted("stop")),
    (AppCommand::Quit,
        Shortcut::new("quit", &["q"], "Quit").hinted("quit")),
    (AppCommand::Palette,
        Shortcut::new("palette", &["Ctrl-P", ":"], "Search all commands").hinted("commands")),
    (AppCommand::Help,
        Shortcut::new("help", &["?", "F1"], "Explain this view and its keys").hinted("help")),
    (AppCommand::AllKeys,
        Shortcut::new("all-keys", &[], "List all keys")),
    (AppCommand::SyntaxCard,
        Shortcut::new("syntax", &["Ctrl-T"], "Show the range syntax card").hinted("syntax")),
    (AppCommand::Notices,
        Shortcut::new("notices", &["!"], "Show the notices and errors in full")),
    (AppCommand::StepTab(1),
        Shortcut::new("next-tab", &["PgDn"], "Go to the next tab").hinted("tab")),
    (AppCommand::StepTab(-1),
        Shortcut::new("previous-tab", &["PgUp"], "Go to the tab before")),
];

pub fn tab_shortcut(tab: TabId) -> Shortcut {
    match tab {
        TabId::Simulate => Shortcut::new("simulate", &["1"], "Tab: Simulate"),
        TabId::Count => Shortcut::new("count", &["2"], "Tab: Count"),
        TabId::Graph => Shortcut::new("graph", &["3"], "Tab: Graph"),
        TabId::Rank => Shortcut::new("rank", &["4"], "Tab: Rank"),
        TabId::Rollout => Shortcut::new("rollout", &["5"], "Tab: Rollout"),
        TabId::Rules => Shortcut::new("rules", &["6"], "Tab: Rules"),
        TabId::Query => Shortcut::new("query", &["7"], "Tab: Query"),
        TabId::Review => Shortcut::new("review", &["8"], "Tab: Review"),
        TabId::Shove => Shortcut::new("shove", &["9"], "Tab: Shove"),
    }
}

/// These work anywhere, and are listed after the tabs' keys.
#[rustfmt::skip]
pub const GENERAL_COMMANDS: &[(AppCommand, Shortcut)] = &[
    (AppCommand::StepView(1),
        Shortcut::new("next-view", &["v", "Ctrl-N"], "Go to the tab's next view or pane").hinted("view")),
    (AppCommand::StepView(-1),
        Shortcut::new("previous-view", &["V"], "Go to the view before")),
    (AppCommand::Zoom,
        Shortcut::new("zoom", &["z"], "Zoom the pane to the whole window, or back").hinted("zoom")),
    (AppCommand::Undo,
        Shortcut::new("undo", &["u", "Ctrl-_"], "Undo").hinted("undo")),
    (AppCommand::Redo,
        Shortcut::new("redo", &["U", "Ctrl-Y"], "Redo")),
    (AppCommand::Recall,
        Shortcut::new("recall", &["Ctrl-R"], "Recall an earlier entry from the history")),
    (AppCommand::Complete,
        Shortcut::new("complete", &["Ctrl-O"], "List or complete classes, named ranges, macros and OpenPPL symbols").hinted("names")),
    (AppCommand::CopyResult,
        Shortcut::new("copy-result", &["y"], "Copy the result to the clipboard")),
    (AppCommand::ExportResult(Format::Table),
        Shortcut::new("export-text", &["e"], "Export the result to a text, JSON or CSV file")),
    (AppCommand::ExportResult(Format::Json),
        Shortcut::new("export-json", &[], "Export the result as JSON")),
    (AppCommand::ExportResult(Format::Csv),
        Shortcut::new("export-csv", &[], "Export the result as CSV")),
    (AppCommand::ExportPicture(Paper::Dark),
        Shortcut::new("export-picture", &["I"], "Save a screenshot, as an SVG picture").hinted("picture")),
    (AppCommand::ExportPicture(Paper::Light),
        Shortcut::new("export-light-picture", &[], "Save a screenshot, as an SVG picture on a light background")),
    (AppCommand::Redraw,
        Shortcut::new("redraw", &["Ctrl-L"], "Draw the screen again")),
    (AppCommand::Suspend,
        Shortcut::new("suspend", &["Ctrl-Z"], "Suspend to the shell")),
];

/// These work on the tabs that show the spot.
#[rustfmt::skip]
pub const SPOT_COMMANDS: &[(AppCommand, Shortcut)] = &[
    (AppCommand::StepPlayer(1),
        Shortcut::new("next-player", &["p"], "Select the next player").hinted("player")),
    (AppCommand::StepPlayer(-1),
        Shortcut::new("previous-player", &["P"], "Select the player before")),
    (AppCommand::ToggleGrid,
        Shortcut::new("grid", &["g", "Ctrl-G"], "Edit the range on the grid").hinted("grid")),
    (AppCommand::PickCards,
        Shortcut::new("pick-cards", &["d", "Ctrl-X"], "Pick cards from the deck, or one board of a pattern").hinted("cards")),
    (AppCommand::StepStreet(-1),
        Shortcut::new("previous-street", &[","], "Step the whole spot back one street").hinted("street back")),
    (AppCommand::StepStreet(1),
        Shortcut::new("next-street", &["."], "Step the whole spot on one street").hinted("street on")),
    (AppCommand::SwitchFilter,
        Shortcut::new("switch-filter", &["F"], "Switch the range's filter for this street off, or on again").hinted("filter off/on")),
    (AppCommand::PlayOrPause,
        Shortcut::new("play", &["T"], "Play a sample slowly from ten trials, to watch it converge; or pause it").hinted("play")),
    (AppCommand::StepPace(1),
        Shortcut::new("play-on", &[">"], "Play: go on to more trials").hinted("step")),
    (AppCommand::StepPace(-1),
        Shortcut::new("play-back", &["<"], "Play: go back to fewer trials").hinted("back")),
    (AppCommand::Pin,
        Shortcut::new("pin", &["="], "Pin the result, to compare others with it").hinted("pin")),
    (AppCommand::Unpin,
        Shortcut::new("unpin", &["-"], "Remove the pin").hinted("unpin")),
    (AppCommand::RandomFlop,
        Shortcut::new("random-flop", &["f"], "Deal a random flop, or in stud a third street").hinted("flop")),
    (AppCommand::RandomCard,
        Shortcut::new("random-card", &["t"], "Deal the next card at random")),
    (AppCommand::RandomOpponent,
        Shortcut::new("random-opponent", &["r"], "Add a random opponent")),
    (AppCommand::SwapPlayers,
        Shortcut::new("swap", &["w"], "Swap the selected player with the next")),
    (AppCommand::RemovePlayer,
        Shortcut::new("remove-player", &["x"], "Remove the selected player")),
    (AppCommand::ClearSpot,
        Shortcut::new("clear", &["X"], "Clear the spot")),
    (AppCommand::EnterPotOdds,
        Shortcut::new("pot-odds", &["o"], "Enter the pot and the bet to call, for pot odds").hinted("pot odds")),
    (AppCommand::EnterStacks,
        Shortcut::new("stacks", &["$"], "Enter the players' stacks, for side pots").hinted("stacks")),
    (AppCommand::ToggleSecondBoard,
        Shortcut::new("second-board", &["B"], "Add a second board, or take it away").hinted("two boards")),
    (AppCommand::Library,
        Shortcut::new("library", &["@", "F2"], "Browse the library of ranges: search, compare, import charts, rename").hinted("ranges")),
    (AppCommand::NamePlayer,
        Shortcut::new("name-player", &["\""], "Give the selected player a name")),
    (AppCommand::Handout,
        Shortcut::new("handout", &["H"], "Write the spot as a handout: one web page for a student").hinted("handout")),
    (AppCommand::NameRange,
        Shortcut::new("name-range", &["N"], "Save the selected range under a name")),
    (AppCommand::CopyRange,
        Shortcut::new("copy-range", &["Y"], "Copy the selected range to the clipboard")),
    (AppCommand::ExportRange,
        Shortcut::new("export-range", &["E"], "Export the selected range to a file")),
    (AppCommand::Save(Shelf::Spots),
        Shortcut::new("save-spot", &["S", "Ctrl-S"], "Save the spot under a name")),
    (AppCommand::Open(Shelf::Spots),
        Shortcut::new("open-spot", &["l"], "Open a saved spot")),
    (AppCommand::Delete(Shelf::Spots),
        Shortcut::new("delete-spot", &[], "Delete a saved spot")),
    (AppCommand::Ask(Entry::GAME),
        Shortcut::new("set-game", &["G"], "Choose the game: hold'em, short deck, Omaha, stud, razz")),
    (AppCommand::Ask(Entry::Method),
        Shortcut::new("set-method", &["M"], "Choose the method: auto, exact or Monte Carlo")),
    (AppCommand::Ask(Entry::TRIALS),
        Shortcut::new("set-trials", &[], "Sample a number of trials")),
    (AppCommand::Ask(Entry::PRECISION),
        Shortcut::new("set-precision", &[], "Sample to a precision")),
    (AppCommand::Ask(Entry::SEED),
        Shortcut::new("set-seed", &[], "Set the seed")),
    (AppCommand::Ask(Entry::STREET),
        Shortcut::new("set-street", &[], "Choose the street that a board$ expression sees")),
    (AppCommand::Ask(Entry::SYNTAX),
        Shortcut::new("set-syntax", &[], "Choose the syntax: shorthand or ProPokerTools only")),
    (AppCommand::Ask(Entry::ORDERING),
        Shortcut::new("set-ordering", &[], "Use a hand ordering from a file")),
];

/// A command's name, default keys and descriptions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shortcut {
    /// Its name under `[keys]` in the settings. Users' files hold it, so it cannot change.
    pub name: &'static str,
    /// Its default keys. A command with none is reached through the palette.
    pub keys: &'static [&'static str],
    /// Its line in the help and the palette.
    pub title: &'static str,
    /// Its word in the key bar, if it is shown there.
    pub hint: Option<&'static str>,
}

impl Shortcut {
    pub const fn new(
        name: &'static str,
        keys: &'static [&'static str],
        title: &'static str,
    ) -> Self {
        Self {
            name,
            keys,
            title,
            hint: None,
        }
    }

    pub const fn hinted(self, hint: &'static str) -> Self {
        Self {
            hint: Some(hint),
            ..self
        }
    }
}
