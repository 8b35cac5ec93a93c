# /// script
# dependencies = ["fonttools"]
# ///
"""Write glyphs.json, the outlines of the characters on the tiles.

They are those of LXGW WenKai Bold, under the licence in OFL.txt. To change the set, unpack the npm
package @fontsource/lxgw-wenkai and pass its files/lxgw-wenkai-latin-700-normal.woff.
"""

import json
import sys
from pathlib import Path

from fontTools.pens.boundsPen import BoundsPen
from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.pens.transformPen import TransformPen
from fontTools.ttLib import TTFont

CHARACTERS = "一二三四伍六七八九萬東南西北中發春夏秋冬梅蘭竹菊财1234"
EM = 200  # whole numbers at this size are true to a third of a pixel on the largest tile


def trace(font: TTFont, character: str) -> str:
    """The character as an SVG path, centred on the origin."""
    glyphs = font.getGlyphSet()
    glyph = glyphs[font.getBestCmap()[ord(character)]]
    extent = BoundsPen(glyphs)
    glyph.draw(extent)
    left, bottom, right, top = extent.bounds
    scale = EM / font["head"].unitsPerEm
    centred = (scale, 0, 0, -scale, -scale * (left + right) / 2, scale * (bottom + top) / 2)
    path = SVGPathPen(glyphs, ntos=lambda number: str(round(number)))
    glyph.draw(TransformPen(path, centred))
    return str(path.getCommands())


if __name__ == "__main__":
    wenkai = TTFont(sys.argv[1])
    outlines = {character: trace(wenkai, character) for character in CHARACTERS}
    text = json.dumps(outlines, ensure_ascii=False, indent=2)
    Path(__file__).with_name("glyphs.json").write_text(text + "\n", encoding="utf-8")
