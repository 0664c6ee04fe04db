// Drives the page around the widget.

/** The page on LeetCode's sample, without the first visit's play. */
export const SAMPLE = "/#example=leetcode";

/** A submission whose program counts the start as a move. */
export const SUBMISSION = "Input\n[[-1,3,-1],[-1,-1,-1],[-1,6,-1]]\nOutput\n3";

/** The page shows its first board once it has read its storage. Any other document is ready at once. */
export const whenReady = (page) =>
  page.waitForFunction(() => !document.querySelector("#after:empty") || document.querySelector(".alone"));

export const openGroup = (page, name) => page.getByRole("tab", { name }).click();

const MAZE_EXAMPLES = ["hub", "lanqiao", "no-portals", "forwards", "walls", "contest"];

export async function showExample(page, id) {
  await page.click(`[data-puzzle=${MAZE_EXAMPLES.includes(id) ? "maze" : "snakes"}]`);
  await page.click("#board-tab");
  await page.click(`[data-example=${id}]`);
}

/** A real paste into the text box. */
export async function paste(page, text) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.click("#board-tab");
  await page.locator("#source").press("ControlOrMeta+v");
}

/** A real paste with the focus in no field. */
export async function pasteOutside(page, text) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.locator("h1").click();
  await page.keyboard.press("ControlOrMeta+v");
}

/** Chooses from the "Read as" or the "Write as" menu. */
export async function chooseFormat(page, menu, format) {
  if (!(await page.getByLabel(menu).isVisible())) await page.click("#formats summary");
  await page.getByLabel(menu).selectOption(format);
}
