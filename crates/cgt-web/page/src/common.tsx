// The small parts that the notebook and the boards share.

import { signal, useSignal } from "@preact/signals";
import katex from "katex";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Engine } from "./engine/engine";
import type { Fault, Formula, StoredFile } from "./engine/protocol";

const MOST_TYPESET_LENGTH = 6000;
const MOST_SHOWN_LENGTH = 20_000;
const TOAST_MILLISECONDS = 6000;

export const toast = signal<{ text: string; undo?: () => void } | null>(null);

export function say(text: string, undo?: () => void) {
  const own = { text, undo };
  toast.value = own;
  setTimeout(() => {
    if (toast.value === own && !undo) toast.value = null;
  }, TOAST_MILLISECONDS);
}

export async function copy(text: string, what: string) {
  try {
    await navigator.clipboard.writeText(text);
    say(`Copied ${what}.`);
  } catch {
    prompt("The browser keeps the clipboard from this page. Copy from here:", text);
  }
}

export const bytesOf = (file: StoredFile) => Uint8Array.from(file.bytes, (byte) => byte.charCodeAt(0));
export const textOf = (file: StoredFile) => new TextDecoder().decode(bytesOf(file));

export function download(name: string, content: BlobPart) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function PlainText({ text }: { text: string }) {
  const rest = text.length - MOST_SHOWN_LENGTH;
  return (
    <pre class="plain">
      {text.slice(0, MOST_SHOWN_LENGTH)}
      {rest > 0 && <em>… and {rest.toLocaleString("en")} more characters. Copy gives them all.</em>}
    </pre>
  );
}

/** Lets a line end after each comma that is not in a string, nor part of a command. */
const breakable = (latex: string) =>
  latex.replace(/\\texttt\{(?:[^{}]|\{[^{}]*\})*\}|\\.|,/g, (found) =>
    found === "," ? ",\\allowbreak " : found,
  );

/** The first formula takes ten times as long as any later one. */
export const warmUpTypesetter = () =>
  katex.render("\\mathscr{N} + \\frac{1}{2}", document.createElement("span"));

export function Typeset({ formula: { text, latex } }: { formula: Formula }) {
  const element = useRef<HTMLSpanElement>(null);
  const isTypeset = !!latex && latex.length <= MOST_TYPESET_LENGTH;
  useLayoutEffect(() => {
    if (!isTypeset || !element.current) return;
    try {
      katex.render(breakable(latex), element.current, {
        macros: { "\\symbol": "{\\char#1}" },
        strict: false,
      });
    } catch {
      element.current.textContent = text;
    }
  }, [text, latex, isTypeset]);
  return isTypeset ? <span class="typeset" ref={element} /> : <PlainText text={text} />;
}

/** As an image, nothing in it can run. */
export function Drawing({ svg, alt }: { svg: string; alt: string }) {
  return <img class="drawing" alt={alt} src={`data:image/svg+xml,${encodeURIComponent(svg)}`} />;
}

/** A message of the calculator's, which has code between backticks. */
export function Prose({ text }: { text: string }) {
  return <>{text.split(/`([^`]*)`/).map((part, index) => (index % 2 ? <code>{part}</code> : part))}</>;
}

const HEADINGS: Record<Fault["kind"], string> = {
  syntax: "Syntax error",
  domain: "No answer",
  io: "File error",
  limit: "Limit",
  stopped: "Stopped",
  internal: "Internal error",
};

export function Failure({ fault, children }: { fault: Fault; children?: ComponentChildren }) {
  return (
    <p class={`fault ${fault.kind}`} data-kind={fault.kind}>
      <strong>{HEADINGS[fault.kind]}</strong>
      {fault.kind === "stopped" ? "." : <Prose text={`: ${fault.message.replace(/[^.?]$/, "$&.")}`} />}{" "}
      {children}
    </p>
  );
}

/** What an engine is doing, with the button that stops it. Quick work ends before it fades in. */
export function Working({ engine, onStop }: { engine: Engine; onStop: () => void }) {
  const now = useSignal<number | null>(null);
  useEffect(() => {
    const clock = setInterval(() => (now.value = performance.now()), 100);
    return () => clearInterval(clock);
  }, [now]);
  // Most work ends before the first tick, and drawing this would only delay its result.
  if (now.value === null) return null;
  const work = engine.work.value;
  const seconds = Math.max(0, now.value - (work?.since ?? now.value)) / 1000;
  return (
    <div class="working">
      <span class="spinner" />
      <span aria-hidden="true">
        {work?.isRestoring ? "Restoring the variables" : "Working"} · {seconds.toFixed(1)} s
        {work?.steps &&
          work.bytes &&
          ` · ${work.steps.toLocaleString("en", { notation: "compact" })} steps · ${Math.round(work.bytes / 2 ** 20)} MiB`}
      </span>
      <button type="button" onClick={onStop}>
        Stop
      </button>
    </div>
  );
}

/** A few choices side by side, of which one holds. */
export function Choice<T>(props: {
  name: string;
  value: T;
  options: [NoInfer<T>, ComponentChildren][];
  onChange: (value: T) => void;
}) {
  return (
    <fieldset class="choice" aria-label={props.name}>
      {props.options.map(([value, label]) => (
        <button type="button" aria-pressed={value === props.value} onClick={() => props.onChange(value)}>
          {label}
        </button>
      ))}
    </fieldset>
  );
}
