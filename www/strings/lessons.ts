import type { MistakeId } from "../api/debug.js";
import type { Phrase } from "./phrase.js";

export type Lesson = { name: Phrase; text: Phrase };

/** The one thing that each example teaches. */
export const EXAMPLE_LESSONS = {
  leetcode: {
    name: ["LeetCode 909’s sample", "力扣 909 的样例"],
    text: [
      "BFS visits every square one move away before any that takes two, so the first route to reach 36 is the shortest.",
      "BFS 先试完一步能到的所有方格，再试两步的，所以最先到达 36 的路径就是最短的。",
    ],
  },
  "helpful-snake": {
    name: ["A snake that helps", "帮上忙的蛇"],
    text: [
      "The shortest route takes a snake on purpose, to get below a longer ladder.",
      "最短路径故意走一条蛇，好退到一架更长的梯子下面。",
    ],
  },
  "no-chain": {
    name: ["Jumps do not chain", "跳转不会连锁"],
    text: [
      "The ladder from 3 ends at the foot of another, but only a roll that lands on 12 climbs that one.",
      "从 3 出发的梯子通到另一架梯子的脚下，但只有掷骰落在 12 才能爬上那一架。",
    ],
  },
  unreachable: {
    name: ["An unreachable goal", "到不了的终点"],
    text: [
      "No roll clears six snakes in a row, so the queue runs dry and the answer is -1.",
      "连续六条蛇是任何点数都跨不过去的，队列最终变空，答案是 -1。",
    ],
  },
  lanqiao: {
    name: ["Lanqiao’s sample", "蓝桥杯的样例"],
    text: [
      "The answer is the mean distance to the exit, and the exit’s own 0 counts.",
      "答案是各格到终点距离的平均值，终点自己的 0 也算在内。",
    ],
  },
  "no-portals": {
    name: ["A maze without portals", "没有传送门的迷宫"],
    text: ["With only walking, each layer of the search is one diagonal.", "只能步行时，搜索的每一层就是一条对角线。"],
  },
  hub: {
    name: ["A portal hub", "传送门枢纽"],
    text: [
      "A cell may have many portals, and each arrival starts a wave of its own.",
      "一个格子可以有多个传送门，每个到达点都会掀起自己的一圈波纹。",
    ],
  },
  walls: {
    name: ["A maze with walls", "有墙的迷宫"],
    text: [
      "The wave flows around walls, and cells that it never reaches are left out of the mean.",
      "波纹会绕过墙；始终到不了的格子不计入平均值。",
    ],
  },
  contest: {
    name: ["Contest size: 2000 × 2000", "比赛规模：2000 × 2000"],
    text: [
      "Each of 2,000 portals seeds a diamond, and one search measures all four million cells.",
      "2000 个传送门各自长出一个菱形，一次搜索就量出全部四百万个格子的距离。",
    ],
  },
} satisfies Record<string, Lesson>;

