// Pairs cancel under XOR. O(n).
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

class Main {
    public static void main(String[] arguments) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int count = Integer.parseInt(in.readLine());
        StringTokenizer values = new StringTokenizer(in.readLine());
        long unpaired = 0;
        for (int read = 0; read < count; ++read) unpaired ^= Long.parseLong(values.nextToken());
        System.out.println(unpaired);
    }
}
