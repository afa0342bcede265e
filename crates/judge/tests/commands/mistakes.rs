//! The cases and the generators have teeth: each catches the mistakes that people make.

use crate::desk::{attempt, Desk, Expect, ROOT};
use crate::{CUBES, KNIGHT, LOCK, SOLITAIRE, STRINGS};

/// `case` in inputs/ must accept the attempt without `mistake`, and reject it with.
fn case_catches(problem: &str, mistake: &str, case: &str) {
    let desk = Desk::new();
    let input = format!("{ROOT}/inputs/{problem}/{case}.in");
    let expected = format!("{ROOT}/expected/{problem}/{case}.out");
    let mut run = desk.judge(&["run", problem, attempt(), &input, &expected]);
    run.env("PROBLEM", problem).expect(0, &["AC "]);
    run.env("MISTAKE", mistake).expect(1, &["WA "]);
}

/// Both `case` and `stress` must catch `mistake`. The find must be small, and that mistake's doing.
fn both_catch(problem: &str, mistake: &str, case: &str) {
    case_catches(problem, mistake, case);

    let desk = Desk::new();
    let mut stress = desk.judge(&["stress", problem, "--solution", attempt()]);
    let said = stress.env("PROBLEM", problem).env("MISTAKE", mistake).expect(1, &["WA "]);
    let (_, rest) = said.split_once("\ninput:\n").unwrap();
    assert!(rest.find("\nexpected:\n").unwrap() <= 50, "{said}");

    let mut again = desk.command("bash");
    again.args(["-c", said.lines().last().unwrap()]).env("PROBLEM", problem);
    again.expect(0, &["1 passed"]);
}

#[test]
fn alternating_node_by_node() {
    both_catch(STRINGS, "alternating node by node", "layer-not-node");
}

#[test]
fn distance_0_taken_as_not_visited() {
    both_catch(LOCK, "distance 0 taken as not visited", "one-move");
}

#[test]
fn rules_not_reversed() {
    both_catch(STRINGS, "rules not reversed on the way back", "reverse-the-rules");
}

#[test]
fn only_the_first_occurrence_replaced() {
    both_catch(STRINGS, "only the first occurrence replaced", "not-the-first-occurrence");
}

#[test]
fn lock_ends_swapped_as_neighbours() {
    both_catch(LOCK, "ends swapped as neighbours", "ends-are-not-neighbours");
}

#[test]
fn pieces_treated_as_distinct() {
    both_catch(SOLITAIRE, "pieces treated as distinct", "pieces-are-alike");
}

#[test]
fn halves_chosen_separately() {
    both_catch(KNIGHT, "halves chosen separately", "second-half-from-the-start");
}

#[test]
fn rows_and_columns_exchanged() {
    both_catch(CUBES, "rows and columns exchanged", "x-is-the-column");
}

#[test]
fn a_limit_off_by_one() {
    for (mistake, case) in
        [("limit one too low", "at-the-limit"), ("limit one too high", "past-the-limit")]
    {
        both_catch(STRINGS, mistake, case);
        both_catch(SOLITAIRE, mistake, case);
        // On these two the attempt is too slow for the many runs of `stress`.
        case_catches(KNIGHT, mistake, case);
        case_catches(CUBES, mistake, case);
    }
}
