// The XOR of 0 to n follows a pattern of period four, and two such prefixes give a range. O(1) a roll.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

class Main {
    static long xorUpTo(long last) {
        if (last % 4 == 0) return last;
        if (last % 4 == 1) return 1;
        if (last % 4 == 2) return last + 1;
        return 0;
    }

    public static void main(String[] arguments) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int rolls = Integer.parseInt(in.readLine());
        StringBuilder out = new StringBuilder();
        for (int roll = 0; roll < rolls; ++roll) {
            StringTokenizer line = new StringTokenizer(in.readLine());
            long first = Long.parseLong(line.nextToken());
            long last = Long.parseLong(line.nextToken());
            out.append(xorUpTo(last) ^ xorUpTo(first) ^ first).append('\n');
        }
        System.out.print(out);
    }
}
