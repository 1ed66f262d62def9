import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { describe, game } from "../state/session";
import { change, settings, type Settings } from "../state/settings";

type SettingOf<Type> = {
  [K in keyof Settings]: Settings[K] extends Type ? K : never;
}[keyof Settings];

interface ButtonProps {
  label: string;
  act: () => void;
  primary?: boolean;
  disabled?: boolean;
  pressed?: boolean;
  title?: string;
}

/** It stays focusable when it is off, so that a keyboard user does not lose their place. */
export function Button({
  label,
  act,
  primary,
  disabled,
  pressed,
  title,
}: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={primary ? "primary" : undefined}
      aria-disabled={disabled}
      aria-pressed={pressed}
      title={title}
      onClick={() => disabled || act()}
    >
      {label}
    </button>
  );
}

export function Check(props: {
  label: string;
  on: boolean;
  set: (on: boolean) => void;
}): JSX.Element {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={props.on}
        onChange={(e) => props.set(e.currentTarget.checked)}
      />
      {props.label}
    </label>
  );
}

export function Switch({ label, name }: { label: string; name: SettingOf<boolean> }): JSX.Element {
  return <Check label={label} on={settings.value[name]} set={(on) => change({ [name]: on })} />;
}

/** The choice belongs to the game, and is also that of the games to come. */
export function AutoCandidates({ label }: { label: string }): JSX.Element {
  const set = (on: boolean): void => {
    describe({ autoCandidates: on });
    change({ candidates: on });
  };
  return <Check label={label} on={game.value.autoCandidates} set={set} />;
}

export function Field({
  label,
  children,
}: {
  label: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      {children}
    </label>
  );
}

interface ChoiceProps {
  label: string;
  value: string | number;
  options: [value: string | number, text: string][];
  set: (value: string) => void;
}

export function Choice({ label, value, options, set }: ChoiceProps): JSX.Element {
  return (
    <Field label={label}>
      <select aria-label={label} value={value} onChange={(event) => set(event.currentTarget.value)}>
        {options.map(([key, text]) => (
          <option key={key} value={key}>
            {text}
          </option>
        ))}
      </select>
    </Field>
  );
}

export function Limit(props: {
  label: string;
  name: SettingOf<number>;
  most: number;
}): JSX.Element {
  const set = (typed: number): void =>
    change({ [props.name]: Math.max(1, Math.min(Math.round(typed) || 1, props.most)) });
  return (
    <Field label={props.label}>
      <input
        type="number"
        min={1}
        max={props.most}
        value={settings.value[props.name]}
        onChange={(event) => set(event.currentTarget.valueAsNumber)}
      />
    </Field>
  );
}

interface ModalProps {
  label: string;
  close: () => void;
  children: ComponentChildren;
  /** Whether it holds work, which a stray tap outside should not put away. */
  staysOpen?: boolean;
  class?: string;
  style?: Record<string, string>;
}

/** Escape or a click outside closes it, and the focus then goes back to where it was. */
export function Modal({ label, close, children, staysOpen, ...looks }: ModalProps): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);
  // It closes only when the tap is over, or the tap would go on to what lies beneath.
  const isPressedOutside = useRef(false);
  useLayoutEffect(() => {
    const opener = document.activeElement;
    element.current?.showModal();
    return () => {
      // Another dialog may have opened meanwhile; then the opener is inert, and takes no focus.
      if (opener instanceof HTMLElement) setTimeout(() => opener.focus({ preventScroll: true }));
    };
  }, []);
  return (
    <dialog
      {...looks}
      ref={element}
      aria-label={label}
      onClose={close}
      onPointerDown={(event) =>
        (isPressedOutside.current = !staysOpen && event.target === element.current)
      }
      onClick={(event) => isPressedOutside.current && event.target === element.current && close()}
    >
      {children}
    </dialog>
  );
}
