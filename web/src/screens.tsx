/** The screens of a signed-in student: the current item, and the results. */

import { useEffect, useRef, useState } from "preact/hooks";
import { completeAnswer, ItemForm } from "./item.tsx";
import { Disclosure, Heading, Notice, RichText } from "./markup.tsx";
import type { Bar, Item, Solution, View } from "./protocol.ts";
import type { Session } from "./session.ts";
import { getText } from "./texts.ts";

/** A double click or tap counts once, so that it cannot confirm a warning or skip an item. */
const REPEAT_INTERVAL_MS = 400;

function SkillBars({ title, caveat, bars }: { title: string; caveat?: string; bars: Bar[] }) {
  return bars.length === 0 ? null : (
    <aside class="card bars" aria-label={title}>
      <h2>{title}</h2>
      {caveat && <p class="muted">{caveat}</p>}
      <ul>
        {bars.map((bar) => (
          <li key={bar.name}>
            <div class="spread">
              <strong>{bar.name}</strong>
              <span>{bar.valueText}</span>
            </div>
            <div class={`track ${bar.color}`}>
              <div class="level" style={{ width: `${100 * bar.value}%` }} />
              {bar.thresholds.map((threshold) => (
                <div key={threshold} class="notch" style={{ left: `${100 * threshold}%` }} />
              ))}
            </div>
            <span class={bar.color}>{bar.description}</span>
          </li>
        ))}
      </ul>
    </aside>
  );
}

export function ItemScreen({ session, view, item }: { session: Session; view: View; item: Item }) {
  const { connection, objection, isSubmitting } = session;
  const lastActionTime = useRef(-Infinity);
  const footer = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (objection) {
      footer.current?.scrollIntoView({ block: "nearest" });
    }
  }, [objection]);

  function runOnce(action: () => void): void {
    if (performance.now() - lastActionTime.current > REPEAT_INTERVAL_MS) {
      lastActionTime.current = performance.now();
      action();
    }
  }

  const submitAnswer = () =>
    runOnce(() => session.submitAnswer(completeAnswer(item, session.answer)));
  const ignoreHeldKey = (event: KeyboardEvent) => event.repeat && event.preventDefault();
  return (
    <>
      <section class="card">
        <div class="spread">
          <Heading text={view.heading} />
          <span class="muted">{view.details}</span>
        </div>
        {view.practice && <p class="muted">{view.practice.purpose}</p>}
        <ItemForm
          key={view.itemId}
          item={item}
          answer={session.answer}
          editor={{
            onChange: (answer) => session.editAnswer(answer),
            onSubmit: submitAnswer,
            loadPreview: (partIndex, text) => connection.call("preview", { partIndex, text }),
            isOnline: connection.isOpen,
            focusRequest: objection,
          }}
        />
        {view.practice?.help.map((section) => (
          <Disclosure
            key={view.itemId + section.label}
            label={section.label}
            isOpen={section.isOpen}
          >
            <RichText text={section.text} />
          </Disclosure>
        ))}
        <div ref={footer}>
          <Notice text={objection?.text ?? ""} severity={objection?.severity ?? "info"} />
          <div class="spread actions">
            <button
              type="button"
              onKeyDown={ignoreHeldKey}
              onClick={() => runOnce(() => session.skipItem())}
            >
              {getText("dontKnow")}
            </button>
            <button type="button" class="primary" onKeyDown={ignoreHeldKey} onClick={submitAnswer}>
              {getText(isSubmitting ? "saving" : "submit")}
            </button>
          </div>
        </div>
      </section>
      <SkillBars title={getText("skillsSoFar")} caveat={view.barsMeaning} bars={view.bars} />
    </>
  );
}

function SolutionPanel({ solution }: { solution: Solution }) {
  return (
    <div class="stack">
      <p class={`notice ${solution.severity}`}>{solution.outcome}</p>
      <ItemForm item={solution.item} answer={solution.answer} />
      <RichText text={solution.explanation} />
    </div>
  );
}

export function FeedbackScreen(props: { feedback: Solution; label: string; onContinue(): void }) {
  const [shownAt] = useState(performance.now());
  const dismiss = () => performance.now() - shownAt > REPEAT_INTERVAL_MS && props.onContinue();
  return (
    <section class="card">
      <Heading text={props.feedback.title} />
      <SolutionPanel solution={props.feedback} />
      <div class="spread actions">
        <button type="button" class="primary" onClick={dismiss}>
          {props.label}
        </button>
      </div>
    </section>
  );
}

export function ResultScreen({ view, onSignOut }: { view: View; onSignOut(): void }) {
  return (
    <>
      <section class="card">
        <Heading text={getText("finished")} />
        <p>{view.summary}</p>
        <div>
          <button type="button" class="primary" onClick={onSignOut}>
            {getText("signOut")}
          </button>
        </div>
        {view.solutions.map((solution, index) => (
          <Disclosure key={index} label={solution.title} isOpen={index === 0}>
            <SolutionPanel solution={solution} />
          </Disclosure>
        ))}
      </section>
      <SkillBars
        title={getText("skills")}
        caveat={`${getText("skillsCaveat")} ${view.barsMeaning}`}
        bars={view.bars}
      />
    </>
  );
}

export function MessageScreen({ title, detail }: { title: string; detail?: string }) {
  return (
    <section class="card narrow">
      <Heading text={title} />
      {detail && <p>{detail}</p>}
    </section>
  );
}
