use std::io::{self, BufRead};

#[allow(dead_code)]
fn read_numbers() -> Vec<u64> {
    let mut line = String::new();
    io::stdin().lock().read_line(&mut line).unwrap();
    line.split_whitespace().map(|word| word.parse().unwrap()).collect()
}

fn main() {
    // Read each line with read_numbers(), and print with println!.
}
