// All that a draft holds besides its digits: its rules, and its texts.
import type { JSX } from "preact";
import type { Rule } from "../../core/protocol";
import { isUndrawn, SYMMETRIES } from "../../game/placing";
import { capitalised } from "../../game/words";
import { addRules, removeRules } from "../../input/editing";
import { pick, picked, takeInHand } from "../../input/sketch";
import { gridPicture } from "../../state/pictures";
import { game, play } from "../../state/session";
import { symmetryName, toolOf, tools } from "../../state/tools";
import { undrawnRules } from "../../state/variants";
import { Button, Check, Choice, Field } from "../controls";

const DIAGONALS: Record<number, string> = { 1: "Rising diagonal", [-1]: "Falling diagonal" };

/** The rules that hold all over the grid, each with its name. */
const switches = (): [string, Rule][] =>
  tools.value
    .filter(({ layout }) => isUndrawn(layout))
    .flatMap(({ kind, name, usual }) => {
      const rules = undrawnRules(kind) ?? [{ kind, value: usual || undefined }];
      return rules.map((rule): [string, Rule] => [
        (rules.length > 1 && DIAGONALS[rule.value ?? 0]) || name,
        rule,
      ]);
    });

export function WholeGridRules(): JSX.Element {
  return (
    <details class="more">
      <summary>Rules for the whole grid</summary>
      {switches().map(([name, rule]) => {
        const own = game.value.rules.filter(
          ({ kind, value }) => kind === rule.kind && value === rule.value,
        );
        const set = (on: boolean): void => (on ? addRules([rule]) : removeRules(own));
        return <Check key={name} label={name} on={own.length > 0} set={set} />;
      })}
    </details>
  );
}

/** Picking a rule here takes up its tool, so that its cells can be changed too. */
export function RuleRow({ index }: { index: number }): JSX.Element | null {
  const rule = game.value.rules[index];
  const name = gridPicture(game.value)?.names[index];
  if (!rule || !name) return null;
  const choose = (): void => {
    takeInHand(rule.kind);
    pick(rule);
  };
  return (
    <li class="row">
      <Button
        label={capitalised(name)}
        pressed={picked.value === rule}
        disabled={isUndrawn(toolOf(rule).layout)}
        act={choose}
      />
      <button aria-label={`Remove ${name}`} onClick={() => removeRules([rule])}>
        Remove
      </button>
    </li>
  );
}

export function RuleList(): JSX.Element | null {
  const { rules } = game.value;
  if (rules.length === 0 || tools.value.length === 0) return null;
  return (
    <details class="more">
      <summary>Its rules ({rules.length})</summary>
      <ul class="list">
        {rules.map((_, index) => (
          <RuleRow key={index} index={index} />
        ))}
      </ul>
    </details>
  );
}

export const SymmetryChoice = (): JSX.Element => (
  <Choice
    label="Symmetry"
    value={symmetryName.value}
    options={[
      ["", "None"],
      ...Object.keys(SYMMETRIES).map((name): [string, string] => [name, name]),
    ]}
    set={(name) => (symmetryName.value = name)}
  />
);

function setText(key: string, text: string): void {
  const texts = Object.entries({ ...game.peek().about, [key]: text });
  play({ ...game.peek(), about: Object.fromEntries(texts.filter(([, words]) => words)) });
}

export function Texts(): JSX.Element {
  const { about } = game.value;
  const ours = gridPicture(game.value)?.rules.map(({ text }) => text);
  const bound = (key: string) => ({
    value: about[key] ?? "",
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) =>
      setText(key, currentTarget.value),
  });
  return (
    <details class="more">
      <summary>Title, author and text</summary>
      <div class="row even">
        <Field label="Title">
          <input maxLength={200} {...bound("title")} />
        </Field>
        <Field label="Author">
          <input maxLength={200} {...bound("author")} />
        </Field>
      </div>
      <Field label="The rules in your own words">
        <textarea rows={4} maxLength={4000} placeholder={ours?.join("\n")} {...bound("rules")} />
      </Field>
    </details>
  );
}
