import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;

class Solution {
    public int snakesAndLadders(int[][] board) {
        int[] jump = unfold(board);
        int goal = jump.length - 1;

        // The fewest moves to each square, or -1 if unseen.
        int[] dist = new int[goal + 1];
        Arrays.fill(dist, -1);
        Queue<Integer> queue = new ArrayDeque<>();
        dist[1] = 0; // @start
        queue.add(1); // @start
        while (!queue.isEmpty()) { // @loop
            int square = queue.remove(); // @take
            for (int roll = 1; roll <= 6; roll++) { // @moves
                int to = square + roll;
                if (to > goal) break;
                // One jump at most: "if", not "while".
                if (jump[to] != -1) to = jump[to];
                if (dist[to] != -1) continue; // @skip
                dist[to] = dist[square] + 1; // @discover
                queue.add(to); // @discover
                if (to == goal) return dist[to]; // @found
            }
        }
        return -1; // @exhausted
    }

    // Lists the board's values by square, from square 1.
    // Rows go up from the bottom, and turn at each end.
    private int[] unfold(int[][] board) {
        int rows = board.length;
        int columns = board[0].length;
        int[] jump = new int[rows * columns + 1];
        int square = 1;
        for (int i = 0; i < rows; i++) {
            int[] row = board[rows - 1 - i];
            for (int j = 0; j < columns; j++) {
                int column = i % 2 == 0 ? j : columns - 1 - j;
                jump[square++] = row[column];
            }
        }
        return jump;
    }
}
