/** Five-pin balls by the pins that fell, as in 'ABCDE BC - A!', where ! is a foul. */
export function five(text: string) {
  return text.split(' ').map((ball) => ({
    down: [...ball.replaceAll('X', 'ABCDE').replace(/[-!]/g, '')],
    ...(ball.endsWith('!') && { foul: true }),
  }));
}

/** A ten-pin first ball that leaves these pins. */
export function leaving(...standing: number[]) {
  return {
    down: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].filter((pin) => !standing.includes(pin)).map(String),
  };
}

export const times = (count: number, ...balls) => Array(count).fill(balls).flat(2);
