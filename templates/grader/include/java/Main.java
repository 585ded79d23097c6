// Compiled with each submission in Java. The program starts from the class Main.
import java.util.Scanner;

public class Main {
    public static void main(String[] arguments) {
        long x = new Scanner(System.in).nextLong();
        System.out.println(Solution.xorUpTo(x));
    }
}
