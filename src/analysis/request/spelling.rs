//! What an option's declaration says besides its field: how it is written, and its help.

/// How an option is written on the command line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ArgumentForm {
    /// `--name`, with nothing after it.
    Flag,
    /// `--name VALUE`. Commas separate the values of a list.
    Named { value_name: &'static str },
    /// Values with no name before them, which may be left out.
    Positional { value_name: &'static str },
    /// A value with no name before it, which must be given.
    RequiredPositional { value_name: &'static str },
}

/// A second form in which a batch line may give an option.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JsonShorthand {
    /// `{"Raises": 1}` for `["Raises=1"]`.
    Object,
    /// `"6"` for `6`.
    QuotedNumber,
    /// `100` for `[100]`.
    LoneNumber,
}

/// How an option is written and explained.
#[derive(Clone, Copy, Debug)]
pub struct OptionSpelling {
    pub form: ArgumentForm,
    /// Its line in `--help`.
    pub help: &'static str,
    pub shorthand: Option<JsonShorthand>,
}

impl OptionSpelling {
    fn new(form: ArgumentForm, help: &'static str) -> Self {
        Self {
            form,
            help,
            shorthand: None,
        }
    }

    pub(super) fn or_json(mut self, shorthand: JsonShorthand) -> Self {
        self.shorthand = Some(shorthand);
        self
    }
}

pub fn flag(help: &'static str) -> OptionSpelling {
    OptionSpelling::new(ArgumentForm::Flag, help)
}

pub fn named(value_name: &'static str, help: &'static str) -> OptionSpelling {
    OptionSpelling::new(ArgumentForm::Named { value_name }, help)
}

pub fn positional(value_name: &'static str, help: &'static str) -> OptionSpelling {
    OptionSpelling::new(ArgumentForm::Positional { value_name }, help)
}

pub fn required(value_name: &'static str, help: &'static str) -> OptionSpelling {
    OptionSpelling::new(ArgumentForm::RequiredPositional { value_name }, help)
}
