/** What client.wasm exports: see main.cpp. Numbers that name a choice are in the order of its C++ enum. */
export interface Client {
    memory: WebAssembly.Memory;
    _initialize(): void;
    start(role: number): void;
    step(milliseconds: number): number;
    onResize(width: number, height: number, density: number): void;
    onKey(code: number, down: boolean, repeat: boolean, shift: boolean): number;
    onTextBox(text: number): void;
    onPointer(action: number, x: number, y: number, secondary: boolean, touch: boolean, finger: number): void;
    onWheel(steps: number, x: number, y: number): void;
    onPadPlug(pad: number, connected: boolean): void;
    onPadButton(pad: number, button: number, down: boolean): void;
    onPadStick(pad: number, x: number, y: number): void;
    onFocusLost(): void;
    listControls(): number;
}
