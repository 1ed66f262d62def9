// The names of variants, from the core's list of the kinds of rule.
import { computed } from "@preact/signals";
import type { Result, Rule } from "../core/protocol";
import { catalogue } from "./catalogue";

type Kind = Result<"catalogue">["kinds"][number];

/** With more kinds than this, their names would not fit a caption. */
const MOST_NAMES = 3;

export const kindOfRule = (rule: Rule): Kind | undefined =>
  catalogue.value.kinds.find(({ id }) => id === rule.kind);

/** The titles of what `generate --rules` takes, by its names, in the order of the alphabet. */
export const variants = computed(
  () =>
    new Map(
      catalogue.value.kinds
        .toSorted((a, b) => a.title.localeCompare(b.title))
        .flatMap(({ ordered_as, title }) => (ordered_as ? [[ordered_as, title] as const] : [])),
    ),
);

export const kindsOrderedAs = (name: string): string[] =>
  catalogue.value.kinds.filter(({ ordered_as }) => ordered_as === name).map(({ id }) => id);

/** The rules of a kind that is the same in every puzzle. */
export const undrawnRules = (name: string): Rule[] | undefined =>
  catalogue.value.kinds.find(({ id }) => id === name)?.undrawn;

/** "Killer, Anti-knight" */
export function variantName(rules: Rule[]): string {
  const names = [...new Set(rules.map((rule) => kindOfRule(rule)?.title))].filter(Boolean);
  return (names.length <= MOST_NAMES && names.join(", ")) || (rules.length > 0 ? "Variant" : "");
}
