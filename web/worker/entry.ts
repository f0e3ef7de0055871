// A worker, be it a lead or a helper.
import { createHost, serve } from "./host.js";

serve(self, createHost);
