// String transform (Luogu P1032, AcWing 190, Vijos 1124) by two-way breadth-first search.
//
// The lesson: reversed rules. A rule works one way only. The goal's side asks which strings lead
// TO a string, so it replaces a rule's right side by its left side.
//
// This program trusts the statement's format. Any spacing will do, and so will CRLF line ends.

use std::collections::HashSet;
use std::io::{self, Read};

const MAX_STEPS: usize = 10;

struct Rule {
    from: String,
    to: String,
}

// The strings that one rule makes of `text`, used at one place.
fn neighbours(text: &str, rules: &[Rule]) -> Vec<String> {
    let mut result = Vec::new();
    for rule in rules {
        // Try every place, since occurrences may overlap: "aaa" holds "aa" twice.
        for (at, _) in text.char_indices() {
            if text[at..].starts_with(&rule.from) {
                result.push([&text[..at], &rule.to, &text[at + rule.from.len()..]].concat());
            }
        }
    }
    result
}

// Each side has its own list of rules.
fn fewest_steps(start: String, goal: String, rules: &[Vec<Rule>; 2]) -> Option<usize> {
    if start == goal {
        return Some(0);
    }
    // Side 0 grows from the start, and side 1 from the goal. A frontier is a side's last layer.
    let mut seen = [HashSet::from([start.clone()]), HashSet::from([goal.clone()])];
    let mut frontier = [vec![start], vec![goal]];
    // Each round makes one side one layer deeper, so `steps` is the sum of the two depths.
    for steps in 1..=MAX_STEPS {
        let side = if frontier[0].len() <= frontier[1].len() { 0 } else { 1 };
        let mut layer = Vec::new();
        for text in &frontier[side] {
            for next in neighbours(text, &rules[side]) {
                if seen[1 - side].contains(&next) {
                    return Some(steps); // A shorter path would have touched in an earlier round.
                }
                // The last layer is the largest, and no round follows it. Do not store it.
                if steps < MAX_STEPS && seen[side].insert(next.clone()) {
                    layer.push(next);
                }
            }
        }
        if layer.is_empty() {
            break; // This side has nowhere left to go.
        }
        frontier[side] = layer;
    }
    None
}

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let words: Vec<String> = input.split_whitespace().map(String::from).collect();
    let (start, goal) = (words[0].clone(), words[1].clone());
    let mut rules = [Vec::new(), Vec::new()];
    for pair in words[2..].chunks_exact(2) {
        let rule = Rule { from: pair[0].clone(), to: pair[1].clone() };
        let reversed = Rule { from: pair[1].clone(), to: pair[0].clone() };
        rules[0].push(rule);
        rules[1].push(reversed);
    }
    match fewest_steps(start, goal, &rules) {
        Some(steps) => println!("{steps}"),
        None => println!("NO ANSWER!"),
    }
}
