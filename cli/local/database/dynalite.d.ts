// The parts of dynalite behind its HTTP server, as of the pinned version.

declare module "dynalite/db/index.js" {
  export interface Store {
    getItemDb(table: string): object;
    getIndexDb(scope: string, table: string, index: string): object;
  }
  export function create(options: { createTableMs: number }): Store;
}

declare module "dynalite/validations/index.js" {
  export function checkTypes(request: unknown, types: unknown): unknown;
  export function checkValidations(request: unknown, types: unknown, custom: unknown, store: unknown): void;
}
