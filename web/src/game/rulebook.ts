// A puzzle's list of rules as a setter changes it.
import type { Rule, Tool } from "../core/protocol";
import { cellsOf, nameOf, range, without, type Shape } from "./game";
import { isUndrawn, movedCell, neighboursOf, placed, setsOf, type Motion } from "./placing";

export type ToolOf = (rule: Rule) => Tool;

/** The cells that a rule is drawn on, or that its parts are. */
export function cellsUnder(shape: Shape, toolOf: ToolOf, rule: Rule): number[] {
  const { layout } = toolOf(rule);
  if (rule.parts)
    return [...new Set(rule.parts.flatMap((part) => cellsUnder(shape, toolOf, part)))];
  return isUndrawn(layout)
    ? []
    : cellsOf(shape, rule).slice(0, layout === "neighbours" ? 1 : undefined);
}

/** Throws if the rule would leave the grid. */
export function movedRule(shape: Shape, toolOf: ToolOf, rule: Rule, motion: Motion): Rule {
  if (rule.parts)
    return { ...rule, parts: rule.parts.map((part) => movedRule(shape, toolOf, part, motion)) };
  const tool = toolOf(rule);
  const sets = setsOf(shape, tool, rule).map((set) => set.map((c) => movedCell(shape, c, motion)));
  return placed(shape, tool, rule, sets);
}

/** Whether the two are of one kind and in one place. A clue outside is at one end of its line. */
export function isInPlaceOf(toolOf: ToolOf, one: Rule, other: Rule): boolean {
  const { layout } = toolOf(one);
  const placeOf = ({ cells = [], parts }: Rule): string =>
    JSON.stringify([layout === "outside" || layout === "diagonal" ? cells : cellsIn(cells), parts]);
  const cellsIn = (cells: string[]): string[] =>
    layout === "neighbours" ? cells.slice(0, 1) : cells.toSorted();
  return one.kind === other.kind && placeOf(one) === placeOf(other);
}

/** The rule's images under a symmetry, but for itself. */
export function imagesOf(shape: Shape, toolOf: ToolOf, rule: Rule, symmetry?: Motion): Rule[] {
  const images: Rule[] = [];
  for (let last = rule; symmetry; images.push(last)) {
    last = movedRule(shape, toolOf, last, symmetry);
    if (isInPlaceOf(toolOf, last, rule)) break;
  }
  return images;
}

/** A new rule replaces one in its place, and a cage or region any of its kind that it meets. */
export function withRule(shape: Shape, toolOf: ToolOf, rules: Rule[], rule: Rule): Rule[] {
  const takesItsCells = ["cage", "region"].includes(toolOf(rule).layout);
  const isReplaced = (old: Rule): boolean =>
    isInPlaceOf(toolOf, old, rule) ||
    (takesItsCells &&
      old.kind === rule.kind &&
      old.cells?.some((cell) => rule.cells?.includes(cell)) === true);
  const all = [...rules.filter((old) => !isReplaced(old)), rule];
  if (toolOf(rule).layout !== "region") return all;
  // The last region is what the others leave.
  const taken = all.flatMap((one) => (one.kind === rule.kind ? cellsOf(shape, one) : []));
  const rest = without(range(shape.size ** 2), taken).map((cell) => nameOf(shape, cell));
  return rest.length === shape.size ? [...all, { kind: rule.kind, cells: rest }] : all;
}

/** The pairs that a ban spares follow the marks that come and go. */
function banAfter(ban: Rule, { excepts }: Tool, before: Rule[], after: Rule[]): string[] {
  const keyOf = (cells: string[] = []): string => cells.toSorted().join(" ");
  const marksIn = (rules: Rule[]): string[] =>
    rules.filter(({ kind }) => excepts.includes(kind)).map(({ cells }) => keyOf(cells));
  const cells = ban.cells ?? [];
  const spared = range(cells.length / 2).map((i) => keyOf(cells.slice(2 * i, 2 * i + 2)));
  const old = new Set(marksIn(before));
  const isNew = (pair: string): boolean => !old.has(pair) || !before.includes(ban);
  const marks = marksIn(after);
  const kept = spared.filter((pair) => !old.has(pair) || marks.includes(pair));
  return [...new Set([...kept, ...marks.filter(isNew)])].flatMap((pair) => pair.split(" "));
}

/** A fortress is compared with its neighbours outside the fortress. */
function fortressAmong(shape: Shape, rule: Rule, rules: Rule[]): string[] {
  const marked = rules.flatMap((one) =>
    one.kind === rule.kind ? (cellsOf(shape, one)[0] ?? []) : [],
  );
  const [own = 0] = cellsOf(shape, rule);
  return [own, ...without(neighboursOf(shape, own), marked)].map((cell) => nameOf(shape, cell));
}

/** Brings up to date the rules whose cells depend on other rules. */
export function settled(shape: Shape, toolOf: ToolOf, before: Rule[], after: Rule[]): Rule[] {
  const changed = [
    ...before.filter((rule) => !after.includes(rule)),
    ...after.filter((rule) => !before.includes(rule)),
  ];
  const hasChanged = (kinds: string[]): boolean => changed.some(({ kind }) => kinds.includes(kind));
  return after.map((rule) => {
    const tool = toolOf(rule);
    if (!hasChanged([rule.kind, ...tool.excepts])) return rule;
    if (tool.layout === "neighbours") return { ...rule, cells: fortressAmong(shape, rule, after) };
    if (tool.layout === "ban") return { ...rule, cells: banAfter(rule, tool, before, after) };
    return rule;
  });
}
