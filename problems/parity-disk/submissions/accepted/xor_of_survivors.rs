// All n disks XOR to zero, so the lost one is the XOR of the others, one hexadecimal digit at a time. O(nm).
use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut tokens = input.split_ascii_whitespace().skip(1);
    let bytes: usize = tokens.next().unwrap().parse().unwrap();
    let mut lost = vec![0; 2 * bytes];
    for disk in tokens.filter(|&disk| disk != "?") {
        for (sum, digit) in lost.iter_mut().zip(disk.chars()) {
            *sum ^= digit.to_digit(16).unwrap();
        }
    }
    let digits: String = lost
        .iter()
        .map(|&sum| char::from_digit(sum, 16).unwrap())
        .collect();
    println!("{digits}");
}
