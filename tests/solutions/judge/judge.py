# Calls a Solution as LeetCode does. Each line of input is one board: rows, columns, then its values.
import sys

from solution import Solution

for line in sys.stdin:
    rows, columns, *values = map(int, line.split())
    board = [values[row * columns:(row + 1) * columns] for row in range(rows)]
    print(Solution().snakesAndLadders(board))
