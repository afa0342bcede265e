use crate::{makes, search};

pub fn solve(words: &[&str]) {
    let swaps = if makes("ends swapped as neighbours") { 4 } else { 3 };
    let code = |word: &str| [0, 1, 2, 3].map(|wheel| word.as_bytes()[wheel] - b'1');
    let mut best = usize::MAX;
    for case in words[1..].chunks(2) {
        let steps = search::distance(code(case[0]), vec![code(case[1])], 99, |&code, _| {
            let mut next = vec![code; 8 + swaps];
            for wheel in 0..4 {
                next[wheel][wheel] = (code[wheel] + 1) % 9;
                next[4 + wheel][wheel] = (code[wheel] + 8) % 9;
            }
            for wheel in 0..swaps {
                next[8 + wheel].swap(wheel, (wheel + 1) % 4);
            }
            next
        });
        if !makes("best kept from the last case") {
            best = usize::MAX;
        }
        best = best.min(steps.unwrap());
        println!("{best}");
    }
}
