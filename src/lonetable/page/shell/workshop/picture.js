// A card's own picture, which is cut square and made small on the way in.

import { button, el, fill } from "../ui/dom.js";
import { icon, iconButton } from "../ui/icons.js";
import { complain } from "../ui/toast.js";
import { say } from "../words.js";

const TYPES = ["image/png", "image/jpeg", "image/webp"];
const LARGEST_FILE_MB = 20;
const SIDES = [256, 192, 128, 64];
const QUALITY = 0.8;
const LONGEST = 31_000; // characters of a data: URL, a little under the 24 KB that a pack allows

/** @param {File} file @returns {Promise<string>} A data: URL. */
async function shrunk(file) {
  const refusal = new Error(say("workshop-bad-picture", { file: file.name, megabytes: LARGEST_FILE_MB }));
  if (!TYPES.includes(file.type) || file.size > LARGEST_FILE_MB * 1e6) throw refusal;
  const image = await createImageBitmap(file).catch(() => Promise.reject(refusal));
  const cut = Math.min(image.width, image.height);
  // Safari can't write WebP and gives PNG, which for a photograph is too large.
  const tries = SIDES.flatMap((side) => {
    const canvas = el("canvas", { width: Math.min(side, cut), height: Math.min(side, cut) });
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    pen.imageSmoothingQuality = "high";
    pen.drawImage(image, (image.width - cut) / 2, (image.height - cut) / 2, cut, cut, 0, 0, canvas.width, canvas.height);
    return ["image/webp", "image/jpeg"].map((type) => canvas.toDataURL(type, QUALITY));
  });
  image.close();
  return tries.find((url) => url.length <= LONGEST) ?? Promise.reject(refusal);
}

/** @param {string | undefined} value @param {(value: string | undefined) => void} onchange */
export function pictureControl(value, onchange) {
  const root = el("span", { class: "picture-control" });
  const input = el("input", { type: "file", accept: TYPES.join(), hidden: true });
  /** @param {string} [picture] */
  const draw = (picture) =>
    fill(
      root,
      picture?.startsWith("data:image/") && el("img", { src: picture, alt: "" }),
      button({ class: "button small", onclick: () => input.click() }, icon("upload"), say("workshop-choose-picture")),
      picture && iconButton("bin", say("workshop-drop-picture"), { onclick: () => take() }),
      input,
    );
  /** @param {string} [picture] */
  const take = (picture) => {
    draw(picture);
    onchange(picture);
  };
  input.addEventListener("change", async () => {
    if (input.files?.length) await shrunk(input.files[0]).then(take, complain);
    input.value = "";
  });
  return draw(value);
}
