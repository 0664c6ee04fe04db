import java.util.*;

public class Main {
    // Right, left, up, down.
    static final int[] ROW_STEP = {0, 0, -1, 1};
    static final int[] COLUMN_STEP = {1, -1, 0, 0};

    static int n;
    static Map<Integer, List<Integer>> portals = new HashMap<>();

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        int m = in.nextInt();
        for (int i = 0; i < m; i++) {
            int a = readCell(in);
            int b = readCell(in);
            // Portals are two-way.
            addPortal(a, b);
            addPortal(b, a);
        }

        // The fewest moves to the exit, or -1 if unseen.
        int cells = n * n;
        int[] dist = new int[cells];
        Arrays.fill(dist, -1);

        // Every move can be reversed, so one search from
        // the exit measures every cell.
        Queue<Integer> queue = new ArrayDeque<>();
        dist[cells - 1] = 0; // @start
        queue.add(cells - 1); // @start
        while (!queue.isEmpty()) { // @loop
            int cell = queue.remove(); // @take
            for (int to : moves(cell)) { // @moves
                if (dist[to] != -1) continue; // @skip
                dist[to] = dist[cell] + 1; // @discover
                queue.add(to); // @discover
            }
        }

        // The sum can pass 2^31, so it needs a long.
        long sum = 0;
        for (int d : dist) sum += d;
        // Round half up, exactly, in integers.
        long hundredths = (200 * sum + cells) / (2L * cells); // @exhausted
        System.out.printf("%d.%02d%n", // @exhausted
                hundredths / 100, hundredths % 100); // @exhausted
    }

    // Cells are numbered row by row, from 0.
    static int readCell(Scanner in) {
        int row = in.nextInt() - 1;
        int column = in.nextInt() - 1;
        return row * n + column;
    }

    // A cell may have several portals, so each has a list.
    static void addPortal(int from, int to) {
        portals.putIfAbsent(from, new ArrayList<>());
        portals.get(from).add(to);
    }

    // The cells one move away, on foot or by portal.
    static List<Integer> moves(int cell) {
        List<Integer> found = new ArrayList<>(4);
        for (int i = 0; i < 4; i++) {
            int r = cell / n + ROW_STEP[i];
            int c = cell % n + COLUMN_STEP[i];
            if (r >= 0 && r < n && c >= 0 && c < n) {
                found.add(r * n + c);
            }
        }
        List<Integer> ends = portals.get(cell);
        if (ends != null) found.addAll(ends);
        return found;
    }
}
