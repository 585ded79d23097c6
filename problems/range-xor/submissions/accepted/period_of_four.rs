// The XOR of 0 to n follows a pattern of period four, and two such prefixes give a range. O(1) a roll.
use std::io::{self, BufWriter, Read, Write};

fn xor_up_to(last: u64) -> u64 {
    match last % 4 {
        0 => last,
        1 => 1,
        2 => last + 1,
        _ => 0,
    }
}

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input
        .split_ascii_whitespace()
        .map(|token| token.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let mut out = BufWriter::new(io::stdout().lock());
    for _ in 0..next() {
        let first = next();
        let last = next();
        writeln!(out, "{}", xor_up_to(last) ^ xor_up_to(first) ^ first).unwrap();
    }
}
