/** Inputs that select or arrange the entries of a list. */

import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { InputProps } from "./item.tsx";
import { RichText } from "./markup.tsx";
import type { ChoiceSpec } from "./protocol.ts";
import { getText } from "./texts.ts";

const UNMATCHED = -1;

/** Activate the control in the event's group whose letter was typed. */
function selectByLetter(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
  const controls = [...event.currentTarget.querySelectorAll("input")];
  const control = controls.find(({ value }) => value === event.key.toUpperCase());
  if (control && !event.ctrlKey && !event.metaKey && !event.altKey && !event.repeat) {
    control.focus();
    control.click();
  }
}

export function ChoiceInput({ spec, part, answer, onChange }: InputProps<ChoiceSpec>) {
  const chosen = answer.chosen ?? [];
  const groupName = useId();

  function toggleChoice(index: number): void {
    const others = spec.allowsMultiple ? chosen.filter((other) => other !== index) : [];
    const isDeselected = spec.allowsMultiple && chosen.includes(index);
    onChange?.({ chosen: isDeselected ? others : [...others, index].sort((a, b) => a - b) });
  }

  return (
    <fieldset class="entries" aria-label={part.name} onKeyDown={selectByLetter}>
      {spec.choices.map((choice, index) => (
        <label key={choice.letter} class={chosen.includes(index) ? "entry selected" : "entry"}>
          <input
            type={spec.allowsMultiple ? "checkbox" : "radio"}
            name={groupName}
            value={choice.letter}
            checked={chosen.includes(index)}
            disabled={!onChange}
            aria-label={`${choice.letter}: ${choice.plainText}`}
            onChange={() => toggleChoice(index)}
          />
          <span class="muted">{choice.letter}</span>
          <RichText text={choice.text} />
        </label>
      ))}
    </fieldset>
  );
}

export function MatchInput({ spec, answer, onChange }: InputProps<ChoiceSpec>) {
  const chosen = spec.prompts.map((_, index) => answer.chosen?.[index] ?? UNMATCHED);
  const groupName = useId();
  return (
    <div class="entries">
      {spec.choices.map((choice) => (
        <div key={choice.letter} class="field-row">
          <strong>{choice.letter}</strong>
          <RichText text={choice.text} />
        </div>
      ))}
      {spec.prompts.map((prompt, promptIndex) => (
        <fieldset
          key={prompt.letter}
          class="entry match"
          aria-label={prompt.plainText}
          onKeyDown={selectByLetter}
        >
          <RichText text={prompt.text} />
          <div class="letters">
            {spec.choices.map((choice, index) => (
              <label key={choice.letter}>
                <input
                  type="radio"
                  name={groupName + prompt.letter}
                  value={choice.letter}
                  checked={chosen[promptIndex] === index}
                  disabled={!onChange}
                  aria-label={`${choice.letter}: ${choice.plainText}`}
                  onChange={() => onChange?.({ chosen: chosen.with(promptIndex, index) })}
                />
                {choice.letter}
              </label>
            ))}
          </div>
        </fieldset>
      ))}
    </div>
  );
}

export function OrderInput({ spec, part, answer, onChange }: InputProps<ChoiceSpec>) {
  const isAnswered = answer.chosen?.length === spec.choices.length;
  const order = (isAnswered && answer.chosen) || [...spec.choices.keys()];
  const list = useRef<HTMLOListElement>(null);
  const focusedButton = useRef<HTMLElement | null>(null);
  const [draggedIndex, setDraggedIndex] = useState<number | null>(null);

  // Moving an element in the document takes the focus from it.
  useLayoutEffect(() => {
    focusedButton.current?.focus();
    focusedButton.current = null;
  });

  function moveEntry(index: number, position: number): void {
    if (position >= 0 && position < order.length && order[position] !== index) {
      const chosen = order.filter((other) => other !== index);
      chosen.splice(position, 0, index);
      onChange?.({ chosen });
    }
  }

  function startDrag(event: PointerEvent, index: number): void {
    const target = event.target as Element;
    // A finger drags only by the grip, so that it can still scroll the page.
    const isGrabbed = event.pointerType === "touch" ? target.closest(".grip") : true;
    if (onChange && isGrabbed && !target.closest("button")) {
      list.current?.setPointerCapture(event.pointerId);
      setDraggedIndex(index);
    }
  }

  function continueDrag(event: PointerEvent): void {
    if (draggedIndex !== null) {
      const otherRows = [...(list.current?.querySelectorAll("li:not(.selected)") ?? [])];
      const rowsAbove = otherRows
        .map((row) => row.getBoundingClientRect())
        .filter(({ top, height }) => top + height / 2 < event.clientY);
      moveEntry(draggedIndex, rowsAbove.length);
    }
  }

  function renderMoveButton(index: number, position: number, offset: -1 | 1) {
    const move = (button: HTMLElement, step: number) => {
      focusedButton.current = button;
      moveEntry(index, position + step);
    };
    const entry = spec.choices[index]?.plainText ?? "";
    return (
      <button
        type="button"
        class="quiet"
        aria-label={getText(offset < 0 ? "moveUp" : "moveDown", { entry })}
        onClick={(event) => move(event.currentTarget, offset)}
        onKeyDown={(event) => {
          const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
          if (step) {
            event.preventDefault();
            move(event.currentTarget, step);
          }
        }}
      >
        <span aria-hidden="true">{offset < 0 ? "▲" : "▼"}</span>
      </button>
    );
  }

  return (
    <ol
      class="entries order"
      aria-label={part.name}
      ref={list}
      onPointerMove={continueDrag}
      onPointerUp={() => setDraggedIndex(null)}
      onPointerCancel={() => setDraggedIndex(null)}
    >
      {order.map((index, position) => (
        <li
          key={index}
          class={index === draggedIndex ? "entry selected" : "entry"}
          onPointerDown={(event) => startDrag(event, index)}
        >
          <span class="grip muted">{position + 1}.</span>
          <RichText text={spec.choices[index]?.text ?? []} />
          {onChange && renderMoveButton(index, position, -1)}
          {onChange && renderMoveButton(index, position, 1)}
        </li>
      ))}
    </ol>
  );
}
