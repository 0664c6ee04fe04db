#include <algorithm>
#include <queue>
#include <vector>
using namespace std;

class Solution {
public:
    int snakesAndLadders(vector<vector<int>>& board) {
        vector<int> jump = unfold(board);
        int goal = jump.size() - 1;

        // The fewest moves to each square, or -1 if unseen.
        vector<int> dist(goal + 1, -1);
        queue<int> todo;
        dist[1] = 0; // @start
        todo.push(1); // @start
        while (!todo.empty()) { // @loop
            int square = todo.front(); // @take
            todo.pop(); // @take
            for (int roll = 1; roll <= 6; roll++) { // @moves
                int to = square + roll;
                if (to > goal) break;
                // One jump at most: "if", not "while".
                if (jump[to] != -1) to = jump[to]; // @jump
                if (dist[to] != -1) continue; // @skip
                dist[to] = dist[square] + 1; // @discover
                todo.push(to); // @discover
                if (to == goal) return dist[to]; // @found
            }
        }
        return -1; // @exhausted
    }

private:
    // Lists the board's values by square, from square 1.
    // Rows go up from the bottom, and turn at each end.
    vector<int> unfold(const vector<vector<int>>& board) {
        int rows = board.size();
        vector<int> jump = {-1}; // There is no square 0.
        for (int i = 0; i < rows; i++) {
            vector<int> row = board[rows - 1 - i];
            if (i % 2 == 1) reverse(row.begin(), row.end());
            for (int value : row) jump.push_back(value);
        }
        return jump;
    }
};
