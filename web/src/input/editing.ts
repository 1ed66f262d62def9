// Changes to a puzzle's rules. Each is one step of undo.
import { batch } from "@preact/signals";
import { quickCore } from "../core/client";
import type { Addition, Rule, Tool } from "../core/protocol";
import { cellsOf, type Game } from "../game/game";
import { amend, setGivens } from "../game/moves";
import { placed, setsOf, shift, type Spot } from "../game/placing";
import { cellsUnder, imagesOf, isInPlaceOf, movedRule, settled, withRule } from "../game/rulebook";
import { capitalised } from "../game/words";
import { checkPuzzle } from "../state/diagnosis";
import { report } from "../state/jobs";
import { status } from "../state/notices";
import { start } from "../state/opening";
import { gridPicture, loadGridPicture } from "../state/pictures";
import { cursor, game, isTyping, play, selection } from "../state/session";
import { needsTyping, symmetry, toolOf, tools } from "../state/tools";
import { kindsOrderedAs, undrawnRules } from "../state/variants";
import { clearSketch, earlierSets, pick, picked, sketchedRules, sketchOn } from "./sketch";
import { sketchTool, takeInHand, typed, untype } from "./sketch";

let queue = Promise.resolve();

const refuse = (error: unknown): void =>
  void (status.value = capitalised(error instanceof Error ? error.message : String(error)));

const hasRegions = (rules: Rule[]): boolean => rules.some(({ kind }) => kind === "jigsaw");

/** A text of rules that only repeats our own words would soon be out of date. */
function withoutOurWords(now: Game): Game["about"] {
  const { rules: prose, ...rest } = now.about;
  return prose ===
    gridPicture(now)
      ?.rules.map(({ text }) => text)
      .join("\n")
    ? rest
    : now.about;
}

interface Sequel {
  /** Is given the new list of rules. */
  done?: (rules: Rule[]) => void;
  refused?: () => void;
  givens?: Addition["givens"];
}

/** Changes wait for one another, and the core reads each first, so that none is unsound. */
function changeRules(
  rulesOf: (now: Game) => Rule[],
  { done, refused, givens = [] }: Sequel = {},
): void {
  const apply = async (): Promise<void> => {
    const now = game.peek();
    const rules = settled(now, toolOf, now.rules, rulesOf(now));
    let { box } = now;
    if (hasRegions(rules) !== hasRegions(now.rules))
      box = hasRegions(rules)
        ? [1, now.size]
        : (await quickCore.ask("blank", { size: now.size })).box;
    await loadGridPicture({ ...now, rules, box });
    if (!isTyping.peek() || game.peek().rules !== now.rules) return;
    let next = amend({ ...game.peek(), about: withoutOurWords(game.peek()) }, { rules, box });
    for (const [cell, value] of givens) next = setGivens(next, [cell], value);
    batch(() => {
      play(next);
      done?.(rules);
    });
  };
  queue = queue.then(apply).catch((error: unknown) => {
    refused?.();
    refuse(error);
  });
}

const withImages = (rule: Rule): Rule[] => [
  rule,
  ...imagesOf(game.peek(), toolOf, rule, symmetry.peek()),
];
const apartFrom = (rules: Rule[], unwanted: Rule[]): Rule[] =>
  rules.filter((rule) => !unwanted.some((other) => isInPlaceOf(toolOf, rule, other)));

/** A plain mark that is drawn a second time goes. */
function isRepeated(tool: Tool, rules: Rule[], rule: Rule): boolean {
  const wordsOf = ({ value, cells = [] }: Rule): string => `${value} ${tool.order && cells[0]}`;
  return (
    ["cell", "neighbours", "edge"].includes(tool.layout) &&
    !needsTyping(tool) &&
    rules.some((old) => isInPlaceOf(toolOf, old, rule) && wordsOf(old) === wordsOf(rule))
  );
}

