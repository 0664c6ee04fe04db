// The properties that reflect attributes.

import { ATTRIBUTE_ROWS, isOn } from "../api/attributes.js";

export const REFLECTED = ATTRIBUTE_ROWS.filter(({ property }) => property).map(({ setting }) => setting);

/** A property's value as an attribute's, or `null` to remove it. */
function attributeValue(value: unknown, type: string): string | null {
  if (type === "boolean") {
    // Frameworks pass an attribute's own spellings as properties, so "" is on and "false" is off.
    const isTrue = typeof value === "string" ? isOn(value) : Boolean(value);
    return isTrue ? "" : null;
  }
  if (value == null) return null;
  return Array.isArray(value) ? value.join(" ") : `${value}`;
}

export function defineReflection(prototype: Element): void {
  for (const { setting, names, property } of ATTRIBUTE_ROWS) {
    if (!property) continue;
    Object.defineProperty(prototype, setting, {
      configurable: true,
      get(this: Element) {
        return property.get(this.getAttribute(names.find((name) => this.hasAttribute(name)) ?? names[0]));
      },
      set(this: Element, value: unknown) {
        for (const alias of names.slice(1)) this.removeAttribute(alias);
        const text = attributeValue(value, property.type);
        if (text === null) this.removeAttribute(names[0]);
        else this.setAttribute(names[0], text);
      },
    });
  }
}
