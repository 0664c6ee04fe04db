// The properties that reflect attributes.

import { isOn, readSettings } from "../state/settings.js";

const FLAGS = ["autoplay", "loop", "editable", "practice"];
const TEXTS = ["grain", "range", "panels", "show", "highlight", "theme"];
/** Each property with its attribute. */
const NUMBERS = { speed: "speed", defaultStep: "step" } as const;

/** `lang` has its property already, and the nearest one is watched wherever it is. */
export const ATTRIBUTES = ["board", ...FLAGS, ...TEXTS, ...Object.values(NUMBERS)];
/** What React and Vue write for `defaultStep` on a server, or before the element is defined. */
export const STEP_ALIASES = ["defaultstep", "default-step"];
export const REFLECTED = [...FLAGS, ...TEXTS, ...Object.keys(NUMBERS)];

export const settingsOf = (host: Element) => readSettings((name) => host.getAttribute(name));

function write(host: Element, attribute: string, value: unknown): void {
  if (value == null) host.removeAttribute(attribute);
  else host.setAttribute(attribute, Array.isArray(value) ? value.join(" ") : `${value}`);
}

export function defineReflection(prototype: Element): void {
  const define = (
    name: string,
    read: (host: Element) => unknown,
    set: (host: Element, value: unknown) => void,
  ): void => {
    Object.defineProperty(prototype, name, {
      configurable: true,
      get(this: Element) {
        return read(this);
      },
      set(this: Element, value: unknown) {
        set(this, value);
      },
    });
  };
  for (const name of FLAGS) {
    // Frameworks pass an attribute's own spellings as properties, so "" is on and "false" is off.
    const isTrue = (value: unknown): boolean => (typeof value === "string" ? isOn(value) : Boolean(value));
    define(
      name,
      (host) => isOn(host.getAttribute(name)),
      (host, value) => write(host, name, isTrue(value) ? "" : null),
    );
  }
  for (const name of TEXTS) {
    define(
      name,
      (host) => host.getAttribute(name),
      (host, value) => write(host, name, value),
    );
  }
  for (const name of ["speed", "defaultStep"] as const) {
    define(
      name,
      (host) => settingsOf(host)[name],
      (host, value) => write(host, NUMBERS[name], value),
    );
  }
}
