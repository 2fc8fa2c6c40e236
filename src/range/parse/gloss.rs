//! The start of a range in words, which shows the user how it was read.
//!
//! `QQ+, AK!AKo, 15%, 22, 33` is "QQ to AA, ace-king but not ace-king offsuit, hands by their rank
//! and 2 more".

/// The terms that are put into words. The rest are only counted.
const GLOSSED_TERMS: usize = 4;

#[derive(Default)]
pub struct GlossWriter {
    text: String,
    /// What goes before the next words.
    joint: &'static str,
    terms: usize,
}

impl GlossWriter {
    /// Adds a term. Its words are made only if they are needed, since a range may have a million.
    pub fn add_term(&mut self, words: impl FnOnce() -> String) {
        self.terms += 1;
        self.add_unwritten(words);
    }

    /// Adds words for something that the text only implies, and that is not counted as a term.
    pub fn add_unwritten(&mut self, words: impl FnOnce() -> String) {
        if self.terms <= GLOSSED_TERMS {
            self.text += self.joint;
            self.text += &words();
        }
        self.joint = ", ";
    }

    /// Joins the next term on with these words, in place of a comma.
    pub fn join_with(&mut self, joint: &'static str) {
        self.joint = joint;
    }

    pub fn finish(mut self) -> String {
        if self.terms > GLOSSED_TERMS {
            self.text += &format!(" and {} more", self.terms - GLOSSED_TERMS);
        }
        self.text
    }
}
