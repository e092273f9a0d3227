export const DEFAULT_PORT = 8787;
export const DEFAULT_DATA_FOLDER = ".spotter";
export const DEFAULT_MAIL_FROM = "spotter@localhost";
