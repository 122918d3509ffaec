import { z } from 'zod';

// Zod tries `new Function` as schemas are built, which the content security policy reports.
z.config({ jitless: true });
