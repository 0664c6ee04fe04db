// All the script that a tutorial has. Its figures and buttons are markup alone.

/** Follows the theme chosen on the page. `data-theme` sets `color-scheme`, which each figure follows. */
function applyTheme(): void {
  try {
    document.documentElement.dataset.theme = localStorage.getItem("bfs-board.theme") ?? "auto";
  } catch {
    // Storage is blocked, so the system decides.
  }
}

/** Ticks `<li data-goal="2">` when an edit makes the answer 2. */
function tickGoal(): void {
  const answer = document.querySelector<HTMLElementTagNameMap["bfs-board"]>("#yours")?.answer;
  document.querySelector(`[data-goal="${answer}"]`)?.classList.add("met");
}

applyTheme();
addEventListener("storage", applyTheme);
addEventListener("bfs-change", tickGoal);
