//! The terminal itself: taking it over, sending it only what changed, and giving it back.
//!
//! Frames are written here rather than by ratatui's back end, which sends the sixteen colours as
//! 256-colour codes, asks for the cursor's position, and prints when it fails to restore a dead terminal.

use std::io::{self, Write};

use crossterm::clipboard::CopyToClipboard;
use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{execute, queue};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Modifier};

/// Whether the terminal is another job's. Setting its modes would then stop this process, even on its way out.
fn is_in_background() -> bool {
    #[cfg(unix)]
    return rustix::termios::tcgetpgrp(io::stdin())
        .is_ok_and(|group| group != rustix::process::getpgrp());
    #[cfg(not(unix))]
    false
}

/// Undoes everything, as far as a terminal that may be gone allows.
pub fn restore() {
    if is_in_background() {
        return;
    }
    let _ = write!(io::stdout(), "\x1b[0m");
    let _ = execute!(
        io::stdout(),
        DisableBracketedPaste,
        LeaveAlternateScreen,
        Show
    );
    let _ = terminal::disable_raw_mode();
}

/// The terminal while the app has it. Dropping this gives it back.
pub struct Screen {
    shown: Buffer,
    cursor: Option<Position>,
}

/// The one sequence that sets all of a cell's style.
fn style_code(cell: &Cell) -> String {
    const COLOURS: [(Color, &str); 6] = [
        (Color::Red, ";31"),
        (Color::Green, ";32"),
        (Color::Yellow, ";33"),
        (Color::Blue, ";34"),
        (Color::Magenta, ";35"),
        (Color::Cyan, ";36"),
    ];
    const MODIFIERS: [(Modifier, &str); 4] = [
        (Modifier::BOLD, ";1"),
        (Modifier::DIM, ";2"),
        (Modifier::UNDERLINED, ";4"),
        (Modifier::REVERSED, ";7"),
    ];
    let modifiers = MODIFIERS
        .iter()
        .filter(|known| cell.modifier.contains(known.0))
        .map(|known| known.1);
    format!(
        "\x1b[0{}m",
        modifiers
            .chain(
                COLOURS
                    .iter()
                    .filter(|known| known.0 == cell.fg)
                    .map(|known| known.1)
            )
            .collect::<String>()
    )
}

impl Screen {
    pub fn take() -> io::Result<Self> {
        let mut screen = Self {
            shown: Buffer::default(),
            cursor: None,
        };
        screen.enter().map(|()| screen)
    }

    /// Sets the terminal up, and makes the next frame a whole one.
    pub fn enter(&mut self) -> io::Result<()> {
        (self.shown, self.cursor) = (Buffer::default(), None);
        terminal::enable_raw_mode()?;
        execute!(
            io::stdout(),
            EnterAlternateScreen,
            EnableBracketedPaste,
            Hide
        )
    }

    pub fn area() -> Rect {
        // A serial line or a bare pty may not know its size.
        let (width, height) = terminal::size()
            .ok()
            .filter(|size| size.0 > 0 && size.1 > 0)
            .unwrap_or((80, 24));
        Rect::new(0, 0, width.min(1000), height.min(500))
    }

    /// Sends the cells that differ from the last frame. An unchanged frame sends nothing.
    pub fn show(&mut self, frame: Buffer, cursor: Option<Position>) -> io::Result<()> {
        let mut bytes = Vec::new();
        if frame.area != self.shown.area {
            write!(bytes, "\x1b[0m")?;
            queue!(bytes, Clear(ClearType::All))?;
            self.shown = Buffer::empty(frame.area);
        }
        let (mut next, mut style) = (None, None);
        for (x, y, cell) in self.shown.diff(&frame) {
            if next != Some((x, y)) {
                queue!(bytes, MoveTo(x, y))?;
            }
            if style.replace((cell.fg, cell.modifier)) != style {
                bytes.extend(style_code(cell).bytes());
            }
            bytes.extend(cell.symbol().bytes());
            next = Some((x + 1, y));
        }
        match cursor {
            _ if bytes.is_empty() && cursor == self.cursor => return Ok(()),
            Some(at) => queue!(bytes, MoveTo(at.x, at.y), Show)?,
            None => queue!(bytes, Hide)?,
        }
        (self.shown, self.cursor) = (frame, cursor);
        let mut out = io::stdout().lock();
        out.write_all(&bytes).and_then(|()| out.flush())
    }

    pub fn copy(&self, text: &str) -> io::Result<()> {
        execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text))
    }

    /// Gives the terminal to the shell until `fg`. Returns whether the app goes on, or was woken only to end.
    pub fn suspend(&mut self) -> io::Result<bool> {
        restore();
        #[cfg(unix)]
        if !stop_until_foreground()? {
            return Ok(false);
        }
        self.enter().map(|()| true)
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        restore();
    }
}

/// Stops this process until it has the terminal again, or until a signal asks it to end, and says which.
#[cfg(unix)]
fn stop_until_foreground() -> io::Result<bool> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
    let mut endings = signal_hook::iterator::Signals::new([SIGHUP, SIGTERM, SIGINT, SIGQUIT])?;
    loop {
        signal_hook::low_level::raise(SIGTSTP)?;
        if !is_in_background() {
            return Ok(true);
        }
        // The signal that came with the waking may still be on its way through another thread.
        std::thread::sleep(std::time::Duration::from_millis(100));
        if endings.pending().next().is_some() {
            return Ok(false);
        }
        if !is_in_background() {
            return Ok(true);
        }
    }
}

/// Blocks until the terminal hangs up, and says whether it did. The key reader would spin for ever instead.
#[cfg(unix)]
pub fn wait_for_hang_up() -> bool {
    use rustix::event::{PollFd, PollFlags, poll};
    let input = io::stdin();
    let mut watched = [PollFd::new(&input, PollFlags::empty())];
    while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
    watched[0]
        .revents()
        .intersects(PollFlags::HUP | PollFlags::ERR)
}
