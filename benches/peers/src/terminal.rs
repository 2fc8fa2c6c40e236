//! The app in a pseudo-terminal of 80x24: what it sends, and how soon it echoes, while all cores compute.

use std::io::{Read, Write};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use portable_pty::{CommandBuilder, PtySize, native_pty_system};

use crate::Bench;
use crate::measure::Row;

/// The bytes that arrive in this many seconds, and the bursts that they come in.
fn traffic(output: &Receiver<Vec<u8>>, seconds: f64) -> (f64, f64) {
    let (start, mut bytes, mut bursts, mut last) = (Instant::now(), 0, 0, Instant::now());
    while let Ok(chunk) =
        output.recv_timeout(Duration::from_secs_f64(seconds).saturating_sub(start.elapsed()))
    {
        bytes += chunk.len();
        bursts += u32::from(
            std::mem::replace(&mut last, Instant::now())
                .elapsed()
                .as_millis()
                > 5,
        );
    }
    (bytes as f64, f64::from(bursts))
}

pub fn rows(bench: &Bench) -> Vec<Row> {
    let pty = native_pty_system()
        .openpty(PtySize {
            rows: 24,
            cols: 80,
            ..PtySize::default()
        })
        .expect("a pty");
    let mut command = CommandBuilder::new(&bench.binary);
    command.args("simulate TT * * * --board 2c4d7h --trials 1e12 --tui".split(' '));
    [("TERM", "xterm"), ("LC_ALL", "C.UTF-8")]
        .into_iter()
        .for_each(|(name, value)| command.env(name, value));
    command.env("FLOPWISE_HOME", bench.home.path());
    let mut child = pty.slave.spawn_command(command).expect("flopwise starts");
    let (mut reader, mut keys, (sender, output)) = (
        pty.master.try_clone_reader().expect("a reader"),
        pty.master.take_writer().expect("a writer"),
        channel(),
    );
    std::thread::spawn(move || {
        let mut buffer = [0; 65536];
        while reader
            .read(&mut buffer)
            .is_ok_and(|length| length > 0 && sender.send(buffer[..length].to_vec()).is_ok())
        {
        }
    });
    let mut press = |bytes: &[u8]| keys.write_all(bytes).expect("the app reads");
    let (bytes, frames) = traffic(&output, 4.0);
    // Typing in the palette leaves the run going. No other text on the screen has a `~`.
    press(b"\x10");
    let echo = |_| {
        traffic(&output, 0.063);
        let start = Instant::now();
        press(b"~");
        while !output.recv().expect("the app writes").contains(&b'~') {}
        start.elapsed().as_secs_f64() * 1e3
    };
    let slowest = (0..30).map(echo).fold(0.0, f64::max);
    press(b"\x03\x03");
    traffic(&output, 0.5);
    let idle = traffic(&output, 2.0).0;
    press(b"\x03");
    child.wait().expect("the app ends");
    vec![
        Row::within(
            "sent while running, first frame included",
            bytes / 4e3,
            20.0,
            "KB/s",
        ),
        Row::within("frames while running", frames / 4.0, 12.0, "a second"),
        Row::within(
            "slowest of 30 key echoes while all cores compute",
            slowest,
            50.0,
            "ms",
        ),
        Row {
            ratio: idle,
            target: crate::measure::Target::AtMost(0.0),
            ..Row::within("sent in two idle seconds", idle, 0.0, "bytes")
        },
    ]
}
