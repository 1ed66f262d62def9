import { effect } from "@preact/signals";
import { render } from "preact";
import { offerInstallation } from "./installation";
import { listen } from "./input/events";
import { jobCore, report } from "./state/jobs";
import { openFirstGame } from "./state/opening";
import { restorePhoto } from "./state/photo";
import { game, isTyping } from "./state/session";
import { settings } from "./state/settings";
import { isSetting } from "./state/tools";
import { App } from "./view/App";
import "./style/base.css";
import "./style/board.css";
import "./style/rules.css";
import "./style/photo.css";
import "./style/panels.css";
import "./style/studio.css";
import "./style/phone.css";
import "./style/print.css";

effect(() => {
  document.documentElement.dataset.theme = settings.value.theme;
  document.documentElement.style.setProperty(
    "--answer",
    settings.value.highlightAnswers ? settings.value.answerColour : "var(--ink)",
  );
});
effect(() => {
  const rows = Math.ceil(game.value.size / 10);
  document.documentElement.style.setProperty("--pad-rows", String(rows));
  document.documentElement.classList.toggle("large-grid", rows > 1 && !isTyping.value);
  document.documentElement.classList.toggle("typing", isTyping.value);
  document.documentElement.classList.toggle("setting", isSetting.value);
});
render(<App />, document.getElementById("app") ?? document.body);
listen();
jobCore.start(); // ready before the first hint is asked for
openFirstGame().catch(report);
restorePhoto().catch(report);
offerInstallation();
