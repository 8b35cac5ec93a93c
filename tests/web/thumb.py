"""Entering hands by touch."""

from tests.web.browsing import button


class Thumb:
    """Taps a page, and counts its taps."""

    def __init__(self, page):
        self.page, self.taps = page, 0

    def tap(self, target):
        target.tap()
        self.taps += 1

    def press(self, *names):
        for name in names:
            self.tap(button(self.page, name))

    def choose(self, question, answer):
        group = self.page.get_by_role("group", name=question, exact=True)
        self.tap(group.get_by_role("radio", name=answer, exact=True))

    def meld(self, mode, tile):
        self.choose("点牌方式", mode)
        self.press(tile)

    def enter_example(self):
        self.press("九条")
        self.choose("谁坐庄？", "下家")
        self.choose("谁胡了？", "自己")
        self.choose("谁放的冲？", "对家")
        self.press("下一步：点牌")
        self.meld("碰", "红中")
        self.meld("吃", "六筒")
        self.press("一万", "二万", "三万", "五万", "五万", "一筒", "二筒", "四条", "五条", "六条")
        self.press("三筒", "白板", "春", "下一家")
        self.meld("暗刻", "九万")
        self.press("梅", "下一家", "五筒", "下一家", "算账")

    def enter_self_draw(self, winner, total, next_total=None):
        self.press("一万")
        self.choose("谁胡了？", winner)
        self.choose("怎么胡的？", "自摸")
        self.press("下一步：点牌")
        self.choose("点牌方式", "报胡头")
        self.press(str(total))
        if next_total:
            self.press("下一家")
            self.choose("点牌方式", "报胡头")
            self.press(str(next_total))
        self.press("结算")

    def enter_doudizhu(self, result, landlord, bid):
        self.choose("谁赢了？", result)
        self.choose("谁是地主？", landlord)
        self.choose("叫分", bid)
