// A drone that came back is in the two lists twice, and cancels under XOR. O(n).
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

class Main {
    public static void main(String[] arguments) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        in.readLine();
        long missing = 0;
        for (int list = 0; list < 2; ++list) {
            StringTokenizer ids = new StringTokenizer(in.readLine());
            while (ids.hasMoreTokens()) missing ^= Long.parseLong(ids.nextToken());
        }
        System.out.println(missing);
    }
}
