// Imported first by the functions that someone waits for. zod compiles each schema when it is first used, which pays
// only over thousands of records.
import * as z from "zod";

z.config({ jitless: true });
