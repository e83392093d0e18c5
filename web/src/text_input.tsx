/** A text field, with the host's preview of how its math is parsed. */

import { useEffect, useId, useState } from "preact/hooks";
import type { InputProps } from "./item.tsx";
import { RichText } from "./markup.tsx";
import type { Preview, TextSpec } from "./protocol.ts";
import { getText } from "./texts.ts";

const PREVIEW_DELAY_MS = 120;
/** An incomplete expression rarely parses, so feedback waits for a pause in the typing. */
const FEEDBACK_DELAY_MS = 1200;

export type PreviewLoader = (text: string) => Promise<Preview>;

interface TextInputProps extends InputProps<TextSpec> {
  loadPreview: PreviewLoader | undefined;
  usesKeypad: boolean;
  isOnline: boolean;
}

export function TextInput(props: TextInputProps) {
  const { spec, part, answer, onChange, loadPreview, isOnline } = props;
  const text = answer.text ?? "";
  const isMath = spec.kind === "typed";
  const [latest, setLatest] = useState({ text, preview: spec.preview });
  const [settledText, setSettledText] = useState(text);
  const previewId = useId();

  useEffect(() => {
    if (!isMath || !loadPreview) {
      return undefined;
    }
    let isCurrent = true;
    const updatePreview = async () => {
      const preview = text.trim() ? await loadPreview(text).catch(() => null) : null;
      if (isCurrent) {
        setLatest({ text, preview });
      }
    };
    const timers = [
      setTimeout(updatePreview, PREVIEW_DELAY_MS),
      setTimeout(() => setSettledText(text), FEEDBACK_DELAY_MS),
    ];
    return () => {
      isCurrent = false;
      timers.forEach(clearTimeout);
    };
  }, [text, isOnline]);

  const { preview } = latest;
  const feedback = latest.text === text && settledText === text ? preview : null;
  const errorPosition = feedback?.errorPosition ?? null;
  const characters = [...text]; // The host counts code points.
  return (
    <>
      <div class="field-row">
        <RichText text={spec.prefix} />
        <input
          type="text"
          class={isMath ? "math-field" : ""}
          value={text}
          maxLength={spec.maxLength}
          readOnly={!onChange}
          placeholder={onChange ? spec.placeholder : getText("noAnswer")}
          inputMode={isMath && props.usesKeypad ? "none" : "text"}
          autocomplete="off"
          autocapitalize="off"
          autoCorrect="off"
          spellcheck={false}
          aria-label={part.name}
          aria-describedby={previewId}
          aria-invalid={feedback?.severity === "danger"}
          onInput={(event) => onChange?.({ text: event.currentTarget.value })}
        />
        <RichText text={spec.unit} />
      </div>
      <div id={previewId} class={isMath && onChange ? "preview reserved" : "preview"} role="status">
        {preview && preview.formula.length > 0 && (
          <>
            <span class="muted">{getText("readAs")}</span>
            <RichText text={preview.formula} />
          </>
        )}
        {errorPosition !== null && (
          <span class="echo" aria-hidden="true">
            {characters.slice(0, errorPosition).join("")}
            <mark>{characters[errorPosition] ?? " "}</mark>
            {characters.slice(errorPosition + 1).join("")}
          </span>
        )}
        {feedback?.feedback && <span class={feedback.severity}>{feedback.feedback}</span>}
        {text.length >= spec.maxLength && (
          <span class="warning">{getText("maxLength", { max_length: spec.maxLength })}</span>
        )}
      </div>
    </>
  );
}
