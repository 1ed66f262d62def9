import { stored } from "./stored";

const DEFAULTS = {
  /** Whether a new game shows automatic candidates. Each game keeps its own choice. */
  candidates: false,
  matching: true,
  conflicts: true,
  timer: true,
  level: true,
  questionMarks: false,
  wheel: false,
  /** "system", "light" or "dark". */
  theme: "system",
  highlightAnswers: true,
  answerColour: "#1b8a5a",
  player: "",
  methods: "",
  uniqueness: true,
  shortest: false,
  solutionLimit: 2000,
  logLimit: 200,
  secondsPerStep: 1,
};

export type Settings = typeof DEFAULTS;

/** A setting that is missing or damaged has its default. */
export function settingsIn(fields: Record<string, unknown>): Settings {
  const entries = Object.entries(DEFAULTS).map(([key, value]) => [
    key,
    typeof fields[key] === typeof value ? fields[key] : value,
  ]);
  return Object.fromEntries(entries) as Settings;
}

const kept = stored("ninefold.settings", settingsIn, (all) => all);

export const settings = kept.current;
export const change = (changes: Partial<Settings>): void =>
  kept.update((old) => ({ ...old, ...changes }));
