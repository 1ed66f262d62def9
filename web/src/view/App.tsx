import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { variantName } from "../state/variants";
import { capitalised, clock } from "../game/words";
import { showsAnswers } from "../state/answers";
import { hint } from "../state/coach";
import { cancelJob, job } from "../state/jobs";
import { dismiss, notices, status } from "../state/notices";
import { arrivals, game, isPaused, isReady, isTyping, puzzleKey, seconds } from "../state/session";
import { settings } from "../state/settings";
import { countInWords } from "../state/studio";
import { isSetting } from "../state/tools";
import { dialog, tab, TABS, zoom, type DialogName, type Tab } from "../state/view";
import { stop } from "../state/watch";
import { Board } from "./Board";
import { Button } from "./controls";
import { Dialogs } from "./dialogs/Dialogs";
import { LearnPanel } from "./LearnPanel";
import { PlayPanel } from "./PlayPanel";
import { Credits, Sheet } from "./Sheet";
import { SolvePanel } from "./SolvePanel";
import { WatchPanel } from "./WatchPanel";
import { Wheel } from "./Wheel";

const MENU: DialogName[] = ["New", "Open", "Save", "Print", "Settings", "Help"];
const PANELS = { Play: PlayPanel, Learn: LearnPanel, Watch: WatchPanel, Solve: SolvePanel };

/** Only Watch and Solve show something other than the player's game. */
tab.subscribe((chosen) => {
  if (chosen !== "Watch") stop();
  if (chosen === "Watch" || chosen === "Solve") hint.value = null;
  if (chosen !== "Solve") showsAnswers.value = false;
});
for (const outset of [puzzleKey, arrivals]) outset.subscribe(() => (tab.value = "Play"));

function Timer(): JSX.Element {
  return (
    <button
      class="quiet timer"
      aria-label={`${clock(seconds.value)}, ${isPaused.value ? "resume" : "pause"} the timer`}
      onClick={() => (isPaused.value = !isPaused.value)}
    >
      {clock(seconds.value)}
      {isPaused.value && " paused"}
    </button>
  );
}

function Caption(): JSX.Element {
  const { about, size, rules } = game.value;
  const level = settings.value.level && about.level ? capitalised(about.level) : "";
  const name = about.title || variantName(rules) || `${size}×${size}`;
  const whileTyping = isSetting.value
    ? [about.title || "Studio", countInWords.value]
    : ["Type the clues"];
  const parts = isTyping.value ? whileTyping : [level, name];
  const zoomBy = (factor: number) => () => (zoom.value = Math.min(4, zoom.value * factor));
  return (
    <div class="caption">
      <h2>{parts.filter(Boolean).join(" · ")}</h2>
      {settings.value.timer && !isTyping.value && <Timer />}
      <div role="group" aria-label="Zoom">
        {zoom.value !== 1 && (
          <button class="quiet" onClick={() => (zoom.value = 1)}>
            Fit
          </button>
        )}
        <button
          class="quiet"
          aria-label="Zoom out"
          disabled={zoom.value < 0.6}
          onClick={zoomBy(0.8)}
        >
          −
        </button>
        <button class="quiet" aria-label="Zoom in" onClick={zoomBy(1.25)}>
          +
        </button>
      </div>
    </div>
  );
}

function Notices(): JSX.Element {
  return (
    <div class="notices">
      {notices.value.map(({ topic, text, actions = {} }) => (
        <div class="card bad" role="alert" key={topic}>
          <p>{text}</p>
          <div class="row">
            {Object.entries(actions).map(([label, act]) => (
              <Button key={label} label={label} act={act} />
            ))}
            <Button label="Dismiss" act={() => dismiss(topic)} />
          </div>
        </div>
      ))}
    </div>
  );
}

function StatusBar(): JSX.Element {
  return (
    <div class="status">
      <p role="status">{job.value ? <span class="late">{job.value.label}…</span> : status.value}</p>
      {job.value && (
        <button class="late" onClick={cancelJob}>
          Cancel
        </button>
      )}
    </div>
  );
}

function Tabs(): JSX.Element {
  const onKeyDown = (event: KeyboardEvent): void => {
    const turn = { ArrowRight: 1, ArrowLeft: TABS.length - 1 }[event.key];
    if (!turn) return;
    event.preventDefault();
    tab.value = TABS[(TABS.indexOf(tab.value) + turn) % TABS.length] as Tab;
    document.getElementById(`tab-${tab.value}`)?.focus();
  };
  const Panel = PANELS[tab.value];
  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => panel.current?.scrollTo(0, 0), [tab.value, arrivals.value, isTyping.value]);
  return (
    // Until a game is on the board, a press would be lost.
    <div class="side" inert={!isReady.value || isPaused.value}>
      <div role="tablist" aria-label="What to do" onKeyDown={onKeyDown}>
        {TABS.map((name) => (
          <button
            key={name}
            id={`tab-${name}`}
            role="tab"
            aria-selected={tab.value === name}
            tabIndex={tab.value === name ? 0 : -1}
            onClick={() => (tab.value = name)}
          >
            {name}
          </button>
        ))}
      </div>
      <div role="tabpanel" tabIndex={0} aria-labelledby={`tab-${tab.value}`} ref={panel}>
        <Panel />
      </div>
    </div>
  );
}

export function App(): JSX.Element {
  return (
    <>
      <header>
        <h1>Ninefold</h1>
        <nav aria-label="Game">
          {MENU.map((name) => (
            <button key={name} class="quiet" onClick={() => (dialog.value = name)}>
              {name}
            </button>
          ))}
        </nav>
      </header>
      <main>
        <Notices />
        <div class="table">
          <Caption />
          <Credits />
          <Board />
          <StatusBar />
        </div>
        <Tabs />
        <Wheel />
        <Dialogs />
      </main>
      <Sheet />
    </>
  );
}
