// A step's words. The core indents nested chains, and here each can be unfolded.
import type { JSX } from "preact";
import type { Step } from "../core/protocol";
import { Badge, ROLES } from "./Drawing";

const depthOf = (line: string): number => line.length - line.trimStart().length;

function Lines({ lines }: { lines: string[] }): JSX.Element {
  const depth = depthOf(lines[0] ?? "");
  const groups: string[][] = [];
  for (const line of lines) {
    const last = groups.at(-1);
    const lastDepth = depthOf(last?.[0] ?? "");
    const opensAnother = depthOf(line) === lastDepth && line.trimStart().startsWith("Suppose");
    if (last && lastDepth > depth && depthOf(line) > depth && !opensAnother) last.push(line);
    else groups.push([line]);
  }
  return (
    <>
      {groups.map((group, i) => {
        if (depthOf(group[0] ?? "") <= depth) return <p key={i}>{group}</p>;
        const sentences = group
          .join(" ")
          .trim()
          .split(/(?<=\.) +/);
        return (
          <details key={i}>
            <summary>
              {sentences[0]} … {sentences.at(-1)}
            </summary>
            <Lines lines={group} />
          </details>
        );
      })}
    </>
  );
}

const ROLE_NAMES = {
  on: "pattern, or true",
  off: "false",
  extras: "fin or guardian",
  place: "placed",
  eliminate: "removed",
};

function Key({ step }: { step: Step }): JSX.Element {
  const item = (name: string, sign: JSX.Element): JSX.Element => (
    <li key={name}>
      <svg class="drawing" viewBox="-20 -20 40 40" aria-hidden="true">
        {sign}
      </svg>
      {name}
    </li>
  );
  return (
    <ul class="key" aria-label="Key to the drawing">
      {ROLES.filter((role) => step[role].length > 0).map((role) =>
        item(ROLE_NAMES[role], <Badge role={role} at={{ x: 0, y: 0 }} r={15} />),
      )}
      {step.links.some((link) => link.strong) &&
        item("strong link", <path class="link" d="M-20 0h40" />)}
      {step.links.some((link) => !link.strong) &&
        item("weak link", <path class="link weak" d="M-20 0h40" />)}
    </ul>
  );
}

export function StepText({ step }: { step: Step }): JSX.Element {
  return (
    <>
      <div class="words" tabIndex={0} role="group" aria-label="Explanation">
        <Lines key={step.text} lines={step.text.split("\n")} />
      </div>
      <Key step={step} />
    </>
  );
}
