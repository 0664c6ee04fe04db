// How the page introduces the portal maze. The 2 × 2 example is the judge's sample.

import type { Board } from "../../api/types.js";
import { withRandomLinks } from "../../engine/solving.js";
import type { Intro } from "../intro.js";
import { MAZE } from "./words.js";

const WALLED: Board = {
  version: 1,
  puzzle: "maze",
  rows: 7,
  columns: 9,
  portals: [[52, 11]],
  walls: [4, 8, 13, 17, 18, 22, 24, 29, 30, 31, 33, 34, 35, 42, 47, 48, 49, 51, 60],
};

const FORWARDS: Board = { version: 1, puzzle: "maze", rows: 7, columns: 7, portals: [[11, 40]], start: 9 };

export const mazeIntro: Intro = {
  name: MAZE.name,
  question: [
    "Dropped on a random cell, how many moves do you need on average to reach the exit?",
    "随机落在一个格子上，平均要走几步才能到终点？",
  ],
  routeQuestion: ["From the start, how few moves reach the exit?", "从起点出发，最少几步能到终点？"],
  rules: [
    [
      "This is “迷宫”, from the 2022 final of the Lanqiao Cup. The exit is the bottom right cell.",
      "这是 2022 年蓝桥杯国赛的“迷宫”。终点在右下角。",
    ],
    [
      "A move goes to a cell that shares a side, or through a portal. Both cost 1.",
      "一步可以走到相邻的格子，也可以通过传送门，代价都是 1。",
    ],
    [
      "Portals work in both directions and are never forced. A cell may have several.",
      "传送门是双向的，可以不走。一个格子可以有多个传送门。",
    ],
    [
      "The answer is the mean of every cell’s fewest moves to the exit, to two decimals. The exit’s own 0 counts.",
      "答案是各格到终点最少步数的平均值，保留两位小数。终点自己的 0 也算在内。",
    ],
    [
      "Beyond the contest, you can build walls, move the exit, or set a start to get that one cell’s route.",
      "除比赛规则外，这里还可以砌墙、移动终点，或设一个起点只求它的路径。",
    ],
  ],
  tutorial: "maze",
  examples: [
    {
      id: "hub",
      name: ["A portal hub", "传送门枢纽"],
      lesson: [
        "A cell may have many portals, and each arrival starts a wave of its own.",
        "一个格子可以有多个传送门，每个到达点都会掀起自己的一圈波纹。",
      ],
      board: () => "6 3\n5 5 2 2\n5 5 1 6\n5 5 6 1",
    },
    {
      id: "lanqiao",
      name: ["Lanqiao’s sample", "蓝桥杯的样例"],
      lesson: [
        "The answer is the mean distance to the exit, and the exit’s own 0 counts.",
        "答案是各格到终点距离的平均值，终点自己的 0 也算在内。",
      ],
      board: () => "2 1\n1 1 2 2",
    },
    {
      id: "no-portals",
      name: ["No portals", "没有传送门"],
      lesson: [
        "With only walking, each layer of the search is one diagonal.",
        "只能步行时，搜索的每一层就是一条对角线。",
      ],
      board: () => "5 0",
    },
    {
      id: "forwards",
      name: ["From one cell", "从一个格子出发"],
      lesson: [
        "With a start, the search runs forwards and stops at the exit. The contest would need that from every cell.",
        "有了起点，搜索就正向进行，到终点即停。比赛题则需要对每个格子都求一次。",
      ],
      board: () => FORWARDS,
    },
    {
      id: "walls",
      name: ["With walls", "有墙的迷宫"],
      lesson: [
        "The wave flows around walls, and cells that it never reaches are left out of the mean.",
        "波纹会绕过墙；始终到不了的格子不计入平均值。",
      ],
      board: () => WALLED,
    },
    {
      id: "contest",
      name: ["Contest size", "比赛规模"],
      lesson: [
        "In this 2000 × 2000 maze each of 2,000 portals seeds a diamond, and one search measures all four million cells.",
        "在这个 2000 × 2000 的迷宫里，2000 个传送门各自长出一个菱形，一次搜索就量出全部四百万个格子的距离。",
      ],
      board: () => withRandomLinks("2000 0", 2022),
      likeness: () => withRandomLinks("150 0", 2022),
    },
  ],
};
