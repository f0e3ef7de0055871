import { Connection } from "../worker/connection.js";

let connection: Connection | undefined;
let users = 0;

/** Every element on a page shares one engine and one worker, which go when the last of them does. */
export function borrowEngine(until: AbortSignal): Connection {
  connection ??= new Connection();
  users++;
  const release = () => {
    if (--users > 0) return;
    connection?.close();
    connection = undefined;
  };
  // A moment's grace keeps the tables when an element is only being moved or replaced.
  until.addEventListener("abort", () => setTimeout(release, 200));
  return connection;
}
