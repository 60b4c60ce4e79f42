// The parts of index.html.

function find<Kind extends Element>(selector: string, kind: new () => Kind): Kind {
    const element = document.querySelector(selector);
    if (!(element instanceof kind)) {
        throw new Error(`The page has no ${selector}.`);
    }
    return element;
}

export const canvas = find("canvas", HTMLCanvasElement);
export const input = find("input", HTMLInputElement);
export const notice = find("#notice", HTMLDivElement);
export const noticeText = find("#notice p", HTMLParagraphElement);

/** The canvas's pixels to the CSS pixel. A third would more than double the work, and not be seen. */
export const density = (): number => Math.min(devicePixelRatio, 2);
