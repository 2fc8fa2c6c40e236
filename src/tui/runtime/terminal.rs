//! The terminal itself: taking it over, sending it only what changed, and giving it back.
//!
//! This does not use ratatui's back end. That one sends the sixteen colours as 256-colour codes,
//! asks for the cursor's position, and prints when it cannot restore a dead terminal.

use std::io;
use std::io::Write;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::clipboard::CopyToClipboard;
use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::terminal::{Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{execute, queue, terminal};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

use super::escapes::write_changes;
#[cfg(unix)]
use super::job_control::{force_raw_mode, is_in_background, stop_until_foreground};
use crate::tui::widgets::Frame;

/// The size to assume when the terminal does not know its own, as on a serial line.
const USUAL_SIZE: Size = Size::new(80, 24);
/// The most that is drawn, which bounds the memory of a frame whatever size is claimed.
const LARGEST_SIZE: Size = Size::new(1000, 500);

const RESET_STYLE: &str = "\x1b[0m";

/// Whether the app has the terminal. Giving it back twice would clear the shell's own screen.
static IS_TAKEN: AtomicBool = AtomicBool::new(false);

/// Undoes everything, as far as a terminal that may be gone allows.
pub fn restore() {
    if !IS_TAKEN.swap(false, Ordering::Relaxed) {
        return;
    }
    #[cfg(unix)]
    if is_in_background() {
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
        force_raw_mode()?;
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
    /// Returns the number of bytes.
    pub fn show(&mut self, frame: Frame) -> io::Result<usize> {
        let mut bytes = Vec::new();
        if frame.cells.area != self.shown.cells.area {
            write!(bytes, "{RESET_STYLE}")?;
            queue!(bytes, Clear(ClearType::All))?;
            self.shown.cells = Buffer::empty(frame.cells.area);
        }
        write_changes(&mut bytes, &self.shown.cells, &frame.cells)?;
        if bytes.is_empty() && frame.cursor == self.shown.cursor {
            return Ok(0);
        }

        match frame.cursor {
            Some(at) => queue!(bytes, MoveTo(at.x, at.y), Show)?,
            None => queue!(bytes, Hide)?,
        }
        self.shown = frame;

        let mut out = io::stdout().lock();
        out.write_all(&bytes)?;
        out.flush()?;
        Ok(bytes.len())
    }

    pub fn copy(&self, text: &str) -> io::Result<()> {
        execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text))
    }

    /// Gives the terminal to the shell until `fg`. It breaks if the app was woken only to end.
    pub fn suspend(&mut self) -> io::Result<ControlFlow<()>> {
        restore();
        #[cfg(unix)]
        if !stop_until_foreground()? {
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
