//! The keys that edit a line, in a field or an overlay.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};
use tui_input::backend::crossterm::to_input_request;
use tui_input::{Input, InputRequest};

/// Types or edits with a key, and returns whether the text changed.
pub fn edit_line(input: &mut Input, key: KeyEvent) -> bool {
    let request = word_request(key).or_else(|| to_input_request(&Event::Key(key)));
    let change = request.and_then(|request| input.handle(request));
    change.is_some_and(|change| change.value)
}

/// The input library expects these with Meta, which terminals report as Alt.
fn word_request(key: KeyEvent) -> Option<InputRequest> {
    if key.modifiers != KeyModifiers::ALT {
        return None;
    }
    match key.code {
        KeyCode::Char('b') | KeyCode::Left => Some(InputRequest::GoToPrevWord),
        KeyCode::Char('f') | KeyCode::Right => Some(InputRequest::GoToNextWord),
        KeyCode::Char('d') | KeyCode::Delete => Some(InputRequest::DeleteNextWord),
        KeyCode::Backspace => Some(InputRequest::DeletePrevWord),
        _ => None,
    }
}
