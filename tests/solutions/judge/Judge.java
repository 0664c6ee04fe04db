// Calls a Solution as LeetCode does. Each line of input is one board: rows, columns, then its values.
import java.util.Scanner;

public class Judge {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        while (in.hasNextInt()) {
            int rows = in.nextInt();
            int columns = in.nextInt();
            int[][] board = new int[rows][columns];
            for (int[] row : board) {
                for (int column = 0; column < columns; column++) row[column] = in.nextInt();
            }
            System.out.println(new Solution().snakesAndLadders(board));
        }
    }
}
