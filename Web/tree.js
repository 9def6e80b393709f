// Parses a web page for the engine, whose worker has no parser. BrowserNode.swift gives the format.
/* exported treeOf */
"use strict";

/**
 * Nothing in the page is run, fetched or shown.
 * @param {string} html
 * @returns {string[]}
 */
function treeOf(html) {
  // A comment at the end falls inside whatever the page left open.
  const root = new DOMParser().parseFromString(`${html}<!---->`, "text/html").documentElement;
  const unended = new Set();
  for (let node = /** @type {Node | null} */ (root); node; node = node.lastChild) unended.add(node);
  if (!(Array.from(unended).pop() instanceof Comment)) unended.clear();
  const all = [];
  /** @type {(Node | string)[]} */
  const rest = [root];
  for (let node; (node = rest.pop()); ) {
    if (typeof node === "string") all.push(node);
    else if (node instanceof Text) all.push(`"${node.data}`);
    else if (node instanceof Element && !node.matches("script, style")) {
      all.push(`<${node.localName}`);
      for (const { name, value } of node.attributes) all.push(`=${name}`, `:${value}`);
      rest.push(unended.has(node) ? "!" : ">");
      const parent = node instanceof HTMLTemplateElement ? node.content : node;
      for (let child = parent.lastChild; child; child = child.previousSibling) rest.push(child);
    }
  }
  return all;
}
