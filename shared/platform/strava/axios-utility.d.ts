// Internal to strava-v3 and untyped there, which is why its version is pinned.
declare module "strava-v3/axiosUtility.js" {
  import type { FullResponse, RequestOptions } from "strava-v3";

  interface OutgoingRequest {
    url: string;
    baseURL: string;
    timeout: number;
    signal: AbortSignal;
    proxy: false;
    maxContentLength: number;
    transformResponse: (text: string) => unknown;
  }

  const utility: {
    httpRequest(options: RequestOptions): Promise<FullResponse>;
    axiosInstance: {
      interceptors: {
        request: {
          use(
            change: (request: OutgoingRequest) => OutgoingRequest,
            onError: null,
            options: { synchronous: true },
          ): void;
        };
      };
    };
  };
  export default utility;
}
