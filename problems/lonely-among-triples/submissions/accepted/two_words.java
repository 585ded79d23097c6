// Counts the ones in every binary place modulo 3, where triples vanish. Two words mark the places whose count is 1 and
// those whose count is 2. O(n).
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

class Main {
    public static void main(String[] arguments) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int count = Integer.parseInt(in.readLine());
        StringTokenizer values = new StringTokenizer(in.readLine());
        int once = 0;
        int twice = 0;
        for (int read = 0; read < count; ++read) {
            int value = Integer.parseInt(values.nextToken());
            once = (once ^ value) & ~twice;
            twice = (twice ^ value) & ~once;
        }
        System.out.println(once);
    }
}
