export * from './load.ts';
export { mapNameOf, readMapText } from './map-files.ts';
