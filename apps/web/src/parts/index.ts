export * from './buttons.tsx';
export * from './icon.tsx';
export * from './layout.tsx';
export * from './pieces.tsx';
export * from './token.tsx';
export * from './fields.tsx';
export * from './notice.tsx';
