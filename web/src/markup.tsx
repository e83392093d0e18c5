/** Rendering of the host's element trees, and small shared elements. */

import { type ComponentChild, type ComponentChildren, h } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Markup, Severity } from "./protocol.ts";

export function renderMarkup(markup: Markup): ComponentChild {
  if (typeof markup === "string") {
    return markup;
  }
  const [tag, attributes, ...children] = markup;
  return h(tag, attributes, ...children.map(renderMarkup));
}

/** Browsers do not wrap MathML, so shrink any formula that is wider than `container`. */
function shrinkFormulas(container: HTMLElement): void {
  for (const formula of container.querySelectorAll("math")) {
    formula.style.removeProperty("--shrink");
    const ratio = container.clientWidth / formula.getBoundingClientRect().width;
    if (ratio < 0.99) {
      formula.style.setProperty("--shrink", String(0.97 * ratio));
    }
  }
}

export function RichText({ text }: { text: Markup[] }) {
  const container = useRef<HTMLDivElement>(null);
  const children = useMemo(() => text.map(renderMarkup), [text]);
  useLayoutEffect(() => {
    const element = container.current;
    if (!element?.querySelector("math")) {
      return undefined;
    }
    const observer = new ResizeObserver(() => requestAnimationFrame(() => shrinkFormulas(element)));
    observer.observe(element);
    document.fonts.ready.then(() => shrinkFormulas(element));
    return () => observer.disconnect();
  }, [children]);
  return text.length ? (
    <div class="rich-text" ref={container}>
      {children}
    </div>
  ) : null;
}

/** A live region. It stays in the document while empty, so that screen readers announce it. */
export function Notice({ text, severity = "warning" }: { text: string; severity?: Severity }) {
  return <div role="status">{text && <p class={`notice ${severity}`}>{text}</p>}</div>;
}

/** A screen's heading, which takes the focus so that screen readers start from it. */
export function Heading({ text }: { text: string }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, [text]);
  return (
    <h1 tabIndex={-1} ref={heading}>
      {text}
    </h1>
  );
}

/** A collapsible section, whose content is built only while it is open. */
export function Disclosure(props: { label: string; isOpen: boolean; children: ComponentChildren }) {
  const [isOpen, setIsOpen] = useState(props.isOpen);
  return (
    <details open={isOpen} onToggle={(event) => setIsOpen(event.currentTarget.open)}>
      <summary>{props.label}</summary>
      {isOpen && props.children}
    </details>
  );
}
