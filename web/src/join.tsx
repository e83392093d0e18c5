/** Signing in: the code, the name and the PIN. */

import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { CallError, type Connection } from "./connection.ts";
import { Heading, Notice } from "./markup.tsx";
import type { Roster, Severity } from "./protocol.ts";
import { Session } from "./session.ts";
import { getText } from "./texts.ts";

/** Distinguishes the devices behind one address, for the limit on wrong PINs. */
const CLIENT_ID = bytesToHex(randomBytes(8));

type Student = Roster["students"][number];

function normalizeName(name: string): string {
  return name.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();
}

interface FieldFormProps {
  label: string;
  className?: string;
  value: string;
  onInput(value: string): void;
  onSubmit(): void;
  children?: ComponentChildren;
}

/** A field that no browser offers to remember. A password field would be offered for saving. */
function FieldForm({ label, className, value, onInput, onSubmit, children }: FieldFormProps) {
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    // On a touch screen, the keyboard would cover the list of names.
    if (!value && (className || matchMedia("(pointer: fine)").matches)) {
      field.current?.focus();
    }
  }, [value, className]);
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      <label class="stack">
        {label}
        <input
          type="text"
          ref={field}
          class={className}
          value={value}
          maxLength={60}
          inputMode={className === "pin" ? "numeric" : "text"}
          autocomplete="off"
          autoCorrect="off"
          spellcheck={false}
          onInput={(event) => onInput(event.currentTarget.value)}
        />
      </label>
      {children}
    </form>
  );
}

function NamePicker({ students, onPick }: { students: Student[]; onPick(student: Student): void }) {
  const [query, setQuery] = useState("");
  const matches = students
    .filter(({ name }) => normalizeName(name).includes(normalizeName(query)))
    .sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
  const pickOnlyMatch = () => matches.length === 1 && matches[0] && onPick(matches[0]);
  return (
    <FieldForm
      label={getText("searchNames")}
      value={query}
      onInput={setQuery}
      onSubmit={pickOnlyMatch}
    >
      <div class="names">
        {matches.map((student) => (
          <button type="button" key={student.id} onClick={() => onPick(student)}>
            {student.name}
          </button>
        ))}
      </div>
      <Notice text={matches.length ? "" : getText("noName")} severity="info" />
    </FieldForm>
  );
}

interface JoinScreenProps {
  connection: Connection;
  /** The code from the QR code, or "". */
  initialCode: string;
  initialNotice: string;
  onSignIn(session: Session): void;
}

export function JoinScreen({ connection, initialCode, initialNotice, onSignIn }: JoinScreenProps) {
  const [code, setCode] = useState(initialCode);
  const [roster, setRoster] = useState<Roster | null>(null);
  const [student, setStudent] = useState<Student | null>(null);
  const [pin, setPin] = useState("");
  const [isBusy, setIsBusy] = useState(false);
  const [notice, setNotice] = useState<{ text: string; severity?: Severity }>({
    text: initialNotice,
  });

  async function runCall(call: () => Promise<void>): Promise<void> {
    if (isBusy) {
      return;
    }
    setIsBusy(true);
    setNotice({ text: "" });
    try {
      await call();
    } catch (error) {
      if (!(error instanceof CallError)) {
        throw error;
      }
      setNotice({ text: error.message });
      setPin("");
    } finally {
      setIsBusy(false);
    }
  }

  const join = () =>
    runCall(async () => {
      const result = await connection.call("join", { code });
      if (result.rehearsal) {
        setNotice({ text: getText("checkPassed"), severity: "good" });
      } else {
        setRoster(result);
      }
    });
  const signIn = ({ id }: Student) =>
    runCall(async () => {
      const body = { code, student: id, pin, computer: CLIENT_ID };
      const { token, untouched } = await connection.call("sign-in", body);
      onSignIn(Session.start(connection, token, untouched));
    });
  useEffect(() => {
    if (initialCode) {
      join();
    }
  }, []);

  function pickStudent(picked: Student | null): void {
    setStudent(picked);
    setPin("");
    setNotice({ text: "" });
  }

  return (
    <section class="card narrow">
      <Heading text={roster?.title ?? getText("joinTitle")} />
      {!roster && (
        <FieldForm
          label={getText("codeInstructions")}
          className="code"
          value={code}
          onInput={setCode}
          onSubmit={() => code.trim() && join()}
        >
          <button type="submit" class="primary">
            {getText(isBusy ? "checking" : "join")}
          </button>
        </FieldForm>
      )}
      {roster && !student && <NamePicker students={roster.students} onPick={pickStudent} />}
      {student && (
        <FieldForm
          label={getText("pin", { name: student.name })}
          className="pin"
          value={pin}
          onInput={setPin}
          onSubmit={() => pin.trim() && signIn(student)}
        >
          <div class="spread">
            <button type="button" onClick={() => pickStudent(null)}>
              {getText("back")}
            </button>
            <button type="submit" class="primary">
              {getText(isBusy ? "checking" : "start")}
            </button>
          </div>
        </FieldForm>
      )}
      <Notice {...notice} />
      {!roster && (
        <a class="muted about" href="/licenses.txt">
          {getText("about")}
        </a>
      )}
    </section>
  );
}
