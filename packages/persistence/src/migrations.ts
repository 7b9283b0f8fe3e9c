/**
 * The schema, as numbered steps: a file's `user_version` is how many of them it has taken.
 * Add a step at the end. One that has been released never changes.
 */
export const MIGRATIONS: readonly string[] = [
  // 1. Profiles, games and preferences. Times are milliseconds since 1970.
  `
  CREATE TABLE profiles (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    username TEXT NOT NULL,
    username_key TEXT NOT NULL UNIQUE,
    first_name TEXT NOT NULL,
    last_name TEXT NOT NULL,
    role TEXT NOT NULL,
    approved INTEGER NOT NULL,
    password TEXT,
    logins INTEGER NOT NULL DEFAULT 0,
    last_login INTEGER,
    -- How things stood at the last login.
    seen_result INTEGER NOT NULL,
    seen_rank INTEGER,
    image BLOB
  ) STRICT;

  CREATE TABLE favourites (
    owner INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    favourite INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    PRIMARY KEY (owner, favourite)
  ) STRICT, WITHOUT ROWID;

  -- The frame is a game record without its steps and outcome.
  CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game TEXT NOT NULL,
    names TEXT NOT NULL,
    frame TEXT NOT NULL
  ) STRICT;

  CREATE TABLE steps (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    step TEXT NOT NULL,
    decided INTEGER NOT NULL,
    PRIMARY KEY (game_id, number)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE seats (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    PRIMARY KEY (game_id, seat)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX seats_by_profile ON seats (profile);

  -- A game has a row here until it ends, and then one in results.
  CREATE TABLE saved_games (
    game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    revision INTEGER NOT NULL,
    steps INTEGER NOT NULL,
    assisted INTEGER NOT NULL,
    saved_at INTEGER NOT NULL
  ) STRICT;

  -- Numbered 1, 2, 3… as the games end, and never deleted, so a subtraction counts them.
  CREATE TABLE results (
    number INTEGER PRIMARY KEY,
    game_id INTEGER NOT NULL UNIQUE REFERENCES games,
    finished_at INTEGER NOT NULL,
    outcome TEXT NOT NULL,
    unranked TEXT,
    tallies TEXT NOT NULL
  ) STRICT;

  -- Sums over results, kept up as each game ends, so that no screen reads every game.
  CREATE TABLE totals (
    profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    game TEXT NOT NULL,
    wins INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    draws INTEGER NOT NULL,
    PRIMARY KEY (profile, game)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE tallies (
    game TEXT NOT NULL,
    name TEXT NOT NULL,
    count INTEGER NOT NULL,
    PRIMARY KEY (game, name)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE preferences (key TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT, WITHOUT ROWID;
  `,
  // 2. Tournaments.
  `
  -- The plan fixes the games; the errands are what else was asked for, such as reports.
  CREATE TABLE runs (
    id TEXT PRIMARY KEY,
    game TEXT NOT NULL,
    players TEXT NOT NULL,
    games INTEGER NOT NULL,
    version TEXT NOT NULL,
    plan TEXT NOT NULL,
    errands TEXT NOT NULL
  ) STRICT;

  -- Apart from runs, whose maps would otherwise be written again with every batch.
  CREATE TABLE run_progress (
    run_id TEXT PRIMARY KEY REFERENCES runs ON DELETE CASCADE,
    started_at INTEGER NOT NULL,
    played INTEGER NOT NULL,
    finished INTEGER NOT NULL
  ) STRICT, WITHOUT ROWID;

  -- The result is deflated JSON.
  CREATE TABLE run_batches (
    run_id TEXT NOT NULL REFERENCES runs ON DELETE CASCADE,
    first_block INTEGER NOT NULL,
    blocks INTEGER NOT NULL,
    result BLOB NOT NULL,
    PRIMARY KEY (run_id, first_block)
  ) STRICT;
  `,
  // 3. Tables that are served over a network.
  `
  -- The state is the table's own: its seats, their tokens' hashes, its terms and the key to its dice.
  CREATE TABLE served_tables (
    code TEXT PRIMARY KEY,
    changed_at INTEGER NOT NULL,
    state TEXT NOT NULL
  ) STRICT;

  -- A rematch is the next round at the same table.
  CREATE TABLE served_games (
    game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    code TEXT NOT NULL REFERENCES served_tables ON DELETE CASCADE,
    round INTEGER NOT NULL,
    UNIQUE (code, round)
  ) STRICT;

  CREATE TABLE served_seats (
    code TEXT NOT NULL REFERENCES served_tables ON DELETE CASCADE,
    profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    PRIMARY KEY (code, profile)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX served_seats_by_profile ON served_seats (profile);

  -- What a profile's devices hold: a login or, with a code, its seat at that table.
  CREATE TABLE profile_tokens (
    hash TEXT NOT NULL UNIQUE,
    profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    code TEXT REFERENCES served_tables ON DELETE CASCADE,
    made_at INTEGER NOT NULL
  ) STRICT;
  CREATE INDEX profile_tokens_by_code ON profile_tokens (code, profile);

  CREATE TRIGGER new_password AFTER UPDATE OF password ON profiles
  BEGIN DELETE FROM profile_tokens WHERE profile = new.id; END;
  `,
  // 4. Ratings, the household's choices, progress and puzzles.
  `
  -- The mean and deviation of a profile's strength, its latest rated game, and the mean before that.
  CREATE TABLE ratings (
    profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    game TEXT NOT NULL,
    mu REAL NOT NULL,
    sigma REAL NOT NULL,
    games INTEGER NOT NULL,
    game_id INTEGER NOT NULL,
    mu_before REAL NOT NULL,
    PRIMARY KEY (profile, game)
  ) STRICT, WITHOUT ROWID;

  -- One row: which sign-ups need approval, and who stays logged in on this device.
  CREATE TABLE household (
    approval TEXT NOT NULL,
    remembered INTEGER REFERENCES profiles ON DELETE SET NULL
  ) STRICT;
  INSERT INTO household VALUES ('on', NULL);
  CREATE TRIGGER forget_login AFTER UPDATE OF password ON profiles
  BEGIN UPDATE household SET remembered = NULL WHERE remembered = new.id; END;

  -- The steps that were taken with a hint, after the tutor's warning or again after an undo.
  -- Older games knew only that they were assisted, and get the step -1: help was taken, at some step.
  CREATE TABLE helped_steps (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    PRIMARY KEY (game_id, number)
  ) STRICT, WITHOUT ROWID;
  INSERT INTO helped_steps SELECT game_id, -1 FROM results WHERE unranked = 'assisted'
    UNION SELECT game_id, -1 FROM saved_games WHERE assisted;

  -- Each profile's finished games in their order, so that a page of them is read without the rest.
  CREATE TABLE played_games (
    profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    number INTEGER NOT NULL REFERENCES results,
    seat INTEGER NOT NULL,
    PRIMARY KEY (profile, number)
  ) STRICT, WITHOUT ROWID;
  INSERT INTO played_games SELECT profile, number, seat FROM results JOIN seats USING (game_id);
  CREATE TRIGGER played AFTER INSERT ON results
  BEGIN INSERT INTO played_games SELECT profile, new.number, seat FROM seats WHERE game_id = new.game_id; END;

  -- The finished games of profiles that the coach has yet to see.
  CREATE TABLE unreviewed (number INTEGER PRIMARY KEY REFERENCES results) STRICT;
  INSERT INTO unreviewed SELECT number FROM results WHERE game_id IN (SELECT game_id FROM seats);
  CREATE TRIGGER to_review AFTER INSERT ON results
    WHEN new.unranked IS NOT 'real-dice' AND EXISTS (SELECT 1 FROM seats WHERE game_id = new.game_id)
  BEGIN INSERT INTO unreviewed VALUES (new.number); END;

  -- One profile's part in one game. Costs and luck are on the scale of that game's coach.
  CREATE TABLE reviews (
    profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    game TEXT NOT NULL,
    number INTEGER NOT NULL REFERENCES results,
    decisions INTEGER NOT NULL,
    cost REAL NOT NULL,
    luck REAL NOT NULL,
    exact INTEGER NOT NULL,
    PRIMARY KEY (profile, game, number)
  ) STRICT, WITHOUT ROWID;

  -- Sums over reviews. The games also count those that could not be reviewed.
  CREATE TABLE review_totals (
    profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    game TEXT NOT NULL,
    games INTEGER NOT NULL,
    reviewed INTEGER NOT NULL,
    estimated INTEGER NOT NULL,
    decisions INTEGER NOT NULL,
    best_moves INTEGER NOT NULL,
    blunders INTEGER NOT NULL,
    cost REAL NOT NULL,
    luck REAL NOT NULL,
    PRIMARY KEY (profile, game)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE slip_totals (
    profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    game TEXT NOT NULL,
    kind TEXT NOT NULL,
    moves INTEGER NOT NULL,
    cost REAL NOT NULL,
    PRIMARY KEY (profile, game, kind)
  ) STRICT, WITHOUT ROWID;

  -- The runner-up is the best value of all the other games under those rules.
  CREATE TABLE personal_bests (
    profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    game TEXT NOT NULL,
    rules TEXT NOT NULL,
    kind TEXT NOT NULL,
    value REAL NOT NULL,
    number INTEGER NOT NULL REFERENCES results,
    runner_up REAL,
    PRIMARY KEY (profile, game, rules, kind)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE blunders (
    id INTEGER PRIMARY KEY,
    profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    game TEXT NOT NULL,
    number INTEGER NOT NULL REFERENCES results,
    step INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    cost REAL NOT NULL,
    exact INTEGER NOT NULL
  ) STRICT;
  CREATE INDEX blunders_by_profile ON blunders (profile, game, number);

  -- The blunders that have come back as puzzles. Days are counted from 1970; one that was mended has none.
  CREATE TABLE posed_blunders (
    blunder INTEGER PRIMARY KEY REFERENCES blunders ON DELETE CASCADE,
    misses INTEGER NOT NULL,
    due_day INTEGER
  ) STRICT;
  CREATE INDEX posed_blunders_by_day ON posed_blunders (due_day) WHERE due_day IS NOT NULL;

  -- A profile's levels, daily marks and streak in puzzles.
  CREATE TABLE practice (profile INTEGER PRIMARY KEY REFERENCES profiles ON DELETE CASCADE, state TEXT NOT NULL) STRICT;
  `,
  // 5. Risk is graded by whole moves, whose costs cannot be set beside those of single steps: review it again.
  `
  DELETE FROM reviews WHERE game = 'risk';
  DELETE FROM review_totals WHERE game = 'risk';
  DELETE FROM slip_totals WHERE game = 'risk';
  DELETE FROM personal_bests WHERE game = 'risk';
  DELETE FROM blunders WHERE game = 'risk';
  INSERT OR IGNORE INTO unreviewed
    SELECT number FROM results JOIN games ON id = game_id
    WHERE game = 'risk' AND game_id IN (SELECT game_id FROM seats);
  `,
];
