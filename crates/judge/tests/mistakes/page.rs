//! What a problem's page says.

use std::fs;

use crate::desk::ROOT;

/// A file of the project, with LF line ends even if it was checked out with CRLF.
pub fn read(path: &str) -> String {
    fs::read_to_string(format!("{ROOT}/{path}")).unwrap().replace("\r\n", "\n")
}

pub struct Page {
    problem: &'static str,
    text: String,
}

/// A row of the table of mistakes.
pub struct Row<'a> {
    pub mistake: &'a str,
    pub case: &'a str,
}

impl Page {
    pub fn of(problem: &'static str) -> Page {
        Page { problem, text: read(&format!("crates/{problem}/README.md")) }
    }

    pub fn mistakes(&self) -> Vec<Row<'_>> {
        let head = "## Common mistakes\n\n| Mistake | Caught by |\n|---|---|\n";
        let (_, table) = self.text.split_once(head).expect("the page has a table of mistakes");
        table.lines().take_while(|line| !line.is_empty()).map(|line| self.row(line)).collect()
    }

    fn row<'a>(&self, line: &'a str) -> Row<'a> {
        let (mistake, link) = line.trim_matches(['|', ' ']).split_once(" | [").expect(line);
        let (case, target) = link.split_once(']').expect(line);
        assert_eq!(target, format!("(../../inputs/{}/{case}.in)", self.problem));
        Row { mistake, case }
    }

    /// The fenced blocks that are marked with this language, each without its last line end.
    pub fn blocks(&self, language: &str) -> Vec<&str> {
        let fenced = self.text.split("\n```").skip(1).step_by(2);
        fenced.filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n')).collect()
    }
}
