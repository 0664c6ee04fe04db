// Finds the browsers that tests, the benchmark and the README's picture need, installing them if it can.

import { existsSync } from "node:fs";
import { type Browser, chromium } from "playwright-core";
import { attempt, fail, findProgram } from "./shell.js";

const BROWSERS = {
  chromium: {
    setting: "CHROMIUM_PATH",
    names: ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"],
    places: ["/Applications/Google Chrome.app/Contents/MacOS/Google Chrome", chromium.executablePath()],
    debian: "chromium",
    otherwise: "npx playwright-core install chromium",
  },
  firefox: {
    setting: "FIREFOX_PATH",
    names: ["firefox-esr", "firefox"],
    places: ["/Applications/Firefox.app/Contents/MacOS/firefox"],
    debian: "firefox-esr",
    otherwise: "brew install --cask firefox",
  },
};

function aptInstall(name: string): boolean {
  const [program, ...prefix] = process.getuid?.() === 0 ? (["apt-get"] as const) : (["sudo", "-n", "apt-get"] as const);
  const apt = (...args: string[]): boolean =>
    attempt(program, [...prefix, "-qq", ...args], { env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } });
  return findProgram(["apt-get"]) !== undefined && apt("update") && apt("install", "-y", name);
}

export function browserPath(name: keyof typeof BROWSERS): string {
  const { setting, names, places, debian, otherwise } = BROWSERS[name];
  const find = (): string | undefined => process.env[setting] || (findProgram(names) ?? places.find(existsSync));
  if (!find() && !aptInstall(debian) && name === "chromium") {
    attempt(process.execPath, ["node_modules/playwright-core/cli.js", "install", "chromium"]);
  }
  return (
    find() ??
    fail(`${name} is missing. Set ${setting}, or run one of these:\n  sudo apt-get install ${debian}\n  ${otherwise}`)
  );
}

export const launchChromium = (): Promise<Browser> =>
  chromium.launch({ executablePath: browserPath("chromium"), args: ["--disable-quic"] });
