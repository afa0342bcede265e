//! Reads the table of mistakes on a problem's page.

use std::fs;

use super::Problem;

/// The mistakes that the page says are caught by the case of this name.
pub fn caught_by(problem: &Problem, case: &str) -> Vec<String> {
    let page = fs::read_to_string(problem.folder.join("README.md")).unwrap_or_default();
    let table = page.lines().skip_while(|line| !line.starts_with("| Mistake |"));
    let rows = table.map_while(|line| line.strip_prefix('|')?.split_once('|'));
    let link = format!("[{case}](");
    rows.filter(|(_, cases)| cases.contains(&link)).map(|(it, _)| it.trim().into()).collect()
}
