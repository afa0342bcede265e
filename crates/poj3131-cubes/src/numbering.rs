//! Numbers the eight cubes of a board, so that a bit set can hold the boards seen.

/// The lowest bit of each cube.
pub const LOW_BITS: u32 = 0o11111111;
/// No roll changes how many low bits are set. That leaves at most 70 patterns of
/// them, and each cube has three choices besides.
pub const COUNT: u32 = 70 * 3_u32.pow(8);

/// For each byte, how many smaller ones have as many bits set.
const RANKS: [u8; 256] = {
    let (mut ranks, mut seen, mut byte) = ([0; 256], [0; 9], 0_usize);
    while byte < 256 {
        ranks[byte] = seen[byte.count_ones() as usize];
        seen[byte.count_ones() as usize] += 1;
        byte += 1;
    }
    ranks
};

/// Takes an octal digit from 0 to 5 per cube.
pub fn number(cubes: u32) -> u32 {
    let (low, high) = (cubes & LOW_BITS, cubes >> 1);
    // Every third bit of three bytes: no two land on each other.
    let rank = RANKS[usize::from((low | low >> 8 | low >> 16) as u8)];
    // The high bits are read in base 3, joining pairs, then fours, then all.
    let pairs = (high & 0o03030303) + 3 * (high >> 3 & 0o03030303);
    let fours = (pairs & 0o00770077) + 9 * (pairs >> 6 & 0o00770077);
    (fours & 0o7777) + 81 * (fours >> 12) + 81 * 81 * u32::from(rank)
}
