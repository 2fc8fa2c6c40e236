//! The terminal app. Its views make requests, and the calculator answers them. A few jobs, such as
//! a cut by equity, call the library directly from a background task.
//!
//! An event goes into [`app::App::update`], which changes the state and returns effects.
//! [`runtime`] carries them out, and [`screen::frame`] draws the state without changing it.
//!
//! Read the modules in this order. Each uses only those above it.
//!
//! | module | job |
//! |---|---|
//! | [`motion`], [`tab`] | Steps of a cursor; the lists of tabs and views |
//! | [`theme`] | What the terminal can show, and every colour |
//! | [`form`] | What the user has typed, and the request that it makes |
//! | [`keys`] | Key presses, and the commands that they stand for |
//! | [`recall`], [`stored`], [`task`] | What is kept on disk, and work in the background |
//! | [`job`], [`runs`] | Requests on their way, and the latest result of each |
//! | [`overlay`] | Lists, prompts, pages and the deck, which open over the screen |
//! | [`action`] | What any part may ask the app to do |
//! | [`editing`] | Focus, typing, undo, completion and the grid editor |
//! | [`widgets`] | Drawing that several panels share |
//! | [`tabs`] | One module for each tab, with its fields, its views and their panes |
//! | [`pace`] | A sample played slowly enough to follow |
//! | [`shelf`], [`library`] | The spots, tables and ranges that are saved by name |
//! | [`panes`] | Which views a window has room for, and where |
//! | [`workspace`] | The form, the runs and the views, kept in step |
//! | [`keymap`] | Every command with the user's keys |
//! | [`menus`], [`help`], [`prompts`] | The overlays that commands open, and what their answers do |
//! | [`app`] | Events and effects, and the routing from one to the other |
//! | [`screen`] | The form, the frames and the bars around the views, and the screen as a picture |
//! | [`runtime`] | The terminal, the threads and the event loop |

mod action;
mod app;
mod editing;
mod form;
mod help;
mod job;
mod keymap;
mod keys;
mod library;
mod menus;
mod motion;
mod overlay;
mod pace;
mod panes;
mod prompts;
mod recall;
mod runs;
mod runtime;
mod screen;
mod shelf;
mod stored;
mod tab;
mod tabs;
mod task;
#[cfg(test)]
mod tests;
mod theme;

mod widgets;
mod workspace;

pub use runtime::{Opening, run};
pub use stored::StoredForms;
