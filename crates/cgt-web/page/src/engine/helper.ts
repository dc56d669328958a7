// The calculator that holds nobody's work. It reads text and the table, and warms the module up.

import { Engine, statement } from "./engine";

export const helper = new Engine();

/** One small question for each kind of search. */
const EXERCISES = ["outcome(domineering(6, 8))", "temperature(domineering(4, 6))"];

/**
 * A browser compiles each function of the module when it is first called, and again for speed when it has
 * run for a while. All workers share that code, though no result.
 */
export async function warmUp() {
  for (const text of EXERCISES) await helper.ask("run", statement(text));
}
