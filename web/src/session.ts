/** A signed-in student's state. Work stays in storage until the host acknowledges it. */

import { CallError, type Connection, type ConnectionEvent } from "./connection.ts";
import type { Answer, Objection, PartAnswer, Timing, View } from "./protocol.ts";
import { loadValue, saveValue } from "./storage.ts";
import { getText } from "./texts.ts";

const STORAGE_KEY = "session";
const DRAFT_DELAY_MS = 400;
const CLOCK_INTERVAL_MS = 250;
const IMMEDIATE_SAVE_SECONDS = 3;
/** A longer interval between clock ticks means that the device slept. */
const MAX_TICK_SECONDS = 3;
const SIGNED_OUT_CODES = ["no-seat", "ended", "app-only"];

interface StoredSession {
  token: string;
  isWarmingUp: boolean;
  position: number;
  itemId: string;
  answer: Answer;
  isDraftSaved: boolean;
  /** In practice: the feedback on the previous item has not been dismissed. */
  showsFeedback: boolean;
  submission: { answer: Answer; isConfirmed: boolean } | null;
  /** For how long the item was shown since the host last replied. */
  onScreenSeconds: number;
}

export class Session {
  view: View | null = null;
  remainingSeconds: number | null = null;
  objection: Objection | null = null;
  error = "";
  onChange = () => {};
  /** Called with the reason when the host no longer accepts the token. */
  onRevoked: (reason: string) => void = () => {};
  readonly connection: Connection;
  readonly #state: StoredSession;
  #isSyncing = false;
  #isClosed = false;
  #isAfterOutage = true;
  #isViewStale = true;
  #shouldFinish = false;
  #answerToConfirm = "";
  #reportedPresence: boolean | null = null;
  #draftTimer = 0;
  #lastTickTime = Date.now();

  constructor(connection: Connection, state: StoredSession) {
    this.connection = connection;
    this.#state = state;
    connection.token = state.token;
    connection.onEvent = (event) => this.#handleEvent(event);
    setInterval(() => this.#tickClock(), CLOCK_INTERVAL_MS);
    document.addEventListener("visibilitychange", () => this.#sync());
    this.#publish();
    this.#sync();
  }

  static start(connection: Connection, token: string, isWarmingUp: boolean): Session {
    return new Session(connection, {
      token,
      isWarmingUp,
      position: 0,
      itemId: "",
      answer: {},
      isDraftSaved: true,
      showsFeedback: false,
      submission: null,
      onScreenSeconds: 0,
    });
  }

  static restore(connection: Connection): Session | null {
    const state = loadValue<StoredSession>(STORAGE_KEY);
    return state && new Session(connection, state);
  }

  get isWarmingUp(): boolean {
    return this.#state.isWarmingUp;
  }

  get answer(): Answer {
    return this.#state.answer;
  }

  get isSubmitting(): boolean {
    return this.#state.submission !== null;
  }

  get isSaved(): boolean {
    return this.#state.isDraftSaved && !this.isSubmitting;
  }

  get showsFeedback(): boolean {
    return this.#state.showsFeedback;
  }

  dismissFeedback(): void {
    this.#state.showsFeedback = false;
    this.#publish();
  }

  endWarmUp(): void {
    this.#state.isWarmingUp = false;
    this.#publish();
    this.#sync();
  }

  /** Save `answer` as the draft. This withdraws a submission that waits for a connection. */
  editAnswer(answer: Answer): void {
    Object.assign(this.#state, { answer, isDraftSaved: false, submission: null });
    this.objection = null;
    this.#answerToConfirm = "";
    this.#publish();
    if ((this.remainingSeconds ?? Infinity) < IMMEDIATE_SAVE_SECONDS) {
      this.#sync();
    } else {
      this.#draftTimer ||= window.setTimeout(() => this.#sync(), DRAFT_DELAY_MS);
    }
  }

  submitAnswer(answer: Answer): void {
    const isConfirmed = JSON.stringify(answer) === this.#answerToConfirm;
    this.#state.submission ??= { answer, isConfirmed };
    this.#publish();
    this.#sync();
  }

  skipItem(): void {
    const skip = { dont_know: true };
    const isBlank = (this.answer.parts ?? []).every(isPartBlank);
    if (isBlank || this.#answerToConfirm === JSON.stringify(skip)) {
      this.submitAnswer(skip);
      return;
    }
    const text = getText("dropAnswer");
    this.#setObjection({ text, severity: "warning", partIndex: -1, canConfirm: true }, skip);
    this.#publish();
  }

  finishAttempt(): void {
    this.#shouldFinish = true;
    this.#sync();
  }

  /** Send any unsaved work and revoke the token, if the host is reachable. */
  async signOut(): Promise<void> {
    this.#isClosed = true;
    try {
      if (!this.#state.isDraftSaved) {
        await this.#sendDraft();
      }
      await this.connection.call("sign-out", {});
    } catch {
      // The token is erased from this device all the same.
    }
  }

  /** Show `error`, or end this session if it means that the token is no longer valid. */
  handleError(error: unknown): void {
    if (!(error instanceof CallError)) {
      throw error;
    }
    if (SIGNED_OUT_CODES.includes(error.code)) {
      // The host may stop while students are still reading their results.
      if (error.code !== "ended" || this.view?.status !== "finished") {
        this.onRevoked(error.message);
      }
      this.#isClosed = true;
    } else if (error.code !== "offline") {
      this.error = error.message;
    }
    this.#publish();
  }

  #publish(): void {
    if (!this.#isClosed) {
      saveValue(STORAGE_KEY, this.#state);
    }
    this.onChange();
  }

  #setObjection(objection: Objection, answer: Answer): void {
    this.objection = objection;
    this.#answerToConfirm = objection.canConfirm ? JSON.stringify(answer) : "";
  }

  #handleEvent(event: ConnectionEvent): void {
    if (this.#isClosed) {
      return;
    }
    if (event === "ended") {
      this.handleError(new CallError("ended", getText("ended")));
    } else if (event === "close") {
      this.#isAfterOutage = true;
      this.#reportedPresence = null;
    } else if (event !== "tick" || this.remainingSeconds === 0) {
      this.#isViewStale = true;
    } else if (!this.#isAfterOutage) {
      this.#state.onScreenSeconds = 0;
      this.connection.sendHeartbeat();
    }
    this.onChange();
    if (event !== "tick" || !this.#draftTimer) {
      this.#sync();
    }
  }

  #tickClock(): void {
    const seconds = (Date.now() - this.#lastTickTime) / 1000;
    this.#lastTickTime = Date.now();
    if (this.view?.status !== "answering" || this.#isClosed) {
      return;
    }
    if (this.#reportedPresence !== isPagePresent()) {
      this.#sync();
    }
    const isOnline = this.connection.isOpen;
    const isShown = !document.hidden && !this.isSubmitting && seconds <= MAX_TICK_SECONDS;
    if (seconds < 0 || !(isOnline || isShown)) {
      return;
    }
    this.#state.onScreenSeconds += isShown ? seconds : 0;
    if (!isOnline) {
      this.#publish();
    }
    if (this.remainingSeconds) {
      this.remainingSeconds = Math.max(0, this.remainingSeconds - seconds);
      if (this.remainingSeconds === 0) {
        this.#isViewStale = true;
        this.#sync();
      }
    }
  }

  /** Send everything that is pending, one call at a time. A failure is retried on the next tick. */
  async #sync(): Promise<void> {
    clearTimeout(this.#draftTimer);
    this.#draftTimer = 0;
    if (this.#isSyncing || this.isWarmingUp) {
      return;
    }
    this.#isSyncing = true;
    try {
      while (this.connection.isOpen && !this.#isClosed && (await this.#sendNextCall())) {
        this.error = "";
        this.#publish();
      }
    } catch (error) {
      this.handleError(error);
    } finally {
      this.#isSyncing = false;
    }
  }

  /** Return false if nothing is pending. The draft goes first, as a view may end the attempt. */
  async #sendNextCall(): Promise<boolean> {
    const isPresent = isPagePresent();
    if (this.#state.submission) {
      await this.#sendSubmission(this.#state.submission);
    } else if (!this.#state.isDraftSaved && !this.#draftTimer) {
      await this.#sendDraft();
    } else if (this.#shouldFinish || this.#isViewStale) {
      await this.#requestView();
    } else if (this.#reportedPresence !== isPresent) {
      this.#reportedPresence = isPresent;
      await this.connection.call("presence", { isPresent });
    } else {
      return false;
    }
    return true;
  }

