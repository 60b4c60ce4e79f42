// A real input over the client's own text field, which is the only way to a phone's keyboard.

import { density, input } from "./elements";
import { textAt } from "./memory";

export const imports = {
    pageShowTextBox(
        x: number,
        y: number,
        width: number,
        height: number,
        text: number,
        placeholder: number,
        maxCharacters: number,
        secret: number,
    ): void {
        const css = (pixels: number): string => `${pixels / density()}px`;
        Object.assign(input.style, { left: css(x), top: css(y), width: css(width), height: css(height) });
        input.type = secret ? "password" : "text";
        input.placeholder = textAt(placeholder);
        // It counts halves of surrogate pairs. The client makes the exact cut.
        input.maxLength = 2 * maxCharacters;
        // Setting it would move the caret, and end a composition.
        if (input.value !== textAt(text)) {
            input.value = textAt(text);
        }
        if (input.hidden) {
            input.hidden = false;
            input.focus();
            input.select();
        }
    },

    pageHideTextBox(): void {
        input.blur();
        input.hidden = true;
        input.value = "";
        // An iPhone scrolls the page to make room for its keyboard.
        scrollTo(0, 0);
    },
};
