export {};

// Awaited one by one, since a bundler may reorder static imports that it shares between programs.
await import('./map.ts');
await import('./map-loader.ts');
await import('./dice.ts');
await import('./deck-and-hand.ts');
await import('./player.ts');
await import('./game-start.ts');
await import('./start-up.ts');
await import('./main-loop.ts');
await import('./reinforcement.ts');
await import('./attack.ts');
await import('./fortification.ts');
await import('./strategies.ts');
await import('./observers.ts');
await import('./decorators.ts');

console.log('\nEvery example showed what it should.');
