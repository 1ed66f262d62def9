import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { capitalised } from "../../game/words";
import { deal, typeIn } from "../../state/opening";
import { game } from "../../state/session";
import { Button, Check, Choice, Field } from "../controls";

const LEVELS = ["easy", "medium", "hard", "expert", "fiendish", "extreme"];
const SIZES = [4, 6, 8, 9, 10, 12, 15, 16, 25];

const order = signal({ level: "easy", size: 9, symmetric: false });

export function New({ close }: { close: () => void }): JSX.Element {
  const [seed, setSeed] = useState("");
  const { level, size, symmetric } = order.value;
  const set = (changes: Partial<typeof order.value>) =>
    (order.value = { ...order.value, ...changes });
  const command = game.value.about.comment;
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        close();
        deal({ ...order.value, seed });
      }}
    >
      <div class="row even">
        <Choice
          label="Level"
          value={level}
          options={LEVELS.map((name) => [name, capitalised(name)])}
          set={(name) => set({ level: name })}
        />
        <Choice
          label="Size"
          value={size}
          options={SIZES.map((n) => [n, `${n}×${n}`])}
          set={(n) => set({ size: Number(n) })}
        />
        <Field label="Seed">
          <input
            inputMode="numeric"
            pattern="\s*\d{0,20}\s*"
            placeholder="Any"
            value={seed}
            onInput={(event) => setSeed(event.currentTarget.value)}
          />
        </Field>
      </div>
      <Check label="Symmetric clues" on={symmetric} set={(on) => set({ symmetric: on })} />
      <div class="row even">
        <Button
          label="Type one in"
          act={() => {
            close();
            typeIn(size);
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
