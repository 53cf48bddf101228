/** A white PNG of one pixel, as a logo is stored. */
export const PIXEL =
  'data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGP4//8/AAX+Av4N70a4AAAAAElFTkSuQmCC';

export const LOGO = { picture: PIXEL, icon: PIXEL };

/** Forty characters, with the capitals that a font is most likely to lack. */
export const LONG_NAME = 'Œil-de-Bœuf À l’Érablière Ça Roule Élite';

/** The text of an SVG file. */
export const svgOf = (width: number, height: number, content: string) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">${content}</svg>`;

/** A ring and a bar in one ink, on nothing. */
export const badgeIn = (ink: string, width = 100, height = 100) =>
  svgOf(
    width,
    height,
    `<g fill="none" stroke="${ink}" stroke-width="10"><ellipse cx="50%" cy="50%" rx="42%" ry="42%"/><path d="M${width * 0.3} ${height / 2}h${width * 0.4}"/></g>`,
  );
