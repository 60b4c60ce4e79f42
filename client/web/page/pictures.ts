// Pixels for the client's textures: the art, and text in the browser's fonts.

import { loadBundle, stemOf } from "./files";
import { reply, textAt, writeInts } from "./memory";

/** A side of the client's sheet of glyphs. */
const WIDEST_TEXT = 2048;

function scratchCanvas(): CanvasRenderingContext2D {
    const context = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
    if (!context) {
        throw new Error("There is no 2D canvas.");
    }
    return context;
}

const scratch = scratchCanvas();
let art = new Map<string, ImageBitmap>();

export async function loadArt(): Promise<void> {
    art = await loadBundle("art.json", (bytes) =>
        createImageBitmap(new Blob([bytes], { type: "image/webp" })),
    );
}

function paint(width: number, height: number, draw: () => void): number {
    const { canvas } = scratch;
    if (width > canvas.width || height > canvas.height) {
        canvas.width = Math.max(width, canvas.width);
        canvas.height = Math.max(height, canvas.height);
    }
    scratch.clearRect(0, 0, width, height);
    draw();
    return reply(scratch.getImageData(0, 0, width, height).data);
}

function setFont(size: number, bold: number): void {
    scratch.font = `${bold ? "bold" : "normal"} ${size}px "Noto Sans", system-ui, sans-serif`;
}

export const imports = {
    pageImage(path: number, box: number): number {
        const image = art.get(stemOf(textAt(path)));
        if (!image) {
            return reply([]);
        }
        writeInts(box, [0, 0, image.width, image.height]);
        return paint(image.width, image.height, () => {
            scratch.drawImage(image, 0, 0);
        });
    },

    pageTextWidth(text: number, size: number, bold: number): number {
        setFont(size, bold);
        return scratch.measureText(textAt(text)).width;
    },

    pageTextImage(address: number, size: number, bold: number, outline: number, box: number): number {
        const text = textAt(address);
        setFont(size, bold);
        const ink = scratch.measureText(text);
        const margin = outline + 2;
        const left = Math.ceil(ink.actualBoundingBoxLeft + margin);
        const top = Math.ceil(ink.actualBoundingBoxAscent + margin);
        const width = Math.min(left + Math.ceil(ink.actualBoundingBoxRight + margin), WIDEST_TEXT);
        const height = top + Math.ceil(ink.actualBoundingBoxDescent + margin);
        writeInts(box, [-left, -top, width, height]);
        return paint(width, height, () => {
            setFont(size, bold);
            scratch.fillText(text, left, top);
            if (outline > 0) {
                scratch.lineWidth = 2 * outline;
                scratch.lineJoin = "round";
                scratch.strokeText(text, left, top);
            }
        });
    },
};
