//! Cutting a rule file into its named sections, in either dialect.

use std::ops::Range;

use super::expression::modern_name;
use super::lex::without_comments;
use crate::error::{Error, Result};
use crate::game::Street;

/// The name of the rules in a file that has no headers.
pub const BARE: &str = "";

pub struct Section {
    pub name: String,
    pub is_list: bool,
    pub header: Range<usize>,
    pub body: Range<usize>,
}

/// Each line, and the bytes that it covers with its line break.
fn lines(source: &str) -> impl Iterator<Item = (&str, Range<usize>)> {
    source.split_inclusive('\n').scan(0, |at, line| {
        *at += line.len();
        Some((line.trim_end(), *at - line.len()..*at))
    })
}

/// The sections, and whether the file is in the old dialect.
pub fn split(source: &str) -> Result<(Vec<Section>, bool)> {
    let is_custom = |line: &str| {
        line.split("//")
            .next()
            .is_some_and(|code| code.trim().eq_ignore_ascii_case("custom"))
    };
    let has_headers = source.lines().any(|line| {
        line.strip_prefix("##")
            .is_some_and(|rest| rest.starts_with(|c: char| c.is_alphanumeric()))
    });
    match lines(source).find(|(line, _)| is_custom(line)) {
        _ if has_headers => Ok((with_headers(source)?, false)),
        Some((_, custom)) => Ok((old_dialect(source, custom.end)?, true)),
        None => Ok((
            vec![Section {
                name: BARE.to_owned(),
                is_list: false,
                header: 0..0,
                body: 0..source.len(),
            }],
            false,
        )),
    }
}

fn close(sections: &mut [Section], at: usize) {
    if let Some(open) = sections.last_mut().filter(|section| section.body.end > at) {
        open.body.end = at;
    }
}

fn with_headers(source: &str) -> Result<Vec<Section>> {
    let mut sections = Vec::new();
    for (line, bytes) in lines(source).filter(|(line, _)| line.starts_with("##")) {
        close(&mut sections, bytes.start);
        let header = bytes.start..bytes.start + line.len();
        let name = line[2..]
            .split_once("##")
            .ok_or_else(|| Error::at(header.clone(), "a header ends with ##"))?
            .0;
        let (body, lower) = (
            bytes.start + name.len() + 4..source.len(),
            name.trim().to_ascii_lowercase(),
        );
        if !["notes", "dll", "f$debug"].contains(&lower.as_str())
            && !name.starts_with(|c: char| c.is_ascii_digit())
        {
            let is_list = lower.starts_with("list");
            sections.push(Section {
                name: name.trim().to_owned(),
                is_list,
                header,
                body,
            });
        }
    }
    match sections.iter().find(|section| section.name.is_empty()) {
        Some(nameless) => Err(Error::at(
            nameless.header.clone(),
            "a header needs a name, as in ##f$preflop##; start a comment with //",
        )),
        None => Ok(sections),
    }
}

fn old_dialect(source: &str, start: usize) -> Result<Vec<Section>> {
    let (clean, mut sections) = (without_comments(&source[start..], start)?, Vec::new());
    for (line, bytes) in lines(&clean) {
        let (header, words) = (
            start + bytes.start..start + bytes.end,
            line.split_whitespace().take(4).collect::<Vec<_>>(),
        );
        let lower: Vec<String> = words.iter().map(|word| word.to_ascii_lowercase()).collect();
        let opened = match &lower.iter().map(String::as_str).collect::<Vec<_>>()[..] {
            [street] if Street::ALL.iter().any(|known| known.name() == *street) => {
                Some((format!("f${street}"), false))
            }
            ["new", "list", number] => Some((modern_name(&format!("islist{number}")), true)),
            ["new", "symbol", _] => Some((modern_name(words[2]), false)),
            ["end", "list" | "symbol"] | ["lists" | "symbols"] => None,
            [_, ..]
                if sections
                    .last()
                    .is_none_or(|last: &Section| last.body.end < header.end) =>
            {
                return Err(Error::at(
                    header,
                    "this line is in no street, list or symbol",
                ));
            }
            _ => continue,
        };
        close(&mut sections, header.start);
        sections.extend(opened.map(|(name, is_list)| Section {
            name,
            is_list,
            body: header.end..source.len(),
            header,
        }));
    }
    Ok(sections)
}
