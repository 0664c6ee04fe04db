// Drives WebKitGTK over plain WebDriver, installing it from Debian if it is absent.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { createServer } from "node:net";
import { after, afterEach, before } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { aptInstall, findProgram } from "../../tools/shell.ts";

const PACKAGES = ["webkit2gtk-driver", "xvfb", "xauth"];
/** Without these, WebKit draws about three frames a second where there is no GPU. */
const SOFTWARE_RENDERING = { WEBKIT_DISABLE_COMPOSITING_MODE: "1", WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1" };

/** WebDriver's codes for keys that type nothing. */
export const KEYS = { Control: "\uE009" };

function install() {
  const isInstalled = () => ["WebKitWebDriver", "xvfb-run", "xauth"].every((name) => findProgram([name]));
  if (!isInstalled()) aptInstall(["--no-install-recommends", ...PACKAGES]);
  assert.ok(isInstalled(), `WebKit is missing. Run: sudo apt-get install ${PACKAGES.join(" ")}`);
}

async function freePort() {
  const server = createServer();
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** Asks until the answer is truthy, and returns it. */
export async function until(ask, what = String(ask)) {
  for (const deadline = Date.now() + 30_000; Date.now() < deadline; await sleep(50)) {
    const answer = await ask();
    if (answer) return answer;
  }
  assert.fail(`Timed out waiting for ${what}`);
}

async function request(method, address, body) {
  const response = await fetch(address, { method, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  assert.ok(response.ok, `${method} ${address}: ${value?.error}: ${value?.message}`);
  return value;
}

class WebKitPage {
  constructor(session) {
    this.session = session;
  }

  /** Loads an address, and from then on collects the page's uncaught errors. */
  async goto(url) {
    await request("POST", `${this.session}/url`, { url });
    await this.evaluate(() => {
      window.uncaught = [];
      addEventListener("error", ({ message }) => window.uncaught.push(message));
      addEventListener("unhandledrejection", ({ reason }) => window.uncaught.push(String(reason)));
    });
  }

  /** Runs a function in the page, and awaits its result. */
  evaluate(action, ...args) {
    return request("POST", `${this.session}/execute/sync`, { script: `return (${action})(...arguments)`, args });
  }

  waitFor(action, ...args) {
    return until(() => this.evaluate(action, ...args), `${action} of ${args}`);
  }

  /** Presses the mouse at the first point of the viewport, and releases it at the last. */
  mouse(first, ...rest) {
    const moveTo = ([x, y]) => ({ type: "pointerMove", x: Math.round(x), y: Math.round(y) });
    const press = { type: "pointerDown", button: 0 };
    const release = { type: "pointerUp", button: 0 };
    return this.#perform({
      type: "pointer",
      id: "mouse",
      actions: [moveTo(first), press, ...rest.map(moveTo), release],
    });
  }

  /** Presses a key some times, with a modifier held if one is given. */
  press(key, { modifier, times = 1 } = {}) {
    const down = (value) => ({ type: "keyDown", value });
    const up = (value) => ({ type: "keyUp", value });
    const presses = Array.from({ length: times }, () => [down(key), up(key)]).flat();
    const actions = modifier ? [down(modifier), ...presses, up(modifier)] : presses;
    return this.#perform({ type: "key", id: "keyboard", actions });
  }

  async screenshot() {
    return Buffer.from(await request("GET", `${this.session}/screenshot`), "base64");
  }

  #perform(source) {
    return request("POST", `${this.session}/actions`, { actions: [source] });
  }
}

/** Gives a test file WebKit, with a fresh profile for each test. An uncaught error in the page fails the test. */
export function useWebKit() {
  let driver;
  let origin;
  let page;
  before(async () => {
    install();
    const port = await freePort();
    origin = `http://127.0.0.1:${port}`;
    // Its own process group, so that the display server and the browser end with it.
    driver = spawn("xvfb-run", ["-a", "-s", "-screen 0 1440x1000x24", "WebKitWebDriver", `--port=${port}`], {
      env: { ...process.env, ...SOFTWARE_RENDERING },
      detached: true,
      stdio: "ignore",
    });
    await until(() => request("GET", `${origin}/status`).catch(() => false), "WebKitWebDriver to start");
  });
  afterEach(async () => {
    if (!page) return;
    const ending = page;
    page = undefined;
    try {
      assert.deepEqual(await ending.evaluate(() => window.uncaught ?? []), []);
    } finally {
      await request("DELETE", ending.session);
    }
  });
  after(() => driver && process.kill(-driver.pid));

  async function open(address) {
    const { sessionId } = await request("POST", `${origin}/session`, { capabilities: {} });
    page = new WebKitPage(`${origin}/session/${sessionId}`);
    await request("POST", `${page.session}/window/rect`, { width: 1366, height: 900 });
    await page.goto(address);
    return page;
  }
  return { open };
}
