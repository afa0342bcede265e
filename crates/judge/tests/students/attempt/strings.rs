use crate::{limit, makes, search};

pub fn solve(words: &[&str]) {
    let reversed = !makes("rules not reversed on the way back");
    let occurrences = if makes("only the first occurrence replaced") { 1 } else { usize::MAX };
    let (start, target) = (words[0].to_owned(), words[1].to_owned());
    let steps = search::distance(start, vec![target], limit(10), |text, side| {
        let mut next = Vec::new();
        for rule in words[2..].chunks(2) {
            let (from, to) =
                if side == 1 && reversed { (rule[1], rule[0]) } else { (rule[0], rule[1]) };
            let places = (0..text.len()).filter(|&at| text[at..].starts_with(from));
            next.extend(
                places
                    .take(occurrences)
                    .map(|at| [&text[..at], to, &text[at + from.len()..]].concat()),
            );
        }
        next
    });
    println!("{}", steps.map_or("NO ANSWER!".into(), |steps| steps.to_string()));
}
