// The notebook on the screen.

import type { EditorView } from "@codemirror/view";
import { useSignalEffect } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Working } from "../common";
import { stored } from "../stored";
import { tryOut } from "./desk";
import { createEditor, underline } from "./editor";
import { EXAMPLES } from "./examples";
import { Cell, type Notebook } from "./notebook";
import { OutputView } from "./output";

const areExamplesOpen = stored("examples", true);

function CellView({ notebook, cell }: { notebook: Notebook; cell: Cell }) {
  const holder = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView | null>(null);
  const { run, state, source } = cell;
  const isStale = !!run.value && run.value.source !== source.value;
  const fault = isStale ? undefined : run.value?.outputs.at(-1)?.fault;

  useLayoutEffect(() => {
    const view = holder.current && createEditor(holder.current, notebook, cell);
    editor.current = view;
    // At once, and not at the next frame, so that no key goes to the cell before.
    const unsubscribe = notebook.wanted.subscribe((wanted) => {
      if (wanted !== cell) return;
      view?.focus();
      requestAnimationFrame(() => view?.dom.scrollIntoView({ block: "nearest" }));
      notebook.wanted.value = null;
    });
    return () => {
      unsubscribe();
      view?.destroy();
    };
  }, [notebook, cell]);
  useLayoutEffect(() => {
    if (editor.current) underline(editor.current, fault);
  }, [fault]);
  // A result would otherwise push the cell that has the keyboard off the screen.
  useSignalEffect(() => {
    if (!run.value || state.value !== "idle") return;
    const next = holder.current?.closest(".cell")?.nextElementSibling;
    if (next?.matches(":focus-within"))
      requestAnimationFrame(() => next.scrollIntoView({ block: "nearest" }));
  });

  const insertAbove = () => {
    const added = new Cell();
    notebook.insert(added, notebook.cells.value.indexOf(cell));
    notebook.wanted.value = added;
  };
  const tools: [string, string, () => void][] = [
    ["Run", "M5 3l8 5-8 5z", () => notebook.run(cell)],
    ["Insert a cell above", "M8 3v10M3 8h10", insertAbove],
    ["Delete", "M4 4l8 8M12 4l-8 8", () => notebook.remove(cell)],
  ];
  return (
    <section class={`cell ${state.value}`} aria-busy={state.value !== "idle"}>
      <div class="input">
        <div class="editor" ref={holder} />
        <div class="tools">
          {tools.map(([label, path, act]) => (
            <button type="button" key={label} title={label} aria-label={label} onClick={act}>
              <svg viewBox="0 0 16 16" aria-hidden="true">
                <path d={path} />
              </svg>
            </button>
          ))}
        </div>
      </div>
      <div class={isStale || state.value === "waiting" ? "outputs stale" : "outputs"} aria-live="polite">
        {run.value?.outputs.map((output, index) => (
          <OutputView
            key={`${index} ${output.result?.text}`}
            notebook={notebook}
            cell={cell}
            output={output}
          />
        ))}
      </div>
      {state.value === "running" && <Working engine={notebook.engine} onStop={() => notebook.stop()} />}
    </section>
  );
}

export function NotebookView({ notebook }: { notebook: Notebook }) {
  const isEmpty = notebook.cells.value.every((cell) => !cell.run.value);
  return (
    <div class="notebook">
      {isEmpty && (
        <div class="welcome">
          <h1>A calculator for combinatorial games</h1>
          <p>
            Exact values, outcomes and best moves, in normal and misère play. All of it runs in this page.
          </p>
        </div>
      )}
      {notebook.cells.value.map((cell) => (
        <CellView key={cell.id} notebook={notebook} cell={cell} />
      ))}
      <details
        class="examples"
        open={areExamplesOpen.value}
        onToggle={(event) => (areExamplesOpen.value = event.currentTarget.open)}
      >
        <summary>Examples</summary>
        <div>
          {EXAMPLES.map(({ title, says, source }) => (
            <button type="button" key={title} onClick={() => tryOut(source)}>
              <strong>{title}</strong>
              <span>{says}</span>
              <code>{source.replaceAll("\n", "; ")}</code>
            </button>
          ))}
        </div>
      </details>
    </div>
  );
}
