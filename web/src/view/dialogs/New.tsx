import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { capitalised, LEVELS } from "../../game/words";
import { typeIn } from "../../input/editing";
import { deal, dealDaily } from "../../state/opening";
import { game } from "../../state/session";
import { variants } from "../../state/variants";
import { Button, Check, Choice, Field } from "../controls";

const SIZES = [4, 6, 8, 9, 10, 12, 15, 16, 25];
const VARIANT_SIZES = [6, 9];

/** Only what a grid of that size has, and what takes a few seconds at most to find. */
function levelsFor(size: number, rules: string): string[] {
  const classic = { 4: 2, 9: 6, 25: 3 }[size] ?? 5;
  return LEVELS.slice(0, rules && size !== 9 ? 2 : classic);
}

const order = signal({ level: "easy", size: 9, symmetric: false, rules: "", seed: "" });

export function New({ close }: { close: () => void }): JSX.Element {
  const { rules, symmetric, seed } = order.value;
  const sizes = rules ? VARIANT_SIZES : SIZES;
  const size = sizes.includes(order.value.size) ? order.value.size : 9;
  const levels = levelsFor(size, rules);
  const level = levels.includes(order.value.level) ? order.value.level : "easy";
  const set = (changes: Partial<typeof order.value>) =>
    (order.value = { ...order.value, ...changes });
  const command = game.value.about.comment;
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        close();
        deal({ ...order.value, size, level });
        set({ seed: "" });
      }}
    >
      <Choice
        label="Rules"
        value={rules}
        options={[["", "Classic"], ...variants.value]}
        set={(name) => set({ rules: name })}
      />
      <div class="row even">
        <Choice
          label="Level"
          value={level}
          options={levels.map((name, i) => [name, `${i + 1}★ ${capitalised(name)}`])}
          set={(name) => set({ level: name })}
        />
        <Choice
          label="Size"
          value={size}
          options={sizes.map((n) => [n, `${n}×${n}`])}
          set={(n) => set({ size: Number(n) })}
        />
        <Field label="Seed">
          <input
            inputMode="numeric"
            pattern="\s*\d{0,20}\s*"
            placeholder="Any"
            value={seed}
            onInput={(event) => set({ seed: event.currentTarget.value })}
          />
        </Field>
      </div>
      <Check label="Symmetric clues" on={symmetric} set={(on) => set({ symmetric: on })} />
      <div class="row even">
        <Button
          label="Type one in"
          act={() => {
            close();
            typeIn(size, rules, false);
          }}
        />
        <Button
          label="Set a puzzle"
          act={() => {
            close();
            typeIn(size, rules, true);
          }}
        />
        <Button
          label="Daily puzzle"
          act={() => {
            close();
            dealDaily();
          }}
        />
        <button class="primary">New puzzle</button>
      </div>
      {command?.startsWith("ninefold generate") && (
        <p class="aside">
          The one on the board is <code>{command}</code>
        </p>
      )}
    </form>
  );
}
