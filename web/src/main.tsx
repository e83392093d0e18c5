/** The entry point: selects the screen for the session's state. */

import { render } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Connection } from "./connection.ts";
import { JoinScreen } from "./join.tsx";
import { Notice } from "./markup.tsx";
import { FeedbackScreen, ItemScreen, MessageScreen, ResultScreen } from "./screens.tsx";
import { Session } from "./session.ts";
import { eraseValues } from "./storage.ts";
import { getText } from "./texts.ts";
import { type MenuAction, TopBar } from "./top_bar.tsx";
import { WarmUpScreen } from "./warm_up.tsx";

/** A reconnection within this time shows no warning. */
const OUTAGE_NOTICE_DELAY_MS = 1000;

interface Confirmation {
  question: string;
  detail: string;
  action: MenuAction;
}

function ConfirmDialog(props: Confirmation & { onClose(): void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const [label, run] = props.action;
  return (
    <dialog ref={dialog} aria-labelledby="question" onClose={props.onClose}>
      <div class="card">
        <h2 id="question">{props.question}</h2>
        <p>{props.detail}</p>
        <div class="spread">
          <button type="button" onClick={() => dialog.current?.close()}>
            {getText("cancel")}
          </button>
          <button
            type="button"
            class="primary"
            onClick={() => {
              dialog.current?.close();
              run();
            }}
          >
            {label}
          </button>
        </div>
      </div>
    </dialog>
  );
}

function SessionPage({ session }: { session: Session }) {
  const [, setRevision] = useState(0);
  const [showsTips, setShowsTips] = useState(false);
  const [showsOutage, setShowsOutage] = useState(false);
  const [confirmation, setConfirmation] = useState<Confirmation | null>(null);
  session.onChange = () => setRevision((revision) => revision + 1);
  const { view } = session;
  const isOutage = !session.connection.isOpen && view?.status !== "finished";
  useEffect(() => {
    const timer = setTimeout(setShowsOutage, isOutage ? OUTAGE_NOTICE_DELAY_MS : 0, isOutage);
    return () => clearTimeout(timer);
  }, [isOutage]);

  async function signOut(): Promise<void> {
    await session.signOut();
    eraseValues();
    location.replace("/");
  }

  function requestSignOut(): void {
    if (session.isSaved || session.connection.isOpen) {
      signOut();
    } else {
      const [question, detail] = [getText("signOut"), getText("signOutDetail")];
      setConfirmation({ question, detail, action: [question, signOut] });
    }
  }

  const actions: MenuAction[] = [[getText("tipsMenu"), () => setShowsTips(!showsTips)]];
  if (view?.status === "answering") {
    const [question, detail, label] = view.finish;
    const action: MenuAction = [label, () => session.finishAttempt()];
    actions.push([`${label}…`, () => setConfirmation({ question, detail, action })]);
  }
  actions.push([getText("signOut"), requestSignOut]);

  function renderScreen() {
    if (session.isWarmingUp) {
      return <WarmUpScreen session={session} />;
    }
    if (view?.practice?.feedback && session.showsFeedback) {
      const { feedback, continueLabel } = view.practice;
      return (
        <FeedbackScreen
          feedback={feedback}
          label={continueLabel}
          onContinue={() => session.dismissFeedback()}
        />
      );
    }
    if (view?.status === "finished") {
      return <ResultScreen view={view} onSignOut={requestSignOut} />;
    }
    if (view?.status === "paused") {
      return <MessageScreen title={view.pause[0]} detail={view.pause[1]} />;
    }
    if (view?.item) {
      return <ItemScreen session={session} view={view} item={view.item} />;
    }
    return <MessageScreen title={getText("loading")} />;
  }

  const outageText = getText(view ? "outage" : "offline");
  return (
    <>
      <TopBar session={session} actions={actions} />
      <main>
        <div class="banners">
          <Notice text={showsOutage ? outageText : session.error} />
          <Notice text={showsTips ? getText("tips") : ""} severity="info" />
        </div>
        <div class="screen">{renderScreen()}</div>
      </main>
      {confirmation && <ConfirmDialog {...confirmation} onClose={() => setConfirmation(null)} />}
    </>
  );
}

// The QR code carries the join code in the fragment, which a browser never sends.
let scannedCode = location.hash.slice(1);
history.replaceState(null, "", "/");
addEventListener("hashchange", () => location.reload());
const connection = new Connection();
const restoredSession = Session.restore(connection);

function App() {
  const [session, setSession] = useState(restoredSession);
  const [notice, setNotice] = useState("");
  if (session) {
    session.onRevoked = (reason) => {
      eraseValues();
      scannedCode = session === restoredSession && !session.view ? scannedCode : "";
      setNotice(reason);
      setSession(null);
    };
    return <SessionPage session={session} />;
  }
  return (
    <>
      <TopBar session={null} actions={[]} />
      <main>
        <div class="screen">
          <JoinScreen
            connection={connection}
            initialCode={scannedCode}
            initialNotice={notice}
            onSignIn={setSession}
          />
        </div>
      </main>
    </>
  );
}

render(<App />, document.body);
