// The lamps are the bits of one long, which is read and printed as an unsigned number. O(q).
import java.util.Scanner;

class Main {
    public static void main(String[] arguments) {
        Scanner in = new Scanner(System.in);
        long reading = Long.parseUnsignedLong(in.next());
        int commands = Integer.parseInt(in.next());
        for (int command = 0; command < commands; ++command) {
            String word = in.next();
            long mask = 1L << Integer.parseInt(in.next());
            if (word.equals("test")) {
                System.out.println((reading & mask) != 0 ? "lit" : "dark");
                continue;
            }
            if (word.equals("on")) reading |= mask;
            if (word.equals("off")) reading &= ~mask;
            if (word.equals("flip")) reading ^= mask;
            System.out.println(Long.toUnsignedString(reading));
        }
    }
}
