// The XOR of everything shows a bit in which the lonely values differ. The values with that bit are one of the two and
// whole pairs, which cancel. O(n).
use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input
        .split_ascii_whitespace()
        .map(|token| token.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let count = next();
    let values: Vec<i64> = (0..count).map(|_| next()).collect();
    let both = values.iter().fold(0, |sum, value| sum ^ value);
    let lowest_bit = both & -both;
    let mut first = 0;
    for value in values {
        if value & lowest_bit != 0 {
            first ^= value;
        }
    }
    let second = both ^ first;
    println!("{} {}", first.min(second), first.max(second));
}
