import type { Phrase } from "../../strings/phrase.js";
import { useSay } from "./context.js";

type Props<Value> = {
  id: string;
  label: Phrase;
  options: (readonly [value: Value, name: string])[];
  value: Value;
  onChoose(value: Value): void;
};

/** A drop-down list under its label. */
export function Menu<const Value extends string>({ id, label, options, value, onChoose }: Props<Value>) {
  const say = useSay();
  return (
    <div class="field">
      <label for={id}>{say(label)}</label>
      <select id={id} value={value} onChange={({ currentTarget }) => onChoose(currentTarget.value as Value)}>
        {options.map(([option, name]) => (
          <option key={option} value={option}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}
