// The API and the command run their jobs on their own thread, which so is the lead.
import type { Helping } from "../engine/api.js";
import type { Core } from "../engine/core.js";
import type { Job } from "../engine/job.js";
import type { Verb } from "../engine/reports.js";
import type { Channel } from "./channel.js";
import type { Crew } from "./crew.js";
import { answer, createHost } from "./host.js";
import { Team } from "./team.js";

/** A channel to this thread's engine. The job's id is 0. */
export function leadHere(core: Core, job?: Job<Verb>): Channel {
  const host = createHost(core, new Map(job && [[0, job]]));
  return { closed: false, send: async (call) => answer(host, call), close() {} };
}

export function helpingWith(core: Core, crew: Crew): Helping {
  return (job, request) => {
    let team: Team | undefined;
    return {
      async turn() {
        const wanted = job.lender?.helpersWanted() ?? 0;
        if (wanted > 0) team ??= new Team(crew, leadHere(core, job), 0, request);
        await team?.turn(wanted);
      },
      close: () => team?.close(),
    };
  };
}
