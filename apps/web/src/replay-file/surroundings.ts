// What must be in place before any other module runs.
import { config } from 'zod';

// The content policy forbids the code that zod would generate.
config({ jitless: true });

// A file may be shown in a sandbox, where the browser's own storage throws. Its preferences last while it is open.
const preferences = new Map<string, string>();
Object.defineProperty(window, 'localStorage', {
  value: {
    getItem: (key: string) => preferences.get(key) ?? null,
    setItem: (key: string, value: string) => preferences.set(key, value),
    removeItem: (key: string) => preferences.delete(key),
  },
});
