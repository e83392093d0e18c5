/** The messages of cat_desktop/delivery/web. All text in them is already worded and translated. */

/** Text, or an element as its tag, attributes and children. It is never parsed as HTML. */
export type Markup = string | [tag: string, attributes: Record<string, string>, ...Markup[]];
export type Point = [x: number, y: number];
export type Severity = "info" | "good" | "warning" | "danger";

export interface PartAnswer {
  text?: string;
  chosen?: number[];
  handles?: Point[];
}

export interface Answer {
  parts?: PartAnswer[];
  dont_know?: boolean;
}

export interface Preview {
  formula: Markup[];
  feedback: string;
  severity: Severity;
  errorPosition: number | null;
}

export interface TextSpec {
  kind: "typed" | "word";
  prefix: Markup[];
  unit: Markup[];
  placeholder: string;
  maxLength: number;
  /** Set in a solution, where the text cannot change. */
  preview: Preview | null;
}

export interface Entry {
  letter: string;
  text: Markup[];
  plainText: string;
}

export interface ChoiceSpec {
  kind: "choice" | "order" | "match";
  choices: Entry[];
  prompts: Entry[];
  allowsMultiple: boolean;
}

/** Grid index `i` of an axis has the value `i * step`, at the pixel `origin + i * pixelStep`. */
export interface Axis {
  first: number;
  last: number;
  step: number;
  origin: number;
  pixelStep: number;
  labels: Record<number, string>;
}

export interface GraphSpec {
  kind: "graph";
  shape: "points" | "line" | "parabola";
  handleCount: number;
  plot: Markup;
  size: Point;
  area: [left: number, top: number, right: number, bottom: number];
  x: Axis;
  y: Axis;
  color: string;
}

export interface Part {
  text: Markup[];
  name: string;
  instructions: string;
  input: TextSpec | ChoiceSpec | GraphSpec;
}

export interface Key {
  caption: string;
  description: string;
  prefix: string;
  suffix: string;
}

export interface Item {
  text: Markup[];
  figures: Markup[];
  parts: Part[];
  symbols: Key[];
  /** The keys that a touch screen needs besides `symbols`. */
  touchKeys: Key[];
}

export interface Bar {
  name: string;
  value: number;
  valueText: string;
  description: string;
  color: string;
  thresholds: number[];
}

export interface Solution {
  title: string;
  outcome: string;
  severity: Severity;
  item: Item;
  answer: Answer;
  explanation: Markup[];
}

export interface Practice {
  purpose: string;
  help: { label: string; text: Markup[]; isOpen: boolean }[];
  /** On the previous item. */
  feedback: Solution | null;
  continueLabel: string;
}

export interface View {
  status: "answering" | "paused" | "finished";
  studentName: string;
  title: string;
  position: number;
  maxLength: number;
  progress: string;
  heading: string;
  details: string;
  item: Item | null;
  /** Differs between items, including one that replaces another at the same position. */
  itemId: string;
  draft: Answer | null;
  remainingSeconds: number | null;
  bars: Bar[];
  barsMeaning: string;
  summary: string;
  solutions: Solution[];
  pause: [title: string, detail: string];
  finish: [question: string, detail: string, action: string];
  practice: Practice | null;
}

/** Why an answer was not submitted. If `canConfirm`, submitting it again overrides this. */
export interface Objection {
  text: string;
  severity: Severity;
  partIndex: number;
  canConfirm: boolean;
}

export interface Roster {
  title: string;
  students: { id: number; name: string }[];
  /** True if the code was that of a connectivity check. */
  rehearsal: boolean;
}

export interface WarmUp {
  exercises: { heading: string; item: Item }[];
  instructions: string[];
}

export interface Timing {
  after_outage?: boolean;
  on_screen?: number;
}

type AnswerBody = Timing & { position: number; answer: Answer };

/** The body and result of each call. */
export interface Calls {
  join: [{ code: string }, Roster];
  "sign-in": [
    { code: string; student: number; pin: string; computer: string },
    { token: string; untouched: boolean },
  ];
  "sign-out": [object, null];
  "warm-up": [object, WarmUp];
  "check-exercise": [{ index: number; text: string }, { correction: string }];
  preview: [{ partIndex: number | null; text: string }, Preview];
  current: [Timing, { view: View }];
  draft: [AnswerBody, null];
  submit: [
    AnswerBody & { itemId: string; isConfirmed: boolean },
    { view: View } | { objection: Objection },
  ];
  finish: [Timing, { view: View }];
  presence: [{ isPresent: boolean }, null];
}

export type HostMessage =
  | { id: number; result: unknown }
  | { id: number; error: { code: string; text: string } }
  | { event: "tick" | "changed" | "ended" }
  | { event: "ready"; version: string };
