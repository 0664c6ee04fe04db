from collections import deque
from typing import List


class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        # Unfold the board, so that jump[s] is square s.
        # Rows go up from the bottom, and turn at each end.
        jump = [-1]  # There is no square 0.
        for i, row in enumerate(reversed(board)):
            jump += row if i % 2 == 0 else row[::-1]
        goal = len(jump) - 1

        # The fewest moves to each square, or -1 if unseen.
        dist = [-1] * (goal + 1)
        dist[1] = 0  # @start
        queue = deque([1])  # @start
        while queue:  # @loop
            square = queue.popleft()  # @take
            for roll in range(1, 7):  # @moves
                to = square + roll
                if to > goal:
                    break
                # One jump at most: "if", not "while".
                if jump[to] != -1:
                    to = jump[to]  # @jump
                if dist[to] != -1:  # @skip
                    continue  # @skip
                dist[to] = dist[square] + 1  # @discover
                queue.append(to)  # @discover
                if to == goal:
                    return dist[to]  # @found
        return -1  # @exhausted
