/** The header: title, progress, remaining time and display options. */

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Session } from "./session.ts";
import { loadValue, saveValue } from "./storage.ts";
import { getText } from "./texts.ts";

const TIME_WARNING_SECONDS = 120;
const TEXT_SCALE_STEP = 0.25;

export type MenuAction = [label: string, run: () => void];

function formatClock(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  const pad = (value: number) => String(value % 60).padStart(2, "0");
  const prefix = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${pad(minutes)}`;
  return `${prefix}:${pad(seconds)}`;
}

/** Near the end, a copy of the clock stays on screen while the header is scrolled away. */
function Clock({ session }: { session: Session }) {
  const [, setTime] = useState(0);
  const clock = useRef<HTMLElement>(null);
  useEffect(() => {
    const timer = setInterval(() => setTime(Date.now()), 250);
    return () => clearInterval(timer);
  }, []);
  if (session.remainingSeconds === null) {
    return null;
  }
  const seconds = Math.ceil(session.remainingSeconds);
  const isShort = seconds <= TIME_WARNING_SECONDS;
  const text = getText("timeLeft", { time: formatClock(seconds) });
  const isScrolledAway = (clock.current?.getBoundingClientRect().top ?? 0) < 0;
  return (
    <>
      <strong role="timer" class={isShort ? "warning" : ""} ref={clock}>
        {text}
      </strong>
      {isShort && isScrolledAway && (
        <strong class="notice warning floating-clock" aria-hidden="true">
          {text}
        </strong>
      )}
      <span class="visually-hidden" role="status">
        {isShort && getText("timeWarning")}
      </span>
    </>
  );
}

export function TopBar({ session, actions }: { session: Session | null; actions: MenuAction[] }) {
  const view = session?.view;
  const menu = useRef<HTMLDetailsElement>(null);
  const [display, setDisplay] = useState(
    loadValue<{ scale: number; theme: string }>("display") ?? { scale: 1, theme: "" },
  );
  useLayoutEffect(() => {
    document.documentElement.style.fontSize = `${100 * display.scale}%`;
    document.documentElement.dataset.theme = display.theme;
  }, [display]);

  function changeDisplay(changes: Partial<typeof display>): void {
    setDisplay({ ...display, ...changes });
    saveValue("display", { ...display, ...changes });
  }

  const resizeText = (stepCount: number) =>
    changeDisplay({ scale: Math.min(2, Math.max(1, display.scale + stepCount * TEXT_SCALE_STEP)) });
  const toggleTheme = () => {
    const isDark = getComputedStyle(document.documentElement).colorScheme === "dark";
    changeDisplay({ theme: isDark ? "light" : "dark" });
  };
  const closeMenu = () => menu.current?.removeAttribute("open");
  useEffect(() => {
    const closeIfOutside = ({ target }: Event) => {
      if (!menu.current?.contains(target as Node)) {
        closeMenu();
      }
    };
    document.addEventListener("pointerdown", closeIfOutside);
    return () => document.removeEventListener("pointerdown", closeIfOutside);
  }, []);
  return (
    <header>
      <div class="identity">
        <strong>{view?.title ?? "CAT Desktop"}</strong>
        <span class="muted">{view?.studentName}</span>
      </div>
      {view && view.status !== "finished" && (
        <label class="progress muted">
          {view.progress}
          <progress max={view.maxLength} value={view.position} />
        </label>
      )}
      {session && <Clock session={session} />}
      <details class="menu" ref={menu} onKeyDown={({ key }) => key === "Escape" && closeMenu()}>
        <summary>{getText("options")}</summary>
        <div class="card">
          <button type="button" onClick={() => resizeText(1)}>
            {getText("largerText")}
          </button>
          <button type="button" onClick={() => resizeText(-1)}>
            {getText("smallerText")}
          </button>
          {[[getText("theme"), toggleTheme] satisfies MenuAction, ...actions].map(
            ([label, run]) => (
              <button
                type="button"
                key={label}
                onClick={() => {
                  closeMenu();
                  run();
                }}
              >
                {label}
              </button>
            ),
          )}
        </div>
      </details>
    </header>
  );
}
