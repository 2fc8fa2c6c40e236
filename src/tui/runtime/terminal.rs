//! The terminal itself: taking it over, sending it only what changed, and giving it back.
//!
//! This does not use ratatui's back end. That one sends the sixteen colours as 256-colour codes,
//! asks for the cursor's position, and prints when it cannot restore a dead terminal.

use std::io;
use std::io::Write;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use crossterm::clipboard::CopyToClipboard;
use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::terminal::{Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{execute, queue, terminal};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use rustix::termios::{OptionalActions, tcgetattr, tcsetattr};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGSTOP, SIGTERM};
use signal_hook::iterator::Signals;

use super::escapes::write_changes;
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

/// The signals that ask the app to save and end.
pub const ENDING_SIGNALS: [i32; 4] = [SIGHUP, SIGTERM, SIGINT, SIGQUIT];

/// How long a signal that came with a waking may take to arrive, through whichever thread got it.
const SIGNAL_DELAY: Duration = Duration::from_millis(100);

/// Whether the terminal is another job's. Setting its modes would then stop this process, even on
/// its way out.
pub fn is_in_background() -> bool {
    let foreground = rustix::termios::tcgetpgrp(io::stdin());
    foreground.is_ok_and(|group| group != rustix::process::getpgrp())
}

/// Stops this process until it has the terminal again. Returns false if it was woken only to end.
///
/// `kill %1` sends a signal and wakes the process in the background, where it must end. `bg` wakes
/// it there too, but with no signal, so it stops again.
pub fn stop_until_foreground() -> io::Result<bool> {
    if !has_job_control() {
        return Ok(true);
    }
    let mut endings = Signals::new(ENDING_SIGNALS)?;
    loop {
        // The app catches SIGTSTP, so that would not stop it.
        signal_hook::low_level::raise(SIGSTOP)?;
        if !is_in_background() {
            return Ok(true);
        }

        std::thread::sleep(SIGNAL_DELAY);
        if endings.pending().next().is_some() {
            return Ok(false);
        }
        if !is_in_background() {
            return Ok(true);
        }
    }
}

/// A shell with job control gives each job a group of its own. With none, as under
/// `ssh -t host flopwise`, nobody could wake a stopped app.
fn has_job_control() -> bool {
    rustix::process::getsid(None).is_ok_and(|session| session != rustix::process::getpgrp())
}

/// Makes the terminal raw even if crossterm believes that it still is. A shell puts its own modes
/// back when a job stops, and SIGSTOP gives the app no chance to take note.
pub fn force_raw_mode() -> io::Result<()> {
    let mut modes = tcgetattr(io::stdin())?;
    modes.make_raw();
    Ok(tcsetattr(io::stdin(), OptionalActions::Now, &modes)?)
}
