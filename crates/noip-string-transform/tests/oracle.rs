//! The answers against a one-way search that shares no code with the solution.

#[path = "../../bibfs/tests/dice/mod.rs"]
mod dice;

use dice::Dice;
use noip_string_transform::{parse, run, Solver};
use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

/// The start, the target, then the sides of each rule.
type Words = Vec<String>;

fn rewrites(text: &str, words: &Words) -> Vec<String> {
    let mut results = Vec::new();
    for rule in words[2..].chunks(2) {
        for (at, _) in text.char_indices() {
            if let Some(rest) = text[at..].strip_prefix(&rule[0]) {
                results.push([&text[..at], &rule[1], rest].concat());
            }
        }
    }
    results
}

/// The line to print, or `None` if the search needs more than `room` strings.
fn oracle(words: &Words, room: usize) -> Option<String> {
    let mut layer = vec![words[0].clone()];
    let mut seen = BTreeSet::from([words[0].clone()]);
    for steps in 0..10 {
        if seen.contains(&words[1]) {
            return Some(format!("{steps}\n"));
        }
        for text in std::mem::take(&mut layer) {
            layer.extend(
                rewrites(&text, words).into_iter().filter(|next| seen.insert(next.clone())),
            );
            if seen.len() > room {
                return None;
            }
        }
    }
    Some(if seen.contains(&words[1]) { "10\n" } else { "NO ANSWER!\n" }.into())
}

/// The target is mostly the end of a walk that never turns back.
fn random_case(dice: &mut Dice) -> Words {
    let letters: Vec<char> = dice.pick(&["ab", "aaab", "abc", "aA0+", "éè字𝄞"]).chars().collect();
    let word = |dice: &mut Dice, longest| -> String {
        (0..=dice.below(longest)).map(|_| dice.pick(&letters)).collect()
    };
    let (longest, rules) = (dice.pick(&[1, 2, 2, 3, 5]), dice.below(7));
    let mut words = vec![word(dice, 16), word(dice, 8)];
    words.extend((0..2 * rules).map(|_| word(dice, longest)));
    let mut walk = vec![words[0].clone()];
    for _ in 0..dice.below(30) {
        let mut onward = rewrites(&walk[walk.len() - 1], &words);
        onward.retain(|text| text.chars().count() <= 20 && !walk.contains(text));
        if !onward.is_empty() {
            walk.push(dice.pick(&onward));
        }
    }
    if dice.below(6) > 0 {
        words[1] = walk[walk.len() - 1].clone();
    }
    words
}

fn input(words: &Words) -> String {
    words.chunks(2).map(|pair| pair.join(" ") + "\n").collect()
}

#[test]
fn random_cases_get_the_answer_of_a_one_way_search() {
    let (mut dice, mut answers) = (Dice(1), BTreeSet::new());
    for _ in 0..2000 {
        let words = random_case(&mut dice);
        if let Some(expected) = oracle(&words, 3000) {
            let mut output = String::new();
            run(&input(&words), &mut output).unwrap();
            assert_eq!(output, expected, "{words:?}");
            answers.insert(expected);
        }
    }
    assert_eq!(answers.len(), 12, "some answer never came up: {answers:?}");
}

#[test]
fn the_steps_of_a_path_replay_from_start_to_target() {
    let (mut dice, mut solver, mut steps) = (Dice(2), Solver::default(), 0);
    for _ in 0..500 {
        let words = random_case(&mut dice);
        parse(&input(&words), |case| {
            if let Some(path) = solver.search(&case).path() {
                let mut text = words[0].clone();
                for pair in path.windows(2) {
                    let step = case.step(&pair[0], &pair[1]).unwrap();
                    let rule = &words[2 + 2 * step.rule..];
                    assert!(text[step.at..].starts_with(&rule[0]), "{words:?}");
                    text.replace_range(step.at..step.at + rule[0].len(), &rule[1]);
                    steps += 1;
                }
                assert_eq!(text, words[1]);
            }
        })
        .unwrap();
    }
    assert!(steps > 500);
}

/// The hard cases are beyond a one-way search.
#[test]
fn the_small_named_cases_expect_what_a_one_way_search_finds() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let mut checked = 0;
    let folder = fs::read_dir(root.join("inputs/noip-string-transform")).unwrap();
    let files = folder.map(|entry| entry.unwrap().path());
    for file in files.filter(|file| file.extension() == Some("in".as_ref())) {
        let words = fs::read_to_string(&file).unwrap().split_whitespace().map(Into::into).collect();
        if let Some(answer) = oracle(&words, 20_000) {
            let expected =
                root.join("expected/noip-string-transform").join(file.file_name().unwrap());
            assert_eq!(
                fs::read_to_string(expected.with_extension("out")).unwrap(),
                answer,
                "{file:?}"
            );
            checked += 1;
        }
    }
    assert!(checked >= 24, "{checked}");
}
