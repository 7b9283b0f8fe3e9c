export * from './hooks.ts';
export * from './keys.ts';
export * from './navigation.tsx';
export * from './preferences.tsx';
export * from './services.ts';
export * from './stage-root.tsx';
export * from './stage.ts';
export * from './use-layer.ts';
