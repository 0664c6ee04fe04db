import type { Phrase } from "../../strings/phrase.js";

/** The words of the page's frame. Each of its groups has a table of its own. */
export const SHELL = {
  title: ["bfs-board: see breadth-first search", "bfs-board：图解广度优先搜索"],
  tagline: ["See breadth-first search", "图解广度优先搜索"],
  puzzle: ["Puzzle", "题目"],
  rules: ["Rules", "规则"],
  tutorial: ["Tutorial", "教程"],
  readTutorial: ["Read the tutorial", "阅读教程"],
  method: [
    "Breadth-first search tries every cell one move away, then every cell two moves away, and so on. Press play to watch it.",
    "广度优先搜索先试完一步能到的所有格子，再试两步能到的，依此类推。点“播放”就能看到。",
  ],
  practice: ["Practice", "练习"],
  present: ["Present", "演示"],
  stopPresenting: ["Exit", "退出演示"],
  otherLanguage: ["中文", "English"],
  theme: ["Theme", "主题"],
  auto: ["Auto", "自动"],
  light: ["Light", "浅色"],
  dark: ["Dark", "深色"],

  tasks: ["What do you want to do?", "你想做什么？"],
  board: ["Get a board", "获取棋盘"],
  bug: ["Find a bug", "查找错误"],
  share: ["Share", "分享"],
  examples: ["Examples", "示例"],
  newBoard: ["New board", "新建棋盘"],
  editByMouse: ["To edit, drag between two cells in the Board layout.", "在“棋盘”布局中，在两个格子之间拖动即可编辑。"],
  editByTouch: ["To edit the board, tap Edit, then a tool and its cells.", "点按“编辑”，选一个工具，再点按格子。"],
  notices: ["Third-party licences", "第三方许可"],

  close: ["Close", "关闭"],
  cancel: ["Cancel", "取消"],
  copy: ["Copy", "复制"],
  copied: ["Copied", "已复制"],
  copyFailed: ["Select the text and copy it", "请选中文本后复制"],
  save: ["Save file", "保存文件"],
} satisfies Record<string, Phrase>;
