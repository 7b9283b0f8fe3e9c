/** Past any of these a map is refused, so that no file can stall a reader or a game. */
export const MAP_LIMITS = {
  bytes: 5 * 1024 * 1024,
  lines: 500_000,
  territories: 10_000,
  continents: 10_000,
  borders: 200_000,
  /** In characters. */
  nameLength: 100,
  continentValue: 1000,
  /** Either way from zero. */
  coordinate: 1_000_000_000,
  /** Of errors, and again of warnings. The rest are only counted. */
  problemsListed: 50,
} as const;
