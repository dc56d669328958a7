// The one table of functions, as the module gives it.

import { signal } from "@preact/signals";
import { helper } from "./engine/helper";
import type { Entry, Table } from "./engine/protocol";

export const table = signal<Table>({ areas: [], names: [] });

export async function loadTable() {
  table.value = (await helper.ask("table", {})).value ?? table.value;
}

/** The rows that have this name or this alias. */
export function entriesOf(name: string): Entry[] {
  const all = table.value.areas.flatMap((area) => area.functions);
  return all.filter((entry) => entry.name === name || entry.aliases.includes(name));
}
