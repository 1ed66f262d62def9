// On a phone the panel is small and scrolls by itself, so what opens in it could be out of sight.
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

export function reveal(element: Element | null): void {
  const panel = element?.closest("[role=tabpanel]");
  const scrolls = panel && panel.scrollHeight > panel.clientHeight;
  element?.scrollIntoView({ block: scrolls ? "start" : "nearest" });
}

/** The ref of an element that comes into sight whenever one of `causes` changes, if it has content. */
export function useReveal<Kind extends Element>(...causes: unknown[]): RefObject<Kind | null> {
  const element = useRef<Kind>(null);
  useLayoutEffect(() => {
    if (element.current?.firstChild) reveal(element.current);
  }, causes);
  return element;
}
