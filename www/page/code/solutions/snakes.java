import java.util.ArrayDeque;
import java.util.Queue;

class Solution {
    public int snakesAndLadders(int[][] board) {
        int[] jump = unfold(board);
        int goal = jump.length - 1;

        boolean[] seen = new boolean[goal + 1];
        Queue<Integer> queue = new ArrayDeque<>();
        seen[1] = true; // @start
        queue.add(1); // @start
        int moves = 0;
        while (!queue.isEmpty()) { // @loop
            // The queue now holds exactly one layer.
            int size = queue.size(); // @loop
            moves++; // @loop
            for (int i = 0; i < size; i++) {
                int square = queue.remove(); // @take
                for (int roll = 1; roll <= 6; roll++) { // @moves
                    int to = square + roll;
                    if (to > goal) break;
                    // One jump at most: "if", not "while".
                    if (jump[to] != -1) {
                        to = jump[to]; // @jump
                    }
                    if (seen[to]) continue; // @skip
                    seen[to] = true; // @discover
                    queue.add(to); // @discover
                    if (to == goal) return moves; // @found
                }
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
