//! A source file as numbered tokens of code, and where its items begin and end.

use std::ops::Range;

use super::lexer::{tokens, Kind, Token};

pub struct Source<'a> {
    pub text: &'a str,
    /// Every token but the comments.
    pub code: Vec<Token<'a>>,
}

impl<'a> Source<'a> {
    pub fn new(text: &'a str) -> Self {
        let code = tokens(text).filter(|token| token.kind != Kind::Comment);
        Source { text, code: code.collect() }
    }

    /// The token at `at`, or nothing past the end.
    pub fn token(&self, at: usize) -> &'a str {
        self.code.get(at).map_or("", |token| token.text)
    }

    pub fn before(&self, at: usize) -> &'a str {
        at.checked_sub(1).map_or("", |at| self.token(at))
    }

    /// The tokens run together, as in `cfg(all(test,unix))`.
    pub fn joined(&self, range: Range<usize>) -> String {
        range.map(|at| self.token(at)).collect()
    }

    pub fn line(&self, at: usize) -> usize {
        1 + self.text[..self.code[at].start].matches('\n').count()
    }

    /// The position after the token at `at`, or after the whole group if it opens one.
    pub fn skip(&self, at: usize) -> usize {
        let mut depth = 0;
        for at in at..self.code.len() {
            match self.token(at) {
                "(" | "[" | "{" => depth += 1,
                ")" | "]" | "}" => depth -= 1,
                _ => {}
            }
            if depth <= 0 {
                return at + 1;
            }
        }
        self.code.len()
    }

    /// The positions in `range` that are not inside one of its groups.
    pub fn outermost(&self, range: Range<usize>) -> impl Iterator<Item = usize> + '_ {
        std::iter::successors(Some(range.start), |&at| Some(self.skip(at)))
            .take_while(move |&at| at < range.end)
    }

    /// Reads the attributes and the visibility, if any, that start at `at`.
    pub fn heading(&self, mut at: usize) -> Heading {
        let mut attributes = Vec::new();
        while self.token(at) == "#" && self.token(at + 1) == "[" {
            let end = self.skip(at + 1);
            attributes.push(self.joined(at + 2..end - 1));
            at = end;
        }
        if self.token(at) == "pub" {
            at = if self.token(at + 1) == "(" { self.skip(at + 1) } else { at + 1 };
        }
        Heading { attributes, keyword: at }
    }

    /// The position after the item whose first keyword is at `keyword`. `None` for what is no
    /// item, such as a field or a match arm.
    pub fn item_end(&self, keyword: usize) -> Option<usize> {
        let last: &[&str] = match (self.token(keyword), self.token(keyword + 1)) {
            ("fn" | "mod" | "impl" | "struct" | "enum" | "trait" | "extern", _)
            | ("const", "fn")
            | ("macro_rules", "!") => &[";", "{"],
            ("use" | "const" | "static" | "type" | "let", _) => &[";"],
            _ => return None,
        };
        let mut rest = self.outermost(keyword..self.code.len());
        rest.find(|&at| last.contains(&self.token(at))).map(|at| self.skip(at))
    }

    /// The bytes of `item` with its own comments: those right above it and on its last line.
    pub fn with_comments(&self, item: Range<usize>) -> Range<usize> {
        let gap_start = item.start.checked_sub(1).map_or(0, |at| self.code[at].end());
        let mut start = self.code[item.start].start;
        let above: Vec<Token> = tokens(&self.text[gap_start..start]).collect();
        for comment in above.iter().rev() {
            let (from, to) = (gap_start + comment.start, gap_start + comment.end());
            let adjoins = self.starts_line(from) && self.text[to..start].matches('\n').count() < 2;
            match comment.text.get(..3) {
                Some("//!" | "/*!") => break,
                Some("///" | "/**") => start = from,
                _ if adjoins => start = from,
                _ => break,
            }
        }
        let end = self.code[item.end - 1].end();
        let after = self.rest_of_line(end);
        start..if after.trim_start().starts_with("//") { end + after.len() } else { end }
    }

    /// Widens `bytes` to whole lines if nothing else is on them, so that a cut leaves no gap.
    pub fn whole_lines(&self, bytes: Range<usize>) -> Range<usize> {
        let after = self.rest_of_line(bytes.end);
        if !self.starts_line(bytes.start) || !after.trim().is_empty() {
            return bytes;
        }
        let start = self.text[..bytes.start].rfind('\n').map_or(0, |at| at + 1);
        start..self.text.len().min(bytes.end + after.len() + 1)
    }

    fn starts_line(&self, byte: usize) -> bool {
        let before = self.text[..byte].trim_end_matches([' ', '\t']);
        before.is_empty() || before.ends_with('\n')
    }

    fn rest_of_line(&self, byte: usize) -> &'a str {
        self.text[byte..].lines().next().unwrap_or("")
    }
}

/// What stands in front of an item.
pub struct Heading {
    /// Without brackets and spaces, as in `cfg(test)`.
    pub attributes: Vec<String>,
    /// The position of the `fn`, `mod` or other word that follows.
    pub keyword: usize,
}

impl Heading {
    pub fn has(&self, attribute: &str) -> bool {
        self.attributes.iter().any(|own| own == attribute)
    }
}
