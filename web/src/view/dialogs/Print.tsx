import type { JSX } from "preact";
import { withAnswer } from "../../state/answers";
import { answerScene, bareScene, scene } from "../../state/scene";
import { game } from "../../state/session";
import { Button } from "../controls";
import { printScenes } from "../Sheet";

export function Print({ close }: { close: () => void }): JSX.Element {
  const now = game.value;
  const puzzle = { ...bareScene(now), candidates: now.kept.candidates };
  const blank = bareScene(
    { ...now, drawings: undefined, rules: now.rules.filter(({ kind }) => kind === "jigsaw") },
    now.givens.map(() => 0),
  );
  const choices = {
    "The current view": () => printScenes([scene.peek()]),
    "The puzzle without answers": () => printScenes([puzzle]),
    "The answers": () => withAnswer((grid) => printScenes([answerScene(now, grid)])),
    "The puzzle and its answers": () =>
      withAnswer((grid) => printScenes([puzzle, answerScene(now, grid)])),
    "A blank grid": () => printScenes([blank], true),
    "Four blank grids": () => printScenes([blank, blank, blank, blank], true),
  };
  return (
    <>
      {Object.entries(choices).map(([label, act]) => (
        <Button
          key={label}
          label={label}
          act={() => {
            close();
            act();
          }}
        />
      ))}
    </>
  );
}
