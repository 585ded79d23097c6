// The word at position k is k ^ (k >> 1), and a running XOR from the left undoes that. O(n) a query.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

class Main {
    public static void main(String[] arguments) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer line = new StringTokenizer(in.readLine());
        int digits = Integer.parseInt(line.nextToken());
        int queries = Integer.parseInt(line.nextToken());
        StringBuilder out = new StringBuilder();
        for (int query = 0; query < queries; ++query) {
            line = new StringTokenizer(in.readLine());
            if (line.nextToken().equals("encode")) {
                long position = Long.parseLong(line.nextToken());
                String word = Long.toBinaryString(position ^ (position >> 1));
                out.append("0".repeat(digits - word.length())).append(word).append('\n');
            } else {
                long position = 0;
                for (long word = Long.parseLong(line.nextToken(), 2); word != 0; word >>= 1) position ^= word;
                out.append(position).append('\n');
            }
        }
        System.out.print(out);
    }
}
