import java.io.*;
import java.util.*;

public class Main {
    static final BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    static StringTokenizer words = new StringTokenizer("");

    static String next() throws IOException {
        while (!words.hasMoreTokens()) words = new StringTokenizer(in.readLine());
        return words.nextToken();
    }

    public static void main(String[] arguments) throws IOException {
        PrintWriter out = new PrintWriter(new BufferedOutputStream(System.out));
        // Read with Long.parseLong(next()), and print with out.println().
        out.flush();
    }
}
