// The cells of a notebook, and running them.

import { computed, signal } from "@preact/signals";
import { say } from "../common";
import { Engine, STOPPED } from "../engine/engine";
import { helper } from "../engine/helper";
import type { Answer, Result, Source, StoredFile } from "../engine/protocol";
import { newId, type Output, type Run, readText, readWork, type Text, writeText, writeWork } from "./library";

const ALWAYS_DRAWN = ["Thermograph", "Thermographs", "HasseDiagram", "Graph"];
/** A short list of positions, such as `moves` gives. */
const FEW_BOARDS = /^\[\w+\(".{0,1000}\)\]$/;

function isDrawn({ kind, text, hasBoard, analysis }: Result): boolean {
  return hasBoard || !!analysis || ALWAYS_DRAWN.includes(kind) || (kind === "List" && FEW_BOARDS.test(text));
}

export class Cell {
  readonly source = signal("");
  /** The statements of the source, which are found while it is typed. */
  readonly split = computed(() => helper.ask("split", { script: this.source.value }));
  readonly run = signal<Run | undefined>(undefined);
  /** It may be asked to run again before it has ended. */
  readonly openRuns = signal(0);
  readonly isRunning = signal(false);
  readonly state = computed(() =>
    this.isRunning.value ? "running" : this.openRuns.value > 0 ? "waiting" : "idle",
  );

  constructor(
    source = "",
    readonly id = newId(),
  ) {
    this.source.value = source;
  }
}

export class Notebook {
  readonly engine = new Engine();
  /** The last one is always empty. */
  readonly cells = signal<Cell[]>([]);
  readonly variables = signal<string[]>([]);
  /** The cell that is to take the keyboard next. */
  readonly wanted = signal<Cell | null>(null);
  readonly id = signal(newId());

  private revision?: string;
  private queue: Promise<unknown> = Promise.resolve();
  private stops = 0;
  private nextSave = 0;

  constructor(sources: string[] = [], files: StoredFile[] = []) {
    this.cells.value = [...sources, ""].map((source) => new Cell(source));
    this.engine.journal = files.map((put) => ({ put }));
  }

  static async restored(text: Text): Promise<Notebook> {
    const notebook = new Notebook();
    notebook.id.value = text.id;
    const work = await readWork(text.id);
    notebook.revision = text.revision;
    notebook.cells.value = text.cells.map(({ source, id }) => new Cell(source, id));
    for (const cell of notebook.cells.value) cell.run.value = work?.runs[cell.id];
    notebook.engine.journal = work?.journal ?? [];
    notebook.variables.value = work?.variables ?? [];
    return notebook;
  }

  sources(): string[] {
    return this.cells.value.map((cell) => cell.source.value).filter((source) => source.trim());
  }

  edit(cell: Cell, source: string) {
    cell.source.value = source;
    cell.split.peek();
    this.arrange(this.cells.value);
  }

  insert(cell: Cell, index = this.cells.value.length - 1) {
    this.arrange(this.cells.value.toSpliced(index, 0, cell));
  }

  remove(cell: Cell) {
    const index = this.cells.value.indexOf(cell);
    if (cell.state.value === "running") this.stop();
    this.arrange(this.cells.value.toSpliced(index, 1));
    this.wanted.value = this.cells.value[index] ?? null;
    if (cell.source.value.trim()) say("The cell is deleted.", () => this.insert(cell, index));
  }

  /** Adds a cell at the end, and runs it. */
  append(source: string): Cell {
    const cell = new Cell(source);
    this.insert(cell);
    this.run(cell);
    return cell;
  }

  neighbour(cell: Cell, step: number): Cell | null {
    return this.cells.value[this.cells.value.indexOf(cell) + step] ?? null;
  }

  /** Runs the cell after those that are waiting. It ends at its first fault. */
  run(cell: Cell) {
    const [source, splitting] = [cell.source.value, cell.split.value];
    this.work(cell, async (isStopped) => {
      const outputs: Output[] = [];
      const show = () => (cell.run.value = { source, outputs: [...outputs] });
      const split = await splitting;
      if (split.fault) outputs.push({ statement: source, fault: split.fault });
      show();
      for (const statement of split.value ?? []) {
        const output: Output = isStopped()
          ? { statement: statement.text, fault: STOPPED }
          : await this.runStatement(statement);
        outputs.push(output);
        show();
        if (output.fault) break;
        if (!output.result || !isDrawn(output.result)) continue;
        const { value: picture, fault } = await this.engine.ask("picture", {});
        outputs[outputs.length - 1] = {
          ...output,
          picture,
          note: output.note ?? (fault && `No picture: ${fault.message}`),
        };
        show();
      }
    });
  }

  /** Forgets the variables, and runs each cell from the top. */
  runAll() {
    this.stop();
    this.engine.restart(this.engine.files().map((put) => ({ put })));
    this.variables.value = [];
    this.saveText();
    for (const cell of this.cells.value) if (cell.source.value.trim()) this.run(cell);
  }

  /** Writes a Lean proof of the claim, with the variables as they are now. */
  prove(cell: Cell, claim: string): Promise<Answer<null> | undefined> {
    return this.work(cell, () => this.engine.ask("prove", { claim, name: "Claim.lean" }));
  }

  stop() {
    this.stops++;
    this.engine.stop();
  }

  /** Ends the worker, for another notebook to be shown. */
  close() {
    this.stop();
    this.engine.restart(this.engine.journal);
  }

  private work<T>(cell: Cell, task: (isStopped: () => boolean) => Promise<T>): Promise<T | undefined> {
    const stops = this.stops;
    const isStopped = () => stops !== this.stops;
    cell.openRuns.value++;
    const done = this.queue.then(async () => {
      let value: T | undefined;
      if (!isStopped() && this.cells.value.includes(cell)) {
        cell.isRunning.value = true;
        value = await task(isStopped);
        await this.saveWork();
      }
      cell.openRuns.value--;
      cell.isRunning.value = false;
      return value;
    });
    this.queue = done;
    return done;
  }

  private async runStatement(source: Source): Promise<Output> {
    const { value, fault, note, files } = await this.engine.ask("run", source);
    if (value?.variables) this.variables.value = value.variables;
    return { statement: source.text, result: value?.result, fault, note, files };
  }

  private arrange(cells: Cell[]) {
    this.cells.value = cells.at(-1)?.source.value === "" ? cells : [...cells, new Cell()];
    const id = this.id.value;
    this.saveText();
    if (id !== this.id.value) this.saveWork();
  }

  private saveText() {
    const kept = readText(this.id.value);
    if (kept && kept.revision !== this.revision) {
      this.id.value = newId();
      say("Another tab has changed this notebook, so this tab goes on in a copy. Notebooks lists both.");
    }
    this.revision = newId();
    const cells = this.cells.value.map(({ id, source }) => ({ id, source: source.value }));
    writeText({ id: this.id.value, revision: this.revision, savedAt: Date.now(), cells });
  }

  /** While cells are waiting, it saves at most once a second. */
  private async saveWork() {
    if (this.cells.value.some((cell) => cell.state.value === "waiting") && performance.now() < this.nextSave)
      return;
    this.nextSave = performance.now() + 1000;
    this.saveText();
    const runs = Object.fromEntries(this.cells.value.map((cell) => [cell.id, cell.run.value]));
    await writeWork(this.id.value, { runs, journal: this.engine.journal, variables: this.variables.value });
  }
}
