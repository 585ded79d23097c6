// The first player wins exactly when the XOR of the piles is not 0. O(n) a game.
use std::io::{self, BufWriter, Read, Write};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input
        .split_ascii_whitespace()
        .map(|token| token.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let mut out = BufWriter::new(io::stdout().lock());
    for _ in 0..next() {
        let count = next();
        let mut sum = 0;
        for _ in 0..count {
            sum ^= next();
        }
        writeln!(out, "{}", if sum != 0 { "First" } else { "Second" }).unwrap();
    }
}
