// The frame of the page.

import { effect, signal } from "@preact/signals";
import { render } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { engine as boardEngine } from "./boards/setup";
import { BoardsView } from "./boards/view";
import { Choice, copy, toast, warmUpTypesetter } from "./common";
import { warmUp } from "./engine/helper";
import { current, link, openDesk, openFiles, tryOut, view } from "./notebook/desk";
import { NotebookView } from "./notebook/view";
import { Notebooks, Settings, scale, theme } from "./panels";
import { Reference } from "./reference";
import { isUnsaved } from "./stored";
import { loadTable } from "./table";

const PANELS = ["Notebooks", "Help", "Settings"] as const;
const panel = signal<(typeof PANELS)[number] | null>(null);
const closePanel = () => (panel.value = null);

function Panel({ name }: { name: (typeof PANELS)[number] }) {
  const element = useRef<HTMLElement>(null);
  useEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    (element.current?.querySelector("input") ?? element.current)?.focus();
    return () => {
      if (document.activeElement === document.body) opener?.focus();
    };
  }, []);
  const onTry = (source: string) => {
    // On a narrow screen the panel covers the notebook.
    if (element.current && getComputedStyle(element.current).position === "fixed") closePanel();
    tryOut(source);
  };
  return (
    <aside class="panel" aria-label={name} tabIndex={-1} ref={element}>
      <div class="row spread">
        <h2>{name}</h2>
        <button type="button" onClick={closePanel}>
          Close
        </button>
      </div>
      {name === "Notebooks" && <Notebooks onDone={closePanel} />}
      {name === "Help" && <Reference onTry={onTry} />}
      {name === "Settings" && <Settings />}
    </aside>
  );
}

function Header() {
  const chooser = useRef<HTMLInputElement>(null);
  const onChosen = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    openFiles([...(input.files ?? [])]);
    input.value = "";
  };
  return (
    <header>
      <span class="brand" role="img" aria-label="cgt">
        {"{"}
        <b>cgt</b>
        {"|}"}
      </span>
      <Choice
        name="View"
        value={view.value}
        onChange={(value) => (view.value = value)}
        options={[
          ["notebook", "Notebook"],
          ["boards", "Boards"],
        ]}
      />
      <nav>
        {view.value === "notebook" && (
          <>
            <button
              type="button"
              title="Forget the variables, and run each cell from the top"
              onClick={() => current.value.runAll()}
            >
              Run all
            </button>
            <button
              type="button"
              title="A script (.cgt), a saved game (.json), or any text, such as a board or an SGF record"
              onClick={() => chooser.current?.click()}
            >
              Open
            </button>
            <button
              type="button"
              onClick={() => copy(link(), "a link that holds the statements, but no files")}
            >
              Share
            </button>
          </>
        )}
        {PANELS.map((name) => (
          <button
            type="button"
            key={name}
            aria-expanded={panel.value === name}
            onClick={() => (panel.value = panel.value === name ? null : name)}
          >
            {name}
          </button>
        ))}
      </nav>
      <input type="file" multiple hidden ref={chooser} onChange={onChosen} />
    </header>
  );
}

function Toast() {
  const { text, undo } = toast.value ?? {};
  const close = (act?: () => void) => () => {
    toast.value = null;
    act?.();
  };
  return (
    <div role="status">
      {text && (
        <p class="toast">
          {text}
          {undo && (
            <button type="button" onClick={close(undo)}>
              Undo
            </button>
          )}
          <button type="button" aria-label="Dismiss" onClick={close()}>
            ×
          </button>
        </p>
      )}
    </div>
  );
}

function App() {
  return (
    <>
      <Header />
      {isUnsaved.value && (
        <p class="fault unsaved" role="alert">
          The browser will not keep your work. Before you leave, use Share, or download it under Notebooks.
        </p>
      )}
      <div class="sheet">
        <main>
          <div hidden={view.value !== "notebook"}>
            <NotebookView notebook={current.value} />
          </div>
          {view.value === "boards" && <BoardsView />}
        </main>
        {panel.value && <Panel key={panel.value} name={panel.value} />}
      </div>
      <Toast />
    </>
  );
}

effect(() => {
  document.documentElement.style.setProperty("--scale", `${scale.value}%`);
  Object.assign(document.documentElement.style, { colorScheme: theme.value, fontSize: `${scale.value}%` });
});

addEventListener("keydown", (event) => {
  if (event.key !== "Escape" || event.defaultPrevented) return;
  if (panel.value) closePanel();
  else (view.value === "boards" ? boardEngine : current.value).stop();
});

openDesk().then(() => {
  render(<App />, document.getElementById("app") ?? document.body);
  if (current.value.sources().length === 0) current.value.wanted.value = current.value.cells.value[0] ?? null;
  loadTable().then(warmUp);
  warmUpTypesetter();
});
