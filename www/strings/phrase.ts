export type Language = "en" | "zh";

/** English, then Simplified Chinese. `{name}` is a value, and `{name|move|moves}` a value with its noun. */
export type Phrase = readonly [en: string, zh: string];

export type Values = Record<string, string | number>;

/** Looks a key up in a table of phrases, in some language. */
export type Say<Key> = (key: Key, values?: Values) => string;

export function fill(phrase: Phrase, language: Language, values: Values = {}): string {
  const text = phrase[language === "zh" ? 1 : 0];
  return text.replace(/\{(\w+)(?:\|(.+?)\|(.+?))?\}/g, (_, name: string, one?: string, many?: string) => {
    const value = values[name] ?? "";
    return one ? `${value} ${String(value) === "1" ? one : many}` : String(value);
  });
}

/** The language for a BCP 47 tag such as `zh-CN`. */
export const languageOf = (tag: string): Language => (/^zh\b/i.test(tag) ? "zh" : "en");

/** A count with its thousands set apart, which both languages do alike. */
export const grouped = (count: number): string => (Math.abs(count) < 10_000 ? `${count}` : count.toLocaleString("en"));
