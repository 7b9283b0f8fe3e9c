import * as z from 'zod';

export const studentSchema = z.object({
  /** The course site's number. In a plain folder, the name. */
  id: z.string(),
  /** Distinct within the class, and fit to be a file's name. */
  name: z.string(),
  /** The name in the run: the same, unless the run is anonymous. */
  player: z.string(),
  /** Finds the hand-in again when the run is resumed. */
  key: z.string(),
  late: z.boolean(),
  /** The file that is run, within the hand-in. */
  program: z.string().optional(),
  /** Why it is left out. It may quote the student's own words. */
  reason: z.string().optional(),
  /** The names of those who handed in the same code. */
  sameAs: z.array(z.string()).readonly(),
});

export type Student = Readonly<z.output<typeof studentSchema>>;

interface StoredClass {
  readonly entered: readonly string[];
  readonly leftOut: readonly { readonly name: string; readonly reason: string }[];
  readonly students?: readonly Student[];
}

/** Parlor 0.1.0 stored only names and reasons. */
export const studentsOf = ({ entered, leftOut, students }: StoredClass): readonly Student[] =>
  students ??
  [...entered.map((name) => ({ name })), ...leftOut].map((known) => ({
    ...{ id: known.name, player: known.name, key: known.name, late: false, sameAs: [] },
    ...known,
  }));

/**
 * What the author types for his bot, in a folder with his hand-in. Uploads and projects go by that folder, so that
 * they are unpacked and built as in the class. Only in a plain folder is a student's id his name.
 */
export const typedProgram = ({ id, name, program }: Student): string =>
  program === undefined || program.includes('/') || id !== name ? '.' : program;
