/** Buttons that type into a math field. They share one tab stop; arrow keys move between them. */

import { useState } from "preact/hooks";
import type { Key } from "./protocol.ts";
import { getText } from "./texts.ts";

const MAX_SYMBOL_LENGTH = 3;

interface KeypadProps {
  keys: Key[];
  /** Whether it replaces the device's on-screen keyboard. */
  isFull: boolean;
  getField(): HTMLInputElement | null;
  /** Switches between this keypad and the on-screen keyboard, on devices that have one. */
  onToggle: (() => void) | undefined;
}

/** Replace the selection. The cursor or the selected text goes between `prefix` and `suffix`. */
function insertKey(field: HTMLInputElement, { prefix, suffix }: Key): void {
  const start = field.selectionStart ?? field.value.length;
  const end = field.selectionEnd ?? start;
  const enclosedText = suffix ? field.value.slice(start, end) : "";
  const text = prefix + enclosedText + suffix;
  if (field.value.length - (end - start) + text.length <= field.maxLength) {
    field.setRangeText(text, start, end, "end");
    const cursor = start + text.length - (enclosedText ? 0 : suffix.length);
    field.setSelectionRange(cursor, cursor);
  }
}

function deleteBackward(field: HTMLInputElement): void {
  const start = field.selectionStart ?? field.value.length;
  const end = field.selectionEnd ?? start;
  const lastCharacter = start === end ? ([...field.value.slice(0, start)].at(-1) ?? "") : "";
  field.setRangeText("", start - lastCharacter.length, end, "end");
}

function moveCursor(field: HTMLInputElement, offset: number): void {
  const cursor = Math.max(0, (field.selectionStart ?? 0) + offset);
  field.setSelectionRange(cursor, cursor);
}

export function Keypad({ keys, isFull, getField, onToggle }: KeypadProps) {
  const [focusIndex, setFocusIndex] = useState(0);
  const actions: [caption: string, name: string, edit: (field: HTMLInputElement) => void][] =
    keys.map((key) => [key.caption, key.description, (field) => insertKey(field, key)]);
  if (onToggle) {
    const switchKeyboard = (field: HTMLInputElement) => {
      // The on-screen keyboard follows `inputMode` only when the field takes the focus.
      field.blur();
      field.inputMode = isFull ? "text" : "none";
      onToggle();
    };
    actions.push([isFull ? "abc" : "123", getText(isFull ? "keyboard" : "keypad"), switchKeyboard]);
  }
  if (isFull) {
    actions.push(
      ["←", getText("cursorLeft"), (field) => moveCursor(field, -1)],
      ["→", getText("cursorRight"), (field) => moveCursor(field, 1)],
      ["⌫", getText("delete"), deleteBackward],
    );
  }

  function applyEdit(edit: (field: HTMLInputElement) => void): void {
    const field = getField();
    if (field) {
      const previousText = field.value;
      edit(field);
      field.focus();
      field.scrollIntoView({ block: "nearest" }); // Its scroll margin clears the keypad.
      if (field.value !== previousText) {
        field.dispatchEvent(new Event("input", { bubbles: true }));
      }
    }
  }

  function moveFocus(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const offset = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (offset) {
      const index = (focusIndex + offset + actions.length) % actions.length;
      setFocusIndex(index);
      event.currentTarget.querySelectorAll("button")[index]?.focus();
    }
  }

  return (
    <div
      class={isFull ? "keypad full" : "keypad"}
      role="toolbar"
      aria-label={getText("keypad")}
      onKeyDown={moveFocus}
    >
      {actions.map(([caption, name, edit], index) => (
        <button
          type="button"
          key={caption}
          class={caption.length > MAX_SYMBOL_LENGTH ? "word" : ""}
          title={name}
          aria-label={name === caption ? undefined : `${caption} ${name}`}
          tabIndex={index === Math.min(focusIndex, actions.length - 1) ? 0 : -1}
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => applyEdit(edit)}
        >
          {caption}
        </button>
      ))}
    </div>
  );
}
