// Web Audio. A browser allows sound only after a tap or a key, so nothing is fetched before one.

import { download, loadBundle, stemOf } from "./files";
import { textAt } from "./memory";

/** Leaves the network and the processor to the join that the first tap begins. */
const LOAD_DELAY_MS = 2000;

interface Speakers {
    context: AudioContext;
    effects: Map<string, AudioBuffer>;
    musicGain: GainNode;
}

let speakers: Speakers | undefined;
const tunes = new Map<string, Promise<AudioBuffer>>();
let wantedTune = "";
let playingTune = "";
let music: AudioBufferSourceNode | undefined;

async function load(context: AudioContext): Promise<void> {
    const effects = await loadBundle("effects.json", (bytes) => context.decodeAudioData(bytes));
    speakers = { context, effects, musicGain: new GainNode(context, { gain: 0 }) };
    speakers.musicGain.connect(context.destination);
}

async function changeTune({ context, musicGain }: Speakers, name: string): Promise<void> {
    playingTune = name;
    music?.stop();
    const tune =
        tunes.get(name) ??
        download(`${name}.mp3`).then(async (file) => context.decodeAudioData(await file.arrayBuffer()));
    tunes.set(name, tune);
    const buffer = await tune;
    if (name === playingTune) {
        music?.stop();
        music = new AudioBufferSourceNode(context, { buffer, loop: true });
        music.connect(musicGain);
        music.start();
    }
}

export function startSound(): void {
    let context: AudioContext | undefined;
    const wake = (): void => {
        if (!context) {
            const opened = (context = new AudioContext());
            setTimeout(() => void load(opened), LOAD_DELAY_MS);
        }
        void context.resume();
    };
    addEventListener("pointerup", wake);
    addEventListener("keydown", wake);
    document.addEventListener(
        "visibilitychange",
        () => void (document.hidden ? context?.suspend() : context?.resume()),
    );
}

export const imports = {
    pagePlayEffect(path: number, gain: number, playbackRate: number, pan: number): void {
        const buffer = speakers?.effects.get(stemOf(textAt(path)));
        // A suspended context would save them all up.
        if (buffer && speakers?.context.state === "running") {
            const { context } = speakers;
            const voice = new AudioBufferSourceNode(context, { buffer, playbackRate });
            voice
                .connect(new GainNode(context, { gain }))
                .connect(new StereoPannerNode(context, { pan }))
                .connect(context.destination);
            voice.start();
        }
    },

    pagePlayMusic(path: number): void {
        wantedTune = stemOf(textAt(path));
    },

    /** The client calls it on every frame, so a tune is fetched only once it would be heard. */
    pageSetMusicVolume(volume: number): void {
        if (speakers) {
            speakers.musicGain.gain.value = volume;
            if (volume > 0 && wantedTune !== playingTune) {
                void changeTune(speakers, wantedTune);
            }
        }
    },
};
