export type Language = "en" | "zh";

/**
 * The same words in English and in Simplified Chinese. In a template, `{name}` is a value, and
 * `{name|move|moves}` a value with its noun.
 */
export type Phrase = readonly [en: string, zh: string];

export type Values = Record<string, string | number>;

/** A phrase as it stands, in one language. */
export const pick = (phrase: Phrase, language: Language): string => phrase[language === "zh" ? 1 : 0];

/** A template with its values, in one language. */
export function fill(
  template: Phrase,
  language: Language,
  values: Record<string, Values[string] | Phrase> = {},
): string {
  const placeholders = /\{(\w+)(?:\|(.+?)\|(.+?))?\}/g;
  return pick(template, language).replace(placeholders, (_, name: string, one?: string, many?: string) => {
    const value = values[name] ?? "";
    const text = typeof value === "object" ? pick(value, language) : `${value}`;
    return one ? `${text} ${text === "1" ? one : many}` : text;
  });
}

/** A template with its values, in both languages. A value may be a phrase itself. */
export function phrase(template: Phrase, values: Record<string, Values[string] | Phrase>): Phrase {
  return [fill(template, "en", values), fill(template, "zh", values)];
}

/** Sentences in a row, leaving out the absent ones. Chinese puts no space between them. */
export function sentences(...parts: (Phrase | false | undefined)[]): Phrase {
  const present = parts.filter((part): part is Phrase => Boolean(part));
  return [present.map(([en]) => en).join(" "), present.map(([, zh]) => zh).join("")];
}

export const capitalised = ([en, zh]: Phrase): Phrase => [en.charAt(0).toUpperCase() + en.slice(1), zh];

/** Text that needs no translation, such as a route. */
export const literal = (text: string): Phrase => [text, text];

/** The language for a BCP 47 tag such as `zh-CN`. */
export const languageOf = (tag: string): Language => (/^zh\b/i.test(tag) ? "zh" : "en");

/** A count with its thousands set apart, which both languages do alike. */
export const grouped = (count: number): string => (Math.abs(count) < 10_000 ? `${count}` : count.toLocaleString("en"));
