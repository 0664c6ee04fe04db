// Reading what a program, or its judge, prints in place of an answer.

/** What a judge says of a program that never ends, and so fills its time or its memory. */
export const TIMEOUT = /\b[TM]LE\b|(?:time|memory) limit|time ?out|超时|超出(?:时间|内存)|(?:시간|메모리) 초과/i;

/** A line that names an exception or a crash. The lines of a stack trace are indented. */
const CRASH = /^(?=\S).*(?:Error\b|Exception\b|ERROR:|[Rr]untime error|Segmentation fault|panic|执行出错|运行错误).*/m;

/** A judge's heading above an exception. */
const CRASH_HEADING =
  /^(?:Runtime Error|Error \(stderr\)|执行出错)\s*\n(?=[\w.]*(?:Error|Exception|Traceback)\b|Line \d)/gm;

/** What comes before a crash's own line, or after it. */
const CRASH_DETAIL = /^(?:Traceback|Line \d+ in |Caused by:|Node\.js v|SUMMARY:)/;

/** The name of a test or of its output, with any number. */
const LABEL =
  /^(?:(?:(?:test ?)?case|test|board|maze|用例|测试点?) ?#?\d+|#\d+|std ?out|output|输出)(?=$|[\s:：.)])[:：.)]?/i;

const VALUE = /[-−]?\d+(?:\.\d*)?(?:e[-+]?\d+)?|-?\b(?:none|null|nil|undefined|nan|inf|infinity|[TM]LE)\b/gi;

/** The most characters of an output that are quoted back. */
const QUOTED = 80;

export const quoted = (output: string): string => (output.length > QUOTED ? `${output.slice(0, QUOTED)}…` : output);

/** An output as the decimal number that `diagnose` takes, if it is one. */
export const decimalOf = (output: string): string | undefined =>
  output
    .normalize("NFKC")
    .replace("−", "-")
    .match(/^[-+]?(?:\d+\.?\d*|\.\d+)$/)?.[0];

/** The line of an output that names a crash. */
export const crashIn = (printed: string): string | undefined => printed.replace(CRASH_HEADING, "").match(CRASH)?.[0];

/** One output for each value, crash or timeout in a text, and for each other line that is not a label. */
export function outputsIn(text: string): string[] {
  const outputs: string[] = [];
  let isInCrash = false;
  for (const line of text.replace(CRASH_HEADING, "").split(/\r?\n/)) {
    if (CRASH_DETAIL.test(line) || (isInCrash && /^\s/.test(line))) {
      isInCrash = true;
      continue;
    }
    const output = line.trim().replace(LABEL, "").trim();
    isInCrash = CRASH.test(output);
    const values = output.replace(/^[^:：]*[:：]/, "").match(VALUE);
    const isWhole = isInCrash || !values || (TIMEOUT.test(output) && values.length === 1);
    if (output !== "") outputs.push(...(isWhole ? [output] : values));
  }
  return outputs;
}
