// Three XORs a swap, skipped when both names are one register. O(n + q).
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

class Main {
    public static void main(String[] arguments) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer line = new StringTokenizer(in.readLine());
        long[] values = new long[Integer.parseInt(line.nextToken())];
        int swaps = Integer.parseInt(line.nextToken());
        line = new StringTokenizer(in.readLine());
        for (int place = 0; place < values.length; ++place) values[place] = Long.parseLong(line.nextToken());
        for (int swap = 0; swap < swaps; ++swap) {
            line = new StringTokenizer(in.readLine());
            int first = Integer.parseInt(line.nextToken()) - 1;
            int second = Integer.parseInt(line.nextToken()) - 1;
            if (first == second) continue;
            values[first] ^= values[second];
            values[second] ^= values[first];
            values[first] ^= values[second];
        }
        StringBuilder out = new StringBuilder();
        for (int place = 0; place < values.length; ++place) {
            out.append(values[place]).append(place + 1 < values.length ? ' ' : '\n');
        }
        System.out.print(out);
    }
}
