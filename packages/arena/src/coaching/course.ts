// What a plot of a match's values needs.

/** `count` values spread evenly over a course, the first and the last among them. */
export function sampled(course: readonly number[], count: number): number[] {
  return Array.from(
    { length: count },
    (_, index) => course[Math.round((index * (course.length - 1)) / Math.max(1, count - 1))],
  );
}

/** The least and the greatest value of any seat. */
export function spanOf(courses: readonly (readonly number[])[]): [low: number, high: number] {
  const values = courses.flat();
  return [
    values.reduce((low, value) => Math.min(low, value)),
    values.reduce((high, value) => Math.max(high, value)),
  ];
}
