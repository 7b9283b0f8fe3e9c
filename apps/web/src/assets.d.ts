declare module '*.css';

/** The address at which the file is served. */
declare module '*.svg' {
  const url: string;
  export default url;
}
