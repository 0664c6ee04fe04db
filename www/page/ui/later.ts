import { useEffect, useState } from "preact/hooks";

/** The latest result of `make`, which is called after the paint whenever `inputs` change. */
export function useLater<Value>(make: () => Promise<Value>, inputs: unknown[]): Value | undefined {
  const [value, setValue] = useState<Value>();
  useEffect(() => {
    let isLatest = true;
    void make().then((made) => isLatest && setValue(made));
    return () => {
      isLatest = false;
    };
  }, inputs);
  return value;
}
