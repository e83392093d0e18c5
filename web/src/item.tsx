/** The text, figures and inputs of one item, editable or read-only. */

import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { ChoiceInput, MatchInput, OrderInput } from "./choice_inputs.tsx";
import { GraphInput } from "./graph_input.tsx";
import { Keypad } from "./keypad.tsx";
import { RichText, renderMarkup } from "./markup.tsx";
import type { Answer, Item, Part, PartAnswer, Preview } from "./protocol.ts";
import { isPartBlank } from "./session.ts";
import { TextInput } from "./text_input.tsx";

const IS_TOUCH_DEVICE = matchMedia("(pointer: coarse)").matches;

export interface InputProps<Spec> {
  spec: Spec;
  part: Part;
  answer: PartAnswer;
  /** Undefined if the input is read-only. */
  onChange: ((answer: PartAnswer) => void) | undefined;
}

export interface ItemEditor {
  onChange(answer: Answer): void;
  onSubmit(): void;
  loadPreview(partIndex: number, text: string): Promise<Preview>;
  isOnline: boolean;
  /** Each new object moves the focus to its part. */
  focusRequest?: { partIndex: number } | null;
}

/** Return `answer` with one entry for each part of `item`. */
export function completeAnswer(item: Item, answer: Answer): { parts: PartAnswer[] } {
  return { parts: item.parts.map((_, index) => answer.parts?.[index] ?? {}) };
}

export function ItemForm(props: { item: Item; answer: Answer; editor?: ItemEditor }) {
  const { item, editor } = props;
  const { parts } = completeAnswer(item, props.answer);
  const root = useRef<HTMLDivElement>(null);
  const activeField = useRef<HTMLInputElement | null>(null);
  const [usesKeypad, setUsesKeypad] = useState(IS_TOUCH_DEVICE);
  /** Until a field is tapped, a docked keypad would cover the fields of a long item. */
  const [isTyping, setIsTyping] = useState(false);
  const figures = useMemo(() => item.figures.map(renderMarkup), [item]);

  function focusPart(index: number, preventScroll = false): void {
    const part = root.current?.querySelectorAll(".part")[index];
    part?.querySelector<HTMLElement>("input, [tabindex], button")?.focus({ preventScroll });
  }

  const focusRequest = editor?.focusRequest;
  useEffect(() => {
    if (focusRequest) {
      focusPart(focusRequest.partIndex);
    }
  }, [focusRequest]);
  useEffect(() => {
    // On a touch screen, a focused word field would open the keyboard over the question.
    if (editor && !(IS_TOUCH_DEVICE && item.parts[0]?.input.kind !== "typed")) {
      focusPart(0, true);
    }
  }, []);

  /** Enter goes to the next blank part, or else submits. */
  function handleKey(event: KeyboardEvent, partIndex: number): void {
    if (editor && event.key === "Enter" && !(event.target instanceof HTMLButtonElement)) {
      event.preventDefault();
      const blankIndex = parts.findIndex((part, index) => index > partIndex && isPartBlank(part));
      if (event.repeat || event.isComposing) {
        return;
      }
      if (blankIndex < 0) {
        editor.onSubmit();
      } else {
        focusPart(blankIndex);
      }
    }
  }

  function renderInput(part: Part, index: number) {
    const common = {
      part,
      answer: parts[index] ?? {},
      onChange:
        editor && ((answer: PartAnswer) => editor.onChange({ parts: parts.with(index, answer) })),
    };
    const spec = part.input;
    switch (spec.kind) {
      case "choice":
        return <ChoiceInput spec={spec} {...common} />;
      case "order":
        return <OrderInput spec={spec} {...common} />;
      case "match":
        return <MatchInput spec={spec} {...common} />;
      case "graph":
        return <GraphInput spec={spec} {...common} />;
      default:
        return (
          <TextInput
            spec={spec}
            {...common}
            usesKeypad={usesKeypad}
            isOnline={editor?.isOnline ?? false}
            loadPreview={editor && ((text) => editor.loadPreview(index, text))}
          />
        );
    }
  }

  function trackField({ target }: FocusEvent): void {
    if (target instanceof HTMLInputElement && target.matches(".math-field")) {
      if (activeField.current && usesKeypad) {
        target.scrollIntoView({ block: "nearest" });
      }
      activeField.current = target;
    }
  }

  function dockKeypad({ target }: Event): void {
    if (usesKeypad && target instanceof Element && target.matches(".math-field, .keypad *")) {
      setIsTyping(true);
      activeField.current?.scrollIntoView({ block: "nearest" });
    }
  }

  return (
    <div class={isTyping ? "item is-typing" : "item"} ref={root}>
      <RichText text={item.text} />
      <div class="item-body">
        {figures.length > 0 && <div class="figures">{figures}</div>}
        <div class="parts" onFocusIn={trackField} onClickCapture={dockKeypad}>
          {item.parts.map((part, index) => (
            // biome-ignore lint/a11y/noStaticElementInteractions: it handles its controls' keys.
            <div class="part" key={index} onKeyDown={(event) => handleKey(event, index)}>
              <RichText text={part.text} />
              {part.instructions && <p class="muted">{part.instructions}</p>}
              {renderInput(part, index)}
            </div>
          ))}
          {editor && item.symbols.length > 0 && (
            <Keypad
              keys={usesKeypad ? [...item.touchKeys, ...item.symbols] : item.symbols}
              isFull={usesKeypad}
              getField={() =>
                activeField.current ?? root.current?.querySelector(".math-field") ?? null
              }
              onToggle={IS_TOUCH_DEVICE ? () => setUsesKeypad(!usesKeypad) : undefined}
            />
          )}
        </div>
      </div>
    </div>
  );
}
