import type { Point } from "@theriapolis/core";
import { overlaps, type Rect } from "../../../core/math/grid.ts";
import type { Channel } from "../../workers/channel.ts";
import type { Painter } from "../../workers/painter.ts";
import type { Patch } from "../paint/patch.ts";

export const PATCH_SIZE = 256;
const KEPT_BYTES = 72 * 1024 * 1024;
/** A painter has its next job in hand while it sends back the last, and no more, so that stale wishes do not queue. */
const JOBS_IN_HAND = 2;

/** Something for a painter to paint. */
export interface Wish {
  readonly key: string;
  readonly patch: Patch;
  readonly openBuilding?: string;
}

export interface Picture extends Wish {
  readonly image: ImageBitmap;
  /** When it first arrived, for fading in. */
  readonly born: number;
  /** The ground has changed since. It is shown until its replacement comes. */
  stale: boolean;
}

/** The tiles that a patch covers. */
export function areaOf({ left, top, width, height, scale }: Patch): Rect {
  return { x: left / scale, y: top / scale, width: width / scale, height: height / scale };
}

/** The squares of one scale that cover an area of tiles, from the middle outwards. */
export function squaresOver(area: Rect, scale: number, ratio: number): Wish[] {
  const side = PATCH_SIZE / scale;
  const middle: Point = { x: (area.x + area.width / 2) / side - 0.5, y: (area.y + area.height / 2) / side - 0.5 };
  const squares: { wish: Wish; away: number }[] = [];
  for (let row = Math.floor(area.y / side); row * side < area.y + area.height; row++) {
    for (let column = Math.floor(area.x / side); column * side < area.x + area.width; column++) {
      const patch = {
        scale,
        ratio,
        left: column * PATCH_SIZE,
        top: row * PATCH_SIZE,
        width: PATCH_SIZE,
        height: PATCH_SIZE,
      };
      squares.push({
        wish: { key: `${scale}/${ratio}/${column},${row}`, patch },
        away: Math.hypot(column - middle.x, row - middle.y),
      });
    }
  }
  return squares.sort((a, b) => a.away - b.away).map(({ wish }) => wish);
}

/** Painted pictures, fetched from the painters in order of need and dropped in order of disuse. */
export class PatchCache {
  /** Least recently wished for first. */
  readonly #pictures = new Map<string, Picture>();
  readonly #underWay = new Map<string, { wish: Wish; stale: boolean }>();
  /** Keys that a painter has failed at. They are not tried again until the wishes are next made. */
  readonly #failed = new Set<string>();
  readonly #jobs: Map<Channel<Painter>, number>;
  #wishes: readonly Wish[] = [];
  #bytes = 0;
  #closed = false;

  constructor(painters: readonly Channel<Painter>[], readonly onArrival: (picture: Picture) => void) {
    this.#jobs = new Map(painters.map((painter) => [painter, 0]));
  }

  get(key: string): Picture | undefined {
    return this.#pictures.get(key);
  }

  all(): Iterable<Picture> {
    return this.#pictures.values();
  }

  /** Replaces the list of what is wanted, most urgent first. Nothing on it is dropped. */
  wishFor(wishes: readonly Wish[]): void {
    this.#wishes = wishes;
    this.#failed.clear();
    for (const { key } of wishes) {
      const picture = this.#pictures.get(key);
      if (picture && this.#pictures.delete(key)) this.#pictures.set(key, picture);
    }
    this.#dispatch();
  }

  /** Has everything over an area of tiles painted again when next it is wanted. */
  spoil(area: Rect): void {
    for (const picture of this.#pictures.values()) picture.stale ||= overlaps(area, areaOf(picture.patch));
    for (const job of this.#underWay.values()) job.stale ||= overlaps(area, areaOf(job.wish.patch));
    this.#dispatch();
  }

  close(): void {
    this.#closed = true;
    this.#wishes = [];
    for (const key of this.#pictures.keys()) this.#drop(key);
  }

  #dispatch(): void {
    for (const wish of this.#wishes) {
      if (this.#failed.has(wish.key)) continue;
      if (this.#underWay.has(wish.key) || this.#pictures.get(wish.key)?.stale === false) continue;
      const [painter, jobs] = [...this.#jobs].reduce((idlest, next) => next[1] < idlest[1] ? next : idlest);
      if (jobs >= JOBS_IN_HAND) return;
      this.#paint(painter, wish);
    }
  }

  async #paint(painter: Channel<Painter>, wish: Wish): Promise<void> {
    const job = { wish, stale: false };
    this.#underWay.set(wish.key, job);
    this.#jobs.set(painter, this.#jobs.get(painter)! + 1);
    const image = await painter.call("paint", wish).catch((error: unknown) => void reportError(error));
    this.#jobs.set(painter, this.#jobs.get(painter)! - 1);
    this.#underWay.delete(wish.key);
    if (!image) {
      this.#failed.add(wish.key);
      return this.#dispatch();
    }
    if (this.#closed) return image.close();
    const picture = { ...wish, image, born: this.get(wish.key)?.born ?? performance.now(), stale: job.stale };
    this.#drop(wish.key);
    this.#pictures.set(wish.key, picture);
    this.#bytes += 4 * image.width * image.height;
    for (const key of this.#pictures.keys()) {
      if (this.#bytes <= KEPT_BYTES || this.#wishes.some((wanted) => wanted.key === key)) break;
      this.#drop(key);
    }
    this.#dispatch();
    this.onArrival(picture);
  }

  #drop(key: string): void {
    const image = this.#pictures.get(key)?.image;
    if (!image) return;
    this.#bytes -= 4 * image.width * image.height;
    this.#pictures.delete(key);
    image.close();
  }
}
