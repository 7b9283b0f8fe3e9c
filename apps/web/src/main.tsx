import { config } from 'zod';
import './styles/index.css';

// The content policy forbids the code that zod would generate. This must come before any schema is made.
config({ jitless: true });
await import('./app.tsx');