  async #requestView(): Promise<void> {
    const name = this.#shouldFinish ? "finish" : "current";
    this.#isViewStale = false;
    try {
      this.#applyView((await this.connection.call(name, this.#getTiming())).view);
    } catch (error) {
      this.#isViewStale = true;
      throw error;
    }
    this.#shouldFinish &&= name !== "finish";
  }

  async #sendDraft(): Promise<void> {
    const { position, answer } = this.#state;
    await this.connection.call("draft", { ...this.#getTiming(), position, answer });
    this.#recordReply();
    this.#state.isDraftSaved ||= this.#state.answer === answer;
  }

  async #sendSubmission(submission: NonNullable<StoredSession["submission"]>): Promise<void> {
    const { position, itemId } = this.#state;
    const body = { ...this.#getTiming(), position, itemId, ...submission };
    let result: { view: View } | { objection: Objection };
    try {
      result = await this.connection.call("submit", body);
    } catch (error) {
      if (error instanceof CallError && error.code !== "offline") {
        this.#state.submission = null;
      }
      throw error;
    }
    if (this.#state.submission === submission) {
      this.#state.submission = null;
    }
    if ("view" in result) {
      this.#applyView(result.view);
    } else {
      this.#setObjection(result.objection, submission.answer);
    }
  }

  #getTiming(): Timing {
    return this.#isAfterOutage
      ? { after_outage: true, on_screen: this.#state.onScreenSeconds }
      : {};
  }

  #recordReply(): void {
    this.#isAfterOutage = false;
    this.#state.onScreenSeconds = 0;
  }

  #applyView(view: View): void {
    this.#recordReply();
    this.view = view;
    this.remainingSeconds = view.status === "finished" ? null : view.remainingSeconds;
    // A pause hides the item, and keeps the answer.
    if (view.status !== "paused" && view.itemId !== this.#state.itemId) {
      const { position, itemId } = view;
      const answer = view.draft ?? {};
      this.#state.showsFeedback = this.#state.itemId !== "" && position > this.#state.position;
      Object.assign(this.#state, {
        position,
        itemId,
        answer,
        isDraftSaved: true,
        submission: null,
      });
      this.objection = null;
      this.#answerToConfirm = "";
    }
  }
}

function isPagePresent(): boolean {
  return !document.hidden && document.hasFocus();
}

export function isPartBlank(part: PartAnswer | undefined): boolean {
  return !(part?.text?.trim() || part?.chosen?.length || part?.handles?.length);
}
