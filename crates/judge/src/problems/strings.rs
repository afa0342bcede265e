use bibfs::Direction::Forward;
use noip_string_transform::{parse, run, Case, Solver, Step, Text, MAX_STEPS};

use super::{line, Problem, Workload};
use crate::judging::judges::{ACWING, LUOGU, MB, MIB, VIJOS};
use crate::study::{Frame, Input, Plain, Study};
use crate::support::dice::Dice;
use crate::support::error::Result;
use crate::support::terminal::tame;

pub const PROBLEM: Problem = Problem {
    listings: &[
        LUOGU.problem("P1032").limits(1, 125 * MIB).one_case_per_run(),
        ACWING.problem("190").limits(1, 64 * MB).one_case_per_run(),
        VIJOS.problem("1124").one_case_per_run(),
    ],
    most_stored: Some(most_stored!(noip_string_transform)),
    study: Some(study),
    workloads: &[Workload { name: "short rules", input: |_| SHORT_RULES.into() }],
    ..Problem::new("noip-string-transform", run, case)
};

fn study(input: &mut Input) -> Result<Study> {
    let case = input.case(|text, each| parse(text, each))?;
    let (start, goals) = (Text::new(&case.start), vec![Text::new(&case.target)]);
    let plain = Plain { graph: &case, start, goals, limit: Some(MAX_STEPS) };
    let key = "The part in [brackets] has just been rewritten.";
    Ok(Study::new(Solver::default().search(&case), plain, key, |before, text| {
        let letters = text.as_str();
        let Some(Step { rule, at }) = before.and_then(|before| step(&case, before, text)) else {
            return Frame { step: None, drawing: vec![tame(letters)] };
        };
        let (old, new) = (&case.rules[rule].left, &case.rules[rule].right);
        let marked = format!("{}[{new}]{}", &letters[..at], &letters[at + new.len()..]);
        let step = format!("rule {}: {old} -> {new}", rule + 1);
        Frame { step: Some(tame(&step)), drawing: vec![tame(&marked)] }
    }))
}

/// The first step that turns one string into the other.
fn step(case: &Case, before: &Text, after: &Text) -> Option<Step> {
    let mut found = None;
    case.steps(before, Forward, |step, next| found = found.or((next == *after).then_some(step)));
    found
}

/// No given string is longer.
const LONGEST: usize = 20;
const SHORT_RULES: &str =
    "babbaabaaabaaaabaaba aaabbbbbbaabaaabbbbb\na bab\nb aab\na bb\nabb a\nbba b\naa b\n";

/// Short rules over few letters, so that they overlap. The target is mostly the end of a walk.
fn case(dice: &mut Dice) -> String {
    let letters = dice.pick(&["ab", "ab", "abc", "abcde", "aA0+"]).as_bytes();
    let word = |dice: &mut Dice, longest| -> String {
        dice.repeat(1..=longest, |dice| char::from(dice.pick(letters))).into_iter().collect()
    };
    let longest_side = dice.pick(&[1, 2, 2, 2, 3, 3, 5]);
    let rules = dice.repeat(0..=6, |dice| [word(dice, longest_side), word(dice, longest_side)]);
    let start = word(dice, LONGEST);
    let mut walk = vec![start.clone()];
    dice.repeat(0..=14, |dice| {
        let mut onward = rewrites(&walk[walk.len() - 1], &rules);
        onward.retain(|text| text.len() <= LONGEST && !walk.contains(text));
        if !onward.is_empty() {
            walk.push(dice.draw(&mut onward));
        }
    });
    let target = if dice.one_in(6) { &word(dice, 8) } else { &walk[walk.len() - 1] };
    line([&start, target]) + &String::from_iter(rules.iter().map(line))
}

fn rewrites(text: &str, rules: &[[String; 2]]) -> Vec<String> {
    let mut results = Vec::new();
    for [left, right] in rules {
        for at in (0..text.len()).filter(|&at| text[at..].starts_with(left)) {
            results.push([&text[..at], right, &text[at + left.len()..]].concat());
        }
    }
    results
}
