/** One record. `place` is where a person would look for it, such as "Line 3". */
export type Row = { place: string } & ({ values: Map<string, unknown> } | { problem: string; remedy: string });
