/** Unrecorded practice at typing math, shown before the first item. */

import { useEffect, useState } from "preact/hooks";
import { ItemForm } from "./item.tsx";
import { Heading, Notice } from "./markup.tsx";
import type { Answer, Severity, WarmUp } from "./protocol.ts";
import { MessageScreen } from "./screens.tsx";
import type { Session } from "./session.ts";
import { getText } from "./texts.ts";

export function WarmUpScreen({ session }: { session: Session }) {
  const { connection } = session;
  const [warmUp, setWarmUp] = useState<WarmUp | null>(null);
  const [index, setIndex] = useState(0);
  const [answer, setAnswer] = useState<Answer>({});
  const [notice, setNotice] = useState<{ text: string; severity?: Severity }>({ text: "" });
  const handleError = (error: unknown) => session.handleError(error);
  useEffect(() => {
    connection.call("warm-up", {}).then(setWarmUp, handleError);
  }, [connection.isOpen]);

  function checkAnswer(): void {
    const text = answer.parts?.[0]?.text ?? "";
    connection.call("check-exercise", { index, text }).then(({ correction }) => {
      setNotice(
        correction ? { text: correction } : { text: getText("exerciseDone"), severity: "good" },
      );
      if (!correction) {
        setIndex(index + 1);
        setAnswer({});
      }
    }, handleError);
  }

  if (!warmUp) {
    return <MessageScreen title={getText("loading")} />;
  }
  const exercise = warmUp.exercises[index];
  if (!exercise) {
    return (
      <section class="card">
        <Heading text={getText("ready")} />
        {warmUp.instructions.map((instruction) => (
          <p key={instruction}>{instruction}</p>
        ))}
        <div>
          <button type="button" class="primary" onClick={() => session.endWarmUp()}>
            {getText("startTest")}
          </button>
        </div>
      </section>
    );
  }
  return (
    <section class="card">
      <Heading text={exercise.heading} />
      <p class="muted">{getText("exerciseNote")}</p>
      <ItemForm
        key={index}
        item={exercise.item}
        answer={answer}
        editor={{
          onChange: setAnswer,
          onSubmit: checkAnswer,
          loadPreview: (_, text) => connection.call("preview", { partIndex: null, text }),
          isOnline: connection.isOpen,
        }}
      />
      <Notice {...notice} />
      <div class="spread actions">
        <button type="button" onClick={() => session.endWarmUp()}>
          {getText("skipPractice")}
        </button>
        <button type="button" class="primary" onClick={checkAnswer}>
          {getText("check")}
        </button>
      </div>
    </section>
  );
}
