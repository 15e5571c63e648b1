/**
 * Does to a page what Chrome's translator does, now and as new text appears: it swaps each text node for two
 * nested <font>s, and gives a run of neighbouring nodes one translation. Its language is English in «marks».
 */
export function translate() {
  const isDue = (node) =>
    node instanceof Text &&
    !node.parentElement.closest("font, script, style, textarea, option, [translate=no]");

  function swap(first) {
    const run = [first];
    while (isDue(run.at(-1).nextSibling)) run.push(run.at(-1).nextSibling);
    const font = document.createElement("font");
    font.append(document.createElement("font"));
    font.firstChild.append(`«${run.map(({ data }) => data).join("")}»`);
    first.before(font);
    for (const node of run) node.remove();
  }

  function sweep() {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const due = [];
    while (walker.nextNode()) if (isDue(walker.currentNode)) due.push(walker.currentNode);
    for (const node of due) if (node.isConnected && node.data.trim()) swap(node);
  }

  document.documentElement.lang = "fr";
  document.documentElement.classList.add("translated-ltr");
  sweep();
  new MutationObserver(() => requestAnimationFrame(sweep)).observe(document, {
    subtree: true,
    childList: true,
    characterData: true,
  });
}
