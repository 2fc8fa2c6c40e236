//! The terminal itself: taking it over, sending it only what changed, and giving it back.
//!
//! Frames are written here and not by ratatui's back end. That one sends the sixteen colours as
//! 256-colour codes, asks for the cursor's position, and prints when it cannot restore a dead
//! terminal.

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::clipboard::CopyToClipboard;
use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{execute, queue};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Modifier};

#[cfg(unix)]
use super::job_control;
use crate::tui::widgets::Frame;

/// The size to assume when the terminal does not know its own, as on a serial line.
const USUAL_SIZE: Size = Size::new(80, 24);
/// The most that is drawn, which bounds the memory of a frame whatever size is claimed.
const LARGEST_SIZE: Size = Size::new(1000, 500);

const RESET_STYLE: &str = "\x1b[0m";

/// ECMA-48's numbers for the modifiers that the app uses.
const MODIFIER_CODES: [(Modifier, u8); 4] = [
    (Modifier::BOLD, 1),
    (Modifier::DIM, 2),
    (Modifier::UNDERLINED, 4),
    (Modifier::REVERSED, 7),
];

/// Whether the app has the terminal. Giving it back twice would clear the shell's own screen.
static IS_TAKEN: AtomicBool = AtomicBool::new(false);

/// Undoes everything, as far as a terminal that may be gone allows.
pub fn restore() {
    if !IS_TAKEN.swap(false, Ordering::Relaxed) {
        return;
    }
    #[cfg(unix)]
    if job_control::is_in_background() {
        return;
    }
    let _ = write!(io::stdout(), "{RESET_STYLE}");
    // With no alternate screen to leave, the shell's prompt would land inside the last frame.
    let _ = queue!(io::stdout(), Clear(ClearType::All), MoveTo(0, 0));
    let _ = execute!(
        io::stdout(),
        DisableBracketedPaste,
        LeaveAlternateScreen,
        Show
    );
    let _ = terminal::disable_raw_mode();
}

/// The terminal while the app has it. Dropping this gives it back.
pub struct Terminal {
    shown: Frame,
}

impl Terminal {
    pub fn take() -> io::Result<Self> {
        let mut terminal = Self {
            shown: Frame::default(),
        };
        terminal.set_up()?;
        Ok(terminal)
    }

    /// Sets the terminal's modes, and makes the next frame a whole one.
    pub fn set_up(&mut self) -> io::Result<()> {
        self.shown = Frame::default();
        terminal::enable_raw_mode()?;
        IS_TAKEN.store(true, Ordering::Relaxed);
        #[cfg(unix)]
        job_control::force_raw_mode()?;
        execute!(
            io::stdout(),
            EnterAlternateScreen,
            EnableBracketedPaste,
            Hide
        )
    }

    pub fn area(&self) -> Rect {
        let size = match terminal::size() {
            Ok((width @ 1.., height @ 1..)) => Size::new(width, height),
            _ => USUAL_SIZE,
        };
        let width = size.width.min(LARGEST_SIZE.width);
        let height = size.height.min(LARGEST_SIZE.height);
        Rect::new(0, 0, width, height)
    }

    /// Sends the cells that differ from the last frame. An unchanged frame sends nothing.
    pub fn show(&mut self, frame: Frame) -> io::Result<()> {
        let mut bytes = Vec::new();
        if frame.cells.area != self.shown.cells.area {
            write!(bytes, "{RESET_STYLE}")?;
            queue!(bytes, Clear(ClearType::All))?;
            self.shown.cells = Buffer::empty(frame.cells.area);
        }
        write_changes(&mut bytes, &self.shown.cells, &frame.cells)?;
        if bytes.is_empty() && frame.cursor == self.shown.cursor {
            return Ok(());
        }

        match frame.cursor {
            Some(at) => queue!(bytes, MoveTo(at.x, at.y), Show)?,
            None => queue!(bytes, Hide)?,
        }
        self.shown = frame;

        let mut out = io::stdout().lock();
        out.write_all(&bytes)?;
        out.flush()
    }

    pub fn copy(&self, text: &str) -> io::Result<()> {
        execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text))
    }

    /// Gives the terminal to the shell until `fg`. It breaks if the app was woken only to end.
    pub fn suspend(&mut self) -> io::Result<ControlFlow<()>> {
        restore();
        #[cfg(unix)]
        if !job_control::stop_until_foreground()? {
            return Ok(ControlFlow::Break(()));
        }
        self.set_up()?;
        Ok(ControlFlow::Continue(()))
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

/// Writes each changed cell. It moves the cursor and sets the style only where they are not right
/// already, which keeps frames small on a slow link.
fn write_changes(bytes: &mut Vec<u8>, before: &Buffer, after: &Buffer) -> io::Result<()> {
    let mut cursor = None;
    let mut style = None;
    for (x, y, cell) in before.diff(after) {
        if cursor != Some((x, y)) {
            queue!(bytes, MoveTo(x, y))?;
        }
        if style != Some((cell.fg, cell.modifier)) {
            write_style(bytes, cell)?;
            style = Some((cell.fg, cell.modifier));
        }
        bytes.extend(cell.symbol().bytes());
        cursor = Some((x + 1, y));
    }
    Ok(())
}

/// Writes one sequence that resets the style and sets all of the cell's, such as `ESC[0;1;32m`.
fn write_style(bytes: &mut Vec<u8>, cell: &Cell) -> io::Result<()> {
    write!(bytes, "\x1b[0")?;
    for (modifier, code) in MODIFIER_CODES {
        if cell.modifier.contains(modifier) {
            write!(bytes, ";{code}")?;
        }
    }
    if let Some(code) = colour_code(cell.fg) {
        write!(bytes, ";{code}")?;
    }
    write!(bytes, "m")
}

/// ECMA-48's numbers for the text colours that the app uses.
fn colour_code(colour: Color) -> Option<u8> {
    match colour {
        Color::Red => Some(31),
        Color::Green => Some(32),
        Color::Yellow => Some(33),
        Color::Blue => Some(34),
        Color::Magenta => Some(35),
        Color::Cyan => Some(36),
        _ => None,
    }
}
