// Three XORs a swap, skipped when both names are one register. O(n + q).
use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input
        .split_ascii_whitespace()
        .map(|token| token.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let count = next();
    let swaps = next();
    let mut values: Vec<u64> = (0..count).map(|_| next()).collect();
    for _ in 0..swaps {
        let first = next() as usize - 1;
        let second = next() as usize - 1;
        if first != second {
            values[first] ^= values[second];
            values[second] ^= values[first];
            values[first] ^= values[second];
        }
    }
    let words: Vec<String> = values.iter().map(u64::to_string).collect();
    println!("{}", words.join(" "));
}
