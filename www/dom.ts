// Builds DOM without markup, so that a user's text can only ever be text.

export type Child = Node | string | false | undefined;

export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  return put(node, ...children);
}

/** Replaces a node's children. */
export function put<Parent extends Element>(node: Parent, ...children: Child[]): Parent {
  node.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
  return node;
}

/** A decorative drawing of one path. */
export function svg(viewBox: string, outline: string): SVGSVGElement {
  const create = <Tag extends "svg" | "path">(tag: Tag) => document.createElementNS("http://www.w3.org/2000/svg", tag);
  const [drawing, path] = [create("svg"), create("path")];
  drawing.setAttribute("viewBox", viewBox);
  drawing.setAttribute("aria-hidden", "true");
  path.setAttribute("d", outline);
  return put(drawing, path);
}

export function button(action: () => void, ...children: Child[]): HTMLButtonElement {
  const node = h("button", { type: "button" }, ...children);
  node.addEventListener("click", action);
  return node;
}

/** Sets text only if it differs, which spares layout and screen readers. */
export function setText(node: Node, text: string): void {
  if (node.textContent !== text) node.textContent = text;
}

export function setAttribute(node: Element, name: string, value: string | number | boolean): void {
  if (node.getAttribute(name) !== `${value}`) node.setAttribute(name, `${value}`);
}

/** Names a control that shows no text. */
export function setLabel(node: Element, label: string): void {
  setAttribute(node, "aria-label", label);
  setAttribute(node, "title", label);
}
