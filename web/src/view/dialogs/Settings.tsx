import type { JSX } from "preact";
import { describe, game } from "../../state/session";
import { change, settings } from "../../state/settings";
import { AutoCandidates, Choice, Field, Switch } from "../controls";

export function About({
  label,
  name,
}: {
  label: string;
  name: "player" | "source" | "title";
}): JSX.Element {
  const set = (text: string): void => {
    describe({ about: { ...game.value.about, [name]: text } });
    if (name === "player") change({ player: text });
  };
  return (
    <Field label={label}>
      <input
        maxLength={200}
        value={game.value.about[name] ?? ""}
        onInput={(event) => set(event.currentTarget.value)}
      />
    </Field>
  );
}

export function Settings(): JSX.Element {
  return (
    <>
      <div class="row even">
        <About label="Player name" name="player" />
        <About label="Source of the puzzle" name="source" />
      </div>
      <div>
        <AutoCandidates label="Automatic candidates" />
        <Switch label="Highlight matching digits" name="matching" />
        <Switch label="Mark conflicts" name="conflicts" />
        <Switch label="Show the timer" name="timer" />
        <Switch label="Show the level" name="level" />
        <Switch label="Question marks in blanks" name="questionMarks" />
        <Switch label="A click on a cell opens the number wheel" name="wheel" />
      </div>
      <Choice
        label="Theme"
        value={settings.value.theme}
        options={[
          ["system", "As the system"],
          ["light", "Light"],
          ["dark", "Dark"],
        ]}
        set={(theme) => change({ theme })}
      />
    </>
  );
}
