// The browser's Unicode tables, for utf8proc.cpp.

import { reply, textAt } from "./memory";

/** In the order of utf8proc_category_t. */
const CATEGORIES = "Cn Lu Ll Lt Lm Lo Mn Mc Me Nd Nl No Pc Pd Ps Pe Pi Pf Po Sm Sc Sk So Zs Zl Zp Cc Cf Cs Co"
    .split(" ")
    .map((name) => new RegExp(`\\p{${name}}`, "u"));

export const imports = {
    pageCategory: (point: number): number =>
        CATEGORIES.findIndex((category) => category.test(String.fromCodePoint(point))),
    pageIgnorable: (point: number): boolean =>
        /\p{Default_Ignorable_Code_Point}/u.test(String.fromCodePoint(point)),
    pageCompose: (text: number): number => reply(textAt(text).normalize("NFC")),
};
