// Serves `dist/` on this computer only: on `PORT`, or else on the first free port from 8000.

import { context } from "esbuild";

const port = process.env.PORT ? { port: Number(process.env.PORT) } : {};
const server = await (await context({})).serve({ servedir: "dist", host: "127.0.0.1", ...port });
console.log(`\nbfs-board is at http://127.0.0.1:${server.port}/ (Ctrl-C stops it)`);
