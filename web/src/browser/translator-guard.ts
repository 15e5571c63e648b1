// A browser's translator swaps text nodes for <font>s. React still holds the text nodes, so its updates would
// miss the page, and its inserts and removals would throw. Here an element gets its own children back just before
// React touches them, and the translator then translates the new text.

/** For each translated element, and each text node that it had, what undoes the translation. */
const undoers = new WeakMap<Node, () => void>();

const isFont = (node: unknown) => node instanceof HTMLFontElement;

function remember(parent: Node, children: Node[]) {
  const keys = [parent, ...children.filter((child) => child instanceof Text)];
  function undo() {
    for (const key of keys) undoers.delete(key);
    for (const child of [...parent.childNodes]) if (!children.includes(child)) child.remove();
    // Only what is out of place moves, so that a field keeps its focus.
    let next: Node | null = null;
    for (const child of children.toReversed()) {
      if (child.parentNode !== parent || child.nextSibling !== next) parent.insertBefore(child, next);
      next = child;
    }
  }
  for (const key of keys) undoers.set(key, undo);
}

/** The children that each newly translated element had, found by playing the changes backwards. */
function childrenBefore(changes: MutationRecord[]) {
  const before = new Map<Node, Node[]>();
  for (const { target, addedNodes } of changes) {
    if (isFont(addedNodes[0]) && !undoers.has(target)) before.set(target, [...target.childNodes]);
  }
  for (const { target, addedNodes, removedNodes, previousSibling } of changes.toReversed()) {
    const children = before.get(target);
    children?.splice(children.indexOf(previousSibling as Node) + 1, addedNodes.length, ...removedNodes);
  }
  return before;
}

/** Wraps every way in which React changes an element's children or a text. */
function undoBeforeChanges() {
  for (const name of ["appendChild", "insertBefore", "removeChild", "nodeValue", "textContent"]) {
    const member = Object.getOwnPropertyDescriptor(Node.prototype, name) ?? {};
    const kind = "set" in member ? "set" : "value";
    const change = Reflect.get(member, kind) as (this: Node, ...args: unknown[]) => unknown;
    Object.defineProperty(Node.prototype, name, {
      [kind](this: Node, ...args: unknown[]) {
        if (!isFont(args[0])) undoers.get(this)?.();
        return change.apply(this, args);
      },
    });
  }
}

/** Leaves the DOM's methods alone until a translator acts. Returns what says whether one has. */
export function guardAgainstTranslators() {
  const wasTranslated = document.querySelector("font") !== null;
  let isGuarding = false;
  new MutationObserver((changes) => {
    for (const [parent, children] of childrenBefore(changes)) {
      if (!isGuarding) undoBeforeChanges();
      isGuarding = true;
      remember(parent, children);
    }
  }).observe(document, { childList: true, subtree: true });
  return () => wasTranslated || isGuarding;
}
