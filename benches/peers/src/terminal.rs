//! The app in a pseudo-terminal of 80x24: what it sends, and how soon it echoes, while all cores compute.

use std::io::{Read, Write};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use portable_pty::{CommandBuilder, PtySize, native_pty_system};

use crate::bench::Bench;
use crate::row::{Row, Target};

const CTRL_C: &[u8] = b"\x03";
const CTRL_P: &[u8] = b"\x10";

/// No other text on the screen has this character, so its echo is easy to tell.
const PROBE: u8 = b'~';
const PROBES: usize = 30;

const WATCH_RUNNING: Duration = Duration::from_secs(4);
const BETWEEN_PROBES: Duration = Duration::from_millis(63);
const TIME_TO_STOP: Duration = Duration::from_millis(500);
const WATCH_IDLE: Duration = Duration::from_secs(2);

/// Output after a pause of more milliseconds than this is a new frame.
const FRAME_GAP_MILLIS: u128 = 5;

#[derive(Default)]
struct Traffic {
    bytes: usize,
    frames: u32,
}

/// Our end of the app's terminal.
struct Session {
    keys: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
}

impl Session {
    fn press(&mut self, keys: &[u8]) {
        self.keys.write_all(keys).expect("the app reads");
    }

    /// What arrives in this much time.
    fn traffic(&self, span: Duration) -> Traffic {
        let start = Instant::now();
        let mut last_arrival = start;
        let mut traffic = Traffic::default();
        while let Ok(chunk) = self
            .output
            .recv_timeout(span.saturating_sub(start.elapsed()))
        {
            traffic.bytes += chunk.len();
            if last_arrival.elapsed().as_millis() > FRAME_GAP_MILLIS {
                traffic.frames += 1;
            }
            last_arrival = Instant::now();
        }
        traffic
    }

    /// The longest time from a key to its echo.
    fn slowest_echo(&mut self) -> Duration {
        let mut slowest = Duration::ZERO;
        for _ in 0..PROBES {
            self.traffic(BETWEEN_PROBES);
            let start = Instant::now();
            self.press(&[PROBE]);
            while !self.output.recv().expect("the app writes").contains(&PROBE) {}
            slowest = slowest.max(start.elapsed());
        }
        slowest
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

fn endless_run(bench: &Bench) -> CommandBuilder {
    let mut command = CommandBuilder::new(&bench.binary);
    command.args("simulate TT * * * --board 2c4d7h --trials 1e12 --tui".split(' '));
    command.env("TERM", "xterm");
    command.env("LC_ALL", "C.UTF-8");
    command.env("FLOPWISE_HOME", bench.home.path());
    command
}

pub fn rows(bench: &Bench) -> Vec<Row> {
    let size = PtySize {
        rows: 24,
        cols: 80,
        ..PtySize::default()
    };
    let pty = native_pty_system().openpty(size).expect("a pty");
    let mut child = pty
        .slave
        .spawn_command(endless_run(bench))
        .expect("flopwise starts");
    let mut session = Session {
        keys: pty.master.take_writer().expect("a writer"),
        output: chunks_of(pty.master.try_clone_reader().expect("a reader")),
    };
    let running = session.traffic(WATCH_RUNNING);

    // Typing in the palette leaves the run going.
    session.press(CTRL_P);
    let echo_millis = 1e3 * session.slowest_echo().as_secs_f64();

    // The first closes the palette, and the second stops the run.
    session.press(&CTRL_C.repeat(2));
    session.traffic(TIME_TO_STOP);
    let idle_bytes = session.traffic(WATCH_IDLE).bytes as f64;

    session.press(CTRL_C);
    child.wait().expect("the app ends");

    let seconds = WATCH_RUNNING.as_secs_f64();
    let kilobyte_rate = running.bytes as f64 / 1e3 / seconds;
    let frame_rate = f64::from(running.frames) / seconds;
    let echo_job = format!("slowest of {PROBES} key echoes while all cores compute");
    vec![
        Row::within(
            "sent while running, first frame included",
            kilobyte_rate,
            20.0,
            "KB/s",
        ),
        Row::within("frames while running", frame_rate, 12.0, "a second"),
        Row::within(&echo_job, echo_millis, 50.0, "ms"),
        // There is no share of a limit of zero, so this row shows the bytes themselves.
        Row {
            ratio: idle_bytes,
            target: Target::AtMost(0.0),
            ..Row::within("sent in two idle seconds", idle_bytes, 0.0, "bytes")
        },
    ]
}
