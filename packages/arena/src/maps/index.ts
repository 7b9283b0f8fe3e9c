export * from './find.ts';
export * from './load.ts';
export { mapFilesIn, mapNameOf } from './map-files.ts';
