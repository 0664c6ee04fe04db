// Calls a Solution as LeetCode does. Each line of input is one board: rows, columns, then its values.
#include "solution.cpp"

#include <iostream>

int main() {
    int rows, columns;
    while (std::cin >> rows >> columns) {
        std::vector<std::vector<int>> board(rows, std::vector<int>(columns));
        for (auto& row : board) {
            for (int& value : row) std::cin >> value;
        }
        std::cout << Solution().snakesAndLadders(board) << "\n";
    }
}
