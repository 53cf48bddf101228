/** Browsers keep data by host and port, so neither may ever change by itself. */
export const host = '127.0.0.1';

/** Two perfect games, 300 and 450, and below the ports that systems hand out at random. */
export const defaultPort = 30450;

/** The address of a page, such as `admin.html`. */
export function addressOf(port: number, page = ''): string {
  return `http://${host}:${port}/${page}`;
}

/** Whether a value is a port number. */
export function isPort(value: unknown): value is number {
  return typeof value === 'number' && Number.isInteger(value) && value >= 1 && value <= 65535;
}

/** The page that bowlers use. */
export const kioskPage = 'kiosk.html';

/** The page that the league's administrator uses. */
export const adminPage = 'admin.html';
