//! The effect of some steps in one integer, and the steps.

use bibfs::{Graph, Numbered};

/// A byte per place, leftmost lowest. Its high half says which wheel stands
/// there, by the place it came from; its low half, how far up it has turned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Wheels(u32);

impl Wheels {
    /// Takes origins from 0 to 3 and turns from 0 to 8.
    pub fn new(origins: [u8; 4], turns: [u8; 4]) -> Wheels {
        Wheels(u32::from_le_bytes(origins) << 4 | u32::from_le_bytes(turns))
    }

    pub fn origins(self) -> [u8; 4] {
        (self.0 >> 4 & 0x0f0f_0f0f).to_le_bytes()
    }

    pub fn turns(self) -> [u8; 4] {
        (self.0 & 0x0f0f_0f0f).to_le_bytes()
    }
}

impl Numbered for Wheels {
    const COUNT: usize = 24 * 9 * 9 * 9 * 9;

    fn number(&self) -> usize {
        // Four choices for the first wheel, three for the second, two for the rest.
        let [a, b, c, d] = self.origins();
        let order = a * 6 + (b - u8::from(b > a)) * 2 + u8::from(c > d);
        self.turns().iter().fold(order.into(), |number, &turn| number * 9 + usize::from(turn))
    }
}

pub struct Steps;

impl Graph for Steps {
    type State = Wheels;

    fn successors(&self, &Wheels(wheels): &Wheels, mut visit: impl FnMut(Wheels)) {
        for shift in [0, 8, 16, 24] {
            let (turn, others) = (wheels >> shift & 0xf, wheels & !(0xf << shift));
            visit(Wheels(others | if turn == 8 { 0 } else { turn + 1 } << shift));
            visit(Wheels(others | if turn == 0 { 8 } else { turn - 1 } << shift));
        }
        for shift in [0, 8, 16] {
            let pair = (wheels >> shift) as u16;
            visit(Wheels(wheels ^ u32::from(pair ^ pair.swap_bytes()) << shift));
        }
    }

    /// Every step can be undone by a step.
    fn predecessors(&self, wheels: &Wheels, visit: impl FnMut(Wheels)) {
        self.successors(wheels, visit)
    }
}