/** With a symmetry, the image of a rule with a clue is the next sketch, and waits for its own. */
function sketchNextImage(tool: Tool, [rule]: Rule[]): void {
  const [, image] = rule && needsTyping(tool) ? withImages(rule) : [];
  if (image && apartFrom([image], game.peek().rules).length > 0)
    sketchOn(setsOf(game.peek(), tool, image));
}

/** The sketch becomes a rule. If that is refused, the sketch stays as it was. */
export function addSketch(): void {
  const [tool, old] = [sketchTool.peek(), picked.peek()];
  if (!tool) return;
  const [sets, fields] = [[...earlierSets.peek(), selection.peek()], typed.peek()];
  try {
    const drawn = sketchedRules(tool);
    const added = old || needsTyping(tool) ? drawn : drawn.flatMap(withImages);
    const gone = [old, ...drawn.flatMap(({ parts = [] }) => parts)];
    const rulesOf = (now: Game): Rule[] =>
      !old && drawn.every((rule) => isRepeated(tool, now.rules, rule))
        ? apartFrom(now.rules, added)
        : added.reduce(
            (rules, rule) => withRule(now, toolOf, rules, rule),
            now.rules.filter((rule) => !gone.includes(rule)),
          );
    const refused = (): void => {
      sketchOn(sets, old);
      typed.value = fields;
    };
    changeRules(rulesOf, { refused });
    clearSketch();
    if (!old) sketchNextImage(tool, drawn);
  } catch (error) {
    refuse(error);
  }
}

/** The rule stays picked. */
function changePicked(changed: (now: Game, rule: Rule) => Rule): void {
  let index = -1;
  const rulesOf = (now: Game): Rule[] => {
    index = now.rules.findIndex((rule) => rule === picked.peek());
    const rule = now.rules[index];
    if (!rule) throw new Error("select a rule first");
    return now.rules.with(index, changed(now, rule));
  };
  changeRules(rulesOf, { done: (rules) => rules[index] && pick(rules[index] as Rule) });
}

export const movePicked = (step: Spot): void =>
  changePicked((now, rule) => movedRule(now, toolOf, rule, shift(step)));

export const reversePicked = (): void =>
  changePicked((now, rule) => placed(now, toolOf(rule), rule, [cellsOf(now, rule).toReversed()]));

/** The parts of a rule that joins others stay. */
export const removeRules = (unwanted: Rule[]): void =>
  changeRules(({ rules }) =>
    rules.flatMap((rule) => (unwanted.includes(rule) ? (rule.parts ?? []) : [rule])),
  );

/** The last figure that was typed; or else the picked rule, or those of the tool at the selection. */
export function eraseRule(): void {
  if (untype()) return;
  const [now, rule, kind] = [game.peek(), picked.peek(), sketchTool.peek()?.kind];
  const cells = selection.peek().length > 0 ? selection.peek() : [cursor.peek()];
  const isMet = (one: Rule): boolean =>
    one.kind === kind && cellsUnder(now, toolOf, one).some((cell) => cells.includes(cell));
  const met = rule ? [rule] : now.rules.filter(isMet);
  const images = met.flatMap((one) => imagesOf(now, toolOf, one, symmetry.peek()));
  const others = apartFrom(now.rules, images);
  clearSketch();
  if (met.length > 0) removeRules([...met, ...now.rules.filter((one) => !others.includes(one))]);
}

export const addRules = (added: Rule[], givens?: Addition["givens"]): void =>
  changeRules(({ rules }) => [...rules, ...added], { givens });

/** Starts an empty grid with the variant's rules, or with the tool for drawing them in hand. */
export function typeIn(size: number, variant: string, studio: boolean): void {
  quickCore.ask("blank", { size }).then((blank) => {
    const rules = undrawnRules(variant);
    if (!start({ ...blank, rules }, { dealt: true, typing: true, studio })) return;
    const tool = tools.peek().find(({ kind }) => kindsOrderedAs(variant).includes(kind));
    if (tool && !rules) takeInHand(tool.kind);
  }, report);
}

export function finishTyping(): void {
  queue = queue.then(checkPuzzle);
}
