"""What is said at one table. Only the seated speak, and nothing is stored."""

import asyncio
import math
from dataclasses import dataclass

from chaguan.core.errors import ChaguanError
from chaguan.hall.common import names
from chaguan.hall.common.errors import Refusal
from chaguan.hall.table.logic.timing import Timing
from chaguan.hall.table.messages.commands import React, Say, Write
from chaguan.hall.table.messages.frames import Reacted, Said, Spoke, Wrote
from chaguan.hall.table.messages.internal import ClipAudio, FetchClip, ShareClip
from chaguan.hall.table.service.audience import Audience
from chaguan.hall.table.service.viewer import Viewer


@dataclass(frozen=True, slots=True)
class _Clip:
    audio: str
    listeners: frozenset[str]


class Talk:
    def __init__(self, audience: Audience, timing: Timing) -> None:
        self._audience = audience
        self._timing = timing
        self._spoke_at: dict[int, float] = {}
        self._clips: dict[str, _Clip] = {}

    def pass_on(
        self, seat: int | None, command: Say | Write | React | ShareClip, now: float
    ) -> None:
        if seat is None:
            raise ChaguanError(Refusal.NOT_SEATED)
        match command:
            case Say(phrase=phrase):
                self._tell(Said(seat=seat, phrase=phrase), now)
            case Write(text=text):
                line = names.line(text)
                self._tell(Wrote(seat=seat, text=line, cue=names.line_key(line)), now)
            case React(reaction=reaction):
                self._tell(Reacted(seat=seat, reaction=reaction), now)
            case ShareClip(clip=clip) if clip not in self._clips:  # or else its reply was lost
                told = self._tell(Spoke(seat=seat, clip=clip, seconds=command.seconds), now)
                self._clips[clip] = _Clip(command.audio, frozenset(v.person.id for v in told))
                asyncio.get_running_loop().call_later(self._timing.clip, self._clips.pop, clip)

    def send_clip(self, viewer: Viewer, command: FetchClip) -> None:
        clip, person = self._clips.get(command.clip), viewer.person
        if not (clip and person.id in clip.listeners and self._audience.of(person)):
            raise ChaguanError(Refusal.NO_SUCH_CLIP)
        viewer.send(ClipAudio(audio=clip.audio))

    def _tell(self, frame: Said | Wrote | Reacted | Spoke, now: float) -> list[Viewer]:
        """A program may take a frame that it did not ask for as an error, but all know `said`."""
        if now < self._spoke_at.get(frame.seat, -math.inf) + self._timing.phrase:
            raise ChaguanError(Refusal.TOO_OFTEN, seconds=math.ceil(self._timing.phrase))
        self._spoke_at[frame.seat] = now
        told = [each for each in self._audience if each.hears_talk or isinstance(frame, Said)]
        for viewer in told:
            viewer.send(frame)
        return told
