//! The prunes against the plain search, where they cut closest.

#[path = "../../bibfs/tests/dice/mod.rs"]
mod dice;

use self::dice::Dice;
use crate::counts::Counts;
use crate::edit::{hash, prefixes, Edit};
use crate::solver::{search, solve};
use crate::sweep::Order::{LeftToRight, RightToLeft};
use crate::sweep::Sweep;
use crate::trail::Trail;
use crate::{parse, Budget, Case, Rule, Solver, Text, MAX_STEPS};
use alloc::string::String;
use alloc::vec::Vec;
use bibfs::{Direction, Graph, Hashed, Outcome, Search, Side};

fn word(dice: &mut Dice, letters: &[char], length: usize) -> String {
    (0..length).map(|_| dice.pick(letters)).collect()
}

fn plain_distance(case: &Case, budget: usize) -> Option<usize> {
    let (mut start, mut target) = (Side::<Hashed<_>>::default(), Side::<Hashed<_>>::default());
    let start = start.reset([Text::new(&case.start)]);
    let target = target.reset([Text::new(&case.target)]);
    Search::new(case, start, target).limit(MAX_STEPS).budget(budget).run().distance()
}

/// With the limit at the true distance, no bound has a step to spare.
fn assert_either_order_finds(case: &Case, distance: usize) {
    let (counts, budget) = (Counts::new(case), Budget::full());
    for order in [LeftToRight, RightToLeft] {
        let sweep = Sweep::new(case, order, &counts, &budget);
        assert_eq!(search(&sweep, distance).distance(), Some(distance), "{:?}", case);
    }
}

#[test]
fn short_rules_lose_no_string_of_any_layer() {
    let (mut dice, mut checked) = (Dice(1), [0; MAX_STEPS + 1]);
    for round in 0..1000 {
        let alphabet = ["ab", "aab", "abc", "éè字"][round % 4];
        let (letters, longest): (Vec<char>, _) = (alphabet.chars().collect(), 2 + dice.below(4));
        let rules = 2 + dice.below(5);
        let mut up_to = |longest| {
            let length = 1 + dice.below(longest);
            word(&mut dice, &letters, length)
        };
        let rules =
            (0..rules).map(|_| Rule { left: up_to(longest), right: up_to(longest) }).collect();
        let mut case = Case { start: up_to(12), target: String::new(), rules };

        let mut plain = Side::<Hashed<Text>>::kept([Text::new(&case.start)]);
        for (distance, count) in checked.iter_mut().enumerate().skip(1) {
            let layer = plain.grow(&case, Direction::Forward);
            for _ in 0..layer.len().min(3) {
                case.target = dice.pick(layer).as_str().into();
                assert_either_order_finds(&case, distance);
                *count += 1;
            }
            if layer.len() > 1000 {
                break;
            }
        }
    }
    assert!(checked[1..].iter().all(|&count| count > 300), "{:?}", checked);
}

/// Long patterns of nearly one letter make the longest chains back over passed letters.
#[test]
fn rules_that_grow_and_shrink_lose_no_walk() {
    let (mut dice, mut deep) = (Dice(2), 0);
    for _ in 0..400 {
        let letters: Vec<char> = dice.pick(&["ab", "aaab", "aaaabc"]).chars().collect();
        let mut rules = Vec::new();
        for grows in [true, false, true, false, true, false] {
            let (short, long) = (1 + dice.below(2), 3 + dice.below(6));
            let (short, long) = (word(&mut dice, &letters, short), word(&mut dice, &letters, long));
            let (left, right) = if grows { (short, long) } else { (long, short) };
            rules.push(Rule { left, right });
        }
        let start = word(&mut dice, &letters, 8);
        let mut case = Case { target: start.clone(), start, rules };
        for _ in 0..MAX_STEPS {
            let mut onward = Vec::new();
            case.successors(&Text::new(&case.target), |next| onward.push(next));
            onward.retain(|next| next.as_str().len() <= 20);
            if !onward.is_empty() {
                case.target = dice.pick(&onward).as_str().into();
            }
        }
        if let Some(distance) = plain_distance(&case, 20_000) {
            assert_either_order_finds(&case, distance);
            deep += usize::from(distance >= 6);
        }
    }
    assert!(deep > 50, "{}", deep);
}

#[test]
fn a_budget_that_runs_out_never_passes_for_no_answer() {
    let check = |case: Case| {
        let truth = plain_distance(&case, usize::MAX).unwrap();
        let short_of_work =
            (0..400).map(|n| Budget { strings: usize::MAX, work: (n * 1000).into() });
        let short_of_room = (0..400).map(|strings| Budget { strings, work: u64::MAX.into() });
        for budgets in [Vec::from_iter(short_of_work), Vec::from_iter(short_of_room)] {
            let outcomes: Vec<_> = budgets.iter().map(|budget| solve(&case, budget).0).collect();
            let refused = outcomes.iter().take_while(|&end| *end == Outcome::OverBudget).count();
            assert!(0 < refused && refused < outcomes.len());
            for outcome in &outcomes[refused..] {
                assert!(matches!(outcome, Outcome::Found(path) if path.states.len() == truth + 1));
            }
        }
    };
    parse("b bababba\nab ba\nb aa\naba b\naa bba\nbb ab\n", check).unwrap();
}

#[test]
fn the_hash_after_an_edit_is_the_hash_of_the_edited_string() {
    let mut dice = Dice(3);
    for _ in 0..500 {
        let [before, old, new, after] = [0, 1, 1, 0].map(|least| -> Vec<_> {
            (0..least + dice.below(20)).map(|_| dice.below(280) as u16).collect()
        });
        let mut letters = [&before[..], &old, &after].concat();
        let edited = [&before[..], &new, &after].concat();
        let edit = Edit::new(old, new);
        assert_eq!(edit.hash_after(&prefixes(&letters), before.len()), hash(&edited));
        edit.apply(&mut letters, before.len());
        assert_eq!(letters, edited);
    }
}

#[test]
fn strings_with_the_same_hash_stay_apart() {
    // Every polynomial hash modulo 2^32 confuses a long Thue-Morse string with its opposite.
    let [one, other] = [0, 1]
        .map(|flip| Vec::from_iter((0..256u32).map(|at| (at.count_ones() + flip) as u16 % 2)));
    assert_eq!(hash(&one), hash(&other));
    let budget = Budget::full();
    assert!(Trail::end(&one, 0, &budget) != Trail::end(&other, 0, &budget));
}

#[test]
fn a_case_that_was_made_longer_than_any_input_is_still_solved() {
    let check = |mut case: Case| {
        (case.start, case.target) = ("a".repeat(300) + "b", "a".repeat(300) + "d");
        assert_eq!(Solver::default().search(&case).distance(), Some(2));
    };
    parse("a a\nb c\nc d\n", check).unwrap();
}
