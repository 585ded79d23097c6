// Prints the plan, and the answer to every report that the plan allows. It does the same as grader.cpp.
import java.util.Scanner;
import java.util.TreeSet;

public class Main {
    public static void main(String[] arguments) {
        Scanner in = new Scanner(System.in);
        int barrels = in.nextInt();
        int jars = in.nextInt();
        int spoonfuls = in.nextInt();
        // A copy, since the submission may keep its array and change it later.
        int[] sets = Solution.plan(barrels, jars, spoonfuls).clone();
        StringBuilder out = new StringBuilder();
        out.append(sets.length).append('\n');
        for (int barrel = 0; barrel < sets.length; ++barrel) out.append(barrel == 0 ? "" : " ").append(sets[barrel]);
        out.append('\n');

        for (int broken = -1; broken < jars; ++broken) {
            int lost = broken < 0 ? 0 : 1 << broken;
            TreeSet<Integer> reports = new TreeSet<>();
            for (int set : sets) reports.add(set & ~lost);
            for (int positive : reports) {
                int barrel = Solution.identify(positive, broken);
                out.append(positive).append(' ').append(broken).append(' ').append(barrel).append('\n');
            }
        }
        System.out.print(out);
    }
}
