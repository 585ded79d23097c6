package main

import (
	"bufio"
	"os"
)

var in = bufio.NewReader(os.Stdin)
var out = bufio.NewWriter(os.Stdout)

func main() {
	defer out.Flush()
	// Import "fmt". Read with fmt.Fscan(in, &n), and print with fmt.Fprintln(out, n).
}
