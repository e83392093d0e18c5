/** A WebSocket to the host that reconnects by itself, and calls over its encrypted channel. */

import { Channel } from "./channel.ts";
import type { Calls, HostMessage } from "./protocol.ts";
import { getText, PAGE_VERSION } from "./texts.ts";

/** The host sends something every 2.5 s, and counts no time across a longer gap than this. */
const SILENCE_TIMEOUT_MS = 6000;
const MAX_RETRY_DELAY_MS = 2000;
const WATCHDOG_INTERVAL_MS = 500;

export class CallError extends Error {
  /** An error code of the protocol, or "offline". */
  readonly code: string;

  constructor(code: string, text: string) {
    super(text);
    this.code = code;
  }
}

export type ConnectionEvent = "open" | "close" | "tick" | "changed" | "ended";

interface PendingCall {
  resolve(result: unknown): void;
  reject(error: CallError): void;
}

export class Connection {
  token = "";
  isOpen = false;
  onEvent: (event: ConnectionEvent) => void = () => {};
  #socket: WebSocket | null = null;
  #channel: Channel | null = null;
  #pendingCalls = new Map<number, PendingCall>();
  #callCount = 0;
  #failureCount = 0;
  #lastFrameTime = 0;
  #firstAttempt: Promise<void>;
  #endFirstAttempt = () => {};

  constructor() {
    this.#firstAttempt = new Promise((resolve) => {
      this.#endFirstAttempt = resolve;
    });
    this.#connect();
    setInterval(() => this.#closeIfSilent(), WATCHDOG_INTERVAL_MS);
  }

  /** Rejects with `CallError`. After "offline", the host may or may not have applied the call. */
  async call<Name extends keyof Calls>(name: Name, body: Calls[Name][0]): Promise<Calls[Name][1]> {
    await this.#firstAttempt;
    this.#closeIfSilent();
    if (!this.isOpen) {
      throw new CallError("offline", getText("offline"));
    }
    const id = ++this.#callCount;
    this.#send({ id, call: name, token: this.token, body });
    return new Promise((resolve, reject) => this.#pendingCalls.set(id, { resolve, reject }));
  }

  sendHeartbeat(): void {
    this.#send({ call: "heartbeat", token: this.token });
  }

  #send(message: object): void {
    if (this.#channel) {
      this.#socket?.send(this.#channel.encrypt(message));
    }
  }

  #connect(): void {
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/socket`);
    socket.binaryType = "arraybuffer";
    socket.onmessage = ({ data }) => this.#receiveFrame(new Uint8Array(data));
    socket.onclose = () => this.#disconnect();
    this.#socket = socket;
    this.#lastFrameTime = Date.now();
  }

  /** Dropped Wi-Fi and sleep close no socket. `Date` is the clock that runs during sleep. */
  #closeIfSilent(): void {
    if (this.#socket && Date.now() - this.#lastFrameTime > SILENCE_TIMEOUT_MS) {
      this.#disconnect();
    }
  }

  #disconnect(): void {
    if (!this.#socket) {
      return;
    }
    this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = this.#channel = null;
    this.isOpen = false;
    for (const call of this.#pendingCalls.values()) {
      call.reject(new CallError("offline", getText("offline")));
    }
    this.#pendingCalls.clear();
    this.#endFirstAttempt();
    // The jitter keeps a class from reconnecting in the same instant.
    const delay = Math.min(MAX_RETRY_DELAY_MS, 200 * 2 ** this.#failureCount++);
    setTimeout(() => this.#connect(), delay * (0.5 + Math.random() / 2));
    this.onEvent("close");
  }

  #receiveFrame(frame: Uint8Array): void {
    this.#closeIfSilent();
    if (!this.#socket) {
      return;
    }
    this.#lastFrameTime = Date.now();
    let message: HostMessage;
    try {
      if (!this.#channel) {
        this.#channel = new Channel(frame);
        this.#socket.send(this.#channel.handshake);
        return;
      }
      message = this.#channel.decrypt(frame) as HostMessage;
    } catch {
      this.#disconnect();
      return;
    }
    this.#dispatchMessage(message);
  }

  #dispatchMessage(message: HostMessage): void {
    if ("id" in message) {
      const call = this.#pendingCalls.get(message.id);
      this.#pendingCalls.delete(message.id);
      if ("error" in message) {
        call?.reject(new CallError(message.error.code, message.error.text));
      } else {
        call?.resolve(message.result);
      }
    } else if (message.event !== "ready") {
      this.onEvent(message.event);
    } else if (message.version !== PAGE_VERSION) {
      location.reload(); // The host was upgraded. Unsent work survives in sessionStorage.
    } else {
      this.isOpen = true;
      this.#failureCount = 0;
      this.#endFirstAttempt();
      this.onEvent("open");
    }
  }
}
