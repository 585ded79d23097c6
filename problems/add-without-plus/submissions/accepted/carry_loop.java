// Simulates the rounds on 32-bit words, where a shift drops the highest bit. At most 32 rounds a pair.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

class Main {
    public static void main(String[] arguments) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int pairs = Integer.parseInt(in.readLine());
        StringBuilder out = new StringBuilder();
        for (int pair = 0; pair < pairs; ++pair) {
            StringTokenizer line = new StringTokenizer(in.readLine());
            int sum = Integer.parseInt(line.nextToken());
            int carries = Integer.parseInt(line.nextToken());
            int rounds = 0;
            for (; carries != 0; ++rounds) {
                int both = sum & carries;
                sum ^= carries;
                carries = both << 1;
            }
            out.append(sum).append(' ').append(rounds).append('\n');
        }
        System.out.print(out);
    }
}
