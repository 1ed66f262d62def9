// The course's tracks. The classic ones come first, each harder than the one before.
import type { Technique } from "../core/protocol";

/** The families of each track. The hardest takes all that no other names. */
const FAMILIES = {
  Basics: ["singles", "intersections", "subsets"],
  Patterns: ["fish", "single-digit", "wings", "uniqueness"],
  Chains: ["colouring", "chains", "almost-locked-sets"],
  Hardest: [],
  Variants: [
    "variant-rules",
    "variant-clashes",
    "variant-sets",
    "variant-chains",
    "variant-trials",
  ],
} satisfies Record<string, string[]>;

export type Track = keyof typeof FAMILIES;
export const TRACKS = Object.keys(FAMILIES) as Track[];

export const trackOf = ({ family }: Technique): Track =>
  TRACKS.find((track) => FAMILIES[track].some((name) => name === family)) ?? "Hardest";
