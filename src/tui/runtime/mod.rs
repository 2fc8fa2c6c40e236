//! Everything that touches the outside: the terminal, signals, threads and the clock.
//!
//! | module | job |
//! |---|---|
//! | [`job_control`] | Sharing the terminal with the shell |
//! | [`escapes`] | The bytes that turn one frame into the next |
//! | [`terminal`] | Taking the terminal over, and sending it frames |
//! | [`keyboard`] | What is typed and pasted |
//! | [`inbox`] | Keys, signals and results, as one stream of messages |
//! | [`workers`], [`task_thread`] | The threads that run jobs and tasks |
//! | [`opening`] | The app's first state |
//! | [`event_loop`] | The loop that joins them to the app |
//! | [`start`] | The way in |

mod escapes;
mod event_loop;
mod inbox;
#[cfg(unix)]
mod job_control;
mod keyboard;
mod opening;
mod start;
mod task_thread;
mod terminal;
mod workers;

pub use opening::Opening;
pub use start::run;