/** Each mistake and its fix, in two sentences. */
export const MISTAKE_LESSONS: Record<MistakeId, Lesson> = {
  "chained-jumps": {
    name: ["Chained jumps", "连续跳转"],
    text: [
      "The code keeps jumping when one snake or ladder ends where another starts. Take one jump a move: use if, not while.",
      "一条蛇或梯子的终点恰是另一条的起点时，代码继续跳了下去。每步最多跳一次：用 if，不要用 while。",
    ],
  },
  "optional-jumps": {
    name: ["Optional jumps", "把跳转当成可选"],
    text: [
      "The code may stay on the start of a snake or ladder. The jump is forced, so queue only its end.",
      "代码允许停在蛇或梯子的起点。跳转是强制的，只应把它的终点加入队列。",
    ],
  },
  "rows-left-to-right": {
    name: ["Every row read left to right", "每行都从左往右读"],
    text: [
      "The code numbers every row from the left, which puts jumps on the wrong squares. Reverse every second row, counting from the bottom.",
      "代码把每一行都从左往右编号，蛇和梯子因此落错了位置。应从底部数起，每隔一行反向一次。",
    ],
  },
  "parity-from-top": {
    name: ["Rows counted from the top", "行的奇偶从顶部算起"],
    text: [
      "The code reverses rows 0, 2, 4… from the top, which works only for an even number of rows. Count from the bottom: reverse when (square - 1) // columns is odd.",
      "代码反转的是从顶部数的第 0、2、4… 行，这只在行数为偶数时才对。应从底部数：(方格 - 1) // 列数 为奇数时才反向。",
    ],
  },
  "shared-visited-flag": {
    name: ["One flag for landing and standing", "落点和停留共用一个标记"],
    text: [
      "One visited flag covers both landing on a square and standing on it, so whichever comes first blocks the other. Follow the jump first, then test and flag only where you end up.",
      "“落到某格”和“停在某格”共用一个访问标记，先发生的会挡住后发生的。应先完成跳转，再只对最终停留的方格检查和标记。",
    ],
  },
  "one-pass": {
    name: ["One pass, or never taking a snake", "只递推一遍，或从不走蛇"],
    text: [
      "The code never continues from the tail of a snake: it fills in squares once from 1 upwards, or skips every roll that meets a snake. A snake can be the shortest way, so queue its tail like any other square.",
      "代码从不从蛇尾继续搜索：要么只从 1 往上递推一遍，要么跳过了所有遇到蛇的点数。走蛇也可能是最短的走法，应把蛇尾和别的方格一样加入队列。",
    ],
  },
  greedy: {
    name: ["Greedy rolls", "贪心掷骰"],
    text: [
      "The code always takes the roll that ends furthest on, and so passes better ladders. Queue all six rolls and let BFS compare them.",
      "代码总选走得最远的点数，因而错过更好的梯子。应把六种点数都加入队列，交给 BFS 去比较。",
    ],
  },
  "one-way-portals": {
    name: ["One-way portals", "单向传送门"],
    text: [
      "The search crosses each portal only from its first listed end. Portals are two-way, so store each at both ends.",
      "搜索只能从传送门先给出的一端通过。传送门是双向的，两端都要记录。",
    ],
  },
  "free-portals": {
    name: ["Free portals", "传送不计步数"],
    text: [
      "The code gives both ends of a portal the same distance. A teleport is a move, so add 1 as for a walk.",
      "代码让传送门两端的距离相同。传送也是一步，应当和步行一样加 1。",
    ],
  },
  "one-portal-per-cell": {
    name: ["One portal for each cell", "每格只记一个传送门"],
    text: [
      "A cell’s later portal overwrites its earlier ones. Keep a list of destinations for each cell.",
      "同一格后读入的传送门覆盖了先前的。应为每个格子保存一个目的地列表。",
    ],
  },
  "exit-not-counted": {
    name: ["Exit not counted", "没有算上终点"],
    text: [
      "The code divides by one cell too few. The exit is a starting cell too, at distance 0, so count it.",
      "代码的除数少了一个格子。终点也是可能的起点，距离为 0，应当算上。",
    ],
  },
  "sum-overflow": {
    name: ["32-bit overflow", "32 位整数溢出"],
    text: [
      "The sum of distances passes 2,147,483,647 and wraps around. Add them in a 64-bit integer: long, or long long.",
      "距离之和超过 2147483647 后发生了回绕。应使用 64 位整数（long 或 long long）累加。",
    ],
  },
  "printf-rounding": {
    name: ["printf rounding", "printf 的舍入方式"],
    text: [
      "C and Python round the double’s exact binary value, so 2.125 prints as 2.12; the problem leaves ties open, so a judge may accept it. To round half up, take (200 × sum + cells) / (2 × cells) hundredths in integers.",
      "C 和 Python 按浮点数的精确二进制值舍入，2.125 会输出 2.12；题目没有规定恰好一半时如何处理，评测也可能接受。若要四舍五入，可用整数算出 (200 × 总和 + 格子数) / (2 × 格子数)，再除以 100。",
    ],
  },
  "jump-costs-a-move": {
    name: ["A jump costs a move", "跳转多算一步"],
    text: [
      "The code queues the square that a roll lands on, and takes its snake or ladder as another move. The jump is part of the roll: queue its end, at the same distance.",
      "代码把掷骰的落点加入队列，再把那里的蛇或梯子当作另一步。跳转是这次掷骰的一部分：应以同样的距离把它的终点加入队列。",
    ],
  },
  "snakes-ignored": {
    name: ["Snakes ignored", "忽略了蛇"],
    text: [
      "The code follows a jump only when it leads up. Snakes are forced too: follow every value other than -1.",
      "代码只在跳转向上时才跟随。蛇也是强制的：只要值不是 -1 就要跳。",
    ],
  },
  "destination-off-by-one": {
    name: ["Jumps end one square too far", "跳转的终点多了一格"],
    text: [
      "The code counts squares from 0, but the values in the matrix count from 1. Subtract 1 from each jump’s end.",
      "代码的方格从 0 开始编号，而矩阵里的值从 1 开始。应把每个跳转的终点减 1。",
    ],
  },
  "top-row-first": {
    name: ["Top row first", "从最上面一行开始编号"],
    text: [
      "The code numbers the matrix in reading order, from the top left. Square 1 is at the bottom left, and each row turns back.",
      "代码按阅读顺序从左上角给矩阵编号。方格 1 在左下角，而且每行折返一次。",
    ],
  },
  "start-off-the-board": {
    name: ["Starting on square 0", "从方格 0 出发"],
    text: [
      "The code starts off the board, as the children’s game does. Here the token starts on square 1, at distance 0.",
      "代码像儿童棋那样从棋盘外出发。这里棋子从方格 1 出发，距离为 0。",
    ],
  },
  "five-faces": {
    name: ["A die with five faces", "骰子只有五面"],
    text: [
      "The loop over rolls stops at 5. Include 6: range(1, 7), or roll <= 6.",
      "枚举点数的循环到 5 就停了。应包含 6：range(1, 7) 或 roll <= 6。",
    ],
  },
  "start-counted": {
    name: ["The start counted as a move", "把起点也算作一步"],
    text: [
      "The code counts the squares on the route, which is one more than its moves. Start counting at 0, and add 1 only once for each move.",
      "代码数的是路径上的方格，比步数多 1。应从 0 开始计数，每走一步只加一次 1。",
    ],
  },
  "rows-wrap": {
    name: ["Rows wrap around", "行首行尾连在了一起"],
    text: [
      "The code walks to the cell numbered one more or less, even across the end of a row. Check the column before each step left or right.",
      "代码直接走到编号加一或减一的格子，即使跨过了行尾。左右移动之前应先检查列号。",
    ],
  },
  "up-and-left-only": {
    name: ["Only up and left", "只向上、向左走"],
    text: [
      "From the exit the code walks only up and left. Beyond a portal the way may lead down or right, so try all four directions.",
      "代码从终点出发只向上、向左走。穿过传送门之后可能需要向下或向右，四个方向都要尝试。",
    ],
  },
  "integer-division": {
    name: ["Integer division", "整数除法"],
    text: [
      "The code divides one integer by another, which drops the fraction. Convert the sum to a double first, or use / rather than // in Python.",
      "代码用整数除以整数，小数部分被丢掉了。应先把总和转成浮点数；Python 里用 / 而不是 //。",
    ],
  },
};
