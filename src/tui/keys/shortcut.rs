//! How a command presents itself: in the settings, the key bar, the help and the palette.

/// A command's name, default keys and descriptions.
///
/// No command has `[`, `O`, `A` to `D`, `F` or `H` as its key. Over a slow link an arrow key can
/// arrive as Esc and then those characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shortcut {
    /// Its name under `[keys]` in the settings. Users' files hold it, so it cannot change.
    pub name: &'static str,
    /// Its default keys. A command with none is reached through the palette.
    pub keys: &'static [&'static str],
    /// Its line in the help and the palette.
    pub title: &'static str,
    /// Its word in the key bar, if it is shown there.
    pub hint: Option<&'static str>,
}

impl Shortcut {
    pub const fn new(
        name: &'static str,
        keys: &'static [&'static str],
        title: &'static str,
    ) -> Self {
        Self {
            name,
            keys,
            title,
            hint: None,
        }
    }

    pub const fn hinted(self, hint: &'static str) -> Self {
        Self {
            hint: Some(hint),
            ..self
        }
    }
}
