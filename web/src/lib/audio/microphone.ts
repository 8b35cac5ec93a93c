import capture from './capture.worklet.js?url';
import { RATE } from './mulaw';

export interface Recording {
  /** Free the microphone, and give all that it heard, at `RATE`. */
  stop(): Float32Array;
}

/** Why this page can have no microphone, known before asking for one. */
export function whyNoMicrophone(): 'plain_http' | 'unsupported' | null {
  if (!isSecureContext) return 'plain_http';
  return navigator.mediaDevices && 'AudioWorkletNode' in window ? null : 'unsupported';
}

/** Why `record` failed. */
export function whyRefused(failure: unknown): 'denied' | 'missing' {
  return (failure as Error).name === 'NotAllowedError' ? 'denied' : 'missing';
}

let open = 0;

/** The table is quiet meanwhile, or it would be in the recording. */
export const microphoneIsOpen = () => open > 0;

/** It fails with the browser's own error if the microphone is refused or missing. */
export async function record(): Promise<Recording> {
  const stream = await navigator.mediaDevices.getUserMedia({ audio: true });
  // Made afterwards, as an iPhone changes its rate when the microphone opens.
  const context = new AudioContext();
  open++;
  const close = () => {
    open--;
    for (const track of stream.getTracks()) track.stop();
    void context.close();
  };
  try {
    const blocks = await listen(context, stream);
    return {
      stop() {
        close();
        return downsample(blocks, context.sampleRate / RATE);
      },
    };
  } catch (failure) {
    close();
    throw failure;
  }
}

async function listen(context: AudioContext, stream: MediaStream): Promise<Float32Array[]> {
  await context.audioWorklet.addModule(capture);
  const blocks: Float32Array[] = [];
  const worklet = new AudioWorkletNode(context, 'capture');
  worklet.port.onmessage = ({ data }) => blocks.push(data);
  // Pitches above half the new rate would come back as noise.
  const lowPass = () => new BiquadFilterNode(context, { frequency: RATE * 0.45 });
  const source = context.createMediaStreamSource(stream);
  source.connect(lowPass()).connect(lowPass()).connect(worklet).connect(context.destination);
  void context.resume();
  return blocks;
}

function downsample(blocks: Float32Array[], step: number): Float32Array {
  const size = blocks[0]?.length ?? 0;
  const at = (index: number) => blocks[Math.floor(index / size)][index % size];
  const length = Math.max(0, Math.floor((blocks.length * size - 1) / step));
  return Float32Array.from({ length }, (_, index) => {
    const before = Math.floor(index * step);
    return at(before) + (at(before + 1) - at(before)) * (index * step - before);
  });
}
