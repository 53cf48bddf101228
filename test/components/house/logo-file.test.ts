import { expect } from 'chai';
import { logoFrom } from '../../../src/components/house/admin/logo-file.ts';
import { checkedHouse } from '../../../src/league/house/house.ts';
import { bytesOf, sizeOf } from '../../../src/league/house/logo.ts';
import { badgeIn, svgOf } from '../../league/house/logos.ts';
import { failure } from '../../storage/helpers.ts';

const fileOf = (content, name = 'logo.png') => new File([content], name, { type: 'image/png' });

async function rasterOf(width, height, type, paint) {
  const canvas = new OffscreenCanvas(width, height);
  paint(canvas.getContext('2d'));
  return canvas.convertToBlob({ type });
}

async function cornerOf(picture) {
  const pen = new OffscreenCanvas(1, 1).getContext('2d');
  pen.drawImage(await createImageBitmap(new Blob([bytesOf(picture)])), 0, 0);
  return [...pen.getImageData(0, 0, 1, 1).data];
}

describe('a file that is chosen as the logo', () => {
  it('gets a backing on which its ink shows, and keeps its shape', async () => {
    const dark = await logoFrom(fileOf(badgeIn('#102', 400, 100)));
    const light = await logoFrom(fileOf(badgeIn('#ffe', 100, 300)));
    expect(await cornerOf(dark.picture)).to.eql([255, 255, 255, 255]);
    expect(await cornerOf(light.icon)).to.eql([23, 23, 31, 255]);
    expect(sizeOf(dark.picture)[1]).to.be.within(130, 180);
    expect(sizeOf(light.picture)[0]).to.be.within(170, 230);
    expect(sizeOf(dark.icon)).to.eql([512, 512]);
  });

  it('leaves only its pixels, whatever it is called and whatever it holds', async () => {
    const svg = svgOf(
      10,
      10,
      `<metadata>SECRET</metadata><script>window.top.hasRun = true</script>
      <image href="${location.origin}/SECRET.png" width="5" height="5"/><rect width="10" height="10" fill="#00f"/>`,
    );
    const jpeg = await rasterOf(40, 20, 'image/jpeg', (pen) => pen.fillRect(0, 0, 40, 20));
    for (const file of [
      fileOf(svg),
      new File([jpeg, 'SECRET'], 'a.svg', { type: 'image/svg+xml' }),
    ]) {
      const logo = await logoFrom(file);
      expect(checkedHouse({ logo }).logo).to.eql(logo);
      expect(new TextDecoder().decode(bytesOf(logo.picture))).not.to.include('SECRET');
    }
    expect(window.hasRun).to.equal(undefined);
    expect(performance.getEntriesByName(`${location.origin}/SECRET.png`)).to.eql([]);
  });

  it('is made smaller until it can be stored', async () => {
    const noise = new ImageData(512, 512);
    let seed = 1;
    noise.data.set(
      noise.data.map((_, at) =>
        at % 4 === 3 ? 255 : (seed = (seed * 48_271) % 2_147_483_647) % 256,
      ),
    );
    const logo = await logoFrom(
      fileOf(await rasterOf(512, 512, 'image/png', (pen) => pen.putImageData(noise, 0, 0))),
    );
    expect(checkedHouse({ logo }).logo).to.eql(logo);
    expect(sizeOf(logo.icon)[0]).to.be.within(192, 448);
  });

  it('is refused with the reason', async () => {
    const why = async (content) => (await failure(logoFrom(fileOf(content)))).message;
    const png = (width) => rasterOf(width, 1, 'image/png', () => undefined);
    for (const content of ['', 'Name,Score', '<html><p>Hello', (await png(9)).slice(0, 20)]) {
      expect(await why(content)).to.include('logo.png is not a picture that can be read.');
    }
    expect(await why(new Uint8Array(5_000_001))).to.include('is larger than 5 MB');
    expect(await why(await png(8001))).to.include('is more than 8,000 pixels wide or high');
    expect(await why(await png(9))).to.include('is blank');
  });
});
