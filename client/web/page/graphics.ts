// The client's triangles on WebGL 1, which old phones and televisions have too.

import { bytesAt } from "./memory";

const VERTEX_SHADER = `
    attribute vec2 position;
    attribute vec4 color;
    attribute vec2 texel;
    uniform vec2 screenSize, textureSize;
    varying vec4 tint;
    varying vec2 place;
    void main() {
        gl_Position = vec4((position / screenSize - 0.5) * vec2(2, -2), 0, 1);
        tint = color;
        place = texel / textureSize;
    }`;
const FRAGMENT_SHADER = `
    precision highp float;
    uniform sampler2D sheet;
    varying vec4 tint;
    varying vec2 place;
    void main() { gl_FragColor = tint * texture2D(sheet, place); }`;

/** As in client/ports/canvas.hpp. */
const VERTEX_SIZE = 20;
const OPAQUE = 0;
const TEXTURED = 2;

interface Texture {
    handle: WebGLTexture;
    width: number;
    height: number;
}

function useProgram(gl: WebGLRenderingContext): WebGLProgram {
    const program = gl.createProgram();
    for (const [kind, source] of [
        [gl.VERTEX_SHADER, VERTEX_SHADER],
        [gl.FRAGMENT_SHADER, FRAGMENT_SHADER],
    ] as const) {
        const shader = gl.createShader(kind);
        if (shader) {
            gl.shaderSource(shader, source);
            gl.compileShader(shader);
            gl.attachShader(program, shader);
        }
    }
    gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
    const attributes = [
        ["position", 2, gl.FLOAT, 0],
        ["color", 4, gl.UNSIGNED_BYTE, 8],
        ["texel", 2, gl.FLOAT, 12],
    ] as const;
    attributes.forEach(([name, size, type, offset], index) => {
        gl.bindAttribLocation(program, index, name);
        gl.enableVertexAttribArray(index);
        gl.vertexAttribPointer(index, size, type, type === gl.UNSIGNED_BYTE, VERTEX_SIZE, offset);
    });
    gl.linkProgram(program);
    gl.useProgram(program);
    return program;
}

/** Clear, and with each side rounded up to a power of two, without which WebGL 1 has no mipmaps. */
function newTexture(gl: WebGLRenderingContext, leastWidth: number, leastHeight: number): Texture {
    const rounded = (side: number): number => 2 ** Math.ceil(Math.log2(side));
    const texture = { handle: gl.createTexture(), width: rounded(leastWidth), height: rounded(leastHeight) };
    gl.bindTexture(gl.TEXTURE_2D, texture.handle);
    gl.texImage2D(
        gl.TEXTURE_2D,
        0,
        gl.RGBA,
        texture.width,
        texture.height,
        0,
        gl.RGBA,
        gl.UNSIGNED_BYTE,
        null,
    );
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
    return texture;
}

export function graphicsImports(gl: WebGLRenderingContext): WebAssembly.ModuleImports {
    const program = useProgram(gl);
    const screenSize = gl.getUniformLocation(program, "screenSize");
    const textureSize = gl.getUniformLocation(program, "textureSize");
    const upload = (x: number, y: number, width: number, height: number, pixels: Uint8Array): void => {
        gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    };
    const textures: Texture[] = [];
    const white = newTexture(gl, 1, 1);
    upload(0, 0, 1, 1, Uint8Array.of(255, 255, 255, 255));
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    gl.enable(gl.SCISSOR_TEST);

    return {
        pageCreateTexture(pixels: number, width: number, height: number): number {
            textures.push(newTexture(gl, width, height));
            if (pixels) {
                upload(0, 0, width, height, bytesAt(pixels, 4 * width * height));
                gl.generateMipmap(gl.TEXTURE_2D);
                gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR_MIPMAP_NEAREST);
            }
            return textures.length - 1;
        },

        pageUpdateTexture(
            id: number,
            pixels: number,
            x: number,
            y: number,
            width: number,
            height: number,
        ): void {
            gl.bindTexture(gl.TEXTURE_2D, textures[id]?.handle ?? null);
            upload(x, y, width, height, bytesAt(pixels, 4 * width * height));
        },

        pageClip(x: number, y: number, width: number, height: number): void {
            const screen = gl.canvas;
            gl.viewport(0, 0, screen.width, screen.height);
            gl.uniform2f(screenSize, screen.width, screen.height);
            gl.scissor(x, screen.height - y - height, Math.max(width, 0), Math.max(height, 0));
        },

        pageDraw(vertices: number, count: number, paint: number, id: number): void {
            const texture = (paint === TEXTURED ? textures[id] : undefined) ?? white;
            gl.bindTexture(gl.TEXTURE_2D, texture.handle);
            gl.uniform2f(textureSize, texture.width, texture.height);
            gl[paint === OPAQUE ? "disable" : "enable"](gl.BLEND);
            gl.bufferData(gl.ARRAY_BUFFER, bytesAt(vertices, count * VERTEX_SIZE), gl.STREAM_DRAW);
            gl.drawArrays(gl.TRIANGLES, 0, count);
        },
    };
}
