import { isMap, isScalar, isSeq, parseDocument, type Document, type Node } from "yaml";

const firstValue = (item: unknown) => String(isMap(item) ? item.items[0]?.value : item);

/** Every node that can have a comment, by a name that it keeps when lists are put in another order. */
function* nameNodes(node: unknown, name = ""): Generator<[string, Node]> {
  if (isScalar(node) || isMap(node) || isSeq(node)) yield [name, node];
  if (isMap(node)) {
    for (const { key, value } of node.items) {
      yield* nameNodes(key, `${name}/${String(key)}`);
      yield* nameNodes(value, `${name}/${String(key)}:`);
    }
  } else if (isSeq(node)) {
    for (const [index, item] of node.items.entries()) {
      const twins = node.items.slice(0, index).filter((other) => firstValue(other) === firstValue(item));
      yield* nameNodes(item, `${name}/${firstValue(item)}/${twins.length}`);
    }
  }
}

/** Gives a file the comments of its earlier YAML. One whose field or item has gone, or was renamed, moves to the end. */
export function copyComments(earlier: string, document: Document) {
  const source = parseDocument(earlier, { schema: "failsafe", logLevel: "silent" });
  const targets = new Map(nameNodes(document.contents));
  const leftOver = [];
  for (const [name, { commentBefore, comment }] of nameNodes(source.contents)) {
    const target = targets.get(name);
    if (target) Object.assign(target, { commentBefore, comment });
    else leftOver.push(commentBefore, comment);
  }
  document.commentBefore = source.commentBefore;
  document.comment = [...leftOver, source.comment].filter(Boolean).join("\n") || null;
}
