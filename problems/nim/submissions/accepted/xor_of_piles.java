// The first player wins exactly when the XOR of the piles is not 0. O(n) a game.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

class Main {
    public static void main(String[] arguments) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int games = Integer.parseInt(in.readLine());
        StringBuilder out = new StringBuilder();
        for (int game = 0; game < games; ++game) {
            int count = Integer.parseInt(in.readLine());
            StringTokenizer piles = new StringTokenizer(in.readLine());
            long sum = 0;
            for (int read = 0; read < count; ++read) sum ^= Long.parseLong(piles.nextToken());
            out.append(sum != 0 ? "First\n" : "Second\n");
        }
        System.out.print(out);
    }
}
