// Simulates the rounds on 32-bit words, where a shift drops the highest bit. At most 32 rounds a pair.
use std::io::{self, BufWriter, Read, Write};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input
        .split_ascii_whitespace()
        .map(|token| token.parse::<i32>().unwrap());
    let mut next = || numbers.next().unwrap();
    let mut out = BufWriter::new(io::stdout().lock());
    for _ in 0..next() {
        let mut sum = next();
        let mut carries = next();
        let mut rounds = 0;
        while carries != 0 {
            (sum, carries) = (sum ^ carries, (sum & carries) << 1);
            rounds += 1;
        }
        writeln!(out, "{sum} {rounds}").unwrap();
    }
}
