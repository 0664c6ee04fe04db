import sys
from collections import deque


def main():
    numbers = map(int, sys.stdin.read().split())
    n = next(numbers)
    m = next(numbers)

    # Cell (row, column) is number row * width + column.
    # A border around the maze saves checking for edges.
    width = n + 2

    def read_cell():
        row = next(numbers)
        column = next(numbers)
        return row * width + column

    # Portals are two-way, and a cell may have several.
    portals = {}
    for _ in range(m):
        a = read_cell()
        b = read_cell()
        portals.setdefault(a, []).append(b)
        portals.setdefault(b, []).append(a)

    # The fewest moves to the exit, or -1 if unseen.
    # The border stays 0: it looks seen, and adds nothing.
    dist = [0] * (width * width)
    for row in range(1, n + 1):
        first = row * width + 1
        dist[first:first + n] = [-1] * n

    # Every move can be reversed, so one search from the
    # exit measures every cell.
    exit_cell = n * width + n
    dist[exit_cell] = 0  # @start
    queue = deque([exit_cell])  # @start
    while queue:  # @loop
        cell = queue.popleft()  # @take
        further = dist[cell] + 1
        moves = [cell + 1, cell - 1, cell - width, cell + width]
        if cell in portals:
            moves += portals[cell]
        for to in moves:  # @moves
            if dist[to] != -1:  # @skip
                continue  # @skip
            dist[to] = further  # @discover
            queue.append(to)  # @discover

    # Round half up in integers: "%.2f" prints 2.125 as 2.12.
    cells = n * n
    hundredths = (200 * sum(dist) + cells) // (2 * cells)  # @exhausted
    print("%d.%02d" % divmod(hundredths, 100))  # @exhausted


main()
