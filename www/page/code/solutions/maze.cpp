#include <cstdio>
#include <iostream>
#include <queue>
#include <unordered_map>
#include <vector>
using namespace std;

// Right, left, up, down.
const int ROW_STEP[] = {0, 0, -1, 1};
const int COLUMN_STEP[] = {1, -1, 0, 0};

int n;
// A cell may have several portals, so each has a list.
unordered_map<int, vector<int>> portals;

// Cells are numbered row by row, from 0.
int readCell() {
    int row, column;
    cin >> row >> column;
    return (row - 1) * n + (column - 1);
}

// The cells one move away, on foot or by portal.
vector<int> moves(int cell) {
    vector<int> found;
    found.reserve(4);
    for (int i = 0; i < 4; i++) {
        int r = cell / n + ROW_STEP[i];
        int c = cell % n + COLUMN_STEP[i];
        if (r >= 0 && r < n && c >= 0 && c < n) {
            found.push_back(r * n + c);
        }
    }
    if (portals.count(cell)) {
        for (int to : portals[cell]) found.push_back(to);
    }
    return found;
}

int main() {
    int m;
    cin >> n >> m;
    for (int i = 0; i < m; i++) {
        int a = readCell();
        int b = readCell();
        // Portals are two-way.
        portals[a].push_back(b);
        portals[b].push_back(a);
    }

    // The fewest moves to the exit, or -1 if unseen.
    int cells = n * n;
    vector<int> dist(cells, -1);

    // Every move can be reversed, so one search from the
    // exit measures every cell.
    queue<int> todo;
    dist[cells - 1] = 0; // @start
    todo.push(cells - 1); // @start
    while (!todo.empty()) { // @loop
        int cell = todo.front(); // @take
        todo.pop(); // @take
        for (int to : moves(cell)) { // @moves
            if (dist[to] != -1) continue; // @skip
            dist[to] = dist[cell] + 1; // @discover
            todo.push(to); // @discover
        }
    }

    // The sum can pass 2^31, so it needs a long long.
    long long sum = 0;
    for (int d : dist) sum += d;
    // Round half up in integers: "%.2f" prints 2.125 as 2.12.
    long long hundredths = (200 * sum + cells) / (2 * cells); // @exhausted
    printf("%lld.%02lld\n", hundredths / 100, hundredths % 100); // @exhausted
    return 0;
}
