import { signal } from "@preact/signals";

const KEY = "ninefold.settings";

const DEFAULTS = {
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
function stored(): Settings {
  try {
    const saved = JSON.parse(localStorage.getItem(KEY) ?? "{}") as Record<string, unknown>;
    const entries = Object.entries(DEFAULTS).map(([key, value]) => [
      key,
      typeof saved[key] === typeof value ? saved[key] : value,
    ]);
    return Object.fromEntries(entries) as Settings;
  } catch {
    return DEFAULTS;
  }
}

export const settings = signal(stored());

export function change(changes: Partial<Settings>): void {
  settings.value = { ...settings.peek(), ...changes };
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: 1, ...settings.peek() }));
  } catch {
    // The autosave reports storage that refuses.
  }
}
