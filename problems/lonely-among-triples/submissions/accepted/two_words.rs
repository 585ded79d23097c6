// Counts the ones in every binary place modulo 3, where triples vanish. Two words mark the places whose count is 1 and
// those whose count is 2. O(n).
use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input
        .split_ascii_whitespace()
        .map(|token| token.parse::<i32>().unwrap());
    let mut next = || numbers.next().unwrap();
    let count = next();
    let mut once = 0;
    let mut twice = 0;
    for _ in 0..count {
        let value = next();
        once = (once ^ value) & !twice;
        twice = (twice ^ value) & !once;
    }
    println!("{once}");
}
