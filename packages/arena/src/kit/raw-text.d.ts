/** A Python file's text, which the bundler and the test runner both inline. */
declare module '*.py?raw' {
  const text: string;
  export default text;
}
