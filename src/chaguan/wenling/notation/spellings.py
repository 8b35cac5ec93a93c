"""The words that people write for tiles and melds, in lower case and at half width."""

from collections.abc import Iterable

from chaguan.wenling.tiles import NAMES, NUMBERS


def _spellings(meanings: Iterable[str], words: str) -> dict[str, str]:
    """Each meaning's spellings stand between spaces, with slashes between them."""
    pairs = zip(meanings, words.split(), strict=True)
    return {spelling: meaning for meaning, group in pairs for spelling in group.split("/")}


RANKS = _spellings(
    "0123456789",
    "0/零 1/一/壹/幺/么 2/二/贰/貳/两/兩 3/三/叁/參/叄 4/四/肆"
    " 5/五/伍 6/六/陆/陸 7/七/柒 8/八/捌 9/九/玖",
)
SUITS = _spellings(
    "mpszf",
    "m/w/wan/man/万/萬/万子/萬子 p/b/tong/bing/pin/筒/桶/饼/餅/筒子/饼子/餅子"
    " s/t/tiao/suo/sou/条/條/索/条子/條子/索子 z f",
)
_NAMED = _spellings(
    ("1s", *NAMES[NUMBERS["1z"] :]),
    "幺鸡/幺雞/么鸡/么雞/小鸡/小雞/yaoji"
    " 东/東/东风/東風/dong/east 南/南风/南風/nan/south 西/西风/西風/xi/west 北/北风/北風/bei/north"
    " 白/白板/白皮/bai/baiban/white 发/發/発/发财/發財/fa/facai/green"
    " 中/红中/紅中/zhong/hongzhong/red"
    " 春 夏 秋 冬 梅/梅花 兰/蘭/兰花/蘭花 竹/竹子 菊/菊花",
)
_PICTURES = _spellings(NAMES, " ".join("🀇🀈🀉🀊🀋🀌🀍🀎🀏🀙🀚🀛🀜🀝🀞🀟🀠🀡🀐🀑🀒🀓🀔🀕🀖🀗🀘🀀🀁🀂🀃🀆🀅🀄🀦🀧🀨🀩🀢🀣🀤🀥"))
WHOLE_TILES = _NAMED | _PICTURES

# The rest are patterns.
WILD = "[财財]神|百搭|🀪|caishen|wild|joker"
MEASURE = "[个個张張只隻枚]"  # as in 三个红中
TIMES = "[x×✖*]"
PAIR = "一?[对對]子?"
HEADING = "(?:手牌|我?手[里裡上中])[有是]?|我有|花牌|花(?=:)|hand"
AND = "和|[还還]有"
_CONCEALED = r"(?:concealed|hidden|closed|an|暗)[\s_-]*"
_KONG = "(?:kong|gang|kan|[杠槓])"
MELDS = {
    "concealed_kong": _CONCEALED + _KONG,
    "concealed_pung": _CONCEALED + "(?:pung|ke|刻)",
    "kong": r"(?:open\s*|ming|[明补補加])?" + _KONG,
    "pung": "pung|peng|pong?|碰|明刻",
    "chow": "chow|chii?|吃",
}
OPENING, CLOSING = "([{「『【《〔", ")]}」』】》〕"
SEPARATOR = r"""[\s,.;:/\\|+&_~\-–—、。·・•'"‘’“”\u200b-\u200f\u2060\ufe0e\ufe0f\ufeff]"""
