//! A pseudo-terminal to run the app in: keys go in, and a screen comes out.

use std::io::{Read, Write};
use std::num::NonZero;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::program::{BINARY, TestHome};

pub const ESC: &str = "\x1b";
pub const CTRL_C: &str = "\x03";
pub const CTRL_L: &str = "\x0c";
pub const CTRL_P: &str = "\x10";
pub const CTRL_R: &str = "\x12";
pub const CTRL_U: &str = "\x15";
pub const CTRL_Z: &str = "\x1a";

/// What a terminal sends around pasted text.
pub const PASTE_START: &str = "\x1b[200~";
pub const PASTE_END: &str = "\x1b[201~";

/// The name of a tab, which shows as soon as the app has drawn itself.
pub const ON_EVERY_SCREEN: &str = "Rollout";

/// No test comes near this. It only keeps a broken build from hanging.
const LONGEST_WAIT: Duration = Duration::from_secs(40);
const POLL_INTERVAL: Duration = Duration::from_millis(10);

const READ_BYTES: usize = 4096;

/// Waits for something to come true, and says whether it did.
#[must_use]
pub fn eventually(mut holds: impl FnMut() -> bool) -> bool {
    let start = Instant::now();
    while !holds() {
        if start.elapsed() > LONGEST_WAIT {
            return false;
        }
        std::thread::sleep(POLL_INTERVAL);
    }
    true
}

/// A program with the environment of a colour terminal. Its arguments are split as by a shell.
pub fn in_terminal(home: &TestHome, program: &str, arguments: &str) -> CommandBuilder {
    let mut command = CommandBuilder::new(program);
    command.args(shlex::split(arguments).unwrap());
    command.cwd(home.path());
    command.env("TERM", "xterm");
    command.env("LC_ALL", "C.UTF-8");
    command.env("NO_COLOR", "");
    command.env("FLOPWISE_HOME", home.path());
    command
}

/// Starts the command on a new pty of 80 by 24, and returns our end of it.
fn spawn(command: CommandBuilder) -> (Box<dyn MasterPty + Send>, Box<dyn Child + Send + Sync>) {
    let pty = native_pty_system().openpty(PtySize::default()).unwrap();
    let child = pty.slave.spawn_command(command).unwrap();
    (pty.master, child)
}

fn cells(count: u16) -> NonZero<u16> {
    count.try_into().unwrap()
}

/// The screen, and every byte that made it.
struct Received {
    emulator: vt100::Parser,
    bytes: Vec<u8>,
}

fn receive_until_closed(mut output: impl Read, received: &Mutex<Received>) {
    let mut buffer = [0; READ_BYTES];
    while let Ok(length @ 1..) = output.read(&mut buffer) {
        let mut received = received.lock().unwrap();
        received.emulator.process(&buffer[..length]);
        received.bytes.extend(&buffer[..length]);
    }
}

/// A running program and its screen. Dropping it ends the program.
pub struct Terminal {
    master: Box<dyn MasterPty + Send>,
    child: Box<dyn Child + Send + Sync>,
    keys: Box<dyn Write + Send>,
    received: Arc<Mutex<Received>>,
}

impl Terminal {
    pub fn start(command: CommandBuilder) -> Self {
        let (master, child) = spawn(command);
        let size = PtySize::default();
        let received = Arc::new(Mutex::new(Received {
            emulator: vt100::Parser::new(cells(size.rows), cells(size.cols), 0),
            bytes: Vec::new(),
        }));

        let output = master.try_clone_reader().unwrap();
        let shared = Arc::clone(&received);
        std::thread::spawn(move || receive_until_closed(output, &shared));

        let keys = master.take_writer().unwrap();
        Self {
            master,
            child,
            keys,
            received,
        }
    }

    /// Starts flopwise with these arguments, and waits for its first screen.
    #[track_caller]
    pub fn open(home: &TestHome, arguments: &str) -> Self {
        let mut app = Self::start(in_terminal(home, BINARY, arguments));
        app.shows(ON_EVERY_SCREEN);
        app
    }

    pub fn process_id(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    pub fn screen(&self) -> vt100::Screen {
        self.received.lock().unwrap().emulator.screen().clone()
    }

    /// All that the program has written, with its escape sequences.
    pub fn raw_output(&self) -> String {
        String::from_utf8_lossy(&self.received.lock().unwrap().bytes).into_owned()
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.keys.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.press(&format!("{PASTE_START}{text}{PASTE_END}"))
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        // The emulator goes first, to be ready for what the app draws in answer.
        self.received
            .lock()
            .unwrap()
            .emulator
            .screen_mut()
            .set_size(cells(rows), cells(cols));
        self.master
            .resize(PtySize {
                rows,
                cols,
                ..PtySize::default()
            })
            .unwrap();
        self
    }

    /// Waits for these words to be on the screen.
    #[track_caller]
    pub fn shows(&mut self, words: &str) -> &mut Self {
        let appeared = eventually(|| self.screen().contents().contains(words));
        assert!(appeared, "no `{words}` in\n{}", self.screen().contents());
        self
    }

    /// Waits for these words to leave the screen.
    #[track_caller]
    pub fn hides(&mut self, words: &str) -> &mut Self {
        let has_gone = eventually(|| !self.screen().contents().contains(words));
        assert!(has_gone, "`{words}` in\n{}", self.screen().contents());
        self
    }

    /// Moves from the form to the results. It waits, because Esc and a letter together would be Alt.
    #[track_caller]
    pub fn on_results(&mut self) -> &mut Self {
        self.press(ESC).shows("Tab edit")
    }

    /// Waits for the program to succeed, and to leave the terminal as it found it.
    #[track_caller]
    pub fn ends_cleanly(&mut self) {
        let has_ended = eventually(|| self.child.try_wait().unwrap().is_some());
        assert!(has_ended, "still running:\n{}", self.screen().contents());
        assert!(self.child.wait().unwrap().success());

        let is_restored = eventually(|| {
            let screen = self.screen();
            !screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste()
        });
        assert!(is_restored, "the terminal was not restored");

        let flags = format!("{:?}", self.master.get_termios().unwrap().local_flags);
        assert!(
            flags.contains("ICANON"),
            "the terminal is still raw: {flags}"
        );
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        // This fails when the program has already ended.
        let _ = self.child.kill();
    }
}

/// A pty that can hang up. A [`Terminal`] cannot, since its reading thread keeps it open.
pub struct Connection {
    master: Box<dyn MasterPty + Send>,
    child: Box<dyn Child + Send + Sync>,
    keys: Box<dyn Write + Send>,
    output: Box<dyn Read + Send>,
    received: Vec<u8>,
}

impl Connection {
    pub fn start(command: CommandBuilder) -> Self {
        let (master, child) = spawn(command);
        Self {
            keys: master.take_writer().unwrap(),
            output: master.try_clone_reader().unwrap(),
            master,
            child,
            received: Vec::new(),
        }
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.keys.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn read_until(&mut self, words: &str) -> &mut Self {
        let mut buffer = [0; READ_BYTES];
        while !String::from_utf8_lossy(&self.received).contains(words) {
            let length = self.output.read(&mut buffer).unwrap();
            assert!(length > 0, "the program ended before it wrote `{words}`");
            self.received.extend(&buffer[..length]);
        }
        self
    }

    /// Closes every handle to our end, and returns the program that is left without a terminal.
    pub fn hang_up(self) -> Box<dyn Child + Send + Sync> {
        drop(self.output);
        drop(self.keys);
        drop(self.master);
        self.child
    }
}
