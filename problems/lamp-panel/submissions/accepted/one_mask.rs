// The lamps are the bits of one integer, and each command is one bit operation with the mask of its lamp. O(q).
use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut tokens = input.split_ascii_whitespace();
    let mut next = || tokens.next().unwrap();
    let mut reading: u64 = next().parse().unwrap();
    let commands: usize = next().parse().unwrap();
    for _ in 0..commands {
        let word = next();
        let lamp: u32 = next().parse().unwrap();
        let mask = 1u64 << lamp;
        match word {
            "on" => reading |= mask,
            "off" => reading &= !mask,
            "flip" => reading ^= mask,
            _ => {
                println!("{}", if reading & mask != 0 { "lit" } else { "dark" });
                continue;
            }
        }
        println!("{reading}");
    }
}
