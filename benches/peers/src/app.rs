//! The app in a pseudo-terminal with true colour, as seen from the terminal's end.

use std::io::{Read, Write};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::bench::Bench;
use crate::job::Job;

#[derive(Clone, Copy)]
pub struct Window {
    pub columns: u16,
    pub rows: u16,
}

impl Window {
    pub const SMALL: Self = Self {
        columns: 80,
        rows: 24,
    };
    pub const LARGE: Self = Self {
        columns: 160,
        rows: 45,
    };
}

/// Output after a longer pause than this is a new frame.
const FRAME_GAP: Duration = Duration::from_millis(5);

/// The longest wait for something to show.
const PATIENCE: Duration = Duration::from_secs(10);

#[derive(Default)]
pub struct Traffic {
    pub bytes: usize,
    pub frames: u32,
}

pub struct App {
    process: Box<dyn Child + Send + Sync>,
    keys: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    terminal: vt100::Parser,
    /// Closing this would hang up on the app.
    _pty: Box<dyn MasterPty + Send>,
    /// A folder of its own, so that it starts with nothing saved.
    _home: tempfile::TempDir,
}

impl App {
    pub fn open(bench: &Bench, job: &Job, window: Window) -> Result<Self> {
        let home = tempfile::tempdir()?;
        let mut command = CommandBuilder::new(&bench.binary);
        command.args(&job.arguments);
        command.arg("--tui");
        command.env("TERM", "xterm");
        command.env("COLORTERM", "truecolor");
        command.env("NO_COLOR", "");
        command.env("LC_ALL", "C.UTF-8");
        command.env("FLOPWISE_HOME", home.path());

        let pty = native_pty_system().openpty(PtySize {
            rows: window.rows,
            cols: window.columns,
            ..PtySize::default()
        })?;
        Ok(Self {
            keys: pty.master.take_writer()?,
            output: chunks_of(pty.master.try_clone_reader()?),
            process: pty.slave.spawn_command(command)?,
            terminal: vt100::Parser::new(window.rows.try_into()?, window.columns.try_into()?, 0),
            _pty: pty.master,
            _home: home,
        })
    }

    pub fn press(&mut self, keys: &str) -> Result<()> {
        Ok(self.keys.write_all(keys.as_bytes())?)
    }

    pub fn screen(&self) -> String {
        self.terminal.screen().contents()
    }

    /// What arrives in this much time.
    pub fn watch(&mut self, span: Duration) -> Traffic {
        let start = Instant::now();
        let mut last_arrival = start;
        let mut traffic = Traffic::default();
        while let Some(bytes) = self.receive(start + span) {
            traffic.bytes += bytes;
            if last_arrival.elapsed() > FRAME_GAP {
                traffic.frames += 1;
            }
            last_arrival = Instant::now();
        }
        traffic
    }

    /// Presses keys, and gives the time until the screen shows what is awaited.
    pub fn time_to_show(
        &mut self,
        keys: &str,
        is_awaited: impl Fn(&str) -> bool,
    ) -> Result<Duration> {
        let start = Instant::now();
        self.press(keys)?;
        self.wait_for(is_awaited)?;
        Ok(start.elapsed())
    }

    pub fn wait_for(&mut self, is_awaited: impl Fn(&str) -> bool) -> Result<()> {
        let deadline = Instant::now() + PATIENCE;
        while !is_awaited(&self.screen()) {
            self.receive(deadline).context("the app did not show it")?;
        }
        Ok(())
    }

    /// Puts the next output on the screen and gives its length, if it comes before the deadline.
    fn receive(&mut self, deadline: Instant) -> Option<usize> {
        let time_left = deadline.checked_duration_since(Instant::now())?;
        let chunk = self.output.recv_timeout(time_left).ok()?;
        self.terminal.process(&chunk);
        Some(chunk.len())
    }
}

impl Drop for App {
    fn drop(&mut self) {
        // An error means that it has ended already.
        if self.process.kill().is_ok() {
            self.process.wait().ok();
        }
    }
}

/// Reads on a thread of its own, so that a wait for output can time out.
fn chunks_of(mut reader: Box<dyn Read + Send>) -> Receiver<Vec<u8>> {
    let (sender, receiver) = channel();
    std::thread::spawn(move || {
        let mut buffer = [0; 1 << 16];
        while let Ok(length @ 1..) = reader.read(&mut buffer) {
            if sender.send(buffer[..length].to_vec()).is_err() {
                break;
            }
        }
    });
    receiver
}
