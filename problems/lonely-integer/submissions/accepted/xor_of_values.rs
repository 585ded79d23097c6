// Pairs cancel under XOR. O(n).
use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input
        .split_ascii_whitespace()
        .map(|token| token.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let count = next();
    let mut unpaired = 0;
    for _ in 0..count {
        unpaired ^= next();
    }
    println!("{unpaired}");
}
