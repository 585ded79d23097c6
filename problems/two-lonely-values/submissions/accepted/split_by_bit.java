// The XOR of everything shows a bit in which the lonely values differ. The values with that bit are one of the two and
// whole pairs, which cancel. O(n).
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

class Main {
    public static void main(String[] arguments) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        long[] values = new long[Integer.parseInt(in.readLine())];
        StringTokenizer line = new StringTokenizer(in.readLine());
        long both = 0;
        for (int place = 0; place < values.length; ++place) {
            values[place] = Long.parseLong(line.nextToken());
            both ^= values[place];
        }
        long lowestBit = both & -both;
        long first = 0;
        for (long value : values) {
            if ((value & lowestBit) != 0) first ^= value;
        }
        long second = both ^ first;
        System.out.print(Math.min(first, second));
        System.out.print(' ');
        System.out.println(Math.max(first, second));
    }
}
