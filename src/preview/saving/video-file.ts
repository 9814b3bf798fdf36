// A module of its own, so that the encoder is loaded only when a video is saved.
import {
  BufferTarget,
  CanvasSource,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  QUALITY_HIGH,
  WebMOutputFormat,
} from 'mediabunny';

export interface VideoFile {
  /** With its dot. */
  readonly extension: string;
  /** Takes what the canvas shows now. The times are in seconds. */
  addFrame(time: number, duration: number): Promise<void>;
  finish(): Promise<Blob>;
  /** Lets go of the encoder, if the file was not finished. */
  release(): Promise<void>;
}

/** An MP4 of H.264, which plays nearly everywhere, or else a WebM. */
export async function startVideoFile(canvas: HTMLCanvasElement): Promise<VideoFile> {
  const { width, height } = canvas;
  const codec = await getFirstEncodableVideoCodec(['avc', 'vp9', 'vp8'], { width, height, quality: QUALITY_HIGH });
  if (!codec) throw new Error('This browser cannot encode video.');
  const format = codec === 'avc' ? new Mp4OutputFormat({ fastStart: 'in-memory' }) : new WebMOutputFormat();
  const target = new BufferTarget();
  const output = new Output({ format, target });
  const source = new CanvasSource(canvas, { codec, quality: QUALITY_HIGH });
  output.addVideoTrack(source);
  await output.start();
  return {
    extension: format.fileExtension,
    addFrame: (time, duration) => source.add(time, duration),
    async finish() {
      await output.finalize();
      return new Blob([target.buffer!], { type: format.mimeType });
    },
    async release() {
      if (output.state === 'started') await output.cancel();
    },
  };
}
