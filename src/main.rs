//! The `flopwise` program.

fn main() -> std::process::ExitCode {
    flopwise::main()
}
