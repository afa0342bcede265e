//! Prints an input of the kind that defeats a plain search. The argument is its seed.

#[path = "../../bibfs/tests/dice/mod.rs"]
mod dice;

use bibfs::Graph;
use dice::Dice;
use noip_string_transform::{parse, Case, Text};

const LENGTH: usize = 20;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let seed: u64 = std::env::args().nth(1).ok_or("give a seed")?.parse()?;
    let mut dice = Dice(seed.wrapping_mul(0x9e37_79b9_7f4a_7c15));
    // A letter that is listed more often is drawn more often.
    let letters = dice.pick(&["ab", "abc", "aaab", "aaaaaaab", "aaaabc"]).as_bytes();
    let word = |dice: &mut Dice, length: usize| -> String {
        (0..length).map(|_| char::from(dice.pick(letters))).collect()
    };

    let (substitutes, most_growth) = (seed % 2 == 0, dice.pick(&[2, 5, 17]));
    let mut rules = String::new();
    for rule in 0..6 {
        let short = 1 + dice.below(3);
        let long = if substitutes { short } else { short + 1 + dice.below(most_growth) };
        let mut sides = [String::new(), String::new()];
        while sides[0] == sides[1] {
            sides = [word(&mut dice, short), word(&mut dice, long)];
        }
        rules += &format!("{} {}\n", sides[rule % 2], sides[1 - rule % 2]);
    }

    let start = word(&mut dice, LENGTH);
    let mut target = String::new();
    match dice.below(3) {
        0 => target = word(&mut dice, LENGTH),
        1 => start.chars().for_each(|letter| target.insert(dice.below(target.len() + 1), letter)),
        _ => parse(&format!("{start} {start}\n{rules}"), |case| target = walk(&case, &mut dice))
            .map_err(|error| error.to_string())?,
    }
    print!("{start} {target}\n{rules}");
    Ok(())
}

/// The last string of full length on a random walk.
fn walk(case: &Case, dice: &mut Dice) -> String {
    let (mut text, mut end) = (Text::new(&case.start), case.start.clone());
    for _ in 0..40 {
        let mut onward = Vec::new();
        case.successors(&text, |next| onward.push(next));
        onward.retain(|next| next.as_str().len() <= 2 * LENGTH);
        if !onward.is_empty() {
            text = dice.pick(&onward);
        }
        if text.as_str().len() == LENGTH {
            end = text.as_str().into();
        }
    }
    end
}
