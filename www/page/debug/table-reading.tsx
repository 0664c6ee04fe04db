// How a table was read, and the controls that change it.

import type { Habits, TableChoice, TableLayout, TableReading } from "../../engine/evidence.js";
import { type Phrase, phrase } from "../../strings/phrase.js";
import { useSay } from "../ui/context.js";
import { TABLES } from "./table-words.js";

function describe({ shape, first, firstColumn, order, stride, keyAt, distanceAt }: TableLayout): Phrase {
  const counted = first === firstColumn ? TABLES.counted : TABLES.lopsided;
  let layout = phrase(counted, { shape: TABLES[shape], first, firstColumn });
  if (stride) layout = phrase(TABLES.stride, { layout, stride });
  if (order !== "drawn") layout = phrase(TABLES[order], { layout });
  const usualPlace = { list: 0, matrix: 0, cells: 1, places: 2 }[shape];
  if (keyAt === 0 && distanceAt === usualPlace) return layout;
  return phrase(TABLES.positions, { layout, key: keyAt + 1, distance: distanceAt + 1 });
}

type Props = { reading: TableReading; choice: TableChoice; onChoice(choice: TableChoice): void };

export function ReadingControls({ reading, choice, onChoice }: Props) {
  const say = useSay();
  const { layout = reading.chosen, habits = reading.habits } = choice;
  const layouts = reading.layouts.map(describe);
  const plain = layouts[layout] as Phrase;
  const checkbox = (habit: keyof Habits) => (
    <label class="choice">
      <input
        type="checkbox"
        checked={habits[habit]}
        onChange={() => onChoice({ layout, habits: { ...habits, [habit]: !habits[habit] } })}
      />
      {say(TABLES[habit])}
    </label>
  );
  return (
    <details class="table-reading">
      <summary>
        {say(TABLES.readAs, { layout: habits.recordsLandings ? phrase(TABLES.landed, { layout: plain }) : plain })}
      </summary>
      {layouts.length > 1 && (
        <select
          aria-label={say(TABLES.layout)}
          value={layout}
          onChange={({ currentTarget }) => onChoice({ layout: currentTarget.selectedIndex })}
        >
          {layouts.map((words, index) => (
            <option key={words[0]} value={index}>
              {say(words)}
            </option>
          ))}
        </select>
      )}
      {checkbox("zeroFill")}
      {checkbox("countsFromOne")}
      {reading.mayRecordLandings && checkbox("recordsLandings")}
    </details>
  );
}
