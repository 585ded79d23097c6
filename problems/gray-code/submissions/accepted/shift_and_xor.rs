// The word at position k is k ^ (k >> 1), and a running XOR from the left undoes that. O(n) a query.
use std::io::{self, BufWriter, Read, Write};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut tokens = input.split_ascii_whitespace();
    let mut next = || tokens.next().unwrap();
    let digits: usize = next().parse().unwrap();
    let queries: usize = next().parse().unwrap();
    let mut out = BufWriter::new(io::stdout().lock());
    for _ in 0..queries {
        if next() == "encode" {
            let position: u64 = next().parse().unwrap();
            let word = position ^ (position >> 1);
            writeln!(out, "{word:0digits$b}").unwrap();
        } else {
            let word = u64::from_str_radix(next(), 2).unwrap();
            let position = (0..digits).fold(0, |sum, shift| sum ^ (word >> shift));
            writeln!(out, "{position}").unwrap();
        }
    }
}
