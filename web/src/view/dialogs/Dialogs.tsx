import type { ComponentChildren, JSX } from "preact";
import { choices } from "../../state/opening";
import { dialog } from "../../state/view";
import { Modal } from "../controls";
import { Help } from "./Help";
import { New } from "./New";
import { Chooser, Open } from "./Open";
import { Photo } from "./Photo";
import { Print } from "./Print";
import { Save } from "./Save";
import { Settings } from "./Settings";

const CONTENTS = { New, Open, Save, Print, Settings, Help, Photo };

function Frame(props: {
  title: string;
  close: () => void;
  staysOpen?: boolean;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <Modal label={props.title} close={props.close} staysOpen={props.staysOpen}>
      <div class="contents">
        <div class="row ends">
          <h2>{props.title}</h2>
          <button class="quiet" onClick={props.close}>
            Close
          </button>
        </div>
        {props.children}
      </div>
    </Modal>
  );
}

export function Dialogs(): JSX.Element | null {
  if (choices.value)
    return (
      <Frame key="choose" title="Choose a puzzle" close={() => (choices.value = null)}>
        <Chooser {...choices.value} />
      </Frame>
    );
  if (!dialog.value) return null;
  const Contents = CONTENTS[dialog.value];
  const close = (): null => (dialog.value = null);
  const isPhoto = dialog.value === "Photo";
  return (
    <Frame
      key={dialog.value}
      title={isPhoto ? "Check the reading" : dialog.value}
      close={close}
      staysOpen={isPhoto}
    >
      <Contents close={close} />
    </Frame>
  );
}
