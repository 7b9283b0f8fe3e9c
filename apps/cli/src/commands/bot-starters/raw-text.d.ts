/** A text file, which the bundler and the test runner both inline. */
declare module '*.txt?raw' {
  const text: string;
  export default text;
}
