//! The prunes against the plain search, where they cut closest.

#[path = "../../bibfs/tests/dice/mod.rs"]
mod dice;

use self::dice::Dice;
use crate::sweep::Order::{LeftToRight, RightToLeft};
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
    for order in [LeftToRight, RightToLeft] {
        let report = Solver::default().sweep(case, order, distance, &Budget::new(case));
        assert_eq!(report.distance(), Some(distance), "{:?}", case);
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
        let short_of_work = (0..400).map(|n| Budget { texts: usize::MAX, work: (n * 1000).into() });
        let short_of_room = (0..400).map(|texts| Budget { texts, work: u64::MAX.into() });
        for budgets in [Vec::from_iter(short_of_work), Vec::from_iter(short_of_room)] {
            let search = |budget| Solver::default().sweep(&case, LeftToRight, MAX_STEPS, budget);
            let reports: Vec<_> = budgets.iter().map(search).collect();
            let refused = reports.iter().take_while(|r| r.outcome == Outcome::OverBudget).count();
            assert!(0 < refused && refused < reports.len());
            assert!(reports[refused..].iter().all(|report| report.distance() == Some(truth)));
        }
    };
    parse("b bababba\nab ba\nb aa\naba b\naa bba\nbb ab\n", check).unwrap();
}
