// Compiles the code panel's six solutions, as Copy gives them, and runs them on every case that suits their judge.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import fc from "fast-check";
import { BoardError, parse, solve, stringify } from "../../dist/index.js";
import { aptInstall, findProgram } from "../../tools/shell.ts";
import { listingOf, STAGES, textOf } from "../../www/page/code/listings.ts";
import { fixture, maze, shared, snakes } from "../support/cases.js";

const cpp = (file) => ["g++", "-std=c++11", "-O2", "-Wall", "-Wextra", "-Werror", "-o", "program", file];
const javac = (...files) => ["javac", "-Xlint:all", "-Werror", ...files];

const LANGUAGES = {
  py: {
    needs: "python3",
    debian: "python3",
    snakes: { file: "solution.py", run: ["python3", "judge.py"] },
    maze: { file: "main.py", run: ["python3", "main.py"] },
  },
  java: {
    needs: "javac",
    debian: "default-jdk-headless",
    snakes: { file: "Solution.java", compile: javac("Solution.java", "Judge.java"), run: ["java", "Judge"] },
    maze: { file: "Main.java", compile: javac("Main.java"), run: ["java", "-Xmx128m", "Main"] },
  },
  cpp: {
    needs: "g++",
    debian: "g++",
    snakes: { file: "solution.cpp", compile: cpp("judge.cpp"), run: ["./program"] },
    maze: { file: "main.cpp", compile: cpp("main.cpp"), run: ["./program"] },
  },
};

const SHARED = ["published", "mistakes", "more-mistakes", "more-forms"].map(shared);

function fromFiles() {
  const lines = [...fixture("mazes"), ...fixture("forms"), ...SHARED.flatMap(({ cases }) => cases)];
  return lines.flatMap(({ input, boards, answer, answers = [answer] }) =>
    (boards ?? parse(input)).map((board, n) => ({ board, answer: answers[n] })),
  );
}

/** Seeded boards up to LeetCode's largest, and a maze of the contest's largest. */
function generated() {
  const links = (cells, size) =>
    fc.array(fc.tuple(fc.integer({ min: 1, max: cells }), fc.integer({ min: 1, max: cells })), size);
  const snakesBoard = fc
    .integer({ min: 2, max: 20 })
    .chain((n) => links(n * n, { maxLength: n * n, size: "max" }).map((jumps) => snakes(n, n, [...new Map(jumps)])));
  const [portals] = fc.sample(links(2000 * 2000, { minLength: 2000, maxLength: 2000 }), { seed: 1, numRuns: 1 });
  const boards = [...fc.sample(snakesBoard, { seed: 1, numRuns: 200 }), maze(2000, 2000, portals)];
  return boards.map((board) => ({ board, answer: solve(board).answer }));
}

/** The cases that a judge's format can hold, each text once. */
function casesIn(format) {
  const cases = new Map();
  for (const { board, answer } of [...fromFiles(), ...generated()]) {
    try {
      cases.set(stringify(board, format), answer);
    } catch (error) {
      if (!(error instanceof BoardError)) throw error;
    }
  }
  return [...cases].map(([input, answer]) => ({ input, answer }));
}

/** All the snakes boards go to one run of the program in `judge/`. */
function snakesRun() {
  const cases = casesIn("leetcode");
  const matrices = cases.map(({ input }) => JSON.parse(input));
  return {
    input: matrices.map((rows) => `${rows.length} ${rows[0].length} ${rows.flat().join(" ")}\n`).join(""),
    answer: cases.map(({ answer }) => answer).join("\n"),
  };
}

const RUNS = { snakes: [snakesRun()], maze: casesIn("lanqiao") };

test("the shared cases are among those run", { skip: SHARED.find(({ skip }) => skip)?.skip }, () => {
  assert.ok(RUNS.maze.length > fixture("mazes").length + 10);
  assert.ok(RUNS.snakes[0].answer.split("\n").includes("394"));
});

for (const [extension, language] of Object.entries(LANGUAGES)) {
  for (const puzzle of ["snakes", "maze"]) {
    const name = `${puzzle}.${extension}`;
    const listing = listingOf(readFileSync(`www/page/code/solutions/${name}`, "utf8"));

    test(`${name} marks each stage of its search, in order`, () => {
      const expected = STAGES.filter((stage) => puzzle === "snakes" || !["jump", "found"].includes(stage));
      assert.deepEqual([...new Set(listing.flatMap(({ stages }) => stages))], expected);
      assert.doesNotMatch(textOf(listing), /@/);
    });

    test(`${name} gives every answer`, (context) => {
      const isInstalled = findProgram([language.needs]) || aptInstall([language.debian]);
      assert.ok(isInstalled, `${language.needs} is missing. Run: sudo apt-get install ${language.debian}`);
      const folder = mkdtempSync(join(tmpdir(), "bfs-board-"));
      context.after(() => rmSync(folder, { recursive: true }));
      const execute = ([program, ...args], input) =>
        execFileSync(program, args, { cwd: folder, input, encoding: "utf8", timeout: 120_000 });

      const { file, compile, run } = language[puzzle];
      cpSync("tests/solutions/judge", folder, { recursive: true });
      writeFileSync(join(folder, file), textOf(listing));
      if (compile) execute(compile);
      for (const { input, answer } of RUNS[puzzle])
        assert.equal(execute(run, input), `${answer}\n`, input.slice(0, 80));
    });
  }
}
