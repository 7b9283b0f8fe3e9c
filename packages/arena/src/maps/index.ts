export * from './find.ts';
export * from './load.ts';
export { mapFilesIn, mapNameOf, readMapText } from './map-files.ts';
