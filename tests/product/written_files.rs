//! What becomes of a file that the program writes over: on a full disk, behind a link, and its permissions.

use std::fs::{self, Permissions};
use std::os::unix::fs::{FileTypeExt, PermissionsExt, symlink};
use std::process::Command;

use crate::library::assert_contains;
use crate::program::{BINARY, Finished, TestHome, status};

/// A command that writes a file, and where that file is.
struct Writer {
    command: &'static str,
    file: &'static str,
}

const WRITERS: [Writer; 2] = [
    Writer {
        command: "flopwise ranges --save mine KK --replace",
        file: "ranges/mine.json",
    },
    Writer {
        command: "flopwise ordering --pack ranges/packed",
        file: "ranges/packed",
    },
];

/// A stored range is replaced only if it can be read, so the old file is one.
const OLD: &str = r#"{"version":1,"name":"mine","range":"AA"}"#;

fn new_home() -> TestHome {
    let home = TestHome::new();
    fs::create_dir(home.path().join("ranges")).unwrap();
    home
}

/// Runs a script in which `flopwise` is the program.
fn shell(home: &TestHome, script: &str) -> Finished {
    let script = format!(r#"flopwise() {{ "$BINARY" "$@"; }}; {script}"#);
    let output = Command::new("sh")
        .args(["-c", &script])
        .current_dir(home.path())
        .env("FLOPWISE_HOME", home.path())
        .env("BINARY", BINARY)
        .output();
    output.unwrap().into()
}

#[track_caller]
fn succeed(home: &TestHome, script: &str) {
    let run = shell(home, script);
    assert_eq!(run.status, Some(status::DONE), "{script}: {}", run.stderr);
}

fn bytes(home: &TestHome, file: &str) -> Vec<u8> {
    fs::read(home.path().join(file)).unwrap()
}

fn mode(home: &TestHome, file: &str) -> u32 {
    let metadata = home.path().join(file).metadata().unwrap();
    metadata.permissions().mode() & 0o777
}

#[test]
fn a_failed_write_leaves_the_old_file_and_no_other() {
    for Writer { command, file } in WRITERS {
        let home = new_home();
        home.write(file, OLD);

        // With no room for a single block, each write fails as it does on a full disk.
        let run = shell(&home, &format!("trap '' XFSZ; ulimit -f 0; {command}"));
        assert_eq!(run.status, Some(status::FAILURE), "{command}");
        assert_contains(&run.stderr, file);
        assert_eq!(home.read(file), OLD);
        assert_eq!(home.path().join("ranges").read_dir().unwrap().count(), 1);
    }
}

#[test]
fn links_are_followed_and_kept() {
    for Writer { command, file } in WRITERS {
        for target_exists in [true, false] {
            let home = new_home();
            if target_exists {
                home.write("target", OLD);
            }
            symlink("target", home.path().join("between")).unwrap();
            symlink("../between", home.path().join(file)).unwrap();

            succeed(&home, command);
            assert!(home.path().join(file).is_symlink());
            assert!(home.path().join("between").is_symlink());
            assert_ne!(bytes(&home, "target"), OLD.as_bytes());
        }
    }
}

#[test]
fn a_new_file_obeys_the_umask_and_a_replaced_one_keeps_its_permissions() {
    for Writer { command, file } in WRITERS {
        let home = new_home();
        succeed(&home, &format!("umask 027; {command}"));
        assert_eq!(mode(&home, file), 0o640, "{command}");

        fs::set_permissions(home.path().join(file), Permissions::from_mode(0o664)).unwrap();
        succeed(&home, &format!("umask 077; {command}"));
        assert_eq!(mode(&home, file), 0o664, "{command}");
    }
}

#[test]
fn pipes_and_open_files_are_written_to_directly() {
    let home = new_home();
    succeed(&home, "flopwise ordering --pack plain");
    let packed = bytes(&home, "plain");

    succeed(&home, "flopwise ordering --pack /dev/stdout | cat > piped");
    assert_eq!(bytes(&home, "piped"), packed);

    home.write("log", OLD);
    succeed(&home, "flopwise ordering --pack /dev/stdout >> log");
    assert_eq!(bytes(&home, "log"), [OLD.as_bytes(), &packed].concat());

    succeed(
        &home,
        "mkfifo fifo; flopwise ordering --pack fifo & cat fifo > read; wait $!",
    );
    assert_eq!(bytes(&home, "read"), packed);
    let fifo = home.path().join("fifo").metadata().unwrap();
    assert!(fifo.file_type().is_fifo());
}
