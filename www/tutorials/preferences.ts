// The page's theme carries over to a tutorial, and a tutorial's language back to the page.

/** `data-theme` sets the document's `color-scheme`, which every figure follows by itself. */
function applyTheme(): void {
  try {
    document.documentElement.dataset.theme = localStorage.getItem("bfs-board.theme") ?? "auto";
  } catch {
    // Storage is blocked, so the system decides.
  }
}

function storeLanguage({ target }: Event): void {
  const language = (target as HTMLElement).dataset.language;
  try {
    if (language) localStorage.setItem("bfs-board.lang", language);
  } catch {
    // Storage is blocked or full. The link still works.
  }
}

applyTheme();
addEventListener("storage", applyTheme);
addEventListener("click", storeLanguage);
