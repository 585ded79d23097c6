// All n disks XOR to zero, so the lost one is the XOR of the others, one hexadecimal digit at a time. O(nm).
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

class Main {
    public static void main(String[] arguments) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer line = new StringTokenizer(in.readLine());
        int disks = Integer.parseInt(line.nextToken());
        int[] lost = new int[2 * Integer.parseInt(line.nextToken())];
        for (int read = 0; read < disks; ++read) {
            String disk = in.readLine();
            if (disk.equals("?")) continue;
            for (int place = 0; place < lost.length; ++place) lost[place] ^= Character.digit(disk.charAt(place), 16);
        }
        StringBuilder out = new StringBuilder();
        for (int digit : lost) out.append(Character.forDigit(digit, 16));
        System.out.println(out);
    }
}
